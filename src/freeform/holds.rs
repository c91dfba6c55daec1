//! Pinned and kept words: from their places in an earlier layout to the start of an attempt.

use super::board::Board;
use super::geometry::{Place, Rect};
use super::list::{Item, WordId};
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

/// Puts every held word at home, but for those that clash with one before them. Pins go first.
pub fn lay_holds(board: &mut Board) {
    let items = &board.list.items;
    let mut holds: Vec<_> =
        (0..items.len()).filter_map(|word| Some((word, items[word].home?))).collect();
    holds.sort_by_key(|&(word, _)| (!items[word].pinned, !items[word].must_have));
    lay(board, &holds);
}

/// Adds the other words of the layout that the pins came from.
pub fn lay_pinned_layout(board: &mut Board) {
    let places = board.list.pinned_layout.iter().flatten().enumerate();
    let places: Vec<_> = places.filter_map(|(word, &place)| Some((word, place?))).collect();
    lay(board, &places);
}

fn lay(board: &mut Board, places: &[(WordId, Place)]) {
    for &(word, place) in places {
        let item = board.item(word);
        if board.place(word).is_some() {
            continue;
        }
        if item.joinable && board.fits_alongside(&item.codes, place) {
            board.put(word, place);
        } else if item.apart && board.fits_apart(place) {
            board.put_apart(word, place);
        }
    }
}

/// Makes an island of each word that may be one and stands clear of the others.
pub fn set_loners_apart(board: &mut Board) {
    for word in board.list.apart.clone() {
        if let Some(place) = board.place(word)
            && board.is_joined(word)
            && board.joined() > 1
        {
            board.lift(word);
            if board.fits_apart(place) {
                board.put_apart(word, place);
            } else {
                board.put(word, place);
            }
        }
    }
}

/// Lifts every word but the pinned ones and enough of the others to keep them validly joined.
pub fn strip_to_backbone(board: &mut Board) {
    let words = board.list.items.len();
    let mut backbone: Vec<_> = (0..words).map(|word| board.is_fixed(word)).collect();
    let pins: Vec<_> = (0..words).filter(|&word| backbone[word] && board.is_joined(word)).collect();

    // Breadth first from one pin, so that each other pin has a shortest path back to it.
    let mut parents = vec![None; words];
    let mut queue: std::collections::VecDeque<_> = pins.first().copied().into_iter().collect();
    while let Some(word) = queue.pop_front() {
        for crosser in board.place(word).into_iter().flat_map(|place| board.crossers(place)) {
            if parents[crosser].is_none() {
                parents[crosser] = Some(word);
                queue.push_back(crosser);
            }
        }
    }
    for &pin in &pins {
        let mut word = pin;
        while let Some(parent) = parents[word].filter(|&parent| !backbone[parent]) {
            backbone[parent] = true;
            word = parent;
        }
    }

    let places = (0..words).filter(|&word| !backbone[word]);
    let mut spare: Vec<_> = places.filter_map(|word| Some((word, board.place(word)?))).collect();
    spare.iter().for_each(|&(word, _)| board.lift(word));
    // A word that runs through two touching letters is what makes them valid.
    let explains_touch = |board: &Board, place: Place| {
        board.touches(place.axis, place.line()) & place.span().cells() != 0
    };
    while let Some(at) = spare.iter().position(|&(_, place)| explains_touch(board, place)) {
        let (word, place) = spare.swap_remove(at);
        board.put(word, place);
    }
}
