//! Letters, and the words and clues that people write with them.

mod alphabet;
mod entry;
mod letter;

pub use alphabet::Alphabet;
pub use entry::Entry;
pub use letter::{Accents, Letter, is_right_to_left, letters, spell};

/// A number with its noun, as in "1 word" and "3 words".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
