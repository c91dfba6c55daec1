//! How unlikely it is that a list starts with a title or a header, in the unit of `score`.

use super::Separator;
use super::apply::is_section_heading;
use super::labels::{self, Role, role};
use super::plan::{Plan, labels_of};
use super::prose::{
    is_all_capitals, is_plural, is_short, is_title_case, most, starts_with_capital, tokens, weight,
};
use super::score::{ABSURD, SET_ASIDE, when};
use super::table::{Mark, Row};
use crate::text::is_among;

/// Words in capitals up to this length, such as UNESCO, are taken for acronyms.
const ACRONYM_LETTERS: usize = 6;
/// Above fewer words than this, "Animals" may be one of them, as in "Animals, Plants, Fungi".
const FEWEST_EXAMPLES: usize = 5;

/// Whether a row above the header is parted as the header is.
pub(super) fn looks_like_entry(plan: &Plan, rows: &[&Row], row: &Row) -> bool {
    let kind = plan.header.and_then(|place| rows[place].own_kind());
    kind.is_some() && row.own_kind() == kind && !labels::names_a_list(&row.text)
}

/// Whether the list starts with two lines of `#` that do not head the parts of a Markdown list.
pub(super) fn is_comment(rows: &[&Row]) -> bool {
    matches!(rows, [one, two, next, ..] if [one.mark, two.mark] == [Mark::Heading; 2] && next.mark != Mark::Item)
}

fn differs_in_case(text: &str, below: &[&Row]) -> bool {
    (starts_with_capital(text) && most(below, |row| !starts_with_capital(&row.text)))
        || (is_all_capitals(text) && most(below, |row| !is_all_capitals(&row.first_cell())))
}

/// For taking the first row as the title: less, the more that sets it apart from those below.
pub(super) fn title(plan: &Plan, rows: &[&Row]) -> f32 {
    let (first, below) = (rows[0], &rows[1..]);
    let (text, head, kind) = (first.bare(), first.first_cell(), first.own_kind());
    let is_heading = first.mark == Mark::Heading;
    let is_parted = kind == Some(plan.separator)
        || kind.is_some() && below.iter().all(|row| row.own_kind() == kind)
        || kind
            .is_some_and(|it| it == Separator::Tab || it.is_weak() && !plan.separator.has_clues());
    let has_gap = first.has_gap_below && !plan.habits.has_gaps;
    let stands_out = starts_with_capital(&text)
        && (is_plural(&text) || tokens(&text) > 1 || differs_in_case(&text, below));
    let is_subject = role(&text) == Some(Role::Subject);
    // "Farm Animals" above words in lower case, or "Planets" above a good many singulars.
    let names_them = is_plural(&text)
        && is_title_case(&text)
        && match differs_in_case(&text, below) {
            true => is_subject || tokens(&text) > 1,
            false => {
                is_subject
                    && below.len() >= FEWEST_EXAMPLES
                    && !most(below, |row| is_plural(&row.text))
            }
        };
    // "Los animales" above "perro" and "gato".
    let has_article = |text: &str| weight(text) < tokens(text);
    let has_lone_article = has_article(&text)
        && differs_in_case(&text, below)
        && !is_title_case(&text)
        && !below.iter().any(|row| has_article(&row.text));
    let has_fields =
        below.len() > 1 && most(below, |row| row.own_kind().is_some()) && kind.is_none();
    let evidence = [
        when(is_heading && !is_comment(rows), 10.0),
        when(
            below.first().is_some_and(|it| it.mark == Mark::Item)
                && most(below, |row| row.mark == Mark::Item)
                && !is_heading,
            5.0,
        ),
        when(text.ends_with(':') && !most(below, |row| row.text.contains(':')), 5.0),
        when(
            labels::names_a_list(&head)
                || is_among(&head, "title") && kind.is_some() && is_title_case(&text),
            6.0,
        ),
        when(
            kind != Some(plan.separator)
                && first.own_cells().iter().skip(1).any(|it| labels::is_division(it)),
            5.0,
        ),
        when(!is_parted && has_gap && (stands_out || has_fields), 5.0),
        when(
            !is_parted
                && stands_out
                && (has_fields
                    || kind.is_some() && is_title_case(&text)
                    || plan.separator == Separator::NextLine),
            3.6,
        ),
        when(
            kind.is_none()
                && is_all_capitals(&text)
                && text.chars().count() > ACRONYM_LETTERS
                && most(below, |it| !is_all_capitals(&it.first_cell())),
            4.0,
        ),
        when(kind.is_none() && (names_them || has_lone_article), 4.0),
    ];
    let is_entry = kind == Some(Separator::Tab)
        || labels::is_clue_direction(&text)
        || most(below, |row| is_section_heading(row));
    let is_phrase = starts_with_capital(&text)
        && !is_title_case(&text)
        && !is_short(&text)
        && most(below, |row| tokens(&row.first_cell()) == 1);
    // "Weather" above "rain" and "snow" may be one of them, so as a title it only comes a close second.
    let has_only_capital = kind.is_none()
        && below.len() >= FEWEST_EXAMPLES
        && starts_with_capital(&text)
        && !below.iter().any(|row| starts_with_capital(&row.text));
    let evidence = evidence.iter().sum::<f32>().max(when(has_only_capital, SET_ASIDE - 0.4));
    if is_entry && !is_heading || evidence == 0.0 && !(is_phrase && kind.is_none()) {
        ABSURD / 10.0
    } else {
        SET_ASIDE - evidence
    }
}

/// For taking a row as the header, and for going against what it says.
pub(super) fn header(plan: &Plan, rows: &[&Row], place: usize) -> f32 {
    let (row, below) = (rows[place], &rows[place + 1..]);
    let cells: Vec<_> = row.own_cells().into_iter().filter(|cell| !cell.is_empty()).collect();
    let roles: Vec<_> = cells.iter().filter_map(|cell| role(cell)).collect();
    let count = |wanted| roles.iter().filter(|&&role| role == wanted).count();
    let (names_both, is_named) = (
        count(Role::Word) * count(Role::Clue) > 0,
        cells.iter().any(|it| labels::is_unmistakable(it)),
    );
    let is_capitalised =
        |row: &Row| row.own_cells().iter().all(|it| it.is_empty() || starts_with_capital(it));
    let has_short_cells = |row: &Row| row.own_cells().iter().all(|cell| tokens(cell) <= 2);
    let is_header = match &cells[..] {
        _ if row.mark == Mark::Header => true,
        [label] => {
            place <= 1 + usize::from(rows[0].mark == Mark::Heading)
                && is_column_label(label, row, &rows[..place], below)
        }
        [first, second, ..] if labels::is_translation(first, second) => false,
        // "Unit 3: Animals" is a title.
        _ if names_both || count(Role::Group) == 1 => names_both,
        _ if roles.len() == cells.len() => {
            starts_with_capital(&row.text) || count(Role::Language) > 0 || is_named
        }
        // With only some labels known, the row must also look unlike those below it.
        [_, second, ..] => {
            let differs = most(below, |it| !has_short_cells(it))
                || is_capitalised(row) && most(below, |it| !is_capitalised(it));
            let names_clues = labels::is_unmistakable(second)
                && role(second) == Some(Role::Clue)
                && starts_with_capital(second);
            has_short_cells(row) && (roles.len() > 1 || is_named) && (differs || names_clues)
        }
        [] => false,
    };
    let labels = labels_of(rows, place);
    let filled: Vec<_> = labels.iter().copied().flatten().collect();
    let label = |column: Option<usize>| labels.get(column?).copied().flatten();
    let ends = [filled.first().copied(), filled.last().copied().filter(|_| filled.len() > 1)];
    let [answer, text] = match plan.columns {
        Some(columns) => [label(Some(columns.word)), label(columns.clue)],
        None if filled.len() < cells.len().min(2) => {
            [0, 1].map(|it| label(Some(it ^ usize::from(plan.clue_first))))
        }
        None => {
            if plan.clue_first && filled.len() > 1 {
                [ends[1], ends[0]]
            } else {
                ends
            }
        }
    };
    let names = |wanted| filled.contains(&wanted);
    let has_rest = plan.columns.is_none() && filled.len() > 2;
    let is_contradicted = match plan.separator.has_clues() {
        true => {
            count(Role::Group) > 1
                || row.own_kind().is_some_and(|kind| {
                    kind != plan.separator
                        && most(below, |it| {
                            it.inner_cuts().any(|cut| cut.kind == kind && !cut.is_doubtful)
                        })
                })
                || has_rest
                || matches!(answer, Some(Role::Clue | Role::Extra))
                || matches!(text, Some(Role::Word | Role::Extra))
                || names(Role::Word) && answer != Some(Role::Word)
                || names(Role::Clue)
                    && text != Some(Role::Clue)
                    && below.iter().any(|it| it.own_kind().is_some())
                || count(Role::Word) > 1
                    && count(Role::Clue) > 1
                    && plan.columns.is_none_or(|it| it.stride.is_none())
        }
        false => {
            filled.len() > 1
                && count(Role::Group) < 2
                && !filled.iter().all(|&it| it == filled[0] && it == Role::Word)
                && 2 * below.iter().filter(|it| it.own_kind().is_some()).count() >= below.len()
        }
    };
    // Further down, labels may be words that happen to meet.
    let is_sure = names_both && starts_with_capital(&row.text)
        || !rows[..place].iter().any(|it| looks_like_entry(plan, rows, it));
    when(is_contradicted, ABSURD / 2.0) + if is_header && is_sure { -ABSURD } else { ABSURD }
}

/// Whether a row such as "Word" heads a single column.
fn is_column_label(label: &str, row: &Row, above: &[&Row], below: &[&Row]) -> bool {
    /// Words listed on one theme stand within this many rows of each other.
    const KIN_REACH: usize = 4;
    let Some(kind @ (Role::Word | Role::Subject)) = role(label) else { return false };
    // "Animal" heads a column, but "Animals" is a title.
    if below.is_empty()
        || tokens(label) > 1
        || (kind == Role::Subject && is_plural(label))
        || !above.iter().all(|it| starts_with_capital(&it.text))
    {
        return false;
    }
    // "word" is just a word among "clue" and "answer", or among "work" and "world".
    let stem: String = label.chars().take(3).collect();
    let is_kin = |row: &&Row| {
        row.text.starts_with(&stem) || matches!(role(&row.text), Some(Role::Word | Role::Clue))
    };
    (kind == Role::Word
        && labels::is_unmistakable(label)
        && !below.iter().take(KIN_REACH).any(is_kin))
        || differs_in_case(label, below)
        || (row.mark == Mark::None && most(below, |row| row.mark == Mark::Item))
}
