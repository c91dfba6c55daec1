//! Whatever a backup holds can be restored and listed, and opens in its tool or not at all.

use std::rc::Rc;
use std::sync::LazyLock;

use gridwright::kinds::{Puzzle, link};
use gridwright::lexicon::dictionary::Dictionary;
use gridwright::session::backup::Records;
use gridwright::session::booklet::Booklet;
use gridwright::session::play::{Played, Player};
use gridwright::session::records::{Saved, Stored, Update, decode, encode};
use gridwright::session::{Session, Tool, backup, play};
use gridwright::tools::codeword::CodewordTool;
use gridwright::tools::crossword::CrosswordTool;
use gridwright::tools::fill::FillTool;
use gridwright::tools::make_search::MakeTool;
use gridwright::tools::matching::MatchingTool;
use gridwright::tools::picture::PictureTool;
use gridwright::tools::scramble::ScrambleTool;
use gridwright::tools::solve_search::SolveTool;
use gridwright::tools::target;
use gridwright::tools::target::{Game, TargetTool, TargetWords};

use super::puzzles;

/// It has the keys that the samples have, so restoring one compares or merges the two.
static DEVICE: LazyLock<Records> =
    LazyLock::new(|| backup::read(include_str!("../../state/backup-1.json")).unwrap());

/// A backup, or a key on one line and its record on the next, free of a backup's escapes.
pub fn records(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let one = || text.split_once('\n').map(|(key, text)| [(key.into(), text.into())].into());
    let Some(records): Option<Records> = backup::read(&text).ok().or_else(one) else { return };
    assert_eq!(backup::read(&backup::write(&records).unwrap()).as_ref(), Ok(&records));
    let (writes, _) = backup::restore(&DEVICE, records.clone(), &gridwright::tools::collections());
    assert!(records.keys().all(|key| DEVICE.contains_key(key) || writes.contains_key(key)));
    for (key, text) in &records {
        match key.split('/').next().unwrap_or_default() {
            "crossword" => print(open::<CrosswordTool>(text).and_then(|it| it.view.puzzle.clone())),
            "codeword" => print(open::<CodewordTool>(text).and_then(|it| it.view.puzzle.clone())),
            "matching" => print(open::<MatchingTool>(text).and_then(|it| it.view.puzzle.clone())),
            "scramble" => print(open::<ScrambleTool>(text).and_then(|it| it.view.puzzle.clone())),
            "search" => print(open::<MakeTool>(text).and_then(|it| it.view.puzzle.clone())),
            "solve" => print(open::<SolveTool>(text).and_then(|it| it.puzzle)),
            "pattern" => print(open::<PictureTool>(text).and_then(|it| it.puzzle())),
            "grid" => print(open::<FillTool>(text).and_then(|it| it.view.puzzle.clone())),
            "booklet" => {
                let booklet = value::<Booklet>(text).unwrap_or_default();
                booklet.puzzles().for_each(|puzzle| print(Some(Rc::new(puzzle.clone()))));
            }
            "play" => resume(text),
            _ => open_target(text),
        }
    }
}

/// The value of a record, which must still open once it has been saved again.
fn value<W: Saved>(text: &str) -> Option<W> {
    let value = decode::<W>(text)?.value;
    assert!(decode::<W>(&encode(&value, 0)).is_some_and(|again| again.value == value));
    Some(value)
}

fn open<T: Tool>(text: &str) -> Option<T> {
    let mut tool = T::new(Session::new(Some(("id".into(), value(text)?)), 1));
    tool.settle();
    assert!(tool.session().work.is_sound());
    Some(tool)
}

fn print(puzzle: Option<Rc<Puzzle>>) {
    if let Some(puzzle) = puzzle {
        assert!(!gridwright::print::lay_out(&*puzzle, &Default::default()).is_empty());
        assert!(link::write(&puzzle).ok().is_none_or(|payload| link::read(&payload).is_ok()));
    }
}

fn resume(text: &str) {
    let Some(value) = value::<Played>(text) else { return };
    let Ok(mut player) = Player::open(&value.payload) else { return };
    let value = Update { from: Played::default(), to: value };
    player.apply(play::Action::Stored(Stored::Adopted { id: "id".into(), value: Box::new(value) }));
    puzzles::play(player);
}

/// Every field of these records has a default, so one text can be all three.
fn open_target(text: &str) {
    let game = value::<Game>(text);
    let of_game = game.as_ref().and_then(|game| game.grid(Default::default()));
    let board = of_game.or_else(|| value(text)).unwrap_or_default();
    let words = value::<TargetWords>(text).unwrap_or_default();
    let mut tool = TargetTool::with(Rc::new(Dictionary::default()), board, words);
    if let Some((id, to)) = tool.game_id.clone().zip(game) {
        let value = Update { from: Game::default(), to };
        tool.act(target::Action::StoredGame(Stored::Adopted { id, value: Box::new(value) }));
    }
    for action in
        [target::Action::Guess("chair".into()), target::Action::Submit, target::Action::Shuffle(1)]
    {
        tool.act(action);
    }
    assert!(tool.session.work.is_sound());
}
