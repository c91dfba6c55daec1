//! A puzzle as it looks in My puzzles.

use crate::grid::{Grid, Position, Size, Tile};
use crate::text::Letter;

/// The corner of a grid of letters that a thumbnail shows.
const THUMBNAIL_SIDE: usize = 6;

/// A small picture of a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thumbnail {
    pub size: Size,
    pub lights: Vec<Position>,
    pub blocks: Vec<Position>,
    /// Cells in the accent colour.
    pub marked: Vec<Position>,
    pub letters: Vec<(Position, String)>,
    /// Cells that are not squares, with their letters. The first is marked.
    pub tiles: Vec<(Tile, char)>,
}

impl Thumbnail {
    /// From rows with `/` between them. `#` is a block, `.` an empty cell, a space no cell, and a
    /// small letter a marked one.
    pub fn drawn(rows: &str) -> Self {
        let cells: Vec<_> = (rows.split('/').enumerate())
            .flat_map(|(row, it)| {
                it.chars().enumerate().map(move |(col, it)| (Position { row, col }, it))
            })
            .collect();
        let those = |wanted: fn(char) -> bool| cells.iter().filter(move |it| wanted(it.1));
        Self {
            size: Size::square(rows.split('/').count()),
            lights: those(|it| !"# ".contains(it)).map(|it| it.0).collect(),
            blocks: those(|it| it == '#').map(|it| it.0).collect(),
            marked: those(char::is_lowercase).map(|it| it.0).collect(),
            letters: those(char::is_alphabetic)
                .map(|&(at, it)| (at, it.to_uppercase().to_string()))
                .collect(),
            tiles: Vec::new(),
        }
    }

    pub fn of_rows(rows: impl Iterator<Item = Vec<Letter>>) -> Self {
        let cells = rows.take(THUMBNAIL_SIDE).enumerate().flat_map(|(row, letters)| {
            let letters = letters.into_iter().take(THUMBNAIL_SIDE).enumerate();
            letters.map(move |(col, letter)| (Position { row, col }, letter.to_string()))
        });
        Self { size: Size::square(THUMBNAIL_SIDE), letters: cells.collect(), ..Self::default() }
    }

    /// A corner of the letters, or the whole of a shape without them.
    pub fn of_letters(grid: &Grid<Letter>) -> Self {
        if grid.cells().contains(&Letter::OUTSIDE) {
            let inside = grid.size().positions().filter(|&at| grid[at] != Letter::OUTSIDE);
            return Self { size: grid.size(), lights: inside.collect(), ..Self::default() };
        }
        Self::of_rows(grid.rows().map(<[_]>::to_vec))
    }
}
