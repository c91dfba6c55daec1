//! Fills a newspaper-style grid from a scored list.
//!
//! Each cell has a *mask* of the letters it may still hold, and each slot a *domain* of the words
//! it may still hold. The search decides one cell's letter at a time, and propagation narrows
//! masks and domains by each other. Polish then refills small holes for a higher total score.

mod advice;
mod alternatives;
mod backjump;
mod beliefs;
mod branch;
mod claims;
pub mod codeword;
mod design;
mod domains;
mod filter;
mod ids;
mod outcome;
mod polish;
mod problem;
mod propagate;
mod refit;
mod remedies;
mod repair;
mod review;
mod search;
mod structure;
mod trail;
mod trials;
mod typed;

use std::rc::Rc;

pub use advice::{Adviser, Candidate};
pub use alternatives::Alternatives;
pub use design::{DesignError, DesignProblem, Designer, Draft};
pub use outcome::{Fill, FilledEntry, Impossible, Progress};
use polish::Polisher;
use problem::FillProblem;
pub use problem::{DEFAULT_MIN_SCORE, Options};
pub use remedies::{Remedy, RemedyFinder};
pub use repair::Repairer;
pub use review::{Review, review};
use search::{Search, Verdict};
use structure::Structure;
pub use trials::Outlook;
pub use typed::typed_entries;

use crate::engines::{Engine, Random, seeded};
use crate::grid::{Pattern, Slot};
use crate::lexicon::scored::ScoredList;

/// The work in one step, where a unit is about one letter or chunk looked at. It takes about a
/// fifth of a millisecond.
const STEP_WORK: u64 = 100_000;

/// How long the words of the wanted score get to themselves: about a third of a second.
const WANTED_STEPS: u32 = 1_500;

/// A search for a fill of one pattern.
pub struct Filler {
    problem: FillProblem,
    polish: bool,
    random: Random,
    stage: Stage,
    /// While only the wanted words are searched, the structure with them all and the steps until then.
    fallback: Option<(Structure, u32)>,
}

enum Stage {
    Searching(Box<Search>),
    Filled(Box<Polisher>),
    Impossible(Impossible),
}

impl Stage {
    fn searching(structure: Structure, random: &mut Random) -> Self {
        Self::Searching(Box::new(Search::of_structure(Rc::new(structure), random)))
    }
}

impl Filler {
    pub fn new(list: Rc<ScoredList>, pattern: &Pattern, options: &Options, seed: u64) -> Self {
        let mut random = seeded(seed);
        let problem = FillProblem::new(list, pattern, options);
        let mut fallback = None;
        let stage = Structure::new(&problem).map_or_else(Stage::Impossible, |mut structure| {
            if let Some(choosier) = structure.at_wanted_score() {
                fallback = Some((std::mem::replace(&mut structure, choosier), WANTED_STEPS));
            }
            Stage::searching(structure, &mut random)
        });
        Self { problem, polish: options.polish, random, stage, fallback }
    }

    /// For a caller with little time, or one that has already tried the wanted words alone.
    fn fall_back_after(&mut self, wanted_steps: u32) {
        self.fallback.iter_mut().for_each(|(_, steps)| *steps = wanted_steps);
    }

    /// Lets in the other words once the wanted ones have failed, or have had their time.
    fn fall_back_if_due(&mut self) {
        let Some((structure, steps)) = self.fallback.take() else { return };
        match self.stage {
            Stage::Filled(_) => {}
            Stage::Searching(_) if steps > 0 => self.fallback = Some((structure, steps - 1)),
            _ => self.stage = Stage::searching(structure, &mut self.random),
        }
    }

    pub fn has_fill(&self) -> bool {
        matches!(self.stage, Stage::Filled(_))
    }

    /// The highest-scoring fill so far.
    pub fn best(&self) -> Option<Fill> {
        let Stage::Filled(polisher) = &self.stage else { return None };
        Some(Fill::new(&self.problem, polisher.structure(), &polisher.masks()))
    }

    fn filled_grid(&self) -> Option<Pattern> {
        let Stage::Filled(polisher) = &self.stage else { return None };
        Some(self.problem.written(polisher.structure(), &polisher.masks()))
    }

    /// The slots where the search failed, or has failed most.
    fn troubles(&self) -> Vec<Slot> {
        match &self.stage {
            Stage::Impossible(Impossible::TypedTwice { first, second, .. }) => {
                vec![*first, *second]
            }
            Stage::Impossible(proof) => Vec::from_iter(proof.slot()),
            Stage::Searching(search) => Vec::from_iter(search.trouble()),
            Stage::Filled(_) => Vec::new(),
        }
    }

    /// Why the list cannot fill the pattern, once that is proved.
    pub fn impossible(&self) -> Option<Impossible> {
        let Stage::Impossible(proof) = &self.stage else { return None };
        Some(proof.clone())
    }

    pub fn progress(&self) -> Progress {
        match &self.stage {
            Stage::Searching(search) => Progress {
                grid: self.problem.attempt(&search.network().structure, &search.network().masks),
                best_share: search.best_share(),
                trouble: search.trouble(),
            },
            Stage::Filled(polisher) => Progress {
                grid: self.problem.written(polisher.structure(), &polisher.masks()),
                best_share: 1.0,
                trouble: None,
            },
            Stage::Impossible(proof) => Progress {
                grid: self.problem.pattern.clone(),
                best_share: 0.0,
                trouble: proof.slot(),
            },
        }
    }
}

impl Engine for Filler {
    fn step(&mut self) {
        let mut budget = STEP_WORK;
        match &mut self.stage {
            Stage::Searching(search) => match search.run(&mut budget, &mut self.random) {
                Some(Verdict::Filled) => {
                    self.stage = Stage::Filled(Box::new(Polisher::new(search.network())));
                }
                Some(Verdict::Exhausted) => {
                    let slot = search.trouble().expect("only a failure exhausts a search");
                    self.stage = Stage::Impossible(Impossible::Exhausted { slot });
                }
                Some(Verdict::OutOfPatience) => search.restart(&mut self.random),
                None => {}
            },
            Stage::Filled(polisher) if self.polish => polisher.run(&mut budget, &mut self.random),
            Stage::Filled(_) | Stage::Impossible(_) => {}
        }
        self.fall_back_if_due();
    }

    fn is_finished(&self) -> bool {
        match &self.stage {
            Stage::Searching(_) => false,
            Stage::Filled(polisher) => !self.polish || polisher.is_finished(),
            Stage::Impossible(_) => true,
        }
    }
}
