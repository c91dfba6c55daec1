//! Clues for a grid's entries, from the user and from the clue source.

use std::collections::HashSet;
use std::rc::Rc;

use super::{FillTool, Work};
use crate::grid::SlotName;
use crate::kinds::crossword::Clue;
use crate::lexicon::bank::key_of;
use crate::session::Messages;
use crate::session::drafts::Clueing;
use crate::text::Entry;

fn entry_of(clue: &Clue) -> Entry {
    Entry::new(&clue.answer, &clue.text)
}

impl Work {
    /// The entries that have all their letters, with their clues.
    pub fn entries(&self) -> Vec<Entry> {
        self.crossword.clues.iter().filter(|clue| !clue.answer.is_empty()).map(entry_of).collect()
    }

    fn is_filled_in_english(&self, clueing: &Clueing) -> bool {
        let listed: HashSet<_> = self.topic.iter().map(|entry| key_of(&entry.word)).collect();
        let answers = self.crossword.clues.iter().map(|clue| clue.answer.as_str());
        clueing.source.is_english(answers.filter(|answer| !listed.contains(&key_of(answer))))
    }

    /// Gives each new answer its enumeration, and a clue if the grid is kept clued.
    fn look_up_new_answers(&mut self, clueing: &Clueing) {
        let mut chooser = clueing.chooser(&self.entries());
        // A list's words may be any language, and more than a third of the grid.
        if self.is_topic_own && self.is_filled_in_english(clueing) {
            chooser = chooser.in_english();
        }
        let new_answers = std::mem::take(&mut self.new_answers);
        for clue in self.crossword.clues.iter_mut().filter(|it| new_answers.contains(&it.answer)) {
            let in_topic =
                self.topic.iter().find(|entry| key_of(&entry.word) == key_of(&clue.answer));
            let written = in_topic.map(|it| &*it.word).or(clueing.source.written(&clue.answer));
            // Any other enumeration came from the user, or is of a rebus or a linked clue.
            let is_plain = clue.enumeration == clue.answer.len().to_string();
            if let Some(written) = written.filter(|_| is_plain) {
                clue.enumeration = Entry::new(written, "").enumeration();
            }
            if self.is_kept_clued && clue.text.is_empty() {
                let is_usable = |it: &&Entry| {
                    !it.clue.is_empty()
                        && (self.is_topic_own || chooser.prefers(&clue.answer, &it.clue))
                };
                let in_topic = in_topic.filter(is_usable);
                let offered = || chooser.choose(&clue.answer).map(|it| self.drafts.take(it));
                clue.text = in_topic.map(|it| it.clue.clone()).or_else(offered).unwrap_or_default();
            }
        }
    }
}

impl FillTool {
    /// This is part of the edit that brought the answers, and waits for a fill to be polished.
    pub(super) fn settle_clues(&mut self) {
        let is_due = self.search.filling.is_none() && !self.session.work.new_answers.is_empty();
        let Some(clueing) = self.clueing.as_ref().filter(|_| is_due) else { return };
        let was_untouched =
            self.designer.provisional.as_deref() == Some(&self.session.work.crossword);
        self.session.amend().look_up_new_answers(clueing);
        if was_untouched {
            self.designer.provisional = Some(Rc::new(self.session.work.crossword.clone()));
        }
    }

    fn place_of_clue(&self, name: SlotName) -> Option<usize> {
        self.session.work.crossword.clues.iter().position(|clue| clue.slot == name)
    }

    pub(super) fn write_clue(&mut self, name: SlotName, text: String) {
        let Some(place) = self.place_of_clue(name) else { return };
        let clue = &mut self.session.typing(format!("clue {name}")).crossword.clues[place];
        clue.text = text;
        self.session.written = Some(entry_of(clue)).filter(|entry| !entry.word.is_empty());
    }

    pub(super) fn add_clues(&mut self, clueing: &Clueing) {
        let mut entries = self.session.work.entries();
        let work = self.session.edit();
        work.is_kept_clued = true;
        let remark = work.drafts.fill_in(clueing, &mut entries);
        let answered = work.crossword.clues.iter_mut().filter(|clue| !clue.answer.is_empty());
        answered.zip(entries).for_each(|(clue, entry)| clue.text = entry.clue);
        self.session.messages.notices.push(remark);
    }

    pub(super) fn other_clue(&mut self, name: SlotName, clueing: &Clueing) {
        let Some(place) = self.place_of_clue(name) else { return };
        let entry = entry_of(&self.session.work.crossword.clues[place]);
        let mut drafts = self.session.work.drafts.clone();
        match drafts.next(&clueing.chooser(&self.session.work.entries()), &entry) {
            Ok(text) => {
                let work = self.session.edit();
                (work.crossword.clues[place].text, work.drafts) = (text, drafts);
            }
            Err(remark) => self.session.messages = Messages::notices(vec![remark]),
        }
    }
}
