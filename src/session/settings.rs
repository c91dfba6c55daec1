//! What is remembered apart from any puzzle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::merge;
use super::records::Saved;
use crate::print;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The fragment of the last tool used.
    pub tool: String,
    /// By the title of a tab that has several tools, the route of the one last used.
    pub tabs: BTreeMap<String, String>,
    /// By collection, the id of the work that was open.
    pub open: BTreeMap<String, String>,
    /// `None` until the user changes one.
    pub print: Option<print::Options>,
    /// What share links start with, if not this page's own address.
    pub public_address: String,
    /// Whether Share leaves the answers out.
    pub withholds_answers: bool,
}

impl Saved for Settings {
    const COLLECTION: &str = "settings";
    const VERSION: u32 = 2;

    /// In version 1, making and solving a word search shared a route, and a flag chose between them.
    fn upgrade(_: u32, value: &mut Value) {
        if value["is_making_search"] == true {
            value["tabs"] = json!({ "Word search": "make-search" });
            if value["tool"] == "#/search" {
                value["tool"] = "#/make-search".into();
            }
        }
    }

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
