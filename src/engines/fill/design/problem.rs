//! What the designer is asked for, and the rules that follow from it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::engines::fill::DEFAULT_MIN_SCORE;
use crate::kinds::crossword::checks::{SHORTEST_ENTRY, Style};
use crate::limits::FILL_SIDE;
use crate::text::{Accents, Letter, letters};

const MOST_THEME_ENTRIES: usize = 6;
/// However short the theme, the other across entries may be this long. No grid could do with less.
const LEAST_ACROSS_LIMIT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DesignProblem {
    pub side: usize,
    pub style: Style,
    pub theme: Vec<String>,
    /// Whether a grid with no theme has few, long entries.
    pub themeless: bool,
    /// Listed words to put in where they can go.
    #[serde(default)]
    pub preferred: Vec<String>,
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
            preferred: Vec::new(),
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
    #[error("A British grid needs an odd side, such as 15.")]
    EvenLattice,
    #[error("A theme can have at most {MOST_THEME_ENTRIES} entries, and this one has {0}.")]
    TooManyEntries(usize),
    #[error("“{0}” is too short for a theme entry, which needs three letters or more.")]
    TooShort(String),
    #[error("“{entry}” has {letters} letters, and the grid is only {side} wide.")]
    TooLong { entry: String, letters: usize, side: usize },
    #[error("“{0}” is in the theme twice.")]
    Repeated(String),
}

#[derive(Clone)]
pub(super) struct Constraints {
    pub side: usize,
    pub style: Style,
    pub theme: Vec<Vec<Letter>>,
    pub most_words: usize,
    pub most_blocks: usize,
    /// The most letters in an across entry that neither is a theme entry nor mirrors one.
    pub across_limit: usize,
    pub min_score: u8,
    pub polish: bool,
    pub wanted: usize,
}

impl DesignProblem {
    pub(super) fn constraints(&self) -> Result<Constraints, DesignError> {
        let Self { side, style, min_score, polish, wanted, .. } = *self;
        if !(SHORTEST_ENTRY..=FILL_SIDE).contains(&side) {
            return Err(DesignError::BadSide(side));
        }
        if style == Style::British && side.is_multiple_of(2) {
            return Err(DesignError::EvenLattice);
        }
        let theme = self.spelt_theme()?;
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
            (Style::American, _) if self.themeless && theme.is_empty() => (320, 180),
            (Style::American, ..=18) => (347, 180),
            (Style::American, _) => (327, 185),
        };
        let shortest = theme.iter().map(Vec::len).min();
        Ok(Constraints {
            // A bare lattice has this many, and the smallest ones can have no fewer.
            most_words: (side * side * words / 1000).max(side + 1),
            most_blocks: side * side * blocks / 1000,
            across_limit: shortest.map_or(side, |shortest| shortest.max(LEAST_ACROSS_LIMIT)),
            side,
            style,
            theme,
            min_score: min_score.max(self.wanted_score.unwrap_or(0)),
            polish,
            wanted,
        })
    }

    fn spelt_theme(&self) -> Result<Vec<Vec<Letter>>, DesignError> {
        if self.theme.len() > MOST_THEME_ENTRIES {
            return Err(DesignError::TooManyEntries(self.theme.len()));
        }
        let mut theme = Vec::new();
        for entry in self.theme.iter().cloned() {
            let (word, side) = (letters(&entry, Accents::Keep), self.side);
            match word.len() {
                ..SHORTEST_ENTRY => return Err(DesignError::TooShort(entry)),
                letters if letters > side => {
                    return Err(DesignError::TooLong { entry, letters, side });
                }
                _ if theme.contains(&word) => return Err(DesignError::Repeated(entry)),
                _ => theme.push(word),
            }
        }
        Ok(theme)
    }
}
