//! Placing words on a roomy board: each in the least used direction, where it is least crowded.

use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Board, Cell};
use super::openings::{Columns, OpenRow};
use super::problem::Overlap;
use super::words::Words;
use crate::engines::Random;
use crate::grid::{Direction, Segment};

/// Openings compared for one word: enough to find space, too few to make the layout predictable.
const SAMPLES: usize = 8;
/// Crowding from a letter next to one of the word's cells.
const NEIGHBOUR: i32 = 2;
/// Crowding from the border, without which the words would line the edges.
const EDGE: i32 = 1;
/// Relief for a crossing. It outweighs the neighbours that a crossing brings, as solvers like a few.
const CROSSING: i32 = -16;
/// Relief for a crossing when they are sought. It outweighs any likely number of neighbours.
const SOUGHT_CROSSING: i32 = -48;
/// Crowding from sharing a cell with a word in the same line, which blurs where each ends.
const RUN_ON: i32 = 100;

pub struct Spread {
    /// The next word is last.
    waiting: Vec<usize>,
    uses: [usize; Direction::ALL.len()],
}

impl Spread {
    pub fn new(words: &Words) -> Self {
        Self { waiting: words.placeable.iter().rev().copied().collect(), uses: [0; _] }
    }

    /// Tries to place the next word, and gives its length, or `None` when all have had their turn.
    pub fn advance(
        &mut self,
        words: &Words,
        board: &mut Board,
        random: &mut Random,
    ) -> Option<usize> {
        let word = self.waiting.pop()?;
        let len = words.codes[word].len();
        let mut directions = words.directions.clone();
        directions.shuffle(random);
        directions.sort_by_key(|&direction| self.uses[direction as usize]);
        for direction in directions {
            let mut places = sample_openings(words, board, word, direction, random);
            places.sort_by_cached_key(|&place| crowding(board, place, words.overlap));
            places.dedup();
            if places.into_iter().any(|place| words.try_lay(board, word, place)) {
                self.uses[direction as usize] += 1;
                break;
            }
        }
        Some(len)
    }
}

/// A few of a word's openings, of the kind that the overlap calls for.
fn sample_openings(
    words: &Words,
    board: &Board,
    word: usize,
    direction: Direction,
    random: &mut Random,
) -> Vec<Segment> {
    let (codes, openings) = (&words.codes[word], board.openings());
    let all: Vec<_> = openings.of(codes, direction).collect();
    let narrowed = |keep: &dyn Fn(OpenRow) -> Columns| -> Vec<_> {
        let rows = all.iter().map(|&row| OpenRow { starts: keep(row), ..row });
        rows.filter(|row| row.starts != 0).collect()
    };
    let pools = match words.overlap {
        Overlap::Avoid => vec![narrowed(&|row| openings.unshared(codes.len(), direction, row))],
        Overlap::Allow => vec![all],
        Overlap::Seek => {
            vec![narrowed(&|row| row.starts & !openings.unshared(codes.len(), direction, row)), all]
        }
    };
    let draws = pools.iter().flat_map(|rows| std::iter::repeat_n(rows, SAMPLES));
    let places = draws.filter_map(|rows| {
        let start = rows.choose(random)?.any_start(random);
        Some(Segment { start, direction, len: codes.len() })
    });
    places.collect()
}

fn crowding(board: &Board, place: Segment, overlap: Overlap) -> i32 {
    let crossing = if overlap == Overlap::Seek { SOUGHT_CROSSING } else { CROSSING };
    let from_neighbour = |index| match board.cell(index) {
        Cell::Border => EDGE,
        Cell::Empty => 0,
        Cell::Letter(_) => NEIGHBOUR,
    };
    let from_sharing = |other: Segment| {
        let is_in_line = [other.direction, other.direction.reversed()].contains(&place.direction);
        if is_in_line { RUN_ON } else { crossing }
    };
    let at_cell = |index: usize| {
        let around = Direction::ALL.map(|way| index.wrapping_add_signed(board.stride(way)));
        let sharing = board.covers(index).iter().filter_map(|&word| board.places()[word]);
        around.into_iter().map(from_neighbour).chain(sharing.map(from_sharing)).sum::<i32>()
    };
    board.indices(place).map(at_cell).sum()
}
