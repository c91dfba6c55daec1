//! How a list was read, and how to have it read otherwise.

use serde::{Deserialize, Serialize};

use crate::text::{Accents, Entry, Language, Spelling};

/// What stands between a word and its clue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    /// There are no clues: every field is a word.
    #[default]
    NoClues,
    /// There are no clues, and even a space starts a new word.
    SpacedWords,
    Tab,
    Comma,
    Semicolon,
    Colon,
    Equals,
    /// A dash or arrow with a space beside it, or any other mark that every line has.
    Dash,
    Bar,
    /// The clue is in round brackets.
    Brackets,
    /// A run of spaces, a change of script or, on a line that has none, the first space.
    Space,
    /// Words and clues take turns, a line each.
    NextLine,
}

impl Separator {
    pub const ALL: [Self; 12] = [
        Self::NoClues,
        Self::SpacedWords,
        Self::Tab,
        Self::Comma,
        Self::Semicolon,
        Self::Colon,
        Self::Equals,
        Self::Dash,
        Self::Bar,
        Self::Brackets,
        Self::Space,
        Self::NextLine,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::NoClues => "no clues",
            Self::SpacedWords => "no clues, split at spaces",
            Self::Tab => "tab",
            Self::Comma => "comma",
            Self::Semicolon => "semicolon",
            Self::Colon => "colon",
            Self::Equals => "equals sign",
            Self::Dash => "dash",
            Self::Bar => "bar",
            Self::Brackets => "brackets",
            Self::Space => "space",
            Self::NextLine => "new line",
        }
    }

    pub fn has_clues(self) -> bool {
        !matches!(self, Self::NoClues | Self::SpacedWords)
    }
}

/// The choices by which a list was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub separator: Separator,
    pub clue_first: bool,
    /// Whether a row names the columns.
    pub header: bool,
    /// Whether the first line is a title.
    pub title: bool,
}

/// The parts of a [`Reading`] that the user has chosen. The rest are guessed to suit them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overrides {
    pub separator: Option<Separator>,
    pub clue_first: Option<bool>,
    pub header: Option<bool>,
    pub title: Option<bool>,
    /// Decides whether "año" repeats "ano".
    pub accents: Accents,
    pub language: Option<Language>,
    /// Whether "el corazón" goes into the grid whole.
    pub keeps_articles: bool,
}

impl Overrides {
    /// `language` is the list's own, for where none was chosen.
    pub fn spelling(&self, language: Option<Language>) -> Spelling {
        Spelling {
            accents: self.accents,
            language: self.language.or(language),
            keeps_articles: self.keeps_articles,
        }
    }

    /// Without the choices that belong to one text.
    pub fn of_letters(&self) -> Self {
        Self { separator: None, clue_first: None, header: None, title: None, ..*self }
    }
}

/// Another way to read a list, with its first few entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub reading: Reading,
    pub entries: Vec<Entry>,
}
