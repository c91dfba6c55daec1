//! What a filler is asked for.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::ids::Mask;
use crate::grid::{Grid, Position};
use crate::lexicon::scored::ScoredList;
use crate::puzzle::{Pattern, Square};
use crate::text::{Accents, Letter, letters};

/// By custom, the score of an entry that nobody minds.
pub const DEFAULT_MIN_SCORE: u8 = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// No word that scores less is put in the grid, unless it is preferred.
    pub min_score: u8,
    /// Whether to go on after the first fill, raising its score.
    pub polish: bool,
    /// Polish works first to remove entries that score less: the old floor, once it is lowered.
    pub wanted_score: Option<u8>,
    /// The cells to fill, if not all. A slot that leaves the region is left with a word that fits.
    pub region: Option<Vec<Position>>,
    /// Words never to put in, even if they are also preferred.
    pub banned: Vec<String>,
    /// Words to put in where they can go, whether or not they are listed.
    pub preferred: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            min_score: DEFAULT_MIN_SCORE,
            polish: true,
            wanted_score: None,
            region: None,
            banned: Vec::new(),
            preferred: Vec::new(),
        }
    }
}

/// A list, a pattern and options.
pub struct Brief {
    pub list: Rc<ScoredList>,
    pub pattern: Pattern,
    pub options: Options,
    /// Whether each cell is empty and in the region.
    pub to_fill: Grid<bool>,
}

impl Brief {
    pub fn new(list: Rc<ScoredList>, pattern: &Pattern, options: &Options) -> Self {
        let region: Option<BTreeSet<_>> =
            options.region.as_ref().map(|cells| cells.iter().collect());
        let to_fill = Grid::from_fn(pattern.size(), |at| {
            pattern[at] == Square::Empty && region.as_ref().is_none_or(|cells| cells.contains(&at))
        });
        Self { list, pattern: pattern.clone(), options: options.clone(), to_fill }
    }

    /// The list without the banned words, and with the preferred ones at the top.
    pub fn usable_words(&self) -> Rc<ScoredList> {
        let Options { banned, preferred, .. } = &self.options;
        if banned.is_empty() && preferred.is_empty() {
            return Rc::clone(&self.list);
        }
        Rc::new(self.list.amended(&spellings(banned), &spellings(preferred)))
    }

    /// The pattern with a letter in each cell to fill that has just one left.
    pub fn written(&self, board: &Board, masks: &[Mask]) -> Pattern {
        let letters = board.list.alphabet().letters();
        Grid::from_fn(self.pattern.size(), |at| {
            let mask = masks[self.pattern.size().index_of(at)];
            if self.to_fill[at] && mask.is_power_of_two() {
                Square::Letter(letters[mask.trailing_zeros() as usize].clone())
            } else {
                self.pattern[at].clone()
            }
        })
    }
}

/// Words as they would stand in a grid.
pub fn spellings(words: &[String]) -> BTreeSet<Vec<Letter>> {
    words.iter().map(|word| letters(word, Accents::Keep)).collect()
}
