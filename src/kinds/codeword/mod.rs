//! Codewords: a crossword's grid with no clues, and a number in place of each letter.

#[cfg(feature = "documents")]
mod figure;
mod files;
mod link;
mod model;
#[cfg(feature = "app")]
pub mod play;
#[cfg(feature = "documents")]
mod sheet;

use std::collections::BTreeSet;

pub use model::{BLOCK, CODES, Codeword, USUAL_STARTERS};

use super::{Info, Kind, NOTHING_TO_CHECK, PrintChoices, Puzzle, Thumbnail};
use crate::grid::Size;
use crate::limits::FILL_SIDE;
use crate::text::Entry;

pub const INSTRUCTION: &str =
    "Each number stands for a different letter, and every letter is used.";

impl Kind for Codeword {
    const NAME: &str = "Codeword";

    fn info(&self) -> &Info {
        &self.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    fn size(&self) -> Size {
        self.codes.size()
    }

    fn is_sound(&self) -> bool {
        let letters: Vec<_> = self.key.iter().flatten().collect();
        self.size().longer_side() <= FILL_SIDE
            && self.codes.cells().iter().any(|&code| code != BLOCK)
            && self.codes.cells().iter().all(|&code| code <= CODES)
            && self.key.len() == usize::from(CODES)
            && letters.iter().all(|it| it.is_ascii_uppercase())
            && BTreeSet::from_iter(&letters).len() == letters.len()
            && self.given.iter().all(|&code| self.letter(code).is_some())
            && BTreeSet::from_iter(&self.given).len() == self.given.len()
    }

    fn has_answers(&self) -> bool {
        self.key.iter().all(Option::is_some)
    }

    fn without_answers(&self) -> Puzzle {
        let key = (1..=CODES).map(|code| self.given_letter(code)).collect();
        Puzzle::Codeword(Self { key, ..self.clone() })
    }

    fn promise(&self) -> Option<&'static str> {
        (self.key.iter().flatten().count() > self.given.len()).then_some(NOTHING_TO_CHECK)
    }

    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn thumbnail(&self) -> Thumbnail {
        let given = self.codes.iter().filter(|(_, code)| self.given.contains(code));
        Thumbnail { marked: given.map(|(at, _)| at).collect(), ..self.crossword().thumbnail() }
    }

    fn print_choices(&self) -> PrintChoices {
        PrintChoices { ink_saver: true, ..PrintChoices::default() }
    }

    fn likeness(&self) -> String {
        self.crossword().likeness()
    }

    fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        Vec::new()
    }

    fn entries(&self) -> Vec<Entry> {
        self.words().into_iter().map(|word| Entry::new(word, "")).collect()
    }
}
