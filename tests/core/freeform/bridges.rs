//! Dictionary words that join a left-out word to the rest.

use gridwright::engines::freeform::{Bridge, bridge};

use super::*;

/// The bridges to the last word, each checked to be valid and to lose no word.
fn bridges(problem: &Problem, layout: &Layout, candidates: &str, limit: usize) -> Vec<Bridge> {
    let stranded = problem.words.len() - 1;
    let bridges = bridge(problem, layout, stranded, candidates.split_whitespace(), limit);
    for found in &bridges {
        let mut problem = problem.clone();
        problem.words.push(word(&found.word));
        let joined = checked(&problem, found.layout.clone());
        assert!(joined.places[stranded..].iter().all(Result::is_ok));
        assert!(
            layout.places.iter().zip(&joined.places).all(|(old, new)| old.is_err() || new.is_ok())
        );
    }
    bridges
}

fn moves_nothing(layout: &Layout, bridge: &Bridge) -> bool {
    unmoved(&segments(layout), &segments(&bridge.layout)) == placed(layout)
}

fn names(bridges: &[Bridge]) -> Vec<&str> {
    bridges.iter().map(|bridge| bridge.word.as_str()).collect()
}

#[test]
fn only_new_words_that_reach_both_sides_are_offered_in_order() {
    let problem = problem("cat tap dog hen", None);
    let layout = build(&problem, 0, 20);
    let candidates = "ZZZ HEN CAT PACT HEEL E PLANE CRANE PINE";
    assert_eq!(names(&bridges(&problem, &layout, candidates, 9)), ["PLANE", "CRANE", "PINE"]);
    assert_eq!(names(&bridges(&problem, &layout, candidates, 1)), ["PLANE"]);
}

#[test]
fn a_bridge_brings_in_the_rest_of_a_separate_group() {
    let problem = problem("cat tap pat dog god", None);
    let found = bridges(&problem, &build(&problem, 0, 20), "CARRYING PARKING TURNING", 1);
    assert_eq!(placed(&found[0].layout), 6);
}

#[test]
fn a_placed_or_unknown_word_has_no_bridge() {
    let problem = problem("cat tap hen", None);
    let layout = build(&problem, 0, 20);
    for stranded in [0, 99] {
        assert_eq!(bridge(&problem, &layout, stranded, ["PLANE"].into_iter(), 1), []);
    }
}

#[test]
fn bridges_are_valid_on_fixed_and_automatic_boards() {
    let candidates = sample_words("common-a").join(" ").to_uppercase();
    for (seed, side) in [None, Some(12), Some(14), Some(30)].into_iter().enumerate() {
        let mut problem = sample("spelling", side);
        let hen = problem.words.remove(3);
        problem.words.push(hen);
        let layout = build(&problem, seed as u64, 20);
        let found = bridges(&problem, &layout, &candidates, 30);
        assert!(found.len() >= 5, "{side:?}");
        assert!(side.is_some_and(|side| side < 30) || moves_nothing(&layout, &found[0]));
    }
}
