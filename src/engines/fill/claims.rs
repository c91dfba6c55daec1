//! The words in use. A slot that is down to one word *claims* it, with its relatives, and no other
//! slot may then hold any of them.

use super::ids::SlotId;
use super::structure::Structure;
use crate::lexicon::scored::{CHUNK_WORDS, WordId};
use crate::limits::FILL_SIDE;

pub struct Claims {
    /// By length, the set of claimed words. Empty for a length that no slot of the search has.
    taken: Vec<Vec<u64>>,
    /// Oldest first.
    owners: Vec<(WordId, SlotId)>,
}

impl Claims {
    pub fn new(structure: &Structure, slots: &[SlotId]) -> Self {
        let mut taken = vec![Vec::new(); FILL_SIDE + 1];
        for length in slots.iter().map(|&slot| structure.length(slot)) {
            let words = structure.list.bucket(length).count_from(structure.min_score);
            taken[length].resize(words.div_ceil(CHUNK_WORDS), 0);
        }
        Self { taken, owners: Vec::new() }
    }

    /// A word that is taken already keeps its first owner.
    pub fn claim(&mut self, word: WordId, owner: SlotId) {
        let chunk = self.taken[word.length()].get_mut(word.rank() / CHUNK_WORDS);
        let bit = 1 << (word.rank() % CHUNK_WORDS);
        if let Some(chunk) = chunk.filter(|chunk| **chunk & bit == 0) {
            *chunk |= bit;
            self.owners.push((word, owner));
        }
    }

    /// The words claimed after the oldest `count`.
    pub fn since(&self, count: usize) -> impl Iterator<Item = WordId> {
        self.owners[count..].iter().map(|&(word, _)| word)
    }

    pub fn taken(&self, length: usize) -> &[u64] {
        &self.taken[length]
    }

    pub fn owner(&self, word: WordId) -> SlotId {
        let claim = self.owners.iter().rfind(|(claimed, _)| *claimed == word);
        claim.expect("a taken word has an owner").1
    }

    pub fn count(&self) -> usize {
        self.owners.len()
    }

    /// Releases all but the oldest `count` claims.
    pub fn truncate(&mut self, count: usize) {
        for (word, _) in self.owners.drain(count..) {
            let chunk = &mut self.taken[word.length()][word.rank() / CHUNK_WORDS];
            *chunk &= !(1 << (word.rank() % CHUNK_WORDS));
        }
    }
}
