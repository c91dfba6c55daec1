//! What the layout needs to know of a grid, and what every grid needs in order to draw itself.

use std::ops::RangeInclusive;

use super::columns::bisect;
use super::wrap::printable;
use crate::grid::{Position, Size};
use crate::print::fonts::{CAP_HEIGHT, X_HEIGHT};
use crate::print::page::{Anchor, Page, Point, Style};
use crate::print::{LARGE_TYPE, Options};

/// The share of a cell's width that its letters may take.
const WIDEST_LETTERS: f32 = 0.9;
/// 14 mm in points. Larger cells dwarf their clues.
const LARGEST_CELL: f32 = 40.0;
/// How many times larger the limits on a cell are in large print.
const LARGE_PRINT_SMALLEST: f32 = 1.75;
const LARGE_PRINT_LARGEST: f32 = 1.35;

/// The sides for the cells of a grid whose ordinary print is legible down to `smallest`.
pub fn cell_sizes(smallest: f32, options: &Options) -> RangeInclusive<f32> {
    if options.large_print {
        LARGE_PRINT_SMALLEST * smallest..=LARGE_PRINT_LARGEST * LARGEST_CELL
    } else {
        smallest..=LARGEST_CELL
    }
}

/// The smallest of `sides` for a cell at which nothing in a figure is in type below `size`.
///
/// The figure is drawn and measured, so that the answer is true of any kind of puzzle.
pub fn legible_cell(figure: &dyn Figure, size: f32, sides: RangeInclusive<f32>) -> Option<f32> {
    let is_legible = |cell| {
        let mut page = Page::new((0.0, 0.0), String::new());
        figure.draw(&mut page, Frame { corner: Point::new(0.0, 0.0), cell });
        page.smallest_type() >= size
    };
    is_legible(*sides.end()).then(|| bisect(*sides.end(), *sides.start(), is_legible))
}

pub trait Figure {
    fn size(&self) -> Size;

    /// The sides, in points, that a cell should have. It is smaller only if the page is too narrow.
    fn cell_sizes(&self) -> RangeInclusive<f32>;

    fn draw(&self, page: &mut Page, frame: Frame);
}

/// The figure of a sheet that is only a list.
pub struct NoFigure;

impl Figure for NoFigure {
    fn size(&self) -> Size {
        Size { rows: 0, cols: 0 }
    }

    fn cell_sizes(&self) -> RangeInclusive<f32> {
        LARGEST_CELL..=LARGEST_CELL
    }

    fn draw(&self, _: &mut Page, _: Frame) {}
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

    /// The size of type that is the `usual` share of a cell. In large print it grows to
    /// [`LARGE_TYPE`], if that is no more than the `largest` share.
    pub fn type_size(self, usual: f32, largest: f32, options: &Options) -> f32 {
        let least = if options.large_print { LARGE_TYPE.min(largest * self.cell) } else { 0.0 };
        least.max(usual * self.cell)
    }

    /// `style`, made smaller if `text` would otherwise be too wide for a cell.
    pub fn fitted(self, text: &str, style: Style) -> Style {
        Style { size: style.size.min(WIDEST_LETTERS * self.cell / style.face.width(text)), ..style }
    }

    /// Draws letters with their middle at `centre`.
    pub fn draw_letters(self, page: &mut Page, text: &str, centre: Point, style: Style) {
        let text = printable(text);
        let style = self.fitted(&text, style);
        let height = if text.contains(char::is_lowercase) { X_HEIGHT } else { CAP_HEIGHT };
        page.text(&text, centre.moved(0.0, height * style.size / 2.0), Anchor::Centre, style);
    }
}
