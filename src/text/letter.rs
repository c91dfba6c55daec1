//! From typed text to the letters that stand in cells.

use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// What one cell holds: a single grapheme, composed and in upper case. Digits count.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letter(SmolStr);

impl Letter {
    /// What stands in a word-search cell that is still to be typed. No word has it.
    pub const BLANK: Self = Self(SmolStr::new_inline(""));

    /// A cell's whole solution as one letter, even the several letters of a rebus.
    pub fn of_cell(solution: &str) -> Self {
        Self(solution.into())
    }

    pub fn is_rebus(&self) -> bool {
        self.0.len() > 1 && self.0.graphemes(true).nth(1).is_some()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}

/// Whether Ñ and N are different letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accents {
    #[default]
    Keep,
    Ignore,
}

/// The letters of `text` as they stand in a grid: no spaces or punctuation, and ß as SS.
pub fn letters(text: &str, accents: Accents) -> Vec<Letter> {
    if text.is_ascii() {
        let cell = |at| Letter(SmolStr::new_inline(at));
        let upper = text.to_ascii_uppercase();
        return upper.matches(char::is_alphanumeric).map(cell).collect();
    }
    let upper = text.replace('ẞ', "ß").to_uppercase();
    let visible = upper.chars().filter(|&c| !is_invisible(c));
    let composed: String = match accents {
        Accents::Keep => visible.nfc().collect(),
        Accents::Ignore => visible.nfd().filter_map(unaccented).nfc().collect(),
    };
    composed
        .graphemes(true)
        .filter(|grapheme| grapheme.starts_with(is_letter))
        .map(|grapheme| Letter(grapheme.into()))
        .collect()
}

/// Letters joined into a string.
pub fn spell<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> String {
    letters.into_iter().map(Letter::as_str).collect()
}

/// Whether `text` has a letter of Hebrew, Arabic or another script written from the right.
pub fn is_right_to_left(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).any(|c| {
        matches!(c, '\u{0590}'..='\u{08FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'
            | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    })
}

/// Unicode calls the apostrophes of Ukrainian and Hawaiian letters, but no puzzle gives them a cell.
pub(super) fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !matches!(c, 'ʹ'..='ʿ')
}

/// Joiners and variation selectors cling to a letter, which would then cross none of its twins.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}')
}

/// Only the marks of Latin, Greek and Cyrillic go: in other scripts a mark is a vowel or a sound.
fn unaccented(c: char) -> Option<char> {
    match c {
        '\u{0300}'..='\u{036F}' => None,
        'Ł' => Some('L'),
        'Ø' => Some('O'),
        'Đ' => Some('D'),
        'Ħ' => Some('H'),
        _ => Some(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str, accents: Accents) -> String {
        let cells: Vec<_> = letters(text, accents).iter().map(Letter::to_string).collect();
        cells.join(" ")
    }

    #[test]
    fn text_becomes_one_capital_a_cell() {
        for (text, expected) in [
            ("polar-bear's 2", "P O L A R B E A R S 2"),
            ("Straße", "S T R A S S E"),
            ("GROẞ", "G R O S S"),
            ("año", "A Ñ O"),
            ("an\u{303}o", "A Ñ O"),
            ("ко́шка", "К О́ Ш К А"),
            ("мʼяч", "М Я Ч"),
            ("a\u{200D}é 🙂", "A É"),
        ] {
            assert_eq!(cells(text, Accents::Keep), expected);
        }
    }

    #[test]
    fn accents_go_only_when_asked() {
        assert_eq!(cells("żółw niño", Accents::Ignore), "Z O L W N I N O");
        assert_eq!(cells("がく", Accents::Ignore), "が く");
    }

    #[test]
    fn right_to_left_scripts_are_recognised() {
        assert!(is_right_to_left("שלום"));
        assert!(is_right_to_left("a كتاب"));
        assert!(!is_right_to_left("\u{FEFF}кошка"));
    }
}
