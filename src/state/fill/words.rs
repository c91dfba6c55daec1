//! The user's own word lists and scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::job::worker::ListChoice;
use crate::state::records::Saved;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FillWords {
    pub without_built_in: bool,
    /// Newest first, which is their order of precedence.
    pub lists: Vec<OwnList>,
    /// `None` bans the word.
    pub scores: BTreeMap<String, Option<u8>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnList {
    /// The id of its [`ListText`].
    pub id: String,
    pub name: String,
    pub words: usize,
    pub is_on: bool,
}

/// A list as it was given. It has a record of its own, because it is large and never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListText(pub String);

impl Saved for ListText {
    const SHELF: &str = "list";
}

impl FillWords {
    pub fn choice(&self) -> ListChoice {
        let own = self.lists.iter().filter(|list| list.is_on).map(|list| list.id.clone());
        ListChoice {
            built_in: !self.without_built_in,
            own: own.collect(),
            scores: self.scores.clone(),
        }
    }

    /// The scores as a list that any filler reads. A banned word scores 0.
    pub fn scores_as_text(&self) -> String {
        self.scores.iter().map(|(word, score)| format!("{word};{}\n", score.unwrap_or(0))).collect()
    }
}

impl Saved for FillWords {
    const SHELF: &str = "fill-words";

    fn merged(&self, other: &Self) -> Option<Self> {
        let mut both = self.clone();
        let is_new = |list: &&OwnList| self.lists.iter().all(|own| own.id != list.id);
        both.lists.extend(other.lists.iter().filter(is_new).cloned());
        both.scores = other.scores.clone().into_iter().chain(self.scores.clone()).collect();
        Some(both)
    }
}
