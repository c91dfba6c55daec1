//! What the maker is asked for, and what it answers.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Grid, Segment, Size};
use crate::limits::{BOARD_SIDE, PUZZLE_WORDS};
use crate::text::Letter;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub words: Vec<Vec<Letter>>,
    /// `None` asks for a comfortable square that holds every word.
    pub size: Option<Size>,
    pub directions: Vec<Direction>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ProblemError {
    #[error("There are no words to hide.")]
    NoWords,
    #[error("The list has {0} words, and a puzzle can have at most {PUZZLE_WORDS}.")]
    TooManyWords(usize),
    #[error("Choose at least one direction for the words to run in.")]
    NoDirections,
    #[error("A word search cannot be made at {0}: each side must be from 1 to {BOARD_SIDE}.")]
    BadSize(Size),
}

/// A finished word search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hiding {
    pub grid: Grid<Letter>,
    /// In the order of the problem's words.
    pub places: Vec<Result<Segment, LeftOut>>,
}

/// Why a word is not in the grid. The text completes a sentence that starts with the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LeftOut {
    #[error("has no letters")]
    NoLetters,
    #[error("has the same letters as an earlier word")]
    Repeated,
    #[error("is longer than the grid")]
    TooLong,
    #[error("is longer than the grid in the chosen directions")]
    TooLongForDirections,
    #[error("did not fit among the other words")]
    NoRoom,
}

impl Problem {
    pub(super) fn check(&self) -> Result<(), ProblemError> {
        let is_allowed = |side| (1..=BOARD_SIDE).contains(&side);
        match self.size {
            _ if self.words.iter().all(Vec::is_empty) => Err(ProblemError::NoWords),
            _ if self.words.len() > PUZZLE_WORDS => {
                Err(ProblemError::TooManyWords(self.words.len()))
            }
            _ if self.directions.is_empty() => Err(ProblemError::NoDirections),
            Some(size) if !is_allowed(size.rows) || !is_allowed(size.cols) => {
                Err(ProblemError::BadSize(size))
            }
            _ => Ok(()),
        }
    }

    /// For each word, the reason why no search could place it, if there is one.
    pub(super) fn obstacles(&self) -> Vec<Option<LeftOut>> {
        let size = self.size.unwrap_or(Size::square(BOARD_SIDE));
        let longest_line = |direction: &Direction| match direction.offset() {
            (0, _) => size.cols,
            (_, 0) => size.rows,
            _ => size.rows.min(size.cols),
        };
        let room = self.directions.iter().map(longest_line).max().unwrap_or(0);
        let mut seen = BTreeSet::new();
        let obstacles = self.words.iter().map(|word| match word.len() {
            0 => Some(LeftOut::NoLetters),
            len if len > size.longer_side() => Some(LeftOut::TooLong),
            len if len > room => Some(LeftOut::TooLongForDirections),
            _ => (!seen.insert(word)).then_some(LeftOut::Repeated),
        });
        obstacles.collect()
    }
}
