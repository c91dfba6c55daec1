//! The dictionary, as it arrives in parts: the common words, then the rest, then the long words.

use std::rc::Rc;

use super::TargetTool;
use crate::kinds::target::Variant;
use crate::lexicon::dictionary::Dictionary;

/// How it stands with one of the parts that follow the common words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    Pending,
    Failed,
    Done,
}

impl Download {
    pub(super) fn fail(&mut self) {
        if *self != Self::Done {
            *self = Self::Failed;
        }
    }
}

impl TargetTool {
    pub fn needs_long_words(&self) -> bool {
        self.variant().has_long_words(self.session.work.cells.len())
    }

    /// How it stands with all that the puzzle in hand needs.
    pub fn downloads(&self) -> Download {
        match self.download {
            Download::Done if self.needs_long_words() => self.long_download,
            other => other,
        }
    }

    /// Whether the words so far would give wrong answers, and not merely too few of the rare ones.
    /// The first words do not say which are verb forms, or how America spells them.
    pub fn lacks_words(&self) -> bool {
        self.downloads() != Download::Done
            && (self.needs_long_words() || self.variant() == Variant::Polygon)
    }

    pub(super) fn take_built_in(&mut self, dictionary: Rc<Dictionary>) {
        if self.long_download != Download::Done {
            self.take(dictionary, self.long_download);
        }
    }

    pub(super) fn take(&mut self, dictionary: Rc<Dictionary>, long_download: Download) {
        let was_lacking = self.lacks_words();
        (self.download, self.long_download) = (Download::Done, long_download);
        if !Rc::ptr_eq(&dictionary, &self.built_in) {
            self.built_in = dictionary;
            self.personalise();
        }
        self.solve();
        // A copy that was opened early could not tell that its ratings were the dictionary's own.
        let own = self.solved.as_ref().map(|it| it.solution.targets());
        if was_lacking && own.is_some() && own == self.game.paper {
            self.game_mut().paper = None;
        }
        self.rule_on_waiting();
    }
}
