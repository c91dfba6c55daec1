//! Making a codeword.

use serde::Serialize;

use super::clues::topic_or_list;
use super::{Effort, Error, FillStatus, LeftOutWord, built_in};
use crate::engines::fill::codeword::{Maker, Problem, USUAL_SIDE, Words};
use crate::formats::export::Exportable;
use crate::job::run::{Clock, Limits, Run};
use crate::job::spec::left_out_of_codeword;
use crate::kinds::codeword::USUAL_STARTERS;
use crate::kinds::{Info, Puzzle};
use crate::lexicon::bank::key_of;

const DEFAULT_SECONDS: f64 = 10.0;

/// The options of [`codeword`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CodewordOptions {
    /// The side of the grid, if not 13: 11 or 15.
    pub size: Option<usize>,
    /// The fewest letters to give, if not three. With 0, only those that one solution needs.
    pub given: Option<usize>,
    /// A built-in topic. As many of its words as will go are worked in.
    pub topic: Option<String>,
    /// The text of a list of words, to use in place of a topic.
    pub from: Option<String>,
    /// The puzzle's title, if not that of its list.
    pub title: Option<String>,
    /// The seed and limits. The default time is ten seconds.
    pub effort: Effort,
}

/// A codeword with its solution. It is empty if the search was stopped first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CodewordReport {
    /// [`FillStatus::Timeout`] if it was not finished.
    pub status: FillStatus,
    /// The rows of the solution.
    pub grid: Vec<String>,
    /// By row, each cell's code from 1 to 26, or 0 for a block.
    pub codes: Vec<Vec<u8>>,
    /// The letters that the solver starts with.
    pub given: Vec<char>,
    /// Those of them without any one of which the bank would allow a second solution, if only
    /// these were given.
    pub needed: Vec<char>,
    /// The words of the topic or list that the grid has, as they stand in it.
    pub placed: Vec<String>,
    /// Those that it lacks.
    pub left_out: Vec<LeftOutWord>,
    /// The milliseconds taken after the word bank was ready.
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
    pub puzzle: Option<Puzzle>,
}

/// Makes a codeword that has all 26 letters, and just one solution in the word bank.
///
/// # Errors
///
/// If the size is not allowed, the topic is unknown, or the list cannot be read or has no word that
/// could go in.
pub fn codeword(options: &CodewordOptions, clock: &dyn Clock) -> Result<CodewordReport, Error> {
    let (topic, notices) = topic_or_list(options.topic.as_deref(), options.from.as_deref())?;
    let problem = Problem { side: options.size.unwrap_or(USUAL_SIDE), words: topic.words() };
    let (words, seed) = (Words::of_bank(&built_in::CLUES.bank), options.effort.seed);
    let mut run = Run::start(options.effort.limits(Limits::seconds(DEFAULT_SECONDS)), clock);
    let mut maker = Maker::new(&words, &problem, seed).map_err(Error::of)?;
    run.finish(&mut maker, clock);
    let mut report = CodewordReport {
        status: FillStatus::Timeout,
        grid: Vec::new(),
        codes: Vec::new(),
        given: Vec::new(),
        needed: Vec::new(),
        placed: Vec::new(),
        left_out: Vec::new(),
        search_ms: run.elapsed_ms(clock),
        seed,
        steps: run.steps,
        notices,
        puzzle: None,
    };
    let Some(coded) = maker.coded() else { return Ok(report) };
    let info = Info::titled(options.title.as_ref().unwrap_or(&topic.name));
    let codeword = coded.puzzle(info, options.given.unwrap_or(USUAL_STARTERS));
    let listed: Vec<_> = problem.words.iter().map(|word| key_of(word)).collect();
    report.status = FillStatus::Filled;
    report.grid = codeword.crossword().text_lines();
    report.codes = codeword.codes.rows().map(<[_]>::to_vec).collect();
    (report.given, report.needed) = (codeword.given_letters(), coded.needed.clone());
    report.placed = codeword.words().into_iter().filter(|word| listed.contains(word)).collect();
    report.left_out = (left_out_of_codeword(&codeword, &problem.words).into_iter())
        .map(|(word, reason)| LeftOutWord {
            reason: format!("“{word}” {reason}."),
            word: key_of(&word),
        })
        .collect();
    report.puzzle = Some(Puzzle::Codeword(codeword));
    Ok(report)
}
