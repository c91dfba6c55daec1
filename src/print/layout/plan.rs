//! Choosing the size of the cells and the type, and where the columns go.
//!
//! Every type size, number of columns and number of them under the grid is tried, each with the
//! largest cell that leaves room for the whole list. The best by [`Plan::merit`] wins. If none is
//! legible, the list has the next page to itself where that page can be seen beside the grid, or
//! else runs on to further pages.

use super::body::Binding;
use super::columns::{Column, GUTTER, Sections, bisect};
use super::figure::{Figure, Frame, legible_cell};
use super::list::{List, SetList, Spacing};
use super::sheet::Sheet;
use super::{Area, columns, list_alone};
use crate::print::page::Point;
use crate::print::{LARGE_TYPE, Options};

struct TypeSizes {
    /// Largest first, since the first of two equal plans wins.
    one_page: &'static [f32],
    /// A list that needs more pages takes the first of these with which one sheet of paper, printed
    /// on both sides, holds it all. If there is none, it takes the first: crowding would gain little.
    several_pages: &'static [f32],
    /// For a list that has a page to itself, beside its grid's.
    facing: &'static [f32],
    /// The least for a puzzle that shares its page, since it could have had one to itself.
    comfortable: f32,
    /// The width in ems of the narrowest column in which lines may wrap.
    narrowest_measure: f32,
}

/// The face is large for its size: at 8 points it reads like Times at 9½.
const ORDINARY_PRINT: TypeSizes = TypeSizes {
    one_page: &[15.0, 14.0, 13.0, 12.0, 11.0, 10.0, 9.5, 9.0, 8.5, 8.0],
    several_pages: &[10.0, 9.5, 9.0, 8.5],
    facing: &[13.0, 12.0, 11.0, 10.0, 9.5],
    comfortable: 10.0,
    narrowest_measure: 11.5,
};
/// Their face is small for its size.
const EARLY_READER: TypeSizes = TypeSizes {
    one_page: &[20.0, 18.0, 16.0, 14.0, 12.0, 11.0, 10.0],
    several_pages: &[14.0, 12.0],
    facing: &[16.0, 14.0, 12.0],
    comfortable: 14.0,
    narrowest_measure: 11.5,
};
/// A narrow column beside the grid is better than clues on another page.
const LARGE_PRINT: TypeSizes = TypeSizes {
    one_page: &[18.0, LARGE_TYPE],
    several_pages: &[LARGE_TYPE],
    facing: &[20.0, 18.0, LARGE_TYPE],
    comfortable: LARGE_TYPE,
    narrowest_measure: 10.0,
};
/// Likewise, a grid that shares its page has cells this many times its smallest.
const COMFORTABLE_CELL: f32 = 1.3;
/// The share of its smallest that a cell may shrink to, to save a page in large print.
const SQUEEZED_CELL: f32 = 0.88;
/// Type is larger than this only where the grid loses nothing by it.
const AMPLE_TYPE: f32 = 14.0;
const MOST_COLUMNS: usize = 8;
/// The width in ems of a column in which lines wrap comfortably.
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
    /// Whether the list has a page to itself, and so no need to end soon.
    pub has_page_of_list: bool,
}

/// A way to share the first page between the grid and the list.
#[derive(Clone, Copy)]
struct Arrangement<'a> {
    figure: &'a dyn Figure,
    body: Area,
    /// The side below which a cell should not go.
    smallest_cell: f32,
    is_large_print: bool,
    spacing: Spacing,
    columns: usize,
    /// Columns that run the full height of the page, to the left of the grid.
    beside: usize,
    sections: Sections,
}

impl TypeSizes {
    fn of(options: &Options) -> Self {
        match options.large_print {
            true => LARGE_PRINT,
            false if options.lower_case => EARLY_READER,
            false => ORDINARY_PRINT,
        }
    }
}

impl<'a> Plan<'a> {
    /// `body` and `later_body` are what the masthead leaves of the first page and of any others.
    pub fn choose(
        sheet: &'a Sheet,
        body: Area,
        later_body: Area,
        options: &Options,
        binding: Binding,
    ) -> Self {
        let is_bound = binding == Binding::Bound;
        if sheet.is_only_a_list() {
            return list_alone::choose(&sheet.list, body, is_bound.then_some(later_body), options);
        }
        let (sizes, list) = (TypeSizes::of(options), &sheet.list);
        let alone = Arrangement::alone(sheet, body, options).within_page();
        let one_page = |arrangement, least| Self::one_page(list, arrangement, &sizes, least);
        let facing = |arrangement| Self::facing(list, arrangement, &sizes, later_body);
        let two_pages = |arrangement| {
            let mut several = sizes.several_pages.iter();
            several.find_map(|&size| Self::two_pages(list, arrangement, size, later_body))
        };
        // In a booklet clues are as well off on the facing page, but a few words look lost there.
        let wants_one_page = !is_bound || is_of_words(list);
        let attempts: [&dyn Fn() -> Option<Self>; 7] = [
            &|| one_page(is_bound.then_some(alone)?, sizes.comfortable),
            &|| one_page(alone, 0.0),
            &|| one_page(wants_one_page.then_some(alone)?.squeezed()?, 0.0),
            &|| facing((is_bound || options.large_print).then_some(alone)?),
            &|| facing(alone.squeezed()?),
            &|| two_pages(alone),
            &|| two_pages(alone.squeezed()?),
        ];
        let compact = is_short(list).then(|| attempts.iter().find_map(|it| it())).flatten();
        compact.unwrap_or_else(|| {
            let size = sizes.several_pages[0];
            let columns = alone.most_columns(list, COMFORTABLE_MEASURE, size);
            Self::run_on(list, Arrangement { columns, ..alone }, size, alone.largest_cell())
        })
    }

    pub fn fits_one_page(sheet: &Sheet, body: Area, options: &Options) -> bool {
        let alone = Arrangement::alone(sheet, body, options).within_page();
        Plan::one_page(&sheet.list, alone, &TypeSizes::of(options), 0.0).is_some()
    }

    /// A plan for a part of a page, if neither the grid nor the type would be cramped there.
    pub fn in_part(sheet: &'a Sheet, body: Area, options: &Options) -> Option<Self> {
        if sheet.is_only_a_list() {
            return list_alone::in_part(&sheet.list, body, options);
        }
        let (sizes, mut alone) = (TypeSizes::of(options), Arrangement::alone(sheet, body, options));
        if !options.large_print {
            alone.smallest_cell =
                sheet.figure.cell_sizes().end().min(COMFORTABLE_CELL * alone.smallest_cell);
        }
        let may_fit = is_short(&sheet.list) && alone.largest_cell() >= alone.smallest_cell;
        may_fit.then(|| Self::one_page(&sheet.list, alone, &sizes, sizes.comfortable)).flatten()
    }

    /// The best plan with type of `least` points or more.
    fn one_page(list: &'a List, alone: Arrangement, sizes: &TypeSizes, least: f32) -> Option<Self> {
        let mut best = None;
        for &size in sizes.one_page.iter().filter(|&&size| size >= least) {
            let most = alone.most_columns(list, sizes.narrowest_measure, size);
            for columns in most.min(2)..=most {
                let set = list.set(size, columns::width(alone.body, columns), alone.spacing);
                for arrangement in alone.variations(columns) {
                    let Some(cell) = arrangement.cell_to_fit(&set) else { continue };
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

    /// The grid by itself, as large as it can be, and the whole list on the next page.
    fn facing(list: &'a List, alone: Arrangement, sizes: &TypeSizes, later: Area) -> Option<Self> {
        let mut choices =
            [Sections::StartAfresh, Sections::RunOn].into_iter().flat_map(|sections| {
                sizes.facing.iter().flat_map(move |&size| {
                    let most = alone.most_columns(list, alone.measure_on_two_pages(), size);
                    let fewest = if is_of_words(list) { most.min(2) } else { 1 };
                    (fewest..=most)
                        .map(move |columns| (size, Arrangement { columns, sections, ..alone }))
                })
            });
        let (body, cell) = (alone.body, alone.largest_cell());
        let mut plan = choices.find_map(|(size, arrangement)| {
            let plan = arrangement.plan(list, size, cell);
            let columns = columns::side_by_side(later, arrangement.columns);
            columns::fits(&plan.list.chunks, &columns, later.bottom, arrangement.sections)
                .then_some(plan)
        })?;
        plan.columns.iter_mut().for_each(|column| column.top = body.bottom);
        plan.has_page_of_list = true;
        // A little above the middle is where the eye takes the middle to be.
        plan.frame.corner.y += (body.height() - cell * alone.figure.size().rows as f32) / 3.0;
        Some(plan)
    }

    /// The largest grid with which both sides of one sheet hold the list, in the fewest columns.
    fn two_pages(list: &'a List, alone: Arrangement, size: f32, later_body: Area) -> Option<Self> {
        let most = alone.most_columns(list, alone.measure_on_two_pages(), size);
        let fewest = if alone.is_large_print { 1 } else { most.min(2) };
        let (smallest, largest) = (alone.smallest_cell, alone.largest_cell());
        let cells = GRID_SHARES.iter().map(|share| smallest.max(share * largest));
        let cells = cells.chain(alone.is_large_print.then_some(smallest));
        let choices = cells.flat_map(|cell| (fewest..=most).map(move |columns| (cell, columns)));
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
    pub fn fits_two_pages(&self, later_body: Area) -> bool {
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

fn is_of_words(list: &List) -> bool {
    list.natural_width() < COMFORTABLE_MEASURE
}

fn is_short(list: &List) -> bool {
    list.items().map(|item| item.text.len() + 1).sum::<usize>() < SHEET_CAPACITY
}

impl<'a> Arrangement<'a> {
    /// The grid with the whole width to itself.
    fn alone(sheet: &'a Sheet, body: Area, options: &Options) -> Self {
        let (figure, is_large_print) = (&*sheet.figure, options.large_print);
        let sides = figure.cell_sizes();
        let legible = is_large_print.then(|| legible_cell(figure, LARGE_TYPE, sides.clone()));
        let smallest_cell = legible.flatten().unwrap_or(*sides.start());
        let (spacing, sections) = (Spacing::USUAL, Sections::RunOn);
        Self {
            figure,
            body,
            smallest_cell,
            is_large_print,
            spacing,
            columns: 1,
            beside: 0,
            sections,
        }
    }

    /// With cells smaller than they should be, if the page is too small for the grid.
    fn within_page(self) -> Self {
        Self { smallest_cell: self.smallest_cell.min(self.largest_cell()), ..self }
    }

    /// With closer lines and smaller cells, but no smaller type. Only large print has need of it.
    fn squeezed(self) -> Option<Self> {
        let least = self.smallest_cell.min(SQUEEZED_CELL * self.figure.cell_sizes().start());
        self.is_large_print.then(|| {
            let legible = legible_cell(self.figure, LARGE_TYPE, least..=self.smallest_cell);
            let smallest_cell = legible.unwrap_or(self.smallest_cell);
            Self { smallest_cell, spacing: Spacing::TIGHT, ..self }
        })
    }

    fn measure_on_two_pages(self) -> f32 {
        if self.is_large_print { LARGE_PRINT.narrowest_measure } else { COMFORTABLE_MEASURE }
    }

    /// How many columns there is room for, if lines should wrap in no less than `wrapping` ems.
    fn most_columns(self, list: &List, wrapping: f32, size: f32) -> usize {
        let whole_words = list.longest_word_width(self.is_large_print).min(LONGEST_WHOLE_WORD);
        // A heading shrinks to fit its column, which large print cannot allow.
        let headings = if self.is_large_print { list.heading_width() } else { 0.0 };
        let narrowest = size * list.natural_width().min(wrapping).max(whole_words).max(headings);
        (2..=MOST_COLUMNS)
            .rfind(|&count| columns::width(self.body, count) >= narrowest)
            .unwrap_or(1)
    }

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

    /// The largest cell with which the whole list fits, unless that would be too small.
    fn cell_to_fit(self, list: &SetList) -> Option<f32> {
        let smallest = self.smallest_cell;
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
            has_page_of_list: false,
            list: list.set(size, columns::width(self.body, self.columns), self.spacing),
        }
    }
}
