//! Opening a whole puzzle: a saved one, a copy of a shared one, or one that is made here.

use std::rc::Rc;

use super::{Game, TargetGrid, TargetTool};
use crate::engines::target::{self};
use crate::formats::target_letters::read_word;
use crate::kinds::target::{Rules, Target, TargetPuzzle};
use crate::session::Messages;
use crate::session::records::Saved;

impl TargetTool {
    pub(super) fn open(&mut self, mut grid: TargetGrid) {
        if grid.target().map(|it| Game::id_of(&it, grid.rules.variant)) != self.game_id {
            self.last_played = None;
        } else if !self.game.is_blank() {
            grid.rules = self.session.work.rules;
        }
        (self.session.work, self.cursor) = (Rc::new(grid), None);
    }

    pub(super) fn open_made(&mut self, made: Option<Target>, rules: Rules) {
        match made {
            Some(made) => self.open_and_keep(TargetGrid::of(&made, rules)),
            None => {
                self.session.messages = Messages::error("This dictionary has no suitable word.")
            }
        }
    }

    /// Ratings other than the dictionary's come with it.
    pub(super) fn open_copy(&mut self, puzzle: &TargetPuzzle) {
        let Some(grid) = TargetGrid::of_puzzle(puzzle) else { return };
        self.open_and_keep(grid);
        if self.solved.as_ref().is_some_and(|it| it.solution.targets() != puzzle.targets) {
            self.game_mut().paper.get_or_insert(puzzle.targets);
        }
    }

    pub(super) fn jumble(&mut self, typed: &str, seed: u64) {
        let rules = self.session.work.rules;
        let (word, letters) = match read_word(typed, rules.variant) {
            Ok(word) => word,
            Err(error) => return self.refuse_letters(error),
        };
        if !self.dictionary.get(&word).is_some_and(|it| rules.allow(it)) {
            return self.unknown_word = Some(word);
        }
        self.open_made(
            Some(target::from_word(&self.dictionary, rules.variant, &letters, seed)),
            rules,
        );
    }

    fn open_and_keep(&mut self, grid: TargetGrid) {
        self.open(grid);
        self.solve();
        self.game_mut().is_made = true;
    }
}
