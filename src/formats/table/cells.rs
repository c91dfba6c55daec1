//! The cells of a line, quoted as CSV has them.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{Reader, ReaderBuilder, Terminator};

use super::LINE_ENDS;
use crate::limits::CLUE_CHARACTERS;

/// What programs save tables with. Each is rarer in prose than the next.
pub const SAVED_DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// As many as a spreadsheet has.
pub const MOST_COLUMNS: usize = 16_384;

thread_local! {
    /// By delimiter. Making one takes far longer than reading a line.
    static READERS: RefCell<BTreeMap<char, Reader>> = RefCell::default();
}

/// The cells of a line at the first of [`SAVED_DELIMITERS`] that parts it. There is always one.
pub fn cells(line: &str) -> Vec<String> {
    let present = SAVED_DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
    let parted = present.map(|delimiter| cells_at(line, delimiter)).find(|cells| cells.len() > 1);
    parted.unwrap_or_else(|| vec![unquote(line).into()])
}

/// Without their quotes, or the spaces round them.
pub fn cells_at(line: &str, delimiter: char) -> Vec<String> {
    read(line, delimiter).iter().map(|cell| unquote(cell).into()).collect()
}

/// The text of a cell that may be quoted.
pub fn unquote(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    if quoted_length(cell) == Some(cell.len()) {
        read(cell, ',').concat().into()
    } else {
        cell.into()
    }
}

/// Whatever lies past the last column stays in it, uncut.
fn read(line: &str, delimiter: char) -> Vec<String> {
    let most_cells = line.split(delimiter).take(MOST_COLUMNS).count();
    let (mut text, mut ends) = (vec![0; line.len() + 1], vec![0; most_cells]);
    let (_, taken, written, count) = READERS.with_borrow_mut(|readers| {
        // The lines are cut already, and no UTF-8 has this byte.
        let no_end = Terminator::Any(u8::MAX);
        let new = || ReaderBuilder::new().delimiter(delimiter as u8).terminator(no_end).build();
        let reader = readers.entry(delimiter).or_insert_with(new);
        reader.reset();
        reader.read_record(line.as_bytes(), &mut text, &mut ends)
    });
    text.splice(written.., line.bytes().skip(taken));
    ends.splice(count.., [text.len()]);
    let spans = [&0].into_iter().chain(&ends).zip(&ends);
    spans.map(|(&start, &end)| String::from_utf8_lossy(&text[start..end]).trim().into()).collect()
}

/// The length of the quotation at the start of `text`, with its marks, if it is properly closed.
///
/// A CSV reader cannot be asked. People quote on either side of a dash or colon too, and leave stray
/// marks, which would swallow every line after them.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = &rest[rest.find('"')? + 1..];
        let Some(after_doubled) = rest.strip_prefix('"') else { break };
        rest = after_doubled;
    }
    // Rows of a table between two marks are far likelier than a cell that looks like them.
    let quoted = &text[..text.len() - rest.len()];
    let is_rows = quoted.split_once(LINE_ENDS).is_some_and(|(_, below)| {
        let is_tight = |after: &str| after.starts_with(char::is_alphanumeric);
        quoted.contains('\t')
            || below.split([',', ';']).skip(1).any(is_tight)
            || quoted.chars().nth(CLUE_CHARACTERS).is_some()
    });
    (!is_rows && !rest.starts_with(char::is_alphanumeric)).then_some(quoted.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_lose_their_quotes_and_nothing_else() {
        assert_eq!(cells(r#"a, "b","c,""d""",,"#), ["a", "b", r#"c,"d""#, "", ""]);
        assert_eq!(cells("a, b\t\"c\nd\""), ["a, b", "c\nd"]);
        let wide = cells(&("x,".repeat(MOST_COLUMNS) + "y,z"));
        assert_eq!((wide.len(), &*wide[MOST_COLUMNS]), (MOST_COLUMNS + 1, "y,z"));
    }
}
