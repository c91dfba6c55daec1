//! The newspaper crossword's page.

mod checks;
mod clues;
mod editor;
mod entries;
mod manuscript;
mod setup;
mod start;
mod tool_page;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Action, FillTool};
use crate::engines::fill::{DesignProblem, Remedy};
use crate::job::worker::Request;
use crate::kinds::crossword::Crossword;
use crate::kinds::crossword::checks::SHORTEST_ENTRY;
use crate::kinds::{Info, Kind, Puzzle};
use crate::lexicon::bank::key_of;
use crate::lexicon::clues::Level;
use crate::platform::page;
use crate::session::drafts::Clueing;
use crate::shell::parts::clueing::use_clue_memory;
use crate::shell::parts::controls::{
    aside, button, group, growing, problem, row, sets, setter, status, tag, text, when,
};
use crate::shell::parts::hooks::{clue_source, use_loaded, use_reveal};
use crate::shell::parts::machine::{Handle, Same};
use crate::shell::parts::pacing::arriving_later;
use crate::shell::parts::thumbnail::thumbnail;
use crate::shell::parts::toolbar::{Toolbar, new_puzzle, title_field};
use crate::shell::parts::workbench::{Panel, main_action, use_workbench};
use crate::shell::publish::Publish;
use crate::text::counted;

/// How far the floor drops when nothing has been tried.
const FLOOR_STEP: u8 = 10;

type Tool = Handle<FillTool>;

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
    let preview = use_state_eq(|| None::<entries::Row>);
    use_effect_with((Same(Rc::clone(&tool.session.work)), tool.slot()), {
        let preview = preview.setter();
        move |_| preview.set(None)
    });
    use_clues(tool);
    let has_manuscript_open = use_state(|| false);
    let bench = use_workbench(tool.view.puzzle.as_ref().map(|_| tool.session.id.clone()));
    let remedies = tool.search.failure.as_ref().map(|it| (it.message.clone(), it.remedies.len()));
    use_reveal(remedies, ".verdict .problem");
    let slot = tool.slot();
    use_effect_with(slot, |_| page::show_in(".results", ".current"));
    let Some(puzzle) = &tool.view.puzzle else {
        return start::panel(tool, on_file, on_list, on_list_text);
    };
    let work = &tool.session.work;
    let info = work.crossword.info.clone();
    let title = title_field::<FillTool>(
        &info.title.clone(),
        "Untitled crossword",
        tool.on(move |title| Action::Info(Info { title, ..info.clone() })),
    );
    let another = match work.topic.is_empty() {
        true => Action::Design(DesignProblem::pattern(
            work.crossword.grid.size().longer_side(),
            work.style,
        )),
        false => Action::Redesign,
    };
    let toolbar = Toolbar {
        title,
        publish: publishing(tool, puzzle),
        more: group([
            new_puzzle(tool),
            button("Another pattern of blocks", tool.does(another)).icon("reroll").html(),
            button("Manuscript for an editor", sets(&has_manuscript_open, true))
                .icon("file")
                .html(),
        ]),
    };
    let placed = preview.and_then(|row| entries::preview(tool, row));
    let verdict = tag(
        "div",
        "verdict stack",
        [
            failure(tool),
            work.obstacle().map(aside).unwrap_or_default(),
            status("warning", checks::first_complaint(tool)),
            status("aside", checks::outside_bank(tool)),
        ],
    );
    // Beside the grid it is in view, where under a large one it would not be.
    let news = group([verdict, entries::alternatives(tool, &setter(&preview))]);
    let (beside, below) =
        if bench.is_wide { (news, Html::default()) } else { (Html::default(), news) };
    let stage = group([
        status("summary", summary(tool)),
        html! { <editor::Editor tool={tool.clone()} preview={placed.map(Rc::new).map(Same)}>{filling(tool)}</editor::Editor> },
        below,
        when(*has_manuscript_open, || {
            html! { <manuscript::ManuscriptDialog tool={tool.clone()} on_close={sets(&has_manuscript_open, false)} /> }
        }),
    ]);
    let input =
        || group([beside.clone(), topic_words(tool), designs(tool), setup::panel(tool, on_list)]);
    let words = || arriving_later(entries::panel(tool, &setter(&preview)));
    let (clues, checks) = (|| clues::panel(tool), || checks::panel(tool));
    let mut results: [Panel; 3] = [("Words", &words), ("Clues", &clues), ("Checks", &checks)];
    // Someone who was handed a finished puzzle reads its clues first.
    if !work.designs.is_empty() {
        results.swap(0, 1);
    }
    bench.html("filler", toolbar.html(tool), stage, ("Grid", &input), &results)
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
        None if tool.search.refills.is_waiting => busy("Looking for another fill…", String::new()),
        None if is_designing(tool) => {
            let tried = || format!("{} tried.", counted(tool.designer.patterns_tried, "pattern"));
            busy("Designing…", format!(" {}", checks::topic_count(tool).unwrap_or_else(tried)))
        }
        None => checks::headline(tool).into(),
    }
}

fn is_busy(tool: &Tool) -> bool {
    tool.search.filling.is_some() || tool.search.refills.is_waiting || is_designing(tool)
}

/// Someone who asked for a subject wants it done again, more than they want its fill changed.
fn offers_another_grid(tool: &Tool) -> bool {
    let work = &tool.session.work;
    !work.topic.is_empty()
        && work.crossword.is_filled()
        && tool.editor.anchor.is_none()
        && !tool.needs_repair()
}

/// The main action, which is to fill whatever most needs it.
fn filling(tool: &Tool) -> Html {
    let (label, action) = match (tool.editor.anchor, tool.session.work.filled.is_empty()) {
        (Some(_), _) => ("Fill the selection", Action::Fill),
        _ if tool.needs_repair() => ("Repair the fill", Action::Repair),
        _ if offers_another_grid(tool) => ("Another grid", Action::Redesign),
        (None, false) => ("Fill again", Action::Fill),
        (None, true) => ("Fill", Action::Fill),
    };
    let stop = is_busy(tool).then(|| tool.does(Action::Stop));
    let can_fill = tool.session.work.obstacle().is_none();
    group(can_fill.then(|| main_action(label, "spark", tool.does(action), stop)))
}

fn publishing(tool: &Tool, puzzle: &Rc<Puzzle>) -> Html {
    let work = &tool.session.work;
    let drafts =
        work.crossword.clues.iter().filter(|clue| work.drafts.contains(&clue.text)).count();
    let on_open = if is_busy(tool) { tool.does(Action::Stop) } else { Callback::noop() };
    html! { <Publish id={tool.session.id.clone()} puzzle={Same(Rc::clone(puzzle))} {drafts} warnings={checks::complaints(tool)} can_play=true {on_open} /> }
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

fn topic_words(tool: &Tool) -> Html {
    let (placed, left_over) = tool.session.work.topic_words();
    let list = |title, words: Vec<&str>| {
        when(!words.is_empty(), || group([text("h2", "minor", title), aside(words.join(", "))]))
    };
    let side = tool.session.work.crossword.grid.size().longer_side();
    let cannot_fit = |word: &&str| {
        !(SHORTEST_ENTRY..=side).contains(&key_of(word).chars().count())
            || word.contains(char::is_numeric)
    };
    let (misfits, left_over) = left_over.into_iter().partition(cannot_fit);
    group([
        list("In the grid, marked green", placed),
        list("Left over, for lack of room", left_over),
        list("Too long, too short, or with digits", misfits),
    ])
}

fn designs(tool: &Tool) -> Html {
    let work = &tool.session.work;
    let shown = work.crossword.pattern();
    // A topic has one design, which needs offering only once the grid has left it.
    if work.designs.is_empty()
        || !work.topic.is_empty() && work.designs.iter().all(|it| it.is_filled_as(&shown))
    {
        return Html::default();
    }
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
    group([
        text("h2", "minor", "Finished grids"),
        theme.unwrap_or_default(),
        row(buttons),
        aside("A higher score means better-known words."),
    ])
}
