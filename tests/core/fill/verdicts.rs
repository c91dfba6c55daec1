//! Verdicts and best scores against brute force.

use std::ops::RangeInclusive;
use std::rc::Rc;

use gridwright::engines::fill::{Filler, Options};
use gridwright::engines::{Random, seeded};
use gridwright::formats::pattern;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{filler, finished, list};
use crate::validate::fill::{Scores, best_total, check, has_square};

/// About half of all random lists of this size make a square.
const SQUARE_WORDS: usize = 143;

struct Case {
    rows: Vec<String>,
    scores: Scores,
    options: Options,
}

fn text(random: &mut Random, symbols: &str, length: usize) -> String {
    let symbols: Vec<_> = symbols.chars().collect();
    (0..length).map(|_| symbols.choose(random).unwrap()).collect()
}

fn case(
    random: &mut Random,
    sides: RangeInclusive<usize>,
    cells: &str,
    letters: &str,
    most_words: usize,
) -> Case {
    let [height, width] = [(); 2].map(|()| random.random_range(sides.clone()));
    let rows = (0..height).map(|_| text(random, cells, width)).collect();
    let mut scores = Scores::new();
    for length in 2..=height.max(width) {
        for _ in 0..random.random_range(most_words / 3..=most_words) {
            let score = *[20, 40, 50, 55, 70].choose(random).unwrap();
            scores.insert(text(random, letters, length), score);
        }
    }
    let banned = scores.keys().filter(|_| random.random_ratio(1, 20)).cloned().collect();
    let min_score = *[0, 0, 40].choose(random).unwrap();
    Case { rows, scores, options: Options { min_score, banned, ..Options::default() } }
}

/// Whether the case has a fill, on which the filler and brute force must agree.
fn compare(Case { rows, mut scores, options }: Case, seed: u64) -> bool {
    let entries: Vec<_> = scores.iter().map(|(word, score)| format!("{word};{score}")).collect();
    let list = list(&entries.join(" "));
    let pattern = pattern::read(&rows.join("\n")).unwrap();
    let filler = finished(Filler::new(Rc::clone(&list), &pattern, &options, seed));
    scores.retain(|word, _| !options.banned.contains(word));
    let total = filler.best().map(|fill| {
        let added = check(&rows, &fill.grid.lines(), &scores, options.min_score);
        added.iter().map(|word| u32::from(scores[word])).sum()
    });
    assert_eq!(total, best_total(&rows, &scores, options.min_score), "seed {seed}: {rows:?}");
    assert_eq!(filler.impossible().is_some(), total.is_none());
    total.is_some()
}

fn compare_many(count: u64, case: impl Fn(&mut Random) -> Case) {
    let filled = (0..count).filter(|&seed| compare(case(&mut seeded(seed)), seed)).count() as u64;
    assert!((count / 10..count * 9 / 10).contains(&filled), "only one verdict is tested: {filled}");
}

#[test]
fn tiny_grids_get_their_best_fill_or_a_true_proof() {
    compare_many(600, |random| case(random, 2..=4, "............##A", "ABC", 14));
}

#[test]
fn grids_of_several_corners_get_their_best_fill_or_a_true_proof() {
    compare_many(120, |random| case(random, 4..=5, "........###", "ABCD", 18));
}

/// These take hundreds of failures, and so restarts, and words weighed by their welcome.
#[test]
fn hard_squares_get_a_fill_or_a_true_proof() {
    let (rows, options) = (
        vec![".....".to_owned(); 5],
        Options { min_score: 0, polish: false, ..Options::default() },
    );
    let is_filled = |&seed: &u64| {
        let random = &mut seeded(seed);
        let entry = |_| (text(random, "ABCDEFG", 5), *[1, 50, 99].choose(random).unwrap());
        let scores: Scores = (0..SQUARE_WORDS).map(entry).collect();
        let entries: Vec<_> = scores.iter().map(|(word, it)| format!("{word};{it}")).collect();
        let fill =
            finished(filler(&list(&entries.join(" ")), &rows.join("/"), &options, seed)).best();
        fill.iter().for_each(|fill| drop(check(&rows, &fill.grid.lines(), &scores, 0)));
        assert_eq!(fill.is_some(), has_square(&scores), "seed {seed}");
        fill.is_some()
    };
    assert!((2..=8).contains(&(0..10).filter(is_filled).count()), "only one verdict is tested");
}

#[test]
fn an_alphabet_of_64_letters_works() {
    let letters: String = ('一'..).take(64).collect();
    compare_many(40, |random| case(random, 2..=2, ".", &letters, 200));
}
