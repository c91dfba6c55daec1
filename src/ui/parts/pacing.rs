//! Drawing a lot over several frames, so that no one of them holds up the page.

use yew::prelude::*;

use crate::platform::pacing::in_turn;

/// While the component is behind, it is rendered again in each turn that it gets.
#[hook]
pub fn use_turns(is_behind: bool) {
    let (render, is_waiting) = (use_force_update(), use_mut_ref(|| false));
    if is_behind && !is_waiting.replace(true) {
        in_turn(move || {
            is_waiting.replace(false);
            render.force_update();
        });
    }
}

/// How many of the `wanted` items to draw now, which is at most `step` more than last time.
#[hook]
pub fn use_growth(wanted: usize, step: usize) -> usize {
    let drawn = use_mut_ref(|| 0);
    let count = wanted.min(*drawn.borrow() + step);
    drawn.replace(count);
    use_turns(count < wanted);
    count
}
