//! A Target as it is handed to a solver.

use serde::{Deserialize, Serialize};

use super::Target;
use crate::kinds::Info;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetPuzzle {
    pub info: Info,
    pub letters: [char; Target::CELLS],
    /// The index in `letters` of the one that every answer must use.
    pub centre: usize,
    /// The fewest letters in an answer.
    pub shortest: usize,
    /// Whether plurals and verb forms that end in S count.
    pub plurals: bool,
    /// In sentences, as they are printed.
    pub rules: String,
    pub targets: Targets,
    /// Empty if they are withheld.
    pub answers: Vec<String>,
    /// The obscure and offensive words, which count but are never listed. Withheld with the answers.
    #[serde(default)]
    pub unlisted: Vec<String>,
}

/// How many words earn each rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Targets {
    pub good: usize,
    pub very_good: usize,
    pub excellent: usize,
}

impl TargetPuzzle {
    pub const SIDE: usize = 3;

    /// `None` if the letters or the centre are not those of a Target.
    pub fn target(&self) -> Option<Target> {
        Target::new(self.letters.map(|letter| u8::try_from(letter).unwrap_or(0)), self.centre)
    }

    /// The letters in reading order, with the centre letter changed into the middle cell.
    pub fn arranged(&self) -> [char; Target::CELLS] {
        let mut letters = self.letters;
        if self.centre < Target::CELLS {
            letters.swap(self.centre, Target::MIDDLE);
        }
        letters
    }
}

impl Targets {
    pub const fn named(self) -> [(&'static str, usize); 3] {
        [("Good", self.good), ("Very good", self.very_good), ("Excellent", self.excellent)]
    }
}
