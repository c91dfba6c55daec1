//! Letters, and the words and clues that people write with them.

mod alphabet;
mod entry;
pub mod enumeration;
mod language;
mod letter;
mod spelling;
pub mod unicode;

pub use alphabet::Alphabet;
pub use entry::Entry;
pub use language::Language;
pub use letter::{Accents, Letter, is_right_to_left, letters, spell};
pub use spelling::{Spelling, letters_among, spells};

/// A number with its noun, as in "1 word" and "3 words".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A number as it stands in a sentence: in words up to nine, and then in figures.
pub fn in_words(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), ToString::to_string)
}

/// Text that stays text in HTML or SVG, between tags or in a quoted attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Whether `word` is one of the space-separated `words`, in any case.
pub fn is_among(word: &str, words: &str) -> bool {
    match word.is_ascii() {
        true => words.split(' ').any(|known| known.eq_ignore_ascii_case(word)),
        false => words.split(' ').any(|known| known == word.to_lowercase()),
    }
}
