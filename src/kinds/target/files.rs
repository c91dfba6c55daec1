//! A Target in each format of file.

use super::TargetPuzzle;
use crate::formats::export::report::left_out;
use crate::formats::export::{
    self, Error, Exportable, Feature, Format, TableContents, Written, one_line,
};
use crate::kinds::Info;

impl Exportable for TargetPuzzle {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    fn text_lines(&self) -> Vec<String> {
        let mut lines: Vec<_> = self.rows().iter().map(|row| row.join(" ")).collect();
        let ratings = self.targets.named().map(|(rating, count)| format!("{rating} {count}"));
        lines.extend([String::new(), one_line(&self.rules), ratings.join(", ")]);
        if !self.answers.is_empty() {
            let answers: Vec<_> = self.answers.iter().map(|answer| one_line(answer)).collect();
            lines.extend([String::new(), "Answers:".to_owned(), answers.join(", ")]);
        }
        lines
    }

    fn write(&self, format: Format) -> Written {
        let lost_in_text = [(Feature::Info, self.info != Info::default())];
        match format {
            Format::Text => Ok((export::text(self).into_bytes(), left_out(format, &lost_in_text))),
            Format::Ipuz | Format::Puz | Format::Xd => Err(Error::Target(format)),
        }
    }

    fn table_contents(&self) -> TableContents {
        let rows = self.rows().into_iter().map(|row| row.into_iter().map(Some).collect());
        (rows.collect(), vec![self.rules.clone()])
    }
}
