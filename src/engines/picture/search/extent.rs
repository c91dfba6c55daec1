//! Decides where a grid ends, and whether it is a grid at all. A lattice may have grown into a title
//! or a word list, or stopped short of letters that touch the frame.

use super::frame::{length, quantile};
use super::lattice::{LONGEST_SIDE, WAVERING};
use super::sheet::Sheet;
use super::window::{SIDES, Side, Site, Window};
use crate::engines::picture::Point;
use crate::grid::Size;

/// A line belongs to the grid if its merit is this share of a typical line's.
const LINE_MERIT: f32 = 0.55;

/// Says which points of the picture the grid may cover.
pub type Region<'a> = &'a dyn Fn(Point) -> bool;

pub struct Extent<'a, 'b> {
    pub sheet: &'a mut Sheet<'b>,
    region: Region<'a>,
    /// How far from its place a letter of this grid may well be, in cells across and down.
    slack: [f32; 2],
}

impl<'a, 'b> Extent<'a, 'b> {
    pub fn new(sheet: &'a mut Sheet<'b>, region: Region<'a>) -> Self {
        let slack = sheet.lattice.roughness().map(|typical| 0.11 + 2.5 * typical);
        Self { sheet, region, slack }
    }

    /// How well the line beyond one side carries a window on. The lattice bends towards any marks that
    /// it has taken in, so the line's places are foretold from the window alone.
    fn continuation(&self, window: Window, side: Side) -> f32 {
        let (inner, line) = (self.sheet.lattice.part(window), window.beyond(side));
        let merits = line.sites().filter_map(|site| {
            let sight = self.sheet.sight(site).filter(|it| (self.region)(it.frame.centre))?;
            let cell = inner.frame(site).filter(|_| sight.sides.is_some());
            let miss = cell.map_or([0.0; 2], |cell| cell.steps_to(sight.frame.centre));
            let leeway = if sight.is_regular { 1.3 } else { 1.0 };
            let miss = length([0, 1].map(|axis| miss[axis] / self.slack[axis])) / leeway;
            Some(if sight.is_blank { -0.5 } else { sight.merit() / (1.0 + miss.powi(4)) })
        });
        merits.sum::<f32>() / line.size().area() as f32
    }

    fn edge_merit(&self, window: Window, side: Side) -> f32 {
        self.continuation(window.widened(side, -1), side)
    }

    /// The mean of the cells' merits.
    pub fn merit(&self, window: Window) -> f32 {
        let sights = window.sites().filter_map(|site| self.sheet.sight(site));
        let merits = sights.filter(|it| (self.region)(it.frame.centre)).map(|it| it.merit());
        merits.sum::<f32>() / window.size().area().max(1) as f32
    }

    pub fn find(&mut self) -> Option<Window> {
        let mut window = self.sheet.lattice.bounds()?;
        if window.size().longer_side() > LONGEST_SIDE as usize {
            return None;
        }
        let rows = (window.top..=window.bottom).map(|top| Window { top, bottom: top, ..window });
        let enough = LINE_MERIT * quantile(rows.map(|row| self.merit(row)), 0.6).max(0.4);
        window = self.split_at_gaps(window);
        while window.shorter_side() > 0 {
            let edges = SIDES.map(|side| (side, self.edge_merit(window, side)));
            match edges.into_iter().min_by(|one, other| one.1.total_cmp(&other.1)) {
                Some((side, merit)) if merit < enough => window = window.widened(side, -1),
                _ => break,
            }
        }
        self.sheet.lattice = self.sheet.lattice.part(window);
        while window.shorter_side() > 0 && window.size().longer_side() < LONGEST_SIDE as usize {
            let Some(side) =
                SIDES.into_iter().find(|&side| self.continuation(window, side) > enough)
            else {
                break;
            };
            self.sheet.adopt(window.beyond(side));
            window = window.widened(side, 1);
        }
        for side in SIDES {
            if window.shorter_side() > 4 && self.is_alphabet(window.edge(side)) {
                window = window.widened(side, -1);
            }
        }
        (window.shorter_side() >= 2).then_some(window)
    }

    /// The largest part that no blank line runs through.
    fn split_at_gaps(&self, window: Window) -> Window {
        let is_gap = |line: Window| {
            let is_blank = |&site: &_| self.sheet.sight(site).is_none_or(|sight| sight.is_blank);
            line.sites().filter(is_blank).count() * 10 > line.size().area() * 7
                || self.merit(line) < 0.12
        };
        let rows = (window.top..=window.bottom)
            .filter(|&top| is_gap(Window { top, bottom: top, ..window }));
        let cols = (window.left..=window.right)
            .filter(|&left| is_gap(Window { left, right: left, ..window }));
        let (rows, cols): (Vec<i32>, Vec<i32>) = (rows.collect(), cols.collect());
        let is_in_gap = |(row, col)| rows.contains(&row) || cols.contains(&col);
        window.best_part(|site| if is_in_gap(site) { -10_000 } else { 1 }).0
    }

    /// Some puzzles label their rows or columns A, B, C.
    fn is_alphabet(&self, line: Window) -> bool {
        let letters = line.sites().filter_map(|site| self.sheet.sight(site));
        let in_order = letters
            .zip('A'..='Z')
            .filter(|(sight, letter)| sight.likelihoods.guesses(0.5)[0].0 == *letter);
        in_order.count() * 10 >= line.size().area().min(26) * 8
    }

    /// Brings a window to the size that the user gave, a line at a time.
    pub fn resize(&self, mut window: Window, size: Size) -> Window {
        for (sides, wanted, count) in [
            ([Side::Top, Side::Bottom], size.rows, (|size| size.rows) as fn(Size) -> usize),
            ([Side::Left, Side::Right], size.cols, |size| size.cols),
        ] {
            while count(window.size()) != wanted {
                let lines = if count(window.size()) < wanted { 1 } else { -1 };
                let [first, last] = sides.map(|side| match lines {
                    1 => self.continuation(window, side),
                    _ => -self.edge_merit(window, side),
                });
                window = window.widened(sides[usize::from(last >= first)], lines);
            }
        }
        window
    }

    /// The greatest share of any line just outside that is letters in their places. Text in a
    /// typewriter's face has full rectangles too, but it goes on raggedly beyond them.
    pub fn raggedness(&self, window: Window) -> f32 {
        let inner = self.sheet.lattice.part(window);
        // Columns that waver may be text that lines up by chance, so there any letter counts.
        let slack = if inner.roughness()[0] > WAVERING { 0.5 } else { 0.8 * self.slack[1] };
        let is_letter = |&site: &Site| {
            let (Some(sight), Some(cell)) = (self.sheet.sight(site), inner.frame(site)) else {
                return false;
            };
            sight.sides.is_some()
                && !sight.is_faint
                && sight.merit() > 0.5
                && length(cell.steps_to(sight.frame.centre)) < slack
        };
        let lines = SIDES.map(|side| window.beyond(side));
        let shares = lines
            .into_iter()
            .filter(|&line| !self.is_alphabet(line))
            .map(|line| line.sites().filter(is_letter).count() as f32 / line.size().area() as f32);
        shares.fold(0.0, f32::max)
    }
}
