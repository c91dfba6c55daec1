//! The words round the edge of a page: title, author, name and date line, notes and footer.
//!
//! Each has a few lines at most, so that the grid always has room. One that is longer ends in an
//! ellipsis there, and is printed in full after the clues.

use super::Area;
use super::list::{Item, Marker, Section};
use super::sheet::Sheet;
use super::wrap::{printable, wrap, wrap_within};
use crate::print::Paper;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::page::{Anchor, Page, Point, Style};

/// The title takes the first of these sizes at which it fits one line, or else the last.
const TITLE_SIZES: [f32; 5] = [26.0, 23.0, 20.0, 18.0, 16.0];
const TITLE_LINES: usize = 2;
const NOTE_LINES: usize = 4;
const RUNNING_TITLE: Style = Style::bold(12.0);
const BODY: Style = Style::regular(10.0);
const FOOTER: Style = Style::regular(7.5);
/// From one baseline to the next, in ems.
const LEADING: f32 = 1.3;
/// Room above a line for accents on its capitals, and below it for descenders, in ems.
const ASCENT: f32 = 0.95;
const DESCENT: f32 = 0.25;

const HEAVY_RULE: f32 = 1.6;
const HAIRLINE: f32 = 0.5;
/// Clear of the descenders of the largest title.
const ABOVE_RULE: f32 = 10.0;
/// Tall enough to write a name in.
const WRITING_HEIGHT: f32 = 23.0;
/// Between the masthead or footer and the body of the page.
const BODY_GAP: f32 = 15.0;
/// Kept beside the copyright for "Page 1000 of 1000".
const PAGE_NUMBER_WIDTH: f32 = 90.0;

pub struct Masthead {
    paper: Paper,
    area: Area,
    is_key: bool,
    title: String,
    title_style: Style,
    title_lines: Vec<String>,
    byline: Vec<String>,
    notes: Vec<String>,
    copyright: Vec<String>,
    /// Whatever had to be cut short, in full.
    overflow: Vec<String>,
}

impl Masthead {
    pub fn new(sheet: &Sheet, paper: Paper) -> Self {
        let area = Area::within_margins(paper);
        let mut overflow = Vec::new();
        let mut fit = |text: &str, style, width, limit| {
            let text = printable(text);
            let (lines, is_cut) = wrap_within(&text, style, width, limit);
            if is_cut && !sheet.is_key {
                overflow.push(text);
            }
            lines
        };
        let mut title = printable(&sheet.info.title);
        if title.is_empty() {
            title = sheet.kind.to_owned();
        }
        let [larger @ .., smallest] = TITLE_SIZES.map(Style::bold);
        let title_style =
            larger.into_iter().find(|style| style.width(&title) <= area.width).unwrap_or(smallest);
        let title_lines = fit(&title, title_style, area.width, TITLE_LINES);
        let byline = fit(&byline(&sheet.info.author), BODY, area.width, 1);
        let mut notes = fit(&sheet.info.notes, BODY, area.width, NOTE_LINES);
        notes.extend(wrap(sheet.instruction, BODY, area.width));
        let copyright = fit(&sheet.info.copyright, FOOTER, area.width - PAGE_NUMBER_WIDTH, 1);
        let is_key = sheet.is_key;
        Self {
            paper,
            area,
            is_key,
            title,
            title_style,
            title_lines,
            byline,
            notes,
            copyright,
            overflow,
        }
    }

    pub fn overflow(&self) -> Option<Section> {
        let items = self.overflow.iter().map(|text| Item::new(Marker::None, text.clone()));
        let section = Section { heading: "About this puzzle".to_owned(), items: items.collect() };
        (!section.items.is_empty()).then_some(section)
    }

    /// A page with the full masthead, and the area that is left.
    pub fn first_page(&self) -> (Page, Area) {
        let mut page = self.blank_page();
        let mut y = self.area.top - (LEADING - ASCENT) * self.title_style.size;
        y = self.draw_lines(&mut page, &self.title_lines, self.title_style, y);
        if !self.byline.is_empty() {
            y = self.draw_lines(&mut page, &self.byline, BODY, y + DESCENT * self.title_style.size);
        }
        y = self.draw_rule(&mut page, y, HEAVY_RULE);
        y += WRITING_HEIGHT;
        if self.is_key {
            page.text("Answers", Point::new(self.area.left, y), Anchor::Left, RUNNING_TITLE);
        } else {
            self.draw_name_and_date(&mut page, y);
            if !self.notes.is_empty() {
                y = self.draw_lines(&mut page, &self.notes, BODY, y + CAP_HEIGHT * BODY.size);
            }
        }
        (page, self.body_below(y))
    }

    /// A page with only a running title, and the area that is left.
    pub fn later_page(&self) -> (Page, Area) {
        let mut page = self.blank_page();
        let (title, _) = wrap_within(&self.title, RUNNING_TITLE, self.area.width, 1);
        let mut y = self.draw_lines(&mut page, &title, RUNNING_TITLE, self.area.top);
        y = self.draw_rule(&mut page, y, HAIRLINE);
        (page, self.body_below(y))
    }

    /// Pages are numbered only if there are several.
    pub fn add_footers(&self, pages: &mut [Page]) {
        let (count, y) = (pages.len(), self.area.bottom);
        for (number, page) in (1..).zip(pages) {
            page.text(
                &self.copyright.concat(),
                Point::new(self.area.left, y),
                Anchor::Left,
                FOOTER,
            );
            if count > 1 {
                let text = format!("Page {number} of {count}");
                page.text(&text, Point::new(self.area.right(), y), Anchor::Right, FOOTER);
            }
        }
    }

    fn blank_page(&self) -> Page {
        let title = self.title_lines.join(" ") + if self.is_key { ": answers" } else { "" };
        Page { paper: self.paper, title, shapes: Vec::new() }
    }

    fn body_below(&self, y: f32) -> Area {
        Area { top: y + BODY_GAP, bottom: self.area.bottom - BODY_GAP, ..self.area }
    }

    /// Draws lines after the baseline `y`, and returns the last of their own.
    fn draw_lines(&self, page: &mut Page, lines: &[String], style: Style, mut y: f32) -> f32 {
        for line in lines {
            y += LEADING * style.size;
            page.text(line, Point::new(self.area.left, y), Anchor::Left, style);
        }
        y
    }

    fn draw_rule(&self, page: &mut Page, baseline: f32, width: f32) -> f32 {
        let left = Point::new(self.area.left + width / 2.0, baseline + ABOVE_RULE);
        page.rule(left, self.area.width - width, width);
        left.y
    }

    fn draw_name_and_date(&self, page: &mut Page, y: f32) {
        // Each runs between two fractions of the page's width.
        for (label, from, to) in [("Name", 0.0, 0.64), ("Date", 0.68, 1.0)] {
            let start = Point::new(self.area.left + from * self.area.width, y);
            page.text(label, start, Anchor::Left, BODY);
            let indent = BODY.width(label) + BODY.size / 2.0;
            page.rule(start.moved(indent, 1.0), (to - from) * self.area.width - indent, HAIRLINE);
        }
    }
}

/// Puzzle files often have the "by" in their author already.
fn byline(author: &str) -> String {
    let author = printable(author);
    if author.is_empty() || author.to_lowercase().starts_with("by ") {
        author
    } else {
        format!("by {author}")
    }
}
