//! Page layout.
//!
//! A *sheet* is what one handout says: the puzzle, or its key. It has a *masthead* (the title and
//! the lines under it), a *figure* (the grid) and a *list* (clues or a word bank). A *plan* chooses
//! the sizes and columns that fit a sheet on one page, or failing that on several.

mod blanks;
mod columns;
pub mod figure;
pub mod list;
mod masthead;
mod plan;
mod qr_code;
pub mod sheet;
pub mod wrap;

use self::columns::Column;
use self::list::SetList;
use self::masthead::Masthead;
use self::plan::Plan;
use self::sheet::{Printable, Sheet};
use super::fonts::Face;
use super::page::{Page, Point, Shape};
use super::{Options, Paper, QrCode};

/// 14 mm, which clears the edge that home printers cannot reach.
const MARGIN: f32 = 40.0;

/// A part of a page.
#[derive(Clone, Copy, Debug)]
struct Area {
    left: f32,
    top: f32,
    width: f32,
    bottom: f32,
}

impl Area {
    fn within_margins(paper: Paper) -> Self {
        let (width, height) = paper.size();
        Self { left: MARGIN, top: MARGIN, width: width - 2.0 * MARGIN, bottom: height - MARGIN }
    }

    fn height(self) -> f32 {
        self.bottom - self.top
    }

    fn right(self) -> f32 {
        self.left + self.width
    }
}

/// The pages of a puzzle, then of its key if it has one and `options` ask for it.
pub fn lay_out(puzzle: &impl Printable, options: &Options) -> Vec<Page> {
    lay_out_set(std::slice::from_ref(puzzle), options)
}

/// A class set: every worksheet, then every key, numbered if there are several.
///
/// The keys come last so that they can be lifted off the pile before it is handed out.
pub fn lay_out_set(puzzles: &[impl Printable], options: &Options) -> Vec<Page> {
    let (mut worksheets, mut keys) = (Vec::new(), Vec::new());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let is_lower_case = puzzle.is_lower_case();
        let options =
            &Options { lower_case: options.lower_case || is_lower_case, ..options.clone() };
        let number = (puzzles.len() > 1).then_some(index + 1);
        let worksheet = puzzle.worksheet(options);
        worksheets.extend(set_sheet(worksheet, options, number, options.qr_codes.get(index)));
        if options.key
            && let Some(key) = puzzle.key(options)
        {
            keys.extend(set_sheet(key, options, number, None));
        }
    }
    worksheets.append(&mut keys);
    worksheets
}

fn set_sheet(
    mut sheet: Sheet,
    options: &Options,
    number: Option<usize>,
    qr_code: Option<&QrCode>,
) -> Vec<Page> {
    sheet.list.sections.iter_mut().for_each(|it| it.heading = options.say(&it.heading, &[]));
    let qr_code =
        qr_code.map(|code| QrCode { caption: options.say(&code.caption, &[]), ..code.clone() });
    let masthead = Masthead::new(&sheet, options, number, qr_code.as_ref());
    sheet.list.sections.extend(masthead.overflow());
    let (mut first, mut body) = masthead.first_page();
    body.bottom -= blanks::draw(&mut first, &sheet.blanks, body, options);
    let (later_page, later_body) = masthead.later_page();
    let plan = Plan::choose(&sheet, body, later_body, options);

    let mut next_chunk = fill_columns(&mut first, &plan.list, 0, &plan.columns, body.bottom);
    sheet.figure.draw(&mut first, plan.frame);
    let mut pages = vec![first];
    while next_chunk < plan.list.chunks.len() {
        let mut page = later_page.clone();
        let mut columns = columns::side_by_side(later_body, plan.columns.len());
        let corner = Point::new(later_body.left, later_body.top);
        columns[0].top += plan.list.draw_reminder(&mut page, next_chunk, corner, options);
        next_chunk = fill_columns(&mut page, &plan.list, next_chunk, &columns, later_body.bottom);
        pages.push(page);
    }
    masthead.add_footers(&mut pages);
    if options.lower_case {
        // It is the narrower face, so lines that were measured in the other still fit.
        for shape in pages.iter_mut().flat_map(|page| &mut page.shapes) {
            if let Shape::Text { style, .. } = shape {
                style.face = Face::Reader;
            }
        }
    }
    pages
}

/// Draws as much of a list as fits, from chunk `first` on. Returns the first chunk left over.
fn fill_columns(
    page: &mut Page,
    list: &SetList,
    first: usize,
    columns: &[Column],
    bottom: f32,
) -> usize {
    let chunks = &list.chunks[first..];
    let corners = columns::flow(chunks, columns, bottom);
    for (chunk, &corner) in chunks.iter().zip(&corners) {
        list.draw(page, chunk, corner);
    }
    first + corners.len()
}
