//! Where pinned and kept words belong, given their places in an earlier layout.

use super::geometry::{Place, Rect};
use super::item::Item;
use super::{Hold, Problem};
use crate::grid::{Direction, Position, Segment, Size};

/// Maps the cells of the earlier layout to the canvas.
pub struct Homes {
    /// The cell of the earlier layout that becomes the board's top left, unless there is a margin.
    origin: Position,
    /// Rows above and columns left of `origin`, for an automatic board to grow into.
    margin: Position,
    size: Size,
}

impl Homes {
    pub fn new(problem: &Problem, size: Size) -> Self {
        let holds = || {
            let words = problem.words.iter();
            words.filter_map(|word| {
                word.hold.filter(|hold| suits(hold.segment(), word.letters.len()))
            })
        };
        let pins = || holds().filter(|hold| matches!(hold, Hold::Pinned(_)));
        // For rows or columns: the origin and the margin.
        let align = |side: usize, of: fn(Position) -> usize| {
            let extent = |hold: Hold| (of(hold.segment().start), of(hold.segment().end()));
            let cover = |a: (usize, usize), b: (usize, usize)| (a.0.min(b.0), a.1.max(b.1));
            let all = holds().map(extent).reduce(cover);
            let pinned = pins().map(extent).reduce(cover);
            let fitting = |&(first, last): &(usize, usize)| last - first < side;
            if problem.size.is_some() {
                // Holds slide only when they overhang a board that has shrunk.
                let extent = pinned.or(all).filter(fitting);
                (extent.map_or(0, |(_, last)| last.saturating_sub(side - 1)), 0)
            } else {
                let extent = all.filter(fitting).or(pinned.filter(fitting));
                extent.map_or((0, 0), |(first, last)| (first, (side - 1 - (last - first)) / 2))
            }
        };
        let (rows, cols) = (align(size.rows, |at| at.row), align(size.cols, |at| at.col));
        Self { origin: Position::new(rows.0, cols.0), margin: Position::new(rows.1, cols.1), size }
    }

    /// Where a word of `len` letters that lay along `segment` belongs, if it still can.
    pub fn place(&self, segment: Segment, len: usize) -> Option<Place> {
        let start = Position::new(
            segment.start.row.checked_add(self.margin.row)?.checked_sub(self.origin.row)?,
            segment.start.col.checked_add(self.margin.col)?.checked_sub(self.origin.col)?,
        );
        let segment = Segment { start, ..segment };
        (suits(segment, len) && segment.lies_within(self.size))
            .then(|| Place::of(segment, Rect::centred(self.size).corner()))
    }

    /// The latest of the layouts that has every pinned word at home, if there are pins.
    pub fn pinned_layout(
        &self,
        items: &[Item],
        layouts: &[Vec<Option<Segment>>],
    ) -> Option<Vec<Option<Place>>> {
        items.iter().find(|item| item.pinned)?;
        let places = |layout: &Vec<Option<Segment>>| -> Vec<_> {
            let words = items.iter().zip(layout);
            words.map(|(item, &segment)| self.place(segment?, item.codes.len())).collect()
        };
        layouts.iter().rev().map(places).find(|places| {
            items.iter().zip(places).all(|(item, &place)| !item.pinned || item.home == place)
        })
    }
}

fn suits(segment: Segment, len: usize) -> bool {
    segment.len == len && matches!(segment.direction, Direction::E | Direction::S)
}
