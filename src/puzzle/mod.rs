//! The documents that people make. One model feeds the screen, paper and files.

mod crossword;
mod pattern;
mod target;
mod target_puzzle;
mod word_search;

pub use crossword::{Cell, Clue, Crossword, Light};
pub use pattern::{Pattern, Square};
use serde::{Deserialize, Serialize};
pub use target::Target;
pub use target_puzzle::{TargetPuzzle, Targets};
pub use word_search::{HiddenWord, WordSearch};

/// Anything that can be printed or saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Puzzle {
    Crossword(Crossword),
    WordSearch(WordSearch),
    Target(TargetPuzzle),
}

/// The words round a puzzle. Any of them may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Info {
    pub title: String,
    pub author: String,
    pub copyright: String,
    pub notes: String,
}

impl Info {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }
}
