//! The maker: hides a list of words in a grid.
//!
//! It first *spreads* the words. If some find no room, an automatic board grows and is spread
//! afresh, and a board that cannot grow is *packed*. The board holds no *stray* at any time (see
//! [`strays`]), so the best layout so far needs only its filler to be a finished puzzle.

mod board;
mod filler;
mod openings;
mod pack;
mod problem;
mod spread;
mod strays;
mod words;

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use self::board::Board;
use self::filler::Filler;
use self::pack::Pack;
pub use self::problem::{Hiding, LeftOut, Problem, ProblemError};
use self::spread::Spread;
use self::strays::Strays;
use self::words::Words;
use super::matcher::encode;
use crate::engine::{Engine, Random, seeded};
use crate::grid::{Direction, Grid, Segment, Size};
use crate::lexicon::offensive::OffensiveWords;
use crate::limits::BOARD_SIDE;
use crate::text::Alphabet;

/// The share of an automatic board that the words take: well hidden, but not a thicket.
const COMFORTABLE_DENSITY: f64 = 0.6;
/// A smaller automatic board would give a short list away at a glance.
const SMALLEST_SIDE: usize = 8;
/// An automatic side grows by one and this fraction of itself, so large boards need few attempts.
const GROWTH_DIVISOR: usize = 20;
/// The work in a step. A word's turn costs about its length times the board's longer side.
const STEP_WORK: usize = 5_000;

enum Stage {
    Spread(Spread),
    Pack(Pack),
}

/// The words' places on a board, without filler.
struct Layout {
    size: Size,
    places: Vec<Option<Segment>>,
    words_placed: usize,
}

impl Layout {
    fn of(board: &Board) -> Self {
        let places = board.places().to_vec();
        Self { size: board.size(), places, words_placed: board.words_placed() }
    }
}

pub struct Hider {
    words: Words,
    obstacles: Vec<Option<LeftOut>>,
    alphabet: Alphabet,
    filler: Filler,
    /// Filler has a generator of its own, so that looking at the result does not alter the search.
    filler_seed: u64,
    is_size_automatic: bool,
    random: Random,
    board: Board,
    stage: Stage,
    best: Layout,
}

impl Hider {
    pub fn new(
        problem: &Problem,
        offensive: &OffensiveWords,
        seed: u64,
    ) -> Result<Self, ProblemError> {
        problem.check()?;
        let mut random = seeded(seed);
        let obstacles = problem.obstacles();
        let (filler, alphabet) = Filler::new(&problem.words, offensive);

        let mut placeable: Vec<_> =
            (0..obstacles.len()).filter(|&word| obstacles[word].is_none()).collect();
        placeable.shuffle(&mut random);
        placeable.sort_by_key(|&word| Reverse(problem.words[word].len()));
        let mut codes = vec![Vec::new(); problem.words.len()];
        for &word in &placeable {
            codes[word] = encode(&alphabet, &problem.words[word]);
        }
        let words = Words {
            strays: Strays::new(&codes, &alphabet, offensive),
            codes,
            placeable,
            directions: Direction::ALL
                .into_iter()
                .filter(|direction| problem.directions.contains(direction))
                .collect(),
            alphabet_len: alphabet.letters().len(),
        };

        let board = words.empty_board(problem.size.unwrap_or_else(|| comfortable_size(&words)));
        let stage = if pack::is_overfull(&words, board.size()) {
            Stage::Pack(Pack::new(&words, &board, &mut random))
        } else {
            Stage::Spread(Spread::new(&words))
        };
        Ok(Self {
            words,
            obstacles,
            alphabet,
            filler,
            filler_seed: random.random(),
            is_size_automatic: problem.size.is_none(),
            random,
            best: Layout::of(&board),
            board,
            stage,
        })
    }

    /// The puzzle with most words so far, complete with its filler.
    pub fn best(&self) -> Hiding {
        let mut board = self.words.empty_board(self.best.size);
        let mut places = Vec::new();
        for (word, &place) in self.best.places.iter().enumerate() {
            if let Some(place) = place {
                board.lay(word, &self.words.codes[word], place);
            }
            places.push(place.ok_or(self.obstacles[word].unwrap_or(LeftOut::NoRoom)));
        }
        self.filler.fill(&mut board, &self.words.strays, &mut seeded(self.filler_seed));
        let grid = Grid::from_fn(board.size(), |position| {
            let code = board.letter(board.index(position)).expect("filler leaves no cell empty");
            self.alphabet.letters()[code].clone()
        });
        Hiding { grid, places }
    }

    /// Gives words their turns until the work is spent, or all have had one: then it says so.
    fn take_turns(&mut self, work: &mut usize) -> bool {
        let Self { words, board, random, .. } = self;
        while *work > 0 {
            let turn = match &mut self.stage {
                Stage::Spread(spread) => spread.advance(words, board, random),
                Stage::Pack(pack) => pack.advance(words, board, random),
            };
            let Some(len) = turn else { return true };
            *work = work.saturating_sub(len * board.size().longer_side());
        }
        false
    }

    /// Moves on from a pass that left words out.
    fn try_again(&mut self) {
        let Self { words, board, random, .. } = self;
        let side = board.size().longer_side();
        match &mut self.stage {
            Stage::Pack(pack) => pack.next_round(words, board, random),
            Stage::Spread(spread) if self.is_size_automatic && side < BOARD_SIDE => {
                let side = BOARD_SIDE.min(side + 1 + side / GROWTH_DIVISOR);
                *board = words.empty_board(Size::square(side));
                *spread = Spread::new(words);
            }
            Stage::Spread(_) => self.stage = Stage::Pack(Pack::new(words, board, random)),
        }
    }
}

impl Engine for Hider {
    fn step(&mut self) {
        let mut work = STEP_WORK;
        while work > 0 && !self.is_finished() {
            let is_pass_over = self.take_turns(&mut work);
            if self.board.words_placed() > self.best.words_placed {
                self.best = Layout::of(&self.board);
            }
            if is_pass_over && !self.is_finished() {
                self.try_again();
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.best.words_placed == self.words.placeable.len()
    }
}

fn comfortable_size(words: &Words) -> Size {
    let longest = words.codes.iter().map(Vec::len).max().unwrap_or(0);
    let side = libm::ceil(libm::sqrt(words.letter_count() as f64 / COMFORTABLE_DENSITY));
    Size::square((side as usize).max(longest).clamp(SMALLEST_SIDE, BOARD_SIDE))
}
