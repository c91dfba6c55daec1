//! Reading Across Lite's text format: a tag such as `<TITLE>` on a line, and then its contents.

use std::collections::BTreeMap;

use super::Error;
use super::bounds::{check_cell, checked_size};
use super::transcript::Transcript;
use crate::grid::{Axis, Grid};
use crate::kinds::crossword::{Cell, Light};
use crate::kinds::{Info, Puzzle};

const FORMAT: &str = "Across Lite";
const TAGS: [&str; 9] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", "NOTEPAD"];

pub fn read(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    let (mut sections, mut name) = (BTreeMap::<_, Vec<_>>::new(), None);
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let tag = line.strip_prefix('<').and_then(|it| it.strip_suffix('>'));
        match TAGS.into_iter().find(|known| tag.is_some_and(|it| it.eq_ignore_ascii_case(known))) {
            Some(tag) => name = Some(tag),
            None => sections.entry(name).or_default().push(line),
        }
    }
    let lines = |tag| sections.get(&Some(tag)).map_or(&[][..], Vec::as_slice);
    let [title, author, copyright] = ["TITLE", "AUTHOR", "COPYRIGHT"].map(|it| lines(it).join(" "));
    let rows = lines("GRID");
    checked_size(FORMAT, rows.len(), rows.iter().map(|it| it.chars().count()).max().unwrap_or(0))?;

    // A rebus is a line such as "1:HEART:H". With the flag MARK, a small letter has a circle.
    let rebus = |line: &&'_ str| {
        let mut parts = line.split(':');
        Some((parts.next()?.parse::<char>().ok()?, parts.next()?.to_uppercase()))
    };
    let rebuses: BTreeMap<_, _> = lines("REBUS").iter().filter_map(rebus).collect();
    rebuses.values().try_for_each(|it| check_cell(it))?;
    let has_circles = lines("REBUS").iter().any(|line| line.contains("MARK;"));
    let cell = |symbol: char| match (symbol, rebuses.get(&symbol)) {
        (_, Some(solution)) => Cell::solved(solution),
        ('.' | ':', _) => Cell::Block,
        _ => Cell::Light(Light {
            solution: symbol.to_uppercase().collect(),
            circled: has_circles && symbol.is_lowercase(),
            ..Light::default()
        }),
    };
    let grid = Grid::from_rows(rows.iter().map(|row| row.chars().map(cell).collect()).collect());
    let grid = grid.ok_or_else(|| Error::damaged(FORMAT, "its rows differ in length"))?;

    let mut transcript = Transcript::new(
        Info { title, author, copyright, notes: lines("NOTEPAD").join("\n") },
        grid,
    );
    for (axis, clues) in Axis::BOTH.into_iter().zip(["ACROSS", "DOWN"].map(lines)) {
        let mut slots = transcript.crossword.slots();
        slots.retain(|slot| slot.name.axis == axis);
        if slots.len() != clues.len() {
            return Err(Error::damaged(
                FORMAT,
                format!("it has {} {axis} clues for {} entries", clues.len(), slots.len()),
            ));
        }
        for (slot, &text) in slots.iter().zip(clues) {
            transcript.add_clue(axis, &[slot.name], text.into());
        }
    }
    transcript.finish_lines()
}
