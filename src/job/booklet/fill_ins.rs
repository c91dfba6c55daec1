//! Making a fill-in puzzle of a crossword, if its key would be the only solution.

use std::collections::BTreeMap;

use crate::grid::{Position, Segment};
use crate::kinds::crossword::Crossword;
use crate::kinds::fill_in::fill_in_starter;

/// Placings tried before a puzzle is taken to be too loose to trust.
const MOST_PLACINGS: usize = 20_000;

pub fn of(mut crossword: Crossword) -> Option<Crossword> {
    crossword.clues.iter_mut().for_each(|clue| clue.text.clear());
    let starter = fill_in_starter(&crossword)?.segment;
    let letters = |slot: Segment| -> Vec<&str> {
        slot.positions().filter_map(|at| Some(&*crossword.grid[at].light()?.solution)).collect()
    };
    let slots: Vec<_> =
        crossword.slots().iter().map(|it| it.segment).filter(|&it| it != starter).collect();
    let words: Vec<_> = slots.iter().copied().map(letters).collect();
    let given = starter.positions().zip(letters(starter)).collect();
    (solutions(&slots, &words, &given, &mut { MOST_PLACINGS }) == 1).then_some(crossword)
}

/// How many ways the words go into the slots: none, one, or two for any more.
fn solutions<'a>(
    slots: &[Segment],
    words: &[Vec<&'a str>],
    grid: &BTreeMap<Position, &'a str>,
    placings_left: &mut usize,
) -> usize {
    let fitting = |slot: Segment| {
        (0..words.len()).filter(move |&word| {
            let mut cells = slot.positions().zip(&words[word]);
            words[word].len() == slot.len
                && cells.all(|(at, letter)| grid.get(&at).is_none_or(|it| it == letter))
        })
    };
    let Some(tightest) = (0..slots.len()).min_by_key(|&at| fitting(slots[at]).count()) else {
        return 1;
    };
    let mut other_slots = slots.to_vec();
    let slot = other_slots.swap_remove(tightest);
    let mut found = 0;
    for word in fitting(slot) {
        if found > 1 || *placings_left == 0 {
            return 2;
        }
        *placings_left -= 1;
        let (mut other_words, mut fuller) = (words.to_vec(), grid.clone());
        fuller.extend(slot.positions().zip(other_words.swap_remove(word)));
        found += solutions(&other_slots, &other_words, &fuller, placings_left);
    }
    found.min(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::kinds::Info;
    use crate::kinds::crossword::Cell;

    #[test]
    fn two_words_that_could_change_places_spoil_a_fill_in() {
        let crossword = |rows: [&str; 3]| {
            let cell = |it| if it == ' ' { Cell::Omitted } else { Cell::solved(it) };
            let rows = rows.map(|row| row.chars().map(cell).collect());
            Crossword::unclued(Info::default(), Grid::from_rows(rows.into()).unwrap())
        };
        assert!(of(crossword(["TRAM", "E  A", "A  P"])).is_some());
        assert!(of(crossword(["TENT", "E  A", "A  P"])).is_none());
    }
}
