//! A list with one job's banned words taken out and its preferred words put in.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Bucket, PREFERRED_SCORE, ScoredList, WordId};
use crate::limits::{FILL_ALPHABET, FILL_SIDE};
use crate::text::{Alphabet, Letter};

type Words = BTreeSet<Vec<Letter>>;

impl ScoredList {
    /// Preferred words need not be listed. One that no slot could hold, or that would overflow the
    /// alphabet, is passed over. Buckets that do not change are shared, not indexed again.
    pub(crate) fn amended(&self, banned: &Words, preferred: &Words) -> Self {
        let mut letters: BTreeSet<_> = self.alphabet.letters().iter().collect();
        let mut added = vec![Vec::new(); FILL_SIDE + 1];
        for word in preferred.difference(banned) {
            let wider: BTreeSet<_> = letters.iter().copied().chain(word).collect();
            if (2..=FILL_SIDE).contains(&word.len()) && wider.len() <= FILL_ALPHABET {
                letters = wider;
                added[word.len()].push(&word[..]);
            }
        }
        let alphabet = Alphabet::of(letters);

        // Where each listed word that is banned or preferred goes.
        let mut moved: BTreeMap<_, _> =
            banned.iter().filter_map(|word| Some((self.find(word)?, None))).collect();
        for (rank, word) in added.iter().flat_map(|words| words.iter().enumerate()) {
            moved.extend(self.find(word).map(|old| (old, Some(WordId::new(word.len(), rank)))));
        }

        let mut buckets = Vec::new();
        let mut new_ids = Vec::new();
        for (length, added) in added.iter().enumerate() {
            let mut kept = Vec::new();
            let new_id = |rank| match moved.get(&WordId::new(length, rank)) {
                Some(&place) => place,
                None => {
                    kept.push(rank);
                    Some(WordId::new(length, added.len() + kept.len() - 1))
                }
            };
            let count = self.buckets[length].count_from(0);
            new_ids.push((0..count).map(new_id).collect::<Vec<_>>());
            buckets.push(if added.is_empty() && kept.len() == count && alphabet == self.alphabet {
                Rc::clone(&self.buckets[length])
            } else {
                Rc::new(self.rebuilt_bucket(length, &alphabet, added, &kept))
            });
        }

        let mut list = Self::without_families(alphabet, buckets);
        for family in self.families.all() {
            list.families.add(family.iter().filter_map(|old| new_ids[old.length()][old.rank()]));
        }
        list
    }

    fn rebuilt_bucket(
        &self,
        length: usize,
        alphabet: &Alphabet,
        added: &[&[Letter]],
        kept: &[usize],
    ) -> Bucket {
        let old = &self.buckets[length];
        let code = |letter| alphabet.code(letter).expect("the alphabet has only grown") as u8;
        let new_codes: Vec<_> = self.alphabet.letters().iter().map(code).collect();
        let mut codes: Vec<_> = added.iter().copied().flatten().map(code).collect();
        let mut scores = vec![PREFERRED_SCORE; added.len()];
        for &rank in kept {
            codes.extend(old.codes(rank).iter().map(|&code| new_codes[usize::from(code)]));
            scores.push(old.score(rank));
        }
        Bucket::new(length, alphabet.letters().len(), codes, scores)
    }
}
