use gridwright::engines::fill::{Outlook, Remedy};
use gridwright::grid::{Axis, Position, Size, SlotName, Symmetry};
use gridwright::tools::fill::{Action, Edit, FillTool, Tap};
use proptest::prelude::*;

use super::Bench;
use crate::support::seeded_cases;

const FIRST: SlotName = SlotName { axis: Axis::Across, number: 1 };

pub fn editing(grid: &str) -> Bench<FillTool> {
    let mut bench = Bench::new();
    bench.act(Action::Load(grid.replace('/', "\n")));
    bench
}

pub fn rows(tool: &FillTool) -> String {
    tool.session.work.crossword.pattern().lines().join("/")
}

fn clue_of<'a>(tool: &'a FillTool, answer: &str) -> Option<(String, &'a str)> {
    let clue = tool.session.work.crossword.clues.iter().find(|clue| clue.answer == answer)?;
    Some((clue.slot.to_string(), &clue.text))
}

#[test]
fn a_block_brings_its_partner() {
    for (symmetry, expected) in [
        (Symmetry::Rotational, "#.../..../...#"),
        (Symmetry::Mirror, "#..#/..../...."),
        (Symmetry::None, "#.../..../...."),
    ] {
        let mut bench = editing("..../..../....");
        bench.act(Action::Symmetry(symmetry));
        assert_eq!(rows(bench.act(Action::Edit(Edit::Type("#".into())))), expected);
    }
}

#[test]
fn a_clue_follows_its_answer_and_returns_with_it() {
    let mut bench = editing("..../..../CATS/....");
    bench.act(Action::Symmetry(Symmetry::None));
    bench.act(Action::Clue(SlotName { number: 6, ..FIRST }, "Mousers".into()));
    bench.act(Action::Edit(Edit::SetTap(Tap::Block)));
    let tool = bench.act(Action::Edit(Edit::Tap(Position::new(1, 1))));
    assert_eq!(clue_of(tool, "CATS"), Some(("5 Across".into(), "Mousers")));

    bench.act(Action::Edit(Edit::GoTo(SlotName { number: 5, ..FIRST })));
    assert_eq!(clue_of(bench.act(Action::Edit(Edit::Type("dogs".into()))), "DOGS").unwrap().1, "");
    bench.act(Action::Edit(Edit::GoTo(FIRST)));
    let tool = bench.act(Action::Edit(Edit::Type("cats".into())));
    assert_eq!(clue_of(tool, "CATS"), Some(("1 Across".into(), "Mousers")));
}

#[test]
fn filled_letters_can_be_cleared_or_accepted_and_typed_ones_stay() {
    let mut bench = editing("ZORB/.##./.##./....");
    let filled = rows(bench.act(Action::Fill));
    assert!(filled.starts_with("ZORB/") && !filled.contains('.'), "{filled}");
    assert_eq!(rows(bench.act(Action::Edit(Edit::ClearFill))), "ZORB/.##./.##./....");
    assert_eq!(rows(bench.undo()), filled);
    bench.act(Action::Edit(Edit::Accept));
    assert_eq!(rows(bench.act(Action::Edit(Edit::ClearFill))), filled);
    assert!(bench.act(Action::Fill).session.messages.error.is_some());
}

#[test]
fn a_failure_leads_to_a_remedy_and_a_candidate_to_its_word() {
    let mut bench = editing("QZX./.##./.##./....");
    let failure = bench.act(Action::Fill).search.failure.clone().unwrap();
    assert_eq!((failure.is_proved, failure.slot.unwrap().name), (true, FIRST));
    assert!(matches!(failure.remedies[0].0, Remedy::Remove { .. }));
    assert!(!rows(bench.act(Action::Remedy(0))).contains('.'));

    let advising = bench.tool.session.job.clone().unwrap();
    bench.run(&advising);
    let candidates = bench.tool.search.advice.candidates.clone();
    let index = candidates.iter().position(|it| matches!(it.outlook, Outlook::Fills(_))).unwrap();
    let chosen = rows(bench.act(Action::Candidate(index)));
    assert!(
        chosen.starts_with(&gridwright::text::spell(&candidates[index].letters))
            && !chosen.contains('.')
    );
}

fn edits() -> impl Strategy<Value = Edit> {
    let position = || (0..6_usize, 0..6_usize).prop_map(|(row, col)| Position { row, col });
    let taps = proptest::sample::select(&[Tap::Type, Tap::Block, Tap::Circle, Tap::Select][..]);
    let keys = [
        Edit::Backspace,
        Edit::Delete,
        Edit::Turn,
        Edit::NextSlot { backwards: true },
        Edit::Accept,
    ];
    prop_oneof![
        position().prop_map(Edit::Tap),
        (position(), position()).prop_map(|(from, to)| Edit::Select { from, to }),
        taps.prop_map(Edit::SetTap),
        "[abé#* ]{1,2}".prop_map(Edit::Type),
        proptest::sample::select(keys.to_vec()),
        (3..6_usize, 3..6_usize).prop_map(|(rows, cols)| Edit::Resize(Size { rows, cols })),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn any_edits_keep_one_clue_a_slot_and_can_all_be_undone(edits in prop::collection::vec(edits(), 0..30)) {
        let mut bench = editing("CAT./..../.#../....");
        let (id, start) = (bench.tool.session.id.clone(), bench.tool.session.work.clone());
        for edit in edits {
            let crossword = &bench.act(Action::Edit(edit)).session.work.crossword;
            let mut names: Vec<_> = crossword.slots().iter().map(|slot| slot.name).collect();
            names.sort();
            prop_assert_eq!(crossword.clues.iter().map(|clue| clue.slot).collect::<Vec<_>>(), names);
        }
        while bench.tool.session.can_undo() {
            bench.undo();
        }
        prop_assert_eq!((&bench.tool.session.id, &bench.tool.session.work), (&id, &start));
    }
}

#[test]
fn a_grid_is_read_only_when_asked_and_its_text_is_kept_if_refused() {
    for (typed, left, rows) in [("...\n...\n...\n...", "", 4), ("...\n..\n...", "...\n..\n...", 3)]
    {
        let mut bench = editing("..../..../....");
        let height = |tool: &FillTool| tool.session.work.crossword.grid.size().rows;
        assert_eq!(height(bench.act(Action::GridText(typed.into()))), 3);
        let tool = bench.act(Action::Load(typed.into()));
        assert_eq!((&*tool.form.refused_grid, height(tool)), (left, rows));
        assert_eq!(tool.session.messages.error.is_some(), !left.is_empty());
    }
}
