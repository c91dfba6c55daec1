//! Finding the row that names the columns.

use super::title::{differs_in_case, stands_out, starts_with_title};
use super::{PREAMBLE_LINES, bare};
use crate::formats::list::fields::{Field, filled, own_separator, splits, unquote};
use crate::formats::list::labels::{Role, role};
use crate::formats::list::lines::{Line, Mark, sample};
use crate::formats::list::prose::{is_plural, most, starts_with_capital, tokens};
use crate::formats::list::{Separator, labels};

/// Words listed on one theme stand within this many lines of each other.
const KIN_REACH: usize = 4;

/// The header's place among the lines, at `earliest` or a little below.
pub(super) fn find_header(lines: &[Line], earliest: usize) -> Option<usize> {
    let lines = sample(lines);
    let unmarked = lines.iter().take_while(|line| line.mark != Mark::Item).count();
    let reach = unmarked.min(PREAMBLE_LINES + 1).min(lines.len());
    (earliest..reach).find(|&place| {
        let (above, line, below) = (&lines[earliest..place], &lines[place], &lines[place + 1..]);
        match own_separator(&line.text) {
            _ if line.mark == Mark::Header => true,
            Some(separator) => is_header_row(above, &line.text, below, separator),
            None => {
                let is_below_title = || place == 1 && stands_out(&lines[0].text, &lines[2..]);
                (above.is_empty() || is_below_title() || starts_with_title(lines, None))
                    && above.len() <= 1
                    && is_column_label(line, below)
            }
        }
    })
}

fn is_header_row(above: &[Line], line: &str, below: &[Line], separator: Separator) -> bool {
    let fields = filled(line, separator);
    let [first, second, ..] = &fields[..] else { return false };
    let roles: Vec<_> = fields.iter().filter_map(|field| role(&field.text)).collect();
    let names_both = roles.contains(&Role::Word) && roles.contains(&Role::Clue);
    if below.is_empty() {
        return names_both && fields.len() == 2 && above.is_empty();
    }
    let is_entry = |line: &Line| splits(&line.text, separator) && !labels::names_a_list(&line.text);
    if above.iter().any(is_entry) && !(names_both && starts_with_capital(line)) {
        return false;
    }
    // "Unit 3: Animals" is a title.
    if !names_both && roles.iter().filter(|&&role| role == Role::Group).count() == 1 {
        return false;
    }
    if names_both || roles.len() == fields.len() {
        return !labels::is_translation(&first.text, &second.text)
            && (names_both
                || starts_with_capital(line)
                || roles.contains(&Role::Language)
                || fields.iter().any(|field| labels::is_unmistakable(&field.text)));
    }
    // With only some labels known, the row must also look unlike those below it.
    let has_short_fields =
        |line: &str| filled(line, separator).iter().all(|f| tokens(&f.text) <= 2);
    let is_capitalised =
        |line: &str| filled(line, separator).iter().all(|field| starts_with_capital(&field.text));
    let looks_different = most(below, |line| !has_short_fields(&line.text))
        || (is_capitalised(line) && most(below, |line| !is_capitalised(&line.text)));
    let is_named = |field: &Field| labels::is_unmistakable(&field.text);
    let names_clues = is_named(second) && role(&second.text) == Some(Role::Clue);
    has_short_fields(line)
        && (roles.len() > 1 || fields.iter().any(is_named))
        && (looks_different || (names_clues && starts_with_capital(&second.text)))
}

/// Whether a line such as "Word" heads a single column.
fn is_column_label(line: &Line, below: &[Line]) -> bool {
    let label = unquote(bare(&line.text));
    let Some(role @ (Role::Word | Role::Subject)) = role(&label) else { return false };
    // "Animal" heads a column, but "Animals" is a title.
    if below.is_empty() || tokens(&label) > 1 || (role == Role::Subject && is_plural(&label)) {
        return false;
    }
    // "word" is just a word among "clue" and "answer", or among "work" and "world".
    let stem: String = label.chars().take(3).collect();
    let has_kin = below.iter().take(KIN_REACH).any(|line| {
        line.text.starts_with(&stem)
            || matches!(labels::role(&line.text), Some(Role::Word | Role::Clue))
    });
    (role == Role::Word && labels::is_unmistakable(&label) && !has_kin)
        || differs_in_case(&label, below)
        || (line.mark == Mark::None && most(below, |line| line.mark == Mark::Item))
}
