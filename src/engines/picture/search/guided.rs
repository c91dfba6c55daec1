//! Lattices within the four corners that the user has dragged.

use super::frame::{Pyramid, cross, length, minus};
use super::glyph::look;
use super::lattice::Lattice;
use super::window::{Site, Window};
use crate::engines::picture::{Grey, Perspective, Point};
use crate::grid::Size;

/// The longer side of the straightened picture.
const STRAIGHT_SIDE: f32 = 1000.0;

/// Corners are dragged roughly, so this share of each side is taken from beyond them too.
const MARGIN: f32 = 0.04;

pub struct Outline {
    map: Perspective,
    back: Perspective,
    /// Of the straightened picture.
    sides: [f32; 2],
}

impl Outline {
    /// The corners may go round either way.
    pub fn new(mut corners: [Point; 4]) -> Option<Self> {
        if cross(minus(corners[1], corners[0]), minus(corners[2], corners[1])) < 0.0 {
            corners.swap(1, 3);
        }
        let map = Perspective::new(corners)?;
        let side = |from: usize| length(minus(corners[(from + 1) % 4], corners[from]));
        let sides = [side(0) + side(2), side(1) + side(3)];
        let scale = (STRAIGHT_SIDE / sides[0].max(sides[1])).min(1.0);
        Some(Self { map, back: map.inverse(), sides: sides.map(|it| (it * scale).max(1.0).ceil()) })
    }

    pub fn contains(&self, point: Point) -> bool {
        self.back.apply(point).iter().all(|at| (-0.01..1.01).contains(at))
    }

    /// Where a point of the straightened picture is in the original.
    pub fn source(&self, point: Point) -> Point {
        let within =
            |axis: usize| (point[axis] + 0.5) / self.sides[axis] * (1.0 + 2.0 * MARGIN) - MARGIN;
        self.map.apply([within(0), within(1)])
    }

    pub fn straighten(&self, picture: &Grey) -> Grey {
        let [width, height] = self.sides.map(|side| side as usize);
        Grey::from_fn(width, height, |x, y| picture.sample(self.source([x as f32, y as f32])) as u8)
    }

    /// The outline divided evenly.
    pub fn divided(&self, size: Size) -> Lattice {
        let centre = |(row, col): Site| {
            self.map.apply([
                (col as f32 + 0.5) / size.cols as f32,
                (row as f32 + 0.5) / size.rows as f32,
            ])
        };
        Lattice {
            points: Window::of_size((0, 0), size).sites().map(|it| (it, centre(it))).collect(),
        }
    }
}

/// Moves an evenly divided outline onto the letters, from the middle, where it is least wrong.
pub fn snapped(even: &Lattice, pyramid: &Pyramid, is_light_on_dark: bool) -> Option<Lattice> {
    let bounds = even.bounds()?;
    let letter_in = |site, cell: &_| {
        let glyph = bounds
            .contains(site)
            .then(|| look(pyramid, cell, is_light_on_dark, |_| true).glyph)??;
        Some(cell.at(glyph.centre))
    };
    let middle = Window::round(bounds.middle(), 2).sites();
    let points = middle.filter_map(|site| Some((site, letter_in(site, &even.frame(site)?)?)));
    let mut lattice = Lattice { points: points.collect() };
    lattice.grow(letter_in);
    Some(lattice)
}
