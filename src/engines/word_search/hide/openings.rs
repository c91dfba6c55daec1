//! Where a word could lie, found a whole row of starts at a time with bit masks.
//!
//! An *opening* is a place whose cells are each empty or already hold the right letter.

use std::ops::Range;

use rand::RngExt;

use crate::engines::Random;
use crate::engines::word_search::matcher::Code;
use crate::grid::{Direction, Grid, Position};
use crate::limits::BOARD_SIDE;

/// A set of columns.
pub type Columns = u128;
const _: () = assert!(BOARD_SIDE < Columns::BITS as usize);

/// Sharing more letters than this is too rare to be worth counting.
const MOST_SHARED: usize = 4;

/// The openings of a word in one direction that start in one row.
#[derive(Clone, Copy)]
pub struct OpenRow {
    pub row: usize,
    pub starts: Columns,
}

impl OpenRow {
    /// One of the starts, each as likely as the next.
    pub fn any_start(self, random: &mut Random) -> Position {
        let mut starts = self.starts;
        for _ in 0..random.random_range(0..starts.count_ones()) {
            starts &= starts - 1;
        }
        Position::new(self.row, starts.trailing_zeros() as usize)
    }

    pub fn has_start(self, start: Position) -> bool {
        self.row == start.row && self.starts >> start.col & 1 == 1
    }
}

pub struct Openings {
    /// By row.
    empty: Vec<Columns>,
    /// By letter and then row. A letter has no rows until it is used, as alphabets can be huge.
    holding: Vec<Vec<Columns>>,
}

impl Openings {
    pub fn new(mask: &Grid<bool>, alphabet_len: usize) -> Self {
        let columns = |row: &[bool]| row.iter().rfold(0, |bits, &it| bits << 1 | Columns::from(it));
        let empty = mask.rows().map(columns).collect();
        Self { empty, holding: vec![Vec::new(); alphabet_len] }
    }

    /// Records that a letter came into an empty cell, or left it.
    pub fn toggle(&mut self, position: Position, code: Code) {
        self.holding[code].resize(self.empty.len(), 0);
        self.holding[code][position.row] ^= 1 << position.col;
        self.empty[position.row] ^= 1 << position.col;
    }

    /// Each row in which the word has openings in a direction.
    pub fn of(&self, word: &[Code], direction: Direction) -> impl Iterator<Item = OpenRow> {
        self.start_rows(word.len(), direction).filter_map(move |start_row| {
            let mut starts = Columns::MAX;
            for (step, &code) in word.iter().enumerate() {
                let row = row_at(start_row, direction, step);
                starts &= to_starts(self.empty[row] | self.holding(code, row), direction, step);
                if starts == 0 {
                    return None;
                }
            }
            Some(OpenRow { row: start_row, starts })
        })
    }

    /// Those of a row's openings that share most letters with placed words, and how many they share.
    pub fn most_shared(
        &self,
        word: &[Code],
        direction: Direction,
        OpenRow { row: start_row, starts }: OpenRow,
    ) -> (OpenRow, usize) {
        let mut at_least = [0; MOST_SHARED + 1];
        at_least[0] = starts;
        for (step, &code) in word.iter().enumerate() {
            let holding = self.holding(code, row_at(start_row, direction, step));
            let sharing = to_starts(holding, direction, step);
            for count in (0..MOST_SHARED).rev() {
                at_least[count + 1] |= at_least[count] & sharing;
            }
        }
        let most = at_least.iter().rposition(|&starts| starts != 0).unwrap_or(0);
        (OpenRow { row: start_row, starts: at_least[most] }, most)
    }

    /// Those of a row's openings that share no letter with a placed word.
    pub fn unshared(
        &self,
        len: usize,
        direction: Direction,
        OpenRow { row: start_row, starts }: OpenRow,
    ) -> Columns {
        let empty =
            |step| to_starts(self.empty[row_at(start_row, direction, step)], direction, step);
        (0..len).map(empty).fold(starts, |starts, empty| starts & empty)
    }

    fn holding(&self, code: Code, row: usize) -> Columns {
        self.holding[code].get(row).copied().unwrap_or(0)
    }

    fn start_rows(&self, len: usize, direction: Direction) -> Range<usize> {
        let rows = self.empty.len();
        match direction.offset() {
            (0, _) => 0..rows,
            (1, _) => 0..(rows + 1).saturating_sub(len),
            _ => len - 1..rows,
        }
    }
}

fn row_at(start_row: usize, direction: Direction, step: usize) -> usize {
    start_row.wrapping_add_signed(direction.offset().0 * step as isize)
}

/// The columns where a word starts if its letter at `step` is in `columns`.
fn to_starts(columns: Columns, direction: Direction, step: usize) -> Columns {
    match direction.offset() {
        (_, 0) => columns,
        (_, 1) => columns >> step,
        _ => columns << step,
    }
}
