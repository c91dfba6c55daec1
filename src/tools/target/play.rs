//! A player's words and hints.

use super::{Download, TargetTool, Verdict};
use crate::engines::target::{self, Answer, Refusal};
use crate::kinds::target::as_played;
use crate::lexicon::clues::ClueSource;

impl TargetTool {
    pub(super) fn submit(&mut self) {
        if !self.is_full() && !self.session.work.text().is_empty() {
            return self.play_as(self.variant());
        }
        let word = as_played(&std::mem::take(&mut self.guess));
        self.was_just_finished = false;
        if self.is_next_puzzle(&word) {
            self.start(&word);
            let notice = format!("Those nine letters are a new {}.", self.variant().name());
            return self.session.messages.notices.push(notice);
        }
        self.rule_on(word);
    }

    /// The last word gets the verdict, and any earlier one that is refused gets a notice.
    pub(super) fn rule_on_waiting(&mut self) {
        let mut words = std::mem::take(&mut self.waiting).into_iter().peekable();
        while let Some(word) = words.next() {
            self.rule_on(word);
            if let (Some(Verdict::Refused(word, why)), Some(_)) = (&self.verdict, words.peek()) {
                self.session.messages.notices.push(format!("{word} {why}."));
            }
        }
    }

    fn rule_on(&mut self, word: String) {
        let Some(solved) = self.solved.clone().filter(|_| !word.is_empty()) else { return };
        let ruling = target::judge(
            &self.dictionary,
            &self.rulings,
            &solved.target,
            self.session.work.rules,
            &word,
        );
        let is_up_to_dictionary = ruling.as_ref().err().is_none_or(Refusal::can_be_overruled);
        self.verdict = match ruling {
            _ if is_up_to_dictionary && !self.can_rule_on(&word) => {
                self.waiting.retain(|other| *other != word);
                self.waiting.push(word.clone());
                Some(Verdict::Waiting(word))
            }
            Err(refusal) => Some(Verdict::Refused(word, refusal)),
            Ok(()) if self.game.found.contains(&word) => Some(Verdict::AlreadyFound(word)),
            Ok(()) => {
                // Undo is for the grid, and would now be taken for a way to withdraw the word.
                self.session.forget_history();
                self.game_mut().found.push(word.clone());
                solved.solution.get(&word).cloned().map(Verdict::Accepted)
            }
        };
    }

    /// Until the whole dictionary comes, a word that the first one lacks may be a rarer one.
    fn can_rule_on(&self, word: &str) -> bool {
        let own = &self.words.corrections;
        let is_known = self.built_in.get(word).is_some()
            || own.added().chain(own.struck()).any(|corrected| corrected == word);
        self.downloads() == Download::Done || is_known && !self.lacks_words()
    }

    /// Counts come first, then a word's meaning, then its letters one by one.
    pub(super) fn hint(&mut self, is_full: bool, source: &ClueSource) {
        let Some(solved) = self.solved.clone() else { return };
        let asked = self.last_hint.map_or(1, |(asked, _)| asked + 1);
        self.last_hint = Some((asked, !is_full && !self.game.shows_counts));
        let game = self.game_mut();
        if !is_full && !std::mem::replace(&mut game.shows_counts, true) {
            return;
        }
        let is_open = |it: &&Answer| {
            it.is_full() == is_full && !game.found.iter().any(|word| *word == it.word)
        };
        let open: Vec<_> = solved.solution.answers.iter().filter(is_open).collect();
        let shown = |answer: &Answer| game.hints.get(answer.word.as_str()).copied();
        let has_meaning = |word: &str| source.hint(word).is_some();
        let begun =
            open.iter().find_map(|it| Some((*it, shown(it).filter(|&n| n < it.word.len())? + 1)));
        let fresh = || {
            let answer = target::next_to_hint(
                open.iter().copied().filter(|it| shown(it).is_none()),
                has_meaning,
            )?;
            Some((answer, usize::from(!has_meaning(&answer.word))))
        };
        match begun.or_else(fresh) {
            Some((answer, letters)) => drop(game.hints.insert(answer.word.to_string(), letters)),
            None => self.session.messages.notices.push("There is nothing left to hint at.".into()),
        }
    }
}
