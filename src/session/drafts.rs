//! Giving a puzzle its clues, and keeping track of those that are only drafts from the dictionary.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::kinds::crossword::Crossword;
use crate::lexicon::clues::{Chooser, ClueSource, Level, Offer, OwnClues, Source};
use crate::text::{Entry, counted};

/// Where clues are to come from.
#[derive(Clone, Debug, Default)]
pub struct Clueing {
    pub source: Rc<ClueSource>,
    pub own: Rc<OwnClues>,
    pub level: Level,
}

impl Clueing {
    pub fn chooser(&self, entries: &[Entry]) -> Chooser<'_> {
        Chooser::new(&self.source, &self.own, self.level, entries)
    }
}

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

    pub fn take(&mut self, offer: Offer) -> String {
        if offer.source == Source::Dictionary {
            self.0.insert(offer.text.clone());
        }
        offer.text
    }

    /// The clue on offer after the one that an entry has, or a message if there is no other.
    pub fn next(&mut self, chooser: &Chooser, entry: &Entry) -> Result<String, String> {
        let offers = chooser.offers(&entry.word);
        let following = offers.iter().skip_while(|offer| offer.text != entry.clue).nth(1);
        let other = following.or(offers.first()).filter(|offer| offer.text != entry.clue);
        let none = || format!("There is no other clue for {}.", entry.word.to_uppercase());
        other.map(|offer| self.take(offer.clone())).ok_or_else(none)
    }

    /// Gives a clue to each entry that has none, and says how that went.
    pub fn fill_in(&mut self, clueing: &Clueing, entries: &mut [Entry]) -> String {
        let mut chooser = clueing.chooser(entries);
        let (mut sources, mut for_adults) = (Vec::new(), Vec::new());
        for entry in entries.iter_mut().filter(|entry| entry.clue.trim().is_empty()) {
            let offer = chooser.choose(&entry.word);
            sources.push(offer.as_ref().map(|offer| offer.source));
            if clueing.level == Level::Child && sources.last() == Some(&Some(Source::Bank)) {
                for_adults.push(entry.word.clone());
            }
            entry.clue = offer.map(|offer| self.take(offer)).unwrap_or_default();
        }
        let count = |source| sources.iter().filter(|&&it| it == source).count();
        let lacking = match chooser.is_english() {
            true => "No clue was found for",
            false => "The words do not look like English, so there is no clue for",
        };
        let remarks = [
            ("Your own came first for", count(Some(Source::Own))),
            ("Read the draft from the dictionary for", count(Some(Source::Dictionary))),
            (lacking, count(None)),
        ];
        let remarks = remarks.into_iter().filter(|&(_, count)| count > 0);
        let remarks =
            remarks.map(|(remark, count)| format!(" {remark} {}.", counted(count, "word")));
        let added = format!("Added {}.", counted(sources.len() - count(None), "clue"));
        let for_adults = (!for_adults.is_empty())
            .then(|| format!(" There is only an adult's clue for {}.", for_adults.join(", ")));
        std::iter::once(added).chain(remarks).chain(for_adults).collect()
    }
}
