//! Typing, tapping and shuffling in a Target's 3 × 3.

use rand::seq::SliceRandom;

use super::TargetTool;
use crate::engines::seeded;
use crate::formats::target_letters::{LettersError, read_letters};
use crate::grid::{Direction, Position};
use crate::kinds::target::{SIZE, Target};
use crate::lexicon::dictionary::{LetterCounts, is_plain_word};
use crate::session::Messages;

pub fn position_of(cell: usize) -> Position {
    Position::new(cell / SIZE.cols, cell % SIZE.cols)
}

impl TargetTool {
    /// Letters go into the grid from the cursor on, and once it is full into the player's word.
    pub(super) fn type_letters(&mut self, text: &str) {
        let letters = match read_letters(text) {
            Ok(letters) => letters,
            Err(error) => return self.session.messages = Messages::error(error),
        };
        for letter in letters.into_iter().map(char::from) {
            match self.cursor.filter(|_| !self.is_full()) {
                Some(cell) => {
                    let cells = &mut self.session.amend().cells;
                    cells[cell] = Some(letter);
                    let first_gap = cells.iter().position(Option::is_none);
                    self.cursor =
                        first_gap.map(|gap| if cell + 1 < Target::CELLS { cell + 1 } else { gap });
                }
                None => {
                    self.guess.push(letter);
                    self.cursor = None;
                }
            }
            self.was_just_finished = self.guess.is_empty();
        }
    }

    fn is_full(&self) -> bool {
        self.session.work.target().is_some()
    }

    /// Nine letters that spell no word, and are nothing like the grid's, are the next day's puzzle.
    pub(super) fn is_next_puzzle(&self, letters: &str) -> bool {
        letters.len() == Target::CELLS
            && self.letters_lacking(letters) > Some(1)
            && self.dictionary.get(letters).is_none()
    }

    /// Types a new grid.
    pub(super) fn start(&mut self, letters: &str) {
        self.clear();
        self.type_letters(letters);
    }

    /// How many of a word's letters the grid does not have, if it is full.
    fn letters_lacking(&self, word: &str) -> Option<usize> {
        let counts = LetterCounts::of(&self.session.work.target()?.letters());
        is_plain_word(word).then(|| counts.lacking(word).count())
    }

    /// Pasted text is a word for a full grid, unless it is nine letters that spell none. Otherwise it
    /// is a grid, and too few letters are kept for the rest to be typed.
    pub(super) fn paste(&mut self, text: &str) {
        let letters = match read_letters(text) {
            Ok(letters) if (1..=Target::CELLS).contains(&letters.len()) => letters,
            Ok(letters) => {
                return self.refuse_letters(LettersError::WrongCount(letters.len()));
            }
            Err(error) => return self.refuse_letters(error),
        };
        let word = String::from_utf8_lossy(&letters);
        if self.is_full() && (word.len() < Target::CELLS || self.dictionary.get(&word).is_some()) {
            (self.guess, self.cursor) = (word.into(), None);
            return;
        }
        self.start(&word);
        if letters.len() < Target::CELLS {
            self.session.messages = Messages::error(LettersError::WrongCount(letters.len()));
        }
    }

    pub(super) fn clear(&mut self) {
        *self.session.amend() =
            super::TargetGrid { rules: self.session.work.rules, ..Default::default() };
        self.cursor = Some(0);
    }

    /// Straight after the ninth letter it takes that letter back.
    pub(super) fn backspace(&mut self) {
        let cell = match self.cursor.filter(|_| !self.is_full()) {
            None if self.guess.pop().is_some() || !self.was_just_finished => return,
            None => Target::CELLS - 1,
            Some(cell) if self.session.work.cells[cell].is_some() => cell,
            Some(cell) => cell.saturating_sub(1),
        };
        self.session.amend().cells[cell] = None;
        self.cursor = Some(cell);
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let cell = self.cursor.unwrap_or(Target::CELLS);
        let next = match direction {
            Direction::E => cell + 1,
            Direction::W => cell.saturating_sub(1),
            Direction::S => cell + SIZE.cols,
            _ => cell.checked_sub(SIZE.cols).unwrap_or(cell),
        };
        self.cursor = Some(if next < Target::CELLS { next } else { cell.min(Target::CELLS - 1) });
    }

    pub(super) fn tap_cell(&mut self, cell: usize) {
        match self.session.work.cells[cell] {
            Some(letter) if self.is_full() => {
                self.guess.push(letter);
                (self.cursor, self.was_just_finished) = (None, false);
            }
            _ => self.cursor = Some(cell),
        }
    }

    /// The centre and the pinned letters stay. The others always change places if they can.
    pub(super) fn shuffle(&mut self, seed: u64) {
        self.was_just_finished = false;
        let grid = self.session.amend();
        let is_free = |&cell: &usize| cell != grid.centre && !grid.pinned[cell];
        let free: Vec<_> = (0..Target::CELLS).filter(is_free).collect();
        let before: Vec<_> = free.iter().map(|&cell| grid.cells[cell]).collect();
        let mut letters = before.clone();
        letters.shuffle(&mut seeded(seed));
        if letters == before && !letters.is_empty() {
            letters.rotate_left(1);
        }
        free.into_iter().zip(letters).for_each(|(cell, letter)| grid.cells[cell] = letter);
    }
}
