//! A word search in a link.

use serde::{Deserialize, Serialize};

use super::{HiddenWord, WordSearch};
use crate::grid::Grid;
use crate::kinds::Puzzle;
use crate::kinds::link::Linked;
use crate::kinds::link::parts::{WireInfo, WireSegment, info, segment, wire_info, wire_segment};
use crate::text::{Entry, Letter};

/// Word, clue and places.
type WireWord = (String, String, Vec<WireSegment>);

/// The rows have spaces between their cells. The flags are lower case and clues for words. Last
/// comes the hidden message, if there is one.
#[derive(Serialize, Deserialize)]
pub struct Link(
    WireInfo,
    Vec<String>,
    Vec<WireWord>,
    [bool; 2],
    #[serde(default, skip_serializing_if = "String::is_empty")] String,
);

impl Linked for WordSearch {
    type Link = Link;

    fn link(&self) -> Link {
        // A space inside a cell, which only an edited backup has, would make it two.
        let cell = |letter: &Letter| letter.as_str().split(' ').collect::<String>();
        let spaced = |row: &[Letter]| row.iter().map(cell).collect::<Vec<_>>().join(" ");
        let words = self.words.iter().cloned().map(|HiddenWord { entry, places }| {
            (entry.word, entry.clue, places.iter().map(wire_segment).collect())
        });
        let (rows, flags) = (self.grid.rows().map(spaced), [self.lower_case, self.by_clues]);
        Link(wire_info(&self.info), rows.collect(), words.collect(), flags, self.message.clone())
    }

    fn from_link(Link(about, rows, words, flags, message): Link) -> Option<Puzzle> {
        let rows = rows.iter().map(|row| row.split(' ').map(Letter::of_cell).collect());
        let word = |(word, clue, places): WireWord| {
            let places = places.into_iter().map(segment).collect::<Option<_>>()?;
            Some(HiddenWord { entry: Entry { word, clue }, places })
        };
        let (info, grid) = (info(about), Grid::from_rows(rows.collect())?);
        let words = words.into_iter().map(word).collect::<Option<_>>()?;
        let [lower_case, by_clues] = flags;
        Some(Puzzle::WordSearch(Self { info, grid, words, lower_case, by_clues, message }))
    }
}
