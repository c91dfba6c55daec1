//! Opening the puzzle files that other programs write: .puz, .ipuz, .jpz, .xd and text grids.

mod bounds;
mod ipuz;
mod jpz;
mod markup;
mod plain;
mod puz;
mod transcript;
mod xd;

use thiserror::Error;

use super::{file, pattern};
use crate::limits::{CLUE_CHARACTERS, FILE_BYTES, PUZZLE_WORDS, WORD_LETTERS};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error(transparent)]
    File(#[from] file::Error),
    #[error(transparent)]
    Grid(#[from] pattern::Error),
    #[error("This {format} file is damaged: {what}.")]
    Damaged { format: &'static str, what: String },
    #[error("This is a {0} puzzle, which Gridwright cannot open.")]
    Unsupported(String),
    #[error("The grid is larger than the limit of {0} × {0}.")]
    GridTooLarge(usize),
    #[error("The puzzle has more than the limit of {PUZZLE_WORDS} words.")]
    TooManyWords,
    #[error("A word, or what is in one cell, is longer than the limit of {WORD_LETTERS} letters.")]
    WordTooLong,
    #[error("A clue or title is longer than the limit of {CLUE_CHARACTERS} characters.")]
    TextTooLong,
}

impl Error {
    fn damaged(format: &'static str, what: impl ToString) -> Self {
        Self::Damaged { format, what: what.to_string() }
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Puzzle(Puzzle),
    /// Anything else that can be read: a list, a grid or a spreadsheet's cells.
    Text(String),
}

/// The contents of a file, with notices of whatever was lost. `name` is only for messages.
pub fn open(name: &str, bytes: &[u8]) -> Result<(Contents, Vec<String>), Error> {
    let puzzle = |(puzzle, notices)| (Contents::Puzzle(puzzle), notices);
    if bytes.len() > FILE_BYTES {
        return Err(file::Error::TooLarge { name: name.into() }.into());
    }
    if let Some(start) = puz::start(bytes) {
        return puz::read(&bytes[start..]).map(puzzle);
    }
    let unzipped = jpz::unzipped(name, bytes)?;
    let (text, notices) = file::to_text(name, unzipped.as_deref().unwrap_or(bytes))?;
    let (opened, mut lost) = if ipuz::is_ipuz(&text) {
        ipuz::read(&text).map(puzzle)?
    } else if jpz::is_jpz(&text) {
        jpz::read(&text).map(puzzle)?
    } else if xd::is_xd(&text) {
        xd::read(&text).map(puzzle)?
    } else {
        (Contents::Text(text), Vec::new())
    };
    lost.extend(notices.iter().map(ToString::to_string));
    Ok((opened, lost))
}

/// As [`open`], but text must be a grid, with or without clues below it.
pub fn open_puzzle(name: &str, bytes: &[u8]) -> Result<(Puzzle, Vec<String>), Error> {
    match open(name, bytes)? {
        (Contents::Puzzle(puzzle), notices) => Ok((puzzle, notices)),
        (Contents::Text(text), mut notices) => {
            let (puzzle, lost) = plain::read(&text)?;
            notices.extend(lost);
            Ok((puzzle, notices))
        }
    }
}
