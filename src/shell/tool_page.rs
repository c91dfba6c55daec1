//! What the shell asks of a tool, and the component that keeps one running.

use std::any::Any;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

pub use super::handle::{Shell, show};
use super::other_kinds::{ListUse, OtherKinds, use_other_kinds};
use super::parts::controls::group;
use super::parts::hooks::{use_job, use_saved};
use super::parts::machine::{Handle, Same, Store, use_store};
use crate::kinds::Puzzle;
use crate::platform::documents::Delivery;
use crate::platform::engine_pool::EnginePool;
use crate::platform::page;
use crate::platform::storage::{self, Unavailable};
use crate::session::photo::Photo;
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::{ONLY, Saved, Stored, Update, id_in, key_of};
use crate::session::settings::Settings;
use crate::session::{Event, Messages, Session, Swap, Tool, own_clues};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Solve,
    Make,
}

/// How a tool is offered, in the menus and on the home page.
#[derive(Clone, Copy)]
pub struct Offer {
    pub route: &'static str,
    pub purpose: Purpose,
    pub name: &'static str,
    pub blurb: &'static str,
    pub picture: &'static str,
}

pub(crate) trait ToolPage: Tool {
    /// Its address is `#/` and this.
    const ROUTE: &str;
    const PURPOSE: Purpose;
    /// What a person gets from it, in a few words and in a sentence.
    const NAME: &str;
    const BLURB: &str;
    /// For `Thumbnail::drawn`.
    const PICTURE: &str;
    /// What it makes from another tool's list.
    const LIST_USES: &'static [ListUse<Self>] = &[];

    /// The tool as it was left. An error means that the app cannot start.
    async fn load(loader: &Loader) -> Result<Self, String> {
        Ok(Self::new(loader.session().await))
    }

    fn view(tool: &Handle<Self>, shell: &Shell) -> Html;

    /// If it has a list: which of the list uses its puzzle is, if any, and the way to get the list.
    fn list(&self) -> Option<(&'static str, impl FnOnce() -> PuzzleList)> {
        None::<(_, fn() -> PuzzleList)>
    }

    /// What it has for the home page today.
    fn daily(_tool: &Handle<Self>) -> Html {
        Html::default()
    }

    /// Components that run whichever page is open, such as those that save its other records.
    fn background(_tool: &Handle<Self>) -> Html {
        Html::default()
    }

    /// Text that was pasted or dropped on its page, with notices about its file.
    fn take_text(tool: &Handle<Self>, text: String, notices: Vec<String>);

    /// A file that is neither a puzzle nor a backup.
    async fn take_file(
        tool: &Handle<Self>,
        _: &Shell,
        _: &File,
        read: Delivery,
    ) -> Result<(), String> {
        Self::take_text(tool, read.text(), read.notices);
        Ok(())
    }

    /// Reads a picture, if it is a tool that can.
    fn take_photo(_tool: &Handle<Self>, _photo: &Rc<Photo>) -> bool {
        false
    }

    /// Starts a copy of a puzzle, if it is one that this tool edits.
    fn take_copy(tool: &Handle<Self>, puzzle: &Puzzle, notices: Vec<String>) -> bool;

    /// Starts something that holds all these puzzles, if it is a tool that can.
    fn take_puzzles(_tool: &Handle<Self>, _puzzles: &[Puzzle], _notices: &[String]) -> bool {
        false
    }

    /// The puzzle of a record, if it is one of this tool's and has one. The record is not opened.
    async fn puzzle_of(tool: &Handle<Self>, key: &str) -> Result<Option<Rc<Puzzle>>, String> {
        let Some(id) = id_in::<Self::Work>(key) else { return Ok(None) };
        if let Some(puzzle) = tool.puzzle().filter(|_| id == tool.session().id) {
            return Ok(Some(puzzle));
        }
        let work = storage::peek(id).await.map_err(|error| error.to_string())?;
        let mut other = Self::new(Session::new(work.map(|work| (id.into(), work)), 0));
        other.settle();
        if let Some(job) = other.session().job.clone().filter(|_| other.puzzle().is_none()) {
            other.apply(Event::Reply(EnginePool::carry_out(job).await));
        }
        Ok(other.puzzle())
    }

    /// Opens a record, if it is one of this tool's.
    async fn open_record(tool: &Handle<Self>, key: &str) -> Result<bool, Unavailable> {
        let Some(id) = id_in::<Self::Work>(key) else { return Ok(false) };
        let open = storage::load(id).await?.map(|work| Swap::Open(id.into(), work));
        tool.send(Event::Swap(open.unwrap_or(Swap::Start(Self::Work::default()))));
        Ok(true)
    }

    /// Hears that a record was changed or deleted behind the tool's back.
    async fn take_change(tool: &Handle<Self>, key: &str) -> Result<(), Unavailable> {
        reload(tool, key).await
    }
}

/// Begins some work, and says whether there was any.
pub fn start<T: Tool>(tool: &Handle<T>, work: Option<T::Work>, notices: Vec<String>) -> bool {
    let Some(work) = work else { return false };
    tool.send(Event::Swap(Swap::Start(work)));
    tool.send(Event::Tell(Messages::notices(notices)));
    true
}

/// Reads a tool's work again if it is this record.
pub(crate) async fn reload<T: ToolPage>(tool: &Handle<T>, key: &str) -> Result<(), Unavailable> {
    let Some(id) = id_in::<T::Work>(key) else { return Ok(()) };
    if id == tool.session().id {
        T::open_record(tool, key).await?;
    }
    tool.send(Event::Changed(id.into()));
    Ok(())
}

/// What has become of a collection's only record, if the key is that record's.
pub async fn news_of<W: Saved>(key: &str, open: &W) -> Result<Option<Stored<W>>, Unavailable> {
    if id_in::<W>(key) != Some(ONLY) {
        return Ok(None);
    }
    let update = storage::load(ONLY).await?.map(|to| Box::new(Update { from: open.clone(), to }));
    Ok(update.map(|value| Stored::Adopted { id: ONLY.into(), value }))
}

/// Reads the saved work at the start. What cannot be read starts empty.
#[derive(Default)]
pub struct Loader {
    pub settings: Settings,
    pub failure: Cell<Option<Unavailable>>,
}

impl Loader {
    async fn record<W: Saved>(&self, id: &str) -> Option<W> {
        storage::load(id).await.inspect_err(|&error| self.failure.set(Some(error))).ok()?
    }

    pub async fn only<W: Saved>(&self) -> W {
        self.record(ONLY).await.unwrap_or_default()
    }

    /// With the work that was open last.
    pub async fn session<W: Saved>(&self) -> Session<W> {
        let opened = match self.settings.open.get(W::COLLECTION) {
            Some(id) => self.record(id).await.map(|work| (id.clone(), work)),
            None => None,
        };
        Session::new(opened, page::random_seed())
    }
}

type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// A tool of any type. The methods are those of [`ToolPage`].
pub trait OpenTool: Any {
    fn offer(&self) -> Offer;
    /// Of the record that is open.
    fn key(&self) -> String;
    fn daily(&self) -> Html;
    fn host(&self, shell: &Shell) -> Html;
    fn list_uses(&self) -> Vec<(&'static str, Callback<PuzzleList>)>;
    fn tell(&self, messages: Messages);
    fn undo(&self, is_redo: bool);
    fn take_text(&self, text: String, notices: Vec<String>);
    fn take_file<'a>(
        &'a self,
        shell: &'a Shell,
        file: &'a File,
        read: Delivery,
    ) -> Pending<'a, Result<(), String>>;
    fn take_photo(&self, photo: &Rc<Photo>) -> bool;
    fn take_copy(&self, puzzle: &Puzzle, notices: Vec<String>) -> bool;
    fn take_puzzles(&self, puzzles: &[Puzzle], notices: &[String]) -> bool;
    fn puzzle_of<'a>(&'a self, key: &'a str) -> Pending<'a, Result<Option<Rc<Puzzle>>, String>>;
    fn open_record<'a>(&'a self, key: &'a str) -> Pending<'a, Result<bool, Unavailable>>;
    fn take_change<'a>(&'a self, key: &'a str) -> Pending<'a, Result<(), Unavailable>>;
}

pub type OpenTools = Rc<[Box<dyn OpenTool>]>;

pub(crate) async fn open<T: ToolPage>(loader: &Loader) -> Result<Box<dyn OpenTool>, String> {
    let mut tool = T::load(loader).await?;
    tool.settle();
    Ok(Box::new(Store::new(tool)))
}

impl<T: ToolPage> OpenTool for Rc<Store<T>> {
    fn offer(&self) -> Offer {
        Offer {
            route: T::ROUTE,
            purpose: T::PURPOSE,
            name: T::NAME,
            blurb: T::BLURB,
            picture: T::PICTURE,
        }
    }

    fn key(&self) -> String {
        key_of::<T::Work>(&self.handle().session().id)
    }

    fn daily(&self) -> Html {
        T::daily(&self.handle())
    }

    fn host(&self, shell: &Shell) -> Html {
        html! { <Host<T> store={Same(Rc::clone(self))} shell={Same(Rc::new(shell.clone()))} /> }
    }

    fn list_uses(&self) -> Vec<(&'static str, Callback<PuzzleList>)> {
        T::LIST_USES.iter().map(|it| (it.name, self.handle().on(it.action))).collect()
    }

    fn tell(&self, messages: Messages) {
        self.handle().send(Event::Tell(messages));
    }

    fn undo(&self, is_redo: bool) {
        self.handle().send(Event::Swap(if is_redo { Swap::Redo } else { Swap::Undo }));
    }

    fn take_text(&self, text: String, notices: Vec<String>) {
        T::take_text(&self.handle(), text, notices);
    }

    fn take_file<'a>(
        &'a self,
        shell: &'a Shell,
        file: &'a File,
        read: Delivery,
    ) -> Pending<'a, Result<(), String>> {
        Box::pin(async move { T::take_file(&self.handle(), shell, file, read).await })
    }

    fn take_photo(&self, photo: &Rc<Photo>) -> bool {
        T::take_photo(&self.handle(), photo)
    }

    fn take_copy(&self, puzzle: &Puzzle, notices: Vec<String>) -> bool {
        T::take_copy(&self.handle(), puzzle, notices)
    }

    fn take_puzzles(&self, puzzles: &[Puzzle], notices: &[String]) -> bool {
        T::take_puzzles(&self.handle(), puzzles, notices)
    }

    fn puzzle_of<'a>(&'a self, key: &'a str) -> Pending<'a, Result<Option<Rc<Puzzle>>, String>> {
        Box::pin(async move { T::puzzle_of(&self.handle(), key).await })
    }

    fn open_record<'a>(&'a self, key: &'a str) -> Pending<'a, Result<bool, Unavailable>> {
        Box::pin(async move { T::open_record(&self.handle(), key).await })
    }

    fn take_change<'a>(&'a self, key: &'a str) -> Pending<'a, Result<(), Unavailable>> {
        Box::pin(async move { T::take_change(&self.handle(), key).await })
    }
}

#[derive(Properties)]
pub struct ToolProps<T: Tool> {
    pub tool: Handle<T>,
}

impl<T: Tool> PartialEq for ToolProps<T> {
    fn eq(&self, other: &Self) -> bool {
        self.tool == other.tool
    }
}

#[derive(Properties)]
struct HostProps<T: ToolPage> {
    store: Same<Store<T>>,
    shell: Same<Shell>,
}

impl<T: ToolPage> PartialEq for HostProps<T> {
    fn eq(&self, other: &Self) -> bool {
        self.shell == other.shell
    }
}

/// Saves a tool's work and runs its jobs, and shows its page while that is the open one.
#[component]
fn Host<T: ToolPage>(HostProps { store, shell }: &HostProps<T>) -> Html {
    let tool = use_store(&store.0);
    let Session { id, work, job, written, .. } = tool.session();
    use_saved(Some(id.clone()), Rc::clone(work), tool.sender(Event::Stored));

    // Its worker starts only once it has been shown.
    let is_shown = shell.open_tool().is_some_and(|open| open.offer().route == T::ROUTE);
    let was_shown = use_mut_ref(|| false);
    *was_shown.borrow_mut() |= is_shown;
    use_job(job.clone().filter(|_| *was_shown.borrow()), tool.sender(Event::Reply));

    let other_kinds = use_other_kinds(&store.0, &shell.tools);
    let on_typed = shell.clues.on(own_clues::Action::Typed);
    use_effect_with(written.clone(), move |written| {
        written.iter().for_each(|it| on_typed.emit(it.clone()))
    });

    let settings = shell.settings.clone();
    use_effect_with(Some(id.clone()).filter(|_| !work.is_blank()), move |id| {
        // Firefox puts the question to the user, so it waits until there is something to keep.
        id.is_some().then(|| spawn_local(storage::lasting::ask()));
        let (collection, id) = (T::Work::COLLECTION, id.clone());
        settings.change(move |settings| match id.filter(|id| id != ONLY) {
            Some(id) => drop(settings.open.insert(collection.into(), id)),
            None => drop(settings.open.remove(collection)),
        });
    });

    // On a phone the puzzle is above its list, and as it grows would push the list out of view.
    use_effect(move || {
        let typing = gloo::utils::document()
            .query_selector(".results :is(textarea, input[type=text]):focus");
        let typing = typing.ok().flatten().filter(|_| is_shown && page::has_touch_screen());
        typing.iter().for_each(page::bring_into_view);
    });
    let page = || group([shell.loan_banner(&key_of::<T::Work>(id)), T::view(&tool, shell)]);
    html! { <ContextProvider<OtherKinds> context={other_kinds}>{T::background(&tool)}{is_shown.then(page)}</ContextProvider<OtherKinds>> }
}
