//! Whatever opens as a puzzle can be printed, saved, shared, played and edited.

use gridwright::formats::export::Format;
use gridwright::formats::{export, import, pattern};
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::{Puzzle, link};
use gridwright::print;
use gridwright::print::Options;
use gridwright::session::play::{Action, Move, Played, Player, Scope};
use gridwright::session::records::{decode, encode};
use gridwright::tools::{crossword, fill};

use super::packing::{linked, sealed, zipped};

/// Any bytes: .puz, every encoding of text, and zip archives themselves.
pub fn file(bytes: &[u8]) {
    if let Ok((puzzle, _)) = import::open_puzzle("file", bytes) {
        hand_on(&puzzle, bytes.len());
    }
}

pub fn ipuz(bytes: &[u8]) {
    file(String::from_utf8_lossy(bytes).as_bytes());
}

pub fn jpz(bytes: &[u8]) {
    let xml = String::from_utf8_lossy(bytes);
    // Either way reaches the same reader, so half of the inputs take each.
    match bytes.len() % 2 {
        0 => file(xml.as_bytes()),
        _ => file(&zipped(&format!("@@ puzzle.xml\n{xml}"))),
    }
}

/// Grids to fill, .xd, and grids with clues below them.
pub fn text_grid(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(pattern) = pattern::read(&text) {
        assert_eq!(pattern::read(&pattern.lines().join("\n")), Ok(pattern));
    }
    file(text.as_bytes());
}

/// The bytes as each layer of a link in turn.
pub fn link(bytes: &[u8]) {
    for payload in [String::from_utf8_lossy(bytes).into(), sealed(bytes.into()), linked(bytes)] {
        if let Ok(puzzle) = link::read(&payload) {
            hand_on(&puzzle, bytes.len());
        }
    }
}

/// Each use costs far more than the reading did, so an input gets one, chosen by its length.
fn hand_on(puzzle: &Puzzle, length: usize) {
    assert!(puzzle.is_sound());
    match length % 7 {
        0 => assert!(!print::lay_out(puzzle, &Options::default()).is_empty()),
        1 => share(puzzle),
        2 => edit(puzzle),
        turn => save(puzzle, [Format::Ipuz, Format::Puz, Format::Xd, Format::Text][turn - 3]),
    }
}

fn save(puzzle: &Puzzle, format: Format) {
    let Ok((bytes, _)) = export::write(puzzle, format) else { return };
    // Text is for people, and its reader has to guess. So does xd's, if there is no clue.
    let is_exact = matches!(format, Format::Ipuz | Format::Puz);
    match (puzzle, import::open_puzzle("saved", &bytes)) {
        // A link has no limit on its parts.
        (_, Err(import::Error::TextTooLong | import::Error::WordTooLong)) => {}
        (_, Err(error)) => assert!(!is_exact, "{format}: {error}"),
        (Puzzle::Crossword(before), Ok((Puzzle::Crossword(after), _))) if is_exact => {
            let lights = |it: &Crossword| it.grid.map(|cell| cell.light().is_some());
            assert_eq!(lights(before), lights(&after), "{format}");
        }
        (_, Ok((after, _))) => assert!(!is_exact || after.kind() == puzzle.kind(), "{format}"),
    }
}

fn share(puzzle: &Puzzle) {
    assert!(export::table(puzzle).html.contains("<td"));
    assert!(puzzle.without_answers().is_sound());
    let Ok(payload) = link::write(puzzle) else { return };
    let player = Player::open(&payload).unwrap();
    // A link is for solvers, and does not say which clues are drafts.
    let mut sent = puzzle.clone();
    if let Puzzle::Crossword(crossword) = &mut sent {
        crossword.clues.iter_mut().for_each(|clue| clue.is_draft = false);
    }
    assert_eq!(*player.puzzle, sent);
    play(player);
}

pub(super) fn play(mut player: Player) {
    let steps = [
        Move::Type("ab".into()),
        Move::NextClue { backwards: true },
        Move::Backspace,
        Move::Check(Scope::Word),
        Move::Reveal(Scope::All),
    ];
    steps.into_iter().for_each(|step| player.apply(Action::Move(step)));
    player.apply(Action::Word("chair".into()));
    assert!(decode::<Played>(&encode(&*player.played, 0)).is_some());
}

fn edit(puzzle: &Puzzle) {
    let Puzzle::Crossword(puzzle) = puzzle else { return };
    let work = fill::Work::of_crossword(puzzle.clone());
    assert!(decode::<fill::Work>(&encode(&work, 0)).is_some());
    if let Some(work) = crossword::Work::of_crossword(puzzle) {
        assert!(decode::<crossword::Work>(&encode(&work, 0)).is_some());
    }
}
