//! What the layout needs to know of a grid, and what every grid needs in order to draw itself.

use super::wrap::printable;
use crate::grid::{Position, Size};
use crate::print::fonts::CAP_HEIGHT;
use crate::print::page::{Anchor, Page, Point, Style};

/// The share of a cell's width that its letters may take.
const WIDEST_LETTERS: f32 = 0.86;

pub trait Figure {
    fn size(&self) -> Size;

    /// The side, in points, below which a cell is not worth shrinking to save a page.
    fn smallest_legible_cell(&self) -> f32;

    fn draw(&self, page: &mut Page, frame: Frame);
}

/// Where a grid lies on the page.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub corner: Point,
    /// The side of a cell.
    pub cell: f32,
}

impl Frame {
    pub fn corner_of(self, position: Position) -> Point {
        self.corner.moved(position.col as f32 * self.cell, position.row as f32 * self.cell)
    }

    pub fn centre_of(self, position: Position) -> Point {
        self.corner_of(position).moved(self.cell / 2.0, self.cell / 2.0)
    }

    /// `style`, made smaller if `text` would otherwise be too wide for a cell.
    pub fn fitted(self, text: &str, style: Style) -> Style {
        Style { size: style.size.min(WIDEST_LETTERS * self.cell / style.face.width(text)), ..style }
    }

    /// Draws capitals with their middle at `centre`.
    pub fn draw_letters(self, page: &mut Page, text: &str, centre: Point, style: Style) {
        let text = printable(text);
        let style = self.fitted(&text, style);
        page.text(&text, centre.moved(0.0, CAP_HEIGHT * style.size / 2.0), Anchor::Centre, style);
    }
}
