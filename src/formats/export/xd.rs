//! The xd format: headers, grid and clues as text, with two blank lines between them.

use std::collections::BTreeMap;

use super::clue_list::listed_clues;
use super::report::{any_light, left_out, left_out_of_clues};
use super::{Error, Feature, Format, Notice, one_line};
use crate::grid::{Axis, Grid, Segment};
use crate::kinds::crossword::{Cell, Crossword, Light};

const BLOCK: char = '#';
const OMITTED: char = '_';
const UNKNOWN: char = '.';
/// Stand-ins for whatever is not one letter. None has a case, which would mean a circle.
const REBUS_KEYS: &str = "1234567890@$%&*+?!^❶❷❸❹❺❻❼❽❾❿①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳";

/// The key of each solution that needs one.
type RebusKeys<'a> = BTreeMap<&'a str, char>;

pub fn write(crossword: &Crossword) -> Result<(Vec<u8>, Vec<Notice>), Error> {
    if crossword.has_bars() {
        return Err(Error::Bars(Format::Xd));
    }
    let keys = rebus_keys(&crossword.grid)?;
    let rows: Vec<String> = crossword
        .grid
        .rows()
        .map(|row| row.iter().map(|cell| symbol(cell, &keys)).collect())
        .collect();
    let mut sections = vec![headers(crossword, &keys), rows.join("\n"), clues(crossword)];
    sections.extend(notes_section(crossword));
    let features = [
        (Feature::GivenLetters, any_light(crossword, |light| light.given)),
        (Feature::CircledSymbols, any_light(crossword, |at| at.circled && circled(at).is_none())),
    ];
    let notices = [left_out(Format::Xd, &features), left_out_of_clues(Format::Xd, crossword)];
    Ok(((sections.join("\n\n\n") + "\n").into_bytes(), notices.concat()))
}

/// Notes of several lines, such as a word bank, which a header would run together. They go after
/// the clues, so there must be some.
fn notes_section(crossword: &Crossword) -> Option<String> {
    let lines = crossword.info.notes.lines().map(one_line).filter(|line| !line.is_empty());
    // Indented, a line cannot be taken for a heading.
    let lines: Vec<_> =
        lines.map(|line| if line.starts_with('#') { format!(" {line}") } else { line }).collect();
    (lines.len() > 1 && !crossword.slots().is_empty()).then(|| lines.join("\n"))
}

/// The solution, if it can stand for itself in the grid.
fn plain_letter(light: &Light) -> Option<char> {
    light.solution.parse().ok().filter(|c: &char| c.is_alphabetic() && !c.is_lowercase())
}

/// The lower-case letter that marks a circled cell, if there is one that reads back the same.
fn circled(light: &Light) -> Option<char> {
    let letter = plain_letter(light).filter(|_| light.circled)?;
    letter.to_lowercase().find(|&lower| lower != letter && lower.to_uppercase().eq([letter]))
}

fn rebus_keys(grid: &Grid<Cell>) -> Result<RebusKeys<'_>, Error> {
    let mut keys = RebusKeys::new();
    let mut unused = REBUS_KEYS.chars();
    for (position, light) in grid.iter().filter_map(|(at, cell)| Some((at, cell.light()?))) {
        let solution = light.solution.as_str();
        if solution.is_empty() || plain_letter(light).is_some() || keys.contains_key(solution) {
            continue;
        }
        let splits_header = solution.contains(|c: char| c.is_whitespace() || c == ',' || c == '=');
        let key = unused.next().filter(|_| !splits_header);
        keys.insert(solution, key.ok_or(Error::Cell { format: Format::Xd, position })?);
    }
    Ok(keys)
}

fn symbol(cell: &Cell, keys: &RebusKeys) -> char {
    match cell {
        Cell::Block => BLOCK,
        Cell::Omitted => OMITTED,
        Cell::Light(light) => circled(light)
            .or(plain_letter(light))
            .or(keys.get(light.solution.as_str()).copied())
            .unwrap_or(UNKNOWN),
    }
}

fn headers(crossword: &Crossword, keys: &RebusKeys) -> String {
    let info = &crossword.info;
    let rebus: Vec<_> = keys.iter().map(|(solution, key)| format!("{key}={solution}")).collect();
    let special =
        if any_light(crossword, |light| circled(light).is_some()) { "circle" } else { "" };
    let description = if notes_section(crossword).is_some() { "" } else { &info.notes };
    // Readers count sections, so there is a title line even when there is no title.
    let mut lines = vec![format!("Title: {}", one_line(&info.title))];
    for (name, value) in [
        ("Author", one_line(&info.author)),
        ("Copyright", one_line(&info.copyright)),
        ("Description", one_line(description)),
        ("Special", special.to_owned()),
        ("Rebus", rebus.join(" ")),
    ] {
        if !value.is_empty() {
            lines.push(format!("{name}: {value}"));
        }
    }
    lines.join("\n")
}

fn clues(crossword: &Crossword) -> String {
    let listed = listed_clues(crossword);
    let groups = listed.chunk_by(|a, b| a.name.axis == b.name.axis).map(|clues| {
        let lines = clues.iter().map(|clue| {
            let initial = if clue.name.axis == Axis::Across { 'A' } else { 'D' };
            let answer = clue.segment.map(|at| answer(&crossword.grid, at)).unwrap_or_default();
            format!("{initial}{}. {} ~ {answer}", clue.name.number, clue.for_file())
        });
        lines.collect::<Vec<_>>().join("\n")
    });
    groups.collect::<Vec<_>>().join("\n\n")
}

fn answer(grid: &Grid<Cell>, segment: Segment) -> String {
    let lights = segment.positions().filter_map(|position| grid[position].light());
    lights
        .map(
            |light| if light.solution.is_empty() { UNKNOWN.into() } else { light.solution.clone() },
        )
        .collect()
}
