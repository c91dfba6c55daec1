//! What one pattern aims at. Weights grows cautious as patterns fail to fill.

use rand::RngExt;

use super::problem::Constraints;
use crate::engines::Random;
use crate::kinds::crossword::checks::Style;

/// For each cell, times the square of the product of its entries' lengths.
const OPENNESS: f32 = 0.000_22;
/// Clumps of blocks are what tells a machine's pattern from a newspaper's.
const ELBOW: f32 = 4.0;
/// A grid of up to this side is a mini, whose few blocks go in the corners.
pub const MINI_SIDE: usize = 8;
/// Up to this side, a square with no blocks fills easily.
const OPEN_SQUARE_SIDE: usize = 5;
/// Openness costs its usual amount more for so many patterns that did not fill, up to a limit.
const DROPS_PER_CAUTION: f32 = 8.0;
const MOST_CAUTION: f32 = 2.5;
/// An awkward theme may need some clumps: after this many tries they cost half as much.
const PLACINGS_PER_LENIENCE: f32 = 40.0;

/// The weights that differ from one pattern to the next.
#[derive(Clone, Copy)]
pub struct Weights {
    pub openness: f32,
    pub elbow: f32,
    /// A mini has so few patterns that the cheapest would win every time, so it aims at a count.
    pub mini_blocks: Option<usize>,
}

impl Weights {
    pub fn draw(
        constraints: &Constraints,
        placings: usize,
        dropped: usize,
        random: &mut Random,
    ) -> Self {
        let caution = (1.0 + dropped as f32 / DROPS_PER_CAUTION).min(MOST_CAUTION);
        let elbow = ELBOW / (1.0 + placings as f32 / PLACINGS_PER_LENIENCE);
        match constraints.style {
            Style::British => Self { openness: 0.0, elbow, mini_blocks: None },
            Style::American if constraints.side <= MINI_SIDE => {
                let fewest = 2 * constraints.side.saturating_sub(OPEN_SQUARE_SIDE);
                let blocks = random.random_range(fewest as u32..=constraints.most_blocks as u32);
                let openness = OPENNESS * caution * (constraints.side - 2) as f32 / 2.0;
                Self { openness, elbow: 0.0, mini_blocks: Some(blocks as usize) }
            }
            Style::American => Self { openness: OPENNESS * caution, elbow, mini_blocks: None },
        }
    }
}
