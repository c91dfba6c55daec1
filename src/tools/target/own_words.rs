//! The user's changes to the Target dictionary.

use std::rc::Rc;

use super::{TargetTool, Verdict};
use crate::formats::own_words::WordFile;
use crate::kinds::target::as_played;
use crate::lexicon::dictionary::is_plain_word;
use crate::session::Messages;
use crate::text::counted;

impl TargetTool {
    /// The word in capitals, or a message if a dictionary could not hold it.
    pub(super) fn plain(&mut self, typed: &str) -> Option<String> {
        let word = as_played(typed);
        if !is_plain_word(&word) {
            self.session.messages =
                Messages::error("A Target takes only single words of the letters A to Z.");
        }
        is_plain_word(&word).then_some(word)
    }

    /// A word that was just refused is then accepted.
    pub(super) fn add_word(&mut self, typed: &str) {
        let Some(word) = self.plain(typed) else { return };
        Rc::make_mut(&mut self.words).corrections.add(&word);
        if matches!(&self.verdict, Some(Verdict::Refused(refused, _)) if *refused == word) {
            self.personalise();
            self.solve();
            self.guess = word;
            self.submit();
        } else {
            self.session.messages.notices.push(format!("{word} is now one of your words."));
        }
    }

    pub(super) fn load_words(&mut self, name: String, file: WordFile) {
        let words = Rc::make_mut(&mut self.words);
        words.corrections.merge(&file.corrections);
        let changes = file.corrections.added().chain(file.corrections.struck()).count();
        let mut notices = vec![format!(
            "Took in {} from {name}.",
            counted(changes + file.dictionary.lines().count(), "word")
        )];
        if !file.dictionary.is_empty() {
            (words.dictionary, words.dictionary_name, words.is_set_aside) =
                (file.dictionary, name, false);
        }
        notices.extend(file.notices);
        self.session.messages = Messages::notices(notices);
    }
}
