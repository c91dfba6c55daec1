//! What the text in the start panel's box asks for: a theme, or a grid round a list.

use super::phrases;
use crate::formats::list::{self, Overrides, WordList};
use crate::formats::{pattern, scored_list};
use crate::limits::{PUZZLE_WORDS, THEME_ENTRIES};
use crate::text::{Accents, letters};

const CLUE_SIGNS: [&str; 5] = ["\t", " - ", " – ", ": ", "="];

#[derive(Clone, Debug, PartialEq)]
pub enum Asked {
    /// Entries that must all go in. There may be none.
    Theme(Vec<String>),
    /// Words of which as many as possible are to go in.
    List(Result<WordList, String>),
}

impl Asked {
    /// A line is one entry, unless it is alone and too long for a grid of this side.
    pub fn of(text: &str, side: usize) -> Self {
        let (text, entries) = (text.trim(), phrases(text));
        let is_clued = |line: &String| CLUE_SIGNS.iter().any(|sign| line.contains(sign));
        if entries.len() > 1 && !text.contains('\n') && letters(text, Accents::Keep).len() <= side {
            Self::Theme(vec![text.into()])
        } else if entries.len() > THEME_ENTRIES
            || entries.len() > 1
                && 2 * entries.iter().filter(|it| is_clued(it)).count() > entries.len()
        {
            Self::List(list::read(text, &Overrides::default()).map_err(|error| error.to_string()))
        } else {
            Self::Theme(entries)
        }
    }
}

/// Whether pasted or dropped text is words for a puzzle, and neither a grid nor a list to fill from.
pub fn is_words(text: &str) -> bool {
    let is_row = |line: &str| line.contains("..") || line.contains('#') && !line.contains(' ');
    text.lines().nth(PUZZLE_WORDS).is_none()
        && !text.lines().any(is_row)
        && !scored_list::has_scores(text)
        && pattern::read(text).is_err()
        && matches!(Asked::of(text, 0), Asked::List(Ok(_)))
}
