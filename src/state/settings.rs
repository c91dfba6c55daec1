//! What is remembered apart from any puzzle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::records::Saved;
use crate::print;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The fragment of the last tool used.
    pub tool: String,
    /// Whether the word-search tool was making a puzzle, and not solving one.
    pub is_making_search: bool,
    /// By shelf, the id of the work that was open.
    pub open: BTreeMap<String, String>,
    /// `None` until the user changes one.
    pub print: Option<print::Options>,
    /// What share links start with, if not this page's own address.
    pub public_address: String,
}

impl Saved for Settings {
    const SHELF: &str = "settings";

    fn merged(&self, _: &Self) -> Option<Self> {
        Some(self.clone())
    }
}
