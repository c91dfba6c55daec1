//! Checking entries, and merging those that repeat.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::messages::excerpt;
use super::{Error, Notice, Problem};
use crate::limits::{CLUE_CHARACTERS, PUZZLE_WORDS, WORD_LETTERS};
use crate::text::{Accents, Entry, Letter, is_right_to_left};

/// Lines, or words before merging, at which reading stops: a full list with each clue on a line of
/// its own, and room for headings.
pub(super) const MOST_LISTED: usize = 2 * PUZZLE_WORDS + 100;
/// Stands between the clues of a word that was listed twice.
const CLUE_JOINER: &str = " / ";

/// What keeps an entry out of a puzzle, if anything does.
pub fn problem_with(entry: &Entry, accents: Accents) -> Option<Problem> {
    // Spares splitting a pasted book into letters.
    if is_too_long(&entry.word) {
        return Some(Problem::WordTooLong);
    }
    match entry.letters(accents).len() {
        0 => Some(Problem::NoLetters),
        length if length > WORD_LETTERS => Some(Problem::WordTooLong),
        _ if is_too_long(&entry.clue) => Some(Problem::ClueTooLong),
        _ => is_right_to_left(&entry.word).then_some(Problem::RightToLeft),
    }
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.chars().nth(CLUE_CHARACTERS).is_some()
}

/// Text as typed, but composed, on one line and singly spaced.
pub(super) fn tidy(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for part in text.split_whitespace() {
        spaced.extend([if spaced.is_empty() { "" } else { " " }, part]);
    }
    if spaced.is_ascii() { spaced } else { spaced.nfc().collect() }
}

/// The entries found so far.
#[derive(Default)]
pub(super) struct Entries {
    accents: Accents,
    entries: Vec<Entry>,
    /// The index and line of the entry that has these letters.
    seen: HashMap<Vec<Letter>, (usize, usize)>,
    listed: usize,
    right_to_left: usize,
}

impl Entries {
    pub fn new(accents: Accents) -> Self {
        Self { accents, ..Self::default() }
    }

    /// Takes an entry, or says why it is not one of its own.
    pub fn add(&mut self, line: usize, typed: &Entry) -> Result<Option<Notice>, Error> {
        self.listed += 1;
        if self.listed > MOST_LISTED {
            return Err(Error::TooManyWords);
        }
        let entry = Entry::new(tidy(&typed.word), tidy(&typed.clue));
        if let Some(problem) = problem_with(&entry, self.accents) {
            let text = excerpt(&format!("{} {}", entry.word, entry.clue));
            self.right_to_left += usize::from(problem == Problem::RightToLeft);
            return match problem {
                Problem::WordTooLong | Problem::ClueTooLong => {
                    Err(Error::OverLimit { line, text, problem })
                }
                _ => Ok(Some(Notice::Skipped { line, text, problem })),
            };
        }
        let next = (self.entries.len(), line);
        let (index, first_line) = *self.seen.entry(entry.letters(self.accents)).or_insert(next);
        if let Some(first) = self.entries.get_mut(index) {
            let spare_clue = merge_clue(&mut first.clue, entry.clue);
            return Ok(Some(Notice::Repeat { line, word: entry.word, first_line, spare_clue }));
        }
        if index == PUZZLE_WORDS {
            return Err(Error::TooManyWords);
        }
        self.entries.push(entry);
        Ok(None)
    }

    pub fn finish(self) -> Result<Vec<Entry>, Error> {
        match (self.entries.len(), self.right_to_left) {
            (0, 0) => Err(Error::Empty),
            (kept, right_to_left) if right_to_left >= kept => Err(Error::RightToLeft),
            _ => Ok(self.entries),
        }
    }
}

/// Adds `other` to `clue`, or hands it back if the two would pass the limit.
fn merge_clue(clue: &mut String, other: String) -> Option<String> {
    if other.is_empty() || *clue == other || clue.split(CLUE_JOINER).any(|part| part == other) {
        return None;
    }
    let both = if clue.is_empty() { other.clone() } else { format!("{clue}{CLUE_JOINER}{other}") };
    if is_too_long(&both) {
        return Some(other);
    }
    *clue = both;
    None
}
