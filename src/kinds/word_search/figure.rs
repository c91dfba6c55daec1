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
const LARGEST_LETTER: f32 = 0.8;
const BORDER: f32 = 0.04;
/// Between the border and the outer cells.
const PADDING: f32 = 0.2;
/// The tinted square behind a letter of the hidden message.
const MESSAGE_MARK: f32 = 0.72;
const OUTLINE: f32 = 0.03;
/// Words that overlap along one line take different radii, so that their outlines stay apart.
const OUTLINE_RADII: [f32; 4] = [0.43, 0.365, 0.3, 0.485];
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

    fn draw_key(&self, page: &mut Page, frame: Frame) {
        let mut is_used = self.search.grid.map(|_| false);
        let mut is_message = is_used.clone();
        for at in self.search.message_cells() {
            is_message[at] = true;
            let side = MESSAGE_MARK * frame.cell;
            let corner = frame.centre_of(at).moved(-side / 2.0, -side / 2.0);
            page.fill(rectangle(corner, side, side), Ink::TINT);
        }
        let usual = if self.options.small_key { SMALL_KEY_LETTER } else { KEY_LETTER_SIZE };
        let size = frame.type_size(usual, LARGEST_LETTER, self.options);
        // Larger letters touch their outlines, and must stand out from them.
        let ink = if size > KEY_LETTER_SIZE * frame.cell { Ink::GREY } else { Ink::BLACK };
        let places = self.places();
        for (place, lane) in places.iter().zip(lanes(self.size(), &places)) {
            place.positions().for_each(|at| is_used[at] = true);
            let narrowing = if place.direction.is_diagonal() { DIAGONAL_NARROWING } else { 1.0 };
            let radius = OUTLINE_RADII[lane % OUTLINE_RADII.len()] * narrowing * frame.cell;
            let outline =
                capsule(frame.centre_of(place.start), frame.centre_of(place.end()), radius);
            page.stroke(outline, OUTLINE * frame.cell, ink);
        }
        for position in self.size().positions() {
            let is_filler = !is_used[position] && !is_message[position];
            if is_filler && !self.options.key_filler {
                continue;
            }
            let style = if is_filler {
                Style { ink: Ink::GREY, ..Style::regular(size) }
            } else {
                Style::bold(size)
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
        page.stroke(rectangle(outer.corner, width, height), BORDER * outer.cell, Ink::BLACK);

        // The cells give up a little of their size to the padding.
        let cell = (width / (cols + 2.0 * PADDING)).min(height / (rows + 2.0 * PADDING));
        let corner = outer.corner.moved((width - cols * cell) / 2.0, (height - rows * cell) / 2.0);
        let frame = Frame { corner, cell };
        if self.is_key {
            return self.draw_key(page, frame);
        }
        for position in self.size().positions() {
            let style = Style::regular(frame.type_size(LETTER_SIZE, LARGEST_LETTER, self.options));
            self.draw_letter(page, frame, position, style);
        }
    }
}
