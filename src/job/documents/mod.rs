//! The document worker's jobs: opening files, laying out pages and writing files.

#[cfg(feature = "documents")]
pub mod booklet;
#[cfg(feature = "documents")]
mod serve;

use serde::{Deserialize, Serialize};
#[cfg(feature = "documents")]
pub use serve::{save, serve};

use crate::formats::export::Format;
use crate::formats::own_words::WordFile;
use crate::kinds::Puzzle;
use crate::kinds::crossword::Crossword;
use crate::print;

/// A kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    Pdf,
    Svg,
    Data(Format),
}

impl Output {
    pub fn from_extension(extension: &str) -> Option<Self> {
        let mut pages = [Self::Pdf, Self::Svg].into_iter();
        let page = pages.find(|output| output.extension().eq_ignore_ascii_case(extension));
        page.or(Format::from_extension(extension).map(Self::Data))
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Data(format) => format.extension(),
        }
    }
}

/// What goes on paper: one puzzle, or a class set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    pub puzzles: Vec<Puzzle>,
    pub options: print::Options,
    /// For each puzzle, the link to print as a QR code. Empty for none.
    pub links: Vec<String>,
}

/// Puzzles that go between covers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BookletEdition {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub puzzles: Vec<Puzzle>,
    pub options: print::Options,
    pub is_folded: bool,
    pub is_arranged: bool,
}

/// A booklet as SVG.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// In reading order.
    pub pages: Vec<String>,
    /// Each side of paper, if it is folded.
    pub sides: Option<Vec<String>>,
    /// By puzzle, the number that is printed on it and the index of its first page.
    pub places: Vec<(usize, usize)>,
}

impl Preview {
    pub fn for_paper(&self) -> &[String] {
        self.sides.as_ref().unwrap_or(&self.pages)
    }
}

/// The first three come with a file's bytes, and name the file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Answered with a puzzle, or with the file's text as bytes.
    Open(String),
    /// As `Open`, but text must be a grid.
    OpenPuzzle(String),
    OpenWords(String),
    Pages(Edition),
    /// Answered with the file as bytes.
    Save(Edition, Output),
    /// Answered with the bytes of the first page as SVG that carries its own fonts.
    Picture(Edition),
    Booklet(BookletEdition),
    /// Answered with a PDF as bytes.
    SaveBooklet(BookletEdition),
    /// With the author's contact details. Answered with a PDF as bytes.
    Manuscript(Box<Crossword>, String, print::Paper),
    /// Answered with a style sheet that holds the pages' fonts.
    Fonts,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The answer is in the bytes.
    #[default]
    Bytes,
    Puzzle(Box<Puzzle>),
    Words(WordFile),
    /// Each page as SVG.
    Pages(Vec<String>),
    Booklet(Preview),
}

/// An answer with its notices, or a message fit to show.
pub type Reply = Result<(Answer, Vec<String>), String>;
