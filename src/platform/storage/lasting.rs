//! Asking the browser not to clear what is saved, as it otherwise may for room or after disuse.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Function, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

thread_local! {
    static INSTALL_OFFER: RefCell<Option<Event>> = RefCell::default();
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Only the first call asks.
pub async fn ask() {
    if !HAS_ASKED.replace(true)
        && let Ok(question) = window().navigator().storage().persist()
    {
        let _ = JsFuture::from(question).await;
    }
}

pub async fn is_granted() -> bool {
    let Ok(question) = window().navigator().storage().persisted() else { return false };
    JsFuture::from(question).await.is_ok_and(|answer| answer.is_truthy())
}

/// Browsers that let a page offer to install itself say so once, early.
pub fn listen_for_install_offer() {
    let keep = |event: &Event| drop(INSTALL_OFFER.replace(Some(event.clone())));
    EventListener::new(&window(), "beforeinstallprompt", keep).forget();
}

pub fn can_install() -> bool {
    INSTALL_OFFER.with_borrow(Option::is_some)
}

pub fn install() {
    let Some(offer) = INSTALL_OFFER.take() else { return };
    let prompt = Reflect::get(&offer, &"prompt".into());
    let _ = prompt.and_then(|prompt| prompt.unchecked_into::<Function>().call0(&offer));
}
