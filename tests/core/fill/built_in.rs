//! Real grids, filled from the built-in list.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use gridwright::engines::fill::{Fill, FilledEntry, Options, review};
use gridwright::lexicon::bank::Region;
use gridwright::lexicon::front_coding::for_each_word;
use gridwright::lexicon::scored::{BANK_SCORE, ScoredList};

use super::{filler, finished};
use crate::bank::BANK;
use crate::support::{advance, project_file};
use crate::validate::fill::{Scores, check};

/// The list, and beside it each word's score and base, worked out afresh from the files.
pub struct BuiltIn {
    pub list: Rc<ScoredList>,
    /// Exact under 50. From there it tells only the bank, at 60, from the wide list.
    pub scores: Scores,
    bases: BTreeMap<String, String>,
}

impl BuiltIn {
    pub fn load() -> Self {
        let (mut scores, mut bases) = (Scores::new(), BTreeMap::new());
        for_each_word(&project_file("static/words/fill.txt"), |word, fields| {
            let (score, base) = fields.split_once(';').unwrap_or((fields, ""));
            let ceiling = if score.ends_with('b') { 40 } else { 50 };
            scores.insert(word.into(), score[..2].parse::<u8>().ok()?.min(ceiling));
            if let Some((dropped, added)) = base.split_at_checked(1) {
                let stem = &word[..word.len() - dropped.parse::<usize>().ok()?];
                bases.insert(word.to_string(), format!("{stem}{added}"));
            }
            Some(())
        })
        .unwrap();
        for entry in BANK.entries() {
            scores.insert(entry.key(), if entry.region == Some(Region::British) { 40 } else { 60 });
            if entry.written.starts_with(char::is_uppercase) {
                bases.remove(&entry.key());
            }
        }
        Self { list: list(), scores, bases }
    }

    /// The entries that were not typed.
    pub fn check(&self, grid: &str, fill: &Fill, floor: u8) -> Vec<String> {
        let rows: Vec<_> = grid.lines().map(String::from).collect();
        let words = Vec::from_iter(check(&rows, &fill.grid.lines(), &self.scores, floor));
        let is_typed = |entry: &&FilledEntry| {
            entry.slot.segment.positions().all(|at| rows[at.row].as_bytes()[at.col] != b'.')
        };
        let typed: Vec<_> = fill.entries.iter().filter(is_typed).map(|it| &it.word).collect();
        let chosen: Vec<_> = words.into_iter().filter(|word| !typed.contains(&word)).collect();
        let mut by_root = BTreeMap::new();
        for word in &chosen {
            let mut roots = BTreeSet::from_iter(BANK.family(word));
            roots.extend(self.bases.get(word).cloned());
            for root in roots {
                assert_eq!(by_root.insert(root, word), None, "{word}");
            }
        }
        chosen
    }
}

pub fn list() -> Rc<ScoredList> {
    let wide = project_file("static/words/fill.txt");
    Rc::new(ScoredList::built_in(&wide, &BANK, Region::American).unwrap())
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
fn a_fill_keeps_to_the_bank_where_it_can_and_raises_no_warning() {
    let built_in = BuiltIn::load();
    let options = Options { wanted_score: Some(BANK_SCORE), ..first_fill() };
    for grid in ["american-01", "british-01", "mini-02"].map(grid) {
        let fill = finished(filler(&built_in.list, &grid, &options, 1)).best().unwrap();
        built_in.check(&grid, &fill, BANK_SCORE);
        assert_eq!(review(&built_in.list, &fill.grid, &Options::default()).shared_roots, []);
    }
    let mut filler = filler(&built_in.list, "CAL.X#...", &Options { polish: true, ..options }, 1);
    advance(&mut filler, 50);
    let words = built_in.check("CAL.X#...", &filler.best().unwrap(), 50);
    let outside: Vec<_> = words.iter().filter(|word| BANK.find(word).is_none()).collect();
    assert_eq!(outside, ["CALYX"]);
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
