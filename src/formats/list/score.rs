//! How unlikely it is that someone meant a reading.
//!
//! The unit is what a word of two tokens costs more than a word of one. No row costs more than
//! `WORST_ROW`, so a stray line cannot outvote the rest.

use std::collections::HashSet;

use super::apply::{Use, card_side};
use super::labels;
use super::markers::after_plain_number;
use super::plan::Plan;
use super::prose::{
    is_all_capitals, is_article, is_code, is_linking_word, is_short, is_title_case, most,
    starts_with_capital, tokens, weight,
};
use super::score_top::{header, is_comment, looks_like_entry, title};
use super::table::{Mark, Row};
use super::{Separator, cuts};
use crate::text::Entry;

const WORST_ROW: f32 = 7.0;
/// For what is plainly wrong, whatever the rows say.
pub(super) const ABSURD: f32 = 1e3;
/// Of two fields that look alike, the first is the word.
const CLUE_FIRST: f32 = 0.6;
/// For a row that would read better the other way round.
const TURNED: f32 = 1.1;
/// For a field that is no longer than its word, beyond what it would cost as a word itself.
const SHORT_CLUE: f32 = 0.4;
/// A lost word does more harm than a stray one, so a title or a header needs this much evidence.
pub(super) const SET_ASIDE: f32 = 3.5;
/// Capitals no longer than this, such as "Fe" and "USA", are clues as often as words.
const ABBREVIATION_LETTERS: usize = 3;

pub(super) fn when(is_so: bool, cost: f32) -> f32 {
    if is_so { cost } else { 0.0 }
}

/// What a row is judged against.
struct Context<'a> {
    plan: &'a Plan,
    is_alone: bool,
    /// Whether most rows are two words, which are then more likely a word and its clue.
    has_twos: bool,
    /// Whether each row has as many words, as a word bank has when its columns lose their spacing.
    has_columns: bool,
    /// The words and clues of the rows above. A column of categories repeats them.
    seen: [HashSet<&'a str>; 2],
}

pub(super) fn cost(plan: &Plan, rows: &[&Row], uses: &[Use]) -> f32 {
    let body = &uses[plan.body().min(uses.len())..];
    let has_twos = most(body, |it| matches!(it, Use::Words(words) if words.len() == 2));
    let has_columns = body.len() > 3
        && body[..body.len() - 1].windows(2).all(|pair| matches!(pair, [Use::Words(one), Use::Words(next)] if one.len() == next.len() && one.len() > 2))
        && !most(rows, |row| is_title_case(&row.text) && !is_all_capitals(&row.text));
    let mut context = Context {
        plan,
        is_alone: body.len() == 1,
        has_twos,
        has_columns,
        seen: Default::default(),
    };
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
    let is_name = tokens(text) <= 8 && length > 2.0 && is_title_case(text);
    (if is_name { 2.0 } else { length })
        + when(
            first.len() < text.len(),
            if is_short(text) || text.split(", ").all(|it| weight(it) == 1) { 0.5 } else { 2.0 },
        )
        + when(text.ends_with('?') || text.contains("__"), 3.0)
        + when(is_code(text), 3.0)
        + when(labels::is_part_of_speech(text) || is_article(text), 2.0)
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
    // "puella, puellae, f." is no more of a sentence than its first form.
    let is_forms = text.split(", ").all(|it| tokens(it) == 1);
    let fit = match if is_forms { 0 } else { weight(text).saturating_sub(weight(answer)) } {
        _ if text.is_empty() => return 0.0,
        _ if is_code(text) => 1.0,
        0 if text.ends_with('?') || is_shouted(answer, text) => 0.0,
        0 => SHORT_CLUE + when(!is_forms, (weight(text).saturating_sub(1) as f32).min(2.0)),
        1 => 0.3,
        _ => 0.0,
    };
    fit + when(is_shouted(text, answer) || text.starts_with('-') || is_article(text), 1.5)
        + when(is_tag && is_title_case(text), 1.5)
        + when(labels::is_part_of_speech(text) || after_plain_number(text).is_some(), 3.0)
}

impl<'a> Context<'a> {
    /// For a text as an answer, which this reading may have left with a separator in it.
    fn word(&self, text: &str) -> f32 {
        let is_sure = |cut: &cuts::Cut| !cut.kind.is_weak() && !cut.is_doubtful;
        let text = text.trim_end_matches(':');
        let has_separator = text.contains(';') || cuts::find(text, None).iter().any(is_sure);
        // Nothing in a spreadsheet's cell is a separator, though it is still likelier in a clue.
        word(text)
            + when(has_separator, if self.plan.separator == Separator::Tab { 0.5 } else { 4.0 })
    }

    fn repeat(&mut self, side: usize, text: &'a str) -> f32 {
        when(!text.is_empty() && !self.seen[side].insert(text), 2.0)
    }

    fn words(&mut self, row: &Row, words: &'a [String]) -> f32 {
        let each: f32 = words
            .iter()
            .map(|it| self.word(it) + self.repeat(0, it) + when(it.contains(" ("), 1.5))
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
                let base = match words.len() {
                    3.. if self.is_alone => 1.5,
                    count if self.has_columns && count < 4 => count as f32 - 1.1,
                    _ => 3.0,
                };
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
            let is_extra = is_code(cell) || is_article(cell) || labels::is_part_of_speech(cell);
            0.5 + when(!is_extra, word(cell).min(1.0) + when(*column < last_used, 0.35))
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
                if is_turnable { self.word(text) + clue(answer, text) + TURNED } else { ABSURD };
            cost += (self.word(answer) + fit).min(turned)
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
                        || !row.is_indented && next.is_indented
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
                    - when(
                        row.own_kind().is_none()
                            && entry.clue.split(' ').next().is_some_and(labels::is_part_of_speech),
                        2.5,
                    )
            }
            (_, Some(Separator::SpacedWords)) => {
                let is_shouted = entry.word.len() > 2
                    && is_all_capitals(&entry.word)
                    && entry.clue.contains(char::is_lowercase);
                // As in "Mitosis Cell division into two", where the clue starts a sentence of its own.
                let is_defined = !clue_first
                    && !is_short(&entry.clue)
                    && starts_with_capital(&entry.clue)
                    && !entry.clue.starts_with("I ")
                    && !is_title_case(&entry.clue)
                    && !is_linking_word(&entry.word);
                let is_evident = is_shouted
                    || is_defined && row.own_kind().is_none_or(Separator::is_weak)
                    || clue_first && entry.clue.ends_with('?');
                when(
                    !is_evident,
                    4.5 + row.inner_cuts().count() as f32
                        + when(is_linking_word(&entry.word) || clue_first, 2.0),
                )
            }
            (_, Some(kind)) if kind != separator => 1.0 + when(kind.is_weak(), 1.0),
            (_, Some(kind)) => {
                // The comma of "el alumno, la alumna - student" is not the separator.
                let has_dash = entry
                    .clue
                    .split_once(['-', '–', '—'])
                    .is_some_and(|(before, _)| before.ends_with(' ') && weight(before) == 1);
                when(
                    kind.is_weak() && (!habits.has_separator || habits.takes_doubtful && has_dash),
                    1.5,
                )
            }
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
                parts.iter().map(|span| self.word(text[span.clone()].trim()).min(2.0)).sum::<f32>()
                    + if is_table { 1.5 * parts.len() as f32 } else { SHORT_CLUE + 0.7 }
            }
        })
    }
}
