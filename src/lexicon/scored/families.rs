//! Which words of a list may not share a grid.
//!
//! A *family* is the words that have one root: EAT, EATER and ATE. A word may be in several, so
//! ICEAGE is a relative of ICE and of AGE, although those two are not related.

use std::rc::Rc;

use super::{Bucket, WordId};

/// One word's place in one family.
struct Membership {
    family: u32,
    /// Another membership of the same word.
    next: Option<u32>,
}

pub(super) struct Families {
    /// Family by family.
    members: Vec<WordId>,
    /// Where each family starts in `members`, and where the last one ends.
    bounds: Vec<u32>,
    memberships: Vec<Membership>,
    /// By length and rank, a word's latest membership.
    latest: Vec<Vec<Option<u32>>>,
}

impl Families {
    pub fn none(buckets: &[Rc<Bucket>]) -> Self {
        let latest = buckets.iter().map(|bucket| vec![None; bucket.count_from(0)]).collect();
        Self { members: Vec::new(), bounds: vec![0], memberships: Vec::new(), latest }
    }

    pub fn add(&mut self, words: impl Iterator<Item = WordId>) {
        let (start, family) = (self.members.len(), self.bounds.len() as u32 - 1);
        self.members.extend(words);
        if self.members.len() - start < 2 {
            return self.members.truncate(start);
        }
        self.bounds.push(self.members.len() as u32);
        for word in &self.members[start..] {
            let latest = &mut self.latest[word.length()][word.rank()];
            let next = latest.replace(self.memberships.len() as u32);
            self.memberships.push(Membership { family, next });
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &[WordId]> {
        (0..self.bounds.len() - 1).map(|family| self.family(family))
    }

    /// The members of each family that the word is in, itself among them.
    pub fn of(&self, word: WordId) -> impl Iterator<Item = WordId> {
        let membership = |at: Option<u32>| Some(&self.memberships[at? as usize]);
        let latest = membership(self.latest[word.length()][word.rank()]);
        let memberships = std::iter::successors(latest, move |it| membership(it.next));
        memberships.flat_map(|it| self.family(it.family as usize)).copied()
    }

    fn family(&self, family: usize) -> &[WordId] {
        &self.members[self.bounds[family] as usize..self.bounds[family + 1] as usize]
    }
}
