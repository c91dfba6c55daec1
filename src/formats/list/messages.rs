//! What the reader has to say about a list. Lines count from 1.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::formats::table::DELIMITERS;
use crate::formats::typed;
use crate::limits::{CLUE_CHARACTERS, FILE_BYTES, PUZZLE_WORDS, WORD_LETTERS};
use crate::text::counted;

/// Why an entry cannot go into a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Problem {
    #[error("The word has no letters.")]
    NoLetters,
    #[error("The word is longer than the limit of {WORD_LETTERS} letters.")]
    WordTooLong,
    #[error("The clue is longer than the limit of {CLUE_CHARACTERS} characters.")]
    ClueTooLong,
    #[error("The word is written from right to left, and right-to-left layout is not supported.")]
    RightToLeft,
}

/// Why a list was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    #[error("The list is empty: it has no words.")]
    Empty,
    #[error("The list is larger than the limit of {} MB.", FILE_BYTES >> 20)]
    TooLarge,
    #[error("The list is longer than the limit of {PUZZLE_WORDS} words for one puzzle.")]
    TooManyWords,
    #[error(
        "Line {line} is longer than the limit of {PUZZLE_WORDS} words of {WORD_LETTERS} letters."
    )]
    LineTooLong { line: usize },
    #[error("The title is longer than the limit of {CLUE_CHARACTERS} characters.")]
    TitleTooLong,
    #[error("Line {line} (“{text}”) cannot be used. {problem}")]
    OverLimit { line: usize, text: String, problem: Problem },
    #[error(
        "These words are written from right to left, and right-to-left layout is not supported."
    )]
    RightToLeft,
}

/// Something in the text that did not become an entry of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Title {
        line: usize,
        text: String,
    },
    /// A header row, a section heading or an instruction.
    Heading {
        line: usize,
        text: String,
    },
    Skipped {
        line: usize,
        text: String,
        problem: Problem,
    },
    /// `spare_clue` is a clue for which the first entry had no room.
    Repeat {
        line: usize,
        word: String,
        first_line: usize,
        spare_clue: Option<String>,
    },
    /// One entry runs over several lines.
    Joined {
        line: usize,
        last_line: usize,
    },
    /// `text` is the first of the column's `count` cells.
    UnusedColumn {
        line: usize,
        text: String,
        count: usize,
    },
    /// `text` is the first of `count` words that were changed in one way.
    Trimmed {
        line: usize,
        text: String,
        count: usize,
        how: Trim,
    },
    /// Most lines have a dash with no spaces that may stand before a clue.
    TightDash {
        line: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trim {
    Alternatives,
    Remark,
    Article,
    /// The one that is not trimmed: it may be alternatives, but is taken for a name.
    Joined,
}

impl Notice {
    pub fn line(&self) -> usize {
        match *self {
            Self::Title { line, .. }
            | Self::Heading { line, .. }
            | Self::Skipped { line, .. }
            | Self::Repeat { line, .. }
            | Self::Joined { line, .. }
            | Self::UnusedColumn { line, .. }
            | Self::Trimmed { line, .. }
            | Self::TightDash { line } => line,
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title { line, text } => {
                write!(formatter, "Line {line} (“{text}”) was read as the title.")
            }
            Self::Heading { line, text } => {
                write!(formatter, "Line {line} (“{text}”) was read as a heading, not as a word.")
            }
            Self::Skipped { line, text, problem } => {
                write!(formatter, "“{text}” on line {line} was left out. {problem}")
            }
            Self::Repeat { line, word, first_line, spare_clue } => {
                write!(formatter, "“{word}” on line {line} repeats a word on line {first_line}, ")?;
                match spare_clue {
                    None => write!(formatter, "so the two were merged."),
                    Some(clue) => write!(formatter, "which has no room for its clue: {clue}"),
                }
            }
            Self::Joined { line, last_line } => {
                write!(formatter, "Lines {line} to {last_line} were read as one entry.")
            }
            Self::UnusedColumn { line, text, count } => {
                let cells = counted(*count, "cell");
                write!(
                    formatter,
                    "The column with “{text}” on line {line} was not used. It has {cells}."
                )
            }
            Self::Trimmed { line, text, count, how } => {
                let what = match how {
                    Trim::Alternatives => "Alternatives and notes stay out of the grid",
                    Trim::Remark => {
                        "A note in brackets stays out of the grid, and goes with the clue"
                    }
                    Trim::Article => "The article stays out of the grid",
                    Trim::Joined => "What stands either side of a comma is one answer",
                };
                write!(
                    formatter,
                    "{what}, for {} such as “{text}” on line {line}.",
                    counted(*count, "word")
                )
            }
            Self::TightDash { line } => write!(
                formatter,
                "A dash parts a word from its clue only with spaces round it. If the one on line \
                 {line} is meant to, choose the dash as the separator."
            ),
        }
    }
}

/// The start of a row, without the empty fields round it.
pub(super) fn excerpt(text: &str) -> String {
    typed::excerpt(text.trim().trim_matches(DELIMITERS))
}
