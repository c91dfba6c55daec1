//! Ruling on a word by a puzzle's own answers, with no dictionary.

use super::{TargetPuzzle, Variant};
use crate::engines::target::check_letters;
use crate::text::{Accents, counted, letters, spell};

/// In capitals and without accents, but with any punctuation, for which a word is refused.
pub fn as_played(typed: &str) -> String {
    let typed = typed.trim();
    let is_one_word =
        !typed.contains(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’');
    if is_one_word { spell(&letters(typed, Accents::Ignore)) } else { typed.to_uppercase() }
}

/// What follows "counts" in a ruling, if words have points.
pub fn worth(variant: Variant, word: &str) -> String {
    match variant {
        Variant::Bee => format!(" for {}", counted(variant.points(word), "point")),
        _ => String::new(),
    }
}

/// Takes a word if it counts, and gives the ruling. With no answers, only its letters can be checked.
pub fn offer(puzzle: &TargetPuzzle, typed: &str, found: &mut Vec<String>) -> String {
    let word = as_played(typed);
    let Some(target) = puzzle.target().filter(|_| !word.is_empty()) else { return String::new() };
    let counts = puzzle.answers.contains(&word) || puzzle.unlisted.contains(&word);
    match check_letters(&target, puzzle.variant, puzzle.shortest, &word) {
        Err(refusal) => format!("{word} {refusal}."),
        Ok(()) if found.contains(&word) => format!("You already have {word}."),
        Ok(()) if !puzzle.answers.is_empty() && !counts => {
            format!("{word} is not among this puzzle's answers.")
        }
        Ok(()) => {
            found.push(word.clone());
            let outcome = if puzzle.answers.is_empty() { "fits the letters" } else { "counts" };
            format!("{word} {outcome}{}.", worth(puzzle.variant, &word))
        }
    }
}
