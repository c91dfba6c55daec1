//! Word searches as people paste them: a title, a grid and the words to find.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::grid::Grid;
use crate::text::{Accents, Entry, Letter, letters};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub title: String,
    pub grid: Grid<Letter>,
    pub words: Vec<Entry>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Notice {
    #[error("“{word}” is listed more than once, and is looked for once.")]
    Repeated { word: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    #[error("There is no grid of letters here.")]
    NoGrid,
    #[error("Row {row} has {length} letters, but the other rows have {usual}.")]
    Ragged { line: usize, row: usize, length: usize, usual: usize },
}

impl Error {
    /// The line of the text to mend, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::NoGrid => None,
            Self::Ragged { line, .. } => Some(*line),
        }
    }
}

pub fn read(text: &str) -> Result<Pasted, Error> {
    let (grid, list) = text.split_once("\n\n").unwrap_or((text, ""));
    let rows: Vec<_> = grid.lines().map(|line| letters(line, Accents::Keep)).collect();
    let usual = rows.first().map_or(0, Vec::len);
    if let Some(at) = rows.iter().position(|row| row.len() != usual) {
        return Err(Error::Ragged { line: at + 1, row: at + 1, length: rows[at].len(), usual });
    }
    let grid = Grid::from_rows(rows).ok_or(Error::NoGrid)?;
    let (words, notices) = read_words(list)?;
    Ok(Pasted { title: String::new(), grid, words, notices })
}

pub fn read_words(text: &str) -> Result<(Vec<Entry>, Vec<Notice>), Error> {
    let list = text.split_once(':').map_or(text, |(_, list)| list);
    let mut seen = BTreeSet::new();
    let (words, repeats): (Vec<_>, Vec<_>) =
        list.split_whitespace().partition(|word| seen.insert(letters(word, Accents::Keep)));
    let notices = repeats.into_iter().map(|word| Notice::Repeated { word: word.into() });
    Ok((words.into_iter().map(|word| Entry::new(word, "")).collect(), notices.collect()))
}
