//! Small numbers for letters, so that engines compare integers.

use std::collections::BTreeSet;

use super::Letter;

/// The different letters of some words, numbered in sorted order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alphabet(Vec<Letter>);

impl Alphabet {
    pub fn of<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> Self {
        let mut distinct = BTreeSet::new();
        distinct.extend(letters);
        Self(distinct.into_iter().cloned().collect())
    }

    pub fn code(&self, letter: &Letter) -> Option<usize> {
        self.0.binary_search(letter).ok()
    }

    /// The letters, each at the index that is its code.
    pub fn letters(&self) -> &[Letter] {
        &self.0
    }
}
