//! Bringing the drawn rows up to date, a few at a time if many have changed.

use std::collections::BTreeMap;
use std::rc::Rc;

use yew::prelude::*;

use super::cells::{CellView, Ground, UNITS, cell};
use crate::shell::parts::machine::Same;
use crate::shell::parts::pacing::use_turns;

/// What may be drawn in one turn, in the units of [`RowView::cost_after`]. It is enough for a move
/// of the cursor between two long slots, which must show at once.
const TURN_COST: usize = 120;
const NEW_CELL_COST: usize = 3;
const CHANGED_CELL_COST: usize = 2;
const OMITTED_CELL_COST: usize = 1;

#[derive(PartialEq)]
pub struct RowView {
    pub row: usize,
    pub first_col: usize,
    pub cells: Vec<CellView>,
}

impl RowView {
    fn cost_after(&self, drawn: Option<&Rc<Self>>) -> usize {
        let before = |col: usize| drawn?.cells.get(col.checked_sub(drawn?.first_col)?);
        let cost = |(col, cell): (usize, &CellView)| match before(col) {
            Some(old) if old == cell => 0,
            Some(old) if old.ground == cell.ground => CHANGED_CELL_COST,
            None if cell.ground == Ground::Omitted => OMITTED_CELL_COST,
            _ => NEW_CELL_COST,
        };
        (self.first_col..).zip(&self.cells).map(cost).sum()
    }
}

#[derive(Default)]
struct Drawn {
    rows: BTreeMap<usize, Rc<RowView>>,
    /// Where to carry on, so that the last rows of a grid that keeps changing have their turn.
    next_row: usize,
}

impl Drawn {
    /// Says whether every row is now as it is wanted.
    fn catch_up(&mut self, wanted: &[Rc<RowView>], is_turn: bool) -> bool {
        self.rows.retain(|&row, _| wanted.iter().any(|view| view.row == row));
        let (earlier, later) = wanted.split_at(wanted.partition_point(|it| it.row < self.next_row));
        let with_cost = |view: &Rc<RowView>| {
            let drawn = self.rows.get(&view.row);
            (drawn != Some(view)).then(|| (Rc::clone(view), view.cost_after(drawn)))
        };
        let stale: Vec<_> = later.iter().chain(earlier).filter_map(with_cost).collect();
        if !is_turn && stale.iter().map(|(_, cost)| cost).sum::<usize>() > TURN_COST {
            return false;
        }
        let mut spent = 0;
        for (view, cost) in stale {
            if spent > TURN_COST {
                self.next_row = view.row;
                return false;
            }
            spent += cost;
            self.rows.insert(view.row, view);
        }
        self.next_row = 0;
        true
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rows: Same<Vec<Rc<RowView>>>,
}

#[component]
pub fn Rows(props: &Props) -> Html {
    let drawn = use_mut_ref(Drawn::default);
    let is_whole = use_turns(|is_turn| drawn.borrow_mut().catch_up(&props.rows, is_turn));
    let drawn = drawn.borrow();
    let rows = drawn.rows.values().map(|it| html! { <Row key={it.row} view={Same(it.clone())} /> });
    html! { <g role="rowgroup" aria-busy={(!is_whole).then_some("true")}>{for rows}</g> }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    view: Same<RowView>,
}

/// A component, so that a row which has not changed costs nothing.
#[component]
fn Row(RowProps { view }: &RowProps) -> Html {
    let cells = (view.first_col..).zip(&view.cells).map(|(col, view)| cell(col, view));
    html! {
        <g role="row" aria-rowindex={(view.row + 1).to_string()} transform={format!("translate(0 {})", view.row * UNITS)}>
            {for cells}
        </g>
    }
}
