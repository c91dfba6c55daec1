//! Raises the score of a fill by large-neighbourhood search.
//!
//! A *hole* is the cells of a few connected slots around a weak entry. They are emptied, and every
//! slot through them is searched again, briefly, for a higher total. Any gain is kept.

use std::rc::Rc;

use rand::RngExt;

use super::board::Board;
use super::ids::{Mask, SlotId};
use super::propagate::Network;
use super::search::{Search, Verdict};
use crate::engine::Random;
use crate::lexicon::scored::WordId;

/// The most slots in a hole while gains come easily.
const HOLE_SLOTS: u32 = 8;
/// The failures allowed in such a hole. Many quick tries gain more than a few thorough ones.
const HOLE_PATIENCE: u64 = 20;
/// After this many holes without a gain, holes may be one slot larger and are searched for longer.
const HOLES_PER_GROWTH: u32 = 20;

pub struct Polisher {
    board: Rc<Board>,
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
    /// Starts from a search that has filled the board.
    pub fn new(filled: &Network) -> Self {
        let board = Rc::clone(&filled.board);
        let words = board.typed_words.clone();
        let mut polisher = Self {
            board,
            words,
            hole: None,
            hole_is_everything: false,
            fruitless: 0,
            is_optimal: false,
        };
        polisher.adopt(filled);
        polisher
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// By cell, the letter of the best fill.
    pub fn masks(&self) -> Vec<Mask> {
        let board = &self.board;
        let mut masks = board.masks.clone();
        for &slot in &board.open {
            let codes = self.words[slot].map_or(&[][..], |word| board.list.codes(word));
            board.cells[slot].iter().zip(codes).for_each(|(&cell, code)| masks[cell] = 1 << code);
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
                Some(Verdict::Filled) => self.adopt(hole.network()),
                Some(Verdict::Exhausted) if self.hole_is_everything => self.is_optimal = true,
                Some(Verdict::Exhausted | Verdict::OutOfPatience) => {
                    self.fruitless = self.fruitless.saturating_add(1);
                }
            }
        }
    }

    fn adopt(&mut self, filled: &Network) {
        for &slot in &filled.slots {
            self.words[slot] = Some(filled.best_word(slot));
        }
        self.fruitless = 0;
        self.is_optimal = self.board.open.iter().all(|&slot| self.shortfall(slot) == 0);
    }

    fn score(&self, slot: SlotId) -> u32 {
        self.words[slot].map_or(0, |word| self.board.merit(self.board.list.score(word)))
    }

    fn shortfall(&self, slot: SlotId) -> u32 {
        self.board.merit(self.board.ceilings[slot]) - self.score(slot)
    }

    /// A search of a new hole for a higher total.
    fn dig(&mut self, random: &mut Random) -> Search {
        let board = &self.board;
        let growth = self.fruitless / HOLES_PER_GROWTH;
        let size = random.random_range(1..=HOLE_SLOTS + growth);
        let emptied = self.connected_slots(size as usize, random);
        self.hole_is_everything = emptied.len() == board.open.len();

        let mut masks = self.masks();
        for &cell in emptied.iter().flat_map(|&slot| &board.cells[slot]) {
            masks[cell] = board.masks[cell];
        }
        let has_empty_cell =
            |&slot: &SlotId| board.cells[slot].iter().any(|&cell| masks[cell] == board.empty_mask);
        let slots: Vec<_> = board.open.iter().copied().filter(has_empty_cell).collect();
        let total: u32 = slots.iter().map(|&slot| self.score(slot)).sum();
        let mut network = Network::new(Rc::clone(board), slots, masks, &self.words);
        network.demand(total + 1);
        Search::new(network, HOLE_PATIENCE * u64::from(1 + growth), random)
    }

    /// Up to `count` open slots, spreading from a weak one by way of crossings.
    fn connected_slots(&self, count: usize, random: &mut Random) -> Vec<SlotId> {
        let board = &self.board;
        if count >= board.open.len() {
            return board.open.clone();
        }
        let mut chosen = Vec::new();
        // A slot is listed once for each chosen slot that it crosses, which keeps holes compact.
        let mut frontier = vec![self.weak_slot(random)];
        while chosen.len() < count && !frontier.is_empty() {
            let slot = frontier[random.random_range(0..frontier.len() as u32) as usize];
            chosen.push(slot);
            frontier.retain(|&other| other != slot);
            let empty =
                board.cells[slot].iter().filter(|&&cell| board.masks[cell] == board.empty_mask);
            let crossing = empty.flat_map(|&cell| board.seats(cell)).map(|seat| seat.slot);
            frontier.extend(crossing.filter(|other| !chosen.contains(other)));
        }
        chosen
    }

    /// A slot drawn in proportion to the points that it might gain.
    fn weak_slot(&self, random: &mut Random) -> SlotId {
        let open = &self.board.open;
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
