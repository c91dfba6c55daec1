//! Changes to a grid that will not fill, each tried and seen to work.

use std::mem::discriminant;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Options;
use super::trials::{Trial, Trials, changed};
use crate::engines::Engine;
use crate::grid::{Pattern, Position, Slot, Square, Symmetry};
use crate::kinds::Info;
use crate::kinds::crossword::Crossword;
use crate::kinds::crossword::checks::{SHORTEST_ENTRY, Style, flaws, pieces};
use crate::lexicon::scored::ScoredList;

/// Mildest first.
const LOWER_FLOORS: [u8; 4] = [45, 40, 30, 0];
/// The removals and the blocks that are tried, each of which costs a search.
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
        options: &Options,
        (style, symmetry): (Style, Symmetry),
        trouble: Option<Slot>,
    ) -> Self {
        let min_score = options.min_score;
        let mut trials = lower_floors(&list, min_score);
        trials.extend(removals(pattern, options, trouble));
        if options.bars.is_empty() {
            trials.extend(extra_blocks(pattern, min_score, (style, symmetry), trouble));
        }
        Self(Trials::new(list, pattern.clone(), options, trials, usize::MAX))
    }

    /// The mildest few of each kind, each with the fill that it led to.
    pub fn remedies(&self) -> Vec<(Remedy, Pattern)> {
        let mut remedies: Vec<(Remedy, Pattern)> = Vec::new();
        for (label, fill) in self.0.filled() {
            let most = if matches!(label, Remedy::LowerFloor(_)) { 1 } else { OF_A_KIND };
            let alike = remedies.iter().filter(|(it, _)| discriminant(it) == discriminant(label));
            if alike.count() < most {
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

/// The floors that would each let in more words than the one before.
fn lower_floors(list: &ScoredList, min_score: u8) -> Vec<Trial<Remedy>> {
    let mut trials = Vec::new();
    let mut listed = list.count_from(min_score);
    for floor in LOWER_FLOORS {
        if list.count_from(floor) > listed {
            listed = list.count_from(floor);
            trials.push(Trial::new(Remedy::LowerFloor(floor), Vec::new(), floor));
        }
    }
    trials
}

/// Nearest the trouble first.
fn removals(pattern: &Pattern, options: &Options, trouble: Option<Slot>) -> Vec<Trial<Remedy>> {
    let mut removable = removable(pattern, options);
    removable.sort_by_key(|(_, cells)| distance(cells, trouble));
    let trial = |(slot, cells): (Slot, Vec<Position>)| {
        let letters = slot.segment.positions().map(|at| pattern[at].symbol()).collect();
        let emptied = all_set_to(&cells, &Square::Empty);
        Trial::new(Remedy::Remove { slot, letters, cells }, emptied, options.min_score)
    };
    removable.into_iter().take(MOST_REMOVALS).map(trial).collect()
}

/// The blocks that leave the grid no worse than it is, nearest the trouble first.
fn extra_blocks(
    pattern: &Pattern,
    min_score: u8,
    (style, symmetry): (Style, Symmetry),
    trouble: Option<Slot>,
) -> Vec<Trial<Remedy>> {
    let mut sites: Vec<_> = (pattern.size().positions())
        .map(|at| symmetry.partners(at, pattern.size()))
        .filter(|cells| cells.iter().all(|&at| pattern[at] == Square::Empty))
        .collect();
    sites.sort_by_cached_key(|cells| (distance(cells, trouble), cells[0]));
    sites.dedup();
    let tolerated = Faults::of(pattern, style);
    let trial = |cells: Vec<Position>| {
        let blocked = all_set_to(&cells, &Square::Block);
        let is_tolerable = Faults::of(&changed(pattern, &blocked), style).are_within(&tolerated);
        is_tolerable.then(|| Trial::new(Remedy::AddBlocks(cells), blocked, min_score))
    };
    sites.into_iter().take(BLOCK_SITES).filter_map(trial).take(MOST_BLOCKS).collect()
}

/// The fewest steps across and down from any of the cells to the trouble, if that is known.
fn distance(cells: &[Position], trouble: Option<Slot>) -> Option<usize> {
    let steps = |to: Position| {
        cells.iter().map(move |from| from.row.abs_diff(to.row) + from.col.abs_diff(to.col))
    };
    trouble?.segment.positions().flat_map(steps).min()
}

fn all_set_to(cells: &[Position], square: &Square) -> Vec<(Position, Square)> {
    cells.iter().map(|&position| (position, square.clone())).collect()
}

/// Counted apart, so that one kind is not traded for another.
struct Faults {
    flawed_cells: usize,
    short_entries: usize,
    pieces: usize,
}

impl Faults {
    fn of(pattern: &Pattern, style: Style) -> Self {
        let flaws = flaws(&Crossword::from_pattern(Info::default(), pattern), style);
        let is_short = |slot: &Slot| slot.segment.len < SHORTEST_ENTRY;
        Self {
            flawed_cells: flaws.iter().map(|flaw| flaw.cells.len()).sum(),
            short_entries: pattern.slots().into_iter().filter(is_short).count(),
            pieces: pieces(&pattern.map(|square| *square != Square::Block)).len(),
        }
    }

    fn are_within(&self, limit: &Self) -> bool {
        self.flawed_cells <= limit.flawed_cells
            && self.short_entries <= limit.short_entries
            && self.pieces <= limit.pieces
    }
}

/// The slots with two or more typed letters side by side, and the cells that no other entry needs.
fn removable(pattern: &Pattern, options: &Options) -> Vec<(Slot, Vec<Position>)> {
    let is_typed = |at: &Position| pattern[*at].letter().is_some();
    let (slots, typed) = (options.slots(pattern), options.typed(pattern));
    let whole: Vec<_> =
        typed.iter().filter(|entry| entry.positions().all(|at| is_typed(&at))).collect();
    let removal = |&slot: &Slot| {
        let cells: Vec<_> = slot.segment.positions().collect();
        let has_run = cells.windows(2).any(|pair| pair.iter().all(is_typed));
        let is_needed =
            |&at: &Position| whole.iter().any(|it| **it != slot.segment && it.covers(at));
        let cells: Vec<_> = cells.into_iter().filter(|at| is_typed(at) && !is_needed(at)).collect();
        (has_run && !cells.is_empty()).then_some((slot, cells))
    };
    slots.iter().filter_map(removal).collect()
}
