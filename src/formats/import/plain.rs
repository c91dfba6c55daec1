//! Reading a text grid, with the clues or the words to find that Gridwright writes below one.

use super::transcript::Transcript;
use super::{Error, pattern};
use crate::engines::word_search::find_entries;
use crate::formats::export::WORDS_HEADING;
use crate::formats::search_text;
use crate::formats::search_text::Pasted;
use crate::grid::Axis;
use crate::kinds::crossword::Crossword;
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::kinds::{Info, Puzzle};
use crate::limits::BOARD_SIDE;

pub fn read(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    crossword(text).or_else(|error| word_search(text).ok_or(error))
}

/// A grid with clues below it that all belong to it, which no list is by chance.
pub fn clued_grid(text: &str) -> Option<Puzzle> {
    text.lines().find_map(heading)?;
    let (Puzzle::Crossword(crossword), notices) = crossword(text).ok()? else { return None };
    let is_clued = crossword.clues.len() > 1 && notices.is_empty();
    is_clued.then_some(Puzzle::Crossword(crossword))
}

fn heading(line: &str) -> Option<Axis> {
    let name = line.trim().trim_end_matches(':');
    let names = [("across", Axis::Across), ("down", Axis::Down)];
    names.into_iter().find(|(it, _)| it.eq_ignore_ascii_case(name)).map(|(_, axis)| axis)
}

/// `None` unless several of the words are there, since a mistyped row can pass for one, or the text
/// says that they are words to find.
fn word_search(text: &str) -> Option<(Puzzle, Vec<String>)> {
    let Pasted { title, grid, words, notices } = search_text::read(text).ok()?;
    let (_, places) = find_entries(&grid, &words).ok()?;
    let found = places.iter().filter(|places| !places.is_empty()).count();
    (found > 1 || text.lines().any(|line| line == WORDS_HEADING)).then_some(())?;
    let words = words.into_iter().zip(places).map(|(entry, places)| HiddenWord { entry, places });
    let search = WordSearch::new(Info::titled(title), grid, words.collect());
    Some((Puzzle::WordSearch(search), notices.iter().map(ToString::to_string).collect()))
}

fn crossword(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    let is_clue = |line: &str| line.trim().starts_with(|c: char| c.is_ascii_digit());
    // DOWN could be a row of the grid, so a heading must have a numbered line after it.
    let above = text.split_inclusive('\n').zip(text.lines().skip(1).chain([""]));
    let above = above.take_while(|(line, next)| !(is_clue(next) && heading(line).is_some()));
    let (rows, clues) = text.split_at(above.map(|(line, _)| line.len()).sum());
    let grid =
        Crossword::from_pattern(Info::default(), &pattern::read_up_to(rows, BOARD_SIDE)?).grid;
    let clues = clues.lines().map(str::trim).filter(|line| !line.is_empty());

    let mut transcript = Transcript::new(Info::default(), grid);
    transcript.check_clue_count("text", clues.clone().filter(|line| is_clue(line)).count())?;
    let mut axis = Axis::Across;
    for line in clues {
        if let Some(named) = heading(line) {
            axis = named;
            continue;
        }
        let (label, clue) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let slots = transcript.slots_of_label(label, axis);
        transcript.add_clue(axis, &slots, clue.trim().into());
    }
    transcript.finish_lines()
}
