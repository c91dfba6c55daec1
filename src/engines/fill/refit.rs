//! Fills a grid that has a fill already, changing as few of its entries as it can.
//!
//! Some slots are *loose*, and a filled letter may change only if every slot through it is. At
//! first these are the slots that have to change. The set *widens* round wherever the search fails,
//! until there is a fill. Then it *narrows*: one changed entry is put back, the slots round it are
//! searched again, and any fill that changes no more is taken. Searches try the old letters first.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::problem::FillProblem;
use super::{Filler, Options};
use crate::engines::{Engine, Random, seeded};
use crate::grid::{Grid, Pattern, Position, Segment, Square};
use crate::lexicon::scored::ScoredList;

/// Narrowing ends after this many tries in vain for each changed entry. Twice as many gain little.
const TRIES_PER_ENTRY: u32 = 3;
/// A try searches the slots within this many crossings of the entry that it puts back.
const WINDOW: RangeInclusive<u32> = 2..=4;
/// It may change up to this many further entries, for a fill that needs fewer of the others.
const MOST_SPARES: u32 = 10;
/// A try that takes more steps is given up for the next.
const TRY_STEPS: u32 = 10;

/// Indices into the grid's slots.
type Slots = BTreeSet<usize>;

pub struct Refit {
    ground: Ground,
    stage: Stage,
    loose: Slots,
    filler: Filler,
    steps_left: u32,
    /// The steps that each widening gets, but for the last, which has no limit.
    patience: u32,
    random: Random,
}

enum Stage {
    Widening,
    Narrowing { best: Pattern, changed: Slots, tries_left: u32 },
    Impossible,
}

/// What does not change from one search to the next.
struct Ground {
    list: Rc<ScoredList>,
    options: Options,
    /// The grid as it was, with the pattern's blocks and letters laid over it.
    start: Pattern,
    /// Whether each cell has a filled letter that may change.
    is_movable: Grid<bool>,
    slots: Vec<Segment>,
    slots_at: Grid<Vec<usize>>,
    /// The entries that are good as they are.
    sound: Slots,
    /// The slots that no fill leaves as they were: the complete ones that are not sound.
    forced: Slots,
    unfinished: Slots,
}

impl Refit {
    /// The grid as it was is `options.keep`.
    pub fn new(
        list: Rc<ScoredList>,
        pattern: &Pattern,
        options: &Options,
        patience: u32,
        seed: u64,
    ) -> Self {
        let ground = Ground::new(FillProblem::new(list, pattern, options));
        let loose = &ground.forced | &ground.unfinished;
        let filler = ground.filler(&ground.emptied(&loose), None, seed);
        let (stage, random) = (Stage::Widening, seeded(seed));
        Self { ground, stage, loose, filler, steps_left: patience, patience, random }
    }

    /// The fill with the fewest changes so far.
    pub fn best(&self) -> Option<&Pattern> {
        let Stage::Narrowing { best, .. } = &self.stage else { return None };
        Some(best)
    }

    /// The search in hand, which holds the proof if there is no fill.
    pub fn search(&self) -> &Filler {
        &self.filler
    }

    /// The best fill, emptied wherever it could differ without changing any further entry.
    pub fn leeway(&self) -> Option<Pattern> {
        let Stage::Narrowing { changed, .. } = &self.stage else { return None };
        Some(self.ground.emptied(changed))
    }

    fn widen(&mut self) {
        let ground = &self.ground;
        if ground.frees_everything(&self.loose) {
            if self.filler.is_finished() {
                self.stage = Stage::Impossible;
            }
            return;
        }
        let troubles = self.filler.troubles();
        let is_trouble = |&slot: &usize| troubles.iter().any(|it| it.segment == ground.slots[slot]);
        let mut near: Slots = (0..ground.slots.len()).filter(is_trouble).collect();
        if near.is_empty() {
            near.clone_from(&self.loose);
        }
        loop {
            let further = ground.neighbours(&near);
            // What is in the way may be a repeat, in a part of the grid that no crossing leads to.
            if further.is_empty() && near.is_subset(&self.loose) {
                near.extend(0..ground.slots.len());
            }
            near.extend(further);
            if !near.is_subset(&self.loose) {
                break;
            }
        }
        self.loose.extend(near);
        self.filler = ground.filler(&ground.emptied(&self.loose), None, self.random.random());
        self.steps_left = self.patience;
    }

    fn take(&mut self, fill: Pattern) {
        let now = self.ground.changed_by(&fill);
        let tries_left = match &self.stage {
            Stage::Narrowing { changed, .. } if now.len() > changed.len() => return,
            Stage::Narrowing { changed, tries_left, .. } if now.len() == changed.len() => {
                *tries_left
            }
            _ => TRIES_PER_ENTRY * now.len().max(1) as u32,
        };
        self.stage = Stage::Narrowing { best: fill, changed: now, tries_left };
    }

    fn narrow(&mut self) {
        let Self { ground, stage: Stage::Narrowing { best, changed, tries_left }, random, .. } =
            self
        else {
            return;
        };
        let optional: Vec<_> = changed.difference(&ground.forced).copied().collect();
        let Some(&restored) = optional.choose(random) else { return *tries_left = 0 };
        *tries_left -= 1;
        let mut window = Slots::from([restored]);
        for _ in 0..random.random_range(WINDOW) {
            window.extend(ground.neighbours(&window));
        }
        let mut loose = &*changed | &ground.unfinished;
        let spare = ground.neighbours(&(&window & changed));
        let count = random.random_range(0..=MOST_SPARES);
        loose.extend((0..count).filter_map(|_| spare.choose(random)));
        loose.remove(&restored);
        let mut pattern = best.clone();
        for at in window.iter().flat_map(|&slot| ground.slots[slot].positions()) {
            let is_freed = ground.is_freed(at, &loose);
            pattern[at] = if is_freed { Square::Empty } else { ground.start[at].clone() };
        }
        self.filler = ground.filler(&pattern, Some(best), random.random());
        self.steps_left = TRY_STEPS;
    }
}

impl Engine for Refit {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        self.filler.step();
        self.steps_left = self.steps_left.saturating_sub(1);
        if !self.filler.is_finished() && self.steps_left > 0 {
            return;
        }
        if let Some(fill) = self.filler.filled_grid() {
            self.take(fill);
        }
        match self.stage {
            Stage::Widening => self.widen(),
            _ => self.narrow(),
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Impossible | Stage::Narrowing { tries_left: 0, .. })
    }
}

impl Ground {
    fn new(problem: FillProblem) -> Self {
        let (list, standing) = (problem.usable_words(), problem.standing());
        let FillProblem { pattern, mut options, to_fill, .. } = problem;
        let before = options.keep.take().unwrap_or_else(|| pattern.clone());
        let size = pattern.size();
        let slots: Vec<_> = options.slots(&pattern).iter().map(|slot| slot.segment).collect();
        let mut slots_at = Grid::from_fn(size, |_| Vec::new());
        for (index, slot) in slots.iter().enumerate() {
            slot.positions().for_each(|at| slots_at[at].push(index));
        }
        let is_movable = Grid::from_fn(size, |at| to_fill[at] && before[at].letter().is_some());
        let start =
            Grid::from_fn(size, |at| if is_movable[at] { &before } else { &pattern }[at].clone());
        let (mut sound, mut forced, mut unfinished) = <(Slots, Slots, Slots)>::default();
        for (index, slot) in slots.iter().enumerate() {
            let is_kept = slot.positions().all(|at| start[at] == before[at]);
            let is_good = |word: &[_]| {
                standing.contains(slot) || list.score_of(word) >= Some(options.min_score)
            };
            match start.word_along(*slot) {
                None => unfinished.insert(index),
                Some(word) if is_kept && is_good(&word) => sound.insert(index),
                Some(_) => forced.insert(index),
            };
        }
        let options = Options { region: options.region.take(), polish: false, ..options.of_grid() };
        Self { list, options, start, is_movable, slots, slots_at, sound, forced, unfinished }
    }

    fn is_freed(&self, at: Position, loose: &Slots) -> bool {
        let slots = &self.slots_at[at];
        self.is_movable[at] && !slots.is_empty() && slots.iter().all(|slot| loose.contains(slot))
    }

    fn frees_everything(&self, loose: &Slots) -> bool {
        let mut cells = self.slots.iter().flat_map(|slot| slot.positions());
        cells.all(|at| !self.is_movable[at] || self.is_freed(at, loose))
    }

    fn emptied(&self, loose: &Slots) -> Pattern {
        Grid::from_fn(self.start.size(), |at| match self.is_freed(at, loose) {
            true => Square::Empty,
            false => self.start[at].clone(),
        })
    }

    /// A search of the pattern, in which the sound entries and those of the best fill may stand.
    fn filler(&self, pattern: &Pattern, best: Option<&Pattern>, seed: u64) -> Filler {
        let stands = |&(index, slot): &(usize, Segment)| {
            let is_as_in = |grid: &Pattern| slot.positions().all(|at| pattern[at] == grid[at]);
            self.sound.contains(&index) && is_as_in(&self.start) || best.is_some_and(is_as_in)
        };
        let slots = self.slots.iter().copied().enumerate();
        let standing = Some(slots.filter(stands).map(|(_, slot)| slot).collect());
        let options = Options { standing, keep: Some(self.start.clone()), ..self.options.clone() };
        Filler::new(Rc::clone(&self.list), pattern, &options, seed)
    }

    /// The other slots that cross these at a letter that may change, once for each crossing.
    fn neighbours(&self, slots: &Slots) -> Vec<usize> {
        let cells = slots.iter().flat_map(|&slot| self.slots[slot].positions());
        let crossing = cells.filter(|&at| self.is_movable[at]).flat_map(|at| &self.slots_at[at]);
        crossing.copied().filter(|slot| !slots.contains(slot)).collect()
    }

    fn changed_by(&self, fill: &Pattern) -> Slots {
        let moved = fill.iter().filter(|&(at, new)| self.is_movable[at] && *new != self.start[at]);
        moved.flat_map(|(at, _)| &self.slots_at[at]).chain(&self.forced).copied().collect()
    }
}
