//! Asking for grids from the designer, and opening the ones that it makes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{FillForm, FillTool, Work, phrases};
use crate::engines::fill::{DesignProblem, Draft};
use crate::formats::pattern;
use crate::grid::Pattern;
use crate::job::run::Limits;
use crate::job::worker::Request;
use crate::kinds::crossword::Crossword;
use crate::lexicon::topics::Topic;
use crate::session::Messages;

const GRIDS_OFFERED: usize = 4;
const DESIGN_SECONDS: f64 = 30.0;
/// How long the designer goes on to find more grids, once it has one.
const MORE_DESIGNS_SECONDS: f64 = 8.0;
const NONE_FINISHED: &str =
    "No grid was finished in time. Try again, or with a lower score or fewer entries.";
const EDITS_KEPT: &str =
    "The grid that you had changed is kept as a puzzle of its own. Previous goes back to it.";

#[derive(Clone, Debug, Default)]
pub struct DesignerState {
    /// Whether the designer has opened a grid since it was last set going.
    is_open: bool,
    /// That grid as it was opened, until the user picks one. A better one may take its place.
    pub(super) provisional: Option<Rc<Crossword>>,
    /// The topic that the designer is working from, if any.
    topic: Option<Topic>,
    pub patterns_tried: usize,
}

/// A finished grid that is on offer, as it is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Design {
    /// The rows of its blocks and theme entries, and those of its fill.
    pattern: Vec<String>,
    fill: Vec<String>,
    /// As it is shown.
    pub mean_score: String,
}

impl Design {
    fn of(draft: &Draft) -> Self {
        let mean_score = format!("{:.1}", draft.fill.mean_score().unwrap_or(0.0));
        Self { pattern: draft.pattern.lines(), fill: draft.fill.grid.lines(), mean_score }
    }

    /// `None` if its record is damaged.
    pub fn pattern(&self) -> Option<Pattern> {
        pattern::read(&self.pattern.join("\n")).ok()
    }

    pub fn is_filled_as(&self, grid: &Pattern) -> bool {
        self.fill == grid.lines()
    }

    fn work(&self) -> Option<Work> {
        let mut work = Work::of_pattern(&self.pattern()?);
        work.take_fill(&pattern::read(&self.fill.join("\n")).ok()?);
        Some(work)
    }
}

impl Work {
    /// Takes another's grid. Each clue stays with its answer.
    fn take_grid(&mut self, other: Self) {
        self.change_grid(|grid| *grid = other.crossword.grid);
        self.filled = other.filled;
        let theme = self.theme.clone();
        self.learn_phrases(theme.iter().map(String::as_str));
    }
}

impl FillTool {
    /// What the form asks for.
    pub fn design_problem(&self) -> DesignProblem {
        DesignProblem {
            theme: phrases(&self.form.theme),
            themeless: true,
            min_score: self.session.work.min_score,
            polish: true,
            wanted: GRIDS_OFFERED,
            ..DesignProblem::pattern(
                self.form.side.unwrap_or(FillForm::USUAL_SIDE),
                self.form.style,
            )
        }
    }

    pub(super) fn design_topic(&mut self, topic: Topic) {
        let problem = self.design_problem();
        let theme = topic.theme(problem.side, self.session.seed());
        self.design(DesignProblem { theme, ..problem }, Some(topic));
    }

    pub(super) fn design(&mut self, mut problem: DesignProblem, topic: Option<Topic>) {
        self.interrupt();
        // The open grid's theme came from its topic, so another grid round that theme keeps both.
        let Work { theme, topic: entries, crossword, .. } = &*self.session.work;
        let is_same_topic = !entries.is_empty() && !theme.is_empty() && *theme == problem.theme;
        let (name, entries) = (crossword.info.title.clone(), entries.clone());
        let topic = topic.or(is_same_topic.then(|| Topic { name, entries, ..Topic::default() }));
        problem.preferred = topic.as_ref().map(Topic::words).unwrap_or_default();
        (problem.wanted_score, self.designer.topic) = (self.lists.words.wanted_score(), topic);
        let limits = Limits {
            polish_seconds: Some(MORE_DESIGNS_SECONDS),
            ..Limits::seconds(DESIGN_SECONDS)
        };
        let (lists, seed) = (self.lists.words.choice(problem.style), self.session.seed());
        (self.designer.is_open, self.designer.provisional, self.designer.patterns_tried) =
            Default::default();
        self.session.messages = Messages::default();
        self.session.request(Request::Design { lists, problem, seed, limits });
    }

    pub(super) fn hear_designs(
        &mut self,
        problem: &DesignProblem,
        drafts: Vec<Draft>,
        is_final: bool,
    ) {
        let Some(best) = drafts.first() else {
            if is_final {
                self.session.messages = Messages::error(NONE_FINISHED);
            }
            return;
        };
        if !self.designer.is_open {
            self.start_design(problem, best);
        }
        let designs: Vec<_> = drafts.iter().map(Design::of).collect();
        if problem.wanted == 1 || designs == self.session.work.designs {
            return;
        }
        let crossword = &self.session.work.crossword;
        // A selection is the start of an edit.
        let is_untouched =
            self.designer.provisional.as_deref() == Some(crossword) && self.editor.anchor.is_none();
        let is_bettered = is_untouched && !designs[0].is_filled_as(&crossword.pattern());
        if let Some(better) = designs[0].work().filter(|_| is_bettered) {
            self.session.amend().take_grid(better);
            self.designer.provisional = Some(Rc::new(self.session.work.crossword.clone()));
        }
        self.session.amend().designs = designs;
    }

    /// Opens the first grid as a new puzzle, while the designer goes on.
    fn start_design(&mut self, problem: &DesignProblem, draft: &Draft) {
        let mut work = Work { theme: problem.theme.clone(), ..self.next_work(&draft.pattern) };
        // An unpolished fill was only the proof that the pattern has one.
        if problem.polish {
            work.take_fill(&draft.fill.grid);
            work.is_kept_clued = true;
        }
        if let Some(Topic { name, entries, .. }) = self.designer.topic.take() {
            work.topic = entries;
            if work.crossword.info.title.is_empty() {
                work.crossword.info.title = name;
            }
        }
        work.learn_phrases(problem.theme.iter().map(String::as_str));
        (self.designer.is_open, self.designer.provisional) =
            (true, Some(Rc::new(work.crossword.clone())));
        self.start_while_designing(work);
        (self.editor.anchor, self.search.advised, self.search.failure) = Default::default();
    }

    fn start_while_designing(&mut self, work: Work) {
        let job = self.session.job.take();
        self.session.start(work);
        self.session.job = job;
    }

    /// Puts another of the grids in the place of the open one, or beside it if that was changed.
    pub(super) fn open_design(&mut self, index: usize) {
        let open = Rc::clone(&self.session.work);
        let Some(other) = open.designs.get(index).and_then(Design::work) else { return };
        self.designer.provisional = None;
        if other.crossword.pattern() == open.crossword.pattern() {
            return;
        }
        if !matches!(self.session.request_in_hand(), Some(Request::Design { .. })) {
            self.interrupt();
        }
        let mut designed = open.designs.iter().filter_map(Design::work);
        if designed.any(|it| it.crossword.grid == open.crossword.grid) {
            self.session.edit().take_grid(other);
        } else {
            let mut work = Work::clone(&open);
            work.take_grid(other);
            self.start_while_designing(work);
            self.session.messages.notices.push(EDITS_KEPT.into());
        }
        (self.editor.anchor, self.search.advised) = Default::default();
    }
}
