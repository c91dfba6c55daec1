//! Ruling on a word by a puzzle's own answers, with no dictionary.

use super::TargetPuzzle;
use crate::engines::target::check_letters;
use crate::text::{Accents, letters, spell};

/// In capitals and without accents, but with any punctuation, for which a word is refused.
pub fn as_played(typed: &str) -> String {
    let typed = typed.trim();
    let is_one_word =
        !typed.contains(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’');
    if is_one_word { spell(&letters(typed, Accents::Ignore)) } else { typed.to_uppercase() }
}

/// Takes a word if it counts, and gives the ruling. With no answers, only its letters can be checked.
pub fn offer(puzzle: &TargetPuzzle, typed: &str, found: &mut Vec<String>) -> String {
    let word = as_played(typed);
    let Some(target) = puzzle.target().filter(|_| !word.is_empty()) else { return String::new() };
    let counts = puzzle.answers.contains(&word) || puzzle.unlisted.contains(&word);
    match check_letters(&target, puzzle.shortest, &word) {
        Err(refusal) => format!("{word} {refusal}."),
        Ok(()) if found.contains(&word) => format!("You already have {word}."),
        Ok(()) if !puzzle.answers.is_empty() && !counts => {
            format!("{word} is not among this puzzle's answers.")
        }
        Ok(()) => {
            found.push(word.clone());
            if puzzle.answers.is_empty() {
                format!("{word} fits the letters.")
            } else {
                format!("{word} counts.")
            }
        }
    }
}
