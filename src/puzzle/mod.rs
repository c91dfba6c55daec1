//! The documents that people make. One model feeds the screen, paper and files.

pub mod checks;
mod crossword;
mod fill_in;
mod handout;
mod pattern;
mod target;
mod target_puzzle;
mod word_search;

pub use crossword::{Cell, Clue, Crossword, Light};
pub use fill_in::{StartedFillIn, fill_in_line, fill_in_starter};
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
#[serde(default)]
pub struct Info {
    pub title: String,
    pub author: String,
    pub copyright: String,
    pub notes: String,
}

/// The rest of [`Info`], for a tool whose title comes with its words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credits {
    pub author: String,
    pub copyright: String,
    pub notes: String,
}

impl Puzzle {
    pub fn info(&self) -> &Info {
        match self {
            Self::Crossword(crossword) => &crossword.info,
            Self::WordSearch(search) => &search.info,
            Self::Target(target) => &target.info,
        }
    }

    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Crossword(_) => "Crossword",
            Self::WordSearch(_) => "Word search",
            Self::Target(_) => "Target",
        }
    }

    /// Its title, or else its kind.
    pub fn name(&self) -> &str {
        Some(self.info().title.trim()).filter(|title| !title.is_empty()).unwrap_or(self.kind())
    }
}

impl Info {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn credits(&self) -> Credits {
        let Self { author, copyright, notes, .. } = self.clone();
        Credits { author, copyright, notes }
    }
}

impl Credits {
    pub fn titled(&self, title: &str) -> Info {
        let Self { author, copyright, notes } = self.clone();
        Info { title: title.into(), author, copyright, notes }
    }
}
