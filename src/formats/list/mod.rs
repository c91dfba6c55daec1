//! Reading a word list.

mod entries;
mod messages;
mod reading;

use serde::{Deserialize, Serialize};

pub use entries::problem_with;
pub use messages::{Error, Notice, Problem};
pub use reading::{Overrides, Reading, Separator};

use crate::limits::FILE_BYTES;
use crate::text::Entry;

/// A list as it was read. The title is empty if it had none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub title: String,
    pub entries: Vec<Entry>,
    pub reading: Reading,
    pub notices: Vec<Notice>,
}

/// Reads a word a line, with its clue after a tab.
pub fn read(text: &str, overrides: &Overrides) -> Result<WordList, Error> {
    if text.len() > FILE_BYTES {
        return Err(Error::TooLarge);
    }
    let mut entries = entries::Entries::new(overrides.accents);
    let mut list = WordList::default();
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
        if !clue.is_empty() {
            list.reading.separator = Separator::Tab;
        }
        list.notices.extend(entries.add(index + 1, &Entry::new(word, clue))?);
    }
    Ok(WordList { entries: entries.finish()?, ..list })
}
