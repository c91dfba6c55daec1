//! Weighs a hard grid's words by how readily they can be crossed.
//!
//! A letter's *belief* at a seat is the weight of the crossing slot's words that have it there,
//! relative to the likeliest letter's. A word's weight is multiplied by the belief of each of its
//! letters, and that in turn changes the belief that its own slot gives. A *survey* goes round
//! the slots a few times to let these settle, which is loopy belief propagation. So a word for the
//! top row comes to count for much only if its letters begin many words that can be crossed too.
//!
//! Weights only order the search. None is ever zero, so no word is lost and a proof stays a proof.

use super::ids::{SlotId, ones};
use super::propagate::Network;
use super::structure::Seat;
use crate::lexicon::scored::TOTAL_WEIGHT;

/// The last round only weighs the words. More rounds than these gain nothing.
const ROUNDS: usize = 3;
/// Without a floor, a few rare letters would take a word's weight below what a tally can count.
const LEAST_BELIEF: f32 = 1e-3;
/// Each slot keeps four bytes for each word of its length, so a larger job goes without.
const MOST_WORDS: usize = 8_000_000;
/// The work of looking at one letter of one word, twice.
const LETTER_WORK: u64 = 2;

pub struct Welcomes {
    /// By slot, then position and letter.
    by_slot: Vec<Vec<f32>>,
    alphabet_size: usize,
}

impl Welcomes {
    /// By letter.
    #[inline]
    pub fn at(&self, seat: Seat) -> &[f32] {
        let first = usize::from(seat.position) * self.alphabet_size;
        &self.by_slot[seat.slot][first..][..self.alphabet_size]
    }
}

pub struct Survey {
    beliefs: Welcomes,
    /// Slots visited, over all rounds.
    visits: usize,
}

impl Survey {
    /// `None` until the search has done half the work that a survey would be, so that a grid which
    /// is nearly filled anyway loses little by it.
    pub fn if_worthwhile(network: &Network, work_done: u64) -> Option<Self> {
        let (structure, slots) = (&network.structure, || network.slots.iter().copied());
        let words: usize = slots().map(|slot| network.domains.worst_rank(slot)).sum();
        let work: u64 = slots().map(|slot| ROUNDS as u64 * visit_work(network, slot)).sum();
        (words <= MOST_WORDS && 2 * work_done >= work).then(|| {
            let alphabet_size = structure.list.alphabet().letters().len();
            let by_slot = structure.cells.iter().map(|it| vec![1.0; it.len() * alphabet_size]);
            Self { beliefs: Welcomes { by_slot: by_slot.collect(), alphabet_size }, visits: 0 }
        })
    }

    /// Visits one slot of a network that is at its root, and says whether that was the last.
    pub fn advance(&mut self, network: &mut Network) -> bool {
        let count = network.slots.len();
        let (round, slot) = (self.visits / count, network.slots[self.visits % count]);
        if round + 1 < ROUNDS {
            self.belief_crossings(network, slot);
        } else {
            self.reweigh(network, slot);
        }
        network.domains.work += visit_work(network, slot);
        self.visits += 1;
        self.visits == ROUNDS * count
    }

    pub fn into_beliefs(self) -> Welcomes {
        self.beliefs
    }

    /// The rank and the new weight of each word that a slot may hold.
    fn weighed(&self, network: &Network, slot: SlotId) -> impl Iterator<Item = (usize, f64)> {
        let bucket = network.structure.list.bucket(network.structure.length(slot));
        let (beliefs, width) = (&self.beliefs.by_slot[slot], self.beliefs.alphabet_size);
        network.domains.ranks(slot).map(move |rank| {
            let letters = bucket.codes(rank).iter().zip(beliefs.chunks_exact(width));
            let belief = letters.map(|(&code, row)| f64::from(row[usize::from(code)]));
            (rank, f64::from(bucket.weights()[rank]) * belief.product::<f64>())
        })
    }

    fn belief_crossings(&mut self, network: &Network, slot: SlotId) {
        let (structure, width) = (&network.structure, self.beliefs.alphabet_size);
        let bucket = structure.list.bucket(structure.length(slot));
        let mut tally = vec![0.0; structure.length(slot) * width];
        for (rank, weight) in self.weighed(network, slot) {
            for (row, &code) in tally.chunks_exact_mut(width).zip(bucket.codes(rank)) {
                row[usize::from(code)] += weight;
            }
        }
        // A slot must not hear its own belief echoed back.
        for (total, &belief) in tally.iter_mut().zip(&self.beliefs.by_slot[slot]) {
            *total /= f64::from(belief);
        }
        for (&cell, row) in structure.cells[slot].iter().zip(tally.chunks_exact(width)) {
            let Some(crossing) = structure.seats(cell).find(|seat| seat.slot != slot) else {
                continue;
            };
            let allowed = || ones(network.masks[cell]).take_while(|&code| code < width);
            let most = allowed().map(|code| row[code]).fold(f64::MIN_POSITIVE, f64::max);
            let first = usize::from(crossing.position) * width;
            let beliefs = &mut self.beliefs.by_slot[crossing.slot][first..][..width];
            beliefs.fill(LEAST_BELIEF);
            allowed().for_each(|code| beliefs[code] = LEAST_BELIEF.max((row[code] / most) as f32));
        }
    }

    fn reweigh(&self, network: &mut Network, slot: SlotId) {
        let weighed: Vec<_> = self.weighed(network, slot).collect();
        let scale = TOTAL_WEIGHT / weighed.iter().map(|(_, weight)| weight).sum::<f64>();
        let mut weights = vec![0; network.domains.worst_rank(slot) + 1];
        for (rank, weight) in weighed {
            weights[rank] = ((weight * scale) as u32).max(1);
        }
        let length = network.structure.length(slot);
        network.domains.reweigh(slot, network.structure.list.bucket(length), length, weights);
    }
}

fn visit_work(network: &Network, slot: SlotId) -> u64 {
    LETTER_WORK * u64::from(network.domains.get(slot).size) * network.structure.length(slot) as u64
}
