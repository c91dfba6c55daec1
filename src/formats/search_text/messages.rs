//! What the reader has to say about a word search. Lines and rows count from 1.

use serde::{Deserialize, Serialize};

use crate::limits::{CLUE_CHARACTERS, PUZZLE_WORDS, SEARCH_SIDE, WORD_LETTERS};
use crate::text::counted;

/// A choice that the reader made, which the user may want to check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Notice {
    #[error("“{word}” is listed more than once, and is looked for once.")]
    Repeated { word: String },
    #[error("Line {line} (“{text}”) was not read as a row of the grid.")]
    NotARow { line: usize, text: String },
    #[error("The grid was read on past the gap above line {line}.")]
    GapInGrid { line: usize },
    #[error("The numbers or letters beside the grid were read as labels, not as cells.")]
    RowLabels,
    #[error(
        "Skipped {} between the title and the grid, from line {line} (“{text}”).",
        counted(*count, "line")
    )]
    AboveGrid { line: usize, text: String, count: usize },
    #[error("“{text}” on line {line} was read as a heading, not as a word to find.")]
    Heading { line: usize, text: String },
    #[error(
        "What stands beside each of the {count} words was read as its clue, and is not looked for."
    )]
    Clues { count: usize },
    #[error("Skipped {} like the grid's rows among the words, from line {line}.", counted(*count, "line"))]
    OtherRows { line: usize, count: usize },
    #[error("Right-to-left layout is not supported, so each row is shown from the left.")]
    RightToLeft,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    #[error("There is no grid of letters here.")]
    NoGrid,
    #[error("Row {row} has {}, but the other rows have {usual}.", counted(*length, "letter"))]
    Ragged { line: usize, row: usize, length: usize, usual: usize },
    #[error("Row {row} has “{symbol}”, but every cell needs a letter or a digit.")]
    NotALetter { line: usize, row: usize, symbol: char },
    #[error("Row {row} has “ß”, which counts as SS and needs two cells. Put another letter there.")]
    SharpS { line: usize, row: usize },
    #[error("The grid is larger than the limit of {SEARCH_SIDE} × {SEARCH_SIDE}.")]
    GridTooLarge,
    #[error(
        "The text is larger than the limit: a grid of {SEARCH_SIDE} × {SEARCH_SIDE} \
         and {PUZZLE_WORDS} words."
    )]
    TextTooLarge,
    #[error("The list is longer than the limit of {PUZZLE_WORDS} words for one puzzle.")]
    TooManyWords,
    #[error("“{text}” on line {line} is longer than the limit of {WORD_LETTERS} letters.")]
    WordTooLong { line: usize, text: String },
    #[error("The title is longer than the limit of {CLUE_CHARACTERS} characters.")]
    TitleTooLong { line: usize },
}

impl Error {
    /// The line of the text to mend, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::NoGrid | Self::GridTooLarge | Self::TextTooLarge | Self::TooManyWords => None,
            Self::Ragged { line, .. }
            | Self::NotALetter { line, .. }
            | Self::SharpS { line, .. }
            | Self::WordTooLong { line, .. }
            | Self::TitleTooLong { line } => Some(*line),
        }
    }
}
