//! The letters of a word, without their order.

/// Which of A to Z occur, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LetterSet(u32);

impl LetterSet {
    /// `letters` are capitals from A to Z.
    pub fn of(letters: &[u8]) -> Self {
        Self(letters.iter().fold(0, |bits, letter| bits | 1 << (letter - b'A')))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Every set of some of these letters that has all of `required`.
    pub fn subsets_with(self, required: Self) -> impl Iterator<Item = Self> {
        let optional = self.0 & !required.0;
        let smaller = move |&bits: &u32| bits.checked_sub(1).map(|below| below & optional);
        std::iter::successors(Some(optional), smaller).map(move |bits| Self(bits | required.0))
    }

    /// A number below `2^bits` that spreads similar sets far apart (Fibonacci hashing).
    pub(super) fn hashed(self, bits: u32) -> usize {
        (self.0.wrapping_mul(0x9E37_79B9) >> (u32::BITS - bits)) as usize
    }
}

/// How often each of A to Z occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterCounts([u8; 26]);

impl LetterCounts {
    /// `letters` are capitals from A to Z.
    pub fn of(letters: &[u8]) -> Self {
        let mut counts = [0u8; 26];
        for letter in letters {
            let count = &mut counts[usize::from(letter - b'A')];
            *count = count.saturating_add(1);
        }
        Self(counts)
    }

    pub fn count(&self, letter: u8) -> usize {
        self.0[usize::from(letter - b'A')].into()
    }

    /// The letters of `word` that are left over when these run out, in the word's order.
    pub fn lacking(mut self, word: &str) -> impl Iterator<Item = u8> {
        word.bytes().filter(move |letter| {
            let count = &mut self.0[usize::from(letter - b'A')];
            let is_lacking = *count == 0;
            *count = count.saturating_sub(1);
            is_lacking
        })
    }

    pub fn can_spell(self, word: &str) -> bool {
        self.lacking(word).next().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_all_have_the_required_letter() {
        let subsets: Vec<_> = LetterSet::of(b"ABCA").subsets_with(LetterSet::of(b"B")).collect();
        assert_eq!(subsets, ["ABC", "BC", "AB", "B"].map(|set| LetterSet::of(set.as_bytes())));
    }

    #[test]
    fn a_letter_is_lacking_once_its_copies_are_used() {
        let lacking: Vec<_> = LetterCounts::of(b"LETR").lacking("LETTERS").collect();
        assert_eq!(lacking, b"TES");
    }
}
