//! Words that stand beside the grid, on the lines of its rows.

use std::collections::BTreeMap;

use super::lines::{Line, Spacing, parts};
use crate::text::{Accents, letters};

/// Fewer rows or letters that agree could be chance.
const FEWEST: usize = 3;
/// Shorter runs of letters with words beside them are a word bank.
const NARROWEST_SOLID_ROW: usize = 5;

/// Takes off the ends of rows any words that stand beside them, as lines of their own.
pub fn take_words<'a>(lines: &mut [Line<'a>]) -> Vec<Line<'a>> {
    let row_of = |line: &Line<'a>| sides(line.unlabelled).map_or(line.unlabelled, |it| it.0);
    // Whether the letters are spaced, and how many there are.
    let shape_of = |row: &str| {
        let lengths: Vec<_> = parts(row).map(|it| letters(it, Accents::Keep).len()).collect();
        match lengths[..] {
            [solid] => (solid >= NARROWEST_SOLID_ROW).then_some((false, solid)),
            _ => (lengths.len() >= FEWEST && lengths.iter().all(|&it| it == 1))
                .then_some((true, lengths.len())),
        }
    };
    let shapes: Vec<_> = lines.iter().map(|line| shape_of(row_of(line))).collect();
    let mut counts = BTreeMap::new();
    shapes.iter().flatten().for_each(|&shape| *counts.entry(shape).or_insert(0) += 1);
    counts.retain(|_, count| *count >= FEWEST);
    let usual =
        counts.into_iter().max_by_key(|&((is_spaced, width), count)| (is_spaced, width * count));
    let Some((usual @ (is_spaced, _), count)) = usual else { return Vec::new() };
    let rows =
        || lines.iter().zip(&shapes).filter(|(_, shape)| **shape == Some(usual)).map(|it| it.0);
    // Rows that are typed in groups are all as wide as each other, and a word bank is not the widest.
    let is_grouped = rows().all(|row| {
        row.spacing == Spacing::Grouped && Some(row.width()) == rows().next().map(Line::width)
    });
    let has_wider = lines.windows(FEWEST).any(|run| {
        run.iter().all(|it| {
            it.spacing == Spacing::Solid && it.width() == run[0].width() && it.width() > usual.1
        })
    });
    if !is_spaced && (is_grouped || has_wider || count <= FEWEST) {
        return Vec::new();
    }
    let mut beside = Vec::new();
    for (line, _) in lines.iter_mut().zip(&shapes).filter(|(_, shape)| **shape == Some(usual)) {
        if let Some((row, words)) = sides(line.unlabelled) {
            beside.push(Line::new(line.number, line.text, words));
            *line = Line { gap: line.gap, ..Line::new(line.number, row, row) };
        }
    }
    beside
}

/// What may be a row, and the words to its left or right.
fn sides(text: &str) -> Option<(&str, &str)> {
    let is_word = |part: &&str| {
        part.chars().filter(|c| c.is_alphabetic()).count() > 2 || part.ends_with(['.', ')'])
    };
    let parts = Vec::from_iter(parts(text));
    let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let (first, last) = (parts.iter().position(is_word)?, parts.iter().rposition(is_word)?);
    match (first, parts.get(last + FEWEST)) {
        (0, Some(_)) => {
            Some(text.split_at(offset(parts[last + 1]))).map(|(words, row)| (row, words))
        }
        // Letters that run together need more than a space after them.
        (0, None) => Some(text.split_at(offset(parts.get(1)?)))
            .filter(|(row, _)| row.ends_with("  ") || row.ends_with('\t')),
        _ => Some(text.split_at(offset(parts[first]))),
    }
}
