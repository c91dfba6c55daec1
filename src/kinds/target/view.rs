//! The letters on screen, in the shape of their variant.

use yew::prelude::*;

use super::shape::tiles;
use super::{SIZE, Variant};
use crate::grid::{Position, Size};
use crate::shell::parts::grid::{CellView, GridEvent, GridView, Ground};

pub struct LettersView<'a> {
    /// Of the field that takes its keys.
    pub id: &'static str,
    pub variant: Variant,
    pub cells: Vec<Option<char>>,
    pub centre: usize,
    pub pinned: &'a [bool],
    pub cursor: Option<usize>,
    pub context: &'static str,
    /// Hears of a tapped cell, by its place in `cells`.
    pub on_tap: Callback<usize>,
    pub on_key: Callback<GridEvent>,
}

impl LettersView<'_> {
    pub fn html(self) -> Html {
        let Self { id, variant, cells, centre, pinned, cursor, context, on_tap, on_key } = self;
        let (mut order, mut size) = (Vec::from_iter(0..cells.len()), SIZE);
        // A square shows its centre where the paper has it. Any other shape is one row of tiles.
        if variant != Variant::Target {
            (order, size) = (variant.arranged(&order, centre), Size { rows: 1, cols: cells.len() });
        }
        let view = |&cell: &usize| {
            let letter = cells[cell].map(String::from).unwrap_or_default();
            CellView { ground: Ground::Light, letter, ..CellView::default() }
                .marked("centre", cell == centre)
                .marked("pinned", pinned.get(cell) == Some(&true))
        };
        let views: Vec<_> = order.iter().map(view).collect();
        let cell = Callback::from(move |at: Position| views[size.index_of(at)].clone());
        let place = order.iter().position(|&cell| Some(cell) == cursor);
        let cursor = place.map(|place| Position::new(place / size.cols, place % size.cols));
        let on = Callback::from(move |event| match event {
            GridEvent::Tap(at) => on_tap.emit(order[size.index_of(at)]),
            key => on_key.emit(key),
        });
        let name = ["Target letters", "Wheel letters", "Polygon letters", "Bee letters"];
        html! {
            <GridView {id} name={name[variant as usize]} class="nine" {size} {cell} {cursor} {on} {context}
                tiles={tiles(variant, cells.len())} takes_letters={cells.contains(&None)} />
        }
    }
}
