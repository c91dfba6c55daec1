//! How lines still slope once a curved page has been straightened.

use super::lines::Line;
use super::median;
use crate::engines::picture::Point;

/// A line of this many letter heights shows its own slope.
const LONG: f32 = 9.0;
const NEIGHBOURS: usize = 5;

/// Down for each pixel across. A short line's tails or tick box mislead, so its neighbours vote.
pub fn of(lines: &[Line]) -> Vec<f32> {
    let own: Vec<_> = lines.iter().map(|line| (line.area.centre(), own_slope(line))).collect();
    let slope = |(line, &([x, y], slope)): (&Line, &(Point, f32))| {
        if line.area.width() > LONG * line.letter_height() {
            return slope;
        }
        let distance = |[to_x, to_y]: Point| (to_x - x).abs() + (to_y - y).abs();
        let mut nearest = own.clone();
        nearest.sort_by(|one, other| distance(one.0).total_cmp(&distance(other.0)));
        median(nearest.iter().take(NEIGHBOURS).map(|it| it.1)).unwrap_or(slope)
    };
    lines.iter().zip(&own).map(slope).collect()
}

/// At the right slope, the ink piles up in the fewest rows.
fn own_slope(line: &Line) -> f32 {
    let ([centre, _], spare) = (line.area.centre(), 0.1 * line.area.width() + 2.0);
    let sharpness = |slope: f32| {
        let mut rows = vec![0.0; (line.area.height() + 2.0 * spare) as usize + 2];
        for run in line.pieces.iter().flat_map(|piece| &piece.runs) {
            let x = (run.left + run.right) as f32 / 2.0 - centre;
            let y = run.y as f32 - line.area.top + spare - slope * x;
            let ink = (run.right - run.left) as f32;
            rows[y as usize] += ink * (1.0 - y.fract());
            rows[y as usize + 1] += ink * y.fract();
        }
        rows.iter().map(|ink| ink * ink).sum::<f32>() * (1.0 - 0.2 * slope.abs())
    };
    let tried = (-12_i8..=12).map(|step| f32::from(step) * 0.015).map(|it| (sharpness(it), it));
    tried.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0.0, |best| best.1)
}
