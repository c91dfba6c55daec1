//! What the maker is asked for, and what it answers.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engines::word_search::find::AXES;
use crate::grid::{Direction, Grid, Position, Segment, Shape, Size};
use crate::limits::{BOARD_SIDE, CLUE_CHARACTERS, PUZZLE_WORDS};
use crate::text::Letter;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub words: Vec<Vec<Letter>>,
    /// `None` asks for a comfortable square that holds every word.
    pub size: Option<Size>,
    /// `None` for the whole rectangle.
    pub shape: Option<Shape>,
    pub directions: Vec<Direction>,
    pub overlap: Overlap,
    /// What the first unused cells spell, in reading order. Empty for no message.
    pub message: Vec<Letter>,
}

/// No words yet, on an automatic board, in all eight directions.
impl Default for Problem {
    fn default() -> Self {
        Self {
            words: Vec::new(),
            size: None,
            shape: None,
            directions: Direction::ALL.to_vec(),
            overlap: Overlap::default(),
            message: Vec::new(),
        }
    }
}

/// How readily words share cells. On a board too tight for anything else, they share regardless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overlap {
    Avoid,
    #[default]
    Allow,
    Seek,
}

/// A ready-made choice of directions and overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn directions(self) -> &'static [Direction] {
        match self {
            Self::Easy => &[Direction::E, Direction::S],
            Self::Medium => &[Direction::E, Direction::SE, Direction::S, Direction::NE],
            Self::Hard => &Direction::ALL,
        }
    }

    pub const fn overlap(self) -> Overlap {
        match self {
            Self::Easy => Overlap::Avoid,
            Self::Medium => Overlap::Allow,
            Self::Hard => Overlap::Seek,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ProblemError {
    #[error("There are no words to hide.")]
    NoWords,
    #[error("The list has {0} words, and a puzzle can have at most {PUZZLE_WORDS}.")]
    TooManyWords(usize),
    #[error("Choose at least one direction for the words to run in.")]
    NoDirections,
    #[error("A word search cannot be made at {0}: each side must be from 1 to {BOARD_SIDE}.")]
    BadSize(Size),
    #[error(
        "At {1} a {0} would not look like one. Make each side {least} or more, or leave the size automatic.",
        least = .0.smallest_side()
    )]
    TooSmallForShape(Shape, Size),
    #[error("The hidden message has {letters} letters, and this grid can hold at most {room}.")]
    MessageTooLong { letters: usize, room: usize },
}

/// A finished word search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hiding {
    /// A shape has [`Letter::OUTSIDE`] round it.
    pub grid: Grid<Letter>,
    /// In the order of the problem's words.
    pub places: Vec<Result<Segment, LeftOut>>,
    /// The cells that spell the message, which are none if there is no message.
    pub message: Result<Vec<Position>, MessageLeftOut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error(
    "The hidden message was left out: in every layout tried, its letters spelt a listed word \
     or an offensive one. Reword it, or try again."
)]
pub struct MessageLeftOut;

/// Why a word is not in the grid. The text completes a sentence that starts with the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LeftOut {
    #[error("has no letters")]
    NoLetters,
    #[error("has the same letters as an earlier word")]
    Repeated,
    #[error("is longer than the grid")]
    TooLong,
    #[error("is longer than the grid in the chosen directions")]
    TooLongForDirections,
    #[error("did not fit among the other words")]
    NoRoom,
    #[error("had not been placed when the search stopped")]
    Unfinished,
}

impl LeftOut {
    /// What the user can do about it, as a sentence.
    pub const fn fix(self) -> &'static str {
        match self {
            Self::NoLetters | Self::Repeated => "Take it off the list.",
            Self::TooLong => "Use a larger grid, or a shorter word.",
            Self::TooLongForDirections => "Allow more directions, or use a larger grid.",
            Self::NoRoom => "Use a larger grid, more directions or fewer words.",
            Self::Unfinished => "Let the search run for longer.",
        }
    }
}

impl Problem {
    pub(super) fn check(&self) -> Result<(), ProblemError> {
        let is_allowed = |side| (1..=BOARD_SIDE).contains(&side);
        match (self.size, self.shape) {
            _ if self.words.iter().all(Vec::is_empty) => return Err(ProblemError::NoWords),
            _ if self.words.len() > PUZZLE_WORDS => {
                return Err(ProblemError::TooManyWords(self.words.len()));
            }
            _ if self.directions.is_empty() => return Err(ProblemError::NoDirections),
            (Some(size), _) if !is_allowed(size.rows) || !is_allowed(size.cols) => {
                return Err(ProblemError::BadSize(size));
            }
            (Some(size), Some(shape)) if size.rows.min(size.cols) < shape.smallest_side() => {
                return Err(ProblemError::TooSmallForShape(shape, size));
            }
            _ => {}
        }
        // The words need at least a cell.
        let room = (area(&self.largest_mask()) - 1).min(CLUE_CHARACTERS);
        match self.message.len() {
            letters if letters > room => Err(ProblemError::MessageTooLong { letters, room }),
            _ => Ok(()),
        }
    }

    fn largest_mask(&self) -> Grid<bool> {
        mask(self.shape, self.size.unwrap_or(Size::square(BOARD_SIDE)))
    }

    /// For each word, the reason why no search could place it, if there is one.
    pub(super) fn obstacles(&self) -> Vec<Option<LeftOut>> {
        let mask = self.largest_mask();
        let [room, any_room] = [&self.directions[..], &AXES].map(|it| longest_line(&mask, it));
        let mut seen = BTreeSet::new();
        let obstacles = self.words.iter().map(|word| match word.len() {
            0 => Some(LeftOut::NoLetters),
            len if len > any_room => Some(LeftOut::TooLong),
            len if len > room => Some(LeftOut::TooLongForDirections),
            _ => (!seen.insert(word)).then_some(LeftOut::Repeated),
        });
        obstacles.collect()
    }
}

/// Which cells of a board take letters.
pub fn mask(shape: Option<Shape>, size: Size) -> Grid<bool> {
    shape.map_or_else(|| Grid::from_fn(size, |_| true), |shape| shape.mask(size))
}

pub fn area(mask: &Grid<bool>) -> usize {
    mask.cells().iter().filter(|&&is_inside| is_inside).count()
}

pub fn longest_line(mask: &Grid<bool>, directions: &[Direction]) -> usize {
    directions.iter().flat_map(|&way| mask.runs(way)).map(|run| run.len).max().unwrap_or(0)
}
