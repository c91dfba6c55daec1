//! The user's own word lists and scores.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::job::worker::ListChoice;
use crate::kinds::crossword::checks::Style;
use crate::lexicon::bank::Region;
use crate::lexicon::scored::BANK_SCORE;
use crate::session::merge;
use crate::session::records::Saved;

#[derive(Clone, Debug, Default)]
pub struct ListsState {
    pub words: Rc<FillWords>,
    /// A list whose text is saved, but has still to be read by the worker.
    pub unread: Option<OwnList>,
    /// The id of a list whose text should be deleted.
    pub unwanted: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FillWords {
    pub without_built_in: bool,
    /// Newest first, which is their order of precedence.
    pub lists: Vec<OwnList>,
    /// `None` bans the word.
    pub scores: BTreeMap<String, Option<u8>>,
    /// If not the one that goes with each grid's style.
    pub spelling: Option<Region>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnList {
    /// The id of its text.
    pub id: String,
    pub name: String,
    pub words: usize,
    pub is_on: bool,
}

impl FillWords {
    pub fn choice(&self, style: Style) -> ListChoice {
        let own = self.lists.iter().filter(|list| list.is_on).map(|list| list.id.clone());
        ListChoice {
            built_in: !self.without_built_in,
            spelling: self.spelling_in(style),
            own: own.collect(),
            scores: self.scores.clone(),
        }
    }

    pub fn spelling_in(&self, style: Style) -> Region {
        self.spelling.unwrap_or(style.usual_spelling())
    }

    /// The bank comes first, unless there are lists of the user's, whose scores mean other things.
    pub fn wanted_score(&self) -> Option<u8> {
        (!self.without_built_in && self.lists.iter().all(|list| !list.is_on)).then_some(BANK_SCORE)
    }

    /// The scores as a list that any filler reads. A banned word scores 0.
    pub fn scores_as_text(&self) -> String {
        self.scores.iter().map(|(word, score)| format!("{word};{}\n", score.unwrap_or(0))).collect()
    }
}

impl Saved for FillWords {
    const COLLECTION: &str = "fill-words";
    const IS_LIVE: bool = true;

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        let mut lists = merge::keyed([&base.lists, &self.lists, &other.lists], |list| &list.id);
        // Those that we have just added are the newest.
        lists.sort_by_key(|list| base.lists.iter().chain(&other.lists).any(|it| it.id == list.id));
        Some(Self {
            without_built_in: merge::value(
                &base.without_built_in,
                &self.without_built_in,
                &other.without_built_in,
            ),
            spelling: merge::value(&base.spelling, &self.spelling, &other.spelling),
            lists,
            scores: merge::map(&base.scores, &self.scores, &other.scores),
        })
    }
}
