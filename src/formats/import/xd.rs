//! Reading xd: sections of text, parted by two blank lines or by `##` headings.

use std::collections::BTreeMap;

use super::Error;
use super::bounds::{check_cell, checked_size};
use super::markup::{FORMATTING_LOST, SHADING_LOST};
use super::transcript::Transcript;
use crate::grid::{Axis, Direction, Grid, Position};
use crate::puzzle::{Cell, Info, Light, Puzzle};

const FORMAT: &str = ".xd";
const ORDER: [&str; 4] = ["metadata", "grid", "clues", "notes"];
/// What stands inside the braces of `{*bold*}` and its like.
const STYLE_MARKS: [char; 6] = ['*', '/', '_', '-', '~', '^'];

pub fn is_xd(text: &str) -> bool {
    text.lines().filter_map(clue_line).any(|(.., answer)| answer.is_some())
}

/// The axis, number, clue and answer of a line such as `A1. Clue ~ ANSWER`.
fn clue_line(line: &str) -> Option<(Axis, &str, &str, Option<&str>)> {
    let (label, rest) = line.trim().split_once('.')?;
    let (initial, number) = label.split_at_checked(1)?;
    let axis = Axis::BOTH.into_iter().find(|axis| axis.to_string().starts_with(initial))?;
    number.parse::<usize>().ok()?;
    let split = rest.rsplit_once(" ~ ");
    Some((axis, number, split.map_or(rest, |it| it.0).trim(), split.map(|it| it.1.trim())))
}

fn sections(text: &str) -> BTreeMap<String, Vec<&str>> {
    let has_headings = text.lines().any(|line| line.starts_with("## "));
    let mut sections: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let (mut name, mut blanks) = (ORDER[0].to_owned(), 0);
    for line in text.trim().lines().map(str::trim) {
        if let Some(heading) = line.strip_prefix("## ") {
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
    let clues: Vec<_> = lines("clues").iter().filter_map(|line| clue_line(line)).collect();
    // A dot is a block in some files. Where it is a blank, the answers have it too.
    let has_blanks = clues.iter().any(|(.., answer)| answer.is_some_and(|it| it.contains('.')));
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
    for (axis, number, written, _) in clues {
        let text = STYLE_MARKS.iter().fold(written.to_owned(), |text, mark| {
            text.replace(&format!("{{{mark}"), "").replace(&format!("{mark}}}"), "")
        });
        if text != written {
            transcript.note(FORMATTING_LOST);
        }
        let slots = transcript.slots_of_label(number, axis);
        transcript.add_clue(&slots, text);
    }
    transcript.finish()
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
