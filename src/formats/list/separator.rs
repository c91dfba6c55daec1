//! Guessing what stands between a word and its clue.
//!
//! Each line votes for its own separator. The candidates are tried from the most popular down, and
//! the first that parts words from clues, rather than words from words, is the list's.

use std::cmp::Reverse;

use super::columns::{Column, choose, columns, lookalikes};
use super::fields::{
    DASHES, Field, Splitter, VISIBLE, filled, own_fields, own_separator, split, split_at_bracket,
    splits,
};
use super::headings::is_section_heading;
use super::labels::{Role, role};
use super::lines::{Line, Mark, sample};
use super::markers::{after_plain_number, between_numbers};
use super::prose::{
    has_letters, is_all_capitals, is_linking_word, is_short, is_title_case, mean, most,
    split_at_question, tokens, weight,
};
use super::{Notice, Separator};

/// Rows enough for the averages of a column to mean something.
const STEADY_ROWS: usize = 3;
/// By how many tokens clues outweigh words, over that many rows and over fewer.
const STEADY_MARGIN: f64 = 1.0;
const UNSTEADY_MARGIN: f64 = 2.0;
/// Lines that average this many characters are too long to be answers.
const SENTENCE_CHARACTERS: f64 = 22.0;

pub(super) fn guess(lines: &[Line], header: Option<&str>) -> Separator {
    if let Some(separator) = header.and_then(|header| named_by(header, lines)) {
        return separator;
    }
    if lines_take_turns(lines) {
        return Separator::NextLine;
    }
    let lines = sample(lines);
    let keeps_headings = most(lines, is_section_heading);
    let entries = lines.iter().filter(|line| keeps_headings || !is_section_heading(line));
    let texts: Vec<_> = entries.map(|line| line.text.as_str()).collect();
    let votes: Vec<_> = texts.iter().map(|text| own_separator(text)).collect();
    let unsplit: Vec<_> = texts
        .iter()
        .zip(&votes)
        .filter(|(_, vote)| vote.is_none())
        .map(|(text, _)| *text)
        .collect();
    let is_mostly_unsplit = 2 * unsplit.len() > texts.len();
    if is_mostly_unsplit && let Some(separator) = by_spaces(&unsplit, texts.len()) {
        return separator;
    }
    let mut candidates: Vec<_> =
        VISIBLE.into_iter().filter(|&s| votes.contains(&Some(s))).collect();
    candidates.sort_by_cached_key(|&separator| {
        let lines_with = texts.iter().filter(|text| splits(text, separator)).count();
        Reverse(lines_with + votes.iter().filter(|&&vote| vote == Some(separator)).count())
    });
    let has_brackets = is_mostly_unsplit && unsplit.iter().any(|t| split_at_bracket(t).is_some());
    let otherwise = if has_brackets { Separator::Brackets } else { Separator::NoClues };
    candidates.into_iter().find(|&separator| parts_clues(&texts, separator)).unwrap_or(otherwise)
}

/// Whether every word has its clue on the next line, or on the one before.
pub(super) fn lines_take_turns(lines: &[Line]) -> bool {
    let is_set_apart = |two: &[Line]| {
        (two[0].mark, two[1].mark) == (Mark::Item, Mark::None) && has_letters(&two[0].text)
            || (two[0].has_gap_below, two[1].has_gap_below) == (false, true)
    };
    let has_paragraphs = most(sample(lines).chunks_exact(2), is_set_apart);
    let margin = if has_paragraphs { STEADY_MARGIN } else { UNSTEADY_MARGIN };
    let alternates = |word: usize| {
        let pairs =
            || sample(lines).chunks_exact(2).map(|two| (&two[word].text, &two[1 - word].text));
        pairs().len() >= STEADY_ROWS
            && pairs().all(|(word, _)| is_short(word) && own_separator(word).is_none())
            && pairs().all(|(word, clue)| tokens(clue) >= tokens(word) && !clue.contains('\t'))
            && mean(pairs().map(|(word, clue)| weight(clue) - weight(word))) >= margin
            && most(pairs(), |(_, clue)| own_separator(clue).is_none())
    };
    lines.len().is_multiple_of(2) && (alternates(0) || alternates(1))
}

/// "cat-a furry pet" cannot be told from "well-fed house cat", so the user is asked to look.
pub(super) fn tight_dash_notice(lines: &[Line], separator: Separator) -> Option<Notice> {
    let is_doubtful = |line: &Line| {
        let first = line.text.split_whitespace().next().unwrap_or_default();
        first.trim_matches(DASHES).contains(DASHES) && tokens(&line.text) > 2
    };
    let applies =
        matches!(separator, Separator::NoClues | Separator::SpacedWords | Separator::Space)
            && lines.len() > 1
            && most(sample(lines), is_doubtful);
    lines
        .iter()
        .find(|line| applies && is_doubtful(line))
        .map(|line| Notice::TightDash { line: line.number })
}

/// The separator of a header, if the lines below use it too.
fn named_by(header: &str, lines: &[Line]) -> Option<Separator> {
    let separator = own_separator(header)?;
    let roles: Vec<_> = own_fields(header).iter().filter_map(|field| role(&field.text)).collect();
    if roles.iter().filter(|&&role| role == Role::Group).count() > 1 {
        return Some(Separator::NoClues);
    }
    let is_used = most(sample(lines), |line| split(&line.text, separator).len() > 1);
    (is_used && !roles.is_empty()).then_some(separator)
}

/// How to read lines that have no separator but spaces, unless each is one phrase.
fn by_spaces(lines: &[&str], all_lines: usize) -> Option<Separator> {
    let halves = || lines.iter().map(|line| line.trim().split_once(' ').unwrap_or((line, "")));
    if most(lines, |line| split_at_bracket(line).is_some()) {
        return Some(Separator::Brackets);
    }
    if most(lines, |line| between_numbers(line).len() > 1) {
        return None;
    }
    let is_shouted = |(word, clue): (&str, &str)| {
        word.len() > 2 && is_all_capitals(word) && clue.contains(char::is_lowercase)
    };
    if all_lines == 1 {
        let is_address = lines[0].starts_with(|c: char| c.is_ascii_digit()) && is_short(lines[0]);
        return (tokens(lines[0]) > 2 && !is_address).then_some(Separator::SpacedWords);
    }
    let is_marked = |(word, clue): (&str, &str)| {
        word.ends_with('-') || clue.strip_prefix("/ ").is_some_and(|clue| !clue.contains(" / "))
    };
    if most(halves(), is_shouted)
        || most(halves(), is_marked)
        || most(lines, |line| split_at_question(line).is_some())
    {
        return Some(Separator::Space);
    }
    if !most(lines, |line| tokens(line) > 2) {
        return None;
    }
    let is_prose = |line: &&&str| line.split(' ').any(is_linking_word);
    // A few of the words in a row of separate ones may be "the" or "and".
    if 4 * lines.iter().filter(is_prose).count() <= lines.len() {
        return most(lines, |line| !is_short(line)).then_some(Separator::SpacedWords);
    }
    let are_long = mean(lines.iter().map(|l| l.chars().count() as f64)) >= SENTENCE_CHARACTERS;
    let phrases = halves().filter(|(first, _)| is_linking_word(first)).count();
    let are_names = most(lines, |line| is_title_case(line));
    (are_long && !are_names && 5 * phrases < lines.len()).then_some(Separator::Space)
}

/// Whether `separator` stands between words and their clues, and not between one word and the next.
fn parts_clues(lines: &[&str], separator: Separator) -> bool {
    if matches!(separator, Separator::Colon | Separator::Equals) {
        return true;
    }
    let splitter = Splitter::suited_to(lines, separator);
    let rows: Vec<_> = lines.iter().map(|l| filled(l, splitter)).filter(|r| r.len() > 1).collect();
    let is_accidental = separator == Separator::Space && 2 * rows.len() <= lines.len();
    if is_accidental || most(&rows, |row| after_plain_number(&row[1].text).is_some()) {
        return false;
    }
    let is_punctuation = matches!(separator, Separator::Comma | Separator::Semicolon);
    let is_pair = |line: &&str| match filled(line, splitter).len() {
        1 if splitter.is_tight && split(line, splitter).len() > 1 => true,
        1 => own_separator(line).is_some(),
        fields => fields == 2,
    };
    let has_pairs = if is_punctuation {
        lines.len() > 1 && most(lines, is_pair)
    } else if separator == Separator::Dash {
        // Clues have dashes of their own more often than words are listed with them.
        !most(&rows, |row| row.len() > 2)
    } else {
        most(&rows, |row| row.len() == 2)
    };
    if has_pairs {
        return true;
    }
    let table: Vec<_> = lines.iter().map(|line| split(line, splitter)).collect();
    if rows.len() < STEADY_ROWS {
        let outweighs = |row: &Vec<Field>| {
            let rest = mean(row[1..].iter().map(|field| weight(&field.text)));
            rest - weight(&row[0].text) >= UNSTEADY_MARGIN
        };
        let is_side_by_side = rows.len() > 1
            && (splitter.is_tight || !is_punctuation)
            && !lookalikes(&table, choose(&table, &[])).is_empty();
        return is_side_by_side || most(&rows, outweighs);
    }
    let mut columns = columns(&table);
    columns.retain(|column| 2 * column.cells.len() > rows.len());
    let all = columns.len();
    columns.retain(|column| !column.is_extra());
    let weights = || columns.iter().map(Column::weight);
    let spread = weights().fold(0.0, f64::max) - weights().fold(f64::MAX, f64::min);
    spread >= STEADY_MARGIN || (all > 2 && (1..=2).contains(&columns.len()))
}
