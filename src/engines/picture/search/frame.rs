//! Small tilted windows on a picture.

use crate::engines::picture::filters::shrink;
use crate::engines::picture::{Grey, Point};

pub fn minus(to: Point, from: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

pub fn times([x, y]: Point, factor: f32) -> Point {
    [x * factor, y * factor]
}

pub fn cross(one: Point, other: Point) -> f32 {
    one[0] * other[1] - one[1] * other[0]
}

pub fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The value that `share` of the others are below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let rank = (share * (values.len() - 1) as f32 + 0.5) as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// A place in the picture, with one step across and one step down from it.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub fn at(&self, [across, down]: Point) -> Point {
        [0, 1].map(|axis| self.centre[axis] + across * self.across[axis] + down * self.down[axis])
    }

    /// How many steps across and down a point is.
    pub fn steps_to(&self, point: Point) -> Point {
        let (offset, area) = (minus(point, self.centre), cross(self.across, self.down));
        [cross(offset, self.down) / area, cross(self.across, offset) / area]
    }

    pub fn moved(&self, steps: Point) -> Self {
        Self { centre: self.at(steps), ..*self }
    }

    pub fn scaled(&self, [across, down]: [f32; 2]) -> Self {
        Self { across: times(self.across, across), down: times(self.down, down), ..*self }
    }
}

/// A picture and its halvings, so that a window with long steps misses no thin stroke.
pub struct Pyramid<'a> {
    pub picture: &'a Grey,
    halvings: Vec<Grey>,
}

impl<'a> Pyramid<'a> {
    pub fn new(picture: &'a Grey) -> Self {
        let halve = |larger: &Grey| Some(shrink(larger, 2));
        Self { picture, halvings: std::iter::successors(halve(picture), halve).take(3).collect() }
    }

    pub fn level(&self, halvings: usize) -> &Grey {
        halvings.checked_sub(1).map_or(self.picture, |index| &self.halvings[index])
    }

    pub fn contains(&self, [x, y]: Point) -> bool {
        (0.0..self.picture.width as f32).contains(&x)
            && (0.0..self.picture.height as f32).contains(&y)
    }

    /// A square round the frame's centre, with a pixel for each step.
    pub fn window(&self, frame: &Frame, side: usize) -> Grey {
        let step = length(frame.across).min(length(frame.down));
        let halvings = [1.9, 3.6, 7.2].iter().filter(|&&least| step > least).count();
        let (source, scale) = (self.level(halvings), 1.0 / (1 << halvings) as f32);
        let centre = frame.centre.map(|at| (at + 0.5) * scale - 0.5);
        let (frame, middle) =
            (Frame { centre, ..frame.scaled([scale; 2]) }, (side - 1) as f32 / 2.0);
        // In 65,536ths of a pixel, since this is the reader's innermost loop.
        let fixed = |point: Point| point.map(|at| (at * 65_536.0) as i64);
        let (step, lasts) = (fixed(frame.across), [source.width, source.height].map(|it| it - 1));
        let mut pixels = Vec::with_capacity(side * side);
        for row in 0..side {
            let first = fixed(frame.at([-middle, row as f32 - middle]));
            pixels.extend((0..side as i64).map(|col| {
                let [x, y] = [0, 1].map(|axis| {
                    first[axis]
                        .wrapping_add(col.wrapping_mul(step[axis]))
                        .clamp(0, (lasts[axis] as i64) << 16)
                });
                let (left, top) = ((x >> 16) as usize, (y >> 16) as usize);
                let mix = |one: u32, other: u32, at: i64| {
                    let share = (at >> 8) as u32 & 255;
                    one * (256 - share) + other * share
                };
                let line = |row| {
                    mix(
                        source.at(left, row).into(),
                        source.at((left + 1).min(lasts[0]), row).into(),
                        x,
                    )
                };
                ((mix(line(top), line((top + 1).min(lasts[1])), y) + 32_768) >> 16) as u8
            }));
        }
        Grey { width: side, height: side, pixels }
    }
}
