//! Fill-in puzzles: a crossword with no clues is solved from a bank of its answers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Crossword;
use crate::grid::{Slot, count_slots};
use crate::sorting::OrderBy;
use crate::text::{Accents, letters};

const INSTRUCTION: &str = "Fit each word into the grid.";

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

impl Crossword {
    /// Gives a fill-in puzzle its first word and, in the notes, its word bank.
    pub fn start_fill_in(&mut self) {
        let Some(starter) = fill_in_starter(self) else { return };
        let bank = format!("{INSTRUCTION}\n{}", fill_in_bank(self));
        self.info.notes = [self.info.notes.as_str(), &bank].join("\n").trim().to_owned();
        self.clues.clear();
        for position in starter.segment.positions() {
            if let Some(light) = self.grid[position].light_mut() {
                light.given = true;
            }
        }
    }
}

/// What [`Crossword::start_fill_in`] put in the notes, taken apart again.
pub struct StartedFillIn<'a> {
    pub own_notes: &'a str,
    /// Each word of the bank, after its length in cells.
    pub words: Vec<(usize, String)>,
}

impl<'a> StartedFillIn<'a> {
    pub fn of(crossword: &'a Crossword) -> Option<Self> {
        let (own_notes, bank) = crossword.info.notes.rsplit_once(INSTRUCTION)?;
        let mut words: Vec<(usize, String)> = Vec::new();
        for line in bank.trim().lines() {
            let length = line.split(' ').next()?.parse().ok()?;
            for piece in line.strip_prefix(&bank_label(length))?.split(", ") {
                // A word may have a comma of its own.
                match words.last_mut().filter(|(len, it)| letters(it, Accents::Keep).len() < *len) {
                    Some((_, word)) => *word += &format!(", {piece}"),
                    None => words.push((length, piece.into())),
                }
            }
        }
        let is_unsolved = !crossword.has_clues() && !crossword.is_filled();
        (is_unsolved && !words.is_empty()).then_some(Self { own_notes, words })
    }
}

/// The answers as they are written, by length and then in alphabetical order: a line a length.
fn fill_in_bank(crossword: &Crossword) -> String {
    let mut by_length: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (slot, answer) in crossword.written_answers() {
        by_length.entry(slot.segment.len).or_default().push(answer);
    }
    let line = |(length, mut words): (usize, Vec<String>)| {
        words.order_by(|word| word.to_lowercase());
        bank_label(length) + &words.join(", ")
    };
    by_length.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The line of a fill-in puzzle's bank that has the words of this length.
pub fn fill_in_line(crossword: &Crossword, length: usize) -> Option<&str> {
    let label = bank_label(length);
    crossword.info.notes.lines().find(|line| line.starts_with(&label))
}

fn bank_label(length: usize) -> String {
    format!("{length} letters: ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::puzzle::{Cell, Clue, Info};

    #[test]
    fn each_slot_of_a_linked_answer_is_a_word_of_the_bank() {
        let cell = |letter| if letter == '#' { Cell::Block } else { Cell::solved(letter) };
        let grid = Grid::from_rows(vec!["ICE#CREAM".chars().map(cell).collect()]).unwrap();
        let mut crossword = Crossword::unclued(Info::default(), grid);
        let slots = crossword.slots();
        let (continued, answer) = (vec![slots[1].name], "ice cream".into());
        crossword.clues.push(Clue { continued, answer, ..Clue::blank(slots[0].name) });
        assert_eq!(fill_in_bank(&crossword), "3 letters: ICE\n5 letters: CREAM");
    }
}
