//! One puzzle of a booklet, set before it is known which page it goes on.

use super::answers::Answer;
use super::design::Design;
use super::heading::Heading;
use super::order::Extent;
use crate::print::layout::masthead::Overflow;
use crate::print::layout::sheet::Printable;
use crate::print::layout::{Area, body};
use crate::print::{Options, Page};

/// Between two puzzles that share a page.
const GAP: f32 = 24.0;

pub struct SetPuzzle {
    pub heading: Heading,
    /// As it is with pages to itself.
    pub pages: Vec<Page>,
    /// As it is in the upper half of a page, if it is comfortable there.
    pub half: Option<Page>,
    pub answer: Option<Answer>,
    pub has_grid: bool,
}

impl SetPuzzle {
    /// `count` is the number of puzzles in the booklet.
    pub fn new(puzzle: &impl Printable, own: &Options, design: &Design, count: usize) -> Self {
        let options = &Options {
            paper: design.options.paper,
            large_print: design.options.large_print,
            ink_saver: own.ink_saver || design.options.ink_saver,
            lower_case: own.lower_case || puzzle.is_lower_case(),
            ..own.clone()
        };
        let for_key = Options { small_key: true, ..options.clone() };
        let key = design.options.answers.then(|| puzzle.key(&for_key)).flatten();
        let answer = key.map(|key| Answer::new(&key, &for_key, design));

        let (sheet, mut overflow) = (puzzle.worksheet(options), Overflow::default());
        let heading =
            Heading::new(&sheet, options, design, (count, answer.is_some()), &mut overflow);
        let has_grid = !sheet.is_only_a_list();
        let sheet = || {
            let mut sheet = puzzle.worksheet(options);
            sheet.translate(options);
            sheet.list.sections.extend(overflow.section(options));
            sheet
        };
        let upper = Area { bottom: design.area.bottom - lower_half_drop(design), ..design.area };
        let half = body::set_in_part(sheet(), heading.first_page(design, upper), options);
        let (first, later) = (heading.first_page(design, design.area), heading.later_page(design));
        let pages = body::set(sheet(), first, later, options, body::Binding::Bound);
        Self { heading, pages, half, answer, has_grid }
    }

    pub fn extent(&self) -> Extent {
        if self.half.is_some() { Extent::Half } else { Extent::Pages(self.pages.len()) }
    }
}

/// How far below the first puzzle on a page the second starts.
pub fn lower_half_drop(design: &Design) -> f32 {
    (design.area.height() + GAP) / 2.0
}
