//! What is typed towards the next grid, and what that grid takes over from the one before.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Asked, FillTool, Work, phrases};
use crate::engines::fill::DEFAULT_MIN_SCORE;
use crate::formats::pattern;
use crate::grid::{Grid, Pattern, Size, Square};
use crate::kinds::Info;
use crate::kinds::crossword::checks::Style;
use crate::session::records::Saved;
use crate::session::{Messages, Tool, merge};

/// Text that is refused as a grid is kept for mending, unless it is far too long to be one.
const LONGEST_KEPT: usize = 20_000;

/// It has a record of its own, because no puzzle holds it yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FillForm {
    pub theme: String,
    pub side: Option<usize>,
    pub style: Style,
    pub is_themeless: bool,
    pub most_words: Option<usize>,
    pub most_blocks: Option<usize>,
    /// The author's details for a manuscript, which no puzzle may carry.
    pub contact: String,
    /// Text that is being typed as a grid, or could not be read as one.
    pub refused_grid: String,
    /// As they were set while there was no grid to save them with.
    pub preferred: String,
    pub min_score: u8,
}

impl FillForm {
    pub const USUAL_SIDE: usize = 15;

    pub fn side(&self) -> usize {
        self.side.unwrap_or(Self::USUAL_SIDE)
    }

    pub fn asked(&self) -> Asked {
        Asked::of(&self.theme, self.side())
    }
}

impl Default for FillForm {
    fn default() -> Self {
        Self {
            theme: String::new(),
            side: Some(Self::USUAL_SIDE),
            style: Style::default(),
            is_themeless: false,
            most_words: None,
            most_blocks: None,
            contact: String::new(),
            refused_grid: String::new(),
            preferred: String::new(),
            min_score: DEFAULT_MIN_SCORE,
        }
    }
}

impl Saved for FillForm {
    const COLLECTION: &str = "fill-form";

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        Some(Self {
            theme: merge::value(&base.theme, &self.theme, &other.theme),
            side: merge::value(&base.side, &self.side, &other.side),
            style: merge::value(&base.style, &self.style, &other.style),
            is_themeless: merge::value(&base.is_themeless, &self.is_themeless, &other.is_themeless),
            most_words: merge::value(&base.most_words, &self.most_words, &other.most_words),
            most_blocks: merge::value(&base.most_blocks, &self.most_blocks, &other.most_blocks),
            contact: merge::value(&base.contact, &self.contact, &other.contact),
            refused_grid: merge::value(&base.refused_grid, &self.refused_grid, &other.refused_grid),
            preferred: merge::value(&base.preferred, &self.preferred, &other.preferred),
            min_score: merge::value(&base.min_score, &self.min_score, &other.min_score),
        })
    }
}

impl FillTool {
    /// Text that is refused stays in the form, and the puzzle in hand stays open.
    pub(super) fn read_grid(&mut self, text: String) {
        let refused = match pattern::read(&text) {
            Ok(pattern) => {
                let work = self.next_work(&pattern);
                self.session.start(work);
                self.reset();
                None
            }
            Err(error) => {
                self.session.messages = Messages::error(error);
                Some(text).filter(|text| text.len() <= LONGEST_KEPT)
            }
        };
        Rc::make_mut(&mut self.form).refused_grid = refused.unwrap_or_default();
    }

    pub(super) fn take_words(&mut self, text: String) {
        if !self.session.work.is_blank() {
            self.session.start(Work::default());
            self.reset();
        }
        self.session.messages = Messages::default();
        Rc::make_mut(&mut self.form).theme = text;
    }

    pub(super) fn start_empty_grid(&mut self) {
        let pattern = Grid::from_fn(Size::square(FillForm::USUAL_SIDE), |_| Square::Empty);
        let work = self.next_work(&pattern);
        self.session.start(work);
        self.reset();
    }

    /// A new grid, with what was typed beside the open one.
    pub(super) fn next_work(&mut self, pattern: &Pattern) -> Work {
        let (old, form) = (&self.session.work, Rc::make_mut(&mut self.form));
        let mut work = Work::of_pattern(pattern);
        let waiting = std::mem::take(&mut form.preferred);
        work.preferred = match (waiting.is_empty() || waiting == old.preferred, &*old.preferred) {
            (true, open) => open.into(),
            (false, "") => waiting,
            (false, open) => [phrases(open), phrases(&waiting)].concat().join("\n"),
        };
        (work.min_score, form.min_score) = (old.min_score, DEFAULT_MIN_SCORE);
        // A grid with clues is a puzzle in its own right, and its title and notes stay with it.
        let Info { author, copyright, .. } = old.crossword.info.clone();
        work.crossword.info = match old.crossword.has_clues() {
            true => Info { author, copyright, ..Info::default() },
            false => old.crossword.info.clone(),
        };
        work
    }

    /// Keeps the form and the open work in step. It must see the work before the view does.
    pub(super) fn settle_form(&mut self) {
        let is_other_puzzle = self.viewed_id != self.session.id;
        if self.session.work.is_blank() {
            let (work, form) = (&self.session.work, &self.form);
            if (&work.preferred, work.min_score) != (&form.preferred, form.min_score) {
                let (work, form) = (self.session.amend(), Rc::make_mut(&mut self.form));
                if is_other_puzzle {
                    (work.preferred, work.min_score) = (form.preferred.clone(), form.min_score);
                } else {
                    (form.preferred, form.min_score) = (work.preferred.clone(), work.min_score);
                }
            }
        }
        if !is_other_puzzle {
            return;
        }
        // A puzzle's theme takes the box only from another puzzle's, because no puzzle holds typed text.
        let theme = &self.session.work.theme;
        let Asked::Theme(typed) = self.form.asked() else { return };
        let is_held = self.viewed.as_ref().is_some_and(|it| typed.is_empty() || typed == it.theme);
        if is_held && !theme.is_empty() && typed != *theme {
            Rc::make_mut(&mut self.form).theme = theme.join("\n");
        }
    }
}
