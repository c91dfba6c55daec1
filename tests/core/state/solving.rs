//! The word-search solver, as its text is replaced and mended.

use gridwright::grid::{Position, Segment, Size};
use gridwright::tools::solve_search::{Action, SolveTool};

use super::Bench;

const GARDEN: &str = "TULIPQ\nROSEQQ\nQQFERN\nQIRISQ";
const FARM: &str = "HORSEZ\nZGOATZ\nSHEEPZ\nZZZCOW";

fn after(actions: impl IntoIterator<Item = Action>) -> Bench<SolveTool> {
    let mut bench = Bench::new();
    actions.into_iter().for_each(|action| _ = bench.act(action));
    bench
}

fn text(text: &str) -> Action {
    Action::Text(text.into())
}

fn under_way() -> Bench<SolveTool> {
    let rose = Segment::between(Position::new(1, 0), Position::new(1, 3)).unwrap();
    after([text(GARDEN), Action::Words("tulip, rose".into()), Action::Found(vec![rose])])
}

#[test]
fn words_typed_ahead_of_a_grid_stay_for_it() {
    let empty = |side| Action::EmptyGrid(Size::square(side));
    for grids in [vec![empty(5)], vec![empty(5), empty(6)], vec![Action::Load(FARM.into(), vec![])]]
    {
        let bench = after([Action::Words("goat, cow".into())].into_iter().chain(grids));
        assert_eq!(bench.tool.session.work.input.words, "goat, cow");
    }
}

#[test]
fn a_puzzle_put_over_the_grid_starts_a_record_and_leaves_the_old_one_as_it_was() {
    for route in [vec![text(FARM)], vec![text(""), text(FARM)], vec![text("H"), text(FARM)]] {
        let mut bench = under_way();
        let old_id = bench.tool.session.id.clone();
        for action in route {
            assert_ne!(bench.act(action).session.id, old_id);
        }
        let work = &bench.tool.session.work;
        assert_eq!((&*work.input.text, &*work.input.words, work.found.len()), (FARM, "", 0));
    }
}

#[test]
fn an_edit_keeps_the_record_with_its_words_and_marks() {
    for route in [
        vec![text(&GARDEN.replacen('Q', "X", 1))],
        vec![text(&GARDEN.replacen('\n', "", 1))],
        vec![text(&format!("Garden\n{}", GARDEN.to_lowercase()))],
        vec![text(&format!("{GARDEN}\n\nfern\niris\nsedge\nreed\nlily\nmoss")), text(GARDEN)],
        vec![text(""), text(GARDEN)],
    ] {
        let mut bench = under_way();
        let id = bench.tool.session.id.clone();
        route.iter().cloned().for_each(|action| _ = bench.act(action));
        let (session, work) = (&bench.tool.session, &bench.tool.session.work);
        assert_eq!((&session.id, &*work.input.words, work.found.len()), (&id, "tulip, rose", 1));
    }
}

#[test]
fn a_list_pasted_over_a_grid_can_be_added_to_its_words() {
    let mut bench = under_way();
    bench.act(Action::Load("fern, iris\nlily, moss".into(), vec![]));
    assert_eq!(bench.act(Action::FindInLastGrid).solved().unwrap().0.words.len(), 6);
    assert_eq!(bench.tool.warnings(), ["Listed, but not in the grid: lily, moss."]);
}

#[test]
fn the_grid_is_not_corrected_at_the_cost_of_another_word() {
    let mut bench = after([text(&format!("{GARDEN}\n\nrose, nose, tulipa"))]);
    assert_eq!(bench.tool.broken_by_correcting(1), ["rose"]);
    assert!(bench.tool.broken_by_correcting(2).is_empty());
    let before = bench.tool.session.work.clone();
    assert_eq!(bench.act(Action::CorrectGrid(1)).session.work, before);
}

#[test]
fn a_line_is_mended_whole_or_not_at_all() {
    for (faulty, end) in [("QQFER", "\n"), ("QQFER", "\r"), ("QQF?RN", "\n")] {
        let mut bench = after([text(&GARDEN.replace("QQFERN", faulty).replace('\n', end))]);
        let before = bench.tool.session.work.clone();
        let session = &bench.act(Action::MendLine("QQ".into())).session;
        assert_eq!(
            session.messages.error.as_deref(),
            Some("That has 2 letters, which is too few.")
        );
        assert_eq!(session.work, before);
        assert_eq!(bench.act(Action::MendLine("QQFERN".into())).session.work.input.text, GARDEN);
    }
}

#[test]
fn words_typed_where_the_grid_goes_come_along_to_an_empty_grid() {
    let mut bench = Bench::<SolveTool>::new();
    bench.act(Action::Text("Find the words: llama, yak".into()));
    let (search, _) = bench.act(Action::EmptyGrid(Size::square(6))).solved().unwrap();
    assert_eq!(Vec::from_iter(search.words.iter().map(|it| &*it.entry.word)), ["llama", "yak"]);
}

#[test]
fn a_skipped_letter_or_one_too_many_is_mended_without_retyping() {
    let typed = |text: &str| gridwright::text::letters(text, gridwright::text::Accents::Keep);
    let at = gridwright::grid::Position::new;
    let mut bench = Bench::<SolveTool>::new();
    bench.act(Action::EmptyGrid(gridwright::grid::Size::square(3)));
    bench.act(Action::Type(at(0, 0), typed("abdefgh")));
    bench.act(Action::OpenGap(at(0, 2)));
    assert_eq!(
        bench.act(Action::Type(at(0, 2), typed("c"))).session.work.input.text,
        "A B C\nD E F\nG H .\n"
    );
    assert_eq!(
        bench.act(Action::CloseGap(at(0, 1))).session.work.input.text,
        "A C D\nE F G\nH . .\n"
    );
}
