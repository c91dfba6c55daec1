//! The word finder: anagrams and patterns, in Target's dictionary as the user has corrected it.

#[cfg(feature = "app")]
mod page;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::kinds::Puzzle;
use crate::session::collections::Collection;
use crate::session::records::Saved;
use crate::session::{Session, Tool, session_field};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub letters: String,
}

impl Saved for Work {
    const COLLECTION: &str = "finder";

    fn merged(&self, _: &Self, _: &Self) -> Option<Self> {
        Some(self.clone())
    }
}

#[derive(Clone, Debug)]
pub struct FinderTool {
    pub session: Session<Work>,
}

impl Tool for FinderTool {
    type Work = Work;
    /// The letters as they are now typed.
    type Action = String;
    session_field!();

    fn new(session: Session<Work>) -> Self {
        Self { session }
    }

    fn collections() -> Vec<Collection> {
        vec![Collection::of::<Work>()]
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        None
    }

    fn act(&mut self, letters: String) {
        self.session.amend().letters = letters;
    }

    fn settle(&mut self) {}
}
