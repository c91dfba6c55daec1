//! A grid with one word in it, and a bank of all its words.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::grid::{Slot, count_slots};
use crate::kinds::crossword::Crossword;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FillIn {
    /// It has no clues, and its first word is given.
    pub crossword: Crossword,
    pub bank: WordBank,
}

/// Each word as it is written, after its length in cells. Shortest first, and then alphabetical.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordBank(pub Vec<(usize, String)>);

/// The word that is given to start a fill-in puzzle, or `None` if the crossword is not one.
///
/// It is the word that crosses most others, since each crossing gives a letter of another word.
/// Ties go to the longer word, then to the earlier.
pub fn fill_in_starter(crossword: &Crossword) -> Option<Slot> {
    if crossword.has_clues() || !crossword.is_filled() {
        return None;
    }
    let slots = crossword.slots();
    let slots_through = count_slots(crossword.grid.size(), &slots);
    slots.into_iter().min_by_key(|slot| {
        let crossings = slot.segment.positions().filter(|&at| slots_through[at] > 1).count();
        Reverse((crossings, slot.segment.len))
    })
}

impl FillIn {
    /// `None` unless the crossword is filled and has no clues.
    pub fn of(crossword: &Crossword) -> Option<Self> {
        let starter = fill_in_starter(crossword)?;
        let answers = crossword.written_answers().into_iter();
        let mut words: Vec<_> = answers.map(|(slot, answer)| (slot.segment.len, answer)).collect();
        words.sort_by_key(|(length, word)| (*length, word.to_lowercase()));
        let mut crossword = Crossword { clues: Vec::new(), ..crossword.clone() };
        for position in starter.segment.positions() {
            crossword.grid[position].light_mut()?.given = true;
        }
        Some(Self { crossword, bank: WordBank(words) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::kinds::Info;
    use crate::kinds::crossword::{Cell, Clue};

    #[test]
    fn each_slot_of_a_linked_answer_is_a_word_of_the_bank() {
        let cell = |letter| if letter == '#' { Cell::Block } else { Cell::solved(letter) };
        let grid = Grid::from_rows(vec!["ICE#CREAM".chars().map(cell).collect()]).unwrap();
        let mut crossword = Crossword::unclued(Info::default(), grid);
        let slots = crossword.slots();
        let (continued, answer) = (vec![slots[1].name], "ice cream".into());
        crossword.clues.push(Clue { continued, answer, ..Clue::blank(slots[0].name) });
        let bank = FillIn::of(&crossword).unwrap().bank;
        assert_eq!(bank.0, [(3, "ICE".into()), (5, "CREAM".into())]);
    }
}
