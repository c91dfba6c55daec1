//! The scramble and matching tools, and lists that pass between tools.

use gridwright::formats::export;
use gridwright::kinds::Puzzle;
use gridwright::kinds::scramble::ScrambleOptions;
use gridwright::lexicon::clues::Level;
use gridwright::session::puzzle_list::PuzzleList;
use gridwright::session::records::decode;
use gridwright::session::word_table::TableEdit;
use gridwright::session::{Event, Swap};
use gridwright::text::Entry;
use gridwright::tools::crossword::{self, CrosswordTool};
use gridwright::tools::matching::ClueOrder;
use gridwright::tools::scramble::{ScrambleTool, Scrambles};
use gridwright::tools::worksheet::{Action, Worksheet, WorksheetTool};

use super::Bench;
use super::clues::clueing;
use crate::support::project_file;

const SPANISH: &str = "el perro\tdog\nel gato\tcat\nla araña\tspider\nel toro\tbull";

fn with_list<W: Worksheet>(list: &str) -> Bench<WorksheetTool<W>> {
    let mut bench = Bench::new();
    bench.act(Action::Load(list.into(), Vec::new()));
    bench
}

fn puzzle<W: Worksheet>(tool: &WorksheetTool<W>) -> Puzzle {
    tool.view.puzzle.as_deref().unwrap().clone()
}

fn scrambles(tool: &ScrambleTool) -> Vec<String> {
    let Puzzle::Scramble(scramble) = puzzle(tool) else { unreachable!() };
    scramble.words.iter().map(|word| word.shown()).collect()
}

#[test]
fn a_word_keeps_its_scramble_until_that_is_listed_or_rerolled() {
    let mut bench = with_list::<Scrambles>("lighthouse\nsandcastle\nstarfish");
    let first = scrambles(&bench.tool);
    let edited = scrambles(bench.act(Action::Table(TableEdit::Add(Entry::new(&first[0], "")))));
    assert!(edited[0] != first[0] && edited[1..3] == first[1..]);
    assert_ne!(scrambles(bench.act(Action::Reroll))[1..3], first[1..]);
    assert_eq!(scrambles(bench.undo()), edited);
    let tool = bench.act(Action::Table(TableEdit::Add(Entry::new("zzz", ""))));
    assert_eq!(tool.view.notices, ["zzz is left out: its letters have no other order."]);
}

#[test]
fn a_bare_list_is_given_clues_to_match_and_a_word_without_one_is_named() {
    let mut bench = with_list::<ClueOrder>("brew\ntea\ncup\nurn\nqxzj");
    assert!(bench.tool.wants_clues && bench.tool.view.puzzle.is_none());
    let tool = bench.act(Action::CluesCame(clueing(Level::Adult)));
    assert_eq!(puzzle(tool).size().rows, 4);
    assert_eq!(tool.view.notices, ["Left out, for lack of a clue or translation: qxzj."]);
    assert!(!bench.undo().wants_clues);
    // Clues that come late are not for a list that has since been replaced.
    assert!(bench.act(Action::CluesCame(clueing(Level::Adult))).view.puzzle.is_none());
}

#[test]
fn a_copy_to_edit_is_the_same_puzzle() {
    fn check<W: Worksheet>(mut bench: Bench<WorksheetTool<W>>) {
        let original = puzzle(&bench.tool);
        assert!(W::work_of(&original.without_answers()).is_none());
        let copy = Event::Swap(Swap::Start(W::work_of(&original).unwrap()));
        assert_eq!(puzzle(bench.send(copy)), original);
    }
    let mut scramble = with_list::<Scrambles>(SPANISH);
    let options = ScrambleOptions { clues: true, first_letters: true, phrase: "¡Otra!".into() };
    scramble.act(Action::Options(options, None));
    scramble.act(Action::Table(TableEdit::IgnoreAccents(true)));
    check(scramble);
    check(with_list::<ClueOrder>(SPANISH));
    check(with_list::<ClueOrder>("Hund\tder\nMann\tder\nBaum\tder\nFrau\tdie\nKind\tdas"));
}

#[test]
fn a_list_goes_to_a_fill_in_with_its_title_clues_and_spelling() {
    let mut bench = with_list::<Scrambles>(SPANISH);
    bench.act(Action::Table(TableEdit::Title("Animales".into())));
    let work = &bench.act(Action::Table(TableEdit::KeepArticles(true))).session.work;
    let (_, list) = PuzzleList::on_offer("", &work.table, &work.drafts, &work.credits).unwrap();

    let mut other = Bench::<CrosswordTool>::new();
    let tool = other.act(crossword::Action::List(list(), true));
    let table = &tool.session.work.table;
    assert_eq!((&*table.title, table.entries()), ("Animales", work.table.entries()));
    assert_eq!(table.spelling(), work.table.spelling());
    assert_eq!(tool.view.survey.usable[0].key, "ELPERRO");
    let shared = |tool: &CrosswordTool| tool.view.puzzle.as_ref().unwrap().without_answers().kind();
    assert_eq!(shared(tool), "Fill-in puzzle");
    assert_eq!(shared(other.act(crossword::Action::FillIn(false))), "Crossword");
}

/// They must open as these puzzles in every release.
#[test]
fn records_of_version_1_open_as_they_were() {
    fn text<W: Worksheet>() -> String {
        let sample =
            project_file(&format!("tests/core/readers/samples/records/{}.txt", W::COLLECTION));
        let work = decode(sample.lines().nth(1).unwrap()).unwrap().value;
        export::text(&puzzle(Bench::<WorksheetTool<W>>::new().send(Event::Swap(Swap::Start(work)))))
    }
    assert!(text::<Scrambles>().starts_with("1. TCA   C (2) (1)\n2. ENH   H _ _\n"));
    assert!(text::<ClueOrder>().contains("A. Layer\nB. Pet\nC. Bull\n"));
}
