//! The three columns of a tool's page, and the controls that every session has.

use yew::prelude::*;

use super::controls::{button, group, number_field, row, tag, text};
use super::machine::Handle;
use crate::grid::Size;
use crate::limits::BOARD_SIDE;
use crate::session::records::Saved;
use crate::session::{Event, Swap, Tool};

pub fn workbench(class: &'static str, input: Html, stage: Html, results: Html) -> Html {
    html! {
        <div class={classes!("workbench", class)}>
            <section class="input stack" aria-label="Input">{input}</section>
            <section class="stage stack" aria-label="Puzzle">{stage}</section>
            <section class="results stack" aria-label="Results">{results}</section>
        </div>
    }
}

/// What an empty tool shows in place of its grid.
pub fn invitation(sentence: &'static str, actions: impl IntoIterator<Item = Html>) -> Html {
    tag("div", "invitation", [text("p", "", sentence), row(actions)])
}

/// Print and Share, unless the grid on show is not for the list and settings as they now are.
pub fn publish_if_current(is_current: bool, publish: Html) -> Html {
    match is_current {
        true => publish,
        false => text(
            "span",
            "aside",
            "This grid is from before your last change, so it cannot be printed or shared.",
        ),
    }
}

/// Undo, Redo and New. A puzzle that has only just been started offers the one before it.
pub fn history<T: Tool>(tool: &Handle<T>) -> Html {
    let swap = |swap: fn() -> Swap<T::Work>| tool.sender(move |()| Event::Swap(swap()));
    let session = tool.session();
    group([
        match session.can_go_back() {
            true => button("Previous puzzle", swap(|| Swap::Back)).html(),
            false => button("Undo", swap(|| Swap::Undo))
                .enabled(session.can_undo())
                .when(session.can_undo() || !session.work.is_blank()),
        },
        button("Redo", swap(|| Swap::Redo)).when(session.can_redo()),
        button("New", swap(|| Swap::Start(T::Work::default()))).when(!session.work.is_blank()),
    ])
}

/// A board's width and height. One of them alone makes a square, and neither an automatic size.
pub fn size_fields(size: Option<Size>, on_change: Callback<Option<Size>>) -> Html {
    let side = |label, value, with: fn(Size, usize) -> Size| {
        let resized = move |side: Option<usize>| {
            side.map(|side| with(size.unwrap_or(Size::square(side)), side))
        };
        number_field(label, "auto", 2..=BOARD_SIDE, value, on_change.reform(resized))
    };
    row([
        side("Width", size.map(|it| it.cols), |size, cols| Size { cols, ..size }),
        side("Height", size.map(|it| it.rows), |size, rows| Size { rows, ..size }),
    ])
}
