//! From a theme, or none, to finished grids.
//!
//! `theme` lays the entries across, `blocks` anneals a pattern round them, and the filler gets a
//! few steps to fill it. Most patterns that fill do so at once, so a slow one is dropped for the next.

mod blocks;
mod cost;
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
use self::problem::Constraints;
use self::weights::Weights;
use super::{Fill, FilledEntry, Filler, Options};
use crate::engines::{Engine, Random, seeded};
use crate::grid::{Axis, Pattern};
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

/// A finished grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The blocks and the theme entries.
    pub pattern: Pattern,
    pub fill: Fill,
}

enum Stage {
    Placing,
    Blocking(Box<BlockSearch>),
    Filling { pattern: Pattern, filler: Box<Filler>, steps: usize },
    Polishing { pattern: Pattern, filler: Box<Filler>, steps: usize },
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
    dropped: usize,
    drafts: Vec<Draft>,
}

impl Designer {
    pub fn new(
        list: Rc<ScoredList>,
        problem: &DesignProblem,
        seed: u64,
    ) -> Result<Self, DesignError> {
        Ok(Self {
            constraints: Rc::new(problem.constraints()?),
            list: word_list::word_list(&list, problem),
            listed: list,
            min_score: problem.min_score,
            wanted_score: problem.wanted_score,
            steps: 0,
            random: seeded(seed),
            stage: Stage::Placing,
            placings: 0,
            dropped: 0,
            drafts: Vec::new(),
        })
    }

    /// Best first.
    pub fn drafts(&self) -> &[Draft] {
        &self.drafts
    }

    /// The valid patterns that have been given to the filler.
    pub fn patterns_tried(&self) -> usize {
        self.dropped + self.drafts.len()
    }

    fn place_theme(&mut self) -> Stage {
        let is_overdue = self.steps > WANTED_STEPS * self.constraints.side.pow(2).max(100) / 100;
        if is_overdue && self.drafts.is_empty() {
            Rc::make_mut(&mut self.constraints).min_score = self.min_score;
        }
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

    fn start_filling(&mut self, pattern: Pattern) -> Stage {
        let across = pattern.slots().into_iter().filter(|slot| slot.name.axis == Axis::Across);
        let standing = Some(across.map(|slot| slot.segment).collect());
        let (min_score, wanted_score) = (self.constraints.min_score, self.wanted_score);
        let options = Options { min_score, wanted_score, standing, ..Options::default() };
        let mut filler =
            Filler::new(Rc::clone(&self.list), &pattern, &options, self.random.random());
        filler.fall_back_at_once();
        let per_100_cells = FILL_STEPS + FILL_STEPS_GROWTH * self.dropped;
        let steps = per_100_cells * pattern.size().area().max(100) / 100;
        Stage::Filling { pattern, filler: Box::new(filler), steps }
    }

    fn keep(&mut self, mut draft: Draft) {
        for entry in &mut draft.fill.entries {
            let word = letters(&entry.word, Accents::Keep);
            entry.preferred = self.list.find(&word).is_some_and(|it| self.list.is_preferred(it));
            entry.score = self.listed.score_of(&word);
        }
        let merit = |Draft { fill, .. }: &Draft| {
            let count =
                |test: &dyn Fn(&&FilledEntry) -> bool| fill.entries.iter().filter(test).count();
            let unwanted = count(&|entry| entry.score < self.wanted_score);
            (Reverse(unwanted), count(&|entry| entry.preferred), fill.mean_score())
        };
        if self.drafts.iter().all(|other| other.fill.grid != draft.fill.grid) {
            let place = self.drafts.partition_point(|other| merit(other) >= merit(&draft));
            self.drafts.insert(place, draft);
        }
    }
}

impl Engine for Designer {
    fn step(&mut self) {
        self.steps += 1;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Placing) {
            Stage::Placing if self.is_finished() => Stage::Placing,
            Stage::Placing => self.place_theme(),
            Stage::Blocking(mut search) => match search.advance(&mut self.random) {
                false => Stage::Blocking(search),
                true => search.best().map_or(Stage::Placing, |it| self.start_filling(it)),
            },
            Stage::Filling { pattern, mut filler, steps } => {
                filler.step();
                if filler.has_fill() {
                    let steps = match self.wanted_score {
                        _ if !self.constraints.polish => 0,
                        Some(wanted) if wanted > self.constraints.min_score => CLEANING_STEPS,
                        _ => POLISH_STEPS,
                    };
                    Stage::Polishing { pattern, filler, steps }
                } else if filler.is_finished() || steps == 0 {
                    self.dropped += 1;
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
        self.drafts.len() >= self.constraints.wanted
    }
}
