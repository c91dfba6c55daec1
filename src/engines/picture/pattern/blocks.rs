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
const SWEEPS: usize = 40;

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

    // Lines show round grey blocks. Where they do not, a cell that shows them is open.
    let dark = || size.positions().filter(|&at| rises(at).any(|(_, rise)| rise > step / 2.0));
    let are_solid = 2 * dark().filter(|&at| cells[at].is_ruled).count() < dark().count();
    let openness = cells.map(|cell| if are_solid && cell.is_ruled { 0.1 } else { 0.01 });
    let steps =
        Grid::from_fn(size, |at| rises(at).map(|(next, rise)| (next, rise / step)).collect());
    let mut blocks = relaxed(&steps, &openness);

    // From -1 for surely open to 1 for surely a block, given the neighbours' labels.
    let leaning = |blocks: &Grid<bool>, at: Position| {
        let vote = |(next, rise): (Position, f32)| {
            (2.0 * (rise / step + f32::from(u8::from(blocks[next]))) - 1.0).clamp(-1.5, 1.5)
        };
        let votes = rises(at).map(vote).sum::<f32>() / rises(at).count() as f32;
        votes - openness[at]
    };
    for _ in 0..2 {
        for at in size.positions() {
            blocks[at] = leaning(&blocks, at) > 0.0;
        }
    }
    let doubtful = Grid::from_fn(size, |at| leaning(&blocks, at).abs() < SURE);
    Some(Labels { blocks, doubtful })
}

/// The labels that best explain the steps between neighbours, all at once: a clump of blocks and a
/// corner in shadow differ only at their edges. It lets labels lie between 0 and 1, and lessens the
/// sum of absolute errors by reweighted least squares.
fn relaxed(steps: &Grid<Vec<(Position, f32)>>, openness: &Grid<f32>) -> Grid<bool> {
    let mut labels = steps.map(|_| 0.0_f32);
    for sweep in 0..SWEEPS {
        let slack = 0.05 + 2.0 / (1 + sweep) as f32;
        for (at, steps) in steps.iter() {
            let (mut sum, mut weights) = (0.0, 4.0 * openness[at] / (labels[at] + slack));
            for &(next, step) in steps {
                let implied = labels[next] + step.round().clamp(-1.0, 1.0);
                let clarity = (2.0 * step.abs() - 1.0).abs().clamp(0.1, 1.0);
                let weight = clarity / ((implied - labels[at]).abs() + slack);
                sum += weight * implied;
                weights += weight;
            }
            labels[at] = (sum / weights).clamp(0.0, 1.0);
        }
    }
    labels.map(|&label| label > 0.5)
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
        let is_open =
            |at: Option<Position>| at.and_then(|at| labels.blocks.get(at)) == Some(&false);
        let open_corners = |at: Position| {
            let corners = Direction::ALL.into_iter().filter(|way| way.is_diagonal());
            corners.filter(|&way| is_open(at.toward(way, 1))).count()
        };
        let is_enclosed = |&at: &Position| {
            is_open(Some(at)) && SIDES.iter().all(|&way| is_open(at.toward(way, 1)))
        };
        match size.positions().filter(is_enclosed).max_by_key(|&at| open_corners(at)) {
            Some(gap) if open_corners(gap) > 0 => {
                labels.doubtful[gap] = true;
                labels.blocks[gap] = true;
            }
            _ => return Some(labels),
        }
    }
}
