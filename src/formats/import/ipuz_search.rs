//! Reading the word searches of ipuz.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;

use super::Error;
use super::bounds::{check_cell, check_text};
use super::ipuz::{FORMAT, info, inner, items, remove_instructions, scalar};
use crate::engines::word_search::find_entries;
use crate::formats::export::ipuz::{SEARCH, SearchExtension, search_clues};
use crate::grid::{Direction, Grid, Position, Segment};
use crate::kinds::Puzzle;
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::limits::{PUZZLE_WORDS, SEARCH_SIDE, WORD_LETTERS};
use crate::text::{Accents, Entry, Letter, spell, spells};

pub fn read(file: &Value) -> Result<(Puzzle, Vec<String>), Error> {
    let info = info(file);
    check_text(&info.title)?;
    let grid = grid(file)?;
    let ours = SearchExtension::deserialize(&file[SEARCH]).unwrap_or_default();
    let solution = &file["solution"];
    let words = placed(entries(solution, ours.entries)?, solution, &grid)?;
    let mut search = WordSearch::new(info, grid, words);
    (search.lower_case, search.by_clues) = (ours.lower_case, ours.by_clues);
    check_text(&ours.message)?;
    search.message = ours.message;
    let clues = search_clues(&search);
    remove_instructions(&mut search.info, &clues);
    Ok((Puzzle::WordSearch(search), Vec::new()))
}

fn grid(file: &Value) -> Result<Grid<Letter>, Error> {
    // Spaces part the cells in a link and in text, so none may be inside one.
    let letter = |cell| {
        let text = scalar(inner(cell, "value")).unwrap_or_default();
        Letter::of_cell(&text.replace(char::is_whitespace, "").to_uppercase())
    };
    let rows = items(&file["puzzle"]).map(|row| items(row).map(letter).collect());
    let grid = Grid::from_rows(rows.collect())
        .ok_or_else(|| Error::damaged(FORMAT, "its grid is ragged or empty"))?;
    if grid.size().longer_side() > SEARCH_SIDE {
        return Err(Error::GridTooLarge(SEARCH_SIDE));
    }
    grid.cells().iter().try_for_each(|letter| check_cell(letter.as_str()))?;
    Ok(grid)
}

/// The solution's words. Another program may have changed them and left our own list as it was.
fn entries(solution: &Value, mut ours: Vec<Entry>) -> Result<Vec<Entry>, Error> {
    let named = solution.as_object().into_iter().flat_map(|words| words.keys().cloned());
    let listed = items(solution).chain([solution]).filter_map(scalar);
    let words: Vec<_> = named.chain(listed).collect();
    let current: HashSet<_> = words.iter().collect();
    ours.retain(|entry| entry.word.is_empty() || current.contains(&entry.word));
    let known: HashSet<_> = ours.iter().map(|entry| entry.word.clone()).collect();
    let others = words.iter().filter(|word| !known.contains(*word));
    ours.extend(others.map(|word| Entry::new(word, "")));
    if ours.len() > PUZZLE_WORDS {
        return Err(Error::TooManyWords);
    }
    for entry in &ours {
        check_text(&entry.clue)?;
        if check_text(&entry.word).is_err() || entry.letters(Accents::Keep).len() > WORD_LETTERS {
            return Err(Error::WordTooLong);
        }
    }
    Ok(ours)
}

/// Each word where the file puts it, or else wherever it is found. If the file gives every word
/// no cells, its answers are withheld.
fn placed(
    entries: Vec<Entry>,
    solution: &Value,
    grid: &Grid<Letter>,
) -> Result<Vec<HiddenWord>, Error> {
    let has_no_cells = |place: &Value| place["cells"].as_array().is_some_and(Vec::is_empty);
    let is_withheld = solution.as_object().is_some_and(|it| it.values().all(has_no_cells));
    let (_, found) = find_entries(grid, &entries).map_err(|error| Error::damaged(FORMAT, error))?;
    let word = |(entry, found): (Entry, Vec<Segment>)| {
        let places = match stated_place(&entry, &solution[&entry.word]["cells"], grid) {
            Some(place) => vec![place],
            None if is_withheld => Vec::new(),
            None => found,
        };
        HiddenWord { entry, places }
    };
    Ok(entries.into_iter().zip(found).map(word).collect())
}

/// The line of `cells`, if the word is there, with its accents or without.
fn stated_place(entry: &Entry, cells: &Value, grid: &Grid<Letter>) -> Option<Segment> {
    let index = |value: &Value| usize::try_from(value.as_u64()?.checked_sub(1)?).ok();
    let position = |cell: &Value| {
        Some(Position { row: index(&cell[1])?, col: index(&cell[0])? })
            .filter(|&at| grid.size().contains(at))
    };
    let positions: Vec<_> = items(cells).map(position).collect::<Option<_>>()?;
    let letters: Vec<_> = positions.iter().map(|&at| grid[at].clone()).collect();
    spells(&entry.word, &spell(&letters)).then_some(())?;
    let (start, len) = (*positions.first()?, positions.len());
    let lines = Direction::ALL.into_iter().map(|direction| Segment { start, direction, len });
    lines
        .filter(|line| line.lies_within(grid.size()))
        .find(|line| line.positions().eq(positions.iter().copied()))
}
