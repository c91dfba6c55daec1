//! A grid that was read, beside its straightened picture, with a cut-out of the cursor's cell.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{aside, button, group, setter, tag, when};
use super::grid::{CellView, GridEvent, GridView};
use super::machine::Same;
use super::workbench::actions;
use crate::grid::cursor::Cursor;
use crate::grid::{Position, Size};
use crate::platform::page;
use crate::session::photo::Scan;
use crate::text::counted;

const GRID: &str = "read-grid";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub size: Size,
    pub cell: Callback<Position, CellView>,
    pub doubtful: Vec<Position>,
    /// With none, the grid stands alone.
    pub scan: Option<Same<Scan>>,
    /// What stands in place of the choices until a cell is doubted or tapped.
    pub invitation: &'static str,
    /// What a cell could be made into.
    pub choices: Callback<Position, Html>,
    pub on_reframe: Callback<Rc<Scan>>,
    #[prop_or_default]
    pub on_press: Callback<Position>,
    #[prop_or_default]
    pub on_type: Callback<(Position, String)>,
}

pub fn doubts_in_words(count: usize, noun: &str) -> String {
    match count {
        0 => "No doubts.".into(),
        _ => format!("{} to check.", counted(count, noun)),
    }
}

#[component]
pub fn Comparison(props: &Props) -> Html {
    let (size, doubtful) = (props.size, props.doubtful.clone());
    let cursor = use_state(|| doubtful.first().copied());
    let here = cursor.filter(|&at| size.contains(at)).unwrap_or_default();
    // A narrow screen has room for one of the two, so they take turns in the same place.
    let shows_picture = use_state(|| false);
    let scan = props.scan.clone().filter(|scan| scan.read.size == size);
    let address = use_memo(scan.clone(), |scan| {
        scan.as_ref().map(|scan| AttrValue::from(scan.read.straightened.clone()))
    });
    let on = {
        let (cursor, on_press, on_type) =
            (cursor.setter(), props.on_press.clone(), props.on_type.clone());
        move |event| match event {
            GridEvent::Tap(at) => {
                cursor.set(Some(at));
                on_press.emit(at);
            }
            GridEvent::Arrow { direction, .. } => {
                let from = Cursor { position: here, ..Cursor::default() };
                cursor.set(Some(from.moved(direction, size, |_| true).position));
            }
            GridEvent::Text(typed) if typed != " " => on_type.emit((here, typed)),
            GridEvent::Text(_) | GridEvent::Enter => on_press.emit(here),
            _ => {}
        }
    };
    let mut others = doubtful.iter().copied().filter(|&at| at != here && size.contains(at));
    let next = others.clone().find(|&at| at > here).or(others.next());
    let go_on = setter(&cursor).reform(move |()| {
        page::focus(GRID);
        next.or(Some(here))
    });
    let next = button("Next", go_on).named("Next to check").when(next.is_some());
    let view = props.cell.clone();
    let cell = move |at| view.emit(at).marked("doubtful", doubtful.contains(&at));
    let picture = |class: &'static str, alt: &'static str| {
        group(address.iter().map(|src| html! { <div {class}><img {src} {alt} /></div> }))
    };
    let is_flipped = *shows_picture;
    let switch = button("Compare", setter(&shows_picture).reform(move |()| !is_flipped))
        .class("compare")
        .pressed(is_flipped)
        .when(scan.is_some());
    let check = match *cursor {
        Some(_) => [picture("cut-out", "This cell in your picture"), props.choices.emit(here)],
        None => [aside(props.invitation), Html::default()],
    };
    let reframe = group(props.scan.clone().map(|Same(scan)| {
        button("Wrong grid?", props.on_reframe.reform(move |()| Rc::clone(&scan))).html()
    }));
    let Position { row, col } = here;
    html! {
        <div class={classes!("comparison", "stack", shows_picture.then_some("flipped"))}
            style={format!("--rows:{};--cols:{};--row:{row};--col:{col}", size.rows, size.cols)}>
            <div class="pair">
                {picture("straightened", "The grid in your picture, straightened")}
                <GridView id={GRID} name={props.name} class="dense" {size} cell={Callback::from(cell)} cursor={here}
                    on={Callback::from(on)} />
            </div>
            {tag("div", "row actions cell-check", check)}
            {actions([switch, next, reframe])}
            {when(props.scan.is_none(), || aside("Pictures are never stored. Open yours again to see it."))}
        </div>
    }
}
