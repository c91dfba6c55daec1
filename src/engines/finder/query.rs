//! What can be asked of the finder, and the letters that it is asked with.

use std::fmt;

use thiserror::Error;

use super::{Code, Shape};
use crate::lexicon::dictionary::LetterCounts;
use crate::limits::{CLUE_CHARACTERS, WORD_LETTERS};
use crate::text::{Accents, letters, spell};

pub(super) const ANY_LETTER: u8 = b'?';
pub(super) const ANY_RUN: u8 = b'*';
/// Each word of a meaning takes a millisecond or so.
const MEANING_WORDS: usize = 40;
/// An anagram of several words has at most so many letters.
pub(super) const SEVERAL_LETTERS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub search: Search,
    pub shape: Shape,
    pub meaning: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Search {
    #[default]
    Any,
    /// Entries that use all the letters, and if `several`, everyday words that do so together.
    Anagram {
        rack: Rack,
        several: bool,
    },
    /// Entries that use some of the letters.
    Within {
        rack: Rack,
        required: Rack,
    },
    Codeword(Code),
    /// Entries whose letters stand in a row in this text, either way.
    Hidden(String),
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum QueryError {
    #[error("Type some letters to look for.")]
    Empty,
    #[error("“{}” is not a letter from A to Z, or ? for any letter.", .0.escape_debug())]
    NotALetter(char),
    #[error("* stands for a run of letters, so it works only in a pattern.")]
    RunOutsidePattern,
    #[error("That is longer than the limit of {WORD_LETTERS} letters.")]
    TooLong,
    #[error("That is longer than the limit of {CLUE_CHARACTERS} characters.")]
    TextTooLong,
    #[error("A meaning can have at most {MEANING_WORDS} words.")]
    MeaningTooLong,
    #[error("Type some words for the meaning, such as “desert animal”.")]
    NoMeaning,
    #[error("A word's length must be from 1 to {WORD_LETTERS}.")]
    BadLength,
    #[error("The pattern has {pattern} letters, but the length given is {enumeration}.")]
    LengthsDiffer { pattern: usize, enumeration: usize },
    #[error("An anagram of several words takes at most {SEVERAL_LETTERS} letters, and no blanks.")]
    NotForSeveral,
    #[error("{0} must be used, but is not among the letters.")]
    RequiredIsMissing(Rack),
    #[error("“{}” is not a number from 1 to 26, a letter, or a pair such as 3=T.", .0.escape_debug())]
    NotACode(String),
    #[error("Each number stands for one letter and each letter has one number, so {0} cannot be.")]
    CodesClash(String),
}

/// Letters in no order, and blanks that stand for any letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    symbols: Vec<u8>,
    counts: LetterCounts,
    blanks: usize,
}

/// The blanks that a character stands for. A phone makes one character of `...`, and of `--`.
pub(super) fn blanks_in(character: char) -> usize {
    match character {
        '?' | '.' | '_' | '？' => 1,
        '…' => 3,
        _ => 0,
    }
}

pub(super) fn hyphens_in(character: char) -> usize {
    match character {
        '-' | '\u{2010}'..='\u{2013}' | '−' => 1,
        '—' => 2,
        _ => 0,
    }
}

/// Capitals, `?` and `*`. Spaces, quotes and accents are passed over.
pub(super) fn symbols(text: &str, hyphens_are_blanks: bool) -> Result<Vec<u8>, QueryError> {
    let mut symbols = Vec::new();
    let is_ignored = |c: char| {
        c.is_whitespace()
            || ",/'‘’\"“”\u{200B}\u{FEFF}".contains(c)
            || ('\u{0300}'..='\u{036F}').contains(&c)
            || hyphens_in(c) > 0 && !hyphens_are_blanks
    };
    for typed in text.chars().filter(|&c| !is_ignored(c)) {
        let blanks = blanks_in(typed) + hyphens_in(typed);
        let spelt = spell(&letters(typed.encode_utf8(&mut [0; 4]), Accents::Ignore));
        match typed {
            '*' => symbols.push(ANY_RUN),
            _ if blanks > 0 => symbols.extend(std::iter::repeat_n(ANY_LETTER, blanks)),
            _ if !spelt.is_empty() && spelt.bytes().all(|byte| byte.is_ascii_uppercase()) => {
                symbols.extend(spelt.bytes());
            }
            _ => return Err(QueryError::NotALetter(typed)),
        }
        if symbols.len() > WORD_LETTERS {
            return Err(QueryError::TooLong);
        }
    }
    Ok(symbols)
}

impl Rack {
    /// It may be empty.
    fn read(text: &str) -> Result<Self, QueryError> {
        let symbols = symbols(text, false)?;
        if symbols.contains(&ANY_RUN) {
            return Err(QueryError::RunOutsidePattern);
        }
        let known: Vec<_> = symbols.iter().copied().filter(u8::is_ascii_uppercase).collect();
        Ok(Self { counts: LetterCounts::of(&known), blanks: symbols.len() - known.len(), symbols })
    }

    fn read_some(text: &str) -> Result<Self, QueryError> {
        Some(Self::read(text)?).filter(|rack| rack.size() > 0).ok_or(QueryError::Empty)
    }

    pub fn size(&self) -> usize {
        self.symbols.len()
    }

    pub(super) fn counts(&self) -> LetterCounts {
        self.counts
    }

    pub(super) fn suits_several(&self) -> bool {
        self.blanks == 0 && self.size() <= SEVERAL_LETTERS
    }

    pub(super) fn can_spell(&self, key: &str) -> bool {
        key.len() <= self.size() && self.counts.lacking(key).nth(self.blanks).is_none()
    }

    /// Whether a word has every one of the letters.
    pub(super) fn is_used_by(&self, key: &str) -> bool {
        key.len() - self.counts.lacking(key).count() + self.blanks == self.size()
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.symbols))
    }
}

impl Search {
    pub fn anagram(letters: &str, several: bool) -> Result<Self, QueryError> {
        let rack = Rack::read_some(letters)?;
        match several && !rack.suits_several() {
            true => Err(QueryError::NotForSeveral),
            false => Ok(Self::Anagram { rack, several }),
        }
    }

    pub fn within(letters: &str, required: &str) -> Result<Self, QueryError> {
        let (rack, required) = (Rack::read_some(letters)?, Rack::read(required)?);
        match rack.can_spell(&required.to_string().replace('?', "")) {
            true => Ok(Self::Within { rack, required }),
            false => Err(QueryError::RequiredIsMissing(required)),
        }
    }

    pub fn hidden(text: &str) -> Result<Self, QueryError> {
        prose(text, QueryError::Empty).map(Self::Hidden)
    }
}

fn prose(text: &str, if_empty: QueryError) -> Result<String, QueryError> {
    if text.chars().count() > CLUE_CHARACTERS {
        return Err(QueryError::TextTooLong);
    }
    text.contains(char::is_alphabetic).then(|| text.trim().into()).ok_or(if_empty)
}

impl Query {
    pub fn new(search: Search, shape: Shape) -> Self {
        Self { search, shape, meaning: None }
    }

    pub fn meaning(self, text: &str) -> Result<Self, QueryError> {
        let text = prose(text, QueryError::NoMeaning)?;
        match text.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() > 1).count() {
            ..=MEANING_WORDS => Ok(Self { meaning: Some(text), ..self }),
            _ => Err(QueryError::MeaningTooLong),
        }
    }

    /// Whether the query itself says which letter stands at a place in an answer of some length.
    pub fn gives_letter(&self, at: usize, length: usize) -> bool {
        let is_in_code = matches!(&self.search, Search::Codeword(code) if code.gives_letter(at));
        is_in_code || self.shape.gives_letter(at, length)
    }
}

/// What is looked for, in plain words.
impl fmt::Display for Query {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.search {
            Search::Any => write!(formatter, "Answers"),
            Search::Anagram { rack, .. } => write!(formatter, "Anagrams of {rack}"),
            Search::Within { rack, required } if required.size() == 0 => {
                write!(formatter, "Words made from some of {rack}")
            }
            Search::Within { rack, required } => {
                write!(formatter, "Words made from some of {rack} (always using {required})")
            }
            Search::Codeword(code) => write!(formatter, "Codeword answers for {code}"),
            Search::Hidden(text) => write!(formatter, "Words hidden either way in “{text}”"),
        }?;
        write!(formatter, "{}", self.shape)?;
        match &self.meaning {
            Some(meaning) => write!(formatter, ", nearest in meaning to “{meaning}” first"),
            None => Ok(()),
        }
    }
}
