//! Every answer to a Target.

use smol_str::SmolStr;

use crate::kinds::Info;
use crate::kinds::target::{Rules, Target, TargetPuzzle, Targets, Variant};
use crate::lexicon::dictionary::{
    COMMON_LEVEL, Dictionary, LetterCounts, LetterSet, MAIN_LEVEL, Traits, Word,
};

const OBSCURE_LEVEL: u8 = 80;

/// How likely a player is to know a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Common,
    /// Less common, but a newspaper would print it.
    Main,
    Obscure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub word: SmolStr,
    /// From 10 for the commonest words to 80.
    pub level: u8,
    pub is_offensive: bool,
    is_full: bool,
}

impl Answer {
    pub fn tier(&self) -> Tier {
        match self.level {
            level if level <= COMMON_LEVEL => Tier::Common,
            level if level <= MAIN_LEVEL => Tier::Main,
            _ => Tier::Obscure,
        }
    }

    /// Whether it uses all the letters.
    pub fn is_full(&self) -> bool {
        self.is_full
    }
}

impl From<Word<'_>> for Answer {
    fn from(Word { text, traits }: Word<'_>) -> Self {
        let Traits { level, is_offensive, .. } = traits;
        Self { word: text.into(), level, is_offensive, is_full: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    pub variant: Variant,
    /// In alphabetical order, obscure ones included.
    pub answers: Vec<Answer>,
}

impl Solution {
    /// The answers that a newspaper would print.
    pub fn main(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| answer.tier() != Tier::Obscure)
    }

    pub fn in_tier(&self, tier: Tier) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(move |answer| answer.tier() == tier)
    }

    /// The main answers that use all the letters.
    pub fn full(&self) -> impl Iterator<Item = &Answer> {
        self.main().filter(|answer| answer.is_full())
    }

    pub fn get(&self, word: &str) -> Option<&Answer> {
        let index = self.answers.binary_search_by(|answer| answer.word.as_str().cmp(word)).ok()?;
        Some(&self.answers[index])
    }

    /// Half, three quarters and all of the common answers, or of a bee's points for them, rounded down.
    pub fn targets(&self) -> Targets {
        let common: usize =
            self.in_tier(Tier::Common).map(|it| self.variant.points(&it.word)).sum();
        Targets { good: common / 2, very_good: common * 3 / 4, excellent: common }
    }

    /// The puzzle to print or share. Offensive answers are not put on paper.
    pub fn puzzle(&self, target: &Target, rules: Rules) -> TargetPuzzle {
        let is_listed = |answer: &Answer| answer.tier() != Tier::Obscure && !answer.is_offensive;
        let words = |listed: bool| {
            let answers = self.answers.iter().filter(|answer| is_listed(answer) == listed);
            answers.map(|answer| answer.word.to_string()).collect()
        };
        TargetPuzzle {
            info: Info::default(),
            variant: rules.variant,
            letters: target.text().chars().collect(),
            centre: target.centre(),
            shortest: rules.shortest,
            plurals: rules.plurals,
            rules: rules.in_sentences(),
            targets: self.targets(),
            answers: words(true),
            unlisted: words(false),
        }
    }
}

pub fn solve(dictionary: &Dictionary, target: &Target, rules: Rules) -> Solution {
    let (letters, variant) = (target.letters(), rules.variant);
    let (counts, is_bee) = (LetterCounts::of(letters), variant == Variant::Bee);
    let answer = |word: Word<'_>| {
        let level = match word.traits.level {
            level if !is_bee || level <= COMMON_LEVEL => level,
            level if word.traits.is_known => level.min(MAIN_LEVEL),
            _ => OBSCURE_LEVEL,
        };
        Answer { level, is_full: variant.is_full(letters.len(), word.text), ..word.into() }
    };
    let mut answers: Vec<Answer> = LetterSet::of(letters)
        .subsets_with(LetterSet::of(&[target.centre_letter()]))
        .flat_map(|set| dictionary.spelt_with(set))
        .filter(|&word| rules.allow(word) && (is_bee || counts.can_spell(word.text)))
        .map(answer)
        .collect();
    answers.sort_by(|a, b| a.word.cmp(&b.word));

    // Every puzzle has a word of all its letters, so if only obscure ones fit, the setter meant one of them.
    if !answers.iter().any(|answer| answer.is_full() && answer.tier() != Tier::Obscure) {
        let full = answers.iter_mut().filter(|answer| answer.is_full());
        full.for_each(|answer| answer.level = MAIN_LEVEL);
    }
    Solution { variant, answers }
}
