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
        (typed("tx"), "CAT.X...", "2 Down"),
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
    play(player, typed("we"));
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

    let (game, cells) = (tool.game.clone(), tool.session.work.cells.clone());
    tool.act(target::Action::Shuffle(1));
    assert_eq!((&tool.game, tool.session.work.cells[4]), (&game, Some('H')));
    assert_ne!(tool.session.work.cells, cells);
}

#[test]
fn a_drag_snaps_to_its_line_and_to_a_word_that_it_just_misses() {
    use gridwright::kinds::word_search::highlighter::snapped;
    let rows = ["OTTERX", "XXXXXX", "XXXXXX", "XXXXXX"].map(String::from);
    let search = crate::export::puzzles::word_search(
        &rows,
        &[("otter", 0, 0, gridwright::grid::Direction::E)],
    );
    let at = gridwright::grid::Position::new;
    let end = |row, col, seeks_word| snapped(&search, at(0, 0), at(row, col), seeks_word);
    assert_eq!([end(1, 4, true), end(0, 5, true), end(1, 3, true)], [at(0, 4); 3]);
    assert_eq!(
        [end(1, 5, false), end(3, 1, true), end(0, 1, true)],
        [at(0, 5), at(3, 0), at(0, 1)]
    );
}

#[test]
fn the_keyboard_is_of_the_puzzles_script_and_has_all_its_letters() {
    let rows = |row: &str| {
        let rows =
            gridwright::kinds::crossword::keys::key_rows(&crate::export::puzzles::crossword(&[
                row,
            ]));
        rows.map(|rows| rows.iter().map(|keys| keys.concat()).collect::<Vec<_>>())
    };
    assert_eq!(rows("CAT").unwrap()[0], "QWERTYUIOP");
    assert_eq!(rows("AÑO").unwrap()[..2], ["Ñ", "QWERTYUIOP"]);
    assert_eq!(rows("ЁЖИК").unwrap()[..2], ["Ё", "ЙЦУКЕНГШЩЗХЪ"]);
    assert_eq!(rows("あいうえおかきくけこさしす"), None);
}
