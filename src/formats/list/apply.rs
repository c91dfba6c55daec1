//! What one reading makes of each row.

use std::borrow::Cow;

use super::Separator;
use super::cuts::{self, Cut, DASHES};
use super::labels::{self, Role, role};
use super::markers::after_plain_number;
use super::plan::{Columns, Plan};
use super::prose::{
    has_letters, is_all_capitals, is_plural, is_short, starts_with_capital, tokens,
};
use super::table::{Mark, Row};
use crate::formats::table::{DELIMITERS, unquote};
use crate::text::Entry;

/// An instruction has at least as many tokens as "Find all the words below."
const SENTENCE_TOKENS: usize = 5;
/// Fewer capitals than this are a word that was typed so, and not a heading.
const SHORTEST_SHOUT: usize = 5;
/// No page is so narrow as to wrap a shorter line.
const FULL_LINE: usize = 45;
const QUOTES: [(char, char); 3] = [('“', '”'), ('‘', '’'), ('\'', '\'')];

#[derive(Clone, Debug)]
pub(super) enum Use {
    Title,
    Header,
    /// The heading of a section, an instruction or a comment.
    Heading,
    Words(Vec<String>),
    /// Words with their clues, the filled cells that are passed over by column, and the kind of cut.
    Pairs {
        pairs: Vec<Entry>,
        unused: Vec<(usize, String)>,
        by: Option<Separator>,
    },
    /// Its text is in the entry of the row above.
    Taken {
        is_wrapped: bool,
    },
}

impl Use {
    pub fn entries(&self) -> Vec<Entry> {
        match self {
            Self::Words(words) => words.iter().map(|word| Entry::new(word, "")).collect(),
            Self::Pairs { pairs, .. } => pairs.clone(),
            _ => Vec::new(),
        }
    }
}

fn pair(word: &str, clue: &str, by: Option<Separator>) -> Use {
    let (word, clue) = (unquote(word), unquote(clue));
    let entry = match inside_quotes(&word) {
        Some(word) => Entry::new(word, inside_quotes(&clue).unwrap_or(&clue)),
        None => Entry::new(word, clue),
    };
    Use::Pairs { pairs: vec![entry], unused: Vec::new(), by }
}

fn inside_quotes(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains([open, close]))
    })
}

/// One use for each row.
pub(super) fn apply(plan: &Plan, rows: &[&Row]) -> Vec<Use> {
    let mut uses = vec![Use::Heading; plan.body().min(rows.len())];
    uses.first_mut().into_iter().filter(|_| plan.title).for_each(|first| *first = Use::Title);
    plan.header.into_iter().for_each(|place| uses[place] = Use::Header);
    while let Some(&row) = rows.get(uses.len()) {
        let (place, next) = (uses.len(), rows.get(uses.len() + 1).copied());
        if plan.habits.is_labelled {
            take_card(plan, rows, &mut uses);
        } else if is_heading(plan, rows, place)
            && !(place == 0 && plan.habits.chosen_title == Some(false))
        {
            uses.push(Use::Heading);
        } else if let Some(next) = next.filter(|_| plan.separator == Separator::NextLine) {
            let [word, clue] = if plan.clue_first { [next, row] } else { [row, next] };
            uses.extend([
                pair(&word.bare(), &clue.bare(), Some(plan.separator)),
                Use::Taken { is_wrapped: false },
            ]);
        } else if let Some(Use::Pairs { pairs, .. }) =
            uses.last_mut().filter(|_| is_wrapped(plan, rows, place))
        {
            pairs[0].clue.extend([" ", row.text.trim()]);
            uses.push(Use::Taken { is_wrapped: true });
        } else if plan.separator.has_clues() {
            uses.push(
                plan.columns
                    .and_then(|it| by_columns(plan, it, row))
                    .unwrap_or_else(|| by_ends(plan, row)),
            );
        } else {
            uses.push(Use::Words(words(row, plan.separator)));
        }
    }
    uses
}

pub(super) fn is_section_heading(row: &Row) -> bool {
    let text = row.bare();
    let names_words = row.cuts.is_empty() && text.ends_with(" Words");
    let is_heading = text.ends_with(':') || labels::is_division(&text) || names_words;
    row.mark == Mark::Heading || (row.mark == Mark::None && is_heading && !text.contains('\t'))
}

pub(super) fn is_sentence(text: &str) -> bool {
    text.trim_end().ends_with(['.', '!']) && tokens(text) >= SENTENCE_TOKENS
}

fn is_heading(plan: &Plan, rows: &[&Row], place: usize) -> bool {
    let (row, habits, separator) = (rows[place], plan.habits, plan.separator);
    let has_clue =
        |row: &Row| separator.has_clues() && row.inner_cuts().any(|cut| cut.kind == separator);
    let is_instruction = is_sentence(&row.text)
        && !habits.has_sentences
        && !matches!(separator, Separator::NextLine | Separator::Space)
        && (!(is_short(&row.first_cell()) || has_clue(row) && plan.clue_first)
            || labels::is_instruction_label(&row.first_cell()));
    let lacks_clue = separator == Separator::Colon && row.text.ends_with(':');
    // Among rows that have clues or numbers, one with neither heads the next if it stands apart.
    let is_row =
        |row: &Row| if habits.is_numbered { row.mark == Mark::Item } else { has_clue(row) };
    let is_after_gap =
        place.checked_sub(1).is_none_or(|above| rows[above].has_gap_below || above < plan.body());
    let stands_apart = |next: &Row| {
        let (text, word) = (row.bare(), next.first_cell());
        let is_shouted =
            is_all_capitals(&text) && text.len() > SHORTEST_SHOUT && !is_all_capitals(&word);
        let differs =
            is_shouted || !starts_with_capital(&word) && (is_plural(&text) || tokens(&text) > 1);
        let has_gap =
            !habits.has_gaps && (row.has_gap_below || place > plan.body() && is_after_gap);
        starts_with_capital(&text)
            && (has_gap || differs && !plan.clue_first && (place > 0 || plan.title))
    };
    let is_between = (habits.has_separator || habits.is_numbered)
        && separator.has_clues()
        && separator != Separator::NextLine;
    let is_subtitle = plan.title && plan.header.is_none() && !habits.has_gaps && is_between && {
        let above_rows =
            rows[1..].iter().take(super::plan::PREAMBLE_ROWS).take_while(|it| !is_row(it));
        above_rows.enumerate().any(|(at, it)| at + 1 >= place && it.has_gap_below)
    };
    if row.mark != Mark::None || has_clue(row) {
        let is_header_again = plan.header.is_some_and(|header| rows[header].text == row.text);
        return row.mark == Mark::Heading
            || is_subtitle
            || is_header_again
            || row.mark == Mark::None && is_instruction && separator == Separator::Colon;
    }
    is_section_heading(row) && !habits.has_headings && !lacks_clue
        || is_instruction
        || is_subtitle
        || habits.has_groups && is_after_gap && starts_with_capital(&row.text)
        || labels::is_clue_direction(&row.text)
            && rows.get(place + 1).is_some_and(|next| !is_short(&next.text))
        || is_between
            && row.own_kind().is_none()
            && !row.text.starts_with(DELIMITERS)
            && rows.get(place + 1).is_some_and(|next| {
                is_row(next) && (stands_apart(next) || labels::is_clue_direction(&row.text))
            })
}

/// Whether the clue above has run on to this row, as it does in a PDF.
fn is_wrapped(plan: &Plan, rows: &[&Row], place: usize) -> bool {
    let (row, above) = (rows[place], rows[place.saturating_sub(1)]);
    let is_under_item = plan.habits.is_numbered
        && above.mark == Mark::Item
        && (place + 1 < rows.len() || !is_short(&row.text));
    let is_under_full_line = matches!(plan.separator, Separator::Dash | Separator::Colon)
        && above.text.len() >= FULL_LINE
        && !above.text.ends_with(['.', '!', '?'])
        && (starts_with_capital(&above.text) || !is_short(&row.text));
    (is_under_item || is_under_full_line)
        && (above.has_gap_below, row.mark) == (false, Mark::None)
        && !starts_with_capital(&row.text)
        && row.own_kind().is_none_or(|kind| kind == Separator::Comma && kind != plan.separator)
}

fn own_cuts<'a>(plan: &Plan, row: &'a Row) -> impl DoubleEndedIterator<Item = &'a Cut> + use<'a> {
    let (kind, takes_doubtful) = (plan.separator, plan.habits.takes_doubtful);
    let has_sure = row.inner_cuts().any(|cut| cut.kind == kind && !cut.is_doubtful);
    let is_taken = takes_doubtful || !has_sure && kind != Separator::Dash;
    row.cuts.iter().filter(move |cut| cut.kind == kind && (is_taken || !cut.is_doubtful))
}

pub(super) fn cells<'a>(plan: &Plan, row: &'a Row) -> Vec<Cow<'a, str>> {
    cuts::between(&row.text, own_cuts(plan, row)).iter().map(|span| row.cell(span)).collect()
}

/// `None` for a row that has no columns.
fn by_columns(plan: &Plan, Columns { word, clue, stride }: Columns, row: &Row) -> Option<Use> {
    let mut cells: Vec<_> = cells(plan, row).into_iter().map(Cow::into_owned).collect();
    let width = Some(cells.len()).filter(|&width| width > 1)?;
    let mut take = |column: usize| cells.get_mut(column).map(std::mem::take).unwrap_or_default();
    let shifts = (0..width).step_by(stride.unwrap_or(width));
    let pairs = shifts.map(|shift| {
        Entry::new(take(word + shift), clue.map(|it| take(it + shift)).unwrap_or_default())
    });
    let mut pairs: Vec<_> = pairs.filter(|entry| *entry != Entry::default()).collect();
    if pairs.is_empty() {
        pairs.push(Entry::new("", &*row.bare()));
    }
    let unused = cells.into_iter().enumerate().filter(|(_, cell)| !cell.is_empty()).collect();
    Some(Use::Pairs { pairs, unused, by: Some(plan.separator) })
}

/// The word is the field at one end, and the clue is the rest of the row.
fn by_ends(plan: &Plan, row: &Row) -> Use {
    let is_padding = |c| c == ' ' || DELIMITERS.contains(&c);
    let is_inner = |cut: &&Cut| {
        [&row.text[..cut.range.start], &row.text[cut.range.end..]]
            .iter()
            .all(|it| !it.trim_matches(is_padding).is_empty())
    };
    let (mut own, mut strong) =
        (own_cuts(plan, row).filter(is_inner), row.inner_cuts().filter(|cut| !cut.kind.is_weak()));
    let (own, strong) = if plan.clue_first {
        (own.next_back(), strong.next_back())
    } else {
        (own.next(), strong.next())
    };
    // In a list with commas, "Neptune - windy, blue" has one too, but in its clue.
    // Under a header, every row is parted as that is.
    let is_nearer = |strong: &&Cut| {
        own.is_none_or(|own| {
            let is_saved = plan.header.is_some() && !own.is_doubtful;
            own.kind.is_weak()
                && !is_saved
                && (strong.range.start > own.range.start) == plan.clue_first
        })
    };
    let spaced = by_spaces(plan, &row.bare()).filter(|_| {
        own.is_none()
            && strong.is_none_or(|it| {
                plan.separator == Separator::Brackets || !is_short(&row.text[..it.range.start])
            })
    });
    let Some(cut) =
        strong.filter(is_nearer).or(own).or(row.inner_cuts().next()).filter(|_| spaced.is_none())
    else {
        let lacks_word = own_cuts(plan, row).any(|it| it.range.start == 0)
            && plan.habits.has_separator
            && !plan.clue_first
            && plan.separator != Separator::Bar;
        let bare = row.bare();
        return spaced.unwrap_or_else(|| {
            if lacks_word { pair("", &bare, None) } else { pair(&bare, "", None) }
        });
    };
    if cut.kind.is_weak() && cut.kind != plan.separator {
        let words = words(row, Separator::NoClues);
        if words.len() > 2 && words.iter().all(|word| tokens(word) == 1) {
            return Use::Words(words);
        }
    }
    let [left, right] = [&row.text[..cut.range.start], &row.text[cut.range.end..]]
        .map(|it| it.trim_matches(is_padding));
    if plan.clue_first {
        pair(right, left, Some(cut.kind))
    } else {
        pair(left, right, Some(cut.kind))
    }
}

/// The readings that need no cut: at a bracket, or at a single space.
fn by_spaces(plan: &Plan, text: &str) -> Option<Use> {
    let (word, clue) = match (plan.separator, plan.clue_first) {
        (Separator::Space, false) => {
            text.split_once(' ').map(|(word, clue)| (word.trim_end_matches(DASHES), clue))?
        }
        (Separator::Space, true) => {
            let question = text
                .rfind("? ")
                .map(|at| text.split_at(at + 1))
                .filter(|(_, it)| has_letters(it) && is_short(it));
            question.or(text.rsplit_once(' ')).map(|(clue, word)| (word, clue))?
        }
        (Separator::Brackets, false) => {
            split_at_bracket(text).map(|(word, clue)| (word, clue_in_brackets(word, clue)))?
        }
        (Separator::Brackets, true) => {
            text.rsplit_once(" (").and_then(|(clue, word)| Some((word.strip_suffix(')')?, clue)))?
        }
        _ => return None,
    };
    Some(pair(word, clue, Some(Separator::SpacedWords)))
}

/// "cat (a pet)" as "cat" and "(a pet)".
pub(super) fn split_at_bracket(text: &str) -> Option<(&str, &str)> {
    let (before, after) = text.split_at(text.find(" (")?);
    (has_letters(before) && after.contains(')')).then(|| (before.trim(), after.trim()))
}

/// Empty if they hold only the word's length.
pub(super) fn clue_in_brackets<'a>(word: &str, text: &'a str) -> &'a str {
    let inner = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let clue = inner.filter(|inner| !inner.contains(')')).unwrap_or(text);
    let is_length =
        clue.starts_with(char::is_numeric) && clue == Entry::new(word, "").enumeration();
    if is_length { "" } else { clue }
}

/// The words of a row that has no clues. A table's cells are never cut further.
fn words(row: &Row, separator: Separator) -> Vec<String> {
    let count = |kind| row.inner_cuts().filter(|cut| cut.kind == kind).count();
    let (has_tabs, dashes, gaps) =
        (count(Separator::Tab) > 0, count(Separator::Dash), count(Separator::Space));
    // "Washington, D.C." and "King, Jr." are one name each.
    let is_suffix = |cut: &Cut| {
        row.text[cut.range.end..].trim().split([' ', ',']).next().is_some_and(|it| {
            it.len() <= 4
                && it.ends_with('.')
                && starts_with_capital(it)
                && (it.matches('.').count() > 1 || it.ends_with("r."))
        })
    };
    let parts_words = |cut: &&Cut| match cut.kind {
        Separator::Tab => true,
        _ if has_tabs => false,
        Separator::Comma if is_suffix(cut) => false,
        Separator::Dash => dashes > 1 && !cut.is_doubtful,
        Separator::Space => gaps > 1 || cut.range.len() > 2,
        kind => kind.is_weak() || kind == Separator::Bar,
    };
    let is_array = row.text.starts_with('[') && row.text.ends_with(']');
    let mut words = Vec::new();
    for span in cuts::between(&row.text, row.cuts.iter().filter(parts_words)) {
        let cell = row.cell(&span);
        let cell =
            if is_array { unquote(cell.trim_matches(['[', ']'])) } else { Cow::Borrowed(&*cell) };
        let tokens: Vec<_> = cell.split_whitespace().collect();
        let is_number =
            |token: &&str| after_plain_number(token).is_some_and(|rest| rest.is_empty());
        match separator {
            Separator::SpacedWords => words.extend(tokens.iter().map(ToString::to_string)),
            _ if tokens.last().is_some_and(is_number) => words.push(cell.to_string()),
            _ => words
                .extend(tokens.split(is_number).filter(|it| !it.is_empty()).map(|it| it.join(" "))),
        }
    }
    if words.len() > 1 {
        let unnumbered = words.into_iter().map(|word| after_plain_number(&word).unwrap_or(word));
        words = unnumbered.filter(|word| !word.is_empty()).collect();
    }
    if separator == Separator::NoClues && words.len() > 2 && row.text.contains(", ") {
        end_sentence(&mut words);
    }
    if words.iter().any(|word| has_letters(word)) {
        words.iter().map(|word| inside_quotes(word).unwrap_or(word).into()).collect()
    } else {
        vec![row.text.clone()]
    }
}

/// Takes the "and" and the full stop out of "cat, dog, fox and hen."
fn end_sentence(words: &mut Vec<String>) {
    let Some(last) = words.pop() else { return };
    let last = last.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(&last);
    let has_phrases = words.iter().any(|word| tokens(word) > 1);
    match last.split_once(" and ").filter(|_| !has_phrases) {
        Some((one, other)) => words.extend([one.into(), other.into()]),
        None => words.push(last.strip_prefix("and ").unwrap_or(last).into()),
    }
}

/// One row of a flash card, such as "Question: What purrs?".
pub(super) struct Side {
    /// In lower case, and without a number.
    pub label: String,
    pub is_clue: bool,
    text: String,
}

/// A question needs no label.
pub(super) fn card_side(row: &Row) -> Option<Side> {
    let text = row.bare();
    let question = || Side { label: String::new(), is_clue: true, text: text.to_string() };
    labelled_side(&text).or_else(|| text.ends_with('?').then(question))
}

fn labelled_side(text: &str) -> Option<Side> {
    let (label, text) = text.split_once([':', '：', '.', '\t'])?;
    let label = label.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit()).to_lowercase();
    let is_clue = match (label.as_str(), role(&label)) {
        ("q", _) | (_, Some(Role::Clue)) => true,
        ("a", _) | (_, Some(Role::Word)) => false,
        _ => return None,
    };
    Some(Side { label, is_clue, text: text.into() })
}

/// The labels and not the order of the rows pair the sides, so that a missing one shifts no others.
fn take_card(plan: &Plan, rows: &[&Row], uses: &mut Vec<Use>) {
    let Some(side) = card_side(rows[uses.len()]) else { return uses.push(Use::Heading) };
    let front_is_clue = rows.iter().find_map(|row| card_side(row)).is_some_and(|it| it.is_clue);
    let is_front = side.is_clue == front_is_clue;
    let back = rows
        .get(uses.len() + 1)
        .and_then(|row| card_side(row))
        .filter(|it| is_front && it.is_clue != front_is_clue);
    let other = back.as_ref().map_or("", |back| &back.text);
    let (word, clue) =
        if is_front == plan.clue_first { (other, &*side.text) } else { (&*side.text, other) };
    uses.push(pair(word, clue, Some(plan.separator)));
    uses.extend(back.map(|_| Use::Taken { is_wrapped: false }));
}
