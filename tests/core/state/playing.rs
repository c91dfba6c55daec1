use std::rc::Rc;

use gridwright::formats::import;
use gridwright::grid::{Axis, Direction, Position, SlotName};
use gridwright::kinds::{Puzzle, link};
use gridwright::lexicon::clues::ClueSource;
use gridwright::lexicon::dictionary::Dictionary;
use gridwright::lexicon::meanings::Meanings;
use gridwright::session::Tool;
use gridwright::session::play::{Action, Move, Player, Scope};
use gridwright::tools::target;
use gridwright::tools::target::TargetTool;

use crate::support::project_file;

fn player(change: impl FnOnce(Puzzle) -> Puzzle) -> Player {
    let text = "CAT\nO#O\nWEP\n\nAcross\n1. Pet\n3. Odd\n\nDown\n1. Milker\n2. Peak";
    let (puzzle, _) = import::open_puzzle("grid.txt", text.as_bytes()).unwrap();
    Player::open(&link::write(&change(puzzle)).unwrap()).unwrap()
}

/// The entries in reading order, and the current slot.
fn play(player: &mut Player, step: Move) -> (String, String) {
    player.apply(Action::Move(step));
    let solver = player.solver.as_ref().unwrap();
    let entry = |(at, _)| format!("{:.<1}", solver.entry(&player.played, at));
    (solver.crossword.lights().map(entry).collect(), solver.slot().unwrap().name.to_string())
}

fn typed(text: &str) -> Move {
    Move::Type(text.into())
}

#[test]
fn typing_advances_a_second_tap_turns_and_finishing_is_noticed() {
    let player = &mut player(|puzzle| puzzle);
    for (step, entries, slot) in [
        (typed("cat"), "CAT.....", "3 Across"),
        (Move::Tap(Position::new(2, 0)), "CAT.....", "1 Down"),
        (Move::NextClue { backwards: false }, "CAT.....", "2 Down"),
        (typed("x"), "CAT.X...", "2 Down"),
        (Move::Backspace, "CAT.....", "2 Down"),
        (typed("op"), "CAT.O..P", "3 Across"),
        (Move::Arrow(Direction::N), "CAT.O..P", "1 Down"),
        (Move::Reveal(Scope::Word), "CATOOW.P", "1 Down"),
        (typed("z"), "CATOOW.P", "1 Down"),
        (Move::GoTo(SlotName { axis: Axis::Across, number: 3 }), "CATOOW.P", "3 Across"),
    ] {
        assert_eq!(play(player, step.clone()), (entries.into(), slot.into()), "{step:?}");
        assert!(!player.solver.as_ref().unwrap().is_solved(&player.played));
    }
    play(player, typed("e"));
    assert!(player.solver.as_ref().unwrap().is_solved(&player.played));
}

#[test]
fn an_accent_is_no_mistake_in_a_grid_that_leaves_accents_out() {
    for (row, entry, is_right) in [
        ("CAFE", "café", true),
        ("CAFÉ", "café", true),
        ("CAFÉ", "cafe", false),
        ("CAFE", "cafá", false),
    ] {
        let text = format!("{row}\n####\n\nAcross\n1. Bistro");
        let (puzzle, _) = import::open_puzzle("grid.txt", text.as_bytes()).unwrap();
        let player = &mut Player::open(&link::write(&puzzle).unwrap()).unwrap();
        play(player, typed(entry));
        assert_eq!(player.solver.as_ref().unwrap().is_solved(&player.played), is_right, "{entry}");
    }
}

#[test]
fn a_puzzle_without_answers_reveals_nothing() {
    let player = &mut player(|puzzle| puzzle.without_answers());
    assert_eq!(play(player, Move::Reveal(Scope::All)).0, "........");
}

#[test]
fn target_hints_come_by_steps_and_a_shuffle_keeps_the_game() {
    let dictionary =
        Dictionary::from_front_coded(&project_file("static/words/dictionary.txt")).unwrap();
    let mut tool = TargetTool::with(Rc::new(dictionary), Default::default(), Default::default());
    tool.act(target::Action::Paste("RICUHERNA".into()));
    let meanings = Meanings::new("CHAIR\tnoun\ta seat\n".into());
    let meanings = Rc::new(ClueSource { meanings, ..ClueSource::default() });
    let mut hint = || {
        tool.act(target::Action::Hint(false, Rc::clone(&meanings)));
        (tool.game.shows_counts, tool.game.hints.get("CHAIR").copied())
    };
    assert_eq!([hint(), hint(), hint()], [(true, None), (true, Some(0)), (true, Some(1))]);

    let (game, cells) = (tool.game.clone(), tool.session.work.cells);
    tool.act(target::Action::Shuffle(1));
    assert_eq!((&tool.game, tool.session.work.cells[4]), (&game, Some('H')));
    assert_ne!(tool.session.work.cells, cells);
}
