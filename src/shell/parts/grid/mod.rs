//! The one grid that every tool shows.
//!
//! It fits its column until it is zoomed, or is too large to fit. Then it scrolls, and only the
//! cells in view are drawn.

mod cells;
mod keyboard;
mod pointer;
mod rows;

use std::ops::Range;
use std::rc::Rc;

pub use cells::{CellView, Ground, OutlineView};
pub use pointer::cell_under;
use web_sys::Element;
use yew::prelude::*;

use self::cells::UNITS;
use self::keyboard::Keyboard;
use self::pointer::{FingerDrags, use_pointer};
use self::rows::{RowView, Rows};
use super::controls::{icon_button, sets};
use super::machine::Same;
use crate::grid::{Direction, Position, Segment, Size, Tile};
use crate::platform::{pacing, page};

/// The largest side that is ever shown whole, and the smallest for which Zoom is offered.
pub const LARGEST_FITTED: usize = 45;
const SMALLEST_ZOOMED: usize = 14;
const ZOOMED_CELL_PIXELS: usize = 34;
/// The drawn window moves by so many cells at a time.
const WINDOW_STRIDE: usize = 4;
/// What is drawn before the window has been measured.
const FIRST_WINDOW: usize = 24;
const TILED_ROOM: Size = Size::square(3);

#[derive(Clone, Debug, PartialEq)]
pub enum GridEvent {
    Tap(Position),
    /// The pointer has come from one cell to another, and has let go if `is_over`.
    Drag {
        from: Position,
        to: Position,
        is_over: bool,
    },
    Text(String),
    Arrow {
        direction: Direction,
        shift: bool,
    },
    Tab {
        backwards: bool,
    },
    Enter,
    Backspace,
    Delete,
    Escape,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The id of the field that takes its keys.
    pub id: &'static str,
    pub name: &'static str,
    pub size: Size,
    pub cell: Callback<Position, CellView>,
    pub cursor: Option<Position>,
    pub on: Callback<GridEvent>,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub outlines: Vec<OutlineView>,
    /// Thick lines behind the cells, which together are the shape of a grid that is no rectangle.
    #[prop_or_default]
    pub backdrop: Vec<[Position; 2]>,
    /// The shapes of its cells, if they are not squares. They make one row, in the room of 3 × 3.
    #[prop_or_default]
    pub tiles: Vec<Tile>,
    /// What is read out after the cursor's cell, such as its clue.
    #[prop_or_default]
    pub context: String,
    /// Whether a phone shows its keyboard.
    #[prop_or_default]
    pub takes_letters: bool,
    #[prop_or_default]
    pub takes_tab: bool,
    /// Whether a finger can drag across cells.
    #[prop_or_default]
    pub takes_drags: bool,
}

/// The rows and the columns that are in view in a scrolling frame.
fn window_of(frame: &Element) -> [Range<usize>; 2] {
    let span = |offset: i32, length: i32| {
        let first = offset.max(0) as usize / ZOOMED_CELL_PIXELS / WINDOW_STRIDE * WINDOW_STRIDE;
        first..first + length as usize / ZOOMED_CELL_PIXELS + WINDOW_STRIDE + 2
    };
    [
        span(frame.scroll_top(), frame.client_height()),
        span(frame.scroll_left(), frame.client_width()),
    ]
}

#[component]
pub fn GridView(props: &Props) -> Html {
    let Props { size, cursor, .. } = *props;
    let (frame, sheet, field) = (use_node_ref(), use_node_ref(), use_node_ref());
    let wants_zoom = use_state(|| false);
    let can_choose = (SMALLEST_ZOOMED..=LARGEST_FITTED).contains(&size.longer_side());
    let is_zoomed = *wants_zoom && can_choose || size.longer_side() > LARGEST_FITTED;
    let window = use_state_eq(|| [0..FIRST_WINDOW, 0..FIRST_WINDOW]);
    let measure = Callback::from({
        let (frame, window) = (frame.clone(), window.setter());
        move |()| frame.cast().iter().filter(|_| is_zoomed).for_each(|it| window.set(window_of(it)))
    });
    use_effect_with((is_zoomed, size), {
        let measure = measure.clone();
        move |_| {
            // Measuring now would lay the page out, and render the grid again, all in this task.
            if is_zoomed {
                let measure = measure.clone();
                pacing::in_turn(move || measure.emit(()));
            }
            let resizes =
                gloo::events::EventListener::new(&gloo::utils::window(), "resize", move |_| {
                    measure.emit(())
                });
            move || drop(resizes)
        }
    });
    let last_cursor = use_mut_ref(|| cursor);
    use_effect_with(cursor, {
        let field = field.clone();
        move |&cursor| {
            let has_moved = last_cursor.replace(cursor) != cursor && cursor.is_some();
            // Scrolling the page would lose the place of someone who is using the keyboard elsewhere.
            if has_moved
                && !page::is_typing_in_field()
                && (is_zoomed || !page::is_tabbing_elsewhere())
            {
                field.cast().iter().for_each(page::bring_into_view);
            }
        }
    });
    let finger = match (props.takes_drags, is_zoomed) {
        (false, _) => FingerDrags::Never,
        (true, false) => FingerDrags::Always,
        (true, true) => FingerDrags::WhenHeld(cursor),
    };
    // A tile takes its own taps, and the cursor's field stays in the middle.
    let is_tiled = !props.tiles.is_empty();
    let (room, on_pointer) =
        if is_tiled { (TILED_ROOM, Callback::noop()) } else { (size, props.on.clone()) };
    let pointer = use_pointer(&sheet, &field, size, finger, &on_pointer);
    let (icon, zoom) = if is_zoomed { ("fit", "Fit the grid") } else { ("zoom", "Zoom in") };

    let [rows, cols] = match is_zoomed {
        true => [(&window[0], size.rows), (&window[1], size.cols)]
            .map(|(it, end)| it.start.min(end)..it.end.min(end)),
        false if is_tiled => [0..0, 0..0],
        false => [0..size.rows, 0..size.cols],
    };
    let mut bars = String::new();
    let drawn_rows: Vec<_> = (rows.clone())
        .map(|row| {
            let cells: Vec<_> =
                cols.clone().map(|col| props.cell.emit(Position { row, col })).collect();
            let barred = cols.clone().zip(&cells).filter(|(_, cell)| cell.bars != [false; 2]);
            bars.extend(barred.map(|(col, cell)| cells::bars(Position { row, col }, cell.bars)));
            Rc::new(RowView { row, first_col: cols.start, cells })
        })
        .collect();
    let is_in_view = |it: &&OutlineView| {
        let Segment { start, len, .. } = it.segment;
        let is_near = |span: &Range<usize>, at: usize| span.start < at + len && at < span.end + len;
        is_near(&rows, start.row)
            && is_near(&cols, start.col)
            && it.segment.positions().any(|at| rows.contains(&at.row) && cols.contains(&at.col))
    };
    let outlines = props.outlines.iter().filter(is_in_view).map(cells::outline);

    let at = cursor.filter(|&cursor| size.contains(cursor));
    let label = match at {
        Some(at) => {
            format!("{}, {at}: {}. {}", props.name, props.cell.emit(at).in_words(), props.context)
        }
        None => format!("{}. {}", props.name, props.context),
    };
    let Position { row, col } = if is_tiled { Position::new(1, 1) } else { at.unwrap_or_default() };
    let tiles = props.tiles.iter().enumerate().map(|(col, tile)| {
        let position = Position::new(0, col);
        let on_tap = props.on.reform(move |_| GridEvent::Tap(position));
        cells::tile(tile, &props.cell.emit(position), on_tap)
    });
    let tile_cursor = at.and_then(|at| props.tiles.get(at.col));
    let class = classes!(
        "grid",
        props.class,
        is_zoomed.then_some("zoomed"),
        is_tiled.then_some("tiled"),
        props.takes_drags.then_some("draggable"),
        (!props.backdrop.is_empty()).then_some("shaped")
    );
    html! {
        <div {class} style={format!("--rows:{};--cols:{};--zoomed:{ZOOMED_CELL_PIXELS}px", room.rows, room.cols)}>
            <div class="frame" ref={frame} onscroll={measure.reform(drop)}>
                <div class="sheet" ref={sheet} onpointerdown={pointer.down} onpointermove={pointer.moved.clone()}
                    onpointerup={pointer.moved} onclick={pointer.click}
                    onmousedown={|event: MouseEvent| event.prevent_default()}>
                    <svg viewBox={format!("0 0 {} {}", room.cols * UNITS, room.rows * UNITS)} role="grid"
                        aria-label={props.name} aria-rowcount={size.rows.to_string()} aria-colcount={size.cols.to_string()}>
                        <g aria-hidden="true">{cells::backdrop(&props.backdrop)}{for outlines}</g>
                        <Rows rows={Same(Rc::new(drawn_rows))} />
                        <path class="bars" d={bars} />
                        if is_tiled {
                            <g role="row" transform="scale(.01)">{for tiles}</g>
                            <polygon class="cursor" transform="scale(.01)" points={tile_cursor.map(Tile::points)} />
                        } else if at.is_some() {
                            <rect class="cursor" x={(col * UNITS).to_string()} y={(row * UNITS).to_string()} width="10" height="10" />
                        }
                    </svg>
                    <Keyboard node={field} id={props.id} label={label.clone()} style={format!("--row:{row};--col:{col}")}
                        takes_letters={props.takes_letters} takes_tab={props.takes_tab} on={&props.on} />
                </div>
            </div>
            <p class="unseen" aria-live="polite">{label}</p>
            {icon_button(icon, zoom, sets(&wants_zoom, !is_zoomed)).class("icon zoom").when(can_choose)}
        </div>
    }
}
