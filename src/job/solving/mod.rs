//! Solving a word search, from the text that people give to all that can be said about it.

mod wire;

use serde::{Deserialize, Serialize};

pub use self::wire::Solved;
use crate::engines::word_search::{
    Discovery, Nearest, TooManyPlaces, discover, find_entries, left_over, nearest,
};
use crate::formats::search_text;
use crate::formats::search_text::Pasted;
use crate::grid::Grid;
use crate::kinds::Info;
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::lexicon::dictionary::{Dictionary, MAIN_LEVEL};
use crate::text::{Accents, Entry, Letter, spell};

/// Each nearest match is a pass over the grid, so only so many cells are gone over in all.
const NEAREST_CELLS: usize = 2_000_000;
/// Shorter dictionary words are in every grid by chance, unless the grid is tiny.
const SHORTEST_DISCOVERY: usize = 4;
const TINY_SIDE: usize = 6;
const MOST_DISCOVERIES: usize = 500;
/// Past this many, the letters left over are filler and not a message.
const MOST_LEFT_OVER: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SearchInput {
    /// A grid, perhaps with a title above it and words below.
    pub text: String,
    /// The grid, once its cells have been edited. The text then only shows it.
    pub typed: Option<Grid<Letter>>,
    /// The title of a typed grid.
    pub title: String,
    /// Words given apart from the grid.
    pub words: String,
}

/// What is known of a solved word search, apart from where its words are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// By word.
    pub nearest: Vec<Option<Nearest>>,
    /// Whether no words were given, so that these are the dictionary's.
    pub is_discovered: bool,
    /// The letters in no word, in reading order.
    pub left_over: String,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    Grid(search_text::Error),
    #[error(transparent)]
    Words(search_text::Error),
    #[error(transparent)]
    Places(#[from] TooManyPlaces),
}

/// The grid with all the words to find, wherever they were given.
pub fn read(input: &SearchInput) -> Result<Pasted, SolveError> {
    let mut pasted = match input.typed.clone() {
        Some(grid) => Pasted { title: input.title.clone(), grid, words: vec![], notices: vec![] },
        None => search_text::read(&input.text).map_err(SolveError::Grid)?,
    };
    let (words, notices) =
        search_text::read_words_for(&input.words, &pasted.grid).map_err(SolveError::Words)?;
    let below: std::collections::HashSet<_> = pasted.words.iter().map(spelling).collect();
    pasted.words.extend(words.into_iter().filter(|word| !below.contains(&spelling(word))));
    pasted.notices.extend(notices);
    if pasted.words.len() > crate::limits::PUZZLE_WORDS {
        return Err(SolveError::Words(search_text::Error::TooManyWords));
    }
    Ok(pasted)
}

fn spelling(entry: &Entry) -> Vec<Letter> {
    entry.letters(Accents::Keep)
}

/// The dictionaries are looked in only if there are no words to find.
pub fn solve(
    pasted: Pasted,
    dictionaries: &[&Dictionary],
) -> Result<(WordSearch, Findings), SolveError> {
    let Pasted { title, grid, words, notices } = pasted;
    let mut notices: Vec<_> = notices.iter().map(ToString::to_string).collect();
    let is_discovered = words.is_empty();
    let (spellings, places) = find_entries(&grid, &words)?;
    let words: Vec<_> = if is_discovered {
        discovered(&grid, dictionaries, &mut notices)?
    } else {
        words.into_iter().zip(places).map(|(entry, places)| HiddenWord { entry, places }).collect()
    };
    let mut passes = NEAREST_CELLS / grid.size().area();
    let nearest = words.iter().enumerate().map(|(index, word)| {
        passes = passes.checked_sub(usize::from(word.places.is_empty()))?;
        word.places.is_empty().then(|| nearest(&grid, &spellings[index]))?
    });
    let nearest = nearest.collect();
    let unused = left_over(&grid, words.iter().flat_map(|word| word.places.iter().copied()));
    let left_over = if unused.len() <= MOST_LEFT_OVER { spell(&unused) } else { String::new() };
    let search = WordSearch::new(Info::titled(title), grid, words);
    Ok((search, Findings { nearest, is_discovered, left_over, notices }))
}

/// Longest first.
fn discovered(
    grid: &Grid<Letter>,
    dictionaries: &[&Dictionary],
    notices: &mut Vec<String>,
) -> Result<Vec<HiddenWord>, TooManyPlaces> {
    let shortest = if grid.size().longer_side() <= TINY_SIDE { 0 } else { SHORTEST_DISCOVERY };
    let words = dictionaries.iter().flat_map(|dictionary| dictionary.words()).filter(|word| {
        let traits = word.traits;
        word.text.len() >= shortest && !traits.is_offensive && traits.level <= MAIN_LEVEL
    });
    let mut found = discover(grid, words.map(|word| word.text))?;
    if found.len() > MOST_DISCOVERIES {
        let count = found.len();
        notices
            .push(format!("The grid has {count} words. These are the {MOST_DISCOVERIES} longest."));
        found.truncate(MOST_DISCOVERIES);
    }
    let word = |it: Discovery| HiddenWord { entry: Entry::new(it.word, ""), places: it.places };
    Ok(found.into_iter().map(word).collect())
}
