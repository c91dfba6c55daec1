//! What follows the first screen, fetched again until it comes.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::controls::{button, problem, row, text};
use super::hooks::use_loaded;

/// The pause before another attempt starts at a second, and doubles so many times.
const MOST_DOUBLINGS: u32 = 5;

pub struct Fetched<T> {
    pub value: Option<Rc<T>>,
    /// Whether an attempt has failed, and none has succeeded yet.
    pub has_failed: bool,
    pub retry: Callback<()>,
}

/// Loads something from the first time that it is wanted.
#[hook]
pub fn use_fetched<T, F, L>(is_wanted: bool, load: F) -> Fetched<T>
where
    T: 'static,
    F: FnOnce() -> L + 'static,
    L: Future<Output = Result<Rc<T>, String>> + 'static,
{
    let (was_wanted, retries) = (use_mut_ref(|| false), use_state(|| 0u32));
    *was_wanted.borrow_mut() |= is_wanted;
    let attempt = was_wanted.borrow().then_some(*retries);
    let outcome = use_loaded(attempt, async move |attempt: Option<u32>| match attempt {
        Some(_) => Some(load().await),
        None => None,
    });
    let outcome = outcome.as_deref().cloned().flatten();
    let retry = Callback::from({
        let retries = retries.clone();
        move |()| retries.set(*retries + 1)
    });
    let failed_attempt = attempt.filter(|_| matches!(outcome, Some(Err(_))));
    use_effect_with(failed_attempt, {
        let retry = retry.clone();
        move |attempt| {
            let pause_ms = attempt.map(|it| 1_000 << it.min(MOST_DOUBLINGS));
            let timer = pause_ms.map(|pause_ms| Timeout::new(pause_ms, move || retry.emit(())));
            move || drop(timer)
        }
    });
    let value = outcome.and_then(Result::ok);
    let has_failed = value.is_none() && (failed_attempt.is_some() || *retries > 0);
    Fetched { value, has_failed, retry }
}

/// Says what a failed download leaves undone.
pub fn failure(consequence: &str, retry: Callback<()>) -> Html {
    let message = format!("Part of the dictionary could not be downloaded, so {consequence}.");
    problem([text("p", "", message), row([button("Try again", retry).small().html()])])
}
