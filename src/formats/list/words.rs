//! Lines that hold only words.

use super::Separator;
use super::fields::filled;
use super::markers::{after_plain_number, between_numbers};
use super::prose::{has_letters, tokens};
use crate::text::Entry;

const QUOTES: [(char, char); 3] = [('“', '”'), ('‘', '’'), ('\'', '\'')];

/// The words of a line that has no clues.
pub(super) fn words(line: &str, separator: Separator) -> Vec<Entry> {
    let mut words: Vec<String> = Vec::new();
    for field in filled(unwrapped(line.trim(), &[('[', ']')]), Separator::NoClues) {
        let mut parts =
            [Separator::Space, Separator::Dash].map(|s| filled(&field.text, s)).into_iter();
        match parts
            .find(|parts| parts.len() > 2 || (parts.len() == 2 && field.text.contains("   ")))
        {
            _ if separator == Separator::SpacedWords => {
                words.extend(field.text.split_whitespace().map(String::from));
            }
            Some(parts) => words.extend(parts.into_iter().map(|part| part.text.into())),
            None => words.extend(between_numbers(&field.text)),
        }
    }
    if words.len() > 1 {
        let unnumbered = |word: String| after_plain_number(&word).unwrap_or(word);
        words = words.into_iter().map(unnumbered).filter(|word| !word.is_empty()).collect();
    }
    if separator == Separator::NoClues && words.len() > 2 && line.contains(", ") {
        end_sentence(&mut words);
    }
    if !words.iter().any(|word| has_letters(word)) {
        return vec![Entry::new(line, "")];
    }
    words.iter().map(|word| Entry::new(unwrapped(word, &QUOTES), "")).collect()
}

fn unwrapped<'a>(text: &'a str, pairs: &[(char, char)]) -> &'a str {
    let inside = |&(open, close): &(char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains([open, close]))
    };
    pairs.iter().find_map(inside).unwrap_or(text)
}

/// Takes the "and" and the full stop out of "cat, dog, fox and hen."
fn end_sentence(words: &mut Vec<String>) {
    let Some(last) = words.pop() else { return };
    let last = last.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(&last);
    let has_phrases = words.iter().any(|word| tokens(word) > 1);
    match last.split_once(" and ").filter(|_| !has_phrases) {
        Some((one, other)) => words.extend([one.into(), other.into()]),
        None => words.push(last.strip_prefix("and ").unwrap_or(last).into()),
    }
}
