//! Taking a game along when its letters, its centre or its variant are mended.

use std::rc::Rc;

use super::{Game, Solved};
use crate::engines::target::check_letters;
use crate::kinds::target::{Rules, Target, Variant};
use crate::lexicon::dictionary::LetterCounts;

/// A mending may change one cell in so many. Two different puzzles all but never have the rest alike.
const CELLS_TO_EACH_MENDED: usize = 3;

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
        let cells = old.letters().iter().zip(target.letters()).filter(|(old, new)| old != new);
        let changed = cells.count() + old.size().abs_diff(target.size());
        let lacking = |one: &Target, other: &Target| {
            LetterCounts::of(one.letters()).lacking(&other.text()).count()
        };
        changed <= old.size() / CELLS_TO_EACH_MENDED
            || lacking(old, target).max(lacking(target, old)) <= 1
    }

    /// What still fits of the game, if `target` is its grid mended.
    pub fn carried_to(&self, target: &Target, rules: Rules) -> Option<Game> {
        let variant = rules.variant;
        (self.is_like(target) && self.solved.game_id() != Game::id_of(target, variant)).then(|| {
            let fits = |word: &str| check_letters(target, variant, 0, word).is_ok();
            let mut game =
                Game { letters: Game::of(target, rules).letters, ..(*self.game).clone() };
            game.found.retain(|word| fits(word));
            game.hints.retain(|word, _| fits(word));
            // Figures in words are none in points, nor the other way round.
            let is_bee = |variant| variant == Variant::Bee;
            game.paper = game.paper.filter(|_| is_bee(variant) == is_bee(self.game.variant()));
            game
        })
    }
}
