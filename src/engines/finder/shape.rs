//! The shape of an answer: a pattern of letters and blanks, and the lengths of its words.

use std::fmt;

use super::query::{ANY_LETTER, ANY_RUN, blanks_in, hyphens_in, symbols};
use super::vocabulary::breaks_of;
use super::{Entry, QueryError, Vocabulary};
use crate::lexicon::bank::key_of;
use crate::limits::WORD_LETTERS;
use crate::text::counted;

/// Either part may be empty, and then allows anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pattern: Vec<u8>,
    lengths: Vec<usize>,
    /// If either part fixes it.
    length: Option<usize>,
}

impl Shape {
    /// Reads a pattern, whose spaces mean nothing.
    pub fn new(
        pattern: &str,
        lengths: &[usize],
        vocabulary: &Vocabulary,
    ) -> Result<Self, QueryError> {
        let pattern = symbols(pattern, !has_true_hyphens(pattern, vocabulary))?;
        let total = lengths.iter().copied().reduce(usize::saturating_add);
        if lengths.contains(&0) || total > Some(WORD_LETTERS) {
            return Err(QueryError::BadLength);
        }
        let fewest = pattern.iter().filter(|&&symbol| symbol != ANY_RUN).count();
        let fixed = Some(fewest).filter(|&fewest| fewest > 0 && fewest == pattern.len());
        match total {
            Some(total) if fewest > total || fixed.is_some_and(|fixed| fixed != total) => {
                Err(QueryError::LengthsDiffer { pattern: fewest, enumeration: total })
            }
            _ => Ok(Self { pattern, lengths: lengths.into(), length: total.or(fixed) }),
        }
    }

    /// Takes an enumeration in brackets out of a text. One that is still being typed counts.
    pub fn split_enumeration(text: &str) -> (String, Vec<usize>) {
        let enumeration = |(open, _)| {
            let rest: &str = &text[open + 1..];
            let (inside, after) = rest.split_once([')', ']']).unwrap_or((rest, ""));
            Some((format!("{} {after}", &text[..open]).trim().into(), lengths_in(inside)?))
        };
        let found = text.rmatch_indices(['(', '[']).find_map(enumeration);
        found.unwrap_or_else(|| (text.into(), Vec::new()))
    }

    pub fn is_empty(&self) -> bool {
        self.pattern.is_empty() && self.lengths.is_empty()
    }

    pub(super) fn length(&self) -> Option<usize> {
        self.length
    }

    pub fn lengths(&self) -> &[usize] {
        &self.lengths
    }

    pub(super) fn has_letters(&self) -> bool {
        self.pattern.iter().any(u8::is_ascii_uppercase)
    }

    pub(super) fn gives_letter(&self, at: usize, length: usize) -> bool {
        let is_fixed = |symbol: &&u8| **symbol != ANY_RUN;
        let from_start = self.pattern.iter().take_while(is_fixed).nth(at);
        let from_end = self.pattern.iter().rev().take_while(is_fixed).nth(length - 1 - at);
        from_start.or(from_end).is_some_and(u8::is_ascii_uppercase)
    }

    /// Bit n is set if a word ends after n letters, and another follows.
    pub(super) fn breaks(&self) -> u128 {
        let before_last = &self.lengths[..self.lengths.len().saturating_sub(1)];
        before_last.iter().rev().fold(0, |breaks, length| (breaks | 1) << length)
    }

    pub(super) fn fits(&self, key: &str) -> bool {
        self.length.is_none_or(|length| length == key.len())
            && (self.pattern.is_empty() || fits(&self.pattern, key.as_bytes()))
    }

    /// Whether a word could stand so far into an answer, as far as the pattern can yet tell.
    pub(super) fn allows_at(&self, offset: usize, key: &str) -> bool {
        let fixed = self.pattern.iter().take_while(|&&symbol| symbol != ANY_RUN).skip(offset);
        fixed.zip(key.bytes()).all(|(&symbol, letter)| symbol == ANY_LETTER || symbol == letter)
    }

    /// For an entry that fits. One whose breaks are not known need only come apart into words.
    pub(super) fn suits_breaks(&self, entry: &Entry, vocabulary: &Vocabulary) -> bool {
        let mut start = 0;
        let mut is_word = |length: &usize| {
            start += length;
            vocabulary.is_word(&entry.key[start - length..start])
        };
        self.lengths.len() < 2
            || u128::from(entry.breaks) == self.breaks()
            || entry.is_bare && self.lengths.iter().all(&mut is_word)
    }

    /// Its place in the order. Many people give a phrase one length, so that only puts it later.
    pub(super) fn lateness(&self, entry: &Entry) -> (bool, u8) {
        (self.lengths.len() == 1 && (entry.is_phrase() || entry.is_bare), entry.rank)
    }
}

/// The end of a sentence that begins "Answers".
impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.has_letters() {
            write!(formatter, " that fit {}", String::from_utf8_lossy(&self.pattern))?;
        }
        let lengths: Vec<_> = self.lengths.iter().map(usize::to_string).collect();
        match (self.length, self.has_letters()) {
            (None, _) => Ok(()),
            _ if lengths.len() > 1 => write!(formatter, " ({})", lengths.join(",")),
            (Some(length), true) => write!(formatter, " ({length})"),
            (Some(length), false) => write!(formatter, " with {}", counted(length, "letter")),
        }
    }
}

/// The numbers of "3,5", "3-5" or "3 5", if that is all that there is.
pub(super) fn lengths_in(text: &str) -> Option<Vec<usize>> {
    let text = text.trim_end().trim_end_matches("letters");
    let is_mark = |c: char| c.is_whitespace() || ",./'’".contains(c) || hyphens_in(c) > 0;
    let numbers = text.split(is_mark).filter(|number| !number.is_empty());
    let length = |number: &str| {
        number.bytes().all(|it| it.is_ascii_digit()).then(|| number.parse().unwrap_or(usize::MAX))
    };
    numbers.map(length).collect()
}

/// Whether the hyphens of a pattern join words, as in X-RAY and X-R?Y, and are not its blanks.
pub(super) fn has_true_hyphens(pattern: &str, vocabulary: &Vocabulary) -> bool {
    let parts: Vec<_> = pattern.trim().split(|c| hyphens_in(c) == 1).collect();
    let is_written_so = |entry: &Entry| entry.breaks == breaks_of(&parts.join("-")).0;
    !parts.contains(&"")
        && !pattern.contains(|c| hyphens_in(c) > 1)
        && (pattern.contains(|c| blanks_in(c) > 0)
            || vocabulary.get(&key_of(pattern)).is_some_and(is_written_so))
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
