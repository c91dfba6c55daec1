//! The bar above every open puzzle, and the tool's messages, which stay in view with it.

use yew::prelude::*;

use super::controls::{button, group, icon, icon_button, link, messages, prose_field, tag, text};
use super::dropdown::dropdown;
use super::machine::Handle;
use crate::session::route::Route;
use crate::session::{Event, Messages, Swap, Tool};
use crate::shell::tool_page::ToolPage;

pub struct Toolbar {
    pub title: Html,
    /// Play, Print and Share, if the puzzle is ready for them.
    pub publish: Html,
    /// The menu's items.
    pub more: Html,
}

impl Toolbar {
    pub fn html<T: Tool>(self, tool: &Handle<T>) -> Html {
        let name = [
            link(&Route::Home, "leave", [icon("home"), text("span", "unseen", "Home")]),
            self.title,
            link(&Route::Puzzles, "leave", [icon("folder"), text("span", "unseen", "My puzzles")]),
        ];
        let commands = [history(tool), self.publish, dropdown("More", Some("more"), [self.more])];
        let bar =
            tag("div", "toolbar", [tag("div", "title", name), tag("div", "commands", commands)]);
        tag("div", "top", [bar, news(tool)])
    }
}

/// The puzzle's title, which is on screen in place of the tool's name.
pub(crate) fn title_field<T: ToolPage>(
    title: &str,
    placeholder: &'static str,
    on_input: Callback<String>,
) -> Html {
    group([
        text("h1", "unseen", T::NAME),
        prose_field("Title".into(), placeholder, title, on_input),
    ])
}

pub fn news<T: Tool>(tool: &Handle<T>) -> Html {
    let said = &tool.session().messages;
    let dismiss =
        icon_button("close", "Dismiss", tool.sender(|()| Event::Tell(Messages::default())));
    tag(
        "div",
        "news",
        [tag("div", "said", [messages(said)]), dismiss.when(*said != Messages::default())],
    )
}

fn swap<T: Tool>(tool: &Handle<T>, swap: fn() -> Swap<T::Work>) -> Callback<()> {
    tool.sender(move |()| Event::Swap(swap()))
}

/// Undo and Redo come and go together, so that neither moves under the pointer.
fn history<T: Tool>(tool: &Handle<T>) -> Html {
    let (can_undo, can_redo) = (tool.session().can_undo(), tool.session().can_redo());
    let back = button("Previous", swap(tool, || Swap::Back)).icon("back").named("Previous puzzle");
    if !can_undo && !can_redo {
        return back.when(tool.session().can_go_back());
    }
    group([
        button("Undo", swap(tool, || Swap::Undo)).icon("undo").enabled(can_undo).html(),
        button("Redo", swap(tool, || Swap::Redo)).icon("redo").enabled(can_redo).html(),
    ])
}

pub fn new_puzzle<T: Tool>(tool: &Handle<T>) -> Html {
    button("New puzzle", swap(tool, || Swap::Start(T::Work::default()))).icon("plus").html()
}

/// For an empty tool, the way back to whatever was there.
pub fn way_back<T: Tool>(tool: &Handle<T>) -> Html {
    match tool.session().can_go_back() {
        true => button("Previous puzzle", swap(tool, || Swap::Back)).icon("back").html(),
        false => {
            button("Undo", swap(tool, || Swap::Undo)).icon("undo").when(tool.session().can_undo())
        }
    }
}
