//! The grid while it is being made: its letters, and the words that cover each cell.
//!
//! Cells are numbered in reading order inside a border, so a step in any direction is one addition
//! (its *stride*) and a walk stops at the edge without a test of its own.
//! The cells outside a shape are more of that border.

use super::openings::Openings;
use super::problem::area;
use crate::engines::word_search::matcher::Code;
use crate::grid::{Direction, Grid, Position, Segment, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Border,
    Empty,
    Letter(Code),
}

pub struct Board {
    size: Size,
    /// The cells that take letters.
    area: usize,
    cells: Vec<Cell>,
    covers: Vec<Vec<usize>>,
    places: Vec<Option<Segment>>,
    openings: Openings,
    words_placed: usize,
    letters_placed: usize,
    cells_covered: usize,
}

impl Board {
    pub fn new(mask: &Grid<bool>, word_count: usize, alphabet_len: usize) -> Self {
        let size = mask.size();
        let cell_count = (size.rows + 2) * (size.cols + 2);
        let mut board = Self {
            size,
            area: area(mask),
            cells: vec![Cell::Border; cell_count],
            covers: vec![Vec::new(); cell_count],
            places: vec![None; word_count],
            openings: Openings::new(mask, alphabet_len),
            words_placed: 0,
            letters_placed: 0,
            cells_covered: 0,
        };
        for position in size.positions().filter(|&at| mask[at]) {
            let index = board.index(position);
            board.cells[index] = Cell::Empty;
        }
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&self) -> usize {
        self.area
    }

    pub fn places(&self) -> &[Option<Segment>] {
        &self.places
    }

    pub fn openings(&self) -> &Openings {
        &self.openings
    }

    pub fn words_placed(&self) -> usize {
        self.words_placed
    }

    pub fn letters_placed(&self) -> usize {
        self.letters_placed
    }

    pub fn cells_covered(&self) -> usize {
        self.cells_covered
    }

    pub fn index(&self, position: Position) -> usize {
        (position.row + 1) * (self.size.cols + 2) + position.col + 1
    }

    pub fn stride(&self, direction: Direction) -> isize {
        let (down, right) = direction.offset();
        down * (self.size.cols as isize + 2) + right
    }

    /// The cells of a place, from its first letter.
    pub fn indices(&self, place: Segment) -> impl Iterator<Item = usize> + use<> {
        let (start, stride) = (self.index(place.start), self.stride(place.direction));
        (0..place.len as isize).map(move |step| start.wrapping_add_signed(step * stride))
    }

    /// The end cells of a place, the earlier in reading order first.
    pub fn ends(&self, place: Segment) -> (usize, usize) {
        let start = self.index(place.start);
        let end =
            start.wrapping_add_signed((place.len as isize - 1) * self.stride(place.direction));
        (start.min(end), start.max(end))
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
    }

    pub fn letter(&self, index: usize) -> Option<Code> {
        match self.cells[index] {
            Cell::Letter(code) => Some(code),
            Cell::Border | Cell::Empty => None,
        }
    }

    /// The placed words that use a cell.
    pub fn covers(&self, index: usize) -> &[usize] {
        &self.covers[index]
    }

    /// Whether the line between two cells is wholly inside one placed word. Words are straight,
    /// so one that covers both ends covers the rest.
    pub fn is_inside_a_word(&self, (first, last): (usize, usize)) -> bool {
        self.covers[first].iter().any(|word| self.covers[last].contains(word))
    }

    /// Whether a word here would lie inside a placed word, or a placed word inside it.
    pub fn would_nest(&self, place: Segment) -> bool {
        let (first, last) = self.ends(place);
        let stride = self.stride(place.direction).unsigned_abs();
        let is_covered =
            |at: usize| (first..=last).contains(&at) && (at - first).is_multiple_of(stride);
        let crossed = self.indices(place).flat_map(|index| &self.covers[index]);
        let mut ends = crossed.filter_map(|&word| self.places[word]).map(|other| self.ends(other));
        self.is_inside_a_word((first, last)) || ends.any(|(a, b)| is_covered(a) && is_covered(b))
    }

    /// Writes a word into one of its openings.
    pub fn lay(&mut self, word: usize, codes: &[Code], place: Segment) {
        for ((index, position), &code) in self.indices(place).zip(place.positions()).zip(codes) {
            if self.covers[index].is_empty() {
                self.cells[index] = Cell::Letter(code);
                self.openings.toggle(position, code);
                self.cells_covered += 1;
            }
            self.covers[index].push(word);
        }
        self.places[word] = Some(place);
        self.words_placed += 1;
        self.letters_placed += place.len;
    }

    /// Takes a word off, leaving the letters that others use, and tells where it was.
    pub fn lift(&mut self, word: usize) -> Option<Segment> {
        let place = self.places[word].take()?;
        for (index, position) in self.indices(place).zip(place.positions()) {
            self.covers[index].retain(|&other| other != word);
            if let (Some(code), true) = (self.letter(index), self.covers[index].is_empty()) {
                self.cells[index] = Cell::Empty;
                self.openings.toggle(position, code);
                self.cells_covered -= 1;
            }
        }
        self.words_placed -= 1;
        self.letters_placed -= place.len;
        Some(place)
    }

    /// Writes a filler letter. No word may be laid or lifted until it is erased.
    pub fn write_filler(&mut self, index: usize, code: Code) {
        self.cells[index] = Cell::Letter(code);
    }

    pub fn erase_filler(&mut self, index: usize) {
        self.cells[index] = Cell::Empty;
    }
}
