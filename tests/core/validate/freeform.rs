//! Checks a freeform crossword by drawing it and reading back every run of letters.

use std::collections::{BTreeMap, BTreeSet};

type Cell = (usize, usize);

pub struct Placed {
    /// One character a cell.
    pub word: String,
    pub row: usize,
    pub col: usize,
    pub down: bool,
    pub may_be_apart: bool,
}

impl Placed {
    fn cells(&self) -> Vec<Cell> {
        let cell =
            |at| if self.down { (self.row + at, self.col) } else { (self.row, self.col + at) };
        (0..self.word.chars().count()).map(cell).collect()
    }
}

/// The number of crossings, or the first rule that is broken.
pub fn check(rows: usize, cols: usize, words: &[Placed]) -> Result<usize, String> {
    let mut grid = BTreeMap::new();
    let mut crossings = 0;
    for placed in words {
        for (cell, letter) in placed.cells().into_iter().zip(placed.word.chars()) {
            if cell.0 >= rows || cell.1 >= cols {
                return Err(format!("{} leaves the board", placed.word));
            }
            match grid.insert(cell, letter) {
                Some(other) if other != letter => return Err(format!("{} clashes", placed.word)),
                Some(_) => crossings += 1,
                None => {}
            }
        }
    }

    let mut listed: Vec<_> = words.iter().map(Placed::cells).collect();
    listed.sort();
    if runs(&grid) != listed {
        return Err("the runs are not the words".into());
    }

    let is_island = |placed: &&Placed| {
        let cells = placed.cells();
        let near = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1;
        placed.may_be_apart
            && grid.keys().all(|a| cells.contains(a) || !cells.iter().any(|b| near(a, b)))
    };
    let mainland = words.iter().filter(|placed| !is_island(placed)).flat_map(Placed::cells);
    if is_connected(mainland.collect()) { Ok(crossings) } else { Err("in pieces".into()) }
}

/// The cells of every run of two letters or more, sorted.
fn runs(grid: &BTreeMap<Cell, char>) -> Vec<Vec<Cell>> {
    let mut runs = Vec::new();
    for &(row, col) in grid.keys() {
        for (down, right) in [(0, 1), (1, 0)] {
            let cells = (0..).map(|at| (row + at * down, col + at * right));
            let run: Vec<_> = cells.take_while(|cell| grid.contains_key(cell)).collect();
            let before = (row.wrapping_sub(down), col.wrapping_sub(right));
            if run.len() > 1 && !grid.contains_key(&before) {
                runs.push(run);
            }
        }
    }
    runs.sort();
    runs
}

fn is_connected(mut cells: BTreeSet<Cell>) -> bool {
    let mut reached: Vec<_> = cells.pop_first().into_iter().collect();
    while let Some((row, col)) = reached.pop() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let neighbours = [(up, col), (row + 1, col), (row, left), (row, col + 1)];
        reached.extend(neighbours.into_iter().filter(|cell| cells.remove(cell)));
    }
    cells.is_empty()
}

#[test]
fn each_broken_rule_is_noticed() {
    let with_sun = |word: &str, row, col, down, may_be_apart| {
        let sun = Placed { word: "SUN".into(), row: 0, col: 0, down: false, may_be_apart: false };
        check(6, 6, &[sun, Placed { word: word.into(), row, col, down, may_be_apart }])
    };
    let stray_run = Err("the runs are not the words".into());
    assert_eq!(with_sun("NEST", 0, 2, true, false), Ok(1));
    assert_eq!(with_sun("NEST", 2, 0, false, true), Ok(0));
    assert_eq!(with_sun("NEST", 2, 0, false, false), Err("in pieces".into()));
    assert_eq!(with_sun("NEST", 1, 3, true, true), Err("in pieces".into()));
    assert_eq!(with_sun("NEST", 0, 1, true, false), Err("NEST clashes".into()));
    assert_eq!(with_sun("NEST", 3, 3, true, true), Err("NEST leaves the board".into()));
    assert_eq!(with_sun("SUNSET", 0, 0, false, false), stray_run);
    assert_eq!(with_sun("NEST", 0, 3, true, false), stray_run);
    assert_eq!(with_sun("NEST", 1, 0, false, false), stray_run);
}
