//! Fills a grid's gaps and replaces its bad entries, and then polishes only what had to be new.

use std::rc::Rc;

use super::refit::Refit;
use super::{Filler, Options};
use crate::engines::Engine;
use crate::grid::Pattern;
use crate::lexicon::scored::ScoredList;

/// About a twentieth of a second. Gaps that take longer are better filled with more room.
const WIDENING_STEPS: u32 = 250;

pub struct Repairer {
    list: Rc<ScoredList>,
    options: Options,
    seed: u64,
    refit: Refit,
    polisher: Option<Filler>,
}

impl Repairer {
    /// The grid to repair is `options.keep`, and `pattern` is the part of it that cannot change.
    pub fn new(list: Rc<ScoredList>, pattern: &Pattern, options: &Options, seed: u64) -> Self {
        let refit = Refit::new(Rc::clone(&list), pattern, options, WIDENING_STEPS, seed);
        Self { list, options: options.clone(), seed, refit, polisher: None }
    }

    /// The search whose fill or proof is the outcome, once there is one.
    pub fn decisive(&self) -> Option<&Filler> {
        let proving = || self.refit.is_finished().then(|| self.refit.search());
        self.polisher.as_ref().or_else(proving)
    }

    /// The search in hand, which may be of only a part of the grid.
    pub fn search(&self) -> &Filler {
        self.decisive().unwrap_or(self.refit.search())
    }

    fn start_polishing(&self) -> Option<Filler> {
        let (best, pattern) = self.refit.best().zip(self.refit.leeway())?;
        let standing = Some(self.options.slots(&pattern).iter().map(|slot| slot.segment).collect());
        let options = Options { standing, keep: Some(best.clone()), ..self.options.clone() };
        Some(Filler::new(Rc::clone(&self.list), &pattern, &options, self.seed))
    }
}

impl Engine for Repairer {
    fn step(&mut self) {
        if let Some(polisher) = &mut self.polisher {
            return polisher.step();
        }
        self.refit.step();
        if self.refit.is_finished() {
            self.polisher = self.start_polishing();
        }
    }

    fn is_finished(&self) -> bool {
        self.decisive().is_some_and(Engine::is_finished)
    }
}
