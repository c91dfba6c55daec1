//! Several workers on one hard fill, each with its own seed.
//!
//! How long such a search takes is mostly luck, so the first of several finishes much sooner than
//! one alone. Worker 0 has the request as it was given. Its *rivals* join only once that proves hard.

use super::worker::{FillNews, Outcome, Reply, Request};

/// An ordinary grid is filled long before this, and so never costs a second worker's memory.
const HARD_MS: f64 = 100.0;
/// Each holds its own copy of the word lists.
const MOST_WORKERS: usize = 4;

/// What the workers must do after a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    CarryOn,
    StartRivals,
    StopAllBut(usize),
}

/// The state of one request's race.
#[derive(Clone, Copy, Debug, Default)]
pub enum Race {
    #[default]
    Alone,
    Open,
    WonBy(usize),
}

impl Race {
    /// `None` if the reply is to be ignored. Only one worker's news is ever shown at a time.
    pub fn hear(&mut self, worker: usize, reply: &Reply) -> Option<Call> {
        let has_verdict =
            matches!(reply.outcome, Outcome::Fill(FillNews::Filled(_) | FillNews::Impossible(_)));
        let is_hard = matches!(reply.outcome, Outcome::Fill(FillNews::Searching(_)))
            && !reply.is_final
            && reply.elapsed_ms >= HARD_MS;
        match *self {
            Self::WonBy(winner) => (worker == winner).then_some(Call::CarryOn),
            Self::Open if has_verdict || worker == 0 && reply.is_final => {
                *self = Self::WonBy(worker);
                Some(Call::StopAllBut(worker))
            }
            _ if worker != 0 => None,
            Self::Alone if is_hard => {
                *self = Self::Open;
                Some(Call::StartRivals)
            }
            Self::Alone | Self::Open => Some(Call::CarryOn),
        }
    }
}

/// With more than two cores, one is left to the page.
pub fn workers_for(cores: usize) -> usize {
    if cores <= 2 { cores.max(1) } else { (cores - 1).min(MOST_WORKERS) }
}

/// The same request with a worker's own seed.
pub fn request_for(worker: usize, request: &Request) -> Request {
    let mut request = request.clone();
    if let Request::Fill { seed, .. } = &mut request {
        *seed = seed.wrapping_add(worker as u64);
    }
    request
}
