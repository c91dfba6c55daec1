//! Quarter turns clockwise.

use crate::engines::picture::{Grey, PatternReading, Point};
use crate::grid::{Grid, Position, Size};

/// Where a cell or a pixel goes, when the whole that has this size is turned once.
pub fn turned(at: Position, size: Size) -> Position {
    Position::new(at.col, size.rows - 1 - at.row)
}

pub fn turned_size(size: Size, turns: usize) -> Size {
    if turns.is_multiple_of(2) { size } else { Size { rows: size.cols, cols: size.rows } }
}

pub fn turned_picture(picture: &Grey) -> Grey {
    Grey::from_fn(picture.height, picture.width, |x, y| picture.at(y, picture.height - 1 - x))
}

/// The turns of a picture after which its grid's first row runs to the right.
pub fn turns_to_upright([first, second, ..]: [Point; 4]) -> usize {
    let (right, down) = (second[0] - first[0], second[1] - first[1]);
    match right.abs() >= down.abs() {
        true if right >= 0.0 => 0,
        true => 2,
        false if down < 0.0 => 1,
        false => 3,
    }
}

/// A pattern with the picture's top as its own, whichever way up the reader took it to be.
pub fn as_it_lies(mut pattern: PatternReading) -> PatternReading {
    for _ in 0..(4 - turns_to_upright(pattern.corners)) % 4 {
        let size = pattern.blocks.size();
        let before = |at: Position| Position::new(size.rows - 1 - at.col, at.row);
        pattern.blocks = Grid::from_fn(turned_size(size, 1), |at| pattern.blocks[before(at)]);
        pattern.doubtful.iter_mut().for_each(|at| *at = turned(*at, size));
        pattern.corners.rotate_right(1);
    }
    pattern
}
