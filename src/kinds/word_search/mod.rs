//! Word searches.

#[cfg(feature = "documents")]
mod figure;
mod files;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub mod highlighter;
mod link;
mod model;
#[cfg(feature = "app")]
mod play;
#[cfg(feature = "documents")]
mod sheet;
#[cfg(feature = "app")]
pub mod view;

pub use model::{HiddenWord, WordSearch};

use super::{Info, Kind, PrintChoices, Puzzle, Thumbnail, some_of};
use crate::grid::Size;
use crate::limits::SEARCH_SIDE;
use crate::text::{Entry, spell};

impl Kind for WordSearch {
    const NAME: &str = "Word search";

    fn info(&self) -> &Info {
        &self.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    fn size(&self) -> Size {
        self.grid.size()
    }

    fn is_sound(&self) -> bool {
        let (size, mut places) = (self.size(), self.words.iter().flat_map(|word| &word.places));
        let fits = size.area() > 0 && size.longer_side() <= SEARCH_SIDE;
        fits && places.all(|place| place.lies_within(size))
    }

    fn has_answers(&self) -> bool {
        self.words.iter().any(|word| !word.places.is_empty())
    }

    fn without_answers(&self) -> Puzzle {
        let mut search = self.clone();
        search.withhold_message();
        for word in &mut search.words {
            word.places.clear();
            if self.is_clued(word) {
                word.entry = Entry::new("", word.clue_with_enumeration());
            }
        }
        Puzzle::WordSearch(search)
    }

    fn promise(&self) -> Option<&'static str> {
        self.has_answers().then_some(
            "The words are still in the grid for anyone to find, but the link and the file do \
             not say where, so none can be revealed.",
        )
    }

    fn warnings(&self) -> Vec<String> {
        let listed = self.words.iter().filter(|word| self.by_clues && !self.is_clued(word));
        let words = some_of(listed.map(|word| word.entry.word.clone()).collect());
        Vec::from_iter(words.map(|words| format!("No clue yet, so listed as words: {words}.")))
    }

    fn thumbnail(&self) -> Thumbnail {
        Thumbnail::of_letters(&self.grid)
    }

    fn print_choices(&self) -> PrintChoices {
        PrintChoices { key_filler: true, ..PrintChoices::default() }
    }

    fn likeness(&self) -> String {
        spell(self.grid.cells())
    }

    fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        let entries = self.words.iter_mut().map(|word| &mut word.entry);
        let clued = entries.filter(|entry| self.by_clues && !entry.clue.is_empty());
        clued.map(|entry| (entry.word.as_str(), &mut entry.clue)).collect()
    }

    fn entries(&self) -> Vec<Entry> {
        self.words.iter().map(|word| word.entry.clone()).collect()
    }
}
