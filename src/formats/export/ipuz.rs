//! The ipuz format, version 2: JSON whose text is HTML. It holds everything a crossword has.

use serde_json::{Map, Value, json};

use super::report::{any_light, left_out};
use super::{Feature, Format, Notice};
use crate::grid::{Axis, Grid, Position, Size, SlotName};
use crate::puzzle::{Cell, Clue, Crossword, HiddenWord, Info, Light, WordSearch};
use crate::text::escaped;

const BLOCK: &str = "#";
/// The label of a cell with no number, and the solution of one with no letter yet.
const EMPTY: usize = 0;

pub(super) fn crossword(crossword: &Crossword) -> Vec<u8> {
    let numbers = crossword.numbers();
    let mut file = preamble("crossword", &crossword.info, crossword.grid.size());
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
    format!("{file}\n").into_bytes()
}

pub(super) fn word_search(search: &WordSearch) -> (Vec<u8>, Vec<Notice>) {
    let mut file = preamble("wordsearch", &search.info, search.grid.size());
    file["puzzle"] = json!(search.grid.rows().collect::<Vec<_>>());
    let solution: Map<_, _> =
        search.words.iter().map(|word| (word.entry.word.clone(), first_place(word))).collect();
    file["solution"] = solution.into();
    let features = [
        (Feature::WordSearchClues, search.words.iter().any(|word| !word.entry.clue.is_empty())),
        (Feature::RepeatedPlaces, search.words.iter().any(|word| word.places.len() > 1)),
    ];
    (format!("{file}\n").into_bytes(), left_out(Format::Ipuz, &features))
}

fn preamble(kind: &str, info: &Info, size: Size) -> Value {
    let mut file = json!({
        "version": "http://ipuz.org/v2",
        "kind": [format!("http://ipuz.org/{kind}#1")],
        "dimensions": { "width": size.cols, "height": size.rows },
    });
    let Info { title, author, copyright, notes } = info;
    for (key, text) in
        [("title", title), ("author", author), ("copyright", copyright), ("notes", notes)]
    {
        set_unless_empty(&mut file, key, &escaped(text));
    }
    file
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
    let mut value = json!({ "number": clue.slot.number, "clue": escaped(&clue.text) });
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
