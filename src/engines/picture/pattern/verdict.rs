//! Chooses among the accounts of a lattice, and refuses one that is no crossword.

use super::blocks::{Labels, by_ruling, by_tone, neighbours};
use super::numbers::{Agreement, agreement, slots, turned};
use super::survey::{CORNERS, Measured};
use crate::engines::picture::PatternReading;
use crate::grid::{Grid, Position, Size, Symmetry, count_slots};

/// Numbers that agree this well show that a grid is a crossword.
const CONVINCING: f32 = 0.55;
/// Only a mini has no blocks.
const LARGEST_OPEN_GRID: usize = 7;

/// How much the user has said.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assurance {
    None,
    /// There is a crossword in the picture.
    Kind,
    /// And these are its cells.
    Cells,
}

pub struct Verdict {
    pub reading: PatternReading,
    /// Of the numbers, from 0 to 1.
    pub agreement: f32,
    /// In pixels.
    pub area: f32,
}

impl Verdict {
    pub fn is_convincing(&self) -> bool {
        self.agreement >= CONVINCING
    }

    /// A page's puzzle is larger than yesterday's solution, and a whole grid than part of it.
    pub fn worth(&self) -> f32 {
        self.area.sqrt() * (0.5 + self.agreement)
    }
}

/// `whole` is all that the lattice covers. `parts` may be a solid grid, and the first is likeliest.
pub fn judge(whole: &Grid<Measured>, parts: &[Grid<Measured>], told: Assurance) -> Option<Verdict> {
    // Each account has the agreement that it needs, if its pattern alone is not to be trusted.
    let accounts = parts.iter().flat_map(|cells| {
        let size = cells.size();
        let is_mini = size.rows == size.cols && size.rows <= LARGEST_OPEN_GRID;
        [
            (cells, by_tone(cells, true), None),
            (cells, by_tone(cells, false), Some(CONVINCING)),
            (cells, is_mini.then(|| Labels::all_open(size)), Some(0.85)),
        ]
    });
    let accounts = accounts.chain([(whole, by_ruling(whole), Some(CONVINCING))]);
    let verdicts = accounts.filter_map(|(cells, labels, needed)| {
        let labels = labels?;
        let numbers = agreement(cells, &labels.blocks);
        let form = Form::of(cells, &labels);
        let is_crossword = match needed {
            Some(needed) => form.is_possible() && numbers.strength >= needed,
            None if told == Assurance::Cells => form.block_share > 0.0 && form.block_share < 0.8,
            None if told == Assurance::Kind || numbers.strength >= CONVINCING => form.is_possible(),
            None => form.is_typical(),
        };
        let symmetry = if form.is_symmetrical && needed.is_none() { 0.2 } else { 0.0 };
        let merit = numbers.strength + symmetry + 3.0 * form.ruled;
        is_crossword.then(|| (merit, verdict(cells, labels, numbers)))
    });
    let best = verdicts.reduce(|best, next| if next.0 > best.0 + 0.05 { next } else { best });
    best.map(|(_, verdict)| verdict)
}

/// What sets a crossword apart from a table, a sudoku or a chessboard. The last four are shares of
/// the open cells.
struct Form {
    size: Size,
    block_share: f32,
    doubtful_share: f32,
    is_symmetrical: bool,
    /// No one clump has a third of the blocks, as a table's heading would.
    is_scattered: bool,
    /// The blocks are one whole row or column, and no others.
    is_banded: bool,
    ruled: f32,
    /// In the largest connected part.
    connected: f32,
    /// In an entry of three letters or more.
    in_entries: f32,
    /// In two such entries.
    checked: f32,
}

impl Form {
    fn of(cells: &Grid<Measured>, Labels { blocks, doubtful }: &Labels) -> Self {
        let size = blocks.size();
        let open = || size.positions().filter(|&at| !blocks[at]);
        let share = |count: usize| count as f32 / open().count().max(1) as f32;
        let mut entries = slots(blocks);
        entries.retain(|slot| slot.segment.len >= 3);
        let crossings = count_slots(size, &entries);
        let closed: Vec<_> = size.positions().filter(|&at| blocks[at]).collect();
        let fills = |line: fn(&Position) -> usize, length: usize| {
            closed.len() == length && closed.iter().all(|at| line(at) == line(&closed[0]))
        };
        Self {
            size,
            is_banded: fills(|at| at.row, size.cols) || fills(|at| at.col, size.rows),
            block_share: 1.0 - open().count() as f32 / size.area() as f32,
            doubtful_share: doubtful.cells().iter().filter(|&&it| it).count() as f32
                / size.area() as f32,
            is_scattered: 3 * largest_part(&blocks.map(|is_block| !is_block)) < closed.len(),
            is_symmetrical: unmatched(blocks).len() <= size.area() / 50,
            ruled: share(open().filter(|&at| cells[at].is_ruled).count()),
            connected: share(largest_part(blocks)),
            in_entries: share(open().filter(|&at| crossings[at] > 0).count()),
            checked: share(open().filter(|&at| crossings[at] > 1).count()),
        }
    }

    fn is_possible(&self) -> bool {
        self.size.rows.min(self.size.cols) >= 4
            && self.block_share < 0.8
            && !self.is_banded
            && self.ruled >= 0.7
            && self.connected >= 0.9
            && self.in_entries >= 0.85
            && self.checked >= 0.08
    }

    /// A few shaded cells in a table or a word search are not enough, without numbers.
    fn is_typical(&self) -> bool {
        let fewest_blocks = if self.is_symmetrical { 0.07 } else { 0.14 };
        self.is_possible()
            && self.size.rows.min(self.size.cols) >= if self.is_symmetrical { 5 } else { 7 }
            && (fewest_blocks..0.6).contains(&self.block_share)
            && (self.is_symmetrical || self.is_scattered)
            && self.doubtful_share <= 0.05
            && self.connected >= 0.97
            && self.in_entries >= 0.97
    }
}

/// Of the cells that are false.
fn largest_part(blocks: &Grid<bool>) -> usize {
    let mut is_done = blocks.clone();
    let part_from = |start: Position| {
        let (mut waiting, mut count) = (vec![start], 0);
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut is_done[at], true) {
                count += 1;
                waiting.extend(neighbours(blocks.size(), at).map(|(_, next)| next));
            }
        }
        count
    };
    blocks.size().positions().map(part_from).max().unwrap_or(0)
}

/// The cells that differ from their partners after half a turn.
fn unmatched(blocks: &Grid<bool>) -> Vec<Position> {
    let partner = |at| Symmetry::Rotational.partner(at, blocks.size());
    blocks.size().positions().filter(|&at| blocks[at] != blocks[partner(at)]).collect()
}

fn verdict(cells: &Grid<Measured>, mut labels: Labels, numbers: Agreement) -> Verdict {
    let size @ Size { rows, cols } = cells.size();
    // A pattern that is symmetrical but for a cell or two has probably been misread there.
    let odd = unmatched(&labels.blocks);
    if odd.len() <= (size.area() / 40).min(6) {
        odd.into_iter().for_each(|at| labels.doubtful[at] = true);
    }
    let ends = [(0, 0), (0, cols - 1), (rows - 1, cols - 1), (rows - 1, 0)];
    let corners = [0, 1, 2, 3].map(|corner| {
        let corner = (corner + numbers.turns) % 4;
        let (row, col) = ends[corner];
        cells[Position::new(row, col)].frame.at(CORNERS[corner].map(|part| part / 2.0))
    });
    let doubtful = turned(&labels.doubtful, numbers.turns);
    Verdict {
        reading: PatternReading {
            blocks: turned(&labels.blocks, numbers.turns),
            corners,
            doubtful: doubtful.size().positions().filter(|&at| doubtful[at]).collect(),
        },
        agreement: numbers.strength,
        area: cells.cells().iter().map(|cell| cell.frame.area()).sum(),
    }
}
