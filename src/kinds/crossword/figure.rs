//! Drawing a crossword's grid. Lengths are shares of a cell's side unless they say otherwise.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use super::checks::pieces;
use super::{Cell, Crossword, Light};
use crate::grid::{Grid, Position, Size};
use crate::print::Options;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::layout::figure::{Figure, Frame, cell_sizes};
use crate::print::page::{Anchor, Ink, Page, Step, Style, capsule, rectangle};

/// 6 mm in points: the least that takes a handwritten capital beside a number.
const SMALLEST_CELL: f32 = 17.0;
/// In cells. A larger gap is plainly bare paper.
const LARGEST_PINHOLE: usize = 3;
const LINE: f32 = 0.022;
const BORDER: f32 = 0.045;
const BAR: f32 = 0.11;
const CIRCLE_RADIUS: f32 = 0.47;
const LETTER_SIZE: f32 = 0.56;
/// In a small key, and in large print where the cells are small.
const LARGEST_LETTER: f32 = 0.86;
const SMALL_KEY_LETTER: f32 = 0.66;
/// Letters sit this far below the middle of a numbered grid's cells, clear of the numbers.
const LETTER_DROP: f32 = 0.1;
const LARGE_PRINT_DROP: f32 = 0.23;
/// A rebus with more letters than this is written on two lines, each of this size at most.
const REBUS_LINE_LETTERS: usize = 5;
const REBUS_LINE_SIZE: f32 = 0.28;
const NUMBER_SIZE: f32 = 0.25;
/// In a small cell a number grows towards this size in points, but no further than this share.
const LEGIBLE_NUMBER: f32 = 5.5;
const LARGEST_NUMBER: f32 = 0.36;
/// In large print it may take more, but must leave the lower half of the cell to write in.
const LARGE_PRINT_NUMBER: f32 = 0.62;
const NUMBER_INSET: f32 = 0.07;
/// In ems, for a number that is large for its cell.
const LEAST_INSET: f32 = 0.18;

pub struct CrosswordFigure<'a> {
    /// Cropped to the cells in use. A light is `given` if its letter is to be printed.
    grid: Grid<Cell>,
    numbers: BTreeMap<Position, usize>,
    options: &'a Options,
}

impl<'a> CrosswordFigure<'a> {
    pub fn new(
        crossword: &Crossword,
        is_shown: impl Fn(Position) -> bool,
        numbered: bool,
        options: &'a Options,
    ) -> Self {
        let (origin, size) = cells_in_use(&crossword.grid);
        let grid = Grid::from_fn(size, |at| {
            let position = Position::new(origin.row + at.row, origin.col + at.col);
            let mut cell = crossword.grid.get(position).cloned().unwrap_or(Cell::Omitted);
            if let Cell::Light(light) = &mut cell {
                light.given = is_shown(position);
                light.solution = options.cased(&light.solution);
            }
            cell
        });
        let numbers = if numbered { crossword.numbers() } else { BTreeMap::new() };
        // A puzzle's own slots may start anywhere, even in the margin that has been cropped.
        let cropped = |(at, number): (Position, usize)| {
            let (row, col) = (at.row.checked_sub(origin.row)?, at.col.checked_sub(origin.col)?);
            Some((Position { row, col }, number))
        };
        let numbers = numbers.into_iter().filter_map(cropped).collect();
        Self { grid, numbers, options }
    }

    fn lights(&self) -> impl Iterator<Item = (Position, &Light)> {
        self.grid.iter().filter_map(|(position, cell)| Some((position, cell.light()?)))
    }

    fn is_in_use(&self, position: Position) -> bool {
        self.grid.get(position).is_some_and(|cell| *cell != Cell::Omitted)
    }

    /// The small gaps that have lines all round them. Left white, they would look like lights.
    fn pinholes(&self) -> BTreeSet<Position> {
        let Size { rows, cols } = self.grid.size();
        let is_inside =
            |at: &Position| (1..rows - 1).contains(&at.row) && (1..cols - 1).contains(&at.col);
        let mut gaps = pieces(&self.grid.map(|cell| *cell == Cell::Omitted));
        gaps.retain(|gap| gap.len() <= LARGEST_PINHOLE && gap.iter().all(is_inside));
        gaps.into_iter().flatten().collect()
    }

    fn squares(&self, frame: Frame, chosen: impl Fn(Position) -> bool) -> Vec<Step> {
        let positions = self.grid.size().positions().filter(|&position| chosen(position));
        positions.flat_map(|at| rectangle(frame.corner_of(at), frame.cell, frame.cell)).collect()
    }

    /// The edges of cells that have `sides_in_use` of their two sides in the puzzle.
    fn edges(&self, frame: Frame, sides_in_use: usize) -> Vec<Step> {
        let Size { rows, cols } = self.grid.size();
        let in_use = |at| usize::from(self.is_in_use(at));
        let horizontal: fn(usize, usize) -> Position = Position::new;
        let vertical: fn(usize, usize) -> Position = |line, along| Position::new(along, line);
        let mut path = Vec::new();
        for (lines, length, at) in [(rows, cols, horizontal), (cols, rows, vertical)] {
            for line in 0..=lines {
                // Neighbouring edges are joined into one stroke.
                let mut drawing = false;
                for along in 0..=length {
                    let before = line.checked_sub(1).map_or(0, |line| in_use(at(line, along)));
                    if drawing != (before + in_use(at(line, along)) == sides_in_use) {
                        let point = frame.corner_of(at(line, along));
                        path.push(if drawing { Step::Line(point) } else { Step::Move(point) });
                        drawing = !drawing;
                    }
                }
            }
        }
        path
    }

    fn bars(&self, frame: Frame) -> Vec<Step> {
        let mut path = Vec::new();
        for (position, light) in self.lights() {
            let end = frame.corner_of(position).moved(frame.cell, frame.cell);
            if light.bar_right {
                path.extend([Step::Move(end.moved(0.0, -frame.cell)), Step::Line(end)]);
            }
            if light.bar_below {
                path.extend([Step::Move(end.moved(-frame.cell, 0.0)), Step::Line(end)]);
            }
        }
        path
    }

    fn draw_light(&self, page: &mut Page, frame: Frame, position: Position, light: &Light) {
        let centre = frame.centre_of(position);
        if light.circled {
            let circle = capsule(centre, centre, CIRCLE_RADIUS * frame.cell);
            page.stroke(circle, LINE * frame.cell, Ink::BLACK);
        }
        if let Some(&number) = self.numbers.get(&position) {
            let size = frame.type_size(NUMBER_SIZE, LARGE_PRINT_NUMBER, self.options);
            let size = size.max(LEGIBLE_NUMBER.min(LARGEST_NUMBER * frame.cell));
            draw_number(page, frame, position, number, size, light.circled);
        }
        if !light.given {
            return;
        }
        let drop = match (self.numbers.is_empty(), self.options.large_print) {
            (true, _) => 0.0,
            (false, true) => LARGE_PRINT_DROP,
            (false, false) => LETTER_DROP,
        };
        let centre = centre.moved(0.0, drop * frame.cell);
        let letters: Vec<_> = light.solution.graphemes(true).collect();
        if letters.len() <= REBUS_LINE_LETTERS {
            let usual = if self.options.small_key { SMALL_KEY_LETTER } else { LETTER_SIZE };
            let style = Style::regular(frame.type_size(usual, LARGEST_LETTER, self.options));
            return frame.draw_letters(page, &light.solution, centre, style);
        }
        let (upper, lower) = letters.split_at(letters.len().div_ceil(2));
        let (upper, lower) = (upper.concat(), lower.concat());
        let style = Style::regular(REBUS_LINE_SIZE * frame.cell);
        let style = frame.fitted(&lower, frame.fitted(&upper, style));
        frame.draw_letters(page, &upper, centre.moved(0.0, -style.size / 2.0), style);
        frame.draw_letters(page, &lower, centre.moved(0.0, style.size / 2.0), style);
    }
}

impl Figure for CrosswordFigure<'_> {
    fn size(&self) -> Size {
        self.grid.size()
    }

    fn cell_sizes(&self) -> RangeInclusive<f32> {
        cell_sizes(SMALLEST_CELL, self.options)
    }

    fn draw(&self, page: &mut Page, frame: Frame) {
        for (position, light) in self.lights() {
            self.draw_light(page, frame, position, light);
        }
        let pinholes = self.pinholes();
        page.fill(self.squares(frame, |at| pinholes.contains(&at)), Ink::TINT);
        let block_ink = if self.options.ink_saver { Ink::TINT } else { Ink::BLACK };
        page.fill(self.squares(frame, |at| self.grid[at] == Cell::Block), block_ink);
        page.stroke(self.edges(frame, 2), LINE * frame.cell, Ink::BLACK);
        page.stroke(self.edges(frame, 1), BORDER * frame.cell, Ink::BLACK);
        page.stroke(self.bars(frame), BAR * frame.cell, Ink::BLACK);
    }
}

fn draw_number(
    page: &mut Page,
    frame: Frame,
    position: Position,
    number: usize,
    size: f32,
    circled: bool,
) {
    let text = number.to_string();
    let style = frame.fitted(&text, Style::regular(size));
    let corner = frame.corner_of(position);
    let inset = (NUMBER_INSET * frame.cell).max(LEAST_INSET * style.size);
    let baseline = inset + CAP_HEIGHT * style.size;
    if circled {
        // The circle would run through the number, so it is broken there.
        let patch = rectangle(corner, style.width(&text) + 1.5 * inset, baseline + inset / 2.0);
        page.fill(patch, Ink::WHITE);
    }
    page.text(&text, corner.moved(inset, baseline), Anchor::Left, style);
}

/// The top left cell and size of the smallest rectangle that holds every cell not omitted.
fn cells_in_use(grid: &Grid<Cell>) -> (Position, Size) {
    let used = || grid.iter().filter(|(_, cell)| **cell != Cell::Omitted).map(|(at, _)| at);
    let span = |coordinate: fn(Position) -> usize| {
        let first = used().map(coordinate).min().unwrap_or(0);
        (first, used().map(coordinate).max().unwrap_or(0) - first + 1)
    };
    let ((row, rows), (col, cols)) = (span(|at| at.row), span(|at| at.col));
    (Position::new(row, col), Size { rows, cols })
}
