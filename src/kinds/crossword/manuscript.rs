//! A crossword as editors ask for it: the numbered solution, and then each clue beside its answer.

use super::Crossword;
use super::figure::CrosswordFigure;
use crate::formats::export::clue_list::{ListedClue, listed_clues};
use crate::kinds::Kind;
use crate::print::layout::figure::{Figure, Frame};
use crate::print::layout::wrap::{printable, wrap, wrap_within};
use crate::print::page::{Anchor, Page, Point, Style};
use crate::print::{Options, Paper};
use crate::text::counted;

/// An inch, which leaves room for an editor's pencil.
const MARGIN: f32 = 72.0;
const TITLE: Style = Style::bold(18.0);
const HEADING: Style = Style::bold(12.0);
const TEXT: Style = Style::regular(11.0);
const SMALL: Style = Style::regular(9.0);
/// From one line to the next, for each point of the type's size.
const LEADING: f32 = 1.35;
/// Clues are double-spaced.
const CLUE_GAP: f32 = 11.0;
const NUMBER_WIDTH: f32 = 30.0;
const GUTTER: f32 = 18.0;
/// The most of a line that the column of answers may take.
const ANSWER_SHARE: f32 = 0.45;
const LARGEST_CELL: f32 = 36.0;

/// Pages that are written from the top down.
struct Writer {
    pages: Vec<Page>,
    page: Page,
    /// How far down the page has been written.
    y: f32,
    width: f32,
    bottom: f32,
}

impl Writer {
    /// Starts a new page unless this one has room.
    fn make_room(&mut self, height: f32) {
        if self.y + height > self.bottom && self.y > MARGIN {
            let next = Page { shapes: Vec::new(), title: self.page.title.clone(), ..self.page };
            self.pages.push(std::mem::replace(&mut self.page, next));
            self.y = MARGIN;
        }
    }

    fn paragraphs(&mut self, text: &str, style: Style) {
        let width = self.width;
        for line in text.lines().flat_map(|line| wrap(&printable(line), style, width)) {
            self.row(&[(0.0, &line)], style);
        }
    }

    /// One line, of texts that each start so far from the margin.
    fn row(&mut self, texts: &[(f32, &str)], style: Style) {
        self.make_room(LEADING * style.size);
        self.y += LEADING * style.size;
        for (indent, text) in texts {
            self.page.text(text, Point::new(MARGIN + indent, self.y), Anchor::Left, style);
        }
    }

    fn solution(&mut self, crossword: &Crossword, options: &Options) {
        let figure = CrosswordFigure::new(crossword, |_| true, true, options);
        let (cols, rows) = (figure.size().cols as f32, figure.size().rows as f32);
        let cell = LARGEST_CELL.min(self.width / cols).min((self.bottom - MARGIN) / rows);
        self.y += GUTTER;
        self.make_room(rows * cell);
        let corner = Point::new(MARGIN + (self.width - cols * cell) / 2.0, self.y);
        figure.draw(&mut self.page, Frame { corner, cell });
        self.y += rows * cell + GUTTER;
    }

    fn clues(&mut self, crossword: &Crossword) {
        let answer = |clue: &ListedClue| {
            printable(&clue.segment.and_then(|it| crossword.solution_of(it)).unwrap_or_default())
        };
        let clues = listed_clues(crossword);
        let widest = clues.iter().map(|clue| TEXT.width(&answer(clue))).fold(0.0, f32::max);
        let answer_width = (widest + 1.0).min(ANSWER_SHARE * self.width);
        let answer_left = self.width - answer_width;
        for clues in clues.chunk_by(|a, b| a.name.axis == b.name.axis) {
            self.make_room(6.0 * TEXT.size);
            self.row(&[(0.0, &clues[0].name.axis.to_string())], HEADING);
            for clue in clues {
                let columns = [
                    vec![clue.name.number.to_string()],
                    wrap(
                        &printable(&clue.with_enumeration()),
                        TEXT,
                        answer_left - GUTTER - NUMBER_WIDTH,
                    ),
                    wrap(&answer(clue), TEXT, answer_width),
                ];
                let lines = columns.iter().map(Vec::len).max().unwrap_or(0);
                self.y += CLUE_GAP;
                self.make_room(lines as f32 * LEADING * TEXT.size);
                for line in 0..lines {
                    let [number, text, answer] =
                        columns.each_ref().map(|it| it.get(line).map_or("", String::as_str));
                    self.row(&[(0.0, number), (NUMBER_WIDTH, text), (answer_left, answer)], TEXT);
                }
            }
            self.y += GUTTER;
        }
    }
}

/// `contact` is the author's address and the like, on any number of lines.
pub fn lay_out(crossword: &Crossword, contact: &str, paper: Paper) -> Vec<Page> {
    let (info, (width, height)) = (&crossword.info, paper.size());
    let title =
        Some(printable(&info.title)).filter(|it| !it.is_empty()).unwrap_or(Crossword::NAME.into());
    let page = Page::new(paper.size(), title.clone());
    let mut writer = Writer {
        pages: Vec::new(),
        page,
        y: MARGIN,
        width: width - 2.0 * MARGIN,
        bottom: height - MARGIN,
    };
    writer.paragraphs(&title, TITLE);
    writer.y += CLUE_GAP;
    writer.paragraphs(&info.author, HEADING);
    writer.paragraphs(contact, TEXT);
    writer.y += CLUE_GAP;
    let figures = format!("{}, {}", crossword.size(), counted(crossword.slots().len(), "word"));
    writer.paragraphs(&format!("{figures}\n{}", info.copyright), SMALL);
    writer.solution(crossword, &Options { paper, ..Options::default() });
    writer.paragraphs(&info.notes, TEXT);
    writer.make_room(height);
    writer.clues(crossword);

    let Writer { mut pages, page, width, .. } = writer;
    pages.push(page);
    // Loose sheets must say whose they are.
    let names = [printable(&info.author), title].into_iter().filter(|it| !it.is_empty());
    let (name, _) = wrap_within(&Vec::from_iter(names).join(" · "), SMALL, width - MARGIN, 1);
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages).skip(1) {
        let left = Point::new(MARGIN, MARGIN - GUTTER);
        page.text(&name.concat(), left, Anchor::Left, SMALL);
        page.text(&format!("{number} of {count}"), left.moved(width, 0.0), Anchor::Right, SMALL);
    }
    pages
}
