//! The cover, which is a crossword's grid with a panel for the title, and the pages that match it.

use super::design::{Design, HAIRLINE, HEAVY_RULE};
use crate::grid::{Position, Size};
use crate::print::LARGE_TYPE;
use crate::print::layout::figure::Frame;
use crate::print::layout::masthead::byline;
use crate::print::layout::wrap::{balanced, printable, wrap};
use crate::print::page::{Anchor, Ink, Page, Point, Style, rectangle};
use crate::text::{Accents, letters};

const FEWEST_COLUMNS: usize = 11;
/// The share of the grid's rows that is above the panel, and the share below it.
const ABOVE: f32 = 0.29;
const BELOW: f32 = 0.18;
/// Shares of a cell's side.
const LINE: f32 = 0.018;
const BORDER: f32 = 0.05;
const LETTER_SIZE: f32 = 0.66;
/// Shares of the grid's width. The title takes the first at which the panel holds everything.
const TITLE_SIZES: [f32; 6] = [0.105, 0.09, 0.078, 0.066, 0.056, 0.048];
const TITLE_LINES: usize = 3;
const SUBTITLE_SIZE: f32 = 0.042;
const DETAIL_SIZE: f32 = 0.032;
const TEXT_WIDTH: f32 = 0.86;
/// The share of the panel's height that its lines may take.
const TEXT_HEIGHT: f32 = 0.88;
const LEADING: f32 = 1.2;

/// A centred line, with the space above it.
struct Line {
    text: String,
    style: Style,
    space: f32,
}

/// The cover of a booklet of `count` puzzles.
pub fn front(design: &Design, count: usize) -> Page {
    let mut page = design.blank_page();
    let word = letters(&design.say("Puzzles", &[]), Accents::Keep);
    // The word stands in the middle of its row.
    let cols = word.len() + 2 * FEWEST_COLUMNS.saturating_sub(word.len()).div_ceil(2).max(1);
    let area = design.frame;
    let cell = area.width / cols as f32;
    let rows = (area.height() / cell) as usize;
    let top = area.top + (area.height() - rows as f32 * cell) / 2.0;
    let frame = Frame { corner: Point::new(area.left, top), cell };
    // With an odd number of rows, a band has no blocks along its edges.
    let [above, below] = [ABOVE, BELOW].map(|share| (share * rows as f32) as usize | 1);
    let square = |at| rectangle(frame.corner_of(at), cell, cell);

    let (ground, ink) = design.solid_inks();
    for (first, height) in [(0, above), (rows - below, below)] {
        let band = Size { rows: height, cols };
        let place = |at: Position| Position::new(first + at.row, at.col);
        let is_block = |at: &Position| at.row % 2 == 1 && at.col.min(cols - 1 - at.col) % 2 == 1;
        let blocks = band.positions().filter(is_block);
        page.fill(blocks.map(place).flat_map(square).collect(), Ink::TINT);
        page.stroke(
            band.positions().map(place).flat_map(square).collect(),
            LINE * cell,
            Ink::BLACK,
        );
    }
    for (index, letter) in word.iter().enumerate() {
        let at = Position::new(above / 4 * 2, (cols - word.len()) / 2 + index);
        page.fill(square(at), ground);
        page.stroke(square(at), LINE * cell, ink);
        let style = Style { ink, ..Style::bold(LETTER_SIZE * cell) };
        frame.draw_letters(&mut page, letter.as_str(), frame.centre_of(at), style);
    }
    let panel = frame.corner_of(Position::new(above, 0));
    let height = (rows - above - below) as f32 * cell;
    page.stroke(rectangle(frame.corner, area.width, rows as f32 * cell), BORDER * cell, Ink::BLACK);
    page.stroke(rectangle(panel, area.width, height), BORDER * cell, Ink::BLACK);

    let choices = TITLE_SIZES.map(|share| panel_lines(design, count, share * area.width));
    let fits =
        |(lines, is_whole): &&(Vec<Line>, bool)| *is_whole && total(lines) <= TEXT_HEIGHT * height;
    let (lines, _) = choices.iter().find(fits).unwrap_or(&choices[TITLE_SIZES.len() - 1]);
    draw_centred(&mut page, lines, panel.moved(area.width / 2.0, height / 2.0));
    page
}

/// The inside of the cover, with a line for its owner's name.
pub fn bookplate(design: &Design) -> Page {
    let (mut page, area) = (design.blank_page(), design.frame);
    let (width, height) = (0.8 * area.width, 0.3 * area.width);
    let corner = Point::new(area.left + (area.width - width) / 2.0, area.top + area.height() / 3.0);
    page.stroke(rectangle(corner, width, height), HEAVY_RULE, Ink::BLACK);
    let (text, style) = (design.say("This book belongs to", &[]), Style::regular(LARGE_TYPE));
    page.text(&text, corner.moved(width / 2.0, 0.32 * height), Anchor::Centre, style);
    page.rule(corner.moved(0.1 * width, 0.78 * height), 0.8 * width, HAIRLINE);
    page
}

/// The outside of a folded booklet's last page.
pub fn back(design: &Design) -> Page {
    let (mut page, area) = (design.blank_page(), design.frame);
    let style = Style::bold(LARGE_TYPE);
    let (title, _) = balanced(&design.title, style, TEXT_WIDTH * area.width, TITLE_LINES);
    let lines: Vec<_> = title.into_iter().map(|text| Line { text, style, space: 0.0 }).collect();
    let centre = Point::new(area.left + area.width / 2.0, area.top + area.height() / 2.0);
    draw_centred(&mut page, &lines, centre);

    let cell = style.size;
    let frame =
        Frame { corner: centre.moved(-1.5 * cell, -total(&lines) / 2.0 - 4.0 * cell), cell };
    for at in Size::square(3).positions() {
        let square = rectangle(frame.corner_of(at), cell, cell);
        if at == Position::new(1, 1) {
            page.fill(square.clone(), design.solid_inks().0);
        }
        page.stroke(square, 2.0 * HAIRLINE, Ink::BLACK);
    }
    page
}

/// The lines of the panel, and whether the title is there in full with no word broken.
fn panel_lines(design: &Design, count: usize, title_size: f32) -> (Vec<Line>, bool) {
    let (options, width) = (design.options, TEXT_WIDTH * design.frame.width);
    let least = design.small().size;
    let [subtitle, detail] =
        [SUBTITLE_SIZE, DETAIL_SIZE].map(|share| least.max(share * design.frame.width));
    let title = Style::bold(title_size.max(least));
    let mut summary = design.say(if count == 1 { "{} puzzle" } else { "{} puzzles" }, &[&count]);
    if options.large_print {
        summary = format!("{summary} · {}", design.say("Large print", &[]));
    }
    let wording = crate::print::Options { language: options.language, ..Default::default() };
    let paragraphs = [
        (design.title.clone(), title, TITLE_LINES, 0.0),
        (printable(&options.subtitle), Style::regular(subtitle), 3, 0.6),
        (summary, Style::bold(detail), 2, 1.4),
        (byline(&options.author, &wording), Style::regular(detail), 2, 0.5),
    ];
    let mut lines = Vec::new();
    for (text, style, limit, ems_above) in paragraphs {
        let mut space = ems_above * style.size;
        for text in balanced(&text, style, width, limit).0 {
            lines.push(Line { text, style, space: std::mem::take(&mut space) });
        }
    }
    let is_whole = wrap(&design.title, title, width).len() <= TITLE_LINES
        && design.title.split(' ').all(|word| title.width(word) <= width);
    (lines, is_whole)
}

fn total(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.space + LEADING * line.style.size).sum()
}

fn draw_centred(page: &mut Page, lines: &[Line], centre: Point) {
    let mut at = centre.moved(0.0, -total(lines) / 2.0);
    for Line { text, style, space } in lines {
        at.y += space + LEADING * style.size;
        page.text(text, at.moved(0.0, -0.3 * style.size), Anchor::Centre, *style);
    }
}
