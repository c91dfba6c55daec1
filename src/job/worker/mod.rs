//! The engine worker, apart from its messages and its clock.
//!
//! It works on one request at a time, in slices, and a new request replaces the one in hand.

mod protocol;
mod searches;
mod word_lists;

pub use protocol::{Advice, FillNews, ListChoice, Message, Outcome, Reply, Request, Supply};

use self::searches::{Reporting, Start};
use self::word_lists::WordLists;
use super::run::{Clock, Run};

/// Short enough that Stop and the next request are heard at once.
const SLICE_MS: f64 = 20.0;
/// The least time between two reports of progress. The first is sent at once.
const REPORT_MS: f64 = 100.0;
/// The most, by which the page knows that the worker is alive.
const HEARTBEAT_MS: f64 = 1_000.0;
/// A long list is reported less often, or a slow phone would do nothing but draw its layouts.
const REPORT_MS_PER_WORD: f64 = 0.5;

struct Current {
    id: u64,
    search: Box<dyn Reporting>,
    run: Run,
    report_ms: f64,
    reported: Option<(f64, u64)>,
}

fn report_ms(request: &Request) -> f64 {
    let Request::Build { problem, .. } = request else { return REPORT_MS };
    (problem.words.len() as f64 * REPORT_MS_PER_WORD).clamp(REPORT_MS, HEARTBEAT_MS)
}

#[derive(Default)]
pub struct EngineWorker {
    word_lists: WordLists,
    current: Option<Current>,
}

impl EngineWorker {
    /// Takes a message and the bytes sent with it. A request that needs no search is answered here.
    pub fn receive(&mut self, message: Message, bytes: &[u8], clock: &dyn Clock) -> Option<Reply> {
        let (id, request) = match message {
            Message::Supply(supply) => return self.word_lists.take_in(supply, bytes).and(None),
            Message::Stop => return self.current.take().and(None),
            Message::Job(id, request) => (id, request),
        };
        self.current = None;
        let (started_ms, report_ms) = (clock.now_ms(), report_ms(&request));
        let outcome = match searches::start(*request, &mut self.word_lists, clock) {
            Ok(Start::Searching(search, run)) => {
                self.current = Some(Current { id, search, run, report_ms, reported: None });
                return None;
            }
            Ok(Start::Done(outcome)) => outcome,
            Err(message) => Outcome::Refused(message),
        };
        Some(Reply {
            id,
            outcome,
            is_final: true,
            elapsed_ms: clock.now_ms() - started_ms,
            steps: 0,
        })
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// Searches for one slice of time, and reports if there is news.
    pub fn work(&mut self, clock: &dyn Clock) -> Option<Reply> {
        let Current { id, search, run, report_ms, reported } = self.current.as_mut()?;
        let is_final = run.advance(search.as_mut(), clock, clock.now_ms() + SLICE_MS);
        let (now_ms, version) = (clock.now_ms(), search.version(run));
        let is_due = reported.is_none_or(|(at_ms, seen)| {
            now_ms - at_ms >= if seen == version { HEARTBEAT_MS } else { *report_ms }
        });
        if !is_final && !is_due {
            return None;
        }
        *reported = Some((now_ms, version));
        let elapsed_ms = run.elapsed_ms(clock);
        let reply =
            Reply { id: *id, outcome: search.outcome(), is_final, elapsed_ms, steps: run.steps };
        self.current.take_if(|_| is_final);
        Some(reply)
    }
}
