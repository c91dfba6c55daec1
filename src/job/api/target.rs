//! Solving and setting a Target.

use std::borrow::Cow;

use serde::Serialize;

use super::Error;
use super::built_in::DICTIONARY;
use crate::engines::target::{self as engine, Answer, Difficulty, Tier};
use crate::formats::own_words;
use crate::formats::own_words::WordFile;
use crate::formats::target_letters::read_target;
use crate::kinds::Puzzle;
use crate::kinds::target::{Rules, Targets};
use crate::lexicon::dictionary::Dictionary;

/// The rules and the dictionary for [`target`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TargetOptions {
    /// The letter that every answer must use, if not the fifth.
    pub centre: Option<String>,
    /// `target`, the default, or `wheel`, which allows plurals.
    pub rules: Option<String>,
    /// The fewest letters in an answer, from 3 to 9, if not four.
    pub shortest: Option<usize>,
    /// Whether American spellings count too.
    pub american: bool,
    /// The text of a word list that replaces the dictionary, or of words exported from the app.
    pub words: Option<String>,
}

/// The answers to a Target, each list in alphabetical order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TargetReport {
    /// The nine letters in reading order.
    pub letters: String,
    /// The letter that every answer uses.
    pub centre: char,
    /// The answers that a newspaper would print, with those of `full`.
    pub words: Vec<String>,
    /// The other answers.
    pub obscure: Vec<String>,
    /// The answers that use every letter.
    pub full: Vec<String>,
    /// How many words earn each rating.
    pub targets: TargetCounts,
    /// Remarks on the input.
    #[serde(skip)]
    pub notices: Vec<String>,
    #[doc(hidden)]
    #[serde(skip)]
    pub puzzle: Puzzle,
}

/// Half, three quarters and all of the common answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TargetCounts {
    /// Words for a good score.
    pub good: usize,
    /// Words for a very good score.
    pub very_good: usize,
    /// Words for an excellent score.
    pub excellent: usize,
}

/// Solves the Target whose nine `letters` are given in reading order.
///
/// # Errors
///
/// If there are not nine letters from A to Z, the centre is not one of them, the rules are unknown
/// or out of range, or the word list cannot be read.
pub fn target(letters: &str, options: &TargetOptions) -> Result<TargetReport, Error> {
    let target = read_target(letters, options.centre.as_deref()).map_err(Error::of)?;
    let rules = rules(options)?;
    let file = word_file(options.words.as_deref())?;
    let (dictionary, mut notices) = (dictionary(&file), file.notices);
    let solution = engine::solve(&dictionary, &target, rules);
    if solution.full().next().is_none() {
        let slip = engine::likely_slips(&dictionary, &target, rules).into_iter().next();
        let doubt = slip.map(|it| {
            let which = match it.cell == target.centre() {
                true => "centre ",
                false if it.typed == char::from(target.centre_letter()) => "outer ",
                false => "",
            };
            format!(" Should the {which}{} be {}?", it.typed, it.meant)
        });
        notices.push(format!("No word uses all nine letters.{}", doubt.unwrap_or_default()));
    }
    let Targets { good, very_good, excellent } = solution.targets();
    Ok(TargetReport {
        letters: target.text(),
        centre: target.centre_letter().into(),
        words: spelt(solution.main()),
        obscure: spelt(solution.in_tier(Tier::Obscure)),
        full: spelt(solution.full()),
        targets: TargetCounts { good, very_good, excellent },
        notices,
        puzzle: Puzzle::Target(solution.puzzle(&target, rules)),
    })
}

fn spelt<'a>(answers: impl Iterator<Item = &'a Answer>) -> Vec<String> {
    answers.map(|answer| answer.word.to_string()).collect()
}

fn rules(options: &TargetOptions) -> Result<Rules, Error> {
    let name = options.rules.as_deref().unwrap_or("target");
    let unknown = || Error(format!("There are no rules called “{name}”. Use target or wheel."));
    let preset = Rules::preset(name).ok_or_else(unknown)?;
    let shortest = options.shortest.unwrap_or(preset.shortest);
    if !Rules::SHORTEST.contains(&shortest) {
        return Err(Error(format!("The shortest answer can be 3 to 9 letters, not {shortest}.")));
    }
    Ok(Rules { shortest, american: options.american, ..preset })
}

fn word_file(own: Option<&str>) -> Result<WordFile, Error> {
    own.map_or(Ok(WordFile::default()), own_words::read).map_err(Error::of)
}

fn dictionary(file: &WordFile) -> Cow<'static, Dictionary> {
    match file.dictionary.is_empty() && file.corrections.is_empty() {
        true => Cow::Borrowed(&DICTIONARY),
        false => Cow::Owned(DICTIONARY.personalised(&file.dictionary, &file.corrections)),
    }
}

/// What a new Target is made from.
#[doc(hidden)]
pub enum TargetSource<'a> {
    Random(Difficulty),
    Word(&'a str),
    /// Days since 1 January 1970.
    Day(u64),
}

/// The letters of a new Target.
#[doc(hidden)]
pub fn new_target(source: TargetSource, seed: u64) -> Result<String, Error> {
    let target = match source {
        TargetSource::Random(difficulty) => engine::make(&DICTIONARY, difficulty, seed),
        TargetSource::Day(day) => engine::daily(&DICTIONARY, day),
        TargetSource::Word(word) => {
            let word = read_target(word, None).map_err(Error::of)?;
            Some(engine::from_word(&DICTIONARY, &word, seed))
        }
    };
    target.map(|it| it.text()).ok_or_else(|| Error::of("The dictionary has no suitable word."))
}
