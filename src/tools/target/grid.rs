//! Typing, tapping and shuffling in the grid.

use rand::seq::SliceRandom;

use super::{TargetGrid, TargetTool};
use crate::engines::seeded;
use crate::formats::target_letters::{LettersError, read_letters};
use crate::grid::Direction;
use crate::kinds::target::{SIZE, Target, Variant};
use crate::lexicon::dictionary::{LetterCounts, is_plain_word};
use crate::limits::WORD_LETTERS;
use crate::session::Messages;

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
                    if let Err(error) = self.put(cell, letter) {
                        return self.session.messages = Messages::error(error);
                    }
                }
                None => {
                    self.guess.push(letter);
                    self.cursor = None;
                }
            }
            self.was_just_finished = self.guess.is_empty();
        }
    }

    /// A wheel or a polygon grows, so that it is not finished until it is played.
    fn put(&mut self, cell: usize, letter: char) -> Result<(), LettersError> {
        let (variant, grid) = (self.variant(), self.session.amend());
        if variant == Variant::Bee
            && grid.cells[cell] != Some(letter)
            && grid.cells.contains(&Some(letter))
        {
            return Err(LettersError::Repeated(letter));
        }
        grid.cells[cell] = Some(letter);
        if !grid.cells.contains(&None) && grid.cells.len() < *variant.sizes().end() {
            grid.resize(grid.cells.len() + 1);
        }
        let first_gap = grid.cells.iter().position(Option::is_none);
        self.cursor = first_gap.map(|gap| if cell + 1 < grid.cells.len() { cell + 1 } else { gap });
        Ok(())
    }

    pub(super) fn is_full(&self) -> bool {
        self.session.work.target().is_some()
    }

    /// Whether letters could be the next day's puzzle: they spell no word, and are nothing like
    /// the grid's.
    pub fn could_be_puzzle(&self, letters: &str) -> bool {
        (Target::FEWEST..=Target::MOST).contains(&letters.len())
            && self.letters_lacking(letters) > Some(1)
            && self.dictionary.get(letters).is_none()
    }

    /// Nine such letters are taken for one without asking.
    pub(super) fn is_next_puzzle(&self, letters: &str) -> bool {
        letters.len() == Target::CELLS && self.could_be_puzzle(letters)
    }

    /// How many of a word's letters the grid does not have, if it is full.
    fn letters_lacking(&self, word: &str) -> Option<usize> {
        let counts = LetterCounts::of(self.session.work.target()?.letters());
        let needed = self.variant().letters_for(word.as_bytes());
        is_plain_word(word).then(|| counts.lacking(&String::from_utf8_lossy(&needed)).count())
    }

    /// Pasted text is a word for a full grid, unless it is nine letters that spell none. Otherwise it
    /// is a grid, and too few letters are kept for the rest to be typed.
    pub(super) fn paste(&mut self, text: &str) {
        let (variant, is_full) = (self.variant(), self.is_full());
        let most = if is_full && variant == Variant::Bee { WORD_LETTERS } else { Target::MOST };
        let letters = match read_letters(text) {
            Ok(letters) if (1..=most).contains(&letters.len()) => letters,
            Ok(letters) => {
                return self.refuse_letters(LettersError::WrongCount(variant, letters.len()));
            }
            Err(error) => return self.refuse_letters(error),
        };
        let word = String::from_utf8_lossy(&letters);
        let is_grid = match variant {
            Variant::Target => word.len() == Target::CELLS && self.dictionary.get(&word).is_none(),
            _ => self.is_next_puzzle(&word),
        };
        if is_full && !is_grid {
            (self.guess, self.cursor) = (word.into(), None);
        } else {
            self.start(&word);
        }
    }

    /// Straight after the last letter it takes that letter back.
    pub(super) fn backspace(&mut self) {
        let cell = match self.cursor.filter(|_| !self.is_full()) {
            None if self.guess.pop().is_some() || !self.was_just_finished => return,
            None => self.session.work.cells.len() - 1,
            Some(cell) if self.session.work.cells[cell].is_some() => cell,
            Some(cell) => cell.saturating_sub(1),
        };
        let can_shrink = self.variant().has_any_size();
        let grid = self.session.amend();
        grid.cells[cell] = None;
        while can_shrink
            && grid.cells.len() > TargetGrid::FIRST_CELLS
            && grid.cells.ends_with(&[None; 2])
        {
            grid.resize(grid.cells.len() - 1);
        }
        self.cursor = Some(cell.min(grid.cells.len() - 1));
    }

    /// Round a ring, down is onwards and up is back.
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let size = self.session.work.cells.len();
        let row = if self.variant() == Variant::Target { SIZE.cols } else { 1 };
        let cell = self.cursor.unwrap_or(size);
        let next = match direction {
            Direction::E => cell + 1,
            Direction::W => cell.saturating_sub(1),
            Direction::S => cell + row,
            _ => cell.checked_sub(row).unwrap_or(cell),
        };
        self.cursor = Some(if next < size { next } else { cell.min(size - 1) });
    }

    pub(super) fn tap_cell(&mut self, cell: usize) {
        let Some(&letter) = self.session.work.cells.get(cell) else { return };
        match letter {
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
        let free: Vec<_> = (0..grid.cells.len()).filter(is_free).collect();
        let before: Vec<_> = free.iter().map(|&cell| grid.cells[cell]).collect();
        let mut letters = before.clone();
        letters.shuffle(&mut seeded(seed));
        if letters == before && !letters.is_empty() {
            letters.rotate_left(1);
        }
        free.into_iter().zip(letters).for_each(|(cell, letter)| grid.cells[cell] = letter);
    }
}
