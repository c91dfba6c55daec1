//! Cutting text into lines, and refusing it early if there is too much.

use super::entries::MOST_LISTED;
use super::fields::{DELIMITERS, quoted_length};
use super::messages::excerpt;
use super::prose::has_letters;
use super::{Error, Notice, Problem, labels};
use crate::formats::typed::{LINE_ENDS, is_wrapping};
use crate::limits::{FILE_BYTES, PUZZLE_WORDS, WORD_LETTERS};

/// Room for the longest list of the longest words on one line.
const LINE_BYTES: usize = PUZZLE_WORDS * WORD_LETTERS * char::MAX.len_utf8();
/// The columns of a spreadsheet, which are more than the words of any list.
const LINE_FIELDS: usize = 16_384;
/// The guesses gain nothing from more lines, or more bytes, than these.
const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 64 * 1024;

/// What a line had in front of it, or under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    /// A bullet or number.
    Item,
    /// Markdown's `#`.
    Heading,
    /// The rule under the first row of a Markdown table.
    Header,
}

/// A line that has letters. A quoted field may carry it on to `last_number`.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: usize,
    pub last_number: usize,
    pub text: String,
    pub mark: Mark,
    /// Whether a blank line or an underline follows.
    pub has_gap_below: bool,
}

impl Line {
    pub fn heading_notice(&self) -> Notice {
        Notice::Heading { line: self.number, text: excerpt(&self.text) }
    }
}

pub(super) fn cut(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Line>, Error> {
    if text.len() > FILE_BYTES {
        return Err(Error::TooLarge);
    }
    let mut lines: Vec<Line> = Vec::new();
    let mut rest = text.trim_start_matches('\u{FEFF}');
    let mut last_number = 0;
    while !rest.is_empty() {
        let (raw, after) = rest.split_at(line_length(rest));
        rest = after.strip_prefix("\r\n").or(after.strip_prefix(LINE_ENDS)).unwrap_or(after);
        let number = last_number + 1;
        last_number = number + raw.matches(LINE_ENDS).count() - raw.matches("\r\n").count();
        if raw.chars().all(is_padding) || is_wrapping(raw) {
            if let Some(above) = lines.last_mut() {
                above.has_gap_below = true;
            }
            continue;
        }
        if raw.len() > LINE_BYTES {
            return Err(Error::LineTooLong { line: number });
        }
        let text = clean(raw);
        if lines.len() + notices.len() >= MOST_LISTED
            || text.matches(DELIMITERS).count() > LINE_FIELDS
        {
            return Err(Error::TooManyWords);
        }
        let line = Line { number, last_number, text, mark: Mark::None, has_gap_below: false };
        if !has_letters(&line.text) {
            notices.extend(note_letterless(&line, lines.last_mut()));
        } else if labels::is_form_line(&line.text) || is_anki_setting(&line.text) {
            notices.push(line.heading_notice());
        } else {
            lines.push(line);
        }
    }
    Ok(lines)
}

/// The lines that the guesses look at.
pub(super) fn sample(lines: &[Line]) -> &[Line] {
    let mut bytes = 0;
    let fits = |line: &&Line| {
        let has_room = bytes < SAMPLE_BYTES;
        bytes += line.text.len();
        has_room
    };
    &lines[..lines.iter().take(SAMPLE_LINES).take_while(fits).count()]
}

/// Where the first line ends. A line break inside a properly quoted field does not end it.
fn line_length(text: &str) -> usize {
    let mut from = 0;
    loop {
        let Some(found) = text[from..].find(|c| c == '"' || LINE_ENDS.contains(&c)) else {
            return text.len();
        };
        let (before, after) = text.split_at(from + found);
        if !after.starts_with('"') {
            return before.len();
        }
        let is_edge = |c: char| DELIMITERS.contains(&c) || LINE_ENDS.contains(&c);
        let opens_field = before.trim_end_matches(' ').chars().next_back().is_none_or(is_edge);
        let field = opens_field.then(|| quoted_length(after)).flatten().filter(|&length| {
            after[length..].trim_start_matches(' ').chars().next().is_none_or(is_edge)
        });
        from = before.len() + field.unwrap_or(1);
    }
}

/// What the empty rows of a spreadsheet are made of.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || DELIMITERS.contains(&c) || is_invisible(c)
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
        || (c.is_control() && !c.is_whitespace())
}

/// Leaves one kind of space, and no more than one empty field at the end.
fn clean(raw: &str) -> String {
    let plain = |c: char| if c.is_whitespace() && c != '\t' { ' ' } else { c };
    let mut text: String = raw.chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    let filled = text.trim_end_matches(|c| c == ' ' || DELIMITERS.contains(&c)).len();
    let kept = text[filled..].match_indices(DELIMITERS).next();
    text.truncate(filled + kept.map_or(0, |(at, delimiter)| at + delimiter.len()));
    text
}

/// A rule says something of the line above it. Only that of a Markdown table needs no notice.
fn note_letterless(line: &Line, above: Option<&mut Line>) -> Option<Notice> {
    let is_rule = line.text.chars().all(|c| "-=_|: ".contains(c));
    if let Some(above) = above.filter(|_| is_rule) {
        if line.text.contains('|') && above.text.contains('|') {
            above.mark = Mark::Header;
            return None;
        }
        above.has_gap_below = true;
    }
    let text = excerpt(&line.text);
    Some(Notice::Skipped { line: line.number, text, problem: Problem::NoLetters })
}

/// As in the "#separator:tab" at the top of a deck of flash cards.
fn is_anki_setting(text: &str) -> bool {
    let setting = text.strip_prefix('#').and_then(|rest| rest.split_once(':'));
    setting.is_some_and(|(key, _)| key == "separator" || key == "html" || key.ends_with(" column"))
}
