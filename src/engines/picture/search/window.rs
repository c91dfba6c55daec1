//! Rectangles of a lattice's sites.

use crate::grid::Size;

/// A row and a column, counted from wherever the lattice began.
pub type Site = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

pub const SIDES: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

/// Its last row and column are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub top: i32,
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
}

impl Window {
    pub fn round((row, col): Site, reach: i32) -> Self {
        Self { top: row - reach, left: col - reach, bottom: row + reach, right: col + reach }
    }

    pub fn of_size((top, left): Site, size: Size) -> Self {
        Self { top, left, bottom: top + size.rows as i32 - 1, right: left + size.cols as i32 - 1 }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub fn size(self) -> Size {
        let count = |first: i32, last: i32| (last - first + 1).max(0) as usize;
        Size { rows: count(self.top, self.bottom), cols: count(self.left, self.right) }
    }

    pub fn shorter_side(self) -> usize {
        self.size().rows.min(self.size().cols)
    }

    pub fn middle(self) -> Site {
        ((self.top + self.bottom) / 2, (self.left + self.right) / 2)
    }

    pub fn contains(self, (row, col): Site) -> bool {
        (self.top..=self.bottom).contains(&row) && (self.left..=self.right).contains(&col)
    }

    pub fn sites(self) -> impl Iterator<Item = Site> {
        (self.top..=self.bottom)
            .flat_map(move |row| (self.left..=self.right).map(move |col| (row, col)))
    }

    /// With one side moved outwards by some lines, or inwards if they are negative.
    pub fn widened(self, side: Side, lines: i32) -> Self {
        match side {
            Side::Top => Self { top: self.top - lines, ..self },
            Side::Bottom => Self { bottom: self.bottom + lines, ..self },
            Side::Left => Self { left: self.left - lines, ..self },
            Side::Right => Self { right: self.right + lines, ..self },
        }
    }

    /// Its outermost line on one side.
    pub fn edge(self, side: Side) -> Self {
        match side {
            Side::Top => Self { bottom: self.top, ..self },
            Side::Bottom => Self { top: self.bottom, ..self },
            Side::Left => Self { right: self.left, ..self },
            Side::Right => Self { left: self.right, ..self },
        }
    }

    /// The line just outside one side.
    pub fn beyond(self, side: Side) -> Self {
        self.widened(side, 1).edge(side)
    }

    /// The rectangle in it with the greatest sum, by Kadane's algorithm, and that sum.
    pub fn best_part(self, value: impl Fn(Site) -> i32) -> (Self, i32) {
        let values: Vec<i32> = self.sites().map(value).collect();
        let rows: Vec<&[i32]> = values.chunks(self.size().cols).collect();
        let mut best = (self, i32::MIN);
        for (skipped, top) in (self.top..=self.bottom).enumerate() {
            let mut columns = vec![0; self.size().cols];
            for (row, bottom) in rows[skipped..].iter().zip(top..) {
                let (mut left, mut sum) = (self.left, 0);
                for ((column, value), right) in columns.iter_mut().zip(*row).zip(self.left..) {
                    *column += value;
                    if sum <= 0 {
                        (left, sum) = (right, 0);
                    }
                    sum += *column;
                    if sum > best.1 {
                        best = (Self { top, left, bottom, right }, sum);
                    }
                }
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_part_agrees_with_brute_force() {
        let whole = Window { top: -2, left: -3, bottom: 3, right: 3 };
        for salt in 0..20 {
            let value =
                |(row, col): Site| (row * row * 5 + col * salt + row * col * 3).rem_euclid(7) - 3;
            let sum = |part: Window| part.sites().map(value).sum::<i32>();
            let parts = whole.sites().flat_map(|one| {
                whole.sites().map(move |other| Window::round(one, 0).union(Window::round(other, 0)))
            });
            let (best, most) = whole.best_part(value);
            assert_eq!((Some(most), most), (parts.map(sum).max(), sum(best)));
        }
    }
}
