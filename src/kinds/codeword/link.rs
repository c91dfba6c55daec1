//! A codeword in a link.

use super::Codeword;
use crate::grid::Grid;
use crate::kinds::Puzzle;
use crate::kinds::link::Linked;
use crate::kinds::link::parts::{WireInfo, info, wire_info};

const WITHHELD: char = '.';
/// A code is one digit in this base.
const BASE: u32 = 27;

impl Linked for Codeword {
    /// The rows of codes, the letter of each code from 1, and the given codes.
    type Link = (WireInfo, Vec<String>, String, Vec<u8>);

    fn link(&self) -> Self::Link {
        let digit = |&code: &u8| char::from_digit(code.into(), BASE);
        let rows = self.codes.rows().map(|row| row.iter().filter_map(digit).collect());
        let key = self.key.iter().map(|letter| letter.unwrap_or(WITHHELD));
        (wire_info(&self.info), rows.collect(), key.collect(), self.given.clone())
    }

    fn from_link((about, rows, key, given): Self::Link) -> Option<Puzzle> {
        let code = |digit: char| digit.to_digit(BASE).map(|code| code as u8);
        let rows = rows.iter().map(|row| row.chars().map(code).collect());
        Some(Puzzle::Codeword(Self {
            info: info(about),
            codes: Grid::from_rows(rows.collect::<Option<_>>()?)?,
            key: key.chars().map(|letter| (letter != WITHHELD).then_some(letter)).collect(),
            given,
        }))
    }
}
