//! A matching puzzle as text, and as a table.

use super::{Matching, label};
use crate::formats::export::{self, Exportable, Format, TableContents, Written, one_line};
use crate::kinds::Kind;

impl Matching {
    fn columns(&self) -> [Vec<String>; 2] {
        let words = (1..).zip(&self.words).map(|(at, it)| format!("{at}. {}", one_line(it)));
        let clues =
            (0..).zip(&self.clues).map(|(at, it)| format!("{}. {}", label(at), one_line(it)));
        [words.collect(), clues.collect()]
    }

    /// By word, as in "otter: C".
    pub(super) fn key_lines(&self) -> impl Iterator<Item = String> {
        self.words.iter().zip(&self.answers).map(|(word, &it)| format!("{word}: {}", label(it)))
    }
}

impl Exportable for Matching {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    fn text_lines(&self) -> Vec<String> {
        let key = (1..).zip(self.key_lines()).map(|(number, it)| format!("{number}. {it}"));
        let key = self.has_answers().then(|| key.collect());
        export::worksheet_text(&self.info, self.columns().join(&String::new()), key)
    }

    fn write(&self, format: Format) -> Written {
        export::only_as_text(self, format)
    }

    fn table_contents(&self) -> TableContents {
        let [words, clues] = self.columns();
        let clues = clues.into_iter().chain(std::iter::repeat(String::new()));
        let row = |(word, clue)| [word, String::new(), clue].map(Some).to_vec();
        (words.into_iter().zip(clues).map(row).collect(), Vec::new())
    }
}
