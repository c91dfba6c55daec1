//! Tells which way up a pattern is. The right way, the cells with print in their top left corners
//! are those where its entries start. The numbers themselves are not read.

use super::survey::Measured;
use crate::grid::{Grid, Position, Size, Slot, number_slots};

/// How well the print in the corners agrees with a pattern's numbering.
#[derive(Clone, Copy, Debug, Default)]
pub struct Agreement {
    /// Quarter turns anticlockwise that put the grid the right way up.
    pub turns: usize,
    /// The correlation of ink with being numbered, or 0 if that could be chance.
    pub strength: f32,
}

/// Standard deviations from chance: to turn a grid, and to vouch for it.
const SUGGESTIVE: f32 = 2.3;
const SIGNIFICANT: f32 = 3.2;

pub fn agreement(cells: &Grid<Measured>, blocks: &Grid<bool>) -> Agreement {
    let found = [0, 1, 2, 3].map(|turns| {
        let ink = turned(&cells.map(|cell| cell.corner_ink[turns]), turns);
        compare(&ink, &turned(blocks, turns))
    });
    let worth = |turns: usize| found[turns].0 * found[turns].1.max(0.0);
    let turns = (0..4).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(0);
    // Entries start beside blocks, whose blur darkens a corner whichever way is up.
    let stands_out = (0..4).all(|other| other == turns || worth(turns) > 1.6 * worth(other));
    let (extra_ink, strength) = found[turns];
    let open = blocks.cells().iter().filter(|&&is_block| !is_block).count() as f32;
    match strength * open.sqrt() {
        _ if !stands_out || extra_ink < 0.01 => Agreement::default(),
        SIGNIFICANT.. => Agreement { turns, strength },
        SUGGESTIVE.. => Agreement { turns, strength: 0.0 },
        _ => Agreement::default(),
    }
}

/// How much more ink the numbered cells have than the other open ones, and the correlation.
fn compare(ink: &Grid<f32>, blocks: &Grid<bool>) -> (f32, f32) {
    let mut is_numbered = blocks.map(|_| false);
    slots(blocks).iter().for_each(|slot| is_numbered[slot.segment.start] = true);
    let (mut counts, mut sums, mut squares) = ([0.0_f32; 2], [0.0; 2], 0.0);
    for (at, &ink) in ink.iter().filter(|(at, _)| !blocks[*at]) {
        let group = usize::from(is_numbered[at]);
        // Two digits are no more of a number than one.
        let ink = ink.min(0.25);
        counts[group] += 1.0;
        sums[group] += ink;
        squares += ink * ink;
    }
    if counts.contains(&0.0) {
        return (0.0, 0.0);
    }
    let count = counts[0] + counts[1];
    let mean = (sums[0] + sums[1]) / count;
    let deviation = (squares / count - mean * mean).max(1e-6).sqrt();
    let extra = sums[1] / counts[1] - sums[0] / counts[0];
    (extra, extra / deviation * (counts[0] * counts[1]).sqrt() / count)
}

pub fn slots(blocks: &Grid<bool>) -> Vec<Slot> {
    number_slots(blocks.size(), |a, b| !blocks[a] && !blocks[b])
}

/// After so many quarter turns anticlockwise.
pub fn turned<T: Clone>(grid: &Grid<T>, turns: usize) -> Grid<T> {
    (0..turns).fold(grid.clone(), |grid, _| {
        let Size { rows, cols } = grid.size();
        Grid::from_fn(Size { rows: cols, cols: rows }, |Position { row, col }| {
            grid[Position::new(col, cols - 1 - row)].clone()
        })
    })
}
