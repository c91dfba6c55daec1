//! The whole picture: while it is read, and with four corners to put round its grid.

use web_sys::{Element, File};
use yew::prelude::*;

use super::{Tool, ways_in};
use crate::engines::picture::Wanted;
use crate::grid::{Position, Size};
use crate::platform::page;
use crate::shell::parts::controls::{button, choice, error, group, row, status, tag, text, when};
use crate::shell::parts::grid::cell_under;
use crate::shell::parts::photograph::photograph;
use crate::shell::parts::toolbar::news;
use crate::shell::parts::workbench::{main_action, size_fields};
use crate::shell::tool_page::{ToolPage, show};
use crate::tools::picture::{Action, Framing, PictureTool};
use crate::tools::solve_search::SolveTool;

const NO_GRID: &str = "No grid was found in this picture. If it has one, put the corners round it, \
                       and give its kind or size. A closer, sharper picture may help.";
const CORNERS: [&str; 4] =
    ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
const KINDS: [(Option<Wanted>, &str); 3] = [
    (None, "Either"),
    (Some(Wanted::Search), "Word search"),
    (Some(Wanted::Crossword), "Crossword"),
];
/// An arrow key crosses the picture in so many steps, and with Shift in a tenth as many.
const KEY_STEPS: usize = 200;

pub fn view(tool: &Tool, framing: &Framing, on_file: &Callback<File>) -> Html {
    let (hints, Size { rows, cols }) = (&framing.hints, framing.size());
    let is_reading = tool.session.job.is_some() || tool.search.is_some();
    let points: String = hints.corners.iter().map(|it| format!("{} {} ", it.col, it.row)).collect();
    let region = when(!is_reading, || html! { <polygon class="region" {points} /> });
    let picture = html! {
        <div class="framed" style={format!("--rows:{rows};--cols:{cols}")}>
            {photograph(&framing.photo, hints.turns, None, region)}
            {when(!is_reading, || group((0..CORNERS.len()).map(|it| corner(tool, framing, it))))}
        </div>
    };
    let is_from_solver = framing.earlier.as_ref().is_some_and(|it| !it.read.is_crossword);
    let cancel = tool.does(Action::Cancel).reform(move |()| {
        is_from_solver.then(|| show(SolveTool::ROUTE));
    });
    let read = tool.does(Action::Read).reform(|()| page::finish_typing());
    let buttons = row([
        main_action("Read it", "check", read, is_reading.then(|| tool.does(Action::Stop))),
        button("Turn", tool.does(Action::Turn)).icon("reroll").when(!is_reading),
        button("Cancel", cancel).when(!is_reading),
    ]);
    let options = when(!is_reading, || {
        group([
            choice("Kind of puzzle", &KINDS, hints.wanted, tool.on(Action::Want)),
            size_fields(hints.size, tool.on(Action::Resize)),
            text("p", "or", "or start again"),
            row([ways_in(on_file)]),
        ])
    });
    let state = match is_reading {
        true => status("summary busy", "Reading the picture…"),
        false if framing.has_no_grid => error(Some(NO_GRID)),
        false => status("summary", "Drag the corners to just outside the grid."),
    };
    let parts = [
        text("h1", "unseen", PictureTool::NAME),
        tag("div", "stack", [state, picture]),
        tag("div", "stack", [buttons, options]),
    ];
    html! { <div key="framing">{tag("div", "top", [news(tool)])}{tag("div", "framing", parts)}</div> }
}

fn corner(tool: &Tool, framing: &Framing, index: usize) -> Html {
    let (size, at) = (framing.size(), framing.hints.corners[index]);
    let move_to = tool.on(move |to| Action::MoveCorner(index, to));
    let onpointerdown = |event: PointerEvent| {
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
    };
    let onpointermove = {
        let move_to = move_to.clone();
        move |event: PointerEvent| {
            let handle: Element = event.target_unchecked_into();
            let is_held = handle.has_pointer_capture(event.pointer_id());
            if let Some(frame) = handle.parent_element().filter(|_| is_held) {
                move_to.emit(cell_under(&event, &frame, size));
            }
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        let step = (size.longer_side() / KEY_STEPS).max(1) * if event.shift_key() { 10 } else { 1 };
        let to = match event.key().as_str() {
            "ArrowLeft" => Position { col: at.col.saturating_sub(step), ..at },
            "ArrowRight" => Position { col: at.col + step, ..at },
            "ArrowUp" => Position { row: at.row.saturating_sub(step), ..at },
            "ArrowDown" => Position { row: at.row + step, ..at },
            _ => return,
        };
        event.prevent_default();
        move_to.emit(to);
    };
    html! {
        <button type="button" aria-label={CORNERS[index]} title="Drag it, or use the arrow keys"
            style={format!("--row:{};--col:{}", at.row, at.col)}
            {onpointerdown} {onpointermove} {onkeydown} />
    }
}
