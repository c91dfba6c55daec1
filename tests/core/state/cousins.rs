//! Entering, mending and keeping a wheel, a polygon or a bee.

use std::rc::Rc;

use gridwright::formats::export;
use gridwright::formats::import::open_puzzle;
use gridwright::kinds::target::Variant::{Bee, Polygon, Target, Wheel};
use gridwright::kinds::target::{Rules, Targets, Variant};
use gridwright::kinds::{Puzzle, link};
use gridwright::session::play::{self, Player};
use gridwright::session::records::{Saved, decode};
use gridwright::session::{Event, Swap, Tool};
use gridwright::tools::target::{Action, Download, Game, TargetTool, Verdict};

use super::target::{adopt, after, handout, offer, typed, whole};
use crate::support::project_file;

/// The long words make no difference to these puzzles, and take time to join.
fn ready(actions: impl IntoIterator<Item = Action>) -> TargetTool {
    after([Action::EveryLength(Some(whole()))].into_iter().chain(actions))
}

fn playing(variant: Variant, letters: &str, words: &[&str]) -> TargetTool {
    let mut tool = ready([Action::Choose(variant), Action::Paste(letters.into())]);
    words.iter().for_each(|word| offer(&mut tool, word));
    tool
}

fn id(tool: &TargetTool) -> &str {
    tool.game_id.as_deref().unwrap_or_default()
}

#[test]
fn letters_that_fall_short_of_a_target_are_offered_as_its_cousins() {
    assert_eq!(ready([typed("AGLER")]).offers(), []);
    assert_eq!(ready([typed("AGLERTY")]).offers(), [Bee, Wheel, Polygon]);
    let mut tool = ready([typed("AHORBUR"), Action::Submit]);
    assert!(tool.solved.is_none() && tool.session.messages.error.is_none());
    assert_eq!(tool.offers(), [Wheel, Polygon]);
    tool.act(Action::PlayAs(Polygon));
    assert_eq!(id(&tool), "ABHORRU-A-Polygon");
    assert_eq!(id(&ready([Action::Paste("trampoline".into())])), "AEILMNOPRT-T-Wheel");
}

#[test]
fn a_ring_grows_and_shrinks_as_it_is_typed_and_a_bee_refuses_a_repeat() {
    let mut tool = ready([Action::Choose(Wheel), typed("TRAMPOLINEX"), Action::Backspace]);
    assert!(tool.solved.is_none() && tool.session.work.is_sound());
    assert_eq!(tool.session.work.cells.len(), 11);
    tool.act(Action::Choose(Bee));
    assert!(tool.session.messages.error.is_some() && tool.variant() == Wheel);
    tool.act(Action::Submit);
    assert_eq!(id(&tool), "AEILMNOPRT-T-Wheel");

    let mut tool = ready([Action::Choose(Bee), typed("AGLA")]);
    assert!(tool.session.messages.error.is_some());
    tool.act(typed("ERTY"));
    tool.act(typed("GALL"));
    assert_eq!((id(&tool), &*tool.guess), ("AEGLRTY-A-Bee", "GALL"));
}

#[test]
fn nine_letters_are_a_plain_target_whatever_was_played_before() {
    for route in [vec![Action::Clear, typed("RICUHERNA")], vec![typed("RICUHERNA"), Action::Submit]]
    {
        let mut tool = playing(Bee, "AGLERTY", &["GALL"]);
        route.into_iter().for_each(|action| tool.act(action));
        assert_eq!((id(&tool), tool.session.work.rules), ("ACEHINRRU-H", Rules::TARGET));
        assert!(tool.game.is_blank());
        tool.act(Action::Open((**tool.previous.as_ref().unwrap()).clone()));
        assert_eq!(id(&tool), "AEGLRTY-A-Bee");
    }
    let longer = Action::SetRules(Rules { shortest: 6, ..Rules::TARGET });
    let tool =
        ready([typed("RICUHERNA"), longer, Action::Clear, typed("AGLERTY"), Action::Choose(Bee)]);
    assert_eq!(tool.session.work.rules, Rules::of(Bee));
}

#[test]
fn another_variant_takes_the_words_that_fit_and_undo_brings_back_the_rest() {
    let mut tool = playing(Bee, "AGLERTY", &["GALL", "LATE", "LATER"]);
    tool.act(Action::PaperFigures(Some(Targets { good: 50, very_good: 70, excellent: 90 })));
    tool.act(Action::Choose(Polygon));
    assert_eq!((tool.counted(), tool.game.paper), (vec!["LATE"], None));
    tool.apply(Event::Swap(Swap::Undo));
    assert_eq!((tool.variant(), tool.counted()), (Bee, vec!["GALL", "LATE", "LATER"]));
    tool.act(Action::Choose(Target));
    assert!(tool.session.messages.error.is_some() && tool.variant() == Bee);

    let mut tool = playing(Wheel, "HRICUERNA", &["CHAIR"]);
    tool.act(Action::Choose(Target));
    assert_eq!(
        (id(&tool), tool.session.work.centre, tool.counted()),
        ("ACEHINRRU-H", 4, vec!["CHAIR"])
    );
}

#[test]
fn a_missed_letter_a_new_centre_and_a_shuffle_keep_the_game() {
    let mut tool = playing(Polygon, "AHORBU", &["BOAR", "HOAR", "ABHOR"]);
    tool.act(Action::Mend(tool.session.work.mended("AHRORBU", Polygon, 0, &[]).unwrap()));
    assert_eq!(tool.counted().len(), 3);
    tool.act(Action::Mend(tool.session.work.mended("AHRORBU", Polygon, 5, &[]).unwrap()));
    tool.act(Action::Shuffle(1));
    assert_eq!((id(&tool), tool.counted()), ("ABHORRU-B-Polygon", vec!["BOAR", "ABHOR"]));

    let game = (*tool.game).clone();
    let mut tool = ready([Action::Open(game.grid(Rules::TARGET).unwrap())]);
    adopt(&mut tool, game);
    assert_eq!((id(&tool), tool.counted().len()), ("ABHORRU-B-Polygon", 2));
}

#[test]
fn no_word_is_ruled_on_or_listed_before_the_words_that_the_rules_need() {
    let mut tool = after([Action::Choose(Bee), typed("AGLERTY"), Action::EveryLength(None)]);
    offer(&mut tool, "GALL");
    assert_eq!(tool.verdict, Some(Verdict::Waiting("GALL".into())));
    assert!(tool.downloads() == Download::Failed && handout(&tool).answers.is_empty());
    tool.act(Action::EveryLength(Some(whole())));
    tool.act(Action::BuiltIn(Rc::default()));
    assert_eq!((tool.downloads(), tool.counted()), (Download::Done, vec!["GALL"]));
}

#[test]
fn a_cousin_comes_back_whole_from_a_link_a_text_file_and_a_copy() {
    for (variant, letters) in [(Wheel, "HRICUERNA"), (Polygon, "AHORBUR"), (Bee, "AGLERTY")] {
        let sent = handout(&playing(variant, letters, &[]));
        let puzzle = Puzzle::Target(sent.clone());
        assert_eq!(link::read(&link::write(&puzzle).unwrap()), Ok(puzzle.clone()));
        let text = export::text(&sent);
        let Ok((Puzzle::Target(read), _)) = open_puzzle("it.txt", text.as_bytes()) else {
            panic!("{text}")
        };
        assert_eq!((&read.answers, read.variant), (&sent.answers, variant));
        assert_eq!(handout(&ready([Action::OpenCopy(Box::new(read))])), sent);
    }
    let bee = Puzzle::Target(handout(&playing(Bee, "AGLERTY", &[])));
    let mut player = Player::open(&link::write(&bee).unwrap()).unwrap();
    player.apply(play::Action::Word("regatta".into()));
    assert_eq!(player.remark, "REGATTA counts for 7 points.");
}

fn sample<W: Saved>(name: &str) -> (String, W) {
    let text = project_file(&format!("tests/core/readers/samples/records/{name}.txt"));
    let (key, record) = text.split_once('\n').unwrap();
    (key.into(), decode(record).unwrap().value)
}

#[test]
fn frozen_records_open_as_the_puzzles_that_they_were() {
    let (key, game) = sample::<Game>("target-bee");
    let mut tool = ready([Action::Open(game.grid(Rules::TARGET).unwrap())]);
    adopt(&mut tool, game);
    assert_eq!((format!("target/{}", id(&tool)), tool.counted()), (key, vec!["GALL", "GREATLY"]));
    assert_eq!(id(&ready([Action::Open(sample("target-board-polygon").1)])), "ABHORRU-H-Polygon");

    // From before there were cousins: a game with no rules, and one that allowed plurals.
    let (key, game) = sample::<Game>("target");
    let tool = ready([Action::Open(game.grid(Rules::of(Bee)).unwrap())]);
    assert_eq!((format!("target/{}", id(&tool)), tool.session.work.rules), (key, Rules::TARGET));
    let wheel = r#"{"letters":"SPRCATEIL","rules":{"shortest":4,"plurals":true,"american":false}}"#;
    let game: Game = serde_json::from_str(wheel).unwrap();
    let tool = ready([Action::Open(game.grid(Rules::TARGET).unwrap())]);
    assert!(id(&tool) == "ACEILPRST-A" && handout(&tool).answers.contains(&"CATS".into()));
}
