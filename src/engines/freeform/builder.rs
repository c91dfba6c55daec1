//! The search as a whole: attempt after attempt, keeping the best layout and knowing when to stop.

use std::sync::Arc;

use rand::SeedableRng;

use super::attempt::Attempt;
use super::board::Board;
use super::list::List;
use super::rank::Record;
use super::report::report;
use super::{Layout, Problem};
use crate::engines::{Engine, Random, seeded};

/// Steps spent on compactness and crossings once all words are in: about a third of a second.
const MOMENT: usize = 300;
/// A short list has few layouts, so its moment is only this many steps for each word.
const MOMENT_PER_WORD: usize = 20;
/// Steps spent on bringing kept words home once all words are in.
const EDITING_MOMENT: usize = 40;
/// How many moments a layout gets when it has all its words but breaks a pin or repeats an
/// earlier layout. There may be no better one, so the search cannot wait for it for ever.
const MOMENTS_WHEN_FLAWED: usize = 4;

/// Lays words out as a crossword. See the [module](super) for how.
pub struct Builder {
    list: Arc<List>,
    /// Seeds the attempts.
    random: Random,
    attempt: Option<Attempt>,
    best: Record,
    attempts: u64,
    improvements: u64,
    steps_with_all_in: usize,
    finished: bool,
}

impl Builder {
    pub fn new(problem: &Problem, seed: u64) -> Self {
        Self {
            list: Arc::new(List::new(problem)),
            // A reroll with the same seed would wander through the same layouts as the last.
            random: seeded(seed ^ (problem.avoid.len() as u64).rotate_right(u16::BITS)),
            attempt: None,
            best: Record::default(),
            attempts: 0,
            improvements: 0,
            steps_with_all_in: 0,
            finished: false,
        }
    }

    /// The best layout so far. It is always valid.
    pub fn best(&self) -> Layout {
        report(&Board::with_stands(self.list.clone(), &self.best.stands))
    }

    /// The attempts completed. Each is an independent restart of the same number of steps,
    /// though the last is cut short when the search finishes.
    pub fn attempts(&self) -> u64 {
        self.attempts
    }

    /// A count that changes whenever [`Self::best`] does.
    pub fn improvements(&self) -> u64 {
        self.improvements
    }

    /// Whether every word that can be placed is in the best layout.
    pub fn has_every_word(&self) -> bool {
        self.best.rank.words >= self.list.goal
    }

    /// The steps to go, once all words are in.
    fn steps_left(&self) -> Option<usize> {
        let (list, rank) = (&self.list, self.best.rank);
        let held = |pinned| {
            list.wanted().filter(|item| item.home.is_some() && item.pinned == pinned).count()
        };
        if rank.words < list.goal {
            return None;
        }
        let moment = if !list.editing {
            MOMENT.min(MOMENT_PER_WORD * list.goal.saturating_sub(1))
        } else if rank.kept_at_home < held(false) {
            EDITING_MOMENT
        } else {
            0
        };
        let flawed = rank.pinned_at_home < held(true) || rank.likeness.0.words == rank.words;
        let moments = if flawed { MOMENTS_WHEN_FLAWED } else { 1 };
        Some((moment * moments).saturating_sub(self.steps_with_all_in))
    }
}

impl Engine for Builder {
    fn step(&mut self) {
        if self.finished {
            return;
        }
        let steps_left = self.steps_left();
        let attempt = self.attempt.get_or_insert_with(|| {
            Attempt::new(self.list.clone(), self.attempts, Random::from_rng(&mut self.random))
        });
        attempt.step(steps_left);
        if attempt.record.rank > self.best.rank || self.improvements == 0 {
            self.best.clone_from(&attempt.record);
            self.improvements += 1;
        }
        let attempt_is_over = attempt.is_over();
        self.steps_with_all_in += usize::from(steps_left.is_some());
        self.finished = self.steps_left() == Some(0);
        if attempt_is_over || self.finished {
            self.attempt = None;
            self.attempts += 1;
        }
    }

    fn is_finished(&self) -> bool {
        self.finished
    }
}
