//! Crosswords, freeform and newspaper-style alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Info, Pattern, Square};
use crate::grid::{Grid, Position, Segment, Size, Slot, SlotName, number_slots};
use crate::text::{Accents, Entry};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crossword {
    pub info: Info,
    pub grid: Grid<Cell>,
    /// Across by number, then down by number.
    pub clues: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    Block,
    /// Not part of the puzzle, like the bare paper round a freeform crossword.
    Omitted,
    Light(Light),
}

/// A cell that the solver writes in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light {
    /// One letter, several in a rebus cell, or none where the solution is unknown.
    pub solution: String,
    /// Printed in the unsolved puzzle.
    pub given: bool,
    pub circled: bool,
    pub bar_right: bool,
    pub bar_below: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub slot: SlotName,
    /// The further slots of a linked clue.
    pub continued: Vec<SlotName>,
    /// Empty until somebody writes it.
    pub text: String,
    /// The answer as it is written in a word bank, with its spaces and punctuation.
    pub answer: String,
    /// As in "5,4", without brackets.
    pub enumeration: String,
}

impl Cell {
    fn solved(solution: impl Into<String>) -> Self {
        Self::Light(Light { solution: solution.into(), ..Light::default() })
    }

    pub fn light(&self) -> Option<&Light> {
        match self {
            Self::Light(light) => Some(light),
            Self::Block | Self::Omitted => None,
        }
    }
}

impl Crossword {
    /// A freeform crossword of entries, each lying across or down within `size`.
    pub fn from_placements<'a>(
        info: Info,
        size: Size,
        placements: impl IntoIterator<Item = (&'a Entry, Segment)>,
        accents: Accents,
    ) -> Self {
        let mut grid = Grid::from_fn(size, |_| Cell::Omitted);
        let mut entries = BTreeMap::new();
        for (entry, segment) in placements {
            for (position, letter) in segment.positions().zip(entry.letters(accents)) {
                grid[position] = Cell::solved(letter.as_str());
            }
            entries.insert(segment, entry);
        }
        Self::with_clues(info, grid, |_, slot| {
            let entry = entries.get(&slot.segment)?;
            Some(((*entry).clone(), entry.enumeration()))
        })
    }

    /// A newspaper-style grid, filled or not, whose clues are still to be written.
    pub fn from_pattern(info: Info, pattern: &Pattern) -> Self {
        let grid = pattern.map(|square| match square {
            Square::Block => Cell::Block,
            Square::Empty => Cell::solved(""),
            Square::Letter(letter) => Cell::solved(letter.as_str()),
        });
        Self::with_clues(info, grid, |crossword, slot| {
            let answer = crossword.solution_of(slot.segment).unwrap_or_default();
            Some((Entry::new(answer, ""), slot.segment.len.to_string()))
        })
    }

    fn with_clues(
        info: Info,
        grid: Grid<Cell>,
        entry_and_enumeration: impl Fn(&Self, &Slot) -> Option<(Entry, String)>,
    ) -> Self {
        let mut crossword = Self { info, grid, clues: Vec::new() };
        for slot in crossword.slots() {
            if let Some((entry, enumeration)) = entry_and_enumeration(&crossword, &slot) {
                crossword.clues.push(Clue {
                    slot: slot.name,
                    continued: Vec::new(),
                    text: entry.clue,
                    answer: entry.word,
                    enumeration,
                });
            }
        }
        crossword.clues.sort_by_key(|clue| clue.slot);
        crossword
    }

    /// Every slot by number, across before down.
    pub fn slots(&self) -> Vec<Slot> {
        number_slots(self.grid.size(), |from, to| {
            let barred = |light: &Light| {
                if from.row == to.row { light.bar_right } else { light.bar_below }
            };
            self.grid[from].light().is_some_and(|light| !barred(light))
                && self.grid[to].light().is_some()
        })
    }

    /// The number printed in each numbered cell.
    pub fn numbers(&self) -> BTreeMap<Position, usize> {
        self.slots().iter().map(|slot| (slot.segment.start, slot.name.number)).collect()
    }

    /// The letters along a segment, if all of them are known.
    pub fn solution_of(&self, segment: Segment) -> Option<String> {
        let known = |position| {
            let solution = &self.grid.get(position)?.light()?.solution;
            (!solution.is_empty()).then_some(solution.as_str())
        };
        segment.positions().map(known).collect()
    }
}
