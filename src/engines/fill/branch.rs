//! Chooses the next cell to decide, and its letter.
//!
//! A letter's *promise* at a cell is the weight of the across words that have it there, times that
//! of the down words. The cell to decide has few ways to be filled, long slots and a history of
//! failure. Its letter is the most promising, give or take some noise, unless an
//! earlier fill has one there that is still possible.
//!
//! Once words are weighed by their belief, each slot's tally at a cell already has a guess at the
//! other's in it. That guess is divided out, now that the real thing is at hand.

use rand::RngExt;

use super::beliefs::Welcomes;
use super::ids::{CellId, SlotId, is_fixed, ones};
use super::propagate::Network;
use super::structure::Seat;
use super::trail::Decision;
use crate::engines::Random;

/// A letter's promise is multiplied by a random factor of up to this.
const LETTER_NOISE: f32 = 2.0;
/// Slots start with failure weights this far apart, so that seeds start in different places.
const SLOT_NOISE: f32 = 0.2;
const COMPACT_LETTER_NOISE: f32 = 1.2;
/// Weighed by their belief, promises are worth keeping closer to.
const BELIEFD_LETTER_NOISE: f32 = 1.4;
const COMPACT_SLOT_NOISE: f32 = 0.8;
/// The share of its failure weight that a slot keeps at a restart.
const FAILURE_MEMORY: f32 = 0.8;

pub struct Brancher {
    /// The cells that the search has to fill.
    cells: Vec<CellId>,
    /// By cell, how freely it can be filled. The least free is decided first.
    freedom: Vec<f32>,
    /// By slot.
    failure_weights: Vec<f32>,
    /// Whether the weights are random, and owe nothing to failures.
    is_compact: bool,
    /// The fewest cells that have been left to decide.
    fewest_unfixed: usize,
    /// What the words are weighed by, beside their scores.
    pub beliefs: Option<Welcomes>,
}

impl Brancher {
    pub fn new(network: &Network, random: &mut Random) -> Self {
        let structure = &network.structure;
        let is_empty =
            |&cell: &CellId| !is_fixed(network.masks[cell]) && structure.seats(cell).count() > 0;
        let cells: Vec<_> = (0..network.masks.len()).map(CellId::new).filter(is_empty).collect();
        let mut failure_weights = vec![0.0; structure.slots.len()];
        for &slot in &network.slots {
            failure_weights[slot] = SLOT_NOISE * random.random::<f32>();
        }
        Self {
            fewest_unfixed: cells.len(),
            cells,
            freedom: vec![0.0; network.masks.len()],
            failure_weights,
            is_compact: false,
            beliefs: None,
        }
    }

    /// `None` when every cell is fixed.
    pub fn choose(&mut self, network: &mut Network, random: &mut Random) -> Option<Decision> {
        let mut work = self.cells.len();
        let mut unfixed = 0;
        let mut choice = None;
        for &cell in self.cells.iter().filter(|&&cell| !is_fixed(network.masks[cell])) {
            unfixed += 1;
            if network.structure.seats(cell).any(|seat| network.changed[seat.slot]) {
                self.freedom[cell] = self.measure(network, cell);
                work += 10 + network.masks[cell].count_ones() as usize;
            }
            if choice.is_none_or(|(_, least)| self.freedom[cell] < least) {
                choice = Some((cell, self.freedom[cell]));
            }
        }
        network.changed.fill(false);
        network.domains.work += work as u64;
        self.fewest_unfixed = self.fewest_unfixed.min(unfixed);

        let (cell, _) = choice?;
        let hint = network.structure.hints[cell] & network.masks[cell];
        if hint != 0 {
            return Some(Decision { cell, letter: hint });
        }
        let noise = match self.beliefs {
            Some(_) => BELIEFD_LETTER_NOISE,
            None if self.is_compact => COMPACT_LETTER_NOISE,
            None => LETTER_NOISE,
        };
        let noisy = ones(network.masks[cell]).map(|code| {
            let weight = |seat: Seat| {
                let belief = self.beliefs.as_ref().map_or(1.0, |it| it.at(seat)[code]);
                network.domains.tally(seat.slot, seat.position.into())[code] as f32 / belief
            };
            let promise: f32 = network.structure.seats(cell).map(weight).product();
            (code, promise * (1.0 + (noise - 1.0) * random.random::<f32>()))
        });
        let (code, _) = noisy.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Decision { cell, letter: 1 << code })
    }

    fn measure(&self, network: &Network, cell: CellId) -> f32 {
        // An unchecked cell constrains nothing else, so it can wait until last.
        let [Some(across), Some(down)] = network.structure.seats[cell] else {
            return f32::INFINITY;
        };
        let domains = &network.domains;
        let [a, d] = [across, down].map(|seat| domains.tally(seat.slot, seat.position.into()));
        let [across_words, down_words] = [across, down].map(|seat| domains.get(seat.slot));
        let letters = ones(network.masks[cell]);
        let [promise, across_weight, down_weight] = match &self.beliefs {
            None => {
                let promise = letters.map(|code| a[code] as f32 * d[code] as f32).sum();
                [promise, across_words.weight as f32, down_words.weight as f32]
            }
            Some(beliefs) => letters.fold([0.0; 3], |sums, code| {
                let a = a[code] as f32 / beliefs.at(across)[code];
                let d = d[code] as f32 / beliefs.at(down)[code];
                [sums[0] + a * d, sums[1] + a, sums[2] + d]
            }),
        };
        let pairs = promise
            * (across_words.size as f32 / across_weight)
            * (down_words.size as f32 / down_weight);
        let length =
            (network.structure.length(across.slot) + network.structure.length(down.slot)) as f32;
        let failures = 1.0 + self.failure_weights[across.slot] + self.failure_weights[down.slot];
        // Across a large grid, length matters far more than the count of words.
        let ways = if self.is_compact { pairs.sqrt() } else { pairs.sqrt().sqrt() };
        ways / (length * length * length * failures)
    }

    pub fn note_failure(&mut self, network: &mut Network, slot: SlotId) {
        self.failure_weights[slot] += f32::from(!self.is_compact);
        network.changed[slot] = true;
    }

    /// Lets old failures count for less.
    pub fn fade(&mut self, network: &mut Network) {
        self.failure_weights.iter_mut().for_each(|weight| *weight *= FAILURE_MEMORY);
        network.changed.fill(true);
    }

    /// For a grid that is all one corner, where the place of a failure tells nothing. Restarts then
    /// differ by their cells, drawn afresh, and keep closer to the most promising letters.
    pub fn reshuffle(&mut self, random: &mut Random) {
        self.failure_weights.fill_with(|| COMPACT_SLOT_NOISE * random.random::<f32>());
        self.is_compact = true;
    }

    /// The largest share of the cells that has been fixed at one time.
    pub fn best_share(&self) -> f64 {
        1.0 - self.fewest_unfixed as f64 / self.cells.len().max(1) as f64
    }
}
