//! Text as a table of lines and cells, for every reader of what people type, paste and save.
//!
//! A spreadsheet comes as the text that copying its cells would give, in which a tab is always the
//! edge of a cell and never inside one.

mod cells;
mod json;
pub mod markup;

pub use cells::{MOST_COLUMNS, SAVED_DELIMITERS, cells, cells_at, quoted_length, unquote};
pub use json::from_json;

use crate::text::is_among;

/// The characters that part the columns of a table, or words on one line.
pub const DELIMITERS: [char; 7] = ['\t', ',', ';', '|', '，', '；', '、'];
/// Word processors end a line with a vertical tab, and a page with a form feed.
pub const LINE_ENDS: [char; 7] = ['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Lines count from 1. A quoted cell may carry one on to `last_number`.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub last_number: usize,
    pub text: &'a str,
}

/// Every line, whatever ends it. One that is only there for another program is empty.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let (mut rest, mut last_number) = (text.trim_start_matches('\u{FEFF}'), 0);
    std::iter::from_fn(move || {
        let (length, breaks) = (!rest.is_empty()).then(|| first_line(rest))?;
        let (text, after) = rest.split_at(length);
        let ends = ["\r\r\n", "\r\n"].iter().find_map(|end| after.strip_prefix(end));
        rest = ends.or(after.strip_prefix(LINE_ENDS)).unwrap_or(after);
        let number = last_number + 1;
        last_number = number + breaks;
        Some(Line { number, last_number, text: if is_wrapping(text) { "" } else { text } })
    })
}

/// The lines as they stand in a text box, whatever is quoted. These are what a line's number counts.
pub fn typed_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{FEFF}').lines();
    lines.flat_map(|line| line.trim_end_matches('\r').split(LINE_ENDS))
}

impl Line<'_> {
    /// Whether it is empty, or is a spreadsheet's empty row.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_padding)
    }
}

/// What the empty cells of a spreadsheet are made of.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || DELIMITERS.contains(&c) || is_invisible(c)
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
        || (c.is_control() && !c.is_whitespace())
}

/// The "Name: ______ Date: ______" of a worksheet.
pub fn is_form_line(text: &str) -> bool {
    const FIELDS: &str = "name date class period score nombre fecha nom prénom classe datum klasse \
                          nome data naam";
    const LONGEST_LABEL: usize = 4;
    let is_field = |word: &str| is_among(word, FIELDS);
    let is_ruled = ["__", "....", "……"].iter().any(|rule| text.contains(rule));
    let labels = || text.split(['_', '.', '…']);
    is_ruled
        && labels().next_back().is_some_and(|end| !end.contains(char::is_alphabetic))
        && labels().all(|label| label.split_whitespace().count() <= LONGEST_LABEL)
        && text.split(|c: char| !c.is_alphabetic()).any(is_field)
}

/// The address, copyright or page number at the foot of a worksheet.
pub fn is_footer(text: &str) -> bool {
    const PAGE: &str = "page página pagina seite";
    let is_address =
        |token: &str| ["www.", "http://", "https://"].iter().any(|it| token.starts_with(it));
    let is_page_number = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [page, number] | [page, number, _, _] => {
            number.parse::<u8>().is_ok() && is_among(page, PAGE)
        }
        _ => false,
    };
    is_page_number || text.contains('©') || text.split(is_padding).any(is_address)
}

/// The fence round a block of Markdown, or the `sep=;` with which a CSV file tells Excel its delimiter.
fn is_wrapping(line: &str) -> bool {
    let line = line.trim();
    let language = line.strip_prefix("```");
    language.is_some_and(|name| name.chars().all(|c| c.is_ascii_alphabetic()))
        || line.strip_prefix("sep=").is_some_and(|rest| !rest.contains(char::is_alphanumeric))
}

/// The length of the first line, and how many line ends it has inside quoted cells.
fn first_line(text: &str) -> (usize, usize) {
    let is_edge = |c: char| DELIMITERS.contains(&c) || LINE_ENDS.contains(&c);
    let (mut from, mut breaks) = (0, 0);
    while let Some(found) = text[from..].find(|c| c == '"' || LINE_ENDS.contains(&c)) {
        let (before, after) = text.split_at(from + found);
        if !after.starts_with('"') {
            return (before.len(), breaks);
        }
        let opens_cell = before.trim_end_matches(' ').chars().next_back().is_none_or(is_edge);
        let length = opens_cell.then(|| quoted_length(after)).flatten().filter(|&length| {
            after[length..].trim_start_matches(' ').chars().next().is_none_or(is_edge)
        });
        let cell = &after[..length.unwrap_or(1)];
        breaks += cell.matches(LINE_ENDS).count() - cell.matches("\r\n").count();
        from = before.len() + cell.len();
    }
    (text.len(), breaks)
}
