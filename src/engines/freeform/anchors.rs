//! Where a word could cross a finished layout, for explaining why it is left out and for bridges.

use super::board::Board;
use super::geometry::{Place, Rect, Span, each};
use super::item::Code;
use crate::grid::Axis;

/// A letter on the board that is not yet crossed, with the run of cells that it lies in.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub run: Place,
    at: usize,
}

impl Anchor {
    /// Every anchor by its letter, with runs that end at the edge of `frame`.
    pub fn by_letter(board: &Board, frame: Rect) -> Vec<Vec<Self>> {
        let mut anchors = vec![Vec::new(); board.list.alphabet.letters().len()];
        for axis in Axis::BOTH {
            for line in frame.lines(axis).range() {
                let opening = board.opening(axis, line);
                let passable = opening.passable & frame.along(axis).cells();
                for at in each(opening.anchors & passable & (passable << 1 | passable >> 1)) {
                    let run = Place::new(axis, line, Span::new(at, 1).stretched_over(passable));
                    anchors[board.code_at(axis, line, at) as usize].push(Self { run, at });
                }
            }
        }
        anchors
    }
}

/// The places where a word could cross one of the anchors.
pub fn crossing_places<'a>(
    board: &'a Board,
    anchors: &'a [Vec<Anchor>],
    codes: &'a [Code],
) -> impl Iterator<Item = Place> + 'a {
    codes.iter().enumerate().flat_map(move |(offset, &code)| {
        anchors.get(code as usize).into_iter().flatten().filter_map(move |&Anchor { run, at }| {
            Place::through(run.axis, run.line(), at, offset, codes.len())
                .filter(|&place| run.span().contains(place.span()) && board.fits(codes, place))
        })
    })
}
