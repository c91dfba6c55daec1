//! Asking for grids from the designer, and opening the ones that it makes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Asked, FillTool, Work};
use crate::engines::fill::{DesignProblem, Draft};
use crate::formats::pattern;
use crate::grid::Pattern;
use crate::grid::cursor::Cursor;
use crate::job::run::Limits;
use crate::job::worker::Request;
use crate::kinds::crossword::Crossword;
use crate::lexicon::bank::key_of;
use crate::lexicon::topics::Topic;
use crate::session::Messages;
use crate::session::Tool;
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::text::Entry;

const GRIDS_OFFERED: usize = 4;
const DESIGN_SECONDS: f64 = 30.0;
/// How long the designer goes on to find more grids, once it has one.
const MORE_DESIGNS_SECONDS: f64 = 8.0;
/// A grid from a topic or a list improves for this long.
const LIST_SECONDS: f64 = 10.0;
const NONE_FINISHED: &str =
    "No grid was finished in time. Try again, or with a larger grid or fewer entries.";
const NONE_WITHIN_LIMITS: &str =
    "No grid was finished in time. Try again, or allow more words or blocks.";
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
    /// What there was to say of its list.
    notices: Vec<String>,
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
    /// Its words for another kind of puzzle: the whole of the user's own list, or else a topic's
    /// words that are in the grid, or else every answer. Each has the clue that it has here.
    pub fn list(&self) -> PuzzleList {
        let answers = self.crossword.written_answers().into_iter();
        let clue_of = |word: &str| {
            let mut clues = self.crossword.clues.iter();
            clues.find(|it| key_of(&it.answer) == key_of(word)).map(|it| it.text.as_str())
        };
        let of_topic = |entry: &Entry| {
            let clue = clue_of(&entry.word).or(self.is_topic_own.then_some(""))?;
            Some(Entry::new(&entry.word, if clue.is_empty() { &entry.clue } else { clue }))
        };
        let mut entries: Vec<_> = self.topic.iter().filter_map(of_topic).collect();
        if entries.is_empty() {
            entries
                .extend(answers.map(|(_, it)| Entry::new(&it, clue_of(&it).unwrap_or_default())));
        }
        PuzzleList::of_entries(&self.crossword.info, entries, self.drafts.clone())
    }

    /// A clue that suited an earlier grid may hold one of this one's answers.
    fn forget_clues(&mut self) {
        self.spare_clues.clear();
        self.crossword.clues.iter_mut().for_each(|clue| clue.text.clear());
        self.new_answers = self.crossword.clues.iter().map(|clue| clue.answer.clone()).collect();
    }

    /// Takes another's grid. Each clue stays with its answer.
    fn take_grid(&mut self, other: Self) {
        self.change_grid(|grid| *grid = other.crossword.grid);
        (self.filled, self.symmetry) = (other.filled, other.symmetry);
        let theme = self.theme.clone();
        self.learn_phrases(theme.iter().map(String::as_str));
    }
}

impl FillTool {
    /// What the form asks for, round these theme entries.
    pub fn design_problem(&self, theme: Vec<String>) -> DesignProblem {
        DesignProblem {
            themeless: theme.is_empty() || self.form.is_themeless,
            theme,
            most_words: self.form.most_words,
            most_blocks: self.form.most_blocks,
            min_score: self.session.work.min_score,
            polish: true,
            wanted: GRIDS_OFFERED,
            ..DesignProblem::pattern(self.form.side(), self.form.style)
        }
    }

    pub(super) fn design_asked(&mut self) {
        match self.form.asked() {
            Asked::Theme(theme) => self.design(self.design_problem(theme), None),
            Asked::List(Err(reason)) => self.session.messages = Messages::error(reason),
            Asked::List(Ok(list)) => {
                self.design_round(
                    Topic {
                        name: list.title.clone(),
                        entries: list.without_articles(),
                        ..Topic::default()
                    },
                    true,
                );
                self.designer.notices = list.notices.iter().map(ToString::to_string).collect();
            }
        }
    }

    fn problem_round(&self, topic: &Topic, are_words_own: bool) -> DesignProblem {
        let problem = self.design_problem(Vec::new());
        DesignProblem {
            words: topic.words(),
            are_words_own,
            themeless: false,
            wanted: 1,
            ..problem
        }
    }

    pub(super) fn design_round(&mut self, topic: Topic, is_own: bool) {
        self.design(self.problem_round(&topic, is_own), Some(topic));
    }

    /// The open grid is put away first, so that the new one takes nothing over from it.
    pub(super) fn design_list(&mut self, list: PuzzleList) {
        if !self.session.work.is_blank() {
            self.session.start(Work::default());
            self.reset();
        }
        let work = self.session.amend();
        work.crossword.info = list.credits.titled("");
        let in_grid = |it: &Entry| Entry::new(list.spelling.in_grid(&it.word), &it.clue);
        let entries = list.entries.iter().map(in_grid).collect();
        self.design_round(Topic { name: list.title, entries, ..Topic::default() }, true);
    }

    pub(super) fn redesign(&mut self) {
        let Work { topic, is_topic_own, crossword, style, .. } = &*self.session.work;
        // A clue that was rewritten for one of its words goes with that word.
        let entry = |entry: &Entry| {
            let clue = crossword
                .clues
                .iter()
                .find(|it| key_of(&it.answer) == key_of(&entry.word) && !it.text.is_empty());
            Entry::new(&entry.word, clue.map_or(&entry.clue, |it| &it.text))
        };
        let entries = topic.iter().map(entry).collect();
        let topic = Topic { name: crossword.info.title.clone(), entries, ..Topic::default() };
        let (side, style) = (crossword.grid.size().longer_side(), *style);
        self.design(
            DesignProblem { side, style, ..self.problem_round(&topic, *is_topic_own) },
            Some(topic),
        );
    }

    pub(super) fn design(&mut self, mut problem: DesignProblem, topic: Option<Topic>) {
        self.interrupt();
        let limits = match topic {
            Some(_) => Limits::seconds(LIST_SECONDS),
            None => Limits {
                polish_seconds: Some(MORE_DESIGNS_SECONDS),
                ..Limits::seconds(DESIGN_SECONDS)
            },
        };
        problem.wanted_score = self.lists.words.wanted_score();
        self.designer = DesignerState { topic, ..DesignerState::default() };
        let (lists, seed) = (self.lists.words.choice(problem.style), self.session.seed());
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
                let has_limit = problem.most_words.or(problem.most_blocks).is_some();
                self.session.messages =
                    Messages::error(if has_limit { NONE_WITHIN_LIMITS } else { NONE_FINISHED });
            }
            return;
        };
        if !self.designer.is_open {
            self.start_design(problem, best);
        }
        let designs: Vec<_> = drafts.iter().map(Design::of).collect();
        if !problem.polish || designs == self.session.work.designs {
            return;
        }
        let crossword = &self.session.work.crossword;
        // A selection is the start of an edit.
        let is_untouched =
            self.designer.provisional.as_deref() == Some(crossword) && self.editor.anchor.is_none();
        let is_bettered = is_untouched && !designs[0].is_filled_as(&crossword.pattern());
        if let Some(better) = designs[0].work().filter(|_| is_bettered) {
            let work = self.session.amend();
            work.take_grid(better);
            work.forget_clues();
            self.editor.cursor =
                work.crossword.slots().first().map(Cursor::at_start_of).unwrap_or_default();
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
            (work.topic, work.is_topic_own) = (entries, problem.are_words_own);
            if work.crossword.info.title.is_empty() {
                work.crossword.info.title = name;
            }
        }
        work.learn_phrases(problem.theme.iter().map(String::as_str));
        (self.designer.is_open, self.designer.provisional) =
            (true, Some(Rc::new(work.crossword.clone())));
        self.start_while_designing(work);
        self.session.messages.notices.append(&mut self.designer.notices);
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
