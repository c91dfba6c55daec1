//! What the user chooses before printing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grid::Grid;
use crate::text::Language;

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
    /// Whether a word search's key shows the letters that are in no word.
    pub key_filler: bool,
    /// Whether grids and word banks are in lower case, for early readers.
    pub lower_case: bool,
    pub large_print: bool,
    /// Whether black squares are light grey.
    pub ink_saver: bool,
    /// Of the headings and instructions, and of lower-case letters.
    pub language: Language,
    /// The user's own words for any of those, by what they replace.
    pub wording: BTreeMap<String, String>,
    /// The code for the worksheet, or one for each worksheet of a class set, in order.
    #[serde(skip)]
    pub qr_codes: Vec<QrCode>,
    /// Whether a key is one of several on a page, and so shows the answers and nothing else.
    #[serde(skip)]
    pub small_key: bool,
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
            key_filler: true,
            lower_case: false,
            large_print: false,
            ink_saver: false,
            language: Language::default(),
            wording: BTreeMap::new(),
            qr_codes: Vec::new(),
            small_key: false,
        }
    }
}

#[cfg(feature = "documents")]
impl Options {
    /// A cell's letter, or a word of a bank, in the case that it is printed in.
    pub fn cased(&self, text: &str) -> String {
        // A word with capitals and small letters is a name, and stays as it was written.
        let is_lowered = self.lower_case && !text.contains(char::is_lowercase);
        // Outside Turkish, Unicode lowers İ to an i with a second dot.
        let lowered =
            || crate::text::unicode::in_lower_case(&text.replace('İ', "i"), self.language.code());
        if is_lowered { lowered() } else { text.to_owned() }
    }

    /// One of the English [`PHRASES`](super::PHRASES) as it is printed, with a value for each `{}`.
    /// Any other text stays as it is.
    pub fn say(&self, english: &str, values: &[&dyn std::fmt::Display]) -> String {
        let usual = super::in_language(english, self.language);
        let own = self.wording.get(usual).filter(|own| !own.trim().is_empty());
        let phrase = super::layout::wrap::printable(own.map_or(usual, String::as_str));
        let mut pieces = phrase.split("{}");
        let start = pieces.next().unwrap_or_default().to_owned();
        let values = values.iter().map(ToString::to_string).chain(std::iter::repeat(String::new()));
        values.zip(pieces).fold(start, |text, (value, piece)| text + &value + piece)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct QrCode {
    /// A square with `true` for dark, without the quiet zone round it.
    pub modules: Grid<bool>,
    pub caption: String,
}

#[cfg(feature = "documents")]
impl QrCode {
    /// `None` if the link is too long for any QR code.
    pub fn of_link(link: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(link, qrcodegen::QrCodeEcc::Low).ok()?;
        let size = crate::grid::Size::square(code.size() as usize);
        let modules = Grid::from_fn(size, |at| code.get_module(at.col as i32, at.row as i32));
        Some(Self { modules, caption: "Scan to play".into() })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The usual paper where a locale such as "en-US" or "en_CA.UTF-8" is used.
    pub fn of_locale(locale: &str) -> Self {
        const LETTER_REGIONS: [&str; 11] =
            ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR"];
        let mut subtags = locale.split(['-', '_', '.']).skip(1);
        let is_letter = subtags.any(|tag| LETTER_REGIONS.contains(&&*tag.to_ascii_uppercase()));
        if is_letter { Self::Letter } else { Self::A4 }
    }

    /// Width and height in points.
    pub const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.27, 841.88),
            Self::Letter => (612.0, 792.0),
        }
    }
}
