//! A puzzle as it looks in My puzzles.

use crate::grid::{Grid, Position, Size};
use crate::text::Letter;

/// The corner of a grid of letters that a thumbnail shows.
const THUMBNAIL_SIDE: usize = 6;

/// A small picture of a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thumbnail {
    pub size: Size,
    pub lights: Vec<Position>,
    pub blocks: Vec<Position>,
    pub letters: Vec<(Position, String)>,
}

impl Thumbnail {
    pub fn of_rows(rows: impl Iterator<Item = Vec<Letter>>) -> Self {
        let cells = rows.take(THUMBNAIL_SIDE).enumerate().flat_map(|(row, letters)| {
            let letters = letters.into_iter().take(THUMBNAIL_SIDE).enumerate();
            letters.map(move |(col, letter)| (Position { row, col }, letter.to_string()))
        });
        Self { size: Size::square(THUMBNAIL_SIDE), letters: cells.collect(), ..Self::default() }
    }

    pub fn of_letters(grid: &Grid<Letter>) -> Self {
        Self::of_rows(grid.rows().map(<[_]>::to_vec))
    }
}
