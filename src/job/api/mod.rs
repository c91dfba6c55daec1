//! The jobs as plain functions, with the word lists built in. Their reports serialise to the JSON
//! that the command line prints.

mod book;
mod built_in;
mod clues;
mod codeword;
mod decode;
mod design;
mod fill;
mod fill_list;
mod lay_out;
mod read;
mod scramble;
mod search;
mod target;
mod words;

#[doc(hidden)]
pub use book::{book_puzzles, list_subject, topic_subject};
#[doc(hidden)]
pub use clues::{ClueReport, TopicsReport, clue, topics};
pub use codeword::{CodewordOptions, CodewordReport, codeword};
pub use design::{CluedEntry, DesignOptions, DesignReport, design};
pub use fill::{FillOptions, FillReport, FillStatus, fill, fill_crossword};
pub use lay_out::{
    BuildOptions, HideOptions, LayoutReport, LeftOutWord, ListOptions, PlacedWord, build, hide,
};
pub use read::{DoubtfulCell, PictureKind, ReadOptions, ReadReport, read};
pub use scramble::{ScrambleOptions, ScrambleReport, ScrambledWord, scramble};
pub use search::{Find, SearchReport, SearchedWord, search};
pub use target::{TargetCounts, TargetOptions, TargetReport, target};
#[doc(hidden)]
pub use target::{TargetSource, new_target};
#[doc(hidden)]
pub use words::{WordsOptions, WordsReport, words};

use super::run::Limits;
pub use crate::lexicon::bank::Region;
pub use crate::text::Language;

/// Bad input. It displays as a message that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// The seed of a search, and how long it may run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Effort {
    /// Decides every random choice.
    pub seed: u64,
    /// The time limit. Each job has its own default, which does not apply when `steps` is set.
    pub seconds: Option<f64>,
    /// The most steps. With the seed and the steps of a report, the same release repeats it exactly.
    pub steps: Option<u64>,
}

impl Effort {
    fn limits(self, default: Limits) -> Limits {
        let default = if self.steps.is_some() { Limits::default() } else { default };
        Limits { seconds: self.seconds.or(default.seconds), steps: self.steps, ..default }
    }
}

fn strings(notices: &[impl ToString]) -> Vec<String> {
    notices.iter().map(ToString::to_string).collect()
}
