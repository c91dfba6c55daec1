//! Word searches.

use serde::{Deserialize, Serialize};

use super::Info;
use crate::grid::{Grid, Segment};
use crate::text::{Entry, Letter};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordSearch {
    pub info: Info,
    pub grid: Grid<Letter>,
    pub words: Vec<HiddenWord>,
    /// Whether it is shown in lower case, for early readers.
    #[serde(default)]
    pub lower_case: bool,
    /// Whether clues stand in place of the word bank.
    #[serde(default)]
    pub by_clues: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HiddenWord {
    pub entry: Entry,
    /// One place in a puzzle made here; any number in one that was pasted in.
    pub places: Vec<Segment>,
}

impl WordSearch {
    pub fn new(info: Info, grid: Grid<Letter>, words: Vec<HiddenWord>) -> Self {
        Self { info, grid, words, lower_case: false, by_clues: false }
    }

    /// Whether the solver is given the word's clue and not the word.
    pub fn is_clued(&self, word: &HiddenWord) -> bool {
        self.by_clues && !word.entry.clue.trim().is_empty()
    }

    pub fn has_answers(&self) -> bool {
        self.words.iter().any(|word| !word.places.is_empty())
    }
}

impl HiddenWord {
    /// A word that has been withheld already has its enumeration in its clue.
    pub fn clue_with_enumeration(&self) -> String {
        match self.entry.enumeration().as_str() {
            "" => self.entry.clue.clone(),
            enumeration => format!("{} ({enumeration})", self.entry.clue),
        }
    }
}
