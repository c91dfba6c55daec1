//! A puzzle on its way into other hands, or coming from them.

use super::{Crossword, Puzzle, WordSearch};
use crate::grid::Size;
use crate::limits::{BOARD_SIDE, SEARCH_SIDE};
use crate::text::Entry;

impl Puzzle {
    /// The puzzle with nothing in it that a worksheet would not show.
    pub fn without_answers(&self) -> Self {
        let mut puzzle = self.clone();
        match &mut puzzle {
            Self::Crossword(crossword) => crossword.withhold_answers(),
            Self::WordSearch(search) => search.withhold_answers(),
            Self::Target(target) => (target.answers, target.unlisted) = Default::default(),
        }
        puzzle
    }

    pub fn has_answers(&self) -> bool {
        match self {
            Self::Crossword(crossword) => crossword.is_filled(),
            Self::WordSearch(search) => search.has_answers(),
            Self::Target(target) => !target.answers.is_empty(),
        }
    }

    /// Whether its parts agree with each other. Links and backups can hold anything.
    pub fn is_sound(&self) -> bool {
        let fits = |size: Size, limit| size.area() > 0 && size.longer_side() <= limit;
        match self {
            Self::Crossword(crossword) => {
                let size = crossword.grid.size();
                let mut own_slots = crossword.own_slots.iter().flatten();
                fits(size, BOARD_SIDE) && own_slots.all(|slot| slot.segment.lies_within(size))
            }
            Self::WordSearch(search) => {
                let size = search.grid.size();
                let mut places = search.words.iter().flat_map(|word| &word.places);
                fits(size, SEARCH_SIDE) && places.all(|place| place.lies_within(size))
            }
            Self::Target(target) => target.target().is_some(),
        }
    }
}

impl Crossword {
    fn withhold_answers(&mut self) {
        self.start_fill_in();
        self.clues.iter_mut().for_each(|clue| clue.answer.clear());
        for position in self.grid.size().positions() {
            if let Some(light) = self.grid[position].light_mut().filter(|light| !light.given) {
                light.solution.clear();
            }
        }
    }
}

impl WordSearch {
    fn withhold_answers(&mut self) {
        self.withhold_message();
        for index in 0..self.words.len() {
            let is_clued = self.is_clued(&self.words[index]);
            let word = &mut self.words[index];
            word.places.clear();
            if is_clued {
                word.entry = Entry::new("", word.clue_with_enumeration());
            }
        }
    }
}
