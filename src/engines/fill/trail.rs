//! The record of why each letter and word was ruled out, by which the search undoes and explains.
//!
//! Each decision opens a *level*, counted from 0. What follows from no decision is at the *root*
//! and holds for good, so it is not recorded.

use super::domains::Mark;
use super::ids::{CellId, Mask, SlotId};

#[derive(Clone, Copy)]
pub enum Cause {
    /// The search chose a letter for the cell.
    Decision,
    /// The slot had no word left with those letters there.
    Slot(SlotId),
    /// The letter had been tried and failed, because of the levels in this entry of `blames`.
    Refutation(u32),
}

#[derive(Clone, Copy)]
pub enum Event {
    /// A cell lost letters.
    Narrowed { cell: CellId, old: Mask, cause: Cause },
    /// A slot lost a word that another had claimed.
    Banned { slot: SlotId, owner: SlotId },
}

/// One letter for one cell.
#[derive(Clone, Copy)]
pub struct Decision {
    pub cell: CellId,
    pub letter: Mask,
}

/// A decision, and the state before it.
pub struct Level {
    pub decision: Decision,
    pub events: usize,
    pub blames: usize,
    pub claims: usize,
    pub slack: Option<u32>,
    pub domains: Mark,
    pub domains_before: Mark,
}

/// A set of levels.
#[derive(Clone, Default)]
pub struct Blame(Vec<u64>);

impl Blame {
    pub fn insert(&mut self, level: usize) {
        self.0.resize(self.0.len().max(level / 64 + 1), 0);
        self.0[level / 64] |= 1 << (level % 64);
    }

    pub fn include(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    pub fn deepest(&self) -> Option<usize> {
        let at = self.0.iter().rposition(|&bits| bits != 0)?;
        Some(at * 64 + self.0[at].ilog2() as usize)
    }

    pub fn pop_deepest(&mut self) -> Option<usize> {
        let level = self.deepest()?;
        self.0[level / 64] ^= 1 << (level % 64);
        Some(level)
    }
}

#[derive(Default)]
pub struct Trail {
    pub levels: Vec<Level>,
    pub events: Vec<Event>,
    pub blames: Vec<Blame>,
}

impl Trail {
    #[inline]
    pub fn record(&mut self, event: Event) {
        if !self.levels.is_empty() {
            self.events.push(event);
        }
    }

    pub fn refutation(&mut self, blame: Blame) -> Cause {
        let cause = Cause::Refutation(self.blames.len() as u32);
        if !self.levels.is_empty() {
            self.blames.push(blame);
        }
        cause
    }
}
