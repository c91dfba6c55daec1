use gridwright::grid::{Axis, Segment, Size};
use gridwright::job::worker::{EngineWorker, Message};
use gridwright::kinds::Puzzle;
use gridwright::session::word_table::TableEdit;
use gridwright::session::{Event, Swap, Tool};
use gridwright::text::Entry;
use gridwright::tools::crossword::{Action, CrosswordTool, Work};

use super::Bench;
use crate::support::project_file;

fn planets() -> Bench<CrosswordTool> {
    let mut bench = Bench::new();
    bench.act(Action::Load(project_file("benches/inputs/lists/planets.txt"), Vec::new()));
    bench
}

/// Each word's direction, and its start relative to the first word's.
fn shape(tool: &CrosswordTool, words: usize) -> Vec<(isize, isize, Segment)> {
    let origin = tool.view.placed[0].1.start;
    let relative = |&(_, place): &(usize, Segment)| {
        let (row, col) = (place.start.row as isize, place.start.col as isize);
        (
            row - origin.row as isize,
            col - origin.col as isize,
            Segment { start: Default::default(), ..place },
        )
    };
    tool.view.placed.iter().take(words).map(relative).collect()
}

#[test]
fn a_clue_edit_moves_nothing_and_a_run_of_typing_is_one_undo() {
    let mut bench = planets();
    let before = bench.tool.session.work.clone();
    for typed in ["R", "Re", "Red"] {
        bench.tool.apply(Event::Act(Action::Table(TableEdit::Clue(3, typed.into()))));
        assert_eq!(bench.tool.session.job, None);
    }
    assert_eq!(bench.tool.session.work.layout, before.layout);
    assert_eq!(bench.undo().session.work, before);
}

#[test]
fn an_added_word_leaves_the_others_in_place() {
    let mut bench = planets();
    let before = shape(&bench.tool, 10);
    let tool = bench.act(Action::Table(TableEdit::Add(Entry::new("comet", ""))));
    assert_eq!((tool.view.placed.len(), shape(tool, 10)), (11, before));
}

#[test]
fn pins_hold_through_a_reroll_and_earlier_layouts_can_be_gone_back_to() {
    let mut bench = planets();
    bench.act(Action::Resize(Some(Size::square(14))));
    let before = bench.act(Action::Pin(4, true)).view.placed.clone();
    let after = bench.act(Action::Reroll).view.placed.clone();
    assert_eq!((after.len(), after[4]), (10, before[4]));
    assert_ne!(after, before);
    assert_eq!(bench.act(Action::GoBackTo(0)).view.placed, before);
    assert_eq!(bench.act(Action::GoBackTo(0)).view.placed, after);
}

#[test]
fn a_reply_to_an_request_that_was_replaced_is_ignored() {
    let mut bench = planets();
    bench.tool.apply(Event::Act(Action::Reroll));
    let stale = bench.tool.session.job.clone().unwrap();
    let current = bench.act(Action::Table(TableEdit::Remove(0))).session.work.clone();
    bench.run(&stale);
    assert_eq!(bench.tool.session.work, current);
}

#[test]
fn a_repeated_or_empty_row_is_flagged_and_not_laid_out() {
    let mut bench = planets();
    bench.act(Action::Table(TableEdit::Add(Entry::new("MARS", ""))));
    let view = &bench.act(Action::Table(TableEdit::Word(0, "?".into()))).view;
    assert_eq!(view.survey.problems[&10], "This repeats row 4, so it is used once.");
    assert_eq!(view.survey.problems[&0], "The word has no letters.");
    assert_eq!(view.placed.len(), 9);
}

#[test]
fn a_copy_of_a_built_crossword_is_the_same_crossword() {
    let puzzle = planets().tool.view.puzzle.clone().unwrap();
    let Puzzle::Crossword(crossword) = &*puzzle else { unreachable!() };
    let mut bench = Bench::<CrosswordTool>::new();
    let copy = gridwright::session::Swap::Start(Work::of_crossword(crossword).unwrap());
    assert_eq!(bench.send(Event::Swap(copy)).view.puzzle, Some(puzzle));
}

#[test]
fn the_numbers_on_screen_are_the_numbers_of_the_puzzle() {
    let tool = planets().tool;
    let Some(Puzzle::Crossword(crossword)) = tool.view.puzzle.as_deref() else { panic!() };
    let numbers = crossword.numbers();
    for cell in crossword.grid.size().positions() {
        assert_eq!(tool.view.number_at(cell), numbers.get(&cell).copied());
    }
    let word = |row: usize| tool.session.work.table.rows[row].entry.word.clone();
    for axis in Axis::BOTH {
        let listed: Vec<_> =
            tool.view.clues(axis).into_iter().map(|(number, row)| (number, word(row))).collect();
        let printed = crossword.clues.iter().filter(|clue| clue.slot.axis == axis);
        let printed: Vec<_> = printed.map(|clue| (clue.slot.number, clue.answer.clone())).collect();
        assert!(!listed.is_empty());
        assert_eq!(listed, printed);
    }
}

#[test]
fn a_long_list_reports_its_progress_less_often() {
    let shortest_gap = |words: usize| {
        let letter = |number: usize| char::from(b'a' + (number % 10) as u8);
        let word = |n: usize| format!("{}{}e{}s\n", letter(n), letter(n / 10), letter(n / 100));
        let mut tool = Bench::<CrosswordTool>::new().tool;
        tool.apply(Event::Act(Action::Load((0..words).map(word).collect(), Vec::new())));
        let request = Box::new((*tool.session.job.unwrap().request).clone());
        let (mut worker, now_ms) = (EngineWorker::default(), std::cell::Cell::new(0.0));
        let clock = || now_ms.replace(now_ms.get() + 5.0);
        worker.receive(Message::Job(1, request), &[], &clock);
        let mut times = Vec::new();
        while worker.is_busy() && times.len() < 4 {
            times.extend(worker.work(&clock).filter(|it| !it.is_final).map(|it| it.elapsed_ms));
        }
        times.windows(2).map(|pair| pair[1] - pair[0]).reduce(f64::min).unwrap()
    };
    assert!((100.0..200.0).contains(&shortest_gap(150)));
    assert!((500.0..600.0).contains(&shortest_gap(1_000)));
}

#[test]
fn undo_stays_within_its_puzzle_and_a_slip_has_its_own_way_back() {
    let mut bench = planets();
    let first = bench.act(Action::Table(TableEdit::Title("First".into()))).session.clone();
    let second = bench.act(Action::Load("cat\ntap".into(), Vec::new())).session.clone();
    bench.act(Action::Reroll);
    for _ in 0..3 {
        let session = &bench.undo().session;
        assert_eq!((&session.id, &session.work), (&second.id, &second.work));
    }
    assert!(bench.tool.session.can_go_back());
    let session = &bench.send(Event::Swap(Swap::Back)).session;
    assert_eq!((&session.id, &session.work), (&first.id, &first.work));

    bench.send(Event::Swap(Swap::Start(Work::default())));
    assert!(!bench.send(Event::Changed(first.id)).session.can_go_back());
}
