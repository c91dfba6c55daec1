//! Places and rectangles on the canvas, and lines of cells as bits.
//!
//! The canvas is larger than any board, so that a board can slide or grow round a layout without
//! a word being moved. A line is a row for across words and a column for down words, which lets
//! one piece of code serve both axes.

use crate::grid::{Axis, Direction, Position, Segment, Size};

/// One bit for each cell of a line.
pub type Cells = u128;

/// Lines on each axis. The first and last stay empty, so every line in use has two neighbours.
pub const LINES: usize = Cells::BITS as usize;

pub const CANVAS: Rect = Rect([Span { start: 1, end: LINES - 1 }; 2]);

/// The cells before each position. WebAssembly has no 128-bit shift, and a look-up is faster than
/// the call that stands in for one.
static BEFORE: [Cells; LINES + 1] = {
    let mut table = [0; LINES + 1];
    let mut at = 0;
    while at < LINES {
        table[at + 1] = table[at] << 1 | 1;
        at += 1;
    }
    table
};

pub fn before(at: usize) -> Cells {
    BEFORE[at]
}

pub fn cell(at: usize) -> Cells {
    BEFORE[at] ^ BEFORE[at + 1]
}

pub fn first(cells: Cells) -> usize {
    cells.trailing_zeros() as usize
}

/// The position after the last of the cells.
pub fn after_last(cells: Cells) -> usize {
    LINES - cells.leading_zeros() as usize
}

pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (cells != 0).then(|| first(cells))?;
        cells &= cells - 1;
        Some(at)
    })
}

/// The cells and their neighbours in the line.
pub fn widened(cells: Cells) -> Cells {
    cells | cells << 1 | cells >> 1
}

/// Positions from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, len: usize) -> Self {
        Self { start, end: start + len }
    }

    /// This span, stretched at both ends for as long as the cells go on.
    pub fn stretched_over(self, cells: Cells) -> Self {
        Self {
            start: after_last(!cells & before(self.start)),
            end: first(!cells & !before(self.end)),
        }
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start..self.end
    }

    pub fn cells(self) -> Cells {
        before(self.end) ^ before(self.start)
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect([Span; 2]);

impl Rect {
    pub fn from_fn(along: impl FnMut(Axis) -> Span) -> Self {
        Self(Axis::BOTH.map(along))
    }

    /// A rectangle in the middle of the canvas.
    pub fn centred(size: Size) -> Self {
        Self([size.cols, size.rows].map(|len| Span::new((LINES - len) / 2, len)))
    }

    /// The positions that it covers in a line of this axis.
    pub fn along(self, axis: Axis) -> Span {
        self.0[axis as usize]
    }

    /// The lines of this axis that pass through it.
    pub fn lines(self, axis: Axis) -> Span {
        self.along(axis.crossing())
    }

    pub fn with(mut self, axis: Axis, along: Span) -> Self {
        self.0[axis as usize] = along;
        self
    }

    pub fn size(self) -> Size {
        Size { rows: self.along(Axis::Down).len(), cols: self.along(Axis::Across).len() }
    }

    pub fn corner(self) -> Position {
        Position::new(self.along(Axis::Down).start, self.along(Axis::Across).start)
    }

    /// Half the perimeter, with the longer side counted twice: small and square is least.
    pub fn sprawl(self) -> usize {
        let size = self.size();
        size.rows + size.cols + size.longer_side()
    }

    pub fn contains(self, other: Self) -> bool {
        Axis::BOTH.iter().all(|&axis| self.along(axis).contains(other.along(axis)))
    }

    pub fn union(self, other: Self) -> Self {
        Self::from_fn(|axis| {
            let (ours, theirs) = (self.along(axis), other.along(axis));
            Span { start: ours.start.min(theirs.start), end: ours.end.max(theirs.end) }
        })
    }

    /// With a margin on every side, as far as the canvas goes.
    pub fn padded(self, margin: usize) -> Self {
        Self(self.0.map(|span| Span {
            start: span.start.saturating_sub(margin).max(1),
            end: (span.end + margin).min(LINES - 1),
        }))
    }

    /// The steps across and down that lie between two rectangles.
    pub fn gap_to(self, other: Self) -> usize {
        let gap = |(ours, theirs): (Span, Span)| {
            ours.start.max(theirs.start).saturating_sub(ours.end.min(theirs.end))
        };
        self.0.into_iter().zip(other.0).map(gap).sum()
    }
}

/// Where a word lies on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub axis: Axis,
    line: u8,
    start: u8,
    len: u8,
}

impl Place {
    pub fn new(axis: Axis, line: usize, span: Span) -> Self {
        Self { axis, line: line as u8, start: span.start as u8, len: span.len() as u8 }
    }

    /// The place of `len` letters whose letter at `offset` is in the cell `at` of a line, if that
    /// is all on the canvas.
    pub fn through(axis: Axis, line: usize, at: usize, offset: usize, len: usize) -> Option<Self> {
        let span = Span::new(at.checked_sub(offset)?, len);
        CANVAS.along(axis).contains(span).then(|| Self::new(axis, line, span))
    }

    /// The place of a segment that runs across or down on a board whose top left is `corner`.
    pub fn of(segment: Segment, corner: Position) -> Self {
        let (row, col) = (corner.row + segment.start.row, corner.col + segment.start.col);
        match segment.direction {
            Direction::S => Self::new(Axis::Down, col, Span::new(row, segment.len)),
            _ => Self::new(Axis::Across, row, Span::new(col, segment.len)),
        }
    }

    /// The segment on a board whose top left is `corner`.
    pub fn segment(self, corner: Position) -> Segment {
        let start = self.rect().corner();
        Segment {
            start: Position::new(start.row - corner.row, start.col - corner.col),
            direction: self.axis.direction(),
            len: self.len.into(),
        }
    }

    pub fn line(self) -> usize {
        self.line.into()
    }

    pub fn span(self) -> Span {
        Span::new(self.start.into(), self.len.into())
    }

    pub fn rect(self) -> Rect {
        Rect([Span::new(self.line(), 1); 2]).with(self.axis, self.span())
    }
}
