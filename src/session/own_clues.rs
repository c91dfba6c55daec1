//! Remembering the clues that the user writes, in any tool.

use std::rc::Rc;

use super::merge;
use super::records::{Saved, Stored, adopt};
use crate::lexicon::clues::OwnClues;
use crate::text::Entry;

impl Saved for OwnClues {
    const COLLECTION: &str = "clues";
    const IS_LIVE: bool = true;

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        let both = |answer: &String| {
            let clues = merge::set(base.of(answer), other.of(answer), self.of(answer));
            (!clues.is_empty()).then(|| (answer.clone(), clues))
        };
        Some(Self(self.0.keys().chain(other.0.keys()).filter_map(both).collect()))
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A clue as it stands after a keystroke.
    Typed(Entry),
    Stored(Stored<OwnClues>),
}

#[derive(Clone, Debug, Default)]
pub struct ClueMemory {
    pub clues: Rc<OwnClues>,
    /// The answer whose clue is being typed, and its clues from before that began.
    typing: Option<(String, Vec<String>)>,
}

impl ClueMemory {
    pub fn new(clues: OwnClues) -> Self {
        Self { clues: Rc::new(clues), typing: None }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            // Each keystroke replaces the last, so that no half-written clue is kept.
            Action::Typed(Entry { word, clue }) => {
                let earlier = self.typing.take().filter(|(typed, _)| *typed == word);
                let earlier = earlier.map_or_else(|| self.clues.of(&word).to_vec(), |(_, it)| it);
                Rc::make_mut(&mut self.clues).set(&word, &clue, &earlier);
                self.typing = Some((word, earlier));
            }
            Action::Stored(Stored::Adopted { value, .. }) => {
                (self.clues, self.typing) = (Rc::new(adopt(&*self.clues, *value)), None);
            }
            Action::Stored(Stored::Forked { .. }) => {}
        }
    }
}
