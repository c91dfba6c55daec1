//! Fill-in puzzles: a crossword with no clues is solved from a bank of its answers.

mod files;
mod model;
#[cfg(feature = "documents")]
pub mod sheet;

pub use model::{FillIn, WordBank, fill_in_starter};

use super::crossword::link::CrosswordLink;
use super::link::Linked;
use super::{Info, Kind, PrintChoices, Puzzle, Thumbnail};
use crate::grid::Size;
use crate::text::Entry;

impl Kind for FillIn {
    const NAME: &str = "Fill-in puzzle";

    fn info(&self) -> &Info {
        &self.crossword.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.crossword.info
    }

    fn size(&self) -> Size {
        self.crossword.size()
    }

    fn is_sound(&self) -> bool {
        self.crossword.is_sound()
    }

    fn has_answers(&self) -> bool {
        self.crossword.has_answers()
    }

    fn without_answers(&self) -> Puzzle {
        let mut fill_in = self.clone();
        fill_in.crossword.withhold_answers();
        Puzzle::FillIn(fill_in)
    }

    fn promise(&self) -> Option<&'static str> {
        self.crossword.promise()
    }

    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn thumbnail(&self) -> Thumbnail {
        self.crossword.thumbnail()
    }

    fn print_choices(&self) -> PrintChoices {
        PrintChoices { ink_saver: true, ..PrintChoices::default() }
    }

    fn likeness(&self) -> String {
        self.crossword.likeness()
    }

    fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        Vec::new()
    }

    fn entries(&self) -> Vec<Entry> {
        self.bank.0.iter().map(|(_, word)| Entry::new(word, "")).collect()
    }
}

impl Linked for FillIn {
    type Link = (CrosswordLink, Vec<(usize, String)>);

    fn link(&self) -> Self::Link {
        (self.crossword.link(), self.bank.0.clone())
    }

    fn from_link((crossword, words): Self::Link) -> Option<Puzzle> {
        Some(Puzzle::FillIn(Self { crossword: crossword.read()?, bank: WordBank(words) }))
    }
}

#[cfg(feature = "app")]
mod play {
    use crate::session::play::Player;
    use crate::shell::parts::machine::Handle;

    impl crate::shell::play::Playable for super::FillIn {
        fn game(&self, player: Handle<Player>) -> yew::Html {
            self.crossword.game(player)
        }

        fn commands(&self, player: Handle<Player>) -> yew::Html {
            self.crossword.commands(player)
        }

        fn finish(&self, player: &Player) -> Option<String> {
            self.crossword.finish(player)
        }
    }
}
