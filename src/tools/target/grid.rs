//! Typing, tapping and shuffling in a Target's 3 × 3.

use rand::seq::SliceRandom;

use super::{Tap, TargetTool};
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
            match self.cursor {
                Some(cell) => {
                    self.session.amend().cells[cell] = Some(letter);
                    let first_gap = self.session.work.cells.iter().position(Option::is_none);
                    self.cursor = Some(cell + 1).filter(|&next| next < Target::CELLS).or(first_gap);
                    self.tap = if self.cursor.is_some() { Tap::Change } else { Tap::Spell };
                }
                None => self.guess.push(letter),
            }
            self.was_just_finished = self.guess.is_empty();
        }
        // Nine letters that are nothing like the grid's are the next day's puzzle.
        if self.guess.len() == Target::CELLS && self.letters_lacking(&self.guess) > Some(1) {
            let letters = std::mem::take(&mut self.guess);
            self.paste(&letters);
        }
    }

    /// How many of a word's letters the grid does not have, if it is full.
    fn letters_lacking(&self, word: &str) -> Option<usize> {
        let counts = LetterCounts::of(&self.session.work.target()?.letters());
        is_plain_word(word).then(|| counts.lacking(word).count())
    }

    /// Pasted text is a whole grid, unless it is a word from this one. Too few letters are kept,
    /// for the rest to be typed.
    pub(super) fn paste(&mut self, text: &str) {
        let letters = match read_letters(text) {
            Ok(letters) if (1..=Target::CELLS).contains(&letters.len()) => letters,
            Ok(letters) => {
                return self.refuse_letters(LettersError::WrongCount(letters.len()));
            }
            Err(error) => return self.refuse_letters(error),
        };
        let word = String::from_utf8_lossy(&letters);
        if word.len() < Target::CELLS && self.letters_lacking(&word) == Some(0) {
            (self.guess, self.cursor) = (word.into(), None);
            return;
        }
        self.clear();
        self.type_letters(&word);
        if letters.len() < Target::CELLS {
            self.session.messages = Messages::error(LettersError::WrongCount(letters.len()));
        }
    }

    pub(super) fn clear(&mut self) {
        *self.session.amend() =
            super::TargetGrid { rules: self.session.work.rules, ..Default::default() };
        (self.cursor, self.tap) = (Some(0), Tap::Change);
    }

    /// Straight after the ninth letter it takes that letter back.
    pub(super) fn backspace(&mut self) {
        let cell = match self.cursor {
            None if self.guess.pop().is_some() || !self.was_just_finished => return,
            None => Target::CELLS - 1,
            Some(cell) if self.session.work.cells[cell].is_some() => cell,
            Some(cell) => cell.saturating_sub(1),
        };
        self.session.amend().cells[cell] = None;
        (self.cursor, self.tap) = (Some(cell), Tap::Change);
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
        let is_full = self.session.work.target().is_some();
        match (self.tap, self.session.work.cells[cell]) {
            (Tap::Spell, Some(letter)) if is_full => {
                self.guess.push(letter);
                (self.cursor, self.was_just_finished) = (None, false);
            }
            (Tap::Pin, _) => self.session.amend().pinned[cell] ^= true,
            (Tap::Centre, _) => {
                self.session.amend().centre = cell;
                self.tap = if is_full { Tap::Spell } else { Tap::Change };
            }
            _ => self.cursor = Some(cell),
        }
    }

    /// The centre and the pinned letters stay. The others always change places if they can.
    pub(super) fn shuffle(&mut self, seed: u64) {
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
