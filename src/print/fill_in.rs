//! Fill-in puzzles: a crossword with no clues is solved from a bank of its answers.

use std::cmp::Reverse;

use crate::formats::export::clue_list::has_clues;
use crate::grid::Slot;
use crate::puzzle::{Cell, Crossword};

/// The word that is given to start a fill-in puzzle, or `None` if the crossword is not one.
///
/// It is the word that crosses most others, since each crossing gives a letter of another word.
/// Ties go to the longer word, then to the earlier.
pub fn fill_in_starter(crossword: &Crossword) -> Option<Slot> {
    if has_clues(crossword) || !is_filled(crossword) {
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

pub(super) fn is_filled(crossword: &Crossword) -> bool {
    let mut lights = crossword.grid.cells().iter().filter_map(Cell::light).peekable();
    lights.peek().is_some() && lights.all(|light| !light.solution.is_empty())
}
