//! Collections of records, for whatever must deal with them all: My puzzles, and restoring a backup.

use super::records::{Saved, decode, encode};
use super::word_table::WordTable;
use crate::kinds::Thumbnail;
use crate::text::counted;

/// How a puzzle looks in My puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    pub name: String,
    pub kind: String,
    /// Its words and clues, for searching.
    pub contents: String,
    pub thumbnail: Thumbnail,
}

/// When a record was saved, and its cover unless it is blank.
pub type Dated = (u64, Option<Cover>);

/// A record that is a puzzle.
pub trait Listed: Saved {
    fn name_mut(&mut self) -> &mut String;

    /// The cover, with the name that it has when it has been given none.
    fn cover(&self) -> Cover;
}

pub fn cover_of_table(table: &WordTable, kind: &str, thumbnail: Thumbnail) -> Cover {
    let words: Vec<_> = table.rows.iter().map(|row| row.entry.word.as_str()).collect();
    Cover {
        name: words[..words.len().min(3)].join(", ") + "…",
        kind: format!("{kind}, {}", counted(words.len(), "word")),
        contents: table
            .rows
            .iter()
            .map(|it| format!("{} {} ", it.entry.word, it.entry.clue))
            .collect(),
        thumbnail,
    }
}

/// How a record of a backup stands to the one on the device with the same key.
pub enum Comparison {
    Same,
    Merged(String),
    Different,
}

#[derive(Clone, Copy)]
pub struct Collection {
    pub name: &'static str,
    /// From the record on the device, and the other.
    pub compare: fn(&str, &str) -> Comparison,
    pub puzzles: Option<PuzzleCollection>,
}

#[derive(Clone, Copy)]
pub struct PuzzleCollection {
    /// `None` if the record cannot be read.
    pub cover: fn(&str) -> Option<Dated>,
    pub renamed: fn(&str, &str) -> Option<String>,
    /// Whether it can have a copy. Progress on a puzzle cannot, since its id is the puzzle.
    pub can_be_copied: bool,
}

impl Collection {
    pub const fn of<W: Saved>() -> Self {
        Self { name: W::COLLECTION, compare: compare::<W>, puzzles: None }
    }

    pub const fn of_puzzles<W: Listed>(can_be_copied: bool) -> Self {
        let puzzles = PuzzleCollection { cover: cover::<W>, renamed: renamed::<W>, can_be_copied };
        Self { puzzles: Some(puzzles), ..Self::of::<W>() }
    }
}

fn compare<W: Saved>(ours: &str, theirs: &str) -> Comparison {
    let Some((ours, theirs)) = decode::<W>(ours).zip(decode::<W>(theirs)) else {
        return if ours == theirs { Comparison::Same } else { Comparison::Different };
    };
    let saved_at = ours.saved_at.max(theirs.saved_at);
    let both = if ours.value.is_blank() {
        Some(theirs.value.clone())
    } else {
        ours.value.merged(&W::default(), &theirs.value)
    };
    match both {
        Some(both) if both != ours.value => Comparison::Merged(encode(&both, saved_at)),
        None if ours.value != theirs.value => Comparison::Different,
        _ => Comparison::Same,
    }
}

fn cover<W: Listed>(text: &str) -> Option<Dated> {
    let mut record = decode::<W>(text)?;
    let given = Some(record.value.name_mut().trim().to_owned()).filter(|name| !name.is_empty());
    let cover = (!record.value.is_blank()).then(|| record.value.cover());
    Some((record.saved_at, cover.map(|cover| Cover { name: given.unwrap_or(cover.name), ..cover })))
}

fn renamed<W: Listed>(text: &str, name: &str) -> Option<String> {
    let mut record = decode::<W>(text)?;
    *record.value.name_mut() = name.into();
    Some(encode(&record.value, record.saved_at))
}
