//! Words hidden in a clue: CAMEL in "became less", and NOMAD backwards in "madam on".

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Match, Shape, Vocabulary};
use crate::lexicon::bank::key_of;

const LONGEST: usize = 25;

/// Those that run from one word into the next come first, and then the longest. The text's own
/// words hide nothing by being themselves.
pub fn find(vocabulary: &Vocabulary, text: &str, shape: &Shape) -> Vec<Match> {
    let (mut letters, mut edges) = (Vec::new(), HashSet::from([0]));
    for word in text.split(|c: char| c.is_whitespace() || "-–—/".contains(c)) {
        letters.extend(key_of(word).bytes());
        edges.insert(letters.len());
    }
    let mut found = Vec::new();
    for start in 0..letters.len() {
        let mut spans_words = false;
        for end in start + 1..=letters.len().min(start + LONGEST) {
            let forwards = &letters[start..end];
            let backwards: Vec<_> = forwards.iter().rev().copied().collect();
            let is_in_plain_sight = edges.contains(&start) && edges.contains(&end);
            for (key, is_backwards) in [(forwards, false), (&backwards[..], true)] {
                let id = str::from_utf8(key).ok().and_then(|key| vocabulary.listed_id(key));
                let Some(id) = id else { continue };
                let entry = &vocabulary[id];
                let is_itself = key == forwards && (!spans_words || entry.is_name_or_phrase);
                if !(is_in_plain_sight && is_itself || entry.is_offensive)
                    && shape.fits(&entry.key)
                    && shape.suits_breaks(entry, vocabulary)
                {
                    let order = (entry.is_obscure(), !spans_words, Reverse(key.len()), entry.rank);
                    found.push((order, is_backwards, id));
                }
            }
            spans_words |= edges.contains(&end);
        }
    }
    found.sort_unstable();
    let mut seen = HashSet::new();
    found.retain(|&(.., id)| seen.insert(id));
    let as_match = |(_, is_backwards, id)| match is_backwards {
        true => Match::Backwards(id),
        false => Match::Entry(id),
    };
    found.into_iter().map(as_match).collect()
}
