//! Choosing the letters that are printed in a crossword to make it easier.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::{Cell, Crossword};
use crate::engines::seeded;
use crate::grid::Position;

/// Any seed would do. It is fixed so that the preview and the paper agree.
const SEED: u64 = 1;

/// The cells in `given`, with more added until they are `percent` of the lights.
///
/// They are spread evenly over the words, and the last letter of a word is never added.
pub fn top_up(crossword: &Crossword, given: &mut BTreeSet<Position>, percent: u8) {
    let slots = crossword.slots();
    let mut slots_through = crossword.grid.map(|_| Vec::new());
    let mut shown = vec![0; slots.len()];
    for (index, slot) in slots.iter().enumerate() {
        for position in slot.segment.positions() {
            slots_through[position].push(index);
            shown[index] += usize::from(given.contains(&position));
        }
    }
    let is_known = |cell: &Cell| cell.light().is_some_and(|light| !light.solution.is_empty());
    let known = crossword.grid.iter().filter(|(_, cell)| is_known(cell));
    let mut candidates: Vec<_> = known.map(|(position, _)| position).collect();
    candidates.shuffle(&mut seeded(SEED));
    let wanted = (candidates.len() * usize::from(percent)).div_ceil(100);

    // Each pass lets the words that show less than `level` per cent of their letters show another.
    for level in 1..=100 {
        for &position in &candidates {
            if given.len() >= wanted {
                return;
            }
            let has_room = |&slot: &usize| {
                let length = slots[slot].segment.len;
                shown[slot] * 100 < level * length && shown[slot] + 1 < length
            };
            if slots_through[position].iter().all(has_room) && given.insert(position) {
                slots_through[position].iter().for_each(|&slot| shown[slot] += 1);
            }
        }
    }
}
