//! What a format cannot hold: a notice if the puzzle survives without it, an error if not.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Format;
use crate::grid::{Position, Slot, SlotName};
use crate::kinds::crossword::{Crossword, Light};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    #[error("A {0} file holds only crosswords. Save this word search as .ipuz or .txt.")]
    CrosswordsOnly(Format),
    #[error("A {0} file cannot hold a Target. Save it as .txt or .pdf.")]
    Target(Format),
    #[error("A {0} file cannot hold a codeword. Save it as .txt or .pdf.")]
    Codeword(Format),
    #[error("A {0} file holds only puzzles with a grid. Save this one as .txt or .pdf.")]
    NoGrid(Format),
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
    BlanksInSolution,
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
    Drafts,
    Spellings,
    WordBreaks,
    OmittedCells,
    LowerCase,
    Message,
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
                "There are no answers in the .puz file, so it is marked as having no solution.",
            ),
            Self::BlanksInSolution => formatter.write_str(
                "The grid is not full, so the .puz file has a dash for each empty cell. \
                 Some programs open only a full grid.",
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
            Self::Drafts => "which clues are still drafts",
            Self::Spellings => {
                "the punctuation and accents that the answers have and the grid lacks"
            }
            Self::WordBreaks => "where the answers break into words",
            Self::OmittedCells => "the difference between bare paper and black squares",
            Self::Message => "the wording of the hidden message",
            Self::LowerCase => "that the letters are shown in lower case",
        })
    }
}

/// A notice for each feature that is paired with `true`.
pub fn left_out(format: Format, features: &[(Feature, bool)]) -> Vec<Notice> {
    let present = features.iter().filter(|(_, present)| *present);
    present.map(|&(feature, _)| Notice::LeftOut(format, feature)).collect()
}

/// What is lost of the clues where each is one line of text.
pub fn left_out_of_clues(format: Format, crossword: &Crossword) -> Vec<Notice> {
    let is_respelt = |(slot, answer): &(Slot, String)| {
        let bare = |text: &str| text.replace([' ', '-'], "").to_uppercase();
        crossword.solution_of(slot.segment).is_some_and(|in_grid| bare(&in_grid) != bare(answer))
    };
    let features = [
        (Feature::Drafts, crossword.clues.iter().any(|clue| clue.is_draft)),
        (Feature::Spellings, crossword.written_answers().iter().any(is_respelt)),
    ];
    left_out(format, &features)
}

pub fn any_light(crossword: &Crossword, test: impl Fn(&Light) -> bool) -> bool {
    crossword.lights().any(|(_, light)| test(light))
}
