//! The app as a page can reach it: its route, its settings, and the way into any tool.

use std::any::Any;
use std::rc::Rc;

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::parts::machine::{Handle, Store};
use super::tool_page::{OpenTool, OpenTools, ToolPage, news_of};
use crate::kinds::Puzzle;
use crate::platform::page;
use crate::platform::storage::{self, Unavailable};
use crate::session::Messages;
use crate::session::own_clues::{self, ClueMemory};
use crate::session::play::Played;
use crate::session::records::id_in;
use crate::session::route::Route;
use crate::session::settings::Settings;

const NOT_EDITABLE: &str = "This puzzle came without its answers, so it cannot be edited.";

#[derive(Clone)]
pub struct Shell {
    pub route: Route,
    pub tools: OpenTools,
    pub settings: Handle<Settings>,
    pub clues: Handle<ClueMemory>,
    /// Changes when saved records do, so that My puzzles reads them again.
    pub revision: UseStateHandle<u32>,
    /// For the pages that are no tool's.
    pub messages: UseStateHandle<Messages>,
}

pub fn show(route: &str) {
    page::go_to(&Route::Tool(route.into()).to_string());
}

impl Shell {
    pub fn open_tool(&self) -> Option<&dyn OpenTool> {
        let Route::Tool(route) = &self.route else { return None };
        self.tools.iter().find(|tool| tool.offer().route == route).map(Box::as_ref)
    }

    /// A callback that runs a task with the shell as it was rendered, and shows any error.
    pub fn task<E: 'static, F: Future<Output = Result<(), impl ToString>> + 'static>(
        &self,
        run: impl Fn(Self, E) -> F + 'static,
    ) -> Callback<E> {
        let shell = self.clone();
        Callback::from(move |event| {
            let (shell, running) = (shell.clone(), run(shell.clone(), event));
            spawn_local(async move {
                running.await.unwrap_or_else(|error| shell.tell(Messages::error(error)));
            });
        })
    }

    pub fn on_file(&self) -> Callback<File> {
        self.task(Self::take_file)
    }

    /// A callback that gives another tool an action, and goes there.
    pub(crate) fn hand_to<T: ToolPage>(&self) -> Callback<T::Action> {
        let mut tools = self.tools.iter().map(|tool| &**tool as &dyn Any);
        let store = tools.find_map(|tool| tool.downcast_ref::<Rc<Store<T>>>());
        let act = store.expect("every tool is in the registry").handle().on(|action| action);
        Callback::from(move |action| {
            act.emit(action);
            show(T::ROUTE);
        })
    }

    /// Shows messages on the page that is open.
    pub fn tell(&self, messages: Messages) {
        match self.open_tool() {
            Some(tool) => tool.tell(messages),
            None => self.messages.set(messages),
        }
    }

    /// Starts a copy of a puzzle in the open tool, or else in the first that will take it.
    pub fn edit_copy(&self, puzzle: &Puzzle, notices: Vec<String>) {
        let mut tools = self.open_tool().into_iter().chain(self.tools.iter().map(Box::as_ref));
        match tools.find(|tool| tool.take_copy(puzzle, notices.clone())) {
            Some(tool) => show(tool.offer().route),
            None => self.tell(Messages::error(NOT_EDITABLE)),
        }
    }

    pub async fn open_record(self, key: String) -> Result<(), Unavailable> {
        for tool in self.tools.iter() {
            if tool.open_record(&key).await? {
                show(tool.offer().route);
                return Ok(());
            }
        }
        let played = storage::peek::<Played>(id_in::<Played>(&key).unwrap_or_default()).await?;
        page::go_to(&Route::Play(played.map(|it| it.payload).unwrap_or_default()).to_string());
        Ok(())
    }

    /// Brings the tools up to date with records that were changed behind their backs.
    pub async fn records_changed(self, keys: Vec<String>) -> Result<(), Unavailable> {
        self.revision.set(page::random_seed() as u32);
        for key in &keys {
            for tool in self.tools.iter() {
                tool.take_change(key).await?;
            }
            if let Some(news) = news_of(key, &*self.clues.clues).await? {
                self.clues.act(own_clues::Action::Stored(news));
            }
        }
        Ok(())
    }
}
