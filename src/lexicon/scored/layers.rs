//! One list made of several, with the user's own scores on top.

use std::collections::{BTreeMap, BTreeSet};

use super::builder::Repeats;
use super::{Builder, ScoredList, TOP_SCORE, TooManyLetters, WordId};
use crate::text::{Accents, Letter, letters};

pub struct Layers<'a> {
    /// A word takes its score from the first list that has it.
    pub lists: Vec<&'a ScoredList>,
    /// Scores that come before any list's. `None` bans the word.
    pub scores: &'a BTreeMap<String, Option<u8>>,
    /// Words that contain one of these are also spelt with it as a single letter.
    pub rebuses: &'a BTreeSet<Letter>,
}

impl Layers<'_> {
    pub fn merge(&self) -> Result<ScoredList, TooManyLetters> {
        let mut merger = Merger { builder: Builder::new(), rebuses: Vec::new() };
        for rebus in self.rebuses {
            let mut spelling = Vec::new();
            merger.builder.encode(rebus.as_str(), &mut spelling)?;
            if spelling.len() > 1 {
                merger.rebuses.push((spelling, merger.builder.code(rebus.clone())?));
            }
        }
        let mut codes = Vec::new();
        for (word, score) in self.scores.iter().filter_map(|(word, score)| Some((word, (*score)?)))
        {
            codes.clear();
            merger.builder.encode(word, &mut codes)?;
            merger.add(&codes, score.min(TOP_SCORE));
        }
        for list in &self.lists {
            let alphabet = list.alphabet.letters().iter().cloned();
            let recoded: Vec<_> =
                alphabet.map(|letter| merger.builder.code(letter)).collect::<Result<_, _>>()?;
            let banned = self.banned_in(list);
            for word in list.words().filter(|word| !banned.contains(word)) {
                codes.clear();
                codes.extend(list.codes(word).iter().map(|&code| recoded[usize::from(code)]));
                merger.add(&codes, list.score(word));
            }
        }
        let (mut merged, alphabetical) = merger.builder.build_with_ranks(Repeats::First);
        for list in &self.lists {
            merged.adopt_families(list, &alphabetical);
        }
        Ok(merged)
    }

    fn banned_in(&self, list: &ScoredList) -> BTreeSet<WordId> {
        let banned = self.scores.iter().filter(|(_, score)| score.is_none());
        banned.filter_map(|(word, _)| list.find(&letters(word, Accents::Keep))).collect()
    }
}

struct Merger {
    builder: Builder,
    /// The codes that spell each rebus, and its own code.
    rebuses: Vec<(Vec<u8>, u8)>,
}

impl Merger {
    fn add(&mut self, codes: &[u8], score: u8) {
        self.builder.add(codes, score);
        self.add_contractions(codes, 0, score);
    }

    /// Every way to write rebuses into the word from `from` on.
    fn add_contractions(&mut self, codes: &[u8], from: usize, score: u8) {
        for rebus in 0..self.rebuses.len() {
            for at in from..codes.len() {
                let (spelling, code) = &self.rebuses[rebus];
                if let Some(rest) = codes[at..].strip_prefix(&spelling[..]) {
                    let contracted = [&codes[..at], &[*code], rest].concat();
                    self.builder.add(&contracted, score);
                    self.add_contractions(&contracted, at + 1, score);
                }
            }
        }
    }
}

impl ScoredList {
    /// Relates the words that are related in one of the lists that this was merged from.
    fn adopt_families(&mut self, layer: &Self, alphabetical: &[Vec<u32>]) {
        let code = |letter| self.alphabet.code(letter).expect("the alphabets were merged") as u8;
        let recoded: Vec<_> = layer.alphabet.letters().iter().map(code).collect();
        let mut codes = Vec::new();
        for family in layer.families.all() {
            self.families.add(family.iter().filter_map(|&word| {
                codes.clear();
                codes.extend(layer.codes(word).iter().map(|&code| recoded[usize::from(code)]));
                Self::find_codes(&self.buckets, alphabetical, &codes)
            }));
        }
    }
}
