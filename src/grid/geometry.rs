//! Positions, sizes, directions and straight runs of cells.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell's place, counted from 0. It is shown to people counted from 1.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Position {
    pub row: usize,
    pub col: usize,
}

impl Position {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position `distance` cells away, unless that is above or left of every grid.
    pub fn toward(self, direction: Direction, distance: usize) -> Option<Self> {
        let (down, right) = direction.offset();
        let distance = isize::try_from(distance).ok()?;
        Some(Self {
            row: self.row.checked_add_signed(down * distance)?,
            col: self.col.checked_add_signed(right * distance)?,
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}, column {}", self.row + 1, self.col + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn longer_side(self) -> usize {
        self.rows.max(self.cols)
    }

    pub fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    /// The position's place in reading order.
    pub fn index_of(self, position: Position) -> usize {
        debug_assert!(self.contains(position));
        position.row * self.cols + position.col
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position { row, col }))
    }
}

/// Width first, as in "15 × 12".
impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} × {}", self.cols, self.rows)
    }
}

/// A compass direction, with north at the top of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    E,
    SE,
    S,
    SW,
    W,
    NW,
    N,
    NE,
}

impl Direction {
    /// Clockwise from east.
    pub const ALL: [Self; 8] =
        [Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW, Self::N, Self::NE];

    /// Rows down and columns right of one step.
    pub const fn offset(self) -> (isize, isize) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    pub const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// As the library and the command line spell it.
    pub const fn compass_point(self) -> &'static str {
        ["E", "SE", "S", "SW", "W", "NW", "N", "NE"][self as usize]
    }

    pub const fn in_words(self) -> &'static str {
        [
            "right",
            "down and right",
            "down",
            "down and left",
            "left",
            "up and left",
            "up",
            "up and right",
        ][self as usize]
    }
}

/// A straight run of cells: where a word lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Segment {
    pub start: Position,
    pub direction: Direction,
    pub len: usize,
}

impl Segment {
    /// The run from one cell to another, if they are on one row, column or diagonal.
    pub fn between(start: Position, end: Position) -> Option<Self> {
        let distance = start.row.abs_diff(end.row).max(start.col.abs_diff(end.col));
        let leads_there = |&direction: &Direction| start.toward(direction, distance) == Some(end);
        let direction = Direction::ALL.into_iter().find(leads_there)?;
        Some(Self { start, direction, len: distance + 1 })
    }

    /// The same cells, from the other end.
    pub fn reversed(self) -> Self {
        Self { start: self.end(), direction: self.direction.reversed(), ..self }
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.len).map_while(move |distance| self.start.toward(self.direction, distance))
    }

    pub fn end(self) -> Position {
        self.positions().last().unwrap_or(self.start)
    }

    pub fn covers(self, position: Position) -> bool {
        self.positions().any(|covered| covered == position)
    }

    pub fn lies_within(self, size: Size) -> bool {
        let end = self.len.checked_sub(1).and_then(|len| self.start.toward(self.direction, len));
        size.contains(self.start) && end.is_some_and(|end| size.contains(end))
    }
}
