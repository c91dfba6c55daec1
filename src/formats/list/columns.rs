//! Which columns of a table hold the words and the clues.

use std::collections::{BTreeMap, HashSet};

use super::fields::Field;
use super::labels::{Role, is_part_of_speech, role};
use super::prose::{is_all_capitals, is_short, mean, most, weight};

/// How many times the tokens of the second column the first must have to be the clues. Lists of
/// translations fall short of it, and keep the word first.
const CLUE_FIRST_RATIO: f64 = 1.6;
/// Capitals no longer than this, such as "Fe" and "USA", are clues as often as words.
const ABBREVIATION_LETTERS: usize = 3;

/// The filled cells of one column.
pub(super) struct Column<'a> {
    pub index: usize,
    pub cells: Vec<&'a str>,
}

impl Column<'_> {
    pub fn weight(&self) -> f64 {
        mean(self.cells.iter().map(|cell| weight(cell)))
    }

    /// Whether it holds numbers, dates, or a few categories over and over.
    pub fn is_extra(&self) -> bool {
        2 * HashSet::<_>::from_iter(&self.cells).len() <= self.cells.len()
            || self.cells.iter().all(|cell| is_code(cell) || is_part_of_speech(cell))
    }
}

/// "12", "2024-05-01" or "Q7".
fn is_code(cell: &str) -> bool {
    cell.contains(char::is_numeric) && cell.matches(char::is_alphabetic).count() <= 1
}

pub(super) fn columns<'a>(rows: &'a [Vec<Field>]) -> Vec<Column<'a>> {
    let mut cells = BTreeMap::<usize, Vec<&str>>::new();
    for (index, field) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        if !field.text.is_empty() {
            cells.entry(index).or_default().push(&field.text);
        }
    }
    cells.into_iter().map(|(index, cells)| Column { index, cells }).collect()
}

/// The indexes of the two columns to use, left then right: those that the header names, or else the
/// first two that are well filled and not extras.
pub(super) fn choose(rows: &[Vec<Field>], header: &[Field]) -> [usize; 2] {
    let roles: Vec<_> = header.iter().map(|label| role(&label.text)).collect();
    let named =
        [Role::Word, Role::Clue].map(|wanted| roles.iter().position(|&r| r == Some(wanted)));
    let mut columns = columns(rows);
    if let [Some(word), Some(clue)] = named
        && columns.iter().any(|column| column.index == word)
    {
        return [word.min(clue), word.max(clue)];
    }
    columns.sort_by_cached_key(|column| {
        let is_labelled_extra = roles.get(column.index) == Some(&Some(Role::Extra));
        let is_sparse = 2 * column.cells.len() < rows.len();
        (!named.contains(&Some(column.index)), is_labelled_extra, column.is_extra(), is_sparse)
    });
    match &columns[..] {
        [one, other, ..] => [one.index.min(other.index), one.index.max(other.index)],
        [only] => [only.index, only.index + 1],
        [] => [0, 1],
    }
}

/// How far to the right the labels of the two columns stand again.
pub(super) fn repeats(header: &[Field], columns: [usize; 2]) -> Vec<usize> {
    let labels = |shift: usize| columns.map(|index| role(&header.get(index + shift)?.text));
    let is_repeat = |&shift: &usize| labels(shift) == labels(0) && !labels(0).contains(&None);
    (columns[1] - columns[0] + 1..header.len()).filter(is_repeat).collect()
}

/// As [`repeats`] where there is no header: how far to the right there are again words beside clues.
pub(super) fn lookalikes(rows: &[Vec<Field>], [left, right]: [usize; 2]) -> Vec<usize> {
    let columns = columns(rows);
    let weight = |index| {
        let column = &columns[columns.binary_search_by_key(&index, |it| it.index).ok()?];
        (!column.is_extra()).then(|| column.weight())
    };
    let is_clue_first = |shift: usize| {
        let (left, right) = (weight(left + shift)?, weight(right + shift)?);
        (left.max(right) >= CLUE_FIRST_RATIO * left.min(right).max(1.0)).then_some(left > right)
    };
    let Some(order) = is_clue_first(0) else { return Vec::new() };
    let (word, clue) = if order { (right, left) } else { (left, right) };
    // A synonym and an example sentence have the same shape, but the sentence uses the row's word.
    let are_examples = |shift: usize| {
        let pairs = rows.iter().filter_map(|row| row.get(word).zip(row.get(clue + shift)));
        most(pairs, |(word, clue)| clue.text.to_lowercase().contains(&word.text.to_lowercase()))
    };
    let mut shifts = vec![0];
    for shift in columns.iter().filter_map(|column| column.index.checked_sub(left)) {
        let is_clear = left + shift > right + shifts[shifts.len() - 1];
        if is_clear && is_clue_first(shift) == Some(order) && !are_examples(shift) {
            shifts.push(shift);
        }
    }
    shifts.split_off(1)
}

/// Whether the labels of the two columns put the clue first, if they say.
pub(super) fn order_by_labels(labels: [Option<&Field>; 2]) -> Option<bool> {
    match labels.map(|label| role(&label?.text)) {
        [Some(Role::Word), _] | [_, Some(Role::Clue)] => Some(false),
        [Some(Role::Clue), _] | [_, Some(Role::Word)] => Some(true),
        _ => None,
    }
}

/// Whether the left of each pair looks like the clue, and the right like the word.
pub(super) fn looks_clue_first(pairs: &[(String, String)]) -> bool {
    let is_answer = |one: &str, other: &str| {
        is_all_capitals(one) && one.len() > ABBREVIATION_LETTERS && !is_all_capitals(other)
    };
    let is_question = |text: &str| text.ends_with('?') || text.contains("__");
    if most(pairs, |(left, right)| is_answer(left, right)) {
        return false;
    }
    let left = mean(pairs.iter().map(|(left, _)| weight(left)));
    let right = mean(pairs.iter().map(|(_, right)| weight(right)));
    // "New York, NY" and "polar bear;50" have the word first, though it is the longer.
    let is_tagged = |(left, right): &(String, String)| {
        let is_abbreviation = right.len() <= ABBREVIATION_LETTERS && is_all_capitals(right);
        is_short(left) && (is_abbreviation || is_code(right))
    };
    let is_numbered = pairs.len() > 1 && pairs.iter().all(|(left, _)| is_code(left));
    most(pairs, |(left, right)| is_question(left) && !is_question(right))
        || (right <= left && most(pairs, |(left, right)| is_answer(right, left)))
        || (!most(pairs, is_tagged)
            && (left >= CLUE_FIRST_RATIO * right.max(1.0)
                || (is_numbered && right < CLUE_FIRST_RATIO)))
}
