//! The first half of a move: lifting the words in a window, and those that cannot stay without them.

use super::board::Board;
use super::geometry::{Rect, each};
use super::item::WordId;
use super::pieces::Walker;
use crate::grid::Axis;

#[derive(Default)]
pub struct Ruin {
    /// The words that crossed a lifted one. If they end up in one piece, so does the board.
    pub shore: Vec<WordId>,
    /// Whether two pinned words were left touching.
    pub pins_touch: bool,
    doomed: Vec<WordId>,
}

impl Ruin {
    /// Lifts every unpinned word with a letter in `window`, and then each piece of up to
    /// `crumb` words that this cuts off. Larger pieces stay, for the refill to join up again.
    pub fn clear(&mut self, board: &mut Board, walker: &mut Walker, window: Rect, crumb: usize) {
        self.shore.clear();
        self.pins_touch = false;
        for axis in Axis::BOTH {
            for line in window.lines(axis).range() {
                let cells = board.occupied(axis, line) & window.along(axis).cells();
                let starts = cells & !(cells << 1);
                self.doomed.extend(each(starts).map(|at| board.word_at(axis, line, at)));
            }
        }
        while let Some(word) = self.doomed.pop() {
            self.lift(board, word);
        }
        for &word in &self.shore {
            if board.is_joined(word)
                && let Some(piece) = walker.small_piece(board, word, crumb)
                && piece.len() < board.joined()
                && !piece.iter().any(|&word| board.is_fixed(word))
            {
                piece.iter().for_each(|&word| board.lift(word));
            }
        }
    }

    fn lift(&mut self, board: &mut Board, word: WordId) {
        let Some(place) = board.place(word).filter(|_| !board.is_fixed(word)) else { return };
        self.shore.extend(board.crossers(place));
        board.lift(word);
        let crossed = board.crossed(place);
        for at in each(crossed & crossed >> 1) {
            let pair =
                [at, at + 1].map(|at| board.word_at(place.axis.crossing(), at, place.line()));
            match pair.into_iter().find(|&word| !board.is_fixed(word)) {
                Some(word) => self.doomed.push(word),
                None => self.pins_touch = true,
            }
        }
    }
}
