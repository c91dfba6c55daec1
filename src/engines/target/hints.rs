//! Nudges that stop short of the answers.

use std::collections::{BTreeMap, BTreeSet};

use super::{Answer, Solution, Tier};

/// How many main answers are still to be found, by first letter and length.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub lengths: BTreeSet<usize>,
    pub by_initial: BTreeMap<char, BTreeMap<usize, usize>>,
}

pub fn tally(solution: &Solution, found: &[String]) -> Tally {
    let mut tally = Tally::default();
    for Answer { word, .. } in solution.main() {
        tally.lengths.insert(word.len());
        let row = tally.by_initial.entry(word.as_bytes()[0].into()).or_default();
        let is_left = !found.iter().any(|found| found == word);
        *row.entry(word.len()).or_default() += usize::from(is_left);
    }
    tally
}

/// The commonest of `candidates`. Among the common ones, a word with a meaning to show comes first.
pub fn next_to_hint<'a>(
    candidates: impl Iterator<Item = &'a Answer>,
    has_meaning: impl Fn(&str) -> bool,
) -> Option<&'a Answer> {
    candidates
        .filter(|answer| answer.tier() != Tier::Obscure && !answer.is_offensive)
        .min_by_key(|it| (it.tier(), !has_meaning(&it.word), it.level, it.word.len()))
}
