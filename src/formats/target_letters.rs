//! The letters of a Target or a cousin, as people type or paste them.

use thiserror::Error;

use crate::kinds::target::{Target, Variant};
use crate::text::{Accents, letters};

/// What people put between or round the letters of a grid, apart from white space.
const SEPARATORS: &str = ",;:./\\|-–—+()[]\"'‘’“”\u{FEFF}\u{200B}";

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum LettersError {
    #[error("A {} has {} letters, not {}.", .0.name(), .0.sizes_in_words(), .1)]
    WrongCount(Variant, usize),
    #[error("A Bee has seven different letters, but {0} is there twice.")]
    Repeated(char),
    #[error("A Bee's word must have seven different letters, not {0}.")]
    NoPangram(usize),
    #[error("“{0}” is a digit. A Target has only the letters A to Z.")]
    Digit(char),
    #[error("“{}” is not a letter from A to Z.", .0.escape_debug())]
    NotALetter(char),
    #[error("The centre must be a single letter, not “{0}”.")]
    CentreNotOneLetter(String),
    #[error("The centre letter {centre} is not among the letters {letters}.")]
    CentreMissing { centre: char, letters: String },
}

/// Any number of letters as capitals from A to Z, without their accents and separators.
pub fn read_letters(text: &str) -> Result<Vec<u8>, LettersError> {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let is_accent = |c: char| matches!(c, '\u{0300}'..='\u{036F}');
    let mut found = Vec::new();
    for c in text.chars().filter(|&c| !is_separator(c) && !is_accent(c)) {
        if c.is_numeric() {
            return Err(LettersError::Digit(c));
        }
        match letters(c.encode_utf8(&mut [0; 4]), Accents::Ignore).as_slice() {
            [letter] if letter.as_str().is_ascii() => found.extend(letter.as_str().bytes()),
            _ => return Err(LettersError::NotALetter(c)),
        }
    }
    Ok(found)
}

/// Unless `centre` names another, the centre is the fifth of nine letters, and otherwise the first.
pub fn read_target(
    text: &str,
    variant: Variant,
    centre: Option<&str>,
) -> Result<Target, LettersError> {
    let letters = read_letters(text)?;
    let wrong_count = LettersError::WrongCount(variant, letters.len());
    if !variant.sizes().contains(&letters.len()) {
        return Err(wrong_count);
    }
    if let Some(letter) = variant.repeated(&letters) {
        return Err(LettersError::Repeated(letter.into()));
    }
    let usual = Target::usual_centre(letters.len());
    let centre = centre.map_or(Ok(usual), |centre| centre_cell(&letters, usual, centre))?;
    Target::new(&letters, centre).ok_or(wrong_count)
}

/// A word in capitals, and the letters of a puzzle that it would use all of.
pub fn read_word(text: &str, variant: Variant) -> Result<(String, Target), LettersError> {
    let word = read_letters(text)?;
    let letters = variant.letters_for(&word);
    if variant == Variant::Bee && !variant.takes(&letters) {
        return Err(LettersError::NoPangram(letters.len()));
    }
    let target = read_target(&String::from_utf8_lossy(&letters), variant, None)?;
    Ok((String::from_utf8_lossy(&word).into(), target))
}

fn centre_cell(letters: &[u8], usual: usize, centre: &str) -> Result<usize, LettersError> {
    let Ok(&[letter]) = read_letters(centre).as_deref() else {
        return Err(LettersError::CentreNotOneLetter(centre.into()));
    };
    let mut cells = std::iter::once(usual).chain(0..letters.len());
    cells.find(|&cell| letters[cell] == letter).ok_or_else(|| LettersError::CentreMissing {
        centre: letter.into(),
        letters: letters.iter().copied().map(char::from).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_grid_can_be_typed_in_many_ways() {
        for text in [
            "RICUHERNA",
            " ricuherna\n",
            "\u{FEFF}R I C\r\nU H E\r\nR N A\r\n",
            "ric/uhe/rna",
            "R,I,C,U,[H],E,R,N,A",
            "r\ti\tc\nu\th\té\nr\tn\ta\u{301}",
        ] {
            assert_eq!(
                read_target(text, Variant::Target, None).ok(),
                Target::new(b"RICUHERNA", 4),
                "{text}"
            );
        }
    }

    #[test]
    fn another_letter_can_be_the_centre() {
        assert_eq!(
            read_target("hurricane", Variant::Target, Some("h")).ok(),
            Target::new(b"HURRICANE", 0)
        );
        assert_eq!(
            read_target("READDRESS", Variant::Target, Some("D")).ok(),
            Target::new(b"READDRESS", 4)
        );
    }

    #[test]
    fn errors_name_their_cause() {
        for (text, centre, message) in [
            ("RICUHERN", None, "A Target has nine letters, not 8."),
            ("", None, "A Target has nine letters, not 0."),
            ("R1CUHERNA", None, "“1” is a digit. A Target has only the letters A to Z."),
            ("RICU?ERNA", None, "“?” is not a letter from A to Z."),
            ("RICUЖERNA", None, "“Ж” is not a letter from A to Z."),
            ("RICU\0ERNA", None, "“\\0” is not a letter from A to Z."),
            ("RICUHERNA", Some("z"), "The centre letter Z is not among the letters RICUHERNA."),
            ("RICUHERNA", Some("HE"), "The centre must be a single letter, not “HE”."),
        ] {
            assert_eq!(
                read_target(text, Variant::Target, centre).unwrap_err().to_string(),
                message
            );
        }
    }
}
