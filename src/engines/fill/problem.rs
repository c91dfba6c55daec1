//! What a filler is asked for.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::typed::typed_entries;
use crate::grid::{Axis, Grid, Pattern, Position, Segment, Slot, Square, number_slots};
use crate::lexicon::scored::ScoredList;
use crate::text::{Letter, Spelling, letters};

/// By custom, the score of an entry that nobody minds.
pub const DEFAULT_MIN_SCORE: u8 = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// No word that scores less is put in the grid, unless it is preferred.
    pub min_score: u8,
    /// Whether to go on after the first fill, raising its score.
    pub polish: bool,
    /// A fill with no entry under this score is tried first. Failing that, polish removes what it can.
    pub wanted_score: Option<u8>,
    /// The cells to fill, if not all. A slot that leaves the region is left with a word that fits.
    pub region: Option<Vec<Position>>,
    /// Words never to put in, even if they are also preferred.
    pub banned: Vec<String>,
    /// Words to put in where they can go, whether or not they are listed.
    pub preferred: Vec<String>,
    /// The complete entries that may stand although the list lacks them, if it is known which were
    /// typed. Any other must be as good as a word that the filler puts in.
    pub standing: Option<Vec<Segment>>,
    /// An earlier fill of the same size, whose letters are tried first.
    pub keep: Option<Pattern>,
    /// Cells to fill, each with a letter that it must not have.
    pub unlike: Vec<(Position, Letter)>,
    /// Each cell at which an entry along an axis ends at a bar.
    pub bars: Vec<(Position, Axis)>,
}

impl Options {
    /// The slots of a pattern that has these bars.
    pub fn slots(&self, pattern: &Pattern) -> Vec<Slot> {
        let bars: BTreeSet<_> = self.bars.iter().collect();
        number_slots(pattern.size(), |from, to| {
            let axis = if from.row == to.row { Axis::Across } else { Axis::Down };
            pattern[from] != Square::Block
                && pattern[to] != Square::Block
                && !bars.contains(&(from, axis))
        })
    }

    /// The entries of a pattern that were typed, as given or else as far as its letters show.
    pub(super) fn typed(&self, pattern: &Pattern) -> Vec<Segment> {
        self.standing
            .clone()
            .unwrap_or_else(|| typed_entries(pattern, &self.slots(pattern), |_| false))
    }

    /// Only what is true of the grid, whatever is searched for in it.
    pub(super) fn of_grid(&self) -> Self {
        Self { min_score: self.min_score, bars: self.bars.clone(), ..Self::default() }
    }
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
            standing: None,
            keep: None,
            unlike: Vec::new(),
            bars: Vec::new(),
        }
    }
}

/// A list, a pattern and options.
pub struct FillProblem {
    pub list: Rc<ScoredList>,
    pub pattern: Pattern,
    pub options: Options,
    /// Whether each cell is empty and in the region.
    pub to_fill: Grid<bool>,
}

impl FillProblem {
    pub fn new(list: Rc<ScoredList>, pattern: &Pattern, options: &Options) -> Self {
        let region: Option<BTreeSet<_>> =
            options.region.as_ref().map(|cells| cells.iter().collect());
        let to_fill = Grid::from_fn(pattern.size(), |at| {
            pattern[at] == Square::Empty && region.as_ref().is_none_or(|cells| cells.contains(&at))
        });
        Self { list, pattern: pattern.clone(), options: options.clone(), to_fill }
    }

    /// The entries that need not be listed: those that were typed, and those outside the region.
    pub fn standing(&self) -> HashSet<Segment> {
        let mut standing = HashSet::from_iter(self.options.typed(&self.pattern));
        if let Some(region) = &self.options.region {
            let region: HashSet<_> = region.iter().collect();
            let slots = self.options.slots(&self.pattern).into_iter().map(|slot| slot.segment);
            standing.extend(slots.filter(|it| it.positions().all(|at| !region.contains(&at))));
        }
        standing
    }

    /// The list without the banned words, and with the preferred ones at the top.
    pub fn usable_words(&self) -> Rc<ScoredList> {
        let Options { banned, preferred, .. } = &self.options;
        if banned.is_empty() && preferred.is_empty() {
            return Rc::clone(&self.list);
        }
        Rc::new(self.list.amended(&spellings(banned), &spellings(preferred)))
    }
}

/// Words as they would stand in a grid.
pub fn spellings(words: &[String]) -> BTreeSet<Vec<Letter>> {
    words.iter().map(|word| letters(word, Spelling::USUAL)).collect()
}
