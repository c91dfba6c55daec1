//! How a pattern looks, judged from its rows of blocks as bits.

use crate::lexicon::scored::ones;

/// Blocks with another both beside them and above or below: the corners of an L, a T or a square.
pub fn elbows(rows: &[u64]) -> u32 {
    let count = |(row, &blocks): (usize, &u64)| {
        let (above, below) = neighbours(rows, row);
        (blocks & (blocks << 1 | blocks >> 1) & (above | below)).count_ones()
    };
    rows.iter().enumerate().map(count).sum()
}

/// How many blocks of a line are the fourth or later of an unbroken bar.
pub fn overlong(blocks: u64) -> u32 {
    (blocks & blocks >> 1 & blocks >> 2 & blocks >> 3).count_ones()
}

/// Whether there is a square of four blocks, or a straight bar of five.
pub fn has_wall(rows: &[u64]) -> bool {
    let is_square = |two: &[u64]| two[0] & two[1] & (two[0] & two[1]) >> 1 != 0;
    let is_upright = |five: &[u64]| five.iter().fold(u64::MAX, |all, blocks| all & blocks) != 0;
    rows.iter().any(|&blocks| overlong(blocks & blocks >> 1) > 0)
        || rows.windows(2).any(is_square)
        || rows.windows(5).any(is_upright)
}

/// The open cells of a line that are in runs of fewer than three.
pub fn in_short_runs(blocks: u64, side: usize) -> u64 {
    let open = !blocks & ((1 << side) - 1);
    let starts = open & open >> 1 & open >> 2;
    open & !(starts | starts << 1 | starts << 2)
}

/// Whether the open cells are all in one piece.
pub fn is_connected(rows: &[u64]) -> bool {
    let open: Vec<_> = rows.iter().map(|blocks| !blocks & ((1 << rows.len()) - 1)).collect();
    let Some(first) = open.iter().position(|&cells| cells != 0) else { return false };
    let mut reached = vec![0_u64; open.len()];
    reached[first] = 1 << open[first].trailing_zeros();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for row in (0..open.len()).chain((0..open.len()).rev()) {
            let (above, below) = neighbours(&reached, row);
            let own = reached[row];
            reached[row] = (own | own << 1 | own >> 1 | above | below) & open[row];
            has_grown |= reached[row] != own;
        }
    }
    reached == open
}

/// Whether some corner is joined to the rest by a single cell, which makes it a puzzle apart.
/// Where every cell is checked, such a cell lies between two blocks on a diagonal.
pub fn has_bottleneck(rows: &[u64]) -> bool {
    let mut plugged = rows.to_vec();
    (0..rows.len()).any(|row| {
        let (above, below) = neighbours(rows, row);
        let gaps = (above << 1 & below >> 1 | above >> 1 & below << 1) & !rows[row];
        let cuts = ones(gaps).any(|col| {
            plugged[row] = rows[row] | 1 << col;
            !is_connected(&plugged)
        });
        plugged[row] = rows[row];
        cuts
    })
}

fn neighbours(rows: &[u64], row: usize) -> (u64, u64) {
    let at = |row| rows.get(row).copied().unwrap_or(0);
    (at(row.wrapping_sub(1)), at(row + 1))
}
