//! What is wrong with the grid, and its figures.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::Tool;
use crate::kinds::crossword::Cell;
use crate::shell::parts::controls::{aside, button, group, tag, text};
use crate::text::{Spelling, counted, letters, spell};
use crate::tools::fill::{Action, Edit, phrases};

const WEAKEST_SHOWN: usize = 8;

fn mean_score(tool: &Tool) -> Option<String> {
    let scores: Vec<_> = tool
        .search
        .advice
        .review
        .entries
        .iter()
        .filter_map(|entry| entry.score)
        .map(f64::from)
        .collect();
    let is_current = tool.search.filling.is_none() && !scores.is_empty();
    is_current
        .then(|| format!(" Mean score {:.1}.", scores.iter().sum::<f64>() / scores.len() as f64))
}

pub fn complaints(tool: &Tool) -> Vec<String> {
    let review = &tool.search.advice.review;
    let (unlisted, shared_roots) = (tool.listing_flaws(), tool.shared_roots());
    let flaws = tool.view.flaws.iter().chain(&unlisted).chain(&shared_roots);
    let flaws = flaws.map(|flaw| flaw.message.clone());
    review.dead_end.iter().map(ToString::to_string).chain(flaws).collect()
}

/// How many of its topic's or list's words the grid has, if it is from one.
pub fn topic_count(tool: &Tool) -> Option<String> {
    let work = &tool.session.work;
    let (placed, all) = (work.topic_words().0.len(), work.topic.len());
    (all > 0).then(|| match work.is_topic_own {
        true => format!("{placed} of your {all} are in."),
        false => format!("{placed} on the subject."),
    })
}

/// The grid's figures in one line.
pub fn headline(tool: &Tool) -> String {
    let grid = &tool.session.work.crossword.grid;
    let blocks = grid.cells().iter().filter(|cell| **cell == Cell::Block).count();
    let words = counted(tool.view.slots.len(), "word");
    let score =
        topic_count(tool).map(|it| format!(" {it}")).or(mean_score(tool)).unwrap_or_default();
    format!("{}, {words}, {}.{score}", grid.size(), counted(blocks, "block"))
}

/// The first thing that is wrong with the grid.
pub fn first_complaint(tool: &Tool) -> String {
    match &complaints(tool)[..] {
        _ if tool.search.failure.is_some() || tool.search.filling.is_some() => String::new(),
        [] => String::new(),
        [only] => only.clone(),
        [first, rest @ ..] => format!("{first} See Checks for {} more.", rest.len()),
    }
}

/// Names the entries that are worth a second look.
pub fn outside_bank(tool: &Tool) -> String {
    let entries = tool.outside_bank();
    let names: Vec<_> =
        entries.iter().map(|it| format!("{} ({})", it.word, it.slot.name)).collect();
    match names.is_empty() || tool.search.filling.is_some() {
        true => String::new(),
        false => format!("Less familiar, and underlined: {}.", names.join(", ")),
    }
}

pub fn panel(tool: &Tool) -> Html {
    let complaints = complaints(tool);
    let mut lengths: BTreeMap<_, usize> = BTreeMap::new();
    tool.view.slots.iter().for_each(|slot| *lengths.entry(slot.segment.len).or_default() += 1);
    let most = lengths.values().copied().max().unwrap_or(1);
    let bars = lengths.iter().map(|(length, count)| {
        html! { <li style={format!("--share:{}%", 100 * count / most)}><span>{format!("{length} letters")}</span><i /><b>{count}</b></li> }
    });
    let mut weakest: Vec<_> = tool.search.advice.review.entries.iter().collect();
    weakest.sort_by_key(|entry| entry.score);
    let weakest: Vec<_> = (weakest.into_iter().take(WEAKEST_SHOWN))
        .map(|entry| {
            let label = format!(
                "{} {}",
                entry.word,
                entry.score.map_or("unlisted".into(), |it| it.to_string())
            );
            tag(
                "li",
                "",
                [button(label, tool.does(Action::Edit(Edit::GoTo(entry.slot.name))))
                    .class("chip")
                    .html()],
            )
        })
        .collect();
    group([
        text("h2", "minor", "Warnings"),
        match complaints.is_empty() {
            true if !tool.is_reviewed() => Html::default(),
            true => aside(
                "None: no unlisted, short or unchecked entries, pieces, repeats or shared roots.",
            ),
            false => {
                tag("ul", "left-out", complaints.iter().map(|complaint| text("li", "", complaint)))
            }
        },
        match tool.session.work.obstacle() {
            _ if tool.is_reviewed() => Html::default(),
            Some(_) => aside("This grid's entries cannot be checked against the word lists."),
            None => aside("The entries have yet to be checked against the word lists."),
        },
        aside(
            "A red corner marks a warning. Shaded cells have few words left, and darker ones three or fewer.",
        ),
        text("h2", "minor", "Lengths"),
        tag("ul", "lengths", bars),
        if weakest.is_empty() {
            Html::default()
        } else {
            group([text("h2", "minor", "Lowest scores"), tag("ul", "chips", weakest)])
        },
    ])
}

/// Which of the preferred words are in the grid, and which are not.
pub fn preferred(tool: &Tool) -> Html {
    let work = &tool.session.work;
    let is_used = |phrase: &String| {
        let word = spell(&letters(phrase, Spelling::USUAL));
        work.crossword.clues.iter().any(|clue| clue.answer == word)
    };
    let (used, unused): (Vec<_>, Vec<_>) = phrases(&work.preferred).into_iter().partition(is_used);
    let (banned, unused) = unused.into_iter().partition(|it| tool.is_banned(it));
    let line = |label, words: Vec<String>| {
        if words.is_empty() {
            Html::default()
        } else {
            aside(format!("{label}: {}.", words.join(", ")))
        }
    };
    group([
        line("In the grid, marked green", used),
        line("Not used", unused),
        line("Banned, so not used", banned),
    ])
}
