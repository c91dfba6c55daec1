//! Reading a word list in whatever form its author keeps it.
//!
//! The text passes through these stages, each in a file of its own:
//!
//! 1. `lines` cuts it into lines, `unpack` makes each a row, and `markers` takes off their bullets
//!    and numbers.
//! 2. `headings` sets aside the *title* and the *header*, the row that names the columns.
//! 3. `separator` guesses what stands between word and clue, and `columns` which is which.
//! 4. `rows` splits each line into *fields* and makes entries of them, which `entries` checks.
//!
//! A list that labels each line, as "Question:" or "Answer:", goes from the first stage to `cards`.
//!
//! The guesses look only at a sample from the top of the list, and the rest is linear. Whatever
//! does not become an entry gets a notice.

mod cards;
mod columns;
mod entries;
mod fields;
mod headings;
mod labels;
mod lines;
mod markers;
mod messages;
mod named_columns;
mod prose;
mod reading;
mod rows;
mod separator;
mod unpack;
mod words;

use entries::Entries;
pub use entries::problem_with;
use lines::Line;
pub use messages::{Error, Notice, Problem};
pub(super) use named_columns::NamedColumns;
pub use reading::{Overrides, Reading, Separator};
use rows::Layout;
use serde::{Deserialize, Serialize};

use crate::text::Entry;

/// A list as it was read. The title is empty if it had none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub title: String,
    pub entries: Vec<Entry>,
    pub reading: Reading,
    /// In the order of their lines.
    pub notices: Vec<Notice>,
}

/// Reads a list, guessing whatever `overrides` leaves open.
pub fn read(text: &str, overrides: &Overrides) -> Result<WordList, Error> {
    let mut notices = Vec::new();
    let mut lines = lines::cut(text, &mut notices)?;
    unpack::unpack(&mut lines, overrides.separator);
    markers::strip(&mut lines, overrides);
    let mut entries = Entries::new(overrides.accents);
    let (title, reading) = match cards::reading(&lines, overrides) {
        Some(reading) => (cards::read(&lines, reading, &mut entries, &mut notices)?, reading),
        None => read_rows(lines, overrides, &mut entries, &mut notices)?,
    };
    if entries::is_too_long(&title) {
        return Err(Error::TitleTooLong);
    }
    notices.sort_by_key(Notice::line);
    Ok(WordList { title, entries: entries.finish()?, reading, notices })
}

/// Adds the rows to `entries`, and returns the title with the choices that were made.
fn read_rows(
    mut lines: Vec<Line>,
    overrides: &Overrides,
    entries: &mut Entries,
    notices: &mut Vec<Notice>,
) -> Result<(String, Reading), Error> {
    let top = headings::take_top(&mut lines, overrides, notices);
    let header = top.header.as_deref();
    let separator = overrides.separator.unwrap_or_else(|| separator::guess(&lines, header));
    headings::drop_sections(&mut lines, &top, separator, notices);
    if overrides.separator.is_none() {
        notices.extend(separator::tight_dash_notice(&lines, separator));
    }

    let layout = Layout::new(&lines, header, separator, overrides.clue_first);
    layout.read(lines, entries, notices)?;
    let reading = Reading {
        separator,
        clue_first: layout.is_clue_first(),
        header: header.is_some(),
        title: top.title.is_some(),
    };
    Ok((top.title.unwrap_or_default(), reading))
}
