//! From a word list to a crossword or a word search.

use serde::Serialize;

use super::clues::topic;
use super::search::Find;
use super::{Effort, Error, built_in};
use crate::engines::freeform::Builder;
use crate::engines::word_search::{Difficulty, Hider, nesting_notices};
use crate::engines::{freeform, word_search};
use crate::formats::list;
use crate::formats::list::{Overrides, WordList};
use crate::grid::{Direction, Segment, Shape, Size};
use crate::job::run::{Clock, Limits, Run};
use crate::job::spec::{CrosswordSpec, SearchSpec};
use crate::kinds::{Info, Puzzle};
use crate::lexicon::topics::Topic;
use crate::limits::BOARD_SIDE;
use crate::text::{Accents, Language, Letter, Spelling, letters, spell};

/// How to read a word list, and the board for it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The board's width and height, each up to 100. `None` finds a small board.
    pub size: Option<(usize, usize)>,
    /// The puzzle's title, if not the list's own.
    pub title: Option<String>,
    /// Whether Ñ is taken as N.
    pub ignore_accents: bool,
    #[doc(hidden)]
    pub overrides: Overrides,
    /// A built-in topic, whose words and clues are used in place of the list.
    pub topic: Option<String>,
    /// The list's language, if not the one that its letters tell.
    pub language: Option<Language>,
    /// Whether a leading article, as in "el corazón", goes into the grid too.
    pub keep_articles: bool,
}

/// The options of [`build`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BuildOptions {
    /// How to read the list, and the board for it.
    pub list: ListOptions,
    /// The seed and limits. The default time is two seconds, and one more for each 250 words.
    pub effort: Effort,
    /// The most restarts. When set, there is no default time limit.
    pub attempts: Option<u64>,
}

/// The options of [`hide`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct HideOptions {
    /// How to read the list, and the board for it.
    pub list: ListOptions,
    /// The seed and limits, with the same default time as for [`build`].
    pub effort: Effort,
    /// Some of `E SE S SW W NW N NE`. Empty for all eight.
    pub directions: Vec<String>,
    /// One of `circle heart star diamond tree`, if not the whole rectangle.
    pub shape: Option<String>,
    /// What the first unused cells should spell.
    pub message: String,
    #[doc(hidden)]
    pub difficulty: Option<Difficulty>,
    #[doc(hidden)]
    pub lower_case: bool,
    #[doc(hidden)]
    pub by_clues: bool,
}

/// A crossword or a word search made from a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LayoutReport {
    /// The rows, with `#` for a cell that has no letter.
    pub grid: Vec<String>,
    /// The words that are in the grid, in the list's order.
    pub placed: Vec<PlacedWord>,
    /// The words that are not.
    pub left_out: Vec<LeftOutWord>,
    /// The seed of the search.
    pub seed: u64,
    /// The steps that it took.
    pub steps: u64,
    /// Remarks on the input.
    #[serde(skip)]
    pub notices: Vec<String>,
    /// The list's language, as given or as its letters tell.
    #[serde(skip)]
    pub language: Language,
    #[doc(hidden)]
    #[serde(skip)]
    pub puzzle: Puzzle,
}

/// A word in the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlacedWord {
    /// As it stands in the grid.
    pub word: String,
    /// Where it is.
    #[serde(flatten)]
    pub place: Find,
    /// Empty if the list gave none.
    pub clue: String,
}

/// A word that is not in the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LeftOutWord {
    /// As it would stand in the grid.
    pub word: String,
    /// A sentence that starts with the word.
    pub reason: String,
}

/// A list that has been read, with what the options say about it.
pub(super) struct Reading {
    pub list: WordList,
    words: Vec<Vec<Letter>>,
    pub spelling: Spelling,
    size: Option<Size>,
    pub info: Info,
}

impl Reading {
    pub fn new(text: &str, options: &ListOptions) -> Result<Self, Error> {
        let size = options.size.map(|(cols, rows)| Size { rows, cols });
        if let Some(size) = size.filter(|it| it.longer_side() > BOARD_SIDE || it.area() == 0) {
            return Err(Error(format!(
                "A board cannot be {size}: the limit is 1 to {BOARD_SIDE} a side."
            )));
        }
        let accents = if options.ignore_accents { Accents::Ignore } else { Accents::Keep };
        let overrides = Overrides {
            accents,
            language: options.language,
            keeps_articles: options.keep_articles,
            ..options.overrides
        };
        let list = match &options.topic {
            Some(name) => {
                let Topic { name, entries, .. } = topic(name)?;
                WordList { title: name, entries, ..WordList::default() }
            }
            None => list::read(text, &overrides).map_err(Error::of)?,
        };
        let spelling = overrides.spelling(Some(list.language));
        let words = list.entries.iter().map(|entry| entry.letters(spelling)).collect();
        let info = Info::titled(options.title.as_ref().unwrap_or(&list.title));
        Ok(Self { list, words, spelling, size, info })
    }

    fn report(
        &self,
        places: impl Iterator<Item = Result<Segment, String>>,
        grid: Vec<String>,
        puzzle: Puzzle,
        effort: Effort,
        run: &Run,
    ) -> LayoutReport {
        let (mut placed, mut left_out) = (Vec::new(), Vec::new());
        for ((entry, word), place) in self.list.entries.iter().zip(&self.words).zip(places) {
            let (word, clue) = (spell(word), entry.clue.clone());
            match place {
                Ok(place) => placed.push(PlacedWord { word, place: Find::of(&place), clue }),
                Err(why) => left_out.push(LeftOutWord { reason: format!("{word} {why}"), word }),
            }
        }
        let notices = self.list.remarks();
        LayoutReport {
            grid,
            placed,
            left_out,
            seed: effort.seed,
            steps: run.steps,
            notices,
            language: self.spelling.language.unwrap_or_default(),
            puzzle,
        }
    }
}

/// Lays out a freeform crossword from a word list, in any of the forms that people keep one.
///
/// ```
/// use gridwright::job::{self, BuildOptions};
///
/// // Options may gain fields, so start from the default.
/// let mut options = BuildOptions::default();
/// options.effort.steps = Some(100);
/// let started = std::time::Instant::now();
/// let clock = || started.elapsed().as_secs_f64() * 1e3;
///
/// let report = job::build("otter\nheron\ntrout", &options, &clock)?;
/// assert_eq!(report.placed.len(), 3);
/// # Ok::<(), job::Error>(())
/// ```
///
/// # Errors
///
/// If the list cannot be read, or it or the board is over a limit. A word that does not fit is no
/// error: it is in the report's [`left_out`](LayoutReport::left_out).
pub fn build(list: &str, options: &BuildOptions, clock: &dyn Clock) -> Result<LayoutReport, Error> {
    let reading = Reading::new(list, &options.list)?;
    let words = reading.words.iter().cloned().map(freeform::Word::new).collect();
    let spec = CrosswordSpec {
        info: reading.info.clone(),
        entries: reading.list.entries.clone(),
        spelling: reading.spelling,
        problem: freeform::Problem { words, size: reading.size, avoid: Vec::new() },
    };
    let default =
        options.attempts.map_or(Limits::for_words(reading.words.len()), |_| Limits::default());
    let limits = Limits { attempts: options.attempts, ..options.effort.limits(default) };
    let mut run = Run::start(limits, clock);
    let mut builder = Builder::new(&spec.problem, options.effort.seed);
    run.finish(&mut builder, clock);

    let layout = builder.best();
    let crossword = spec.puzzle(&layout);
    let places = layout.places.iter().map(|place| place.map_err(|why| format!("{why}.")));
    let grid = crossword.pattern().lines();
    Ok(reading.report(places, grid, Puzzle::Crossword(crossword), options.effort, &run))
}

/// Makes a word search from a word list. Each word is in it once, and no offensive word by chance.
///
/// # Errors
///
/// As for [`build`], and if a direction is unknown or the message is too long for the board.
pub fn hide(list: &str, options: &HideOptions, clock: &dyn Clock) -> Result<LayoutReport, Error> {
    let reading = Reading::new(list, &options.list)?;
    let spec = SearchSpec {
        info: reading.info.clone(),
        entries: reading.list.entries.clone(),
        message: options.message.clone(),
        problem: word_search::Problem {
            words: reading.words.clone(),
            size: reading.size,
            shape: options.shape.as_deref().map(shape).transpose()?.flatten(),
            directions: directions(options)?,
            overlap: options.difficulty.unwrap_or_default().overlap(),
            message: letters(&options.message, reading.spelling),
        },
        lower_case: options.lower_case,
        by_clues: options.by_clues,
    };
    let mut run = Run::start(options.effort.limits(Limits::for_words(reading.words.len())), clock);
    let hider = Hider::new(&spec.problem, &built_in::offensive(), options.effort.seed);
    let mut hider = hider.map_err(Error::of)?;
    run.finish(&mut hider, clock);

    let hiding = hider.best();
    let places = hiding.places.iter().map(|it| it.map_err(|why| format!("{why}. {}", why.fix())));
    let grid = hiding.grid.rows().map(spell).collect();
    let puzzle = Puzzle::WordSearch(spec.puzzle(&hiding));
    let mut report = reading.report(places, grid, puzzle, options.effort, &run);
    report.notices.extend(nesting_notices(&reading.words));
    report.notices.extend(hiding.message.err().map(|error| error.to_string()));
    Ok(report)
}

/// `None` for a square, which is what a word search is unasked.
fn shape(name: &str) -> Result<Option<Shape>, Error> {
    let is_called = |called: &str| called.eq_ignore_ascii_case(name.trim());
    match Shape::ALL.into_iter().find(|shape| is_called(shape.name())) {
        None if !is_called("square") => {
            let names = Shape::ALL.map(|shape| shape.to_string()).join(", ");
            Err(Error(format!("“{name}” is not one of the shapes: square, {names}.")))
        }
        shape => Ok(shape),
    }
}

fn directions(options: &HideOptions) -> Result<Vec<Direction>, Error> {
    if options.directions.is_empty() {
        return Ok(options.difficulty.map_or(&Direction::ALL[..], Difficulty::directions).to_vec());
    }
    let named = |name: &String| {
        let has_name =
            |direction: &Direction| direction.compass_point().eq_ignore_ascii_case(name.trim());
        let unknown =
            || Error(format!("“{name}” is not one of the directions E SE S SW W NW N NE."));
        Direction::ALL.into_iter().find(has_name).ok_or_else(unknown)
    };
    options.directions.iter().map(named).collect()
}
