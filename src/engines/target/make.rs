//! Setting a new Target.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use super::{Solution, Tier, solve};
use crate::engines::{Random, seeded};
use crate::kinds::target::{Rules, Target};
use crate::lexicon::dictionary::{COMMON_LEVEL, Dictionary};

/// A second nine-letter word spoils a puzzle even where the rules in force would refuse it.
const EVERY_WORD: Rules =
    Rules { shortest: *Rules::SHORTEST.start(), plurals: true, american: true };
/// Enough shuffles that only a word like AAAAAAAAA fails to look jumbled.
const SHUFFLES: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    /// The levels of the nine-letter word: the easier the puzzle, the commoner the word.
    fn levels(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 0..=20,
            Self::Medium => 20..=35,
            Self::Hard => 35..=COMMON_LEVEL,
        }
    }

    /// The number of common answers, all of which it takes to be excellent.
    fn common_answers(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 12..=22,
            Self::Medium => 23..=36,
            Self::Hard => 37..=60,
        }
    }
}

/// A Target with exactly one nine-letter word, a common one, and no offensive answer.
/// `None` if the dictionary has no such word.
pub fn make(dictionary: &Dictionary, difficulty: Difficulty, seed: u64) -> Option<Target> {
    let mut random = seeded(seed);
    let mut words: Vec<[u8; Target::CELLS]> = dictionary
        .words()
        .filter(|&word| Rules::TARGET.allow(word))
        .filter(|word| difficulty.levels().contains(&word.traits.level))
        .filter_map(|word| word.text.as_bytes().try_into().ok())
        .collect();
    words.shuffle(&mut random);
    words.into_iter().find_map(|word| {
        let suits = |target: &Target| {
            let everything = solve(dictionary, target, EVERY_WORD);
            let common = solve(dictionary, target, Rules::TARGET).in_tier(Tier::Common).count();
            is_clean(&everything)
                && everything.answers.iter().filter(|answer| answer.is_full()).count() == 1
                && difficulty.common_answers().contains(&common)
        };
        let centre = centres(word, &mut random).find(suits)?;
        Some(jumbled(&centre, &mut random))
    })
}

/// The puzzle of a day, counted from 1 January 1970.
pub fn daily(dictionary: &Dictionary, day: u64) -> Option<Target> {
    make(dictionary, Difficulty::Medium, day)
}

/// A Target of the user's own word. Its centre avoids offensive answers if any centre can, and
/// otherwise gives about as many answers as a medium puzzle has.
pub fn from_word(dictionary: &Dictionary, word: &Target, seed: u64) -> Target {
    let mut random = seeded(seed);
    let ideal = *Difficulty::Medium.common_answers().end();
    let flaws = |target: &Target| {
        let solution = solve(dictionary, target, Rules::TARGET);
        (!is_clean(&solution), solution.in_tier(Tier::Common).count().abs_diff(ideal))
    };
    let best = centres(word.letters(), &mut random).min_by_key(flaws).unwrap_or(*word);
    jumbled(&best, &mut random)
}

fn is_clean(solution: &Solution) -> bool {
    !solution.answers.iter().any(|answer| answer.is_offensive)
}

/// The word with each of its letters as the centre, in a random order.
fn centres(word: [u8; Target::CELLS], random: &mut Random) -> impl Iterator<Item = Target> + use<> {
    let mut cells: [usize; Target::CELLS] = std::array::from_fn(|cell| cell);
    cells.shuffle(random);
    cells.into_iter().filter_map(move |centre| Target::new(word, centre))
}

/// The centre letter in the middle, and if possible no three letters in the word's own order.
fn jumbled(word: &Target, random: &mut Random) -> Target {
    let spelling = word.letters();
    let mut others = spelling.to_vec();
    let centre = others.remove(word.centre());
    let mut letters = spelling;
    for _ in 0..SHUFFLES {
        others.shuffle(random);
        let (before, after) = others.split_at(Target::MIDDLE);
        letters.copy_from_slice(&[before, &[centre], after].concat());
        if !letters.windows(3).any(|run| spelling.windows(3).any(|spelt| spelt == run)) {
            break;
        }
    }
    Target::new(letters, Target::MIDDLE).expect("these are the same nine letters")
}
