//! The current slot: its entry and score, and the words that could go there.

use std::rc::Rc;

use yew::prelude::*;

use super::Tool;
use crate::fill::{Candidate, Outlook};
use crate::job::worker::Order;
use crate::lexicon::scored::TOP_SCORE;
use crate::puzzle::{Pattern, Square};
use crate::state::fill::Action;
use crate::text::{counted, spell};
use crate::ui::parts::controls::{
    aside, button, fold, group, heading, number_field, row, tag, text,
};

pub fn panel(tool: &Tool, on_preview: &Callback<Option<Rc<Pattern>>>) -> Html {
    let Some(slot) = tool.slot() else {
        return aside("Pick a white cell to see the words for it.");
    };
    let work = &tool.desk.work;
    let typed = work.typed(|_| true);
    let is_open = slot.segment.positions().any(|at| typed[at] == Square::Empty);
    let letters: String =
        slot.segment.positions().map(|at| typed[at].symbol().replace('.', "·")).collect();
    let entry = work.crossword.solution_of(slot.segment);
    group([
        tag(
            "div",
            "spread",
            [heading(slot.name.to_string()), text("code", "", entry.clone().unwrap_or(letters))],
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
        .advice
        .review
        .entries
        .iter()
        .find(|entry| entry.word == word)
        .and_then(|entry| entry.score);
    let own = tool.words.scores.get(&word).copied();
    let rescore = tool.on({
        let word = word.clone();
        move |score: Option<usize>| match score {
            Some(score) => Action::Rescore(word.clone(), Some(score as u8)),
            None => Action::ForgetScore(word.clone()),
        }
    });
    let is_banned = own == Some(None);
    let ban = if is_banned { Action::ForgetScore(word) } else { Action::Rescore(word, None) };
    let score = own.unwrap_or(listed).map(usize::from);
    row([
        number_field(
            "Score",
            if is_banned { "banned" } else { "unlisted" },
            0..=TOP_SCORE.into(),
            score,
            rescore,
        ),
        button(if is_banned { "Lift the ban" } else { "Ban this word" }, tool.does(ban)).html(),
    ])
}

fn candidates(tool: &Tool, on_preview: &Callback<Option<Rc<Pattern>>>) -> Html {
    let advice = &tool.advice;
    let item = |(index, Candidate { letters, score, outlook }): (usize, &Candidate)| {
        let (class, verdict, fill) = match outlook {
            Outlook::Fills(fill) => ("fills", "✓ fills", Some(Rc::new(fill.clone()))),
            Outlook::DeadEnd => ("dead-end", "✗ dead end", None),
            Outlook::Unknown => ("unknown", "not yet known", None),
        };
        let label = group([
            text("code", "", spell(letters)),
            text("span", "aside", *score),
            text("span", class, verdict),
        ]);
        let (show, hide) =
            (on_preview.reform(move |()| fill.clone()), on_preview.reform(|()| None));
        html! {
            <li onmouseenter={show.reform(drop)} onfocusin={show.reform(drop)} onmouseleave={hide.reform(drop)} onfocusout={hide.reform(drop)}>
                {button(label, tool.does(Action::Candidate(index))).class("entry").html()}
            </li>
        }
    };
    let (dead, live): (Vec<_>, Vec<_>) =
        advice.candidates.iter().enumerate().partition(|(_, it)| it.outlook == Outlook::DeadEnd);
    let remark = match tool.desk.order_in_hand() {
        Some(Order::Advise { .. }) if advice.candidates.is_empty() => "Looking for words…".into(),
        None if live.is_empty() && !dead.is_empty() => {
            "Every word tried here is a dead end. Press Fill to see where the grid fails.".into()
        }
        Some(Order::Advise { .. }) | None => {
            format!(
                "{} for the typed letters. Each of the best is checked by filling the rest.",
                counted(advice.matches, "word")
            )
        }
        Some(_) => return aside("Words are checked once the search is over."),
    };
    let dead_ends = fold("Dead ends", [tag("ul", "candidates", dead.iter().copied().map(item))]);
    group([
        aside(remark),
        tag("ul", "candidates", live.into_iter().map(item)),
        if dead.is_empty() { Html::default() } else { dead_ends },
    ])
}
