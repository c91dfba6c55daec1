//! The word lists that follow the first screen, fetched again until they come.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Tool;
use crate::lexicon::rulings::Rulings;
use crate::platform::host;
use crate::shell::parts::controls::{button, problem, row, text};
use crate::shell::parts::hooks::{dictionary, use_loaded};
use crate::shell::parts::machine::Same;
use crate::tools::target::Action;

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

/// Hands the tool the whole dictionary and, once there is a puzzle, the reasons for refusals.
#[hook]
pub fn use_downloads(tool: &Tool) {
    let whole = use_fetched(true, dictionary);
    use_effect_with((whole.value.map(Same), whole.has_failed), {
        let tool = tool.clone();
        move |(whole, has_failed)| match whole {
            Some(whole) => tool.act(Action::BuiltIn(Rc::clone(&whole.0))),
            None if *has_failed => tool.act(Action::DownloadFailed),
            None => {}
        }
    });
    // Until the rulings come, a refusal is right but less exact.
    let rulings = use_fetched(tool.solved.is_some(), async || {
        Ok(Rc::new(Rulings::from_front_coded(&host::asset_text("rulings").await?)))
    });
    let on_rulings = tool.on(Action::Rulings);
    use_effect_with(rulings.value.map(Same), move |rulings| {
        rulings.iter().for_each(|rulings| on_rulings.emit(Rc::clone(&rulings.0)));
    });
}

/// Says what a failed download leaves undone.
pub fn failure(consequence: &str, retry: Callback<()>) -> Html {
    let message = format!("Part of the dictionary could not be downloaded, so {consequence}.");
    problem([text("p", "", message), row([button("Try again", retry).small().html()])])
}
