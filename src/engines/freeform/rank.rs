//! Which of two sound layouts is the better result.

use std::cmp::Reverse;

use super::board::{Board, Stand};
use super::geometry::{Place, Rect};
use crate::grid::{Direction, Position, Segment};

/// The cost, for each word, of comparing a layout with an earlier one.
const LIKENESS_WORK: usize = 4;

/// Greater is better. Each field matters more than all those after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub pinned_at_home: usize,
    must_haves: usize,
    pub words: usize,
    pub kept_at_home: usize,
    pub joined: usize,
    pub likeness: Reverse<Likeness>,
    sprawl: Reverse<usize>,
    crossings: usize,
}

/// How much of an earlier layout reappears, wherever it has shifted to. Under half counts as none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    pub words: usize,
    /// Whether they reappear as they were, rather than transposed.
    upright: bool,
}

/// The best layout so far.
#[derive(Clone, Default)]
pub struct Record {
    pub rank: Rank,
    pub stands: Vec<Option<Stand>>,
}

impl Record {
    /// Takes the board's layout if it is better. Returns the work that this took.
    pub fn consider(&mut self, board: &Board) -> usize {
        let (tally, words) = (board.tally(), board.placed().len());
        // The costly fields start at their best, and are worked out only while they can matter.
        let mut rank = Rank {
            pinned_at_home: tally.pinned_at_home,
            must_haves: tally.must_haves,
            words,
            kept_at_home: tally.kept_at_home,
            joined: board.joined(),
            likeness: Reverse(Likeness::default()),
            sprawl: Reverse(0),
            crossings: tally.crossings,
        };
        if rank <= self.rank {
            return 0;
        }
        rank.sprawl = Reverse(board.bounds().map_or(0, Rect::sprawl));
        if rank <= self.rank {
            return words;
        }
        let avoid = &board.list.avoid;
        rank.likeness.0 =
            avoid.iter().map(|earlier| likeness(board, earlier)).max().unwrap_or_default();
        if rank > self.rank {
            self.rank = rank;
            board.stands().clone_into(&mut self.stands);
        }
        words * (1 + LIKENESS_WORK * avoid.len())
    }
}

fn likeness(board: &Board, earlier: &[Option<Segment>]) -> Likeness {
    let turned = |upright: bool| {
        let shifts = board.placed().iter();
        let shifts = shifts.filter_map(|&word| shift(board.place(word)?, earlier[word]?, upright));
        let words = majority(shifts);
        if 2 * words > board.placed().len() {
            Likeness { words, upright }
        } else {
            Likeness::default()
        }
    };
    turned(true).max(turned(false))
}

/// How far a word has moved, if it lies the same way as before (or, when not `upright`, the other).
fn shift(place: Place, earlier: Segment, upright: bool) -> Option<(usize, usize)> {
    let now = place.segment(Position::default());
    let Position { row, col } = earlier.start;
    let (row, col) = if upright { (row, col) } else { (col, row) };
    let same_way = (now.direction == Direction::E) == (earlier.direction == Direction::E);
    (same_way == upright)
        .then(|| (now.start.row.wrapping_sub(row), now.start.col.wrapping_sub(col)))
}

/// How often the commonest value occurs, if that is over half the time, or else some lesser count.
/// This is the Boyer–Moore vote.
fn majority<T: Copy + PartialEq>(values: impl Iterator<Item = T> + Clone) -> usize {
    let (mut leader, mut lead) = (None, 0);
    for value in values.clone() {
        if lead == 0 {
            leader = Some(value);
        }
        lead += if leader == Some(value) { 1 } else { -1 };
    }
    values.filter(|&value| leader == Some(value)).count()
}
