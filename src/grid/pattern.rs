//! A newspaper-style grid on its way to being filled.

use serde::{Deserialize, Serialize};

use super::{Grid, Segment, Slot, number_slots};
use crate::text::Letter;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Square {
    Block,
    Empty,
    Letter(Letter),
}

impl Square {
    pub fn letter(&self) -> Option<&Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Block | Self::Empty => None,
        }
    }

    /// The square as it is typed: `#`, `.` or its letter.
    pub fn symbol(&self) -> &str {
        match self {
            Self::Block => "#",
            Self::Empty => ".",
            Self::Letter(letter) => letter.as_str(),
        }
    }
}

/// Blocks, with letters in none, some or all of the other cells.
pub type Pattern = Grid<Square>;

impl Pattern {
    /// Every slot by number, across before down.
    pub fn slots(&self) -> Vec<Slot> {
        number_slots(self.size(), |from, to| {
            self[from] != Square::Block && self[to] != Square::Block
        })
    }

    /// The letters along a segment, if it has them all.
    pub fn word_along(&self, segment: Segment) -> Option<Vec<Letter>> {
        segment.positions().map(|at| self[at].letter().cloned()).collect()
    }

    /// Each row as it is typed.
    pub fn lines(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(Square::symbol).collect()).collect()
    }
}
