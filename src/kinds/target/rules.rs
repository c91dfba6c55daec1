//! Which words count.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Variant;
use crate::lexicon::dictionary::Word;
use crate::text::in_words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub variant: Variant,
    /// The fewest letters in an answer.
    pub shortest: usize,
    /// Whether plurals and verb forms that end in S count.
    pub plurals: bool,
    /// Whether American spellings count, beside British and Australian ones.
    pub american: bool,
}

impl Rules {
    /// The newspaper's rules.
    pub const TARGET: Self = Self::of(Variant::Target);
    /// What `shortest` can be. The built-in dictionary has no word of two letters.
    pub const SHORTEST: RangeInclusive<usize> = 3..=9;

    /// The usual rules of a Target or a cousin.
    pub const fn of(variant: Variant) -> Self {
        let (plurals, american) =
            (matches!(variant, Variant::Wheel | Variant::Bee), matches!(variant, Variant::Bee));
        Self { variant, shortest: 4, plurals, american }
    }

    /// These rules, if they are `variant`'s. What was changed for one kind does not pass to another.
    pub fn for_variant(self, variant: Variant) -> Self {
        if self.variant == variant { self } else { Self::of(variant) }
    }

    /// The most that `shortest` can be in a puzzle of `size` letters.
    pub fn longest_shortest(size: usize) -> usize {
        size.min(*Self::SHORTEST.end())
    }

    /// The rules as a newspaper prints them.
    pub fn in_sentences(&self) -> String {
        let uses = if self.variant == Variant::Bee { "as often as you like" } else { "once" };
        let barred = match self.variant {
            Variant::Polygon => {
                "no plurals, conjugated verbs, adverbs ending in LY, comparatives or superlatives, "
            }
            _ if self.plurals => "",
            _ => "no plurals or verb forms ending in S, ",
        };
        let more = match self.variant {
            Variant::Target | Variant::Polygon => "",
            Variant::Wheel => " Plurals count.",
            Variant::Bee => {
                " Plurals count, and spellings are American. Up to four letters score 1 point, and \
                 a longer word a point for each letter. A pangram, which uses all seven, scores 7 \
                 more."
            }
        };
        format!(
            "How many words of {} letters or more can you make? Each must use the centre letter, \
             and each letter may be used {uses}. There are {barred}no names, and no words with a \
             hyphen or an apostrophe.{more}",
            in_words(self.shortest)
        )
    }

    /// Whether the word would count in a grid that had its letters.
    pub fn allow(&self, word: Word<'_>) -> bool {
        word.text.len() >= self.shortest
            && !word.traits.is_struck
            && (self.plurals || !word.traits.is_s_form)
            && (self.american || !word.traits.is_american)
            && (self.variant != Variant::Polygon || word.traits.derived.is_none())
            && (self.variant != Variant::Bee || !word.traits.is_british)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TARGET
    }
}
