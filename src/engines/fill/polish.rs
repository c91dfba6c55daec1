//! Raises the score of a fill by large-neighbourhood search.
//!
//! A *hole* is the cells of a few connected slots around a weak entry. They are emptied, and every
//! slot through them is searched again, briefly, for a higher total. Any gain is kept.
//! While a preferred word is unused, some holes are dug round a slot with that word *planted* in it.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::ids::{Mask, SlotId, is_fixed};
use super::propagate::Network;
use super::search::{Search, Verdict};
use super::structure::Structure;
use crate::engines::Random;
use crate::lexicon::scored::WordId;

/// The most slots in a hole while gains come easily.
const HOLE_SLOTS: u32 = 8;
/// The failures allowed in such a hole. Many quick tries gain more than a few thorough ones.
const HOLE_PATIENCE: u64 = 20;
/// After this many holes without a gain, holes may be one slot larger and are searched for longer.
const HOLES_PER_GROWTH: u32 = 20;
/// A planted word changes all its crossings and theirs, so a small hole seldom takes it.
const PLANTED_SLOTS: RangeInclusive<u32> = 15..=60;
const PLANTED_PATIENCE: u64 = 50;

pub struct Polisher {
    structure: Rc<Structure>,
    /// By slot. Only a typed entry that the list lacks has none.
    words: Vec<Option<WordId>>,
    hole: Option<Search>,
    /// If so, a hole with no gain in it proves that the fill is the best there is.
    hole_is_everything: bool,
    /// Holes since the last gain.
    fruitless: u32,
    is_optimal: bool,
}

impl Polisher {
    /// Starts from a search that has filled the structure.
    pub fn new(filled: &Network) -> Self {
        let structure = Rc::clone(&filled.structure);
        let words = structure.typed_words.clone();
        let mut polisher = Self {
            structure,
            words,
            hole: None,
            hole_is_everything: false,
            fruitless: 0,
            is_optimal: false,
        };
        polisher.adopt(filled);
        polisher
    }

    pub fn structure(&self) -> &Structure {
        &self.structure
    }

    /// By cell, the letter of the best fill.
    pub fn masks(&self) -> Vec<Mask> {
        let structure = &self.structure;
        let mut masks = structure.masks.clone();
        for &slot in &structure.open {
            let codes = self.words[slot].map_or(&[][..], |word| structure.list.codes(word));
            structure.cells[slot]
                .iter()
                .zip(codes)
                .for_each(|(&cell, code)| masks[cell] = 1 << code);
        }
        masks
    }

    pub fn is_finished(&self) -> bool {
        self.is_optimal
    }

    pub fn run(&mut self, budget: &mut u64, random: &mut Random) {
        while *budget > 0 && !self.is_optimal {
            let mut hole = self.hole.take().unwrap_or_else(|| self.dig(random));
            match hole.run(budget, random) {
                None => self.hole = Some(hole),
                Some(Verdict::Filled) if self.gains_by(hole.network()) => {
                    self.adopt(hole.network())
                }
                Some(Verdict::Exhausted) if self.hole_is_everything => self.is_optimal = true,
                Some(_) => {
                    self.fruitless = self.fruitless.saturating_add(1);
                }
            }
        }
    }

    fn gains_by(&self, filled: &Network) -> bool {
        let merit = |&slot| self.structure.merit(self.structure.list.score(filled.best_word(slot)));
        filled.slots.iter().map(merit).sum::<u32>()
            > filled.slots.iter().map(|&slot| self.score(slot)).sum()
    }

    fn adopt(&mut self, filled: &Network) {
        for &slot in &filled.slots {
            self.words[slot] = Some(filled.best_word(slot));
        }
        self.fruitless = 0;
        self.is_optimal = self.structure.open.iter().all(|&slot| self.shortfall(slot) == 0);
    }

    fn score(&self, slot: SlotId) -> u32 {
        self.words[slot].map_or(0, |word| self.structure.merit(self.structure.list.score(word)))
    }

    fn shortfall(&self, slot: SlotId) -> u32 {
        self.structure.merit(self.structure.ceilings[slot]) - self.score(slot)
    }

    /// A search of a new hole for a higher total.
    fn dig(&mut self, random: &mut Random) -> Search {
        let structure = &self.structure;
        let growth = self.fruitless / HOLES_PER_GROWTH;
        let planted = self.planting(random);
        let (first, size) = match planted {
            Some((slot, _)) => (slot, random.random_range(PLANTED_SLOTS)),
            None => (self.weak_slot(random), random.random_range(1..=HOLE_SLOTS + growth)),
        };
        let emptied = self.connected_slots(first, size as usize, random);
        self.hole_is_everything = planted.is_none() && emptied.len() == structure.open.len();

        let filled = self.masks();
        let mut masks = filled.clone();
        for &cell in emptied.iter().flat_map(|&slot| &structure.cells[slot]) {
            masks[cell] = structure.masks[cell];
        }
        if let Some((slot, _)) = planted {
            let kept = self.preferred_slots_clear_of(slot).flat_map(|slot| &structure.cells[slot]);
            kept.for_each(|&cell| masks[cell] = filled[cell]);
        }
        let has_empty_cell =
            |&slot: &SlotId| structure.cells[slot].iter().any(|&cell| !is_fixed(masks[cell]));
        let slots: Vec<_> = structure.open.iter().copied().filter(has_empty_cell).collect();
        let total: u32 = slots.iter().map(|&slot| self.score(slot)).sum();
        if let Some((slot, word)) = planted {
            let letters = structure.cells[slot].iter().zip(structure.list.codes(word));
            letters.for_each(|(&cell, code)| masks[cell] = 1 << code);
        }
        let mut network = Network::new(Rc::clone(structure), slots, masks, &self.words);
        if planted.is_some() {
            // Nearly any fill is a gain, and a search with no total to reach can backjump.
            return Search::new(network, PLANTED_PATIENCE, random);
        }
        network.demand(total + 1);
        Search::new(network, HOLE_PATIENCE * u64::from(1 + growth), random)
    }

    /// Every other time or so, an unused preferred word and a slot that would gain by it.
    fn planting(&self, random: &mut Random) -> Option<(SlotId, WordId)> {
        let structure = &self.structure;
        let preferred = structure.list.preferred();
        let unused: Vec<_> = preferred.filter(|&word| !self.words.contains(&Some(word))).collect();
        let &word = unused.choose(random).filter(|_| random.random())?;
        let could_take = |&slot: &SlotId| {
            let mut letters = structure.cells[slot].iter().zip(structure.list.codes(word));
            structure.length(slot) == word.length()
                && self.shortfall(slot) > 0
                && letters.all(|(&cell, code)| structure.masks[cell] >> code & 1 != 0)
        };
        let slots: Vec<_> = structure.open.iter().copied().filter(could_take).collect();
        Some((*slots.choose(random)?, word))
    }

    /// The slots that hold a preferred word and share no cell with this one.
    fn preferred_slots_clear_of(&self, slot: SlotId) -> impl Iterator<Item = SlotId> {
        let structure = &self.structure;
        structure.open.iter().copied().filter(move |&other| {
            self.words[other].is_some_and(|word| structure.list.is_preferred(word))
                && structure.cells[other].iter().all(|cell| !structure.cells[slot].contains(cell))
        })
    }

    /// Up to `count` open slots, spreading from the first by way of crossings.
    fn connected_slots(&self, first: SlotId, count: usize, random: &mut Random) -> Vec<SlotId> {
        let structure = &self.structure;
        if count >= structure.open.len() {
            return structure.open.clone();
        }
        let mut chosen = Vec::new();
        // A slot is listed once for each chosen slot that it crosses, which keeps holes compact.
        let mut frontier = vec![first];
        while chosen.len() < count && !frontier.is_empty() {
            let slot = frontier[random.random_range(0..frontier.len() as u32) as usize];
            chosen.push(slot);
            frontier.retain(|&other| other != slot);
            let empty =
                structure.cells[slot].iter().filter(|&&cell| !is_fixed(structure.masks[cell]));
            let crossing = empty.flat_map(|&cell| structure.seats(cell)).map(|seat| seat.slot);
            frontier.extend(crossing.filter(|other| !chosen.contains(other)));
        }
        chosen
    }

    /// A slot drawn in proportion to the points that it might gain.
    fn weak_slot(&self, random: &mut Random) -> SlotId {
        let open = &self.structure.open;
        let total: u32 = open.iter().map(|&slot| self.shortfall(slot)).sum();
        let drawn = random.random_range(0..total);
        let mut passed = 0;
        let found = open.iter().find(|&&slot| {
            passed += self.shortfall(slot);
            passed > drawn
        });
        *found.expect("the draw is less than the total")
    }
}
