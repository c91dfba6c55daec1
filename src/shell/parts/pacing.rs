//! Drawing a lot over several frames, so that no one of them holds up the page.
//!
//! A little is drawn at once. Anything more waits for the component's turns, since whatever caused
//! it has probably given the rest of the page work too.

use std::cell::Cell;

use yew::prelude::*;

use crate::platform::pacing::in_turn;

#[derive(Default)]
struct Turns {
    is_waiting: Cell<bool>,
    has_come: Cell<bool>,
}

/// `catch_up` is told whether this render is the component's turn, and says if it has drawn
/// everything. If not, the component is rendered again in its next turn.
#[hook]
pub fn use_turns<F: FnOnce(bool) -> bool>(catch_up: F) -> bool {
    let (render, turns) = (use_force_update(), use_memo((), |()| Turns::default()));
    let is_whole = catch_up(turns.has_come.take());
    if !is_whole && !turns.is_waiting.replace(true) {
        in_turn(move || {
            turns.is_waiting.set(false);
            turns.has_come.set(true);
            render.force_update();
        });
    }
    is_whole
}

/// How many of the `wanted` items to draw now, which is at most `step` more than last time.
#[hook]
pub fn use_growth(wanted: usize, step: usize) -> usize {
    let drawn = use_memo((), |()| Cell::new(0));
    use_turns(|is_turn| {
        if is_turn || wanted <= drawn.get() + step {
            drawn.set(wanted.min(drawn.get() + step));
        }
        drawn.get() == wanted
    });
    drawn.get()
}

/// Contents that wait for a turn when they take the place of nothing. The first sight of a puzzle
/// is the page's longest render, since the browser compiles each function as it is first called.
pub fn arriving_later(contents: Html) -> Html {
    html! { <ArrivingLater>{contents}</ArrivingLater> }
}

#[derive(Properties, PartialEq)]
struct Props {
    children: Html,
}

#[component]
fn ArrivingLater(Props { children }: &Props) -> Html {
    let is_empty = *children == Html::default();
    let was_empty = use_memo((), |()| Cell::new(is_empty));
    let is_shown = use_turns(|is_turn| is_empty || is_turn || !was_empty.get());
    was_empty.set(is_empty || !is_shown);
    if is_shown {
        children.clone()
    } else {
        html! { <div aria-busy="true" /> }
    }
}
