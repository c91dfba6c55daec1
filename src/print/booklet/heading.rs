//! The heading over a puzzle: its number, title, kind, instruction, and the page of its answer.
//!
//! The two numbers are not known until every puzzle has its page, so they are drawn apart.

use super::design::{BADGE_HEIGHT, Design, HAIRLINE, HEAVY_RULE, LEADING, badge_width};
use crate::print::Options;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::layout::Area;
use crate::print::layout::masthead::{INSTRUCTION_LINES, NOTE_LINES, Overflow, byline};
use crate::print::layout::sheet::Sheet;
use crate::print::layout::wrap::{printable, shortened};
use crate::print::page::{Anchor, Page, Point, Style};

const TITLE_LINES: usize = 2;
const CREDIT_LINES: usize = 2;
/// Beside the badge, and between the title and what is on its right.
const GAP: f32 = 9.0;
/// Between the heading and the body of the page.
const BODY_GAP: f32 = 13.0;
/// Room is kept for a page number as wide as this one.
const WIDEST_PAGE: usize = 888;

pub struct Heading {
    pub title: String,
    /// Empty if the title says it.
    pub kind: String,
    title_lines: Vec<String>,
    title_style: Style,
    badge_width: f32,
    /// In large print on a narrow page, there is no room for it beside the title.
    is_reference_below: bool,
    paragraphs: Vec<String>,
}

impl Heading {
    /// `count` is the number of puzzles in the booklet.
    pub fn new(
        sheet: &Sheet,
        options: &Options,
        design: &Design,
        (count, has_answer): (usize, bool),
        overflow: &mut Overflow,
    ) -> Self {
        let (mut title, mut kind) = (printable(&sheet.info.title), options.say(sheet.kind, &[]));
        if title.is_empty() {
            title = std::mem::take(&mut kind);
        } else if title.to_lowercase().contains(&kind.to_lowercase()) {
            kind.clear();
        }
        let (width, small) = (design.area.width, design.small());
        let badge_width = badge_width(count, badge_size(design));
        let mut aside = if has_answer { small.width(&reference(design, WIDEST_PAGE)) } else { 0.0 };
        if !options.large_print {
            aside = aside.max(Style::bold(small.size).width(&kind));
        }
        let sizes = [(20.0, 16.0, 22.0), (17.0, 14.0, 19.0), (14.0, 12.0, 17.0)];
        let styles =
            sizes.map(|(whole, folded, large)| Style::bold(design.sized(whole, folded, large)));
        let mut room = width - badge_width - 2.0 * GAP - aside;
        let is_reference_below =
            has_answer && options.large_print && styles[2].width(&title) > room;
        if is_reference_below {
            room += aside + GAP;
        }
        let title_style =
            styles.into_iter().find(|it| it.width(&title) <= room).unwrap_or(styles[2]);
        let title_lines = overflow.fit(&title, title_style, room, TITLE_LINES);

        let credits = [byline(&sheet.info.author, options), printable(&sheet.info.copyright)];
        let credits: Vec<_> = credits.into_iter().filter(|it| !it.is_empty()).collect();
        let paragraphs = [
            (credits.join(" · "), CREDIT_LINES),
            (options.say(sheet.instruction, &[]), INSTRUCTION_LINES),
            (sheet.info.notes.clone(), NOTE_LINES),
        ];
        let fitted = |(text, limit): (String, _)| overflow.fit(&text, design.body(), width, limit);
        let paragraphs = paragraphs.into_iter().flat_map(fitted).collect();
        Self { title, kind, title_lines, title_style, badge_width, is_reference_below, paragraphs }
    }

    /// A page with the heading at the top of `area`, and what is left of that.
    pub fn first_page(&self, design: &Design, area: Area) -> (Page, Area) {
        let mut page = design.blank_page();
        let mut start = self.title_start(design, self.title_style);
        for line in &self.title_lines {
            page.text(line, start, Anchor::Left, self.title_style);
            start.y += LEADING * self.title_style.size;
        }
        let (mut y, body) = (self.rule_level(design), design.body());
        page.rule(Point::new(area.left + HEAVY_RULE / 2.0, y), area.width - HEAVY_RULE, HEAVY_RULE);
        if self.is_reference_below {
            y += LEADING * body.size;
        } else if !self.paragraphs.is_empty() {
            y += 0.2 * body.size;
        }
        for line in &self.paragraphs {
            y += LEADING * body.size;
            page.text(line, Point::new(area.left, y), Anchor::Left, body);
        }
        (page, Area { top: y + BODY_GAP.max(body.size), ..area })
    }

    /// A page with only the title, and the area that is left.
    pub fn later_page(&self, design: &Design) -> (Page, Area) {
        let (mut page, area) = (design.blank_page(), design.area);
        let start = self.title_start(design, self.title_style);
        let title = shortened(&self.title, self.title_style, area.right() - start.x);
        page.text(&title, start, Anchor::Left, self.title_style);
        let y = badge_rule_level(design);
        page.rule(Point::new(area.left, y), area.width, HAIRLINE);
        (page, Area { top: y + BODY_GAP, ..area })
    }

    /// Draws the puzzle's number on a heading that is `drop` below the top of the page.
    pub fn draw_number(&self, page: &mut Page, design: &Design, drop: f32, number: usize) {
        let corner = Point::new(design.area.left, design.area.top + drop);
        design.draw_badge(page, number, corner, badge_size(design), self.badge_width);
    }

    /// Likewise draws the puzzle's kind, where there is room, and the page of its answer.
    pub fn draw_aside(&self, page: &mut Page, design: &Design, drop: f32, answer: Option<usize>) {
        let small = design.small();
        let mut lines = Vec::new();
        if !design.options.large_print && !self.kind.is_empty() {
            lines.push((self.kind.clone(), Style::bold(small.size)));
        }
        lines.extend(answer.map(|page| (reference(design, page), small)));
        let pitch = LEADING * small.size;
        let mut y = match (self.is_reference_below, lines.len()) {
            (true, _) => self.rule_level(design) + pitch,
            (false, 1) => self.title_start(design, self.title_style).y,
            (false, _) => self.title_start(design, small).y - pitch / 2.0,
        };
        for (text, style) in lines {
            page.text(&text, Point::new(design.area.right(), y + drop), Anchor::Right, style);
            y += pitch;
        }
    }

    /// Where a line starts whose capitals are level with the badge.
    fn title_start(&self, design: &Design, style: Style) -> Point {
        let down = (BADGE_HEIGHT * badge_size(design) + CAP_HEIGHT * style.size) / 2.0;
        Point::new(design.area.left + self.badge_width + GAP, design.area.top + down)
    }

    fn rule_level(&self, design: &Design) -> f32 {
        let further_lines = self.title_lines.len().saturating_sub(1) as f32;
        badge_rule_level(design) + further_lines * LEADING * self.title_style.size
    }
}

fn badge_size(design: &Design) -> f32 {
    design.sized(17.0, 14.0, 18.0)
}

fn badge_rule_level(design: &Design) -> f32 {
    design.area.top + BADGE_HEIGHT * badge_size(design) + GAP / 2.0
}

fn reference(design: &Design, page: usize) -> String {
    design.say("Answer on page {}", &[&page])
}
