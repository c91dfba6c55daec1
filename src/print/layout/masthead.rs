//! The words round the edge of a page: title, author, name and date line, notes, QR code
//! and footer.
//!
//! Each has a few lines at most, so that the grid always has room. One that is longer ends in an
//! ellipsis there, and is printed in full after the clues.

use super::Area;
use super::list::{Item, Marker, Section};
use super::sheet::Sheet;
use super::wrap::{printable, wrap_within};
use crate::print::fonts::CAP_HEIGHT;
use crate::print::page::{Anchor, Page, Point, Style};
use crate::print::{LARGE_TYPE, Options, QrCode};

/// The title takes the first of these sizes at which it fits one line, or else the last.
const TITLE_SIZES: [f32; 5] = [26.0, 23.0, 20.0, 18.0, 16.0];
const TITLE_LINES: usize = 2;
pub const NOTE_LINES: usize = 4;
pub const INSTRUCTION_LINES: usize = 7;
/// In ems of the body type.
const HEADING_SIZE: f32 = 1.2;
const BODY: Style = Style::regular(10.0);
/// Over a list of so few items, there is room for larger instructions.
const SHORT_LIST: usize = 40;
const ROOMY_BODY: Style = Style::regular(12.5);
const LARGE_BODY: Style = Style::regular(LARGE_TYPE);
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
/// Kept beside the copyright for "Page 1000 of 1000", in ems.
const PAGE_NUMBER_WIDTH: f32 = 12.0;

/// Whatever a heading had to cut short, in full.
#[derive(Default)]
pub struct Overflow(Vec<String>);

impl Overflow {
    /// `text` on at most `limit` lines.
    pub fn fit(&mut self, text: &str, style: Style, width: f32, limit: usize) -> Vec<String> {
        let text = printable(text);
        let (lines, is_cut) = wrap_within(&text, style, width, limit);
        self.0.extend(is_cut.then_some(text));
        lines
    }

    pub fn section(&self, options: &Options) -> Option<Section> {
        let items: Vec<_> = self.0.iter().map(|it| Item::new(Marker::None, it.clone())).collect();
        (!items.is_empty())
            .then(|| Section { heading: options.say("About this puzzle", &[]), items })
    }
}

pub struct Masthead<'a> {
    options: &'a Options,
    qr_code: Option<&'a QrCode>,
    area: Area,
    /// What the QR code leaves of the first page's width.
    width: f32,
    is_key: bool,
    /// As in "No. 3", in a class set. Otherwise empty.
    number: String,
    title: String,
    title_style: Style,
    title_lines: Vec<String>,
    body: Style,
    byline: Vec<String>,
    notes: Vec<String>,
    copyright: Vec<String>,
    overflow: Overflow,
}

impl<'a> Masthead<'a> {
    pub fn new(
        sheet: &Sheet,
        options: &'a Options,
        number: Option<usize>,
        qr_code: Option<&'a QrCode>,
    ) -> Self {
        let area = Area::within_margins(options.paper);
        let width = area.width - qr_code.map_or(0.0, |code| code.width(options) + BODY_GAP);
        let body = match options.large_print {
            true => LARGE_BODY,
            false if sheet.list.items().count() <= SHORT_LIST => ROOMY_BODY,
            false => BODY,
        };
        let number = number.map(|number| options.say("No. {}", &[&number])).unwrap_or_default();
        let mut overflow = Overflow::default();
        let mut fit = |text: &str, style, width, limit| overflow.fit(text, style, width, limit);
        let mut title = printable(&sheet.info.title);
        if title.is_empty() {
            title = options.say(sheet.kind, &[]);
        }
        let title_width = width - room_for(&number, body);
        let [larger @ .., smallest] = TITLE_SIZES.map(Style::bold);
        let title_style =
            larger.into_iter().find(|style| style.width(&title) <= title_width).unwrap_or(smallest);
        let title_lines = fit(&title, title_style, title_width, TITLE_LINES);
        let byline = fit(&byline(&sheet.info.author, options), body, width, 1);
        let mut notes = fit(&sheet.info.notes, body, width, NOTE_LINES);
        notes.extend(fit(&options.say(sheet.instruction, &[]), body, width, INSTRUCTION_LINES));
        let footer = footer(options);
        let room = area.width - PAGE_NUMBER_WIDTH * footer.size;
        let copyright = fit(&sheet.info.copyright, footer, room, 1);
        Self {
            options,
            qr_code,
            area,
            width,
            is_key: sheet.is_key,
            number,
            title,
            title_style,
            title_lines,
            body,
            byline,
            notes,
            copyright,
            overflow,
        }
    }

    pub fn overflow(&self) -> Option<Section> {
        self.overflow.section(self.options).filter(|_| !self.is_key)
    }

    /// A page with the full masthead, and the area that is left.
    pub fn first_page(&self) -> (Page, Area) {
        let mut page = self.blank_page();
        let mut y = self.area.top - (LEADING - ASCENT) * self.title_style.size;
        y = self.draw_lines(&mut page, &self.title_lines, self.title_style, y);
        self.draw_number(&mut page, self.width, y);
        if !self.byline.is_empty() {
            y += DESCENT * self.title_style.size;
            y = self.draw_lines(&mut page, &self.byline, self.body, y);
        }
        y = self.draw_rule(&mut page, y, self.width, HEAVY_RULE);
        if self.is_key {
            y += WRITING_HEIGHT;
            page.text(
                &self.options.say("Answers", &[]),
                Point::new(self.area.left, y),
                Anchor::Left,
                heading(self.body),
            );
        } else {
            if self.options.name_and_date {
                y += WRITING_HEIGHT / BODY.size * self.body.size.min(ROOMY_BODY.size);
                self.draw_name_and_date(&mut page, y);
            }
            if !self.notes.is_empty() {
                y += CAP_HEIGHT * self.body.size;
                y = self.draw_lines(&mut page, &self.notes, self.body, y);
            }
        }
        if let Some(code) = self.qr_code {
            let corner = Point::new(self.area.right() - code.side(), self.area.top);
            y = y.max(code.draw(&mut page, corner, self.options));
        }
        (page, self.body_below(y))
    }

    /// A page with only a running title, and the area that is left.
    pub fn later_page(&self) -> (Page, Area) {
        let mut page = self.blank_page();
        let (style, width) = (heading(self.body), self.area.width);
        let room = width - room_for(&self.number, self.body);
        let (title, _) = wrap_within(&self.title, style, room, 1);
        let mut y = self.draw_lines(&mut page, &title, style, self.area.top);
        self.draw_number(&mut page, width, y);
        y = self.draw_rule(&mut page, y, width, HAIRLINE);
        (page, self.body_below(y))
    }

    /// Pages are numbered only if there are several.
    pub fn add_footers(&self, pages: &mut [Page]) {
        let (count, y, style) = (pages.len(), self.area.bottom, footer(self.options));
        for (number, page) in (1..).zip(pages) {
            page.text(&self.copyright.concat(), Point::new(self.area.left, y), Anchor::Left, style);
            if count > 1 {
                let text = self.options.say("Page {} of {}", &[&number, &count]);
                page.text(&text, Point::new(self.area.right(), y), Anchor::Right, style);
            }
        }
    }

    fn blank_page(&self) -> Page {
        let title = self.title_lines.join(" ") + if self.is_key { ": answers" } else { "" };
        Page::new(self.options.paper.size(), title)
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

    fn draw_number(&self, page: &mut Page, width: f32, y: f32) {
        let end = Point::new(self.area.left + width, y);
        page.text(&self.number, end, Anchor::Right, heading(self.body));
    }

    fn draw_rule(&self, page: &mut Page, baseline: f32, length: f32, width: f32) -> f32 {
        let left = Point::new(self.area.left + width / 2.0, baseline + ABOVE_RULE);
        page.rule(left, length - width, width);
        left.y
    }

    fn draw_name_and_date(&self, page: &mut Page, y: f32) {
        // Each runs between two fractions of the masthead's width.
        for (label, from, to) in [("Name", 0.0, 0.64), ("Date", 0.68, 1.0)] {
            let label = &self.options.say(label, &[]);
            let start = Point::new(self.area.left + from * self.width, y);
            page.text(label, start, Anchor::Left, self.body);
            let indent = self.body.width(label) + self.body.size / 2.0;
            page.rule(start.moved(indent, 1.0), (to - from) * self.width - indent, HAIRLINE);
        }
    }
}

fn footer(options: &Options) -> Style {
    if options.large_print { LARGE_BODY } else { FOOTER }
}

/// The style of the running title, the puzzle's number and the word "Answers".
fn heading(body: Style) -> Style {
    Style::bold(HEADING_SIZE * body.size)
}

/// The width that a puzzle's number takes from the title's line.
fn room_for(number: &str, body: Style) -> f32 {
    if number.is_empty() { 0.0 } else { heading(body).width(number) + BODY_GAP }
}

/// Puzzle files often have the "by" in their author already.
pub fn byline(author: &str, options: &Options) -> String {
    let author = printable(author);
    if author.is_empty() || author.to_lowercase().starts_with("by ") {
        author
    } else {
        options.say("by {}", &[&author])
    }
}
