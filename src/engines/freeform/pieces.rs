//! Whether a board is sound: all its joined words in one piece, and no letters touching by accident.

use super::board::Board;
use super::geometry::{CANVAS, each};
use super::item::WordId;
use crate::grid::Axis;

/// What keeps a board from being sound.
#[derive(Clone, Default)]
pub struct Faults {
    /// Pieces beyond the first, and pairs of touching letters.
    pub count: usize,
    /// How far the other pieces are from the main one, in all.
    pub distance: usize,
    /// The words outside the main piece.
    pub strays: Vec<WordId>,
}

/// Walks from word to crossing word.
pub struct Walker {
    /// The last walk to reach each word.
    visits: Vec<u64>,
    walk: u64,
    piece: Vec<WordId>,
    /// Words visited since this was last taken.
    pub work: usize,
}

impl Walker {
    pub fn new(words: usize) -> Self {
        Self { visits: vec![0; words], walk: 0, piece: Vec::new(), work: 0 }
    }

    /// The piece that a joined word is in, if it has at most `limit` words.
    pub fn small_piece(&mut self, board: &Board, word: WordId, limit: usize) -> Option<&[WordId]> {
        self.walk += 1;
        let stopped = self.spread(board, word, |walker| walker.piece.len() > limit);
        (!stopped).then_some(&self.piece)
    }

    /// Whether those of the words that are joined are all in one piece.
    pub fn connects(&mut self, board: &Board, words: &[WordId]) -> bool {
        self.walk += 1;
        let mut sought = words.iter().copied().filter(|&word| board.is_joined(word)).peekable();
        let Some(start) = sought.next() else { return true };
        self.spread(board, start, |walker| {
            while sought.next_if(|&word| walker.visits[word] == walker.walk).is_some() {}
            sought.peek().is_none()
        })
    }

    pub fn faults(&mut self, board: &Board) -> Faults {
        let mut pieces = self.pieces(board);
        let main = pieces.pop().and_then(|main| board.bounds_of(&main));
        let gap = |piece: &Vec<_>| Some(board.bounds_of(piece)?.gap_to(main?));
        Faults {
            count: pieces.len() + touching_words(board).count(),
            distance: pieces.iter().filter_map(gap).sum(),
            strays: pieces.concat(),
        }
    }

    /// Lifts the fewest and least important words that leave the board sound.
    pub fn make_sound(&mut self, board: &mut Board) {
        loop {
            let touching: Vec<_> = touching_words(board).collect();
            if touching.is_empty() {
                break;
            }
            for pair in touching {
                let importance = |&word: &WordId| {
                    let crossings = board.place(word).map(|place| board.crossers(place).count());
                    (board.is_fixed(word), board.item(word).must_have, crossings)
                };
                if pair.iter().all(|&word| board.is_joined(word)) {
                    board.lift(std::cmp::min_by_key(pair[0], pair[1], importance));
                }
            }
        }
        self.faults(board).strays.into_iter().for_each(|word| board.lift(word));
    }

    /// Every piece, with the most important last.
    fn pieces(&mut self, board: &Board) -> Vec<Vec<WordId>> {
        self.walk += 1;
        let mut pieces = Vec::new();
        for &word in board.placed() {
            if board.is_joined(word) && self.visits[word] != self.walk {
                self.spread(board, word, |_| false);
                pieces.push(self.piece.clone());
            }
        }
        pieces.sort_by_cached_key(|piece| {
            let pins = piece.iter().filter(|&&word| board.is_fixed(word)).count();
            let must_haves = piece.iter().filter(|&&word| board.item(word).must_have).count();
            (pins, must_haves, piece.len())
        });
        pieces
    }

    /// Gathers a piece breadth first, and says whether `enough` stopped it.
    fn spread(
        &mut self,
        board: &Board,
        start: WordId,
        mut enough: impl FnMut(&Self) -> bool,
    ) -> bool {
        self.piece.clear();
        self.piece.push(start);
        self.visits[start] = self.walk;
        let mut next = 0;
        while let Some(place) = self.piece.get(next).and_then(|&word| board.place(word)) {
            next += 1;
            self.work += 1;
            for crosser in board.crossers(place) {
                if std::mem::replace(&mut self.visits[crosser], self.walk) != self.walk {
                    self.piece.push(crosser);
                }
            }
            if enough(self) {
                return true;
            }
        }
        false
    }
}

/// Pairs of parallel words with letters side by side and no word running through both.
fn touching_words(board: &Board) -> impl Iterator<Item = [WordId; 2]> {
    let bounds = board.bounds().unwrap_or(CANVAS);
    Axis::BOTH.into_iter().flat_map(move |axis| {
        bounds.lines(axis).range().flat_map(move |line| {
            each(board.touches(axis, line))
                .map(move |at| [at, at + 1].map(|at| board.word_at(axis.crossing(), at, line)))
        })
    })
}
