//! All the tools together, and moving puzzles into them.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::startup::Startup;
use crate::lexicon::clues::OwnClues;
use crate::platform::page;
use crate::platform::storage::{self, Unavailable};
use crate::puzzle::Puzzle;
use crate::state::crossword::{self, CrosswordTool};
use crate::state::desk::{Event, Messages, Swap, Tool};
use crate::state::fill::{self, FillTool, FillWords, ListText};
use crate::state::own_clues::{self, ClueMemory};
use crate::state::play::Played;
use crate::state::records::{ONLY, Saved, Stored, Update, key_of};
use crate::state::route::Route;
use crate::state::search::make::{self, MakeTool};
use crate::state::search::solve::{self, SolveTool};
use crate::state::settings::Settings;
use crate::state::target::{self, Board, Game, TargetTool, TargetWords};
use crate::ui::parts::hooks::{use_progress, use_saved, use_tool};
use crate::ui::parts::machine::{Handle, use_machine};
use crate::ui::target::downloads::use_downloads;

#[derive(Clone)]
pub struct Workshop {
    pub route: Route,
    pub settings: Handle<Settings>,
    pub target: Handle<TargetTool>,
    pub crossword: Handle<CrosswordTool>,
    pub maker: Handle<MakeTool>,
    pub solver: Handle<SolveTool>,
    pub filler: Handle<FillTool>,
    pub clues: Handle<ClueMemory>,
    /// Changes when saved records do, so that My puzzles reads them again.
    pub revision: UseStateHandle<u32>,
    /// For the pages that have no desk.
    pub messages: UseStateHandle<Messages>,
}

#[hook]
pub fn use_workshop(startup: &Startup, route: Route) -> Workshop {
    let settings = use_machine(|| startup.saved.settings.clone());
    let is_making = settings.is_making_search;
    let target = use_target(startup);
    let crossword: Handle<CrosswordTool> =
        use_tool(&startup.saved.crossword, route == Route::Build, |_| ());
    let maker: Handle<MakeTool> =
        use_tool(&startup.saved.made_search, route == Route::Search && is_making, |_| ());
    let solver: Handle<SolveTool> =
        use_tool(&startup.saved.solved_search, route == Route::Search && !is_making, |_| ());
    let filler = use_tool(&startup.saved.grid, route == Route::Fill, |tool: &mut FillTool| {
        tool.words = Rc::new(startup.saved.fill_words.clone());
        tool.restore_form(startup.saved.fill_form.clone());
        let lost = |name| format!("The list {name} is not on this device any more. Add it again.");
        tool.desk.messages.notices = startup.saved.lost_lists.iter().map(lost).collect();
    });
    use_saved(Some(ONLY.into()), Rc::clone(&filler.form), Callback::noop());
    use_saved(Some(ONLY.into()), Rc::clone(&filler.words), filler.on(fill::Action::StoredWords));
    use_effect_with(filler.unwanted_list.clone(), |id| {
        id.iter().for_each(|id| storage::write(key_of::<ListText>(id), None));
    });

    let clues = use_machine(|| ClueMemory::new(startup.saved.own_clues.clone()));
    use_saved(Some(ONLY.into()), Rc::clone(&clues.clues), clues.on(own_clues::Action::Stored));
    use_remembering(&crossword, &clues);
    use_remembering(&maker, &clues);
    use_remembering(&filler, &clues);

    let open = [open_id(&crossword), open_id(&maker), open_id(&solver), open_id(&filler)];
    // Firefox puts the question to the user, so it waits until there is something to keep.
    let has_work = open.iter().any(Option::is_some)
        || !target.game.is_blank()
        || matches!(route, Route::Play(_));
    use_effect_with(has_work, |has_work| {
        has_work.then(|| spawn_local(storage::lasting::ask()));
    });
    let tool = Route::TOOLS.contains(&route).then(|| route.to_string());
    use_effect_with((open, tool), {
        let settings = settings.clone();
        move |(open, tool)| {
            let (open, tool) = (open.clone(), tool.clone());
            settings.change(move |settings| {
                settings.open = open.into_iter().flatten().collect();
                // A first visit that does nothing writes nothing.
                let is_news = |tool: &String| {
                    !settings.tool.is_empty() || *tool != Route::default().to_string()
                };
                settings.tool = tool.filter(is_news).unwrap_or(settings.tool.clone());
            });
        }
    });
    use_saved(Some(ONLY.into()), Rc::clone(&settings.state), Callback::noop());
    let (revision, messages) = (use_state(|| 0), use_state(Messages::default));
    Workshop {
        route,
        settings,
        target,
        crossword,
        maker,
        solver,
        filler,
        clues,
        revision,
        messages,
    }
}

#[hook]
fn use_remembering<T: Tool>(tool: &Handle<T>, clues: &Handle<ClueMemory>) {
    let on_typed = clues.on(own_clues::Action::Typed);
    use_effect_with(tool.desk().written.clone(), move |written| {
        written.iter().for_each(|entry| on_typed.emit(entry.clone()));
    });
}

#[hook]
fn use_target(startup: &Startup) -> Handle<TargetTool> {
    let tool = use_machine(|| {
        let mut tool = TargetTool::new(
            Rc::clone(&startup.dictionary),
            startup.saved.board.clone(),
            startup.saved.target_words.clone(),
        );
        tool.download = target::Download::Pending;
        tool
    });
    use_saved(Some(ONLY.into()), Rc::clone(&tool.board), Callback::noop());
    use_saved(Some(ONLY.into()), Rc::clone(&tool.words), tool.on(target::Action::StoredWords));
    use_progress(tool.record_id(), Rc::clone(&tool.game), tool.on(target::Action::StoredGame));
    use_downloads(&tool);
    tool
}

fn open_id<T: Tool>(tool: &Handle<T>) -> Option<(String, String)> {
    (!tool.desk().work.is_blank()).then(|| (T::Work::SHELF.into(), tool.desk().id.clone()))
}

fn id_on<W: Saved>(key: &str) -> Option<&str> {
    key.strip_prefix(W::SHELF)?.strip_prefix('/')
}

/// Opens a record in a tool, and says whether it is one of that tool's.
async fn open_in<T: Tool>(tool: &Handle<T>, key: &str) -> Result<bool, Unavailable> {
    let Some(id) = id_on::<T::Work>(key) else { return Ok(false) };
    let work = storage::load(id).await?;
    tool.send(Event::Swap(
        work.map_or(Swap::Start(T::Work::default()), |work| Swap::Open(id.into(), work)),
    ));
    Ok(true)
}

/// Reads a tool's work again if it is this record.
async fn refresh<T: Tool>(tool: &Handle<T>, key: &str) -> Result<(), Unavailable> {
    let Some(id) = id_on::<T::Work>(key) else { return Ok(()) };
    if id == tool.desk().id {
        open_in(tool, key).await?;
    }
    tool.send(Event::Changed(id.into()));
    Ok(())
}

/// The news of the user's words, if they are this record.
async fn words_in<W: Saved>(key: &str, open: &W) -> Result<Option<Stored<W>>, Unavailable> {
    if id_on::<W>(key) != Some(ONLY) {
        return Ok(None);
    }
    let update = storage::load(ONLY).await?.map(|to| Box::new(Update { from: open.clone(), to }));
    Ok(update.map(|value| Stored::Adopted { id: ONLY.into(), value }))
}

fn start<T: Tool>(tool: &Handle<T>, work: T::Work, notices: Vec<String>) {
    tool.send(Event::Swap(Swap::Start(work)));
    tool.send(Event::Tell(Messages::notices(notices)));
}

impl Workshop {
    /// A callback that runs a task with the workshop as it was rendered.
    pub fn task<E: 'static, F: Future<Output = ()> + 'static>(
        &self,
        run: impl Fn(Self, E) -> F + 'static,
    ) -> Callback<E> {
        let workshop = self.clone();
        Callback::from(move |event| spawn_local(run(workshop.clone(), event)))
    }

    pub fn show_search(&self, is_making: bool) {
        self.settings.change(move |settings| settings.is_making_search = is_making);
        page::go_to(&Route::Search.to_string());
    }

    /// Shows messages on the page that is open.
    pub fn tell(&self, messages: Messages) {
        match self.route {
            Route::Target => self.target.act(target::Action::Tell(messages)),
            Route::Build => self.crossword.send(Event::Tell(messages)),
            Route::Search if self.settings.is_making_search => {
                self.maker.send(Event::Tell(messages))
            }
            Route::Search => self.solver.send(Event::Tell(messages)),
            Route::Fill => self.filler.send(Event::Tell(messages)),
            Route::Puzzles | Route::About | Route::Play(_) => self.messages.set(messages),
        }
    }

    pub fn undo(&self, is_redo: bool) {
        fn swap<W>(is_redo: bool) -> Swap<W> {
            if is_redo { Swap::Redo } else { Swap::Undo }
        }
        match self.route {
            Route::Build => self.crossword.send(Event::Swap(swap(is_redo))),
            Route::Search if self.settings.is_making_search => {
                self.maker.send(Event::Swap(swap(is_redo)))
            }
            Route::Search => self.solver.send(Event::Swap(swap(is_redo))),
            Route::Fill => self.filler.send(Event::Swap(swap(is_redo))),
            _ => {}
        }
    }

    /// Starts a copy of a puzzle in the tool that suits it, and goes there.
    pub fn edit_copy(&self, puzzle: &Puzzle, mut notices: Vec<String>) {
        if matches!(puzzle, Puzzle::Crossword(it) if it.has_clues() && !it.is_filled()) {
            notices.push(
                "This puzzle came without all its answers, so it opens as a grid with its clues."
                    .into(),
            );
        }
        let route = match puzzle {
            Puzzle::Crossword(it) => {
                match crossword::Work::of_crossword(it).filter(|_| self.route != Route::Fill) {
                    Some(work) => {
                        start(&self.crossword, work, notices);
                        Route::Build
                    }
                    None => {
                        start(&self.filler, fill::Work::of_crossword(it.clone()), notices);
                        Route::Fill
                    }
                }
            }
            Puzzle::WordSearch(search) => {
                let made = make::Work::of_search(search);
                if made.is_none() && search.words.iter().any(|it| !it.entry.clue.is_empty()) {
                    notices
                        .push("This opens as a grid to solve, so its clues were left out.".into());
                }
                self.show_search(made.is_some());
                return match made {
                    Some(work) => start(&self.maker, work, notices),
                    None => start(&self.solver, solve::Work::of_search(search), notices),
                };
            }
            Puzzle::Target(puzzle) => {
                self.target.act(target::Action::OpenCopy(Box::new(puzzle.clone())));
                Route::Target
            }
        };
        page::go_to(&route.to_string());
    }

    pub fn report(&self, outcome: Result<(), impl ToString>) {
        outcome.unwrap_or_else(|error| self.tell(Messages::error(error)));
    }

    pub async fn open_record(self, key: String) {
        self.report(self.go_to_record(&key).await);
    }

    async fn go_to_record(&self, key: &str) -> Result<(), Unavailable> {
        let search = |is_making| {
            self.settings.change(move |settings| settings.is_making_search = is_making);
            Route::Search
        };
        let route = if open_in(&self.crossword, key).await? {
            Route::Build
        } else if open_in(&self.filler, key).await? {
            Route::Fill
        } else if open_in(&self.maker, key).await? {
            search(true)
        } else if open_in(&self.solver, key).await? {
            search(false)
        } else if let Some(id) = id_on::<Game>(key) {
            let target = storage::peek::<Game>(id).await?.and_then(|game| game.target());
            let board = target.map(|target| Board::of(&target, self.target.board.rules));
            board.into_iter().for_each(|board| self.target.act(target::Action::Open(board)));
            Route::Target
        } else {
            let played = storage::peek::<Played>(id_on::<Played>(key).unwrap_or_default()).await?;
            Route::Play(played.map(|played| played.payload).unwrap_or_default())
        };
        page::go_to(&route.to_string());
        Ok(())
    }

    /// Brings the tools up to date with records that were changed behind their backs.
    pub async fn records_changed(self, keys: Vec<String>) {
        for key in &keys {
            self.report(self.take_in(key).await);
        }
        self.revision.set(page::random_seed() as u32);
    }

    async fn take_in(&self, key: &str) -> Result<(), Unavailable> {
        refresh(&self.crossword, key).await?;
        refresh(&self.maker, key).await?;
        refresh(&self.solver, key).await?;
        refresh(&self.filler, key).await?;
        if let Some(id) = id_on::<Game>(key).filter(|id| self.target.game_id.as_deref() == Some(id))
        {
            self.target.act(target::Action::ReplaceGame(storage::load(id).await?));
        }
        if let Some(news) = words_in::<TargetWords>(key, &self.target.words).await? {
            self.target.act(target::Action::StoredWords(news));
        }
        if let Some(news) = words_in::<OwnClues>(key, &self.clues.clues).await? {
            self.clues.act(own_clues::Action::Stored(news));
        }
        if let Some(news) = words_in::<FillWords>(key, &self.filler.words).await? {
            self.filler.act(fill::Action::StoredWords(news));
        }
        Ok(())
    }
}
