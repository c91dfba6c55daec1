//! Placing words on a roomy board: each in the least used direction, where it is least crowded.

use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Board, Cell};
use super::openings::any_column;
use super::words::Words;
use crate::engine::Random;
use crate::grid::{Direction, Position, Segment};

/// Openings compared for one word: enough to find space, too few to make the layout predictable.
const SAMPLES: usize = 8;
/// Crowding from a letter next to one of the word's cells.
const NEIGHBOUR: i32 = 2;
/// Crowding from the border, without which the words would line the edges.
const EDGE: i32 = 1;
/// Relief for a crossing. It outweighs the neighbours that a crossing brings, as solvers like a few.
const CROSSING: i32 = -16;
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
            let rows: Vec<_> = board.openings().of(&words.codes[word], direction).collect();
            let mut sample = || {
                let &(row, columns) = rows.choose(random)?;
                let start = Position::new(row, any_column(columns, random));
                Some(Segment { start, direction, len })
            };
            let mut places: Vec<_> = (0..SAMPLES).filter_map(|_| sample()).collect();
            places.sort_by_cached_key(|&place| crowding(board, place));
            places.dedup();
            if places.into_iter().any(|place| words.try_lay(board, word, place)) {
                self.uses[direction as usize] += 1;
                break;
            }
        }
        Some(len)
    }
}

fn crowding(board: &Board, place: Segment) -> i32 {
    let from_neighbour = |index| match board.cell(index) {
        Cell::Border => EDGE,
        Cell::Empty => 0,
        Cell::Letter(_) => NEIGHBOUR,
    };
    let from_sharing = |other: Segment| {
        let is_in_line = [other.direction, other.direction.reversed()].contains(&place.direction);
        if is_in_line { RUN_ON } else { CROSSING }
    };
    let at_cell = |index: usize| {
        let around = Direction::ALL.map(|way| index.wrapping_add_signed(board.stride(way)));
        let sharing = board.covers(index).iter().filter_map(|&word| board.places()[word]);
        around.into_iter().map(from_neighbour).chain(sharing.map(from_sharing)).sum::<i32>()
    };
    board.indices(place).map(at_cell).sum()
}
