//! Looks for the four lines round a place where a cell is expected.

use super::frame::{Frame, length};
use crate::engines::picture::{Grey, Point};

/// Outwards through the top, right, bottom and left sides.
pub const OUTWARDS: [Point; 4] = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
/// Added to a lightness before it is divided by, since the noise in black is no contrast.
pub const BLACK_LEVEL: f32 = 20.0;
/// A side is crossed at these places along it, which keep clear of the corners.
const CROSSINGS: [f32; 7] = [-0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3];
/// It is looked for between these distances from the centre, in cells.
const NEAREST: f32 = 0.14;
const FURTHEST: f32 = 0.8;
const USUAL_REACH: f32 = 0.46;
const MOST_STEPS: usize = 72;

/// A picture, and whether its lines are taken to be darker than its cells.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub picture: &'a Grey,
    pub has_dark_lines: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Side {
    /// From the expected centre to where the line begins, in cells.
    pub reach: f32,
    /// From 0 for no line to nearly 1 for black on white.
    pub contrast: f32,
}

impl View<'_> {
    /// Lines are low. So is what lies beyond the picture, as a screenshot may end at a cell's side.
    fn level(&self, point @ [x, y]: Point) -> f32 {
        let Grey { width, height, .. } = *self.picture;
        if x < -0.5 || y < -0.5 || x > width as f32 - 0.5 || y > height as f32 - 0.5 {
            return 0.0;
        }
        let lightness = self.picture.sample(point);
        if self.has_dark_lines { lightness } else { 255.0 - lightness }
    }

    /// The sides, unless one is fainter than `faintest` or they are not those of this cell.
    pub fn ruled_cell(&self, frame: &Frame, faintest: f32) -> Option<[Side; 4]> {
        let mut sides = [Side::default(); 4];
        for (side, outwards) in sides.iter_mut().zip(OUTWARDS) {
            *side = Some(self.side(frame, outwards)).filter(|side| side.contrast >= faintest)?;
        }
        let fits = |a: usize| (0.64..1.14).contains(&(sides[a].reach + sides[a + 2].reach));
        (fits(0) && fits(1)).then_some(sides)
    }

    pub fn side(&self, frame: &Frame, [right, below]: Point) -> Side {
        let pitch = length(if right == 0.0 { frame.down } else { frame.across });
        let steps = (((FURTHEST - NEAREST) * pitch) as usize).clamp(14, MOST_STEPS);
        let reach = |step: usize| NEAREST + (FURTHEST - NEAREST) * step as f32 / (steps - 1) as f32;
        let mut levels = [[0.0; CROSSINGS.len()]; MOST_STEPS];
        let mut profile = [0.0; MOST_STEPS];
        for step in 0..steps {
            let out = reach(step);
            levels[step] = CROSSINGS.map(|along| {
                self.level(frame.at([right * out + below * along, below * out + right * along]))
            });
            // A pen's stroke or a number darkens some crossings, and a line darkens all.
            let [lowest, second] = two_lowest(levels[step]);
            profile[step] =
                (levels[step].iter().sum::<f32>() - lowest - second) / (CROSSINGS.len() - 2) as f32;
        }

        let half = 1 + steps / 32;
        let fall = |step: usize| {
            let off = (reach(step) - USUAL_REACH) / 0.16;
            (profile[step - half] - profile[step + half]) / (1.0 + off * off)
        };
        let edge =
            (half..steps - half).max_by(|&a, &b| fall(a).total_cmp(&fall(b))).unwrap_or(half);
        let (inside, outside) =
            (edge.saturating_sub(3 * half)..edge, edge..steps.min(edge + 3 * half));
        let top_and_drop = |level: &dyn Fn(usize) -> f32| {
            let top = inside.clone().map(level).fold(0.0, f32::max);
            (top, top - outside.clone().map(level).fold(255.0, f32::min))
        };
        let (top, drop) = top_and_drop(&|step| profile[step]);
        // Print beside the grid has a dark profile too, but gaps.
        let [_, weak_drop] =
            two_lowest(std::array::from_fn(|i| top_and_drop(&|step| levels[step][i]).1));
        let lighter = if self.has_dark_lines { top } else { 255.0 - top + drop };
        Side { reach: reach(edge), contrast: drop.min(2.0 * weak_drop) / (lighter + BLACK_LEVEL) }
    }
}

/// The frame with its centre midway between the sides.
pub fn centred(frame: &Frame, [top, right, bottom, left]: &[Side; 4]) -> Frame {
    frame.moved([(right.reach - left.reach) / 2.0, (bottom.reach - top.reach) / 2.0])
}

pub fn least_contrast(sides: &[Side; 4]) -> f32 {
    sides.iter().map(|side| side.contrast).fold(1.0, f32::min)
}

fn two_lowest(values: [f32; CROSSINGS.len()]) -> [f32; 2] {
    values.iter().fold([f32::MAX; 2], |[lowest, second], &value| {
        [lowest.min(value), second.min(lowest.max(value))]
    })
}
