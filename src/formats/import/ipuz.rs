//! Reading ipuz: JSON in which nearly every value can take several forms.

use std::collections::HashSet;

use serde_json::Value;

use super::bounds::checked_size;
use super::transcript::{FORMATTING_LOST, SHADING_LOST, Transcript};
use super::{Error, ipuz_search};
use crate::formats::export::ipuz::{DRAFTS, word_bank};
use crate::formats::signature::bare_json;
use crate::formats::table::markup::plain_text;
use crate::grid::{Axis, Direction, Grid, Position, SlotName};
use crate::kinds::crossword::{Cell, Light};
use crate::kinds::{Info, Puzzle};

pub const FORMAT: &str = ".ipuz";
/// Parsed JSON takes up to a hundred times the room of its text, so the marks that open or part
/// its values are counted first. These are enough for the largest word search with its solution.
const MOST_MARKS: [(char, usize); 3] = [('{', 300_000), ('[', 600_000), (',', 2_000_000)];

pub fn read(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    if MOST_MARKS.iter().any(|&(mark, most)| text.matches(mark).nth(most).is_some()) {
        return Err(Error::damaged(FORMAT, "it has more parts than any puzzle needs"));
    }
    let file: Value =
        serde_json::from_str(bare_json(text)).map_err(|error| match error.is_eof() {
            true => Error::cut_off(FORMAT),
            false => Error::damaged(FORMAT, error),
        })?;
    let kinds: Vec<_> = items(&file["kind"]).filter_map(Value::as_str).collect();
    let is = |name| kinds.iter().any(|kind| kind.contains(name));
    if is("/diagramless") {
        Err(Error::Unsupported("diagramless".into()))
    } else if is("/wordsearch") {
        ipuz_search::read(&file)
    } else if is("/crossword") {
        crossword(&file)
    } else {
        let kind = kinds.first().and_then(|kind| kind.split('#').next()?.rsplit('/').next());
        Err(kind
            .map_or(Error::damaged(FORMAT, "it names no kind"), |it| Error::Unsupported(it.into())))
    }
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// A string or a number as text, and anything else as none.
pub fn scalar(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| value.as_f64().map(|number| number.to_string()))
}

/// The value itself, or what an object holds under `key`.
pub fn inner<'a>(value: &'a Value, key: &str) -> &'a Value {
    if value.is_object() { &value[key] } else { value }
}

pub fn info(file: &Value) -> Info {
    let text = |key: &str| plain_text(file[key].as_str().unwrap_or_default()).0;
    let notes = [text("intro"), text("notes")].join("\n").trim().to_owned();
    Info { title: text("title"), author: text("author"), copyright: text("copyright"), notes }
}

/// Takes out of the notes what the writer added from the puzzle itself, and will add again.
pub fn remove_instructions(info: &mut Info, instructions: &str) {
    if let Some(own) = info.notes.strip_suffix(instructions) {
        info.notes = own.trim_end().into();
    }
}

fn crossword(file: &Value) -> Result<(Puzzle, Vec<String>), Error> {
    let side = |key: &str| scalar(&file["dimensions"][key]).and_then(|it| it.parse().ok());
    let size = checked_size(FORMAT, side("height").unwrap_or(0), side("width").unwrap_or(0))?;
    if items(&file["puzzle"]).filter(|row| items(row).count() >= size.cols).count() < size.rows {
        return Err(Error::damaged(FORMAT, "its grid is smaller than it says"));
    }
    let block = scalar(&file["block"]).unwrap_or("#".into());
    let empty = scalar(&file["empty"]).unwrap_or("0".into());
    let at = |layer: &str, position: Position| &file[layer][position.row][position.col];
    let grid = Grid::from_fn(size, |position| {
        let (shown, solved) = (at("puzzle", position), inner(at("solution", position), "value"));
        let is_block = [inner(shown, "cell"), solved].iter().any(|it| it.as_str() == Some(&block));
        // Some files repeat their numbers in place of a solution, so only strings are letters.
        let letters = |value: &Value| {
            let letters = value.as_str().filter(|_| *value != file["empty"])?.trim();
            (!letters.is_empty()).then(|| letters.to_uppercase())
        };
        match shown {
            _ if is_block => Cell::Block,
            Value::Null => Cell::Omitted,
            _ => {
                let given = letters(&shown["value"]);
                let solution = letters(solved).or(given.clone()).unwrap_or_default();
                Cell::Light(Light { solution, given: given.is_some(), ..Light::default() })
            }
        }
    });
    let mut transcript = Transcript::new(info(file), grid);
    for position in size.positions() {
        let shown = at("puzzle", position);
        let label = scalar(inner(shown, "cell")).filter(|label| *label != empty);
        transcript.add_label(position, &label.unwrap_or_default());
        let style = shown["style"].as_str().map_or(&shown["style"], |name| &file["styles"][name]);
        apply_style(&mut transcript, position, style);
    }
    let slots = transcript.crossword.slots();
    for (key, clues) in file["clues"].as_object().into_iter().flatten() {
        if items(clues).next().is_some() {
            let axis = axis(key)?;
            transcript.check_clue_count(FORMAT, items(clues).count())?;
            let mut in_order = slots.iter().map(|slot| slot.name).filter(|name| name.axis == axis);
            // A file says so when its clues' order and numbers are only for show.
            let is_for_show = file["fakeclues"] == true;
            items(clues).for_each(|clue| {
                add_clue(&mut transcript, axis, in_order.next().filter(|_| !is_for_show), clue)
            });
        }
    }
    if items(&file["saved"]).next().is_some() {
        transcript.note("A solver's letters in the file were left out.");
    }
    let drafts: HashSet<_> = items(&file[DRAFTS]).filter_map(Value::as_str).collect();
    let crossword = &mut transcript.crossword;
    crossword.clues.iter_mut().for_each(|it| it.is_draft = drafts.contains(it.text.as_str()));
    let bank = word_bank(crossword);
    remove_instructions(&mut crossword.info, &bank);
    transcript.finish()
}

fn axis(key: &str) -> Result<Axis, Error> {
    match key.split(':').next().unwrap_or_default().to_lowercase().as_str() {
        "across" => Ok(Axis::Across),
        "down" => Ok(Axis::Down),
        other if other.starts_with("diagonal") => Err(Error::Unsupported("diagonal".into())),
        other => Err(Error::Unsupported(format!("“{other}”"))),
    }
}

fn apply_style(transcript: &mut Transcript, position: Position, style: &Value) {
    let sides =
        [('T', Direction::N), ('R', Direction::E), ('B', Direction::S), ('L', Direction::W)];
    for (initial, side) in sides {
        if style["barred"].as_str().is_some_and(|bars| bars.to_uppercase().contains(initial)) {
            transcript.add_bar(position, side);
        }
    }
    let is_shaded = style["highlight"] == true || !style["color"].is_null();
    if let Some(light) = transcript.crossword.grid[position].light_mut() {
        light.circled = is_shaded || style["shapebg"].is_string();
        if is_shaded {
            transcript.note(SHADING_LOST);
        }
    }
}

/// A clue that is a bare string has no number, and belongs to the slot that is `in_order`.
fn add_clue(transcript: &mut Transcript, axis: Axis, in_order: Option<SlotName>, clue: &Value) {
    let (number, text) = match clue {
        Value::Array(_) => (&clue[0], &clue[1]),
        _ => (&clue["number"], inner(clue, "clue")),
    };
    let numbers: Vec<_> = items(&clue["numbers"]).filter_map(scalar).collect();
    let mut slots = transcript.slots_of_label(&scalar(number).unwrap_or(numbers.join("/")), axis);
    slots.extend(in_order.filter(|_| clue.is_string()));
    let continued = items(&clue["continued"]).filter_map(|later| {
        let axis = later["direction"].as_str().map_or(Some(axis), |key| self::axis(key).ok())?;
        Some(SlotName { axis, number: scalar(&later["number"])?.parse().ok()? })
    });
    let continued: Vec<_> = continued.collect();
    if !continued.is_empty() {
        slots.truncate(1);
        slots.extend(continued);
    }
    let (text, had_tags) = plain_text(text.as_str().unwrap_or_default());
    if had_tags {
        transcript.note(FORMATTING_LOST);
    }
    if let Some(added) = transcript.add_clue(axis, &slots, text) {
        added.answer = scalar(&clue["answer"]).unwrap_or_default();
        let enumeration = scalar(&clue["enumeration"]).unwrap_or_default();
        added.enumeration = enumeration.replace(", ", ",").replace(' ', ",");
    }
}
