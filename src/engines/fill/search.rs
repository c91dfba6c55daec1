//! Depth-first search with restarts: decide a letter, and if that fails, rule it out.
//!
//! A search's *patience* is how many failures it takes before it starts again, keeping what it has
//! learnt about where they happen. Patience grows without limit, so some run reaches a verdict.
//! A search that proves hard stops once, at a restart, to weigh its words by their belief.

use std::rc::Rc;

use super::beliefs::Survey;
use super::branch::Brancher;
use super::propagate::{Network, Propagation};
use super::structure::Structure;
use crate::engines::Random;
use crate::grid::Slot;

/// Enough for an ordinary grid to be filled without a restart.
const FIRST_PATIENCE: u64 = 200;
/// Patience grows by this many percent at each restart.
const PATIENCE_GROWTH: u64 = 30;
/// A grid of so few slots is all one corner.
const COMPACT_SLOTS: usize = 16;

pub enum Verdict {
    Filled,
    /// There is no fill.
    Exhausted,
    OutOfPatience,
}

pub struct Search {
    network: Network,
    brancher: Brancher,
    patience: u64,
    /// Whether it starts again when out of patience. A hole is given up instead.
    restarts: bool,
    /// Since the last restart.
    recent_failures: u64,
    /// By slot, since the start.
    failures: Vec<u64>,
    work_done: u64,
    /// While there is one, the search waits at its root.
    survey: Option<Survey>,
}

impl Search {
    pub fn of_structure(structure: Rc<Structure>, random: &mut Random) -> Self {
        let (slots, masks) = (structure.open.clone(), structure.masks.clone());
        let network = Network::new(Rc::clone(&structure), slots, masks, &structure.typed_words);
        Self { restarts: true, ..Self::new(network, FIRST_PATIENCE, random) }
    }

    pub fn new(network: Network, patience: u64, random: &mut Random) -> Self {
        let failures = vec![0; network.structure.slots.len()];
        let brancher = Brancher::new(&network, random);
        Self {
            network,
            brancher,
            patience,
            restarts: false,
            recent_failures: 0,
            failures,
            work_done: 0,
            survey: None,
        }
    }

    /// Searches until there is a verdict or the budget of work is spent.
    pub fn run(&mut self, budget: &mut u64, random: &mut Random) -> Option<Verdict> {
        while *budget > 0 {
            let verdict = self.advance(random);
            let work = std::mem::take(&mut self.network.domains.work);
            *budget = budget.saturating_sub(work);
            self.work_done += work;
            if verdict.is_some() {
                return verdict;
            }
        }
        None
    }

    fn advance(&mut self, random: &mut Random) -> Option<Verdict> {
        if let Some(survey) = &mut self.survey {
            if survey.advance(&mut self.network) {
                self.brancher.beliefs = self.survey.take().map(Survey::into_beliefs);
                self.network.is_thorough = true;
            }
            return None;
        }
        match self.network.propagate_next() {
            Propagation::Continuing => {}
            Propagation::Settled if self.recent_failures >= self.patience => {
                return Some(Verdict::OutOfPatience);
            }
            Propagation::Settled => match self.brancher.choose(&mut self.network, random) {
                Some(decision) => self.network.decide(decision),
                None => return Some(Verdict::Filled),
            },
            Propagation::Failed(slot) => {
                self.failures[slot] += 1;
                self.recent_failures += 1;
                self.brancher.note_failure(&mut self.network, slot);
                if !self.network.backjump(slot) {
                    return Some(Verdict::Exhausted);
                }
                // Ruling a letter out for good is progress, and is a fresh start besides.
                if self.restarts && self.network.is_at_root() {
                    self.recent_failures = 0;
                }
            }
        }
        None
    }

    pub fn restart(&mut self, random: &mut Random) {
        self.network.undo(0);
        self.brancher.fade(&mut self.network);
        self.recent_failures = 0;
        self.patience += (self.patience * PATIENCE_GROWTH).div_ceil(100);
        if self.network.slots.len() <= COMPACT_SLOTS {
            self.brancher.reshuffle(random);
        }
        if self.brancher.beliefs.is_none() {
            self.survey = Survey::if_worthwhile(&self.network, self.work_done);
        }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    pub fn best_share(&self) -> f64 {
        self.brancher.best_share()
    }

    /// The slot that has most often been left without a word.
    pub fn trouble(&self) -> Option<Slot> {
        let slots = self.network.structure.slots.iter().zip(&self.failures);
        let (&slot, _) =
            slots.filter(|(_, count)| **count > 0).min_by_key(|(_, count)| !**count)?;
        Some(slot)
    }
}
