//! What leaves the app when a puzzle is shared, and what to say about it first.

use crate::job::documents::Edition;
use crate::kinds::Puzzle;
use crate::print::Options;
use crate::text::counted;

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
    puzzle.promise().map(|promise| match (is_withheld, puzzle.has_answers()) {
        (true, _) => promise,
        (false, true) => {
            "The answers now go with it, hidden, so that the solver can check and reveal."
        }
        (false, false) => "The letters that are in the grid now go with it.",
    })
}

/// What is unfinished about a puzzle that has this many draft clues.
pub fn warnings(puzzle: &Puzzle, drafts: usize) -> Vec<String> {
    let mut warnings = puzzle.warnings();
    if drafts > 0 {
        warnings.push(format!("Still a draft from the dictionary: {}.", counted(drafts, "clue")));
    }
    warnings
}
