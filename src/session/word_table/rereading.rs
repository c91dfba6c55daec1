//! Reading a list's text again, without guessing at what is known about it already.

use std::collections::{HashMap, HashSet};

use super::Row;
use crate::formats::list::{Error, Overrides, Reading, Separator, WordList};
use crate::formats::table::LINE_ENDS;
use crate::formats::{list, table};
use crate::limits::PUZZLE_WORDS;
use crate::text::Entry;

/// A text that keeps less than one part in so many of the one before is another list.
const KEPT_SHARE: usize = 4;

/// A row as the text shows it.
pub fn line_of(entry: &Entry) -> String {
    format!("{}\t{}", entry.word, entry.clue).replace(LINE_ENDS, " ").trim_end().into()
}

/// Whether `new` was put in the place of `old`, and not made by editing it.
pub fn replaces(new: &str, old: &str) -> bool {
    let (new, old) = (new.trim().as_bytes(), old.trim().as_bytes());
    let before = new.iter().zip(old).take_while(|(a, b)| a == b).count();
    let after = new.iter().rev().zip(old.iter().rev()).take_while(|(a, b)| a == b).count();
    let old_lines: HashSet<_> = old.split(|&byte| byte == b'\n').collect();
    let same_lines = new.split(|&byte| byte == b'\n').filter(|line| old_lines.contains(line));
    let kept = same_lines.map(<[u8]>::len).sum::<usize>().max(before + after);
    KEPT_SHARE * kept < old.len()
}

/// Reads lines whose order of word and clue is known, unless they have labels that say otherwise.
pub fn read_in_order(
    text: &str,
    overrides: &Overrides,
    clue_first: Option<bool>,
) -> Result<WordList, Error> {
    let list = list::read(text, overrides)?;
    let Reading { separator, header, clue_first: guessed, .. } = list.reading;
    // Clues on lines of their own are told by their labels, or by their shape.
    let is_guess = separator.has_clues() && separator != Separator::NextLine && !header;
    match is_guess && overrides.clue_first.is_none() && clue_first == Some(!guessed) {
        true => list::read(text, &Overrides { clue_first, ..*overrides }),
        false => Ok(list),
    }
}

/// Reads a text that was written out from rows. A line that is still a row's is that row.
pub fn read_written(text: &str, rows: &[Row], overrides: &Overrides) -> Result<WordList, Error> {
    let known: HashMap<_, _> = rows.iter().map(|row| (line_of(&row.entry), &row.entry)).collect();
    let entry_of = |line: &str| known.get(line.trim_end()).filter(|_| !line.trim().is_empty());
    let has_clues = rows.iter().any(|row| !row.entry.clue.is_empty());
    let lines: Vec<_> = table::typed_lines(text).collect();
    let (mut whole, mut lines_above) = (WordList::default(), 0);
    for run in lines.chunk_by(|one, next| entry_of(one).is_none() && entry_of(next).is_none()) {
        if let Some(&entry) = entry_of(run[0]) {
            whole.entries.push(entry.clone());
        } else if run.iter().any(|line| !line.trim().is_empty()) {
            // Blank lines stand for those above, so that a notice names the right one.
            let typed = "\n".repeat(lines_above) + &run.join("\n");
            match read_typed(&typed, has_clues, overrides) {
                Ok(list) => {
                    whole.entries.extend(list.entries);
                    whole.notices.extend(list.notices);
                }
                Err(Error::Empty) => {}
                Err(error) => return Err(error),
            }
        }
        lines_above += run.len();
        if whole.entries.len() > PUZZLE_WORDS.max(rows.len()) {
            return Err(Error::TooManyWords);
        }
    }
    if whole.entries.iter().any(|entry| !entry.clue.is_empty()) {
        whole.reading.separator = Separator::Tab;
    }
    if whole.entries.is_empty() { Err(Error::Empty) } else { Ok(whole) }
}

/// Reads the lines typed among known ones. Alone, "seal, Diver" would pass for two words.
fn read_typed(text: &str, has_clues: bool, overrides: &Overrides) -> Result<WordList, Error> {
    let read = |separator| list::read(text, &Overrides { separator, ..*overrides });
    let list = read(text.contains('\t').then_some(Separator::Tab))?;
    match has_clues && !list.reading.separator.has_clues() {
        true => read(Some(Separator::Comma)),
        false => Ok(list),
    }
}
