//! Filling a newspaper-style grid.

use serde::Serialize;

use super::clues::enumerate;
use super::fill_list::{FillList, outside_bank};
use super::{Effort, Error};
use crate::engines::fill::{Filler, Options};
use crate::formats::pattern;
use crate::grid::Pattern;
use crate::job::run::{Clock, Limits, Run};
use crate::kinds::crossword::checks::Style;
use crate::kinds::crossword::{Clue, Crossword};
use crate::kinds::{Info, Puzzle};
use crate::lexicon::bank::Region;

const DEFAULT_SECONDS: f64 = 10.0;
const DEFAULT_POLISH_SECONDS: f64 = 0.5;

/// The options of [`fill`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FillOptions {
    /// The text of a list that replaces the built-in one, with lines of `WORD` or `WORD;SCORE`.
    pub words: Option<String>,
    /// No word that scores less is put in. The default is 50 for the built-in list, and else 0.
    pub min_score: Option<u8>,
    /// Whose spellings the built-in list uses, if not British in a lattice and otherwise American.
    pub spelling: Option<Region>,
    /// The seed and limits. The default time is ten seconds.
    pub effort: Effort,
    /// How long to go on raising the score of the first fill. The default is half a second.
    pub polish_seconds: Option<f64>,
    /// Words never to put in.
    pub banned: Vec<String>,
    /// Words to put in where they can go, whether or not they are listed.
    pub preferred: Vec<String>,
}

/// How a search for a fill ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FillStatus {
    /// Every cell has a letter.
    Filled,
    /// It is proved that the list cannot fill the grid.
    Impossible,
    /// A limit was reached first.
    Timeout,
}

/// A fill, or why there is none.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FillReport {
    /// How the search ended.
    pub status: FillStatus,
    /// The rows of the fill, or else of the grid as it was given.
    pub grid: Vec<String>,
    /// Why there is no fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The mean score of a fill's listed entries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_score: Option<f64>,
    /// The milliseconds taken to read and index the list.
    pub load_ms: f64,
    /// The milliseconds taken by everything after that.
    pub search_ms: f64,
    /// The seed of the search.
    pub seed: u64,
    /// The steps that it took.
    pub steps: u64,
    /// Remarks on the input.
    #[serde(skip)]
    pub notices: Vec<String>,
    #[doc(hidden)]
    #[serde(skip)]
    pub puzzle: Puzzle,
}

/// Fills a `grid` of `#` for a block, `.` for an empty cell, and letters.
///
/// A complete entry stands whether or not it is listed, unless it is spelt only by the entries
/// that cross it. Such a one must be listed or preferred, or there is no fill.
///
/// A grid that has no fill is no error: the report's [`status`](FillReport::status) says so.
///
/// # Errors
///
/// If the grid or the word list cannot be read, or is over a limit.
pub fn fill(grid: &str, options: &FillOptions, clock: &dyn Clock) -> Result<FillReport, Error> {
    let pattern = pattern::read(grid).map_err(Error::of)?;
    fill_crossword(Crossword::from_pattern(Info::default(), &pattern), options, clock)
}

/// As [`fill`], for a grid from a puzzle file, which keeps its bars, circles, clues and credits.
#[doc(hidden)]
pub fn fill_crossword(
    mut crossword: Crossword,
    options: &FillOptions,
    clock: &dyn Clock,
) -> Result<FillReport, Error> {
    let (pattern, style) = (crossword.pattern(), Style::of(&crossword));
    let loading_ms = clock.now_ms();
    let spelling = options.spelling.unwrap_or(style.usual_spelling());
    let FillList { list, min_score, wanted_score, mut notices } =
        FillList::load(options.words.as_deref(), options.min_score, spelling)?;
    let load_ms = clock.now_ms() - loading_ms;

    let default =
        Limits { polish_seconds: Some(DEFAULT_POLISH_SECONDS), ..Limits::seconds(DEFAULT_SECONDS) };
    let mut limits = options.effort.limits(default);
    limits.polish_seconds = options.polish_seconds.or(limits.polish_seconds);
    let polish = limits.polish_seconds != Some(0.0);
    let engine_options = Options {
        min_score,
        polish,
        wanted_score: wanted_score.filter(|_| polish),
        banned: options.banned.clone(),
        preferred: options.preferred.clone(),
        bars: crossword.bars(),
        ..Options::default()
    };
    let mut run = Run::start(limits, clock);
    let mut filler = Filler::new(list, &pattern, &engine_options, options.effort.seed);
    run.finish(&mut filler, clock);
    let fill = filler.best();
    let search_ms = run.elapsed_ms(clock);

    let (status, reason) = match (&fill, filler.impossible()) {
        (Some(_), _) => (FillStatus::Filled, None),
        (None, Some(proof)) => (FillStatus::Impossible, Some(proof.to_string())),
        (None, None) => (FillStatus::Timeout, Some(filler.progress().why_unfinished())),
    };
    if let Some(unused) = fill.as_ref().map(|it| &it.unused_preferred).filter(|it| !it.is_empty()) {
        notices.push(format!("These preferred words were not used: {}.", unused.join(", ")));
    }
    let entries = fill.iter().flat_map(|fill| &fill.entries);
    let unlisted = entries.filter(|entry| entry.score.is_none() && !entry.preferred);
    let unlisted: Vec<_> = unlisted.map(|entry| entry.word.as_str()).collect();
    if !unlisted.is_empty() {
        notices.push(format!("These entries of yours are not listed: {}.", unlisted.join(", ")));
    }
    let from_built_in = fill.as_ref().filter(|_| options.words.is_none());
    let outside = from_built_in.map(|fill| outside_bank(&pattern, fill)).unwrap_or_default();
    if !outside.is_empty() {
        notices.push(format!("These entries are not in the word bank: {}.", outside.join(", ")));
    }
    let grid = fill.as_ref().map_or(&pattern, |fill| &fill.grid);
    write_letters(&mut crossword, grid);
    if options.words.is_none() {
        enumerate(&mut crossword, &options.preferred);
    }
    Ok(FillReport {
        status,
        grid: grid.lines(),
        reason,
        mean_score: fill.as_ref().and_then(|fill| fill.mean_score()),
        load_ms,
        search_ms,
        seed: options.effort.seed,
        steps: run.steps,
        notices,
        puzzle: Puzzle::Crossword(crossword),
    })
}

/// Fills the empty cells, and gives each slot its answer and, if it has no clue, a blank one.
fn write_letters(crossword: &mut Crossword, grid: &Pattern) {
    for (at, square) in grid.iter() {
        let empty = crossword.grid[at].light_mut().filter(|light| light.solution.is_empty());
        if let Some((light, letter)) = empty.zip(square.letter()) {
            light.solution = letter.as_str().into();
        }
    }
    for slot in crossword.slots() {
        let answer = crossword.solution_of(slot.segment).unwrap_or_default();
        match crossword.clues.iter_mut().find(|clue| clue.slots().any(|name| name == slot.name)) {
            Some(clue) if clue.answer.is_empty() && clue.continued.is_empty() => {
                clue.answer = answer
            }
            Some(_) => {}
            None => crossword.clues.push(Clue {
                answer,
                enumeration: slot.segment.len.to_string(),
                ..Clue::blank(slot.name)
            }),
        }
    }
    crossword.clues.sort_by_key(|clue| clue.slot);
}
