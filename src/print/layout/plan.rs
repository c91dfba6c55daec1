//! Choosing the size of the cells and the type, and where the columns go.
//!
//! Every type size, number of columns and number of them under the grid is tried, each with the
//! largest cell that leaves room for the whole list. The best by [`Plan::merit`] wins. If none is
//! legible, the list runs on to further pages.

use super::columns::{Column, GUTTER, Sections, bisect};
use super::figure::{Figure, Frame};
use super::list::{List, SetList};
use super::sheet::Sheet;
use super::{Area, columns};
use crate::print::Options;
use crate::print::page::Point;

struct TypeSizes {
    /// Largest first, since the first of two equal plans wins.
    one_page: &'static [f32],
    /// A list that needs more pages takes the first of these with which one sheet of paper, printed
    /// on both sides, holds it all. If there is none, it takes the first: crowding would gain little.
    several_pages: &'static [f32],
}

/// The face is large for its size: at 8 points it reads like Times at 9½.
const ORDINARY_PRINT: TypeSizes = TypeSizes {
    one_page: &[15.0, 14.0, 13.0, 12.0, 11.0, 10.0, 9.5, 9.0, 8.5, 8.0],
    several_pages: &[10.0, 9.5, 9.0, 8.5],
};
/// Their face is small for its size.
const EARLY_READER: TypeSizes = TypeSizes {
    one_page: &[20.0, 18.0, 16.0, 14.0, 12.0, 11.0, 10.0],
    several_pages: &[14.0, 12.0],
};
/// Large print is commonly taken to start at 16 points.
const LARGE_PRINT: TypeSizes = TypeSizes { one_page: &[18.0, 16.0], several_pages: &[18.0, 16.0] };
/// Type is larger than this only where the grid loses nothing by it.
const AMPLE_TYPE: f32 = 14.0;
const MOST_COLUMNS: usize = 8;
/// The width in ems of the narrowest column in which lines may wrap, and of a comfortable one.
const NARROWEST_MEASURE: f32 = 11.5;
const COMFORTABLE_MEASURE: f32 = 14.0;
/// Columns widen to this many ems, about 30 letters, to keep a long word in one piece.
const LONGEST_WHOLE_WORD: f32 = 18.0;
/// Between the grid and the columns under it.
const BELOW_GRID: f32 = 18.0;
/// The most that is added above and below the grid on a page with room to spare.
const AIR: f32 = 16.0;
/// With less room than this under the grid, a list that needs another page anyway starts there.
const SHORTEST_COLUMN: f32 = 90.0;
/// The shares of its full size that a grid may take to save a third page.
const GRID_SHARES: [f32; 4] = [1.0, 0.9, 0.8, 0.7];
/// Two pages never hold more bytes of text than this, so a longer list is not tried on them.
const SHEET_CAPACITY: usize = 80_000;

/// What a plan's merit loses for each extra line in the average item, for each column more or
/// fewer than the list prefers, for putting the grid off centre, and for letting
/// sections run on from one column to the next.
const WRAPPING_COST: f32 = 0.08;
const COLUMN_COST: f32 = 0.015;
const OFF_CENTRE_COST: f32 = 0.04;
const RUN_ON_COST: f32 = 0.06;
/// Running on costs this as well, shared between the items, since in a short list it looks like a slip.
const STRAY_COST: f32 = 2.0;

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
    sections: Sections,
}

impl<'a> Plan<'a> {
    /// `body` and `later_body` are what the masthead leaves of the first page and of any others.
    pub fn choose(sheet: &'a Sheet, body: Area, later_body: Area, options: &Options) -> Self {
        let sizes = match options.large_print {
            true => LARGE_PRINT,
            false if options.lower_case => EARLY_READER,
            false => ORDINARY_PRINT,
        };
        let (figure, list) = (&*sheet.figure, &sheet.list);
        let alone = Arrangement { figure, body, columns: 1, beside: 0, sections: Sections::RunOn };
        let two_pages = || {
            sizes
                .several_pages
                .iter()
                .find_map(|&size| Self::two_pages(list, alone, size, later_body))
        };
        let is_short = list.items().map(|item| item.text.len() + 1).sum::<usize>() < SHEET_CAPACITY;
        let compact = is_short
            .then(|| Self::one_page(list, alone, sizes.one_page).or_else(two_pages))
            .flatten();
        compact.unwrap_or_else(|| {
            let size = sizes.several_pages[0];
            let columns = most_columns(body, measure(list, COMFORTABLE_MEASURE) * size);
            Self::run_on(list, Arrangement { columns, ..alone }, size, alone.largest_cell())
        })
    }

    fn one_page(list: &'a List, alone: Arrangement, sizes: &[f32]) -> Option<Self> {
        let smallest_cell = alone.figure.cell_sizes().start().min(alone.largest_cell());
        let measure = measure(list, NARROWEST_MEASURE);
        let mut best = None;
        for &size in sizes {
            for columns in 2..=most_columns(alone.body, measure * size) {
                let set = list.set(size, columns::width(alone.body, columns));
                for arrangement in alone.variations(columns) {
                    let Some(cell) = arrangement.cell_to_fit(&set, smallest_cell) else { continue };
                    let merit = Self::merit(list, &set, size, cell, arrangement);
                    if best.is_none_or(|(most, _, _, _)| merit > most) {
                        best = Some((merit, size, cell, arrangement));
                    }
                }
            }
        }
        let (_, size, cell, arrangement) = best?;
        let mut plan = arrangement.plan(list, size, cell);
        if arrangement.beside == 0 {
            plan.add_air(arrangement);
        }
        Some(plan)
    }

    /// The largest grid with which both sides of one sheet hold the list, in the fewest columns.
    fn two_pages(list: &'a List, alone: Arrangement, size: f32, later_body: Area) -> Option<Self> {
        let most = most_columns(alone.body, measure(list, COMFORTABLE_MEASURE) * size);
        let largest = alone.largest_cell();
        let smallest = alone.figure.cell_sizes().start().min(largest);
        let cells = GRID_SHARES.iter().map(|share| smallest.max(share * largest));
        let choices =
            cells.flat_map(|cell| (most.min(2)..=most).map(move |columns| (cell, columns)));
        choices
            .map(|(cell, columns)| Self::run_on(list, Arrangement { columns, ..alone }, size, cell))
            .find(|plan| plan.fits_two_pages(later_body))
    }

    /// The grid, and the list after it on as many pages as it takes.
    fn run_on(list: &'a List, arrangement: Arrangement, size: f32, cell: f32) -> Self {
        let mut plan = arrangement.plan(list, size, cell);
        for column in &mut plan.columns {
            if arrangement.body.bottom - column.top < SHORTEST_COLUMN {
                column.top = arrangement.body.bottom;
            }
        }
        plan
    }

    /// Pages share a bottom margin, so the second page's columns can be taken as more of the first's.
    fn fits_two_pages(&self, later_body: Area) -> bool {
        let mut later = columns::side_by_side(later_body, self.columns.len());
        later[0].top += self.list.heading_height();
        let both = [self.columns.as_slice(), &later].concat();
        columns::fits(&self.list.chunks, &both, later_body.bottom, Sections::RunOn)
    }

    /// Moves the grid away from the masthead, and the list away from the grid, if there is room.
    fn add_air(&mut self, arrangement: Arrangement) {
        let Arrangement { body, sections, .. } = arrangement;
        let fits = |foot| columns::fits(&self.list.chunks, &self.columns, foot, sections);
        let spare = body.bottom - bisect(body.bottom, self.columns[0].top.min(body.bottom), fits);
        // A third stays at the foot, so that rounding cannot push a line off the page.
        let air = AIR.min(spare / 3.0);
        self.frame.corner.y += air;
        for column in &mut self.columns {
            column.top += 2.0 * air;
        }
    }

    /// Cells a tenth larger are worth as much as type a tenth larger.
    fn merit(list: &List, set: &SetList, size: f32, cell: f32, arrangement: Arrangement) -> f32 {
        let items = list.items().count();
        let lines: usize = set.chunks.iter().map(|chunk| chunk.lines.len()).sum();
        let cost = WRAPPING_COST * (lines - items) as f32 / items.max(1) as f32
            + COLUMN_COST * arrangement.columns.abs_diff(list.preferred_columns) as f32
            + if arrangement.beside > 0 { OFF_CENTRE_COST } else { 0.0 }
            + if arrangement.sections == Sections::RunOn {
                RUN_ON_COST + STRAY_COST / items.max(1) as f32
            } else {
                0.0
            };
        cell * size.min(AMPLE_TYPE) / (1.0 + cost)
    }
}

/// The least width for columns, in ems, given the least in which lines should wrap.
fn measure(list: &List, wrapping: f32) -> f32 {
    list.natural_width().min(wrapping).max(list.longest_word_width().min(LONGEST_WHOLE_WORD))
}

fn most_columns(body: Area, narrowest: f32) -> usize {
    (2..=MOST_COLUMNS).rfind(|&count| columns::width(body, count) >= narrowest).unwrap_or(1)
}

impl Arrangement<'_> {
    /// Every arrangement with a number of columns.
    fn variations(self, columns: usize) -> impl Iterator<Item = Self> {
        (0..columns).flat_map(move |beside| {
            [Sections::StartAfresh, Sections::RunOn].map(|sections| Self {
                columns,
                beside,
                sections,
                ..self
            })
        })
    }

    fn grid_area(self) -> Area {
        let taken = self.beside as f32 * (columns::width(self.body, self.columns) + GUTTER);
        Area { left: self.body.left + taken, width: self.body.width - taken, ..self.body }
    }

    fn largest_cell(self) -> f32 {
        let (area, size) = (self.grid_area(), self.figure.size());
        let room = (area.width / size.cols as f32).min(area.height() / size.rows as f32);
        self.figure.cell_sizes().end().min(room)
    }

    /// The largest cell, of `smallest` or more, with which the whole list fits.
    fn cell_to_fit(self, list: &SetList, smallest: f32) -> Option<f32> {
        let fits = |cell| {
            columns::fits(&list.chunks, &self.columns(cell), self.body.bottom, self.sections)
        };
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
