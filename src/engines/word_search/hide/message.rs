//! A hidden message: the first unused cells spell it, in reading order.
//!
//! Its letters are fixed, so where they would make a stray (the HELL of HELLO, or a listed word)
//! it is the words that must move. *Mending* lays a word through the stray, which breaks it up
//! and shifts the rest of the message along.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::{Board, Cell};
use super::words::Words;
use crate::engines::Random;
use crate::grid::{Position, Segment};

/// Moves without progress before the layout is given up for a fresh one.
const PATIENCE: usize = 200;
/// A move aims at the letter that completes a stray, or at one of this many before it.
const AIM_BEHIND: usize = 3;

/// The cells that the message takes on a board. Laying a word always leaves enough of them.
pub fn cells(words: &Words, board: &Board) -> Vec<Position> {
    let is_unused = |&position: &Position| board.cell(board.index(position)) == Cell::Empty;
    board.size().positions().filter(is_unused).take(words.message.len()).collect()
}

/// How many of the message's letters can be written before one makes a stray.
pub fn clean_letters(words: &Words, board: &mut Board) -> usize {
    let indices: Vec<_> = cells(words, board).into_iter().map(|at| board.index(at)).collect();
    let clean = indices.iter().zip(&words.message).take_while(|&(&index, &code)| {
        board.write_filler(index, code);
        !words.strays.any_through(board, index)
    });
    let count = clean.count();
    indices.into_iter().for_each(|index| board.erase_filler(index));
    count
}

pub struct Mend {
    clean: usize,
    patience: usize,
}

impl Mend {
    pub fn new(words: &Words, board: &mut Board) -> Self {
        Self { clean: clean_letters(words, board), patience: PATIENCE }
    }

    /// Tries to move one word, and gives the letters handled, or `None` when mended or stuck.
    pub fn advance(
        &mut self,
        words: &Words,
        board: &mut Board,
        random: &mut Random,
    ) -> Option<usize> {
        self.patience = self.patience.checked_sub(1)?;
        let cells = cells(words, board);
        let suspects = cells.get(self.clean.saturating_sub(AIM_BEHIND)..=self.clean)?;
        let (&target, &word) = (suspects.choose(random)?, words.placeable.choose(random)?);
        let codes = &words.codes[word];
        if let Some(old) = words.try_lift(board, word) {
            let place = opening_near(words, board, word, target, random);
            let is_laid = place.is_some_and(|place| words.try_lay(board, word, place));
            match is_laid.then(|| clean_letters(words, board)) {
                Some(clean) if clean > self.clean => *self = Self { clean, patience: PATIENCE },
                Some(clean) if clean == self.clean => {}
                _ => {
                    board.lift(word);
                    board.lay(word, codes, old);
                }
            }
        }
        Some(codes.len() + self.clean)
    }
}

/// An opening through the target. Failing that, any other, which may clear the way for a later move.
fn opening_near(
    words: &Words,
    board: &Board,
    word: usize,
    target: Position,
    random: &mut Random,
) -> Option<Segment> {
    let codes = &words.codes[word];
    let direction = *words.directions.choose(random)?;
    let rows: Vec<_> = board.openings().of(codes, direction).collect();
    let is_open = |start: &Position| {
        board.size().contains(*start) && rows.iter().any(|row| row.has_start(*start))
    };
    let behind = (0..codes.len()).filter_map(|step| target.toward(direction.reversed(), step));
    let through: Vec<_> = behind.filter(is_open).collect();
    let start = if through.is_empty() {
        rows.choose(random)?.any_start(random)
    } else {
        through[random.random_range(0..through.len())]
    };
    Some(Segment { start, direction, len: codes.len() })
}
