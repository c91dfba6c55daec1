//! Undoing the ways in which a list gets packed up on its way from another program.

use super::Separator;
use super::fields::{DASHES, Field, filled, own_separator, quoted_length, unquote};
use super::lines::{Line, sample};
use super::prose::most;

pub(super) fn unpack(lines: &mut Vec<Line>, chosen: Option<Separator>) {
    if chosen.is_none_or(Separator::has_clues) {
        unquote_rows(lines);
        unfold_pairs(lines);
        drop_dashes_after_tabs(lines);
    }
}

/// A spreadsheet that had word and clue in one cell quotes the whole row.
fn unquote_rows(lines: &mut [Line]) {
    let inner_separator = |line: &Line| {
        let is_quoted = quoted_length(&line.text) == Some(line.text.len());
        is_quoted.then(|| own_separator(&unquote(&line.text))).flatten()
    };
    // A lone "Washington, D.C." has its quotes to keep it whole.
    let is_usual = most(sample(lines), |line| inner_separator(line).is_some());
    for line in lines {
        if inner_separator(line).is_some_and(|inner| is_usual || inner != Separator::Comma) {
            line.text = unquote(&line.text).into();
        }
    }
}

/// Makes a line of each part of "cat: It purrs; dog: It barks".
fn unfold_pairs(lines: &mut Vec<Line>) {
    let [only] = &lines[..] else { return };
    let is_pair = |text: &str| {
        matches!(own_separator(text), Some(Separator::Colon | Separator::Dash | Separator::Equals))
    };
    let pairs_between = |separator| {
        let parts = filled(&only.text, separator);
        let line =
            |part: &Field| Line { text: part.text.to_string(), last_number: only.number, ..*only };
        (parts.len() > 1 && parts.iter().all(|part| is_pair(&part.text)))
            .then(|| parts.iter().map(line).collect())
    };
    if let Some(pairs) =
        [Separator::Semicolon, Separator::Comma].into_iter().find_map(pairs_between)
    {
        *lines = pairs;
    }
}

/// A word processor lines up the dashes of "cat - It purrs" with a tab.
fn drop_dashes_after_tabs(lines: &mut [Line]) {
    let without_dash = |line: &Line| {
        let (word, rest) = line.text.split_once('\t')?;
        Some(format!("{word}\t{}", rest.strip_prefix(DASHES)?.strip_prefix(' ')?))
    };
    if most(sample(lines), |line| without_dash(line).is_some()) {
        for line in lines {
            line.text = without_dash(line).unwrap_or_else(|| line.text.clone());
        }
    }
}
