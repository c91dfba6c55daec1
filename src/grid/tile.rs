//! A cell that is not a square.

/// Right and down from a grid's top left corner, in thousandths of a square cell's side.
pub type Spot = [i32; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub outline: Vec<Spot>,
    /// Where its letter is centred.
    pub middle: Spot,
    /// The size of its letter, as a percentage of one in a square cell.
    pub letter_percent: i32,
}

impl Tile {
    /// The side of a square cell.
    pub const UNITS: i32 = 1000;

    /// Its outline, as the points of an SVG polygon.
    pub fn points(&self) -> String {
        self.outline.iter().map(|[x, y]| format!("{x},{y} ")).collect()
    }

    /// The SVG transform that moves what is drawn in a square cell at the origin onto the tile,
    /// where that cell's side is `side`: 1 or 10.
    pub fn placing(&self, side: i32) -> String {
        let ([x, y], percent) = (self.middle, self.letter_percent);
        let corner = Self::UNITS * percent / 200;
        format!("translate({} {}) scale({})", x - corner, y - corner, 10 * percent / side)
    }
}
