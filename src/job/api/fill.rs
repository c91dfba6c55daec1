//! Filling a newspaper-style grid, and designing one round a theme.

use std::rc::Rc;

use serde::Serialize;

use super::{Effort, Error, built_in, strings};
use crate::fill::{Commission, DEFAULT_MIN_SCORE, Designer, Filler, Options};
use crate::formats::{pattern, scored_list};
use crate::job::run::{Clock, Limits, Run};
use crate::lexicon::scored::ScoredList;
use crate::puzzle::checks::Style;
use crate::puzzle::{Crossword, Info, Puzzle};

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
    /// The time taken to read and index the list.
    pub load_ms: f64,
    /// The time taken by everything after that.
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

/// A list, its notices, and the lowest score to use with it.
fn load(
    words: Option<&str>,
    floor: Option<u8>,
) -> Result<(Rc<ScoredList>, Vec<String>, u8), Error> {
    let Some(text) = words else {
        return Ok((
            Rc::new(built_in::fill_list()),
            Vec::new(),
            floor.unwrap_or(DEFAULT_MIN_SCORE),
        ));
    };
    let (list, notices) = scored_list::read(text).map_err(Error::of)?;
    Ok((Rc::new(list), strings(&notices), floor.unwrap_or(0)))
}

/// Fills a `grid` of `#` for a block, `.` for an empty cell, and letters.
pub fn fill(grid: &str, options: &FillOptions, clock: &dyn Clock) -> Result<FillReport, Error> {
    let pattern = pattern::read(grid).map_err(Error::of)?;
    let loading_ms = clock.now_ms();
    let (list, mut notices, min_score) = load(options.words.as_deref(), options.min_score)?;
    let load_ms = clock.now_ms() - loading_ms;

    let default =
        Limits { polish_seconds: Some(DEFAULT_POLISH_SECONDS), ..Limits::seconds(DEFAULT_SECONDS) };
    let mut limits = options.effort.limits(default);
    limits.polish_seconds = options.polish_seconds.or(limits.polish_seconds);
    let engine_options = Options {
        min_score,
        polish: limits.polish_seconds != Some(0.0),
        banned: options.banned.clone(),
        preferred: options.preferred.clone(),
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
    let grid = fill.as_ref().map_or(&pattern, |fill| &fill.grid);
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
        puzzle: Puzzle::Crossword(Crossword::from_pattern(Info::default(), grid)),
    })
}

/// The options of [`design`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DesignOptions {
    /// The side of the grid, if not 15.
    pub size: Option<usize>,
    /// Whether the grid is a British lattice.
    pub british: bool,
    /// How many grids to make, if not one.
    pub count: Option<usize>,
    /// As in [`FillOptions`].
    pub words: Option<String>,
    /// As in [`FillOptions`].
    pub min_score: Option<u8>,
    /// The seed and limits. The default time is ten seconds.
    pub effort: Effort,
}

/// Finished grids for a theme.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DesignReport {
    /// [`FillStatus::Timeout`] if no grid was finished.
    pub status: FillStatus,
    /// The rows of each grid, best first.
    pub grids: Vec<Vec<String>>,
    /// The time taken after the list was ready.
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
    pub puzzles: Vec<Puzzle>,
}

/// Places up to six `theme` entries, designs the blocks round them and fills the grid.
/// With no theme it makes a themeless or a mini.
pub fn design(
    theme: &[String],
    options: &DesignOptions,
    clock: &dyn Clock,
) -> Result<DesignReport, Error> {
    let (list, notices, min_score) = load(options.words.as_deref(), options.min_score)?;
    let commission = Commission {
        side: options.size.unwrap_or(15),
        style: if options.british { Style::British } else { Style::American },
        theme: theme.to_vec(),
        themeless: true,
        min_score,
        polish: true,
        wanted: options.count.unwrap_or(1),
    };
    let mut run = Run::start(options.effort.limits(Limits::seconds(DEFAULT_SECONDS)), clock);
    let mut designer = Designer::new(list, &commission, options.effort.seed).map_err(Error::of)?;
    run.finish(&mut designer, clock);
    let grids = || designer.drafts().iter().map(|draft| &draft.fill.grid);
    Ok(DesignReport {
        status: if grids().len() > 0 { FillStatus::Filled } else { FillStatus::Timeout },
        grids: grids().map(|grid| grid.lines()).collect(),
        search_ms: run.elapsed_ms(clock),
        seed: options.effort.seed,
        steps: run.steps,
        notices,
        puzzles: grids()
            .map(|it| Puzzle::Crossword(Crossword::from_pattern(Info::default(), it)))
            .collect(),
    })
}
