//! Taking a game along when its letters or its centre are mended.

use std::rc::Rc;

use super::{Game, Solved};
use crate::engines::target::check_letters;
use crate::kinds::target::Target;
use crate::lexicon::dictionary::LetterCounts;

/// Two different puzzles all but never have the rest of their cells alike.
const MOST_MENDED_CELLS: usize = 3;

/// The game that was last played, and its grid. It outlasts the steps of a mending, so a word that
/// one of them rules out comes back with the next.
#[derive(Clone, Debug)]
pub struct LastPlayed {
    pub solved: Rc<Solved>,
    pub game: Rc<Game>,
}

impl LastPlayed {
    /// Whether `target` is its grid, perhaps mended, and not another puzzle.
    pub fn is_like(&self, target: &Target) -> bool {
        let old = &self.solved.target;
        let cells = old.letters().into_iter().zip(target.letters()).filter(|(old, new)| old != new);
        let new_letters = LetterCounts::of(&old.letters()).lacking(&target.text()).count();
        cells.count() <= MOST_MENDED_CELLS || new_letters <= 1
    }

    /// What still fits of the game, if `target` is its grid mended.
    pub fn carried_to(&self, target: &Target) -> Option<Game> {
        (self.is_like(target) && Game::id_of(&self.solved.target) != Game::id_of(target)).then(
            || {
                let fits = |word: &str| check_letters(target, 0, word).is_ok();
                let mut game = Game { letters: Game::of(target).letters, ..(*self.game).clone() };
                game.found.retain(|word| fits(word));
                game.hints.retain(|word, _| fits(word));
                game
            },
        )
    }
}
