//! A list of scored words, indexed for filling grids.
//!
//! Words are kept in one *bucket* for each length, best first, so the words that reach any lowest
//! score are a prefix of their bucket and one index serves every search. A word's *rank* is its
//! place in the bucket, and a letter's *code* is its place in the alphabet.

mod amend;
mod bucket;
mod builder;
mod built_in;
mod families;
mod layers;

use std::rc::Rc;

pub(crate) use bucket::{Bucket, CHUNK_WORDS, TOTAL_WEIGHT, ones};
pub(crate) use builder::Builder;
pub use builder::TooManyLetters;
pub use built_in::{BANK_SCORE, Listing};
use families::Families;
pub use layers::Layers;

use crate::text::{Alphabet, Letter};

/// Scores run from 0 to this.
pub const TOP_SCORE: u8 = 100;
/// What a preferred word counts for: enough to be worth a few weaker crossings.
const PREFERRED_SCORE: u8 = 150;

/// One word of a list: its length and rank, packed because the list holds one for every word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WordId(u32);

impl WordId {
    const LENGTH_BITS: u32 = 6;

    pub fn new(length: usize, rank: usize) -> Self {
        Self((rank << Self::LENGTH_BITS | length) as u32)
    }

    pub fn length(self) -> usize {
        self.0 as usize % (1 << Self::LENGTH_BITS)
    }

    pub fn rank(self) -> usize {
        self.0 as usize >> Self::LENGTH_BITS
    }
}

/// Different words of 2 to 50 letters, in an alphabet of up to 64.
pub struct ScoredList {
    alphabet: Alphabet,
    /// By length.
    buckets: Vec<Rc<Bucket>>,
    families: Families,
}

impl ScoredList {
    fn without_families(alphabet: Alphabet, buckets: Vec<Rc<Bucket>>) -> Self {
        Self { alphabet, families: Families::none(&buckets), buckets }
    }

    /// How many words score `min_score` or more.
    pub fn count_from(&self, min_score: u8) -> usize {
        self.buckets.iter().map(|bucket| bucket.count_from(min_score)).sum()
    }

    /// The word's score, if it is listed.
    pub fn score_of(&self, word: &[Letter]) -> Option<u8> {
        self.find(word).map(|word| self.score(word))
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub(crate) fn bucket(&self, length: usize) -> &Bucket {
        &self.buckets[length]
    }

    pub(crate) fn codes(&self, word: WordId) -> &[u8] {
        self.buckets[word.length()].codes(word.rank())
    }

    pub(crate) fn score(&self, word: WordId) -> u8 {
        self.buckets[word.length()].score(word.rank())
    }

    /// The word, and those that share a root with it. Some may come twice.
    pub(crate) fn relatives(&self, word: WordId) -> impl Iterator<Item = WordId> {
        std::iter::once(word).chain(self.families.of(word))
    }

    /// The preferred words of an amended list.
    pub(crate) fn preferred(&self) -> impl Iterator<Item = WordId> {
        self.buckets.iter().enumerate().flat_map(|(length, bucket)| {
            (0..bucket.count_from(PREFERRED_SCORE)).map(move |rank| WordId::new(length, rank))
        })
    }

    pub(crate) fn is_preferred(&self, word: WordId) -> bool {
        self.score(word) == PREFERRED_SCORE
    }

    pub(crate) fn find(&self, word: &[Letter]) -> Option<WordId> {
        self.best_match(&word.iter().map(Some).collect::<Vec<_>>())
    }

    /// The highest-scoring word with these letters, where `None` stands for any letter.
    pub(crate) fn best_match(&self, letters: &[Option<&Letter>]) -> Option<WordId> {
        self.matches(letters, 0).next()
    }

    /// The words with these letters that score `min_score` or more, best first.
    pub(crate) fn matches<'a>(
        &'a self,
        letters: &[Option<&Letter>],
        min_score: u8,
    ) -> impl Iterator<Item = WordId> + use<'a> {
        let length = letters.len();
        let bucket = self.buckets.get(length);
        let known = letters.iter().enumerate().filter_map(|(at, &letter)| Some((at, letter?)));
        let wanted: Option<Vec<_>> = known
            .map(|(position, letter)| {
                Some(bucket?.words_with(position, self.alphabet.code(letter)?))
            })
            .collect();
        let count = bucket.filter(|_| wanted.is_some()).map_or(0, |it| it.count_from(min_score));
        let wanted = wanted.unwrap_or_default();
        let ranks = (0..count.div_ceil(CHUNK_WORDS)).flat_map(move |chunk| {
            let words = wanted.iter().fold(u64::MAX, |matches, words| matches & words[chunk]);
            ones(words).map(move |bit| chunk * CHUNK_WORDS + bit)
        });
        ranks.take_while(move |&rank| rank < count).map(move |rank| WordId::new(length, rank))
    }

    pub(crate) fn letters(&self, word: WordId) -> impl Iterator<Item = &Letter> {
        self.codes(word).iter().map(|&code| &self.alphabet.letters()[usize::from(code)])
    }

    /// Finds a word by its codes, given the ranks of each length in alphabetical order.
    fn find_codes(
        buckets: &[Rc<Bucket>],
        alphabetical: &[Vec<u32>],
        word: &[u8],
    ) -> Option<WordId> {
        let (bucket, ranks) = (buckets.get(word.len())?, &alphabetical[word.len()]);
        let place = ranks.binary_search_by_key(&word, |&rank| bucket.codes(rank as usize));
        Some(WordId::new(word.len(), ranks[place.ok()?] as usize))
    }

    /// Every word, shortest first.
    fn words(&self) -> impl Iterator<Item = WordId> {
        self.buckets.iter().enumerate().flat_map(|(length, bucket)| {
            (0..bucket.count_from(0)).map(move |rank| WordId::new(length, rank))
        })
    }
}

impl std::fmt::Debug for ScoredList {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "ScoredList({} words)", self.count_from(0))
    }
}
