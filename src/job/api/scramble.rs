//! From a word list to a word scramble.

use serde::Serialize;

use super::lay_out::Reading;
use super::{Error, LeftOutWord, ListOptions, built_in};
use crate::engines;
use crate::kinds::Puzzle;
use crate::kinds::scramble::{self, ScrambleSpec};
use crate::text::{Language, spell};

/// The options of [`scramble()`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ScrambleOptions {
    /// How to read the list. Its board is not used.
    pub list: ListOptions,
    /// Decides every random choice.
    pub seed: u64,
    /// Whether the list's clues are kept off the puzzle.
    pub hides_clues: bool,
    /// Whether the puzzle gives the first letter of each answer.
    pub first_letters: bool,
    /// What circled letters should spell.
    pub phrase: String,
}

/// A word scramble made from a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScrambleReport {
    /// The words that were scrambled, in the list's order.
    pub words: Vec<ScrambledWord>,
    /// The words that have no fair scramble.
    pub left_out: Vec<LeftOutWord>,
    /// The seed that repeats it.
    pub seed: u64,
    /// Remarks on the input, and on whatever was left out.
    #[serde(skip)]
    pub notices: Vec<String>,
    /// The list's language, as given or as its letters tell.
    #[serde(skip)]
    pub language: Language,
    #[doc(hidden)]
    #[serde(skip)]
    pub puzzle: Puzzle,
}

/// A word and its scramble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ScrambledWord {
    /// As it would stand in a grid.
    pub word: String,
    /// The same letters. Each word of a phrase is mixed within itself.
    pub scrambled: String,
    /// Empty if the list gave none.
    pub clue: String,
}

/// Scrambles each word of a list. No scramble is a listed word or holds an offensive one.
///
/// # Errors
///
/// If the list cannot be read, or is over a limit. A word that cannot be scrambled is no error: it
/// is in the report's [`left_out`](ScrambleReport::left_out).
pub fn scramble(list: &str, options: &ScrambleOptions) -> Result<ScrambleReport, Error> {
    let Reading { list, spelling, info, .. } = Reading::new(list, &options.list)?;
    let ScrambleOptions { seed, hides_clues, first_letters, phrase, .. } = options.clone();
    let (mut notices, language) = (list.remarks(), spelling.language.unwrap_or_default());
    let options = scramble::ScrambleOptions { clues: !hides_clues, first_letters, phrase };
    let spec = ScrambleSpec { info, entries: list.entries, spelling, options };
    let wanted = spec.words();
    let scrambles = engines::scramble::scramble(&wanted, &[], &built_in::offensive(), seed);
    let (mut words, mut left_out) = (Vec::new(), Vec::new());
    for ((entry, parts), scrambled) in spec.entries.iter().zip(&wanted).zip(&scrambles) {
        let (word, clue) = (spell(&parts.concat()), entry.clue.clone());
        match scrambled {
            Some(it) => words.push(ScrambledWord { word, scrambled: spell(&it.concat()), clue }),
            None => {
                let reason = format!("{word} {}", ScrambleSpec::why_left_out(parts));
                left_out.push(LeftOutWord { word, reason });
            }
        }
    }
    let (puzzle, remarks) = spec.puzzle(&scrambles);
    notices.extend(remarks);
    Ok(ScrambleReport {
        words,
        left_out,
        seed,
        notices,
        language,
        puzzle: Puzzle::Scramble(puzzle),
    })
}
