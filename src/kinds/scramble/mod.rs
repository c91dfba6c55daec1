//! Word scrambles: each word's letters are mixed, and circled ones may spell a final phrase.

mod files;
mod link;
mod model;
#[cfg(feature = "app")]
pub mod play;
#[cfg(feature = "documents")]
mod sheet;
pub mod solving;
mod spec;

pub use model::{Answer, Phrase, PhraseCell, Scramble, Scrambled};
pub use spec::{ScrambleOptions, ScrambleSpec};

use super::{Info, Kind, NOTHING_TO_CHECK, PrintChoices, Puzzle, Thumbnail};
use crate::grid::Size;
use crate::limits::{PUZZLE_WORDS, WORD_LETTERS};
use crate::text::{Entry, Language};

impl Kind for Scramble {
    const NAME: &str = "Word scramble";

    fn info(&self) -> &Info {
        &self.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    fn size(&self) -> Size {
        let longest = self.words.iter().map(Scrambled::length).max();
        Size { rows: self.words.len(), cols: longest.unwrap_or(0) }
    }

    fn is_sound(&self) -> bool {
        let is_in_a_word = |cell: &PhraseCell| match *cell {
            PhraseCell::Given(_) => true,
            PhraseCell::Circled(word, at) => {
                self.words.get(word).is_some_and(|it| at < it.length())
            }
        };
        (1..=PUZZLE_WORDS).contains(&self.words.len())
            && self
                .words
                .iter()
                .all(|it| it.is_sound() && it.answer.is_some() == self.has_answers())
            && self.phrase.cells().count() <= WORD_LETTERS
            && self.phrase.parts.iter().all(|part| !part.is_empty())
            && self.phrase.cells().all(is_in_a_word)
    }

    fn has_answers(&self) -> bool {
        self.words.first().is_some_and(|word| word.answer.is_some())
    }

    fn without_answers(&self) -> Puzzle {
        let mut scramble = self.clone();
        scramble.words.iter_mut().for_each(|word| word.answer = None);
        scramble.phrase.written.clear();
        Puzzle::Scramble(scramble)
    }

    fn promise(&self) -> Option<&'static str> {
        self.has_answers().then_some(NOTHING_TO_CHECK)
    }

    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn thumbnail(&self) -> Thumbnail {
        Thumbnail::of_rows(self.words.iter().map(|word| word.parts.concat()))
    }

    fn print_choices(&self) -> PrintChoices {
        PrintChoices::default()
    }

    fn likeness(&self) -> String {
        let mut scrambles: Vec<_> = self.words.iter().map(Scrambled::shown).collect();
        scrambles.sort();
        scrambles.join("\n")
    }

    fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        let clued = self.words.iter_mut().filter(|word| !word.clue.is_empty());
        clued.map(|it| (it.answer.as_ref().map_or("", |it| &*it.written), &mut it.clue)).collect()
    }

    fn language(&self) -> Language {
        self.language
    }

    fn entries(&self) -> Vec<Entry> {
        let entry = |word: &Scrambled| Some(Entry::new(&word.answer.as_ref()?.written, &word.clue));
        self.words.iter().filter_map(entry).collect()
    }
}
