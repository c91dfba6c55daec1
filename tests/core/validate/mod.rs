//! Checkers of finished puzzles. They take plain strings and import nothing from the crate, so a
//! fault in an engine cannot hide in them too.

pub mod codeword;
pub mod fill;
pub mod freeform;
pub mod pattern;
pub mod word_search;
