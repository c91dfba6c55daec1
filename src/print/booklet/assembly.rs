//! Putting a booklet's pages together.

use super::design::Design;
use super::order::{self, Extent, Part};
use super::puzzle::{SetPuzzle, lower_half_drop};
use super::{Options, answers, contents, cover, folding};
use crate::print::large_print::Shortfalls;
use crate::print::layout::sheet::Printable;
use crate::print::page::{Page, Point};
use crate::print::pdf::{Bookmark, pdf_with_bookmarks};
use crate::print::{self, Error};

/// A booklet that is laid out. Puzzles are named by their index in the list that it was made from.
#[derive(Clone, Debug, PartialEq)]
pub struct Booklet {
    /// In reading order, from the cover, which counts as page 1.
    pub pages: Vec<BookletPage>,
    /// The number printed on each puzzle. They run from 1 in the given order, unless a puzzle had
    /// to move so that another's clues could face its grid.
    pub numbers: Vec<usize>,
    /// What could not be done as it was asked, in words fit to show.
    pub notices: Vec<String>,
    is_folded: bool,
    bookmarks: Vec<Bookmark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BookletPage {
    /// [`print::svg()`] draws it.
    pub page: Page,
    /// The puzzles that are on it, from the top.
    pub puzzles: Vec<usize>,
    /// The puzzles whose answers start on it.
    pub answers: Vec<usize>,
}

impl Booklet {
    /// Each side of paper, as it goes through the printer.
    ///
    /// These are the pages themselves unless the booklet is folded. Then each has two pages, to be
    /// printed on both sides of the paper and turned on the short edge.
    pub fn sides(&self) -> Vec<Page> {
        let page = |index: usize| &self.pages[index].page;
        if !self.is_folded {
            return self.pages.iter().map(|it| it.page.clone()).collect();
        }
        let pairs = folding::pairs(self.pages.len()).into_iter();
        pairs.map(|[left, right]| folding::side_by_side(page(left), page(right))).collect()
    }

    /// The [sides](Self::sides) as one PDF. Unless it is folded, each puzzle has a bookmark.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        pdf_with_bookmarks(&self.sides(), if self.is_folded { &[] } else { &self.bookmarks })
    }
}

/// Lays out puzzles, each with its own options, as a booklet. The same input gives the same pages.
///
/// Of a puzzle's options, `paper`, `large_print`, `key`, `name_and_date` and `qr_codes` are not
/// used. One whose answers are not known has none at the back.
///
/// The time is in proportion to the number of puzzles, and `progress` is told how many are done
/// after each.
pub fn lay_out<P: Printable>(
    options: &Options,
    puzzles: &[(&P, print::Options)],
    mut progress: impl FnMut(usize),
) -> Booklet {
    let design = &Design::new(options);
    let mut set = Vec::new();
    for (puzzle, own) in puzzles {
        set.push(SetPuzzle::new(*puzzle, own, design, puzzles.len()));
        progress(set.len());
    }
    let extents: Vec<_> = set.iter().map(SetPuzzle::extent).collect();
    let has_answers = set.iter().any(|puzzle| puzzle.answer.is_some());

    let mut front = vec![cover::front(design, set.len())];
    let contents_pages = contents::page_count(design, set.len() + usize::from(has_answers));
    let opens_with_spread = matches!(extents.first(), Some(Extent::Pages(2..)));
    if opens_with_spread && !contents_pages.is_multiple_of(2) {
        front.push(cover::bookplate(design));
    }
    let first_page = front.len() + contents_pages + 1;
    let parts = order::deal(&extents, first_page, options.fixed_order);
    let assembly = Assembly::new(design, &set, parts, first_page);

    let unnumbered = front.len();
    let mut pages: Vec<_> = front.into_iter().map(plain).collect();
    let answers_heading = design.say("Answers", &[]);
    let lines = assembly.contents(&answers_heading);
    pages.extend(contents::pages(design, &lines).into_iter().map(plain));
    pages.extend(assembly.puzzle_pages());
    pages.extend(assembly.answer_pages.iter().cloned());
    let with_answers = assembly.first_answer_page..=pages.len();
    let spare = if options.folded { folding::padding(pages.len()) } else { 0 };
    pages.extend((1..spare).map(|_| plain(design.notes_page())));
    for (number, it) in (1..).zip(&mut pages).skip(unnumbered) {
        let is_unheaded = options.folded && with_answers.contains(&number);
        design.add_footer(
            &mut it.page,
            number,
            if is_unheaded { &answers_heading } else { &design.title },
        );
    }
    pages.extend((spare > 0).then(|| plain(cover::back(design))));

    let bookmark = |line: &contents::Line| Bookmark {
        title: line.number.map_or(String::new(), |it| format!("{it}. ")) + line.title,
        page: line.page - 1,
    };
    Booklet {
        pages,
        notices: assembly.notices(),
        is_folded: options.folded,
        bookmarks: lines.iter().map(bookmark).collect(),
        numbers: assembly.numbers.clone(),
    }
}

fn plain(page: Page) -> BookletPage {
    BookletPage { page, puzzles: Vec::new(), answers: Vec::new() }
}

/// The puzzles once they have their numbers and pages.
struct Assembly<'a> {
    design: &'a Design<'a>,
    set: &'a [SetPuzzle],
    parts: Vec<Part>,
    /// The index and first page of each puzzle, in the order of their numbers.
    places: Vec<(usize, usize)>,
    numbers: Vec<usize>,
    answer_pages: Vec<BookletPage>,
    first_answer_page: usize,
    /// By puzzle.
    page_of_answer: Vec<Option<usize>>,
}

impl<'a> Assembly<'a> {
    fn new(design: &'a Design, set: &'a [SetPuzzle], parts: Vec<Part>, mut page: usize) -> Self {
        let (mut places, mut numbers) = (Vec::new(), vec![0; set.len()]);
        for part in &parts {
            for index in part.puzzles() {
                places.push((index, page));
                numbers[index] = places.len();
            }
            page += part.pages();
        }
        let entry = |&(index, _): &(usize, usize)| {
            let (title, answer) = (&set[index].heading.title, set[index].answer.as_ref()?);
            Some(answers::Entry { number: numbers[index], title, answer })
        };
        let entries: Vec<_> = places.iter().filter_map(entry).collect();
        let (mut answer_pages, mut page_of_answer) = (Vec::new(), vec![None; set.len()]);
        for (number, (drawn, answered)) in (page..).zip(answers::pages(design, &entries)) {
            let answers: Vec<_> = answered.into_iter().map(|it| places[it - 1].0).collect();
            answers.iter().for_each(|&index| page_of_answer[index] = Some(number));
            answer_pages.push(BookletPage { answers, ..plain(drawn) });
        }
        let first_answer_page = page;
        Self {
            design,
            set,
            parts,
            places,
            numbers,
            answer_pages,
            first_answer_page,
            page_of_answer,
        }
    }

    fn contents(&self, answers_heading: &'a str) -> Vec<contents::Line<'a>> {
        let line = |&(index, page): &(usize, usize)| {
            let (heading, number) = (&self.set[index].heading, Some(self.numbers[index]));
            contents::Line { number, title: &heading.title, kind: &heading.kind, page }
        };
        let page = self.first_answer_page;
        let answers = contents::Line { number: None, title: answers_heading, kind: "", page };
        let answers = (!self.answer_pages.is_empty()).then_some(answers);
        self.places.iter().map(line).chain(answers).collect()
    }

    fn puzzle_pages(&self) -> Vec<BookletPage> {
        let mut pages = Vec::new();
        for &part in &self.parts {
            let mut add = |page| pages.push(BookletPage { puzzles: part.puzzles(), ..plain(page) });
            match part {
                Part::Notes => add(self.design.notes_page()),
                Part::Single(index) | Part::Spread(index, _) => {
                    for (at, drawn) in self.set[index].pages.iter().enumerate() {
                        let mut page = self.design.blank_page();
                        self.draw(&mut page, index, drawn, 0.0, at == 0);
                        add(page);
                    }
                }
                Part::Shared(upper, lower) => {
                    let mut page = self.design.blank_page();
                    for (index, drop) in [(upper, 0.0), (lower, lower_half_drop(self.design))] {
                        let half = self.set[index].half.as_ref().expect("only halves share a page");
                        self.draw(&mut page, index, half, drop, true);
                    }
                    add(page);
                }
            }
        }
        pages
    }

    /// Puts one of a puzzle's pages `drop` below the top of `page`, with its numbers.
    fn draw(&self, page: &mut Page, index: usize, drawn: &Page, drop: f32, is_first: bool) {
        let heading = &self.set[index].heading;
        heading.draw_number(page, self.design, drop, self.numbers[index]);
        page.add(drawn, Point::new(0.0, drop));
        if is_first {
            heading.draw_aside(page, self.design, drop, self.page_of_answer[index]);
        }
    }

    fn notices(&self) -> Vec<String> {
        let mut shortfalls = Shortfalls::default();
        for &(index, _) in &self.places {
            let (puzzle, number) = (&self.set[index], self.numbers[index]);
            if self.design.options.large_print {
                let answer = puzzle.answer.as_ref().map(answers::Answer::smallest_type);
                let sizes = puzzle.pages.iter().map(Page::smallest_type).chain(answer);
                shortfalls.check_type(number, sizes);
            }
            if puzzle.has_grid && puzzle.pages.len() > 2 {
                shortfalls.overleaf.push(number);
            }
        }
        shortfalls.of_booklet(self.design.options.folded)
    }
}
