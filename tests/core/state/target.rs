//! A Target's game, as its grid is mended and its dictionary comes late.

use std::rc::Rc;

use gridwright::formats::link;
use gridwright::lexicon::dictionary::{Dictionary, MAIN_LEVEL};
use gridwright::puzzle::{Puzzle, TargetPuzzle, Targets};
use gridwright::state::play::{self, Player};
use gridwright::state::records::{Saved, Stored, Update};
use gridwright::state::target::{Action, Board, Download, Game, Tap, TargetTool, Verdict};
use gridwright::target::{Difficulty, Refusal, Rules, Tier};

use crate::support::project_file;

const PAPER: Targets = Targets { good: 7, very_good: 9, excellent: 11 };

thread_local! {
    static WHOLE: Rc<Dictionary> =
        Rc::new(Dictionary::from_front_coded(&project_file("static/words/dictionary.txt")).unwrap());
}

pub fn whole() -> Rc<Dictionary> {
    WHOLE.with(Rc::clone)
}

fn after(actions: impl IntoIterator<Item = Action>) -> TargetTool {
    let mut tool = TargetTool::new(whole(), Default::default(), Default::default());
    actions.into_iter().for_each(|action| tool.apply(action));
    tool
}

fn offer(tool: &mut TargetTool, word: &str) {
    tool.apply(Action::Guess(word.into()));
    tool.apply(Action::Submit);
}

fn typed(text: &str) -> Action {
    Action::Type(text.into())
}

/// HURRICANE with an M for its N, and a game under way.
fn mistyped() -> TargetTool {
    let mut tool = after([typed("RICUHERMA"), Action::PaperFigures(Some(PAPER))]);
    ["chair", "charm", "each", "rich"].iter().for_each(|word| offer(&mut tool, word));
    tool
}

fn handout(tool: &TargetTool) -> TargetPuzzle {
    let Puzzle::Target(puzzle) = &*tool.solved.as_ref().unwrap().puzzle else { unreachable!() };
    puzzle.clone()
}

fn adopt(tool: &mut TargetTool, to: Game) {
    let value = Box::new(Update { from: Game::clone(&tool.game), to });
    tool.apply(Action::StoredGame(Stored::Adopted { id: tool.record_id().unwrap(), value }));
}

#[test]
fn what_still_fits_survives_a_mended_letter_by_any_route() {
    let slips = mistyped().solved.unwrap().slips.clone();
    let slip = slips.into_iter().find(|slip| (slip.typed, slip.meant) == ('M', 'N')).unwrap();
    let change = || Action::SetTap(Tap::Change);
    for route in [
        vec![Action::Correct(slip)],
        vec![change(), Action::Tap(7), typed("n")],
        vec![change(), Action::Tap(7), Action::Backspace, typed("n")],
        vec![
            change(),
            Action::Tap(2),
            typed("n"),
            Action::Tap(7),
            typed("n"),
            Action::Tap(2),
            typed("c"),
        ],
        vec![change(), typed("ricuherna")],
        vec![Action::Shuffle(1), Action::Paste("RICUHERNA".into())],
        vec![Action::Clear, typed("ricuherna")],
    ] {
        let mut tool = mistyped();
        route.iter().cloned().for_each(|action| tool.apply(action));
        assert_eq!(tool.game.found, ["CHAIR", "EACH", "RICH"], "{route:?}");
        assert_eq!(tool.record_id().as_deref(), Some("ACEHINRRU-H"), "{route:?}");
        assert_eq!((&*tool.game.letters, handout(&tool).targets), ("RICUHERNA", PAPER));
    }
}

#[test]
fn a_new_centre_keeps_the_words_that_use_it() {
    let mut tool = mistyped();
    [Action::SetTap(Tap::Centre), Action::Tap(1)].into_iter().for_each(|it| tool.apply(it));
    assert_eq!(tool.game.found, ["CHAIR", "RICH"]);
    assert_eq!(tool.game.paper, Some(PAPER));
}

#[test]
fn the_next_puzzle_typed_over_the_grid_inherits_nothing_and_leaves_no_records_on_the_way() {
    let mut tool = mistyped();
    tool.apply(Action::SetTap(Tap::Change));
    for letter in "SPRCATEIL".chars() {
        tool.apply(typed(&letter.to_string()));
        assert!(tool.record_id().is_none() || tool.game.is_blank(), "{letter}");
    }
    assert!(tool.record_id().is_some());
    assert_eq!(tool.previous.unwrap().target().unwrap().text(), "RICUHERMA");
}

#[test]
fn a_game_is_resumed_by_its_own_rules() {
    let mut tool = mistyped();
    let (today, longer) = ((*tool.game).clone(), Rules { shortest: 6, ..Rules::TARGET });
    tool.apply(Action::Paste("SPRCATEIL".into()));
    tool.apply(Action::SetRules(longer));
    tool.apply(Action::Open(Board::of(&today.target().unwrap(), longer)));
    adopt(&mut tool, today);
    assert_eq!((tool.board.rules, tool.score()), (Rules::TARGET, 4));

    let mut daily = after([Action::Daily(1), Action::SetRules(longer), Action::Daily(1)]);
    assert_eq!(daily.board.rules, longer);
    let saved = (*daily.game).clone();
    daily = after([Action::Daily(1)]);
    adopt(&mut daily, saved);
    assert_eq!(daily.board.rules, longer);
}

#[test]
fn a_made_target_is_kept_unplayed_and_a_typed_one_is_not() {
    let copy = Action::OpenCopy(Box::new(handout(&mistyped())));
    assert_eq!(after([copy.clone()]).game.paper, Some(PAPER));
    let own = Action::FromWord("hurricane".into(), 1);
    for made in [Action::Make(Difficulty::Easy, 1), Action::Daily(1), own, copy] {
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
        TargetTool::new(Rc::new(whole.replaced_by(main)), Default::default(), Default::default());
    tool.download = Download::Failed;
    tool.apply(typed("RICUHERNA"));
    for word in ["HRRN", &obscure] {
        offer(&mut tool, word);
        assert_eq!(tool.verdict, Some(Verdict::Waiting(word.into())));
    }
    offer(&mut tool, "RACE");
    assert_eq!(tool.verdict, Some(Verdict::Refused("RACE".into(), Refusal::NoCentre('H'))));
    offer(&mut tool, "CHAIR");
    tool.apply(Action::BuiltIn(whole));
    assert_eq!(tool.game.found, ["CHAIR", &obscure]);
    assert_eq!(tool.messages.notices, ["HRRN is not in the dictionary."]);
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
