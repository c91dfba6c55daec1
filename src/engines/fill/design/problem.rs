//! What the designer is asked for, and the rules that follow from it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::shape;
use super::weights::MINI_SIDE;
use crate::engines::fill::DEFAULT_MIN_SCORE;
use crate::kinds::crossword::checks::{SHORTEST_ENTRY, Style};
use crate::lexicon::scored::ScoredList;
use crate::limits::{FILL_SIDE, LIST_GRID_SIDE, THEME_ENTRIES};
use crate::text::{Accents, Letter, Spelling, letters};

/// A 15 × 15 that is full of a list's words may have two more entries than is customary, and any
/// 15 × 15 four more blocks.
const CELLS_PER_SPARE_WORD: usize = 100;
const CELLS_PER_SPARE_BLOCK: usize = 56;
/// However short the theme, the other across entries may be this long. No grid could do with less.
const LEAST_ACROSS_LIMIT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DesignProblem {
    pub side: usize,
    pub style: Style,
    pub theme: Vec<String>,
    /// Whether the grid has few, long entries. Its theme entries are then only seeds.
    pub themeless: bool,
    /// The blocks are designed round as many of these as will go in.
    #[serde(default)]
    pub words: Vec<String>,
    /// Whether those are the user's, and go in whatever they score.
    #[serde(default)]
    pub are_words_own: bool,
    /// The most entries and blocks, if not the customary numbers.
    #[serde(default)]
    pub most_words: Option<usize>,
    #[serde(default)]
    pub most_blocks: Option<usize>,
    pub min_score: u8,
    /// Words that score less are used only if no grid comes without them.
    pub wanted_score: Option<u8>,
    pub polish: bool,
    /// How many grids to make.
    pub wanted: usize,
}

impl DesignProblem {
    /// One everyday pattern that is known to fill.
    pub fn pattern(side: usize, style: Style) -> Self {
        Self {
            side,
            style,
            theme: Vec::new(),
            themeless: false,
            words: Vec::new(),
            are_words_own: false,
            most_words: None,
            most_blocks: None,
            min_score: DEFAULT_MIN_SCORE,
            wanted_score: None,
            polish: false,
            wanted: 1,
        }
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum DesignError {
    #[error("A grid's side must be from {SHORTEST_ENTRY} to {FILL_SIDE}, not {0}.")]
    BadSide(usize),
    #[error("A grid from a topic or a list can be at most {LIST_GRID_SIDE} × {LIST_GRID_SIDE}.")]
    TooLargeForList,
    #[error("A British grid needs an odd side, such as 15.")]
    EvenLattice,
    #[error("A theme can have at most {THEME_ENTRIES} entries, and this one has {0}.")]
    TooManyEntries(usize),
    #[error("“{0}” is too short: an entry needs three letters or more.")]
    TooShort(String),
    #[error("“{entry}” has {letters} letters, and the grid is only {side} wide.")]
    TooLong { entry: String, letters: usize, side: usize },
    #[error("“{0}” is in the theme twice.")]
    Repeated(String),
    #[error(
        "“{entry}” has {symbols}, which no word in the list has, so nothing could cross it. \
         Spell it in the list's letters."
    )]
    Uncrossable { entry: String, symbols: String },
    #[error(
        "A grid of this size and style has at least {least} {things}, so the most cannot be {most}."
    )]
    TooFew { things: String, least: usize, most: usize },
    #[error("None of the list's words can go in. {0}")]
    NoWords(Box<Self>),
}

#[derive(Clone)]
pub(super) struct Constraints {
    pub side: usize,
    pub style: Style,
    pub theme: Vec<Vec<Letter>>,
    /// The words that are wanted besides.
    pub others: Vec<Vec<Letter>>,
    pub most_words: usize,
    /// A pattern should have no more than the first, and may have no more than the second.
    pub most_blocks: usize,
    pub block_limit: usize,
    /// The most letters in an across entry that neither is a theme entry nor mirrors one.
    pub across_limit: usize,
    pub min_score: u8,
    pub polish: bool,
    pub wanted: usize,
}

impl Constraints {
    /// Whether a solver can get from any part of a pattern to any other with ease.
    pub fn flows(&self, rows: &[u64]) -> bool {
        let may_be_narrow = self.style == Style::British || self.side <= MINI_SIDE;
        shape::is_connected(rows)
            && (may_be_narrow || !shape::has_wall(rows) && !shape::has_bottleneck(rows))
    }
}

impl DesignProblem {
    pub(super) fn constraints(&self, list: &ScoredList) -> Result<Constraints, DesignError> {
        let Self { side, style, min_score, polish, wanted, .. } = *self;
        if !(SHORTEST_ENTRY..=FILL_SIDE).contains(&side) {
            return Err(DesignError::BadSide(side));
        }
        if style == Style::British && side.is_multiple_of(2) {
            return Err(DesignError::EvenLattice);
        }
        if side > LIST_GRID_SIDE && !self.words.is_empty() {
            return Err(DesignError::TooLargeForList);
        }
        let theme = self.spelt_theme(list)?;
        let others = self.spelt_words(list, &theme)?;
        // Entries and blocks for each 1,000 cells. At 15 × 15 they come to the customary 78 words
        // for a themed grid and 72 for a themeless, and at 21 × 21 to 144.
        let (words, blocks) = match (style, side) {
            (Style::British, ..=9) => (300, 330),
            (Style::British, ..=11) => (200, 320),
            (Style::British, ..=13) => (166, 320),
            (Style::British, _) => (143, 320),
            (Style::American, ..=5) => (700, 240),
            (Style::American, ..=7) => (450, 250),
            (Style::American, ..=10) => (450, 200),
            (Style::American, ..=14) => (380, 180),
            (Style::American, _) if self.themeless => (320, 180),
            (Style::American, ..=18) => (347, 180),
            (Style::American, _) => (327, 185),
        };
        let (area, is_american) = (side * side, style == Style::American);
        let (words, blocks) = (area * words / 1000, area * blocks / 1000);
        let (least_words, least_blocks) =
            if is_american { (2 * side, 0) } else { (side + 1, (side / 2).pow(2)) };
        for (things, least, most) in
            [("entries", least_words, self.most_words), ("blocks", least_blocks, self.most_blocks)]
        {
            if let Some(most) = most.filter(|&most| most < least) {
                return Err(DesignError::TooFew { things: things.into(), least, most });
            }
        }
        let spare_words =
            if is_american && !others.is_empty() { area / CELLS_PER_SPARE_WORD } else { 0 };
        let block_limit = self.most_blocks.unwrap_or(blocks + area / CELLS_PER_SPARE_BLOCK);
        let shortest = theme.iter().map(Vec::len).min().filter(|_| !self.themeless);
        Ok(Constraints {
            most_words: self.most_words.unwrap_or((words + spare_words).max(least_words)),
            most_blocks: blocks.min(block_limit),
            block_limit,
            others,
            across_limit: shortest.map_or(side, |shortest| shortest.max(LEAST_ACROSS_LIMIT)),
            side,
            style,
            theme,
            min_score: min_score.max(self.wanted_score.unwrap_or(0)),
            polish,
            wanted: wanted.max(1),
        })
    }

    /// An entry as it stands in the grid. It keeps its accents only if the list has those letters.
    fn spelt(&self, entry: &str, list: &ScoredList) -> Result<Vec<Letter>, DesignError> {
        let is_known = |letter: &Letter| list.alphabet().code(letter).is_some();
        let word = Some(letters(entry, Spelling::USUAL)).filter(|word| word.iter().all(is_known));
        let word = word.unwrap_or_else(|| letters(entry, Accents::Ignore));
        let mut unknown: Vec<_> =
            word.iter().filter(|it| !is_known(it)).map(Letter::as_str).collect();
        unknown.dedup();
        let (entry, side) = (entry.into(), self.side);
        match word.len() {
            ..SHORTEST_ENTRY => Err(DesignError::TooShort(entry)),
            letters if letters > side => Err(DesignError::TooLong { entry, letters, side }),
            _ if unknown.is_empty() => Ok(word),
            _ => Err(DesignError::Uncrossable { entry, symbols: unknown.join(", ") }),
        }
    }

    fn spelt_theme(&self, list: &ScoredList) -> Result<Vec<Vec<Letter>>, DesignError> {
        if self.theme.len() > THEME_ENTRIES {
            return Err(DesignError::TooManyEntries(self.theme.len()));
        }
        let mut theme = Vec::new();
        for entry in &self.theme {
            match self.spelt(entry, list)? {
                word if theme.contains(&word) => return Err(DesignError::Repeated(entry.clone())),
                word => theme.push(word),
            }
        }
        Ok(theme)
    }

    /// Those that could go in. A topic's word must not score too low, which keeps out the other spelling.
    fn spelt_words(
        &self,
        list: &ScoredList,
        theme: &[Vec<Letter>],
    ) -> Result<Vec<Vec<Letter>>, DesignError> {
        let spelt: Vec<_> = self.words.iter().map(|word| self.spelt(word, list)).collect();
        if let Some(Err(reason)) =
            spelt.first().filter(|_| theme.is_empty() && spelt.iter().all(Result::is_err))
        {
            return Err(DesignError::NoWords(Box::new(reason.clone())));
        }
        let is_too_low = |word: &[_]| list.score_of(word).is_some_and(|it| it < self.min_score);
        let is_usable =
            |word: &Vec<_>| !theme.contains(word) && (self.are_words_own || !is_too_low(word));
        Ok(Vec::from_iter(spelt.into_iter().flatten().filter(is_usable).collect::<BTreeSet<_>>()))
    }
}
