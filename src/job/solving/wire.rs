//! A solved word search on its way to the page, which would pause to read 250,000 JSON strings.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Direction, Grid, Position, Segment, Size};
use crate::puzzle::{HiddenWord, Info, WordSearch};
use crate::text::{Entry, Letter};

#[derive(Serialize, Deserialize)]
#[serde(remote = "WordSearch")]
pub struct PackedSearch {
    info: Info,
    #[serde(serialize_with = "pack", deserialize_with = "unpack")]
    grid: Grid<Letter>,
    #[serde(serialize_with = "pack_words", deserialize_with = "unpack_words")]
    words: Vec<HiddenWord>,
    lower_case: bool,
    by_clues: bool,
}

#[derive(Serialize, Deserialize)]
struct PackedGrid {
    size: Size,
    /// One for each cell.
    characters: String,
    /// The cells that hold more or less than one character.
    exceptions: Vec<(Position, Letter)>,
}

fn pack<S: Serializer>(grid: &Grid<Letter>, serializer: S) -> Result<S::Ok, S::Error> {
    let first = |letter: &Letter| letter.as_str().chars().next().unwrap_or(' ');
    let exceptions = grid.iter().filter(|(_, letter)| letter.as_str().chars().count() != 1);
    let packed = PackedGrid {
        size: grid.size(),
        characters: grid.cells().iter().map(first).collect(),
        exceptions: exceptions.map(|(position, letter)| (position, letter.clone())).collect(),
    };
    packed.serialize(serializer)
}

fn unpack<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<Letter>, D::Error> {
    let PackedGrid { size, characters, exceptions } = PackedGrid::deserialize(deserializer)?;
    let letter = |character: char| Letter::of_cell(character.encode_utf8(&mut [0; 4]));
    // A copy takes a fraction of the time of a new letter.
    let ascii: Vec<_> = ('\0'..='\x7f').map(letter).collect();
    let mut cells = Vec::with_capacity(characters.len());
    for character in characters.chars() {
        cells.push(ascii.get(character as usize).map_or_else(|| letter(character), Letter::clone));
    }
    let mut grid = Grid::from_cells(size, cells).ok_or(D::Error::custom("cells are missing"))?;
    exceptions.into_iter().for_each(|(position, letter)| grid[position] = letter);
    Ok(grid)
}

/// A word, its clue, and the row, column, direction and length of each place. The names of the
/// fields would be most of the text.
type PackedWord = (String, String, Vec<(usize, usize, Direction, usize)>);

fn pack_words<S: Serializer>(words: &[HiddenWord], serializer: S) -> Result<S::Ok, S::Error> {
    let place = |it: &Segment| (it.start.row, it.start.col, it.direction, it.len);
    serializer.collect_seq(words.iter().map(|HiddenWord { entry, places }| -> PackedWord {
        (entry.word.clone(), entry.clue.clone(), places.iter().map(place).collect())
    }))
}

fn unpack_words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<HiddenWord>, D::Error> {
    let place =
        |(row, col, direction, len)| Segment { start: Position { row, col }, direction, len };
    let word = |(word, clue, places): PackedWord| HiddenWord {
        entry: Entry { word, clue },
        places: places.into_iter().map(place).collect(),
    };
    Ok(Vec::deserialize(deserializer)?.into_iter().map(word).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_cell_arrives_as_it_was() {
        let rows = [["A", "Ñ", ""], ["О́", "猫", "Z"]].map(|row| row.map(Letter::of_cell).to_vec());
        let grid = Grid::from_rows(rows.to_vec()).unwrap();
        let json = pack(&grid, serde_json::value::Serializer).unwrap();
        assert_eq!(unpack(json).unwrap(), grid);
    }

    #[test]
    fn words_arrive_with_their_clues_and_places() {
        let place = Segment { start: Position::new(4, 7), direction: Direction::SW, len: 3 };
        let words = [("elk", "Large deer", vec![place]), ("gnu", "", vec![])]
            .map(|(word, clue, places)| HiddenWord { entry: Entry::new(word, clue), places });
        let json = pack_words(&words, serde_json::value::Serializer).unwrap();
        assert_eq!(unpack_words(json).unwrap(), words);
    }
}
