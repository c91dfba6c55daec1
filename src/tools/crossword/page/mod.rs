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
use crate::session::puzzle_list::PuzzleList;
use crate::session::records::Saved;
use crate::session::word_table::TableEdit;
use crate::shell::other_kinds::ListUse;
use crate::shell::parts::controls::{
    aside, button, checkbox, fold, group, number_field, row, setter, status, text, when,
};
use crate::shell::parts::credits::credits_fold;
use crate::shell::parts::grid::{CellView, GridEvent, GridView, LARGEST_FITTED};
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::pacing::arriving_later;
use crate::shell::parts::start::list_start;
use crate::shell::parts::thumbnail::thumbnail;
use crate::shell::parts::toolbar::{Toolbar, new_puzzle, title_field};
use crate::shell::parts::word_table::{Source, WordTableEditor};
use crate::shell::parts::workbench::{
    Panel, actions, answers_switch, main_action, size_fields, staleness, use_workbench,
};
use crate::shell::publish::{ClassSetProps, Publish};
use crate::shell::tool_page::{Purpose, Shell, ToolPage, start};
use crate::text::counted;

const LONGEST_SECONDS: usize = 600;
const MOST_ATTEMPTS: usize = 10_000;
const CROSSWORD: &str = "Crossword";
const FILL_IN: &str = "Fill-in";

type Tool = Handle<CrosswordTool>;

impl ToolPage for CrosswordTool {
    const ROUTE: &str = "build";
    const PURPOSE: Purpose = Purpose::Make;
    const NAME: &str = "Crossword from my words";
    const BLURB: &str = "A word list or a topic, as a worksheet";
    const PICTURE: &str = "  S  /crab /  N  /TIDES/  Y  ";
    const LIST_USES: &[ListUse<Self>] = &[
        ListUse { name: CROSSWORD, action: |list| Action::List(list, false) },
        ListUse { name: FILL_IN, action: |list| Action::List(list, true) },
    ];

    fn list(&self) -> Option<(&'static str, impl FnOnce() -> PuzzleList)> {
        let work = &self.session.work;
        let kind = if work.is_fill_in { FILL_IN } else { CROSSWORD };
        PuzzleList::on_offer(kind, &work.table, &work.drafts, &work.credits)
    }

    fn view(tool: &Tool, shell: &Shell) -> Html {
        html! { <CrosswordPage tool={tool.clone()} on_file={shell.on_file()} /> }
    }

    fn take_text(tool: &Tool, text: String, notices: Vec<String>) {
        tool.act(Action::Paste(text, notices));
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
    use_effect_with(tool.selected, |_| page::show_in(".results", ".entry[aria-pressed=true]"));
    let work = &tool.session.work;
    let bench = use_workbench((!work.is_blank()).then(|| tool.session.id.clone()));
    // A list that is cleared in order to be retyped stays on screen.
    if work.is_blank() && !tool.session.can_undo() {
        let load = tool.on(|text| Action::Load(text, Vec::new()));
        return list_start(tool, "Make the crossword", load, tool.on(Action::Topic), on_file);
    }
    let input = || {
        group([
            when(work.is_fill_in, || {
                checkbox("A fill-in puzzle, without its clues", true, tool.on(Action::FillIn))
            }),
            html! {
                <WordTableEditor source={Rc::clone(work) as Source} problems={tool.view.survey.problems.clone()}
                    on_edit={tool.on(Action::Table)} />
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
                    aside(
                        "The best attempt is kept, and the search ends soon after every word is in.",
                    ),
                ],
            ),
            credits_fold(&work.credits, tool.on(Action::Credits)),
        ])
    };
    let toolbar = Toolbar {
        title: title_field::<CrosswordTool>(
            &work.table.title,
            "Untitled crossword",
            tool.on(|it| Action::Table(TableEdit::Title(it))),
        ),
        publish: group(
            tool.view.puzzle.iter().filter(|_| tool.is_current()).map(|it| publish(tool, it)),
        ),
        more: new_puzzle(tool),
    };
    let stop = tool.is_building().then(|| tool.does(Action::Stop));
    let stage = match tool.view.puzzle.as_deref() {
        Some(Puzzle::Crossword(crossword)) => group([
            status("summary", summary(tool, crossword)),
            grid(tool, crossword, *shows_answers, &cursor),
            actions([
                main_action("Reroll", "reroll", tool.does(Action::Reroll), stop),
                answers_switch(*shows_answers, setter(&shows_answers)),
            ]),
            staleness(tool.is_current()),
            earlier(tool),
        ]),
        _ if tool.is_building() => status("waiting busy", "Laying out the words…"),
        _ => text("p", "waiting", "The crossword appears here once its list has words that fit."),
    };
    let clues =
        || arriving_later(group([results::left_out(tool), results::clues(tool, *shows_answers)]));
    let results: &[Panel] =
        if tool.view.survey.usable.is_empty() { &[] } else { &[("Clues", &clues)] };
    bench.html("lists", toolbar.html(tool), stage, ("Word list", &input), results)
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

fn publish(tool: &Tool, puzzle: &Rc<Puzzle>) -> Html {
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
    let clued = tool.session.work.table.rows.iter().filter(|_| !tool.session.work.is_fill_in);
    let drafts = clued.filter(|row| drafts.contains(&row.entry.clue)).count();
    html! { <Publish id={tool.session.id.clone()} puzzle={Same(Rc::clone(puzzle))} language={tool.session.work.table.spelling().language} {class_set} {warnings} {drafts} can_play=true on_open={tool.does(Action::Stop)} /> }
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
    when(!layouts.is_empty(), || {
        fold(format!("Earlier layouts ({})", layouts.len()), [row(buttons)])
    })
}
