//! Packing a tight board, by ruin and recreate with annealing.
//!
//! A *round* lifts a few neighbouring words, then offers those and some missing words the
//! openings where they share most letters. The round is kept if the board's *worth* has not fallen,
//! and sometimes if it has; otherwise it is undone.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::Board;
use super::openings::OpenRow;
use super::words::Words;
use crate::engines::Random;
use crate::grid::{Direction, Position, Segment};

/// Words lifted in a round.
const LIFTED: RangeInclusive<usize> = 2..=5;
/// Cells visited in search of those words, which keeps the hole in one piece.
const LONGEST_WALK: usize = 30;
/// Missing words offered in a round, which bounds its cost when thousands are missing.
const OFFERED: usize = 8;
/// Openings tried for a word. Only a nest or a stray refuses one, so the first usually serves.
const TRIES: usize = 4;
/// A covered cell's cost, where a placed letter is worth 1. It makes shared letters a gain.
const CELL_COST: f64 = 0.5;
/// The loss of worth that is accepted about one time in three.
const TEMPERATURE: f64 = 0.3;
/// How many letters of length a word may gain by luck when the turns are ordered.
const LENGTH_NOISE: usize = 4;
/// Letters a cell beyond which a list cannot all fit, and the aim becomes the most words.
const HOPELESS_DENSITY: f64 = 1.3;

pub struct Pack {
    /// On an overfull board every word is worth the mean length. Otherwise each is worth its own.
    word_worth: Option<f64>,
    /// Words off the board that have no turn left in this round.
    missing: Vec<usize>,
    /// Words yet to have their turn in this round. The next is last.
    waiting: Vec<usize>,
    lifted: Vec<(usize, Segment)>,
    laid: Vec<usize>,
    worth_before: f64,
}

/// Whether the list is so long that only some of it can ever fit.
pub fn is_overfull(words: &Words, board: &Board) -> bool {
    words.letter_count() as f64 > HOPELESS_DENSITY * (board.area() - words.message.len()) as f64
}

impl Pack {
    /// Starts with a round that lifts nothing and offers every missing word.
    pub fn new(words: &Words, board: &Board, random: &mut Random) -> Self {
        let is_missing = |&word: &usize| board.places()[word].is_none();
        let mean_length = words.letter_count() as f64 / words.placeable.len() as f64;
        let mut pack = Self {
            word_worth: is_overfull(words, board).then_some(mean_length),
            missing: Vec::new(),
            waiting: words.placeable.iter().copied().filter(is_missing).collect(),
            lifted: Vec::new(),
            laid: Vec::new(),
            worth_before: f64::NEG_INFINITY,
        };
        pack.order_turns(words, random);
        pack
    }

    /// Gives the next word its turn and tells its length, or `None` when the round is over.
    pub fn advance(
        &mut self,
        words: &Words,
        board: &mut Board,
        random: &mut Random,
    ) -> Option<usize> {
        let word = self.waiting.pop()?;
        if lay_overlapping(words, board, word, random) {
            self.laid.push(word);
        } else {
            self.missing.push(word);
        }
        Some(words.codes[word].len())
    }

    /// Keeps or undoes the round that is over, and starts another.
    pub fn next_round(&mut self, words: &Words, board: &mut Board, random: &mut Random) {
        let gain = self.worth(board) - self.worth_before;
        if gain < 0.0 && random.random::<f64>() >= libm::exp(gain / TEMPERATURE) {
            self.undo(words, board);
        }
        self.laid.clear();
        self.lifted.clear();
        self.worth_before = self.worth(board);

        for _ in 0..OFFERED.min(self.missing.len()) {
            let chosen = random.random_range(0..self.missing.len());
            self.waiting.push(self.missing.swap_remove(chosen));
        }
        self.ruin(words, board, random);
        self.order_turns(words, random);
    }

    fn worth(&self, board: &Board) -> f64 {
        let placed = match self.word_worth {
            Some(worth) => worth * board.words_placed() as f64,
            None => board.letters_placed() as f64,
        };
        placed - CELL_COST * board.cells_covered() as f64
    }

    fn undo(&mut self, words: &Words, board: &mut Board) {
        for &word in &self.laid {
            board.lift(word);
            self.missing.push(word);
        }
        for &(word, place) in &self.lifted {
            board.lay(word, &words.codes[word], place);
        }
        self.missing.retain(|&word| board.places()[word].is_none());
    }

    /// Lifts the words met on a short random walk.
    fn ruin(&mut self, words: &Words, board: &mut Board, random: &mut Random) {
        let size = board.size();
        let wanted = random.random_range(LIFTED);
        let mut at =
            Position::new(random.random_range(0..size.rows), random.random_range(0..size.cols));
        for _ in 0..LONGEST_WALK {
            if let Some(&word) = board.covers(board.index(at)).first()
                && let Some(place) = words.try_lift(board, word)
            {
                self.lifted.push((word, place));
                self.waiting.push(word);
                if self.lifted.len() == wanted {
                    break;
                }
            }
            let way = Direction::ALL[random.random_range(0..Direction::ALL.len())];
            at = at.toward(way, 1).filter(|&to| size.contains(to)).unwrap_or(at);
        }
    }

    /// Long words go first when all can fit, as they have fewest openings; otherwise short ones.
    fn order_turns(&mut self, words: &Words, random: &mut Random) {
        self.waiting.shuffle(random);
        let noisy_length =
            |&word: &usize| words.codes[word].len() + random.random_range(0..=LENGTH_NOISE);
        self.waiting.sort_by_cached_key(noisy_length);
        if self.word_worth.is_some() {
            self.waiting.reverse();
        }
    }
}

fn lay_overlapping(words: &Words, board: &mut Board, word: usize, random: &mut Random) -> bool {
    let codes = &words.codes[word];
    let mut rows = Vec::new();
    for &direction in &words.directions {
        for all in board.openings().of(codes, direction) {
            let (best, shared) = board.openings().most_shared(codes, direction, all);
            let rank = (Reverse(shared), random.random());
            rows.push(RankedRow { rank, direction, all, best });
        }
    }
    rows.sort_by_key(|row| row.rank);
    let mut try_one = |direction, row: OpenRow, random: &mut Random| {
        let place = Segment { start: row.any_start(random), direction, len: codes.len() };
        words.try_lay(board, word, place)
    };
    // When words resemble each other, all the best openings can be nests or make strays.
    rows.iter().take(TRIES).any(|row| try_one(row.direction, row.best, random))
        || rows.choose(random).is_some_and(|row| try_one(row.direction, row.all, random))
}

struct RankedRow {
    /// Most shared letters first, then by chance.
    rank: (Reverse<usize>, u32),
    direction: Direction,
    all: OpenRow,
    /// The starts that share most letters.
    best: OpenRow,
}
