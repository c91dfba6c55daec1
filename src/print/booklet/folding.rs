//! The order of pages for a pile of sheets that is printed on both sides and folded in half.

use crate::print::page::{Page, Point};

/// Two on each side of a sheet.
pub const PAGES_TO_A_SHEET: usize = 4;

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
