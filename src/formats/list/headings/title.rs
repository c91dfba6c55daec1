//! Whether the first line is a title.

use super::{bare, is_section_heading, subtitles};
use crate::formats::list::entries::tidy;
use crate::formats::list::fields::{filled, own_fields, own_separator, unquote};
use crate::formats::list::labels::{Role, role};
use crate::formats::list::lines::{Line, Mark, sample};
use crate::formats::list::prose::{
    is_all_capitals, is_among, is_plural, is_short, is_title_case, most, starts_with_capital,
    tokens,
};
use crate::formats::list::{Separator, labels, separator};

/// Words in capitals up to this length, such as UNESCO, are taken for acronyms.
const ACRONYM_LETTERS: usize = 6;
/// Above fewer words than this, "Animals" may be one of them, as in "Animals, Plants, Fungi".
const FEWEST_EXAMPLES: usize = 5;

pub fn title_text(line: &str) -> String {
    let text = unquote(bare(line));
    let named = text.split_once(':').filter(|(label, _)| is_among(label, "title"));
    tidy(named.map_or(&*text, |(_, title)| title).trim_end_matches(':'))
}

/// Makes two lines of "Spelling words: cat, dog, fox".
pub(super) fn break_after_lead_in(lines: &mut Vec<Line>) {
    let Some(first) = lines.first() else { return };
    let Some((lead_in, rest)) = first.text.split_once(':') else { return };
    let words = filled(rest, Separator::NoClues);
    let is_alone = !sample(&lines[1..]).iter().any(|line| line.text.contains(':'));
    if is_alone && words.len() > 2 && words.iter().all(|word| is_short(&word.text)) {
        let names_list = labels::names_a_list(lead_in) || role(lead_in) == Some(Role::Word);
        if names_list || (lines.len() == 1 && is_short(lead_in)) {
            let below = Line { text: rest.into(), ..first.clone() };
            (lines[0].text, lines[0].mark) = (lead_in.into(), Mark::Heading);
            lines.insert(1, below);
        }
    }
}

pub(super) fn differs_in_case(text: &str, below: &[Line]) -> bool {
    (starts_with_capital(text) && most(below, |line| !starts_with_capital(&line.text)))
        || (is_all_capitals(text) && most(below, |line| !is_all_capitals(&first_field(line))))
}

fn first_field(line: &Line) -> String {
    own_fields(bare(&line.text)).swap_remove(0).text.into()
}

/// Whether a line would do for a title: capitalised, and plural or unlike the words below.
pub(super) fn stands_out(text: &str, below: &[Line]) -> bool {
    let text = bare(text);
    starts_with_capital(text)
        && (is_plural(text) || tokens(text) > 1 || differs_in_case(text, below))
}

pub(super) fn starts_with_title(lines: &[Line], chosen: Option<Separator>) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let below = sample(rest);
    if below.is_empty() || first.mark != Mark::None {
        return first.mark == Mark::Heading && !below.is_empty();
    }
    let text = bare(&first.text);
    let separator = chosen.unwrap_or_else(|| separator::guess(rest, None));
    if separator == Separator::NextLine || separator::lines_take_turns(lines) {
        return lines.len() % 2 == 1;
    }
    let has_gap = first.has_gap_below && !most(below, |line| line.has_gap_below);
    let is_only_unmarked = below[0].mark == Mark::Item && most(below, |l| l.mark == Mark::Item);
    let is_introduction = text.ends_with(':') && separator != Separator::Colon;
    match own_separator(text) {
        _ if most(below, is_section_heading) || labels::is_clue_direction(text) => false,
        Some(Separator::Tab) => false,
        Some(own) if own == separator => {
            let head = first_field(first);
            let is_named = is_among(&head, "title") && is_title_case(text);
            is_named || labels::names_a_list(&head) || is_only_unmarked
        }
        Some(own) => {
            let head = first_field(first);
            let lists_words =
                !separator.has_clues() && !matches!(own, Separator::Colon | Separator::Dash);
            let is_mixed = below.iter().any(|line| own_separator(&line.text) == Some(own));
            let looks_like_title = has_gap || is_title_case(text) || is_among(&head, "title");
            is_only_unmarked
                || labels::names_a_list(&head)
                || (!lists_words && !is_mixed && looks_like_title)
                || own_fields(text).iter().skip(1).any(|field| labels::is_division(&field.text))
        }
        None if separator == Separator::Space && !is_title_case(text) && tokens(text) > 2 => {
            has_gap
        }
        None => {
            is_only_unmarked
                || is_introduction
                || labels::names_a_list(text)
                || is_plain_title(&unquote(text), below, separator, has_gap)
        }
    }
}

/// Whether a first line with no separator and no telling word is a title.
fn is_plain_title(text: &str, below: &[Line], separator: Separator, has_gap: bool) -> bool {
    let has_fields =
        |line: &Line| own_separator(&line.text).is_some() || separator == Separator::Space;
    if below.len() > 1 && below[subtitles(below)..].iter().all(has_fields) {
        return has_gap || stands_out(text, below);
    }
    let is_shouted = is_all_capitals(text)
        && text.chars().count() > ACRONYM_LETTERS
        && most(below, |line| !is_all_capitals(&first_field(line)));
    let is_phrase = starts_with_capital(text)
        && !is_title_case(text)
        && !is_short(text)
        && most(below, |line| tokens(&first_field(line)) == 1);
    // "Farm Animals" above words in lower case, or "Planets" above a good many singulars.
    let is_subject = role(text) == Some(Role::Subject);
    let names_them = is_plural(text)
        && is_title_case(text)
        && if differs_in_case(text, below) {
            is_subject || tokens(text) > 1
        } else {
            is_subject && below.len() >= FEWEST_EXAMPLES && !most(below, |it| is_plural(&it.text))
        };
    is_shouted || is_phrase || names_them || (has_gap && stands_out(text, below))
}
