//! Designing a newspaper-style grid round a theme, and filling it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::clues::{add_clues, enumerate, topic_or_list};
use super::fill_list::{FillList, outside_bank};
use super::{Effort, Error, FillStatus, built_in};
use crate::engines::fill::{DesignProblem, Designer, Draft};
use crate::job::run::{Clock, Limits, Run};
use crate::kinds::crossword::Crossword;
use crate::kinds::crossword::checks::Style;
use crate::kinds::{Info, Puzzle};
use crate::lexicon::bank::{Region, key_of};
use crate::lexicon::topics::{self, Topic};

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
    /// Whose spellings the built-in list uses, if not those of the grid's style.
    pub spelling: Option<Region>,
    /// A built-in topic. The grid is designed round as many of its words as will go in.
    pub topic: Option<String>,
    /// The text of a list of words, with or without clues, to use in place of a topic.
    pub from: Option<String>,
    /// Whether the theme entries are only the seeds of a themeless, which has few, long entries.
    pub themeless: bool,
    /// The most entries, if not the customary number for the size and style.
    pub max_words: Option<usize>,
    /// The most blocks, likewise.
    pub max_blocks: Option<usize>,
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
    /// The entries of each grid, across and then down.
    pub entries: Vec<Vec<CluedEntry>>,
    /// The words of the topic or list that the best grid has, as they stand in it.
    pub placed: Vec<String>,
    /// Those that it lacks, as they would stand in it.
    pub left_out: Vec<String>,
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

/// An entry of a designed grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CluedEntry {
    /// Its number and direction, as in "1 Across".
    pub slot: String,
    /// As it stands in the grid.
    pub word: String,
    /// As in "3,5".
    pub enumeration: String,
    /// Empty if the word bank lacks the entry.
    pub clue: String,
}

/// Places up to six `theme` entries, designs the blocks round them and fills and clues the grid.
/// With a topic or a list it puts in as many of those words as it can, and with nothing it makes a
/// themeless or a mini.
///
/// # Errors
///
/// If a list cannot be read, the topic is unknown, the size or a cap is not allowed, or the theme has
/// too many entries or one that cannot go in.
pub fn design(
    theme: &[String],
    options: &DesignOptions,
    clock: &dyn Clock,
) -> Result<DesignReport, Error> {
    let style = if options.british { Style::British } else { Style::American };
    let spelling = options.spelling.unwrap_or(style.usual_spelling());
    let FillList { list, min_score, wanted_score, mut notices } =
        FillList::load(options.words.as_deref(), options.min_score, spelling)?;
    let (topic, remarks) = topic_or_list(options.topic.as_deref(), options.from.as_deref())?;
    notices.extend(remarks);
    if let ([subject], []) = (theme, &topic.entries[..])
        && topics::called(&built_in::topics(), subject).is_some()
    {
        notices.push(format!(
            "“{subject}” is the one theme entry. For a grid full of that subject, use --topic."
        ));
    }
    let (side, seed) = (options.size.unwrap_or(DEFAULT_SIDE), options.effort.seed);
    let problem = DesignProblem {
        side,
        style,
        theme: theme.to_vec(),
        themeless: options.themeless || theme.is_empty() && topic.entries.is_empty(),
        words: topic.words(),
        are_words_own: options.from.is_some(),
        most_words: options.max_words,
        most_blocks: options.max_blocks,
        min_score,
        wanted_score,
        polish: true,
        wanted: options.count.unwrap_or(1),
    };
    let mut run = Run::start(options.effort.limits(Limits::seconds(DEFAULT_SECONDS)), clock);
    let mut designer = Designer::new(list, &problem, seed).map_err(Error::of)?;
    run.finish(&mut designer, clock);
    let (drafts, search_ms) = (designer.drafts(), run.elapsed_ms(clock));
    let crosswords: Vec<_> = drafts.iter().map(|it| clued(it, &problem, &topic, options)).collect();
    if options.words.is_none() {
        notices.extend(shortcomings(drafts, &crosswords));
    }
    let answers: BTreeSet<_> =
        crosswords.iter().take(1).flat_map(|it| &it.clues).map(|it| &it.answer).collect();
    let (mut placed, mut left_out) = (Vec::new(), Vec::new());
    for word in problem.words.iter().map(|word| key_of(word)) {
        match answers.iter().find(|answer| key_of(answer) == word) {
            Some(&answer) => placed.push(answer.clone()),
            None => left_out.push(word),
        }
    }
    Ok(DesignReport {
        placed,
        left_out,
        status: if drafts.is_empty() { FillStatus::Timeout } else { FillStatus::Filled },
        grids: drafts.iter().map(|draft| draft.fill.grid.lines()).collect(),
        entries: crosswords.iter().map(entries).collect(),
        search_ms,
        seed,
        steps: run.steps,
        notices,
        puzzles: crosswords.into_iter().map(Puzzle::Crossword).collect(),
    })
}

fn clued(
    draft: &Draft,
    problem: &DesignProblem,
    topic: &Topic,
    options: &DesignOptions,
) -> Crossword {
    let mut crossword = Crossword::from_pattern(Info::titled(&topic.name), &draft.fill.grid);
    enumerate(&mut crossword, &[&problem.theme[..], &problem.words].concat());
    add_clues(&mut crossword, &topic.entries, problem.are_words_own, options.words.is_none());
    crossword
}

fn entries(crossword: &Crossword) -> Vec<CluedEntry> {
    let entries = crossword.clues.iter().map(|clue| CluedEntry {
        slot: clue.slot.to_string(),
        word: clue.answer.clone(),
        enumeration: clue.enumeration.clone(),
        clue: clue.text.clone(),
    });
    entries.collect()
}

fn shortcomings(drafts: &[Draft], crosswords: &[Crossword]) -> impl Iterator<Item = String> {
    let outside = drafts.iter().flat_map(|draft| outside_bank(&draft.pattern, &draft.fill));
    let unclued = crosswords.iter().flat_map(|it| &it.clues).filter(|clue| clue.text.is_empty());
    let lists: [(_, BTreeSet<_>); 2] = [
        ("No grid came from the word bank alone. These are outside it", outside.collect()),
        ("These entries need a clue from you", unclued.map(|it| it.answer.clone()).collect()),
    ];
    let lists = lists.into_iter().filter(|(_, words)| !words.is_empty());
    lists.map(|(remark, words)| format!("{remark}: {}.", Vec::from_iter(words).join(", ")))
}
