//! The cell being typed in a crossword, and the way that typing runs.

use super::{Axis, Direction, Position, Size, Slot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub position: Position,
    pub axis: Axis,
}

impl Cursor {
    pub fn at_start_of(slot: &Slot) -> Self {
        Self { position: slot.segment.start, axis: slot.name.axis }
    }

    /// The slot that typing runs along, or else the other one through the cell.
    pub fn slot(self, slots: &[Slot]) -> Option<Slot> {
        let through = slots.iter().filter(|slot| slot.segment.covers(self.position));
        through.min_by_key(|slot| slot.name.axis != self.axis).copied()
    }

    /// A second tap on a cell turns the direction.
    pub fn tapped(self, position: Position) -> Self {
        let axis = if position == self.position { self.axis.crossing() } else { self.axis };
        Self { position, axis }
    }

    /// Turned, if need be, to run along a slot.
    pub fn aligned(self, slots: &[Slot]) -> Self {
        Self { axis: self.slot(slots).map_or(self.axis, |slot| slot.name.axis), ..self }
    }

    /// At the next cell in a direction that `stops` accepts, if there is one.
    pub fn moved(self, direction: Direction, size: Size, stops: impl Fn(Position) -> bool) -> Self {
        let cells = (1..).map_while(|distance| self.position.toward(direction, distance));
        let next = cells.take_while(|&at| size.contains(at)).find(|&at| stops(at));
        Self { position: next.unwrap_or(self.position), ..self }
    }

    /// The slots after this one in the order of the clues, or before it, round to itself.
    pub fn slots_from(self, slots: &[Slot], backwards: bool) -> Vec<Slot> {
        let mut order = slots.to_vec();
        order.sort_by_key(|slot| slot.name);
        if backwards {
            order.reverse();
        }
        let current = self.slot(slots);
        let next = order.iter().position(|&slot| Some(slot) == current).map_or(0, |at| at + 1);
        order.rotate_left(next);
        order
    }
}
