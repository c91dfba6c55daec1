//! How Target stands in the app: what it loads, keeps and takes in.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{TargetPage, Tool};
use crate::job::documents::{Answer, Request};
use crate::kinds::Puzzle;
use crate::kinds::target::Variant;
use crate::lexicon::dictionary::Dictionary;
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
    const BLURB: &str = "Nine letters, a wheel, a polygon or a bee, with hints";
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
        let play = super::start::daily(tool, Variant::Target).reform(|()| show(Self::ROUTE));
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
        let in_force = tool.session.work.rules;
        let Some((grid, game)) = game.and_then(|game| Some((game.grid(in_force)?, game))) else {
            return Ok(None);
        };
        let mut solver = Self::with(dictionary().await?, grid, (*tool.words).clone());
        if solver.needs_long_words() {
            solver.act(Action::EveryLength(Some(every_length().await?)));
        }
        let mut puzzle = solver.puzzle();
        puzzle.iter_mut().for_each(|it| Rc::make_mut(it).info_mut().title.clone_from(&game.name));
        Ok(puzzle)
    }

    async fn open_record(tool: &Tool, key: &str) -> Result<bool, Unavailable> {
        let Some(id) = id_in::<Game>(key) else { return Ok(false) };
        let game = storage::peek::<Game>(id).await?;
        if let Some(grid) = game.and_then(|game| game.grid(tool.session.work.rules)) {
            tool.act(Action::Open(grid));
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

/// The whole built-in dictionary, with the long words.
pub async fn every_length() -> Result<Rc<Dictionary>, String> {
    thread_local!(static JOINED: RefCell<Option<Rc<Dictionary>>> = RefCell::default());
    if let Some(joined) = JOINED.with_borrow(Clone::clone) {
        return Ok(joined);
    }
    let (short, long) = (dictionary().await?, read_dictionary("long-words").await?);
    Ok(JOINED
        .with_borrow_mut(|it| Rc::clone(it.get_or_insert_with(|| Rc::new(short.joined(&long))))))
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

/// Hands the tool the whole dictionary, the long words if it needs them and, once there is a puzzle, the reasons for refusals.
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
    let long = use_fetched(tool.needs_long_words(), every_length);
    let on_long = tool.on(Action::EveryLength);
    use_effect_with((long.value.map(Same), long.has_failed), move |(long, has_failed)| {
        if long.is_some() || *has_failed {
            on_long.emit(long.as_ref().map(|it| Rc::clone(&it.0)));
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
