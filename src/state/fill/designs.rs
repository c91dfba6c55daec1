//! Ordering grids from the designer, and opening the ones that it makes.

use std::rc::Rc;

use super::{FillTool, Work};
use crate::fill::{Commission, Draft};
use crate::job::run::Limits;
use crate::job::worker::Order;
use crate::state::desk::Messages;

const DESIGN_SECONDS: f64 = 30.0;
/// How long the designer goes on to find more grids, once it has one.
const MORE_DESIGNS_SECONDS: f64 = 8.0;
const NONE_FINISHED: &str =
    "No grid was finished in time. Try again, or with a lower score or fewer entries.";

impl FillTool {
    pub(super) fn design(&mut self, commission: Commission) {
        self.interrupt();
        let limits = Limits {
            polish_seconds: Some(MORE_DESIGNS_SECONDS),
            ..Limits::seconds(DESIGN_SECONDS)
        };
        let (lists, seed) = (self.words.choice(), self.desk.seed());
        (self.designs, self.patterns_tried) = Default::default();
        self.theme.clone_from(&commission.theme);
        self.desk.messages = Messages::default();
        self.desk.order(Order::Design { lists, commission, seed, limits });
    }

    pub(super) fn hear_designs(
        &mut self,
        commission: &Commission,
        drafts: Vec<Draft>,
        is_final: bool,
    ) {
        match drafts.first() {
            Some(first) if self.designs.is_empty() => self.start_design(commission, first),
            None if is_final => self.desk.messages = Messages::error(NONE_FINISHED),
            _ => {}
        }
        self.designs = Rc::new(if commission.wanted > 1 { drafts } else { Vec::new() });
    }

    /// Opens the first grid as a new puzzle, while the designer goes on.
    fn start_design(&mut self, commission: &Commission, draft: &Draft) {
        let mut work =
            Work { min_score: self.desk.work.min_score, ..Work::of_pattern(&draft.pattern) };
        // An unpolished fill was only the proof that the pattern has one.
        if commission.polish {
            work.take_fill(&draft.fill.grid);
        }
        let errand = self.desk.errand.take();
        self.desk.start(work);
        self.desk.errand = errand;
        self.note_design();
    }

    /// Puts another of the grids in the place of the one that is open.
    pub(super) fn open_design(&mut self, index: usize) {
        let Some(draft) = self.designs.get(index) else { return };
        let mut other = Work::of_pattern(&draft.pattern);
        other.take_fill(&draft.fill.grid);
        let work = self.desk.edit();
        work.change_grid(|grid| *grid = other.crossword.grid);
        work.filled = other.filled;
        self.note_design();
    }

    /// Ties the open puzzle to the theme and to the other grids on offer.
    fn note_design(&mut self) {
        self.desk.amend().learn_phrases(self.theme.iter().map(String::as_str));
        self.designed_id.clone_from(&self.desk.id);
        (self.anchor, self.advised, self.failure) = Default::default();
    }
}
