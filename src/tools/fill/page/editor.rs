//! The grid being edited, and the tools for tapping in it.

use std::collections::{HashMap, HashSet};

use yew::prelude::*;

use super::Tool;
use crate::grid::{Pattern, Position, Slot, Square};
use crate::platform::page;
use crate::shell::parts::controls::{bare_field, button, form, group, sets, setter, text};
use crate::shell::parts::dropdown::dropdown;
use crate::shell::parts::grid::{CellView, GridEvent, GridView};
use crate::shell::parts::machine::Same;
use crate::shell::parts::workbench::actions;
use crate::tools::fill::{Action, Edit, Tap};

const GRID: &str = "fill-grid";
/// A cell is very tight when a slot through it has this many words left, or fewer.
const VERY_TIGHT: u32 = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    /// The grid as it would be after a click on the candidate being pointed at.
    pub preview: Option<Same<Pattern>>,
    /// The main action.
    pub children: Html,
}

fn cells_of(slots: impl IntoIterator<Item = Slot>) -> HashSet<Position> {
    slots.into_iter().flat_map(|slot| slot.segment.positions()).collect()
}

fn cell_views(
    tool: &Tool,
    preview: Option<Same<Pattern>>,
) -> impl Fn(Position) -> CellView + use<> {
    let (work, review) = (tool.session.work.clone(), &tool.search.advice.review);
    let progress = tool.search.filling.as_ref().and_then(|filling| filling.progress.clone());
    let is_calm = tool.search.filling.is_none() && preview.is_none();
    let numbers: HashMap<_, _> =
        tool.view.slots.iter().map(|it| (it.segment.start, it.name.number)).collect();
    let (unlisted, shared_roots) = (tool.listing_flaws(), tool.shared_roots());
    let outside_bank = cells_of(tool.outside_bank().iter().map(|entry| entry.slot));
    let flaws = tool.view.flaws.iter().chain(&shared_roots).chain(&unlisted);
    let flaws = flaws.filter(|_| is_calm);
    let flawed: HashSet<_> = flaws.flat_map(|flaw| flaw.cells.clone()).collect();
    let tight: HashMap<_, _> = review.tight.iter().copied().filter(|_| is_calm).collect();
    let trouble = match (&tool.search.failure, &progress) {
        (Some(failure), _) => failure.slot,
        (_, Some(progress)) => progress.trouble,
        _ => review.dead_end.as_ref().and_then(|proof| proof.slot()).filter(|_| is_calm),
    };
    let wanted = tool.asked_for();
    let is_preferred = |slot: &Slot| {
        work.crossword.solution_of(slot.segment).is_some_and(|it| wanted.contains(&it))
    };
    let preferred = cells_of(tool.view.slots.iter().copied().filter(is_preferred));
    let (trouble, in_word, tool) = (cells_of(trouble), cells_of(tool.slot()), tool.clone());
    move |at| {
        let cell = &work.crossword.grid[at];
        let own = cell.light().map_or("", |light| light.solution.as_str());
        let is_typed = !own.is_empty() && !work.filled.contains(&at);
        let overlay =
            preview.as_deref().or(progress.as_ref().map(|it| &it.grid)).and_then(|it| it.get(at));
        let letter = match overlay.filter(|_| !is_typed) {
            Some(Square::Letter(letter)) => letter.as_str(),
            Some(_) => "",
            None => own,
        };
        let words_left = tight.get(&at).filter(|_| own.is_empty());
        CellView::of(cell, letter, numbers.get(&at).copied())
            .marked("filled", !is_typed && !letter.is_empty())
            .marked("changes", preview.is_some() && letter != own)
            .marked("preferred", is_calm && preferred.contains(&at))
            .marked(
                if words_left <= Some(&VERY_TIGHT) { "very-tight" } else { "tight" },
                words_left.is_some(),
            )
            .marked("outside-bank", is_calm && outside_bank.contains(&at))
            .marked("in-word", tool.editor.anchor.is_none() && in_word.contains(&at))
            .marked("selected", tool.is_selected(at))
            .marked("flawed", flawed.contains(&at))
            .marked("trouble", trouble.contains(&at))
    }
}

fn edit(tool: &Tool, event: GridEvent) -> Edit {
    match event {
        GridEvent::Tap(position) => Edit::Tap(position),
        GridEvent::Drag { from, to, .. } => Edit::Select { from, to },
        GridEvent::Text(typed) => Edit::Type(typed),
        GridEvent::Arrow { direction, shift: true } => Edit::Stretch(direction),
        GridEvent::Arrow { direction, .. } => Edit::Move(direction),
        GridEvent::Tab { backwards } => Edit::NextSlot { backwards },
        GridEvent::Enter => Edit::Turn,
        GridEvent::Backspace if tool.editor.anchor.is_none() => Edit::Backspace,
        GridEvent::Backspace | GridEvent::Delete => Edit::Delete,
        GridEvent::Escape => Edit::Deselect,
    }
}

#[component]
pub fn Editor(Props { tool, preview, children }: &Props) -> Html {
    let rebus = use_state(|| None::<String>);
    let crossword = &tool.session.work.crossword;
    let on = tool.on({
        let tool = tool.clone();
        move |event| Action::Edit(edit(&tool, event))
    });
    let clue =
        tool.slot().and_then(|slot| crossword.clues.iter().find(|clue| clue.slot == slot.name));
    let context = clue.map(|clue| format!("{}. {}", clue.slot, clue.text)).unwrap_or_default();
    let does = |label, edit| button(label, tool.does(Action::Edit(edit)));
    let taps = [
        (Tap::Block, "Place blocks"),
        (Tap::Bar, "Place bars"),
        (Tap::Circle, "Place circles"),
        (Tap::Select, "Select cells"),
    ];
    let has_fill = !tool.session.work.filled.is_empty();
    use_effect_with(rebus.is_some(), |&is_open| {
        is_open.then(|| page::focus_first(&[".stage .guess input"]));
    });
    let current =
        crossword.grid[tool.editor.cursor.position].light().map(|light| light.solution.clone());
    let rebus_form = (*rebus).clone().map(|typed| {
        let field = bare_field(
            "Letters of the rebus".into(),
            "Several letters for this cell",
            &typed,
            setter(&rebus).reform(Some),
        );
        let (tool, rebus) = (tool.clone(), rebus.setter());
        let submit = Callback::from(move |()| {
            tool.act(Action::Edit(Edit::Rebus(typed.clone())));
            rebus.set(None);
            page::focus(GRID);
        });
        form("guess", submit, "Put in the cell", [field])
    });
    group([
        html! {
            <GridView id={GRID} name="Grid" class="dense" size={crossword.grid.size()} cursor={tool.editor.cursor.position} {on} context={context.clone()}
                cell={Callback::from(cell_views(tool, preview.clone()))} takes_tab=true
                takes_letters={tool.editor.tap == Tap::Type} takes_drags={tool.editor.tap == Tap::Select} />
        },
        match taps.iter().find(|it| it.0 == tool.editor.tap) {
            Some((Tap::Select, _)) if tool.editor.anchor.is_none() => {
                text("p", "remark", "Drag across the cells, or tap two corners.")
            }
            Some((Tap::Block, _)) => {
                text("p", "remark mode", "A tap now adds a block, or takes one away.")
            }
            Some((Tap::Bar, _)) => text(
                "p",
                "remark mode",
                "Taps on a cell now put a bar on its right, below it, both or neither.",
            ),
            Some((Tap::Circle, _)) => {
                text("p", "remark mode", "A tap now adds a circle, or takes one away.")
            }
            _ => text("p", "remark entry-line", &context),
        },
        actions([
            children.clone(),
            match tool.editor.tap {
                Tap::Type => does("Deselect", Edit::Deselect).when(tool.editor.anchor.is_some()),
                _ => does("Done", Edit::SetTap(Tap::Type)).icon("check").html(),
            },
            dropdown(
                "Edit",
                Some("pencil"),
                [
                    group(taps.map(|(tap, label)| {
                        does(label, Edit::SetTap(tap)).when(tap != tool.editor.tap)
                    })),
                    button("Several letters in this cell", sets(&rebus, current.clone()))
                        .when(current.is_some()),
                    button("Fill afresh", tool.does(Action::Fill)).when(tool.needs_repair()),
                    button("Fill again", tool.does(Action::Fill))
                        .when(super::offers_another_grid(tool)),
                    does("Keep the filled letters", Edit::Accept).when(has_fill),
                    does("Clear the filled letters", Edit::ClearFill).when(has_fill),
                ],
            ),
        ]),
        rebus_form.unwrap_or_default(),
    ])
}
