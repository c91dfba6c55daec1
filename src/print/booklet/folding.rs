//! The order of pages for a pile of sheets that is printed on both sides and folded in half.

use crate::print::page::{Page, Point};

/// Two on each side of a sheet.
const PAGES_TO_A_SHEET: usize = 4;
/// A booklet of no more sheets than this is not given another just to have a back cover.
const LEAFLET_SHEETS: usize = 2;

/// How many pages must follow `count`, the back cover among them, to fill the sheets.
pub fn padding(count: usize) -> usize {
    let back_cover = usize::from(count > LEAFLET_SHEETS * PAGES_TO_A_SHEET);
    (count + back_cover).next_multiple_of(PAGES_TO_A_SHEET) - count
}

/// The left and right pages of each side, from the outside in. `count` fills its sheets.
pub fn pairs(count: usize) -> Vec<[usize; 2]> {
    let pair = |side: usize| {
        let (early, late) = (side, count - 1 - side);
        if side.is_multiple_of(2) { [late, early] } else { [early, late] }
    };
    (0..count / 2).map(pair).collect()
}

pub fn side_by_side(left: &Page, right: &Page) -> Page {
    let (width, height) = left.size;
    let mut side = Page { size: (2.0 * width, height), ..left.clone() };
    side.add(right, Point::new(width, 0.0));
    side
}
