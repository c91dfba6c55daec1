//! One word as the search sees it.

use super::geometry::Place;

/// A word's index in the list.
pub type WordId = usize;

/// A letter's number in the list's alphabet.
pub type Code = u32;

/// A word that is neither too short nor too long for the board.
pub struct Item {
    /// Its index in the problem.
    pub source: usize,
    pub codes: Vec<Code>,
    pub must_have: bool,
    pub apart: bool,
    /// Where it is held.
    pub home: Option<Place>,
    pub pinned: bool,
    /// Whether it belongs to the largest group of words that shared letters link.
    pub joinable: bool,
}
