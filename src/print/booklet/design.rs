//! What all the pages of a booklet share: their size, margins, type, headings and footers.

use std::fmt::Display;

use super::Options;
use crate::print;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::layout::Area;
use crate::print::layout::wrap::{printable, shortened};
use crate::print::page::{Anchor, Ink, Page, Point, Style, rectangle};
use crate::print::phrases::in_booklet;

/// 10 mm in points. A half page cannot spare the usual margin.
const FOLDED_MARGIN: f32 = 29.0;
/// Between the body of a page and the baseline of its footer.
const FOOTER_ROOM: f32 = 24.0;
/// The height of the square that holds a puzzle's number, in ems of the number.
pub const BADGE_HEIGHT: f32 = 1.45;
pub const HEAVY_RULE: f32 = 1.6;
pub const HAIRLINE: f32 = 0.5;
/// From one baseline to the next, in ems.
pub const LEADING: f32 = 1.3;
/// Between ruled lines to write on, in ems of the body type.
const WRITING_PITCH: f32 = 2.4;

pub struct Design<'a> {
    pub options: &'a Options,
    pub title: String,
    /// Within the margins.
    pub frame: Area,
    /// What the footer leaves of the frame.
    pub area: Area,
    size: (f32, f32),
}

impl<'a> Design<'a> {
    pub fn new(options: &'a Options) -> Self {
        let (width, height) = options.paper.size();
        let size = if options.folded { (height / 2.0, width) } else { (width, height) };
        let frame = match options.folded {
            true => Area::inset(size, FOLDED_MARGIN),
            false => Area::within_margins(options.paper),
        };
        let mut title = printable(&options.title);
        if title.is_empty() {
            title = in_booklet("Puzzles", options.language).to_owned();
        }
        let area = Area { bottom: frame.bottom - FOOTER_ROOM, ..frame };
        Self { options, title, frame, area, size }
    }

    /// One of the booklet's own phrases, with a value for its `{}`.
    pub fn say(&self, english: &str, values: &[&dyn Display]) -> String {
        let phrase = in_booklet(english, self.options.language).to_owned();
        values.iter().fold(phrase, |text, value| text.replacen("{}", &value.to_string(), 1))
    }

    /// A size of type for a whole page, for a folded one, or for large print on either.
    pub fn sized(&self, whole: f32, folded: f32, large: f32) -> f32 {
        match (self.options.large_print, self.options.folded) {
            (true, _) => large,
            (false, true) => folded,
            (false, false) => whole,
        }
    }

    pub fn body(&self) -> Style {
        Style::regular(self.sized(11.0, 10.0, print::LARGE_TYPE))
    }

    pub fn small(&self) -> Style {
        Style::regular(self.sized(9.5, 8.5, print::LARGE_TYPE))
    }

    /// The ink of a solid square, and of letters on it.
    pub fn solid_inks(&self) -> (Ink, Ink) {
        if self.options.ink_saver { (Ink::TINT, Ink::BLACK) } else { (Ink::BLACK, Ink::WHITE) }
    }

    pub fn blank_page(&self) -> Page {
        Page::new(self.size, self.title.clone())
    }

    /// A page with a heading such as "Contents", and the area that is left.
    pub fn headed_page(&self, heading: &str) -> (Page, Area) {
        let (mut page, area) = (self.blank_page(), self.area);
        let style = Style::bold(self.sized(24.0, 19.0, 22.0));
        let start = Point::new(area.left, area.top + 0.85 * style.size);
        page.text(&shortened(heading, style, area.width), start, Anchor::Left, style);
        let rule = start.moved(HEAVY_RULE / 2.0, 0.4 * style.size);
        page.rule(rule, area.width - HEAVY_RULE, HEAVY_RULE);
        (page, Area { top: rule.y + 0.6 * style.size, ..area })
    }

    /// A ruled page, for where the booklet needs one more.
    pub fn notes_page(&self) -> Page {
        let (mut page, area) = self.headed_page(&self.say("Notes", &[]));
        let pitch = WRITING_PITCH * self.body().size;
        for line in 1..=(area.height() / pitch) as usize {
            let left = Point::new(area.left, area.top + (line as f32 - 0.4) * pitch);
            page.rule(left, area.width, HAIRLINE / 2.0);
        }
        page
    }

    /// Draws a puzzle's number on a solid square with its top left at `corner`.
    pub fn draw_badge(&self, page: &mut Page, number: usize, corner: Point, size: f32, width: f32) {
        let ((ground, ink), height) = (self.solid_inks(), BADGE_HEIGHT * size);
        page.fill(rectangle(corner, width, height), ground);
        let baseline = corner.moved(width / 2.0, (height + CAP_HEIGHT * size) / 2.0);
        page.text(
            &number.to_string(),
            baseline,
            Anchor::Centre,
            Style { ink, ..Style::bold(size) },
        );
    }

    /// The page's number goes in its outer corner, and `label` beside it.
    pub fn add_footer(&self, page: &mut Page, number: usize, label: &str) {
        let (text, style) = (number.to_string(), Style::bold(self.body().size));
        let indent = style.width(&text) + style.size;
        let (x, inwards, anchor) = match number.is_multiple_of(2) {
            true => (self.frame.left, indent, Anchor::Left),
            false => (self.frame.right(), -indent, Anchor::Right),
        };
        let corner = Point::new(x, self.frame.bottom);
        let label = shortened(label, self.small(), self.frame.width - indent);
        page.text(&label, corner.moved(inwards, 0.0), anchor, self.small());
        page.text(&text, corner, anchor, style);
    }
}

/// The width of a badge that holds any number up to `highest`.
pub fn badge_width(highest: usize, size: f32) -> f32 {
    let widest = "0".repeat(highest.to_string().len());
    (Style::bold(size).width(&widest) + 0.4 * size).max(BADGE_HEIGHT * size)
}
