//! Drawing a word search's grid. Lengths are shares of a cell's side unless they say otherwise.

use std::ops::RangeInclusive;

use super::WordSearch;
use crate::grid::{Position, Segment, Size, lanes};
use crate::print::Options;
use crate::print::layout::figure::{Figure, Frame, cell_sizes};
use crate::print::page::{Ink, Page, Style, capsule, rectangle};

/// In points. Its letters are then about as large as the smallest clues.
const SMALLEST_CELL: f32 = 14.0;
const LETTER_SIZE: f32 = 0.6;
/// Small enough to stay inside the narrower outlines.
const KEY_LETTER_SIZE: f32 = 0.46;
/// In a small key, and in large print where the cells are small.
const SMALL_KEY_LETTER: f32 = 0.62;
const LARGEST_LETTER: f32 = 0.86;
const BORDER: f32 = 0.04;
/// Between the border and the outer cells.
const PADDING: f32 = 0.2;
/// From the middle of an outer cell to the edge of a shape.
const SHAPE_RADIUS: f32 = 0.64;
/// The tinted square behind a letter of the hidden message.
const MESSAGE_MARK: f32 = 0.72;
const OUTLINE: f32 = 0.03;
/// Words that overlap along one line take different radii, so that their outlines stay apart.
const OUTLINE_RADII: [f32; 4] = [0.43, 0.365, 0.3, 0.485];
/// Outlines would cut through larger letters, so their words lie on tinted bands instead.
const BAND_RADII: [f32; 2] = [0.36, 0.2];
const BAND_EDGE: f32 = 0.06;
/// Neighbouring diagonals are closer together than rows are.
const DIAGONAL_NARROWING: f32 = 0.8;

pub struct WordSearchFigure<'a> {
    pub search: &'a WordSearch,
    pub options: &'a Options,
    pub is_key: bool,
}

impl WordSearchFigure<'_> {
    /// Every place that a word lies.
    fn places(&self) -> Vec<Segment> {
        let places = self.search.words.iter().flat_map(|word| &word.places).copied();
        places.filter(|place| place.lies_within(self.size())).collect()
    }

    fn draw_letter(&self, page: &mut Page, frame: Frame, position: Position, style: Style) {
        let letter = self.options.cased(self.search.grid[position].as_str());
        frame.draw_letters(page, &letter, frame.centre_of(position), style);
    }

    /// A white shape on a slightly larger black one leaves its outline.
    fn draw_shape(&self, page: &mut Page, frame: Frame) {
        let strokes = self.search.strokes();
        for (radius, ink) in [(SHAPE_RADIUS + BORDER, Ink::BLACK), (SHAPE_RADIUS, Ink::WHITE)] {
            let ends = strokes.iter().map(|it| it.map(|at| frame.centre_of(at)));
            page.fill(
                ends.flat_map(|[from, to]| capsule(from, to, radius * frame.cell)).collect(),
                ink,
            );
        }
    }

    fn draw_key(&self, page: &mut Page, frame: Frame) {
        let usual = if self.options.small_key { SMALL_KEY_LETTER } else { KEY_LETTER_SIZE };
        let size = frame.type_size(usual, LARGEST_LETTER, self.options);
        let has_bands = size > KEY_LETTER_SIZE * frame.cell;
        let mut is_answer = self.search.grid.map(|_| false);
        for at in self.search.message_cells() {
            is_answer[at] = true;
            let side = if has_bands { LARGEST_LETTER } else { MESSAGE_MARK } * frame.cell;
            let mark = rectangle(frame.centre_of(at).moved(-side / 2.0, -side / 2.0), side, side);
            page.fill(mark.clone(), Ink::TINT);
            if has_bands {
                page.stroke(mark, OUTLINE * frame.cell, Ink::BLACK);
            }
        }
        let places = self.places();
        let mut laned: Vec<_> = places.iter().zip(lanes(self.size(), &places)).collect();
        if has_bands {
            // A narrow band must lie on the wide one, not under it.
            laned.sort_by_key(|(_, lane)| lane % BAND_RADII.len());
        }
        for (place, lane) in laned {
            place.positions().for_each(|at| is_answer[at] = true);
            let radii: &[f32] = if has_bands { &BAND_RADII } else { &OUTLINE_RADII };
            let narrowing = if place.direction.is_diagonal() { DIAGONAL_NARROWING } else { 1.0 };
            let radius = radii[lane % radii.len()] * narrowing * frame.cell;
            let outline =
                capsule(frame.centre_of(place.start), frame.centre_of(place.end()), radius);
            if has_bands {
                page.fill(outline.clone(), Ink::TINT);
                page.stroke(outline, BAND_EDGE * frame.cell, Ink::WHITE);
            } else {
                page.stroke(outline, OUTLINE * frame.cell, Ink::BLACK);
            }
        }
        for position in self.search.cells() {
            let style = match (is_answer[position], self.options.large_print && has_bands) {
                (false, _) if !self.options.key_filler => continue,
                (false, _) => Style { ink: Ink::GREY, ..Style::regular(size) },
                // Bold letters are wider, and would need larger cells.
                (true, true) => Style::regular(size),
                (true, false) => Style::bold(size),
            };
            self.draw_letter(page, frame, position, style);
        }
    }
}

impl Figure for WordSearchFigure<'_> {
    fn size(&self) -> Size {
        self.search.grid.size()
    }

    fn cell_sizes(&self) -> RangeInclusive<f32> {
        cell_sizes(SMALLEST_CELL, self.options)
    }

    fn draw(&self, page: &mut Page, outer: Frame) {
        let (cols, rows) = (self.size().cols as f32, self.size().rows as f32);
        let (width, height) = (cols * outer.cell, rows * outer.cell);
        if !self.search.is_shaped() {
            page.stroke(rectangle(outer.corner, width, height), BORDER * outer.cell, Ink::BLACK);
        }

        // The cells give up a little of their size to the padding.
        let cell = (width / (cols + 2.0 * PADDING)).min(height / (rows + 2.0 * PADDING));
        let corner = outer.corner.moved((width - cols * cell) / 2.0, (height - rows * cell) / 2.0);
        let frame = Frame { corner, cell };
        self.draw_shape(page, frame);
        if self.is_key {
            return self.draw_key(page, frame);
        }
        for position in self.search.cells() {
            let style = Style::regular(frame.type_size(LETTER_SIZE, LARGEST_LETTER, self.options));
            self.draw_letter(page, frame, position, style);
        }
    }
}
