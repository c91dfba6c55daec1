//! The limits, as they bear on a puzzle file.

use super::Error;
use crate::grid::Size;
use crate::limits::{BOARD_SIDE, CLUE_CHARACTERS, WORD_LETTERS};

/// Refuses a crossword's size before any room is made for it.
pub fn checked_size(format: &'static str, rows: usize, cols: usize) -> Result<Size, Error> {
    match (rows.min(cols), rows.max(cols)) {
        (0, _) => Err(Error::damaged(format, "it has no grid")),
        (_, ..=BOARD_SIDE) => Ok(Size { rows, cols }),
        _ => Err(Error::GridTooLarge(BOARD_SIDE)),
    }
}

/// Refuses a rebus before it is copied into every cell that has its key.
pub fn check_cell(solution: &str) -> Result<(), Error> {
    solution.chars().nth(WORD_LETTERS).map_or(Ok(()), |_| Err(Error::WordTooLong))
}

pub fn check_text(clue_or_title: &str) -> Result<(), Error> {
    clue_or_title.chars().nth(CLUE_CHARACTERS).map_or(Ok(()), |_| Err(Error::TextTooLong))
}
