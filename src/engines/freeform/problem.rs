//! What the builder is asked, and what it answers.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::grid::{Segment, Size};
use crate::text::Letter;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub words: Vec<Word>,
    /// `None` asks for a small, squarish board that holds every word that can be joined.
    /// No side is taken as longer than [`crate::limits::BOARD_SIDE`].
    pub size: Option<Size>,
    /// Earlier layouts, by word index, from which the result should visibly differ.
    pub avoid: Vec<Vec<Option<Segment>>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub letters: Vec<Letter>,
    /// Placed before others when not all fit.
    pub must_have: bool,
    /// May stand as an island, touching nothing, when it cannot be joined.
    pub apart: bool,
    pub hold: Option<Hold>,
}

impl Word {
    /// A word with no special treatment.
    pub fn new(letters: Vec<Letter>) -> Self {
        Self { letters, ..Self::default() }
    }
}

/// A word's place in an earlier layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hold {
    /// The word stays there through a reroll.
    Pinned(Segment),
    /// The word stays there unless it must move to let a word in or to keep the grid valid.
    Kept(Segment),
}

impl Hold {
    pub fn segment(self) -> Segment {
        let (Self::Pinned(segment) | Self::Kept(segment)) = self;
        segment
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The given size, or on an automatic board the least that holds the placed words.
    pub size: Size,
    /// By word index.
    pub places: Vec<Result<Segment, LeftOut>>,
    pub crossings: usize,
}

/// Why a word is not in a layout. The text completes a sentence that starts with the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftOut {
    #[error("is too short: a word needs two letters or more")]
    TooShort,
    #[error("is too long for the board")]
    TooLong,
    #[error("shares no letter with the other words")]
    NoSharedLetter,
    #[error("shares letters only with words that are also left out")]
    SeparateGroup,
    #[error("does not fit in the room left on the board")]
    NoRoom,
    #[error("has nowhere to cross: every letter it shares is taken or hemmed in")]
    NoCrossing,
}

/// A word from the dictionary that joins a left-out word to the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bridge {
    pub word: String,
    /// The layout with both words in. The bridging word is one more word at the end.
    pub layout: Layout,
}
