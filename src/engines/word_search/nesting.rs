//! Listed words that lie inside each other, which a solver will meet twice.

use std::collections::BTreeSet;

use super::matcher::{Code, encode_all};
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
    let trie = Trie::of(&words);
    let mut pairs = Vec::new();
    for (outer, codes) in words.iter().enumerate() {
        let backwards: Vec<_> = codes.iter().rev().copied().collect();
        let tails = (0..codes.len()).flat_map(|start| [&codes[start..], &backwards[start..]]);
        let mut inside = BTreeSet::new();
        inside.extend(tails.flat_map(|tail| trie.words_that_begin(tail)));
        inside.remove(&outer);
        pairs.extend(inside.into_iter().map(|inner| (inner, outer)));
    }
    pairs.sort_unstable();
    pairs
}

/// The page's own thread looks for nesting, and would pause to build the solver's automaton.
struct Trie(Vec<Node>);

#[derive(Default)]
struct Node {
    children: Vec<(Code, usize)>,
    words: Vec<usize>,
}

impl Trie {
    fn of(words: &[Vec<Code>]) -> Self {
        let mut trie = Self(vec![Node::default()]);
        for (word, codes) in words.iter().enumerate() {
            let end = codes.iter().fold(0, |node, &code| {
                trie.child(node, code).unwrap_or_else(|| trie.add_child(node, code))
            });
            trie.0[end].words.push(word);
        }
        trie
    }

    fn child(&self, node: usize, code: Code) -> Option<usize> {
        self.0[node].children.iter().find(|&&(label, _)| label == code).map(|&(_, child)| child)
    }

    fn add_child(&mut self, node: usize, code: Code) -> usize {
        let child = self.0.len();
        self.0.push(Node::default());
        self.0[node].children.push((code, child));
        child
    }

    fn words_that_begin(&self, text: &[Code]) -> impl Iterator<Item = usize> {
        let path = text.iter().scan(0, |node, &code| {
            *node = self.child(*node, code)?;
            Some(*node)
        });
        path.flat_map(|node| &self.0[node].words).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Accents, letters};

    #[test]
    fn the_pairs_are_those_of_a_plain_comparison() {
        let spellings: Vec<_> = (2..300).step_by(3).map(|number| format!("{number:b}")).collect();
        let mut expected = Vec::new();
        for (inner, short) in spellings.iter().enumerate() {
            let backwards: String = short.chars().rev().collect();
            for (outer, long) in spellings.iter().enumerate() {
                if inner != outer && (long.contains(short) || long.contains(&backwards)) {
                    expected.push((inner, outer));
                }
            }
        }
        let words: Vec<_> = spellings.iter().map(|it| letters(it, Accents::Keep)).collect();
        assert_eq!(nested(&words), expected);
    }
}
