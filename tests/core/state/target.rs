//! A Target's game, as its grid is mended and its dictionary comes late.

use std::rc::Rc;

use gridwright::engines::target::{Difficulty, Refusal, Tier};
use gridwright::kinds::target::{Rules, Target, TargetPuzzle, Targets, Variant};
use gridwright::kinds::{Puzzle, link};
use gridwright::lexicon::dictionary::{Dictionary, MAIN_LEVEL};
use gridwright::session::play::Player;
use gridwright::session::records::{Saved, Stored, Update};
use gridwright::session::{Event, Swap, Tool, play};
use gridwright::tools::target::{Action, Download, Game, TargetGrid, TargetTool, Verdict};

use crate::support::project_file;

const PAPER: Targets = Targets { good: 7, very_good: 9, excellent: 11 };

thread_local! {
    static WHOLE: Rc<Dictionary> =
        Rc::new(Dictionary::from_front_coded(&project_file("static/words/dictionary.txt")).unwrap());
}

pub fn whole() -> Rc<Dictionary> {
    WHOLE.with(Rc::clone)
}

pub fn after(actions: impl IntoIterator<Item = Action>) -> TargetTool {
    let mut tool = TargetTool::with(whole(), Default::default(), Default::default());
    actions.into_iter().for_each(|action| tool.act(action));
    tool
}

pub fn offer(tool: &mut TargetTool, word: &str) {
    tool.act(Action::Guess(word.into()));
    tool.act(Action::Submit);
}

pub fn typed(text: &str) -> Action {
    Action::Type(text.into())
}

/// HURRICANE with an M for its N, and a game under way.
fn mistyped() -> TargetTool {
    let mut tool = after([typed("RICUHERMA"), Action::PaperFigures(Some(PAPER))]);
    ["chair", "charm", "each", "rich"].iter().for_each(|word| offer(&mut tool, word));
    tool
}

fn mend(letters: &str, centre: usize) -> Action {
    let target = Target::new(letters.as_bytes(), centre).unwrap();
    Action::Mend(TargetGrid::of(&target, Rules::TARGET))
}

pub fn handout(tool: &TargetTool) -> TargetPuzzle {
    let Puzzle::Target(puzzle) = &*tool.solved.as_ref().unwrap().puzzle else { unreachable!() };
    puzzle.clone()
}

pub fn adopt(tool: &mut TargetTool, to: Game) {
    let value = Box::new(Update { from: Game::clone(&tool.game), to });
    tool.act(Action::StoredGame(Stored::Adopted { id: tool.game_id.clone().unwrap(), value }));
}

#[test]
fn what_still_fits_survives_a_mended_letter_by_any_route() {
    let slips = mistyped().solved.unwrap().slips.clone();
    let slip = slips.into_iter().find(|slip| (slip.typed, slip.meant) == ('M', 'N')).unwrap();
    for route in [
        vec![Action::Correct(slip)],
        vec![mend("RICUHERNA", 4)],
        vec![mend("RINUHERNA", 4), mend("RICUHERNA", 4)],
        vec![Action::Shuffle(1), Action::Paste("RICUHERNA".into())],
        vec![Action::Clear, typed("ricuherna")],
    ] {
        let mut tool = mistyped();
        route.iter().cloned().for_each(|action| tool.act(action));
        assert_eq!(tool.game.found, ["CHAIR", "EACH", "RICH"], "{route:?}");
        assert_eq!(tool.game_id.as_deref(), Some("ACEHINRRU-H"), "{route:?}");
        assert_eq!((&*tool.game.letters, handout(&tool).targets), ("RICUHERNA", PAPER));
    }
}

#[test]
fn a_new_centre_keeps_the_words_that_use_it() {
    let mut tool = mistyped();
    tool.act(mend("RICUHERMA", 1));
    assert_eq!(tool.game.found, ["CHAIR", "RICH"]);
    assert_eq!(tool.game.paper, Some(PAPER));
}

#[test]
fn the_next_puzzle_typed_as_a_word_waits_for_enter_and_inherits_nothing() {
    let mut tool = mistyped();
    tool.act(typed("SPRCATEIL"));
    assert_eq!((&*tool.guess, &*tool.game.letters), ("SPRCATEIL", "RICUHERMA"));
    tool.act(Action::Submit);
    assert!(tool.game.letters == "SPRCATEIL" && tool.game.is_blank());
    assert_eq!(tool.previous.unwrap().target().unwrap().text(), "RICUHERMA");
}

#[test]
fn a_game_is_resumed_by_its_own_rules() {
    let mut tool = mistyped();
    let (today, longer) = ((*tool.game).clone(), Rules { shortest: 6, ..Rules::TARGET });
    tool.act(Action::Paste("SPRCATEIL".into()));
    tool.act(Action::SetRules(longer));
    tool.act(Action::Open(TargetGrid::of(&today.target().unwrap(), longer)));
    adopt(&mut tool, today);
    assert_eq!((tool.session.work.rules, tool.counted().len()), (Rules::TARGET, 4));

    let mut daily = after([
        Action::Daily(Variant::Target, 1),
        Action::SetRules(longer),
        Action::Daily(Variant::Target, 1),
    ]);
    assert_eq!(daily.session.work.rules, longer);
    let saved = (*daily.game).clone();
    daily = after([Action::Daily(Variant::Target, 1)]);
    adopt(&mut daily, saved);
    assert_eq!(daily.session.work.rules, longer);
}

#[test]
fn a_made_target_is_kept_unplayed_and_a_typed_one_is_not() {
    let copy = Action::OpenCopy(Box::new(handout(&mistyped())));
    assert_eq!(after([copy.clone()]).game.paper, Some(PAPER));
    let own = Action::FromWord("hurricane".into(), 1);
    for made in [Action::Make(Difficulty::Easy, 1), Action::Daily(Variant::Target, 1), own, copy] {
        assert!(!after([made.clone(), Action::StartAgain]).game.is_blank(), "{made:?}");
    }
    assert!(after([typed("RICUHERNA")]).game.is_blank());
}

#[test]
fn no_word_is_refused_for_want_of_the_obscure_ones() {
    let whole = WHOLE.with(Rc::clone);
    let solution = after([typed("RICUHERNA")]).solved.unwrap().solution.clone();
    let obscure = solution.in_tier(Tier::Obscure).next().unwrap().word.to_string();
    let main = whole.words().filter(|it| it.traits.level <= MAIN_LEVEL).map(|it| it.text);
    let mut tool =
        TargetTool::with(Rc::new(whole.replaced_by(main)), Default::default(), Default::default());
    tool.download = Download::Failed;
    tool.act(typed("RICUHERNA"));
    for word in ["HRRN", &obscure] {
        offer(&mut tool, word);
        assert_eq!(tool.verdict, Some(Verdict::Waiting(word.into())));
    }
    offer(&mut tool, "RACE");
    assert_eq!(tool.verdict, Some(Verdict::Refused("RACE".into(), Refusal::NoCentre('H'))));
    offer(&mut tool, "CHAIR");
    tool.act(Action::BuiltIn(whole));
    assert_eq!(tool.game.found, ["CHAIR", &obscure]);
    assert_eq!(tool.session.messages.notices, ["HRRN is not in the dictionary."]);
}

#[test]
fn a_shared_target_accepts_what_its_sender_does_and_lists_only_the_main_answers() {
    let solved = after([typed("RICUHERNA")]).solved.unwrap();
    let mut player = Player::open(&link::write(&solved.puzzle).unwrap()).unwrap();
    let words: Vec<_> = solved.solution.answers.iter().map(|it| it.word.to_string()).collect();
    for word in words.iter().cloned().chain(["HRRN".into()]) {
        player.apply(play::Action::Word(word));
    }
    assert_eq!(player.played.words, words);

    let Puzzle::Target(shared) = &*player.puzzle else { unreachable!() };
    let obscure = solved.solution.in_tier(Tier::Obscure).next().unwrap();
    assert!(!shared.answers.contains(&obscure.word.to_string()));
    let withheld = serde_json::to_string(&solved.puzzle.without_answers()).unwrap();
    assert!(words.iter().all(|word| !withheld.contains(word)), "{withheld}");
}

#[test]
fn undo_takes_back_a_mending_with_its_words_and_reaches_no_other_puzzle() {
    let mut tool = mistyped();
    assert!(!tool.session.can_undo());
    let slip = tool.solved.as_ref().unwrap().slips.iter().find(|slip| slip.meant == 'N').cloned();
    tool.act(Action::ShowAnswers(true));
    tool.act(Action::Correct(slip.unwrap()));
    assert_eq!(tool.game.found, ["CHAIR", "EACH", "RICH"]);
    tool.apply(Event::Swap(Swap::Undo));
    assert_eq!((&*tool.game.letters, tool.game.found.len()), ("RICUHERMA", 4));
    assert!(!tool.session.work.shows_answers);

    tool.act(Action::Shuffle(1));
    assert!(tool.session.can_undo());
    tool.act(Action::Paste("SPRCATEIL".into()));
    assert!(!tool.session.can_undo() && !tool.session.can_redo());
}

#[test]
fn nothing_that_is_typed_or_pasted_as_a_word_changes_a_full_grid() {
    let mended = || after([typed("RICUHERMA"), mend("RICUHERNA", 4)]);
    let reloaded =
        || TargetTool::with(whole(), TargetGrid::clone(&mended().session.work), Default::default());
    let moved = || after([typed("RICUHERNA"), Action::Move(gridwright::grid::Direction::W)]);
    for word in ["CHAIR", "HURRICANE", "ZEBRA", "CHAIRLIFT"] {
        for action in [typed(word), Action::Paste(word.into())] {
            for mut tool in [mended(), reloaded(), moved()] {
                tool.act(action.clone());
                assert_eq!(tool.guess, word);
                tool.act(Action::Submit);
                assert_eq!(tool.session.work.target().unwrap().text(), "RICUHERNA", "{action:?}");
            }
        }
    }
}

#[test]
fn slips_beside_the_grid_change_nothing() {
    let mut tool = after([Action::FromWord("hurricain".into(), 1)]);
    assert!(tool.unknown_word.is_some() && tool.solved.is_none() && tool.words.is_blank());
    tool.act(Action::FromNewWord("HURRICAIN".into(), 1));
    assert!(tool.solved.as_ref().unwrap().solution.get("HURRICAIN").is_some());

    tool.act(Action::PaperFigures(Some(Targets { good: 20, ..PAPER })));
    assert!(tool.game.paper.is_none() && tool.session.messages.error.is_some());

    let mut tool = after([typed("RICUHERNA")]);
    tool.act(Action::LoadWords(
        "mine".into(),
        gridwright::formats::own_words::read("chair\nrich").unwrap(),
    ));
    let counts = [true, false].map(|is_built_in| {
        tool.act(Action::UseBuiltIn(is_built_in));
        tool.solved.as_ref().unwrap().solution.main().count()
    });
    assert_eq!(counts, [45, 2]);
}
