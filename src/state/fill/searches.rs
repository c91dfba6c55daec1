//! The searches that the filler's page runs, and what it does with their news.

use std::rc::Rc;

use super::{FillTool, OwnList};
use crate::fill::{Options, Outlook, Progress, Remedy};
use crate::grid::{Position, Slot};
use crate::job::run::Limits;
use crate::job::worker::{FillNews, Order, Outcome, Reply};
use crate::puzzle::{Pattern, Square};
use crate::state::desk::Messages;
use crate::text::counted;

/// After this long a search is set aside to look for a change that helps. The user may carry on.
const FILL_SECONDS: f64 = 20.0;
const POLISH_SECONDS: f64 = 1.0;
const REMEDY_SECONDS: f64 = 12.0;
const NOTHING_TO_FILL: &str =
    "Every letter here is typed or accepted. Select some cells and delete them to fill again.";

/// A search for a fill that is under way.
#[derive(Clone, Debug, Default)]
pub struct Filling {
    pub progress: Option<Rc<Progress>>,
    /// The partial fill with most letters, which Stop keeps.
    fullest: Option<Rc<Progress>>,
    pub has_fill: bool,
    pub seconds: f64,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub message: String,
    pub slot: Option<Slot>,
    /// Whether there is no fill, and not just none found yet.
    pub is_proved: bool,
    pub remedies: Rc<Vec<(Remedy, Pattern)>>,
}

fn letter_count(progress: &Progress) -> usize {
    progress.grid.cells().iter().filter_map(Square::letter).count()
}

impl FillTool {
    /// Ends whatever was said or searched for about the grid as it was.
    pub(super) fn interrupt(&mut self) {
        (self.filling, self.failure) = (None, None);
        (self.desk.errand, self.advised) = (None, None);
    }

    pub(super) fn fill(&mut self) {
        self.order_fill(Some(FILL_SECONDS), None);
    }

    pub(super) fn keep_trying(&mut self) {
        self.order_fill(None, None);
    }

    /// `wanted_score` is the floor that has just been lowered, if it has.
    fn order_fill(&mut self, seconds: Option<f64>, wanted_score: Option<u8>) {
        self.interrupt();
        let work = Rc::clone(&self.desk.work);
        self.desk.messages = work.obstacle().map(Messages::error).unwrap_or_default();
        let pattern = work.typed(|at| self.is_in_scope(at));
        let in_scope: Vec<_> =
            pattern.size().positions().filter(|&at| self.is_in_scope(at)).collect();
        if in_scope.iter().all(|&at| pattern[at] != Square::Empty) {
            self.desk.messages = Messages::error(NOTHING_TO_FILL);
        }
        if self.desk.messages.error.is_some() {
            return;
        }
        let options = Options {
            min_score: work.min_score,
            wanted_score,
            region: self.anchor.map(|_| in_scope),
            preferred: phrases(&work.preferred),
            ..Options::default()
        };
        let limits = Limits { seconds, polish_seconds: Some(POLISH_SECONDS), ..Limits::default() };
        let (lists, seed) = (self.words.choice(), self.desk.seed());
        self.desk.order(Order::Fill { lists, pattern, options, seed, limits });
        self.filling = Some(Filling::default());
    }

    pub(super) fn stop(&mut self) {
        let partial = self.filling.take().filter(|it| !it.has_fill).and_then(|it| it.fullest);
        self.desk.errand = None;
        if let Some(partial) = partial {
            self.desk.edit().take_fill(&partial.grid);
            let notice = "Stopped. The fullest attempt is in the grid, and Fill starts afresh.";
            self.desk.messages.notices.push(notice.into());
        }
    }

    /// Types a candidate into the current slot, with its fill if the grid was filled before.
    pub(super) fn choose_candidate(&mut self, index: usize) {
        let Some((slot, candidate)) = self.slot().zip(self.advice.candidates.get(index).cloned())
        else {
            return;
        };
        let cells: Vec<_> = slot.segment.positions().collect();
        let was_filled = !self.desk.work.filled.is_empty();
        let mut pattern = self.desk.work.typed(|_| true);
        cells
            .iter()
            .zip(candidate.letters)
            .for_each(|(&at, letter)| pattern[at] = Square::Letter(letter));
        self.impose(&pattern, &cells);
        match candidate.outlook {
            Outlook::Fills(fill) if was_filled => self.desk.amend().take_fill(&fill),
            _ => self.desk.amend().take_fill(&pattern),
        }
    }

    pub(super) fn lower_floor(&mut self, floor: u8) {
        let old = std::mem::replace(&mut self.desk.edit().min_score, floor);
        self.order_fill(Some(FILL_SECONDS), Some(old));
    }

    pub(super) fn apply_remedy(&mut self, index: usize) {
        let Some((remedy, fill)) =
            self.failure.as_ref().and_then(|it| it.remedies.get(index).cloned())
        else {
            return;
        };
        let (cells, square): (Vec<Position>, _) = match remedy {
            Remedy::LowerFloor(floor) => return self.lower_floor(floor),
            Remedy::Remove { cells, .. } => (cells, Square::Empty),
            Remedy::AddBlocks(cells) => (cells, Square::Block),
        };
        self.impose(&fill.map(|_| square.clone()), &cells);
        self.desk.amend().take_fill(&fill);
    }

    pub(super) fn take_news(
        &mut self,
        order: &Order,
        Reply { outcome, is_final, elapsed_ms, .. }: Reply,
    ) {
        match (order, outcome) {
            (Order::Fill { .. }, Outcome::Fill(news)) => self.hear_fill(news, is_final, elapsed_ms),
            (_, Outcome::Advice(advice)) => self.advice = Rc::from(advice),
            (_, Outcome::Remedies(remedies)) => {
                let remedies = Rc::new(remedies);
                self.failure.iter_mut().for_each(|failure| failure.remedies = remedies.clone());
            }
            (Order::Design { commission, .. }, Outcome::Drafts { drafts, patterns_tried }) => {
                self.hear_designs(commission, drafts, is_final);
                self.patterns_tried = patterns_tried;
            }
            (Order::Inspect { .. }, Outcome::List { words, mut notices }) => {
                let Some(list) = self.unread_list.take() else { return };
                notices.insert(0, format!("Added {}, with {}.", list.name, counted(words, "word")));
                Rc::make_mut(&mut self.words).lists.insert(0, OwnList { words, ..list });
                self.desk.messages.notices = notices;
            }
            (Order::Inspect { .. }, _) => {
                self.unwanted_list = self.unread_list.take().map(|it| it.id)
            }
            _ => self.filling = None,
        }
    }

    fn hear_fill(&mut self, news: FillNews, is_final: bool, elapsed_ms: f64) {
        let Some(filling) = self.filling.as_mut() else { return };
        filling.seconds = elapsed_ms / 1e3;
        match news {
            FillNews::Filled(fill) => {
                let is_first = !std::mem::replace(&mut filling.has_fill, true);
                filling.progress = None;
                if is_first { self.desk.edit() } else { self.desk.amend() }.take_fill(&fill.grid);
            }
            FillNews::Searching(progress) if is_final => {
                self.fail(progress.why_unfinished(), progress.trouble, false);
            }
            FillNews::Searching(progress) => {
                let progress = Rc::new(progress);
                if filling
                    .fullest
                    .as_deref()
                    .is_none_or(|it| letter_count(it) < letter_count(&progress))
                {
                    filling.fullest = Some(Rc::clone(&progress));
                }
                filling.progress = Some(progress);
            }
            FillNews::Impossible(proof) => self.fail(proof.to_string(), proof.slot(), true),
        }
        self.filling.take_if(|_| is_final);
    }

    fn fail(&mut self, message: String, slot: Option<Slot>, is_proved: bool) {
        self.failure = Some(Failure { message, slot, is_proved, remedies: Rc::default() });
        // A remedy is a fill of the whole grid, which would reach outside a selection.
        if self.anchor.is_none() {
            let work = Rc::clone(&self.desk.work);
            self.desk.order(Order::Remedy {
                lists: self.words.choice(),
                pattern: work.typed(|_| true),
                min_score: work.min_score,
                rules: (work.style, work.symmetry),
                trouble: slot,
                limits: Limits::seconds(REMEDY_SECONDS),
            });
        }
    }

    /// Orders a review and candidates for the grid as it stands, unless they are in hand.
    pub(super) fn seek_advice(&mut self) {
        let work = &self.desk.work;
        let is_free = matches!(self.desk.order_in_hand(), None | Some(Order::Advise { .. }));
        if !is_free || self.view.slots.is_empty() || work.obstacle().is_some() {
            return;
        }
        let typed = work.typed(|_| true);
        let is_open = |slot: &Slot| slot.segment.positions().any(|at| typed[at] == Square::Empty);
        let slot = self.slot().filter(is_open).map(|slot| slot.segment);
        let (lists, shown, min_score) =
            (self.words.choice(), work.crossword.pattern(), work.min_score);
        let order = Order::Advise { lists, shown, typed, slot, min_score };
        if self.advised.as_deref() != Some(&order) {
            let advice = Rc::make_mut(&mut self.advice);
            (advice.candidates, advice.matches) = Default::default();
            self.desk.order(order);
            self.advised = self.desk.errand.as_ref().map(|errand| Rc::clone(&errand.order));
        }
    }
}

/// The entries of a box that has one a line, or commas between them.
pub fn phrases(text: &str) -> Vec<String> {
    let separators: &[char] = if text.trim().contains('\n') { &['\n'] } else { &[',', ';'] };
    text.split(separators).map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect()
}
