//! Choosing the size of the cells and the type, and where the columns go.
//!
//! Every type size, number of columns and number of them under the grid is tried, each with the
//! largest cell that leaves room for the whole list. The best by [`Plan::merit`] wins. If none is
//! legible, the grid takes all the room it can use and the list runs on to further pages.

use super::Area;
use super::columns::{self, Column, GUTTER, bisect};
use super::figure::{Figure, Frame};
use super::list::{List, SetList};
use super::sheet::Sheet;
use crate::print::page::Point;

/// The face is large for its size: at 8 points it reads like Times at 9½.
const TYPE_SIZES: [f32; 7] = [12.0, 11.0, 10.0, 9.5, 9.0, 8.5, 8.0];
/// Once a second page is needed, there is no reason to crowd it.
const SEVERAL_PAGES_TYPE_SIZE: f32 = 10.0;
/// 13 mm. Larger cells look like a mistake, even to a child.
const LARGEST_CELL: f32 = 37.0;
const MOST_COLUMNS: usize = 8;
/// The width in ems of the narrowest column in which lines may wrap, and of a comfortable one.
const NARROWEST_MEASURE: f32 = 11.5;
const COMFORTABLE_MEASURE: f32 = 16.0;
/// Between the grid and the columns under it.
const BELOW_GRID: f32 = 18.0;
/// With less room than this under the grid, a list that needs another page anyway starts there.
const SHORTEST_COLUMN: f32 = 90.0;
/// No page holds more bytes of text than this, so a longer list is not tried on one.
const PAGE_CAPACITY: usize = 40_000;

/// What a plan's merit loses for each extra line in the average item, for each column more or
/// fewer than the list prefers, and for putting the grid off centre.
const WRAPPING_COST: f32 = 0.08;
const COLUMN_COST: f32 = 0.015;
const OFF_CENTRE_COST: f32 = 0.04;

pub struct Plan<'a> {
    pub frame: Frame,
    /// The columns of the first page.
    pub columns: Vec<Column>,
    pub list: SetList<'a>,
}

/// A way to share the first page between the grid and the list.
#[derive(Clone, Copy)]
struct Arrangement<'a> {
    figure: &'a dyn Figure,
    body: Area,
    columns: usize,
    /// Columns that run the full height of the page, to the left of the grid.
    beside: usize,
}

impl<'a> Plan<'a> {
    pub fn choose(sheet: &'a Sheet, body: Area) -> Self {
        let alone = Arrangement { figure: &*sheet.figure, body, columns: 1, beside: 0 };
        Self::one_page(&sheet.list, alone)
            .unwrap_or_else(|| Self::several_pages(&sheet.list, alone))
    }

    fn one_page(list: &'a List, alone: Arrangement) -> Option<Self> {
        if list.items().map(|item| item.text.len() + 1).sum::<usize>() > PAGE_CAPACITY {
            return None;
        }
        let smallest_cell = alone.figure.smallest_legible_cell().min(alone.largest_cell());
        let narrowest = list.natural_width().min(NARROWEST_MEASURE);
        let mut best = None;
        for size in TYPE_SIZES {
            for columns in 2..=most_columns(alone.body, narrowest * size) {
                let set = list.set(size, columns::width(alone.body, columns));
                for beside in 0..columns {
                    let arrangement = Arrangement { columns, beside, ..alone };
                    let Some(cell) = arrangement.cell_to_fit(&set, smallest_cell) else { continue };
                    let merit = Self::merit(list, &set, size, cell, arrangement);
                    if best.is_none_or(|(most, _, _, _)| merit > most) {
                        best = Some((merit, size, cell, arrangement));
                    }
                }
            }
        }
        best.map(|(_, size, cell, arrangement)| arrangement.plan(list, size, cell))
    }

    fn several_pages(list: &'a List, alone: Arrangement) -> Self {
        let measure = list.natural_width().min(COMFORTABLE_MEASURE) * SEVERAL_PAGES_TYPE_SIZE;
        let arrangement = Arrangement { columns: most_columns(alone.body, measure), ..alone };
        let mut plan = arrangement.plan(list, SEVERAL_PAGES_TYPE_SIZE, alone.largest_cell());
        for column in &mut plan.columns {
            if alone.body.bottom - column.top < SHORTEST_COLUMN {
                column.top = alone.body.bottom;
            }
        }
        plan
    }

    /// Cells a tenth larger are worth as much as type a tenth larger.
    fn merit(list: &List, set: &SetList, size: f32, cell: f32, arrangement: Arrangement) -> f32 {
        let items = list.items().count();
        let lines: usize = set.chunks.iter().map(|chunk| chunk.lines.len()).sum();
        let cost = WRAPPING_COST * (lines - items) as f32 / items.max(1) as f32
            + COLUMN_COST * arrangement.columns.abs_diff(list.preferred_columns) as f32
            + if arrangement.beside > 0 { OFF_CENTRE_COST } else { 0.0 };
        cell * size / (1.0 + cost)
    }
}

fn most_columns(body: Area, narrowest: f32) -> usize {
    (2..=MOST_COLUMNS).rfind(|&count| columns::width(body, count) >= narrowest).unwrap_or(1)
}

impl Arrangement<'_> {
    fn grid_area(self) -> Area {
        let taken = self.beside as f32 * (columns::width(self.body, self.columns) + GUTTER);
        Area { left: self.body.left + taken, width: self.body.width - taken, ..self.body }
    }

    fn largest_cell(self) -> f32 {
        let (area, size) = (self.grid_area(), self.figure.size());
        LARGEST_CELL.min(area.width / size.cols as f32).min(area.height() / size.rows as f32)
    }

    /// The largest cell, of `smallest` or more, with which the whole list fits.
    fn cell_to_fit(self, list: &SetList, smallest: f32) -> Option<f32> {
        let fits = |cell| columns::fits(&list.chunks, &self.columns(cell), self.body.bottom);
        let largest = self.largest_cell();
        (largest >= smallest && fits(smallest)).then(|| bisect(smallest, largest, fits))
    }

    fn columns(self, cell: f32) -> Vec<Column> {
        let mut columns = columns::side_by_side(self.body, self.columns);
        for column in &mut columns[self.beside..] {
            column.top += cell * self.figure.size().rows as f32 + BELOW_GRID;
        }
        columns
    }

    fn plan(self, list: &List, size: f32, cell: f32) -> Plan<'_> {
        let area = self.grid_area();
        let spare = area.width - cell * self.figure.size().cols as f32;
        Plan {
            frame: Frame { corner: Point::new(area.left + spare / 2.0, area.top), cell },
            columns: self.columns(cell),
            list: list.set(size, columns::width(self.body, self.columns)),
        }
    }
}
