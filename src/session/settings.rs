//! What is remembered apart from any puzzle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge;
use super::records::Saved;
use crate::print;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The fragment of the last tool used.
    pub tool: String,
    /// What has been typed in an empty tool, and is not yet a puzzle.
    pub drafts: BTreeMap<String, String>,
    /// By collection, the id of the work that was open.
    pub open: BTreeMap<String, String>,
    /// `None` until the user changes one.
    pub print: Option<print::Options>,
    /// The puzzle for which a word bank or given letters were chosen. No other prints them unasked.
    pub helped: String,
    /// What share links start with, if not this page's own address.
    pub public_address: String,
    /// Whether Share leaves the answers out.
    pub withholds_answers: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loan: Option<Loan>,
}

/// A puzzle of one record, as of a booklet, that is being edited as a copy in another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loan {
    /// The keys of the two records.
    pub lender: String,
    pub copy: String,
    /// What the lender knows the puzzle by, and what the user does.
    pub ticket: String,
    pub label: String,
}

impl Settings {
    /// The options for the puzzle with this id. `paper` is for someone who has chosen none.
    pub fn print_options(&self, id: &str, paper: print::Paper) -> print::Options {
        let chosen = self.print.clone().unwrap_or(print::Options { paper, ..Default::default() });
        match self.helped == id {
            true => chosen,
            false => print::Options { word_bank: false, given_percent: 0, ..chosen },
        }
    }
}

impl Saved for Settings {
    const COLLECTION: &str = "settings";
    const VERSION: u32 = 2;

    /// In version 1, making and solving a word search shared a route, and a flag chose between them.
    fn upgrade(_: u32, value: &mut Value) {
        if value["is_making_search"] == true && value["tool"] == "#/search" {
            value["tool"] = "#/make-search".into();
        }
    }

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        Some(Self {
            drafts: merge::map(&base.drafts, &self.drafts, &other.drafts),
            open: merge::map(&base.open, &self.open, &other.open),
            helped: merge::value(&base.helped, &self.helped, &other.helped),
            loan: merge::value(&base.loan, &self.loan, &other.loan),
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
