//! How unlikely it is that someone meant a reading.
//!
//! The unit is what a word of two tokens costs more than a word of one. No row costs more than
//! `WORST_ROW`, so a stray line cannot outvote the rest.

use std::collections::HashSet;

use super::apply::{Use, card_side, is_section_heading};
use super::labels::{self, Role, role};
use super::markers::after_plain_number;
use super::plan::{Plan, labels_of};
use super::prose::{
    is_all_capitals, is_among, is_code, is_linking_word, is_plural, is_short, is_title_case, most,
    starts_with_capital, tokens, weight,
};
use super::table::{Mark, Row};
use super::{Separator, cuts};
use crate::text::Entry;

const WORST_ROW: f32 = 7.0;
/// For what is plainly wrong, whatever the rows say.
const ABSURD: f32 = 1e3;
/// Of two fields that look alike, the first is the word.
const CLUE_FIRST: f32 = 0.6;
/// For a row that would read better the other way round.
const TURNED: f32 = 1.1;
/// For a field that is no longer than its word, beyond what it would cost as a word itself.
const SHORT_CLUE: f32 = 0.4;
/// A lost word does more harm than a stray one, so a title or a header needs this much evidence.
const SET_ASIDE: f32 = 3.5;
/// Capitals no longer than this, such as "Fe" and "USA", are clues as often as words.
const ABBREVIATION_LETTERS: usize = 3;
/// Words in capitals up to this length, such as UNESCO, are taken for acronyms.
const ACRONYM_LETTERS: usize = 6;
/// Above fewer words than this, "Animals" may be one of them, as in "Animals, Plants, Fungi".
const FEWEST_EXAMPLES: usize = 5;

fn when(is_so: bool, cost: f32) -> f32 {
    if is_so { cost } else { 0.0 }
}

/// What a row is judged against.
struct Context<'a> {
    plan: &'a Plan,
    is_alone: bool,
    /// Whether most rows are two words, which are then more likely a word and its clue.
    has_twos: bool,
    /// The words and clues of the rows above. A column of categories repeats them.
    seen: [HashSet<&'a str>; 2],
}

pub(super) fn cost(plan: &Plan, rows: &[&Row], uses: &[Use]) -> f32 {
    let body = &uses[plan.body().min(uses.len())..];
    let has_twos = most(body, |it| matches!(it, Use::Words(words) if words.len() == 2));
    let mut context =
        Context { plan, is_alone: body.len() == 1, has_twos, seen: Default::default() };
    let costs = rows.iter().zip(uses).enumerate().map(|(place, (row, used))| match used {
        Use::Title if plan.habits.chosen_title.is_some() => 0.0,
        Use::Title => when(
            plan.header.is_none() || looks_like_entry(plan, rows, row) || is_comment(rows),
            title(plan, rows),
        ),
        Use::Header => header(plan, rows, place),
        Use::Heading if place < plan.body() => {
            if looks_like_entry(plan, rows, row) {
                WORST_ROW
            } else {
                when(!plan.title && !is_comment(rows), SET_ASIDE) + 0.5
            }
        }
        Use::Heading => {
            if place == 0 {
                2.0
            } else {
                1.0
            }
        }
        Use::Taken { .. } => 0.0,
        Use::Words(words) => {
            context.words(row, words).min(WORST_ROW * (words.len() as f32 / 2.0).max(1.0))
        }
        Use::Pairs { pairs, unused, by } => {
            let cost = context.pairs(pairs, unused, *by)
                + context.form(row, rows.get(place + 1).copied(), &pairs[0], *by);
            let lines = if plan.separator == Separator::NextLine { 2.0 } else { 1.0 };
            cost.min(WORST_ROW * (row.inner_cuts().count() as f32 / 2.0).max(lines))
        }
    });
    let is_turned_card = plan.habits.is_labelled
        && rows
            .iter()
            .find_map(|row| card_side(row))
            .is_some_and(|it| it.is_clue != plan.clue_first);
    costs.sum::<f32>()
        + when(plan.separator == Separator::NextLine && !plan.habits.is_labelled, 3.0)
        + when(is_turned_card, ABSURD)
}

/// For a text as an answer.
fn word(text: &str) -> f32 {
    // The ending in "alto, -a" is how a dictionary writes a word.
    let text = text.split(", -").next().unwrap_or(text);
    let first = text.split(", ").next().unwrap_or(text);
    let length = [1.5, 0.0, 1.0, 2.0, 3.5, 4.2, 5.0, 6.0][weight(first).min(7)];
    let is_name = tokens(text) <= 6 && length > 2.0 && is_title_case(text);
    let has_separator =
        cuts::find(text, None).iter().any(|cut| !cut.kind.is_weak() && !cut.is_doubtful);
    (if is_name { 2.0 } else { length })
        + when(first.len() < text.len(), if is_short(text) { 0.5 } else { 2.0 })
        + when(has_separator || text.contains(';'), 4.0)
        + when(text.ends_with('?') || text.contains("__"), 3.0)
        + when(is_code(text), 3.0)
        + when(labels::is_part_of_speech(text), 2.0)
}

/// For a text as the clue of an answer.
fn clue(text: &str, answer: &str) -> f32 {
    let is_shouted = |one: &str, other: &str| {
        is_all_capitals(one) && one.len() > ABBREVIATION_LETTERS && !is_all_capitals(other)
    };
    let is_tag = is_short(text)
        && answer.len() <= ABBREVIATION_LETTERS
        && is_all_capitals(answer)
        && !is_all_capitals(text);
    let fit = match weight(text).saturating_sub(weight(answer)) {
        _ if text.is_empty() => return 0.0,
        _ if is_code(text) => 1.0,
        0 if text.ends_with('?') || is_shouted(answer, text) => 0.0,
        0 => SHORT_CLUE + (weight(text).saturating_sub(1) as f32).min(2.0),
        1 => 0.3,
        _ => 0.0,
    };
    fit + when(is_shouted(text, answer), 1.5)
        + when(is_tag && is_title_case(text), 1.5)
        + when(labels::is_part_of_speech(text) || after_plain_number(text).is_some(), 3.0)
}

impl<'a> Context<'a> {
    fn repeat(&mut self, side: usize, text: &'a str) -> f32 {
        when(!text.is_empty() && !self.seen[side].insert(text), 2.0)
    }

    fn words(&mut self, row: &Row, words: &'a [String]) -> f32 {
        let each: f32 = words
            .iter()
            .map(|it| word(it) + self.repeat(0, it) + when(it.contains(" ("), 1.5))
            .sum();
        let kinds: HashSet<_> = row
            .inner_cuts()
            .map(|cut| (cut.kind as u8, cut.is_doubtful && cut.kind == Separator::Comma))
            .collect();
        let is_pair = words.len() == 2
            && (self.has_twos && !self.is_alone || row.own_kind().is_some_and(|it| !it.is_weak()));
        let form = match self.plan.separator {
            Separator::SpacedWords => {
                let linking = words.iter().filter(|it| is_linking_word(it)).count() as f32
                    / words.len() as f32;
                let is_spaced = row.own_kind().is_none() && words.len() > 1;
                let base = if self.is_alone && words.len() > 2 { 1.5 } else { 3.0 };
                when(is_spaced, base + 8.0 * linking)
                    + when(!is_spaced, 0.1)
                    + when(row.own_kind().is_some(), 3.0)
            }
            Separator::NoClues => when(is_pair, 1.0),
            _ => 1.0,
        };
        each + form
            + when(
                kinds.len() > 1 && words.len() > 1 && row.own_kind() != Some(Separator::Tab),
                2.0,
            )
    }

    fn pairs(
        &mut self,
        pairs: &'a [Entry],
        unused: &[(usize, String)],
        by: Option<Separator>,
    ) -> f32 {
        let last_used = self.plan.columns.map_or(0, |it| it.word.max(it.clue.unwrap_or(0)));
        let passed_over = |(column, cell): &(usize, String)| {
            0.5 + when(!is_code(cell), word(cell).min(1.0) + when(*column < last_used, 0.35))
        };
        let mut cost = unused.iter().map(passed_over).sum();
        for (place, Entry { word: answer, clue: text }) in pairs.iter().enumerate() {
            // A synonym and an example sentence look like a second pair, but the sentence uses the first word.
            let is_example =
                place > 0 && text.to_lowercase().contains(&pairs[0].word.to_lowercase());
            let run = by.and_then(|kind| self.run_of_words(text, answer, kind));
            let fit = run.unwrap_or_else(|| clue(text, answer));
            // Neither order gains much from one row, however odd.
            let is_turnable = !self.plan.clue_first
                && self.plan.columns.is_none()
                && by == Some(self.plan.separator)
                && !text.is_empty()
                && run.is_none();
            let turned =
                if is_turnable { word(text) + clue(answer, text) + TURNED } else { ABSURD };
            cost += (word(answer) + fit).min(turned)
                + self.repeat(0, answer)
                + self.repeat(1, text) / 2.0
                + when(is_example, 4.0);
            cost += when(self.plan.clue_first && !text.is_empty(), CLUE_FIRST);
        }
        cost
    }

    /// For the way in which a row was parted.
    fn form(&self, row: &Row, next: Option<&Row>, entry: &Entry, by: Option<Separator>) -> f32 {
        let Plan { separator, clue_first, habits, .. } = *self.plan;
        match (separator, by) {
            (Separator::NextLine, _) if habits.is_labelled => -WORST_ROW,
            (Separator::NextLine, _) => {
                let is_set_apart = next.is_some_and(|next| {
                    (row.mark, next.mark) == (Mark::Item, Mark::None)
                        || !row.has_gap_below && next.has_gap_below
                });
                let is_unlikely = !is_short(&entry.word)
                    || weight(&entry.clue) <= weight(&entry.word)
                    || next.is_some_and(|it| it.own_kind().is_some_and(|kind| !kind.is_weak()));
                let are_rows = row.own_kind().is_some()
                    && next.is_some_and(|it| it.own_kind() == row.own_kind());
                (if is_set_apart { -0.3 } else { 2.0 * weight(&entry.word) as f32 - 0.5 })
                    + when(is_unlikely, 3.0)
                    + when(are_rows, WORST_ROW)
            }
            (_, None) => when(habits.has_separator, 2.0) + 0.01,
            (Separator::Brackets, Some(Separator::SpacedWords)) => {
                when(!row.text.ends_with(')') || row.own_kind().is_some(), 2.0)
                    + when(clue_first && !is_all_capitals(&entry.word), 3.0)
                    - when(labels::is_part_of_speech(&entry.clue), 2.5)
            }
            (_, Some(Separator::SpacedWords)) => {
                let is_shouted = entry.word.len() > 2
                    && is_all_capitals(&entry.word)
                    && entry.clue.contains(char::is_lowercase);
                let is_evident = is_shouted || clue_first && entry.clue.ends_with('?');
                when(
                    !is_evident,
                    4.5 + row.inner_cuts().count() as f32
                        + when(is_linking_word(&entry.word) || clue_first, 2.0),
                )
            }
            (_, Some(kind)) if kind != separator => 1.0 + when(kind.is_weak(), 1.0),
            (_, Some(kind)) => when(kind.is_weak() && !habits.has_separator, 1.5),
        }
    }

    /// The cost of a clue that the separator would part further, if it would.
    fn run_of_words(&self, text: &str, answer: &str, kind: Separator) -> Option<f32> {
        let (plan, margin) = (self.plan, if self.is_alone { 2 } else { 1 });
        let cuts = cuts::find(text, None);
        let is_alike = |cut: &&cuts::Cut| {
            cut.kind == kind
                && (!cut.is_doubtful || plan.habits.takes_doubtful && kind != Separator::Dash)
        };
        let parts = cuts::between(text, cuts.iter().filter(is_alike));
        let is_run = parts.len() > 1
            && plan.columns.is_none()
            && !matches!(kind, Separator::Colon | Separator::Equals);
        let weights: usize = parts.iter().map(|span| weight(&text[span.clone()])).sum();
        let is_table = !plan.habits.takes_doubtful && kind != Separator::Dash;
        is_run.then(|| match weights >= parts.len() * (weight(answer) + margin) && !is_table {
            true => 0.5,
            false => {
                parts.iter().map(|span| word(text[span.clone()].trim()).min(2.0)).sum::<f32>()
                    + if is_table { 1.5 * parts.len() as f32 } else { SHORT_CLUE + 0.7 }
            }
        })
    }
}

/// Whether a row above the header is parted as the header is.
fn looks_like_entry(plan: &Plan, rows: &[&Row], row: &Row) -> bool {
    let kind = plan.header.and_then(|place| rows[place].own_kind());
    kind.is_some() && row.own_kind() == kind && !labels::names_a_list(&row.text)
}

/// Whether the list starts with two lines of `#` that do not head the parts of a Markdown list.
fn is_comment(rows: &[&Row]) -> bool {
    matches!(rows, [one, two, next, ..] if [one.mark, two.mark] == [Mark::Heading; 2] && next.mark != Mark::Item)
}

fn differs_in_case(text: &str, below: &[&Row]) -> bool {
    (starts_with_capital(text) && most(below, |row| !starts_with_capital(&row.text)))
        || (is_all_capitals(text) && most(below, |row| !is_all_capitals(&row.first_cell())))
}

/// For taking the first row as the title: less, the more that sets it apart from those below.
fn title(plan: &Plan, rows: &[&Row]) -> f32 {
    let (first, below) = (rows[0], &rows[1..]);
    let (text, head, kind) = (first.bare(), first.first_cell(), first.own_kind());
    let is_heading = first.mark == Mark::Heading;
    let is_parted = kind == Some(plan.separator)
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
        when(kind.is_none() && names_them, 4.0),
    ];
    let is_entry = kind == Some(Separator::Tab)
        || labels::is_clue_direction(&text)
        || most(below, |row| is_section_heading(row));
    let is_phrase = starts_with_capital(&text)
        && !is_title_case(&text)
        && !is_short(&text)
        && most(below, |row| tokens(&row.first_cell()) == 1);
    let evidence: f32 = evidence.iter().sum();
    if is_entry && !is_heading || evidence == 0.0 && !(is_phrase && kind.is_none()) {
        ABSURD / 10.0
    } else {
        SET_ASIDE - evidence
    }
}

/// For taking a row as the header, and for going against what it says.
fn header(plan: &Plan, rows: &[&Row], place: usize) -> f32 {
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
                && most(below, |it| it.own_kind().is_some())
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
