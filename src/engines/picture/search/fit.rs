//! Fits a perspective to the points round one site of a lattice, by weighted least squares.
//!
//! A point `p`, `x` cells across and `y` down, is taken to be `(a + bx + cy) / (1 + gx + hy)`.
//! Multiplied out, that is linear in the unknowns. Once the parts that follow `x` and `y` are taken
//! out, only `g` and `h` are left to solve for.

use super::frame::{Frame, cross};
use crate::engines::picture::Point;

/// Holds `g` and `h` near zero unless the points clearly call for them.
const STIFFNESS: f64 = 0.15;

/// x, y, and for each coordinate of p: itself, times x, and times y.
const TERMS: usize = 8;

#[derive(Default)]
pub struct Sums {
    pub count: usize,
    /// The first point. The others are measured from it, to keep the sums small.
    origin: Option<Point>,
    weight: f64,
    sums: [f64; TERMS],
    /// The upper triangle.
    products: [[f64; TERMS]; TERMS],
}

impl Sums {
    pub fn add(&mut self, steps: Point, point: Point, weight: f32) {
        let origin = *self.origin.get_or_insert(point);
        let [x, y, p, q, weight] =
            [steps[0], steps[1], point[0] - origin[0], point[1] - origin[1], weight].map(f64::from);
        let terms = [x, y, p, p * x, p * y, q, q * x, q * y];
        for (index, term) in terms.iter().map(|term| weight * term).enumerate() {
            self.sums[index] += term;
            for (product, other) in self.products[index][index..].iter_mut().zip(&terms[index..]) {
                *product += term * other;
            }
        }
        self.weight += weight;
        self.count += 1;
    }

    fn mean(&self, term: usize) -> f64 {
        self.sums[term] / self.weight
    }

    fn covariance(&self, one: usize, other: usize) -> f64 {
        self.products[one.min(other)][one.max(other)] / self.weight
            - self.mean(one) * self.mean(other)
    }

    /// `None` if the points are all in a line, or the fit is folded over.
    pub fn frame(&self) -> Option<Frame> {
        let origin = self.origin?;
        let (xx, xy, yy) = (self.covariance(0, 0), self.covariance(0, 1), self.covariance(1, 1));
        if xx * yy - xy * xy < 0.02 {
            return None;
        }
        let slopes: [[f64; 2]; TERMS] = std::array::from_fn(|term| {
            solve([xx, xy, yy], [0, 1].map(|axis| self.covariance(axis, term)))
        });
        // The covariance of what is left of two terms, summed over both coordinates.
        let left_over = |one: usize, other: usize| {
            let within = |first: usize| {
                let (one, other) = (first + one, first + other);
                self.covariance(one, other)
                    - slopes[one][0] * self.covariance(0, other)
                    - slopes[one][1] * self.covariance(1, other)
            };
            within(2) + within(5)
        };
        let stiffness =
            [0, 1].map(|axis| STIFFNESS * (slopes[2][axis].powi(2) + slopes[5][axis].powi(2)));
        let [g, h] = solve(
            [left_over(1, 1) + stiffness[0], left_over(1, 2), left_over(2, 2) + stiffness[1]],
            [-left_over(0, 1), -left_over(0, 2)],
        );
        let [x, y] = [2, 5].map(|first| {
            let [b, c] = [0, 1].map(|axis| {
                slopes[first][axis] + g * slopes[first + 1][axis] + h * slopes[first + 2][axis]
            });
            let mean = self.mean(first) + g * self.mean(first + 1) + h * self.mean(first + 2);
            let a = mean - b * self.mean(0) - c * self.mean(1);
            [a, b - g * a, c - h * a].map(|it| it as f32)
        });
        let frame = Frame {
            centre: [origin[0] + x[0], origin[1] + y[0]],
            across: [x[1], y[1]],
            down: [x[2], y[2]],
        };
        (9.0..1e6).contains(&cross(frame.across, frame.down)).then_some(frame)
    }
}

/// Solves two equations with a symmetric matrix.
fn solve([xx, xy, yy]: [f64; 3], [x, y]: [f64; 2]) -> [f64; 2] {
    [yy * x - xy * y, xx * y - xy * x].map(|it| it / (xx * yy - xy * xy))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::picture::Perspective;

    #[test]
    fn the_next_row_is_foretold_at_a_steep_slant() {
        let map = Perspective::new([[300.0, 200.0], [700.0, 220.0], [950.0, 900.0], [50.0, 860.0]])
            .unwrap();
        let place = |x: f32, y: f32| map.apply([(x + 4.0) / 8.0, (y + 8.0) / 8.0]);
        let mut sums = Sums::default();
        for (x, y) in (-3..=3).flat_map(|x| (-4..0).map(move |y| (x as f32, y as f32))) {
            sums.add([x, y], place(x, y), 1.0);
        }
        let miss = sums.frame().unwrap().steps_to(place(0.0, 0.0));
        assert!(miss.iter().all(|cells| cells.abs() < 0.05), "{miss:?}");
    }

    #[test]
    fn points_in_one_line_have_no_frame() {
        let mut sums = Sums::default();
        (0..9).for_each(|x| sums.add([x as f32, 0.0], [x as f32 * 30.0, 5.0], 1.0));
        assert!(sums.frame().is_none());
    }
}
