//! Reads a word search, or a crossword's pattern, from a picture.

mod grey;
mod reading;

pub use grey::{Grey, LONG_SIDE, Point};
pub use reading::{
    Cell, Correction, Guidance, ListedWord, PatternReading, Reading, SearchReading, Wanted,
};
