use gridwright::grid::{Direction, Position, Size};
use gridwright::kinds::Puzzle;
use gridwright::kinds::word_search::WordSearch;
use gridwright::kinds::word_search::highlighter::{Highlighter, ticked};
use gridwright::tools::{make_search, solve_search};

use super::Bench;

fn solving(text: &str) -> Bench<solve_search::SolveTool> {
    let mut bench = Bench::new();
    bench.act(solve_search::Action::Load(text.into(), Vec::new()));
    bench
}

fn places(tool: &solve_search::SolveTool) -> Vec<(&str, usize)> {
    let words = tool.solved().unwrap().0.words.iter();
    words.map(|word| (word.entry.word.as_str(), word.places.len())).collect()
}

#[test]
fn a_slip_is_corrected_in_the_grid_or_in_the_word_and_no_word_is_lost() {
    let text = "Garden\nTULIB\nROSEX\nXXXXX\n\ntulip, rose";
    let mut bench = solving(text);
    assert_eq!(places(&bench.tool), [("tulip", 0), ("rose", 1)]);
    assert_eq!(
        places(bench.act(solve_search::Action::CorrectGrid(0))),
        [("tulip", 1), ("rose", 1)]
    );
    assert_eq!(bench.tool.puzzle.as_ref().unwrap().name(), "Garden");
    assert_eq!(bench.undo().session.work.input.text, text);
    assert_eq!(
        places(bench.act(solve_search::Action::CorrectWord(0))),
        [("tulib", 1), ("rose", 1)]
    );
}

#[test]
fn only_a_listed_word_is_ticked_from_either_end() {
    let search: WordSearch =
        solving("CATX\nXXXX\nXGOD\n\ncat, dog").tool.solved().unwrap().0.clone();
    let (mut highlighter, mut found) = (Highlighter::default(), Vec::new());
    for (ends, remark) in [
        ([(0, 0), (0, 1)], "CA is not on the list."),
        ([(0, 0), (2, 1)], "A word runs in a straight line."),
        ([(2, 1), (2, 3)], "Found dog."),
    ] {
        for (row, col) in ends {
            found = highlighter.mark(&search, &found, Position { row, col }).unwrap_or(found);
        }
        assert_eq!(highlighter.remark, remark);
    }
    assert_eq!(Vec::from_iter(ticked(&search, &found)), [1]);
}

#[test]
fn the_maker_hides_afresh_only_when_the_grid_must_change() {
    let mut bench = Bench::<make_search::MakeTool>::new();
    let made = bench
        .act(make_search::Action::Load("rain\nrainbow\nbow\ncloud".into(), vec![]))
        .session
        .work
        .made
        .clone();
    assert_eq!(bench.tool.view.notices.len(), 2);
    assert_eq!(bench.act(make_search::Action::LowerCase(true)).session.work.made, made);
    for direction in [Direction::E, Direction::SE, Direction::NE] {
        bench.act(make_search::Action::Direction(direction, false));
    }
    let Some(Puzzle::WordSearch(search)) = bench.tool.view.puzzle.as_deref() else {
        unreachable!()
    };
    assert!(
        search.lower_case
            && search.words.iter().all(|word| word.places[0].direction == Direction::S)
    );
    let error = bench
        .act(make_search::Action::Direction(Direction::S, false))
        .session
        .messages
        .error
        .clone();
    assert!(error.unwrap().contains("at least one direction"));
}

#[test]
fn the_makers_fixes_change_only_what_they_name() {
    let mut bench = Bench::<make_search::MakeTool>::new();
    bench.act(make_search::Action::Load("rain\nrainbow".into(), vec![]));
    assert_eq!(bench.tool.larger_size(), None);
    let overlap =
        bench.act(make_search::Action::Resize(Some(Size::square(4)))).session.work.overlap;
    assert_eq!(bench.tool.larger_size(), Some(Size::square(7)));
    let work = &bench.act(make_search::Action::EveryDirection).session.work;
    assert_eq!((&work.directions[..], work.overlap), (&Direction::ALL[..], overlap));
}

#[test]
fn the_notices_on_nested_words_follow_the_list() {
    let mut bench = Bench::<make_search::MakeTool>::new();
    assert_eq!(
        bench.act(make_search::Action::Load("rain\nrainbow".into(), vec![])).view.notices.len(),
        1
    );
    assert_eq!(bench.act(make_search::Action::Reroll).view.notices.len(), 1);
    assert!(
        bench.act(make_search::Action::Load("rain\ncloud".into(), vec![])).view.notices.is_empty()
    );
}
