//! A word search, and its hidden message.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Grid, Position, Segment, Shape};
use crate::kinds::Info;
use crate::text::{Accents, Entry, Letter, letters, spell};

const BLANK: char = '_';
pub(super) const MESSAGE_HINT: &str = "The first {} unused letters spell a hidden message.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordSearch {
    pub info: Info,
    /// A shaped one has [`Letter::OUTSIDE`] round its letters.
    pub grid: Grid<Letter>,
    pub words: Vec<HiddenWord>,
    /// Whether it is shown in lower case, for early readers.
    #[serde(default)]
    pub lower_case: bool,
    /// Whether clues stand in place of the word bank.
    #[serde(default)]
    pub by_clues: bool,
    /// What the first unused cells spell, as it is written, or with [`BLANK`] for each letter if
    /// it is withheld. Empty for none.
    #[serde(default)]
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HiddenWord {
    pub entry: Entry,
    /// One place in a puzzle made here; any number in one that was pasted in.
    pub places: Vec<Segment>,
}

impl WordSearch {
    pub fn new(info: Info, grid: Grid<Letter>, words: Vec<HiddenWord>) -> Self {
        Self { info, grid, words, lower_case: false, by_clues: false, message: String::new() }
    }

    pub fn is_inside(&self, position: Position) -> bool {
        self.grid.get(position).is_some_and(|letter| *letter != Letter::OUTSIDE)
    }

    pub fn is_shaped(&self) -> bool {
        self.grid.cells().contains(&Letter::OUTSIDE)
    }

    /// The cells inside its shape, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        self.grid.size().positions().filter(|&at| self.is_inside(at))
    }

    /// Its shape, if that is one that the maker has.
    pub fn shape(&self) -> Option<Shape> {
        Shape::ALL
            .into_iter()
            .find(|it| self.is_shaped() && it.mask(self.grid.size()) == self.mask())
    }

    /// The ends of lines that, drawn thickly with round caps, make its shape with the steps smoothed.
    /// They are its rows, columns and diagonals, and the knight's moves that skirt its edge. A
    /// rectangle has none.
    pub fn strokes(&self) -> Vec<[Position; 2]> {
        if !self.is_shaped() {
            return Vec::new();
        }
        let mask = self.mask();
        let runs = Direction::ALL[..4].iter().flat_map(|&way| mask.runs(way));
        let skirting = |from: Position, turn: usize| {
            let ways = [Direction::ALL[turn], Direction::ALL[turn + 1]];
            let [one, other] = ways.map(|way| from.toward(way, 1));
            let to = one?.toward(ways[1], 1).filter(|&to| self.is_inside(to))?;
            (self.is_inside(one?) != self.is_inside(other?)).then_some([from, to])
        };
        let moves =
            self.cells().flat_map(|from| (0..4).filter_map(move |turn| skirting(from, turn)));
        runs.map(|run| [run.start, run.end()]).chain(moves).collect()
    }

    fn mask(&self) -> Grid<bool> {
        self.grid.map(|letter| *letter != Letter::OUTSIDE)
    }

    /// Whether the solver is given the word's clue and not the word.
    pub fn is_clued(&self, word: &HiddenWord) -> bool {
        self.by_clues && !word.entry.clue.trim().is_empty()
    }

    /// The notes tell of it too, since they reach every player and kind of file.
    pub fn set_message(&mut self, message: &str) {
        self.message = message.replace(BLANK, " ").trim().into();
        let hint = message_hint(self.message_lengths().iter().sum());
        self.info.notes = format!("{}\n{hint}", self.info.notes).trim_start().into();
    }

    /// Undoes [`Self::set_message`]. A file has only the notes, so its message is read off the grid.
    pub fn take_message(&mut self) -> String {
        let notes = &self.info.notes;
        let (before, last) = notes.rsplit_once('\n').unwrap_or(("", notes));
        let count = last.split(' ').find_map(|word| word.parse().ok());
        let Some(count) = count.filter(|&count| last == message_hint(count)) else {
            return String::new();
        };
        if self.message.is_empty() {
            self.message = spell(self.unused_cells().take(count).map(|at| &self.grid[at]));
        }
        self.info.notes = before.into();
        std::mem::take(&mut self.message)
    }

    /// The letters in each word of the message.
    pub fn message_lengths(&self) -> Vec<usize> {
        let length = |word: &str| letters(word, Accents::Keep).len() + word.matches(BLANK).count();
        self.message.split_whitespace().map(length).filter(|&length| length > 0).collect()
    }

    pub fn message_cells(&self) -> Vec<Position> {
        self.unused_cells().take(self.message_lengths().iter().sum()).collect()
    }

    pub(super) fn withhold_message(&mut self) {
        let blanks = self.message_lengths().into_iter().map(|it| BLANK.to_string().repeat(it));
        self.message = blanks.collect::<Vec<_>>().join(" ");
    }

    /// In reading order.
    fn unused_cells(&self) -> impl Iterator<Item = Position> {
        let places = self.words.iter().flat_map(|word| &word.places);
        let used: HashSet<_> = places.flat_map(|place| place.positions()).collect();
        self.cells().filter(move |at| !used.contains(at))
    }
}

pub(super) fn message_hint(letters: usize) -> String {
    MESSAGE_HINT.replace("{}", &letters.to_string())
}

impl HiddenWord {
    /// A word that has been withheld already has its enumeration in its clue.
    pub fn clue_with_enumeration(&self) -> String {
        let over_place = self.places.first().map(|place| self.entry.enumeration_over(place.len));
        match over_place.unwrap_or_else(|| self.entry.enumeration()).as_str() {
            "" => self.entry.clue.clone(),
            enumeration => format!("{} ({enumeration})", self.entry.clue),
        }
    }
}
