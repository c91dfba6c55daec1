//! Several workers on one job that divides into parts, as a booklet's puzzles do.

use super::worker::{Outcome, Reply, Request};

/// A request for each of up to `workers` workers, or none if the request does not divide.
pub fn shares(request: &Request, workers: usize) -> Vec<Request> {
    let Request::Booklet(round) = request else { return Vec::new() };
    let workers = workers.min(round.turns.len()).max(1);
    let share = |worker| {
        let mut round = round.clone();
        round.share = (worker, workers);
        Request::Booklet(round)
    };
    (0..workers).map(share).collect()
}

/// A worker's reply as news of the whole job, which ends with the last share or the first refusal.
pub fn of_whole(reply: Reply, shares_left: &mut usize) -> Reply {
    *shares_left = match reply.outcome {
        Outcome::Refused(_) => 0,
        _ => shares_left.saturating_sub(reply.is_final.into()),
    };
    Reply { is_final: *shares_left == 0, ..reply }
}
