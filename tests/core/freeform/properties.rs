//! What holds for any list, on small alphabets where words clash and nest as often as they can.

use gridwright::grid::Position;
use proptest::collection::{btree_set, vec};
use proptest::option;
use proptest::prelude::*;

use super::*;
use crate::support::seeded_cases;

fn texts(most: usize, longest: usize) -> impl Strategy<Value = Vec<String>> {
    let letters = vec(prop::sample::select(&['A', 'B', 'C', 'D', 'E', 'F', 'G'][..]), 2..=longest);
    btree_set(letters.prop_map(String::from_iter), 1..=most).prop_map(Vec::from_iter)
}

fn sizes() -> impl Strategy<Value = Option<Size>> {
    option::of((1..14_usize, 1..14_usize).prop_map(|(rows, cols)| Size { rows, cols }))
}

/// With flags and holds thrown in at random, so that many holds clash or overhang.
fn problems() -> impl Strategy<Value = Problem> {
    let hold = option::weighted(0.2, (0..10_usize, 0..10_usize, any::<[bool; 2]>()));
    let wishes = vec((prop::bool::weighted(0.15), prop::bool::weighted(0.25), hold), 14);
    (texts(14, 6), wishes, sizes()).prop_map(|(texts, wishes, size)| {
        let words = texts.iter().zip(wishes).map(|(text, (must_have, apart, hold))| {
            let hold = hold.map(|(row, col, [down, pinned])| {
                let direction = if down { Direction::S } else { Direction::E };
                let segment =
                    Segment { start: Position::new(row, col), direction, len: text.len() };
                if pinned { Hold::Pinned(segment) } else { Hold::Kept(segment) }
            });
            Word { must_have, apart, hold, ..word(text) }
        });
        Problem { words: words.collect(), size, avoid: Vec::new() }
    })
}

/// The most words in any valid layout that grows from `layout` by one word at a time.
fn most_by_brute_force(problem: &Problem, layout: &mut Layout) -> usize {
    let mut most = placed(layout);
    for word in 0..problem.words.len() {
        if layout.places[word].is_ok() {
            continue;
        }
        let out = layout.places[word];
        for start in layout.size.positions() {
            for direction in [Direction::E, Direction::S] {
                let len = problem.words[word].letters.len();
                layout.places[word] = Ok(Segment { start, direction, len });
                if most < problem.words.len() && validate(problem, layout).is_ok() {
                    most = most.max(most_by_brute_force(problem, layout));
                }
            }
        }
        layout.places[word] = out;
    }
    most
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn every_layout_on_the_way_is_valid(problem in problems(), seed: u64) {
        let mut builder = Builder::new(&problem, seed);
        for _ in 0..8 {
            let layout = checked(&problem, builder.best());
            prop_assert!(problem.size.is_none_or(|size| size == layout.size));
            advance(&mut builder, 1);
        }
    }

    #[test]
    fn the_order_of_the_list_changes_nothing(problem in problems(), turn in 0..14_usize) {
        let turn = turn % problem.words.len();
        let mut expected = build(&problem, 0, 2);
        let mut problem = problem;
        problem.words.rotate_left(turn);
        problem.words.reverse();
        expected.places.rotate_left(turn);
        expected.places.reverse();
        prop_assert_eq!(build(&problem, 0, 2), expected);
    }

    #[test]
    fn any_layout_can_be_kept_whole(problem in problems(), seed: u64) {
        let before = build(&problem, seed, 2);
        let mut problem = keeping(&problem, &before);
        problem.words.retain(|word| word.hold.is_some());
        let before: Vec<_> = segments(&before).into_iter().filter(Option::is_some).collect();
        prop_assert_eq!(unmoved(&before, &segments(&build(&problem, seed, 2))), before.len());
    }
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn tiny_boards_get_as_many_words_as_brute_force(texts in texts(5, 4), side in 3..5_usize) {
        let problem = problem(&texts.join(" "), Some(side));
        let most = most_by_brute_force(&problem, &mut Builder::new(&problem, 0).best());
        prop_assert_eq!(placed(&build(&problem, 0, 12)), most);
    }
}
