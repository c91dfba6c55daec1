//! The word finder: anagrams, words within some letters, and patterns.

use std::cmp::Reverse;

use thiserror::Error;

use super::Answer;
use crate::kinds::target::Target;
use crate::lexicon::dictionary::{Dictionary, LetterCounts, Word};
use crate::limits::WORD_LETTERS;
use crate::text::{Accents, letters};

const ANY_LETTER: u8 = b'?';
const ANY_RUN: u8 = b'*';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum QueryKind {
    /// Words that use all the letters. `?` is a blank.
    #[default]
    Anagram,
    /// Words that use some of the letters. `?` is a blank.
    Within,
    /// `?` is any letter, and `*` any run of letters or none.
    Pattern,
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    kind: QueryKind,
    symbols: Vec<u8>,
}

impl Query {
    pub fn read(kind: QueryKind, text: &str) -> Result<Self, QueryError> {
        let mut symbols = Vec::new();
        for typed in text.chars().filter(|&c| !c.is_whitespace() && !"-,'’\u{FEFF}".contains(c)) {
            match (typed, letters(typed.encode_utf8(&mut [0; 4]), Accents::Ignore).as_slice()) {
                ('?' | '.' | '_', _) => symbols.push(ANY_LETTER),
                ('…', _) => symbols.extend([ANY_LETTER; 3]),
                ('*', _) if kind == QueryKind::Pattern => symbols.push(ANY_RUN),
                ('*', _) => return Err(QueryError::RunOutsidePattern),
                ('\u{0300}'..='\u{036F}', _) => {}
                (_, [letter]) if letter.as_str().bytes().all(|byte| byte.is_ascii_uppercase()) => {
                    symbols.extend(letter.as_str().bytes());
                }
                _ => return Err(QueryError::NotALetter(typed)),
            }
            if symbols.len() > WORD_LETTERS {
                return Err(QueryError::TooLong);
            }
        }
        if symbols.is_empty() { Err(QueryError::Empty) } else { Ok(Self { kind, symbols }) }
    }
}

/// The matching words: commonest first, but longest before that for [`QueryKind::Within`].
pub fn find_words(dictionaries: &[&Dictionary], query: &Query) -> Vec<Answer> {
    let Query { kind, symbols } = query;
    let known: Vec<_> = symbols.iter().copied().filter(u8::is_ascii_uppercase).collect();
    let (counts, blanks) = (LetterCounts::of(&known), symbols.len() - known.len());
    let can_spell = |word: &str| counts.lacking(word).nth(blanks).is_none();
    let matches = |word: &str| match kind {
        QueryKind::Anagram => word.len() == symbols.len() && can_spell(word),
        QueryKind::Within => word.len() <= symbols.len() && can_spell(word),
        QueryKind::Pattern => fits(symbols, word.as_bytes()),
    };
    let mut found: Vec<Answer> = Vec::new();
    for (place, dictionary) in dictionaries.iter().enumerate() {
        let words = dictionary.words().filter(|word| !word.traits.is_struck && matches(word.text));
        let words = words.filter(|&word| !is_overruled(word, place, dictionaries));
        found.extend(words.map(Answer::from));
    }
    found.sort_by_key(|answer| {
        (Reverse(if *kind == QueryKind::Within { answer.word.len() } else { 0 }), answer.tier())
    });
    found
}

/// A long word that the user has added or struck may be among the built-in long words too. A strike
/// holds for both copies, and otherwise the commoner stands.
fn is_overruled(word: Word<'_>, place: usize, dictionaries: &[&Dictionary]) -> bool {
    let others = dictionaries.iter().enumerate().filter(|&(other, _)| other != place);
    let mut copies = others.filter_map(|(other, it)| Some((it.get(word.text)?.traits, other)));
    word.text.len() > Target::CELLS
        && copies
            .any(|(copy, other)| copy.is_struck || (copy.level, other) < (word.traits.level, place))
}

/// On a mismatch only the latest `*` takes another letter, which keeps this quadratic at worst.
fn fits(pattern: &[u8], word: &[u8]) -> bool {
    let (mut symbol, mut letter) = (0, 0);
    let mut retry = None;
    while letter < word.len() {
        match (pattern.get(symbol), retry) {
            (Some(&ANY_RUN), _) => {
                symbol += 1;
                retry = Some((symbol, letter + 1));
            }
            (Some(&wanted), _) if wanted == ANY_LETTER || wanted == word[letter] => {
                (symbol, letter) = (symbol + 1, letter + 1);
            }
            (_, Some((after_run, next))) => {
                (symbol, letter) = (after_run, next);
                retry = Some((after_run, next + 1));
            }
            (_, None) => return false,
        }
    }
    pattern[symbol..].iter().all(|&rest| rest == ANY_RUN)
}
