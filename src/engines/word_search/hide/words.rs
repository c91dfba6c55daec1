//! The list as the search sees it, and the only two moves: laying a word and lifting one.

use super::board::Board;
use super::problem::{Overlap, mask};
use super::strays::Strays;
use crate::engines::word_search::matcher::Code;
use crate::grid::{Direction, Segment, Shape, Size};

pub struct Words {
    /// By the problem's word index. A word that can never be placed has no codes.
    pub codes: Vec<Vec<Code>>,
    /// The other words, longest first.
    pub placeable: Vec<usize>,
    pub directions: Vec<Direction>,
    pub shape: Option<Shape>,
    pub overlap: Overlap,
    /// Empty if there is none.
    pub message: Vec<Code>,
    pub alphabet_len: usize,
    pub strays: Strays,
}

impl Words {
    pub fn letter_count(&self) -> usize {
        self.codes.iter().map(Vec::len).sum()
    }

    pub fn empty_board(&self, size: Size) -> Board {
        Board::new(&mask(self.shape, size), self.codes.len(), self.alphabet_len)
    }

    /// Lays a word in an opening, unless it would have no place of its own, make a stray or leave
    /// too few cells for the message.
    pub fn try_lay(&self, board: &mut Board, word: usize, place: Segment) -> bool {
        if board.would_nest(place) {
            return false;
        }
        board.lay(word, &self.codes[word], place);
        let leaves_room = board.cells_covered() + self.message.len() <= board.area();
        let is_clean = leaves_room && !self.strays.any_from_laying(board, place);
        if !is_clean {
            board.lift(word);
        }
        is_clean
    }

    /// Lifts a word and tells where it was, unless that would leave a stray.
    pub fn try_lift(&self, board: &mut Board, word: usize) -> Option<Segment> {
        let place = board.lift(word)?;
        if self.strays.any_along(board, place) {
            board.lay(word, &self.codes[word], place);
            return None;
        }
        Some(place)
    }
}
