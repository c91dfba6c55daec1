//! The answers at the back, in rows.
//!
//! Each is as small as its letters allow, so that as many as possible share a page. Its list is run
//! together as a paragraph under its grid.

use super::design::{BADGE_HEIGHT, Design, LEADING, badge_width};
use crate::print::layout::figure::{Frame, legible_cell};
use crate::print::layout::list::Marker;
use crate::print::layout::sheet::Sheet;
use crate::print::layout::wrap::{NO_BREAK_SPACE, shortened, wrap};
use crate::print::layout::{Area, columns};
use crate::print::page::{Anchor, Page, Point, Style};
use crate::print::{LARGE_TYPE, Options};

/// The least size of the letters in an ordinary answer's grid.
const LEGIBLE_TYPE: f32 = 7.0;
/// An answer is at least this many ems wide, so that its title and lists read easily.
const NARROWEST: f32 = 13.0;
/// A grid that is small for its column has cells of up to this many points.
const ROOMY_CELL: f32 = 15.0;
/// An answer whose list is taller than this share of a page goes in a wider column.
const TALLEST_LIST: f32 = 0.3;
const BETWEEN_ROWS: f32 = 16.0;
const BELOW_HEADING: f32 = 6.0;
const MOST_ACROSS: usize = 3;

pub struct Answer {
    /// The grid, with its top left at the origin.
    grid: Page,
    grid_size: (f32, f32),
    /// How much the grid may be enlarged to fill its column.
    growth: f32,
    paragraphs: Vec<String>,
    /// The least that it needs.
    width: f32,
}

/// An answer, with the number and title of its puzzle.
pub struct Entry<'a> {
    pub number: usize,
    pub title: &'a str,
    pub answer: &'a Answer,
}

impl Answer {
    pub fn new(key: &Sheet, options: &Options, design: &Design) -> Self {
        let (figure, area) = (&*key.figure, body_area(design));
        let (cols, rows) = (figure.size().cols as f32, figure.size().rows as f32);
        let most = (area.width / cols).min((area.height() - heading_height(design)) / rows);
        let most = most.min(*figure.cell_sizes().end());
        let least_type = if options.large_print { LARGE_TYPE } else { LEGIBLE_TYPE };
        let cell = legible_cell(figure, least_type, least_type.min(most)..=most).unwrap_or(most);
        let mut grid = design.blank_page();
        figure.draw(&mut grid, Frame { corner: Point::new(0.0, 0.0), cell });

        let grid_size = (cols * cell, rows * cell);
        let growth = (ROOMY_CELL.min(most) / cell).max(1.0);
        let mut answer =
            Self { grid, grid_size, growth, paragraphs: paragraphs(key, options), width: 0.0 };
        let style = design.small();
        let is_roomy = |&width: &f32| {
            let height = answer.lines(style, width).len() as f32 * LEADING * style.size;
            width >= NARROWEST * style.size && height <= TALLEST_LIST * area.height()
        };
        let mut widths = (2..=MOST_ACROSS).rev().map(|count| columns::width(area, count));
        let mut width = widths.find(is_roomy).unwrap_or(area.width);
        if answer.paragraphs.is_empty() {
            width = width.min(NARROWEST * style.size);
        }
        answer.width = width.max(grid_size.0);
        if answer.height(design, answer.width) > area.height() {
            answer.width = area.width;
        }
        answer
    }

    /// The size of the smallest type in its grid, at the least that it is printed.
    pub fn smallest_type(&self) -> f32 {
        self.grid.smallest_type()
    }

    fn lines(&self, style: Style, width: f32) -> Vec<String> {
        self.paragraphs.iter().flat_map(|text| wrap(text, style, width)).collect()
    }

    fn scale(&self, width: f32) -> f32 {
        self.growth.min(width / self.grid_size.0).max(1.0)
    }

    fn height(&self, design: &Design, width: f32) -> f32 {
        let style = design.small();
        let list = self.lines(style, width).len() as f32 * LEADING * style.size;
        heading_height(design) + self.grid_size.1 * self.scale(width) + list
    }
}

/// Each section of a key's list, as one run of text.
fn paragraphs(key: &Sheet, options: &Options) -> Vec<String> {
    let sections = key.list.sections.iter().filter(|section| !section.items.is_empty());
    let paragraphs = sections.map(|section| {
        let items = section.items.iter().map(|item| match item.marker {
            Marker::Number(number) => format!("{number}{NO_BREAK_SPACE}{}", item.text),
            Marker::None | Marker::Box { .. } => item.text.clone(),
        });
        let items = items.collect::<Vec<_>>().join(", ");
        match options.say(&section.heading, &[]).as_str() {
            "" => items,
            heading => format!("{heading}: {items}"),
        }
    });
    paragraphs.collect()
}

fn body_area(design: &Design) -> Area {
    design.headed_page("").1
}

fn heading_height(design: &Design) -> f32 {
    BADGE_HEIGHT * design.small().size + BELOW_HEADING
}

/// The pages of answers, each with the numbers of the puzzles whose answers start on it.
pub fn pages(design: &Design, entries: &[Entry]) -> Vec<(Page, Vec<usize>)> {
    let area = body_area(design);
    let highest_number = entries.last().map_or(0, |entry| entry.number);
    let mut writer = Writer { design, area, highest_number, pages: Vec::new(), y: area.bottom };
    let mut rest = entries;
    while !rest.is_empty() {
        let mut room = area.width + columns::GUTTER + 0.1;
        let fits = |entry: &&Entry| {
            room -= entry.answer.width + columns::GUTTER;
            room >= 0.0
        };
        let count = rest.iter().take(MOST_ACROSS).take_while(fits).count().max(1);
        let row;
        (row, rest) = rest.split_at(count);
        writer.add_row(row);
    }
    writer.pages
}

/// Equal columns if the answers fit them, and otherwise each has a share of the spare width.
fn widths(row: &[Entry], area: Area) -> Vec<f32> {
    let needs = || row.iter().map(|entry| entry.answer.width);
    let mut equal = (row.len()..=MOST_ACROSS).rev().map(|count| columns::width(area, count));
    if let Some(width) = equal.find(|&width| needs().all(|need| need <= width)) {
        return vec![width; row.len()];
    }
    let spare = columns::width(area, row.len()) - needs().sum::<f32>() / row.len() as f32;
    needs().map(|need| need + spare.max(0.0)).collect()
}

struct Writer<'a> {
    design: &'a Design<'a>,
    area: Area,
    highest_number: usize,
    pages: Vec<(Page, Vec<usize>)>,
    /// The top of the next row.
    y: f32,
}

impl Writer<'_> {
    fn turn_page(&mut self) {
        let (page, _) = self.design.headed_page(&self.design.say("Answers", &[]));
        self.pages.push((page, Vec::new()));
        self.y = self.area.top;
    }

    fn page(&mut self) -> &mut (Page, Vec<usize>) {
        self.pages.last_mut().expect("the first row turns to a page")
    }

    fn add_row(&mut self, row: &[Entry]) {
        let widths = widths(row, self.area);
        let heights =
            row.iter().zip(&widths).map(|(it, &width)| it.answer.height(self.design, width));
        if self.y + heights.fold(0.0, f32::max) > self.area.bottom {
            self.turn_page();
        }
        let (mut corner, mut bottom) = (Point::new(self.area.left, self.y), 0.0_f32);
        for (entry, width) in row.iter().zip(widths) {
            self.add_answer(entry, corner, width, row.len() == 1);
            bottom = bottom.max(self.y);
            corner.x += width + columns::GUTTER;
        }
        self.y = bottom + BETWEEN_ROWS;
    }

    /// Leaves `y` at the answer's foot. Only one that is alone in its row can outrun a page.
    fn add_answer(&mut self, entry: &Entry, corner: Point, width: f32, is_alone: bool) {
        let (design, answer) = (self.design, entry.answer);
        let (style, bold) = (design.small(), Style::bold(design.small().size));
        let badge = badge_width(self.highest_number, style.size);
        let (page, numbers) = self.page();
        numbers.push(entry.number);
        design.draw_badge(page, entry.number, corner, style.size, badge);
        let indent = badge + style.size / 2.0;
        let title = shortened(entry.title, bold, width - indent);
        page.text(&title, corner.moved(indent, 1.075 * style.size), Anchor::Left, bold);

        let (grid_corner, scale) = (corner.moved(0.0, heading_height(design)), answer.scale(width));
        page.add_scaled(&answer.grid, grid_corner, scale);
        self.y = grid_corner.y + answer.grid_size.1 * scale;
        for line in answer.lines(style, width) {
            if is_alone && self.y + LEADING * style.size > self.area.bottom + 0.1 {
                self.turn_page();
            }
            self.y += LEADING * style.size;
            let start = Point::new(corner.x, self.y - 0.15 * style.size);
            self.page().0.text(&line, start, Anchor::Left, style);
        }
    }
}
