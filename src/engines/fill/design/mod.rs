//! From a theme, a list of words or neither, to finished grids.
//!
//! `theme` lays the entries across as custom has it, `blocks` anneals a pattern round them, and the
//! filler gets a few steps to fill it. Most patterns that fill do so at once, so a slow one is
//! dropped for the next. A list, or a theme that will not lie so, gets rounds of `packing`, which
//! moves the words as well as the blocks.

mod blocks;
mod cost;
mod packing;
mod problem;
mod shape;
mod theme;
mod weights;
mod word_list;

use std::cmp::Reverse;
use std::rc::Rc;

pub use problem::{DesignError, DesignProblem};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use self::blocks::BlockSearch;
use self::packing::Packer;
use self::problem::Constraints;
use self::weights::Weights;
use super::{Fill, FilledEntry, Filler, Options};
use crate::engines::{Engine, Random, seeded};
use crate::grid::{Axis, Pattern, Segment, Symmetry};
use crate::lexicon::scored::ScoredList;
use crate::text::{Accents, letters};

/// The filler's steps for a pattern, for each 100 cells. They grow with each pattern dropped.
const FILL_STEPS: usize = 200;
const FILL_STEPS_GROWTH: usize = 4;
/// The filler's further steps for a pattern that has filled.
const POLISH_STEPS: usize = 600;
/// The same, once words under the wanted score are let in, and polish has them to remove.
const CLEANING_STEPS: usize = 2_500;

/// The steps for each 100 cells after which, with no grid yet, words under the wanted score come in.
const WANTED_STEPS: usize = 8_000;

/// The steps that the customary layout of a theme has to itself: longer if its entries pair up.
const UNPAIRED_HEAD_START: usize = 5_000;
const PAIRED_HEAD_START: usize = 20_000;
/// A theme's first round of packing has this many steps, and each later one half as many more.
const THEME_ROUND: usize = 500;
/// One round of a theme in so many has mirror symmetry, which pairs no entry with another.
const ROUNDS_PER_MIRROR: usize = 3;
/// Packing has so many ways that it keeps to the wanted score for this many rounds, whatever the steps.
const WANTED_ROUNDS: usize = 3;
/// A list's round has this many steps for each cell, up to a 15 × 15.
const LIST_ROUND_PER_CELL: usize = 28;
/// The search of a list ends after so many rounds without a better grid.
const FRUITLESS_ROUNDS: usize = 4;
/// The filler's steps for a packed pattern, for each 100 cells. It has a verdict soon or never.
const LIST_TEST_STEPS: usize = 6;
const THEME_TEST_STEPS: usize = 20;
/// A list's grid may soon be bettered, so it gets a step of polish only for so many of the search.
const STEPS_PER_LIST_POLISH: usize = 20;

/// A finished grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The blocks, and the words that they were designed round.
    pub pattern: Pattern,
    pub fill: Fill,
}

impl Draft {
    /// How many of the theme's and the list's words it has.
    pub fn words_placed(&self) -> usize {
        self.fill.entries.iter().filter(|entry| entry.preferred).count()
    }
}

enum Stage {
    Placing,
    Blocking(Box<BlockSearch>),
    Filling { pattern: Pattern, filler: Box<Filler>, steps: usize },
    Polishing { pattern: Pattern, filler: Box<Filler>, steps: usize },
}

/// A round of packing.
struct Round {
    packer: Packer,
    /// Its best grid. Its next is tried with the same letters first, and takes its place.
    best: Option<Draft>,
}

pub struct Designer {
    /// As it was given, and as it is searched.
    listed: Rc<ScoredList>,
    list: Rc<ScoredList>,
    constraints: Rc<Constraints>,
    min_score: u8,
    wanted_score: Option<u8>,
    steps: usize,
    random: Random,
    stage: Stage,
    placings: usize,
    /// Patterns that the filler was given, and those of the customary layout that did not fill.
    tried: usize,
    dropped: usize,
    round: Option<Round>,
    rounds: usize,
    /// The step from which the next round may start.
    next_round: usize,
    /// The round that last gave a grid.
    fruitful_round: usize,
    drafts: Vec<Draft>,
}

impl Designer {
    pub fn new(
        list: Rc<ScoredList>,
        problem: &DesignProblem,
        seed: u64,
    ) -> Result<Self, DesignError> {
        let constraints = Rc::new(problem.constraints(&list)?);
        let next_round = match (&constraints.theme[..], &constraints.others[..]) {
            (_, [_, ..]) => 0,
            ([], _) => usize::MAX,
            _ if theme::pairs_up(&constraints) => PAIRED_HEAD_START,
            _ => UNPAIRED_HEAD_START,
        };
        Ok(Self {
            list: word_list::word_list(&list, &problem.theme, &constraints),
            listed: list,
            constraints,
            min_score: problem.min_score,
            wanted_score: problem.wanted_score,
            steps: 0,
            random: seeded(seed),
            stage: Stage::Placing,
            placings: 0,
            tried: 0,
            dropped: 0,
            round: None,
            rounds: 0,
            next_round,
            fruitful_round: 0,
            drafts: Vec::new(),
        })
    }

    /// Best first.
    pub fn drafts(&self) -> &[Draft] {
        &self.drafts
    }

    /// The valid patterns that have been given to the filler.
    pub fn patterns_tried(&self) -> usize {
        self.tried
    }

    fn has_list(&self) -> bool {
        !self.constraints.others.is_empty()
    }

    /// The lowest score for the pattern in hand.
    fn floor(&self) -> u8 {
        self.round.as_ref().map_or(&*self.constraints, |round| &round.packer.constraints).min_score
    }

    fn per_100_cells(&self, steps: usize) -> usize {
        steps * self.constraints.side.pow(2).max(100) / 100
    }

    fn place(&mut self) -> Stage {
        if self.steps > self.per_100_cells(WANTED_STEPS) && self.drafts.is_empty() {
            Rc::make_mut(&mut self.constraints).min_score = self.min_score;
        }
        if self.round.take_if(|round| round.packer.is_over()).is_some() && !self.has_list() {
            self.next_round = self.steps + THEME_ROUND;
        }
        if self.round.is_none() && self.steps >= self.next_round {
            self.start_round();
        }
        if self.round.is_some() || self.has_list() { self.pack() } else { self.place_theme() }
    }

    fn start_round(&mut self) {
        self.rounds += 1;
        let is_mirrored = !self.has_list() && self.rounds.is_multiple_of(ROUNDS_PER_MIRROR);
        let symmetry = if is_mirrored { Symmetry::Mirror } else { Symmetry::Rotational };
        let length = match self.has_list() {
            true => LIST_ROUND_PER_CELL * self.constraints.side.min(15).pow(2),
            false => THEME_ROUND * (1 + self.rounds) / 2,
        };
        let wanted_score = self.wanted_score.filter(|_| self.rounds <= WANTED_ROUNDS).unwrap_or(0);
        let min_score = self.constraints.min_score.max(wanted_score);
        let constraints = Constraints { min_score, ..Constraints::clone(&self.constraints) };
        let packer =
            Packer::new(Rc::clone(&self.list), constraints, symmetry, length, &mut self.random);
        self.round = packer.map(|packer| Round { packer, best: None });
    }

    fn pack(&mut self) -> Stage {
        let test_steps = if self.has_list() { LIST_TEST_STEPS } else { THEME_TEST_STEPS };
        let Some(Round { packer, best }) = &mut self.round else { return Stage::Placing };
        let Constraints { theme, others, wanted, .. } = &*self.constraints;
        let to_beat = best.iter().chain(self.drafts.get(wanted - 1)).map(Draft::words_placed).max();
        let target = (to_beat.unwrap_or(theme.len()) + 1).min(theme.len() + others.len());
        let Some((pattern, slots)) = packer.advance(target, &mut self.random) else {
            return Stage::Placing;
        };
        let keep = best.as_ref().map(|draft| draft.fill.grid.clone());
        self.start_filling(pattern, slots, keep, test_steps)
    }

    fn place_theme(&mut self) -> Stage {
        self.placings += 1;
        theme::place(&self.constraints, self.placings, &mut self.random).map_or(
            Stage::Placing,
            |seed| {
                let weights =
                    Weights::draw(&self.constraints, self.placings, self.dropped, &mut self.random);
                let search = BlockSearch::new(
                    Rc::clone(&self.list),
                    Rc::clone(&self.constraints),
                    weights,
                    seed,
                );
                Stage::Blocking(Box::new(search))
            },
        )
    }

    fn fill_round_theme(&mut self, pattern: Pattern) -> Stage {
        let across = pattern.slots().into_iter().filter(|slot| slot.name.axis == Axis::Across);
        let steps = FILL_STEPS + FILL_STEPS_GROWTH * self.dropped;
        self.start_filling(pattern, across.map(|slot| slot.segment).collect(), None, steps)
    }

    fn start_filling(
        &mut self,
        pattern: Pattern,
        standing: Vec<Segment>,
        keep: Option<Pattern>,
        steps: usize,
    ) -> Stage {
        self.tried += 1;
        let (min_score, wanted_score) = (self.floor(), self.wanted_score);
        let options = Options {
            min_score,
            wanted_score,
            standing: Some(standing),
            keep,
            ..Options::default()
        };
        let mut filler =
            Filler::new(Rc::clone(&self.list), &pattern, &options, self.random.random());
        filler.fall_back_after(0);
        Stage::Filling { pattern, filler: Box::new(filler), steps: self.per_100_cells(steps) }
    }

    fn polish_steps(&self) -> usize {
        match self.wanted_score {
            _ if !self.constraints.polish => 0,
            Some(wanted) if wanted > self.floor() => CLEANING_STEPS,
            _ if self.has_list() => POLISH_STEPS.min(self.steps / STEPS_PER_LIST_POLISH),
            _ => POLISH_STEPS,
        }
    }

    fn keep(&mut self, mut draft: Draft) {
        for entry in &mut draft.fill.entries {
            let word = letters(&entry.word, Accents::Keep);
            entry.preferred = self.list.find(&word).is_some_and(|it| self.list.is_preferred(it));
            entry.score = self.listed.score_of(&word);
        }
        let Constraints { theme, others, wanted, .. } = &*self.constraints;
        let earlier = self.round.as_mut().and_then(|round| round.best.replace(draft.clone()));
        self.drafts.retain(|other| Some(other) != earlier.as_ref());
        self.fruitful_round = self.rounds;
        if draft.words_placed() == theme.len() + others.len() {
            self.round = None;
        }
        let merit = |draft: &Draft| {
            let is_unwanted = |it: &&FilledEntry| !it.preferred && it.score < self.wanted_score;
            let unwanted = draft.fill.entries.iter().filter(is_unwanted).count();
            (draft.words_placed(), Reverse(unwanted), draft.fill.mean_score())
        };
        if self.drafts.iter().all(|other| other.fill.grid != draft.fill.grid) {
            let place = self.drafts.partition_point(|other| merit(other) >= merit(&draft));
            self.drafts.insert(place, draft);
            self.drafts.truncate(*wanted);
        }
    }
}

impl Engine for Designer {
    fn step(&mut self) {
        self.steps += 1;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Placing) {
            Stage::Placing if self.is_finished() => Stage::Placing,
            Stage::Placing => self.place(),
            Stage::Blocking(mut search) => match search.advance(&mut self.random) {
                false => Stage::Blocking(search),
                true => search.best().map_or(Stage::Placing, |it| self.fill_round_theme(it)),
            },
            Stage::Filling { pattern, mut filler, steps } => {
                filler.step();
                if filler.has_fill() {
                    Stage::Polishing { pattern, filler, steps: self.polish_steps() }
                } else if filler.is_finished() || steps == 0 {
                    self.dropped += usize::from(self.round.is_none());
                    Stage::Placing
                } else {
                    Stage::Filling { pattern, filler, steps: steps - 1 }
                }
            }
            Stage::Polishing { pattern, mut filler, steps }
                if steps > 0 && !filler.is_finished() =>
            {
                filler.step();
                Stage::Polishing { pattern, filler, steps: steps - 1 }
            }
            Stage::Polishing { pattern, filler, .. } => {
                self.keep(Draft { pattern, fill: filler.best().expect("only a fill is polished") });
                Stage::Placing
            }
        };
    }

    fn is_finished(&self) -> bool {
        let Constraints { theme, others, wanted, .. } = &*self.constraints;
        self.drafts.get(wanted - 1).is_some_and(|last| {
            last.words_placed() == theme.len() + others.len()
                || self.rounds > self.fruitful_round + FRUITLESS_ROUNDS
        })
    }
}
