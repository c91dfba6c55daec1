//! Writing puzzles as files that other programs read.

pub mod clue_list;
pub mod ipuz;
#[cfg(feature = "documents")]
pub mod puz;
pub mod report;
mod table;
pub mod xd;

use std::fmt;

pub use report::{Error, Feature, Notice};
use serde::{Deserialize, Serialize};
pub use table::{Table, TableContents, table};

use crate::kinds::Info;

pub const WORDS_HEADING: &str = "Find the words:";

/// The bytes of a file, with notices of whatever the format could not hold.
pub type Written = Result<(Vec<u8>, Vec<Notice>), Error>;

pub trait Exportable {
    /// Those that can hold this kind of puzzle.
    fn formats(&self) -> &'static [Format];

    /// For people to read, and for pasting back in.
    fn text_lines(&self) -> Vec<String>;

    fn write(&self, format: Format) -> Written;

    fn table_contents(&self) -> TableContents;
}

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

pub fn write(puzzle: &impl Exportable, format: Format) -> Written {
    puzzle.write(format)
}

/// It ends with a line end.
pub fn text(puzzle: &impl Exportable) -> String {
    puzzle.text_lines().join("\n") + "\n"
}

/// The file of a puzzle that no format but text can hold.
pub fn only_as_text(puzzle: &impl Exportable, format: Format) -> Written {
    match format {
        Format::Text => Ok((text(puzzle).into_bytes(), Vec::new())),
        Format::Ipuz | Format::Puz | Format::Xd => Err(Error::NoGrid(format)),
    }
}

/// The lines of a puzzle that has no grid, between its title and any answers.
pub fn worksheet_text(info: &Info, puzzle: Vec<String>, key: Option<Vec<String>>) -> Vec<String> {
    let about = [&info.title, &info.author, &info.copyright, &info.notes].map(|it| one_line(it));
    let about = about.into_iter().filter(|line| !line.is_empty()).collect();
    let key = key.map(|lines| {
        ["Answers:".into()].into_iter().chain(lines.iter().map(|it| one_line(it))).collect()
    });
    let blocks =
        [about, puzzle, key.unwrap_or_default()].into_iter().filter(|it: &Vec<_>| !it.is_empty());
    Vec::from_iter(blocks).join(&String::new())
}

/// `text` with each run of spaces, line ends and control characters as one space.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
