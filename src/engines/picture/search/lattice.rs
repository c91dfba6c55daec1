//! Points in rows and columns that may bend, as a page does.
//!
//! A lattice has a point at some of its *sites*. Where any site is, and which way the rows run there,
//! comes from a fit to the points near it.

use std::collections::{BTreeMap, BinaryHeap};

use super::fit::Sums;
use super::frame::{Frame, cross, length, quantile};
use super::window::{Site, Window};
use crate::engines::picture::Point;

/// A picture has too few pixels for more letters than this in a line.
pub const LONGEST_SIDE: i32 = 64;

/// Printed columns are less rough than this, in cells.
pub const WAVERING: f32 = 0.028;

/// How many cells away a point has an eighth of the weight of one at the site itself.
const SMOOTHING: f32 = 2.8;

#[derive(Clone, Debug, Default)]
pub struct Lattice {
    pub points: BTreeMap<Site, Point>,
}

impl Lattice {
    pub fn has(&self, site: Site) -> bool {
        self.points.contains_key(&site)
    }

    /// `None` if the points are all in a line, or the fit is folded over.
    pub fn frame(&self, site: Site) -> Option<Frame> {
        [3, 6, LONGEST_SIDE].into_iter().find_map(|reach| self.fit(site, reach))
    }

    fn within(&self, (row, col): Site, reach: i32) -> impl Iterator<Item = (&Site, &Point)> {
        (row - reach..=row + reach)
            .flat_map(move |row| self.points.range((row, col - reach)..=(row, col + reach)))
    }

    fn fit(&self, site: Site, reach: i32) -> Option<Frame> {
        let smoothing = SMOOTHING * reach as f32 / 3.0;
        let mut sums = Sums::default();
        for (&(row, col), &point) in self.within(site, reach) {
            let (x, y) = ((col - site.1) as f32, (row - site.0) as f32);
            let nearness = 1.0 / (1.0 + (x * x + y * y) / (smoothing * smoothing));
            sums.add([x, y], point, nearness.powi(3));
        }
        sums.frame().filter(|_| sums.count >= self.points.len().clamp(3, 7))
    }

    /// Adds the points that `find` sees where they are expected, the best surrounded sites first.
    /// Each site is tried a few times at most, as its surroundings fill.
    pub fn grow(&mut self, mut find: impl FnMut(Site, &Frame) -> Option<Point>) {
        const ENOUGH: i32 = 4;
        let mut support = BTreeMap::<Site, (i32, i32)>::new();
        let mut queue = BinaryHeap::new();
        let mut added: Vec<Site> = self.points.keys().copied().collect();
        loop {
            for (row, col) in added.drain(..) {
                // Two sites away, so that a struck-out word does not stop the growth.
                for site in Window::round((row, col), 2).sites().filter(|&site| !self.has(site)) {
                    let is_next = (site.0 - row).abs().max((site.1 - col).abs()) == 1;
                    let (weight, _) = support.entry(site).or_default();
                    *weight += if is_next { 3 } else { 1 };
                    if *weight >= ENOUGH && site.0.abs().max(site.1.abs()) < LONGEST_SIDE {
                        queue.push((*weight, site));
                    }
                }
            }
            let Some((weight, site)) = queue.pop() else { return };
            let (_, tried_at) = support.entry(site).or_default();
            if self.has(site) || (*tried_at > 0 && weight < *tried_at + 6) {
                continue;
            }
            *tried_at = weight;
            if let Some(point) = self.frame(site).and_then(|frame| find(site, &frame)) {
                self.points.insert(site, point);
                added.push(site);
            }
        }
    }

    pub fn part(&self, window: Window) -> Self {
        let points = self.points.iter().filter(|(site, _)| window.contains(**site));
        Self { points: points.map(|(&site, &point)| (site, point)).collect() }
    }

    /// Up to `count` sites, scattered by where they are in the picture, however it is numbered.
    pub fn sample(&self, count: usize) -> Vec<Site> {
        let scatter =
            |[x, y]: Point| (x.to_bits() ^ y.to_bits().rotate_left(13)).wrapping_mul(0x9E37_79B1);
        let mut sample: Vec<Site> = self.points.keys().copied().collect();
        sample.sort_by_cached_key(|site| scatter(self.points[site]));
        sample.truncate(count);
        sample
    }

    fn renumbered(&self, change: impl Fn(Site) -> Site) -> Self {
        Self { points: self.points.iter().map(|(&site, &point)| (change(site), point)).collect() }
    }

    /// The same points, with the columns as rows.
    pub fn turned(&self) -> Self {
        self.renumbered(|(row, col)| (-col, row))
    }

    /// The part that fills a rectangle best. Seen at a slant, a diagonal can pass for a column, so
    /// those are tried too.
    pub fn fullest_part(&self) -> Option<Self> {
        let shears = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)];
        let parts = shears.into_iter().rev().filter_map(|(down, across)| {
            let mut part = self.renumbered(|(row, col)| (row + down * col, col + across * row));
            let (window, score) =
                part.bounds()?.best_part(|site| if part.has(site) { 2 } else { -1 });
            part.points.retain(|&site, _| window.contains(site));
            let Frame { across, down, .. } = part.frame(window.middle())?;
            let is_square_enough = cross(across, down) > 0.7 * length(across) * length(down);
            is_square_enough.then_some((part, score))
        });
        parts.max_by_key(|&(_, score)| score).map(|(part, _)| part)
    }

    pub fn bounds(&self) -> Option<Window> {
        self.points.keys().map(|&site| Window::round(site, 0)).reduce(Window::union)
    }

    /// How far a typical point is from where the fit puts it, in cells across and down.
    pub fn roughness(&self) -> [f32; 2] {
        let miss =
            |site| self.frame(site).map_or([1.0; 2], |frame| frame.steps_to(self.points[&site]));
        let misses: Vec<Point> = self.sample(100).into_iter().map(miss).collect();
        [0, 1].map(|axis| quantile(misses.iter().map(|miss| miss[axis].abs()), 0.5))
    }
}
