//! Changes to a grid that will not fill, each tried and seen to work.

use std::mem::discriminant;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::trials::{Outlook, Trial, Trials, changed};
use crate::engine::Engine;
use crate::grid::{Position, Slot, Symmetry};
use crate::lexicon::scored::ScoredList;
use crate::puzzle::checks::{SHORTEST_ENTRY, Style, flaws, pieces};
use crate::puzzle::{Crossword, Info, Pattern, Square};

const LOWER_FLOORS: [u8; 4] = [45, 40, 30, 0];
const MOST_REMOVALS: usize = 12;
const MOST_BLOCKS: usize = 30;
/// The cells nearest the trouble that are looked at as places for a block.
const BLOCK_SITES: usize = 120;
/// The most remedies of one kind on offer.
const OF_A_KIND: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    LowerFloor(u8),
    /// Emptying these cells takes out what is typed in the slot.
    Remove {
        slot: Slot,
        letters: String,
        cells: Vec<Position>,
    },
    AddBlocks(Vec<Position>),
}

pub struct RemedyFinder(Trials<Remedy>);

impl RemedyFinder {
    pub fn new(
        list: Rc<ScoredList>,
        pattern: &Pattern,
        min_score: u8,
        (style, symmetry): (Style, Symmetry),
        trouble: Option<Slot>,
    ) -> Self {
        let distance = |at: Position| {
            let cells = trouble.iter().flat_map(|slot| slot.segment.positions());
            cells.map(|other| other.row.abs_diff(at.row) + other.col.abs_diff(at.col)).min()
        };
        let changes = |cells: &[Position], square: Square| -> Vec<_> {
            cells.iter().map(|&position| (position, square.clone())).collect()
        };
        let mut trials = Vec::new();
        let mut listed = list.count_from(min_score);
        for floor in LOWER_FLOORS {
            if list.count_from(floor) > listed {
                listed = list.count_from(floor);
                trials.push(Trial::new(Remedy::LowerFloor(floor), Vec::new(), floor));
            }
        }

        let mut removals = removals(pattern);
        removals.sort_by_key(|(_, cells)| cells.iter().map(|&at| distance(at)).min());
        for (slot, cells) in removals.into_iter().take(MOST_REMOVALS) {
            let letters = slot.segment.positions().map(|at| pattern[at].symbol()).collect();
            let emptied = changes(&cells, Square::Empty);
            trials.push(Trial::new(Remedy::Remove { slot, letters, cells }, emptied, min_score));
        }

        let tolerated = faults(pattern, style);
        let mut sites: Vec<_> = (pattern.size().positions())
            .map(|at| symmetry.partners(at, pattern.size()))
            .filter(|cells| cells.iter().all(|&at| pattern[at] == Square::Empty))
            .collect();
        sites.sort_by_key(|cells| (cells.iter().map(|&at| distance(at)).min(), cells[0]));
        sites.dedup();
        let blocked = sites.into_iter().take(BLOCK_SITES).filter_map(|cells| {
            let blocked = changes(&cells, Square::Block);
            (faults(&changed(pattern, &blocked), style)
                .into_iter()
                .zip(tolerated)
                .all(|(now, before)| now <= before))
            .then(|| Trial::new(Remedy::AddBlocks(cells), blocked, min_score))
        });
        trials.extend(blocked.take(MOST_BLOCKS));
        Self(Trials::new(list, pattern.clone(), trials, usize::MAX))
    }

    /// The mildest few of each kind, each with the fill that it led to.
    pub fn remedies(&self) -> Vec<(Remedy, Pattern)> {
        let mut remedies: Vec<(Remedy, Pattern)> = Vec::new();
        for Trial { label, outlook, .. } in self.0.filled() {
            let most = if matches!(label, Remedy::LowerFloor(_)) { 1 } else { OF_A_KIND };
            let alike = remedies.iter().filter(|(it, _)| discriminant(it) == discriminant(label));
            if let (Outlook::Fills(fill), true) = (outlook, alike.count() < most) {
                remedies.push((label.clone(), fill.clone()));
            }
        }
        remedies
    }
}

impl Engine for RemedyFinder {
    fn step(&mut self) {
        self.0.step();
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }
}

/// Flawed cells, short entries and pieces, counted apart so that one is not traded for another.
fn faults(pattern: &Pattern, style: Style) -> [usize; 3] {
    let flaws = flaws(&Crossword::from_pattern(Info::default(), pattern), style);
    [
        flaws.iter().map(|flaw| flaw.cells.len()).sum(),
        pattern.slots().iter().filter(|slot| slot.segment.len < SHORTEST_ENTRY).count(),
        pieces(&pattern.map(|square| *square != Square::Block)).len(),
    ]
}

/// The slots with two or more typed letters side by side, and the cells that no other entry needs.
fn removals(pattern: &Pattern) -> Vec<(Slot, Vec<Position>)> {
    let is_typed = |at: &Position| matches!(pattern[*at], Square::Letter(_));
    let slots = pattern.slots();
    let whole: Vec<_> =
        slots.iter().filter(|slot| slot.segment.positions().all(|at| is_typed(&at))).collect();
    let removal = |&slot: &Slot| {
        let cells: Vec<_> = slot.segment.positions().collect();
        let has_run = cells.windows(2).any(|pair| pair.iter().all(is_typed));
        let is_needed =
            |&at: &Position| whole.iter().any(|it| **it != slot && it.segment.covers(at));
        let cells: Vec<_> = cells.into_iter().filter(|at| is_typed(at) && !is_needed(at)).collect();
        (has_run && !cells.is_empty()).then_some((slot, cells))
    };
    slots.iter().filter_map(removal).collect()
}
