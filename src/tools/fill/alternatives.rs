//! Other fills of the selection: picking one, and moving on to one when Fill gives the same again.

use super::FillTool;
use crate::grid::Pattern;

/// The earlier fills that Fill will not come back to while there are others.
const MOST_REMEMBERED: usize = 30;
const NO_OTHER_FILL: &str = "No really different fill was found, so this one stays. More room, or a lower score, may give one.";

#[derive(Clone, Debug, Default)]
pub struct Refills {
    /// The grids that Fill has been pressed on, latest last.
    seen: Vec<Pattern>,
    /// Whether Fill gave one of them, and now waits for an alternative.
    pub is_waiting: bool,
}

impl Refills {
    pub(super) fn remember(&mut self, grid: Pattern) {
        self.seen.drain(..self.seen.len().saturating_sub(MOST_REMEMBERED));
        self.seen.push(grid);
    }

    pub(super) fn wait_if_seen(&mut self, grid: &Pattern) {
        self.is_waiting = self.seen.contains(grid);
    }
}

impl FillTool {
    /// The grid as it would be with one of the alternatives.
    pub fn alternative(&self, index: usize) -> Option<&Pattern> {
        Some(&self.search.advice.alternatives.get(index)?.grid)
    }

    pub(super) fn choose_alternative(&mut self, index: usize) {
        if let Some(grid) = self.alternative(index).cloned() {
            self.session.edit().take_fill(&grid);
            self.interrupt();
        }
    }

    /// Ends a press of Fill that is waiting, once the search for alternatives is over.
    pub(super) fn move_on_to_alternative(&mut self) {
        let Refills { seen, is_waiting } = &mut self.search.refills;
        if !std::mem::take(is_waiting) {
            return;
        }
        let grids = self.search.advice.alternatives.iter().map(|fill| &fill.grid);
        // When all have been seen, the one that was seen longest ago.
        match grids.min_by_key(|&grid| seen.iter().rposition(|it| it == grid)).cloned() {
            Some(grid) => self.session.amend().take_fill(&grid),
            None if seen.last() == Some(&self.session.work.crossword.pattern()) => {
                self.session.messages.notices.push(NO_OTHER_FILL.into());
            }
            None => {}
        }
    }
}
