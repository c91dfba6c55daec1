//! Finds and reads a word search's grid.
//!
//! Pieces of ink become [`marks`], and [`seeds`] among them grow into a [`lattice`], which is cut back
//! to its [`core`]. A [`sheet`] turns that upright and reads its sites, [`extent`] picks the rectangle
//! that is the grid, and [`cells`] settles the letters. Ways of finding marks are tried until one gives
//! a convincing grid.

mod cells;
mod core;
mod cut;
mod extent;
mod fit;
pub(super) mod frame;
mod glyph;
mod guided;
mod lattice;
mod likelihoods;
mod likeness;
mod marks;
mod plausibility;
mod seeds;
mod sheet;
mod window;

use extent::Extent;
use frame::{Pyramid, quantile};
use glyph::lift;
use guided::{Outline, snapped};
use lattice::{LONGEST_SIDE, Lattice};
use marks::{Marks, VARIANTS};
use plausibility::{are_letters, could_be_puzzle, is_puzzle, is_text};
use sheet::{Reader, Sheet};
use window::Window;

use super::{Grey, Guidance, Models, SearchReading, Wanted};
use crate::grid::Size;

/// No further lattice is tried once the classifier has run this often.
const MOST_CLASSIFIED: usize = 1_000;

/// The mean merit of the cells of a grid that needs no second opinion, of one that is offered at all,
/// and of one that the user vouches for.
const CONVINCING: f32 = 0.85;
const PASSABLE: f32 = 0.6;
const VOUCHED_FOR: f32 = 0.45;

struct Candidate<'a> {
    sheet: Sheet<'a>,
    window: Window,
    score: f32,
    is_convincing: bool,
}

struct Search<'a> {
    reader: &'a Reader<'a>,
    outline: Option<&'a Outline>,
    size: Option<Size>,
    is_vouched_for: bool,
    best: Option<Candidate<'a>>,
}

/// `None` if there is no grid. If none is soon convincing, `is_other_kind` is asked whether the picture
/// shows something else, and that ends the search.
pub fn read_search(
    picture: &Grey,
    models: &Models,
    guidance: &Guidance,
    is_other_kind: &dyn Fn() -> bool,
) -> Option<SearchReading> {
    let sides = 2..=LONGEST_SIDE as usize;
    if guidance.size.is_some_and(|it| !sides.contains(&it.rows) || !sides.contains(&it.cols)) {
        return None;
    }
    let outline = match guidance.corners {
        Some(corners) => Some(Outline::new(corners)?),
        None => None,
    };
    let reader = Reader::new(picture, models);
    let mut search = Search {
        reader: &reader,
        outline: outline.as_ref(),
        size: guidance.size,
        is_vouched_for: guidance.size.is_some()
            || (outline.is_some() && guidance.wanted == Some(Wanted::Search)),
        best: None,
    };
    search.try_marks(is_other_kind)?;
    search.try_outline();
    let Candidate { sheet, window, .. } = search.best?;
    let Window { top, left, bottom, right } = window;
    let lattice = sheet.lattice.part(window);
    let corner = |site, steps| Some(lattice.frame(site)?.at(steps));
    let corners = [
        corner((top, left), [-0.5, -0.5])?,
        corner((top, right), [0.5, -0.5])?,
        corner((bottom, right), [0.5, 0.5])?,
        corner((bottom, left), [-0.5, 0.5])?,
    ];
    let cells = cells::read_cells(&sheet, window)?;
    Some(SearchReading { cells, corners, words: Vec::new(), corrections: Vec::new() })
}

impl Search<'_> {
    fn is_convinced(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.is_convincing)
    }

    /// `None` if the picture is of another kind.
    fn try_marks(&mut self, is_other_kind: &dyn Fn() -> bool) -> Option<()> {
        let straight = self.outline.map(|outline| outline.straighten(self.reader.pyramid.picture));
        let straight = straight.as_ref().map(Pyramid::new);
        // Lattices of what seems to be the paper: the holes in letters, or tiles with letters on them.
        let mut contrary = Vec::new();
        for (tried, variant) in VARIANTS.into_iter().enumerate() {
            let marks = Marks::find(straight.as_ref().unwrap_or(&self.reader.pyramid), variant);
            for mut lattice in seeds::lattices(&marks) {
                if let Some(outline) = self.outline {
                    lattice.points.values_mut().for_each(|point| *point = outline.source(*point));
                    lattice.points.retain(|_, point| outline.contains(*point));
                }
                if variant.is_light_on_dark == self.seems_light_on_dark(&lattice) {
                    self.consider(&lattice, variant.is_light_on_dark);
                } else {
                    contrary.push(lattice);
                }
            }
            if self.is_convinced() {
                return Some(());
            }
            if tried == 0 && is_other_kind() {
                return None;
            }
            if self.is_spent() {
                break;
            }
        }
        if let Some(lattice) = contrary.iter().max_by_key(|lattice| lattice.points.len()) {
            self.consider(lattice, false);
            self.consider(lattice, true);
        }
        Some(())
    }

    fn is_spent(&self) -> bool {
        self.reader.classified.get() > MOST_CLASSIFIED
    }

    fn seems_light_on_dark(&self, lattice: &Lattice) -> bool {
        let cells = lattice.sample(30).into_iter().filter_map(|site| lattice.frame(site));
        quantile(cells.map(|cell| lift(&self.reader.pyramid, &cell)), 0.5) > 0.0
    }

    fn try_outline(&mut self) {
        let (Some(outline), Some(size)) = (self.outline, self.size) else { return };
        // This is the last resort, so it has a budget of its own.
        self.reader.classified.set(0);
        // The first corner may be any of the grid's.
        let turned = (size.rows != size.cols).then_some(Size { rows: size.cols, cols: size.rows });
        let sizes = [Some(size), turned].into_iter().flatten();
        for (size, is_light_on_dark) in
            [false, true].into_iter().flat_map(|it| sizes.clone().map(move |size| (size, it)))
        {
            if self.is_convinced() || self.is_spent() {
                return;
            }
            let even = outline.divided(size);
            if let Some(lattice) = snapped(&even, &self.reader.pyramid, is_light_on_dark) {
                self.consider(&lattice, is_light_on_dark);
            }
            self.consider(&even, is_light_on_dark);
        }
    }

    /// A lattice that is too small to beat the best grid, or is that grid again, is not worth reading.
    fn could_improve(&self, lattice: &Lattice) -> bool {
        let (Some(best), Some(bounds)) = (&self.best, lattice.bounds()) else { return true };
        let area = bounds.size().area();
        let is_fuller = lattice.points.len() > best.sheet.lattice.part(best.window).points.len();
        let is_other = area != best.window.size().area() || best.score < 0.6 * area as f32;
        area as f32 > best.score && (is_fuller || (is_other && !best.is_convincing))
    }

    fn consider(&mut self, lattice: &Lattice, is_light_on_dark: bool) {
        if self.is_spent() || !self.could_improve(lattice) {
            return;
        }
        let Some(mut sheet) = Sheet::upright(self.reader, lattice, is_light_on_dark) else {
            return;
        };
        if is_text(&sheet) || !(self.is_vouched_for || are_letters(&sheet.glimpse(), 0.7)) {
            return;
        }
        sheet.focus();
        let region = |point| self.outline.is_none_or(|outline| outline.contains(point));
        let mut extent = Extent::new(&mut sheet, &region);
        let Some(found) = extent.find() else { return };
        let window = self.size.map_or(found, |size| extent.resize(found, size));
        // A size mends a line or two. A much larger lattice is of something else.
        if found.size().area() * 3 > window.size().area() * 5 {
            return;
        }
        let merit = extent.merit(window);
        let raggedness = extent.raggedness(window);
        let is_plausible = is_puzzle(extent.sheet, window, raggedness)
            || (self.is_vouched_for && could_be_puzzle(extent.sheet, window, raggedness));
        if !is_plausible || merit < if self.is_vouched_for { VOUCHED_FOR } else { PASSABLE } {
            return;
        }
        let score = window.size().area() as f32 * merit * merit;
        let is_convincing = merit > CONVINCING && raggedness < 0.35 && window.shorter_side() >= 5;
        if self.best.as_ref().is_none_or(|best| score > best.score) {
            self.best = Some(Candidate { sheet, window, score, is_convincing });
        }
    }
}
