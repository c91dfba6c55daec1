//! The player's timer, which runs while the puzzle is on screen and unfinished.

use std::cell::Cell;

use gloo::timers::callback::Interval;
use yew::prelude::*;

/// Seconds are handed over so many at a time, since each handing redraws and saves the puzzle.
const BATCH: u32 = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seconds: u32,
    pub is_running: bool,
    pub is_hidden: bool,
    /// Takes the seconds that have passed.
    pub on_time: Callback<u32>,
}

pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[component]
pub fn Timer(props: &Props) -> Html {
    let (unsaved, render) = (use_memo((), |()| Cell::new(0)), use_force_update());
    use_effect_with(props.is_running, {
        let (unsaved, on_time) = (unsaved.clone(), props.on_time.clone());
        move |&is_running| {
            let (counted, hand_over) = (unsaved.clone(), on_time.clone());
            let tick = move || {
                counted.set(counted.get() + u32::from(!gloo::utils::document().hidden()));
                if counted.get() >= BATCH {
                    hand_over.emit(counted.take())
                } else {
                    render.force_update()
                }
            };
            let interval = is_running.then(|| Interval::new(1_000, tick));
            move || {
                drop(interval);
                on_time.emit(unsaved.take());
            }
        }
    });
    html! {
        if !props.is_hidden {
            <span class="timer" role="timer">{clock(props.seconds.saturating_add(unsaved.get()))}</span>
        }
    }
}
