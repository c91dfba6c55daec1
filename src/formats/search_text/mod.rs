//! Word searches as people paste them: a title, a grid and the words to find.
//!
//! `lines` says what each line looks like, `block` decides which of them are the grid, and `words`
//! reads the rest as a list.

mod beside;
mod block;
mod lead_in;
mod lines;
mod messages;
mod words;

use serde::{Deserialize, Serialize};

use self::block::Block;
use self::lines::{Line, Spacing, is_furniture, split_lines};
pub use self::messages::{Error, Notice};
use super::table::{self, markup};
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

/// Reads a grid, with any title above it, and any words above, beside or below it.
pub fn read(text: &str) -> Result<Pasted, Error> {
    let text = markup::unmarked(text);
    let mut lines = split_lines(&text)?;
    let beside = beside::take_words(&mut lines);
    let block = Block::choose(&lines).ok_or(Error::NoGrid)?;
    let grid = block.grid()?;
    let (mut above, list) = (&lines[..block.range().start], &lines[block.range().end..]);
    let mut notices = block.notices();
    if grid.cells().iter().any(|letter| is_right_to_left(letter.as_str())) {
        notices.push(Notice::RightToLeft);
    }

    if let Some((last, rest)) = above.split_last()
        && last.is_column_labels()
    {
        above = rest;
    }
    let has_no_list = list.iter().all(|line| is_furniture(line.text)) && beside.is_empty();
    let opens_list = |line: &Line| {
        lead_in::opens_a_list(line.text)
            || line.spacing != Spacing::Spaced && block.holds_most_words_of(line)
    };
    let list_above;
    (above, list_above) = above
        .split_at(above.iter().position(opens_list).filter(|_| has_no_list).unwrap_or(above.len()));
    notices.retain(|notice| !matches!(notice, Notice::NotARow { line, .. } if list_above.iter().any(|it| it.number == *line)));
    let title = read_title(above, &mut notices)?;
    let list: Vec<_> = list_above.iter().chain(&beside).chain(list).cloned().collect();
    let (words, list_notices) = words::read(&list, &grid)?;
    notices.extend(list_notices);
    Ok(Pasted { title, grid, words, notices })
}

/// Reads the words to find, given apart from their grid. The grid settles whether "CAT DOG" on a
/// line is one phrase or two words.
pub fn read_words_for(text: &str, grid: &Grid<Letter>) -> Result<(Vec<Entry>, Vec<Notice>), Error> {
    words::read(&split_lines(&markup::unmarked(text))?, grid)
}

fn read_title(above: &[Line], notices: &mut Vec<Notice>) -> Result<String, Error> {
    let first = above.iter().find(|line| !is_furniture(line.text));
    let rest: Vec<_> =
        above.iter().filter(|line| first.is_none_or(|it| it.number != line.number)).collect();
    if let Some(other) = rest.first() {
        let (line, text) = (other.number, excerpt(other.text));
        notices.push(Notice::AboveGrid { line, text, count: rest.len() });
    }
    let Some(first) = first else { return Ok(String::new()) };
    let is_padding = |c: char| c.is_whitespace() || ",;|\"#*=".contains(c);
    let title = table::unquote(first.text.trim_matches(table::DELIMITERS));
    let title = title.trim_matches(is_padding);
    if title.chars().count() > CLUE_CHARACTERS {
        return Err(Error::TitleTooLong { line: first.number });
    }
    Ok(title.split_whitespace().collect::<Vec<_>>().join(" "))
}
