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
    // The pattern comes first, since the letters of a filled crossword may pass for a word search.
    if let Some(pattern) = read_pattern(picture, guidance) {
        return Some(Reading::Crossword(pattern));
    }
    if guidance.wanted == Some(Wanted::Crossword) {
        return None;
    }
    let mut search = search::read_search(picture, models, guidance, &|| false)?;
    read_list(picture, models, &mut search);
    Some(Reading::Search(search))
}
