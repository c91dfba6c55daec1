//! Making a class set: layouts that all differ, and all have every word of one spec.

use super::run::Search;
use super::spec::{Placing, Spec};
use crate::engines::Engine;
use crate::engines::freeform::Builder;
use crate::engines::word_search::{Hider, ProblemError};
use crate::grid::Segment;
use crate::lexicon::offensive::OffensiveWords;

/// Steps without a new layout, about a millisecond each, after which there are taken to be no more.
const PATIENCE: usize = 3_000;
const PATIENCE_PER_WORD: usize = 8;
/// The least that a repeated layout counts for, however quickly it came.
const STEPS_PER_REPEAT: usize = 40;
/// The steps that a crossword gets for compactness once its words are in.
const TIDYING_STEPS: usize = 40;

enum Maker {
    Builder { builder: Box<Builder>, tidying_steps: usize },
    Hider(Box<Hider>),
}

pub struct SetMaker {
    spec: Spec,
    offensive: OffensiveWords,
    seed: u64,
    wanted: usize,
    maker: Maker,
    patience: usize,
    fruitless_steps: usize,
    pub made: Vec<Placing>,
}

impl SetMaker {
    pub fn new(
        spec: Spec,
        offensive: OffensiveWords,
        made: Vec<Placing>,
        wanted: usize,
        seed: u64,
    ) -> Result<Self, ProblemError> {
        let maker = Maker::new(&spec, &made, &offensive, seed)?;
        let patience = PATIENCE + PATIENCE_PER_WORD * spec.words().len();
        Ok(Self { spec, offensive, seed, wanted, maker, patience, fruitless_steps: 0, made })
    }
}

impl Maker {
    fn new(
        spec: &Spec,
        made: &[Placing],
        offensive: &OffensiveWords,
        seed: u64,
    ) -> Result<Self, ProblemError> {
        Ok(match spec {
            Spec::Crossword(spec) => {
                let mut problem = spec.problem.clone();
                problem.avoid = made.iter().map(Placing::places).collect();
                Self::Builder { builder: Box::new(Builder::new(&problem, seed)), tidying_steps: 0 }
            }
            Spec::Search(it) => Self::Hider(Box::new(Hider::new(&it.problem, offensive, seed)?)),
        })
    }

    /// Takes a step, and gives the layout once it is as good as it need be.
    fn step(&mut self) -> Option<Placing> {
        match self {
            Self::Builder { builder, tidying_steps } => {
                builder.step();
                *tidying_steps += usize::from(builder.has_every_word());
                let is_done = builder.is_finished() || *tidying_steps >= TIDYING_STEPS;
                is_done.then(|| Placing::Crossword(builder.best()))
            }
            Self::Hider(hider) => {
                hider.step();
                hider.is_finished().then(|| Placing::Search(hider.best()))
            }
        }
    }
}

/// What tells one sheet from another, or `None` if a word is missing. A crossword is printed
/// without the bare paper round it, so the same one elsewhere on its board is no different.
fn appearance(placing: &Placing) -> Option<Vec<Segment>> {
    let mut places: Vec<_> = placing.places().into_iter().collect::<Option<_>>()?;
    if let Placing::Crossword(_) = placing {
        let top = places.iter().map(|place| place.start.row).min()?;
        let left = places.iter().map(|place| place.start.col).min()?;
        for Segment { start, .. } in &mut places {
            (start.row, start.col) = (start.row - top, start.col - left);
        }
    }
    Some(places)
}

impl Engine for SetMaker {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        self.fruitless_steps += 1;
        let Some(placing) = self.maker.step() else { return };
        let look = appearance(&placing);
        if look.is_some() && self.made.iter().all(|earlier| appearance(earlier) != look) {
            self.made.push(placing);
            self.fruitless_steps = 0;
        } else {
            self.fruitless_steps += STEPS_PER_REPEAT;
        }
        self.seed = self.seed.wrapping_add(1);
        let next = Maker::new(&self.spec, &self.made, &self.offensive, self.seed);
        self.maker = next.expect("the same problem was accepted before");
    }

    fn is_finished(&self) -> bool {
        self.made.len() >= self.wanted || self.fruitless_steps >= self.patience
    }
}

impl Search for SetMaker {}
