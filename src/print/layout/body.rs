//! The body of a sheet, under whatever heading it has: its figure, its list and its blanks.

use super::columns::{self, Column};
use super::plan::Plan;
use super::sheet::Sheet;
use super::{Area, blanks};
use crate::print::Options;
use crate::print::fonts::Face;
use crate::print::page::{Page, Point, Shape};

/// What a sheet's second page is to its first.
#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    /// Its back, or another sheet of paper.
    Loose,
    /// The facing page of a booklet.
    Bound,
}

/// A page that has its heading, and the area that is left.
pub type Headed = (Page, Area);

/// Sets a sheet on `first`, and on as many copies of `later` as it needs.
pub fn set(
    mut sheet: Sheet,
    (mut first, mut body): Headed,
    (later_page, later_body): Headed,
    options: &Options,
    binding: Binding,
) -> Vec<Page> {
    body.bottom -= blanks::draw(&mut first, &sheet.blanks, body, options);
    if sheet.has_spare_lines {
        while !Plan::fits_one_page(&sheet, body, options) && sheet.drop_spare_line() {}
    }
    let plan = Plan::choose(&sheet, body, later_body, options, binding);
    let mut next_chunk = fill_columns(&mut first, &plan, 0, &plan.columns, body.bottom);
    sheet.figure.draw(&mut first, plan.frame);
    let mut pages = vec![first];
    while next_chunk < plan.list.chunks.len() {
        let mut page = later_page.clone();
        let mut columns = columns::side_by_side(later_body, plan.columns.len());
        let corner = Point::new(later_body.left, later_body.top);
        columns[0].top += plan.list.draw_reminder(&mut page, next_chunk, corner, options);
        next_chunk = fill_columns(&mut page, &plan, next_chunk, &columns, later_body.bottom);
        pages.push(page);
    }
    pages.iter_mut().for_each(|page| choose_face(page, options));
    pages
}

/// Sets a sheet in a part of a page, if it is comfortable there.
pub fn set_in_part(
    mut sheet: Sheet,
    (mut page, mut body): Headed,
    options: &Options,
) -> Option<Page> {
    body.bottom -= blanks::draw(&mut page, &sheet.blanks, body, options);
    if sheet.has_spare_lines {
        // It gives up no more than half of them for the sake of sharing.
        let mut dispensable = 0..sheet.list.items().count() / 2;
        while Plan::in_part(&sheet, body, options).is_none() && dispensable.next().is_some() {
            sheet.drop_spare_line();
        }
    }
    let plan = Plan::in_part(&sheet, body, options)?;
    fill_columns(&mut page, &plan, 0, &plan.columns, body.bottom);
    sheet.figure.draw(&mut page, plan.frame);
    choose_face(&mut page, options);
    Some(page)
}

/// An early reader's is the narrower face, so lines that were measured in the other still fit.
pub fn choose_face(page: &mut Page, options: &Options) {
    for shape in page.shapes.iter_mut().filter(|_| options.lower_case) {
        if let Shape::Text { style, .. } = shape {
            style.face = Face::Reader;
        }
    }
}

/// Draws as much of a list as fits, from chunk `first` on. Returns the first chunk left over.
fn fill_columns(
    page: &mut Page,
    plan: &Plan,
    first: usize,
    columns: &[Column],
    bottom: f32,
) -> usize {
    let chunks = &plan.list.chunks[first..];
    let corners = columns::flow(chunks, columns, bottom, plan.has_page_of_list);
    for (chunk, &corner) in chunks.iter().zip(&corners) {
        plan.list.draw(page, chunk, corner);
    }
    first + corners.len()
}
