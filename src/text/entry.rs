//! A word of a list, as its author wrote it.

use serde::{Deserialize, Serialize};

use super::letter::is_letter;
use super::{Accents, Letter, letters};

/// A word or phrase with its clue, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub word: String,
    pub clue: String,
}

impl Entry {
    pub fn new(word: impl Into<String>, clue: impl Into<String>) -> Self {
        Self { word: word.into(), clue: clue.into() }
    }

    pub fn letters(&self, accents: Accents) -> Vec<Letter> {
        letters(&self.word, accents)
    }

    /// The lengths of the word's parts: "5,4" for polar bear and "1-3" for X-ray.
    pub fn enumeration(&self) -> String {
        if !self.word.is_empty() && self.word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return self.word.len().to_string();
        }
        let is_hyphen = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let word_lengths = |word: &str| {
            let lengths: Vec<_> = word
                .split(is_hyphen)
                .filter(|part| part.contains(is_letter))
                .map(|part| letters(part, Accents::Keep).len().to_string())
                .collect();
            (!lengths.is_empty()).then(|| lengths.join("-"))
        };
        let words: Vec<_> = self.word.split_whitespace().filter_map(word_lengths).collect();
        words.join(",")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enumerations_count_cells() {
        for (word, expected) in [
            ("Otter", "5"),
            ("", ""),
            ("polar bear", "5,4"),
            ("X-ray  fish", "1-3,4"),
            ("o'clock", "6"),
            ("Straße", "7"),
            ("salt & pepper", "4,6"),
        ] {
            assert_eq!(Entry::new(word, "").enumeration(), expected);
        }
    }
}
