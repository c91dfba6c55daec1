//! The words that each slot may still hold.
//!
//! A domain is a sparse bitset: only the chunks that have a word in them. With it go, for each
//! position, its *support* (the letters that its words have there) and its tally. All of these
//! live in arenas. The first change to a domain after a [`Mark`] writes a new copy at their end,
//! so undoing is truncation, and slots of one length start by sharing one copy.

use super::ids::{Mask, SlotId, is_fixed, ones};
use super::structure::Structure;
use crate::lexicon::scored::{Bucket, CHUNK_WORDS};
use crate::limits::{FILL_ALPHABET, FILL_SIDE};

#[derive(Clone, Copy)]
struct Chunk {
    index: u32,
    words: u64,
}

impl Chunk {
    #[inline]
    fn ranks(self) -> impl Iterator<Item = usize> {
        ones(self.words).map(move |bit| self.index as usize * CHUNK_WORDS + bit)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Domain {
    first_chunk: usize,
    chunk_count: usize,
    /// The row of supports and tallies for the slot's first position.
    first_row: usize,
    /// The number of words.
    pub size: u32,
    /// Their total weight.
    pub weight: u32,
}

/// A state to go back to.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    chunks: usize,
    rows: usize,
    replaced: usize,
}

pub struct Domains {
    /// By slot.
    current: Vec<Domain>,
    replaced: Vec<(SlotId, Domain)>,
    chunks: Vec<Chunk>,
    supports: Vec<Mask>,
    /// A row has a total for each letter. It is kept up only while its cell is not fixed.
    tallies: Vec<u32>,
    alphabet_size: usize,
    /// By slot and rank, the weights of a slot that does not use its bucket's.
    own_weights: Vec<Option<Vec<u32>>>,
    /// Whatever lies beyond the latest mark may be overwritten.
    latest: Mark,
    /// The words that survive the revision in hand.
    kept: Vec<Chunk>,
    /// The words that it has to count.
    ranks: Vec<u32>,
    /// Chunks and letters looked at.
    pub work: u64,
}

impl Domains {
    /// Every word of the right length that reaches the lowest score.
    pub fn new(structure: &Structure, slots: &[SlotId]) -> Self {
        let mut domains = Self {
            current: vec![Domain::default(); structure.slots.len()],
            replaced: Vec::new(),
            chunks: Vec::new(),
            supports: Vec::new(),
            tallies: Vec::new(),
            alphabet_size: structure.list.alphabet().letters().len(),
            own_weights: vec![None; structure.slots.len()],
            latest: Mark::default(),
            kept: Vec::new(),
            ranks: Vec::new(),
            work: 0,
        };
        let mut by_length = [None; FILL_SIDE + 1];
        for &slot in slots {
            let length = structure.length(slot);
            domains.current[slot] = *by_length[length].get_or_insert_with(|| {
                domains.whole(structure.list.bucket(length), structure.min_score)
            });
        }
        domains.mark();
        domains
    }

    fn whole(&mut self, bucket: &Bucket, min_score: u8) -> Domain {
        let tier = bucket.tier(min_score).expect("the structure has words for every open slot");
        let domain = Domain {
            first_chunk: self.chunks.len(),
            chunk_count: tier.count.div_ceil(CHUNK_WORDS),
            first_row: self.supports.len(),
            size: tier.count as u32,
            weight: tier.weight,
        };
        let chunk = |index| Chunk { index, words: ranked_below(tier.count, index) };
        self.chunks.extend((0..domain.chunk_count as u32).map(chunk));
        self.tallies.extend_from_slice(&tier.tally);
        let rows = tier.tally.chunks(self.alphabet_size);
        self.supports.extend(rows.map(|row| present(row, Mask::MAX >> (64 - row.len()))));
        self.work += (domain.chunk_count + tier.tally.len()) as u64;
        domain
    }

    #[inline]
    pub fn get(&self, slot: SlotId) -> &Domain {
        &self.current[slot]
    }

    #[inline]
    pub fn supports(&self, slot: SlotId, length: usize) -> &[Mask] {
        &self.supports[self.current[slot].first_row..][..length]
    }

    #[inline]
    pub fn tally(&self, slot: SlotId, position: usize) -> &[u32] {
        let row = self.current[slot].first_row + position;
        &self.tallies[row * self.alphabet_size..][..self.alphabet_size]
    }

    pub fn ranks(&self, slot: SlotId) -> impl Iterator<Item = usize> {
        let domain = self.current[slot];
        self.chunks[domain.first_chunk..][..domain.chunk_count].iter().flat_map(|it| it.ranks())
    }

    pub fn best_rank(&self, slot: SlotId) -> usize {
        let chunk = self.chunks[self.current[slot].first_chunk];
        chunk.index as usize * CHUNK_WORDS + chunk.words.trailing_zeros() as usize
    }

    pub fn worst_rank(&self, slot: SlotId) -> usize {
        let domain = self.current[slot];
        let chunk = self.chunks[domain.first_chunk + domain.chunk_count - 1];
        chunk.index as usize * CHUNK_WORDS + chunk.words.ilog2() as usize
    }

    pub fn mark(&mut self) -> Mark {
        let (chunks, rows) = (self.chunks.len(), self.supports.len());
        self.latest = Mark { chunks, rows, replaced: self.replaced.len() };
        self.latest
    }

    pub fn latest_mark(&self) -> Mark {
        self.latest
    }

    /// Goes back to `mark`, after which `before` is again the latest. Names each slot restored.
    pub fn undo(&mut self, mark: Mark, before: Mark, mut restored: impl FnMut(SlotId)) {
        for (slot, domain) in self.replaced.drain(mark.replaced..).rev() {
            self.current[slot] = domain;
            restored(slot);
        }
        self.chunks.truncate(mark.chunks);
        self.supports.truncate(mark.rows);
        self.tallies.truncate(mark.rows * self.alphabet_size);
        self.latest = before;
    }

    /// Drops the words that do not fit `masks`, are ranked `cutoff` or later, or are `taken`.
    /// Names each word dropped only for being taken. Changes nothing and fails if none is left.
    pub fn revise(
        &mut self,
        slot: SlotId,
        bucket: &Bucket,
        masks: &[Mask],
        cutoff: Option<usize>,
        taken: &[u64],
        mut banned: impl FnMut(usize),
    ) -> bool {
        let old = self.current[slot];
        self.kept.clear();
        self.kept.extend_from_slice(&self.chunks[old.first_chunk..][..old.chunk_count]);
        if let Some(cutoff) = cutoff {
            self.kept.truncate(self.kept.partition_point(|c| ranked_below(cutoff, c.index) != 0));
            if let Some(last) = self.kept.last_mut() {
                last.words &= ranked_below(cutoff, last.index);
            }
        }
        let (mut fixed, mut narrowed) = (0, 0);
        for (position, (support, &mask)) in
            self.supports(slot, masks.len()).iter().zip(masks).enumerate()
        {
            let changed = u64::from(support & !mask != 0) << position;
            *(if is_fixed(mask) { &mut fixed } else { &mut narrowed }) |= changed;
        }
        // Fixed cells go first, because they leave the fewest chunks for the rest.
        for position in ones(fixed).chain(ones(narrowed)) {
            let support = self.supports[old.first_row + position];
            self.keep_letters(
                bucket,
                position,
                support & masks[position],
                support & !masks[position],
            );
        }
        let mut size = 0;
        self.sift(|chunk| {
            let clashes = chunk.words & taken[chunk.index as usize];
            Chunk { words: clashes, ..chunk }.ranks().for_each(&mut banned);
            size += (chunk.words ^ clashes).count_ones();
            !clashes
        });
        if 0 < size && size < old.size {
            self.store(slot, bucket, masks, size, old.size - size < size);
        }
        size > 0
    }

    /// Gives a slot's words new weights, by rank. Nothing before this may be undone.
    pub fn reweigh(&mut self, slot: SlotId, bucket: &Bucket, length: usize, weights: Vec<u32>) {
        let old = self.current[slot];
        self.own_weights[slot] = Some(weights);
        self.kept.clear();
        self.kept.extend_from_slice(&self.chunks[old.first_chunk..][..old.chunk_count]);
        self.store(slot, bucket, &[Mask::MAX; FILL_SIDE][..length], old.size, false);
    }

    /// Looks up whichever of the two sets of letters is smaller.
    fn keep_letters(&mut self, bucket: &Bucket, position: usize, allowed: Mask, lost: Mask) {
        let (letters, flip) =
            if allowed.count_ones() <= lost.count_ones() { (allowed, 0) } else { (lost, u64::MAX) };
        if letters.is_power_of_two() {
            let words = bucket.words_with(position, letters.trailing_zeros() as usize);
            return self.sift(|chunk| words[chunk.index as usize] ^ flip);
        }
        let mut sets = [&[][..]; FILL_ALPHABET / 2];
        let mut count = 0;
        for code in ones(letters) {
            sets[count] = bucket.words_with(position, code);
            count += 1;
        }
        self.work += (count * self.kept.len()) as u64;
        self.sift(|chunk| {
            sets[..count].iter().fold(0, |union, words| union | words[chunk.index as usize]) ^ flip
        });
    }

    /// Cuts each kept chunk down to the words that `allowed` gives for it.
    #[inline]
    fn sift(&mut self, mut allowed: impl FnMut(Chunk) -> u64) {
        let kept = &mut self.kept[..];
        let mut count = 0;
        for at in 0..kept.len() {
            let words = kept[at].words & allowed(kept[at]);
            // Written whether empty or not, since that branch could not be predicted.
            kept[count] = Chunk { words, ..kept[at] };
            count += usize::from(words != 0);
        }
        self.work += kept.len() as u64;
        self.kept.truncate(count);
    }

    /// Makes the kept words the slot's domain. Tallies them afresh, or subtracts the dropped.
    fn store(&mut self, slot: SlotId, bucket: &Bucket, masks: &[Mask], size: u32, subtract: bool) {
        let old = self.current[slot];
        let (length, width) = (masks.len(), self.alphabet_size);
        self.ranks.clear();
        if subtract {
            let mut kept = self.kept.iter().peekable();
            for chunk in &self.chunks[old.first_chunk..][..old.chunk_count] {
                let stay = kept.next_if(|kept| kept.index == chunk.index).map_or(0, |k| k.words);
                let dropped = Chunk { words: chunk.words ^ stay, ..*chunk };
                self.ranks.extend(dropped.ranks().map(|rank| rank as u32));
            }
        } else {
            for chunk in &self.kept {
                self.ranks.extend(chunk.ranks().map(|rank| rank as u32));
            }
        }

        let mut new = Domain { chunk_count: self.kept.len(), size, ..old };
        if old.first_row < self.latest.rows {
            self.replaced.push((slot, old));
            (new.first_chunk, new.first_row) = (self.chunks.len(), self.supports.len());
            self.chunks.extend_from_slice(&self.kept);
            let rows = old.first_row..old.first_row + length;
            self.tallies.extend_from_within(rows.start * width..rows.end * width);
            self.supports.extend_from_within(rows);
        } else {
            self.chunks[new.first_chunk..][..new.chunk_count].copy_from_slice(&self.kept);
        }

        let supports = &mut self.supports[new.first_row..][..length];
        let tallies = &mut self.tallies[new.first_row * width..][..length * width];
        let mut unfixed = [0_u8; FILL_SIDE];
        let mut count = 0;
        for (position, (support, mask)) in (0..).zip(supports.iter_mut().zip(masks)) {
            *support &= mask;
            unfixed[count] = position;
            count += usize::from(!is_fixed(*support));
        }
        let unfixed = &unfixed[..count];
        if !subtract {
            tallies.fill(0);
            new.weight = 0;
        }
        let weights = self.own_weights[slot].as_deref().unwrap_or(bucket.weights());
        for rank in self.ranks.iter().map(|&rank| rank as usize) {
            let codes = bucket.codes(rank);
            let weight = weights[rank];
            let change = if subtract { weight.wrapping_neg() } else { weight };
            new.weight = new.weight.wrapping_add(change);
            for position in unfixed.iter().map(|&position| usize::from(position)) {
                let total = &mut tallies[position * width + usize::from(codes[position])];
                *total = total.wrapping_add(change);
            }
        }
        for position in unfixed.iter().map(|&position| usize::from(position)) {
            supports[position] = present(&tallies[position * width..], supports[position]);
        }
        self.work += ((self.ranks.len() + width / 2) * (count + 2)) as u64;
        self.current[slot] = new;
    }
}

/// Those of the `letters` that have any weight in a tally.
#[inline]
fn present(tally: &[u32], letters: Mask) -> Mask {
    ones(letters).fold(0, |mask, code| mask | Mask::from(tally[code] != 0) << code)
}

/// The words of a chunk that are ranked before `cutoff`.
fn ranked_below(cutoff: usize, chunk: u32) -> u64 {
    let count = cutoff.saturating_sub(chunk as usize * CHUNK_WORDS);
    if count < CHUNK_WORDS { (1 << count) - 1 } else { u64::MAX }
}
