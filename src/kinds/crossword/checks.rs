//! What an editor would object to in a newspaper-style grid.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Crossword;
use crate::grid::{Direction, Grid, Position, Slot, count_slots};
use crate::lexicon::bank::Region;
use crate::text::counted;

pub const SHORTEST_ENTRY: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// Every cell is in two entries.
    #[default]
    American,
    /// About every other cell is, and never two unchecked cells in a row.
    British,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flaw {
    pub message: String,
    pub cells: Vec<Position>,
}

impl Flaw {
    pub fn in_slots(message: String, slots: &[Slot]) -> Self {
        Self { message, cells: slots.iter().flat_map(|slot| slot.segment.positions()).collect() }
    }
}

pub fn flaws(crossword: &Crossword, style: Style) -> Vec<Flaw> {
    let slots = crossword.slots();
    let is_checked = count_slots(crossword.grid.size(), &slots).map(|&count| count > 1);
    let unchecked = match style {
        // Bars are there to leave some cells unchecked.
        Style::American if !crossword.has_bars() => unchecked_cells(crossword, &is_checked),
        _ => weak_entries(&slots, &is_checked),
    };
    let mut flaws = vec![short_entries(&slots), unchecked, lesser_pieces(crossword)];
    flaws.extend(repeats(crossword, &slots));
    flaws.retain(|flaw| !flaw.cells.is_empty());
    flaws
}

fn short_entries(slots: &[Slot]) -> Flaw {
    let short: Vec<_> =
        slots.iter().copied().filter(|it| it.segment.len < SHORTEST_ENTRY).collect();
    Flaw::in_slots(format!("Only two letters: {}.", names(&short)), &short)
}

fn unchecked_cells(crossword: &Crossword, is_checked: &Grid<bool>) -> Flaw {
    let cells: Vec<_> =
        crossword.lights().map(|(at, _)| at).filter(|&at| !is_checked[at]).collect();
    Flaw { message: format!("{}.", counted(cells.len(), "unchecked cell")), cells }
}

/// The entries with two unchecked cells in a row, or with fewer than half checked, rounded down.
fn weak_entries(slots: &[Slot], is_checked: &Grid<bool>) -> Flaw {
    let is_weak = |slot: &Slot| {
        let checked: Vec<_> = slot.segment.positions().map(|at| is_checked[at]).collect();
        checked.windows(2).any(|pair| pair == [false; 2])
            || checked.iter().filter(|&&is_checked| is_checked).count() < checked.len() / 2
    };
    let weak: Vec<_> = slots.iter().copied().filter(is_weak).collect();
    Flaw::in_slots(format!("Too many unchecked cells: {}.", names(&weak)), &weak)
}

/// Every piece of the grid but the largest.
fn lesser_pieces(crossword: &Crossword) -> Flaw {
    let is_open = crossword.grid.map(|cell| cell.light().is_some());
    let mut pieces = joined_pieces(&is_open, |a, b| crossword.runs_on(a.min(b), a.max(b)));
    let message = format!("The grid is in {} pieces.", pieces.len());
    pieces.sort_by_key(Vec::len);
    pieces.pop();
    Flaw { message, cells: pieces.concat() }
}

fn repeats(crossword: &Crossword, slots: &[Slot]) -> Vec<Flaw> {
    let mut by_answer: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &slot in slots {
        if let Some(answer) = crossword.solution_of(slot.segment) {
            by_answer.entry(answer).or_default().push(slot);
        }
    }
    let flaw = |(answer, slots): (String, Vec<Slot>)| {
        Flaw::in_slots(format!("{answer} is repeated: {}.", names(&slots)), &slots)
    };
    by_answer.into_iter().filter(|(_, slots)| slots.len() > 1).map(flaw).collect()
}

/// The groups of open cells that touch along an edge.
pub fn pieces(is_open: &Grid<bool>) -> Vec<Vec<Position>> {
    joined_pieces(is_open, |_, _| true)
}

fn joined_pieces(
    is_open: &Grid<bool>,
    joined: impl Fn(Position, Position) -> bool,
) -> Vec<Vec<Position>> {
    let mut unvisited = is_open.clone();
    let mut pieces = Vec::new();
    for start in is_open.size().positions() {
        let mut piece = Vec::new();
        let mut frontier = vec![start];
        while let Some(position) = frontier.pop() {
            if unvisited.get(position) == Some(&true) {
                unvisited[position] = false;
                piece.push(position);
                let ways = [Direction::E, Direction::W, Direction::S, Direction::N];
                let neighbours = ways.into_iter().filter_map(|way| position.toward(way, 1));
                frontier.extend(neighbours.filter(|&next| joined(position, next)));
            }
        }
        if !piece.is_empty() {
            pieces.push(piece);
        }
    }
    pieces
}

fn names(slots: &[Slot]) -> String {
    const MOST_NAMED: usize = 4;
    let named: Vec<_> = slots.iter().take(MOST_NAMED).map(|slot| slot.name.to_string()).collect();
    match slots.len() - named.len() {
        0 => named.join(", "),
        others => format!("{} and {others} more", named.join(", ")),
    }
}

impl Style {
    /// The style that finds less fault with a grid.
    pub fn of(crossword: &Crossword) -> Self {
        let flawed_cells =
            |style: &Self| flaws(crossword, *style).iter().map(|it| it.cells.len()).sum::<usize>();
        [Self::American, Self::British].into_iter().min_by_key(flawed_cells).unwrap_or_default()
    }

    pub fn usual_spelling(self) -> Region {
        match self {
            Self::American => Region::American,
            Self::British => Region::British,
        }
    }
}
