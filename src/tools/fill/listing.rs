//! Which entries are the user's own, and which have to be in the word lists.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{FillTool, phrases};
use crate::engines::fill::{FilledEntry, Options, typed_entries};
use crate::grid::{Pattern, Segment, Square};
use crate::kinds::crossword::checks::Flaw;
use crate::lexicon::bank::{Region, key_of};
use crate::text::{Spelling, letters, spell};

fn answer_of(phrase: &str) -> String {
    spell(&letters(phrase, Spelling::USUAL))
}

impl FillTool {
    pub fn is_banned(&self, phrase: &str) -> bool {
        self.lists.words.scores.get(&answer_of(phrase)) == Some(&None)
    }

    /// The preferred words, without any that are banned.
    pub(super) fn preferred(&self) -> Vec<String> {
        let mut preferred = phrases(&self.session.work.preferred);
        preferred.retain(|phrase| !self.is_banned(phrase));
        preferred
    }

    /// The answers that were asked for by name: the preferred words, and those of the design.
    pub fn asked_for(&self) -> BTreeSet<String> {
        self.preferred().iter().map(|it| answer_of(it)).chain(self.designed_round()).collect()
    }

    /// The words of the theme and the topic, with their accents and without.
    fn designed_round(&self) -> BTreeSet<String> {
        let work = &self.session.work;
        let words = work.theme.iter().chain(work.topic.iter().map(|entry| &entry.word));
        words
            .filter(|word| !self.is_banned(word) || work.theme.contains(word))
            .flat_map(|word| [answer_of(word), key_of(word)])
            .collect()
    }

    /// The letters that a search may not change, and what else it must know of the grid.
    pub(super) fn fill_problem(&self) -> (Pattern, Options) {
        let work = &self.session.work;
        let (crossword, asked_for) = (&work.crossword, self.asked_for());
        let pattern = work.typed(|at| self.is_in_scope(at));
        let clued = crossword.clues.iter().filter(|clue| !clue.text.is_empty());
        let own: HashSet<_> =
            clued.map(|clue| &clue.answer).chain(&work.own_entries).chain(&asked_for).collect();
        let answer = |slot: Segment| crossword.solution_of(slot).unwrap_or_default();
        let mut standing =
            typed_entries(&pattern, &self.view.slots, |slot| own.contains(&answer(slot)));
        let slots = self.view.slots.iter().map(|slot| slot.segment);
        standing.extend(slots.filter(|&slot| asked_for.contains(&answer(slot))));
        let selected = || pattern.size().positions().filter(|&at| self.is_selected(at)).collect();
        let options = Options {
            min_score: work.min_score,
            region: self.editor.anchor.map(|_| selected()),
            standing: Some(standing),
            keep: Some(crossword.pattern()),
            wanted_score: self.lists.words.wanted_score(),
            bars: crossword.bars(),
            ..Options::default()
        };
        (pattern, options)
    }

    /// The reviewed entries that are still in the grid. A review may be of an earlier one.
    fn reviewed(&self) -> impl Iterator<Item = &FilledEntry> {
        let crossword = &self.session.work.crossword;
        self.search.advice.review.entries.iter().filter(|entry| {
            self.view.slots.contains(&entry.slot)
                && crossword.solution_of(entry.slot.segment).as_ref() == Some(&entry.word)
        })
    }

    /// Whether every complete entry has been looked up in the lists.
    pub fn is_reviewed(&self) -> bool {
        let crossword = &self.session.work.crossword;
        let complete = self.view.slots.iter().filter_map(|it| crossword.solution_of(it.segment));
        complete.count() == self.reviewed().count()
    }

    /// The entries that are banned, unlisted, in the other spelling or too low. A word of the
    /// theme or the topic may be any of these. A preferred word that is unlisted is named, but its cells are not marked.
    pub fn listing_flaws(&self) -> Vec<Flaw> {
        let (work, asked_for) = (&self.session.work, self.asked_for());
        let is_foreign = |word: &str| {
            let entry = self.clueing.as_ref().and_then(|it| it.source.bank.find(word));
            entry
                .and_then(|it| it.region)
                .is_some_and(|it| it != self.lists.words.spelling_in(work.style))
        };
        let designed_round = self.designed_round();
        let mut faults: BTreeMap<String, Vec<&FilledEntry>> = BTreeMap::new();
        for entry in self.reviewed().filter(|entry| entry.score < Some(work.min_score)) {
            let fault = match (entry.score, self.lists.words.spelling_in(work.style)) {
                _ if designed_round.contains(&entry.word) => continue,
                (None, _) if self.is_banned(&entry.word) => "Banned".into(),
                (None, _) => "Not in the word lists".into(),
                (_, Region::British) if is_foreign(&entry.word) => "American, not British".into(),
                (_, Region::American) if is_foreign(&entry.word) => "British, not American".into(),
                _ => format!("Scoring under {}", work.min_score),
            };
            faults.entry(fault).or_default().push(entry);
        }
        let flaw = |(fault, entries): (String, Vec<&FilledEntry>)| {
            let names: Vec<_> =
                entries.iter().map(|it| format!("{} ({})", it.word, it.slot.name)).collect();
            let marked = entries.iter().filter(|entry| !asked_for.contains(&entry.word));
            let slots: Vec<_> = marked.map(|entry| entry.slot).collect();
            Flaw::in_slots(format!("{fault}: {}.", names.join(", ")), &slots)
        };
        faults.into_iter().map(flaw).collect()
    }

    /// Entries of one family, unless both are in the theme, where that is often the point.
    pub fn shared_roots(&self) -> Vec<Flaw> {
        let theme: Vec<_> = self.session.work.theme.iter().map(|entry| key_of(entry)).collect();
        let in_theme = self.reviewed().filter(|entry| theme.contains(&key_of(&entry.word)));
        let cells: HashSet<_> = in_theme.flat_map(|entry| entry.slot.segment.positions()).collect();
        let flaws = self.search.advice.review.shared_roots.iter();
        flaws.filter(|flaw| !flaw.cells.iter().all(|at| cells.contains(at))).cloned().collect()
    }

    /// The entries that the filler took from the wide list, which no editor has read.
    pub fn outside_bank(&self) -> Vec<&FilledEntry> {
        let clueing = self.clueing.as_ref().filter(|_| self.lists.words.wanted_score().is_some());
        let Some(clueing) = clueing else { return Vec::new() };
        let (work, asked_for) = (&self.session.work, self.asked_for());
        let is_outside = |entry: &&FilledEntry| {
            entry.score.is_some()
                && entry.slot.segment.positions().any(|at| work.filled.contains(&at))
                && clueing.source.bank.find(&entry.word).is_none()
                && !asked_for.contains(&entry.word)
        };
        self.reviewed().filter(is_outside).collect()
    }

    pub(super) fn has_fill_in_scope(&self) -> bool {
        self.session.work.filled.iter().any(|&at| self.is_in_scope(at))
    }

    /// Whether the fill, or the selected part of it, has a gap or an entry that it should not.
    pub fn needs_repair(&self) -> bool {
        let work = &self.session.work;
        let has_gap = || {
            let shown = work.crossword.pattern();
            shown.iter().any(|(at, square)| *square == Square::Empty && self.is_in_scope(at))
        };
        let has_bad_entry = || {
            let mut cells = self.listing_flaws().into_iter().flat_map(|flaw| flaw.cells);
            cells.any(|at| work.filled.contains(&at) && self.is_in_scope(at))
        };
        work.obstacle().is_none() && self.has_fill_in_scope() && (has_gap() || has_bad_entry())
    }
}
