//! What the user chooses before printing.

use serde::{Deserialize, Serialize};

use crate::grid::Grid;

/// An option that means nothing for a kind of puzzle has no effect on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub paper: Paper,
    /// Whether the answers follow, on a page of their own.
    pub key: bool,
    /// Whether there are lines for the solver's name and the date.
    pub name_and_date: bool,
    /// Whether a crossword's answers are listed after its clues.
    pub word_bank: bool,
    /// Whether a filled grid with no clues is a fill-in puzzle, or has a ruled line for each clue.
    pub fill_in: bool,
    /// How many in a hundred of a crossword's letters are printed in its grid.
    pub given_percent: u8,
    pub search_list: SearchList,
    /// Whether a word search's key shows the letters that are in no word.
    pub key_filler: bool,
    /// Whether grids and word banks are in lower case, for early readers.
    pub lower_case: bool,
    pub large_print: bool,
    /// Whether black squares are light grey.
    pub ink_saver: bool,
    /// The code for the worksheet, or one for each worksheet of a class set, in order.
    pub qr_codes: Vec<QrCode>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            key: true,
            name_and_date: true,
            word_bank: false,
            fill_in: true,
            given_percent: 0,
            search_list: SearchList::default(),
            key_filler: true,
            lower_case: false,
            large_print: false,
            ink_saver: false,
            qr_codes: Vec::new(),
        }
    }
}

#[cfg(feature = "documents")]
impl Options {
    /// A cell's letter, or a word of a bank, in the case that it is printed in.
    pub(super) fn cased(&self, text: &str) -> String {
        // Unicode lowers the Turkish İ to an i with a second dot.
        if self.lower_case { text.replace('İ', "i").to_lowercase() } else { text.to_owned() }
    }
}

/// What a word search's worksheet says of the words to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SearchList {
    #[default]
    Words,
    /// Words that have no clue are still named.
    Clues,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QrCode {
    /// A square with `true` for dark, without the quiet zone round it.
    pub modules: Grid<bool>,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.27, 841.88),
            Self::Letter => (612.0, 792.0),
        }
    }
}
