//! What the filler must not lose: entries and their clues, and whatever was typed beside the grid.

use std::rc::Rc;

use gridwright::engines::fill::{Candidate, DesignProblem, Draft, Fill, Outlook, Progress};
use gridwright::formats::pattern;
use gridwright::grid::{Axis, Pattern, Position, SlotName};
use gridwright::job::worker::{FillNews, Outcome, Reply};
use gridwright::kinds::Info;
use gridwright::kinds::crossword::checks::Style;
use gridwright::session::records::{Saved, decode, encode};
use gridwright::session::{Event, Session, Swap, Tool};
use gridwright::tools::fill::{Action, Edit, FillTool, Work};

use super::Bench;
use super::filler::{editing, rows};
use crate::support::project_file;

const FIRST: SlotName = SlotName { axis: Axis::Across, number: 1 };
const RING: &str = "..../.##./.##./....";

fn drawn(grid: &str) -> Pattern {
    pattern::read(&grid.replace('/', "\n")).unwrap()
}

fn advise(bench: &mut Bench<FillTool>) {
    bench.run(&bench.tool.session.job.clone().unwrap());
}

/// Answers the job in hand as a worker might.
fn hear(tool: &mut FillTool, outcome: Outcome) {
    let id = tool.session.job.as_ref().unwrap().id;
    tool.apply(Event::Reply(Reply { id, outcome, is_final: false, elapsed_ms: 1.0, steps: 1 }));
}

fn reloaded(tool: &FillTool) -> FillTool {
    fn stored<W: Saved>(value: &W) -> W {
        decode(&encode(value, 1)).unwrap().value
    }
    let Session { id, work, .. } = &tool.session;
    let mut new =
        FillTool::new(Session::new((!work.is_blank()).then(|| (id.clone(), stored(&**work))), 2));
    new.form = stored(&*tool.form).into();
    new.settle();
    new
}

#[test]
fn a_candidate_does_what_its_preview_shows_and_stays_inside_the_selection() {
    let mut bench = editing(&project_file("benches/inputs/grids/british-01.txt"));
    for clue in bench.act(Action::Fill).session.work.crossword.clues.clone() {
        bench.act(Action::Clue(clue.slot, format!("Clue to {}", clue.answer)));
    }
    let start = bench.tool.view.slots[0].segment.start;
    bench.act(Action::Edit(Edit::Select { from: Position::new(8, 14), to: start }));
    advise(&mut bench);
    let before = bench.tool.session.work.crossword.clone();
    let mut placed = 0;
    for index in 0..bench.tool.search.advice.candidates.len() {
        let mut tool = bench.tool.clone();
        let preview = tool.placement(index).unwrap().map_or(before.pattern(), |it| it.grid);
        tool.apply(Event::Act(Action::Candidate(index)));
        let after = &tool.session.work.crossword;
        assert_eq!(after.pattern(), preview);
        assert_eq!(preview.lines()[9..], before.pattern().lines()[9..]);
        assert!(!rows(&tool).contains('.'));
        for (old, new) in before.clues.iter().zip(&after.clues) {
            assert!(old.answer != new.answer || old.text == new.text);
        }
        placed += usize::from(*after != before);
    }
    assert!(placed >= 10, "{placed}");
}

#[test]
fn a_candidate_with_no_known_fill_changes_nothing_and_says_why() {
    let mut bench = editing(RING);
    let filled = rows(bench.act(Action::Fill));
    for (outlook, reason) in [
        (Outlook::Unknown, "No way to fit QQQQ has been found yet"),
        (Outlook::DeadEnd, "No fill has QQQQ here with the typed letters"),
    ] {
        let letters: Vec<_> =
            drawn("QQQQ").cells().iter().flat_map(|it| it.letter().cloned()).collect();
        let candidate = Candidate { letters: letters.clone(), score: 50, outlook };
        Rc::make_mut(&mut bench.tool.search.advice).candidates = vec![candidate];
        let tool = bench.act(Action::Candidate(0));
        assert_eq!((rows(tool), &tool.search.refused), (filled.clone(), &Some(letters)));
        assert_eq!(
            tool.placement(0).unwrap().err(),
            Some(format!("{reason}, so nothing was changed."))
        );
    }
}

#[test]
fn stop_keeps_an_attempt_only_where_it_replaces_nothing() {
    let attempt = "CATS/.##./.##./....";
    let stopped = |mut tool: FillTool| {
        tool.apply(Event::Act(Action::Fill));
        let progress = Progress { grid: drawn(attempt), best_share: 0.3, trouble: None };
        hear(&mut tool, Outcome::Fill(FillNews::Searching(progress)));
        tool.apply(Event::Act(Action::Stop));
        rows(&tool)
    };
    let mut bench = editing(RING);
    assert_eq!(stopped(bench.tool.clone()), attempt);
    let filled = rows(bench.act(Action::Fill));
    assert_eq!(stopped(bench.tool), filled);
}

#[test]
fn a_banned_word_is_named_and_replaced_alone_even_if_it_is_preferred() {
    let mut bench = editing("....#....#....");
    bench.act(Action::Preferred("zorb".into()));
    let filled = rows(bench.act(Action::Fill));
    assert!(filled.contains("ZORB"));
    assert_eq!(rows(bench.act(Action::Rescore("ZORB".into(), None))), filled);
    advise(&mut bench);
    assert!(bench.tool.listing_flaws()[0].message.starts_with("Banned: ZORB ("));
    assert!(bench.tool.needs_repair());
    let repaired = rows(bench.act(Action::Repair));
    for (old, new) in filled.split('#').zip(repaired.split('#')) {
        assert_eq!(old == new, old != "ZORB");
    }
    assert!(!rows(bench.act(Action::Fill)).contains("ZORB"));
}

#[test]
fn an_entry_that_its_crossings_spell_stands_only_once_it_is_typed_along_its_slot() {
    let mut bench = editing("LOADS/TO###/COMBS/#.###");
    let message = bench.act(Action::Fill).search.failure.clone().unwrap().message;
    assert!(message.contains("spell LTC"), "{message}");
    bench.act(Action::Edit(Edit::GoTo(SlotName { axis: Axis::Down, number: 1 })));
    bench.act(Action::Edit(Edit::Type("ltc".into())));
    bench.act(Action::Preferred("oooo".into()));
    assert_eq!(rows(bench.act(Action::Fill)), "LOADS/TO###/COMBS/#O###");
}

#[test]
fn what_is_typed_beside_the_grid_outlasts_every_new_grid_and_a_reload() {
    let info = Info { title: "Beds".into(), author: "Ann".into(), ..Info::default() };
    let mut bench = Bench::<FillTool>::new();
    for action in [
        Action::Preferred("rake\nhoe".into()),
        Action::MinScore(40),
        Action::Theme("compost heap".into()),
        Action::ThemeSide(Some(13)),
        Action::ThemeStyle(Style::British),
        Action::GridText("...\n..".into()),
    ] {
        bench.act(action);
        bench.tool = reloaded(&bench.tool);
    }
    assert_eq!(bench.tool.form.refused_grid, "...\n..");
    bench.act(Action::EmptyGrid);
    bench.act(Action::Info(info.clone()));
    for action in [
        Action::Design(DesignProblem::pattern(5, Style::American)),
        Action::GridText("...\n...".into()),
        Action::Load("....\n....".into()),
        Action::EmptyGrid,
    ] {
        bench.tool = reloaded(bench.act(action));
        let (work, form) = (&bench.tool.session.work, &bench.tool.form);
        assert_eq!(
            (&*work.preferred, work.min_score, &work.crossword.info),
            ("rake\nhoe", 40, &info)
        );
        assert_eq!(
            (&*form.theme, form.side, form.style),
            ("compost heap", Some(13), Style::British)
        );
    }
    bench.act(Action::Clue(FIRST, "A clue".into()));
    let info = Info { title: String::new(), ..info };
    assert_eq!(bench.act(Action::EmptyGrid).session.work.crossword.info, info);
}

const WORSE: &str = "CAT/O##/W##";
const BETTER: &str = "CAT/##O/##E";

/// Reports designs for the theme CAT, best first.
fn offer(tool: &mut FillTool, fills: &[&str]) {
    let draft = |fill: &&str| Draft {
        pattern: drawn(&fill.replace(['O', 'W', 'E'], ".")),
        fill: Fill { grid: drawn(fill), entries: Vec::new(), unused_preferred: Vec::new() },
    };
    hear(tool, Outcome::Drafts { drafts: fills.iter().map(draft).collect(), patterns_tried: 9 });
}

fn designing() -> FillTool {
    let mut tool = Bench::<FillTool>::new().tool;
    let pattern = DesignProblem::pattern(3, Style::American);
    let problem = DesignProblem { theme: vec!["cat".into()], polish: true, wanted: 4, ..pattern };
    tool.apply(Event::Act(Action::Theme("cat".into())));
    tool.apply(Event::Act(Action::Design(problem)));
    offer(&mut tool, &[WORSE]);
    tool
}

#[test]
fn a_better_design_takes_the_place_of_one_that_was_neither_edited_nor_picked() {
    for (action, open) in [
        (Action::Edit(Edit::Turn), BETTER),
        (Action::OpenDesign(0), WORSE),
        (Action::Clue(FIRST, "Mouser".into()), WORSE),
    ] {
        let mut tool = designing();
        tool.apply(Event::Act(action));
        offer(&mut tool, &[BETTER, WORSE]);
        assert_eq!((&*rows(&tool), tool.session.work.designs.len()), (open, 2));
    }
}

#[test]
fn a_theme_and_its_grids_stay_with_their_puzzle() {
    let mut tool = designing();
    offer(&mut tool, &[BETTER, WORSE]);
    let mut tool = reloaded(&tool);
    let (id, work) = (tool.session.id.clone(), Work::clone(&tool.session.work));
    let other = Work { theme: vec!["dog".into()], ..Work::of_pattern(&drawn("DOG")) };
    tool.apply(Event::Swap(Swap::Start(other)));
    assert_eq!(tool.form.theme, "dog");
    tool.apply(Event::Swap(Swap::Open(id.clone(), work)));
    tool.apply(Event::Act(Action::OpenDesign(1)));
    assert_eq!((&*rows(&tool), &*tool.form.theme, &tool.session.id), (WORSE, "cat", &id));

    // A grid that was changed keeps its record.
    tool.apply(Event::Act(Action::Edit(Edit::Type("b".into()))));
    tool.apply(Event::Act(Action::OpenDesign(0)));
    assert!(rows(&tool) == BETTER && tool.session.id != id);
}
