//! Telling taps, drags and scrolls apart.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::GridEvent;
use crate::grid::{Position, Size};
use crate::platform::page;

/// A finger that rests so long on a grid that scrolls is about to drag.
const HOLD_MS: f64 = 250.0;

/// When a finger drags across cells, where otherwise it would scroll.
#[derive(Clone, Copy)]
pub enum FingerDrags {
    Never,
    Always,
    /// From this cell, or from any after a rest.
    WhenHeld(Option<Position>),
}

#[derive(Clone, Copy)]
struct Press {
    from: Position,
    /// The last cell that it has been dragged to.
    last: Option<Position>,
    /// It is a drag if it first moves after this time.
    drags_after: f64,
}

pub struct Pointer {
    pub down: Callback<PointerEvent>,
    /// Also for when it lets go.
    pub moved: Callback<PointerEvent>,
    pub click: Callback<MouseEvent>,
}

/// A point outside the grid counts as its nearest cell.
pub fn cell_under(event: &MouseEvent, sheet: &Element, size: Size) -> Position {
    let bounds = sheet.get_bounding_client_rect();
    let row = (f64::from(event.client_y()) - bounds.top()) / bounds.height() * size.rows as f64;
    let col = (f64::from(event.client_x()) - bounds.left()) / bounds.width() * size.cols as f64;
    Position::new((row as usize).min(size.rows - 1), (col as usize).min(size.cols - 1))
}

fn cell_of(event: &MouseEvent, sheet: &NodeRef, size: Size) -> Option<Position> {
    Some(cell_under(event, &sheet.cast()?, size))
}

/// A tap waits for its click, since only a click may raise a phone's keyboard.
#[hook]
pub fn use_pointer(
    sheet: &NodeRef,
    field: &NodeRef,
    size: Size,
    finger: FingerDrags,
    on: &Callback<GridEvent>,
) -> Pointer {
    let press = use_memo((), |()| Cell::new(None::<Press>));
    use_effect_with(sheet.clone(), {
        let press = press.clone();
        move |sheet| {
            let options = EventListenerOptions::enable_prevent_default();
            let listener = sheet.get().map(|sheet| {
                EventListener::new_with_options(&sheet, "touchmove", options, move |event| {
                    match press.get().is_some_and(|it| event.time_stamp() >= it.drags_after) {
                        true => event.prevent_default(),
                        false => press.set(None),
                    }
                })
            });
            move || drop(listener)
        }
    });
    let down = Callback::from({
        let (press, sheet) = (press.clone(), sheet.clone());
        move |event: PointerEvent| {
            press.set(cell_of(&event, &sheet, size).map(|from| {
                let drags_after = match finger {
                    _ if event.pointer_type() != "touch" => 0.0,
                    FingerDrags::Never => f64::INFINITY,
                    FingerDrags::WhenHeld(cell) if cell != Some(from) => {
                        event.time_stamp() + HOLD_MS
                    }
                    FingerDrags::Always | FingerDrags::WhenHeld(_) => 0.0,
                };
                Press { from, last: None, drags_after }
            }));
        }
    });
    let moved = Callback::from({
        let (press, sheet, on) = (press.clone(), sheet.clone(), on.clone());
        move |event: PointerEvent| {
            let is_over = event.type_() == "pointerup";
            let is_drag = |it: &Press| {
                (is_over || event.buttons() == 1) && event.time_stamp() >= it.drags_after
            };
            let Some((held, to)) = press.get().filter(is_drag).zip(cell_of(&event, &sheet, size))
            else {
                return;
            };
            if held.last.unwrap_or(held.from) != to || is_over && held.last.is_some() {
                // So that letting go outside the grid still ends the drag.
                let _ =
                    sheet.cast::<Element>().map(|it| it.set_pointer_capture(event.pointer_id()));
                press.set(Some(Press { last: Some(to), ..held }));
                on.emit(GridEvent::Drag { from: held.from, to, is_over });
            }
        }
    });
    let (sheet, field, on) = (sheet.clone(), field.clone(), on.clone());
    let click = Callback::from(move |event: MouseEvent| {
        let was_dragged = press.take().is_some_and(|it| it.last.is_some());
        if let Some(position) = cell_of(&event, &sheet, size).filter(|_| !was_dragged) {
            on.emit(GridEvent::Tap(position));
        }
        field.cast::<HtmlElement>().iter().for_each(page::focus_in_place);
    });
    Pointer { down, moved, click }
}
