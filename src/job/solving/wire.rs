//! A solved word search on its way to the page, which would pause to read 250,000 JSON strings.

use serde::{Deserialize, Serialize};

use super::Findings;
use crate::grid::{Direction, Grid, Position, Segment, Size};
use crate::kinds::Info;
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::text::{Entry, Letter};

/// The page reads this in one task and unpacks it in another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    search: PackedSearch,
    findings: Findings,
}

impl Solved {
    pub fn pack((search, findings): (WordSearch, Findings)) -> Self {
        Self { search: PackedSearch::of(search), findings }
    }

    pub fn unpack(self) -> (WordSearch, Findings) {
        (self.search.unpack(), self.findings)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PackedSearch {
    info: Info,
    size: Size,
    /// One for each cell.
    characters: String,
    /// The cells that hold more or less than one character.
    exceptions: Vec<(Position, Letter)>,
    words: Vec<PackedWord>,
}

/// A word, its clue, and the row, column, direction and length of each place. The names of the
/// fields would be most of the text.
type PackedWord = (String, String, Vec<(usize, usize, Direction, usize)>);

impl PackedSearch {
    /// How a search is shown is left behind, since a solved one has no such choices.
    fn of(WordSearch { info, grid, words, .. }: WordSearch) -> Self {
        let first = |letter: &Letter| letter.as_str().chars().next().unwrap_or(' ');
        let exceptions = grid.iter().filter(|(_, letter)| letter.as_str().chars().count() != 1);
        let place = |it: &Segment| (it.start.row, it.start.col, it.direction, it.len);
        let word = |HiddenWord { entry, places }| {
            (entry.word, entry.clue, places.iter().map(place).collect())
        };
        Self {
            info,
            size: grid.size(),
            characters: grid.cells().iter().map(first).collect(),
            exceptions: exceptions.map(|(position, letter)| (position, letter.clone())).collect(),
            words: words.into_iter().map(word).collect(),
        }
    }

    fn unpack(self) -> WordSearch {
        let letter = |character: char| Letter::of_cell(character.encode_utf8(&mut [0; 4]));
        // A copy takes a fraction of the time of a new letter.
        let ascii: Vec<_> = ('\0'..='\x7f').map(letter).collect();
        let mut cells = Vec::with_capacity(self.size.area());
        for character in self.characters.chars() {
            cells.push(
                ascii.get(character as usize).map_or_else(|| letter(character), Letter::clone),
            );
        }
        let mut grid = Grid::from_cells(self.size, cells).expect("each cell was given a character");
        self.exceptions.into_iter().for_each(|(position, letter)| grid[position] = letter);

        let place =
            |(row, col, direction, len)| Segment { start: Position { row, col }, direction, len };
        let word = |(word, clue, places): PackedWord| HiddenWord {
            entry: Entry { word, clue },
            places: places.into_iter().map(place).collect(),
        };
        WordSearch::new(self.info, grid, self.words.into_iter().map(word).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_cell_and_word_arrives_as_it_was() {
        let rows = [["A", "Ñ", ""], ["О́", "猫", "Z"]].map(|row| row.map(Letter::of_cell).to_vec());
        let place = Segment { start: Position::new(0, 2), direction: Direction::SW, len: 2 };
        let words = [("elk", "Large deer", vec![place]), ("gnu", "", vec![])]
            .map(|(word, clue, places)| HiddenWord { entry: Entry::new(word, clue), places });
        let grid = Grid::from_rows(rows.to_vec()).unwrap();
        let search = WordSearch::new(Info::titled("Herds"), grid, words.to_vec());
        let json = serde_json::to_string(&PackedSearch::of(search.clone())).unwrap();
        assert_eq!(serde_json::from_str::<PackedSearch>(&json).unwrap().unpack(), search);
    }
}
