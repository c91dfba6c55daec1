//! Page layout.
//!
//! A *sheet* is what one handout says: the puzzle, or its key. It has a *masthead* (the title and
//! the lines under it), a *figure* (the grid) and a *list* (clues or a word bank). A *plan* chooses
//! the sizes and columns that fit a sheet on one page, or failing that on several.

mod blanks;
pub(super) mod body;
pub(super) mod columns;
pub mod drawing;
pub mod figure;
pub mod list;
mod list_alone;
pub(super) mod masthead;
mod plan;
mod qr_code;
pub mod sheet;
pub mod wrap;

use self::body::Binding;
use self::masthead::Masthead;
use self::sheet::{Printable, Sheet};
use super::large_print::Shortfalls;
use super::page::Page;
use super::{Options, Paper, QrCode};

/// 14 mm, which clears the edge that home printers cannot reach.
const MARGIN: f32 = 40.0;

/// A part of a page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub bottom: f32,
}

impl Area {
    pub fn within_margins(paper: Paper) -> Self {
        Self::inset(paper.size(), MARGIN)
    }

    pub fn inset((width, height): (f32, f32), margin: f32) -> Self {
        Self { left: margin, top: margin, width: width - 2.0 * margin, bottom: height - margin }
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn right(self) -> f32 {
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
    lay_out_with_notices(puzzles, options).0
}

/// The same, with notices of where large print falls short.
pub fn lay_out_with_notices(
    puzzles: &[impl Printable],
    options: &Options,
) -> (Vec<Page>, Vec<String>) {
    let (mut worksheets, mut keys) = (Vec::new(), Vec::new());
    let mut shortfalls = Shortfalls::default();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let is_lower_case = puzzle.is_lower_case();
        let options =
            &Options { lower_case: options.lower_case || is_lower_case, ..options.clone() };
        let number = (puzzles.len() > 1).then_some(index + 1);
        let worksheet = puzzle.worksheet(options);
        let has_grid = !worksheet.is_only_a_list();
        let pages = set_sheet(worksheet, options, number, options.qr_codes.get(index));
        let key = options.key.then(|| puzzle.key(options)).flatten();
        let key = key.map(|key| set_sheet(key, options, number, None)).unwrap_or_default();
        if options.large_print {
            shortfalls.check_type(index + 1, pages.iter().chain(&key).map(Page::smallest_type));
            shortfalls.overleaf.extend((has_grid && pages.len() > 1).then_some(index + 1));
        }
        worksheets.extend(pages);
        keys.extend(key);
    }
    worksheets.append(&mut keys);
    (worksheets, shortfalls.of_sheets())
}

fn set_sheet(
    mut sheet: Sheet,
    options: &Options,
    number: Option<usize>,
    qr_code: Option<&QrCode>,
) -> Vec<Page> {
    sheet.translate(options);
    let qr_code =
        qr_code.map(|code| QrCode { caption: options.say(&code.caption, &[]), ..code.clone() });
    let masthead = Masthead::new(&sheet, options, number, qr_code.as_ref());
    sheet.list.sections.extend(masthead.overflow());
    let (first, later) = (masthead.first_page(), masthead.later_page());
    let mut pages = body::set(sheet, first, later, options, Binding::Loose);
    masthead.add_footers(&mut pages);
    pages.iter_mut().for_each(|page| body::choose_face(page, options));
    pages
}
