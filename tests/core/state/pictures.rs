//! What the tools make of a reading. The readings are given, so that no test here depends on the reader.

use std::rc::Rc;

use gridwright::engines::picture::{
    Cell, Correction, Grey, Guidance, ListedWord, PatternReading, Point, Reading, SearchReading,
};
use gridwright::grid::{Grid, Position, Size};
use gridwright::job::scanning::{Hints, Scanned, scan};
use gridwright::job::worker::{Outcome, Reply, Request};
use gridwright::session::photo::{Photo, Scan};
use gridwright::session::records::{decode, encode};
use gridwright::session::{Event, Session, Swap, Tool};
use gridwright::tools::picture::{Action, PictureTool};
use gridwright::tools::solve_search::{self, SolveTool};

use super::Bench;

const PIXELS: Size = Size { rows: 100, cols: 200 };
const UPRIGHT: [Point; 4] = [[10.0, 10.0], [70.0, 10.0], [70.0, 50.0], [10.0, 50.0]];
/// A grid whose first row runs up the picture.
const SIDEWAYS: [Point; 4] = [[10.0, 70.0], [10.0, 10.0], [50.0, 10.0], [50.0, 70.0]];

fn photo() -> Rc<Photo> {
    Rc::new(Photo { address: "a".into(), size: PIXELS, opened: "today".into(), release: |_| () })
}

fn scanned(reading: Reading, hints: &Hints) -> Scanned {
    let picture = Grey::from_fn(PIXELS.cols, PIXELS.rows, |x, _| x as u8);
    scan(&picture, hints, |_, _| Some(reading)).unwrap()
}

fn pattern(rows: [&str; 2], corners: [Point; 4]) -> Reading {
    let blocks = rows.map(|row| row.chars().map(|it| it == '#').collect());
    let blocks = Grid::from_rows(blocks.into()).unwrap();
    Reading::Crossword(PatternReading { blocks, corners, doubtful: vec![Position::new(0, 0)] })
}

/// CAT over DOG, with its D in doubt, its T put right by the list, and the list's DOG by the grid.
fn search(photo: &Rc<Photo>, words: &[&str]) -> solve_search::Action {
    let cell = |letter| Cell {
        centre: [20.0, 20.0],
        guesses: vec![(letter, 0.6), ('B', 0.3)],
        is_doubtful: letter == 'D',
    };
    let word = |&text: &&str| ListedWord {
        text: text.into(),
        first_read: (text == "DOG").then(|| "DOC".into()),
    };
    let reading = SearchReading {
        cells: Grid::from_rows(["CAT", "DOG"].map(|it| it.chars().map(cell).collect()).into())
            .unwrap(),
        corners: UPRIGHT,
        words: words.iter().map(word).collect(),
        corrections: vec![Correction {
            at: Position::new(0, 2),
            first_read: 'I',
            word: "CAT".into(),
        }],
    };
    let (hints, photo) = (Hints::default(), Rc::clone(photo));
    let read = scanned(Reading::Search(reading), &hints);
    solve_search::Action::Scanned(Rc::new(Scan { photo, hints, read }))
}

fn reply(tool: &mut PictureTool, id: u64, reading: Option<Reading>) {
    let read = reading.map(|it| Box::new(scanned(it, &Hints::default())));
    let outcome = Outcome::Scanned(read);
    tool.apply(Event::Reply(Reply { id, outcome, is_final: true, elapsed_ms: 0.0, steps: 0 }));
}

fn asked(tool: &mut PictureTool, action: Action) -> (u64, Hints) {
    tool.apply(Event::Act(action));
    let job = tool.session.job.as_ref().unwrap();
    let Request::Scan { hints, .. } = &*job.request else { panic!("{job:?}") };
    (job.id, hints.clone())
}

fn lines(tool: &PictureTool) -> Vec<String> {
    tool.session.work.pattern.as_ref().map(|it| it.lines()).unwrap_or_default()
}

#[test]
fn a_sideways_grid_is_shown_upright_unless_the_user_has_turned_the_picture() {
    let read = scanned(pattern(["#..", "..."], SIDEWAYS), &Hints::default());
    assert_eq!((read.turns, read.guesses.concat()), (1, "#.....".into()));
    let corners = [(10, 29), (10, 89), (50, 89), (50, 29)].map(|(row, col)| Position { row, col });
    assert_eq!(read.corners, corners);

    let meant = Hints { is_upright: true, ..Hints::default() };
    let read = scanned(pattern(["#..", "..."], SIDEWAYS), &meant);
    assert_eq!((read.turns, read.size), (0, Size { rows: 3, cols: 2 }));
    assert_eq!(
        (read.guesses.concat(), read.doubtful),
        ("....#.".into(), vec![Position::new(2, 0)])
    );
}

#[test]
fn the_reader_gets_the_turned_picture_and_crossed_corners_in_order() {
    let picture = Grey::from_fn(3, 2, |x, y| (10 * y + x) as u8);
    let crossed = [(50, 70), (10, 10), (10, 70), (50, 10)].map(|(row, col)| Position { row, col });
    let hints = Hints { turns: 1, corners: crossed.into(), ..Hints::default() };
    let mut seen = None;
    let read = scan(&picture, &hints, |picture: &Grey, guidance: &Guidance| {
        seen = Some((picture.pixels.clone(), guidance.corners));
        None
    });
    assert_eq!((read, seen), (None, Some((vec![10, 0, 11, 1, 12, 2], Some(UPRIGHT)))));
}

#[test]
fn only_the_latest_picture_counts_and_stop_or_an_idle_undo_keeps_it() {
    let mut tool = PictureTool::new(Session::new(None, 1));
    let (first, _) = asked(&mut tool, Action::Take(photo()));
    let (second, hints) = asked(&mut tool, Action::Take(photo()));
    assert_eq!(hints, Hints::default());
    reply(&mut tool, first, Some(pattern(["#..", "..."], UPRIGHT)));
    tool.apply(Event::Act(Action::Stop));
    reply(&mut tool, second, Some(pattern(["#..", "..."], UPRIGHT)));
    tool.apply(Event::Swap(Swap::Undo));
    assert!(lines(&tool).is_empty() && tool.framing.is_some());

    tool.apply(Event::Act(Action::MoveCorner(2, Position::new(999, 150))));
    let (third, hints) = asked(&mut tool, Action::Read);
    assert_eq!(hints.corners[2], Position::new(99, 150));
    reply(&mut tool, third, None);
    assert!(tool.framing.unwrap().has_no_grid);
}

#[test]
fn a_pattern_read_again_is_undone_and_another_picture_is_another_puzzle() {
    let mut tool = PictureTool::new(Session::new(None, 1));
    let (job, _) = asked(&mut tool, Action::Take(photo()));
    reply(&mut tool, job, Some(pattern(["#..", "..."], UPRIGHT)));
    tool.apply(Event::Act(Action::ToggleBlock(Position::new(1, 2))));
    let first = Rc::clone(tool.scan().unwrap());
    tool.apply(Event::Act(Action::Reframe(Rc::clone(&first))));
    let (job, _) = asked(&mut tool, Action::Read);
    reply(&mut tool, job, Some(pattern([".#", ".."], UPRIGHT)));
    assert_eq!(lines(&tool), [".#", ".."]);
    tool.apply(Event::Swap(Swap::Undo));
    assert!(Rc::ptr_eq(tool.scan().unwrap(), &first));

    let (job, _) = asked(&mut tool, Action::Take(photo()));
    reply(&mut tool, job, Some(pattern(["..", ".."], UPRIGHT)));
    tool.apply(Event::Swap(Swap::Back));
    assert_eq!(lines(&tool), ["#..", "..#"]);
}

#[test]
fn doubts_and_corrections_are_saved_without_the_picture_until_the_user_settles_them() {
    let mut bench = Bench::<SolveTool>::new();
    let work = Rc::clone(&bench.act(search(&photo(), &["CAT", "DOG"])).session.work);
    assert!(bench.tool.solved().unwrap().0.words.iter().all(|word| word.places.len() == 1));
    let record = encode(&*work, 0);
    assert!(!record.contains("data:"));
    let checks = decode::<solve_search::Work>(&record).unwrap().value.checks.unwrap();
    assert!(checks.is_open && checks.source.0.is_none());
    assert_eq!(checks.doubtful, [Position::new(1, 0)]);
    let notes = [
        "The letter in row 1, column 3 looked like I. It is T, to fit the list.",
        "A word looked like DOC. It is DOG, to fit the grid.",
    ];
    assert_eq!(checks.notes, notes);

    let doubts = |tool: &SolveTool| tool.session.work.checks.as_ref().unwrap().doubtful.len();
    let same = work.input.typed.as_ref().unwrap()[Position::new(1, 0)].clone();
    assert_eq!(doubts(bench.act(solve_search::Action::Type(Position::new(1, 0), vec![same]))), 0);
    assert_eq!(doubts(bench.undo()), 1);
}

#[test]
fn a_typed_list_outlasts_a_reading_but_not_its_own_puzzle() {
    let (mut bench, first) = (Bench::<SolveTool>::new(), photo());
    let words = |tool: &SolveTool| tool.session.work.input.words.clone();
    bench.act(search(&first, &["CAT"]));
    assert_eq!(words(bench.act(search(&first, &["DOG"]))), "DOG\n");
    bench.act(solve_search::Action::Words("god".into()));
    assert_eq!(words(bench.act(search(&first, &["CAT"]))), "god");
    assert!(bench.act(search(&photo(), &[])).findings.as_ref().unwrap().is_discovered);
    assert_eq!(words(bench.send(Event::Swap(Swap::Back))), "god");
}

#[test]
fn a_frozen_pattern_opens_whole() {
    let (_, record) =
        include_str!("../readers/samples/records/pattern.txt").split_once('\n').unwrap();
    let work = decode::<gridwright::tools::picture::Work>(record).unwrap().value;
    assert_eq!((&*work.title, work.doubtful), ("Friday's quick", vec![Position::new(1, 1)]));
    assert_eq!(work.pattern.unwrap().lines(), ["...", ".#.", "..."]);
}
