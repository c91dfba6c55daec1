//! What a format cannot hold: a notice if the puzzle survives without it, an error if not.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Format;
use crate::grid::{Position, SlotName};
use crate::puzzle::{Crossword, Light};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    #[error("A {0} file holds only crosswords. Save this word search as .ipuz or .txt.")]
    CrosswordsOnly(Format),
    #[error("A {0} file cannot hold a Target. Save it as .txt or .pdf.")]
    Target(Format),
    #[error(
        "A {0} file cannot hold bars between cells, so the clues would not match the grid. \
         Save this crossword as .ipuz."
    )]
    Bars(Format),
    #[error(
        "A {format} file cannot hold a grid more than {limit} cells wide or high. \
         Save this crossword as .ipuz."
    )]
    TooLarge { format: Format, limit: usize },
    #[error("A {format} file cannot hold what is in {position}. Save this crossword as .ipuz.")]
    Cell { format: Format, position: Position },
    #[error("This copy of Gridwright was built without {0} files. Save this crossword as .ipuz.")]
    NotBuiltIn(Format),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    LeftOut(Format, Feature),
    OmittedCellsAsBlocks,
    LettersAsRebus,
    NoSolution,
    ClueWithoutSlot(SlotName),
    Renumbered(Format),
}

/// A part of a puzzle that some formats have no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feature {
    Info,
    Bars,
    Circles,
    CircledSymbols,
    GivenLetters,
    Rebus,
    WordSearchClues,
    RepeatedPlaces,
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LeftOut(format, feature) => {
                write!(formatter, "The {format} file leaves out {feature}.")
            }
            Self::OmittedCellsAsBlocks => formatter.write_str(
                "A .puz grid is always a full rectangle, so the bare paper became black squares.",
            ),
            Self::LettersAsRebus => formatter.write_str(
                "Some letters do not fit a .puz cell, so they are saved as rebus cells, \
                 which not every program shows.",
            ),
            Self::NoSolution => formatter.write_str(
                "The grid is not full, so the .puz file is marked as having no solution, \
                 and other programs will show none of its letters.",
            ),
            Self::Renumbered(format) => write!(
                formatter,
                "A {format} file numbers every run of cells, so the clues were numbered afresh. \
                 Check any that refer to another."
            ),
            Self::ClueWithoutSlot(name) => {
                write!(formatter, "{name} is not a whole run of cells, so its clue was left out.")
            }
        }
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Info => "the title, author, copyright and notes",
            Self::Bars => "the bars between cells",
            Self::Circles => "the circles",
            Self::CircledSymbols => "the circles on cells that hold anything but one plain letter",
            Self::GivenLetters => "which letters are given",
            Self::Rebus => "all but the first letter of each rebus cell",
            Self::WordSearchClues => "the clues",
            Self::RepeatedPlaces => "all but the first place of a word that appears more than once",
        })
    }
}

/// A notice for each feature that is paired with `true`.
pub(super) fn left_out(format: Format, features: &[(Feature, bool)]) -> Vec<Notice> {
    let present = features.iter().filter(|(_, present)| *present);
    present.map(|&(feature, _)| Notice::LeftOut(format, feature)).collect()
}

pub(super) fn any_light(crossword: &Crossword, test: impl Fn(&Light) -> bool) -> bool {
    crossword.lights().any(|(_, light)| test(light))
}
