//! What the readers of typed text have in common.

use std::borrow::Cow;

use super::table;

/// Enough of a line to recognise it by.
const EXCERPT_CHARACTERS: usize = 40;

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
    let lines = || table::lines(text).map(|line| line.text);
    let mut rows = lines();
    let is_counted = rows.next().is_some_and(|first| first.trim().parse::<u32>().is_ok());
    if !is_counted || !lines().take(SAMPLE_LINES).any(|line| line.contains('/')) {
        return text.into();
    }
    // An empty line stands for the count, so that a notice names the right line.
    rows.flat_map(|row| ["\n", row.split(['/', '\t']).next().unwrap_or(row)])
        .collect::<String>()
        .into()
}
