//! What a filler has to show: a fill, a proof that there is none, or how far it has come.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::ids::Mask;
use super::problem::{FillProblem, spellings};
use super::structure::Structure;
use crate::grid::{Pattern, Slot};
use crate::limits::FILL_SIDE;
use crate::text::{Spelling, counted, in_words, letters, spell};

/// A grid with a letter in every cell that was to be filled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fill {
    pub grid: Pattern,
    /// Those with all their letters, by number, across before down.
    pub entries: Vec<FilledEntry>,
    /// The preferred words that are not in the grid, as they were given.
    pub unused_preferred: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FilledEntry {
    pub slot: Slot,
    pub word: String,
    /// `None` for a typed or preferred entry that the list lacks.
    pub score: Option<u8>,
    pub preferred: bool,
}

impl Fill {
    pub(super) fn new(problem: &FillProblem, structure: &Structure, masks: &[Mask]) -> Self {
        let grid = problem.written(structure, masks);
        let preferred = spellings(&problem.options.preferred);
        let entry = |&slot: &Slot| {
            let word = grid.word_along(slot.segment)?;
            let score = problem.list.score_of(&word);
            Some(FilledEntry {
                slot,
                word: spell(&word),
                score,
                preferred: preferred.contains(&word),
            })
        };
        let entries: Vec<_> = structure.slots.iter().filter_map(entry).collect();
        let is_unused = |word: &&String| {
            let word = spell(&letters(word, Spelling::USUAL));
            !entries.iter().any(|entry| entry.preferred && entry.word == word)
        };
        let unused_preferred =
            problem.options.preferred.iter().filter(is_unused).cloned().collect();
        Self { grid, entries, unused_preferred }
    }

    /// The mean score of the listed entries, unless there are none.
    pub fn mean_score(&self) -> Option<f64> {
        let scores = || self.entries.iter().filter_map(|entry| entry.score).map(f64::from);
        let count = scores().count();
        (count > 0).then(|| scores().sum::<f64>() / count as f64)
    }
}

/// Proof that a pattern has no fill. Running out of time is never one of these.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum Impossible {
    #[error("The grid is too large to fill: the limit is {FILL_SIDE} × {FILL_SIDE}.")]
    TooLarge,
    #[error("{} and {} are both {word}, and no entry may appear twice.", first.name, second.name)]
    TypedTwice { first: Slot, second: Slot, word: String },
    /// `floor` is the lowest score, when the list has more words below it.
    #[error("The list has no {}-letter words{}.", in_words(slot.segment.len), scoring(*floor))]
    NoWordsOfLength { slot: Slot, floor: Option<u8> },
    #[error(
        "The grid needs {needed} different {}-letter words, but the list has only {}{}.",
        in_words(slot.segment.len), counted(*listed, "such word"), scoring(*floor)
    )]
    TooFewWords { slot: Slot, needed: usize, listed: usize, floor: Option<u8> },
    #[error("No word{} fits {} ({letters}).", scoring(*floor), slot.name)]
    NoWordFits { slot: Slot, letters: String, floor: Option<u8> },
    #[error(
        "The entries that cross {} spell {word} there, which is not a listed word{}. \
         Change one of them, or make {word} a preferred word.",
        slot.name, scoring(*floor)
    )]
    SpeltByCrossings { slot: Slot, word: String, floor: Option<u8> },
    #[error(
        "These words cannot fill the grid. Every possibility was ruled out, most often at {}.",
        slot.name
    )]
    Exhausted { slot: Slot },
}

impl Impossible {
    /// The slot to mark.
    pub fn slot(&self) -> Option<Slot> {
        match *self {
            Self::TooLarge => None,
            Self::TypedTwice { second: slot, .. }
            | Self::NoWordsOfLength { slot, .. }
            | Self::TooFewWords { slot, .. }
            | Self::NoWordFits { slot, .. }
            | Self::SpeltByCrossings { slot, .. }
            | Self::Exhausted { slot } => Some(slot),
        }
    }
}

fn scoring(floor: Option<u8>) -> String {
    floor.map(|floor| format!(" scoring {floor} or more")).unwrap_or_default()
}

/// How far a search has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The partial fill that the search is working on, or the best fill once there is one.
    pub grid: Pattern,
    /// The largest share of the empty cells that has had letters at one time, from 0 to 1.
    pub best_share: f64,
    /// The slot where the search has failed most often.
    pub trouble: Option<Slot>,
}

impl Progress {
    /// What to say of a search that was stopped here.
    pub fn why_unfinished(&self) -> String {
        let trouble = self.trouble.map(|slot| format!(" It kept failing around {}.", slot.name));
        format!(
            "The search stopped before it found a fill or ruled one out.{}",
            trouble.unwrap_or_default()
        )
    }
}
