//! Target and its cousins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Target;
use crate::lexicon::dictionary::LetterSet;
use crate::text::in_words;

/// What a bee gives for a word that has all of its letters, on top of the word's length.
const PANGRAM_BONUS: usize = 7;
/// A bee's words of up to this length score a single point.
const SHORT_WORD: usize = 4;

/// Links hold the place of each in [`Self::ALL`], so the order is fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    #[default]
    Target,
    Wheel,
    Polygon,
    Bee,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Target, Self::Wheel, Self::Polygon, Self::Bee];

    pub const fn name(self) -> &'static str {
        ["Target", "Wheel", "Polygon", "Bee"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()))
    }

    /// How many letters it can have.
    pub const fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Target => Target::CELLS..=Target::CELLS,
            Self::Wheel | Self::Polygon => Target::FEWEST..=Target::MOST,
            Self::Bee => 7..=7,
        }
    }

    /// Whether the number of letters is up to the puzzle.
    pub const fn has_any_size(self) -> bool {
        matches!(self, Self::Wheel | Self::Polygon)
    }

    /// "nine", or "6 to 12".
    pub fn sizes_in_words(self) -> String {
        let (fewest, most) = self.sizes().into_inner();
        if fewest == most { in_words(most) } else { format!("{fewest} to {most}") }
    }

    /// A letter that is there twice, where that makes no sense.
    pub fn repeated(self, letters: &[u8]) -> Option<u8> {
        let mut places = (0..letters.len()).filter(|_| self == Self::Bee);
        places.find(|&at| letters[..at].contains(&letters[at])).map(|at| letters[at])
    }

    pub fn takes(self, letters: &[u8]) -> bool {
        self.sizes().contains(&letters.len()) && self.repeated(letters).is_none()
    }

    /// The letters of a puzzle that `word` would use all of, in the word's order.
    pub fn letters_for(self, word: &[u8]) -> Vec<u8> {
        let is_needed = |&at: &usize| self != Self::Bee || !word[..at].contains(&word[at]);
        (0..word.len()).filter(is_needed).map(|at| word[at]).collect()
    }

    /// The place of the centre letter among those that are [`Self::arranged`].
    pub const fn hub(self) -> usize {
        if matches!(self, Self::Target) { Target::MIDDLE } else { 0 }
    }

    /// Cells in the order that they are drawn: a square row by row, with its centre changed into
    /// the middle, and any other shape from its centre and then clockwise from the top.
    pub fn arranged<T: Clone>(self, cells: &[T], centre: usize) -> Vec<T> {
        let mut cells = cells.to_vec();
        match self {
            _ if centre.max(self.hub()) >= cells.len() => {}
            Self::Target => cells.swap(centre, Target::MIDDLE),
            _ => (0..centre).rev().for_each(|at| cells.swap(at, at + 1)),
        }
        cells
    }

    /// Whether an answer to a puzzle of `size` letters uses them all.
    pub fn is_full(self, size: usize, answer: &str) -> bool {
        match self {
            Self::Bee => LetterSet::of(answer.as_bytes()).count() == size,
            _ => answer.len() == size,
        }
    }

    /// What such an answer is called.
    pub fn full_word(self, size: usize) -> String {
        if self == Self::Bee { "pangram".into() } else { format!("{}-letter word", in_words(size)) }
    }

    /// Whether an answer can have more than nine letters.
    pub const fn has_long_words(self, size: usize) -> bool {
        matches!(self, Self::Bee) || size > Target::CELLS
    }

    /// What an answer adds towards the ratings: a bee's points, and otherwise one.
    pub fn points(self, answer: &str) -> usize {
        if self != Self::Bee || answer.len() <= SHORT_WORD {
            return 1;
        }
        let is_pangram = self.takes(&self.letters_for(answer.as_bytes()));
        answer.len() + if is_pangram { PANGRAM_BONUS } else { 0 }
    }
}
