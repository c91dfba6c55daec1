//! Which cells must match in a symmetrical grid.

use serde::{Deserialize, Serialize};

use super::{Axis, Position, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Symmetry {
    /// The same after half a turn.
    #[default]
    Rotational,
    /// The same from left to right as from right to left.
    Mirror,
    None,
}

impl Symmetry {
    pub fn partner(self, Position { row, col }: Position, size: Size) -> Position {
        match self {
            Self::Rotational => Position::new(size.rows - 1 - row, size.cols - 1 - col),
            Self::Mirror => Position::new(row, size.cols - 1 - col),
            Self::None => Position::new(row, col),
        }
    }

    /// The partner of the bar after a cell. `None` for one on the grid's edge.
    pub fn partner_bar(self, (at, axis): (Position, Axis), size: Size) -> Option<(Position, Axis)> {
        let next = at.toward(axis.direction(), 1).filter(|&next| size.contains(next))?;
        Some((self.partner(at, size).min(self.partner(next, size)), axis))
    }

    /// The cell and its partner, if that is another, in reading order.
    pub fn partners(self, position: Position, size: Size) -> Vec<Position> {
        let mut cells = vec![position, self.partner(position, size)];
        cells.sort();
        cells.dedup();
        cells
    }
}
