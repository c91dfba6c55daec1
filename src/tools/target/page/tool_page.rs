//! How Target stands in the app: what it loads, keeps and takes in.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::downloads::use_downloads;
use super::{TargetPage, Tool};
use crate::job::documents::{Answer, Request};
use crate::kinds::Puzzle;
use crate::platform::documents::{self, Delivery};
use crate::platform::storage::{self, Unavailable};
use crate::session::records::{ONLY, id_in};
use crate::shell::parts::hooks::{dictionary, read_dictionary, use_progress, use_saved};
use crate::shell::tool_page::{Loader, Shell, ToolPage, ToolProps, news_of};
use crate::tools::target::{Action, Download, Game, TargetGrid, TargetTool};

/// A dropped file with more text than this is not a Target's letters.
const LONGEST_TARGET: usize = 40;

impl ToolPage for TargetTool {
    const ROUTE: &str = "target";
    const TITLE: &str = "Target";

    async fn load(loader: &Loader) -> Result<Self, String> {
        // A hosted page starts without the obscure words, which are half of the download.
        let first_words = match read_dictionary("first-words").await {
            Ok(words) => Rc::new(words),
            Err(_) => dictionary().await?,
        };
        let mut tool = Self::with(first_words, loader.only().await, loader.only().await);
        tool.download = Download::Pending;
        Ok(tool)
    }

    fn view(tool: &Tool, shell: &Shell) -> Html {
        let for_files = tool.clone();
        let on_file = shell.task(move |_, file| open_dictionary(for_files.clone(), file));
        html! { <TargetPage tool={tool.clone()} {on_file} /> }
    }

    fn background(tool: &Tool) -> Html {
        html! { <Background tool={tool.clone()} /> }
    }

    fn take_text(tool: &Tool, text: String, _: Vec<String>) {
        tool.act(Action::Paste(text));
    }

    async fn take_file(tool: &Tool, _: &Shell, file: &File, read: Delivery) -> Result<(), String> {
        let text = read.text();
        if text.len() > LONGEST_TARGET {
            return Err(format!(
                "{} has more than a Target's nine letters. To make it the dictionary, use Load a \
                 dictionary, under Your words and dictionary.",
                file.name()
            ));
        }
        tool.act(Action::Paste(text));
        Ok(())
    }

    fn take_copy(tool: &Tool, puzzle: &Puzzle, _: Vec<String>) -> bool {
        let Puzzle::Target(puzzle) = puzzle else { return false };
        tool.act(Action::OpenCopy(Box::new(puzzle.clone())));
        true
    }

    async fn open_record(tool: &Tool, key: &str) -> Result<bool, Unavailable> {
        let Some(id) = id_in::<Game>(key) else { return Ok(false) };
        if let Some(target) = storage::peek::<Game>(id).await?.and_then(|game| game.target()) {
            tool.act(Action::Open(TargetGrid::of(&target, tool.session.work.rules)));
        }
        Ok(true)
    }

    async fn take_change(tool: &Tool, key: &str) -> Result<(), Unavailable> {
        if let Some(id) = id_in::<Game>(key).filter(|id| tool.game_id.as_deref() == Some(id)) {
            tool.act(Action::ReplaceGame(storage::load(id).await?));
        }
        if let Some(news) = news_of(key, &*tool.words).await? {
            tool.act(Action::StoredWords(news));
        }
        Ok(())
    }
}

async fn open_dictionary(tool: Tool, file: File) -> Result<(), String> {
    let read = documents::open(&file, Request::OpenWords).await?;
    if let Answer::Words(mut words) = read.answer {
        words.notices.extend(read.notices);
        tool.act(Action::LoadWords(file.name(), words));
    }
    Ok(())
}

#[component]
fn Background(ToolProps { tool }: &ToolProps<TargetTool>) -> Html {
    use_saved(Some(ONLY.into()), Rc::clone(&tool.words), tool.on(Action::StoredWords));
    use_progress(tool.record_id(), Rc::clone(&tool.game), tool.on(Action::StoredGame));
    use_downloads(tool);
    Html::default()
}
