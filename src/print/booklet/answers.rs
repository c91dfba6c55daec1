//! The answers at the back, in rows.
//!
//! Each is as small as its letters allow, so that as many as possible share a page. Its list is run
//! together as a paragraph under its grid.

use super::design::{BADGE_HEIGHT, Design, LEADING, badge_width};
use crate::print::fonts::CAP_HEIGHT;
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
/// A grid that is small for its column has cells of up to so many points, as long as a page still
/// holds so many rows: in ordinary print, and in large.
const ROOMY: (f32, f32) = (15.0, 3.0);
const ROOMY_LARGE: (f32, f32) = (24.0, 2.0);
/// An answer whose list is taller than this share of a page goes in a wider column.
const TALLEST_LIST: f32 = 0.38;
const BETWEEN_ROWS: f32 = 16.0;
const BELOW_HEADING: f32 = 6.0;
/// A list does not start at the foot of a page with fewer lines than this.
const FIRST_LINES: f32 = 4.0;
/// Allowed for in sums of lengths.
const ROUNDING: f32 = 0.1;
/// From the top of a line to its baseline, in ems.
const BASELINE: f32 = 0.95;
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
        let height = area.height() - heading_height(design) - BELOW_HEADING;
        let most = (area.width / cols).min(height / rows);
        let most = most.min(*figure.cell_sizes().end());
        let least_type = if options.large_print { LARGE_TYPE } else { LEGIBLE_TYPE };
        let cell = legible_cell(figure, least_type, least_type.min(most)..=most).unwrap_or(most);
        let mut grid = design.blank_page();
        figure.draw(&mut grid, Frame { corner: Point::new(0.0, 0.0), cell });

        let grid_size = (cols * cell, rows * cell);
        let (roomy_cell, to_a_page) = if options.large_print { ROOMY_LARGE } else { ROOMY };
        let row =
            (area.height() + BETWEEN_ROWS) / to_a_page - BETWEEN_ROWS - heading_height(design);
        let growth = (roomy_cell.min(most).min(row / rows) / cell).max(1.0);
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

    /// Between its grid and its list.
    fn gap(&self) -> f32 {
        if self.grid_size.1 > 0.0 && !self.paragraphs.is_empty() {
            BELOW_HEADING / 2.0
        } else {
            0.0
        }
    }

    fn scale(&self, width: f32) -> f32 {
        self.growth.min(width / self.grid_size.0).max(1.0)
    }

    /// With the first few lines of its list.
    fn height_to_start(&self, design: &Design) -> f32 {
        let lines = FIRST_LINES * LEADING * design.small().size;
        heading_height(design) + self.grid_size.1 * self.scale(self.width) + lines
    }

    fn height(&self, design: &Design, width: f32) -> f32 {
        let style = design.small();
        let list = self.lines(style, width).len() as f32 * LEADING * style.size;
        heading_height(design) + self.grid_size.1 * self.scale(width) + self.gap() + list
    }
}

/// Each section of a key's list, as one run of text.
fn paragraphs(key: &Sheet, options: &Options) -> Vec<String> {
    let sections = key.list.sections.iter().filter(|section| !section.items.is_empty());
    let paragraphs = sections.map(|section| {
        let items = section.items.iter().map(|item| match item.marker {
            // An answer stays on one line with its number.
            Marker::Number(number) => {
                format!("{number} {}", item.text).replace(' ', &NO_BREAK_SPACE.to_string())
            }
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
    let rows = rows(design, entries, area);
    for (index, row) in rows.iter().enumerate() {
        writer.add_row(row, rows.get(index + 1));
    }
    writer.pages
}

/// Answers that stand side by side.
struct Row<'a> {
    entries: &'a [Entry<'a>],
    widths: Vec<f32>,
    height: f32,
    /// How much of it must fit a page. A list that is longer than any page starts where it can.
    least_height: f32,
}

fn rows<'a>(design: &Design, mut rest: &'a [Entry<'a>], area: Area) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    while !rest.is_empty() {
        let mut room = area.width + columns::GUTTER + ROUNDING;
        let fits = |entry: &&Entry| {
            room -= entry.answer.width + columns::GUTTER;
            room >= 0.0
        };
        let count = rest.iter().take(MOST_ACROSS).take_while(fits).count().max(1);
        let entries;
        (entries, rest) = rest.split_at(count);
        let widths = widths(entries, area);
        let heights =
            entries.iter().zip(&widths).map(|(it, &width)| it.answer.height(design, width));
        let height = heights.fold(0.0, f32::max);
        let least_height = match entries {
            [only] if height > area.height() => only.answer.height_to_start(design),
            _ => height,
        };
        rows.push(Row { entries, widths, height, least_height });
    }
    rows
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
        // A folded page cannot spare the room for a heading each time. Its footer says the same.
        let (page, area) = match self.design.options.folded && !self.pages.is_empty() {
            true => (self.design.blank_page(), self.design.area),
            false => self.design.headed_page(&self.design.say("Answers", &[])),
        };
        self.pages.push((page, Vec::new()));
        self.y = area.top;
    }

    fn page(&mut self) -> &mut (Page, Vec<usize>) {
        self.pages.last_mut().expect("the first row turns to a page")
    }

    fn add_row(&mut self, row: &Row, next: Option<&Row>) {
        let area = self.area;
        let opens_page = self.y + row.least_height > area.bottom;
        if opens_page {
            self.turn_page();
        }
        let (mut corner, mut bottom) = (Point::new(area.left, self.y), 0.0_f32);
        let spare = area.bottom - self.y - row.height;
        let has_page =
            opens_page && next.is_none_or(|next| BETWEEN_ROWS + next.least_height > spare);
        for (entry, &width) in row.entries.iter().zip(&row.widths) {
            let (answer, (grid_width, grid_height)) = (entry.answer, entry.answer.grid_size);
            let (mut scale, mut width) = (answer.scale(width), width);
            // A grid that is too wide to have a neighbour stands in the middle, and fills its page
            // if no other can share it.
            if width >= area.width && answer.paragraphs.is_empty() && grid_height > 0.0 {
                if has_page {
                    scale = (area.width / grid_width).min(scale + spare / grid_height).max(1.0);
                }
                width = answer.width.max(scale * grid_width);
                corner.x += (area.width - width) / 2.0;
            }
            self.add_grid(entry, corner, width, scale);
            self.add_list(answer, corner.x, width, row.entries.len() == 1);
            bottom = bottom.max(self.y);
            corner.x += width + columns::GUTTER;
        }
        self.y = bottom + BETWEEN_ROWS;
    }

    /// Draws an answer's heading and grid, and leaves `y` under them.
    fn add_grid(&mut self, entry: &Entry, corner: Point, width: f32, scale: f32) {
        let (design, answer) = (self.design, entry.answer);
        let style = Style::bold(design.small().size);
        let badge = badge_width(self.highest_number, style.size);
        let (page, numbers) = self.page();
        numbers.push(entry.number);
        design.draw_badge(page, entry.number, corner, style.size, badge);
        let indent = badge + style.size / 2.0;
        let start = corner.moved(indent, (BADGE_HEIGHT + CAP_HEIGHT) / 2.0 * style.size);
        page.text(&shortened(entry.title, style, width - indent), start, Anchor::Left, style);

        let grid_corner = corner.moved(0.0, heading_height(design));
        page.add_scaled(&answer.grid, grid_corner, scale);
        self.y = grid_corner.y + answer.grid_size.1 * scale + answer.gap();
    }

    /// Only a list that is alone in its row can outrun a page.
    fn add_list(&mut self, answer: &Answer, left: f32, width: f32, is_alone: bool) {
        let style = self.design.small();
        for line in answer.lines(style, width) {
            if is_alone && self.y + LEADING * style.size > self.area.bottom + ROUNDING {
                self.turn_page();
            }
            let start = Point::new(left, self.y + BASELINE * style.size);
            self.page().0.text(&line, start, Anchor::Left, style);
            self.y += LEADING * style.size;
        }
    }
}
