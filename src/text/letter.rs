//! From typed text to the letters that stand in cells.

use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use unicode_segmentation::UnicodeSegmentation;

use super::{Language, Spelling, unicode};

/// What one cell holds: a single grapheme, composed and in upper case. Digits count.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letter(SmolStr);

impl Letter {
    /// What stands in a word-search cell that is still to be typed. No word has it.
    pub const BLANK: Self = Self(SmolStr::new_inline(""));

    /// What stands in a word-search cell that is outside the puzzle's shape. No word has it.
    pub const OUTSIDE: Self = Self(SmolStr::new_inline("#"));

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
pub fn letters(text: &str, spelling: impl Into<Spelling>) -> Vec<Letter> {
    let Spelling { accents, language, .. } = spelling.into();
    let is_greek = |c| matches!(c, '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}');
    let mut upper = match language {
        Some(Language::Turkish) => unicode::in_capitals(text, Language::Turkish.code()),
        _ if text.is_ascii() => text.to_ascii_uppercase(),
        Some(_) if text.contains(is_greek) => unicode::in_capitals(text, Language::Greek.code()),
        _ => text.replace('ẞ', "ß").to_uppercase(),
    };
    let mut cells: Vec<_> = if upper.is_ascii() {
        upper.matches(char::is_alphanumeric).map(|it| Letter(SmolStr::new_inline(it))).collect()
    } else {
        // Unicode has single characters for the Dutch IJ and for the first half of the Catalan L·L.
        upper = upper.replace('Ĳ', "IJ").replace('Ŀ', "L").replace(is_invisible, "");
        if accents == Accents::Ignore {
            upper = unicode::nfd(&upper).chars().filter_map(unaccented).collect();
        }
        let composed = unicode::nfc(&upper);
        let graphemes = composed.graphemes(true).filter(|it| it.starts_with(is_letter));
        graphemes.map(|grapheme| Letter(grapheme.into())).collect()
    };
    if language == Some(Language::Dutch) {
        cells.dedup_by(|next, first| {
            let is_ij = (first.as_str(), next.as_str()) == ("I", "J");
            is_ij.then(|| *first = Letter::of_cell("IJ")).is_some()
        });
    }
    cells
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
    fn a_language_has_its_own_capitals_and_cells() {
        for (word, language, expected) in [
            ("ılık inek", Language::Turkish, "I L I K İ N E K"),
            ("ήλιος", Language::Greek, "Η Λ Ι Ο Σ"),
            ("το τσάι", Language::Greek, "Τ Σ Α Ϊ"),
            ("col·legi", Language::Catalan, "C O L L E G I"),
            ("het IJsje", Language::Dutch, "IJ S J E"),
            ("el corazón", Language::Spanish, "C O R A Z Ó N"),
            ("El Salvador", Language::Spanish, "E L S A L V A D O R"),
            ("l’eau", Language::French, "E A U"),
            ("the bijou", Language::English, "T H E B I J O U"),
        ] {
            let cells = Spelling { language: Some(language), ..Spelling::USUAL }.cells(word);
            assert_eq!(Vec::from_iter(cells.iter().map(Letter::as_str)).join(" "), expected);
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
