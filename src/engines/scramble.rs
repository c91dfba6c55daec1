//! Scrambling words, so that none is left as it was, becomes another of the list or spells
//! anything rude.
//!
//! Each word of a phrase keeps its own letters. The best of a few shuffles is taken. If all of them
//! are forbidden the word has few arrangements, or few clean ones, and they are tried in order.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use super::{Random, seeded};
use crate::lexicon::offensive::OffensiveWords;
use crate::text::{Accents, Letter, letters, spell};

/// Enough to find, for most words, a shuffle that leaves no letter in its place.
const SHUFFLES: usize = 16;
/// Every arrangement of six letters, and few enough that a hopeless list is given up quickly.
const MOST_ARRANGEMENTS: usize = 720;

/// The letters of each word of a phrase.
pub type Parts = Vec<Vec<Letter>>;

/// By word, its scramble, or `None` if it has no fair one. A word keeps the scramble that it has in
/// `kept`, if that is still allowed.
pub fn scramble(
    words: &[Parts],
    kept: &[Option<Parts>],
    offensive: &OffensiveWords,
    seed: u64,
) -> Vec<Option<Parts>> {
    let (rules, mut random) = (Rules::new(words, offensive), seeded(seed));
    let one = |(index, word): (usize, &Parts)| {
        let kept = kept.get(index).cloned().flatten();
        kept.filter(|it| is_arrangement(it, word) && rules.allow(it))
            .or_else(|| best_shuffle(word, &rules, &mut random))
            .or_else(|| arrangements(word).take(MOST_ARRANGEMENTS).find(|it| rules.allow(it)))
    };
    words.iter().enumerate().map(one).collect()
}

pub fn is_arrangement(scrambled: &Parts, word: &Parts) -> bool {
    sorted(scrambled) == sorted(word)
}

/// Words are compared without their accents, which disguise nothing.
struct Rules {
    listed: HashSet<String>,
    offensive: HashSet<String>,
    /// In bytes.
    longest_offensive: usize,
}

impl Rules {
    fn new(words: &[Parts], offensive: &OffensiveWords) -> Self {
        let offensive: HashSet<_> = offensive.words().iter().map(plain).collect();
        Self {
            listed: words.iter().map(|word| plain(word.iter().flatten())).collect(),
            longest_offensive: offensive.iter().map(String::len).max().unwrap_or(0),
            offensive,
        }
    }

    fn allow(&self, scrambled: &Parts) -> bool {
        let text = plain(scrambled.iter().flatten());
        let is_rude_from = |start: usize| {
            let ends = start + 1..=text.len().min(start + self.longest_offensive);
            ends.filter_map(|end| text.get(start..end)).any(|run| self.offensive.contains(run))
        };
        !self.listed.contains(&text) && !(0..text.len()).any(is_rude_from)
    }
}

fn plain<'a>(word: impl IntoIterator<Item = &'a Letter>) -> String {
    spell(&letters(&spell(word), Accents::Ignore))
}

fn best_shuffle(word: &Parts, rules: &Rules, random: &mut Random) -> Option<Parts> {
    let shuffle = |_| {
        let mut parts = word.clone();
        parts.iter_mut().for_each(|part| part.shuffle(random));
        parts
    };
    let mut shuffles: Vec<_> = (0..SHUFFLES).map(shuffle).collect();
    shuffles.sort_by_cached_key(|it| likeness(it, word));
    shuffles.into_iter().find(|it| rules.allow(it))
}

/// How much of a word shows through its scramble: letters in their places, of which the first
/// tells most, and pairs that are still side by side.
fn likeness(scrambled: &Parts, word: &Parts) -> usize {
    let of_part = |(mixed, part): (&Vec<Letter>, &Vec<Letter>)| {
        let in_place = mixed.iter().zip(part).filter(|(one, other)| one == other).count();
        let pairs = mixed.windows(2).filter(|&pair| part.windows(2).any(|it| it == pair)).count();
        let is_reversed = mixed.iter().eq(part.iter().rev());
        in_place + pairs + usize::from(mixed.first() == part.first()) + 2 * usize::from(is_reversed)
    };
    scrambled.iter().zip(word).map(of_part).sum()
}

fn sorted(word: &Parts) -> Parts {
    let mut parts = word.clone();
    parts.iter_mut().for_each(|part| part.sort());
    parts
}

/// Each once. The parts turn like the wheels of an odometer.
fn arrangements(word: &Parts) -> impl Iterator<Item = Parts> {
    std::iter::successors(Some(sorted(word)), |last| {
        let mut next = last.clone();
        next.iter_mut().any(|part| next_permutation(part)).then_some(next)
    })
}

/// Steps to the next order alphabetically. After the last, it starts again and returns false.
fn next_permutation(part: &mut [Letter]) -> bool {
    let Some(pivot) = part.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        part.reverse();
        return false;
    };
    let larger = part[pivot + 1..].iter().take_while(|&letter| *letter > part[pivot]).count();
    part.swap(pivot, pivot + larger);
    part[pivot + 1..].reverse();
    true
}
