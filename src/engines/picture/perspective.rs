//! How a flat rectangle looks from an angle.

use super::{Grey, Point};

/// Maps the unit square onto four corners, keeping straight lines straight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective([[f32; 3]; 3]);

impl Perspective {
    /// The corners are where `[0, 0]`, `[1, 0]`, `[1, 1]` and `[0, 1]` go. `None` unless they make a
    /// convex shape. This is Heckbert's closed form.
    pub fn new(corners: [Point; 4]) -> Option<Self> {
        let turns = [0, 1, 2, 3].map(|first| {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(first + step) % 4]);
            (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
        });
        let all_turn = |way: f32| turns.iter().all(|turn| turn.is_finite() && turn * way > 0.0);
        if !all_turn(1.0) && !all_turn(-1.0) {
            return None;
        }
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
        let (skew_x, skew_y) = (x0 - x1 + x2 - x3, y0 - y1 + y2 - y3);
        let determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
        let g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / determinant;
        let h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / determinant;
        Some(Self([
            [x1 - x0 + g * x1, x3 - x0 + h * x3, x0],
            [y1 - y0 + g * y1, y3 - y0 + h * y3, y0],
            [g, h, 1.0],
        ]))
    }

    pub fn apply(&self, [x, y]: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * x + b * y + c);
        [x / depth, y / depth]
    }

    /// The map from the picture back to the unit square.
    pub fn inverse(&self) -> Self {
        let at = |row: usize, col: usize| self.0[row % 3][col % 3];
        // The adjugate will do, since a common factor cancels.
        Self([0, 1, 2].map(|col| {
            [0, 1, 2].map(|row| {
                at(row + 1, col + 1) * at(row + 2, col + 2)
                    - at(row + 1, col + 2) * at(row + 2, col + 1)
            })
        }))
    }

    /// What lies within the corners, seen from straight above.
    pub fn straighten(&self, picture: &Grey, width: usize, height: usize) -> Grey {
        Grey::from_fn(width, height, |x, y| {
            let within = [(x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32];
            (picture.sample(self.apply(within)) + 0.5) as u8
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_square_goes_to_the_corners_and_back() {
        let corners = [[110.0, 40.0], [900.0, 130.0], [700.0, 820.0], [30.0, 600.0]];
        let map = Perspective::new(corners).unwrap();
        let is_near = |a: Point, b: Point| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 0.001;
        for (unit, corner) in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].iter().zip(corners) {
            assert!(is_near(map.apply(*unit), corner));
            assert!(is_near(map.inverse().apply(corner), *unit));
        }
    }

    #[test]
    fn crossed_or_flat_corners_are_refused() {
        assert_eq!(Perspective::new([[0.0, 0.0], [9.0, 9.0], [9.0, 0.0], [0.0, 9.0]]), None);
        assert_eq!(Perspective::new([[5.0, 5.0]; 4]), None);
        assert_eq!(Perspective::new([[f32::NAN, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]]), None);
    }
}
