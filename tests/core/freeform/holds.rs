//! Pinned words through a reroll, and kept words through an edit.

use gridwright::engines::Engine;
use gridwright::grid::Position;

use super::*;

fn pin(row: usize, col: usize, direction: Direction, len: usize) -> Option<Hold> {
    Some(Hold::Pinned(Segment { start: Position::new(row, col), direction, len }))
}

#[test]
fn pins_keep_their_place_while_the_rest_is_rerolled() {
    for (seed, side) in (0..6).zip([Some(20), None].into_iter().cycle()) {
        let mut problem = sample("elements", side);
        let before = segments(&complete(&problem, seed, 100));
        let pins = [0, 7, 13];
        for word in pins {
            problem.words[word].hold = before[word].map(Hold::Pinned);
        }
        problem.avoid.push(before.clone());
        let layout = build(&problem, seed, 60);
        let after = segments(&layout);
        assert_eq!(placed(&layout), 20);
        assert!(unmoved(&before, &after) <= 10);
        let [before, after] = [before, after].map(|layout| pins.map(|word| layout[word]));
        assert_eq!(unmoved(&before, &after), pins.len());
        assert!(side.is_none() || before == after);
    }
}

#[test]
fn distant_pins_are_joined_with_no_earlier_layout_to_go_by() {
    let mut problem = problem("cat dog tiger horse camel otter mouse rat goat toad", Some(12));
    problem.words[0].hold = pin(0, 0, Direction::E, 3);
    problem.words[1].hold = pin(7, 7, Direction::E, 3);
    // Just one chain of these words leads from the one to the other.
    let layout = build(&problem, 0, 400);
    for word in 0..2 {
        assert_eq!(layout.places[word].ok().map(Hold::Pinned), problem.words[word].hold);
    }
}

#[test]
fn of_two_clashing_pins_one_holds_and_the_other_word_moves() {
    let mut problem = problem("cat tip", Some(9));
    problem.words.iter_mut().for_each(|word| word.hold = pin(4, 3, Direction::E, 3));
    let layout = complete(&problem, 0, 20);
    assert!(layout.places.iter().any(|at| at.ok().map(Hold::Pinned) == problem.words[0].hold));
}

#[test]
fn holds_that_make_no_sense_are_ignored() {
    let far = usize::MAX;
    let holds = [
        pin(0, 0, Direction::NW, 3),
        pin(0, 0, Direction::E, 7),
        pin(0, 0, Direction::E, 0),
        pin(far, far, Direction::S, 3),
    ];
    for hold in holds {
        for side in [None, Some(9)] {
            let mut problem = problem("cat tip", side);
            problem.words[0].hold = hold;
            complete(&problem, 0, 20);
        }
    }
}

#[test]
fn an_unchanged_list_gives_the_same_layout_in_one_step() {
    for side in [None, Some(22)] {
        let problem = sample("countries", side);
        let layout = build(&problem, 0, 30);
        let mut builder = Builder::new(&keeping(&problem, &layout), 1);
        builder.step();
        assert!(builder.is_finished());
        assert_eq!(builder.best(), layout);
    }
}

#[test]
fn an_added_word_moves_no_other() {
    let problem = sample("countries", None);
    let layout = build(&problem, 0, 30);
    for added in ["Estonia", "Laos", "Madagascar"] {
        let mut problem = keeping(&problem, &layout);
        problem.words.push(word(added));
        assert_eq!(unmoved(&segments(&layout), &segments(&complete(&problem, 0, 5))), 30);
    }
}

#[test]
fn removing_any_word_leaves_most_others_in_place() {
    let problem = sample("elements", None);
    let layout = build(&problem, 0, 100);
    let mut stayed = Vec::new();
    for removed in 0..20 {
        let (mut problem, mut before) = (keeping(&problem, &layout), segments(&layout));
        problem.words.remove(removed);
        before.remove(removed);
        let after = build(&problem, 0, 200);
        assert_eq!(placed(&after), 19);
        stayed.push(unmoved(&before, &segments(&after)));
    }
    assert!(stayed.iter().all(|&count| count >= 12), "{stayed:?}");
    assert!(stayed.iter().sum::<usize>() >= 20 * 17, "{stayed:?}");
}

#[test]
fn kept_words_move_when_that_is_the_only_way_in() {
    let tight = sample("planets", Some(11));
    let mut fewer = tight.clone();
    let added = fewer.words.remove(0);
    for seed in 0..3 {
        let mut problem = keeping(&fewer, &build(&fewer, seed, 20));
        problem.words.push(added.clone());
        complete(&problem, seed, 600);
    }
}
