//! A word search in each format of file.

use super::WordSearch;
use crate::formats::export::report::left_out;
use crate::formats::export::{
    self, Error, Exportable, Feature, Format, TableContents, WORDS_HEADING, Written, one_line,
};
use crate::kinds::Info;
use crate::text::Letter;

impl Exportable for WordSearch {
    fn formats(&self) -> &'static [Format] {
        &[Format::Ipuz, Format::Text]
    }

    fn text_lines(&self) -> Vec<String> {
        let spaced = |row: &[Letter]| row.iter().map(Letter::as_str).collect::<Vec<_>>().join(" ");
        // A comma inside a word would read back as two words.
        let words = self.words.iter().map(|word| one_line(&word.entry.word.replace(',', " ")));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut lines: Vec<_> = self.grid.rows().map(spaced).collect();
        lines.extend([String::new(), WORDS_HEADING.to_owned(), words.join(", ")]);
        lines
    }

    fn write(&self, format: Format) -> Written {
        let lost_in_text = [
            (Feature::Info, self.info != Info::default()),
            (Feature::WordSearchClues, self.words.iter().any(|word| !word.entry.clue.is_empty())),
            (Feature::LowerCase, self.lower_case),
            (Feature::Message, !self.message.is_empty()),
        ];
        match format {
            Format::Text => Ok((export::text(self).into_bytes(), left_out(format, &lost_in_text))),
            Format::Ipuz => Ok(export::ipuz::word_search(self)),
            Format::Puz | Format::Xd => Err(Error::CrosswordsOnly(format)),
        }
    }

    fn table_contents(&self) -> TableContents {
        let cells = self.grid.map(|it| (*it != Letter::OUTSIDE).then(|| it.to_string()));
        let lines = self.words.iter().map(|word| match self.is_clued(word) {
            true => word.clue_with_enumeration(),
            false => word.entry.word.clone(),
        });
        (cells.rows().map(<[_]>::to_vec).collect(), lines.collect())
    }
}
