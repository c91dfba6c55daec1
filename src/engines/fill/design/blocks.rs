//! Simulated annealing over symmetrical patterns of blocks.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::cost::{Cost, Judge, Lines};
use super::problem::Constraints;
use super::theme::Seed;
use super::weights::Weights;
use crate::engines::{Random, tolerance};
use crate::grid::{Direction, Grid, Pattern, Position, Square, Symmetry};
use crate::lexicon::scored::ScoredList;

/// A search's length, for each cell that it may change.
const MOVES_PER_CELL: usize = 60;
/// Moves in a step, times the grid's side.
const STEP_WORK: usize = 3_000;
/// In points. At first a fault is often let in, and at the end hardly a block.
const HOT: f32 = 14.0;
const COLD: f32 = 1.5;

pub struct BlockSearch {
    judge: Judge,
    seed: Pattern,
    free_cells: Vec<Position>,
    is_free: Grid<bool>,
    lines: Lines,
    cost: Cost,
    moves: usize,
    best: Option<(f32, Grid<bool>)>,
}

impl BlockSearch {
    pub fn new(
        list: Rc<ScoredList>,
        constraints: Rc<Constraints>,
        weights: Weights,
        seed: Seed,
    ) -> Self {
        let mut judge = Judge::new(list, constraints, weights, &seed);
        let lines = judge.lines(&seed.pattern);
        let is_free = seed.locked.map(|is_locked| !is_locked);
        let mut search = Self {
            cost: judge.total(&lines),
            judge,
            seed: seed.pattern,
            free_cells: is_free.iter().filter(|(_, free)| **free).map(|(at, _)| at).collect(),
            is_free,
            lines,
            moves: 0,
            best: None,
        };
        search.keep_if_best();
        search
    }

    /// Makes a step's moves, and says whether the search is over.
    pub fn advance(&mut self, random: &mut Random) -> bool {
        let length = MOVES_PER_CELL * self.free_cells.len();
        let temperature = HOT * libm::powf(COLD / HOT, self.moves as f32 / length as f32);
        for _ in 0..(STEP_WORK / self.seed.size().rows).min(length / MOVES_PER_CELL) {
            self.moves += 1;
            let cells = self.draw_move(random);
            self.toggle(&cells);
            let cost = self.judge.total(&self.lines);
            if cost.points <= self.cost.points + tolerance(temperature, random) {
                self.cost = cost;
                self.keep_if_best();
            } else {
                self.toggle(&cells);
            }
        }
        self.moves >= length
    }

    /// The valid pattern that looked easiest to fill, if any was met.
    pub fn best(&self) -> Option<Pattern> {
        let (_, is_open) = self.best.as_ref()?;
        let square = |at| if is_open[at] { self.seed[at].clone() } else { Square::Block };
        Some(Grid::from_fn(is_open.size(), square))
    }

    /// One cell, or a few in a row: blocks near an edge are valid only as a whole finger.
    fn draw_move(&self, random: &mut Random) -> [Option<Position>; 3] {
        let start = self.free_cells.choose(random).copied();
        // Every second direction runs along a row or a column. Half of all moves are of one cell.
        let direction = Direction::ALL[2 * random.random_range(0..4_u32) as usize];
        let extra = random.random_range(0..4_u32).saturating_sub(1) as usize;
        std::array::from_fn(|distance| {
            let position = start?.toward(direction, distance).filter(|_| distance <= extra)?;
            (self.is_free.get(position) == Some(&true)).then_some(position)
        })
    }

    fn toggle(&mut self, cells: &[Option<Position>]) {
        for &position in cells.iter().flatten() {
            let partner = Symmetry::Rotational.partner(position, self.seed.size());
            self.judge.toggle(&mut self.lines, position);
            if partner != position {
                self.judge.toggle(&mut self.lines, partner);
            }
        }
    }

    fn keep_if_best(&mut self) {
        let points = self.cost.points;
        if self.cost.is_valid
            && self.best.as_ref().is_none_or(|(best, _)| points < *best)
            && self.judge.flows(&self.lines)
        {
            let is_open = Grid::from_fn(self.seed.size(), |at| !self.lines.is_block(at));
            self.best = Some((points, is_open));
        }
    }
}
