//! The outlines that a word search can have.
//!
//! Each is worked out in whole cells, with slopes of one in one or one in two. A curve that was
//! only sampled would have ragged edges at the sizes that people use.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Direction, Grid, Position, Segment, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Circle,
    Heart,
    Star,
    Diamond,
    Tree,
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name().to_lowercase())
    }
}

impl Shape {
    pub const ALL: [Self; 5] = [Self::Circle, Self::Heart, Self::Star, Self::Diamond, Self::Tree];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Circle => "Circle",
            Self::Heart => "Heart",
            Self::Star => "Star",
            Self::Diamond => "Diamond",
            Self::Tree => "Tree",
        }
    }

    /// The least side at which it can be told for what it is.
    pub const fn smallest_side(self) -> usize {
        match self {
            Self::Diamond => 7,
            Self::Circle | Self::Heart => 9,
            Self::Star | Self::Tree => 11,
        }
    }

    /// Which cells are inside. It touches every edge, so an oblong stretches it.
    pub fn mask(self, size: Size) -> Grid<bool> {
        let side = size.rows.min(size.cols);
        let scaled = |at: usize, length: usize| (2 * at + 1) * side / (2 * length);
        Grid::from_fn(size, |Position { row, col }| {
            let from_edge = col.min(size.cols - 1 - col);
            self.contains(side, scaled(row, size.rows), scaled(from_edge, size.cols))
        })
    }

    fn contains(self, side: usize, row: usize, col: usize) -> bool {
        // From the middle, in half cells.
        let [x, y] = [col, row].map(|at| (2 * at + 1).abs_diff(side));
        // In cells: out from the middle column, the most that that can be, and up from the foot.
        let (out, widest, up) = (x / 2, (side - 1) / 2, side - 1 - row);
        match self {
            Self::Circle => x * x + y * y <= side * side,
            Self::Diamond => out + y / 2 <= widest,
            Self::Heart => {
                let radius = side * 11 / 20;
                let (across, above) =
                    (x.abs_diff(side - radius), radius.saturating_sub(2 * row + 1));
                let is_in_lobe = across * across + above * above <= radius * radius - radius / 2;
                let is_between_lobes = x < side - radius && row >= side / 5;
                out <= up && row + out >= (side + 2) / 5 && (is_in_lobe || is_between_lobes)
            }
            Self::Star => {
                let (shoulder, legs) = ((side + 1) / 3, (side + 2) / 5);
                let flank = |row: usize| (2 * row + side / 4) / 5;
                let is_within = match row.checked_sub(shoulder) {
                    None => 2 * out <= row,
                    Some(below) => out + below <= widest || out <= flank(row),
                };
                let heel = flank(side - 1).saturating_sub(1);
                is_within && out * legs + up * heel >= heel * legs
            }
            Self::Tree => {
                let crown = side.saturating_sub((side / 7).max(2));
                if row >= crown {
                    return out <= side / 11;
                }
                // Each of the three tiers starts narrower than the one above it ends.
                let tier = 3 * row / crown;
                out + tier * crown.saturating_sub(1 + widest) / 2 <= row
            }
        }
    }
}

impl Grid<bool> {
    /// Each unbroken line of true cells in a direction, as long as it will go.
    pub fn runs(&self, direction: Direction) -> impl Iterator<Item = Segment> {
        let next =
            move |at: Position, way| at.toward(way, 1).filter(|&to| self.get(to) == Some(&true));
        let starts =
            self.iter().filter(move |&(at, &it)| it && next(at, direction.reversed()).is_none());
        starts.map(move |(start, _)| {
            let len = std::iter::successors(Some(start), |&at| next(at, direction)).count();
            Segment { start, direction, len }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::crossword::checks::pieces;
    use crate::limits::BOARD_SIDE;

    fn drawn(shape: Shape, side: usize) -> Vec<String> {
        let line = |row: &[bool]| row.iter().map(|&it| if it { 'O' } else { '.' }).collect();
        shape.mask(Size::square(side)).rows().map(line).collect()
    }

    /// Stored puzzles are matched to their shape by its cells.
    #[test]
    fn a_heart_has_two_lobes_and_a_point() {
        let heart = ".OO...OO. OOOO.OOOO OOOOOOOOO OOOOOOOOO OOOOOOOOO .OOOOOOO. ..OOOOO.. ...OOO... ....O....";
        assert_eq!(drawn(Shape::Heart, 9).join(" "), heart);
    }

    #[test]
    fn at_every_size_it_is_in_one_piece_is_symmetrical_and_touches_every_edge() {
        for shape in Shape::ALL {
            let least = shape.smallest_side();
            let squares = (least..40).chain([BOARD_SIDE]).map(Size::square);
            for size in squares
                .chain([(least, 20), (25, least + 1)].map(|(rows, cols)| Size { rows, cols }))
            {
                let mask = shape.mask(size);
                assert_eq!(pieces(&mask).len(), 1, "{shape} {size}");
                assert!(
                    mask.rows().all(|row| row.contains(&true) && row.iter().eq(row.iter().rev())),
                    "{shape} {size}"
                );
                assert!(
                    mask.rows().any(|row| row[0]) && mask.cells().contains(&false),
                    "{shape} {size}"
                );
            }
        }
    }
}
