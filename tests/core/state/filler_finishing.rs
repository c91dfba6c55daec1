//! What the box on the filler's start panel asks for, bars, and Fill pressed again.

use std::collections::BTreeSet;

use gridwright::grid::{Axis, Position};
use gridwright::tools::fill::{Action, Asked, Edit, FillTool, Tap, is_words};

use super::Bench;
use super::filler::{editing, rows};

#[test]
fn a_line_is_an_entry_and_many_lines_are_a_list() {
    let read = |text| match Asked::of(text, 15) {
        Asked::Theme(entries) => entries.join("|"),
        Asked::List(list) => format!("{} listed", list.unwrap().entries.len()),
    };
    for (text, reading) in [
        ("Ready, set, go", "Ready, set, go"),
        ("Ready, set, go\r\nmarathon\n\n", "Ready, set, go|marathon"),
        ("polar bear, brown bear", "polar bear|brown bear"),
        ("cat - a pet\ndog - its foe", "2 listed"),
        ("ant\nbee\ncat\ndog\neel\nfox\ngnu", "7 listed"),
        (" \n", ""),
    ] {
        assert_eq!(read(text), reading);
    }
    assert!(is_words("ant\nbeetle\ncat\ndog\neel\nfox\ngnu"));
    for text in
        ["ant;50\nbeetle;60\ncat\ndog\neel\nfox\ngnu", &"...#\n..\n".repeat(4), &"ABC\n".repeat(7)]
    {
        assert!(!is_words(text), "{text}");
    }
}

#[test]
fn a_list_becomes_a_grid_with_its_words_fixed_and_the_rest_left_over() {
    let mut bench = Bench::<FillTool>::new();
    bench.act(Action::ThemeSide(Some(5)));
    bench.act(Action::Theme("Zoë - our teacher\nhippopotamus - too long\nowl - night bird".into()));
    let work = bench.act(Action::DesignAsked).session.work.clone();
    assert_eq!(work.topic_words(), (vec!["Zoë", "owl"], vec!["hippopotamus"]));
    let typed = work.typed(|_| true);
    assert!(typed.slots().iter().filter_map(|it| typed.word_along(it.segment)).count() >= 2);

    let (id, next) = (bench.tool.session.id.clone(), bench.act(Action::Redesign));
    assert!(next.session.id != id && next.session.work.is_topic_own);
    assert_eq!(next.session.work.topic_words().0, ["Zoë", "owl"]);
}

#[test]
fn a_bar_brings_its_partner_and_parts_its_entry() {
    let mut bench = editing(&"......./".repeat(3));
    let tool = bench.act(Action::Edit(Edit::Type("CAT".into())));
    assert_eq!(tool.view.slots.len(), 10);
    bench.act(Action::Edit(Edit::SetTap(Tap::Bar)));
    let mut tap =
        || bench.act(Action::Edit(Edit::Tap(Position::new(0, 2)))).session.work.crossword.bars();
    let [right, below] =
        [[(0, 2), (2, 3)], [(0, 2), (1, 4)]].map(|it| it.map(|(row, col)| Position::new(row, col)));
    assert_eq!(tap(), right.map(|at| (at, Axis::Across)));
    assert_eq!(tap(), below.map(|at| (at, Axis::Down)));
    assert_eq!((tap().len(), tap().len(), tap().len()), (4, 0, 2));

    let tool = bench.act(Action::Fill);
    let answers = tool.session.work.crossword.clues.iter().map(|clue| clue.answer.len());
    assert_eq!(Vec::from_iter(answers), [3, 4, 7, 4, 3, 3, 3, 3, 3, 3, 3, 3]);
    assert!(rows(tool).starts_with("CAT"));
}

#[test]
fn fill_again_gives_other_letters_or_says_that_there_are_none() {
    let press = |bench: &mut Bench<FillTool>| {
        bench.act(Action::Fill);
        let job = bench.tool.session.job.clone().unwrap();
        bench.run(&job);
        (rows(&bench.tool), bench.tool.session.messages.notices.concat())
    };
    let mut bench = editing("CA.T");
    let fills: BTreeSet<_> = (0..3).map(|_| press(&mut bench)).collect();
    assert_eq!(fills.len(), 3, "{fills:?}");
    let mut bench = editing("ZEBR.");
    assert_eq!(press(&mut bench), ("ZEBRA".into(), String::new()));
    assert!(press(&mut bench).1.starts_with("No really different fill"));
}
