//! Reading xd: sections of text, parted by two blank lines or by `##` headings.

use std::collections::BTreeMap;

use super::Error;
use super::bounds::{check_cell, checked_size};
use super::transcript::{FORMATTING_LOST, SHADING_LOST, Transcript};
use crate::formats::signature::xd_clue;
use crate::grid::{Axis, Direction, Grid, Position};
use crate::kinds::crossword::{Cell, Crossword, Light};
use crate::kinds::{Info, Puzzle};

pub const FORMAT: &str = ".xd";
const ORDER: [&str; 4] = ["metadata", "grid", "clues", "notes"];
/// A file that ends with a whole line may only be unfinished.
const CLUES_STOP_SHORT: &str = "The clues stop before the last answer, so the file may be cut off.";
/// What stands inside the braces of `{*bold*}` and its like.
const STYLE_MARKS: [char; 6] = ['*', '/', '_', '-', '~', '^'];

fn sections(text: &str) -> BTreeMap<String, Vec<&str>> {
    let has_headings = text.lines().any(|line| line.starts_with("## "));
    let mut sections: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let (mut name, mut blanks) = (ORDER[0].to_owned(), 0);
    for line in text.trim().lines().map(str::trim) {
        if let Some(heading) = line.strip_prefix("## ").filter(|_| has_headings) {
            name = heading.trim().to_lowercase();
        } else if !line.is_empty() {
            if blanks >= 2 && !has_headings {
                name = ORDER[sections.len().min(ORDER.len() - 1)].to_owned();
            }
            sections.entry(name.clone()).or_default().push(line);
        }
        blanks = if line.is_empty() { blanks + 1 } else { 0 };
    }
    sections
}

pub fn read(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    let sections = sections(text);
    let lines = |name: &str| sections.get(name).map_or(&[][..], Vec::as_slice);
    let header = |key: &str| {
        let mut headers = lines("metadata").iter().filter_map(|line| line.split_once(':'));
        let value = headers.find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|it| it.1.trim());
        value.filter(|&value| value != "N/A").unwrap_or_default().to_owned()
    };
    let notes = [header("description"), lines("notes").join("\n")].join("\n").trim().to_owned();
    let (title, author, copyright) = (header("title"), header("author"), header("copyright"));

    let rows = lines("grid");
    checked_size(FORMAT, rows.len(), rows.iter().map(|it| it.chars().count()).max().unwrap_or(0))?;
    let rebus = header("rebus");
    let rebuses: BTreeMap<char, _> = (rebus.split([' ', ',']).filter_map(|it| it.split_once('=')))
        .filter_map(|(key, solution)| Some((key.parse().ok()?, solution)))
        .collect();
    rebuses.values().copied().try_for_each(check_cell)?;
    let clues: Vec<_> = lines("clues").iter().filter_map(|line| xd_clue(line)).collect();
    // A dot is a block in some files. Where it is a blank, there is another sign for those, or the
    // answers have it too.
    let has_blanks = rows.iter().any(|row| row.contains(['#', '_']))
        || clues.iter().any(|(.., answer)| answer.is_some_and(|it| it.contains('.')));
    let cell = |symbol: char| match (symbol, rebuses.get(&symbol)) {
        (_, Some(solution)) => Cell::solved(solution.to_uppercase()),
        ('.', _) if has_blanks => Cell::solved(""),
        ('#' | '.', _) => Cell::Block,
        ('_', _) => Cell::Omitted,
        _ => Cell::Light(Light {
            solution: symbol.to_uppercase().collect(),
            circled: symbol.is_lowercase(),
            ..Light::default()
        }),
    };
    let grid = Grid::from_rows(rows.iter().map(|row| row.chars().map(cell).collect()).collect());
    let grid = grid.ok_or_else(|| Error::damaged(FORMAT, "its rows differ in length"))?;

    let mut transcript = Transcript::new(Info { title, author, copyright, notes }, grid);
    if header("special") == "shaded" {
        transcript.note(SHADING_LOST);
    }
    transcript.check_clue_count(FORMAT, clues.len())?;
    apply_design(&mut transcript, &lines("design").join("\n"));
    // Editors may leave off the last line end, and a square grid shows that its last row is whole.
    let size = transcript.crossword.grid.size();
    let ends_a_line = text.ends_with('\n')
        || clues.is_empty()
            && size.rows == size.cols
            && size.rows > 1
            && text.trim_end().ends_with(rows[size.rows - 1].trim());
    let stops_short = stops_short(&transcript.crossword, &clues);
    match (stops_short, ends_a_line, clues.is_empty()) {
        (true, true, false) => transcript.note(CLUES_STOP_SHORT),
        (_, true, true) => transcript.note("The file has no clues, so it may be cut off."),
        (true, ..) | (_, false, true) => return Err(Error::cut_off(FORMAT)),
        _ => {}
    }
    for (axis, number, written, _) in clues {
        let text = STYLE_MARKS.iter().fold(written.to_owned(), |text, mark| {
            text.replace(&format!("{{{mark}"), "").replace(&format!("{mark}}}"), "")
        });
        if text != written {
            transcript.note(FORMATTING_LOST);
        }
        let slots = transcript.slots_of_label(number, axis);
        transcript.add_clue(axis, &slots, text);
    }
    transcript.finish_lines()
}

/// Whether the clues run in order and stop short of the last slot, or of the end of its answer.
fn stops_short(crossword: &Crossword, clues: &[(Axis, &str, &str, Option<&str>)]) -> bool {
    let mut slots = crossword.slots();
    slots.sort_by_key(|slot| slot.name);
    let in_order = clues.iter().zip(&slots).take_while(|((axis, number, .., answer), slot)| {
        let solution = crossword.solution_of(slot.segment);
        let letters = solution.map_or(slot.segment.len, |it| it.chars().count());
        let is_whole = answer.is_some_and(|it| it.chars().count() >= letters);
        is_whole && *axis == slot.name.axis && number.parse() == Ok(slot.name.number)
    });
    let sound = in_order.count();
    let is_unfinished = |(axis, number, ..): &(Axis, &str, _, _)| {
        *axis == slots[sound].name.axis && number.parse() == Ok(slots[sound].name.number)
    };
    sound < slots.len() && clues.len() <= sound + 1 && clues[sound..].iter().all(is_unfinished)
}

/// A style sheet with a rule for each symbol, and then a grid of those symbols.
fn apply_design(transcript: &mut Transcript, design: &str) {
    let Some((sheet, rows)) = design.split_once("</style>") else { return };
    let rules: BTreeMap<char, _> = (sheet.split('}').filter_map(|rule| rule.split_once('{')))
        .filter_map(|(symbol, rule)| Some((symbol.trim().chars().next_back()?, rule)))
        .collect();
    let size = transcript.crossword.grid.size();
    for (row, symbols) in rows.trim().lines().take(size.rows).enumerate() {
        for (col, symbol) in symbols.chars().take(size.cols).enumerate() {
            let (position, rule) = (Position { row, col }, rules.get(&symbol).unwrap_or(&""));
            for (bar, side) in [("bar-top", Direction::N), ("bar-left", Direction::W)] {
                if rule.contains(bar) {
                    transcript.add_bar(position, side);
                }
            }
            if let Some(light) = transcript.crossword.grid[position].light_mut() {
                light.circled |= rule.contains("background");
            }
        }
    }
}
