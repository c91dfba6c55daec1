//! The dictionary words in a grid that came without a list.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::find::{AXES, TooManyPlaces, find, lines};
use super::matcher::{Code, encode};
use crate::grid::{Grid, Segment};
use crate::text::{Accents, Alphabet, Letter, letters, spell};

/// Shorter words are in every grid. It is also the length of the runs that sift the dictionary.
const SHORTEST: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discovery {
    /// As it stands in the grid.
    pub word: String,
    pub places: Vec<Segment>,
}

/// The words of three letters or more that the grid spells, longest first and then in order.
pub fn discover<'a>(
    grid: &Grid<Letter>,
    dictionary: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Discovery>, TooManyPlaces> {
    // An automaton of a whole dictionary is slow to build, and most words have a run of letters
    // that is nowhere in an ordinary grid.
    let alphabet = Alphabet::of(grid.cells());
    let runs = short_runs(grid, &alphabet);
    let could_be_there = |word: &Vec<Letter>| {
        let codes = encode(&alphabet, word);
        (SHORTEST..=grid.size().longer_side()).contains(&codes.len())
            && codes.windows(SHORTEST).all(|run| runs.contains(run))
    };
    let spellings = dictionary.into_iter().map(|word| letters(word, Accents::Keep));
    let mut words: Vec<_> = spellings.filter(could_be_there).collect();
    words.sort_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
    words.dedup();

    let found = words.iter().zip(find(grid, &words)?).filter(|(_, places)| !places.is_empty());
    Ok(found.map(|(word, places)| Discovery { word: spell(word), places }).collect())
}

fn short_runs(grid: &Grid<Letter>, alphabet: &Alphabet) -> HashSet<[Code; SHORTEST]> {
    let codes = grid.map(|letter| alphabet.code(letter).expect("the alphabet is the grid's own"));
    let mut runs = HashSet::new();
    for line in AXES.into_iter().flat_map(|axis| lines(grid.size(), axis)) {
        for run in line.windows(SHORTEST) {
            let mut run: [Code; SHORTEST] = std::array::from_fn(|step| codes[run[step]]);
            if runs.insert(run) {
                run.reverse();
                runs.insert(run);
            }
        }
    }
    runs
}
