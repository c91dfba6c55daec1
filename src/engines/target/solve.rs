//! Every answer to a Target.

use smol_str::SmolStr;

use crate::kinds::Info;
use crate::kinds::target::{Rules, Target, TargetPuzzle, Targets};
use crate::lexicon::dictionary::{
    COMMON_LEVEL, Dictionary, LetterCounts, LetterSet, MAIN_LEVEL, Word,
};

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
}

impl Answer {
    pub fn tier(&self) -> Tier {
        match self.level {
            level if level <= COMMON_LEVEL => Tier::Common,
            level if level <= MAIN_LEVEL => Tier::Main,
            _ => Tier::Obscure,
        }
    }

    /// Whether it uses all nine letters.
    pub fn is_full(&self) -> bool {
        self.word.len() == Target::CELLS
    }
}

impl From<Word<'_>> for Answer {
    fn from(Word { text, traits }: Word<'_>) -> Self {
        Self { word: text.into(), level: traits.level, is_offensive: traits.is_offensive }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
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

    /// The main answers that use all nine letters.
    pub fn full(&self) -> impl Iterator<Item = &Answer> {
        self.main().filter(|answer| answer.is_full())
    }

    pub fn get(&self, word: &str) -> Option<&Answer> {
        let index = self.answers.binary_search_by(|answer| answer.word.as_str().cmp(word)).ok()?;
        Some(&self.answers[index])
    }

    /// Half, three quarters and all of the common answers, rounded down.
    pub fn targets(&self) -> Targets {
        let common = self.in_tier(Tier::Common).count();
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
            letters: target.letters().map(char::from),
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
    let letters = target.letters();
    let counts = LetterCounts::of(&letters);
    let mut answers: Vec<Answer> = LetterSet::of(&letters)
        .subsets_with(LetterSet::of(&[target.centre_letter()]))
        .flat_map(|set| dictionary.spelt_with(set))
        .filter(|&word| rules.allow(word) && counts.can_spell(word.text))
        .map(Answer::from)
        .collect();
    answers.sort_by(|a, b| a.word.cmp(&b.word));

    // Every Target has a nine-letter word, so if only obscure ones fit, the setter meant one of them.
    if !answers.iter().any(|answer| answer.is_full() && answer.tier() != Tier::Obscure) {
        let full = answers.iter_mut().filter(|answer| answer.is_full());
        full.for_each(|answer| answer.level = MAIN_LEVEL);
    }
    Solution { answers }
}
