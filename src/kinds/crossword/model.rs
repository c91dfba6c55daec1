//! Crosswords, freeform and newspaper-style alike.

use std::collections::{BTreeMap, HashMap};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::grid::{
    Axis, Grid, Pattern, Position, Segment, Size, Slot, SlotName, Square, number_slots,
};
use crate::kinds::Info;
use crate::text::{Entry, Letter, Spelling};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crossword {
    pub info: Info,
    pub grid: Grid<Cell>,
    /// Across by number, then down by number.
    pub clues: Vec<Clue>,
    /// The slots of a published puzzle that does not number every run of cells in the usual way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_slots: Option<Vec<Slot>>,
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
#[serde(default)]
pub struct Light {
    /// One letter, several in a rebus cell, or none where the solution is unknown.
    pub solution: String,
    /// Printed in the unsolved puzzle.
    #[serde(skip_serializing_if = "Not::not")]
    pub given: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub circled: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub bar_right: bool,
    #[serde(skip_serializing_if = "Not::not")]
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
    /// Whether the text came from the dictionary, and nobody has yet made it their own.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_draft: bool,
}

impl Cell {
    pub fn solved(solution: impl Into<String>) -> Self {
        Self::Light(Light { solution: solution.into(), ..Light::default() })
    }

    pub fn light(&self) -> Option<&Light> {
        match self {
            Self::Light(light) => Some(light),
            Self::Block | Self::Omitted => None,
        }
    }

    pub fn light_mut(&mut self) -> Option<&mut Light> {
        match self {
            Self::Light(light) => Some(light),
            Self::Block | Self::Omitted => None,
        }
    }
}

impl Clue {
    /// A clue that is still to be written.
    pub fn blank(slot: SlotName) -> Self {
        let [text, answer, enumeration] = Default::default();
        Self { slot, continued: Vec::new(), text, answer, enumeration, is_draft: false }
    }

    /// Its first slot, and then the others if it is linked.
    pub fn slots(&self) -> impl Iterator<Item = SlotName> {
        std::iter::once(self.slot).chain(self.continued.iter().copied())
    }
}

impl Crossword {
    pub fn unclued(info: Info, grid: Grid<Cell>) -> Self {
        Self { info, grid, clues: Vec::new(), own_slots: None }
    }

    /// A freeform crossword of entries, each lying across or down within `size`.
    pub fn from_placements<'a>(
        info: Info,
        size: Size,
        placements: impl IntoIterator<Item = (&'a Entry, Segment)>,
        spelling: impl Into<Spelling>,
    ) -> Self {
        let spelling = spelling.into();
        let mut grid = Grid::from_fn(size, |_| Cell::Omitted);
        let mut entries = HashMap::new();
        for (entry, segment) in placements {
            for (position, letter) in segment.positions().zip(entry.letters(spelling)) {
                grid[position] = Cell::solved(letter.as_str());
            }
            entries.insert(segment, entry);
        }
        Self::with_clues(info, grid, |_, slot| {
            let entry = entries.get(&slot.segment)?;
            Some(((*entry).clone(), entry.enumeration_in(spelling)))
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
        let mut crossword = Self::unclued(info, grid);
        for slot in crossword.slots() {
            if let Some((entry, enumeration)) = entry_and_enumeration(&crossword, &slot) {
                crossword.clues.push(Clue {
                    text: entry.clue,
                    answer: entry.word,
                    enumeration,
                    ..Clue::blank(slot.name)
                });
            }
        }
        crossword.clues.sort_by_key(|clue| clue.slot);
        crossword
    }

    /// Every slot by number, across before down.
    pub fn slots(&self) -> Vec<Slot> {
        let usual = || number_slots(self.grid.size(), |from, to| self.runs_on(from, to));
        self.own_slots.clone().unwrap_or_else(usual)
    }

    /// Whether an entry runs on from a cell to its right or lower neighbour.
    pub fn runs_on(&self, from: Position, to: Position) -> bool {
        let light = |position| self.grid.get(position).and_then(Cell::light);
        let is_barred =
            |light: &Light| if from.row == to.row { light.bar_right } else { light.bar_below };
        light(from).is_some_and(|light| !is_barred(light)) && light(to).is_some()
    }

    /// Numbers the grid in the usual way. Each clue follows the cells that it had among
    /// `old_slots`, and goes if they are no longer a slot.
    pub fn renumber(&mut self, old_slots: &[Slot]) {
        self.own_slots = None;
        let names: HashMap<_, _> = self.slots().iter().map(|it| (it.segment, it.name)).collect();
        let renamed: HashMap<_, _> =
            old_slots.iter().filter_map(|it| Some((it.name, *names.get(&it.segment)?))).collect();
        self.clues.retain_mut(|clue| {
            clue.continued =
                clue.continued.iter().filter_map(|it| renamed.get(it)).copied().collect();
            renamed.get(&clue.slot).map(|&name| clue.slot = name).is_some()
        });
        self.clues.sort_by_key(|clue| clue.slot);
    }

    pub fn has_clues(&self) -> bool {
        self.clues.iter().any(|clue| !clue.text.trim().is_empty())
    }

    /// The number printed in each numbered cell.
    pub fn numbers(&self) -> BTreeMap<Position, usize> {
        self.slots().iter().map(|slot| (slot.segment.start, slot.name.number)).collect()
    }

    pub fn lights(&self) -> impl Iterator<Item = (Position, &Light)> {
        self.grid.iter().filter_map(|(position, cell)| Some((position, cell.light()?)))
    }

    /// Whether it has bare paper round its words, and no blocks.
    pub fn is_freeform(&self) -> bool {
        self.grid.cells().contains(&Cell::Omitted) && !self.grid.cells().contains(&Cell::Block)
    }

    pub fn has_bars(&self) -> bool {
        self.lights().any(|(_, light)| light.bar_right || light.bar_below)
    }

    /// Each cell at which an entry along an axis ends at a bar.
    pub fn bars(&self) -> Vec<(Position, Axis)> {
        let bars = self.lights().flat_map(|(at, light)| {
            [
                light.bar_right.then_some((at, Axis::Across)),
                light.bar_below.then_some((at, Axis::Down)),
            ]
        });
        bars.flatten().collect()
    }

    /// Whether every cell's letter is known.
    pub fn is_filled(&self) -> bool {
        self.lights().next().is_some() && self.lights().all(|(_, light)| !light.solution.is_empty())
    }

    /// The grid as the filler sees it. Omitted cells are blocks to it, and a rebus is one letter.
    pub fn pattern(&self) -> Pattern {
        self.grid.map(|cell| match cell.light() {
            None => Square::Block,
            Some(light) if light.solution.is_empty() => Square::Empty,
            Some(light) => Square::Letter(Letter::of_cell(&light.solution)),
        })
    }

    /// Each slot whose letters are known, with its answer as a word bank would write it.
    pub fn written_answers(&self) -> Vec<(Slot, String)> {
        // The answer of a linked clue spans several slots, each of which is a word of the bank.
        let is_whole = |clue: &&Clue| clue.continued.is_empty() && !clue.answer.is_empty();
        let written: HashMap<_, _> =
            self.clues.iter().filter(is_whole).map(|clue| (clue.slot, &clue.answer)).collect();
        let answer = |slot: Slot| {
            let in_grid = self.solution_of(slot.segment)?;
            Some((slot, written.get(&slot.name).map_or(in_grid, |&answer| answer.clone())))
        };
        self.slots().into_iter().filter_map(answer).collect()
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
