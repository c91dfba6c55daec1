//! Telling this browser's other tabs which records have changed.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("gridwright-records").ok();
}

pub(super) fn announce(key: &str) {
    CHANNEL.with(|channel| channel.as_ref().map(|channel| channel.post_message(&key.into())));
}

/// Calls `look` when a record whose key starts with `prefix` may have changed in another tab, for
/// as long as the listeners are kept. A tab that was asleep has missed the news, so waking counts.
pub fn watch(prefix: String, look: impl Fn() + Clone + 'static) -> Vec<EventListener> {
    let waking = EventListener::new(&gloo::utils::document(), "visibilitychange", {
        let look = look.clone();
        move |_| look()
    });
    let hear = move |event: &web_sys::Event| {
        let key = event.unchecked_ref::<MessageEvent>().data().as_string();
        if key.is_some_and(|key| key.starts_with(&prefix)) {
            look();
        }
    };
    let news = CHANNEL.with(|it| it.as_ref().map(|it| EventListener::new(it, "message", hear)));
    news.into_iter().chain([waking]).collect()
}
