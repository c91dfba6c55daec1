//! What an editor would object to in a newspaper-style grid.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Crossword;
use crate::grid::{Axis, Direction, Grid, Position, Slot};
use crate::sorting::OrderBy;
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
    let mut entries_through = crossword.grid.map(|_| 0_u8);
    slots.iter().flat_map(|slot| slot.segment.positions()).for_each(|at| entries_through[at] += 1);
    let lights_in = |most| {
        let lights = crossword.lights().map(|(position, _)| position);
        lights.filter(|&position| entries_through[position] <= most).collect::<Vec<_>>()
    };

    let mut flaws = Vec::new();
    let short: Vec<_> =
        slots.iter().copied().filter(|it| it.segment.len < SHORTEST_ENTRY).collect();
    flaws.push(Flaw::in_slots(format!("Only two letters: {}.", names(&short)), &short));
    if style == Style::American {
        let cells = lights_in(1);
        flaws.push(Flaw { message: format!("{}.", counted(cells.len(), "unchecked cell")), cells });
    } else {
        let is_weak = |slot: &Slot| {
            let checked: Vec<_> =
                slot.segment.positions().map(|at| entries_through[at] > 1).collect();
            checked.windows(2).any(|pair| pair == [false; 2])
                || checked.iter().filter(|&&is_checked| is_checked).count() < checked.len() / 2
        };
        let weak: Vec<_> = slots.iter().copied().filter(is_weak).collect();
        flaws.push(Flaw::in_slots(format!("Too many unchecked cells: {}.", names(&weak)), &weak));
    }
    let mut pieces = pieces(&crossword.grid.map(|cell| cell.light().is_some()));
    let message = format!("The grid is in {} pieces.", pieces.len());
    pieces.order_by(Vec::len);
    pieces.pop();
    flaws.push(Flaw { message, cells: pieces.concat() });

    let mut by_answer: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for slot in slots {
        if let Some(answer) = crossword.solution_of(slot.segment) {
            by_answer.entry(answer).or_default().push(slot);
        }
    }
    for (answer, slots) in by_answer.into_iter().filter(|(_, slots)| slots.len() > 1) {
        flaws.push(Flaw::in_slots(format!("{answer} is repeated: {}.", names(&slots)), &slots));
    }
    flaws.retain(|flaw| !flaw.cells.is_empty());
    flaws
}

/// The groups of open cells that touch along an edge.
pub fn pieces(is_open: &Grid<bool>) -> Vec<Vec<Position>> {
    let mut unvisited = is_open.clone();
    let mut pieces = Vec::new();
    for start in is_open.size().positions() {
        let mut piece = Vec::new();
        let mut frontier = vec![start];
        while let Some(position) = frontier.pop() {
            if unvisited.get(position) == Some(&true) {
                unvisited[position] = false;
                piece.push(position);
                let ways = Axis::BOTH.map(Axis::direction).map(|it| [it, Direction::reversed(it)]);
                frontier
                    .extend(ways.as_flattened().iter().filter_map(|&it| position.toward(it, 1)));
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
