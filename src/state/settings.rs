//! What is remembered apart from any puzzle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::merge;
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
    /// Whether Share leaves the answers out.
    pub withholds_answers: bool,
}

impl Saved for Settings {
    const SHELF: &str = "settings";

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        Some(Self {
            open: merge::map(&base.open, &self.open, &other.open),
            print: merge::value(&base.print, &self.print, &other.print),
            public_address: merge::value(
                &base.public_address,
                &self.public_address,
                &other.public_address,
            ),
            withholds_answers: merge::value(
                &base.withholds_answers,
                &self.withholds_answers,
                &other.withholds_answers,
            ),
            ..self.clone()
        })
    }
}
