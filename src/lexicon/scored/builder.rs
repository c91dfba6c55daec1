//! Gathers words in any order, and sorts them into a [`ScoredList`].

use std::cmp::Reverse;
use std::rc::Rc;

use super::{Bucket, ScoredList};
use crate::limits::{FILL_ALPHABET, FILL_SIDE};
use crate::text::{Accents, Alphabet, Letter, Spelling, letters};

/// The alphabet is full.
#[derive(Debug)]
pub struct TooManyLetters;

/// Which score a word keeps when it is added more than once.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeats {
    Highest,
    First,
}

/// The words of one length, as they came.
#[derive(Clone, Default)]
struct Draft {
    codes: Vec<u8>,
    scores: Vec<u8>,
}

/// Until the list is built, letters are coded in the order they were met.
pub struct Builder {
    letters: Vec<Letter>,
    /// Nearly every list is ASCII, which then needs neither allocation nor a search.
    ascii_codes: [Option<u8>; 128],
    drafts: Vec<Draft>,
}

impl Builder {
    pub fn new() -> Self {
        let drafts = vec![Draft::default(); FILL_SIDE + 1];
        Self { letters: Vec::new(), ascii_codes: [None; 128], drafts }
    }

    /// Appends the codes of the letters of `word`, leaving out its spaces and punctuation.
    pub fn encode(&mut self, word: &str, codes: &mut Vec<u8>) -> Result<(), TooManyLetters> {
        if !word.is_ascii() {
            for letter in letters(word, Spelling::USUAL) {
                codes.push(self.code(letter)?);
            }
            return Ok(());
        }
        for (at, byte) in word.bytes().enumerate() {
            if let Some(code) = self.ascii_codes[usize::from(byte)] {
                codes.push(code);
            } else if byte.is_ascii_alphanumeric() {
                for letter in letters(&word[at..=at], Accents::Keep) {
                    let code = self.code(letter)?;
                    self.ascii_codes[usize::from(byte)] = Some(code);
                    codes.push(code);
                }
            }
        }
        Ok(())
    }

    pub(super) fn code(&mut self, letter: Letter) -> Result<u8, TooManyLetters> {
        let known = self.letters.iter().position(|known| *known == letter);
        let code = known.unwrap_or(self.letters.len());
        if code == FILL_ALPHABET {
            return Err(TooManyLetters);
        }
        if known.is_none() {
            self.letters.push(letter);
        }
        Ok(code as u8)
    }

    /// Takes a word unless no slot could have its length. The score must not be over the top.
    pub fn add(&mut self, codes: &[u8], score: u8) -> bool {
        let fits = (2..=FILL_SIDE).contains(&codes.len());
        if fits {
            let draft = &mut self.drafts[codes.len()];
            draft.codes.extend_from_slice(codes);
            draft.scores.push(score);
        }
        fits
    }

    /// The list, in which a repeated word has its highest score.
    pub fn build(self) -> ScoredList {
        self.build_with_ranks(Repeats::Highest).0
    }

    /// Also gives, for each length, the ranks of its words in alphabetical order.
    pub(super) fn build_with_ranks(self, repeats: Repeats) -> (ScoredList, Vec<Vec<u32>>) {
        let alphabet = Alphabet::of(&self.letters);
        let sorted_code = |letter| alphabet.code(letter).expect("it is in the alphabet") as u8;
        let sorted_codes: Vec<_> = self.letters.iter().map(sorted_code).collect();
        let mut buckets = Vec::new();
        let mut ranks_by_length = Vec::new();
        for (length, mut draft) in self.drafts.into_iter().enumerate() {
            draft.codes.iter_mut().for_each(|code| *code = sorted_codes[usize::from(*code)]);
            let (Draft { codes, scores }, ranks) = draft.ranked(length, repeats);
            buckets.push(Rc::new(Bucket::new(length, sorted_codes.len(), codes, scores)));
            ranks_by_length.push(ranks);
        }
        (ScoredList::without_families(alphabet, buckets), ranks_by_length)
    }
}

impl Draft {
    /// The different words by falling score, and their ranks in alphabetical order. Words of one
    /// score stay alphabetical, which keeps those that start alike in the same few chunks.
    fn ranked(&self, length: usize, repeats: Repeats) -> (Self, Vec<u32>) {
        let word = |index: u32| &self.codes[index as usize * length..][..length];
        let score = |index: u32| self.scores[index as usize];
        let mut alphabetical: Vec<_> = (0..self.scores.len() as u32).collect();
        let claim = |index| Reverse((repeats == Repeats::Highest).then(|| score(index)));
        alphabetical.sort_by_key(|&index| (word(index), claim(index)));
        alphabetical.dedup_by_key(|index| word(*index));

        let mut by_score: Vec<_> = (0..alphabetical.len()).collect();
        by_score.sort_by_key(|&place| Reverse(score(alphabetical[place])));
        let mut ranks = vec![0; by_score.len()];
        let mut codes = Vec::with_capacity(by_score.len() * length);
        let mut scores = Vec::with_capacity(by_score.len());
        for (rank, place) in by_score.into_iter().enumerate() {
            ranks[place] = rank as u32;
            codes.extend_from_slice(word(alphabetical[place]));
            scores.push(score(alphabetical[place]));
        }
        (Self { codes, scores }, ranks)
    }
}
