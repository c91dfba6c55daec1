//! Finds square patches of one tone, any of which may be a cell to start from.

use super::frame::{Frame, cross, length, minus};
use crate::engines::picture::{Grey, Point};

/// Pixels between the places where a patch may start: less than the smallest cell.
const STRIDE: usize = 4;
const FEWEST_PIXELS: usize = 36;
/// A cell with its lines is about this much wider than its inside.
const PITCH: f32 = 1.06;

/// The likeliest first. A patch's pixels differ from its first by at most `tolerance` of that.
pub fn find_seeds(picture: &Grey, tolerance: f32) -> Vec<Frame> {
    let Grey { width, height, pixels } = picture;
    // With the border taken, no patch needs to look where the picture ends.
    let mut is_taken = vec![true; pixels.len()];
    for y in 1..height - 1 {
        is_taken[y * width + 1..(y + 1) * width - 1].fill(false);
    }
    let neighbours = |at: usize| [at - 1, at + 1, at - width, at + width];
    let (mut seeds, mut patch) = (Vec::new(), Vec::new());
    let rows = (1..height - 1).step_by(STRIDE);
    for start in rows.flat_map(|y| (1..width - 1).step_by(STRIDE).map(move |x| y * width + x)) {
        let tone = pixels[start];
        let spread = (tolerance * (f32::from(tone) + 30.0)) as u8;
        let is_flat =
            || neighbours(start).iter().all(|&at| pixels[at].abs_diff(tone) <= spread / 2);
        if is_taken[start] || !is_flat() {
            continue;
        }
        is_taken[start] = true;
        patch.clear();
        patch.push(start);
        let mut done = 0;
        while let Some(&at) = patch.get(done) {
            done += 1;
            for next in neighbours(at) {
                if !is_taken[next] && pixels[next].abs_diff(tone) <= spread {
                    is_taken[next] = true;
                    patch.push(next);
                }
            }
        }
        if (FEWEST_PIXELS..pixels.len() / 12).contains(&patch.len()) {
            let points = patch.iter().map(|at| [(at % width) as f32, (at / width) as f32]);
            seeds.extend(as_cell(&points.collect::<Vec<_>>()));
        }
    }
    seeds.sort_by(|a, b| b.0.total_cmp(&a.0));
    seeds.into_iter().map(|(_, frame)| frame).collect()
}

/// The cell that the patch would fill, and how promising it is: large, whole and regular.
fn as_cell(patch: &[Point]) -> Option<(f32, Frame)> {
    let furthest = |measure: &dyn Fn(Point) -> f32| {
        let measured = patch.iter().map(|&point| (measure(point), point));
        measured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
    };
    let inside = patch[0];
    let third = furthest(&|point| length(minus(point, inside)))?;
    let first = furthest(&|point| length(minus(point, third)))?;
    let diagonal = minus(third, first);
    let second = furthest(&|point| cross(point, diagonal))?;
    let fourth = furthest(&|point| cross(diagonal, point))?;

    let inner = Frame::upright([first, second, third, fourth]);
    let side = inner.area().max(1.0).sqrt();
    let frame = inner.scaled([PITCH * (side + 1.5) / side; 2]);
    let filled = patch.len() as f32 / ((side + 1.0) * (side + 1.0));
    let skew = length(minus(minus(second, first), minus(third, fourth))) / side;
    let promise = side.sqrt() * (1.0 - (1.0 - filled).abs()) * (1.0 - 2.0 * skew);
    (frame.is_squarish() && (0.55..1.3).contains(&filled) && skew < 0.35)
        .then_some((promise, frame))
}
