//! Tests of the word-search solver.

mod pasted;

use std::collections::BTreeSet;

use gridwright::engines::word_search::{TooManyPlaces, discover, find, nearest};
use gridwright::grid::{Grid, Segment};
use gridwright::job;
use gridwright::text::{Accents, Letter, letters, spell};
use proptest::prelude::*;

use crate::support::{project_file, seeded_cases};
use crate::validate::word_search::{Cells, Letters};

fn spelling(word: impl AsRef<str>) -> Vec<Letter> {
    letters(word.as_ref(), Accents::Keep)
}

fn grid(rows: &[impl AsRef<str>]) -> Grid<Letter> {
    Grid::from_rows(rows.iter().map(spelling).collect()).unwrap()
}

pub fn cells(place: &Segment) -> Cells {
    place.positions().map(|at| (at.row, at.col)).collect()
}

/// Few letters, so that short words turn up often, overlap and read both ways.
fn crowded_rows() -> impl Strategy<Value = Vec<String>> {
    (1..8_usize).prop_flat_map(|width| {
        let row = prop::string::string_regex(&format!("[ABЖ]{{{width}}}")).unwrap();
        prop::collection::vec(row, 1..8)
    })
}

fn short_words() -> impl Strategy<Value = BTreeSet<String>> {
    prop::collection::btree_set("[ABЖ]{1,5}Z?", 1..30)
}

fn sorted_places<'a>(
    found: impl Iterator<Item = (&'a String, &'a Vec<Segment>)>,
) -> Vec<(String, Cells)> {
    let places = found.flat_map(|(word, places)| places.iter().map(|it| (word.clone(), cells(it))));
    let mut places: Vec<_> = places.collect();
    places.sort();
    places
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn the_solver_agrees_with_brute_force(rows in crowded_rows(), words in short_words()) {
        let found = find(&grid(&rows), &words.iter().map(spelling).collect::<Vec<_>>())?;
        let expected = Vec::from_iter(Letters::new(&rows).places(&words));
        prop_assert_eq!(sorted_places(words.iter().zip(&found)), expected);
    }

    #[test]
    fn discovery_agrees_with_brute_force(rows in crowded_rows(), mut words in short_words()) {
        let found = discover(&grid(&rows), words.iter().map(String::as_str))?;
        prop_assert!(found.is_sorted_by(|a, b| a.word.chars().count() >= b.word.chars().count()));
        words.retain(|word| word.chars().count() >= 3);
        let expected = Vec::from_iter(Letters::new(&rows).places(&words));
        prop_assert_eq!(sorted_places(found.iter().map(|it| (&it.word, &it.places))), expected);
    }

    #[test]
    fn a_nearest_match_is_spelt_by_the_grid(rows in crowded_rows(), word in "[ABЖZ]{3,7}") {
        if let Some(near) = nearest(&grid(&rows), &spelling(&word)) {
            let places = |word: String| Letters::new(&rows).places(&[word].into());
            let covered = BTreeSet::from_iter(cells(&near.place));
            let is_there = |(_, cells): (_, Cells)| BTreeSet::from_iter(cells) == covered;
            prop_assert!(places(spell(&near.spelling)).into_iter().any(is_there));
            prop_assert!(places(word).is_empty());
        }
    }
}

#[test]
fn the_posted_puzzle_is_solved() {
    let report = job::search(&project_file("tests/core/find/posted-20x20.txt"), "").unwrap();
    let finds = report.words.iter().flat_map(|word| {
        word.finds.iter().map(|at| (word.word.len(), at.row, at.col, at.direction.as_str()))
    });
    assert_eq!(
        finds.collect::<Vec<_>>(),
        [(11, 9, 15, "S"), (10, 7, 15, "SW"), (7, 6, 18, "W"), (5, 14, 3, "E"), (5, 9, 3, "S")]
    );
    assert_eq!((report.grid.len(), report.notices.len()), (20, 0));
}

#[test]
fn each_kind_of_slip_is_explained() {
    let grid = grid(&["QQQQQQQ", "QTENALP", "QQQQQQQ"]);
    for (word, expected) in [
        ("PLANIT", Some("one letter differs, row 2, column 3")),
        ("PLAENT", Some("two letters differ, row 2, column 4 and row 2, column 3")),
        ("PLNET", Some("the grid has an extra A, row 2, column 5")),
        ("PLANNET", Some("the grid has one N fewer, from row 2, column 7")),
        ("PLANET", None),
        ("COMET", None),
    ] {
        let near = nearest(&grid, &spelling(word));
        assert_eq!(near.as_ref().map(ToString::to_string).as_deref(), expected, "{word}");
        assert!(near.is_none_or(|near| spell(&near.spelling) == "PLANET"));
    }
}

#[test]
fn the_letters_left_over_spell_the_message() {
    let report = job::search("WCAT\nELLD\nODOG\nNEQQ", "cat, dog, hen").unwrap();
    assert_eq!(report.left_over, "WELLDONEQQ");
    assert!(report.words[2].finds.is_empty());
}

#[test]
fn without_a_list_the_dictionary_is_searched_longest_first() {
    let report = job::search("Q E L E P H A N T S Q\nQ Q Q Q A R B E Z Q Q", "").unwrap();
    let words: Vec<_> = report.words.iter().map(|it| it.word.as_str()).collect();
    assert_eq!(words[..3], ["ELEPHANTS", "ELEPHANT", "ZEBRA"]);
}

#[test]
fn a_flood_of_places_is_refused() {
    let words: Vec<_> = (2..5).map(|length| spelling("A".repeat(length))).collect();
    assert_eq!(find(&grid(&vec!["A".repeat(500); 500]), &words), Err(TooManyPlaces));
}
