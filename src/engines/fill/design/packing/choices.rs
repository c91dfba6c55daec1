//! What a list offers for a slot that has some of its letters, remembered once it is counted.

use std::rc::Rc;

use crate::lexicon::scored::{CHUNK_WORDS, ScoredList, ones};

/// In place of a letter's code.
pub const FREE: u8 = u8::MAX;
/// The first row of shares is nobody's.
pub const NO_ROW: u32 = 0;
/// So many shares take 16 MB, and are then forgotten.
const MOST_SHARES: usize = 4 << 20;
/// The top bits of a slot's fingerprint say where it is remembered, in place of any other.
const PLACE_BITS: u32 = 18;

/// The words that fit one slot.
#[derive(Clone, Copy, Default)]
pub struct Fitting {
    /// The binary logarithm of their number.
    pub bits: f32,
    /// The first of a row of shares for each free cell.
    pub first_row: u32,
}

pub struct Choices {
    list: Rc<ScoredList>,
    min_score: u8,
    /// Each with the fingerprint of its slot's letters. One with `NO_ROW` has no words.
    known: Vec<(u64, Fitting)>,
    /// A row has, for each letter, the share of a slot's words that have it in one cell.
    shares: Vec<f32>,
    row_length: usize,
    /// The set of words that is being counted.
    words: Vec<u64>,
}

fn fingerprint(codes: &[u8]) -> u64 {
    let mix = |hash: u64, &code| {
        (hash.rotate_left(23) ^ u64::from(code)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    codes.iter().fold(u64::MAX, mix)
}

impl Choices {
    pub fn new(list: Rc<ScoredList>, min_score: u8) -> Self {
        let row_length = list.alphabet().letters().len().next_multiple_of(4);
        let (known, shares) = (vec![Default::default(); 1 << PLACE_BITS], vec![0.0; row_length]);
        Self { list, min_score, known, shares, row_length, words: Vec::new() }
    }

    /// This leaves every earlier row meaningless.
    pub fn forget_if_full(&mut self) {
        if self.shares.len() > MOST_SHARES {
            self.known.fill(Default::default());
            self.shares.truncate(self.row_length);
        }
    }

    /// `None` if no word fits.
    pub fn fitting(&mut self, codes: &[u8]) -> Option<Fitting> {
        let key = fingerprint(codes);
        let place = (key >> (u64::BITS - PLACE_BITS)) as usize;
        if self.known[place].0 != key {
            self.known[place] = (key, self.count(codes).unwrap_or_default());
        }
        Some(self.known[place].1).filter(|fitting| fitting.first_row != NO_ROW)
    }

    /// The chance that a word from each of two slots has the same letter where they cross.
    pub fn agreement(&self, rows: [u32; 2]) -> f32 {
        let [across, down] =
            rows.map(|row| &self.shares[row as usize * self.row_length..][..self.row_length]);
        // Four sums need not wait for each other.
        let mut sums = [0.0; 4];
        for (across, down) in across.as_chunks::<4>().0.iter().zip(down.as_chunks::<4>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + across[lane] * down[lane]);
        }
        sums.iter().sum()
    }

    fn count(&mut self, codes: &[u8]) -> Option<Fitting> {
        let (bucket, words) = (self.list.bucket(codes.len()), &mut self.words);
        let listed = bucket.count_from(self.min_score);
        words.clear();
        words.resize(listed / CHUNK_WORDS, u64::MAX);
        words.extend(Some((1 << (listed % CHUNK_WORDS)) - 1).filter(|&rest| rest != 0));
        for (at, &code) in codes.iter().enumerate().filter(|(_, code)| **code != FREE) {
            words
                .iter_mut()
                .zip(bucket.words_with(at, code.into()))
                .for_each(|(all, set)| *all &= set);
        }
        let count =
            Some(words.iter().map(|chunk| chunk.count_ones()).sum::<u32>()).filter(|&it| it > 0)?;
        let (first, share) = (self.shares.len(), 1.0 / count as f32);
        let free = || (0..codes.len()).filter(|&at| codes[at] == FREE);
        self.shares.resize(first + free().count() * self.row_length, 0.0);
        for (chunk, &bits) in words.iter().enumerate() {
            for word in ones(bits).map(|bit| bucket.codes(chunk * CHUNK_WORDS + bit)) {
                for (row, at) in free().enumerate() {
                    self.shares[first + row * self.row_length + usize::from(word[at])] += share;
                }
            }
        }
        Some(Fitting {
            bits: libm::log2f(count as f32),
            first_row: (first / self.row_length) as u32,
        })
    }
}
