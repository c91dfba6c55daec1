//! A crossword in a link.

use serde::{Deserialize, Serialize};

use super::{Cell, Clue, Crossword, Light};
use crate::grid::{Axis, Grid, Slot, SlotName};
use crate::kinds::fill_in::FillIn;
use crate::kinds::link::Linked;
use crate::kinds::link::parts::{WireInfo, WireSegment, info, segment, wire_info, wire_segment};
use crate::kinds::{Kind, Puzzle};

const BLOCK: char = '#';
const OMITTED: char = '_';

/// A clue's number, negative if it runs down.
type WireName = i32;
/// Slots, text, enumeration and answer.
type WireClue = (Vec<WireName>, String, String, String);

/// The rows have a character a cell: a block, an omitted cell, or a hexadecimal digit whose bits
/// are given, circled, barred right and barred below. The lights' solutions follow in reading
/// order, without any blanks at the end. Last come the puzzle's own slots.
#[derive(Serialize, Deserialize)]
pub struct CrosswordLink(
    WireInfo,
    Vec<String>,
    Vec<String>,
    Vec<WireClue>,
    Option<Vec<(WireName, WireSegment)>>,
);

impl Linked for Crossword {
    type Link = CrosswordLink;

    fn link(&self) -> CrosswordLink {
        let rows = self.grid.rows().map(|row| row.iter().map(symbol).collect());
        let mut solutions: Vec<_> = self.lights().map(|(_, it)| it.solution.clone()).collect();
        solutions.truncate(solutions.iter().rposition(|it| !it.is_empty()).map_or(0, |at| at + 1));
        let clues = self.clues.iter().cloned().map(|clue| {
            (clue.slots().map(wire_name).collect(), clue.text, clue.enumeration, clue.answer)
        });
        let wire_slot = |slot: &Slot| (wire_name(slot.name), wire_segment(&slot.segment));
        let slots = self.own_slots.as_ref().map(|it| it.iter().map(wire_slot).collect());
        CrosswordLink(wire_info(&self.info), rows.collect(), solutions, clues.collect(), slots)
    }

    fn from_link(link: CrosswordLink) -> Option<Puzzle> {
        link.read().filter(Kind::is_sound).map(FillIn::recognise)
    }
}

impl CrosswordLink {
    pub fn read(self) -> Option<Crossword> {
        let Self(about, rows, solutions, clues, slots) = self;
        let mut solutions = solutions.into_iter();
        let rows = rows.iter().map(|row| row.chars().map(|it| cell(it, &mut solutions)).collect());
        let slot = |(number, at)| Some(Slot { name: name(number), segment: segment(at)? });
        Some(Crossword {
            info: info(about),
            grid: Grid::from_rows(rows.collect::<Option<_>>()?)?,
            clues: clues.into_iter().map(clue).collect::<Option<_>>()?,
            own_slots: match slots {
                Some(slots) => Some(slots.into_iter().map(slot).collect::<Option<_>>()?),
                None => None,
            },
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
