//! The plan of a sheet that has no grid: the largest type, in the fewest columns, that fits its list
//! on one page.

use super::columns::Sections;
use super::figure::{Frame, NoFigure};
use super::list::{List, Spacing};
use super::plan::Plan;
use super::sheet::Sheet;
use super::{Area, columns};
use crate::kinds::Info;
use crate::print::page::Point;
use crate::print::{LARGE_TYPE, Options};

/// Largest first. A list that fits at none of them runs on to further pages at the last.
const ORDINARY_PRINT: &[f32] = &[16.0, 15.0, 14.0, 13.0, 12.0, 11.0, 10.5];
const LARGE_PRINT: &[f32] = &[20.0, 18.0, LARGE_TYPE];
/// The least for a list that shares its page, since it could have had one to itself.
const COMFORTABLE: f32 = 11.0;
/// In ems: the narrowest column, and the most that is added between items where there is room.
const NARROWEST: f32 = 12.0;
const MOST_AIR: f32 = 1.3;

impl Sheet<'_> {
    pub fn of_list(info: &Info, kind: &'static str, list: List) -> Self {
        Self::new(info, kind, Box::new(NoFigure), list)
    }

    pub(crate) fn is_only_a_list(&self) -> bool {
        self.figure.size().area() == 0
    }
}

fn sizes(options: &Options) -> &'static [f32] {
    if options.large_print { LARGE_PRINT } else { ORDINARY_PRINT }
}

fn most_columns(list: &List, body: Area, size: f32) -> usize {
    let narrowest = size * list.longest_word_width(false).max(NARROWEST);
    (2..=list.preferred_columns).rfind(|&it| columns::width(body, it) >= narrowest).unwrap_or(1)
}

fn plan(list: &List, body: Area, size: f32, count: usize) -> Plan<'_> {
    Plan {
        frame: Frame { corner: Point::new(body.left, body.top), cell: 0.0 },
        columns: columns::side_by_side(body, count),
        list: list.set(size, columns::width(body, count), Spacing::USUAL),
        has_page_of_list: false,
    }
}

/// `None` if the list does not fit its page, and the `facing` page if it may have that too.
fn within<'a>(list: &'a List, body: Area, facing: Option<Area>, sizes: &[f32]) -> Option<Plan<'a>> {
    let fits = |plan: &Plan| match facing {
        Some(facing) => plan.fits_two_pages(facing),
        None => columns::fits(&plan.list.chunks, &plan.columns, body.bottom, Sections::RunOn),
    };
    let height = body.height() + facing.map_or(0.0, Area::height);
    let may_fit =
        |size: f32| list.items().count() as f32 * size <= list.preferred_columns as f32 * height;
    let sizes = sizes.iter().copied().filter(|&size| may_fit(size));
    let mut choices =
        sizes.flat_map(|size| (1..=most_columns(list, body, size)).map(move |it| (size, it)));
    let (size, count) = choices.find(|&(size, count)| fits(&plan(list, body, size, count)))?;
    let aired = |air: f32| {
        let mut plan = plan(list, body, size, count);
        let items = plan.list.chunks.iter_mut().filter(|chunk| chunk.space_above > 0.0);
        items.for_each(|chunk| chunk.space_above += air);
        plan
    };
    Some(aired(columns::bisect(0.0, MOST_AIR * size, |air| fits(&aired(air)))))
}

/// A list that needs its `facing` page spreads over both, so as not to leave a few items there.
pub(super) fn choose<'a>(
    list: &'a List,
    body: Area,
    facing: Option<Area>,
    options: &Options,
) -> Plan<'a> {
    let spread = || within(list, body, Some(facing?), sizes(options));
    within(list, body, None, sizes(options)).or_else(spread).unwrap_or_else(|| {
        let size = sizes(options).iter().copied().fold(f32::INFINITY, f32::min);
        plan(list, body, size, most_columns(list, body, size))
    })
}

/// A plan for a part of a page, if the type would not be cramped there.
pub(super) fn in_part<'a>(list: &'a List, body: Area, options: &Options) -> Option<Plan<'a>> {
    let comfortable = sizes(options).iter().copied().filter(|&size| size >= COMFORTABLE);
    within(list, body, None, &Vec::from_iter(comfortable))
}
