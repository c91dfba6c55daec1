//! The ipuz format, version 2: JSON whose text is HTML. It holds everything a crossword has,
//! with fields of our own for what the format lacks.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::report::{any_light, left_out};
use super::{Feature, Format, Notice, one_line};
use crate::grid::{Axis, Grid, Position, Size, SlotName};
use crate::kinds::Info;
use crate::kinds::crossword::{Cell, Clue, Crossword, Light};
use crate::kinds::fill_in::FillIn;
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::text::Entry;

const BLOCK: &str = "#";
/// The label of a cell with no number, and the solution of one with no letter yet.
const EMPTY: usize = 0;
/// The text of each clue that is a draft, so that editing one in any program ends that.
pub(in crate::formats) const DRAFTS: &str = "gridwright:drafts";
pub(in crate::formats) const SEARCH: &str = "gridwright:wordsearch";

/// What is under [`SEARCH`].
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::formats) struct SearchExtension {
    /// In their order, with their clues. A word that is withheld is empty.
    pub entries: Vec<Entry>,
    pub lower_case: bool,
    pub by_clues: bool,
    pub message: String,
}

pub fn crossword(crossword: &Crossword) -> Vec<u8> {
    let numbers = crossword.numbers();
    let mut file = preamble(&crossword.info, &word_bank(crossword), crossword.grid.size());
    // A letter that looked like a block would be read as one.
    let mut block = BLOCK.to_owned();
    while any_light(crossword, |light| light.solution.trim() == block) {
        block += BLOCK;
        file["block"] = json!(block);
    }
    file["puzzle"] = cells(&crossword.grid, &block, |position, light| {
        labelled_cell(numbers.get(&position).copied().unwrap_or(EMPTY), light)
    });
    if any_light(crossword, |light| !light.solution.is_empty()) {
        file["solution"] =
            cells(&crossword.grid, &block, |_, light| match light.solution.as_str() {
                "" => json!(EMPTY),
                solution => json!(solution),
            });
    }
    for axis in Axis::BOTH {
        let clues = crossword.clues.iter().filter(|clue| clue.slot.axis == axis);
        file["clues"][axis.to_string()] = clues.map(clue).collect();
    }
    file["showenumerations"] = json!(crossword.clues.iter().any(|c| !c.enumeration.is_empty()));
    let drafts = crossword.clues.iter().filter(|clue| clue.is_draft);
    let drafts: Vec<_> = drafts.map(|clue| &clue.text).collect();
    if !drafts.is_empty() {
        file[DRAFTS] = json!(drafts);
    }
    bytes("crossword", &file)
}

pub fn word_search(search: &WordSearch) -> (Vec<u8>, Vec<Notice>) {
    let mut file = preamble(&search.info, &search_clues(search), search.grid.size());
    file["puzzle"] = json!(search.grid.rows().collect::<Vec<_>>());
    let shown = search.words.iter().filter(|word| !word.entry.word.is_empty());
    let solution: Map<_, _> = shown.map(|it| (it.entry.word.clone(), first_place(it))).collect();
    file["solution"] = solution.into();
    file[SEARCH] = json!(SearchExtension {
        entries: search.words.iter().map(|word| word.entry.clone()).collect(),
        lower_case: search.lower_case,
        by_clues: search.by_clues,
        message: search.message.clone(),
    });
    let repeats = search.words.iter().any(|word| word.places.len() > 1);
    (bytes("wordsearch", &file), left_out(Format::Ipuz, &[(Feature::RepeatedPlaces, repeats)]))
}

/// What a freeform crossword with no clues is solved from. A blocked grid with none is only waiting
/// for them, and a fill-in without its answers has its bank in its notes already.
pub(in crate::formats) fn word_bank(crossword: &Crossword) -> String {
    let fill_in = FillIn::of(crossword).filter(|_| crossword.is_freeform());
    fill_in.map(|fill_in| fill_in.bank.after("")).unwrap_or_default()
}

/// The clues that stand in place of words, which the format has no list for.
pub(in crate::formats) fn search_clues(search: &WordSearch) -> String {
    let clued = search.words.iter().filter(|word| search.is_clued(word));
    clued.map(|word| one_line(&word.clue_with_enumeration())).collect::<Vec<_>>().join("\n")
}

/// Our notes are for the solver to read first, and programs show `notes` only with the solution.
fn preamble(info: &Info, instructions: &str, size: Size) -> Value {
    let mut file = json!({ "dimensions": { "width": size.cols, "height": size.rows } });
    let Info { title, author, copyright, notes } = info;
    for (key, text) in [("title", title), ("author", author), ("copyright", copyright)] {
        set_unless_empty(&mut file, key, &html(text));
    }
    let intro = format!("{notes}\n{instructions}");
    set_unless_empty(&mut file, "intro", &html(intro.trim()).replace('\n', "<br/>"));
    file
}

/// The version and kind go first, so that even a file that is cut off says what it is.
fn bytes(kind: &str, rest: &Value) -> Vec<u8> {
    #[derive(Serialize)]
    struct File<'a> {
        version: &'a str,
        kind: [String; 1],
        #[serde(flatten)]
        rest: &'a Value,
    }
    let kind = [format!("http://ipuz.org/{kind}#1")];
    let json = serde_json::to_string(&File { version: "http://ipuz.org/v2", kind, rest });
    (json.expect("the rest of the file is an object") + "\n").into_bytes()
}

/// Some programs show entities as they are written, so there are none but those that HTML needs.
fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn cells(grid: &Grid<Cell>, block: &str, light_value: impl Fn(Position, &Light) -> Value) -> Value {
    let values = Grid::from_fn(grid.size(), |position| match &grid[position] {
        Cell::Block => json!(block),
        Cell::Omitted => Value::Null,
        Cell::Light(light) => light_value(position, light),
    });
    values.rows().collect()
}

fn labelled_cell(number: usize, light: &Light) -> Value {
    let mut cell = Value::Null;
    if light.circled {
        cell["style"]["shapebg"] = json!("circle");
    }
    match (light.bar_right, light.bar_below) {
        (true, true) => cell["style"]["barred"] = json!("RB"),
        (true, false) => cell["style"]["barred"] = json!("R"),
        (false, true) => cell["style"]["barred"] = json!("B"),
        (false, false) => {}
    }
    if light.given {
        set_unless_empty(&mut cell, "value", &light.solution);
    }
    if cell.is_null() {
        return json!(number);
    }
    cell["cell"] = json!(number);
    cell
}

fn clue(clue: &Clue) -> Value {
    let mut value = json!({ "number": clue.slot.number, "clue": html(&clue.text) });
    set_unless_empty(&mut value, "answer", &clue.answer);
    set_unless_empty(&mut value, "enumeration", &clue.enumeration);
    if !clue.continued.is_empty() {
        let reference =
            |name: &SlotName| json!({ "direction": name.axis.to_string(), "number": name.number });
        value["continued"] = clue.continued.iter().map(reference).collect();
    }
    value
}

/// A word's cells as `[column, row]`, counted from 1. A word that is not in the grid has none.
fn first_place(word: &HiddenWord) -> Value {
    let positions = word.places.iter().take(1).flat_map(|place| place.positions());
    json!({ "cells": positions.map(|at| [at.col + 1, at.row + 1]).collect::<Vec<_>>() })
}

fn set_unless_empty(object: &mut Value, key: &str, text: &str) {
    if !text.is_empty() {
        object[key] = json!(text);
    }
}
