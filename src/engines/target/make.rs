//! Setting a new Target, or one of its cousins.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use super::{Solution, Tier, solve};
use crate::engines::{Random, seeded};
use crate::kinds::target::{Rules, Target, Variant};
use crate::lexicon::dictionary::{COMMON_LEVEL, Dictionary};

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
    /// The levels of the word that has every letter: the easier the puzzle, the commoner the word.
    fn levels(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 0..=20,
            Self::Medium => 20..=35,
            Self::Hard => 35..=COMMON_LEVEL,
        }
    }

    fn size(self, variant: Variant) -> usize {
        match variant {
            Variant::Polygon => [7, 8, 9][self as usize],
            Variant::Target | Variant::Wheel => Target::CELLS,
            Variant::Bee => *variant.sizes().end(),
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

/// A puzzle with no offensive answer, and a common word that uses every letter. Only a bee may
/// have a second such word. `None` if the dictionary has no word that will do.
pub fn make(
    dictionary: &Dictionary,
    variant: Variant,
    difficulty: Difficulty,
    seed: u64,
) -> Option<Target> {
    let (mut random, rules, size) = (seeded(seed), Rules::of(variant), difficulty.size(variant));
    let is_bee = variant == Variant::Bee;
    // With an S, half of a bee's answers would be the plurals of the rest.
    let mut words: Vec<&str> = dictionary
        .words()
        .filter(|&word| rules.allow(word) && !word.traits.is_s_form)
        .filter(|word| difficulty.levels().contains(&word.traits.level))
        .map(|word| word.text)
        .filter(|word| variant.is_full(size, word) && !(is_bee && word.contains('S')))
        .collect();
    words.shuffle(&mut random);
    // A second word spoils a puzzle even where the rules in force would refuse it.
    let every_word = Rules {
        variant: if is_bee { variant } else { Variant::Wheel },
        shortest: *Rules::SHORTEST.start(),
        plurals: true,
        american: true,
    };
    words.into_iter().find_map(|word| {
        let suits = |target: &Target| {
            let everything = solve(dictionary, target, every_word);
            let common = solve(dictionary, target, rules).in_tier(Tier::Common).count();
            is_clean(&everything)
                && (is_bee || everything.answers.iter().filter(|it| it.is_full()).count() == 1)
                && difficulty.common_answers().contains(&common)
        };
        let centre = centres(&variant.letters_for(word.as_bytes()), &mut random).find(suits)?;
        Some(jumbled(&centre, variant, &mut random))
    })
}

/// The puzzle of a day, counted from 1 January 1970.
pub fn daily(dictionary: &Dictionary, variant: Variant, day: u64) -> Option<Target> {
    make(dictionary, variant, Difficulty::Medium, day)
}

/// A puzzle of the user's own word. Its centre avoids offensive answers if any centre can, and
/// otherwise gives about as many answers as a medium puzzle has.
pub fn from_word(dictionary: &Dictionary, variant: Variant, word: &Target, seed: u64) -> Target {
    let mut random = seeded(seed);
    let ideal = *Difficulty::Medium.common_answers().end();
    let flaws = |target: &Target| {
        let solution = solve(dictionary, target, Rules::of(variant));
        (!is_clean(&solution), solution.in_tier(Tier::Common).count().abs_diff(ideal))
    };
    let best = centres(word.letters(), &mut random).min_by_key(flaws).unwrap_or(*word);
    jumbled(&best, variant, &mut random)
}

fn is_clean(solution: &Solution) -> bool {
    !solution.answers.iter().any(|answer| answer.is_offensive)
}

/// The word with each of its letters as the centre, in a random order.
fn centres<'a>(word: &'a [u8], random: &mut Random) -> impl Iterator<Item = Target> + use<'a> {
    let mut cells = Vec::from_iter(0..word.len());
    cells.shuffle(random);
    cells.into_iter().filter_map(move |centre| Target::new(word, centre))
}

/// The centre letter in its usual place, and if possible no three letters in the word's own order.
fn jumbled(word: &Target, variant: Variant, random: &mut Random) -> Target {
    let (spelling, middle) = (word.letters(), Target::usual_centre(word.size()));
    let mut others = spelling.to_vec();
    let centre = others.remove(word.centre());
    let mut letters = Vec::new();
    for _ in 0..SHUFFLES {
        others.shuffle(random);
        let (before, after) = others.split_at(middle);
        letters = [before, &[centre], after].concat();
        let ring = others.repeat(2);
        let read = if variant == Variant::Target { &letters } else { &ring };
        if !read.windows(3).any(|run| spelling.windows(3).any(|spelt| spelt == run)) {
            break;
        }
    }
    Target::new(&letters, middle).expect("these are the same letters")
}
