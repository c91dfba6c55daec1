//! What the user chooses before printing.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub paper: Paper,
    /// Whether the answers follow, on a page of their own.
    pub key: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { paper: Paper::default(), key: true }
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
    /// Width and height in points.
    pub const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.27, 841.88),
            Self::Letter => (612.0, 792.0),
        }
    }
}
