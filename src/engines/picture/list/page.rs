//! The paper round the grid, seen from straight above.

use crate::engines::picture::{Grey, Perspective, Point, SearchReading, filters};

/// A list is looked for within this many cells of the grid.
const REACH: f32 = 36.0;
/// A grid's cell is brought within these many pixels, unless the page would be too large.
const CELL_PIXELS: (f32, f32) = (30.0, 56.0);
const MOST_PIXELS: f32 = 2_500_000.0;

/// An upright rectangle of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn at([x, y]: Point) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        [self.left.midpoint(self.right), self.top.midpoint(self.bottom)]
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The space between the two, across and down. It is negative where they overlap.
    pub fn gaps(self, other: Self) -> [f32; 2] {
        [
            self.left.max(other.left) - self.right.min(other.right),
            self.top.max(other.top) - self.bottom.min(other.bottom),
        ]
    }
}

pub struct Page<'a> {
    picture: &'a Grey,
    perspective: Perspective,
    is_inverted: bool,
    /// Dark on light.
    pub flat: Grey,
    /// Which pixels of `flat` are in the picture.
    pub shown: Vec<bool>,
    pub grid: Area,
    /// The side of a cell.
    pub cell: f32,
}

impl<'a> Page<'a> {
    pub fn new(picture: &'a Grey, search: &SearchReading) -> Option<Self> {
        let (corners, size) = (search.corners, search.cells.size());
        let perspective = Perspective::new(corners).filter(|_| size.area() > 0)?;
        let side = |from: usize| {
            let (a, b) = (corners[from], corners[(from + 1) % 4]);
            libm::hypotf(a[0] - b[0], a[1] - b[1])
        };
        let (width, height) = (side(0).midpoint(side(2)), side(1).midpoint(side(3)));
        let cell = (width * height / size.area() as f32).sqrt();

        // What the picture shows, in pixels from the grid's corner.
        let steps = |length: f32| {
            let first = -REACH * cell;
            (0..=100).map(move |step| first + (length - 2.0 * first) * step as f32 / 100.0)
        };
        let places = steps(width).flat_map(|x| steps(height).map(move |y| [x, y]));
        let seen = places
            .filter(|[x, y]| within(picture, perspective.apply([x / width, y / height])))
            .map(Area::at)
            .reduce(Area::with)?;
        let margin = (width.max(height) + 2.0 * REACH * cell) / 100.0;
        let (across, down) = (seen.width() + 2.0 * margin, seen.height() + 2.0 * margin);
        let scale = cell.clamp(CELL_PIXELS.0, CELL_PIXELS.1) / cell;
        let scale = scale.min((MOST_PIXELS / (across * down)).sqrt());

        let (left, top) = ((margin - seen.left) * scale, (margin - seen.top) * scale);
        let grid = Area { left, top, right: left + width * scale, bottom: top + height * scale };
        let mut shown = Vec::new();
        let flat =
            Grey::from_fn(1 + (across * scale) as usize, 1 + (down * scale) as usize, |x, y| {
                let at = in_picture(&perspective, grid, [x as f32, y as f32]);
                shown.push(within(picture, at));
                (picture.sample(at) + 0.5) as u8
            });
        let cell = cell * scale;
        let mut page = Self { picture, perspective, is_inverted: false, flat, shown, grid, cell };
        if page.has_light_letters() {
            page.invert();
        }
        Some(page)
    }

    pub fn invert(&mut self) {
        self.is_inverted = !self.is_inverted;
        self.flat = filters::invert(&self.flat);
    }

    /// Sharper than `flat`, since it comes straight from the picture.
    pub fn sample(&self, at: Point) -> f32 {
        let lightness = self.picture.sample(in_picture(&self.perspective, self.grid, at));
        if self.is_inverted { 255.0 - lightness } else { lightness }
    }

    pub fn shows(&self, at: Point) -> bool {
        within(self.picture, in_picture(&self.perspective, self.grid, at))
    }

    /// Ink is the rarer shade, so it pulls the mean of a short stretch away from its median.
    fn has_light_letters(&self) -> bool {
        let pull = |stretch: usize| {
            let y = self.grid.top + self.grid.height() * stretch as f32 / 200.0;
            let left = self.grid.left + self.grid.width() * (stretch % 8) as f32 / 8.0;
            let shades =
                (0..40).map(|x| self.sample([left + self.grid.width() * x as f32 / 320.0, y]));
            shades.clone().sum::<f32>() / 40.0 - super::median(shades).unwrap_or_default()
        };
        (0..200).map(pull).sum::<f32>() > 0.0
    }
}

fn in_picture(perspective: &Perspective, grid: Area, [x, y]: Point) -> Point {
    perspective.apply([(x - grid.left) / grid.width(), (y - grid.top) / grid.height()])
}

fn within(picture: &Grey, [x, y]: Point) -> bool {
    (0.0..=(picture.width - 1) as f32).contains(&x)
        && (0.0..=(picture.height - 1) as f32).contains(&y)
}
