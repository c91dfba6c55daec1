//! Telling titles, header rows and section headings from words.
//!
//! A lost word does more harm than a stray one, so a line stays a word unless something sets it
//! apart from the lines below.

mod header;
mod sections;
mod title;

use header::find_header;
pub(super) use sections::{drop_sections, is_section_heading};
pub(super) use title::title_text;
use title::{break_after_lead_in, starts_with_title};

use super::fields::{DELIMITERS, own_separator};
use super::lines::{Line, Mark};
use super::messages::excerpt;
use super::prose::most;
use super::{Notice, Overrides};

/// The most lines of title, date and instructions that may stand above a list.
pub(super) const PREAMBLE_LINES: usize = 6;

/// What stood above the entries.
pub(super) struct Top {
    pub title: Option<String>,
    pub header: Option<String>,
    /// The number of a line that the user says is no title, and which is then no heading either.
    kept_line: Option<usize>,
}

/// Removes the title, the header, and whatever lies between them.
pub(super) fn take_top(
    lines: &mut Vec<Line>,
    chosen: &Overrides,
    notices: &mut Vec<Notice>,
) -> Top {
    if chosen.title != Some(false) {
        break_after_lead_in(lines);
    }
    let found = find_header(lines, usize::from(chosen.title == Some(true)));
    let has_title = chosen.title.unwrap_or_else(|| match found {
        Some(place) if place == 0 || chosen.header != Some(false) => place > 0,
        _ => starts_with_title(lines, chosen.separator),
    }) && !lines.is_empty();
    let first = usize::from(has_title);
    let header_place = match chosen.header {
        Some(true) => found.or((first < lines.len()).then_some(first)),
        Some(false) => None,
        None => found,
    };
    let kept_line = lines.first().map(|line| line.number).filter(|_| chosen.title == Some(false));
    let header = header_place.map(|place| {
        let start = if has_title { first } else { place };
        notices.extend(lines[start..=place].iter().map(Line::heading_notice));
        lines.drain(start..=place).next_back().map(|line| line.text).unwrap_or_default()
    });
    let title = has_title.then(|| {
        let line = lines.remove(0);
        let title = title_text(&line.text);
        notices.push(Notice::Title { line: line.number, text: excerpt(&title) });
        title
    });
    Top { title, header, kept_line }
}

/// A line without the empty fields that a spreadsheet pads it with.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches(|c| c == ' ' || DELIMITERS.contains(&c))
}

/// How many lines, such as a class and a date, a gap parts from rows that have numbers or clues.
fn subtitles(lines: &[Line]) -> usize {
    let is_numbered = most(lines, |line| line.mark == Mark::Item);
    let is_row = |line: &Line| {
        if is_numbered { line.mark == Mark::Item } else { own_separator(&line.text).is_some() }
    };
    let Some(last) = lines.iter().take(PREAMBLE_LINES).position(|line| line.has_gap_below) else {
        return 0;
    };
    let (above, below) = lines.split_at(last + 1);
    let is_set_apart = below.len() > above.len()
        && !above.iter().any(is_row)
        && most(below, is_row)
        && !most(below, |line| line.has_gap_below);
    if is_set_apart { above.len() } else { 0 }
}
