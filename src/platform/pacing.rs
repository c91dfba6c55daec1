//! Cutting the page's own work into short tasks, between which it can answer keys and taps.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};

thread_local! {
    /// The first stays here until it has had its turn.
    static WAITING: RefCell<VecDeque<Box<dyn Fn()>>> = RefCell::default();
}

/// Goes on in another task.
pub async fn pause() {
    yew::platform::time::sleep(Duration::ZERO).await;
}

/// Calls `draw` in a frame of its own. What several drew in one frame would be laid out in one task.
pub fn in_turn(draw: impl Fn() + 'static) {
    let is_first = WAITING.with_borrow_mut(|waiting| {
        waiting.push_back(Box::new(draw));
        waiting.len() == 1
    });
    if is_first {
        spawn_local(give_turns());
    }
}

async fn give_turns() {
    loop {
        let frame = Promise::new(&mut |resolve, _| {
            let _ = gloo::utils::window().request_animation_frame(&resolve);
        });
        let _ = JsFuture::from(frame).await;
        pause().await;
        let (draw, is_last) = WAITING.with_borrow_mut(|it| (it.pop_front(), it.is_empty()));
        draw.inspect(|draw| draw());
        if is_last {
            return;
        }
    }
}
