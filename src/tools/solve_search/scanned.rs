//! A word search that was read from a picture.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{SolveTool, Work};
use crate::grid::{Grid, Position};
use crate::session::Tool;
use crate::session::photo::{Scan, Source};
use crate::session::records::Saved;
use crate::text::Letter;

/// What the user should look over. It is saved, though the picture is not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checks {
    /// Whether they are looking it over now, with no answers on show.
    pub is_open: bool,
    pub doubtful: Vec<Position>,
    /// The cells that the list put right.
    pub corrected: Vec<Position>,
    /// What the list and the grid changed in each other.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub source: Source,
}

impl Checks {
    /// The user has said what a cell is.
    pub(super) fn settle(&mut self, at: Position) {
        for marks in [&mut self.doubtful, &mut self.corrected] {
            marks.retain(|&it| it != at);
        }
    }
}

impl SolveTool {
    /// The picture of the grid, unless the page has been reloaded since.
    pub fn scan(&self) -> Option<&Rc<Scan>> {
        self.latest.of(&self.session.id)
    }

    /// Another reading of the same picture is an edit, and another picture is another puzzle.
    pub(super) fn take_scan(&mut self, scan: Rc<Scan>) {
        let read = &scan.read;
        let letter = |guesses: &String| {
            Letter::of_cell(guesses.chars().next().unwrap_or_default().encode_utf8(&mut [0; 4]))
        };
        let Some(grid) = Grid::from_cells(read.size, read.guesses.iter().map(letter).collect())
        else {
            return;
        };
        let old = Rc::clone(&self.session.work);
        let is_same = self.latest.is_of(&self.session.id, &scan.photo);
        let awaits_grid = old.input.text.trim().is_empty() && !old.is_blank();
        let work = if is_same || awaits_grid {
            self.session.edit()
        } else {
            self.session.start(Work::default());
            self.session.amend()
        };
        // A list that was typed for this grid is surer than one that is read.
        let as_read = old.checks.as_ref().and_then(|it| it.source.0.as_ref());
        if work.input.words.trim().is_empty()
            || as_read.is_some_and(|it| it.read.words == work.input.words) && !read.words.is_empty()
        {
            work.input.words.clone_from(&read.words);
        }
        work.set_grid(grid, String::new());
        work.found.clear();
        work.checks = Some(Checks {
            is_open: true,
            doubtful: read.doubtful.clone(),
            corrected: read.corrected.clone(),
            notes: read.notes.clone(),
            source: Source(Some(Rc::clone(&scan))),
        });
        self.forget_solution();
        self.reset();
    }
}
