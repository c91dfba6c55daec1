//! A puzzle's list on its way to becoming another kind of puzzle.

use super::drafts::Drafts;
use super::word_table::WordTable;
use crate::kinds::{Credits, Info};
use crate::text::{Entry, Language, Spelling};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleList {
    pub title: String,
    pub entries: Vec<Entry>,
    /// Its language, and whether articles and accents count.
    pub spelling: Spelling,
    pub drafts: Drafts,
    pub credits: Credits,
}

impl PuzzleList {
    /// The list of a puzzle of some kind, if it has words. It is copied only when it is wanted.
    pub fn on_offer(
        kind: &'static str,
        table: &WordTable,
        drafts: &Drafts,
        credits: &Credits,
    ) -> Option<(&'static str, impl FnOnce() -> Self)> {
        let list = || Self {
            title: table.title.clone(),
            entries: table.entries(),
            spelling: table.spelling(),
            drafts: drafts.clone(),
            credits: credits.without_notes(),
        };
        (!table.rows.is_empty()).then_some((kind, list))
    }

    /// For words that had no table, and so tell their own language.
    pub fn of_entries(info: &Info, entries: Vec<Entry>, drafts: Drafts) -> Self {
        let words = entries.iter().map(|entry| entry.word.as_str());
        let language = Some(Language::of_words(words, Language::English));
        let (spelling, credits) =
            (Spelling { language, ..Spelling::USUAL }, info.credits().without_notes());
        Self { title: info.title.clone(), entries, spelling, drafts, credits }
    }

    pub fn table(&self) -> WordTable {
        let mut table = WordTable::of_entries(self.title.clone(), self.entries.iter().cloned());
        table.set_spelling(self.spelling);
        table
    }
}
