//! The newspaper's nine-letter puzzle, and its cousins: the wheel, the polygon and the bee.

#[cfg(feature = "documents")]
mod figure;
mod files;
mod letters;
mod link;
mod model;
#[cfg(feature = "app")]
mod play;
#[cfg(feature = "app")]
pub mod progress;
mod rules;
mod ruling;
mod shape;
#[cfg(feature = "documents")]
mod sheet;
mod variant;
#[cfg(feature = "app")]
pub mod view;

pub use letters::Target;
pub use model::{TargetPuzzle, Targets};
pub use rules::Rules;
pub use ruling::{as_played, offer, worth};
pub use variant::Variant;

use super::{Info, Kind, NOTHING_TO_CHECK, PrintChoices, Puzzle, Thumbnail};
use crate::grid::{Position, Size};
use crate::text::Entry;

pub const SIZE: Size = Size::square(TargetPuzzle::SIDE);

/// `letters` are in the order that they are drawn.
pub fn thumbnail(variant: Variant, letters: &str) -> Thumbnail {
    if variant != Variant::Target {
        let tiles = shape::tiles(variant, letters.len()).into_iter().zip(letters.chars()).collect();
        return Thumbnail { size: SIZE, tiles, ..Thumbnail::default() };
    }
    let letters = SIZE.positions().zip(letters.chars().map(String::from)).collect();
    let (lights, marked) = (SIZE.positions().collect(), vec![Position::new(1, 1)]);
    Thumbnail { size: SIZE, lights, marked, letters, ..Thumbnail::default() }
}

impl Kind for TargetPuzzle {
    const NAME: &str = "Target";

    fn noun(&self) -> &'static str {
        self.variant.name()
    }

    fn info(&self) -> &Info {
        &self.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn is_sound(&self) -> bool {
        self.target().is_some()
    }

    fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    fn without_answers(&self) -> Puzzle {
        Puzzle::Target(Self { answers: Vec::new(), unlisted: Vec::new(), ..self.clone() })
    }

    fn promise(&self) -> Option<&'static str> {
        self.has_answers().then_some(NOTHING_TO_CHECK)
    }

    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn thumbnail(&self) -> Thumbnail {
        thumbnail(self.variant, &String::from_iter(self.arranged()))
    }

    fn print_choices(&self) -> PrintChoices {
        PrintChoices { ink_saver: true, ..PrintChoices::default() }
    }

    /// With another centre, its longest word would still be known.
    fn likeness(&self) -> String {
        let mut letters = self.letters.clone();
        letters.sort_unstable();
        letters.iter().collect()
    }

    fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        Vec::new()
    }

    fn entries(&self) -> Vec<Entry> {
        Vec::new()
    }
}
