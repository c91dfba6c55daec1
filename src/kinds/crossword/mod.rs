//! Crosswords, freeform and newspaper-style.

pub mod checks;
#[cfg(feature = "documents")]
pub mod figure;
mod files;
#[cfg(feature = "documents")]
mod given_letters;
pub mod keys;
pub mod link;
#[cfg(feature = "documents")]
pub mod manuscript;
mod model;
#[cfg(feature = "app")]
pub mod play;
#[cfg(feature = "documents")]
pub mod sheet;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub mod solver;

pub use model::{Cell, Clue, Crossword, Light};

use super::fill_in::{FillIn, fill_in_starter};
use super::{Info, Kind, NOTHING_TO_CHECK, PrintChoices, Puzzle, Thumbnail, some_of};
use crate::formats::export::clue_list::listed_clues;
use crate::grid::{Position, Size};
use crate::limits::BOARD_SIDE;
use crate::text::Entry;

impl Crossword {
    /// What an editor would find missing.
    pub fn manuscript_warnings(&self) -> Vec<String> {
        let drafts =
            self.clues.iter().filter(|clue| clue.is_draft).map(|clue| clue.slot.to_string());
        let warnings = [
            (!self.is_filled()).then(|| "The grid has empty cells.".into()),
            (!self.has_clues()).then(|| "There are no clues yet.".into()),
            some_of(drafts.collect()).map(|names| format!("Still a dictionary's draft: {names}.")),
        ];
        warnings.into_iter().flatten().chain(self.warnings()).collect()
    }

    pub(super) fn withhold_answers(&mut self) {
        self.clues.iter_mut().for_each(|clue| clue.answer.clear());
        for position in self.grid.size().positions() {
            if let Some(light) = self.grid[position].light_mut().filter(|light| !light.given) {
                light.solution.clear();
            }
        }
    }
}

impl Kind for Crossword {
    const NAME: &str = "Crossword";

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
        let (size, mut own_slots) = (self.size(), self.own_slots.iter().flatten());
        let fits = size.area() > 0 && size.longer_side() <= BOARD_SIDE;
        fits && own_slots.all(|slot| slot.segment.lies_within(size))
    }

    fn has_answers(&self) -> bool {
        self.is_filled()
    }

    fn without_answers(&self) -> Puzzle {
        if let Some(fill_in) = FillIn::of(self) {
            return fill_in.without_answers();
        }
        let mut crossword = self.clone();
        crossword.withhold_answers();
        Puzzle::Crossword(crossword)
    }

    fn promise(&self) -> Option<&'static str> {
        let has_secrets = self.lights().any(|(_, it)| !it.given && !it.solution.is_empty());
        has_secrets.then_some(match fill_in_starter(self) {
            Some(_) => {
                "With no clues it is a fill-in puzzle, so every word is listed and one is in place. \
                 Where the others go is not in the link or the file, so nothing can be checked or \
                 revealed."
            }
            None => NOTHING_TO_CHECK,
        })
    }

    fn warnings(&self) -> Vec<String> {
        let missing = listed_clues(self).into_iter().filter(|clue| clue.text.is_empty());
        let names = some_of(missing.map(|clue| clue.name.to_string()).collect());
        Vec::from_iter(
            names.filter(|_| self.has_clues()).map(|it| format!("No clue yet for {it}.")),
        )
    }

    fn thumbnail(&self) -> Thumbnail {
        let blocks = self.grid.iter().filter(|(_, cell)| **cell == Cell::Block);
        Thumbnail {
            size: self.size(),
            lights: self.lights().map(|(position, _)| position).collect(),
            blocks: blocks.map(|(position, _)| position).collect(),
            ..Thumbnail::default()
        }
    }

    fn print_choices(&self) -> PrintChoices {
        let (fill_in, help) = (fill_in_starter(self).is_some(), self.is_filled());
        PrintChoices { fill_in, help, ink_saver: true, key_filler: false }
    }

    /// Bare paper round the words makes no difference. Without its answers, only its clues tell it
    /// from another on the same pattern.
    fn likeness(&self) -> String {
        let is_filled = self.is_filled();
        let corner = |along: fn(Position) -> usize| self.lights().map(|it| along(it.0)).min();
        let (top, left) = corner(|at| at.row).zip(corner(|at| at.col)).unwrap_or_default();
        let cell = |(at, light): (Position, &Light)| {
            format!("{},{}{}", at.row - top, at.col - left, light.solution)
        };
        let clues = self.clues.iter().filter(|_| !is_filled).map(|clue| clue.text.clone());
        self.lights().map(cell).chain(clues).collect()
    }

    fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        let written = self.clues.iter_mut().filter(|clue| !clue.text.is_empty());
        written.map(|clue| (clue.answer.as_str(), &mut clue.text)).collect()
    }

    fn entries(&self) -> Vec<Entry> {
        let answered = self.clues.iter().filter(|clue| !clue.answer.is_empty());
        answered.map(|clue| Entry::new(&clue.answer, &clue.text)).collect()
    }
}
