//! The words on offer for the current slot, and what choosing one does to the grid.

use std::rc::Rc;

use super::FillTool;
use crate::engines::fill::{Candidate, Options, Outlook};
use crate::grid::{Pattern, Slot, Square};
use crate::job::worker::Request;
use crate::text::{counted, spell};

/// The replaced entries that a notice names. Beyond these it only counts them.
const MOST_NAMED: usize = 12;

/// What choosing a candidate would do.
pub struct Placement {
    pub grid: Pattern,
    /// How many other slots would have a letter changed.
    pub others: usize,
}

impl FillTool {
    /// Orders a review and candidates for the grid as it stands, unless they are in hand.
    pub(super) fn seek_advice(&mut self) {
        let is_free = matches!(self.session.request_in_hand(), None | Some(Request::Advise { .. }));
        if !is_free || self.view.slots.is_empty() || self.session.work.obstacle().is_some() {
            return;
        }
        let (pattern, options) = self.fill_problem();
        let is_open = |slot: &Slot| pattern.word_along(slot.segment).is_none();
        let slot = self.slot().filter(|slot| is_open(slot) && !self.is_slot_out_of_reach());
        let (lists, slot) = (self.list_choice(), slot.map(|slot| slot.segment));
        let (filter, alternatives) =
            (self.filter().into(), self.editor.anchor.is_some() || self.search.refills.is_waiting);
        let request = Request::Advise { lists, pattern, options, slot, filter, alternatives };
        if self.search.advised.as_deref() != Some(&request) {
            let advice = Rc::make_mut(&mut self.search.advice);
            (advice.candidates, advice.matches, advice.alternatives, self.search.refused) =
                Default::default();
            self.session.request(request);
            self.search.advised = self.session.job.as_ref().map(|job| Rc::clone(&job.request));
        }
    }

    /// What is typed over the candidates. It does not follow the cursor to another slot.
    pub fn filter(&self) -> &str {
        let (slot, text) = &self.search.filter;
        if *slot == self.slot().map(|it| it.segment) { text } else { "" }
    }

    /// Whether a new word for the current slot would have to be written outside the selection.
    pub fn is_slot_out_of_reach(&self) -> bool {
        let Some(slot) = self.slot().filter(|_| self.editor.anchor.is_some()) else { return false };
        let pattern = self.session.work.typed(|at| self.is_selected(at));
        let open: Vec<_> =
            slot.segment.positions().filter(|&at| pattern[at] == Square::Empty).collect();
        open.is_empty() || open.iter().any(|&at| !self.is_selected(at))
    }

    /// The grid with a candidate in the current slot, or why it cannot go there. Other letters
    /// change only as they must, and no other cell is filled or emptied.
    pub fn placement(&self, index: usize) -> Option<Result<Placement, String>> {
        let Some(Request::Advise { slot: Some(slot), options, .. }) =
            self.search.advised.as_deref()
        else {
            return None;
        };
        let Candidate { letters, outlook, .. } = self.search.advice.candidates.get(index)?;
        let before = options.keep.as_ref()?;
        let mut grid = before.clone();
        if let Outlook::Fills(fill) = outlook {
            self.session.work.filled.iter().for_each(|&at| grid[at] = fill[at].clone());
        }
        slot.positions().zip(letters).for_each(|(at, it)| grid[at] = Square::Letter(it.clone()));

        let others = || self.view.slots.iter().map(|it| it.segment).filter(|it| it != slot);
        let is_overwritten = |at| before[at] != Square::Empty && before[at] != grid[at];
        let completes_another =
            || others().any(|it| before.word_along(it).is_none() && grid.word_along(it).is_some());
        let is_safe = matches!(outlook, Outlook::Fills(_))
            || !slot.positions().any(is_overwritten) && !completes_another();
        if !is_safe {
            return Some(Err(self.why_not(&spell(letters), outlook)));
        }
        let others = others().filter(|it| it.positions().any(is_overwritten)).count();
        Some(Ok(Placement { grid, others }))
    }

    fn why_not(&self, word: &str, outlook: &Outlook) -> String {
        let reason = match (outlook, self.editor.anchor) {
            (Outlook::DeadEnd, Some(_)) => format!("{word} does not fit within the selection"),
            (Outlook::DeadEnd, None) => format!("No fill has {word} here with the typed letters"),
            _ => format!("No way to fit {word} has been found yet"),
        };
        format!("{reason}, so nothing was changed.")
    }

    pub(super) fn choose_candidate(&mut self, index: usize) {
        let Some((slot, placement)) = self.slot().zip(self.placement(index)) else { return };
        let Ok(Placement { grid, .. }) = placement else {
            return self.search.refused =
                Some(self.search.advice.candidates[index].letters.clone());
        };
        let before = self.session.work.crossword.pattern();
        let cells: Vec<_> = slot.segment.positions().filter(|&at| self.is_in_scope(at)).collect();
        // One change of the grid, so that no clue is matched to an entry that is half rewritten.
        self.session.edit().take_fill(&grid);
        self.mark_as_typed(&cells);
        self.session.amend().claim_entries([slot.segment]);
        self.interrupt();
        self.tell_replaced(&before);
    }

    /// Names the entries of an earlier grid that are in this one no longer.
    pub(super) fn tell_replaced(&mut self, before: &Pattern) {
        let options = Options { bars: self.session.work.crossword.bars(), ..Options::default() };
        let words = |grid: &Pattern| -> Vec<String> {
            let slots = options.slots(grid).into_iter();
            slots.filter_map(|slot| Some(spell(&grid.word_along(slot.segment)?))).collect()
        };
        let (mut gone, now) = (words(before), words(&self.session.work.crossword.pattern()));
        gone.retain(|word| !now.contains(word));
        self.session.messages.notices = match gone.len() {
            0 => Vec::new(),
            1..=MOST_NAMED => vec![format!("Replaced {}.", gone.join(", "))],
            count => vec![format!("Replaced {}.", counted(count, "word"))],
        };
    }
}
