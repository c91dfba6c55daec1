//! Chooses the next cell to decide, and its letter.
//!
//! A letter's *promise* at a cell is the weight of the across words that have it there, times that
//! of the down words. The cell to decide has few ways to be filled, long slots and a history of
//! failure. Its letter is the most promising, give or take some noise.

use rand::RngExt;

use super::ids::{CellId, SlotId, is_fixed, ones};
use super::propagate::Network;
use super::trail::Decision;
use crate::engine::Random;

/// A letter's promise is multiplied by a random factor of up to this.
const LETTER_NOISE: f32 = 2.0;
/// Slots start with failure weights this far apart, so that seeds start in different places.
const SLOT_NOISE: f32 = 0.2;
const COMPACT_LETTER_NOISE: f32 = 1.2;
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
}

impl Brancher {
    pub fn new(network: &Network, random: &mut Random) -> Self {
        let board = &network.board;
        let is_empty =
            |&cell: &CellId| !is_fixed(network.masks[cell]) && board.seats(cell).count() > 0;
        let cells: Vec<_> = (0..network.masks.len()).map(CellId::new).filter(is_empty).collect();
        let mut failure_weights = vec![0.0; board.slots.len()];
        for &slot in &network.slots {
            failure_weights[slot] = SLOT_NOISE * random.random::<f32>();
        }
        Self {
            fewest_unfixed: cells.len(),
            cells,
            freedom: vec![0.0; network.masks.len()],
            failure_weights,
            is_compact: false,
        }
    }

    /// `None` when every cell is fixed.
    pub fn choose(&mut self, network: &mut Network, random: &mut Random) -> Option<Decision> {
        let mut work = self.cells.len();
        let mut unfixed = 0;
        let mut choice = None;
        for &cell in self.cells.iter().filter(|&&cell| !is_fixed(network.masks[cell])) {
            unfixed += 1;
            if network.board.seats(cell).any(|seat| network.changed[seat.slot]) {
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
        let noise = if self.is_compact { COMPACT_LETTER_NOISE } else { LETTER_NOISE };
        let noisy = ones(network.masks[cell]).map(|code| {
            let tallies = network
                .board
                .seats(cell)
                .map(|seat| network.domains.tally(seat.slot, seat.position.into()));
            let promise: f32 = tallies.map(|tally| tally[code] as f32).product();
            (code, promise * (1.0 + (noise - 1.0) * random.random::<f32>()))
        });
        let (code, _) = noisy.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Decision { cell, letter: 1 << code })
    }

    fn measure(&self, network: &Network, cell: CellId) -> f32 {
        // An unchecked cell constrains nothing else, so it can wait until last.
        let [Some(across), Some(down)] = network.board.seats[cell] else { return f32::INFINITY };
        let domains = &network.domains;
        let [a, d] = [across, down].map(|seat| domains.tally(seat.slot, seat.position.into()));
        let promise: f32 =
            ones(network.masks[cell]).map(|code| a[code] as f32 * d[code] as f32).sum();
        let words_per_weight =
            |slot| domains.get(slot).size as f32 / domains.get(slot).weight as f32;
        let pairs = promise * words_per_weight(across.slot) * words_per_weight(down.slot);
        let length = (network.board.length(across.slot) + network.board.length(down.slot)) as f32;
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
