//! The sheets of a matching puzzle. A row has a word, a box for its letter, room to draw a line,
//! and a clue. Lengths are in ems unless they say otherwise.

use std::rc::Rc;

use super::{Matching, label};
use crate::kinds::Kind;
use crate::print::Options;
use crate::print::fonts::CAP_HEIGHT;
use crate::print::layout::drawing::{Drawing, Strip};
use crate::print::layout::list::{BASELINE, Item, LEADING, List, Marker, Section};
use crate::print::layout::sheet::{CLUE_COLUMNS, Printable, Sheet};
use crate::print::layout::wrap::{printable, wrap};
use crate::print::page::{Anchor, Ink, Page, Point, Style, rectangle};

const BOX_WIDTH: f32 = 1.7;
/// It is a little taller than a line, and the space between items takes that up.
const BOX_HEIGHT: f32 = 1.35;
const GAP: f32 = 0.5;
/// Between a box and the clue's letter. It is wider where the clues leave room.
const NARROWEST_GULF: f32 = 1.5;
const WIDEST_GULF: f32 = 9.0;
/// The most of a row that its word may take.
const WORDS_SHARE: f32 = 0.36;
const LEAST_WIDTH: f32 = 20.0;
/// In points.
const LINE: f32 = 0.7;

/// Of the widest word, label and clue.
#[derive(Clone, Copy)]
struct Widths {
    word: f32,
    label: f32,
    clue: f32,
}

struct Row {
    word: String,
    /// Both are empty in a row below the last clue.
    label: String,
    clue: String,
    widths: Widths,
}

impl Printable for Matching {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        let words: Vec<_> = self.words.iter().map(|it| printable(&options.cased(it))).collect();
        let clues: Vec<_> = self.clues.iter().map(|it| printable(it)).collect();
        let labels: Vec<_> = (0..clues.len()).map(label).collect();
        let widest = |texts: &[String], style: Style| {
            texts.iter().map(|it| style.width(it)).fold(0.0, f32::max)
        };
        let widths = Widths {
            word: widest(&words, Style::bold(1.0)),
            label: widest(&labels, Style::bold(1.0)),
            clue: widest(&clues, Style::regular(1.0)),
        };
        let item = |(row, word): (usize, String)| {
            let [label, clue] =
                [&labels, &clues].map(|it| it.get(row).cloned().unwrap_or_default());
            Item::drawn(Marker::Number(row + 1), Rc::new(Row { word, label, clue, widths }))
        };
        let instruction = match self.shares_clues() {
            true => "Write the letter of each word’s match in its box. A letter may be used again.",
            false => "Write the letter of each word’s match in its box.",
        };
        Sheet { instruction, ..self.sheet(words.into_iter().enumerate().map(item).collect(), 1) }
    }

    fn key<'a>(&'a self, _: &'a Options) -> Option<Sheet<'a>> {
        let item =
            |(number, line): (usize, String)| Item::new(Marker::Number(number), printable(&line));
        let sheet = self.sheet((1..).zip(self.key_lines()).map(item).collect(), CLUE_COLUMNS);
        self.has_answers().then_some(Sheet { is_key: true, ..sheet })
    }
}

impl Matching {
    fn sheet(&self, items: Vec<Item>, preferred_columns: usize) -> Sheet<'_> {
        let sections = vec![Section { heading: String::new(), items }];
        Sheet::of_list(&self.info, Self::NAME, List { sections, preferred_columns })
    }
}

impl Drawing for Row {
    fn least_width(&self) -> f32 {
        LEAST_WIDTH
    }

    fn strips(&self, size: f32, width: f32) -> Vec<Strip<'_>> {
        let (bold, regular, widths) = (Style::bold(size), Style::regular(size), self.widths);
        let word_width = ((widths.word + GAP / 2.0) * size).min(WORDS_SHARE * width);
        let box_left = word_width + GAP * size;
        let fixed = box_left + (BOX_WIDTH + widths.label + GAP) * size;
        let spare = width - fixed - (widths.clue + GAP) * size;
        let clue_left = fixed + spare.clamp(NARROWEST_GULF * size, WIDEST_GULF * size);
        let words = wrap(&self.word, bold, word_width);
        let clues = wrap(&self.clue, regular, (width - clue_left).max(size));
        let strip = |line: usize| {
            let [word, clue] = [&words, &clues].map(|it| it.get(line).cloned().unwrap_or_default());
            Strip::new(LEADING * size, move |page: &mut Page, corner: Point| {
                let start = corner.moved(0.0, BASELINE * size);
                page.text(&word, start, Anchor::Left, bold);
                page.text(&clue, start.moved(clue_left, 0.0), Anchor::Left, regular);
                if line == 0 {
                    let label_end = start.moved(clue_left - GAP * size, 0.0);
                    page.text(&self.label, label_end, Anchor::Right, bold);
                    let top = start.moved(box_left, -(BOX_HEIGHT + CAP_HEIGHT) / 2.0 * size);
                    page.stroke(
                        rectangle(top, BOX_WIDTH * size, BOX_HEIGHT * size),
                        LINE,
                        Ink::BLACK,
                    );
                }
            })
        };
        (0..words.len().max(clues.len()).max(1)).map(strip).collect()
    }
}
