//! Sets of words as bits, by letter and by length, so that one AND tests 64 words.

use std::ops::Range;

use super::item::{Code, Item, WordId};

/// Whether each of 64 consecutive words is in a set.
pub type Block = u64;

pub const BLOCK_WORDS: usize = Block::BITS as usize;

/// Letters share this many sets at each offset, which bounds the memory for any alphabet. In a
/// larger alphabet the sets have false members, so a match is checked before it is used.
const LETTER_CLASSES: usize = 128;

pub struct Index {
    blocks: usize,
    /// By offset, letter class and block.
    with_letter: Vec<Block>,
    /// By length and block.
    shorter_than: Vec<Block>,
    /// By length, the first word that is at least so long.
    first_of_length: Vec<WordId>,
    must_have: Vec<Block>,
    exact: bool,
}

impl Index {
    /// `items` must be sorted by length.
    pub fn new(items: &[Item]) -> Self {
        let longest = items.last().map_or(0, |item| item.codes.len());
        let blocks = items.len().div_ceil(BLOCK_WORDS);
        let mut with_letter = vec![0; longest * LETTER_CLASSES * blocks];
        for (word, item) in items.iter().enumerate() {
            for (offset, &code) in item.codes.iter().enumerate() {
                toggle(&mut with_letter[row(offset, code) * blocks..], word);
            }
        }
        let first_of_length: Vec<_> = (0..=longest + 1)
            .map(|len| items.partition_point(|item| item.codes.len() < len))
            .collect();
        let shorter_than =
            first_of_length.iter().flat_map(|&end| set_of(0..end, items.len())).collect();
        let must_have = set_of((0..items.len()).filter(|&word| items[word].must_have), items.len());
        let mut codes = items.iter().flat_map(|item| &item.codes);
        let exact = codes.all(|&code| (code as usize) < LETTER_CLASSES);
        Self { blocks, with_letter, shorter_than, first_of_length, must_have, exact }
    }

    /// Whether [`Self::with_letter`] has no false members.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    pub fn longest(&self) -> usize {
        self.first_of_length.len() - 2
    }

    /// The blocks that hold the words with these lengths.
    pub fn blocks_of(&self, lengths: Range<usize>) -> Range<usize> {
        self.first_of_length[lengths.start] / BLOCK_WORDS
            ..self.first_of_length[lengths.end].div_ceil(BLOCK_WORDS)
    }

    pub fn with_letter(&self, offset: usize, code: Code, block: usize) -> Block {
        self.with_letter[row(offset, code) * self.blocks + block]
    }

    pub fn shorter_than(&self, len: usize, block: usize) -> Block {
        self.shorter_than[len * self.blocks + block]
    }

    pub fn must_have(&self, block: usize) -> Block {
        self.must_have[block]
    }
}

fn row(offset: usize, code: Code) -> usize {
    offset * LETTER_CLASSES + code as usize % LETTER_CLASSES
}

/// A set of different words, from a list of `total`.
pub fn set_of(words: impl Iterator<Item = WordId>, total: usize) -> Vec<Block> {
    let mut set = vec![0; total.div_ceil(BLOCK_WORDS)];
    words.for_each(|word| toggle(&mut set, word));
    set
}

pub fn toggle(set: &mut [Block], word: WordId) {
    set[word / BLOCK_WORDS] ^= 1 << (word % BLOCK_WORDS);
}
