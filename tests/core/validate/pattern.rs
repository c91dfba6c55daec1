//! Checks a pattern of blocks against a newspaper's rules, with strings alone.

use std::collections::{BTreeMap, BTreeSet};

use super::fill::{cells, read, runs};

pub struct Entries {
    pub across: Vec<String>,
    pub count: usize,
}

/// Panics unless the pattern is symmetrical, in one piece, and checked as its style requires.
pub fn check(rows: &[String], is_lattice: bool) -> Entries {
    let grid = cells(rows);
    let blocks = || grid.iter().flatten().map(|&cell| cell == '#');
    assert!(blocks().eq(blocks().rev()), "not symmetrical: {rows:#?}");

    let runs = runs(&grid);
    let mut entries_through = BTreeMap::new();
    runs.iter().flatten().for_each(|&cell| *entries_through.entry(cell).or_insert(0) += 1);
    assert_eq!(entries_through.len(), blocks().filter(|block| !block).count(), "{rows:#?}");
    for run in &runs {
        let unchecked: Vec<_> = run.iter().map(|cell| entries_through[cell] == 1).collect();
        let count = unchecked.iter().filter(|&&it| it).count();
        let most = if is_lattice { run.len().div_ceil(2) } else { 0 };
        assert!(run.len() >= 3 && count <= most, "{run:?} in {rows:#?}");
        assert!(!unchecked.windows(2).any(|pair| pair == [true; 2]), "{run:?} in {rows:#?}");
    }

    let mut reached = BTreeSet::from([runs[0][0]]);
    while let Some(run) = runs.iter().find(|run| {
        (1..run.len()).contains(&run.iter().filter(|cell| reached.contains(cell)).count())
    }) {
        reached.extend(run);
    }
    assert_eq!(reached.len(), entries_through.len(), "in pieces: {rows:#?}");

    let across = runs.iter().filter(|run| run[0].0 == run[1].0);
    Entries { across: across.map(|run| read(&grid, run)).collect(), count: runs.len() }
}

/// How many squares of two by two blocks there are.
pub fn clumps(rows: &[String]) -> usize {
    let in_pair = |pair: &[Vec<char>]| {
        let columns = pair[0].windows(2).zip(pair[1].windows(2));
        columns.filter(|(above, below)| [*above, *below] == [['#'; 2]; 2]).count()
    };
    cells(rows).windows(2).map(in_pair).sum()
}
