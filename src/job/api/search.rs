//! Solving a word search.

use serde::Serialize;

use super::Error;
use super::built_in::{DICTIONARY, LONG_WORDS};
use crate::grid::Segment;
use crate::job::solving;
use crate::job::solving::SearchInput;
use crate::kinds::Puzzle;
use crate::text::{Accents, spell};

/// Where the words of a word search are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SearchReport {
    /// The rows of the grid.
    pub grid: Vec<String>,
    /// The listed words in order or, with no list, the dictionary's from the longest down.
    pub words: Vec<SearchedWord>,
    /// The letters in no word, in reading order. Empty if there are more than 2,000.
    pub left_over: String,
    /// Remarks on the input.
    #[serde(skip)]
    pub notices: Vec<String>,
    #[doc(hidden)]
    #[serde(skip)]
    pub puzzle: Puzzle,
}

/// One word that was looked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SearchedWord {
    /// As it stands in a grid.
    pub word: String,
    /// Every place where it is.
    pub finds: Vec<Find>,
    /// For a word that is not there, its nearest match in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<String>,
}

/// Where a word starts, and which way it runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Find {
    /// Counted from 0.
    pub row: usize,
    /// Counted from 0.
    pub col: usize,
    /// One of `E SE S SW W NW N NE`.
    pub direction: String,
}

impl Find {
    pub(super) fn of(&Segment { start, direction, .. }: &Segment) -> Self {
        Self { row: start.row, col: start.col, direction: direction.compass_point().into() }
    }
}

/// Solves the word search in `text`: a grid, with the words below it or in `words`.
///
/// # Errors
///
/// If the grid or the words cannot be read, or are over a limit.
pub fn search(text: &str, words: &str) -> Result<SearchReport, Error> {
    let input = SearchInput { text: text.into(), words: words.into(), ..SearchInput::default() };
    let pasted = solving::read(&input).map_err(Error::of)?;
    let dictionaries =
        if pasted.words.is_empty() { vec![&*DICTIONARY, &*LONG_WORDS] } else { vec![] };
    let (search, findings) = solving::solve(pasted, &dictionaries).map_err(Error::of)?;
    let words = search.words.iter().zip(&findings.nearest).map(|(word, nearest)| SearchedWord {
        word: match word.places.first() {
            Some(place) => spell(place.positions().map(|at| &search.grid[at])),
            None => spell(&word.entry.letters(Accents::Keep)),
        },
        finds: word.places.iter().map(Find::of).collect(),
        nearest: nearest.as_ref().map(|it| format!("{}: {it}", spell(&it.spelling))),
    });
    Ok(SearchReport {
        grid: search.grid.rows().map(spell).collect(),
        words: words.collect(),
        left_over: findings.left_over,
        notices: findings.notices,
        puzzle: Puzzle::WordSearch(search),
    })
}
