//! Drawing a Target: its letters, and beside them the counts to aim for.
//! Lengths are shares of a cell's side unless they say otherwise.

use std::ops::RangeInclusive;

use super::shape::tiles;
use crate::grid::{Position, Size, Spot, Tile};
use crate::kinds::target::{TargetPuzzle, Variant};
use crate::print::Options;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::layout::figure::{Figure, Frame};
use crate::print::page::{Anchor, Ink, Page, Step, Style, rectangle};

const SIDE: usize = TargetPuzzle::SIDE;
/// 23 mm in points.
const CELL: f32 = 66.0;
/// On a page that is narrow or shared.
const SMALLEST_CELL: f32 = 40.0;
const LETTER_SIZE: f32 = 0.6;
const LINE: f32 = 0.015;
const TILE_LINE: f32 = 0.022;
const BORDER: f32 = 0.04;
/// Between the letters and the table of ratings.
const TABLE_GAP: f32 = 0.55;
const RATING_SIZE: f32 = 0.25;
const LARGEST_RATING: f32 = 0.31;
const COUNT_SIZE: f32 = 0.4;

pub struct TargetFigure<'a> {
    pub target: &'a TargetPuzzle,
    pub options: &'a Options,
}

impl TargetFigure<'_> {
    fn draw_letters(&self, page: &mut Page, frame: Frame) {
        let square = |at, cells: usize| {
            rectangle(frame.corner_of(at), cells as f32 * frame.cell, cells as f32 * frame.cell)
        };
        let point = |spot: Spot| {
            let [x, y] = spot.map(|at| at as f32 / Tile::UNITS as f32 * frame.cell);
            frame.corner.moved(x, y)
        };
        let (variant, letters) = (self.target.variant, self.target.arranged());
        let tiles = tiles(variant, letters.len());
        for (index, letter) in letters.into_iter().enumerate() {
            let (outline, middle, scale) = match tiles.get(index) {
                Some(tile) => {
                    let mut outline: Vec<_> =
                        tile.outline.iter().map(|&spot| Step::Line(point(spot))).collect();
                    outline[0] = Step::Move(point(tile.outline[0]));
                    outline.push(Step::Close);
                    (outline, point(tile.middle), tile.letter_percent as f32 / 100.0)
                }
                None => {
                    let position = Position::new(index / SIDE, index % SIDE);
                    (square(position, 1), frame.centre_of(position), 1.0)
                }
            };
            let mut style = Style::bold(LETTER_SIZE * scale * frame.cell);
            let mut line = if tiles.is_empty() { LINE } else { TILE_LINE };
            if index == variant.hub() {
                let (ground, ink) = if self.options.ink_saver {
                    (Ink::TINT, Ink::BLACK)
                } else {
                    (Ink::BLACK, Ink::WHITE)
                };
                page.fill(outline.clone(), ground);
                (style.ink, line) = (ink, BORDER);
            }
            page.stroke(outline, line * frame.cell, Ink::BLACK);
            frame.draw_letters(page, &self.options.cased(&letter.to_string()), middle, style);
        }
        if tiles.is_empty() {
            page.stroke(square(Position::new(0, 0), SIDE), BORDER * frame.cell, Ink::BLACK);
        }
    }

    fn draw_ratings(&self, page: &mut Page, frame: Frame) {
        let width = (SIDE as f32 - TABLE_GAP) * frame.cell;
        for (row, (rating, count)) in self.target.targets.named().into_iter().enumerate() {
            let top = frame.corner_of(Position::new(row, SIDE)).moved(TABLE_GAP * frame.cell, 0.0);
            if row > 0 {
                page.rule(top, width, LINE / 2.0 * frame.cell);
            }
            let mut start = top.moved(0.0, (1.0 + CAP_HEIGHT * COUNT_SIZE) / 2.0 * frame.cell);
            let size = frame.type_size(RATING_SIZE, LARGEST_RATING, self.options);
            if self.target.variant == Variant::Bee {
                let below = start.moved(width, size / 2.0);
                page.text("points", below, Anchor::Right, Style::regular(size));
                start = start.moved(0.0, -size / 2.0);
            }
            page.text(rating, start, Anchor::Left, Style::regular(size));
            let count = count.to_string();
            let style = frame.fitted(&count, Style::bold(COUNT_SIZE * frame.cell));
            page.text(&count, start.moved(width, 0.0), Anchor::Right, style);
        }
    }
}

impl Figure for TargetFigure<'_> {
    fn size(&self) -> Size {
        Size { rows: SIDE, cols: 2 * SIDE }
    }

    fn cell_sizes(&self) -> RangeInclusive<f32> {
        SMALLEST_CELL..=CELL
    }

    fn draw(&self, page: &mut Page, frame: Frame) {
        self.draw_letters(page, frame);
        self.draw_ratings(page, frame);
    }
}
