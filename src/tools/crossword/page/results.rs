//! The clues, and the words that were left out with what can be done about each.

use std::rc::Rc;

use yew::prelude::*;

use super::Tool;
use crate::engines::freeform::LeftOut;
use crate::grid::Axis;
use crate::limits::BOARD_SIDE;
use crate::session::word_table::TableEdit;
use crate::shell::parts::clueing::{AddClues, OtherClue};
use crate::shell::parts::controls::{aside, button, field, group, row, tag, text, when};
use crate::shell::parts::long_list::{left_out_list, long_list};
use crate::text::{Entry, counted, unicode};
use crate::tools::crossword::Action;

/// Each new layout renumbers every clue. With more words than this, that would hold up the page,
/// so the clues wait until the search is over.
const MOST_LISTED_WHILE_BUILDING: usize = 200;

pub fn left_out(tool: &Tool) -> Html {
    let (count, tool) = (tool.view.left_out.len(), tool.clone());
    if count == 0 {
        return Html::default();
    }
    let list = left_out_list(count, move |at| left_out_word(&tool, tool.view.left_out[at]));
    group([text("h2", "minor", format!("Left out ({count})")), list])
}

fn left_out_word(tool: &Tool, (index, reason): (usize, LeftOut)) -> Html {
    let work = &tool.session.work;
    let word = &work.table.rows[index];
    let can_grow = work.size.is_some_and(|size| size.rows.min(size.cols) < BOARD_SIDE);
    let lacks_room = matches!(reason, LeftOut::TooLong | LeftOut::NoRoom);
    let lacks_crossing = !lacks_room && reason != LeftOut::TooShort;
    let fix = |label, action, applies| button(label, tool.does(action)).small().when(applies);
    let bridges =
        match tool.bridges.as_ref().filter(|(row, _)| *row == index).map(|(_, found)| found) {
            None => Html::default(),
            Some(None) => aside("Looking in the dictionary…"),
            Some(Some(found)) if found.is_empty() => {
                aside("No common word joins it to this layout. Reroll, or place it apart.")
            }
            Some(Some(found)) => row(found.iter().enumerate().map(|(at, bridge)| {
                button(format!("Add {}", bridge.word), tool.does(Action::AddBridge(at)))
                    .small()
                    .html()
            })),
        };
    tag(
        "li",
        "",
        [
            tag(
                "p",
                "",
                [text("strong", "", in_capitals(tool, &word.entry)), format!(" {reason}.").into()],
            ),
            row([
                fix(
                    "Enlarge the board",
                    Action::Enlarge(index),
                    can_grow && (lacks_room || reason == LeftOut::NoCrossing),
                ),
                fix("Place it apart", Action::Apart(index, true), lacks_crossing && !word.apart),
                fix("Add a bridging word", Action::FindBridges(index), lacks_crossing),
                fix(
                    "Must have",
                    Action::MustHave(index, true),
                    !word.must_have && matches!(reason, LeftOut::NoRoom | LeftOut::NoCrossing),
                ),
                fix("Remove it", Action::Table(TableEdit::Remove(index)), true),
            ]),
            bridges,
        ],
    )
}

pub fn clues(tool: &Tool, shows_answers: bool) -> Html {
    let (table, placed) = (&tool.session.work.table, &tool.view.placed);
    if tool.is_building() && placed.len() > MOST_LISTED_WHILE_BUILDING {
        return aside("The clues are listed when the search ends, or when you press Stop.");
    }
    let unclued =
        placed.iter().filter(|&&(row, _)| table.rows[row].entry.clue.trim().is_empty()).count();
    let is_fill_in = unclued == placed.len();
    let lists = Axis::BOTH.map(|axis| {
        let clues = tool.view.clues(axis);
        let (tool, count) = (tool.clone(), clues.len());
        let list = long_list("ul", "clues", count, move |at| {
            clue(&tool, clues[at], shows_answers, is_fill_in)
        });
        if count == 0 {
            Html::default()
        } else {
            group([text("h2", "minor", axis.to_string()), list])
        }
    });
    let remark = match is_fill_in {
        true => "With no clues, this prints as a fill-in puzzle with a word bank.".into(),
        false => format!("No clue yet for {}.", counted(unclued, "word")),
    };
    let missing = || {
        let entries = Rc::new(table.entries());
        let add = html! { <AddClues {entries} offers_child_level=true on_add={tool.on(Action::AddClues)} /> };
        tag("div", "note", [text("p", "", remark), add])
    };
    group([when(unclued > 0, missing), group(lists)])
}

fn in_capitals(tool: &Tool, entry: &Entry) -> String {
    let language = tool.session.work.table.spelling().language.unwrap_or_default();
    unicode::in_capitals(&entry.word, language.code())
}

fn clue(
    tool: &Tool,
    (number, index): (usize, usize),
    shows_answer: bool,
    is_fill_in: bool,
) -> Html {
    let work = Rc::clone(&tool.session.work);
    let (word, is_selected) = (&work.table.rows[index], tool.selected == Some(index));
    let (entry, is_draft) = (&word.entry, work.drafts.contains(&word.entry.clue));
    let badge = |label, applies: bool| when(applies, || text("span", "badge", label));
    let label = group([
        text("b", "", number),
        tag(
            "span",
            "",
            [
                if is_fill_in { entry.word.clone() } else { entry.clue.clone() }.into(),
                format!(" ({}) ", entry.enumeration_in(tool.session.work.table.spelling())).into(),
                when(shows_answer && !is_fill_in, || {
                    text("span", "answer", in_capitals(tool, entry))
                }),
                badge("no clue", !is_fill_in && entry.clue.trim().is_empty()),
                badge("draft", is_draft),
                badge("pinned", word.pinned),
                badge("must have", word.must_have),
            ],
        ),
    ]);
    let toggle = |label, is_on: bool, action: fn(usize, bool) -> Action| {
        button(label, tool.does(action(index, !is_on))).small().pressed(is_on)
    };
    let details = is_selected.then(|| {
        tag(
            "div",
            "details stack",
            [
                field(
                    "Clue",
                    &entry.clue,
                    tool.on(move |it| Action::Table(TableEdit::Clue(index, it))),
                ),
                row([
                    toggle("Pin", word.pinned, Action::Pin).html(),
                    toggle("Must have", word.must_have, Action::MustHave).html(),
                    toggle("Apart", word.apart, Action::Apart).when(word.apart),
                    html! { <OtherClue name="Other clue" class="small" on_press={tool.on(move |it| Action::OtherClue(index, it))} /> },
                    button("Keep", tool.does(Action::AcceptDraft(index))).small().when(is_draft),
                ]),
            ],
        )
    });
    let select = tool.does(Action::Select(Some(index).filter(|_| !is_selected)));
    tag(
        "li",
        "",
        [
            button(label, select).class("entry").pressed(is_selected).html(),
            details.unwrap_or_default(),
        ],
    )
}
