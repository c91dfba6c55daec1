//! The slots of a crossword and their numbers.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Direction, Grid, Position, Segment, Size};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Axis {
    #[default]
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub const fn crossing(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    pub const fn direction(self) -> Direction {
        match self {
            Self::Across => Direction::E,
            Self::Down => Direction::S,
        }
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Across => "Across",
            Self::Down => "Down",
        })
    }
}

/// What a solver calls a slot: "17 Across". Names sort as clues are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SlotName {
    pub axis: Axis,
    pub number: usize,
}

impl fmt::Display for SlotName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.number, self.axis)
    }
}

/// A run of two or more cells that holds one entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub name: SlotName,
    pub segment: Segment,
}

/// The slots of a grid by number, across before down.
///
/// `joined(a, b)` says whether an entry runs on from cell `a` to `b`, its right or lower neighbour.
pub fn number_slots(size: Size, joined: impl Fn(Position, Position) -> bool) -> Vec<Slot> {
    let mut slots = Vec::new();
    let mut number = 1;
    for start in size.positions() {
        let earlier = slots.len();
        for axis in Axis::BOTH {
            let direction = axis.direction();
            let next = |&cell: &Position| {
                cell.toward(direction, 1).filter(|&next| size.contains(next) && joined(cell, next))
            };
            let before = || start.toward(direction.reversed(), 1);
            if next(&start).is_some() && !before().is_some_and(|before| joined(before, start)) {
                let len = std::iter::successors(Some(start), next).count();
                slots.push(Slot {
                    name: SlotName { axis, number },
                    segment: Segment { start, direction, len },
                });
            }
        }
        number += usize::from(slots.len() > earlier);
    }
    slots
}

/// How many of the slots pass through each cell. A cell with two is checked.
pub fn count_slots(size: Size, slots: &[Slot]) -> Grid<usize> {
    let mut counts = Grid::from_fn(size, |_| 0);
    slots.iter().flat_map(|slot| slot.segment.positions()).for_each(|at| counts[at] += 1);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unchecked_cells_get_no_number() {
        let rows = [".....", ".#.#.", ".....", ".#.#.", "....."];
        let open = |at: Position| rows[at.row].as_bytes()[at.col] == b'.';
        let names: Vec<_> = number_slots(Size::square(5), |a, b| open(a) && open(b))
            .iter()
            .map(|slot| slot.name.to_string())
            .collect();
        assert_eq!(names, ["1 Across", "1 Down", "2 Down", "3 Down", "4 Across", "5 Across"]);
    }
}
