//! The header of a table, for the readers of dictionaries and scored lists.

use super::labels::{Role, role};
use super::plan::PREAMBLE_ROWS;
use crate::formats::table::{SAVED_DELIMITERS, cells_at};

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
            let labels = cells_at(line, separator);
            let roles: Vec<_> = labels.iter().map(|label| role(label)).collect();
            let word = roles.iter().position(|&role| role == Some(Role::Word))?;
            let is_score = |label: &String| label.eq_ignore_ascii_case("score");
            let filled = labels.iter().filter(|label| !label.is_empty()).count();
            let is_header = roles.iter().any(|role| matches!(role, Some(Role::Clue | Role::Extra)))
                && 2 * roles.iter().flatten().count() > filled;
            is_header.then(|| Self { separator, word, score: labels.iter().position(is_score) })
        };
        SAVED_DELIMITERS.into_iter().filter(|_| line.len() <= HEADER_BYTES).find_map(of_separator)
    }

    /// Without its spaces and quotes. Empty if the line stops short of it.
    pub fn cell(&self, line: &str, column: usize) -> String {
        cells_at(line, self.separator).into_iter().nth(column).unwrap_or_default()
    }
}
