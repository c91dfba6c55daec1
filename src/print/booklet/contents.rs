//! The contents: a line for each puzzle, with dots that lead to its page.

use super::design::Design;
use crate::print::layout::wrap::shortened;
use crate::print::page::{Anchor, Ink, Page, Point, Step, Style};

/// From one line to the next, in ems: the closest, and the widest where there is room.
const PITCHES: (f32, f32) = (1.3, 2.3);
/// Between a line's parts, in ems.
const GAP: f32 = 0.7;
/// From one dot to the next, and the side of a dot, in ems.
const DOT_PITCH: f32 = 0.45;
const DOT: f32 = 0.07;

pub struct Line<'a> {
    /// `None` for the answers.
    pub number: Option<usize>,
    pub title: &'a str,
    pub kind: &'a str,
    pub page: usize,
}

fn style(design: &Design) -> Style {
    Style::regular(design.sized(12.5, 10.5, crate::print::LARGE_TYPE))
}

/// How many pages so many lines take.
pub fn page_count(design: &Design, lines: usize) -> usize {
    let height = design.headed_page("").1.height();
    lines.div_ceil((height / (PITCHES.0 * style(design).size)) as usize)
}

/// The lines are shared evenly between the pages.
pub fn pages(design: &Design, lines: &[Line]) -> Vec<Page> {
    let (regular, count) = (style(design), page_count(design, lines.len()));
    let bold = Style::bold(regular.size);
    let digits = |highest: usize| bold.width(&"0".repeat(highest.to_string().len()));
    let highest_number = lines.iter().filter_map(|line| line.number).max().unwrap_or(0);
    let widths = (digits(highest_number), digits(lines.last().map_or(0, |line| line.page)));
    let page = |index: usize| {
        let mut heading = design.say("Contents", &[]);
        if index > 0 {
            heading = design.say("{}, continued", &[&heading]);
        }
        let (mut page, area) = design.headed_page(&heading);
        let pitch = (area.height() / lines.len().div_ceil(count) as f32).min(PITCHES.1 * bold.size);
        let own = &lines[index * lines.len() / count..(index + 1) * lines.len() / count];
        for (row, line) in own.iter().enumerate() {
            let y = area.top + row as f32 * pitch + bold.size;
            draw_line(&mut page, design, line, widths, y);
        }
        page
    };
    (0..count).map(page).collect()
}

/// `widths` are those of the columns for the puzzle's number and for its page.
fn draw_line(page: &mut Page, design: &Design, line: &Line, widths: (f32, f32), y: f32) {
    let (regular, area) = (style(design), design.area);
    let (bold, gap) = (Style::bold(regular.size), GAP * regular.size);
    let mut at = Point::new(area.left + widths.0, y);
    if let Some(number) = line.number {
        page.text(&number.to_string(), at, Anchor::Right, bold);
    }
    at.x += gap;
    let end = area.right() - widths.1 - gap;
    let title_style = if line.number.is_some() { regular } else { bold };
    let with_kind = format!("{} · {}", line.title, line.kind);
    let text = match !line.kind.is_empty() && regular.width(&with_kind) <= end - at.x {
        true => with_kind,
        false => shortened(line.title, title_style, end - at.x),
    };
    page.text(&text, at, Anchor::Left, title_style);

    // Counted from the right, so that the dots of all the lines stand in columns.
    let pitch = DOT_PITCH * regular.size;
    let count = ((end - at.x - title_style.width(&text)) / pitch) as usize;
    let dots = (0..count).flat_map(|index| {
        let dot = Point::new(end - index as f32 * pitch, y);
        [Step::Move(dot), Step::Line(dot.moved(0.1, 0.0))]
    });
    page.stroke(dots.collect(), DOT * regular.size, Ink::BLACK);
    page.text(&line.page.to_string(), Point::new(area.right(), y), Anchor::Right, regular);
}
