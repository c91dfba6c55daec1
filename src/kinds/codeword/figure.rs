//! Drawing a codeword: its grid, the strip of its 26 codes, and an alphabet to cross off.
//! Lengths are shares of a cell's side unless they say otherwise.

use std::ops::RangeInclusive;

use super::{BLOCK, CODES, Codeword};
use crate::grid::{Position, Size};
use crate::kinds::crossword::figure::CrosswordFigure;
use crate::print::Options;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::layout::figure::{Figure, Frame, cell_sizes};
use crate::print::page::{Anchor, Ink, Page, Step, Style, rectangle};

/// In points, as for a crossword.
const SMALLEST_CELL: f32 = 17.0;
const STRIP: Size = Size { rows: 2, cols: CODES as usize / 2 };
const GAP: f32 = 0.4;
/// The rows that the strip and one line of the alphabet take, with their gaps.
const ROWS_BELOW: usize = 3;
/// From the foot of the strip to the middle of the alphabet, and on to its second line.
const ALPHABET_DROP: f32 = 0.36;
const ALPHABET_LEADING: f32 = 0.8;
const LINE: f32 = 0.022;
const BORDER: f32 = 0.045;
const NUMBER_SIZE: f32 = 0.3;
const NUMBER_INSET: f32 = 0.06;
const LETTER_SIZE: f32 = 0.54;
const ALPHABET_SIZE: f32 = 0.38;
/// In large print a number and a letter may each grow to this, and just share a cell.
const LARGEST_TYPE: f32 = 0.62;

pub struct CodewordFigure<'a> {
    pub codeword: &'a Codeword,
    pub options: &'a Options,
    /// A key has every letter, and numbers only in its strip.
    pub is_key: bool,
}

impl CodewordFigure<'_> {
    /// A booklet's key is the grid alone.
    fn has_strip(&self) -> bool {
        !(self.is_key && self.options.small_key)
    }

    /// Large letters would touch in one line.
    fn alphabet_lines(&self) -> usize {
        if self.options.large_print && !self.is_key { 2 } else { 1 }
    }

    fn small_type(&self, share: f32, frame: Frame) -> Style {
        Style::regular(frame.type_size(share, LARGEST_TYPE, self.options))
    }

    /// A frame for a part that is so many cells wide, centred, and so many cells down.
    fn centred(&self, frame: Frame, cols: usize, down: f32) -> Frame {
        let margin = (self.size().cols - cols) as f32 / 2.0;
        Frame { corner: frame.corner.moved(margin * frame.cell, down * frame.cell), ..frame }
    }

    fn draw_code(&self, page: &mut Page, frame: Frame, at: Position, code: u8) {
        let (style, inset) = (self.small_type(NUMBER_SIZE, frame), NUMBER_INSET * frame.cell);
        let foot = inset + CAP_HEIGHT * style.size;
        page.text(&code.to_string(), frame.corner_of(at).moved(inset, foot), Anchor::Left, style);
        let letter = if self.is_key { Codeword::letter } else { Codeword::given_letter };
        if let Some(letter) = letter(self.codeword, code) {
            // It is centred in what the number leaves.
            let centre = frame.centre_of(at).moved(0.0, foot / 2.0);
            let style = Style::bold(frame.type_size(LETTER_SIZE, LARGEST_TYPE, self.options));
            frame.draw_letters(page, &self.options.cased(&letter.to_string()), centre, style);
        }
    }

    fn draw_strip(&self, page: &mut Page, frame: Frame) {
        for (at, code) in STRIP.positions().zip(1..) {
            self.draw_code(page, frame, at, code);
        }
        let squares =
            STRIP.positions().map(|at| rectangle(frame.corner_of(at), frame.cell, frame.cell));
        page.stroke(squares.flatten().collect(), LINE * frame.cell, Ink::BLACK);
        let [width, height] = [STRIP.cols, STRIP.rows].map(|cells| cells as f32 * frame.cell);
        page.stroke(rectangle(frame.corner, width, height), BORDER * frame.cell, Ink::BLACK);
    }

    /// The given letters are crossed off already.
    fn draw_alphabet(&self, page: &mut Page, frame: Frame) {
        let (style, given) = (self.small_type(ALPHABET_SIZE, frame), self.codeword.given_letters());
        let per_line = usize::from(CODES) / self.alphabet_lines();
        let pitch = self.size().cols as f32 * frame.cell / per_line as f32;
        for (place, letter) in ('A'..='Z').enumerate() {
            let [line, along] = [place / per_line, place % per_line].map(|it| it as f32);
            let centre =
                frame.corner.moved((along + 0.5) * pitch, line * ALPHABET_LEADING * frame.cell);
            frame.draw_letters(page, &self.options.cased(&letter.to_string()), centre, style);
            if given.contains(&letter) {
                let reach = 0.45 * style.size;
                let ends = [centre.moved(-reach, reach), centre.moved(reach, -reach)];
                let stroke = vec![Step::Move(ends[0]), Step::Line(ends[1])];
                page.stroke(stroke, 1.5 * LINE * frame.cell, Ink::BLACK);
            }
        }
    }
}

impl Figure for CodewordFigure<'_> {
    fn size(&self) -> Size {
        let Size { rows, cols } = self.codeword.codes.size();
        match self.has_strip() {
            true => Size {
                rows: rows + ROWS_BELOW + self.alphabet_lines() - 1,
                cols: cols.max(STRIP.cols),
            },
            false => Size { rows, cols },
        }
    }

    fn cell_sizes(&self) -> RangeInclusive<f32> {
        cell_sizes(SMALLEST_CELL, self.options)
    }

    fn draw(&self, page: &mut Page, frame: Frame) {
        let (codes, crossword) = (&self.codeword.codes, self.codeword.crossword());
        let grid = self.centred(frame, codes.size().cols, 0.0);
        CrosswordFigure::new(&crossword, |_| self.is_key, false, self.options).draw(page, grid);
        let strip_top = codes.size().rows as f32 + GAP;
        if self.has_strip() {
            self.draw_strip(page, self.centred(frame, STRIP.cols, strip_top));
        }
        if !self.is_key {
            for (at, &code) in codes.iter().filter(|(_, code)| **code != BLOCK) {
                self.draw_code(page, grid, at, code);
            }
            let middle = strip_top + STRIP.rows as f32 + ALPHABET_DROP;
            self.draw_alphabet(page, self.centred(frame, self.size().cols, middle));
        }
    }
}
