//! What a change to a word search's text amounts to: a mended line, or another puzzle.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::formats::search_text::Error;
use crate::formats::table;
use crate::grid::Grid;
use crate::text::{Accents, Letter, counted, letters, spell};

/// One row says nothing of which puzzle it is from.
const FEWEST_ROWS: usize = 2;

/// Whether `new` lacks most of the rows in `old`. With no `grid` to tell them by, any line is one.
pub fn is_another_puzzle(old: &str, grid: Option<&Grid<Letter>>, new: &str) -> bool {
    let spelt = |text| {
        let lines = table::typed_lines(text).map(|line| spell(&letters(line, Accents::Keep)));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>()
    };
    let (mut rows, new_lines) = (spelt(old), spelt(new));
    let in_grid: HashSet<_> = grid.iter().flat_map(|grid| grid.rows()).map(spell).collect();
    if rows.iter().filter(|row| in_grid.contains(*row)).count() >= FEWEST_ROWS {
        rows.retain(|row| in_grid.contains(row));
    }
    let (run_together, new_lines) = (new_lines.concat(), HashSet::<_>::from_iter(new_lines));
    let kept = rows.iter().filter(|row| new_lines.contains(*row) || run_together.contains(*row));
    rows.len() >= FEWEST_ROWS && 2 * kept.count() < rows.len()
}

/// The line of the text that an error is about.
pub fn faulty_line<'a>(text: &'a str, error: &Error) -> Option<&'a str> {
    table::typed_lines(text).nth(error.line()? - 1)
}

/// The text with its faulty line replaced, or taken out if `mended` is blank.
///
/// A row of quite another length is refused, since the grid would be read as ending there.
pub fn with_line_mended(text: &str, error: &Error, mended: &str) -> Result<String, String> {
    let Some(faulty) = faulty_line(text, error) else { return Ok(text.into()) };
    let count = |line: &str| letters(&line.replace(['ß', 'ẞ'], "S"), Accents::Keep).len();
    let (length, fitting): (_, RangeInclusive<_>) = match *error {
        Error::Ragged { length, usual, .. } => {
            let label = count(faulty).saturating_sub(length);
            (count(mended).saturating_sub(label), usual..=usual)
        }
        Error::NotALetter { .. } | Error::SharpS { .. } => {
            let cells = faulty.chars().filter(|it| !it.is_whitespace()).count();
            (count(mended), count(faulty).saturating_sub(1)..=cells + 1)
        }
        _ => (0, 0..=0),
    };
    let is_blank = mended.trim().is_empty();
    if !is_blank && !fitting.contains(&length) {
        let fault = if length < *fitting.start() { "few" } else { "many" };
        return Err(format!("That has {}, which is too {fault}.", counted(length, "letter")));
    }
    let lines = (1..).zip(table::typed_lines(text)).filter_map(|(number, line)| {
        if Some(number) == error.line() { (!is_blank).then_some(mended) } else { Some(line) }
    });
    Ok(lines.collect::<Vec<_>>().join("\n"))
}
