//! A puzzle file, opened in its tool, is the same puzzle when the tool hands it on.

use gridwright::formats::export;
use gridwright::formats::export::Format;
use gridwright::formats::export::clue_list::listed_clues;
use gridwright::formats::import::open_puzzle;
use gridwright::grid::Direction;
use gridwright::kinds::Puzzle;
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::word_search::WordSearch;
use gridwright::session::records::{decode, encode};
use gridwright::session::{Event, Swap, Tool};
use gridwright::tools::crossword::CrosswordTool;
use gridwright::tools::make_search::MakeTool;
use gridwright::tools::solve_search::SolveTool;
use gridwright::tools::{crossword, fill, make_search, solve_search};

use super::Bench;
use crate::export::puzzles::{arctic, clued_search, every_feature, word_search};

fn through(puzzle: Puzzle, format: Format) -> Puzzle {
    open_puzzle("file", &export::write(&puzzle, format).unwrap().0).unwrap().0
}

fn crossword_through(crossword: &Crossword, format: Format) -> Crossword {
    let Puzzle::Crossword(copy) = through(Puzzle::Crossword(crossword.clone()), format) else {
        panic!("{format} gave another kind")
    };
    copy
}

fn search_through_ipuz(search: &WordSearch) -> WordSearch {
    let Puzzle::WordSearch(copy) = through(Puzzle::WordSearch(search.clone()), Format::Ipuz) else {
        panic!("it gave another kind")
    };
    copy
}

/// A tool with work that has been saved and loaded again.
fn reloaded<T: Tool>(work: &T::Work) -> Bench<T> {
    let mut bench = Bench::new();
    bench.send(Event::Swap(Swap::Start(decode(&encode(work, 0)).unwrap().value)));
    bench
}

fn lines(crossword: &Crossword) -> Vec<String> {
    listed_clues(crossword).iter().map(|clue| clue.with_enumeration()).collect()
}

#[test]
fn a_freeform_crossword_keeps_its_credits_drafts_and_accents() {
    let mut original = Crossword { info: every_feature().info, ..arctic() };
    original.clues[1].is_draft = true;
    original.clues[2].answer = "éel".into();
    let work = crossword::Work::of_crossword(&crossword_through(&original, Format::Ipuz)).unwrap();
    let mut bench = reloaded::<CrosswordTool>(&work);
    assert_eq!(bench.tool.view.puzzle.as_deref(), Some(&Puzzle::Crossword(original.clone())));

    original.clues[1].is_draft = false;
    let row = work.table.rows.iter().position(|row| row.entry.word == "OWL").unwrap();
    let tool = bench.act(crossword::Action::AcceptDraft(row));
    assert_eq!(tool.view.puzzle.as_deref(), Some(&Puzzle::Crossword(original)));
}

#[test]
fn the_filler_keeps_drafts() {
    let mut original = arctic();
    original.clues[1].is_draft = true;
    let mut work = fill::Work::of_crossword(crossword_through(&original, Format::Ipuz));
    assert_eq!(work.published(), original);
    work.drafts.accept("Night bird");
    assert_eq!(work.published(), arctic());
}

#[test]
fn enumerations_are_neither_lost_nor_doubled_in_either_tool() {
    for format in [Format::Ipuz, Format::Puz, Format::Xd, Format::Text] {
        let mut copy = arctic();
        for _ in 0..2 {
            copy = fill::Work::of_crossword(crossword_through(&copy, format)).published();
            assert_eq!(lines(&copy), lines(&arctic()), "{format}");
        }
    }
    let work = crossword::Work::of_crossword(&crossword_through(&arctic(), Format::Xd)).unwrap();
    let entry = &work.table.rows[0].entry;
    assert_eq!([&entry.word, &entry.clue], ["POLAR BEAR", "Arctic hunter"]);
}

#[test]
fn a_word_search_keeps_its_credits_in_both_tools() {
    let original = WordSearch { info: every_feature().info, lower_case: true, ..clued_search() };
    let copy = search_through_ipuz(&original);
    let maker = reloaded::<MakeTool>(&make_search::Work::of_search(&copy).unwrap()).tool;
    assert_eq!(maker.view.puzzle.as_deref(), Some(&Puzzle::WordSearch(original.clone())));

    let mut solver = reloaded::<SolveTool>(&solve_search::Work::of_search(&copy));
    assert_eq!(solver.tool.puzzle.as_ref().unwrap().info(), &original.info);
    let edited = solver.act(solve_search::Action::Words("cat".into()));
    assert_eq!(edited.puzzle.as_ref().unwrap().info(), &original.info);
}

#[test]
fn a_word_hidden_without_its_accents_or_inside_another_keeps_its_one_place() {
    let words = [("café", 0, 0, Direction::E), ("ca", 1, 0, Direction::E)];
    let original = word_search(&["CAFE", "CAXY"], &words);
    let work = make_search::Work::of_search(&search_through_ipuz(&original)).unwrap();
    let maker = reloaded::<MakeTool>(&work).tool;
    assert_eq!(maker.view.puzzle.as_deref(), Some(&Puzzle::WordSearch(original)));
}

#[test]
fn a_hidden_message_comes_back_apart_from_the_notes() {
    let mut original = word_search(&["CAT", "HIX"], &[("cat", 0, 0, Direction::E)]);
    original.info.notes = "Use a pencil.".into();
    original.set_message("Hi!");
    let work = make_search::Work::of_search(&search_through_ipuz(&original)).unwrap();
    assert_eq!([&work.message, &work.credits.notes], ["Hi!", "Use a pencil."]);
    let maker = reloaded::<MakeTool>(&work).tool;
    assert_eq!(maker.view.puzzle.as_deref(), Some(&Puzzle::WordSearch(original)));
}
