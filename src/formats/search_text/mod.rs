//! Word searches as people paste them: a title, a grid and the words to find.
//!
//! `lines` says what each line looks like, `block` decides which of them are the grid, and `words`
//! reads the rest as a list.

mod block;
mod lead_in;
mod lines;
mod messages;
mod words;

use serde::{Deserialize, Serialize};

use self::block::Block;
use self::lines::{Line, split_lines};
pub use self::messages::{Error, Notice};
use super::typed::excerpt;
use crate::grid::Grid;
use crate::limits::CLUE_CHARACTERS;
use crate::text::{Entry, Letter, is_right_to_left};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub title: String,
    pub grid: Grid<Letter>,
    pub words: Vec<Entry>,
    pub notices: Vec<Notice>,
}

/// Reads a grid, with the title above it and the words below it if there are any.
pub fn read(text: &str) -> Result<Pasted, Error> {
    let lines = split_lines(text)?;
    let block = Block::choose(&lines).ok_or(Error::NoGrid)?;
    let grid = block.grid()?;
    let (mut above, mut list) = (&lines[..block.range().start], &lines[block.range().end..]);
    let mut notices = block.notices();
    if grid.cells().iter().any(|letter| is_right_to_left(letter.as_str())) {
        notices.push(Notice::RightToLeft);
    }

    if let Some((last, rest)) = above.split_last()
        && last.is_column_labels()
    {
        above = rest;
    }
    if list.is_empty()
        && let Some(start) = above.iter().position(|line| lead_in::opens_a_list(line.text))
    {
        (above, list) = above.split_at(start);
    }
    let title = read_title(above, &mut notices)?;
    let (words, list_notices) = words::read(list, Some(&grid))?;
    notices.extend(list_notices);
    Ok(Pasted { title, grid, words, notices })
}

/// Reads the words to find, given apart from their grid. The grid settles whether "CAT DOG" on a
/// line is one phrase or two words.
pub fn read_words_for(text: &str, grid: &Grid<Letter>) -> Result<(Vec<Entry>, Vec<Notice>), Error> {
    words::read(&split_lines(text)?, Some(grid))
}

fn read_title(above: &[Line], notices: &mut Vec<Notice>) -> Result<String, Error> {
    let Some((first, rest)) = above.split_first() else { return Ok(String::new()) };
    if let Some(second) = rest.first() {
        let (line, text) = (second.number, excerpt(second.text));
        notices.push(Notice::AboveGrid { line, text, count: rest.len() });
    }
    let is_padding = |c: char| c.is_whitespace() || ",;|\"#*=".contains(c);
    let title = first.text.trim_matches(is_padding);
    if title.chars().count() > CLUE_CHARACTERS {
        return Err(Error::TitleTooLong { line: first.number });
    }
    Ok(title.split_whitespace().collect::<Vec<_>>().join(" "))
}
