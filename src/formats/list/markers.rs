//! Taking bullets and numbers off the front of lines.
//!
//! "3. cat" is plainly numbered. "3 cat" and "3,cat" are numbered only if the lines round them
//! count along, which "10 Downing Street" and "1984,Orwell" do not.

use super::fields::{DASHES, DELIMITERS, own_separator, split, splits};
use super::lines::{Line, Mark};
use super::prose::{has_letters, most};
use super::{Overrides, Separator};

/// From here up, a number that starts a list is a year.
const FIRST_YEAR: u32 = 1000;
/// Numbering may skip a little, as rows are deleted or as clues are numbered in a grid.
const LONGEST_STEP: u32 = 3;
/// Fewer bare numbers than this prove nothing, unless they start from 1.
const CONVINCING_RUN: usize = 5;
/// Lines above the first numbered one that may be a header, and so have a cell to lose as well.
const HEADER_REACH: usize = 2;

/// The last two are the bullets of Word's symbol fonts.
const BULLETS: &str = "•◦‣⁃∙·●○▪▫■□☐☑✓✔➢➤►▶→*+>\u{F0B7}\u{F0A7}";

/// How the second level of Word's bullets is pasted.
const CIRCLE: &str = "o\t";

/// A number at the start of a line.
struct Number {
    value: u32,
    /// Whether it has a full stop or bracket, as "3." and "(3)" do.
    is_plain: bool,
    /// The delimiter after it, if it is a column of a table.
    column_end: Option<Separator>,
    /// The line without it.
    rest: String,
}

pub(super) fn strip(lines: &mut [Line], chosen: &Overrides) {
    let circles_are_bullets =
        lines.len() > 1 && most(&*lines, |line| line.text.starts_with(CIRCLE));
    let dashes_are_bullets = most(&*lines, |line| line.text.trim_start().starts_with(DASHES));
    for line in lines.iter_mut() {
        strip_bold(&mut line.text);
        let text = line.text.trim_start();
        let unhashed = text.trim_start_matches('#');
        if unhashed.len() < text.len() && unhashed.starts_with(' ') && !text.contains('\t') {
            (line.text, line.mark) = (unhashed.trim().into(), Mark::Heading);
        } else if let Some(rest) = after_bullet(text, dashes_are_bullets)
            .or(text.strip_prefix(CIRCLE).filter(|_| circles_are_bullets))
        {
            (line.text, line.mark) = (rest.trim_start().into(), Mark::Item);
        }
    }
    strip_numbers(lines, chosen);
    strip_letters(lines);
}

/// A field without its "3." or "3)", for lists that number several words on a line.
pub(super) fn after_plain_number(field: &str) -> Option<String> {
    number(field).filter(|number| number.is_plain).map(|number| number.rest)
}

/// The parts of "cat 2. sea lion 3. dog".
pub(super) fn between_numbers(text: &str) -> Vec<String> {
    let tokens: Vec<_> = text.split_whitespace().collect();
    let is_number = |token: &&str| after_plain_number(token).is_some_and(|rest| rest.is_empty());
    if tokens.last().is_some_and(is_number) {
        return vec![text.into()];
    }
    tokens.split(is_number).filter(|part| !part.is_empty()).map(|part| part.join(" ")).collect()
}

/// Markdown's `**word**`, as chat assistants write it.
fn strip_bold(text: &mut String) {
    if let Some((before, rest)) = text.split_once("**")
        && let Some((bold, after)) = rest.split_once("**")
        && bold.starts_with(char::is_alphanumeric)
        && !before.ends_with(char::is_alphanumeric)
    {
        *text = [before, bold, &after.replace("**", "")].concat();
    }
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
    let stops = [".)", ".-", ".", ")", "]"];
    let stopped = stops.iter().find_map(|stop| after.strip_prefix(stop));
    if after.starts_with('.') && after[1..].starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let after = stopped.unwrap_or(after);
    let (quote, after) = after.strip_prefix(quote).map_or((quote, after), |after| ("", after));
    let spaced = after.trim_start_matches(' ');
    let column_end = match spaced.chars().next() {
        Some('\t') => Some(Separator::Tab),
        Some(',') => Some(Separator::Comma),
        Some(';') => Some(Separator::Semicolon),
        Some('|') => Some(Separator::Bar),
        Some('=') => return None,
        _ => None,
    };
    let is_joiner = |c| column_end.is_some() || c == ':' || DASHES.contains(&c);
    let rest = spaced.strip_prefix(is_joiner).filter(|_| stopped.is_none() || column_end.is_some());
    let rest = rest.unwrap_or(spaced);
    (stopped.is_some() || rest.len() < after.len() || rest.is_empty()).then(|| Number {
        value,
        is_plain: stopped.is_some(),
        column_end,
        rest: [quote, rest.trim_start_matches(' ')].concat(),
    })
}

fn strip_numbers(lines: &mut [Line], chosen: &Overrides) {
    let found = lines.iter().enumerate().filter(|(_, line)| line.mark != Mark::Heading);
    let (places, numbers): (Vec<_>, Vec<_>) =
        found.filter_map(|(place, line)| Some((place, number(&line.text)?))).unzip();
    let Some(first) = numbers.first() else { return };
    let steps =
        |pair: &[Number]| (1..=LONGEST_STEP).contains(&pair[1].value.saturating_sub(pair[0].value));
    let counts_along =
        |at: usize| numbers[at.saturating_sub(1)..].windows(2).take(1 + at.min(1)).any(steps);
    let counting: Vec<_> = (0..numbers.len()).map(counts_along).collect();
    let run = counting.iter().filter(|&&counts| counts).count();
    // In "1,uno" the number is a word or clue, if the user says that the line has both.
    let numbers_are_fields = chosen.separator.is_some_and(|separator| {
        first.column_end == Some(separator)
            && !numbers.iter().any(|number| splits(&number.rest, separator))
    }) || (chosen.clue_first == Some(true)
        && numbers.iter().all(|number| own_separator(&number.rest).is_none()));
    let is_numbered = 2 * run > lines.len()
        && (first.value <= 1 || (run >= CONVINCING_RUN && first.value < FIRST_YEAR))
        && numbers.iter().any(|number| has_letters(&number.rest))
        && !numbers_are_fields;
    let plain = numbers.iter().filter(|number| number.is_plain).count();

    for (at, (&place, number)) in places.iter().zip(&numbers).enumerate() {
        let is_marker = if number.is_plain {
            counting[at] || number.value == 1 || (plain > 1 && number.value < FIRST_YEAR)
        } else {
            is_numbered && (counting[at] || number.column_end.is_some())
        };
        if is_marker {
            if let Some(separator) = number.column_end.filter(|_| at == 0) {
                strip_number_heading(&mut lines[..=place], &number.rest, separator);
            }
            (lines[place].text, lines[place].mark) = (number.rest.clone(), Mark::Item);
        }
    }
}

/// Keeps a header in line with its columns. The last of `lines` is about to be cut down to `rest`.
fn strip_number_heading(lines: &mut [Line], rest: &str, separator: Separator) {
    let Some((first_row, above)) = lines.split_last_mut() else { return };
    let width = split(&first_row.text, separator).len();
    let lost = width.saturating_sub(split(rest, separator).len());
    for line in above.iter_mut().rev().take(HEADER_REACH) {
        let fields = split(&line.text, separator);
        let kept = fields.get(lost).filter(|_| fields.len() >= width);
        let kept = kept.map(|field| &line.text[field.span.start..]);
        if let Some(kept) = kept.filter(|kept| has_letters(kept)) {
            line.text = kept.into();
        }
    }
}

/// "a)" and "iv." are markers only in a list that starts a, b or i, ii: "E. coli" is a word.
fn strip_letters(lines: &mut [Line]) {
    const LONGEST_LABEL: usize = "xxxviii".len();
    fn labelled(line: &Line) -> Option<(String, &str)> {
        let text = line.text.trim_start().trim_start_matches('(');
        let (label, rest) = text.split_once(['.', ')'])?;
        let is_label = (1..=LONGEST_LABEL).contains(&label.len())
            && label.chars().all(|c| c.is_ascii_alphabetic())
            && (label.len() <= 2 || label.chars().all(|c| "ivxlIVXL".contains(c)))
            && rest.starts_with([' ', '\t']);
        is_label.then(|| (label.to_lowercase(), rest.trim_start()))
    }
    let start: Vec<_> = lines.iter().filter_map(labelled).map(|(label, _)| label).take(2).collect();
    if (start == ["a", "b"] || start == ["i", "ii"]) && most(&*lines, |l| labelled(l).is_some()) {
        for line in lines {
            if let Some((_, rest)) = labelled(line) {
                (line.text, line.mark) = (rest.into(), Mark::Item);
            }
        }
    }
}
