//! The words that a codeword is made of, and those that its solver might think of.

use std::collections::BTreeSet;
use std::rc::Rc;

use thiserror::Error;

use crate::kinds::crossword::checks::SHORTEST_ENTRY;
use crate::lexicon::bank::{Bank, BankEntry};
use crate::lexicon::scored::{Builder, ScoredList};
use crate::text::{Accents, Letter, letters};

/// How the bank's clues signal an abbreviation or slang.
const SIGNALS: [&str; 7] =
    ["abbr", "briefly", "for short", "in short", "in brief", "informal", "slang"];
const INFLECTIONS: [&str; 5] = ["s", "ed", "ing", "er", "est"];
/// Most of the bank is inflections, and a grid that is full of them is dull.
const INFLECTED_SCORE: u8 = 70;
const PLAIN_SCORE: u8 = 78;
/// A word that has a clue for a child is one that everybody knows.
const EVERYDAY_SCORE: u8 = 84;

/// It takes a moment to index, and serves any number of codewords.
#[derive(Clone)]
pub struct Words {
    /// What a grid is filled from.
    pub(super) plain: Rc<ScoredList>,
    /// What a second solution may have: every entry, even beside its own relatives.
    pub(super) all: Rc<ScoredList>,
}

impl Words {
    pub fn of_bank(bank: &Bank) -> Self {
        let mut all = Builder::new();
        let mut codes = Vec::new();
        for key in bank.keys().filter(|key| key.bytes().all(|it| it.is_ascii_uppercase())) {
            codes.clear();
            all.encode(key, &mut codes).expect("26 letters fit an alphabet");
            all.add(&codes, PLAIN_SCORE);
        }
        Self { plain: Rc::new(ScoredList::of_bank(bank, score)), all: Rc::new(all.build()) }
    }

    /// With a list's words as possible answers too.
    pub(super) fn allowing(&self, wanted: &BTreeSet<Vec<Letter>>) -> Self {
        if wanted.is_empty() {
            return self.clone();
        }
        Self { all: Rc::new(self.all.amended(&BTreeSet::new(), wanted)), ..self.clone() }
    }
}

/// With no clue to help, a solver can be asked only for single, ordinary words that are spelt the
/// same everywhere.
fn score(entry: &BankEntry) -> Option<u8> {
    let is_signalled = |clue: &&str| SIGNALS.iter().any(|it| clue.to_lowercase().contains(it));
    let is_plain = entry.written.bytes().all(|it| it.is_ascii_lowercase())
        && entry.written.contains(['a', 'e', 'i', 'o', 'u', 'y'])
        && entry.region.is_none()
        && !entry.is_seldom_used
        && !entry.clues.first().is_some_and(is_signalled);
    let is_inflected =
        !entry.roots.is_empty() && INFLECTIONS.iter().any(|it| entry.written.ends_with(it));
    is_plain.then_some(match entry.child_clue {
        _ if is_inflected => INFLECTED_SCORE,
        Some(_) => EVERYDAY_SCORE,
        None => PLAIN_SCORE,
    })
}

/// Why a word is not in a codeword. The text completes a sentence that starts with the word.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Unfit {
    #[error("has fewer than three letters")]
    TooShort,
    #[error("is longer than the grid")]
    TooLong,
    #[error("has something other than the letters A to Z")]
    OtherLetters,
    #[error("did not fit among the other words")]
    NoRoom,
}

/// A word as it would stand in a codeword, which has no accents.
pub fn spelt(word: &str, side: usize) -> Result<Vec<Letter>, Unfit> {
    let word = letters(word, Accents::Ignore);
    let is_plain = |letter: &Letter| matches!(letter.as_str().as_bytes(), [b'A'..=b'Z']);
    match word.len() {
        _ if !word.iter().all(is_plain) => Err(Unfit::OtherLetters),
        ..SHORTEST_ENTRY => Err(Unfit::TooShort),
        length if length > side => Err(Unfit::TooLong),
        _ => Ok(word),
    }
}
