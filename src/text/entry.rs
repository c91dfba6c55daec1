//! A word of a list, as its author wrote it.

use serde::{Deserialize, Serialize};

use super::letter::is_letter;
use super::{Letter, Spelling, letters};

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

    pub fn letters(&self, spelling: impl Into<Spelling>) -> Vec<Letter> {
        spelling.into().cells(&self.word)
    }

    /// The lengths of the word's parts: "5,4" for polar bear and "1-3" for X-ray.
    pub fn enumeration(&self) -> String {
        self.enumeration_in(Spelling::default())
    }

    /// The same for a word that takes so many cells, which may be without its article.
    pub fn enumeration_over(&self, cells: usize) -> String {
        let spelling = Spelling::all().find(|&it| self.letters(it).len() == cells);
        self.enumeration_in(spelling.unwrap_or_default())
    }

    pub fn enumeration_in(&self, spelling: Spelling) -> String {
        let is_hyphen = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let word_lengths = |word: &str| {
            let lengths: Vec<_> = word
                .split(is_hyphen)
                .filter(|part| part.contains(is_letter))
                .map(|part| letters(part, spelling).len().to_string())
                .collect();
            (!lengths.is_empty()).then(|| lengths.join("-"))
        };
        let words: Vec<_> =
            spelling.in_grid(&self.word).split_whitespace().filter_map(word_lengths).collect();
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
