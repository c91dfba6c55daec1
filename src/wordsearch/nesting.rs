//! Listed words that lie inside each other, which a solver will meet twice.

use std::collections::BTreeSet;
use std::convert::Infallible;

use super::matcher::{Matcher, encode_all};
use crate::text::{Letter, spell};

const MOST_NAMED: usize = 5;

/// Sentences on the words that a solver will also meet inside others.
pub fn nesting_notices(words: &[Vec<Letter>]) -> Vec<String> {
    let pairs = nested(words);
    let sentence = |&(inner, outer): &(usize, usize)| {
        let (inner, outer) = (spell(&words[inner]), spell(&words[outer]));
        let way = if outer.contains(&inner) { "" } else { ", backwards" };
        format!("{inner} has a place of its own, but it can also be read in {outer}{way}.")
    };
    let mut notices: Vec<_> = pairs.iter().take(MOST_NAMED).map(sentence).collect();
    if pairs.len() > MOST_NAMED {
        notices.push(format!("The list has {} more such pairs.", pairs.len() - MOST_NAMED));
    }
    notices
}

/// The sorted pairs (inner, outer) in which one word lies inside another, read either way.
///
/// STOP and POTS each lie inside the other, and so give two pairs.
fn nested(words: &[Vec<Letter>]) -> Vec<(usize, usize)> {
    let (_, words) = encode_all(words);
    let matcher = Matcher::new(&words);
    let mut pairs = Vec::new();
    for (outer, codes) in words.iter().enumerate() {
        let mut inside = BTreeSet::new();
        let Ok(()) = matcher.scan::<Infallible>(codes.iter().copied().map(Some), |found| {
            inside.insert(found.word);
            Ok(())
        });
        inside.remove(&outer);
        pairs.extend(inside.into_iter().map(|inner| (inner, outer)));
    }
    pairs.sort_unstable();
    pairs
}
