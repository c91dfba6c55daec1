//! A player's words and hints.

use super::{TargetTool, Verdict, as_played};
use crate::lexicon::meanings::Meanings;
use crate::target::{self, Answer};

impl TargetTool {
    pub(super) fn submit(&mut self) {
        let word = as_played(&std::mem::take(&mut self.guess));
        let Some(solved) = self.solved.clone().filter(|_| !word.is_empty()) else { return };
        let ruling =
            target::judge(&self.dictionary, &self.rulings, &solved.target, self.board.rules, &word);
        self.verdict = match ruling {
            Err(refusal) => Some(Verdict::Refused(word, refusal)),
            Ok(()) if self.game.found.contains(&word) => Some(Verdict::AlreadyFound(word)),
            Ok(()) => {
                self.game_mut().found.push(word.clone());
                solved.solution.get(&word).cloned().map(Verdict::Accepted)
            }
        };
    }

    /// Counts come first, then a word's meaning, then its letters one by one.
    pub(super) fn hint(&mut self, is_full: bool, meanings: &Meanings) {
        let Some(solved) = self.solved.clone() else { return };
        let game = self.game_mut();
        if !is_full && !std::mem::replace(&mut game.shows_counts, true) {
            return;
        }
        let is_open = |it: &&Answer| {
            it.is_full() == is_full && !game.found.iter().any(|word| *word == it.word)
        };
        let open: Vec<_> = solved.solution.answers.iter().filter(is_open).collect();
        let shown = |answer: &Answer| game.hints.get(answer.word.as_str()).copied();
        let has_meaning = |word: &str| meanings.hint(word).is_some();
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
            None => self.messages.notices.push("There is nothing left to hint at.".into()),
        }
    }
}
