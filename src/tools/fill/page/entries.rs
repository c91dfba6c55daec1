//! The current slot: its entry and score, and the words that could go there.

use yew::prelude::*;

use super::Tool;
use crate::engines::fill::{Candidate, Fill, FilledEntry, Outlook};
use crate::grid::{Pattern, Square};
use crate::job::worker::Request;
use crate::lexicon::scored::TOP_SCORE;
use crate::shell::parts::controls::{
    aside, bare_field, button, error, fold, group, number_field, row, tag, text,
};
use crate::text::{counted, spell};
use crate::tools::fill::{Action, Placement};

/// A place in one of the lists. What is under a resting pointer changes as results come in, so it
/// is the place that is pointed at.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Candidate { is_dead_end: bool, place: usize },
    Alternative(usize),
}

/// The candidates of one of the two lists, each with its index among them all.
fn listed(tool: &Tool, is_dead_end: bool) -> impl Iterator<Item = (usize, &Candidate)> {
    let candidates = tool.search.advice.candidates.iter().enumerate();
    candidates.filter(move |(_, it)| (it.outlook == Outlook::DeadEnd) == is_dead_end)
}

/// The grid as a click on a row would leave it, if that would do anything.
pub fn preview(tool: &Tool, row: Row) -> Option<Pattern> {
    match row {
        Row::Candidate { is_dead_end, place } => {
            let (index, _) = listed(tool, is_dead_end).nth(place)?;
            Some(tool.placement(index)?.ok()?.grid)
        }
        Row::Alternative(index) => tool.alternative(index).cloned(),
    }
}

/// An item that shows its effect in the grid while it is pointed at.
fn previewed(row: Row, on_preview: &Callback<Option<Row>>, contents: Html) -> Html {
    // Only a pointer that moves is pointing: one that rests after a click would hide what was chosen.
    let (show, hide) = (on_preview.reform(move |()| Some(row)), on_preview.reform(|()| None));
    html! {
        <li onmousemove={show.reform(drop)} onfocusin={show.reform(drop)} onmouseleave={hide.reform(drop)} onfocusout={hide.reform(drop)}>
            {contents}
        </li>
    }
}

/// Other fills of the selection.
pub fn alternatives(tool: &Tool, on_preview: &Callback<Option<Row>>) -> Html {
    if tool.editor.anchor.is_none_or(|at| at == tool.editor.cursor.position) {
        return Html::default();
    }
    let (fills, crossword) = (&tool.search.advice.alternatives, &tool.session.work.crossword);
    let item = |(index, fill): (usize, &Fill)| {
        let is_new = |entry: &&FilledEntry| {
            crossword.solution_of(entry.slot.segment).as_ref() != Some(&entry.word)
        };
        let words: Vec<_> = fill.entries.iter().filter(is_new).map(|it| it.word.as_str()).collect();
        let score = format!("{:.1}", fill.mean_score().unwrap_or(0.0));
        let label = group([text("code", "", words.join(" ")), text("span", "aside", score)]);
        previewed(
            Row::Alternative(index),
            on_preview,
            button(label, tool.does(Action::Alternative(index))).class("entry").html(),
        )
    };
    let remark = match (fills.is_empty(), tool.session.job.is_some()) {
        (false, _) => "Best first, each with its new words and their mean score.",
        (true, true) => "Looking for fills…",
        (true, false) => {
            "None was found. Select more cells. Only empty ones and blue letters can change."
        }
    };
    group([
        text("h2", "minor", "Other fills of the selection"),
        aside(remark),
        tag("ul", "candidates alternatives", fills.iter().enumerate().map(item)),
    ])
}

pub fn panel(tool: &Tool, on_preview: &Callback<Option<Row>>) -> Html {
    let Some(slot) = tool.slot() else {
        return aside("Pick a white cell to see the words for it.");
    };
    let work = &tool.session.work;
    let typed = work.typed(|_| true);
    let is_open = slot.segment.positions().any(|at| typed[at] == Square::Empty);
    let shown = work.crossword.pattern();
    let letters: String =
        slot.segment.positions().map(|at| shown[at].symbol().replace('.', "·")).collect();
    let entry = work.crossword.solution_of(slot.segment);
    group([
        tag(
            "div",
            "spread",
            [
                text("h2", "minor", slot.name.to_string()),
                text("code", "", entry.clone().unwrap_or(letters)),
            ],
        ),
        entry.map(|word| scoring(tool, word)).unwrap_or_default(),
        if is_open && work.obstacle().is_none() {
            candidates(tool, on_preview)
        } else {
            Html::default()
        },
    ])
}

fn scoring(tool: &Tool, word: String) -> Html {
    let listed = tool
        .search
        .advice
        .review
        .entries
        .iter()
        .find(|entry| entry.word == word)
        .and_then(|entry| entry.score);
    let own = tool.lists.words.scores.get(&word).copied();
    let rescore = tool.on({
        let word = word.clone();
        move |score: Option<usize>| match score {
            Some(score) => Action::Rescore(word.clone(), Some(score as u8)),
            None => Action::ForgetScore(word.clone()),
        }
    });
    let is_banned = own == Some(None);
    let score = own.unwrap_or(listed).map(usize::from);
    let key = word.clone();
    let ban = if is_banned { Action::ForgetScore(word) } else { Action::Rescore(word, None) };
    let controls = row([
        number_field(
            "Score",
            if is_banned { "banned" } else { "unlisted" },
            0..=TOP_SCORE.into(),
            score,
            rescore,
        ),
        button(if is_banned { "Lift the ban" } else { "Ban this word" }, tool.does(ban)).html(),
    ]);
    // Keyed, so that a refused score stays behind with its word.
    html! { <><div {key}>{controls}</div></> }
}

fn candidates(tool: &Tool, on_preview: &Callback<Option<Row>>) -> Html {
    let advice = &tool.search.advice;
    if tool.is_slot_out_of_reach() {
        return aside(
            "This entry can change only outside the selection. Select more, or deselect.",
        );
    }
    let has_fill = !tool.session.work.filled.is_empty();
    let item =
        |(place, (index, Candidate { letters, score, outlook })): (_, (usize, &Candidate))| {
            let others = || match has_fill.then(|| tool.placement(index)).flatten() {
                Some(Ok(Placement { others: count @ 1.., .. })) => {
                    format!("✓ changes {count} more")
                }
                _ => "✓ fills".into(),
            };
            let (class, verdict) = match outlook {
                Outlook::Fills(_) => ("fills", others()),
                Outlook::DeadEnd => ("dead-end", "✗ dead end".into()),
                Outlook::Unknown => ("unknown", "not yet known".into()),
            };
            let is_refused = tool.search.refused.as_ref() == Some(letters);
            let refusal = is_refused.then(|| tool.placement(index)?.err()).flatten();
            let row = Row::Candidate { is_dead_end: *outlook == Outlook::DeadEnd, place };
            let label = group([
                text("code", "", spell(letters)),
                text("span", "aside", *score),
                text("span", class, verdict),
            ]);
            let choice = button(label, tool.does(Action::Candidate(index))).class("entry").html();
            previewed(row, on_preview, group([choice, error(refusal)]))
        };
    let [dead, live] = [true, false].map(|it| listed(tool, it).collect::<Vec<_>>());
    let remark = match tool.session.request_in_hand() {
        Some(Request::Advise { .. }) if advice.candidates.is_empty() => "Looking for words…".into(),
        None if advice.matches == 0 && !tool.filter().is_empty() => {
            "No word for this entry matches the filter.".into()
        }
        None if live.is_empty() && advice.matches > 0 && tool.editor.anchor.is_some() => {
            "No word tried here fits without a change outside the selection.".into()
        }
        None if live.is_empty() && !dead.is_empty() => {
            "Every word tried here is a dead end. Press Fill to see where the grid fails.".into()
        }
        Some(Request::Advise { .. }) | None if has_fill => format!(
            "{} for the typed letters. Those that keep most of the grid's letters come first.",
            counted(advice.matches, "word")
        ),
        Some(Request::Advise { .. }) | None => {
            format!(
                "{} for the typed letters. Each of the best is checked by filling the rest.",
                counted(advice.matches, "word")
            )
        }
        Some(_) => return aside("Words are checked once the search is over."),
    };
    let dead_ends =
        fold("Dead ends", [tag("ul", "candidates", dead.iter().copied().enumerate().map(item))]);
    group([
        bare_field(
            "Filter the words".into(),
            "Filter: re*, *ing, s???e",
            tool.filter(),
            tool.on(Action::Filter),
        ),
        aside(remark),
        tag("ul", "candidates", live.into_iter().enumerate().map(item)),
        if dead.is_empty() { Html::default() } else { dead_ends },
    ])
}
