//! Other projects' test files, which are not ours to copy. `GRIDWRIGHT_CORPUS` names a folder that
//! has them under `formats/`, with an `expected.json` of what independent readers found in each.
//! `scripts/test` runs these tests when it is set.

use std::path::PathBuf;

use gridwright::formats::export;
use gridwright::formats::export::clue_list::listed_clues;
use gridwright::formats::export::{Format, Notice};
use gridwright::formats::import::open_puzzle;
use gridwright::grid::{Axis, Position};
use gridwright::kinds::Puzzle;
use gridwright::kinds::crossword::{Cell, Crossword};
use gridwright::print;
use gridwright::print::Options;
use serde_json::{Map, Value, json};

use super::{crossword_in, written};

/// Each file's name and bytes, and what is expected of it.
fn corpus() -> Vec<(String, Vec<u8>, Value)> {
    let folder = PathBuf::from(std::env::var_os("GRIDWRIGHT_CORPUS").expect("a corpus is named"));
    let bytes = |name: &str| std::fs::read(folder.join("formats").join(name)).unwrap();
    let files: Map<_, _> = serde_json::from_slice(&bytes("expected.json")).unwrap();
    assert!(!files.is_empty());
    files.into_iter().map(|(name, expected)| (name.clone(), bytes(&name), expected)).collect()
}

fn refused_kind(name: &str) -> Option<&'static str> {
    ["diagramless", "diagonal"].into_iter().find(|kind| name.contains(kind))
}

/// What is expected in a cell: `None` for no light, and an empty string for an unknown letter.
fn solution_at(expected: &Value, Position { row, col }: Position) -> Option<String> {
    let cell = match &expected["solution"][row] {
        Value::String(symbols) => json!(symbols.chars().nth(col)),
        cells => cells[col].clone(),
    };
    match expected["rebus"][format!("{row},{col}")].as_str().or(cell.as_str()) {
        Some("." | "#") => None,
        Some(letters) => Some(letters.into()),
        None => cell.is_number().then(String::new),
    }
}

fn check(name: &str, crossword: &Crossword, expected: &Value) {
    let has = |feature: &str| expected["features"].as_array().unwrap().contains(&json!(feature));
    let size = crossword.grid.size();
    let count = |axis| crossword.clues.iter().filter(|clue| clue.slot.axis == axis).count();
    let circles = crossword.lights().filter(|(_, light)| light.circled);
    let circles: Vec<_> = circles.map(|(at, _)| [at.row, at.col]).collect();
    // Where the enumeration is written into the clue, other readers leave it there.
    let first_clue = match name.ends_with(".puz") || name.ends_with(".xd") {
        true => listed_clues(crossword)[0].with_enumeration(),
        false => crossword.clues[0].text.clone(),
    };
    for (key, found) in [
        ("width", json!(size.cols)),
        ("height", json!(size.rows)),
        ("title", json!(crossword.info.title)),
        ("author", json!(crossword.info.author)),
        ("clue_count", json!(crossword.clues.len())),
        ("first_clue", json!(first_clue)),
        ("across", json!(count(Axis::Across))),
        ("down", json!(count(Axis::Down))),
        ("clue_lists", json!({"Across": count(Axis::Across), "Down": count(Axis::Down)})),
        ("circles", json!(circles)),
    ] {
        assert!(expected.get(key).is_none_or(|it| *it == found), "{name}: {key} is {found}");
    }
    for (feature, is_present) in [
        ("circles", !circles.is_empty()),
        ("bars", crossword.has_bars()),
        ("notes", !crossword.info.notes.is_empty()),
        ("rebus", crossword.lights().any(|(_, light)| light.solution.len() > 1)),
        ("continued", crossword.clues.iter().any(|clue| !clue.continued.is_empty())),
        ("enumeration", crossword.clues.iter().any(|clue| !clue.enumeration.is_empty())),
        ("null cells", crossword.grid.cells().contains(&Cell::Omitted)),
        ("void", crossword.grid.cells().contains(&Cell::Omitted)),
        ("no solution", crossword.lights().all(|(_, light)| light.solution.is_empty())),
    ] {
        assert!(is_present || !has(feature), "{name}: {feature}");
    }
    for (at, cell) in crossword.grid.iter().filter(|_| !has("no solution")) {
        let (found, wanted) =
            (cell.light().map(|it| it.solution.clone()), solution_at(expected, at));
        // The .xd reader gives a rebus cell's key, and not its letters.
        let is_rebus_key =
            wanted.as_deref() == Some("❶") && found.as_ref().is_some_and(|it| it.len() > 1);
        assert!(found == wanted || is_rebus_key, "{name}: {at} is {found:?}");
    }
}

#[test]
#[ignore = "needs GRIDWRIGHT_CORPUS"]
fn every_file_opens_as_independent_readers_say() {
    for (name, bytes, expected) in corpus() {
        match (open_puzzle(&name, &bytes), refused_kind(&name)) {
            (Err(error), Some(kind)) => {
                assert!(error.to_string().contains(kind), "{name}: {error}")
            }
            (Ok((Puzzle::Crossword(crossword), _)), None) => check(&name, &crossword, &expected),
            (outcome, _) => panic!("{name}: {outcome:?}"),
        }
    }
}

#[test]
#[ignore = "needs GRIDWRIGHT_CORPUS"]
fn every_file_prints_and_survives_our_writers() {
    for (name, bytes, _) in corpus().iter().filter(|(name, ..)| refused_kind(name).is_none()) {
        let (crossword, _) = crossword_in(bytes);
        assert_eq!(crossword_in(&written(&crossword, Format::Ipuz)).0, crossword, "{name}");
        for format in [Format::Puz, Format::Xd].into_iter().filter(|_| !crossword.has_bars()) {
            let (bytes, notices) =
                export::write(&Puzzle::Crossword(crossword.clone()), format).unwrap();
            let (copy, _) = crossword_in(&bytes);
            assert_eq!(copy.pattern(), crossword.pattern(), "{name} as {format}");
            let all =
                listed_clues(&copy).iter().map(|it| it.with_enumeration()).collect::<String>();
            for clue in &crossword.clues {
                let is_kept = clue.text.split_whitespace().all(|word| all.contains(word));
                let is_named = notices.contains(&Notice::ClueWithoutSlot(clue.slot));
                assert!(is_kept != is_named, "{name} as {format}: {}", clue.slot);
            }
        }
        let pages = print::lay_out(&Puzzle::Crossword(crossword), &Options::default());
        assert!(print::pdf(&pages).is_ok() || name.contains("unicode"), "{name}");
    }
}
