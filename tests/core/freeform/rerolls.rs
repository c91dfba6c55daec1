//! Asking again for a different layout.

use super::*;

/// Each with the same seed, so that only the layouts to avoid can make them differ.
fn rerolls(mut problem: Problem, count: usize, steps: usize) -> Vec<Vec<Option<Segment>>> {
    for _ in 0..count {
        let layout = build(&problem, 0, steps);
        assert_eq!(placed(&layout), problem.words.len());
        problem.avoid.push(segments(&layout));
    }
    problem.avoid
}

#[test]
fn nested_and_abutting_words_stay_valid_through_rerolls() {
    for words in ["SUN SUNSET SET NEST", "OSLO ROME LISBON BERN SOFIA"] {
        let layouts = rerolls(problem(words, None), 15, 5);
        for (at, layout) in layouts.iter().enumerate() {
            assert!(!layouts[..at].contains(layout), "{words}");
        }
    }
}

#[test]
fn twenty_rerolls_of_the_planets_are_complete_and_visibly_different() {
    let layouts = rerolls(sample("planets", Some(12)), 20, 15);
    for (at, layout) in layouts.iter().enumerate() {
        assert!(layouts[..at].iter().all(|earlier| unmoved(earlier, layout) <= 5));
    }
}

#[test]
fn two_words_with_one_crossing_are_transposed() {
    let layouts = rerolls(problem("cat tip", None), 3, 100);
    assert_eq!(unmoved(&layouts[0], &layouts[1]), 0);
}
