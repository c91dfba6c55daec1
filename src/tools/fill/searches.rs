//! The searches that the filler's page runs, and what it does with their news.

use std::rc::Rc;

use super::alternatives::Refills;
use super::{FillTool, OwnList};
use crate::engines::fill::{Options, Progress, Remedy};
use crate::grid::{Pattern, Position, Segment, Slot, Square};
use crate::job::run::Limits;
use crate::job::worker::{Advice, FillNews, Outcome, Reply, Request};
use crate::session::Messages;
use crate::text::{Letter, counted};

/// After this long a search is set aside to look for a change that helps. The user may carry on.
const FILL_SECONDS: f64 = 20.0;
const POLISH_SECONDS: f64 = 1.0;
const REMEDY_SECONDS: f64 = 12.0;
/// When Fill has given the same again, it waits this long for the best of the other fills.
const ALTERNATIVE_MS: f64 = 500.0;
const NOTHING_TO_FILL: &str =
    "Every letter here is typed or accepted. Select some cells and delete them to fill again.";
const OUTSIDE_SELECTION: &str =
    "That would change letters outside the selection, so nothing was changed. Deselect first.";

#[derive(Clone, Debug, Default)]
pub struct SearchState {
    pub filling: Option<Filling>,
    /// Whether the last fill to be asked for was a repair.
    is_repairing: bool,
    pub failure: Option<Failure>,
    pub advice: Rc<Advice>,
    pub(super) advised: Option<Rc<Request>>,
    /// What is typed over the candidates, and the slot that it was typed for.
    pub(super) filter: (Option<Segment>, String),
    pub refills: Refills,
    /// The candidate that was last chosen in vain.
    pub refused: Option<Vec<Letter>>,
}

/// A search for a fill that is under way.
#[derive(Clone, Debug, Default)]
pub struct Filling {
    pub progress: Option<Rc<Progress>>,
    /// The partial fill with most letters, which Stop keeps if it replaces nothing.
    fullest: Option<Rc<Progress>>,
    /// The grid that is being repaired, if one is.
    before: Option<Rc<Pattern>>,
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
        (self.search.filling, self.search.failure) = (None, None);
        (self.session.job, self.search.advised) = (None, None);
        self.search.refills.is_waiting = false;
    }

    /// A repair keeps what it can of the fill that is there. Otherwise the fill is all new.
    pub(super) fn fill(&mut self, is_repair: bool) {
        self.search.is_repairing = is_repair;
        self.request_fill(Some(FILL_SECONDS), None);
    }

    pub(super) fn keep_trying(&mut self) {
        self.request_fill(None, None);
    }

    /// `wanted_score` is the floor that has just been lowered, if it has.
    fn request_fill(&mut self, seconds: Option<f64>, wanted_score: Option<u8>) {
        self.interrupt();
        let work = Rc::clone(&self.session.work);
        self.session.messages = work.obstacle().map(Messages::error).unwrap_or_default();
        let (pattern, options) = self.fill_problem();
        if !pattern.iter().any(|(at, it)| *it == Square::Empty && self.is_in_scope(at)) {
            self.session.messages = Messages::error(NOTHING_TO_FILL);
        }
        if self.session.messages.error.is_some() {
            return;
        }
        let keep = options.keep.filter(|_| self.search.is_repairing && self.has_fill_in_scope());
        let wanted_score = wanted_score.or(options.wanted_score);
        self.search.refills.remember(work.crossword.pattern());
        let options = Options { wanted_score, keep, preferred: self.preferred(), ..options };
        let limits = Limits { seconds, polish_seconds: Some(POLISH_SECONDS), ..Limits::default() };
        let (lists, seed) = (self.list_choice(), self.session.seed());
        self.search.filling =
            Some(Filling { before: options.keep.clone().map(Rc::new), ..Filling::default() });
        self.session.request(Request::Fill { lists, pattern, options, seed, limits });
    }

    pub(super) fn stop(&mut self) {
        let partial =
            self.search.filling.take().filter(|it| !it.has_fill).and_then(|it| it.fullest);
        (self.session.job, self.search.refills.is_waiting) = (None, false);
        let Some(Progress { grid, .. }) = partial.as_deref() else { return };
        let work = &self.session.work;
        let notice = if !work.is_kept_in(grid) {
            "Stopped. The grid is as it was."
        } else {
            self.session.edit().take_fill(grid);
            "Stopped. The fullest attempt is in the grid."
        };
        self.session.messages.notices.push(notice.into());
    }

    pub(super) fn lower_floor(&mut self, floor: u8) {
        let old = std::mem::replace(&mut self.session.edit().min_score, floor);
        self.search.is_repairing = true;
        self.request_fill(Some(FILL_SECONDS), Some(old));
    }

    pub(super) fn apply_remedy(&mut self, index: usize) {
        let Some((remedy, fill)) =
            self.search.failure.as_ref().and_then(|it| it.remedies.get(index).cloned())
        else {
            return;
        };
        let (cells, square): (Vec<Position>, _) = match remedy {
            Remedy::LowerFloor(floor) => return self.lower_floor(floor),
            Remedy::Remove { cells, .. } => (cells, Square::Empty),
            Remedy::AddBlocks(cells) => (cells, Square::Block),
        };
        let before = self.session.work.crossword.pattern();
        if fill.iter().any(|(at, new)| *new != before[at] && !self.is_in_scope(at)) {
            return self.session.messages = Messages::error(OUTSIDE_SELECTION);
        }
        self.impose(&fill.map(|_| square.clone()), &cells);
        self.session.amend().take_fill(&fill);
        self.tell_replaced(&before);
    }

    pub(super) fn take_news(
        &mut self,
        request: &Request,
        Reply { outcome, is_final, elapsed_ms, .. }: Reply,
    ) {
        match (request, outcome) {
            (Request::Fill { .. }, Outcome::Fill(news)) => {
                self.hear_fill(news, is_final, elapsed_ms)
            }
            (_, Outcome::Advice(advice)) => {
                self.search.advice = Rc::from(advice);
                if is_final
                    || elapsed_ms > ALTERNATIVE_MS && !self.search.advice.alternatives.is_empty()
                {
                    self.move_on_to_alternative();
                }
            }
            (_, Outcome::Remedies(remedies)) => {
                let remedies = Rc::new(remedies);
                self.search
                    .failure
                    .iter_mut()
                    .for_each(|failure| failure.remedies = remedies.clone());
            }
            (Request::Design { problem, .. }, Outcome::Drafts { drafts, patterns_tried }) => {
                self.hear_designs(problem, drafts, is_final);
                self.designer.patterns_tried = patterns_tried;
            }
            (Request::Inspect { .. }, Outcome::List { words, mut notices }) => {
                let Some(list) = self.lists.unread.take() else { return };
                notices.insert(0, format!("Added {}, with {}.", list.name, counted(words, "word")));
                Rc::make_mut(&mut self.lists.words).lists.insert(0, OwnList { words, ..list });
                self.session.messages.notices = notices;
            }
            (Request::Inspect { .. }, _) => {
                self.lists.unwanted = self.lists.unread.take().map(|it| it.id)
            }
            _ => self.search.filling = None,
        }
    }

    fn hear_fill(&mut self, news: FillNews, is_final: bool, elapsed_ms: f64) {
        let Some(filling) = self.search.filling.as_mut() else { return };
        filling.seconds = elapsed_ms / 1e3;
        match news {
            FillNews::Filled(fill) => {
                let is_first = !std::mem::replace(&mut filling.has_fill, true);
                filling.progress = None;
                let before = filling.before.clone();
                if is_first { self.session.edit() } else { self.session.amend() }
                    .take_fill(&fill.grid);
                if let Some(before) = before {
                    self.tell_replaced(&before);
                } else if is_final {
                    self.search.refills.wait_if_seen(&fill.grid);
                }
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
        self.search.filling.take_if(|_| is_final);
    }

    fn fail(&mut self, message: String, slot: Option<Slot>, is_proved: bool) {
        self.search.failure = Some(Failure { message, slot, is_proved, remedies: Rc::default() });
        // A remedy is a fill of the whole grid, which would reach outside a selection.
        if self.editor.anchor.is_none() {
            let (work, (pattern, options)) = (Rc::clone(&self.session.work), self.fill_problem());
            self.session.request(Request::Remedy {
                lists: self.list_choice(),
                pattern,
                options,
                rules: (work.style, work.symmetry),
                trouble: slot,
                limits: Limits::seconds(REMEDY_SECONDS),
            });
        }
    }
}

/// The entries of a box that has one a line, or commas between them.
pub fn phrases(text: &str) -> Vec<String> {
    let separators: &[char] = if text.trim().contains('\n') { &['\n'] } else { &[',', ';'] };
    text.split(separators).map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect()
}
