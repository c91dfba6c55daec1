//! The Booklet tool, and booklets as they are kept.

use gridwright::job::booklet::{Recipe, Source};
use gridwright::job::documents::{BookletEdition, Edition, Output, save};
use gridwright::job::worker::{Message, Outcome, Reply};
use gridwright::kinds::Puzzle;
use gridwright::limits::BOOKLET_PUZZLES;
use gridwright::print::Options;
use gridwright::session::booklet::Booklet;
use gridwright::session::records::{decode, encode};
use gridwright::session::{Event, Tool};
use gridwright::tools::book::{Action, BookTool};

use super::Bench;
use crate::support::project_file;

const WOODS: &str = "Woods\n\nheron, Tall wader\notter, River hunter\nstoat, Ermine in summer\n\
                     badger, Sett dweller\nweasel, It goes pop";

fn booklet(count: usize) -> Bench<BookTool> {
    let mut bench = Bench::new();
    for action in [
        Action::AddList(WOODS.into(), Vec::new()),
        Action::Recipe(Recipe::Crossword, true),
        Action::Recipe(Recipe::WordSearch, true),
        Action::Count(Some(count)),
        Action::Make,
    ] {
        bench.act(action);
    }
    bench
}

fn puzzles(tool: &BookTool) -> Vec<Puzzle> {
    tool.session.work.puzzles().cloned().collect()
}

fn names(booklet: &Booklet) -> Vec<&str> {
    booklet.puzzles().map(Puzzle::name).collect()
}

#[test]
fn each_change_touches_one_puzzle_and_is_undone_alone() {
    let mut bench = booklet(3);
    let first = puzzles(&bench.tool);
    assert_eq!(names(&bench.tool.session.work), ["Woods teaser", "Woods hunt", "Woods teaser 2"]);

    let rerolled = puzzles(bench.act(Action::Reroll(0)));
    assert_eq!((&rerolled[1..], rerolled[0].name()), (&first[1..], "Woods teaser"));
    assert!(first.iter().all(|old| old.likeness() != rerolled[0].likeness()));
    assert!(rerolled[0].entries().iter().any(|entry| entry.clue == "Tall wader"));
    assert_eq!(puzzles(bench.undo()), first);

    let (id, mut edited) = (bench.tool.session.work.items[2].puzzle.id(), first[2].clone());
    *edited.clues_mut()[0].1 = "A new clue".into();
    assert_eq!(
        puzzles(bench.act(Action::Arrange(vec![2, 0, 1]))),
        [2, 0, 1].map(|at| first[at].clone())
    );
    assert_eq!(puzzles(bench.act(Action::Edited(id.clone(), edited.clone().into())))[0], edited);
    assert_eq!(puzzles(bench.act(Action::Remove(0))), first[..2]);
    let tool = bench.act(Action::Edited(id, edited.into()));
    assert!(tool.session.messages.error.is_some() && puzzles(tool) == first[..2]);
    for _ in 0..3 {
        bench.undo();
    }
    assert_eq!(puzzles(&bench.tool), first);

    // Without its list, a puzzle is rerolled from its own words.
    bench.act(Action::RemoveSubject(0));
    let rerolled = puzzles(bench.act(Action::Reroll(1)));
    assert!(rerolled[1] != first[1] && rerolled[1].entries().len() == 5);
    let tool = bench.act(Action::Add(first.clone(), Vec::new()));
    assert_eq!(puzzles(tool)[3..], first[1..2]);

    bench.act(Action::Count(Some(BOOKLET_PUZZLES - 3)));
    bench.tool.apply(Event::Act(Action::Make));
    assert!(bench.tool.session.job.is_none() && bench.tool.session.messages.error.is_some());
}

#[test]
fn stop_keeps_what_was_made() {
    let mut bench = booklet(1);
    bench.act(Action::Count(Some(9)));
    bench.tool.apply(Event::Act(Action::Make));
    let job = bench.tool.session.job.clone().unwrap();
    let clock = || bench.now_ms.replace(bench.now_ms.get() + 1.0);
    bench.worker.receive(Message::Job(job.id, Box::new((*job.request).clone())), &[], &clock);
    let has_news = |it: &Reply| matches!(&it.outcome, Outcome::Made(made) if !made.is_empty());
    let reply = std::iter::repeat_with(|| bench.worker.work(&clock)).flatten().find(has_news);
    bench.tool.apply(Event::Reply(reply.unwrap()));
    let (made, _) = bench.tool.progress().unwrap();
    let tool = bench.act(Action::Stop);
    assert!((1..9).contains(&made) && tool.progress().is_none());
    assert_eq!(puzzles(tool).len(), 1 + made);
    assert_eq!(tool.session.messages.notices, [format!("Stopped after {made} of 9 puzzles.")]);
}

#[test]
fn a_class_set_that_is_kept_prints_as_it_did() {
    let sheets = puzzles(&booklet(3).tool);
    let options = Options { word_bank: true, given_percent: 25, ..Options::default() };
    let (id, set) = Booklet::of_class_set(&sheets, options.clone(), None).unwrap();
    assert_eq!(id, Booklet::of_class_set(&sheets, options.clone(), None).unwrap().0);
    assert_ne!(id, Booklet::of_class_set(&sheets[1..], options.clone(), None).unwrap().0);
    let kept = decode::<Booklet>(&encode(&set, 0)).unwrap().value;
    let printed =
        |puzzles, options| save(&Edition { puzzles, options, links: vec![] }, Output::Svg).unwrap();
    assert!(kept.is_class_set);
    assert_eq!(
        printed(kept.puzzles().cloned().collect(), kept.options.clone()),
        printed(sheets, options)
    );
}

#[test]
fn the_first_stored_booklet_opens_whole() {
    let sample = project_file("tests/core/readers/samples/records/booklet.txt");
    let (_, text) = sample.split_once('\n').unwrap();
    let kept = decode::<Booklet>(text).unwrap().value;
    assert_eq!(
        kept.puzzles().map(Recipe::of).collect::<Vec<_>>(),
        [Recipe::WordSearch, Recipe::Crossword, Recipe::Target, Recipe::FillIn]
    );
    let sources: Vec<_> = kept.items.iter().map(|it| it.origin.clone().unwrap().source).collect();
    assert_eq!(sources[..3], [Some(Source::List(0)), Some(Source::Topic("Birds".into())), None]);
    assert_eq!((kept.subjects.len(), kept.options.large_print, kept.is_folded), (2, true, true));
    let puzzles = kept.puzzles().cloned().collect();
    let Booklet { title, subtitle, author, options, is_folded, .. } = kept;
    let laid =
        BookletEdition { title, subtitle, author, puzzles, options, is_folded, is_arranged: false }
            .lay_out();
    let text: String = laid.pages.iter().map(|it| gridwright::print::svg(&it.page)).collect();
    for words in ["Lounge puzzles", "For May", "weasel", "Birds"] {
        assert!(text.contains(words), "{words}");
    }
}
