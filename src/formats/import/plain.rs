//! Reading a text grid, with the clues or the words to find that Gridwright writes below one.

use super::transcript::Transcript;
use super::{Error, pattern};
use crate::formats::search_text::{self, Pasted};
use crate::grid::Axis;
use crate::limits::BOARD_SIDE;
use crate::puzzle::{Crossword, HiddenWord, Info, Puzzle, WordSearch};
use crate::text::Accents;
use crate::wordsearch::find;

pub fn read(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    crossword(text).or_else(|error| word_search(text).ok_or(error))
}

/// `None` unless several of the words are there, since a mistyped row can pass for one.
fn word_search(text: &str) -> Option<(Puzzle, Vec<String>)> {
    let Pasted { title, grid, words, notices } = search_text::read(text).ok()?;
    let spellings: Vec<_> = words.iter().map(|word| word.letters(Accents::Keep)).collect();
    let places = find(&grid, &spellings).ok()?;
    places.iter().filter(|places| !places.is_empty()).nth(1)?;
    let words = words.into_iter().zip(places).map(|(entry, places)| HiddenWord { entry, places });
    let search = WordSearch::new(Info::titled(title), grid, words.collect());
    Some((Puzzle::WordSearch(search), notices.iter().map(ToString::to_string).collect()))
}

fn crossword(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    let heading = |line: &str| {
        let name = line.trim().trim_end_matches(':');
        Axis::BOTH.into_iter().find(|axis| axis.to_string().eq_ignore_ascii_case(name))
    };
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
        let is_enumeration = |it: &str| it.chars().all(|c| c.is_ascii_digit() || ",-".contains(c));
        let split = clue.strip_suffix(')').and_then(|clue| clue.rsplit_once('('));
        let (text, enumeration) = split.filter(|it| is_enumeration(it.1)).unwrap_or((clue, ""));
        let slots = transcript.slots_of_label(label, axis);
        if let Some(added) = transcript.add_clue(&slots, text.trim().into()) {
            added.enumeration = enumeration.into();
        }
    }
    transcript.finish()
}
