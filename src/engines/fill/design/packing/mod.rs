//! Searches for the blocks and for the places of some words together, by simulated annealing.
//!
//! A *round* starts hot, from an empty grid, and cools. It hovers at a *target* number of words, and
//! lowers the strain, which is how hard the rest looks to fill. Every few steps it proposes the best
//! layout that it has met, for the filler to test.

mod choices;
mod layout;
mod looks;
mod moves;
mod odds;

use std::rc::Rc;

use rand::seq::IndexedRandom;

use self::layout::{Layout, Span};
use self::looks::Looks;
use self::moves::Words;
use self::odds::{DeadSlot, Odds};
use super::problem::Constraints;
use crate::engines::{Random, tolerance};
use crate::grid::{Axis, Pattern, Segment, Symmetry};
use crate::kinds::crossword::checks::Style;
use crate::lexicon::scored::ScoredList;

/// Moves in a step, times the grid's area.
const STEP_WORK: usize = 45_000;
const STEPS_PER_PROPOSAL: usize = 5;
/// How many of a list's words a theme entry is worth.
const THEME_WEIGHT: usize = 3;
/// The least and the most points for a word, and the factor by which a step changes them.
const REWARD: (f32, f32) = (20.0, 100.0);
const REWARD_CHANGE: f32 = 1.003;
/// A theme's first grid is its last, so it waits this share of a round for its entries to settle.
const THEME_SETTLING: f32 = 0.4;

/// What differs by style. In a lattice the strain is small, since an entry has so few crossings.
struct Tuning {
    hot: f32,
    cold: f32,
    margin: f32,
}

fn tuning(style: Style) -> Tuning {
    match style {
        Style::American => Tuning { hot: 7.0, cold: 4.0, margin: 1.5 },
        Style::British => Tuning { hot: 4.5, cold: 3.0, margin: 0.5 },
    }
}

pub struct Packer {
    pub constraints: Constraints,
    words: Words,
    odds: Odds,
    layout: Layout,
    looks: Looks,
    strain: f32,
    /// For each word up to the target. It rises while the search is short of that, and else falls.
    reward: f32,
    target: usize,
    steps: usize,
    length: usize,
    /// The best since the last proposal, with its cost.
    best: Option<(f32, Layout)>,
    proposed: Option<Layout>,
}

impl Packer {
    /// A round of `length` steps, unless the list cannot fill so much as a start.
    pub fn new(
        list: Rc<ScoredList>,
        constraints: Constraints,
        symmetry: Symmetry,
        length: usize,
        random: &mut Random,
    ) -> Option<Self> {
        let margin = tuning(constraints.style).margin;
        let mut odds = Odds::new(Rc::clone(&list), constraints.min_score, margin);
        let words = Words::new(list, &constraints);
        let mut layout = Layout::new(constraints.side, constraints.style, symmetry);
        // A list may have no word as long as the grid.
        let (strain, looks) =
            (0..constraints.side.pow(3)).find_map(|_| match odds.start_from(&layout) {
                Ok(strain) => Some((strain, Looks::of(&layout, &constraints)?)),
                Err(DeadSlot(slot)) => {
                    let mut trial = layout.clone();
                    moves::split(&mut trial, slot?, random);
                    if Looks::of(&trial, &constraints).is_some()
                        && constraints.flows(trial.lines(Axis::Across))
                    {
                        layout = trial;
                    }
                    None
                }
            })?;
        let (reward, target, steps, best, proposed) = (REWARD.0, 0, 0, None, None);
        Some(Self {
            constraints,
            words,
            odds,
            layout,
            looks,
            strain,
            reward,
            target,
            steps,
            length,
            best,
            proposed,
        })
    }

    pub fn is_over(&self) -> bool {
        self.steps >= self.length
    }

    /// Makes a step's moves. Now and then it has a pattern to test, with the slots of its words.
    pub fn advance(
        &mut self,
        target: usize,
        random: &mut Random,
    ) -> Option<(Pattern, Vec<Segment>)> {
        (self.steps, self.target) = (self.steps + 1, target);
        let Tuning { hot, cold, .. } = tuning(self.constraints.style);
        let progress = self.steps as f32 / self.length as f32;
        let temperature = hot * libm::powf(cold / hot, progress);
        let mut trial = self.layout.clone();
        for _ in 0..STEP_WORK / self.constraints.side.pow(2).max(100) {
            trial.copy(&self.layout);
            if moves::change(&mut trial, &self.words, random).is_some() {
                self.consider(&mut trial, tolerance(temperature, random), random);
            }
        }
        let change =
            if self.shortfall(&self.layout) > 0 { REWARD_CHANGE } else { 1.0 / REWARD_CHANGE };
        self.reward = (self.reward * change).clamp(REWARD.0, REWARD.1);
        if !self.steps.is_multiple_of(STEPS_PER_PROPOSAL) {
            return None;
        }
        self.strain = self.odds.start_from(&self.layout).ok()?;
        let is_ripe = !self.constraints.others.is_empty() || progress >= THEME_SETTLING;
        let (_, best) =
            self.best.take().filter(|(_, best)| is_ripe && self.proposed.as_ref() != Some(best))?;
        let pattern = best.pattern(&self.words.list);
        let is_placed = |slot: &Segment| best.placed.iter().any(|&(_, it)| it == Span::of(*slot));
        let slots =
            pattern.slots().into_iter().map(|slot| slot.segment).filter(is_placed).collect();
        self.proposed = Some(best);
        Some((pattern, slots))
    }

    /// The words that a layout is short of the target, with more for a missing theme entry.
    fn shortfall(&self, layout: &Layout) -> usize {
        let is_missing = |word: &&_| layout.placed.iter().all(|it| it.0 != **word);
        let missing = self.words.theme.iter().filter(is_missing).count();
        self.target.saturating_sub(layout.placed.len()) + (THEME_WEIGHT - 1) * missing
    }

    /// A new word that leaves a slot dead gets a second try, in place of another that crosses that slot.
    fn consider(&mut self, trial: &mut Layout, tolerance: f32, random: &mut Random) -> Option<()> {
        let DeadSlot(dead) = self.take_if_good(trial, tolerance)?.err()?;
        let dead = dead.filter(|_| trial.placed.len() > self.layout.placed.len())?;
        let others = 0..trial.placed.len() - 1;
        let culprits: Vec<_> =
            others.filter(|&at| trial.placed[at].1.crossing(dead).is_some()).collect();
        trial.placed.remove(*culprits.choose(random)?);
        self.take_if_good(trial, tolerance)?.ok()
    }

    fn take_if_good(&mut self, trial: &mut Layout, tolerance: f32) -> Option<Result<(), DeadSlot>> {
        let shortfall = self.shortfall(trial);
        let gain = self.reward * (self.shortfall(&self.layout) as f32 - shortfall as f32);
        let most = self.looks.points + self.strain + gain + tolerance;
        let looks = Looks::of(trial, &self.constraints).filter(|looks| looks.points <= most)?;
        let strain = match self.odds.try_out(trial) {
            Ok(strain) => strain,
            Err(dead) => return Some(Err(dead)),
        };
        let (cost, rows) = (looks.points + strain, trial.lines(Axis::Across));
        if cost > most || rows != self.layout.lines(Axis::Across) && !self.constraints.flows(rows) {
            return None;
        }
        self.odds.accept();
        self.layout.copy(trial);
        (self.looks, self.strain) = (looks, strain);
        if looks.is_within_limits
            && shortfall == 0
            && self.best.as_ref().is_none_or(|best| cost < best.0)
        {
            self.best = Some((cost, trial.clone()));
        }
        Some(Ok(()))
    }
}
