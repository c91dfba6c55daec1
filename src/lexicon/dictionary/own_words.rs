//! The user's corrections to a dictionary.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::is_plain_word;

/// Words that the user has added or struck out. No word is both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnWords {
    added: BTreeSet<String>,
    struck: BTreeSet<String>,
}

impl OwnWords {
    pub fn add(&mut self, word: &str) {
        self.struck.remove(word);
        self.added.insert(word.into());
    }

    pub fn strike(&mut self, word: &str) {
        self.added.remove(word);
        self.struck.insert(word.into());
    }

    /// Leaves the word to the dictionary again.
    pub fn forget(&mut self, word: &str) {
        self.added.remove(word);
        self.struck.remove(word);
    }

    /// Takes in `newer`, which wins where the two disagree.
    pub fn merge(&mut self, newer: &Self) {
        newer.added().for_each(|word| self.add(word));
        newer.struck().for_each(|word| self.strike(word));
    }

    pub fn added(&self) -> impl Iterator<Item = &str> {
        plain(&self.added)
    }

    pub fn struck(&self) -> impl Iterator<Item = &str> {
        plain(&self.struck)
    }

    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.struck.is_empty()
    }
}

/// The sets come back from storage, which anything may have written to.
fn plain(words: &BTreeSet<String>) -> impl Iterator<Item = &str> {
    words.iter().map(String::as_str).filter(|word| is_plain_word(word))
}
