//! The header of a table, for the readers of dictionaries and scored lists.

use super::labels::{Role, role};
use super::plan::PREAMBLE_ROWS;

/// A header is a few short labels.
const HEADER_BYTES: usize = 1_000;

pub struct NamedColumns {
    separator: char,
    pub word: usize,
    pub score: Option<usize>,
}

impl NamedColumns {
    /// The header among the first of `lines`, with its place there.
    pub fn find<'a>(lines: impl Iterator<Item = &'a str>) -> Option<(usize, Self)> {
        let mut top = lines.take(PREAMBLE_ROWS + 1).enumerate();
        top.find_map(|(place, line)| Some((place, Self::of_header(line)?)))
    }

    /// `None` unless `line` names a column of words and some other, and is mostly labels.
    fn of_header(line: &str) -> Option<Self> {
        let of_separator = |separator| {
            let labels: Vec<_> = cells(line, separator).collect();
            let roles: Vec<_> = labels.iter().map(|label| role(label)).collect();
            let word = roles.iter().position(|&role| role == Some(Role::Word))?;
            let is_score = |label: &&str| label.eq_ignore_ascii_case("score");
            let filled = labels.iter().filter(|label| !label.is_empty()).count();
            let is_header = roles.iter().any(|role| matches!(role, Some(Role::Clue | Role::Extra)))
                && 2 * roles.iter().flatten().count() > filled;
            is_header.then(|| Self { separator, word, score: labels.iter().position(is_score) })
        };
        let separators = ['\t', ';', ','];
        separators.into_iter().filter(|_| line.len() <= HEADER_BYTES).find_map(of_separator)
    }

    /// Without its spaces and quotes. Empty if the line stops short of it.
    pub fn cell<'a>(&self, line: &'a str, column: usize) -> &'a str {
        cells(line, self.separator).nth(column).unwrap_or_default()
    }
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let cells = line.split(move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    });
    cells.map(|cell| cell.trim().trim_matches('"'))
}
