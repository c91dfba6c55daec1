//! How the grid filler stands in the app: what it loads, keeps and takes in.

use std::rc::Rc;

use js_sys::Uint8Array;
use web_sys::File;
use yew::prelude::*;

use super::{FillPage, Tool};
use crate::formats::{pattern, scored_list};
use crate::job::documents::{Answer, Request};
use crate::kinds::Puzzle;
use crate::platform::documents::{self, Delivery};
use crate::platform::page;
use crate::platform::storage::{self, Unavailable};
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::{ListText, ONLY, Saved, id_of_seed, key_of};
use crate::session::{Event, Messages, Tool as _};
use crate::shell::other_kinds::ListUse;
use crate::shell::parts::hooks::use_saved;
use crate::shell::tool_page::{
    Loader, Purpose, Shell, ToolPage, ToolProps, news_of, reload, start,
};
use crate::tools::fill::{Action, FillTool, FillWords, Work, is_words};

const LONGEST_READ_BYTES: u32 = 500_000;
const KIND: &str = "Newspaper";
const NO_ANSWERS: &str =
    "This puzzle came without all its answers, so it opens as a grid with its clues.";
const ONE_LINE: &str = "To paste one line, first pick a cell or a clue's box for it.";

impl ToolPage for FillTool {
    const ROUTE: &str = "fill";
    const PURPOSE: Purpose = Purpose::Make;
    const NAME: &str = "Newspaper crossword";
    const BLURB: &str = "From a subject to a full grid, with clues";
    const PICTURE: &str = "...#./.#.../news./...#./.#...";
    const LIST_USES: &[ListUse<Self>] = &[ListUse { name: KIND, action: Action::DesignList }];

    fn list(&self) -> Option<(&'static str, impl FnOnce() -> PuzzleList)> {
        let work = &self.session.work;
        (!work.is_blank() && work.crossword.is_filled()).then_some((KIND, || work.list()))
    }

    async fn load(loader: &Loader) -> Result<Self, String> {
        let mut tool = Self::new(loader.session().await);
        let mut words: FillWords = loader.only().await;
        for list in std::mem::take(&mut words.lists) {
            // A list's words were never stored if storage was full.
            if storage::has_list(&list.id).await == Ok(false) {
                let lost =
                    format!("The list {} is not on this device any more. Add it again.", list.name);
                tool.session.messages.notices.push(lost);
            } else {
                words.lists.push(list);
            }
        }
        tool.lists.words = Rc::new(words);
        tool.form = Rc::new(loader.only().await);
        Ok(tool)
    }

    fn view(tool: &Tool, shell: &Shell) -> Html {
        let (for_files, for_text) = (tool.clone(), tool.clone());
        let on_list = shell.task(move |_, file| open_list(for_files.clone(), file));
        let on_list_text = Callback::from(move |text: String| {
            add_list(&for_text, "Pasted list".into(), &text.as_bytes().into());
        });
        html! { <FillPage tool={tool.clone()} on_file={shell.on_file()} {on_list} {on_list_text} /> }
    }

    fn background(tool: &Tool) -> Html {
        html! { <Background tool={tool.clone()} /> }
    }

    fn take_text(tool: &Tool, text: String, _: Vec<String>) {
        if tool.view.puzzle.is_some() && text.trim().lines().count() == 1 {
            return tool.send(Event::Tell(Messages::error(ONE_LINE)));
        }
        tool.act(if is_words(&text) { Action::TakeWords(text) } else { Action::Load(text) });
    }

    async fn take_file(
        tool: &Tool,
        shell: &Shell,
        file: &File,
        read: Delivery,
    ) -> Result<(), String> {
        // No grid or puzzle's list is so long, and reading it here would hold up the page.
        if read.bytes.length() > LONGEST_READ_BYTES {
            add_list(tool, file.name(), &read.bytes);
            return Ok(());
        }
        let text = read.text();
        if pattern::read(&text).is_ok() {
            tool.act(Action::Load(text));
            return Ok(());
        }
        // It may be a grid with clues below it, or a word list. If not, its fault is a grid's.
        match documents::open(file, Request::OpenPuzzle).await.map(|it| (it.answer, it.notices)) {
            Ok((Answer::Puzzle(puzzle), notices)) => shell.edit_copy(&puzzle, notices),
            _ if is_words(&text) => tool.act(Action::TakeWords(text)),
            _ if scored_list::looks_like_one(&text) => add_list(tool, file.name(), &read.bytes),
            _ => tool.act(Action::Load(text)),
        }
        Ok(())
    }

    fn take_copy(tool: &Tool, puzzle: &Puzzle, mut notices: Vec<String>) -> bool {
        let crossword = match puzzle {
            Puzzle::Crossword(crossword) => crossword.clone(),
            Puzzle::FillIn(fill_in) => fill_in.with_bank_in_notes(),
            _ => return false,
        };
        notices
            .extend((crossword.has_clues() && !crossword.is_filled()).then(|| NO_ANSWERS.into()));
        start(tool, Some(Work::of_crossword(crossword)), notices)
    }

    async fn take_change(tool: &Tool, key: &str) -> Result<(), Unavailable> {
        if let Some(news) = news_of(key, &*tool.lists.words).await? {
            tool.act(Action::StoredWords(news));
        }
        reload(tool, key).await
    }
}

async fn open_list(tool: Tool, file: File) -> Result<(), String> {
    let read = documents::open(&file, Request::Open).await?;
    if read.answer != Answer::Bytes {
        return Err(format!("{} is a puzzle, not a word list.", file.name()));
    }
    add_list(&tool, file.name(), &read.bytes);
    Ok(())
}

fn add_list(tool: &Tool, name: String, utf8: &Uint8Array) {
    let id = id_of_seed(page::random_seed());
    storage::write_list(&id, utf8);
    tool.act(Action::AddList(id, name));
}

#[component]
fn Background(ToolProps { tool }: &ToolProps<FillTool>) -> Html {
    use_saved(Some(ONLY.into()), Rc::clone(&tool.form), Callback::noop());
    use_saved(Some(ONLY.into()), Rc::clone(&tool.lists.words), tool.on(Action::StoredWords));
    use_effect_with(tool.lists.unwanted.clone(), |id| {
        id.iter().for_each(|id| storage::write(key_of::<ListText>(id), None));
    });
    Html::default()
}
