//! How far a pattern is from valid, and how hard it looks to fill.
//!
//! Long entries are costly where they cross other long ones, since that is what an open corner is
//! made of. An entry through theme letters costs more the fewer words fit it.

use std::rc::Rc;

use super::problem::Constraints;
use super::shape;
use super::theme::Seed;
use super::weights::Weights;
use crate::grid::{Axis, Pattern, Position, Segment, Square};
use crate::kinds::crossword::checks::{SHORTEST_ENTRY, Style};
use crate::lexicon::scored::{ScoredList, ones};
use crate::limits::FILL_SIDE;

/// For anything that makes a pattern invalid.
const FAULT: f32 = 22.0;
/// For each entry over the constraints's limit.
const EXTRA_WORD: f32 = 9.0;
/// For every block, and on top of that for each one too many.
const BLOCK: f32 = 1.2;
const EXTRA_BLOCK: f32 = 3.0;
/// Three-letter entries are the dullest.
const SHORTEST_WORD: f32 = 1.0;
const SHORTEST_LATTICE_WORD: f32 = 8.0;
/// Unchecked cells make a lattice's long entries no harder, but a grid of nothing else is no
/// puzzle. An entry costs the square of its length over this.
const LATTICE_LENGTH_DIVISOR: f32 = 20.0;
/// A slot with fewer words than this is costly, by `SCARCITY` for each halving.
const PLENTY: usize = 128;
const SCARCITY: f32 = 1.1;

/// A newspaper's pattern has no long bars of blocks.
const OVERLONG_BAR: f32 = 3.0;
/// For a block that ends a line of a lattice, which shortens an entry and adds none.
const LATTICE_STUB: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Cost {
    pub points: f32,
    pub is_valid: bool,
}

/// What one run of cells costs.
#[derive(Clone, Copy)]
struct Rating {
    faults: usize,
    points: f32,
}

#[derive(Clone, Copy, Default)]
struct Line {
    /// A bit for each block.
    blocks: u64,
    words: usize,
    faults: usize,
    points: f32,
}

/// A pattern by rows and by columns, with what each of them costs.
pub struct Lines {
    by_axis: [Vec<Line>; 2],
    /// For each axis and cell, in reading order, the square of its entry's length.
    squared_lengths: [Vec<u32>; 2],
}

impl Lines {
    pub fn is_block(&self, position: Position) -> bool {
        self.by_axis[0][position.row].blocks >> position.col & 1 == 1
    }

    /// The blocks of each row, and then spare rows.
    fn rows(&self) -> [u64; FILL_SIDE] {
        let mut rows = [0; FILL_SIDE];
        rows.iter_mut().zip(&self.by_axis[0]).for_each(|(row, line)| *row = line.blocks);
        rows
    }
}

pub struct Judge {
    list: Rc<ScoredList>,
    constraints: Rc<Constraints>,
    weights: Weights,
    seed: Pattern,
    /// By row, a bit for each cell of a theme entry or its mirror.
    theme_cells: Vec<u64>,
    /// By axis, line, start and length: a run's rating, once it has been met.
    runs: Vec<Option<Rating>>,
}

impl Judge {
    pub fn new(
        list: Rc<ScoredList>,
        constraints: Rc<Constraints>,
        weights: Weights,
        seed: &Seed,
    ) -> Self {
        let mut theme_cells = vec![0; constraints.side];
        for (at, _) in seed.locked.iter().filter(|(_, is_locked)| **is_locked) {
            theme_cells[at.row] |= 1 << at.col;
        }
        let runs = vec![None; 2 * constraints.side.pow(3)];
        Self { list, constraints, weights, seed: seed.pattern.clone(), theme_cells, runs }
    }

    pub fn lines(&mut self, pattern: &Pattern) -> Lines {
        let side = self.constraints.side;
        let mut lines = Lines {
            by_axis: [0; 2].map(|_| vec![Line::default(); side]),
            squared_lengths: [0; 2].map(|_| vec![0; side * side]),
        };
        for axis in Axis::BOTH {
            (0..side).for_each(|line| self.rate_line(&mut lines, axis, line));
        }
        let blocks = pattern.iter().filter(|(_, it)| **it == Square::Block);
        blocks.for_each(|(position, _)| self.toggle(&mut lines, position));
        lines
    }

    pub fn toggle(&mut self, lines: &mut Lines, Position { row, col }: Position) {
        for (axis, line, at) in [(Axis::Across, row, col), (Axis::Down, col, row)] {
            lines.by_axis[axis as usize][line].blocks ^= 1 << at;
            self.rate_line(lines, axis, line);
        }
    }

    pub fn total(&self, lines: &Lines) -> Cost {
        let all = || lines.by_axis.iter().flatten();
        let extra_words =
            all().map(|it| it.words).sum::<usize>().saturating_sub(self.constraints.most_words);
        let faults: usize = all().map(|line| line.faults).sum();
        let blocks: usize = lines.by_axis[0].iter().map(|it| it.blocks.count_ones() as usize).sum();
        let [across, down] = &lines.squared_lengths;
        let openness: u64 = across.iter().zip(down).map(|(a, d)| u64::from(a * d)).sum();
        let block_points = match self.weights.mini_blocks {
            Some(wanted) => EXTRA_BLOCK * blocks.abs_diff(wanted) as f32,
            None => BLOCK * blocks as f32,
        };
        let points = all().map(|line| line.points).sum::<f32>()
            + FAULT * faults as f32
            + EXTRA_WORD * extra_words as f32
            + block_points
            + EXTRA_BLOCK * blocks.saturating_sub(self.constraints.most_blocks) as f32
            + self.weights.elbow * shape::elbows(&lines.rows()[..self.constraints.side]) as f32
            + self.weights.openness * openness as f32;
        Cost {
            points,
            is_valid: faults + extra_words == 0 && blocks <= self.constraints.block_limit,
        }
    }

    pub fn flows(&self, lines: &Lines) -> bool {
        self.constraints.flows(&lines.rows()[..self.constraints.side])
    }

    fn rate_line(&mut self, lines: &mut Lines, axis: Axis, index: usize) {
        let side = self.constraints.side;
        let blocks = lines.by_axis[axis as usize][index].blocks;
        let mut points = OVERLONG_BAR * shape::overlong(blocks) as f32;
        if self.constraints.style == Style::British && index.is_multiple_of(2) {
            points += LATTICE_STUB * (blocks & (1 | 1 << (side - 1))).count_ones() as f32;
        }
        let mut line = Line { blocks, points, ..Line::default() };
        let (first, stride) = if axis == Axis::Across { (index * side, 1) } else { (index, side) };
        let squared_lengths = &mut lines.squared_lengths[axis as usize];
        let mut start = 0;
        for end in ones(blocks | 1 << side) {
            let len = end - start;
            for at in start..side.min(end + 1) {
                squared_lengths[first + at * stride] =
                    if at < end { (len * len) as u32 } else { 0 };
            }
            if len > 0 {
                let key = ((axis as usize * side + index) * side + start) * side + len - 1;
                let rating =
                    self.runs[key].unwrap_or_else(|| self.rate_run(axis, index, start, len));
                self.runs[key] = Some(rating);
                line.words += usize::from(len > 1);
                line.faults += rating.faults;
                line.points += rating.points;
            }
            start = end + 1;
        }
        lines.by_axis[axis as usize][index] = line;
    }

    fn rate_run(&self, axis: Axis, line: usize, start: usize, len: usize) -> Rating {
        let is_across = axis == Axis::Across;
        let is_lattice = self.constraints.style == Style::British;
        if len < SHORTEST_ENTRY {
            // In a lattice, the odd lines are the unchecked cells of the other axis.
            let faults = usize::from(!is_lattice || line.is_multiple_of(2));
            return Rating { faults, points: 0.0 };
        }
        let is_theme = is_across && self.theme_cells[line] >> start & 1 == 1;
        let is_too_long = is_across && !is_theme && len > self.constraints.across_limit;
        let is_weakly_checked = is_lattice && start % 2 == 1 && len % 2 == 1;

        let start = if is_across { Position::new(line, start) } else { Position::new(start, line) };
        let cells = Segment { start, direction: axis.direction(), len }.positions();
        let letters: Vec<_> = cells.map(|at| self.seed[at].letter()).collect();
        // Stacked theme entries can spell a whole down entry, which must be listed like any other.
        let words = match letters.iter().all(Option::is_some) {
            true if !is_theme => {
                PLENTY * self.list.matches(&letters, self.constraints.min_score).count()
            }
            true => PLENTY,
            false => self.list.matches(&letters, self.constraints.min_score).take(PLENTY).count(),
        };
        let dullness = match (len, is_lattice) {
            (SHORTEST_ENTRY, true) => SHORTEST_LATTICE_WORD,
            (SHORTEST_ENTRY, false) => SHORTEST_WORD,
            (_, true) => (len * len) as f32 / LATTICE_LENGTH_DIVISOR,
            (_, false) => 0.0,
        };
        let scarcity = SCARCITY * libm::log2f(PLENTY as f32 / words.max(1) as f32);
        let faults = [is_too_long, is_weakly_checked, words == 0].into_iter().filter(|&it| it);
        Rating { faults: faults.count(), points: dullness + scarcity }
    }
}
