//! Uses the corners or the size that the user has given.

use super::frame::{Frame, cross, length, minus};
use super::lattice::{Lattice, Place};
use super::sides::{View, centred};
use super::survey::{CORNERS, Measured, best_window, size_between, survey};
use crate::engines::picture::{Grey, Perspective, Point};
use crate::grid::{Grid, Position, Size};
use crate::limits::FILL_SIDE;

/// A lattice that is more rows or columns than this from the given size is some other thing.
const MOST_MISCOUNTED: usize = 4;

/// The same corners, clockwise from the top left. `None` unless they make a convex shape.
pub fn clockwise(mut corners: [Point; 4]) -> Option<[Point; 4]> {
    Perspective::new(corners)?;
    if cross(minus(corners[1], corners[0]), minus(corners[2], corners[1])) < 0.0 {
        corners.reverse();
    }
    let uprightness = |first: usize| {
        let frame = Frame::of_corners([0, 1, 2, 3].map(|i| corners[(first + i) % 4]));
        frame.across[0] / length(frame.across) + frame.down[1] / length(frame.down)
    };
    let first = (0..4).max_by(|&a, &b| uprightness(a).total_cmp(&uprightness(b)))?;
    corners.rotate_left(first);
    Some(corners)
}

fn cell(map: &Perspective, size: Size, Position { row, col }: Position) -> Frame {
    Frame::of_corners(CORNERS.map(|[right, below]| {
        let x = (col as f32 + 0.5 + right / 2.0) / size.cols as f32;
        map.apply([x, (row as f32 + 0.5 + below / 2.0) / size.rows as f32])
    }))
}

/// Some cells of each size of grid that would fit the corners.
pub fn seeds(corners: [Point; 4]) -> Vec<Frame> {
    let whole = Frame::of_corners(corners);
    let of_size = |map: Perspective, cols: usize| {
        let rows = ((cols as f32 * length(whole.down) / length(whole.across) + 0.5) as usize)
            .clamp(1, FILL_SIDE);
        let places = (0..8).map(move |i| Position::new(rows * i / 8, cols * (3 * i % 8) / 8));
        places.map(move |at| cell(&map, Size { rows, cols }, at))
    };
    let maps = Perspective::new(corners).into_iter();
    let all = maps.flat_map(|map| (4..=30).flat_map(move |cols| of_size(map, cols)));
    all.filter(Frame::is_squarish).collect()
}

/// The size, and the size of the same grid on its side.
fn both_ways(size: Size) -> Option<[Size; 2]> {
    let is_possible = size.rows.min(size.cols) >= 2 && size.longer_side() <= FILL_SIDE;
    is_possible.then_some([size, Size { rows: size.cols, cols: size.rows }])
}

/// The lattice's cells, with rows and columns added or dropped to make up the size.
pub fn resized(
    view: View,
    lattice: &Lattice,
    [first, last]: [Place; 2],
    size: Size,
) -> Option<Grid<Measured>> {
    let found = size_between([first, last]);
    let miscounted = |size: &Size| size.rows.abs_diff(found.rows) + size.cols.abs_diff(found.cols);
    let size = both_ways(size)?.into_iter().min_by_key(miscounted)?;
    if miscounted(&size) > MOST_MISCOUNTED {
        return None;
    }
    let short = [size.cols.saturating_sub(found.cols), size.rows.saturating_sub(found.rows)];
    let widened = |end: Place, way: i32| [0, 1].map(|i| end[i] + way * short[i] as i32);
    best_window(&survey(view, lattice, [widened(first, -1), widened(last, 1)])?, size)
}

/// The cells of an even division, drawn towards whatever lines can be seen.
pub fn divide(picture: &Grey, corners: [Point; 4], size: Size) -> Option<Grid<Measured>> {
    let (map, view) = (Perspective::new(corners)?, View { picture, has_dark_lines: true });
    let [upright, sideways] = both_ways(size)?.map(|size| {
        let place = |at: Position| ([at.col as i32, at.row as i32], cell(&map, size, at));
        let even = Lattice::given(size.positions().map(place).collect());
        let snapped = |(place, frame): &(Place, Frame)| {
            Some((*place, centred(frame, &view.ruled_cell(frame, even.faintest)?)))
        };
        let ruled: Vec<_> = even.cells.iter().filter_map(snapped).collect();
        let count = ruled.len();
        (count, size, if 3 * count > size.area() { Lattice::given(ruled) } else { even })
    });
    let (_, size, lattice) = if sideways.0 > upright.0 { sideways } else { upright };
    survey(view, &lattice, [[0, 0], [size.cols as i32 - 1, size.rows as i32 - 1]])
}
