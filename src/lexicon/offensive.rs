//! Words that must never appear by chance in a word search.

use crate::text::{Accents, Letter, letters};

#[derive(Clone, Debug, Default)]
pub struct OffensiveWords(Vec<Vec<Letter>>);

impl OffensiveWords {
    /// Reads one word a line, in any alphabet. A comment runs from `#` to the end of its line.
    pub fn parse(text: &str) -> Self {
        let uncommented = text.lines().filter_map(|line| line.split('#').next());
        let words = uncommented.map(|word| letters(word, Accents::Keep));
        Self(words.filter(|word| !word.is_empty()).collect())
    }

    pub fn words(&self) -> &[Vec<Letter>] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::spell;

    #[test]
    fn comments_and_blank_lines_are_not_words() {
        let list = OffensiveWords::parse("# Mild ones\r\nDRAT\r\n\r\nБЛИН # Russian\r\n");
        assert_eq!(list.words().iter().map(spell).collect::<Vec<_>>(), ["DRAT", "БЛИН"]);
    }
}
