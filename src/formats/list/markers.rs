//! Taking bullets and numbers off the front of rows.
//!
//! "3. cat" is plainly numbered. "3 cat" and "3,cat" are numbered only if the rows round them
//! count along, which "10 Downing Street" and "1984,Orwell" do not.

use super::Overrides;
use super::cuts::{self, DASHES};
use super::prose::{has_letters, most};
use super::table::{Mark, Row};
use crate::formats::table::DELIMITERS;

/// From here up, a number that starts a list is a year.
const FIRST_YEAR: u32 = 1000;
/// Numbering may skip a little, as rows are deleted or as clues are numbered in a grid.
const LONGEST_STEP: u32 = 3;
/// Fewer bare numbers than this prove nothing, unless they start from 1.
const CONVINCING_RUN: usize = 5;
/// The last two are the bullets of Word's symbol fonts.
const BULLETS: &str = "•◦‣⁃∙·●○▪▫■□☐☑✓✔➢➤►▶→*+>\u{F0B7}\u{F0A7}";
/// How the second level of Word's bullets is pasted.
const CIRCLE: &str = "o\t";

/// A number at the start of a row.
struct Number {
    value: u32,
    /// Whether it has a full stop or bracket, as "3." and "(3)" do.
    is_plain: bool,
    /// Whether a delimiter follows, as in a column of a table.
    is_column: bool,
    /// The row without it.
    rest: String,
}

pub(super) fn strip(rows: &mut [Row], chosen: &Overrides) {
    let circles_are_bullets = rows.len() > 1 && most(&*rows, |row| row.text.starts_with(CIRCLE));
    let dashes_are_bullets = most(&*rows, |row| row.text.trim_start().starts_with(DASHES));
    for row in rows.iter_mut() {
        let text = row.text.trim_start();
        let unhashed = text.trim_start_matches('#');
        if unhashed.len() < text.len() && unhashed.starts_with(' ') && !text.contains('\t') {
            (row.text, row.mark) = (unhashed.trim().into(), Mark::Heading);
        } else if let Some(rest) = after_bullet(text, dashes_are_bullets)
            .or(text.strip_prefix(CIRCLE).filter(|_| circles_are_bullets))
        {
            (row.text, row.mark) = (rest.trim_start().into(), Mark::Item);
        }
    }
    strip_numbers(rows, chosen);
    strip_letters(rows);
}

/// A field without its "3." or "3)", for lists that number several words on a line.
pub(super) fn after_plain_number(field: &str) -> Option<String> {
    number(field).filter(|number| number.is_plain).map(|number| number.rest)
}

fn after_bullet(text: &str, dashes_are_bullets: bool) -> Option<&str> {
    let after_dash = text.strip_prefix(DASHES);
    let bullet = text
        .strip_prefix(|c| BULLETS.contains(c))
        .or(after_dash.filter(|rest| dashes_are_bullets || rest.starts_with([' ', '\t'])))
        .filter(|rest| !rest.starts_with(|c| c != '\t' && DELIMITERS.contains(&c)));
    let after_box = |text| ["[ ]", "[x]"].iter().find_map(|tick| str::strip_prefix(text, tick));
    after_box(bullet.unwrap_or(text).trim_start()).or(bullet)
}

fn number(line: &str) -> Option<Number> {
    let text = line.trim_start_matches(|c| c == ' ' || DELIMITERS.contains(&c));
    let (quote, text) = text.strip_prefix('"').map_or(("", text), |text| ("\"", text));
    let digits = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let value = digits[..digits.len() - after.len()].parse().ok()?;
    let stopped = [".)", ".-", ".", ")", "]"].iter().find_map(|stop| after.strip_prefix(stop));
    let is_decimal = after.starts_with('.') && after[1..].starts_with(|c: char| c.is_ascii_digit());
    let after = stopped.unwrap_or(after);
    let (quote, after) = after.strip_prefix(quote).map_or((quote, after), |after| ("", after));
    let spaced = after.trim_start_matches(' ');
    let is_column = spaced.starts_with(DELIMITERS);
    let is_joiner = |c| is_column || stopped.is_none() && (c == ':' || DASHES.contains(&c));
    let rest = spaced.strip_prefix(is_joiner).unwrap_or(spaced);
    let is_apart = stopped.is_some() || rest.len() < after.len() || rest.is_empty();
    (is_apart && !is_decimal && !spaced.starts_with('=')).then(|| Number {
        value,
        is_plain: stopped.is_some(),
        is_column,
        rest: [quote, rest.trim_start_matches(' ')].concat(),
    })
}

fn strip_numbers(rows: &mut [Row], chosen: &Overrides) {
    let found = rows.iter().enumerate().filter(|(_, row)| row.mark != Mark::Heading);
    let (places, numbers): (Vec<_>, Vec<_>) =
        found.filter_map(|(place, row)| Some((place, number(&row.text)?))).unzip();
    let Some(first) = numbers.first() else { return };
    let steps =
        |pair: &[Number]| (1..=LONGEST_STEP).contains(&pair[1].value.saturating_sub(pair[0].value));
    let counts_along =
        |at: usize| numbers[at.saturating_sub(1)..].windows(2).take(1 + at.min(1)).any(steps);
    let run = (0..numbers.len()).filter(|&at| counts_along(at)).count();
    // In "1,uno" the number is a word or clue, if the user says that the row has both.
    let wants_pairs = chosen.clue_first == Some(true)
        || first.is_column && chosen.separator.is_some_and(|it| it.has_clues());
    let is_numbered = 2 * run > rows.len()
        && (first.value <= 1 || (run >= CONVINCING_RUN && first.value < FIRST_YEAR))
        && numbers.iter().any(|number| has_letters(&number.rest))
        && !(wants_pairs
            && numbers
                .iter()
                .all(|it| cuts::find(&it.rest, None).iter().all(|cut| cut.is_doubtful)));
    let plain = numbers.iter().filter(|number| number.is_plain).count();
    for (at, (&place, number)) in places.iter().zip(&numbers).enumerate() {
        let is_marker = match number.is_plain {
            true => {
                counts_along(at) || number.value == 1 || (plain > 1 && number.value < FIRST_YEAR)
            }
            false => is_numbered && (counts_along(at) || number.is_column),
        };
        if is_marker {
            (rows[place].text, rows[place].mark) = (number.rest.clone(), Mark::Item);
        }
    }
}

/// "a)" and "iv." are markers only in a list that starts a, b or i, ii: "E. coli" is a word.
fn strip_letters(rows: &mut [Row]) {
    const LONGEST_LABEL: usize = "xxxviii".len();
    fn labelled(row: &Row) -> Option<(String, &str)> {
        let text = row.text.trim_start().trim_start_matches('(');
        let (label, rest) = text.split_once(['.', ')'])?;
        let is_label = (1..=LONGEST_LABEL).contains(&label.len())
            && label.chars().all(|c| c.is_ascii_alphabetic())
            && (label.len() <= 2 || label.chars().all(|c| "ivxlIVXL".contains(c)))
            && rest.starts_with([' ', '\t']);
        is_label.then(|| (label.to_lowercase(), rest.trim_start()))
    }
    let start: Vec<_> = rows.iter().filter_map(labelled).map(|(label, _)| label).take(2).collect();
    if (start == ["a", "b"] || start == ["i", "ii"]) && most(&*rows, |it| labelled(it).is_some()) {
        for row in rows {
            if let Some((_, rest)) = labelled(row) {
                (row.text, row.mark) = (rest.into(), Mark::Item);
            }
        }
    }
}
