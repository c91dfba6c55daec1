//! A picture that is being read, or that the user is saying more about.

use std::rc::Rc;

use crate::grid::{Position, Size};
use crate::job::scanning::{Hints, turned, turned_size};
use crate::job::worker::Request;
use crate::session::photo::{Photo, Scan};

/// The corners start this fraction of the picture from its edges, where a finger can get at them.
const INSET: usize = 16;

#[derive(Clone, Debug)]
pub struct Framing {
    pub photo: Rc<Photo>,
    /// It always has four corners.
    pub hints: Hints,
    /// Whether the user has put the corners where they are.
    has_moved_corners: bool,
    /// What was made of it before, if the user has come back to it.
    pub earlier: Option<Rc<Scan>>,
    pub has_no_grid: bool,
}

impl Framing {
    pub fn new(photo: Rc<Photo>) -> Self {
        let Size { rows, cols } = photo.size;
        let (top, left) = (rows / INSET, cols / INSET);
        let (bottom, right) = (rows - 1 - top, cols - 1 - left);
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
        let corners = corners.map(|(row, col)| Position { row, col }).into();
        let hints = Hints { corners, ..Hints::default() };
        Self { photo, hints, has_moved_corners: false, earlier: None, has_no_grid: false }
    }

    pub fn again(scan: Rc<Scan>) -> Self {
        let (turns, corners) = (scan.read.turns, scan.read.corners.clone());
        Self {
            photo: Rc::clone(&scan.photo),
            hints: Hints { turns, corners, ..scan.hints.clone() },
            has_moved_corners: !scan.hints.corners.is_empty(),
            earlier: Some(scan),
            has_no_grid: false,
        }
    }

    /// In pixels, as it is shown.
    pub fn size(&self) -> Size {
        turned_size(self.photo.size, self.hints.turns)
    }

    pub fn move_corner(&mut self, corner: usize, Position { row, col }: Position) {
        let Size { rows, cols } = self.size();
        self.hints.corners[corner] = Position::new(row.min(rows - 1), col.min(cols - 1));
        self.has_moved_corners = true;
    }

    pub fn turn(&mut self) {
        let size = self.size();
        self.hints.corners.iter_mut().for_each(|corner| *corner = turned(*corner, size));
        self.hints.corners.rotate_right(1);
        (self.hints.turns, self.hints.is_upright) = ((self.hints.turns + 1) % 4, true);
    }

    /// Corners that the user has not touched say nothing, unless they have counted what is in them.
    pub fn request(&self) -> Request {
        let mut hints = self.hints.clone();
        if !self.has_moved_corners && (self.earlier.is_none() || hints.size.is_none()) {
            hints.corners.clear();
        }
        Request::Scan { address: self.photo.address.clone(), width: self.photo.size.cols, hints }
    }
}
