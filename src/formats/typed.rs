//! What the readers of typed text have in common.

use std::borrow::Cow;

/// Enough of a line to recognise it by.
const EXCERPT_CHARACTERS: usize = 40;

/// Word processors end a line with a vertical tab, and a page with a form feed.
pub const LINE_ENDS: [char; 7] = ['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Every line, whatever ends it, without a byte-order mark.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{FEFF}').lines();
    lines.flat_map(|line| line.trim_end_matches('\r').split(LINE_ENDS))
}

/// Whether a line is only there for another program: the fence round a block of Markdown, or the
/// `sep=;` with which a CSV file tells Excel its delimiter.
pub fn is_wrapping(line: &str) -> bool {
    let line = line.trim();
    let language = line.strip_prefix("```");
    language.is_some_and(|name| name.chars().all(|c| c.is_ascii_alphabetic()))
        || line.strip_prefix("sep=").is_some_and(|rest| !rest.contains(char::is_alphanumeric))
}

/// The start of `text`, to quote in a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    let end = text.char_indices().nth(EXCERPT_CHARACTERS).map_or(text.len(), |(end, _)| end);
    text[..end].replace(char::is_whitespace, " ") + if end < text.len() { "…" } else { "" }
}

/// A Hunspell dictionary as a plain list: without the count on its first line, and without the flags
/// and remarks after each word. Any other text stays as it is.
pub fn without_hunspell_flags(text: &str) -> Cow<'_, str> {
    const SAMPLE_LINES: usize = 1_000;
    let mut rows = lines(text);
    let is_counted = rows.next().is_some_and(|first| first.trim().parse::<u32>().is_ok());
    if !is_counted || !lines(text).take(SAMPLE_LINES).any(|line| line.contains('/')) {
        return text.into();
    }
    // An empty line stands for the count, so that a notice names the right line.
    rows.flat_map(|row| ["\n", row.split(['/', '\t']).next().unwrap_or(row)])
        .collect::<String>()
        .into()
}
