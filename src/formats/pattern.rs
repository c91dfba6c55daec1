//! Reads a grid to fill: `#` for a block, `.` for an empty cell, and letters.
//!
//! It also takes grids as they are pasted from elsewhere: cells apart by spaces, tabs or commas,
//! other signs for blocks and empty cells, blank lines, and a title above.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use unicode_segmentation::UnicodeSegmentation;

use super::table;
use crate::grid::{Pattern, Position, Square};
use crate::limits::FILL_SIDE;
use crate::text::{Spelling, counted, letters};

const BLOCKS: [char; 7] = ['#', '■', '█', '⬛', '◼', '◾', '▪'];
const EMPTIES: [char; 9] = ['.', '_', '?', '·', '□', '⬜', '◻', '◽', '▫'];
/// A longer line is no row, however its cells are written, and is not cut into them.
const LINE_BYTES: usize = 2_000;
/// Room for a title, an author and a date or two.
const TITLE_LINES: usize = 8;
/// For those, and for blank rows round them and the grid.
const SPARE_LINES: usize = 3 * TITLE_LINES;
/// A first line of letters that is this close to the grid's width is a mistyped row, not a title.
const MISCOUNT: usize = 2;

/// Rows are counted from 1, leaving out the title and blank lines.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    #[error("There is no grid here. Type its rows with # for a block and . for an empty cell.")]
    Empty,
    #[error("This is not text. A grid has # for a block, . for an empty cell, and letters.")]
    NotText,
    #[error("The grid has more than {limit} rows, which is the limit.")]
    TooManyRows { limit: usize },
    #[error("Row {row} has more than {limit} cells, which is the limit.")]
    TooWide { row: usize, limit: usize },
    #[error("Row {row} has {}, but row {like} has {expected}.", counted(*cells, "cell"))]
    Ragged { row: usize, cells: usize, like: usize, expected: usize },
    #[error("“{symbol}” at {at} is not one letter, # for a block or . for an empty cell.")]
    UnknownSymbol { symbol: String, at: Position },
    #[error("Row {row} has gaps between only some of its cells. Type . for each empty cell.")]
    UnevenGaps { row: usize },
    #[error(
        "“{text}” could be a title or row 1. Put a blank line after a title, or type a row in capitals."
    )]
    TitleOrRow { text: String },
}

/// A line that is not empty, with a tab between its cells.
struct Line {
    text: String,
    before_blank: bool,
}

/// `None` is a spreadsheet's blank cell, which is either an empty cell or a margin.
type Row = Vec<Option<Square>>;

pub fn read(text: &str) -> Result<Pattern, Error> {
    read_up_to(text, FILL_SIDE)
}

/// As [`read`], for a grid of up to `limit` cells a side.
pub(super) fn read_up_to(text: &str, limit: usize) -> Result<Pattern, Error> {
    if text.contains('\0') {
        return Err(Error::NotText);
    }
    let lines = lines(text, limit);
    if lines.len() > limit + SPARE_LINES {
        return Err(Error::TooManyRows { limit });
    }
    let lines = &lines[title_lines(&lines)?..];
    if let Some(at) = lines.iter().position(|line| line.text.len() > LINE_BYTES) {
        return Err(Error::TooWide { row: at + 1, limit });
    }
    let rows = lines.iter().enumerate().map(|(row, line)| read_row(&line.text, row));
    let mut rows = rows.collect::<Result<Vec<_>, _>>()?;
    trim_margins(&mut rows);
    if rows.len() > limit {
        return Err(Error::TooManyRows { limit });
    }
    check_widths(&rows, limit)?;
    let squares = |row: Row| row.into_iter().map(|cell| cell.unwrap_or(Square::Empty)).collect();
    Pattern::from_rows(rows.into_iter().map(squares).collect()).ok_or(Error::Empty)
}

/// Stops as soon as there are sure to be too many.
fn lines(text: &str, limit: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for table::Line { text, .. } in table::lines(text) {
        // Tabs alone are a spreadsheet's row of blank cells.
        if text.len() > LINE_BYTES {
            lines.push(Line { text: text.into(), before_blank: false });
        } else if text.contains(|c: char| c == '\t' || !c.is_whitespace()) {
            lines.push(Line { text: table::cells(text).join("\t"), before_blank: false });
        } else if let Some(last) = lines.last_mut() {
            last.before_blank = true;
        }
        if lines.len() > limit + SPARE_LINES {
            break;
        }
    }
    lines
}

/// How many lines at the top are not rows.
fn title_lines(lines: &[Line]) -> Result<usize, Error> {
    let short = lines.iter().filter(|line| line.text.len() <= LINE_BYTES);
    let widths = short.filter_map(|line| Some(read_row(&line.text, 0).ok()?.len()));
    let Some(width) = commonest(&widths.collect::<Vec<_>>()) else { return Ok(0) };
    let mut count = 0;
    for (at, _) in
        lines.iter().enumerate().filter(|(_, it)| !it.text.trim().is_empty()).take(TITLE_LINES)
    {
        if !is_title(&lines[at..], width)? {
            break;
        }
        count = at + 1;
    }
    Ok(count)
}

/// Whether the first of the lines is a title. A row is never dropped on a guess: a line that could
/// be either is read as a row or refused.
fn is_title(lines: &[Line], width: usize) -> Result<bool, Error> {
    let [line, next, ..] = lines else { return Ok(false) };
    if line.text.len() > LINE_BYTES {
        return Ok(false);
    }
    let text = line.text.trim();
    let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let is_spaced_out =
        text.contains(char::is_whitespace) && text.split_whitespace().all(is_one_cell);
    if is_spaced_out || 2 * count(char::is_alphanumeric) <= count(|c| !c.is_whitespace()) {
        return Ok(false);
    }
    let stands_apart = line.before_blank && !next.before_blank;
    let is_mixed_case = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
    let length = text.graphemes(true).count();
    let has_cell_signs = text.contains(BLOCKS) || text.contains(EMPTIES);
    match read_row(text, 0) {
        Ok(_) if has_cell_signs => Ok(false),
        _ if stands_apart => Ok(true),
        Ok(_) if is_mixed_case && length == width => Err(Error::TitleOrRow { text: text.into() }),
        _ if is_mixed_case => Ok(!has_cell_signs || length != width),
        _ => Ok(length.abs_diff(width) > MISCOUNT),
    }
}

fn is_one_cell(text: &str) -> bool {
    text.graphemes(true).nth(1).is_none()
}

fn read_row(text: &str, row: usize) -> Result<Row, Error> {
    // Word processors turn three dots into one character.
    let text = text.replace('…', "...");
    let fields: Vec<_> = text.split('\t').collect();
    let words: Vec<_> = text.split_whitespace().collect();
    let symbols = match words[..] {
        _ if fields.iter().all(|field| is_one_cell(field)) => fields,
        [word] => word.graphemes(true).collect(),
        _ if words.iter().all(|word| is_one_cell(word)) => words,
        _ => return Err(Error::UnevenGaps { row: row + 1 }),
    };
    let cell = |(col, symbol): (usize, &str)| {
        let unknown =
            || Error::UnknownSymbol { symbol: symbol.into(), at: Position::new(row, col) };
        (!symbol.is_empty()).then(|| square(symbol).ok_or_else(unknown)).transpose()
    };
    symbols.into_iter().enumerate().map(cell).collect()
}

fn square(symbol: &str) -> Option<Square> {
    if symbol.starts_with(BLOCKS) {
        Some(Square::Block)
    } else if symbol.starts_with(EMPTIES) {
        Some(Square::Empty)
    } else {
        let [letter] = letters(symbol, Spelling::USUAL).try_into().ok()?;
        Some(Square::Letter(letter))
    }
}

/// Where empty cells are marked, blanks around the grid are only stray separators. Where they are not,
/// blanks are a margin only if the grid is square without them.
fn trim_margins(rows: &mut Vec<Row>) {
    let is_filled = |row: &Row| row.iter().any(Option::is_some);
    let (Some(top), Some(bottom)) =
        (rows.iter().position(is_filled), rows.iter().rposition(is_filled))
    else {
        return;
    };
    let left =
        rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min().unwrap_or(0);
    let right =
        rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max().unwrap_or(0);
    let (height, width) = (rows.len(), rows[top].len());
    let columns = if rows.iter().flatten().any(|cell| *cell == Some(Square::Empty)) {
        rows.retain(is_filled);
        left..right + 1
    } else if height > width {
        if let Some(kept) = window(top..bottom + 1, width, height) {
            *rows = rows[kept].to_vec();
        }
        return;
    } else {
        let Some(kept) = window(left..right + 1, height, width).filter(|_| width == height + 1)
        else {
            return;
        };
        kept
    };
    for row in rows {
        row.truncate(columns.end);
        row.drain(..columns.start.min(row.len()));
    }
}

/// The stretch of `length` that holds all that is `filled`, with the rest of `whole` at one end or just round it.
fn window(filled: Range<usize>, length: usize, whole: usize) -> Option<Range<usize>> {
    let holds = |kept: &Range<usize>| kept.start <= filled.start && filled.end <= kept.end;
    let exact = Some(filled.clone()).filter(|it| it.len() == length);
    exact.or([whole - length..whole, 0..length].into_iter().find(holds))
}

/// Blames the row that differs from most of the others.
fn check_widths(rows: &[Row], limit: usize) -> Result<(), Error> {
    let widths: Vec<_> = rows.iter().map(Vec::len).collect();
    if let Some(at) = widths.iter().position(|&width| width > limit) {
        return Err(Error::TooWide { row: at + 1, limit });
    }
    let expected = commonest(&widths).ok_or(Error::Empty)?;
    let like = widths.iter().take_while(|&&width| width != expected).count() + 1;
    match widths.iter().position(|&width| width != expected) {
        Some(at) => Err(Error::Ragged { row: at + 1, cells: widths[at], like, expected }),
        None => Ok(()),
    }
}

/// The first of the commonest.
fn commonest(widths: &[usize]) -> Option<usize> {
    let count = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths.iter().rev().copied().max_by_key(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_read_however_it_was_pasted() {
        for text in [
            "AB.#\n....\n#..É",
            "\u{FEFF}ab.#\r\n....\r\n#..e\u{301}\r\n",
            "AB?■\r____\r⬛\u{FE0F}⬜⬜É",
            "\n  A B . #\n\n  . . . .\n\n  # . . É\n\n",
            "A\tB\t\t#\n\t\t\t\n#\t\t\tÉ\n",
            "A,B,,#\n,,,\n\"#\",,,É",
            "A, B, ., #,\n., ., ., .,\n#, ., ., É,",
            "\tA\tB\t.\t#\n\t.\t.\t.\t.\t\n\t#\t.\t.\tÉ\n\t\t",
            "AB.#\t\n….\n#..É ",
            "Puzzle #3, for Monday.\nby the chess club\nAB.#\n....\n#..É",
            "```text\nAB.#\n....\n#..É\n```",
            "sep=,\nA,B,,#\n,,,\n#,,,É",
            "Monday\nAB.#\n....\n#..É",
            "MINI\n\nAB.#\n....\n#..É",
            "My grid,,,\nA,B,,#\n,,,\n#,,,É",
        ] {
            let lines = read(text).map(|pattern| pattern.lines().join("/"));
            assert_eq!(lines.as_deref(), Ok("AB.#/..../#..É"), "{text:?}");
        }
    }

    #[test]
    fn a_blank_row_under_a_title_is_a_row_only_if_the_square_needs_it() {
        for text in [
            "Monday mini,,\n,,\n#,,\n,,\n,,#",
            "Monday mini,,\n,,\n,,\n,,#",
            "Monday mini, , \n, , \n#, , \n, , \n, , #",
            "\"Monday mini\",\"\",\"\"\n\"\",\"\",\"\"\n\"#\",\"\",\"\"\n\"\",\"\",\"\"\n\"\",\"\",\"#\"",
            "Weekly sheet,,\n,,\nMonday mini,,\n,,\n#,,\n,,\n,,#",
            "#,,,\n,,,\n,,#,",
            ",,\n#,,\n,,\n,,#\n,,",
        ] {
            let lines = read(text).unwrap().lines();
            assert_eq!((lines.len(), &*lines[2]), (3, "..#"), "{text:?}");
        }
    }

    #[test]
    fn a_first_row_of_letters_is_not_a_title() {
        for text in ["CATS\n....", "cats\n....", "C A T S\n\n. . . .", "CATS\n\n....\n\n"] {
            assert_eq!(read(text).unwrap().lines()[0], "CATS", "{text:?}");
        }
    }

    #[test]
    fn errors_name_the_row_and_the_cause() {
        for (text, message) in [
            (" \n\n", "There is no grid here."),
            ("PK\u{3}\0", "This is not text."),
            ("...\n..\n...", "Row 2 has 2 cells, but row 1 has 3."),
            ("CATS\n.....\n.....", "Row 1 has 4 cells, but row 2 has 5."),
            ("My grid\n...\n.*.", "“*” at row 2, column 2 is not"),
            ("AB*DE\n.....", "“*” at row 1, column 3 is not"),
            ("AB DE\n.....", "Row 1 has gaps"),
            ("...\n.ß.", "“ß” at row 2, column 2 is not one letter"),
            ("Mini\n....\n....", "“Mini” could be a title or row 1."),
            (&".".repeat(51), "Row 1 has more than 50 cells"),
            (&".".repeat(100_000), "Row 1 has more than 50 cells"),
            (&"..\n".repeat(51), "more than 50 rows"),
            (&"..\n".repeat(100_000), "more than 50 rows"),
        ] {
            let error = read(text).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
        assert!(read(&format!("{}\n", ".".repeat(50)).repeat(50)).is_ok());
    }
}
