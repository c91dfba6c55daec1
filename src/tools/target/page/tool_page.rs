//! How Target stands in the app: what it loads, keeps and takes in.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{TargetPage, Tool};
use crate::job::documents::{Answer, Request};
use crate::kinds::Puzzle;
use crate::lexicon::rulings::Rulings;
use crate::platform::documents::{self, Delivery};
use crate::platform::host;
use crate::platform::storage::{self, Unavailable};
use crate::session::Tool as _;
use crate::session::records::{ONLY, id_in};
use crate::shell::parts::controls::button;
use crate::shell::parts::downloads::use_fetched;
use crate::shell::parts::hooks::{dictionary, read_dictionary, use_progress, use_saved};
use crate::shell::parts::machine::Same;
use crate::shell::tool_page::{Loader, Purpose, Shell, ToolPage, ToolProps, news_of, show};
use crate::tools::target::{Action, Download, Game, TargetGrid, TargetTool};

/// A dropped file with more text than this is not a Target's letters.
const LONGEST_TARGET: usize = 40;

impl ToolPage for TargetTool {
    const ROUTE: &str = "target";
    const PURPOSE: Purpose = Purpose::Solve;
    const NAME: &str = "Target";
    const BLURB: &str = "The nine-letter puzzle, with hints";
    const PICTURE: &str = "RIC/UhE/RNA";

    async fn load(loader: &Loader) -> Result<Self, String> {
        // A hosted page starts with only the common words, which are a fifth of the download.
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

    fn daily(tool: &Tool) -> Html {
        let play = super::start::daily(tool).reform(|()| show(Self::ROUTE));
        button("Puzzle of the day", play).icon("play").primary().html()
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
                 dictionary, under Rules.",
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

    async fn puzzle_of(tool: &Tool, key: &str) -> Result<Option<Rc<Puzzle>>, String> {
        let Some(id) = id_in::<Game>(key) else {
            return Ok(id_in::<TargetGrid>(key).and(tool.puzzle()));
        };
        let game = storage::peek::<Game>(id).await.map_err(|error| error.to_string())?;
        let Some((target, game)) = game.and_then(|game| Some((game.target()?, game))) else {
            return Ok(None);
        };
        let grid = TargetGrid::of(&target, game.rules.unwrap_or(tool.session.work.rules));
        let mut puzzle = Self::with(dictionary().await?, grid, (*tool.words).clone()).puzzle();
        puzzle.iter_mut().for_each(|it| Rc::make_mut(it).info_mut().title.clone_from(&game.name));
        Ok(puzzle)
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
    use_progress(tool.game_id.clone(), Rc::clone(&tool.game), tool.on(Action::StoredGame));
    use_downloads(tool);
    Html::default()
}

/// Hands the tool the whole dictionary and, once there is a puzzle, the reasons for refusals.
#[hook]
fn use_downloads(tool: &Tool) {
    let whole = use_fetched(true, dictionary);
    use_effect_with((whole.value.map(Same), whole.has_failed), {
        let tool = tool.clone();
        move |(whole, has_failed)| match whole {
            Some(whole) => tool.act(Action::BuiltIn(Rc::clone(&whole.0))),
            None if *has_failed => tool.act(Action::DownloadFailed),
            None => {}
        }
    });
    // Until the rulings come, a refusal is right but less exact.
    let rulings = use_fetched(tool.solved.is_some(), async || {
        Ok(Rc::new(Rulings::from_front_coded(&host::asset_text("rulings").await?)))
    });
    let on_rulings = tool.on(Action::Rulings);
    use_effect_with(rulings.value.map(Same), move |rulings| {
        rulings.iter().for_each(|rulings| on_rulings.emit(Rc::clone(&rulings.0)));
    });
}
