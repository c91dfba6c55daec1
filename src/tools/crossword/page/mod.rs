//! The Crossword page.

mod results;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, CrosswordTool};
use crate::grid::Position;
use crate::grid::cursor::Cursor;
use crate::kinds::Puzzle;
use crate::kinds::crossword::Crossword;
use crate::kinds::fill_in::fill_in_starter;
use crate::platform::page;
use crate::shell::examples;
use crate::shell::parts::controls::{
    aside, button, choice, file_picker, fold, group, heading, messages, number_field, row, setter,
    status, tag,
};
use crate::shell::parts::credits::credits_fold;
use crate::shell::parts::grid::{CellView, GridEvent, GridView, LARGEST_FITTED};
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::pacing::arriving_later;
use crate::shell::parts::thumbnail::thumbnail;
use crate::shell::parts::topic_picker::TopicPicker;
use crate::shell::parts::word_table::{Source, WordTableEditor};
use crate::shell::parts::workbench::{
    history, invitation, publish_if_current, size_fields, workbench,
};
use crate::shell::publish::{ClassSetProps, Publish};
use crate::shell::tool_page::{Shell, ToolPage, start};
use crate::text::counted;

const LONGEST_SECONDS: usize = 600;
const MOST_ATTEMPTS: usize = 10_000;

type Tool = Handle<CrosswordTool>;

impl ToolPage for CrosswordTool {
    const ROUTE: &str = "build";
    const TITLE: &str = "Crossword";

    fn view(tool: &Tool, shell: &Shell) -> Html {
        html! { <CrosswordPage tool={tool.clone()} on_file={shell.on_file()} /> }
    }

    fn take_text(tool: &Tool, text: String, notices: Vec<String>) {
        tool.act(Action::Load(text, notices));
    }

    fn take_copy(tool: &Tool, puzzle: &Puzzle, notices: Vec<String>) -> bool {
        let Puzzle::Crossword(crossword) = puzzle else { return false };
        start(tool, super::Work::of_crossword(crossword), notices)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub on_file: Callback<File>,
}

#[component]
pub fn CrosswordPage(Props { tool, on_file }: &Props) -> Html {
    let (shows_answers, cursor) = (use_state(|| true), use_state(Position::default));
    use_effect_with(tool.selected, |_| page::show_pressed_in(".results"));
    let work = &tool.session.work;
    let input = group([
        html! {
            <WordTableEditor source={Rc::clone(work) as Source} problems={tool.view.survey.problems.clone()}
                on_edit={tool.on(Action::Table)} {on_file} />
        },
        fold(
            "Size and effort",
            [
                size_fields(work.size, tool.on(Action::Resize)),
                row([
                    number_field(
                        "Seconds",
                        "auto",
                        1..=LONGEST_SECONDS,
                        work.seconds.map(|it| it as usize),
                        tool.on(|it: Option<usize>| Action::Seconds(it.map(|it| it as u64))),
                    ),
                    number_field(
                        "Attempts",
                        "auto",
                        1..=MOST_ATTEMPTS,
                        work.attempts.map(|it| it as usize),
                        tool.on(|it: Option<usize>| Action::Attempts(it.map(|it| it as u64))),
                    ),
                ]),
                aside("The best attempt is kept, and the search ends soon after every word is in."),
            ],
        ),
        credits_fold(&work.credits, tool.on(Action::Credits)),
    ]);
    let (stage, results) = match tool.view.puzzle.as_ref().map(|puzzle| (puzzle, &**puzzle)) {
        Some((puzzle, Puzzle::Crossword(crossword))) => {
            let stage = group([
                tag(
                    "div",
                    "spread",
                    [
                        status("summary", summary(tool, crossword)),
                        choice(
                            "Show",
                            &[(false, "Puzzle"), (true, "Answers")],
                            *shows_answers,
                            setter(&shows_answers),
                        ),
                    ],
                ),
                grid(tool, crossword, *shows_answers, &cursor),
                actions(tool, puzzle),
                earlier(tool),
            ]);
            (stage, group([results::left_out(tool), results::clues(tool, *shows_answers)]))
        }
        _ => (empty(tool, on_file), results::left_out(tool)),
    };
    workbench(
        "lists",
        input,
        group([messages(&tool.session.messages), stage]),
        arriving_later(results),
    )
}

fn empty(tool: &Tool, on_file: &Callback<File>) -> Html {
    if tool.is_building() {
        return status("busy", "Laying out the words…");
    }
    invitation(
        "Pick a topic, or drop, paste or type a word list, and it becomes a crossword.",
        [
            button("Try an example", tool.does(Action::Load(examples::LIST.into(), Vec::new())))
                .primary()
                .html(),
            html! { <TopicPicker on_pick={tool.on(Action::Topic)} /> },
            file_picker("Open a file", on_file.clone()),
            history(tool),
        ],
    )
}

fn summary(tool: &Tool, crossword: &Crossword) -> Html {
    let (placed, all) = (tool.view.placed.len(), tool.view.survey.usable.len());
    let count = if placed == all {
        format!("All {}", counted(all, "word"))
    } else {
        format!("{placed} of {all} words")
    };
    let progress = match tool.attempts_made {
        0 => " Improving…".into(),
        attempts => format!(" Improving, attempt {}…", attempts + 1),
    };
    let progress = tool
        .is_building()
        .then(|| html! { <span class="busy" aria-hidden="true">{progress}</span> });
    group([format!("{count} on {}.", crossword.grid.size()).into(), progress.unwrap_or_default()])
}

fn grid(
    tool: &Tool,
    crossword: &Crossword,
    shows_answers: bool,
    cursor: &UseStateHandle<Position>,
) -> Html {
    let rows = &tool.session.work.table.rows;
    let mut marks = crossword.grid.map(|_| [false; 2]);
    for &(row, place) in &tool.view.placed {
        for at in place.positions() {
            marks[at] =
                [marks[at][0] || tool.selected == Some(row), marks[at][1] || rows[row].pinned];
        }
    }
    let view = Rc::clone(&tool.view);
    let starter = if shows_answers { None } else { fill_in_starter(crossword) };
    let cell = move |at: Position| {
        let Some(Puzzle::Crossword(Crossword { grid: cells, .. })) = view.puzzle.as_deref() else {
            unreachable!("the crossword is this view's")
        };
        let is_shown = shows_answers || starter.is_some_and(|slot| slot.segment.covers(at));
        let letter = cells[at].light().filter(|_| is_shown).map_or("", |light| &light.solution);
        let [is_selected, is_pinned] = marks[at];
        CellView::of(&cells[at], letter, view.number_at(at))
            .marked("in-word", is_selected)
            .marked("pinned", is_pinned)
    };
    let size = crossword.grid.size();
    let on = Callback::from({
        let (tool, cursor) = (tool.clone(), cursor.clone());
        move |event| match event {
            GridEvent::Tap(position) => {
                cursor.set(position);
                tool.act(Action::SelectAt(position));
            }
            GridEvent::Arrow { direction, .. } => {
                let position = Some(*cursor).filter(|&at| size.contains(at)).unwrap_or_default();
                cursor.set(
                    Cursor { position, ..Cursor::default() }
                        .moved(direction, size, |_| true)
                        .position,
                );
            }
            GridEvent::Enter | GridEvent::Text(_) => tool.act(Action::SelectAt(*cursor)),
            GridEvent::Escape => tool.act(Action::Select(None)),
            _ => {}
        }
    });
    // A grid that scrolls follows its cursor, and so shows the word whose clue was picked.
    let place =
        tool.view.placed.iter().find(|&&(row, _)| Some(row) == tool.selected).map(|it| it.1);
    let elsewhere = place.filter(|it| size.longer_side() > LARGEST_FITTED && !it.covers(**cursor));
    let cursor = elsewhere.map_or(**cursor, |place| place.start);
    let selected = tool.selected.and_then(|row| rows.get(row));
    let context = selected
        .map(|row| format!("Selected: {}. {}", row.entry.word, row.entry.clue))
        .unwrap_or_default();
    html! { <GridView id="crossword-grid" name="Crossword" {size} cell={Callback::from(cell)} {cursor} {on} {context} /> }
}

fn actions(tool: &Tool, puzzle: &Rc<Puzzle>) -> Html {
    let class_set = ClassSetProps {
        original: Callback::from({
            let tool = tool.clone();
            move |()| Some(tool.original())
        }),
        kept: Same(Rc::clone(&tool.session.work.class_set)),
        on_change: tool.on(Action::ClassSet),
    };
    let left_out = tool.view.left_out.len();
    let warnings = Vec::from_iter(
        (left_out > 0).then(|| format!("The grid leaves out {}.", counted(left_out, "word"))),
    );
    let drafts = &tool.session.work.drafts;
    let drafts =
        tool.session.work.table.rows.iter().filter(|row| drafts.contains(&row.entry.clue)).count();
    tag(
        "div",
        "row actions",
        [
            button("Reroll", tool.does(Action::Reroll)).primary().html(),
            history(tool),
            publish_if_current(
                tool.is_current(),
                html! { <Publish puzzle={Same(Rc::clone(puzzle))} {class_set} {warnings} {drafts} on_open={tool.does(Action::Stop)} /> },
            ),
            button("Stop", tool.does(Action::Stop)).when(tool.is_building()),
        ],
    )
}

fn earlier(tool: &Tool) -> Html {
    let layouts = &tool.session.work.earlier;
    let buttons = layouts.iter().enumerate().rev().map(|(index, layout)| {
        let name = format!(
            "Go back to layout {}: {} on {}",
            index + 1,
            counted(layout.segments().count(), "word"),
            layout.size
        );
        button(thumbnail(&layout.thumbnail()), tool.does(Action::GoBackTo(index)))
            .class("picture")
            .named(name)
            .html()
    });
    if layouts.is_empty() {
        Html::default()
    } else {
        group([heading("Earlier layouts"), row(buttons)])
    }
}
