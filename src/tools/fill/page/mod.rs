//! The Grid filler page.

mod checks;
mod clues;
mod editor;
mod entries;
mod setup;
mod tool_page;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, Edit, FillTool};
use crate::engines::fill::{DesignProblem, Remedy};
use crate::job::worker::Request;
use crate::kinds::crossword::Crossword;
use crate::kinds::crossword::checks::Style;
use crate::kinds::{Info, Kind, Puzzle};
use crate::lexicon::clues::Level;
use crate::session::drafts::Clueing;
use crate::shell::parts::clueing::use_clue_memory;
use crate::shell::parts::controls::{
    aside, button, choice, file_picker, group, growing, heading, messages, problem, row, setter,
    status, tag, text,
};
use crate::shell::parts::hooks::{clue_source, use_loaded};
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::pacing::arriving_later;
use crate::shell::parts::thumbnail::thumbnail;
use crate::shell::parts::topic_picker::TopicPicker;
use crate::shell::parts::workbench::{history, invitation, workbench};
use crate::shell::publish::Publish;
use crate::text::counted;

/// How far the floor drops when nothing has been tried.
const FLOOR_STEP: u8 = 10;

type Tool = Handle<FillTool>;

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Words,
    Clues,
    Checks,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    /// Takes a puzzle or a grid.
    pub on_file: Callback<File>,
    pub on_list: Callback<File>,
    pub on_list_text: Callback<String>,
}

#[component]
pub fn FillPage(Props { tool, on_file, on_list, on_list_text }: &Props) -> Html {
    let (panel, preview) = (use_state(|| Panel::Words), use_state(|| None::<entries::Row>));
    use_effect_with((Same(Rc::clone(&tool.session.work)), tool.slot()), {
        let preview = preview.setter();
        move |_| preview.set(None)
    });
    use_clues(tool);
    let (stage, results) = match &tool.view.puzzle {
        Some(puzzle) => {
            let placed = preview.and_then(|row| entries::preview(tool, row));
            let board = html! {
                <editor::Editor tool={tool.clone()} preview={placed.map(Rc::new).map(Same)}>
                    {group([filling(tool), failure(tool)])}
                </editor::Editor>
            };
            let complaint = status("remark", checks::first_complaint(tool));
            let stage = group([
                status("summary", summary(tool)),
                board,
                publishing(tool, puzzle),
                complaint,
                status("remark", checks::outside_bank(tool)),
            ]);
            let panels =
                [(Panel::Words, "Words"), (Panel::Clues, "Clues"), (Panel::Checks, "Checks")];
            let body = match *panel {
                Panel::Words => entries::panel(tool, &setter(&preview)),
                Panel::Clues => clues::panel(tool),
                Panel::Checks => checks::panel(tool),
            };
            (stage, group([designs(tool), choice("Panel", &panels, *panel, setter(&panel)), body]))
        }
        None => (empty(tool, on_file), Html::default()),
    };
    let input = setup::panel(tool, on_file, on_list, on_list_text);
    workbench(
        "filler",
        input,
        group([messages(&tool.session.messages), stage]),
        arriving_later(results),
    )
}

/// Hands the tool the bank and the user's own clues, once there is a grid to need them.
#[hook]
fn use_clues(tool: &Tool) {
    let own = Rc::clone(&use_clue_memory().clues);
    // A failed download is tried again with the next puzzle.
    let puzzle =
        (tool.view.puzzle.is_some() || is_designing(tool)).then(|| tool.session.id.clone());
    let loaded = use_loaded(puzzle, async |puzzle| puzzle.and(Some(clue_source()))?.await.ok());
    let (source, tool) = (loaded.and_then(|it| (*it).clone()), tool.clone());
    use_effect_with((source.map(Same), Same(own)), move |(source, Same(own))| {
        if let Some(Same(source)) = source {
            let (source, own) = (Rc::clone(source), Rc::clone(own));
            tool.act(Action::Clueing(Clueing { source, own, level: Level::Adult }));
        }
    });
}

fn is_designing(tool: &Tool) -> bool {
    matches!(tool.session.request_in_hand(), Some(Request::Design { .. }))
}

fn empty(tool: &Tool, on_file: &Callback<File>) -> Html {
    if is_designing(tool) {
        return tag(
            "div",
            "invitation",
            [status("", summary(tool)), button("Stop", tool.does(Action::Stop)).html()],
        );
    }
    let pattern = DesignProblem::pattern(15, Style::American);
    invitation(
        "Pick a pattern, paste a grid or give a theme, and Fill finds the words.",
        [
            button(
                "Try an example",
                tool.does(Action::Design(DesignProblem { polish: true, ..pattern.clone() })),
            )
            .primary()
            .html(),
            topic_picker(tool),
            button("Pick a 15 × 15 pattern", tool.does(Action::Design(pattern))).html(),
            file_picker("Open a file", on_file.clone()),
            history(tool),
        ],
    )
}

fn topic_picker(tool: &Tool) -> Html {
    html! { <TopicPicker takes_all=true on_pick={tool.on(Action::DesignTopic)}>{setup::new_shape(tool)}</TopicPicker> }
}

fn summary(tool: &Tool) -> Html {
    // Figures that change ten times a second are not for reading out.
    let busy = |doing: &str, figures: String| {
        group([text("span", "busy", doing), html! { <span aria-hidden="true">{figures}</span> }])
    };
    match &tool.search.filling {
        Some(filling) if filling.has_fill => busy("Filled. Polishing…", String::new()),
        Some(filling) => {
            let best = filling.progress.as_ref().map(|it| {
                format!(" {:.0} s, at best {:.0}% full.", filling.seconds, 100.0 * it.best_share)
            });
            busy("Filling…", best.unwrap_or_default())
        }
        None if is_designing(tool) => busy(
            "Designing…",
            format!(" {} tried.", counted(tool.designer.patterns_tried, "pattern")),
        ),
        None => checks::headline(tool).into(),
    }
}

fn is_busy(tool: &Tool) -> bool {
    tool.search.filling.is_some() || is_designing(tool)
}

fn filling(tool: &Tool) -> Html {
    let work = &tool.session.work;
    let has_fill = !work.filled.is_empty();
    let repair = tool.needs_repair();
    let label = match (tool.editor.anchor, has_fill) {
        (Some(_), _) => "Fill the selection",
        (None, true) => "Fill again",
        (None, false) => "Fill",
    };
    let fill = button(label, tool.does(Action::Fill)).enabled(work.obstacle().is_none());
    let edit = |label, edit, is_shown| button(label, tool.does(Action::Edit(edit))).when(is_shown);
    group([
        tag(
            "div",
            "row actions",
            [
                button("Repair the fill", tool.does(Action::Repair)).primary().when(repair),
                if repair { fill } else { fill.primary() }.html(),
                button("Stop", tool.does(Action::Stop)).enabled(is_busy(tool)).html(),
                edit("Accept", Edit::Accept, has_fill),
                edit("Clear fill", Edit::ClearFill, has_fill),
                edit("Deselect", Edit::Deselect, tool.editor.anchor.is_some()),
                history(tool),
            ],
        ),
        work.obstacle().map(aside).unwrap_or_default(),
    ])
}

fn publishing(tool: &Tool, puzzle: &Rc<Puzzle>) -> Html {
    let work = &tool.session.work;
    let drafts =
        work.crossword.clues.iter().filter(|clue| work.drafts.contains(&clue.text)).count();
    let on_open = if is_busy(tool) { tool.does(Action::Stop) } else { Callback::noop() };
    tag(
        "div",
        "row actions",
        [html! { <Publish puzzle={Same(Rc::clone(puzzle))} {drafts} {on_open} /> }],
    )
}

/// Why there is no fill, and the changes that would give one.
fn failure(tool: &Tool) -> Html {
    let Some(failure) = &tool.search.failure else { return Html::default() };
    let remedies = failure.remedies.iter().enumerate().map(|(index, (remedy, _))| {
        let label = match remedy {
            Remedy::LowerFloor(floor) => format!("Allow scores from {floor}"),
            Remedy::Remove { slot, letters, .. } => format!("Remove {letters} from {}", slot.name),
            Remedy::AddBlocks(cells) => {
                format!("Add {} at {}", counted(cells.len(), "block"), cells[0])
            }
        };
        button(label, tool.does(Action::Remedy(index))).small().html()
    });
    let is_trying = matches!(tool.session.request_in_hand(), Some(Request::Remedy { .. }));
    let remark = match (failure.remedies.is_empty(), is_trying) {
        (false, _) => "Each of these was tried, and fills:",
        (true, true) => "Trying changes that might help…",
        (true, false) => "",
    };
    let floor = tool.session.work.min_score;
    let is_floor_tried =
        failure.remedies.iter().any(|(remedy, _)| matches!(remedy, Remedy::LowerFloor(_)));
    let lower = floor.saturating_sub(FLOOR_STEP);
    problem([
        text("p", "", &failure.message),
        aside(remark),
        row([growing(remedies)]),
        row([
            button(
                format!("Untried: allow scores from {lower}"),
                tool.does(Action::LowerFloor(lower)),
            )
            .small()
            .when(floor > 0 && !is_floor_tried),
            button("Keep trying", tool.does(Action::KeepTrying)).small().when(!failure.is_proved),
        ]),
    ])
}

fn designs(tool: &Tool) -> Html {
    let work = &tool.session.work;
    if work.designs.is_empty() {
        return Html::default();
    }
    let shown = work.crossword.pattern();
    let buttons = work.designs.iter().enumerate().filter_map(|(index, design)| {
        let crossword = Crossword::from_pattern(Info::default(), &design.pattern()?);
        let (words, score) = (counted(crossword.slots().len(), "word"), &design.mean_score);
        let picture = thumbnail(&crossword.thumbnail());
        let label = group([picture, text("small", "", score)]);
        let choice = button(label, tool.does(Action::OpenDesign(index)))
            .class("picture")
            .named(format!("Grid {}: {words}, mean score {score}", index + 1));
        Some(choice.pressed(design.is_filled_as(&shown)).html())
    });
    let theme =
        (!work.theme.is_empty()).then(|| aside(format!("Theme: {}", work.theme.join(" · "))));
    group([heading("Finished grids, best first"), theme.unwrap_or_default(), row(buttons)])
}
