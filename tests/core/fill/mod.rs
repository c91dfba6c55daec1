//! The grid filler: its verdicts on small grids, and its fills of real ones.

mod advice;
mod built_in;
mod causes;
mod checks;
mod design;
mod finishing;
mod layers;
mod options;
mod packing;
mod race;
mod refit;
mod typed;
mod verdicts;

use std::rc::Rc;

use gridwright::engines::Engine;
use gridwright::engines::fill::{Fill, Filler, Options};
use gridwright::formats::{pattern, scored_list};
use gridwright::grid::Pattern;
use gridwright::lexicon::bank::{Bank, Region};
use gridwright::lexicon::scored::ScoredList;

use crate::support::advance;

/// Far more than any search here needs.
const STEPS: usize = 20_000;

/// Entries are apart by spaces.
fn list(entries: &str) -> Rc<ScoredList> {
    Rc::new(scored_list::read(&entries.replace(' ', "\n")).unwrap().0)
}

/// Rows are apart by slashes or line ends.
fn drawn(grid: &str) -> Pattern {
    pattern::read(&grid.replace('/', "\n")).unwrap()
}

fn filler(list: &Rc<ScoredList>, grid: &str, options: &Options, seed: u64) -> Filler {
    Filler::new(Rc::clone(list), &drawn(grid), options, seed)
}

fn finished<E: Engine>(mut engine: E) -> E {
    advance(&mut engine, STEPS);
    assert!(engine.is_finished());
    engine
}

fn fill(entries: &str, grid: &str, options: &Options) -> Fill {
    finished(filler(&list(entries), grid, options, 1)).best().unwrap()
}

/// A few lines of the built-in list, with a bank.
fn coded_list(wide: &str, bank: &str) -> Rc<ScoredList> {
    Rc::new(ScoredList::built_in(wide, &Bank::new(bank.into()), Region::American).unwrap())
}
