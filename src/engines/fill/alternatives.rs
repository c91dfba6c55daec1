//! Fills of one grid or corner that differ from each other in many of their entries.
//!
//! Left alone, a search would polish its way to the same best fill every time. So each try rules out
//! a letter or two of the fills that are known, which sends it somewhere else.

use std::cmp::Reverse;
use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::ids::is_fixed;
use super::problem::FillProblem;
use super::review::propagated;
use super::{Fill, FilledEntry, Filler, Options};
use crate::engines::{Engine, Random, seeded};
use crate::grid::{Pattern, Position, Segment};
use crate::lexicon::scored::ScoredList;

const OFFERED: usize = 8;
const TRIES: usize = 120;
/// A try has this many steps for each cell to fill, and a fifth as many for its polish.
const STEPS_PER_CELL: usize = 2;
const POLISH_SHARE: usize = 5;
/// Two fills are alike unless they differ in one of every so many entries that could change.
const ENTRIES_PER_DIFFERENCE: usize = 3;

pub struct Alternatives {
    list: Rc<ScoredList>,
    pattern: Pattern,
    options: Options,
    /// The grid as it stands.
    shown: Pattern,
    /// The cells that could change.
    cells: Vec<Position>,
    /// The slots through those cells.
    slots: Vec<Segment>,
    search: Option<(Filler, usize)>,
    tries: usize,
    random: Random,
    /// Best first.
    found: Vec<Fill>,
}

impl Alternatives {
    /// `pattern` has the letters that cannot change, and `options.keep` the grid as it stands.
    pub fn new(list: Rc<ScoredList>, pattern: &Pattern, options: &Options) -> Self {
        let problem = FillProblem::new(list, pattern, options);
        let slots = options.slots(pattern).into_iter().map(|slot| slot.segment);
        // Near the edge of a corner, the letters outside it leave many cells no choice.
        let network = propagated(&problem.list, pattern, options).ok();
        let has_choice =
            |at| network.as_ref().is_none_or(|it| !is_fixed(it.masks[pattern.size().index_of(at)]));
        let mut cells: Vec<_> =
            pattern.size().positions().filter(|&at| problem.to_fill[at]).collect();
        cells.retain(|&at| {
            has_choice(at) || options.keep.as_ref().is_none_or(|keep| keep[at].letter().is_none())
        });
        Self {
            list: Rc::clone(&problem.list),
            pattern: pattern.clone(),
            options: Options { keep: None, polish: true, ..options.clone() },
            shown: options.keep.clone().unwrap_or_else(|| pattern.clone()),
            slots: slots.filter(|slot| cells.iter().any(|&at| slot.covers(at))).collect(),
            cells,
            search: None,
            tries: 0,
            random: seeded(0),
            found: Vec::new(),
        }
    }

    /// Best first, each with only the entries that pass through a cell that could change.
    pub fn fills(&self) -> &[Fill] {
        &self.found
    }

    pub fn tries(&self) -> usize {
        self.tries
    }

    fn next_search(&mut self) -> (Filler, usize) {
        let known: Vec<_> = self.found.iter().map(|fill| &fill.grid).chain([&self.shown]).collect();
        let mut unlike = Vec::new();
        // The first try is left alone, since the best fill may not be the one that is shown.
        let count =
            if self.tries == 0 { 0 } else { self.random.random_range(1..=2 * known.len() as u32) };
        for _ in 0..count {
            let drawn = known.choose(&mut self.random).zip(self.cells.choose(&mut self.random));
            unlike.extend(drawn.and_then(|(grid, &at)| Some((at, grid[at].letter()?.clone()))));
        }
        let options = Options { unlike, ..self.options.clone() };
        let mut filler =
            Filler::new(Rc::clone(&self.list), &self.pattern, &options, self.random.random());
        let steps = STEPS_PER_CELL * self.cells.len().max(10);
        filler.fall_back_after(steps as u32 / 2);
        (filler, steps)
    }

    fn is_alike(&self, one: &Pattern, other: &Pattern) -> bool {
        let differs = |slot: &&Segment| slot.positions().any(|at| one[at] != other[at]);
        ENTRIES_PER_DIFFERENCE * self.slots.iter().filter(differs).count() < self.slots.len()
    }

    /// Keeps a fill unless a better one is like it.
    fn keep(&mut self, mut fill: Fill) {
        fill.entries.retain(|entry| self.slots.contains(&entry.slot.segment));
        let merit = |fill: &Fill| {
            let is_unwanted = |entry: &&FilledEntry| entry.score < self.options.wanted_score;
            (Reverse(fill.entries.iter().filter(is_unwanted).count()), fill.mean_score())
        };
        let place = self.found.partition_point(|other| merit(other) >= merit(&fill));
        let is_outdone = self.found[..place].iter().any(|it| self.is_alike(&it.grid, &fill.grid));
        if !is_outdone && !self.is_alike(&self.shown, &fill.grid) {
            let mut found = std::mem::take(&mut self.found);
            found.retain(|other| !self.is_alike(&other.grid, &fill.grid));
            found.insert(place, fill);
            found.truncate(OFFERED);
            self.found = found;
        }
    }
}

impl Engine for Alternatives {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        let (mut filler, steps) = self.search.take().unwrap_or_else(|| self.next_search());
        filler.step();
        let steps = steps.saturating_sub(if filler.has_fill() { POLISH_SHARE } else { 1 });
        if steps > 0 && !filler.is_finished() {
            self.search = Some((filler, steps));
        } else {
            self.tries += 1;
            filler.best().into_iter().for_each(|fill| self.keep(fill));
        }
    }

    fn is_finished(&self) -> bool {
        self.tries == TRIES || self.cells.is_empty()
    }
}
