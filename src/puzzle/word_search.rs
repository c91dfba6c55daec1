//! Word searches.

use serde::{Deserialize, Serialize};

use super::Info;
use crate::grid::{Grid, Segment};
use crate::text::{Entry, Letter};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordSearch {
    pub info: Info,
    pub grid: Grid<Letter>,
    pub words: Vec<HiddenWord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HiddenWord {
    pub entry: Entry,
    /// One place in a puzzle made here; any number in one that was pasted in.
    pub places: Vec<Segment>,
}
