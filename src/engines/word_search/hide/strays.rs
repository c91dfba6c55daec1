//! The rule that keeps a grid fair and clean.
//!
//! A *stray* is a listed or offensive word that the grid spells anywhere but wholly inside a placed
//! word. A board never holds one: each change is checked along the lines that it touches.

use super::board::Board;
use crate::engines::word_search::find::AXES;
use crate::engines::word_search::matcher::{Code, Match, Matcher, encode};
use crate::grid::{Direction, Segment};
use crate::lexicon::offensive::OffensiveWords;
use crate::text::{Accents, Alphabet, Letter, letters, spell};

pub struct Strays {
    listed: Matcher,
    /// Matched without accents, since an accent does not disguise a rude word.
    offensive: Matcher,
    /// For each letter of the board, its code in `offensive`, if any such word has it.
    unaccented: Vec<Option<Code>>,
    /// How far a stray can run from any of its cells.
    reach: usize,
}

impl Strays {
    pub fn new(words: &[Vec<Code>], alphabet: &Alphabet, offensive: &OffensiveWords) -> Self {
        let offensive: Vec<_> = offensive.words().iter().map(without_accents).collect();
        let plain = Alphabet::of(offensive.iter().flatten());
        let offensive: Vec<_> = offensive.iter().map(|word| encode(&plain, word)).collect();
        let plain_code = |letter| plain.code(without_accents([letter]).first()?);
        Self {
            listed: Matcher::new(words),
            offensive: Matcher::new(&offensive),
            unaccented: alphabet.letters().iter().map(plain_code).collect(),
            reach: words.iter().chain(&offensive).map(Vec::len).max().unwrap_or(0).max(1) - 1,
        }
    }

    /// Whether a word just laid has made a stray.
    pub fn any_from_laying(&self, board: &Board, place: Segment) -> bool {
        let is_across = |axis: &Direction| ![*axis, axis.reversed()].contains(&place.direction);
        let mut new_cells = board.indices(place).filter(|&at| board.covers(at).len() == 1);
        self.any_along(board, place)
            || new_cells.any(|at| {
                AXES.into_iter().filter(is_across).any(|axis| self.any_near(board, (at, at), axis))
            })
    }

    /// Whether the line of a place holds a stray. Lifting a word can leave one there, when
    /// crossing words keep the letters of something that lay inside it.
    pub fn any_along(&self, board: &Board, place: Segment) -> bool {
        self.any_near(board, board.ends(place), place.direction)
    }

    pub fn any_through(&self, board: &Board, index: usize) -> bool {
        AXES.into_iter().any(|axis| self.any_near(board, (index, index), axis))
    }

    /// Looks between two cells of a line, and as far beyond them as a stray could run.
    fn any_near(&self, board: &Board, (first, last): (usize, usize), axis: Direction) -> bool {
        let stride = board.stride(axis).unsigned_abs();
        let has_letter = |index| board.letter(index).is_some();
        let before = (1..=self.reach).take_while(|n| has_letter(first - n * stride)).count();
        let after = (1..=self.reach).take_while(|n| has_letter(last + n * stride)).count();
        let (start, end) = (first - before * stride, last + after * stride);
        let line = (start..end + 1).step_by(stride).map(|index| board.letter(index));
        let excuse = |found: Match| {
            let ends = (start + found.first * stride, start + found.last * stride);
            if board.is_inside_a_word(ends) { Ok(()) } else { Err(()) }
        };
        self.listed.scan(line.clone(), excuse).is_err()
            || self.offensive.scan(line.map(|code| self.unaccented[code?]), excuse).is_err()
    }
}

pub fn without_accents<'a>(word: impl IntoIterator<Item = &'a Letter>) -> Vec<Letter> {
    letters(&spell(word), Accents::Ignore)
}
