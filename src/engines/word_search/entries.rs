//! Finding words as people write them, which may not be as the grid has them.

use std::collections::BTreeSet;

use super::{TooManyPlaces, find};
use crate::grid::{Grid, Segment};
use crate::text::{Entry, Language, Letter, letters_among};

type ByEntry<T> = Vec<Vec<T>>;

/// The letters of each entry as this grid would have them, and its places. A word that is not there
/// whole is looked for without its article.
pub fn find_entries(
    grid: &Grid<Letter>,
    entries: &[Entry],
) -> Result<(ByEntry<Letter>, ByEntry<Segment>), TooManyPlaces> {
    let present: BTreeSet<_> = grid.cells().iter().collect();
    let mut spellings: Vec<_> =
        entries.iter().map(|it| letters_among(&it.word, &present)).collect();
    let mut places = find(grid, &spellings)?;
    let bare = |(index, entry): (usize, &Entry)| {
        let word = Language::without_any_article(&entry.word);
        (places[index].is_empty() && word != entry.word)
            .then(|| (index, letters_among(word, &present)))
    };
    let (indices, bare): (Vec<_>, Vec<_>) = entries.iter().enumerate().filter_map(bare).unzip();
    if !bare.is_empty() {
        for ((index, found), spelling) in indices.into_iter().zip(find(grid, &bare)?).zip(bare) {
            if !found.is_empty() {
                (spellings[index], places[index]) = (spelling, found);
            }
        }
    }
    Ok((spellings, places))
}
