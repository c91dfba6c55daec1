//! A symmetrical pattern of blocks with some of the wanted words in it.

use super::super::shape;
use crate::grid::{Axis, Grid, Pattern, Position, Segment, Size, Square, Symmetry};
use crate::kinds::crossword::checks::Style;
use crate::lexicon::scored::{ScoredList, WordId, ones};
use crate::limits::FILL_SIDE;

/// Some cells of one row or column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub axis: Axis,
    pub line: usize,
    pub start: usize,
    pub len: usize,
}

impl Span {
    pub fn of(Segment { start, direction, len }: Segment) -> Self {
        match direction == Axis::Across.direction() {
            true => Self { axis: Axis::Across, line: start.row, start: start.col, len },
            false => Self { axis: Axis::Down, line: start.col, start: start.row, len },
        }
    }

    /// The cell so far along its line.
    pub fn on_line(self, at: usize) -> Position {
        match self.axis {
            Axis::Across => Position::new(self.line, at),
            Axis::Down => Position::new(at, self.line),
        }
    }

    pub fn end(self) -> usize {
        self.start + self.len
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        (self.start..self.end()).map(move |at| self.on_line(at))
    }

    /// How far into each of them two spans cross, if they do.
    pub fn crossing(self, other: Self) -> Option<(usize, usize)> {
        let into = |one: Self, line: usize| line.checked_sub(one.start).filter(|&it| it < one.len);
        into(self, other.line).zip(into(other, self.line)).filter(|_| self.axis != other.axis)
    }
}

#[derive(Clone, PartialEq)]
pub struct Layout {
    pub side: usize,
    pub style: Style,
    pub symmetry: Symmetry,
    /// By axis and line, a bit for each block.
    blocks: [[u64; FILL_SIDE]; 2],
    pub placed: Vec<(WordId, Span)>,
}

impl Layout {
    /// An open square, or a bare lattice.
    pub fn new(side: usize, style: Style, symmetry: Symmetry) -> Self {
        let blocks = [[0; FILL_SIDE]; 2];
        let mut layout = Self { side, style, symmetry, blocks, placed: Vec::new() };
        for at in Size::square(side).positions() {
            layout.set(at, !layout.has_entries(at.row) && !layout.has_entries(at.col));
        }
        layout
    }

    /// As `clone_from`, for a layout of the same grid, and without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.blocks = other.blocks;
        self.placed.clone_from(&other.placed);
    }

    /// In a lattice, every second line has only the unchecked cells of the other axis.
    pub fn has_entries(&self, line: usize) -> bool {
        self.style == Style::American || line.is_multiple_of(2)
    }

    /// A bit for each block of each line.
    pub fn lines(&self, axis: Axis) -> &[u64] {
        &self.blocks[axis as usize][..self.side]
    }

    pub fn is_block(&self, at: Position) -> bool {
        self.blocks[0][at.row] >> at.col & 1 == 1
    }

    /// Changes a cell and its partner.
    pub fn set(&mut self, position: Position, is_block: bool) {
        for at in [position, self.symmetry.partner(position, Size::square(self.side))] {
            if self.is_block(at) != is_block {
                self.blocks[0][at.row] ^= 1 << at.col;
                self.blocks[1][at.col] ^= 1 << at.row;
            }
        }
    }

    /// The runs of open cells in a line.
    pub fn runs(&self, axis: Axis, line: usize) -> impl Iterator<Item = Span> + use<> {
        let mut next = 0;
        let ends = ones(self.lines(axis)[line] | 1 << self.side);
        let runs = ends.map(move |end| {
            let start = std::mem::replace(&mut next, end + 1);
            Span { axis, line, start, len: end - start }
        });
        runs.filter(|run| run.len > 0)
    }

    pub fn is_slot(&self, span: Span) -> bool {
        let walled = self.lines(span.axis)[span.line] << 1 | 1 | 2 << self.side;
        (walled >> span.start) & ((4 << span.len) - 1) == 1 | 2 << span.len
    }

    /// Blocks out every run that is too short for an entry, and drops the words whose slots have changed.
    pub fn tidy(&mut self) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for axis in Axis::BOTH {
                for line in 0..self.side {
                    let short = shape::in_short_runs(self.lines(axis)[line], self.side);
                    for at in ones(if self.has_entries(line) { short } else { 0 }) {
                        self.set(Span { axis, line, start: 0, len: 0 }.on_line(at), true);
                        has_changed = true;
                    }
                }
            }
        }
        let mut placed = std::mem::take(&mut self.placed);
        placed.retain(|&(_, span)| self.is_slot(span));
        self.placed = placed;
    }

    /// How many words are in the way of this one, at the least.
    pub fn displaced(&self, word: WordId, span: Span, list: &ScoredList) -> usize {
        self.placed.iter().filter(|&&other| is_in_the_way(other, (word, span), list)).count()
    }

    /// Puts a word in a slot. Those that it overwrites or repeats go.
    pub fn place(&mut self, word: WordId, span: Span, list: &ScoredList) {
        self.placed.retain(|&other| !is_in_the_way(other, (word, span), list));
        self.placed.push((word, span));
    }

    pub fn pattern(&self, list: &ScoredList) -> Pattern {
        let square = |at| if self.is_block(at) { Square::Block } else { Square::Empty };
        let mut pattern = Grid::from_fn(Size::square(self.side), square);
        for &(word, span) in &self.placed {
            for (at, letter) in span.positions().zip(list.letters(word)) {
                pattern[at] = Square::Letter(letter.clone());
            }
        }
        pattern
    }
}

fn is_in_the_way(
    (other, its): (WordId, Span),
    (word, span): (WordId, Span),
    list: &ScoredList,
) -> bool {
    let clashes = |(here, there)| list.codes(word)[here] != list.codes(other)[there];
    let overlaps = its.start <= span.end() && span.start <= its.end();
    other == word
        || (its.axis, its.line) == (span.axis, span.line) && overlaps
        || span.crossing(its).is_some_and(clashes)
}
