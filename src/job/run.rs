//! Stepping an engine until a limit is reached.

use serde::{Deserialize, Serialize};

use crate::engines::Engine;
use crate::engines::fill::{Adviser, Designer, Filler, RemedyFinder, Repairer, codeword};
use crate::engines::freeform::Builder;
use crate::engines::word_search::Hider;

/// The time, as the caller keeps it. A closure that returns milliseconds is a clock.
pub trait Clock {
    /// Milliseconds since any fixed moment.
    fn now_ms(&self) -> f64;

    /// Whether to stop at once, with the best result so far.
    fn is_interrupted(&self) -> bool {
        false
    }
}

impl<F: Fn() -> f64> Clock for F {
    fn now_ms(&self) -> f64 {
        self()
    }
}

/// A search stops at the first of these that it reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub seconds: Option<f64>,
    pub steps: Option<u64>,
    pub attempts: Option<u64>,
    /// Counted from the first result.
    pub polish_seconds: Option<f64>,
}

impl Limits {
    pub fn seconds(seconds: f64) -> Self {
        Self { seconds: Some(seconds), ..Self::default() }
    }

    /// What a list of so many words gets when nobody has said. Most finish well before.
    pub fn for_words(words: usize) -> Self {
        Self::seconds(2.0 + words as f64 / 250.0)
    }
}

/// What limits need to know of an engine.
pub trait Search: Engine {
    fn attempts(&self) -> u64 {
        0
    }

    /// Whether it has a result, and is only improving it.
    fn is_polishing(&self) -> bool {
        false
    }
}

impl Search for Builder {
    fn attempts(&self) -> u64 {
        self.attempts()
    }
}

impl Search for Filler {
    fn is_polishing(&self) -> bool {
        self.has_fill()
    }
}

impl Search for Repairer {
    fn is_polishing(&self) -> bool {
        self.decisive().is_some_and(Filler::has_fill)
    }
}

impl Search for Designer {
    fn is_polishing(&self) -> bool {
        !self.drafts().is_empty()
    }
}

impl Search for codeword::Maker {}
impl Search for Hider {}
impl Search for Adviser {}
impl Search for RemedyFinder {}

/// The steps and time that a search has had.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    limits: Limits,
    started_ms: f64,
    /// When the search first had a result.
    first_result_ms: Option<f64>,
    pub steps: u64,
}

impl Run {
    /// Start it before the engine is made, so that setting up counts as searching.
    pub fn start(limits: Limits, clock: &dyn Clock) -> Self {
        Self { limits, started_ms: clock.now_ms(), first_result_ms: None, steps: 0 }
    }

    /// Steps until the clock passes `pause_ms`, and says whether the search is over.
    pub fn advance(&mut self, search: &mut dyn Search, clock: &dyn Clock, pause_ms: f64) -> bool {
        while !search.is_finished() && self.limits.steps.is_none_or(|most| self.steps < most) {
            search.step();
            self.steps += 1;
            let now_ms = clock.now_ms();
            if search.is_polishing() {
                self.first_result_ms.get_or_insert(now_ms);
            }
            let has_passed = |from_ms: Option<f64>, seconds: Option<f64>| {
                from_ms.zip(seconds).is_some_and(|(from, seconds)| now_ms - from >= 1e3 * seconds)
            };
            if has_passed(Some(self.started_ms), self.limits.seconds)
                || has_passed(self.first_result_ms, self.limits.polish_seconds)
                || self.limits.attempts.is_some_and(|most| search.attempts() >= most)
                || clock.is_interrupted()
            {
                break;
            }
            if now_ms >= pause_ms {
                return search.is_finished();
            }
        }
        true
    }

    pub fn finish(&mut self, search: &mut dyn Search, clock: &dyn Clock) {
        self.advance(search, clock, f64::INFINITY);
    }

    pub fn elapsed_ms(&self, clock: &dyn Clock) -> f64 {
        clock.now_ms() - self.started_ms
    }
}
