//! Reads the letter at any site of a lattice, having found its type size and which way is up.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::cut::{Cut, clear_round, cut, even_cut, is_ringed};
use super::frame::{Frame, Pyramid, length, quantile};
use super::glyph::{Contents, Glyph, lift, look};
use super::lattice::{Lattice, WAVERING};
use super::likelihoods::Likelihoods;
use super::window::{Site, Window};
use crate::engines::picture::{Grey, Models};

/// The classifier expects a typical letter to be this many pixels high.
const LETTER_HEIGHT: f32 = 15.0;

/// The cells that are measured, and at most are read, to choose which way is up.
const SAMPLE: usize = 36;
const FOCUS_SAMPLE: usize = 28;

/// The picture and the classifier, with a count of its use, which is most of the work.
pub struct Reader<'a> {
    pub pyramid: Pyramid<'a>,
    models: &'a Models,
    pub classified: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(picture: &'a Grey, models: &'a Models) -> Self {
        Self { pyramid: Pyramid::new(picture), models, classified: Cell::new(0) }
    }

    pub fn classify(&self, cut: &Cut) -> Likelihoods {
        self.classified.set(self.classified.get() + 1);
        Likelihoods::new(self.models.classify(cut))
    }
}

/// What was seen at a site.
pub struct Sight {
    /// A pixel of it is a pixel of the cut.
    pub frame: Frame,
    pub likelihoods: Likelihoods,
    /// One letter of the usual size and darkness stands alone in the middle.
    pub is_regular: bool,
    pub is_faint: bool,
    pub is_blank: bool,
    /// The width and height of the letter in the cut, if it was found and not just expected.
    pub sides: Option<[f32; 2]>,
    pub is_inverted: bool,
}

impl Sight {
    /// How much it is like a cell of the grid, from 0 to 1.
    pub fn merit(&self) -> f32 {
        match (self.is_blank, self.is_regular) {
            (true, _) => 0.0,
            (_, true) => self.likelihoods.of_any_letter(),
            (_, false) => 0.6 * self.likelihoods.of_any_letter(),
        }
    }
}

pub struct Sheet<'a> {
    pub reader: &'a Reader<'a>,
    pub lattice: Lattice,
    is_light_on_dark: bool,
    /// Of a typical letter, in cells.
    pub width: f32,
    pub height: f32,
    /// How far from the middle of its cell a letter may well be, in cells across and down.
    slack: [f32; 2],
    /// The columns are true, but so close that the classifier would see words and not letters.
    is_cramped: bool,
    contrast: f32,
    /// A pixel of a cut, in cells across and down.
    pub pixel: [f32; 2],
    /// The sites that it was measured at.
    sample: Vec<Site>,
    sights: RefCell<BTreeMap<Site, Option<Rc<Sight>>>>,
}

impl<'a> Sheet<'a> {
    /// The lattice turned so that its letters stand up, unless none of the four ways shows letters.
    pub fn upright(reader: &'a Reader, lattice: &Lattice, is_light_on_dark: bool) -> Option<Self> {
        let turns = std::iter::successors(Some(lattice.clone()), |it| Some(it.turned())).take(4);
        let mut rivals: Vec<(Self, f32)> =
            turns.filter_map(|it| Some((Self::new(reader, it, is_light_on_dark)?, 0.0))).collect();
        for seen in 1..=SAMPLE {
            for (sheet, score) in &mut rivals {
                let sight = sheet.sample.get(seen - 1).and_then(|&site| sheet.sight(site));
                *score += sight.map_or(0.0, |sight| sight.likelihoods.of_likeliest_letter());
            }
            let lead = rivals.iter().map(|&(_, score)| score).fold(0.0, f32::max);
            if seen >= 8 && lead < 0.3 * seen.min(lattice.points.len()) as f32 {
                return None;
            }
            rivals.retain(|&(_, score)| score > lead - 3.5);
            if seen >= 8 && rivals.len() == 1 {
                break;
            }
        }
        rivals.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(sheet, _)| sheet)
    }

    fn new(reader: &'a Reader, lattice: Lattice, is_light_on_dark: bool) -> Option<Self> {
        let sample = lattice.sample(SAMPLE);
        let frames = sample.iter().filter_map(|&site| lattice.frame(site));
        let seen: Vec<Contents> =
            frames.map(|it| look(&reader.pyramid, &it, is_light_on_dark, |_| true)).collect();
        let glyphs: Vec<Glyph> = seen.iter().filter_map(|contents| contents.glyph).collect();
        if glyphs.len() * 4 < sample.len() {
            return None;
        }
        let width = quantile(glyphs.iter().map(|glyph| glyph.width), 0.5);
        // Midway between the short and the tall of small letters.
        let height = [0.25, 0.75]
            .map(|share| quantile(glyphs.iter().map(|it| it.height), share) / 2.0)
            .iter()
            .sum::<f32>();
        let slack = [0, 1].map(|axis| {
            let offset = |share| quantile(glyphs.iter().map(|it| it.centre[axis].abs()), share);
            0.03 + 0.1 * height + (2.0 * offset(0.75)).max(3.5 * offset(0.5))
        });
        let contrast = quantile(seen.iter().map(|contents| contents.contrast), 0.5);
        // Pixels are square unless that makes the letters oddly wide or narrow, as a slant does.
        let middle = lattice.frame(lattice.bounds()?.middle())?;
        let square = height * length(middle.down) / length(middle.across);
        let across = square.clamp(width / 0.95, width / 0.6).clamp(square / 1.5, square * 1.5);
        let pixel = [across, height].map(|cells| cells / LETTER_HEIGHT);
        let is_cramped = width > 0.75 && lattice.roughness()[0] < WAVERING;
        let sights = RefCell::default();
        Some(Self {
            reader,
            lattice,
            is_light_on_dark,
            width,
            height,
            slack,
            is_cramped,
            contrast,
            pixel,
            sample,
            sights,
        })
    }

    /// Some of its cells, to judge it by before all are read.
    pub fn glimpse(&self) -> Vec<Rc<Sight>> {
        self.sample.iter().filter_map(|&site| self.sight(site)).collect()
    }

    /// Tries cuts a little larger, smaller, wider and narrower, and keeps whichever are clearest. Small
    /// letters have no one typical height, and blur swells any letter.
    pub fn focus(&mut self) {
        let clarity = |sheet: &Self| {
            let sights =
                sheet.sample.iter().take(FOCUS_SAMPLE).filter_map(|&site| sheet.sight(site));
            sights.map(|sight| sight.likelihoods.of_likeliest_letter() - 1.0).sum::<f32>()
        };
        let mut best = clarity(self);
        for change in [[1.15, 1.15], [0.87, 0.87], [1.18, 1.0], [0.85, 1.0]] {
            if best > -0.6 {
                return;
            }
            let before = (self.pixel, self.sights.take());
            self.pixel = [0, 1].map(|axis| self.pixel[axis] * change[axis]);
            match clarity(self) {
                clarity if clarity > 0.8 * best => best = clarity,
                _ => (self.pixel, *self.sights.get_mut()) = before,
            }
        }
    }

    /// Adds a line's letters to the lattice, so that it follows the page beyond them.
    pub fn adopt(&mut self, line: Window) {
        for site in line.sites() {
            if let Some(sight) = self.sight(site).filter(|sight| sight.is_regular) {
                self.lattice.points.insert(site, sight.frame.centre);
            }
        }
    }

    /// Whether nothing is printed at a site. This takes no classifying.
    pub fn is_blank_at(&self, site: Site) -> bool {
        let contents = self
            .lattice
            .frame(site)
            .map(|it| look(&self.reader.pyramid, &it, self.is_light_on_dark, |_| true));
        contents.is_none_or(|contents| {
            contents.glyph.is_none() && contents.contrast < 0.5 * self.contrast
        })
    }

    /// `None` outside the picture.
    pub fn sight(&self, site: Site) -> Option<Rc<Sight>> {
        let mut sights = self.sights.borrow_mut();
        sights.entry(site).or_insert_with(|| self.read(site).map(Rc::new)).clone()
    }

    fn read(&self, site: Site) -> Option<Sight> {
        let cell = self.lattice.frame(site).filter(|it| self.reader.pyramid.contains(it.centre))?;
        let contents =
            look(&self.reader.pyramid, &cell, self.is_light_on_dark, |it| self.is_likely(it));
        let plain = self.view(&cell, contents, self.is_light_on_dark);
        if plain.is_regular && plain.likelihoods.of_likeliest_letter() > 0.9 {
            return Some(plain);
        }
        // A found word may be highlighted, with light letters on dark.
        let contents =
            look(&self.reader.pyramid, &cell, !self.is_light_on_dark, |it| self.is_likely(it));
        let is_highlighted = |glyph: Glyph| {
            let frame = cell.moved(glyph.centre).scaled(self.pixel);
            let sides = self.sides_in_cut(&glyph);
            glyph.height > 0.8 * self.height
                && is_ringed(&cut(&self.reader.pyramid, &frame, !self.is_light_on_dark), sides)
        };
        let is_opposite = || (lift(&self.reader.pyramid, &cell) > 0.0) != self.is_light_on_dark;
        if !contents.glyph.is_some_and(|glyph| is_highlighted(glyph) || is_opposite()) {
            return Some(plain);
        }
        let inverse = self.view(&cell, contents, !self.is_light_on_dark);
        let [usual, other] = [&plain, &inverse].map(|it| it.likelihoods.of_likeliest_letter());
        Some(if other > usual.min(0.9) { inverse } else { plain })
    }

    fn sides_in_cut(&self, glyph: &Glyph) -> [f32; 2] {
        [glyph.width / self.pixel[0], glyph.height / self.pixel[1]]
    }

    /// Whether it is of a size and in a place to be one whole letter and nothing else.
    fn is_likely(&self, glyph: &Glyph) -> bool {
        let (width, height) = (glyph.width / self.width, glyph.height / self.height);
        let is_ordinary = (0.85..1.15).contains(&height) && width < 1.45 && !glyph.is_crowded;
        let leeway = if is_ordinary { 2.0 } else { 1.0 };
        (0.66..1.6).contains(&height)
            && width < 2.3
            && (0..2).all(|axis| glyph.centre[axis].abs() < leeway * self.slack[axis])
    }

    fn view(&self, cell: &Frame, contents: Contents, is_inverted: bool) -> Sight {
        let glyph = contents.glyph;
        let frame = cell.moved(glyph.map_or([0.0; 2], |glyph| glyph.centre)).scaled(self.pixel);
        let mut cut = even_cut(&self.reader.pyramid, &frame, is_inverted);
        let sides = glyph.map(|glyph| self.sides_in_cut(&glyph));
        if let Some(sides) = sides.filter(|_| is_inverted != self.is_light_on_dark) {
            clear_round(&mut cut, sides);
        } else if let Some([width, _]) = sides.filter(|_| self.is_cramped) {
            clear_round(&mut cut, [width - 1.0, f32::MAX]);
        }
        let is_blank = contents.contrast < if glyph.is_some() { 0.04 } else { 0.2 } * self.contrast;
        let is_faint = contents.contrast < 0.45 * self.contrast;
        let is_regular = !is_faint && glyph.is_some_and(|glyph| !glyph.is_crowded);
        let mut likelihoods =
            if is_blank { Likelihoods::none() } else { self.reader.classify(&cut) };
        // A lone stem to one side may be all that was found of a letter with hairlines.
        if let Some(stem) =
            glyph.filter(|it| it.width < 0.75 * self.width && it.centre[0].abs() > self.pixel[0])
        {
            let middle = cell.moved([0.0, stem.centre[1]]).scaled(self.pixel);
            let wider = self.reader.classify(&even_cut(&self.reader.pyramid, &middle, is_inverted));
            likelihoods = Likelihoods::mean(&[likelihoods, wider]);
        }
        Sight { frame, likelihoods, is_regular, is_faint, is_blank, sides, is_inverted }
    }
}
