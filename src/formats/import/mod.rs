//! Opening the puzzle files that other programs write: .puz, .ipuz, .jpz, .xd, Across Lite text and text grids.

mod across_lite;
mod bounds;
mod clue_lines;
mod ipuz;
mod ipuz_search;
mod jpz;
mod plain;
mod puz;
mod target;
mod transcript;
mod xd;

use thiserror::Error;

use super::{file, pattern, signature};
use crate::kinds::Puzzle;
use crate::limits::{CLUE_CHARACTERS, FILE_BYTES, PUZZLE_WORDS, WORD_LETTERS};

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error(transparent)]
    File(#[from] file::Error),
    #[error(transparent)]
    Grid(#[from] pattern::Error),
    #[error("{name} cannot be opened. This {format} file is damaged: {what}.")]
    Damaged { name: String, format: &'static str, what: String },
    #[error("{0} is a puzzle file, not a word list or a grid of text.")]
    NotText(String),
    #[error("This is a {0} puzzle, which Gridwright cannot open.")]
    Unsupported(String),
    #[error(
        "This file is in the {0} format, which Gridwright cannot open. Save it as .ipuz or .puz."
    )]
    OtherFormat(&'static str),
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
    /// The readers do not know the file's name, which `named` adds.
    fn damaged(format: &'static str, what: impl ToString) -> Self {
        Self::Damaged { name: String::new(), format, what: what.to_string() }
    }

    fn cut_off(format: &'static str) -> Self {
        Self::damaged(format, "it is cut off")
    }

    fn named(self, name: &str) -> Self {
        match self {
            Self::Damaged { format, what, .. } => Self::Damaged { name: name.into(), format, what },
            other => other,
        }
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Puzzle(Box<Puzzle>),
    /// Anything else that can be read: a list, a grid or a spreadsheet's cells.
    Text(String),
}

/// The contents of a file, with notices of whatever was lost.
///
/// The contents decide how it is read. Its name counts only where too little is left to tell by.
pub fn open(name: &str, bytes: &[u8]) -> Result<(Contents, Vec<String>), Error> {
    let (contents, notices) = contents(name, bytes).map_err(|error| error.named(name))?;
    let Contents::Text(text) = &contents else { return Ok((contents, notices)) };
    let written_here = plain::clued_grid(text).or_else(|| target::read(text));
    Ok((written_here.map(Box::new).map_or(contents, Contents::Puzzle), notices))
}

/// As [`open`], but text must be a grid, with or without clues below it.
pub fn open_puzzle(name: &str, bytes: &[u8]) -> Result<(Puzzle, Vec<String>), Error> {
    match open(name, bytes)? {
        (Contents::Puzzle(puzzle), notices) => Ok((*puzzle, notices)),
        (Contents::Text(text), mut notices) => {
            let (puzzle, lost) = plain::read(&text).map_err(|error| error.named(name))?;
            notices.extend(lost);
            Ok((puzzle, notices))
        }
    }
}

/// As [`open`], where a puzzle file would be misread as a list of words.
pub fn open_text(name: &str, bytes: &[u8]) -> Result<(String, Vec<String>), Error> {
    match contents(name, bytes).map_err(|error| error.named(name))? {
        (Contents::Text(text), notices) => Ok((text, notices)),
        (Contents::Puzzle(_), _) => Err(Error::NotText(name.into())),
    }
}

fn contents(name: &str, bytes: &[u8]) -> Result<(Contents, Vec<String>), Error> {
    let puzzle = |(puzzle, notices)| (Contents::Puzzle(Box::new(puzzle)), notices);
    if bytes.len() > FILE_BYTES {
        return Err(file::Error::TooLarge { name: name.into() }.into());
    }
    if let Some(start) = puz::start(bytes) {
        return puz::read(&bytes[start..]).map(puzzle);
    }
    let mut extensions = [puz::FORMAT, ipuz::FORMAT, jpz::FORMAT, xd::FORMAT].into_iter();
    let claimed = extensions.find(|extension| name.to_lowercase().ends_with(extension));
    let unrecognised = |format| Error::damaged(format, "it is cut off, or is some other file");
    let unzipped = jpz::unzipped(name, bytes)?;
    let (text, notices) = match (file::to_text(name, unzipped.as_deref().unwrap_or(bytes)), claimed)
    {
        (Err(file::Error::Unreadable { .. } | file::Error::NotText { .. }), Some(format)) => {
            return Err(unrecognised(format));
        }
        (outcome, _) => outcome?,
    };
    let (opened, mut lost) = if signature::is_ipuz(&text) {
        ipuz::read(&text).map(puzzle)?
    } else if signature::is_jpz(&text) {
        jpz::read(&text).map(puzzle)?
    } else if signature::is_across_lite(&text) {
        across_lite::read(&text).map(puzzle)?
    } else if signature::is_exolve(&text) {
        return Err(Error::OtherFormat("Exolve"));
    } else if signature::is_xd(&text) || claimed == Some(xd::FORMAT) {
        xd::read(&text).map(puzzle)?
    } else if let Some(format) = claimed {
        return Err(unrecognised(format));
    } else {
        (Contents::Text(text), Vec::new())
    };
    lost.extend(notices.iter().map(ToString::to_string));
    Ok((opened, lost))
}
