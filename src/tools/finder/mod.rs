//! The word finder: one box, whose text the engine worker understands and answers.

#[cfg(feature = "app")]
mod page;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::job::finding::{Found, Question};
use crate::job::worker::{Outcome, Reply, Request};
use crate::kinds::Puzzle;
use crate::session::collections::Collection;
use crate::session::records::Saved;
use crate::session::{Session, Tool, session_field};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Whatever is in the box.
    pub letters: String,
    pub wants_nudge: bool,
    /// The letters that have been asked for since the box last changed.
    pub letters_shown: usize,
}

impl Saved for Work {
    const COLLECTION: &str = "finder";

    fn merged(&self, _: &Self, _: &Self) -> Option<Self> {
        Some(self.clone())
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Type(String),
    WantNudge(bool),
    ShowLetter,
    /// The user's Target words, as they are exported.
    UseWords(String),
    Retry,
}

#[derive(Clone, Debug)]
pub struct FinderTool {
    pub session: Session<Work>,
    /// For the work as it stands, and never for an earlier text.
    pub found: Option<Rc<Found>>,
    /// Why the worker could not answer, until it has.
    pub failure: Option<String>,
    own_words: Option<Rc<str>>,
    /// A dictionary of the user's is too large to send with every keystroke.
    has_sent_own_words: bool,
    asked: Option<Rc<Work>>,
}

impl Tool for FinderTool {
    type Work = Work;
    type Action = Action;
    session_field!();

    fn new(session: Session<Work>) -> Self {
        let (found, failure, own_words, has_sent_own_words, asked) = Default::default();
        Self { session, found, failure, own_words, has_sent_own_words, asked }
    }

    fn collections() -> Vec<Collection> {
        vec![Collection::of::<Work>()]
    }

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        None
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Type(letters) => {
                let work = self.session.amend();
                (work.letters, work.letters_shown) = (letters, 0);
            }
            Action::WantNudge(wants_nudge) => {
                let work = self.session.amend();
                (work.wants_nudge, work.letters_shown) = (wants_nudge, 0);
            }
            Action::ShowLetter => {
                let work = self.session.amend();
                work.letters_shown = work.letters_shown.saturating_add(1);
            }
            Action::UseWords(words) if self.own_words.as_deref() == Some(&words) => {}
            Action::UseWords(words) => {
                (self.own_words, self.has_sent_own_words) = (Some(words.into()), false);
                self.reset();
            }
            Action::Retry => self.reset(),
        }
    }

    fn hear(&mut self, _: &Request, reply: Reply) {
        self.found = match reply.outcome {
            Outcome::Found(found) => Some(found.into()),
            _ => None,
        };
        self.failure = self.session.messages.error.take_if(|_| self.found.is_none());
        self.has_sent_own_words = self.found.is_some();
    }

    fn reset(&mut self) {
        self.asked = None;
    }

    fn settle(&mut self) {
        let (work, Some(own_words)) = (Rc::clone(&self.session.work), &self.own_words) else {
            return;
        };
        let before = self.asked.replace(Rc::clone(&work));
        if before.as_ref() == Some(&work) {
            return;
        }
        // One more letter leaves the rest true, and its button must stay under the finger.
        let is_same_search = before.is_some_and(|it| {
            (&it.letters, it.wants_nudge) == (&work.letters, work.wants_nudge)
                && it.letters_shown < work.letters_shown
        });
        self.found.take_if(|_| !is_same_search);
        self.session.request(Request::Find(Question {
            text: work.letters.clone(),
            nudge: work.wants_nudge.then_some(work.letters_shown),
            own_words: (!self.has_sent_own_words).then(|| own_words.to_string()),
        }));
    }
}
