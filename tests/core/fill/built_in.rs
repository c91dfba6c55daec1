//! Real grids, filled from the built-in list.

use std::collections::BTreeMap;
use std::rc::Rc;

use gridwright::fill::{Fill, Options};
use gridwright::lexicon::front_coding::for_each_word;
use gridwright::lexicon::scored::ScoredList;

use super::{filler, finished};
use crate::support::{advance, project_file};
use crate::validate::fill::{Scores, check};

/// The list, and beside it each word's score and base.
pub struct BuiltIn {
    pub list: Rc<ScoredList>,
    pub scores: Scores,
    bases: BTreeMap<String, String>,
}

impl BuiltIn {
    pub fn load() -> Self {
        let text = project_file("static/words/fill.txt");
        let (mut scores, mut bases) = (Vec::new(), Vec::new());
        for_each_word(&text, |word, fields| {
            let (score, base) = fields.split_once(';').unwrap_or((fields, ""));
            scores.push((word.to_string(), score.parse().ok()?));
            if let Some((dropped, added)) = base.split_at_checked(1) {
                let stem = &word[..word.len() - dropped.parse::<usize>().ok()?];
                bases.push((word.to_string(), format!("{stem}{added}")));
            }
            Some(())
        })
        .unwrap();
        let list = Rc::new(ScoredList::from_front_coded(&text).unwrap());
        Self { list, scores: Scores::from_iter(scores), bases: BTreeMap::from_iter(bases) }
    }

    pub fn check(&self, grid: &str, fill: &Fill, floor: u8) {
        let rows: Vec<_> = grid.lines().map(String::from).collect();
        let mut by_base = BTreeMap::new();
        for word in check(&rows, &fill.grid.lines(), &self.scores, floor) {
            let base = self.bases.get(&word).unwrap_or(&word).clone();
            assert_eq!(by_base.insert(base, word.clone()), None, "{word}");
        }
    }
}

pub fn list() -> Rc<ScoredList> {
    Rc::new(ScoredList::from_front_coded(&project_file("static/words/fill.txt")).unwrap())
}

fn grid(name: &str) -> String {
    project_file(&format!("benches/inputs/grids/{name}.txt"))
}

fn first_fill() -> Options {
    Options { polish: false, ..Options::default() }
}

/// Every fifth cell is a block, in a knight's-move lattice. Its edges need two-letter entries.
fn large_grid(height: usize, width: usize) -> String {
    let cell = |row: usize, col: usize| if (col + 2 * row).is_multiple_of(5) { '#' } else { '.' };
    (0..height)
        .map(|row| (0..width).map(|col| cell(row, col)).chain(['\n']).collect::<String>())
        .collect()
}

#[test]
fn grids_of_every_kind_are_filled_validly() {
    let built_in = BuiltIn::load();
    let named = ["american-01", "american-04", "british-01", "mini-02", "sunday-02", "themed-06"];
    let large = [(large_grid(50, 50), 30), (large_grid(7, 50), 30)];
    for (grid, min_score) in named.map(|name| (grid(name), 50)).into_iter().chain(large) {
        let options = Options { min_score, ..first_fill() };
        let fill = finished(filler(&built_in.list, &grid, &options, 1)).best().unwrap();
        built_in.check(&grid, &fill, min_score);
    }

    let (grid, options) = (grid("american-05"), Options { min_score: 35, ..Options::default() });
    let first =
        finished(filler(&built_in.list, &grid, &Options { polish: false, ..options.clone() }, 1));
    let mut polished = filler(&built_in.list, &grid, &options, 1);
    advance(&mut polished, 1_000);
    let [first, polished] = [first, polished].map(|filler| filler.best().unwrap());
    built_in.check(&grid, &polished, 35);
    assert!(polished.mean_score().unwrap() > first.mean_score().unwrap() + 1.0);
}

#[test]
fn a_seed_repeats_its_fill_and_other_seeds_really_differ() {
    let (list, grid) = (list(), grid("american-06"));
    let fill = |seed| finished(filler(&list, &grid, &first_fill(), seed)).best().unwrap();
    assert_eq!(fill(1), fill(1));
    for seed in 1..8 {
        let (one, next) = (fill(seed).entries, fill(seed + 1).entries);
        let shared = one.iter().zip(&next).filter(|(a, b)| a.word == b.word).count();
        assert!(shared < one.len() / 5, "{shared} entries are the same");
    }
}

#[test]
fn preferred_words_find_their_way_into_a_real_grid() {
    let preferred = ["mercury", "venus", "earth", "mars", "saturn", "uranus", "neptune", "zorb"];
    let options = Options { preferred: preferred.map(String::from).into(), ..Options::default() };
    let mut filler = filler(&list(), &grid("american-04"), &options, 1);
    advance(&mut filler, 2_000);
    let fill = filler.best().unwrap();
    let used = fill.entries.iter().filter(|entry| entry.preferred).count();
    assert!(used >= 5, "{:?} are unused", fill.unused_preferred);
    assert_eq!(used + fill.unused_preferred.len(), preferred.len());
}

#[test]
fn a_search_that_is_cut_short_shows_progress_and_proves_nothing() {
    let mut filler = filler(&list(), &grid("themeless-01"), &first_fill(), 1);
    advance(&mut filler, 500);
    let progress = filler.progress();
    assert_eq!((filler.impossible(), filler.has_fill()), (None, false));
    assert!(progress.trouble.is_some());
    assert!(0.0 < progress.best_share && progress.best_share < 1.0);
}
