//! Looking over the letters and words that were read from a picture. No answer is on show.

use std::rc::Rc;

use yew::prelude::*;

use super::{Tool, not_found_list};
use crate::grid::{Grid, Position};
use crate::job::solving::SolveError;
use crate::kinds::word_search::view::Mode;
use crate::session::photo::Scan;
use crate::shell::parts::comparison::{Comparison, doubts_in_words};
use crate::shell::parts::controls::{
    aside, bare_field, button, error, group, heading, notices, status, tag, text, text_area, when,
};
use crate::shell::parts::grid::{CellView, Ground};
use crate::shell::parts::machine::Same;
use crate::shell::parts::workbench::actions;
use crate::text::{Accents, Letter, counted, letters};
use crate::tools::solve_search::{Action, Checks};

/// As many as fit beside the cut-out on a phone.
const MOST_GUESSES: usize = 4;

pub fn view(
    tool: &Tool,
    checks: &Checks,
    grid: &Grid<Letter>,
    on_mode: &Callback<Mode>,
    on_reframe: &Callback<Rc<Scan>>,
) -> Html {
    let (size, shown, corrected) = (grid.size(), grid.clone(), checks.corrected.clone());
    let cell = move |at: Position| {
        CellView { ground: Ground::Light, letter: shown[at].to_string(), ..CellView::default() }
            .marked("corrected", corrected.contains(&at))
    };
    let on_type = Callback::from({
        let tool = tool.clone();
        move |(at, typed): (Position, String)| {
            let letter = letters(&typed, Accents::Keep).pop();
            letter.into_iter().for_each(|letter| tool.act(Action::Type(at, vec![letter])));
        }
    });
    let choices = {
        let (scan, grid, on_type) = (tool.scan().cloned(), grid.clone(), on_type.clone());
        move |at| {
            let read = scan.as_ref().and_then(|it| it.read.guesses.get(size.index_of(at)));
            guesses(read.map_or("", String::as_str), &grid[at], on_type.reform(move |it| (at, it)))
        }
    };
    let comparison = html! {
        <Comparison key={tool.session.id.clone()} name="Word search" {size} cell={Callback::from(cell)}
            scan={tool.scan().cloned().map(Same)} doubtful={checks.doubtful.clone()} choices={Callback::from(choices)}
            invitation="Tap a letter to check or change it." {on_type} {on_reframe} />
    };
    let corrections = match checks.notes.len() {
        0 => String::new(),
        count => format!("{} made.", counted(count, "correction")),
    };
    let doubts = doubts_in_words(checks.doubtful.len(), "letter");
    let enter = |label, mode| button(label, on_mode.reform(move |()| mode));
    let stage = [
        status("summary", format!("{size}. {} {doubts} {corrections}", list_in_words(tool))),
        group([comparison]),
        actions([
            enter("Solve it myself", Mode::Hidden).icon("play").class("main primary").html(),
            enter("Show answers", Mode::Answers).icon("eye").html(),
        ]),
    ];
    let list = [heading("Words"), tag("div", "results stack", [words(tool, checks)])];
    tag(
        "div",
        "workbench checking listed",
        [tag("section", "stage stack", stage), tag("section", "panels", list)],
    )
}

fn list_in_words(tool: &Tool) -> String {
    let Some((search, findings)) = tool.solved() else { return String::new() };
    let found = search.words.iter().filter(|word| !word.places.is_empty()).count();
    match findings.is_discovered {
        true => "No list.".into(),
        false => format!("Found {found} of {}.", counted(search.words.len(), "word")),
    }
}

/// Pressing the letter that the cell has says that it is right.
fn guesses(read: &str, letter: &Letter, on_type: Callback<String>) -> Html {
    let typed = Some(letter.to_string()).filter(|it| !read.contains(it.as_str()));
    let guesses = read.chars().map(String::from).take(MOST_GUESSES - typed.iter().len());
    let buttons = guesses.chain(typed).map(|guess| {
        let is_it = guess == letter.as_str();
        let label = Html::from(guess.clone());
        button(label, on_type.reform(move |()| guess.clone())).class("square").pressed(is_it).html()
    });
    group([group(buttons), bare_field("Another letter".into(), "Other", "", on_type.clone())])
}

fn words(tool: &Tool, checks: &Checks) -> Html {
    let (words, findings) = (&tool.session.work.input.words, tool.findings.as_deref());
    group([
        when(!checks.notes.is_empty(), || {
            let notes = checks.notes.iter().map(|note| text("li", "", note));
            group([text("h2", "minor", "Corrections"), tag("ul", "notices", notes)])
        }),
        text_area("Words to find", "list", "", words, tool.on(Action::Words)),
        error(tool.error.as_ref().filter(|it| !matches!(it, SolveError::Grid(_)))),
        notices(findings.map_or(&[], |it| &it.notices)),
        when(words.trim().is_empty(), || {
            aside("No list was read. Type its words here, or the dictionary's will be found.")
        }),
        not_found_list(tool),
    ])
}
