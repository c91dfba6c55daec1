//! Telling a puzzle file's text from a list or a grid, even when the file is cut off.

use crate::grid::Axis;

/// Keys of which any .ipuz has one near its start, in whatever order it was written.
const IPUZ_KEYS: [&str; 7] =
    ["kind", "dimensions", "puzzle", "clues", "solution", "intro", "copyright"];

pub fn is_puzzle_file(text: &str) -> bool {
    is_ipuz(text) || is_jpz(text) || is_xd(text) || is_across_lite(text) || is_exolve(text)
}

pub(super) fn is_across_lite(text: &str) -> bool {
    text.trim_start_matches('\u{FEFF}').trim_start().starts_with("<ACROSS PUZZLE")
}

pub(super) fn is_exolve(text: &str) -> bool {
    text.contains("exolve-begin") && text.contains("exolve-width")
}

/// Without a Markdown fence, or the function call that .ipuz allows round its JSON.
pub(super) fn bare_json(text: &str) -> &str {
    let text = text.trim();
    let fenced = text.strip_prefix("```").and_then(|rest| rest.split_once('\n'));
    let text = fenced.map_or(text, |(_, inside)| inside.trim_end_matches('`').trim());
    text.strip_prefix("ipuz(").map_or(text, |rest| rest.trim_end_matches([')', ';'])).trim()
}

/// Other JSON, such as a backup, may have any of this inside its strings, but there it is escaped.
pub(super) fn is_ipuz(text: &str) -> bool {
    let has_string = |start: &str| {
        text.match_indices(&format!("\"{start}")).any(|(at, _)| !text[..at].ends_with('\\'))
    };
    let has_key = |key: &str| has_string(&format!("{key}\""));
    if bare_json(text).starts_with('{') {
        has_string("http://ipuz") || IPUZ_KEYS.into_iter().any(has_key)
    } else {
        text.contains("ipuz.org") && has_key("kind")
    }
}

pub(super) fn is_jpz(text: &str) -> bool {
    text.trim_start_matches(['\u{FEFF}', ' ', '\n']).starts_with('<')
        && (text.contains("rectangular-puzzle") || text.contains("<crossword-compiler"))
}

pub(super) fn is_xd(text: &str) -> bool {
    text.lines().filter_map(xd_clue).any(|(.., answer)| answer.is_some())
}

/// The axis, number, clue and answer of a line such as `A1. Clue ~ ANSWER`.
pub(super) fn xd_clue(line: &str) -> Option<(Axis, &str, &str, Option<&str>)> {
    let (label, rest) = line.trim().split_once('.')?;
    let (initial, number) = label.split_at_checked(1)?;
    let axis = Axis::BOTH.into_iter().find(|axis| axis.to_string().starts_with(initial))?;
    number.parse::<usize>().ok()?;
    let split = rest.rsplit_once('~').filter(|(clue, answer)| {
        clue.ends_with(char::is_whitespace) && answer.starts_with(char::is_whitespace)
    });
    Some((axis, number, split.map_or(rest, |it| it.0).trim(), split.map(|it| it.1.trim())))
}
