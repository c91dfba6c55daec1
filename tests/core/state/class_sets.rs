//! Class sets, made by a real worker from what the tools have on screen.

use std::collections::BTreeSet;

use gridwright::engines::Engine;
use gridwright::job::class_set::SetMaker;
use gridwright::job::worker::Request;
use gridwright::kinds::Puzzle;
use gridwright::session::class_set::{ClassSet, Original};
use gridwright::session::records::{decode, encode};
use gridwright::session::word_table::TableEdit;
use gridwright::text::Entry;
use gridwright::tools::crossword::{Action, CrosswordTool, Work};
use gridwright::tools::make_search;

use super::Bench;

const FARM: &str = "cat\ndog\nhen\npig\ncow\ngoat\nduck\nsheep\nhorse\nfox";

fn made(set: &ClassSet, original: &Original, count: usize) -> ClassSet {
    let set = set.with_count(Some(count));
    let Some(Request::ClassSet { spec, made, count, seed }) = set.request(original, 1) else {
        return set;
    };
    let mut maker = SetMaker::new(spec, Default::default(), made, count, seed).unwrap();
    while !maker.is_finished() {
        maker.step();
    }
    set.completed(original, maker.made)
}

fn crossword(list: &str) -> Bench<CrosswordTool> {
    let mut bench = Bench::new();
    bench.act(Action::Load(list.into(), Vec::new()));
    bench
}

fn words(puzzle: &Puzzle) -> BTreeSet<String> {
    match puzzle {
        Puzzle::Crossword(it) => it.clues.iter().map(|clue| clue.answer.clone()).collect(),
        Puzzle::WordSearch(it) => it.words.iter().map(|word| word.entry.word.clone()).collect(),
        other => panic!("a {} has no class set", other.kind()),
    }
}

fn assert_is_set_of(shown: &Puzzle, sheets: &[Puzzle]) {
    for (index, sheet) in sheets.iter().enumerate() {
        assert_eq!(words(sheet), words(shown));
        let printed = |it| gridwright::print::lay_out(it, &Default::default()).remove(0);
        assert!(sheets[..index].iter().all(|earlier| printed(earlier) != printed(sheet)));
        assert_eq!(printed(sheet) == printed(shown), index == 0);
    }
}

#[test]
fn every_sheet_differs_and_has_the_words_of_the_puzzle_on_screen() {
    let tool = crossword(FARM).tool;
    assert!(!tool.view.left_out.is_empty());
    let sheets = made(&ClassSet::default(), &tool.original(), 6).puzzles(&tool.original()).unwrap();
    assert_eq!(sheets.len(), 6);
    assert_is_set_of(tool.view.puzzle.as_ref().unwrap(), &sheets);

    let mut bench = Bench::<make_search::MakeTool>::new();
    let tool = bench.act(make_search::Action::Load(FARM.into(), Vec::new()));
    let original = tool.original().unwrap();
    let sheets = made(&ClassSet::default(), &original, 6).puzzles(&original).unwrap();
    assert_eq!(sheets.len(), 6);
    assert_is_set_of(tool.view.puzzle.as_ref().unwrap(), &sheets);
}

#[test]
fn a_set_says_when_there_are_too_few_layouts() {
    let original = crossword("cat\ntoe").tool.original();
    let set = made(&ClassSet::default(), &original, 5);
    assert_eq!(set.puzzles(&original).unwrap().len(), 2);
    assert!(set.shortfall().unwrap().starts_with("Only 2 different layouts"));
    assert_eq!(set.with_count(Some(2)).shortfall(), None);
}

#[test]
fn a_set_outlasts_everything_but_a_change_of_words() {
    let mut bench = crossword("heron\notter\nstoat\nbadger\nsquirrel");
    let set = made(&ClassSet::default(), &bench.tool.original(), 3);
    let grids = |set: &ClassSet, tool: &CrosswordTool| -> Vec<_> {
        let sheets = set.puzzles(&tool.original()).unwrap().into_iter();
        sheets
            .map(|it| if let Puzzle::Crossword(it) = it { it.grid } else { unreachable!() })
            .collect()
    };
    let first = grids(&set, &bench.tool);
    bench.act(Action::ClassSet(set));
    bench.act(Action::Table(TableEdit::Clue(0, "Wading bird".into())));
    let tool = bench.act(Action::Reroll);
    let set = decode::<Work>(&encode(&*tool.session.work, 0)).unwrap().value.class_set;
    assert_eq!(grids(&set, tool), first);
    assert!(format!("{:?}", set.puzzles(&tool.original()).unwrap()[2]).contains("Wading bird"));
    assert_eq!(grids(&made(&set, &tool.original(), 5), tool)[..3], first);
    assert_eq!(grids(&made(&set.with_count(None), &tool.original(), 2), tool), first[..2]);

    let tool = bench.act(Action::Table(TableEdit::Add(Entry::new("weasel", ""))));
    assert!(set.is_outdated(&tool.original()) && set.puzzles(&tool.original()).is_none());
}

#[test]
fn a_set_outlasts_a_reroll_that_leaves_out_other_words() {
    let mut bench = crossword(FARM);
    let set = made(&ClassSet::default(), &bench.tool.original(), 3);
    let sheets = set.puzzles(&bench.tool.original()).unwrap();
    let mut rerolls = (0..40).map(|_| bench.act(Action::Reroll).clone());
    let tool = rerolls.find(|it| words(it.view.puzzle.as_ref().unwrap()) != words(&sheets[0]));
    let original = tool.unwrap().original();
    assert_eq!(set.puzzles(&original).unwrap(), sheets);
    let more = made(&set, &original, 4).puzzles(&original).unwrap();
    assert_eq!((&more[..3], words(&more[3])), (&sheets[..], words(&sheets[0])));
}
