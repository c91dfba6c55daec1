//! The sheets of a scramble: for each word its letters, its clue and boxes to write in.
//! Lengths are in ems unless they say otherwise.

use std::rc::Rc;

use super::{PhraseCell, Scramble, Scrambled};
use crate::grid::Position;
use crate::kinds::Kind;
use crate::print::Options;
use crate::print::layout::drawing::{Drawing, Strip};
use crate::print::layout::figure::Frame;
use crate::print::layout::list::{BASELINE, Item, LEADING, List, Marker, Section};
use crate::print::layout::sheet::{CLUE_COLUMNS, Printable, Sheet};
use crate::print::layout::wrap::{printable, wrap};
use crate::print::page::{Anchor, Ink, Page, Point, Style, capsule, rectangle};

const PHRASE_HEADING: &str = "Final phrase";
/// The side of a box. All are as large as lets the longest answer stay on one line.
const SMALLEST_BOX: f32 = 1.45;
const LARGEST_BOX: f32 = 2.0;
/// Between the words of a phrase, in boxes.
const WORD_GAP: f32 = 0.4;
/// Between scrambled letters, so that they are seen one by one, and between their words.
const TRACKING: f32 = 0.22;
const LETTERS_GAP: f32 = 0.8;
const AROUND_BOXES: f32 = 0.25;
/// Of the numbers under circles. In large print they are as large as the rest.
const NUMBER_SIZE: f32 = 0.7;
/// In points.
const LINE: f32 = 0.7;

#[derive(Clone, Default)]
struct Cell {
    letter: String,
    number: Option<usize>,
}

/// A word to solve, or the final phrase, which has only boxes.
struct Riddle {
    /// The article and each scrambled letter, with an empty piece between words.
    pieces: Vec<String>,
    clue: String,
    parts: Vec<Vec<Cell>>,
    /// The letters in the longest word of the puzzle.
    longest: usize,
    /// The longest answer, in boxes, with the gaps between its words.
    widest: f32,
    is_large: bool,
}

impl Printable for Scramble {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        let circles = self.phrase.circles();
        let lengths = self.words.iter().flat_map(Scrambled::lengths).chain(self.phrase.lengths());
        let (longest, is_large) = (lengths.max().unwrap_or(1), options.large_print);
        let span = |it: &Scrambled| it.length() as f32 + WORD_GAP * (it.parts.len() - 1) as f32;
        let widest = self.words.iter().map(span).fold(longest as f32, f32::max);
        let cased = |text: &str| printable(&options.cased(text));
        let given = |letter: &str| Cell { letter: cased(letter), number: None };
        let blank = |place| Cell { number: circles.get(&place).copied(), ..Cell::default() };
        let item = |(index, word): (usize, &Scrambled)| {
            let first = |at| word.first.as_ref().filter(|_| at == 0).map(|it| given(it.as_str()));
            let mut cells = (0..).map(|at| first(at).unwrap_or_else(|| blank((index, at))));
            let parts = word.parts.iter().map(|it| cells.by_ref().take(it.len()).collect());
            let mut words =
                vec![vec![printable(&word.article)]; usize::from(!word.article.is_empty())];
            words.extend(
                word.parts.iter().map(|it| it.iter().map(|it| cased(it.as_str())).collect()),
            );
            let (pieces, clue) = (words.join(&String::new()), printable(&word.clue));
            let riddle = Riddle { pieces, clue, parts: parts.collect(), longest, widest, is_large };
            Item::drawn(Marker::Number(index + 1), Rc::new(riddle))
        };
        let cell = |cell: &PhraseCell| match *cell {
            PhraseCell::Given(ref letter) => given(letter.as_str()),
            PhraseCell::Circled(word, at) => blank((word, at)),
        };
        let phrase = (!circles.is_empty()).then(|| {
            let parts = self.phrase.parts.iter().map(|it| it.iter().map(cell).collect()).collect();
            let riddle =
                Riddle { pieces: vec![], clue: String::new(), parts, longest, widest, is_large };
            Item::drawn(Marker::None, Rc::new(riddle))
        });
        let instruction = match phrase {
            Some(_) => "Unscramble each word. Then copy the circled letters into the final phrase.",
            None => "Unscramble each word.",
        };
        Sheet {
            instruction,
            ..self.sheet(self.words.iter().enumerate().map(item).collect(), phrase)
        }
    }

    fn key<'a>(&'a self, options: &'a Options) -> Option<Sheet<'a>> {
        let item = |marker, text: &str| Item::new(marker, printable(&options.cased(text)));
        let answers = (1..).zip(self.key_lines()).map(|(at, it)| item(Marker::Number(at), &it));
        let phrase = Some(&self.phrase.written).filter(|it| !it.is_empty());
        let sheet = self.sheet(answers.collect(), phrase.map(|it| item(Marker::None, it)));
        self.has_answers().then_some(Sheet { is_key: true, ..sheet })
    }
}

impl Scramble {
    fn sheet(&self, items: Vec<Item>, phrase: Option<Item>) -> Sheet<'_> {
        let phrase = Section { heading: PHRASE_HEADING.into(), items: Vec::from_iter(phrase) };
        let sections = vec![Section { heading: String::new(), items }, phrase];
        Sheet::of_list(&self.info, Self::NAME, List { sections, preferred_columns: CLUE_COLUMNS })
    }
}

impl Drawing for Riddle {
    fn least_width(&self) -> f32 {
        self.longest as f32 * SMALLEST_BOX
    }

    fn strips(&self, size: f32, width: f32) -> Vec<Strip<'_>> {
        let line = |runs: Vec<(f32, String)>, style: Style| {
            Strip::new(LEADING * size, move |page: &mut Page, corner: Point| {
                for (x, text) in &runs {
                    page.text(text, corner.moved(*x, BASELINE * size), Anchor::Left, style);
                }
            })
        };
        let (bold, regular) = (Style::bold(size), Style::regular(size));
        let advance = |piece: &String| {
            bold.width(piece) + size * if piece.is_empty() { LETTERS_GAP } else { TRACKING }
        };
        let letters =
            self.pieces.iter().map(|piece| (advance(piece), advance(piece), piece.clone()));
        let mut strips: Vec<_> =
            rows(letters, width).into_iter().map(|it| line(it, bold)).collect();
        let clue = wrap(&self.clue, regular, width);
        strips.extend(clue.into_iter().map(|text| line(vec![(0.0, text)], regular)));

        let side = (width / self.widest).clamp(SMALLEST_BOX * size, LARGEST_BOX * size);
        let boxes = self.parts.iter().flat_map(|part| {
            part.iter().enumerate().map(move |(at, cell)| {
                let gap = if at + 1 == part.len() { WORD_GAP * side } else { 0.0 };
                let whole = if at == 0 { part.len() as f32 * side } else { side };
                (side + gap, whole, cell)
            })
        });
        strips.extend(rows(boxes, width).into_iter().map(|row| self.boxes(row, side, size)));
        strips
    }
}

/// Sets things in rows, each with its distance from the left. A thing comes with how far it moves
/// the next, and the room that it needs: the first box of a word needs room for them all.
fn rows<T>(things: impl Iterator<Item = (f32, f32, T)>, width: f32) -> Vec<Vec<(f32, T)>> {
    /// Boxes that just fill a row must not be pushed off it by rounding.
    const SLACK: f32 = 0.01;
    let (mut rows, mut x) = (Vec::<Vec<_>>::new(), 0.0);
    for (advance, room, thing) in things {
        match rows.last_mut().filter(|_| x + room <= width + SLACK) {
            Some(row) => row.push((x, thing)),
            None => {
                x = 0.0;
                rows.push(vec![(x, thing)]);
            }
        }
        x += advance;
    }
    rows
}

impl Riddle {
    fn boxes<'a>(&self, row: Vec<(f32, &'a Cell)>, side: f32, size: f32) -> Strip<'a> {
        let numbers = Style::regular(if self.is_large { size } else { NUMBER_SIZE * size });
        let has_numbers = row.iter().any(|(_, cell)| cell.number.is_some());
        let below = if has_numbers { numbers.size } else { AROUND_BOXES * size };
        Strip::new(AROUND_BOXES * size + side + below, move |page: &mut Page, corner: Point| {
            for (x, cell) in &row {
                let frame = Frame { corner: corner.moved(*x, AROUND_BOXES * size), cell: side };
                let centre = frame.centre_of(Position::default());
                page.stroke(rectangle(frame.corner, side, side), LINE, Ink::BLACK);
                if !cell.letter.is_empty() {
                    frame.draw_letters(page, &cell.letter, centre, Style::bold(size));
                }
                if let Some(number) = cell.number {
                    page.stroke(capsule(centre, centre, side / 2.0 - LINE), LINE, Ink::GREY);
                    let under = centre.moved(0.0, side / 2.0 + BASELINE * numbers.size);
                    page.text(&number.to_string(), under, Anchor::Centre, numbers);
                }
            }
        })
    }
}
