//! Grows a lattice of ruled cells outwards from one. Each next cell is expected where an affine fit
//! to the nearest puts it, which follows perspective and the curve of a page.

use std::collections::VecDeque;

use super::frame::{Frame, encloses, minus};
use super::sides::{View, centred, least_contrast};
use crate::engines::picture::Point;
use crate::limits::FILL_SIDE;

/// Columns right of the first cell, and rows below it.
pub type Place = [i32; 2];

/// No line is fainter than this, nor than `FAINTEST_SHARE` of its grid's usual line.
const FAINTEST: f32 = 0.05;
const FAINTEST_SHARE: f32 = 0.3;
/// A place is tried again when more is known round it.
const TRIES: u8 = 2;
const NEIGHBOURS: [Place; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
const RADIUS: i32 = FILL_SIDE as i32;

pub struct Lattice {
    pub cells: Vec<(Place, Frame)>,
    /// The least contrast that counts as one of its lines.
    pub faintest: f32,
}

impl Lattice {
    /// Each look at a place is taken from `looks`. Growth goes on without them, since part of a grid
    /// would pass for a whole one.
    pub fn grow(
        view: View,
        seed: &Frame,
        within: Option<&[Point; 4]>,
        looks: &mut usize,
    ) -> Option<Self> {
        let is_within =
            |frame: &Frame| within.is_none_or(|corners| encloses(corners, frame.centre));
        *looks = looks.checked_sub(1)?;
        let sides = view.ruled_cell(seed, FAINTEST).filter(|_| is_within(seed))?;
        let mut lattice = Self { cells: vec![([0, 0], centred(seed, &sides))], faintest: FAINTEST };
        let mut contrasts = vec![least_contrast(&sides)];
        let span = 2 * RADIUS + 1;
        let index = |[col, row]: Place| ((row + RADIUS) * span + col + RADIUS) as usize;
        let mut tries = vec![0; (span * span) as usize];
        tries[index([0, 0])] = TRIES;
        let mut waiting = VecDeque::from(NEIGHBOURS);
        let mut known_at_try = vec![0; tries.len()];
        while let Some(place) = waiting.pop_front() {
            let known = lattice.cells.len();
            if known > FILL_SIDE * FILL_SIDE {
                *looks = 0;
                return None;
            }
            if place.iter().any(|part| part.abs() > RADIUS)
                || tries[index(place)] >= TRIES
                || known_at_try[index(place)] == known
            {
                continue;
            }
            tries[index(place)] += 1;
            known_at_try[index(place)] = known;
            let frame = lattice.frame_at(place);
            if !frame.is_squarish() || !is_within(&frame) {
                continue;
            }
            *looks = looks.saturating_sub(1);
            if let Some(sides) = view.ruled_cell(&frame, lattice.faintest) {
                tries[index(place)] = TRIES;
                lattice.cells.push((place, centred(&frame, &sides)));
                let contrast = least_contrast(&sides);
                contrasts.insert(contrasts.partition_point(|&other| other < contrast), contrast);
                lattice.faintest = FAINTEST.max(FAINTEST_SHARE * contrasts[contrasts.len() / 2]);
                waiting
                    .extend(NEIGHBOURS.map(|[right, below]| [place[0] + right, place[1] + below]));
            }
        }
        Some(lattice)
    }

    /// Cells that are taken on trust.
    pub fn given(cells: Vec<(Place, Frame)>) -> Self {
        Self { cells, faintest: 2.0 * FAINTEST }
    }

    /// Weighted least squares. The nearest cell's frame settles what the others leave open, as when
    /// they are all in one row.
    pub fn frame_at(&self, place: Place) -> Frame {
        const PRIOR: f32 = 0.01;
        let offset = |other: &Place| [0, 1].map(|i| (other[i] - place[i]) as f32);
        let distance = |other: &Place| (other[0] - place[0]).pow(2) + (other[1] - place[1]).pow(2);
        let nearest = self.cells.iter().min_by_key(|(other, _)| distance(other));
        let (nearest_place, nearest) = nearest.unwrap_or(&self.cells[0]);
        let prior = nearest.moved(offset(nearest_place).map(|part| -part));
        let least = distance(nearest_place);

        // Sums of 1, u and v times each other, and times the cells' departures from the prior.
        let mut normal = [[0.0, 0.0, 0.0], [0.0, PRIOR, 0.0], [0.0, 0.0, PRIOR]];
        let mut moments = [[0.0; 3]; 2];
        for (other, frame) in self.cells.iter().filter(|(other, _)| distance(other) <= least + 20) {
            let [u, v] = offset(other);
            let falloff = 1.0 + (distance(other) - least) as f32 / 4.0;
            let (weight, terms) = (1.0 / (falloff * falloff * falloff), [1.0, u, v]);
            let departure = minus(frame.centre, prior.at([u, v]));
            for i in 0..3 {
                (0..3).for_each(|j| normal[i][j] += weight * terms[i] * terms[j]);
                (0..2).for_each(|axis| moments[axis][i] += weight * terms[i] * departure[axis]);
            }
        }
        // Cramer's rule.
        let mended = |term: usize, before: Point| {
            [0, 1].map(|axis| {
                let mut replaced = normal;
                replaced[term] = moments[axis];
                before[axis] + determinant(replaced) / determinant(normal)
            })
        };
        Frame {
            centre: mended(0, prior.centre),
            across: mended(1, prior.across),
            down: mended(2, prior.down),
        }
    }

    /// The first and last places of the rectangle round the cells that have a neighbour.
    pub fn bounds(&self) -> Option<[Place; 2]> {
        let places = || self.cells.iter().map(|(place, _)| *place);
        let is_joined =
            |a: &Place| places().any(|b| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() == 1);
        places().filter(is_joined).map(|place| [place; 2]).reduce(|[first, last], [place, _]| {
            [[0, 1].map(|i| first[i].min(place[i])), [0, 1].map(|i| last[i].max(place[i]))]
        })
    }

    /// Whether growing from this seed would only find the same again.
    pub fn has(&self, seed: &Frame) -> bool {
        self.cells.iter().any(|(_, frame)| {
            let [x, y] = minus(frame.centre, seed.centre);
            x * x + y * y < 0.1 * frame.area() && seed.area() < 2.0 * frame.area()
        })
    }
}

fn determinant([a, b, c]: [[f32; 3]; 3]) -> f32 {
    a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0])
        + a[2] * (b[0] * c[1] - b[1] * c[0])
}
