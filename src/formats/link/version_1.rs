//! Version 1 of a shared puzzle. Links outlive releases, so an array may only gain optional items.
//!
//! Tuples stand in place of named fields to keep a worksheet's QR code small.

use serde::{Deserialize, Serialize};

use crate::grid::{Axis, Direction, Grid, Position, Segment, Slot, SlotName};
use crate::puzzle::{
    Cell, Clue, Crossword, HiddenWord, Info, Light, Puzzle, TargetPuzzle, Targets, WordSearch,
};
use crate::text::{Entry, Letter};

const BLOCK: char = '#';
const OMITTED: char = '_';

/// Title, author, copyright and notes.
type WireInfo = [String; 4];
/// A clue's number, negative if it runs down.
type WireName = i32;
/// Row, column, direction (clockwise from east) and length.
type WireSegment = [usize; 4];
/// Slots, text, enumeration and answer.
type WireClue = (Vec<WireName>, String, String, String);
/// Word, clue and places.
type WireWord = (String, String, Vec<WireSegment>);

#[derive(Serialize, Deserialize)]
pub enum Wire {
    /// The rows have a character a cell: a block, an omitted cell, or a hexadecimal digit whose
    /// bits are given, circled, barred right and barred below. The lights' solutions follow in
    /// reading order, without any blanks at the end. Last come the puzzle's own slots.
    #[serde(rename = "c")]
    Crossword(
        WireInfo,
        Vec<String>,
        Vec<String>,
        Vec<WireClue>,
        Option<Vec<(WireName, WireSegment)>>,
    ),
    /// The rows have spaces between their cells. The flags are lower case and clues for words.
    /// Last comes the hidden message, if there is one.
    #[serde(rename = "s")]
    Search(
        WireInfo,
        Vec<String>,
        Vec<WireWord>,
        [bool; 2],
        #[serde(default, skip_serializing_if = "String::is_empty")] String,
    ),
    /// Letters, centre and shortest length, plurals, rules, targets, answers and unlisted words.
    #[serde(rename = "t")]
    Target(
        WireInfo,
        String,
        [usize; 2],
        bool,
        String,
        [usize; 3],
        Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<String>,
    ),
}

impl Wire {
    pub fn of(puzzle: &Puzzle) -> Self {
        let Info { title, author, copyright, notes } = puzzle.info().clone();
        let info = [title, author, copyright, notes];
        match puzzle {
            Puzzle::Crossword(crossword) => {
                let rows = crossword.grid.rows().map(|row| row.iter().map(symbol).collect());
                let mut solutions: Vec<_> =
                    crossword.lights().map(|(_, light)| light.solution.clone()).collect();
                solutions.truncate(
                    solutions.iter().rposition(|it| !it.is_empty()).map_or(0, |at| at + 1),
                );
                let clues = crossword.clues.iter().cloned().map(|clue| {
                    (
                        clue.slots().map(wire_name).collect(),
                        clue.text,
                        clue.enumeration,
                        clue.answer,
                    )
                });
                let wire_slot = |slot: &Slot| (wire_name(slot.name), wire_segment(&slot.segment));
                let slots =
                    crossword.own_slots.as_ref().map(|it| it.iter().map(wire_slot).collect());
                Self::Crossword(info, rows.collect(), solutions, clues.collect(), slots)
            }
            Puzzle::WordSearch(search) => {
                // A space inside a cell, which only an edited backup has, would make it two.
                let cell = |letter: &Letter| letter.as_str().split(' ').collect::<String>();
                let spaced = |row: &[Letter]| row.iter().map(cell).collect::<Vec<_>>().join(" ");
                let words = search.words.iter().cloned().map(|HiddenWord { entry, places }| {
                    (entry.word, entry.clue, places.iter().map(wire_segment).collect())
                });
                let rows = search.grid.rows().map(spaced).collect();
                let flags = [search.lower_case, search.by_clues];
                Self::Search(info, rows, words.collect(), flags, search.message.clone())
            }
            Puzzle::Target(target) => Self::Target(
                info,
                target.letters.iter().collect(),
                [target.centre, target.shortest],
                target.plurals,
                target.rules.clone(),
                target.targets.named().map(|(_, count)| count),
                target.answers.clone(),
                target.unlisted.clone(),
            ),
        }
    }

    pub fn puzzle(self) -> Option<Puzzle> {
        let info =
            |[title, author, copyright, notes]: WireInfo| Info { title, author, copyright, notes };
        Some(match self {
            Self::Crossword(about, rows, solutions, clues, slots) => {
                let mut solutions = solutions.into_iter();
                let rows =
                    rows.iter().map(|row| row.chars().map(|it| cell(it, &mut solutions)).collect());
                let slot = |(number, at)| Some(Slot { name: name(number), segment: segment(at)? });
                Puzzle::Crossword(Crossword {
                    info: info(about),
                    grid: Grid::from_rows(rows.collect::<Option<_>>()?)?,
                    clues: clues.into_iter().map(clue).collect::<Option<_>>()?,
                    own_slots: match slots {
                        Some(slots) => Some(slots.into_iter().map(slot).collect::<Option<_>>()?),
                        None => None,
                    },
                })
            }
            Self::Search(about, rows, words, [lower_case, by_clues], message) => {
                let rows = rows.iter().map(|row| row.split(' ').map(Letter::of_cell).collect());
                let word = |(word, clue, places): WireWord| {
                    let places = places.into_iter().map(segment).collect::<Option<_>>()?;
                    Some(HiddenWord { entry: Entry { word, clue }, places })
                };
                let grid = Grid::from_rows(rows.collect())?;
                let words = words.into_iter().map(word).collect::<Option<_>>()?;
                Puzzle::WordSearch(WordSearch {
                    info: info(about),
                    grid,
                    words,
                    lower_case,
                    by_clues,
                    message,
                })
            }
            Self::Target(
                about,
                letters,
                [centre, shortest],
                plurals,
                rules,
                targets,
                answers,
                unlisted,
            ) => {
                let [good, very_good, excellent] = targets;
                Puzzle::Target(TargetPuzzle {
                    info: info(about),
                    letters: letters.chars().collect::<Vec<_>>().try_into().ok()?,
                    targets: Targets { good, very_good, excellent },
                    centre,
                    shortest,
                    plurals,
                    rules,
                    answers,
                    unlisted,
                })
            }
        })
    }
}

fn symbol(cell: &Cell) -> char {
    match cell {
        Cell::Block => BLOCK,
        Cell::Omitted => OMITTED,
        Cell::Light(Light { given, circled, bar_right, bar_below, .. }) => {
            let flags = [bar_below, bar_right, circled, given].map(|&flag| u32::from(flag));
            let digit = flags.into_iter().fold(0, |digit, flag| 2 * digit + flag);
            char::from_digit(digit, 16).expect("four bits are one digit")
        }
    }
}

fn cell(symbol: char, solutions: &mut impl Iterator<Item = String>) -> Option<Cell> {
    Some(match symbol {
        BLOCK => Cell::Block,
        OMITTED => Cell::Omitted,
        _ => {
            let digit = symbol.to_digit(16)?;
            let [given, circled, bar_right, bar_below] = [1, 2, 4, 8].map(|bit| digit & bit != 0);
            let solution = solutions.next().unwrap_or_default();
            Cell::Light(Light { solution, given, circled, bar_right, bar_below })
        }
    })
}

fn clue((slots, text, enumeration, answer): WireClue) -> Option<Clue> {
    let mut slots = slots.into_iter().map(name);
    let first = slots.next()?;
    Some(Clue { continued: slots.collect(), text, answer, enumeration, ..Clue::blank(first) })
}

fn wire_name(SlotName { axis, number }: SlotName) -> WireName {
    if axis == Axis::Across { number as i32 } else { (number as i32).wrapping_neg() }
}

fn name(number: WireName) -> SlotName {
    let axis = if number < 0 { Axis::Down } else { Axis::Across };
    SlotName { axis, number: number.unsigned_abs() as usize }
}

fn wire_segment(&Segment { start, direction, len }: &Segment) -> WireSegment {
    [start.row, start.col, direction as usize, len]
}

fn segment([row, col, direction, len]: WireSegment) -> Option<Segment> {
    Some(Segment {
        start: Position::new(row, col),
        direction: *Direction::ALL.get(direction)?,
        len,
    })
}
