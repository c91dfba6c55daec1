//! What leaves the app when a puzzle is shared, and what to say about it first.

use crate::formats::export::clue_list::listed_clues;
use crate::job::documents::Edition;
use crate::print::Options;
use crate::puzzle::{Puzzle, fill_in_starter};
use crate::text::counted;

const MOST_NAMED: usize = 6;

/// Every link and file is made from this alone, so that no option can reach a withheld answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Handout {
    /// For the link, the player and other programs.
    pub puzzle: Puzzle,
    /// For the pages of the HTML file and the PDF, which never show an answer.
    pub worksheet: Edition,
}

impl Handout {
    pub fn new(puzzle: &Puzzle, is_withheld: bool, options: &Options) -> Self {
        let stripped = puzzle.without_answers();
        let options = options.clone();
        Self {
            puzzle: if is_withheld { stripped.clone() } else { puzzle.clone() },
            worksheet: Edition { puzzles: vec![stripped], options, links: Vec::new() },
        }
    }
}

/// What does and does not go with a shared puzzle, or `None` if it has nothing to withhold.
pub fn promise(puzzle: &Puzzle, is_withheld: bool) -> Option<&'static str> {
    let has_secrets = match puzzle {
        Puzzle::Crossword(it) => it.lights().any(|(_, it)| !it.given && !it.solution.is_empty()),
        Puzzle::WordSearch(_) | Puzzle::Target(_) => puzzle.has_answers(),
    };
    has_secrets.then_some(match puzzle {
        _ if !is_withheld && puzzle.has_answers() => {
            "The answers now go with it, hidden, so that the solver can check and reveal."
        }
        _ if !is_withheld => "The letters that are in the grid now go with it.",
        Puzzle::Crossword(crossword) if fill_in_starter(crossword).is_some() => {
            "With no clues it is a fill-in puzzle, so every word is listed and one is in place. \
             Where the others go is not in the link or the file, so nothing can be checked or \
             revealed."
        }
        Puzzle::WordSearch(_) => {
            "The words are still in the grid for anyone to find, but the link and the file do \
             not say where, so none can be revealed."
        }
        Puzzle::Crossword(_) | Puzzle::Target(_) => {
            "The answers are not in the link or the file at all, so nothing can be checked or \
             revealed."
        }
    })
}

/// What is unfinished about a puzzle that has this many draft clues.
pub fn warnings(puzzle: &Puzzle, drafts: usize) -> Vec<String> {
    let mut warnings = Vec::new();
    match puzzle {
        Puzzle::Crossword(crossword) if crossword.has_clues() => {
            let missing = listed_clues(crossword).into_iter().filter(|it| it.text.is_empty());
            let names = some_of(missing.map(|it| it.name.to_string()).collect());
            warnings.extend(names.map(|names| format!("No clue yet for {names}.")));
        }
        Puzzle::WordSearch(search) if search.by_clues => {
            let listed = search.words.iter().filter(|word| !search.is_clued(word));
            let words = some_of(listed.map(|word| word.entry.word.clone()).collect());
            warnings.extend(words.map(|it| format!("No clue yet, so listed as words: {it}.")));
        }
        Puzzle::Crossword(_) | Puzzle::WordSearch(_) | Puzzle::Target(_) => {}
    }
    if drafts > 0 {
        warnings.push(format!("Still a draft from the dictionary: {}.", counted(drafts, "clue")));
    }
    warnings
}

fn some_of(names: Vec<String>) -> Option<String> {
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(names.join(", ")),
        all => Some(format!("{} and {} more", names[..MOST_NAMED].join(", "), all - MOST_NAMED)),
    }
}
