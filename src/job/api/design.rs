//! Designing a newspaper-style grid round a theme, and filling it.

use serde::Serialize;

use super::stock::Stock;
use super::{Effort, Error, FillStatus};
use crate::fill::{Commission, Designer};
use crate::job::run::{Clock, Limits, Run};
use crate::puzzle::checks::Style;
use crate::puzzle::{Crossword, Info, Puzzle};

const DEFAULT_SECONDS: f64 = 10.0;
const DEFAULT_SIDE: usize = 15;

/// The options of [`design`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DesignOptions {
    /// The side of the grid, from 3 to 50, if not 15. A British grid's must be odd.
    pub size: Option<usize>,
    /// Whether the grid is a British lattice.
    pub british: bool,
    /// How many grids to make, if not one.
    pub count: Option<usize>,
    /// As in [`FillOptions`](super::FillOptions).
    pub words: Option<String>,
    /// As in [`FillOptions`](super::FillOptions).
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
    /// The milliseconds taken after the list was ready.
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
///
/// # Errors
///
/// If the word list cannot be read, the size is not allowed, or the theme has too many entries or
/// one that is too short, too long or repeated.
pub fn design(
    theme: &[String],
    options: &DesignOptions,
    clock: &dyn Clock,
) -> Result<DesignReport, Error> {
    let Stock { list, min_score, notices } =
        Stock::load(options.words.as_deref(), options.min_score)?;
    let commission = Commission {
        side: options.size.unwrap_or(DEFAULT_SIDE),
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
