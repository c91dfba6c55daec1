//! The maker: hides a list of words in a grid.
//!
//! It first *spreads* the words. If some find no room, an automatic board grows and is spread
//! afresh, and a board that cannot grow is *packed*. A layout that spoils the hidden message is
//! *mended*. The board holds no *stray* at any time (see `strays`),
//! so the best layout so far needs only its filler to be a finished puzzle.

mod board;
mod filler;
mod message;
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
use self::message::Mend;
use self::pack::Pack;
pub use self::problem::{
    Difficulty, Hiding, LeftOut, MessageLeftOut, Overlap, Problem, ProblemError,
};
use self::problem::{area, longest_line};
use self::spread::Spread;
use self::strays::Strays;
use self::words::Words;
use super::matcher::encode;
use crate::engines::{Engine, Random, seeded};
use crate::grid::{Direction, Grid, Segment, Size};
use crate::lexicon::offensive::OffensiveWords;
use crate::limits::BOARD_SIDE;
use crate::text::{Alphabet, Letter};

/// The share of an automatic board that the words take: well hidden, but not a thicket.
const COMFORTABLE_DENSITY: f64 = 0.6;
/// The same for the cells that a message leaves.
const DENSITY_WITH_MESSAGE: f64 = 0.8;
/// A smaller automatic board would give a short list away at a glance.
const SMALLEST_SIDE: usize = 8;
/// A shape's automatic side is odd, which gives it sharp points, and this much over its least.
const SHAPE_MARGIN: usize = 4;
/// An automatic side grows by one and this fraction of itself, so large boards need few attempts.
const GROWTH_DIVISOR: usize = 20;
/// The work in a step. A word's turn costs about its length times the board's longer side.
const STEP_WORK: usize = 5_000;
/// The work of checking one letter of the message for strays.
const MESSAGE_LETTER_WORK: usize = 4;
/// Words' turns spent on fresh spreads before a chosen board is packed. A spread that succeeds
/// keeps the balance of directions and the overlap asked for, which packing does not.
const TURNS_TO_SPREAD: usize = 600;

enum Stage {
    Spread(Spread),
    Pack(Pack),
    Mend(Mend),
}

impl Stage {
    /// Clears the board for a fresh start at a size.
    fn first(words: &Words, board: &mut Board, size: Size, random: &mut Random) -> Self {
        *board = words.empty_board(size);
        if pack::is_overfull(words, board) {
            Self::Pack(Pack::new(words, board, random))
        } else {
            Self::Spread(Spread::new(words))
        }
    }
}

/// The words' places on a board, without filler.
struct Layout {
    size: Size,
    places: Vec<Option<Segment>>,
    words_placed: usize,
    holds_message: bool,
}

impl Layout {
    fn of(words: &Words, board: &mut Board) -> Self {
        Self {
            size: board.size(),
            places: board.places().to_vec(),
            words_placed: board.words_placed(),
            holds_message: message::clean_letters(words, board) == words.message.len(),
        }
    }

    fn merit(&self) -> (usize, bool) {
        (self.words_placed, self.holds_message)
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
    turns_to_spread: usize,
    random: Random,
    board: Board,
    stage: Stage,
    best: Layout,
    /// Why a word with no obstacle is missing. Room cannot be blamed until packing has been tried.
    shortfall: LeftOut,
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
        let (filler, alphabet) = Filler::new(problem, offensive);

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
            shape: problem.shape,
            overlap: problem.overlap,
            message: encode(&alphabet, &problem.message),
            alphabet_len: alphabet.letters().len(),
        };

        let size = problem.size.unwrap_or_else(|| comfortable_size(&words));
        let mut board = words.empty_board(size);
        let stage = Stage::first(&words, &mut board, size, &mut random);
        Ok(Self {
            best: Layout::of(&words, &mut board),
            words,
            obstacles,
            alphabet,
            filler,
            filler_seed: random.random(),
            is_size_automatic: problem.size.is_none(),
            turns_to_spread: TURNS_TO_SPREAD,
            random,
            board,
            stage,
            shortfall: LeftOut::Unfinished,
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
            places.push(place.ok_or(self.obstacles[word].unwrap_or(self.shortfall)));
        }
        let cells = self.best.holds_message.then(|| message::cells(&self.words, &board));
        for (&position, &code) in cells.iter().flatten().zip(&self.words.message) {
            board.write_filler(board.index(position), code);
        }
        self.filler.fill(&mut board, &self.words.strays, &mut seeded(self.filler_seed));
        let grid = Grid::from_fn(board.size(), |position| {
            let code = board.letter(board.index(position));
            code.map_or(Letter::OUTSIDE, |code| self.alphabet.letters()[code].clone())
        });
        Hiding { grid, places, message: cells.ok_or(MessageLeftOut) }
    }

    /// How many words [`Self::best`] has.
    pub fn words_placed(&self) -> usize {
        self.best.words_placed
    }

    /// Gives words their turns until the work is spent, or all have had one: then it says so.
    fn take_turns(&mut self, work: &mut usize) -> bool {
        let Self { words, board, random, .. } = self;
        while *work > 0 {
            let turn = match &mut self.stage {
                Stage::Spread(spread) => spread.advance(words, board, random),
                Stage::Pack(pack) => pack.advance(words, board, random),
                Stage::Mend(mend) => mend.advance(words, board, random),
            };
            let Some(len) = turn else { return true };
            *work = work.saturating_sub(len * board.size().longer_side());
        }
        false
    }

    /// Keeps the board if it has more words than the best, or as many and gains the message.
    fn keep_if_better(&mut self, work: &mut usize) {
        let words_placed = self.board.words_placed();
        if (words_placed, true) > self.best.merit() {
            let layout = Layout::of(&self.words, &mut self.board);
            *work = work.saturating_sub(self.words.message.len() * MESSAGE_LETTER_WORK);
            if layout.merit() > self.best.merit() {
                self.best = layout;
            }
        }
    }

    /// Moves on from a pass that left out words or the message.
    fn try_again(&mut self) {
        let Self { words, board, random, .. } = self;
        let side = board.size().longer_side();
        let has_every_word = board.words_placed() == words.placeable.len();
        self.stage = match &mut self.stage {
            Stage::Mend(_) => Stage::first(words, board, board.size(), random),
            _ if has_every_word => Stage::Mend(Mend::new(words, board)),
            Stage::Pack(pack) => {
                self.shortfall = LeftOut::NoRoom;
                return pack.next_round(words, board, random);
            }
            Stage::Spread(_) if self.is_size_automatic && side < BOARD_SIDE => {
                let side = side + 1 + side / GROWTH_DIVISOR;
                let side = BOARD_SIDE.min(side | usize::from(words.shape.is_some()));
                Stage::first(words, board, Size::square(side), random)
            }
            Stage::Spread(_) if self.turns_to_spread >= words.placeable.len() => {
                self.turns_to_spread -= words.placeable.len();
                Stage::first(words, board, board.size(), random)
            }
            Stage::Spread(_) => Stage::Pack(Pack::new(words, board, random)),
        };
    }
}

impl Engine for Hider {
    fn step(&mut self) {
        let mut work = STEP_WORK;
        while work > 0 && !self.is_finished() {
            let is_pass_over = self.take_turns(&mut work);
            self.keep_if_better(&mut work);
            if is_pass_over && !self.is_finished() {
                self.try_again();
                work = work.saturating_sub(self.board.size().longer_side());
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.best.merit() == (self.words.placeable.len(), true)
    }
}

fn comfortable_size(words: &Words) -> Size {
    let longest = words.codes.iter().map(Vec::len).max().unwrap_or(0);
    let letters = words.letter_count() as f64;
    // Filler only follows a message, and the less of it there is, the better the message hides.
    let cells = match words.message.len() {
        0 => letters / COMFORTABLE_DENSITY,
        len => letters / DENSITY_WITH_MESSAGE + len as f64,
    };
    if let Some(shape) = words.shape {
        let is_roomy = |&size: &Size| {
            let mask = shape.mask(size);
            area(&mask) as f64 >= cells && longest_line(&mask, &words.directions) >= longest
        };
        let mut sizes =
            (shape.smallest_side() + SHAPE_MARGIN..BOARD_SIDE).step_by(2).map(Size::square);
        return sizes.find(is_roomy).unwrap_or(Size::square(BOARD_SIDE));
    }
    let side = libm::ceil(libm::sqrt(cells)) as usize;
    Size::square(side.max(longest).clamp(SMALLEST_SIDE, BOARD_SIDE))
}
