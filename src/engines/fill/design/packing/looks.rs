//! What a layout costs for how it looks, in the same points as its strain.

use super::super::problem::Constraints;
use super::super::shape;
use super::layout::{Layout, Span};
use crate::grid::{Axis, Size};
use crate::kinds::crossword::checks::Style;

/// A bit for every second cell of a line, from the second.
const ODD_CELLS: u64 = 0xAAAA_AAAA_AAAA_AAAA;

/// For each entry or block over the limit. Passing through such layouts helps the search.
const EXCESS: f32 = 22.0;
/// For a theme entry that lies down, and for one that is not opposite another.
const ODDITY: f32 = 15.0;

/// The points for a block, for one in a clump, and for a three-letter entry.
fn prices(constraints: &Constraints) -> [f32; 3] {
    match constraints.style {
        Style::British => [1.2, 2.0, 1.5],
        Style::American if constraints.others.is_empty() => [1.0, 3.0, 1.0],
        // A list's words need nearly every block that the limit allows.
        Style::American => [0.0, 0.7, 0.2],
    }
}

#[derive(Clone, Copy)]
pub struct Looks {
    pub points: f32,
    pub is_within_limits: bool,
}

impl Looks {
    /// `None` if it has a wall of blocks, or an entry with fewer than half its cells checked.
    pub fn of(layout: &Layout, constraints: &Constraints) -> Option<Self> {
        let (rows, is_lattice) = (layout.lines(Axis::Across), layout.style == Style::British);
        if shape::has_wall(rows) {
            return None;
        }
        let (mut words, mut shortest, mut clumps) = (0, 0, shape::elbows(rows));
        for axis in Axis::BOTH {
            for (line, &blocks) in layout.lines(axis).iter().enumerate() {
                clumps += shape::overlong(blocks);
                let open = !blocks & ((1 << layout.side) - 1);
                let starts = if layout.has_entries(line) { open & !(open << 1) } else { 0 };
                words += starts.count_ones();
                shortest += (starts & !(open >> 3)).count_ones();
                // Adding its first bit to a run carries to the cell after it.
                if is_lattice && (open + (starts & ODD_CELLS)) & blocks & !ODD_CELLS != 0 {
                    return None;
                }
            }
        }
        let blocks: u32 = rows.iter().map(|it| it.count_ones()).sum();
        let excess = (words as usize).saturating_sub(constraints.most_words)
            + (blocks as usize).saturating_sub(constraints.block_limit);
        let oddities = if constraints.others.is_empty() { oddities(layout) } else { 0 };
        let [block, clump, short] = prices(constraints);
        let points = EXCESS * excess as f32
            + block * blocks as f32
            + clump * clumps as f32
            + short * shortest as f32
            + ODDITY * oddities as f32;
        Some(Self { points, is_within_limits: excess == 0 })
    }
}

/// By custom a theme entry lies across, and opposite another.
fn oddities(layout: &Layout) -> usize {
    let opposite =
        |span: Span| layout.symmetry.partner(span.on_line(span.start), Size::square(layout.side));
    let spans = || layout.placed.iter().map(|&(_, span)| span);
    let is_paired = |span: Span| {
        spans().any(|other| {
            other.axis == span.axis && other.positions().any(|at| at == opposite(span))
        })
    };
    spans().map(|span| usize::from(span.axis == Axis::Down) + usize::from(!is_paired(span))).sum()
}
