//! Writing puzzles as files that other programs read.

pub mod clue_list;
pub(super) mod ipuz;
mod plain;
#[cfg(feature = "documents")]
pub(super) mod puz;
mod report;
mod table;
mod xd;

use std::collections::BTreeSet;
use std::fmt;

pub use plain::{WORDS_HEADING, text};
pub use report::{Error, Feature, Notice};
use serde::{Deserialize, Serialize};
pub use table::{Table, table};

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Ipuz,
    Puz,
    Xd,
}

impl Format {
    /// The format of a file whose name ends in `extension`, given without its dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        [Self::Text, Self::Ipuz, Self::Puz, Self::Xd]
            .into_iter()
            .find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Ipuz => "ipuz",
            Self::Puz => "puz",
            Self::Xd => "xd",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, ".{}", self.extension())
    }
}

/// The bytes of a file, with notices of whatever the format could not hold.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<(Vec<u8>, Vec<Notice>), Error> {
    match (puzzle, format) {
        (Puzzle::Crossword(crossword), Format::Puz | Format::Xd | Format::Text)
            if crossword.own_slots.is_some() =>
        {
            let mut standard = crossword.clone();
            standard.renumber(&crossword.slots());
            let usual: BTreeSet<_> = standard.slots().iter().map(|slot| slot.segment).collect();
            let (bytes, mut notices) = write(&Puzzle::Crossword(standard), format)?;
            notices.push(Notice::Renumbered(format));
            let lost = crossword.slots().into_iter().filter(|slot| !usual.contains(&slot.segment));
            notices.extend(lost.map(|slot| Notice::ClueWithoutSlot(slot.name)));
            Ok((bytes, notices))
        }
        (_, Format::Text) => Ok((text(puzzle).into_bytes(), plain::notices(puzzle))),
        (Puzzle::Crossword(crossword), Format::Ipuz) => Ok((ipuz::crossword(crossword), vec![])),
        (Puzzle::WordSearch(search), Format::Ipuz) => Ok(ipuz::word_search(search)),
        #[cfg(feature = "documents")]
        (Puzzle::Crossword(crossword), Format::Puz) => puz::write(crossword),
        #[cfg(not(feature = "documents"))]
        (Puzzle::Crossword(_), Format::Puz) => Err(Error::NotBuiltIn(format)),
        (Puzzle::Crossword(crossword), Format::Xd) => xd::write(crossword),
        (Puzzle::WordSearch(_), Format::Puz | Format::Xd) => Err(Error::CrosswordsOnly(format)),
        (Puzzle::Target(_), _) => Err(Error::Target(format)),
    }
}

/// `text` with each run of spaces, line ends and control characters as one space.
fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
