//! A Target as it is handed to a solver.

use serde::{Deserialize, Serialize};

use super::{Target, Variant};
use crate::kinds::Info;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetPuzzle {
    pub info: Info,
    #[serde(default)]
    pub variant: Variant,
    pub letters: Vec<char>,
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

/// How many words, or in a bee how many points, earn each rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Targets {
    pub good: usize,
    pub very_good: usize,
    pub excellent: usize,
}

impl TargetPuzzle {
    pub const SIDE: usize = 3;

    /// `None` if the letters or the centre are not those of its variant.
    pub fn target(&self) -> Option<Target> {
        let letters: Vec<_> = self.letters.iter().map(|&it| it.try_into().unwrap_or(0)).collect();
        Target::new(&letters, self.centre).filter(|_| self.variant.takes(&letters))
    }

    /// The letters in the order that they are drawn.
    pub fn arranged(&self) -> Vec<char> {
        self.variant.arranged(&self.letters, self.centre)
    }

    /// The letters as text: the rows of a square, or one row with the centre first, in brackets.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let mut cells: Vec<_> = self.arranged().into_iter().map(String::from).collect();
        if self.variant == Variant::Target {
            return cells.chunks(Self::SIDE).map(<[_]>::to_vec).collect();
        }
        cells.iter_mut().take(1).for_each(|centre| *centre = format!("[{centre}]"));
        vec![cells]
    }
}

impl Targets {
    pub const fn named(self) -> [(&'static str, usize); 3] {
        [("Good", self.good), ("Very good", self.very_good), ("Excellent", self.excellent)]
    }
}
