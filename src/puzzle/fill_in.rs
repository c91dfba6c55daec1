//! Fill-in puzzles: a crossword with no clues is solved from a bank of its answers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::Crossword;
use crate::grid::Slot;
use crate::sorting::OrderBy;

/// The word that is given to start a fill-in puzzle, or `None` if the crossword is not one.
///
/// It is the word that crosses most others, since each crossing gives a letter of another word.
/// Ties go to the longer word, then to the earlier.
pub fn fill_in_starter(crossword: &Crossword) -> Option<Slot> {
    if crossword.has_clues() || !crossword.is_filled() {
        return None;
    }
    let slots = crossword.slots();
    let mut slots_through = crossword.grid.map(|_| 0_u8);
    for position in slots.iter().flat_map(|slot| slot.segment.positions()) {
        slots_through[position] += 1;
    }
    slots.into_iter().min_by_key(|slot| {
        let crossings = slot.segment.positions().filter(|&at| slots_through[at] > 1).count();
        Reverse((crossings, slot.segment.len))
    })
}

/// The answers as they are written, by length and then in alphabetical order: a line a length.
pub fn fill_in_bank(crossword: &Crossword) -> String {
    let written: HashMap<_, _> = crossword.clues.iter().map(|it| (it.slot, &it.answer)).collect();
    let mut by_length: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for slot in crossword.slots() {
        let answer = written.get(&slot.name).copied().filter(|it| !it.is_empty()).cloned();
        let answer = answer.or_else(|| crossword.solution_of(slot.segment));
        by_length.entry(slot.segment.len).or_default().extend(answer);
    }
    let line = |(length, mut words): (usize, Vec<String>)| {
        words.order_by(|word| word.to_lowercase());
        format!("{length} letters: {}", words.join(", "))
    };
    by_length.into_iter().map(line).collect::<Vec<_>>().join("\n")
}
