//! Lazy propagation between cells and slots.
//!
//! To *revise* a slot is to drop the words that no longer fit its cells, and then to drop from
//! its cells the letters that none of its words has there. A slot whose cell has changed is queued,
//! but revised only if that is *due*. Until then its domain is too large, which is never wrong.
//!
//! A search may have a total score to reach. Its *slack* is then how far the best words of all
//! slots together exceed that, and no slot may hold a word further than that below its best.

use std::rc::Rc;

use super::backjump;
use super::claims::Claims;
use super::domains::Domains;
use super::ids::{CellId, Mask, SlotId, is_fixed, ones};
use super::structure::Structure;
use super::trail::{Blame, Cause, Decision, Event, Level, Trail};
use crate::lexicon::scored::WordId;
use crate::limits::FILL_SIDE;

/// A domain of this many words or fewer is revised at every change: that is cheap, and it is
/// where failures show.
const SMALL_DOMAIN: u32 = 32;
/// A larger one waits until a cell is fixed or it would keep at most this share of its weight.
const DUE_SHARE: f32 = 0.15;
/// The same for a search that has proved hard, where a failure found early saves more.
const THOROUGH_DUE_SHARE: f32 = 0.4;
/// The work of a revision apart from its chunks and words.
const REVISION_WORK: u64 = 60;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Revision {
    None,
    IfDue,
    Always,
}

pub enum Propagation {
    Continuing,
    /// Nothing is due.
    Settled,
    /// The slot has no word left.
    Failed(SlotId),
}

/// The state of a search over some slots of a structure.
pub struct Network {
    pub structure: Rc<Structure>,
    pub slots: Vec<SlotId>,
    /// By cell.
    pub masks: Vec<Mask>,
    pub domains: Domains,
    /// By slot, whether it or one of its cells has changed since the brancher last looked.
    pub changed: Vec<bool>,
    pub is_thorough: bool,
    claims: Claims,
    trail: Trail,
    slack: Option<u32>,
    queue: Vec<SlotId>,
    /// By slot.
    requests: Vec<Revision>,
}

impl Network {
    /// A search for words for `slots`, around the `words` that other slots have.
    pub fn new(
        structure: Rc<Structure>,
        slots: Vec<SlotId>,
        masks: Vec<Mask>,
        words: &[Option<WordId>],
    ) -> Self {
        let mut network = Self {
            masks,
            domains: Domains::new(&structure, &slots),
            changed: vec![true; structure.slots.len()],
            is_thorough: false,
            claims: Claims::new(&structure, &slots),
            trail: Trail::default(),
            slack: None,
            queue: slots.clone(),
            requests: vec![Revision::None; structure.slots.len()],
            slots,
            structure,
        };
        for &slot in &network.slots {
            network.requests[slot] = Revision::Always;
        }
        for (index, &word) in words.iter().enumerate() {
            if let (Some(word), Revision::None) = (word, network.requests[index]) {
                let relatives = network.structure.list.relatives(word);
                relatives.for_each(|it| network.claims.claim(it, SlotId::new(index)));
            }
        }
        network.domains.work += REVISION_WORK * words.len() as u64 + network.claims.count() as u64;
        network
    }

    /// Accepts only fills whose slots score `total` or more, which their best words must reach.
    pub fn demand(&mut self, total: u32) {
        let score = |&slot| self.structure.merit(self.structure.list.score(self.best_word(slot)));
        self.slack = Some(self.slots.iter().map(score).sum::<u32>() - total);
    }

    pub fn best_word(&self, slot: SlotId) -> WordId {
        WordId::new(self.structure.length(slot), self.domains.best_rank(slot))
    }

    /// Takes the smallest slot from the queue, since it is the cheapest and the likeliest to fail.
    pub fn propagate_next(&mut self) -> Propagation {
        let sizes = self.queue.iter().map(|&slot| self.domains.get(slot).size);
        let Some((_, at)) = sizes.zip(0..).min() else { return Propagation::Settled };
        self.domains.work += self.queue.len() as u64;
        let slot = self.queue.swap_remove(at);
        let request = std::mem::replace(&mut self.requests[slot], Revision::None);
        if (request == Revision::Always || self.would_shrink(slot)) && !self.revise(slot) {
            return Propagation::Failed(slot);
        }
        Propagation::Continuing
    }

    /// Estimates from the tallies what a revision would keep, as if positions were independent.
    fn would_shrink(&self, slot: SlotId) -> bool {
        let cells = &self.structure.cells[slot];
        let weight = self.domains.get(slot).weight as f32;
        let mut share = 1.0;
        for (position, (&cell, support)) in
            cells.iter().zip(self.domains.supports(slot, cells.len())).enumerate()
        {
            let lost = support & !self.masks[cell];
            if lost != 0 {
                let tally = self.domains.tally(slot, position);
                share *= 1.0 - ones(lost).map(|code| tally[code]).sum::<u32>() as f32 / weight;
            }
        }
        share <= if self.is_thorough { THOROUGH_DUE_SHARE } else { DUE_SHARE }
    }

    fn revise(&mut self, slot: SlotId) -> bool {
        let structure = Rc::clone(&self.structure);
        let cells = &structure.cells[slot];
        let length = cells.len();
        let bucket = structure.list.bucket(length);
        let mut masks = [0; FILL_SIDE];
        masks.iter_mut().zip(cells).for_each(|(mask, &cell)| *mask = self.masks[cell]);
        let old_best =
            self.slack.map(|_| structure.merit(bucket.score(self.domains.best_rank(slot))));
        let cutoff = self.cutoff(slot);
        let (claims, trail) = (&self.claims, &mut self.trail);
        let banned = |rank| {
            trail.record(Event::Banned { slot, owner: claims.owner(WordId::new(length, rank)) });
        };
        self.domains.work += REVISION_WORK;
        if !self.domains.revise(
            slot,
            bucket,
            &masks[..length],
            cutoff,
            claims.taken(length),
            banned,
        ) {
            return false;
        }
        self.changed[slot] = true;
        for (position, &cell) in cells.iter().enumerate() {
            let support = self.domains.supports(slot, length)[position];
            if support != masks[position] {
                self.narrow(cell, support, Cause::Slot(slot));
            }
        }
        if self.domains.get(slot).size == 1 {
            self.claim(slot);
        }
        if let Some(old_best) = old_best {
            self.spend_slack(
                old_best - structure.merit(bucket.score(self.domains.best_rank(slot))),
            );
        }
        true
    }

    /// The first rank that scores too little for the slack, if the slot has such a word.
    fn cutoff(&self, slot: SlotId) -> Option<usize> {
        let slack = self.slack?;
        let bucket = self.structure.list.bucket(self.structure.length(slot));
        let merit = |rank| self.structure.merit(bucket.score(rank));
        let lowest = merit(self.domains.best_rank(slot)).saturating_sub(slack);
        (merit(self.domains.worst_rank(slot)) < lowest)
            .then(|| bucket.count_while(|score| self.structure.merit(score) >= lowest))
    }

    fn spend_slack(&mut self, points: u32) {
        if points > 0 {
            self.slack = self.slack.map(|slack| slack - points);
            self.domains.work += 4 * self.slots.len() as u64;
            for at in 0..self.slots.len() {
                if self.cutoff(self.slots[at]).is_some() {
                    self.request(self.slots[at], Revision::Always);
                }
            }
        }
    }

    /// Other slots drop the claimed words when next revised, which for a small one is now.
    fn claim(&mut self, owner: SlotId) {
        let structure = Rc::clone(&self.structure);
        let earlier = self.claims.count();
        structure.list.relatives(self.best_word(owner)).for_each(|it| self.claims.claim(it, owner));
        self.domains.work += (self.slots.len() + 8 * (self.claims.count() - earlier)) as u64;
        for at in 0..self.slots.len() {
            let slot = self.slots[at];
            let fits = |word: WordId| {
                structure.length(slot) == word.length() && {
                    let mut letters = structure.cells[slot].iter().zip(structure.list.codes(word));
                    letters.all(|(&cell, code)| self.masks[cell] >> code & 1 != 0)
                }
            };
            if (2..=SMALL_DOMAIN).contains(&self.domains.get(slot).size)
                && self.claims.since(earlier).any(fits)
            {
                self.request(slot, Revision::Always);
            }
        }
    }

    fn narrow(&mut self, cell: CellId, mask: Mask, cause: Cause) {
        let old = std::mem::replace(&mut self.masks[cell], mask);
        self.trail.record(Event::Narrowed { cell, old, cause });
        for seat in self.structure.seats(cell) {
            if !matches!(cause, Cause::Slot(slot) if slot == seat.slot) {
                self.changed[seat.slot] = true;
                let is_due = is_fixed(mask) || self.domains.get(seat.slot).size <= SMALL_DOMAIN;
                self.request(seat.slot, if is_due { Revision::Always } else { Revision::IfDue });
            }
        }
    }

    fn request(&mut self, slot: SlotId, request: Revision) {
        if self.requests[slot] == Revision::None {
            self.queue.push(slot);
        }
        self.requests[slot] = self.requests[slot].max(request);
    }

    pub fn is_at_root(&self) -> bool {
        self.trail.levels.is_empty()
    }

    /// How many decisions stand, and so the level of the next.
    pub fn depth(&self) -> usize {
        self.trail.levels.len()
    }

    pub fn decide(&mut self, decision: Decision) {
        self.trail.levels.push(Level {
            decision,
            events: self.trail.events.len(),
            blames: self.trail.blames.len(),
            claims: self.claims.count(),
            slack: self.slack,
            domains_before: self.domains.latest_mark(),
            domains: self.domains.mark(),
        });
        self.narrow(decision.cell, decision.letter, Cause::Decision);
    }

    /// Undoes the last decision that is to blame for a failure, and rules its letter out.
    /// Returns false if none is, which proves that there is no fill.
    pub fn backjump(&mut self, failed: SlotId) -> bool {
        let mut blame = Blame::default();
        if self.slack.is_some() {
            // Every slot bears on the slack, so every decision may have had a part.
            (0..self.trail.levels.len()).for_each(|level| blame.insert(level));
        } else {
            self.domains.work += self.trail.events.len() as u64;
            blame = backjump::blame(&self.structure, &self.trail, failed);
        }
        let Some(level) = blame.pop_deepest() else { return false };
        let Decision { cell, letter } = self.trail.levels[level].decision;
        // A letter that fails whatever else is decided is ruled out at the root, to outlast restarts.
        self.undo(if blame.deepest().is_some() { level } else { 0 });
        let cause = self.trail.refutation(blame);
        self.narrow(cell, self.masks[cell] & !letter, cause);
        true
    }

    /// Undoes a level and all after it.
    pub fn undo(&mut self, level: usize) {
        let Some(level) = self.trail.levels.drain(level..).next() else { return };
        for slot in self.queue.drain(..) {
            self.requests[slot] = Revision::None;
        }
        for event in self.trail.events.drain(level.events..).rev() {
            if let Event::Narrowed { cell, old, .. } = event {
                self.masks[cell] = old;
                self.structure.seats(cell).for_each(|seat| self.changed[seat.slot] = true);
            }
        }
        self.trail.blames.truncate(level.blames);
        self.claims.truncate(level.claims);
        self.slack = level.slack;
        self.domains.undo(level.domains, level.domains_before, |slot| self.changed[slot] = true);
    }
}
