//! A grid of numbers, each of which stands for one letter throughout.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, Pattern, Square};
use crate::kinds::Info;
use crate::kinds::crossword::{Cell, Crossword, Light};

/// The codes run from 1 to this.
pub const CODES: u8 = 26;
/// The code of a block.
pub const BLOCK: u8 = 0;
/// The letters that a newspaper gives.
pub const USUAL_STARTERS: usize = 3;
/// Starters come from among so many of the commonest letters, where they are of some use.
const USEFUL_LETTERS: usize = 11;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Codeword {
    pub info: Info,
    pub codes: Grid<u8>,
    /// The letter of each code from 1, unless it is withheld.
    pub key: Vec<Option<char>>,
    /// The codes whose letters are printed in the unsolved puzzle.
    pub given: Vec<u8>,
}

impl Codeword {
    /// `key` is the alphabet in the order of its codes.
    pub fn new(info: Info, grid: &Pattern, key: &[char], given: &[char]) -> Self {
        let code =
            |letter: char| (1..).zip(key).find(|it| *it.1 == letter).map_or(BLOCK, |it| it.0);
        let first = |square: &Square| square.symbol().chars().next();
        Self {
            info,
            codes: grid.map(|square| first(square).map_or(BLOCK, code)),
            key: key.iter().copied().map(Some).collect(),
            given: given.iter().copied().map(code).collect(),
        }
    }

    pub fn letter(&self, code: u8) -> Option<char> {
        *self.key.get(usize::from(code).checked_sub(1)?)?
    }

    /// The letter of a code, if the solver starts with it.
    pub fn given_letter(&self, code: u8) -> Option<char> {
        self.letter(code).filter(|_| self.given.contains(&code))
    }

    /// In alphabetical order.
    pub fn given_letters(&self) -> Vec<char> {
        let mut letters: Vec<_> = self.given.iter().filter_map(|&code| self.letter(code)).collect();
        letters.sort_unstable();
        letters
    }

    pub fn cells_with(&self, code: u8) -> usize {
        self.codes.cells().iter().filter(|&&it| it == code).count()
    }

    /// With common letters given as well, until there are `count`. Every third is a vowel, and the
    /// order of the codes, which is random, decides the rest. A larger count only adds to a smaller.
    #[must_use]
    pub fn with_starters(mut self, count: usize) -> Self {
        let mut spare: Vec<_> = (1..=CODES).filter(|&code| self.letter(code).is_some()).collect();
        spare.sort_by_key(|&code| Reverse(self.cells_with(code)));
        let useful = USEFUL_LETTERS.min(spare.len());
        spare[..useful].sort_unstable();
        spare.retain(|code| !self.given.contains(code));
        while self.given.len() < count && !spare.is_empty() {
            let is_vowel = |&code: &u8| self.letter(code).is_some_and(|it| "AEIOU".contains(it));
            let wants_vowel = self.given.len() % 3 == 1;
            let next = spare.iter().position(|code| is_vowel(code) == wants_vowel);
            self.given.push(spare.remove(next.unwrap_or(0)));
        }
        self
    }

    /// The same grid as a crossword with no clues.
    pub fn crossword(&self) -> Crossword {
        let cell = |&code: &u8| match code {
            BLOCK => Cell::Block,
            _ => Cell::Light(Light {
                solution: String::from_iter(self.letter(code)),
                given: self.given.contains(&code),
                ..Light::default()
            }),
        };
        Crossword::unclued(self.info.clone(), self.codes.map(cell))
    }

    /// The entries whose letters are known, by their place in the grid.
    pub fn words(&self) -> Vec<String> {
        self.crossword().written_answers().into_iter().map(|(_, word)| word).collect()
    }
}
