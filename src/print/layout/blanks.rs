//! The blanks at the foot of a worksheet, one for each letter of a hidden message.

use super::Area;
use crate::print::page::{Anchor, Page, Point, Style};
use crate::print::{LARGE_TYPE, Options};

/// From one blank to the next, in points: the first at which the message fits its lines.
const PITCHES: [f32; 4] = [26.0, 20.0, 16.0, 12.0];
const MOST_LINES: usize = 4;
/// The share of the pitch that is ruled, and the height of a line as a share of it.
const RULED: f32 = 0.8;
const LINE_HEIGHT: f32 = 1.15;
const THICKNESS: f32 = 0.6;
const HEADING: Style = Style::bold(11.0);
const LARGE_HEADING: Style = Style::bold(LARGE_TYPE);

/// Draws blanks for words of these lengths at the bottom of `area`. Returns the height they took.
pub fn draw(page: &mut Page, words: &[usize], area: Area, options: &Options) -> f32 {
    if words.is_empty() {
        return 0.0;
    }
    let fitted = PITCHES.into_iter().find_map(|pitch| {
        let places = places(words, (area.width / pitch) as usize);
        places.last().is_some_and(|&(line, _)| line < MOST_LINES).then_some((pitch, places))
    });
    // A message too long for blanks gets plain lines.
    let lines = || (0..MOST_LINES).map(|line| (line, 0)).collect();
    let (pitch, length, places) = match fitted {
        Some((pitch, places)) => (pitch, RULED * pitch, places),
        None => (PITCHES[1], area.width, lines()),
    };
    let heading = if options.large_print { LARGE_HEADING } else { HEADING };
    let line_count = places.last().map_or(0, |&(line, _)| line + 1);
    let top = area.bottom - line_count as f32 * LINE_HEIGHT * pitch;
    page.text(
        &options.say("Hidden message", &[]),
        Point::new(area.left, top),
        Anchor::Left,
        heading,
    );
    for (line, place) in places {
        let y = top + (line + 1) as f32 * LINE_HEIGHT * pitch;
        page.rule(Point::new(area.left + place as f32 * pitch, y), length, THICKNESS);
    }
    area.bottom - top + 2.0 * heading.size
}

/// The line of each letter and its place there. Only a word longer than a line is broken.
fn places(words: &[usize], per_line: usize) -> Vec<(usize, usize)> {
    let (mut places, mut next) = (Vec::new(), 0_usize);
    for &length in words {
        if next % per_line + length > per_line && length <= per_line {
            next = next.next_multiple_of(per_line);
        }
        places.extend((next..next + length).map(|at| (at / per_line, at % per_line)));
        next += length;
        next += usize::from(!next.is_multiple_of(per_line));
    }
    places
}
