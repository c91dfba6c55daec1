//! Every kind of record, for whatever must deal with them all: My puzzles, and restoring a backup.

use super::fill::{FillWords, ListText};
use super::play::Played;
use super::records::{Saved, decode, encode};
use super::search::{make, solve};
use super::settings::Settings;
use super::target::{Board, Game, TargetWords, grid};
use super::{crossword, fill};
use crate::formats::link;
use crate::grid::{Grid, Position, Size};
use crate::lexicon::clues::OwnClues;
use crate::puzzle::{Cell, Crossword, Puzzle};
use crate::text::{Accents, Letter, counted, letters};

/// The corner of a grid of letters that a thumbnail shows.
const THUMBNAIL_SIDE: usize = 6;

/// A small picture of a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thumbnail {
    pub size: Size,
    pub lights: Vec<Position>,
    pub blocks: Vec<Position>,
    pub letters: Vec<(Position, String)>,
}

impl Thumbnail {
    pub fn of_layout(layout: &crossword::Arrangement) -> Self {
        let lights = layout.segments().flat_map(|segment| segment.positions()).collect();
        Self { size: layout.size, lights, ..Self::default() }
    }

    pub fn of_crossword(crossword: &Crossword) -> Self {
        let blocks = crossword.grid.iter().filter(|(_, cell)| **cell == Cell::Block);
        Self {
            size: crossword.grid.size(),
            lights: crossword.lights().map(|(position, _)| position).collect(),
            blocks: blocks.map(|(position, _)| position).collect(),
            letters: Vec::new(),
        }
    }

    fn of_rows(rows: impl Iterator<Item = Vec<Letter>>) -> Self {
        let cells = rows.take(THUMBNAIL_SIDE).enumerate().flat_map(|(row, letters)| {
            let letters = letters.into_iter().take(THUMBNAIL_SIDE).enumerate();
            letters.map(move |(col, letter)| (Position { row, col }, letter.to_string()))
        });
        Self { size: Size::square(THUMBNAIL_SIDE), letters: cells.collect(), ..Self::default() }
    }

    fn of_letters(grid: &Grid<Letter>) -> Self {
        Self::of_rows(grid.rows().map(<[_]>::to_vec))
    }

    fn of_target(letters: impl Iterator<Item = char>) -> Self {
        let letters = grid::SIZE.positions().zip(letters.map(String::from)).collect();
        Self { size: grid::SIZE, lights: grid::SIZE.positions().collect(), blocks: vec![], letters }
    }
}

/// How a puzzle looks in My puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    pub name: String,
    pub kind: String,
    /// Its words, for searching.
    pub contents: String,
    pub thumbnail: Thumbnail,
}

/// When a record was saved, and its cover unless it is blank.
pub type Dated = (u64, Option<Cover>);

/// A record that is a puzzle.
trait Shelved: Saved {
    fn name_mut(&mut self) -> &mut String;

    /// The cover, with the name that it has when it has been given none.
    fn cover(&self) -> Cover;
}

fn cover_of_table(table: &super::word_table::WordTable, kind: &str, thumbnail: Thumbnail) -> Cover {
    let words: Vec<_> = table.rows.iter().map(|row| row.entry.word.as_str()).collect();
    Cover {
        name: words[..words.len().min(3)].join(", ") + "…",
        kind: format!("{kind}, {}", counted(words.len(), "word")),
        contents: words.join(" "),
        thumbnail,
    }
}

impl Shelved for crossword::Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.table_mut().title
    }

    fn cover(&self) -> Cover {
        cover_of_table(&self.table, "Crossword", Thumbnail::of_layout(&self.layout))
    }
}

impl Shelved for make::Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.table.title
    }

    fn cover(&self) -> Cover {
        let thumbnail = self.made.as_ref().map(|(_, hiding)| Thumbnail::of_letters(&hiding.grid));
        cover_of_table(&self.table, "Word search", thumbnail.unwrap_or_default())
    }
}

impl Shelved for solve::Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn cover(&self) -> Cover {
        let lines = || self.input.text.lines().map(str::trim).filter(|line| !line.is_empty());
        // A title above the grid is seldom as wide as the second line, which is a row.
        let rows = || lines().map(|line| letters(line, Accents::Keep));
        let width = rows().take(2).last().map(|row| row.len());
        Cover {
            name: lines().next().unwrap_or("Word search").chars().take(40).collect(),
            kind: "Word search to solve".into(),
            contents: format!("{} {}", self.input.words, lines().next_back().unwrap_or_default()),
            thumbnail: Thumbnail::of_rows(rows().skip_while(|row| Some(row.len()) != width)),
        }
    }
}

impl Shelved for fill::Work {
    fn name_mut(&mut self) -> &mut String {
        &mut self.crossword.info.title
    }

    fn cover(&self) -> Cover {
        let answers: Vec<_> =
            self.crossword.clues.iter().map(|clue| clue.answer.as_str()).collect();
        let longest = answers.iter().max_by_key(|answer| answer.len()).filter(|it| !it.is_empty());
        Cover {
            name: longest.map_or("Unfilled grid", |answer| answer).into(),
            kind: format!("Grid, {}", self.crossword.grid.size()),
            contents: answers.join(" "),
            thumbnail: Thumbnail::of_crossword(&self.crossword),
        }
    }
}

impl Shelved for Game {
    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn cover(&self) -> Cover {
        Cover {
            name: self.letters.clone(),
            kind: format!("Target, {} found", counted(self.found.len(), "word")),
            contents: self.found.join(" "),
            thumbnail: Thumbnail::of_target(self.letters.chars()),
        }
    }
}

impl Shelved for Played {
    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn cover(&self) -> Cover {
        let Ok(puzzle) = link::read(&self.payload) else {
            return Cover { name: "Shared puzzle".into(), ..Cover::default() };
        };
        let thumbnail = match &puzzle {
            Puzzle::Crossword(crossword) => Thumbnail::of_crossword(crossword),
            Puzzle::WordSearch(search) => Thumbnail::of_letters(&search.grid),
            Puzzle::Target(target) => Thumbnail::of_target(target.arranged().into_iter()),
        };
        let kind = format!("{}, being played", puzzle.kind());
        Cover { name: puzzle.name().into(), kind, contents: String::new(), thumbnail }
    }
}

/// How a record of a backup stands to the one on the device with the same key.
pub enum Comparison {
    Same,
    Merged(String),
    Different,
}

#[derive(Clone, Copy)]
pub struct Shelf {
    pub name: &'static str,
    /// From the record on the device, and the other.
    pub compare: fn(&str, &str) -> Comparison,
    pub puzzles: Option<PuzzleShelf>,
}

#[derive(Clone, Copy)]
pub struct PuzzleShelf {
    /// `None` if the record cannot be read.
    pub cover: fn(&str) -> Option<Dated>,
    pub renamed: fn(&str, &str) -> Option<String>,
    /// Whether it can have a copy. Progress on a puzzle cannot, since its id is the puzzle.
    pub can_be_copied: bool,
}

impl Shelf {
    pub const PUZZLES: [Self; 6] = [
        Self::of_puzzles::<crossword::Work>(true),
        Self::of_puzzles::<make::Work>(true),
        Self::of_puzzles::<solve::Work>(true),
        Self::of_puzzles::<fill::Work>(true),
        Self::of_puzzles::<Game>(false),
        Self::of_puzzles::<Played>(false),
    ];
    const OTHERS: [Self; 7] = [
        Self::of::<OwnClues>(),
        Self::of::<Settings>(),
        Self::of::<Board>(),
        Self::of::<TargetWords>(),
        Self::of::<FillWords>(),
        Self::of::<fill::FillForm>(),
        Self::of::<ListText>(),
    ];

    pub fn of_key(key: &str) -> Option<Self> {
        let name = key.split_once('/')?.0;
        Self::PUZZLES.into_iter().chain(Self::OTHERS).find(|shelf| shelf.name == name)
    }

    const fn of<W: Saved>() -> Self {
        Self { name: W::SHELF, compare: compare::<W>, puzzles: None }
    }

    const fn of_puzzles<W: Shelved>(can_be_copied: bool) -> Self {
        let puzzles = PuzzleShelf { cover: cover::<W>, renamed: renamed::<W>, can_be_copied };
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

fn cover<W: Shelved>(text: &str) -> Option<Dated> {
    let mut record = decode::<W>(text)?;
    let given = Some(record.value.name_mut().trim().to_owned()).filter(|name| !name.is_empty());
    let cover = (!record.value.is_blank()).then(|| record.value.cover());
    Some((record.saved_at, cover.map(|cover| Cover { name: given.unwrap_or(cover.name), ..cover })))
}

fn renamed<W: Shelved>(text: &str, name: &str) -> Option<String> {
    let mut record = decode::<W>(text)?;
    *record.value.name_mut() = name.into();
    Some(encode(&record.value, record.saved_at))
}
