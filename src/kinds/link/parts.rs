//! The parts that the links of several kinds have. Links outlive releases, so an array may only
//! gain optional items. Tuples stand in place of named fields to keep a worksheet's QR code small.

use crate::grid::{Direction, Position, Segment};
use crate::kinds::Info;

/// Title, author, copyright and notes.
pub type WireInfo = [String; 4];
/// Row, column, direction (clockwise from east) and length.
pub type WireSegment = [usize; 4];

pub fn wire_info(info: &Info) -> WireInfo {
    let Info { title, author, copyright, notes } = info.clone();
    [title, author, copyright, notes]
}

pub fn info([title, author, copyright, notes]: WireInfo) -> Info {
    Info { title, author, copyright, notes }
}

pub fn wire_segment(&Segment { start, direction, len }: &Segment) -> WireSegment {
    [start.row, start.col, direction as usize, len]
}

pub fn segment([row, col, direction, len]: WireSegment) -> Option<Segment> {
    Some(Segment {
        start: Position::new(row, col),
        direction: *Direction::ALL.get(direction)?,
        len,
    })
}
