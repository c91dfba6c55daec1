//! Clues that were drafted from the dictionary and that nobody has yet made their own.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::lexicon::meanings::Meanings;
use crate::puzzle::Crossword;
use crate::text::{Accents, counted, letters, spell};

/// A clue is a draft for as long as its text is one of these, so editing it ends that.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(BTreeSet<String>);

impl Drafts {
    /// Those that a crossword from a file has marked.
    pub fn of(crossword: &Crossword) -> Self {
        Self(crossword.clues.iter().filter(|it| it.is_draft).map(|it| it.text.clone()).collect())
    }

    /// Marks these clues and no others, for a crossword on its way to a file.
    pub fn mark(&self, crossword: &mut Crossword) {
        crossword.clues.iter_mut().for_each(|clue| clue.is_draft = self.contains(&clue.text));
    }

    pub fn contains(&self, clue: &str) -> bool {
        self.0.contains(clue)
    }

    pub fn accept(&mut self, clue: &str) {
        self.0.remove(clue);
    }

    /// Puts the word's next sense in place of `clue`, and says whether it has any.
    pub fn next(&mut self, meanings: &Meanings, word: &str, clue: &mut String) -> bool {
        let senses = meanings.drafts(&spell(&letters(word, Accents::Ignore)));
        let following = senses.iter().skip_while(|sense| *sense != clue).nth(1);
        let Some(draft) = following.or(senses.first()) else { return false };
        self.0.insert(draft.clone());
        clue.clone_from(draft);
        true
    }

    /// Drafts each clue that is missing, and says how that went.
    pub fn fill_in<'a>(
        &mut self,
        meanings: &Meanings,
        words_and_clues: impl Iterator<Item = (&'a str, &'a mut String)>,
    ) -> String {
        let (mut drafted, mut undefined) = (0, 0);
        for (word, clue) in words_and_clues.filter(|(_, clue)| clue.trim().is_empty()) {
            *(if self.next(meanings, word, clue) { &mut drafted } else { &mut undefined }) += 1;
        }
        let lacking = format!(" The dictionary has no meaning for {}.", counted(undefined, "word"));
        let lacking = if undefined > 0 { lacking } else { String::new() };
        format!("Drafted {}. Read them before you print.{lacking}", counted(drafted, "clue"))
    }
}
