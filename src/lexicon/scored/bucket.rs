//! The words of one length, and their index.
//!
//! A set of words is a bitset by rank, and each 64 bits of it are a *chunk*. A word's *weight*
//! grows with its score. A *tally* is the total weight of some words for each position and letter.

use super::PREFERRED_SCORE;

pub const CHUNK_WORDS: usize = u64::BITS as usize;

/// Weight grows by e to this power with each point of score, so ten points are worth about three
/// times as many words. Much more, and the search chases good words into dead ends.
const WEIGHT_GROWTH: f64 = 0.12;
/// What a bucket's weights add up to: as much as leaves room in 32 bits for rounding up. Whole
/// numbers let a search subtract words from a tally and be left with exactly nothing.
pub const TOTAL_WEIGHT: f64 = (1_u32 << 31) as f64;

/// The words that reach one score.
pub struct Tier {
    score: u8,
    pub count: usize,
    pub weight: u32,
    pub tally: Vec<u32>,
}

pub struct Bucket {
    length: usize,
    alphabet_size: usize,
    /// The words end to end, by rank.
    codes: Vec<u8>,
    scores: Vec<u8>,
    weights: Vec<u32>,
    /// For each position and letter, the set of words that have that letter there.
    bitsets: Vec<u64>,
    /// One for each score in use, highest first.
    tiers: Vec<Tier>,
}

impl Bucket {
    /// Indexes words that are already in order of falling score.
    pub(super) fn new(
        length: usize,
        alphabet_size: usize,
        codes: Vec<u8>,
        scores: Vec<u8>,
    ) -> Self {
        let weights = weights_of(&scores);
        let chunks = scores.len().div_ceil(CHUNK_WORDS);
        let mut bitsets = vec![0; length * alphabet_size * chunks];
        let mut tiers = Vec::new();
        let mut tally = vec![0; length * alphabet_size];
        let mut weight = 0;
        for (rank, (&score, &word_weight)) in scores.iter().zip(&weights).enumerate() {
            weight += word_weight;
            for (position, &code) in codes[rank * length..][..length].iter().enumerate() {
                let place = position * alphabet_size + usize::from(code);
                bitsets[place * chunks + rank / CHUNK_WORDS] |= 1 << (rank % CHUNK_WORDS);
                tally[place] += word_weight;
            }
            if scores.get(rank + 1) != Some(&score) {
                tiers.push(Tier { score, count: rank + 1, weight, tally: tally.clone() });
            }
        }
        Self { length, alphabet_size, codes, scores, weights, bitsets, tiers }
    }

    /// The words that score `min_score` or more, unless there are none.
    pub fn tier(&self, min_score: u8) -> Option<&Tier> {
        self.tiers[..self.tiers.partition_point(|tier| tier.score >= min_score)].last()
    }

    pub fn count_from(&self, min_score: u8) -> usize {
        self.tier(min_score).map_or(0, |tier| tier.count)
    }

    /// How many words have a score that is good enough.
    pub fn count_while(&self, is_enough: impl Fn(u8) -> bool) -> usize {
        let tiers = self.tiers.iter().take_while(|tier| is_enough(tier.score));
        tiers.last().map_or(0, |tier| tier.count)
    }

    #[inline]
    pub fn codes(&self, rank: usize) -> &[u8] {
        &self.codes[rank * self.length..][..self.length]
    }

    #[inline]
    pub fn score(&self, rank: usize) -> u8 {
        self.scores[rank]
    }

    /// By rank.
    #[inline]
    pub fn weights(&self) -> &[u32] {
        &self.weights
    }

    /// The set of words that have a letter at a position.
    #[inline]
    pub fn words_with(&self, position: usize, code: usize) -> &[u64] {
        let chunks = self.scores.len().div_ceil(CHUNK_WORDS);
        &self.bitsets[(position * self.alphabet_size + code) * chunks..][..chunks]
    }
}

fn weights_of(scores: &[u8]) -> Vec<u32> {
    let unscaled: Vec<_> =
        (0..=PREFERRED_SCORE).map(|score| libm::exp(WEIGHT_GROWTH * f64::from(score))).collect();
    let total: f64 = scores.iter().map(|&score| unscaled[usize::from(score)]).sum();
    let by_score: Vec<_> =
        unscaled.iter().map(|weight| ((weight * TOTAL_WEIGHT / total) as u32).max(1)).collect();
    scores.iter().map(|&score| by_score[usize::from(score)]).collect()
}

/// The places of the bits that are set, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
