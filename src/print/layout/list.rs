//! Clues and word banks, set for columns of one width.
//!
//! A *chunk* is a few lines that stay together in a column: an item, with its section's heading if
//! it is the first. Spacing is in ems, so that it follows the size of the type.

use std::rc::Rc;

use super::drawing::{Drawing, Strip};
use super::wrap::{NO_BREAK_SPACE, printable, wrap};
use crate::print::Options;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::page::{Anchor, Ink, Page, Point, Step, Style, rectangle};

/// From one baseline to the next.
pub const LEADING: f32 = 1.22;
/// From the top of a line to its baseline.
pub const BASELINE: f32 = 0.9;
const BETWEEN_DRAWINGS: f32 = 0.5;
const BETWEEN_SECTIONS: f32 = 1.0;
const HEADING_SIZE: f32 = 1.1;
/// From the top of a heading to the rule under it, and to its first item.
const HEADING_RULE: f32 = 1.35;
const HEADING_HEIGHT: f32 = 1.8;
/// Between a marker and its text.
const MARKER_GAP: f32 = 0.55;
/// Extra room above a ruled blank, to write in.
const WRITING_ROOM: f32 = 0.5;
/// A longer item may break across columns: kept whole, it would leave a hole or fit nowhere.
const LONGEST_CHUNK: usize = 8;
/// In points, whatever the size of the type.
const HAIRLINE: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Spacing {
    leading: f32,
    between_items: f32,
}

impl Spacing {
    pub const USUAL: Self = Self { leading: LEADING, between_items: 0.3 };
    /// For large print, whose type cannot shrink to save a page.
    pub const TIGHT: Self = Self { leading: 1.1, between_items: 0.2 };
}

pub struct List {
    pub sections: Vec<Section>,
    /// How many columns look best when there is room to choose.
    pub preferred_columns: usize,
}

pub struct Section {
    /// May be empty.
    pub heading: String,
    pub items: Vec<Item>,
}

pub struct Item {
    pub marker: Marker,
    pub text: String,
    /// Whether a ruled blank comes before the text.
    pub after_blank: bool,
    /// What stands in place of the text.
    pub drawing: Option<Rc<dyn Drawing>>,
}

/// What hangs to the left of an item.
#[derive(Clone, Copy)]
pub enum Marker {
    None,
    Number(usize),
    Box { ticked: bool },
}

impl Item {
    pub fn new(marker: Marker, text: String) -> Self {
        Self { marker, text, after_blank: false, drawing: None }
    }

    pub fn drawn(marker: Marker, drawing: Rc<dyn Drawing>) -> Self {
        Self { drawing: Some(drawing), ..Self::new(marker, String::new()) }
    }

    /// A numbered line to write on, with `text` at its end.
    pub fn blank(number: usize, text: String) -> Self {
        Self { after_blank: true, ..Self::new(Marker::Number(number), text) }
    }

    /// A clue, whose enumeration stays with its last word, or a blank if it is not written yet.
    pub fn clue(number: usize, text: &str, enumeration: &str) -> Self {
        let (text, enumeration) = (printable(text), printable(enumeration));
        if text.is_empty() {
            return Self::blank(number, enumeration);
        }
        if text.ends_with(&enumeration) {
            return Self::new(Marker::Number(number), text);
        }
        Self::new(Marker::Number(number), format!("{text}{NO_BREAK_SPACE}{enumeration}"))
    }
}

impl List {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.sections.iter().flat_map(|section| &section.items)
    }

    /// The column width, in ems, at which no line would wrap and a blank can be written on.
    pub fn natural_width(&self) -> f32 {
        if self.items().any(|item| item.after_blank) {
            return f32::INFINITY;
        }
        let items = self.width_for(self.items().map(|item| item.text.as_str()));
        items.max(HEADING_SIZE * self.heading_width())
    }

    /// The column width, in ems, at which no heading would be smaller than the items.
    pub fn heading_width(&self) -> f32 {
        let printed = self.sections.iter().filter(|section| !section.items.is_empty());
        printed.map(|section| Style::bold(1.0).width(&section.heading)).fold(0.0, f32::max)
    }

    /// The column width, in ems, at which no word would be broken, unless `after_hyphens`.
    pub fn longest_word_width(&self, after_hyphens: bool) -> f32 {
        let words = self.items().flat_map(|item| item.text.split([' ', NO_BREAK_SPACE]));
        self.width_for(words.flat_map(|word| word.split_inclusive(|it| after_hyphens && it == '-')))
    }

    fn width_for<'a>(&self, lines: impl Iterator<Item = &'a str>) -> f32 {
        let drawn = self.items().filter_map(|item| Some(item.drawing.as_ref()?.least_width()));
        let widths = lines.map(|line| Style::regular(1.0).width(line)).chain(drawn);
        self.indent() + widths.fold(0.0, f32::max)
    }

    fn indent(&self) -> f32 {
        let room = |item: &Item| match item.marker {
            Marker::None => 0.0,
            Marker::Number(number) => Style::bold(1.0).width(&number.to_string()) + MARKER_GAP,
            Marker::Box { .. } => CAP_HEIGHT + MARKER_GAP,
        };
        self.items().map(room).fold(0.0, f32::max)
    }

    /// The list in type of `size`, for columns of `width`.
    pub fn set(&self, size: f32, width: f32, spacing: Spacing) -> SetList<'_> {
        let indent = self.indent() * size;
        let mut set = SetList { chunks: Vec::new(), size, width, indent, spacing };
        for section in &self.sections {
            for (index, item) in section.items.iter().enumerate() {
                match &item.drawing {
                    Some(it) => set.add_drawing(&**it, item.marker, &section.heading, index == 0),
                    None => set.add(item, &section.heading, index == 0),
                }
            }
        }
        set
    }
}

pub struct SetList<'a> {
    pub chunks: Vec<Chunk<'a>>,
    size: f32,
    width: f32,
    indent: f32,
    spacing: Spacing,
}

pub struct Chunk<'a> {
    /// Dropped at the top of a column.
    pub space_above: f32,
    pub height: f32,
    pub opens_section: bool,
    pub lines: Vec<String>,
    /// A drawing's, in place of lines.
    strips: Vec<Strip<'a>>,
    heading: &'a str,
    marker: Marker,
    after_blank: bool,
}

impl<'a> SetList<'a> {
    fn add(&mut self, item: &Item, heading: &'a str, opens_section: bool) {
        let mut lines = wrap(&item.text, Style::regular(self.size), self.width - self.indent);
        if lines.is_empty() {
            lines.push(String::new());
        }
        // Breaking in pairs of lines keeps an item's first line from standing alone.
        let lines_in_chunk = if lines.len() > LONGEST_CHUNK { 2 } else { LONGEST_CHUNK };
        for (index, lines) in lines.chunks(lines_in_chunk).enumerate() {
            let opens_item = index == 0;
            let opens_section = opens_section && opens_item;
            let after_blank = item.after_blank && opens_item;
            let ems_above = match (opens_section, opens_item) {
                (true, _) => BETWEEN_SECTIONS,
                (false, true) => self.spacing.between_items,
                (false, false) => 0.0,
            };
            let ems_high = lines.len() as f32 * self.spacing.leading
                + if opens_section && !heading.is_empty() { HEADING_HEIGHT } else { 0.0 }
                + if after_blank { WRITING_ROOM } else { 0.0 };
            self.chunks.push(Chunk {
                space_above: ems_above * self.size,
                height: ems_high * self.size,
                opens_section,
                lines: lines.to_vec(),
                strips: Vec::new(),
                heading,
                marker: if opens_item { item.marker } else { Marker::None },
                after_blank,
            });
        }
    }

    fn add_drawing(
        &mut self,
        drawing: &'a dyn Drawing,
        marker: Marker,
        heading: &'a str,
        opens_section: bool,
    ) {
        let has_heading = opens_section && !heading.is_empty();
        let mut chunk = Chunk {
            space_above: self.size
                * if opens_section { BETWEEN_SECTIONS } else { BETWEEN_DRAWINGS },
            height: if has_heading { self.heading_height() } else { 0.0 },
            opens_section,
            lines: Vec::new(),
            strips: Vec::new(),
            heading,
            marker,
            after_blank: false,
        };
        for strip in drawing.strips(self.size, self.width - self.indent) {
            if chunk.height > LONGEST_CHUNK as f32 * LEADING * self.size {
                let (lines, strips, marker) = (Vec::new(), Vec::new(), Marker::None);
                let (space_above, height, opens_section) = (0.0, 0.0, false);
                let rest =
                    Chunk { space_above, height, opens_section, lines, strips, marker, ..chunk };
                self.chunks.push(std::mem::replace(&mut chunk, rest));
            }
            chunk.height += strip.height;
            chunk.strips.push(strip);
        }
        self.chunks.push(chunk);
    }

    /// Draws a chunk with its top left at `corner`.
    pub fn draw(&self, page: &mut Page, chunk: &Chunk, corner: Point) {
        if chunk.opens_section && !chunk.heading.is_empty() {
            self.draw_heading(page, chunk.heading, corner);
        }
        let style = Style::regular(self.size);
        let drawn: f32 = chunk.strips.iter().map(|strip| strip.height).sum();
        let lines_top =
            chunk.height - drawn - chunk.lines.len() as f32 * self.spacing.leading * self.size;
        let mut top = corner.moved(self.indent, lines_top);
        let mut start = corner.moved(self.indent, lines_top + BASELINE * self.size);
        self.draw_marker(page, chunk.marker, start.moved(-MARKER_GAP * self.size, 0.0));
        for strip in &chunk.strips {
            (strip.draw)(page, top);
            top.y += strip.height;
        }
        for line in &chunk.lines {
            if chunk.after_blank {
                let room = self.width - self.indent;
                let length = room - style.width(line) - style.width(" ");
                page.rule(start.moved(0.0, HAIRLINE), length.max(0.0), HAIRLINE);
                page.text(line, start.moved(room, 0.0), Anchor::Right, style);
            } else {
                page.text(line, start, Anchor::Left, style);
            }
            start.y += self.spacing.leading * self.size;
        }
    }

    pub fn heading_height(&self) -> f32 {
        HEADING_HEIGHT * self.size
    }

    /// Repeats the heading of a section that runs on to a new page. Returns the height it took.
    pub fn draw_reminder(
        &self,
        page: &mut Page,
        next_chunk: usize,
        corner: Point,
        options: &Options,
    ) -> f32 {
        let chunk = &self.chunks[next_chunk];
        if chunk.opens_section || chunk.heading.is_empty() {
            return 0.0;
        }
        let reminder = options.say("{}, continued", &[&chunk.heading]);
        let is_cramped =
            options.large_print && Style::bold(self.size).width(&reminder) > self.width;
        self.draw_heading(page, if is_cramped { chunk.heading } else { &reminder }, corner);
        self.heading_height()
    }

    fn draw_heading(&self, page: &mut Page, heading: &str, corner: Point) {
        let size = (HEADING_SIZE * self.size).min(self.width / Style::bold(1.0).width(heading));
        page.text(
            heading,
            corner.moved(0.0, BASELINE * self.size),
            Anchor::Left,
            Style::bold(size),
        );
        page.rule(corner.moved(0.0, HEADING_RULE * self.size), self.width, HAIRLINE);
    }

    /// Draws a marker that ends at `end`, on the baseline.
    fn draw_marker(&self, page: &mut Page, marker: Marker, end: Point) {
        match marker {
            Marker::None => {}
            Marker::Number(number) => {
                page.text(&number.to_string(), end, Anchor::Right, Style::bold(self.size));
            }
            Marker::Box { ticked } => {
                let side = CAP_HEIGHT * self.size;
                let corner = end.moved(-side, -side);
                page.stroke(rectangle(corner, side, side), HAIRLINE, Ink::BLACK);
                if ticked {
                    let [start, turn, tip] = [(0.2, 0.5), (0.45, 0.8), (1.1, -0.1)]
                        .map(|(right, down)| corner.moved(right * side, down * side));
                    let tick = vec![Step::Move(start), Step::Line(turn), Step::Line(tip)];
                    page.stroke(tick, 2.0 * HAIRLINE, Ink::BLACK);
                }
            }
        }
    }
}
