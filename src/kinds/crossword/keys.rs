//! The keyboard that a touch screen gets for a crossword.

use std::collections::BTreeSet;

use super::Crossword;
use crate::text::{Accents, letters};

const LAYOUTS: [[&str; 3]; 3] = [
    ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
    ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
    ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"],
];
/// More letters than this are some other script's, and need the device's own keyboard.
const MOST_EXTRA: usize = 12;

/// The rows of keys. Letters of the puzzle that its script's keyboard lacks have a row on top.
/// With no answers to go by, the script is that of the clues. `None` if no keyboard will do.
pub fn key_rows(crossword: &Crossword) -> Option<Vec<Vec<String>>> {
    let spelt = |text: &str| letters(text, Accents::Keep).into_iter().map(|it| it.to_string());
    let solutions: BTreeSet<_> =
        crossword.lights().flat_map(|(_, it)| spelt(&it.solution)).collect();
    let in_clues: BTreeSet<_> = crossword.clues.iter().flat_map(|clue| spelt(&clue.text)).collect();
    let known = if solutions.is_empty() { &in_clues } else { &solutions };
    let has = |layout: &[&str; 3], letter: &String| layout.iter().any(|row| row.contains(letter));
    let layout =
        LAYOUTS.iter().min_by_key(|layout| known.iter().filter(|it| !has(layout, it)).count())?;
    let is_extra = |it: &&String| {
        !has(layout, it) && (!solutions.is_empty() || it.chars().all(char::is_alphabetic))
    };
    let extra: Vec<_> = known.iter().filter(is_extra).cloned().collect();
    let rows = layout.map(|row| row.chars().map(String::from).collect());
    (extra.len() <= MOST_EXTRA)
        .then(|| [extra].into_iter().filter(|it| !it.is_empty()).chain(rows).collect())
}
