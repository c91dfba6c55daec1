//! Reads a word search, or a crossword's pattern, from a picture.

pub mod components;
pub mod filters;
mod grey;
pub mod letters;
mod list;
mod network;
mod pattern;
mod perspective;
mod reading;
mod search;

use std::cell::LazyCell;

pub use grey::{Grey, LONG_SIDE, Point};
pub use list::read_list;
pub use network::Models;
pub use pattern::read_pattern;
pub use perspective::Perspective;
pub use reading::{
    Cell, Correction, Guidance, ListedWord, PatternReading, Reading, SearchReading, Wanted,
};

/// `None` if the picture shows no grid.
pub fn read(picture: &Grey, models: &Models, guidance: &Guidance) -> Option<Reading> {
    // Most word searches are convincing at once, and are not looked over for blocks.
    let pattern = LazyCell::new(|| read_pattern(picture, guidance));
    if guidance.wanted != Some(Wanted::Crossword)
        && let Some(mut search) =
            search::read_search(picture, models, guidance, &|| pattern.is_some())
    {
        read_list(picture, models, &mut search);
        return Some(Reading::Search(search));
    }
    (*pattern).clone().map(Reading::Crossword)
}
