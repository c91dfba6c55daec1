//! A frame as one cell of a crossword. `down` is clockwise from `across`, and both reach the next
//! cell's centre.

use crate::engines::picture::Point;
pub use crate::engines::picture::search::frame::{Frame, cross, length, minus};

impl Frame {
    /// The nearest to four corners that go clockwise, with `across` as nearly rightwards as can be.
    pub fn upright(corners: [Point; 4]) -> Self {
        let Self { centre, mut across, mut down } = Self::of_corners(corners);
        for _ in 0..3 {
            if across[0] + down[1] < (across[1] - down[0]).abs() {
                (across, down) = (down, across.map(|part| -part));
            }
        }
        Self { centre, across, down }
    }

    /// The nearest to four corners that go clockwise from the top left.
    pub fn of_corners([a, b, c, d]: [Point; 4]) -> Self {
        Self {
            centre: [0, 1].map(|i| (a[i] + b[i] + c[i] + d[i]) / 4.0),
            across: [0, 1].map(|i| (b[i] + c[i] - a[i] - d[i]) / 2.0),
            down: [0, 1].map(|i| (c[i] + d[i] - a[i] - b[i]) / 2.0),
        }
    }

    pub fn area(&self) -> f32 {
        cross(self.across, self.down)
    }

    /// Whether a square could look like this, and be large enough to read.
    pub fn is_squarish(&self) -> bool {
        let (width, height) = (length(self.across), length(self.down));
        let (shorter, longer) = (width.min(height), width.max(height));
        shorter >= 7.0 && longer <= 2.2 * shorter && self.area() >= 0.7 * width * height
    }
}

/// Whether the point is inside a convex outline that goes clockwise.
pub fn encloses(corners: &[Point; 4], point: Point) -> bool {
    (0..4).all(|i| cross(minus(corners[(i + 1) % 4], corners[i]), minus(point, corners[i])) >= 0.0)
}
