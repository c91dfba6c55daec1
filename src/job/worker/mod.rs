//! The engine worker, apart from its messages and its clock.
//!
//! It works on one order at a time, in slices, and a new order replaces the one in hand.

mod order;
mod stock;
mod task;

pub use order::{Advice, FillNews, ListChoice, Order, Outcome, Reply, Request, Supply};

use self::stock::Stock;
use self::task::{Start, Task};
use super::run::{Clock, Run};

/// Short enough that Stop and the next order are heard at once.
const SLICE_MS: f64 = 20.0;
/// The least time between two reports of progress. The first is sent at once.
const REPORT_MS: f64 = 100.0;
/// The most, by which the page knows that the worker is alive.
const HEARTBEAT_MS: f64 = 1_000.0;
/// A long list is reported less often, or a slow phone would do nothing but draw its layouts.
const REPORT_MS_PER_WORD: f64 = 0.5;

struct Current {
    id: u64,
    task: Box<dyn Task>,
    run: Run,
    report_ms: f64,
    reported: Option<(f64, u64)>,
}

fn report_ms(order: &Order) -> f64 {
    let Order::Build { problem, .. } = order else { return REPORT_MS };
    (problem.words.len() as f64 * REPORT_MS_PER_WORD).clamp(REPORT_MS, HEARTBEAT_MS)
}

#[derive(Default)]
pub struct EngineWorker {
    stock: Stock,
    current: Option<Current>,
}

impl EngineWorker {
    /// Takes a request and the bytes sent with it. An order that needs no search is answered here.
    pub fn receive(&mut self, request: Request, bytes: &[u8], clock: &dyn Clock) -> Option<Reply> {
        let (id, order) = match request {
            Request::Supply(supply) => return self.stock.take_in(supply, bytes).and(None),
            Request::Stop => return self.current.take().and(None),
            Request::Order(id, order) => (id, order),
        };
        self.current = None;
        let (started_ms, report_ms) = (clock.now_ms(), report_ms(&order));
        let outcome = match task::start(*order, &mut self.stock, clock) {
            Ok(Start::Searching(task, run)) => {
                self.current = Some(Current { id, task, run, report_ms, reported: None });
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
        let Current { id, task, run, report_ms, reported } = self.current.as_mut()?;
        let is_final = run.advance(task.as_mut(), clock, clock.now_ms() + SLICE_MS);
        let (now_ms, version) = (clock.now_ms(), task.version(run));
        let is_due = reported.is_none_or(|(at_ms, seen)| {
            now_ms - at_ms >= if seen == version { HEARTBEAT_MS } else { *report_ms }
        });
        if !is_final && !is_due {
            return None;
        }
        *reported = Some((now_ms, version));
        let elapsed_ms = run.elapsed_ms(clock);
        let reply =
            Reply { id: *id, outcome: task.outcome(), is_final, elapsed_ms, steps: run.steps };
        self.current.take_if(|_| is_final);
        Some(reply)
    }
}
