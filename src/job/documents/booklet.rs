//! Laying out a booklet, for the screen or for a file.

use super::{BookletEdition, Output, Preview};
use crate::kinds::{Puzzle, some_of};
use crate::print::booklet::{self, Booklet};
use crate::print::{self, Error};
use crate::text::Language;

impl BookletEdition {
    pub fn lay_out(&self) -> Booklet {
        let print::Options { paper, large_print, language, key, ink_saver, .. } = self.options;
        let options = booklet::Options {
            title: self.title.clone(),
            subtitle: self.subtitle.clone(),
            author: self.author.clone(),
            folded: self.is_folded,
            fixed_order: self.is_arranged,
            answers: key,
            paper,
            large_print,
            language,
            ink_saver,
        };
        // A booklet of several languages has English covers, and each puzzle its own instructions.
        let languages: Vec<_> = self.puzzles.iter().map(Puzzle::language).collect();
        let is_mixed =
            language == Language::English && languages.windows(2).any(|it| it[0] != it[1]);
        let in_language = |own| print::Options {
            language: if is_mixed { own } else { language },
            ..self.options.clone()
        };
        let puzzles: Vec<_> =
            self.puzzles.iter().zip(languages.into_iter().map(in_language)).collect();
        let mut booklet = booklet::lay_out(&options, &puzzles, drop);
        let unanswered = self.puzzles.iter().filter(|puzzle| key && !puzzle.has_answers());
        let names = some_of(unanswered.map(|it| it.name().into()).collect());
        booklet.notices.extend(names.map(|it| format!("The answers are not known for: {it}.")));
        booklet
    }
}

/// By puzzle, the number that is printed on it and the index of its first page.
pub fn places(booklet: &Booklet) -> Vec<(usize, usize)> {
    let page = |index| booklet.pages.iter().position(|page| page.puzzles.contains(&index));
    let numbers = booklet.numbers.iter().enumerate();
    numbers.map(|(index, &number)| (number, page(index).unwrap_or(0))).collect()
}

pub fn preview(booklet: &Booklet, is_folded: bool) -> Preview {
    Preview {
        pages: booklet.pages.iter().map(|it| print::svg(&it.page)).collect(),
        sides: is_folded.then(|| booklet.sides().iter().map(print::svg).collect()),
        places: places(booklet),
    }
}

/// An SVG if that is asked for, and otherwise a PDF.
pub fn file(booklet: &Booklet, output: Output) -> Result<Vec<u8>, Error> {
    match output {
        Output::Svg => Ok(print::svg_file(&booklet.sides()).into_bytes()),
        Output::Pdf | Output::Data(_) => booklet.pdf(),
    }
}
