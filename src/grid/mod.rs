//! Rectangles of cells, lines through them, and crossword numbering.

pub mod cursor;
mod geometry;
mod lanes;
mod pattern;
mod shape;
mod slots;
mod symmetry;
mod tile;

use std::ops::{Index, IndexMut};

pub use geometry::{Direction, Position, Segment, Size};
pub use lanes::lanes;
pub use pattern::{Pattern, Square};
use serde::{Deserialize, Serialize};
pub use shape::Shape;
pub use slots::{Axis, Slot, SlotName, count_slots, number_slots};
pub use symmetry::Symmetry;
pub use tile::{Spot, Tile};

/// A rectangle of cells, stored in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked<T>")]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

/// A grid from storage or a file, whose cells may not match its size.
#[derive(Deserialize)]
struct Unchecked<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> TryFrom<Unchecked<T>> for Grid<T> {
    type Error = &'static str;

    fn try_from(Unchecked { size, cells }: Unchecked<T>) -> Result<Self, Self::Error> {
        Self::from_cells(size, cells).ok_or("the cells do not fill the grid")
    }
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, cell: impl FnMut(Position) -> T) -> Self {
        Self { size, cells: size.positions().map(cell).collect() }
    }

    /// `None` unless the cells, in reading order, fill the size.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        let is_whole = size.rows.checked_mul(size.cols) == Some(cells.len())
            && size.longer_side() <= cells.len();
        is_whole.then_some(Self { size, cells })
    }

    /// `None` unless there is a cell and all rows have the same length.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Option<Self> {
        let size = Size { rows: rows.len(), cols: rows.first()?.len() };
        (size.cols > 0 && rows.iter().all(|row| row.len() == size.cols))
            .then(|| Self { size, cells: rows.into_iter().flatten().collect() })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, position: Position) -> Option<&T> {
        self.size.contains(position).then(|| &self[position])
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols.max(1))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        self.size.positions().zip(&self.cells)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, position: Position) -> &T {
        &self.cells[self.size.index_of(position)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, position: Position) -> &mut T {
        &mut self.cells[self.size.index_of(position)]
    }
}
