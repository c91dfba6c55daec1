//! Solving and setting a Target.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::Serialize;

use super::Error;
use super::built_in::{DICTIONARY, LONG_WORDS};
use crate::engines::target::{self as engine, Answer, Difficulty, Tier};
use crate::formats::own_words;
use crate::formats::own_words::WordFile;
use crate::formats::target_letters::{LettersError, read_target, read_word};
use crate::kinds::Puzzle;
use crate::kinds::target::{Rules, Target, Targets, Variant};
use crate::lexicon::dictionary::Dictionary;
use crate::text::in_words;

static EVERY_LENGTH: LazyLock<Dictionary> = LazyLock::new(|| DICTIONARY.joined(&LONG_WORDS));

/// The rules and the dictionary for [`target`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TargetOptions {
    /// The letter that every answer must use, if not the fifth of nine or else the first.
    pub centre: Option<String>,
    /// `target`, the default; `wheel` or `polygon`, of 6 to 12 letters; or `bee`, of seven.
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
    /// The letters as they were given.
    pub letters: String,
    /// The letter that every answer uses.
    pub centre: char,
    /// The answers that a newspaper would print, with those of `full`.
    pub words: Vec<String>,
    /// The other answers.
    pub obscure: Vec<String>,
    /// The answers that use every letter.
    pub full: Vec<String>,
    /// How many words earn each rating, or in a bee how many points.
    pub targets: TargetCounts,
    /// `target`, `wheel`, `polygon` or `bee`.
    pub rules: String,
    /// What all of `words` score together, in a bee.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<usize>,
    /// Remarks on the input.
    #[serde(skip)]
    pub notices: Vec<String>,
    #[doc(hidden)]
    #[serde(skip)]
    pub puzzle: Puzzle,
}

/// Half, three quarters and all of the common answers, or of a bee's points for them.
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

/// Solves the Target whose nine `letters` are given in reading order, or one of its cousins.
///
/// # Errors
///
/// If the letters are not from A to Z or do not suit the rules, the centre is not one of them, the rules are unknown
/// or out of range, or the word list cannot be read.
pub fn target(letters: &str, options: &TargetOptions) -> Result<TargetReport, Error> {
    let variant = variant(options)?;
    let target = read_target(letters, variant, options.centre.as_deref()).map_err(with_advice)?;
    let rules = rules(variant, target.size(), options)?;
    let file = word_file(options.words.as_deref())?;
    let (dictionary, mut notices) =
        (personalised(built_in(variant, target.size()), &file), file.notices);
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
        let size = in_words(target.size());
        notices.push(format!("No word uses all {size} letters.{}", doubt.unwrap_or_default()));
    }
    let Targets { good, very_good, excellent } = solution.targets();
    Ok(TargetReport {
        letters: target.text(),
        centre: target.centre_letter().into(),
        words: spelt(solution.main()),
        obscure: spelt(solution.in_tier(Tier::Obscure)),
        full: spelt(solution.full()),
        targets: TargetCounts { good, very_good, excellent },
        rules: variant.name().to_lowercase(),
        points: (variant == Variant::Bee)
            .then(|| solution.main().map(|it| variant.points(&it.word)).sum()),
        notices,
        puzzle: Puzzle::Target(solution.puzzle(&target, rules)),
    })
}

fn spelt<'a>(answers: impl Iterator<Item = &'a Answer>) -> Vec<String> {
    answers.map(|answer| answer.word.to_string()).collect()
}

fn variant(options: &TargetOptions) -> Result<Variant, Error> {
    let name = options.rules.as_deref().unwrap_or("target");
    Variant::named(name).ok_or_else(|| {
        Error(format!("There are no rules called “{name}”. Use target, wheel, polygon or bee."))
    })
}

/// Names the rules that would take the letters.
fn with_advice(error: LettersError) -> Error {
    let LettersError::WrongCount(_, count) = error else { return Error::of(error) };
    let takers = Variant::ALL.into_iter().filter(|it| it.sizes().contains(&count));
    match takers.map(|it| it.name().to_lowercase()).collect::<Vec<_>>().join(" or ").as_str() {
        "" => Error::of(error),
        names => Error(format!("{error} For {count} letters, choose the rules {names}.")),
    }
}

fn rules(variant: Variant, size: usize, options: &TargetOptions) -> Result<Rules, Error> {
    let usual = Rules::of(variant);
    let (shortest, most) =
        (options.shortest.unwrap_or(usual.shortest), Rules::longest_shortest(size));
    if !(*Rules::SHORTEST.start()..=most).contains(&shortest) {
        return Err(Error(format!(
            "The shortest answer can be 3 to {most} letters, not {shortest}."
        )));
    }
    Ok(Rules { shortest, american: usual.american || options.american, ..usual })
}

fn word_file(own: Option<&str>) -> Result<WordFile, Error> {
    own.map_or(Ok(WordFile::default()), own_words::read).map_err(Error::of)
}

fn built_in(variant: Variant, size: usize) -> &'static Dictionary {
    if variant.has_long_words(size) { &EVERY_LENGTH } else { &DICTIONARY }
}

fn personalised(built_in: &'static Dictionary, file: &WordFile) -> Cow<'static, Dictionary> {
    match file.dictionary.is_empty() && file.corrections.is_empty() {
        true => Cow::Borrowed(built_in),
        false => Cow::Owned(built_in.personalised(&file.dictionary, &file.corrections)),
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

/// The letters of a new puzzle, of the kind that `options` name.
#[doc(hidden)]
pub fn new_target(
    source: TargetSource,
    options: &TargetOptions,
    seed: u64,
) -> Result<String, Error> {
    let variant = variant(options)?;
    let dictionary = built_in(variant, Target::CELLS);
    let target = match source {
        TargetSource::Random(difficulty) => engine::make(dictionary, variant, difficulty, seed),
        TargetSource::Day(day) => engine::daily(dictionary, variant, day),
        TargetSource::Word(word) => {
            let (_, word) = read_word(word, variant).map_err(with_advice)?;
            Some(engine::from_word(built_in(variant, word.size()), variant, &word, seed))
        }
    };
    target.map(|it| it.text()).ok_or_else(|| Error::of("The dictionary has no suitable word."))
}
