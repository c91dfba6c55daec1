//! Which words count.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::lexicon::dictionary::Word;
use crate::text::in_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// The fewest letters in an answer.
    pub shortest: usize,
    /// Whether plurals and verb forms that end in S count.
    pub plurals: bool,
    /// Whether American spellings count, beside British and Australian ones.
    pub american: bool,
}

impl Rules {
    /// The newspaper's rules.
    pub const TARGET: Self = Self { shortest: 4, plurals: false, american: false };
    /// The word wheel's, which allow plurals.
    pub const WHEEL: Self = Self { plurals: true, ..Self::TARGET };
    const PRESETS: [(&str, Self); 2] = [("target", Self::TARGET), ("wheel", Self::WHEEL)];
    /// What `shortest` can be. The built-in dictionary has no word of two letters.
    pub const SHORTEST: RangeInclusive<usize> = 3..=9;

    pub fn preset(name: &str) -> Option<Self> {
        let mut presets = Self::PRESETS.into_iter();
        presets.find(|(preset, _)| preset.eq_ignore_ascii_case(name)).map(|(_, rules)| rules)
    }

    /// The rules as a newspaper prints them.
    pub fn in_sentences(&self) -> String {
        let plurals = if self.plurals { "" } else { "no plurals or verb forms ending in S, " };
        format!(
            "How many words of {} letters or more can you make? Each must use the centre letter, \
             and each letter may be used once. There are {plurals}no names, and no words with a \
             hyphen or an apostrophe.",
            in_words(self.shortest)
        )
    }

    /// Whether the word would count in a grid that had its letters.
    pub fn allow(&self, word: Word<'_>) -> bool {
        word.text.len() >= self.shortest
            && !word.traits.is_struck
            && (self.plurals || !word.traits.is_s_form)
            && (self.american || !word.traits.is_american)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TARGET
    }
}
