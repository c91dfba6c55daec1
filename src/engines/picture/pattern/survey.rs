//! Measures every cell of a lattice's rectangle, and settles where the rectangle ends.

use super::frame::{Frame, length};
use super::lattice::{Lattice, Place};
use super::sides::{BLACK_LEVEL, OUTWARDS, Side, View, centred};
use crate::engines::picture::{Grey, Point};
use crate::grid::{Grid, Position, Size};
use crate::limits::FILL_SIDE;

/// Outwards through the corners, clockwise from the top left.
pub const CORNERS: [Point; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
/// How far a number reaches from its corner, in cells.
const NUMBER_SIDE: f32 = 0.26;

/// Tones are logarithms of lightness, so that a shadow adds the same to all.
#[derive(Clone, Debug)]
pub struct Measured {
    pub frame: Frame,
    /// It has a line or a block on all four sides.
    pub is_ruled: bool,
    pub tone: f32,
    /// Just inside the top, right, bottom and left.
    pub side_tones: [f32; 4],
    /// How much is printed in each of `CORNERS`, from 0 to 1.
    pub corner_ink: [f32; 4],
}

pub fn survey(view: View, lattice: &Lattice, [first, last]: [Place; 2]) -> Option<Grid<Measured>> {
    let size = size_between([first, last]);
    (size.rows.min(size.cols) >= 2 && size.longer_side() <= FILL_SIDE).then(|| {
        Grid::from_fn(size, |Position { row, col }| {
            let frame = lattice.frame_at([first[0] + col as i32, first[1] + row as i32]);
            measure(view.picture, &frame, view.ruled_cell(&frame, lattice.faintest))
        })
    })
}

pub fn size_between([first, last]: [Place; 2]) -> Size {
    let [cols, rows] = [0, 1].map(|i| (last[i] - first[i] + 1) as usize);
    Size { rows, cols }
}

fn measure(picture: &Grey, frame: &Frame, sides: Option<[Side; 4]>) -> Measured {
    let inner = sides.map_or(*frame, |sides| centred(frame, &sides));
    let lightness = |middle: Point, half: Point| {
        let mut samples = sample::<6>(picture, &inner, middle, half);
        let samples = samples.as_flattened_mut();
        samples.sort_unstable_by(f32::total_cmp);
        // Writing is at one end or the other, and more often the dark one.
        samples[14..28].iter().sum::<f32>() / 14.0
    };
    let tone = |lightness: f32| libm::logf(lightness + BLACK_LEVEL);
    let ground = lightness([0.0; 2], [0.32; 2]);
    let side_tones = OUTWARDS.map(|out| {
        tone(lightness(out.map(|part| 0.25 * part), out.map(|part| 0.3 - 0.23 * part.abs())))
    });

    // A line's blur is no number.
    let inset = (1.3 / length(frame.across).min(length(frame.down))).max(0.05);
    let reach = |a: usize| sides.map_or(0.45, |sides| (sides[a].reach + sides[a + 2].reach) / 2.0);
    let middle = [reach(1), reach(0)].map(|reach| reach - inset - NUMBER_SIDE / 2.0);
    let corner_ink = CORNERS.map(|[right, below]| {
        let middle = [right * middle[0], below * middle[1]];
        let samples = sample::<9>(picture, &inner, middle, [NUMBER_SIDE / 2.0; 2]);
        let ink = |&sample: &f32| {
            ((sample - ground).abs() / (sample.max(ground) + BLACK_LEVEL) - 0.06).clamp(0.0, 0.3)
        };
        samples.as_flattened().iter().map(ink).sum::<f32>() / (81.0 * 0.3)
    });
    Measured {
        frame: *frame,
        is_ruled: sides.is_some(),
        tone: tone(ground),
        side_tones,
        corner_ink,
    }
}

/// `N` by `N` samples of a rectangle within a cell.
fn sample<const N: usize>(
    picture: &Grey,
    frame: &Frame,
    middle: Point,
    half: Point,
) -> [[f32; N]; N] {
    let at =
        |axis: usize, i: usize| middle[axis] + half[axis] * (2.0 * i as f32 / (N - 1) as f32 - 1.0);
    std::array::from_fn(|y| std::array::from_fn(|x| picture.sample(frame.at([at(0, x), at(1, y)]))))
}

/// Unruled, and of the same tone as the nearest ruled cell: the paper outside a grid.
pub fn bare_cells(cells: &Grid<Measured>) -> Grid<bool> {
    Grid::from_fn(cells.size(), |at| {
        let ruled = cells.iter().filter(|(_, cell)| cell.is_ruled);
        let distance = |other: Position| other.row.abs_diff(at.row) + other.col.abs_diff(at.col);
        let is_like_nearest = || {
            let nearest = ruled.min_by_key(|(other, _)| distance(*other));
            nearest.is_none_or(|(_, nearest)| (nearest.tone - cells[at].tone).abs() < 0.3)
        };
        !cells[at].is_ruled && is_like_nearest()
    })
}

/// Without the outer rows and columns that are mostly bare, where the lattice strayed into print.
/// After that, the same without each further one that is partly bare.
pub fn trimmings(cells: &Grid<Measured>) -> Vec<Grid<Measured>> {
    let bare = bare_cells(cells);
    let (mut first, mut size) = (Position::new(0, 0), cells.size());
    loop {
        let Size { rows, cols } = size;
        let (row, column) = (Size { rows: 1, cols }, Size { rows, cols: 1 });
        let (lower, narrower) = (Size { rows: rows - 1, cols }, Size { rows, cols: cols - 1 });
        let cuts = [
            ((0, 0), row, (1, 0), lower),
            ((0, 0), column, (0, 1), narrower),
            ((rows - 1, 0), row, (0, 0), lower),
            ((0, cols - 1), column, (0, 0), narrower),
        ];
        let place = |(row, col)| shifted(first, Position { row, col });
        let cuts =
            cuts.into_iter().filter(|_| rows.min(cols) > 2).map(|(start, line, corner, rest)| {
                let count = line.positions().filter(|&at| bare[shifted(place(start), at)]).count();
                (100 * count / line.area(), place(corner), rest)
            });
        let cuts: Vec<_> = cuts.filter(|&(percentage, ..)| percentage >= 20).collect();
        match cuts.iter().max_by_key(|cut| cut.0) {
            Some(&(55.., corner, rest)) => (first, size) = (corner, rest),
            _ => {
                let all = [(0, first, size)].into_iter().chain(cuts);
                return all.map(|(_, first, size)| window(cells, first, size)).collect();
            }
        }
    }
}

/// The part of this size that has the most ruled cells and the fewest bare ones.
pub fn best_window(cells: &Grid<Measured>, size: Size) -> Option<Grid<Measured>> {
    let bare = bare_cells(cells);
    let spare = |have: usize, need: usize| Some(have.checked_sub(need)? + 1);
    let Size { rows, cols } = cells.size();
    let starts = Size { rows: spare(rows, size.rows)?, cols: spare(cols, size.cols)? };
    let worth = |&first: &Position| {
        let within = size.positions().map(|at| shifted(first, at));
        within.map(|at| usize::from(cells[at].is_ruled) + usize::from(!bare[at])).sum::<usize>()
    };
    Some(window(cells, starts.positions().max_by_key(worth)?, size))
}

fn shifted(at: Position, by: Position) -> Position {
    Position::new(at.row + by.row, at.col + by.col)
}

fn window<T: Clone>(cells: &Grid<T>, first: Position, size: Size) -> Grid<T> {
    Grid::from_fn(size, |at| cells[shifted(first, at)].clone())
}
