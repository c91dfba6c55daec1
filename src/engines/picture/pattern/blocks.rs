//! Tells blocks from open cells. No one lightness parts them under a shadow, so each cell is
//! compared with its neighbours, just either side of the line between them.

use super::survey::{Measured, bare_cells};
use crate::grid::{Direction, Grid, Position, Size};

/// In the order of `Measured::side_tones`.
const SIDES: [Direction; 4] = [Direction::N, Direction::E, Direction::S, Direction::W];
/// A block's tone differs from its neighbour's by at least this. A grid that shows through from the
/// back of the page has less.
const LEAST_STEP: f32 = 0.16;
/// A cell is doubtful if its neighbours agree less than this, where 1 is wholly.
const SURE: f32 = 0.35;

/// One account of which cells are blocks.
pub struct Labels {
    pub blocks: Grid<bool>,
    pub doubtful: Grid<bool>,
}

impl Labels {
    pub fn all_open(size: Size) -> Self {
        Self { blocks: Grid::from_fn(size, |_| false), doubtful: Grid::from_fn(size, |_| false) }
    }
}

/// The cells that share a side with this one, each with that side's number.
pub fn neighbours(size: Size, at: Position) -> impl Iterator<Item = (usize, Position)> {
    let beside = move |side: usize| Some((side, at.toward(SIDES[side], 1)?));
    (0..4).filter_map(beside).filter(move |&(_, next)| size.contains(next))
}

/// Blocks that are darker than the open cells, or else lighter. `None` if all are much alike.
pub fn by_tone(cells: &Grid<Measured>, are_darker: bool) -> Option<Labels> {
    let (size, sign) = (cells.size(), if are_darker { 1.0 } else { -1.0 });
    // How much more like a block a cell is than each neighbour.
    let rises = |at: Position| {
        neighbours(size, at).map(move |(side, next)| {
            (next, sign * (cells[next].side_tones[(side + 2) % 4] - cells[at].side_tones[side]))
        })
    };
    let step = usual_step(size.positions().flat_map(rises).map(|(_, rise)| rise).collect())?;

    let mut blocks = Grid::from_fn(size, |at| {
        let openest_within = |distance: usize| {
            let near = cells.iter().filter(|(other, cell)| {
                cell.is_ruled && other.row.abs_diff(at.row).max(other.col.abs_diff(at.col)) <= distance
            });
            near.map(|(_, cell)| sign * cell.tone).reduce(f32::max)
        };
        let open = [1, 2, size.longer_side()].into_iter().find_map(openest_within);
        open.is_some_and(|open| open - sign * cells[at].tone > step / 2.0)
    });
    // Lines show round grey blocks. Where they do not, a cell that shows them is open.
    let ruled: Vec<_> = cells.iter().filter(|(at, _)| blocks[*at]).map(|(_, c)| c.is_ruled).collect();
    let are_solid = 2 * ruled.iter().filter(|&&is_ruled| is_ruled).count() < ruled.len();

    // From -1 for surely open to 1 for surely a block, given the neighbours' labels.
    let leaning = |blocks: &Grid<bool>, at: Position| {
        let vote = |(next, rise): (Position, f32)| {
            (2.0 * (rise / step + f32::from(u8::from(blocks[next]))) - 1.0).clamp(-1.5, 1.5)
        };
        let votes = rises(at).map(vote).sum::<f32>() / rises(at).count() as f32;
        votes - if are_solid && cells[at].is_ruled { 0.4 } else { 0.0 }
    };
    for _ in 0..6 {
        for at in size.positions() {
            blocks[at] = leaning(&blocks, at) > 0.0;
        }
    }
    let doubtful = Grid::from_fn(size, |at| leaning(&blocks, at).abs() < SURE);
    Some(Labels { blocks, doubtful })
}

/// The middle one of the large rises. The small ones are noise, shadows and highlights.
fn usual_step(mut rises: Vec<f32>) -> Option<f32> {
    rises.sort_unstable_by(|a, b| b.total_cmp(a));
    let large = *rises.get(1 + rises.len() / 100)?;
    let count = rises.partition_point(|&rise| rise > 0.55 * large);
    Some(rises[count / 2]).filter(|&step| step >= LEAST_STEP)
}

/// A freeform crossword has bare paper for blocks. `None` if there is little of that.
pub fn by_ruling(cells: &Grid<Measured>) -> Option<Labels> {
    let size = cells.size();
    if 5 * bare_cells(cells).cells().iter().filter(|&&is_bare| is_bare).count() < size.area() {
        return None;
    }
    let mut labels = Labels { blocks: cells.map(|cell| !cell.is_ruled), ..Labels::all_open(size) };
    // A gap with cells all round looks like a cell, but entries seldom lie side by side.
    loop {
        let is_open = |at: Option<Position>| at.and_then(|at| labels.blocks.get(at)) == Some(&false);
        let open_corners = |at: Position| {
            let corners = Direction::ALL.into_iter().filter(|way| way.is_diagonal());
            corners.filter(|&way| is_open(at.toward(way, 1))).count()
        };
        let is_enclosed =
            |&at: &Position| is_open(Some(at)) && SIDES.iter().all(|&way| is_open(at.toward(way, 1)));
        match size.positions().filter(is_enclosed).max_by_key(|&at| open_corners(at)) {
            Some(gap) if open_corners(gap) >= 2 => {
                labels.doubtful[gap] = true;
                labels.blocks[gap] = true;
            }
            _ => return Some(labels),
        }
    }
}
