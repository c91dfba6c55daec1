//! A codeword as text and as a table. No crossword format has a place for its codes.

use super::{BLOCK, Codeword};
use crate::formats::export::report::left_out;
use crate::formats::export::{self, Error, Exportable, Feature, Format, TableContents, Written};
use crate::kinds::{Info, Kind};

impl Codeword {
    fn given_line(&self) -> Option<String> {
        let pair = |&code: &u8| Some(format!("{code} = {}", self.letter(code)?));
        let pairs: Vec<_> = self.given.iter().filter_map(pair).collect();
        (!pairs.is_empty()).then(|| format!("Given: {}", pairs.join(", ")))
    }
}

impl Exportable for Codeword {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    fn text_lines(&self) -> Vec<String> {
        let cell = |&code: &u8| if code == BLOCK { "##".into() } else { format!("{code:2}") };
        let line = |row: &[u8]| Vec::from_iter(row.iter().map(cell)).join(" ");
        let mut lines: Vec<_> = self.codes.rows().map(line).collect();
        lines.extend(self.given_line().into_iter().flat_map(|it| [String::new(), it]));
        if self.has_answers() {
            lines.extend([String::new(), "Answers:".into()]);
            lines.extend(self.crossword().text_lines());
        }
        lines
    }

    fn write(&self, format: Format) -> Written {
        let lost_in_text = [(Feature::Info, self.info != Info::default())];
        match format {
            Format::Text => Ok((export::text(self).into_bytes(), left_out(format, &lost_in_text))),
            Format::Ipuz | Format::Puz | Format::Xd => Err(Error::Codeword(format)),
        }
    }

    fn table_contents(&self) -> TableContents {
        let cells = self.codes.map(|&code| (code != BLOCK).then(|| code.to_string()));
        (cells.rows().map(<[_]>::to_vec).collect(), Vec::from_iter(self.given_line()))
    }
}
