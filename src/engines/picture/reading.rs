//! What the reader is told about a picture, and what it makes of it.

use serde::{Deserialize, Serialize};

use super::Point;
use crate::grid::{Grid, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    Search,
    Crossword,
}

/// What the user says after a wrong reading.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guidance {
    pub wanted: Option<Wanted>,
    /// Round the outside of the grid, clockwise from any corner.
    pub corners: Option<[Point; 4]>,
    pub size: Option<Size>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    Search(SearchReading),
    Crossword(PatternReading),
}

/// A word search, the right way up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchReading {
    pub cells: Grid<Cell>,
    /// Round the outside of the grid, clockwise from its first cell's corner.
    pub corners: [Point; 4],
    /// The printed list, in its order.
    pub words: Vec<ListedWord>,
    /// The cells that the list has put right.
    pub corrections: Vec<Correction>,
}

impl SearchReading {
    /// What the list and the grid changed in each other. None tells where a word is.
    pub fn notes(&self) -> Vec<String> {
        let letters = self.corrections.iter().map(|it| {
            let (seen, taken) = (it.first_read, self.cells[it.at].letter());
            format!("The letter in {} looked like {seen}. It is {taken}, to fit the list.", it.at)
        });
        let respelt = self.words.iter().filter_map(|word| {
            let seen = word.first_read.as_ref()?;
            Some(format!("A word looked like {seen}. It is {}, to fit the grid.", word.text))
        });
        letters.chain(respelt).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub centre: Point,
    /// A few capital letters with their likelihoods. The first is the one that is read.
    pub guesses: Vec<(char, f32)>,
    pub is_doubtful: bool,
}

impl Cell {
    pub fn letter(&self) -> char {
        self.guesses[0].0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedWord {
    pub text: String,
    /// How it looked, if the grid has put it right.
    pub first_read: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub at: Position,
    pub first_read: char,
    /// The listed word that runs through the cell.
    pub word: String,
}

/// A crossword's blocks, the right way up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PatternReading {
    pub blocks: Grid<bool>,
    /// Round the outside of the grid, clockwise from its first cell's corner.
    pub corners: [Point; 4],
    pub doubtful: Vec<Position>,
}
