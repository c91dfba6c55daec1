//! A crossword in each format of file.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::{Cell, Clue, Crossword};
use crate::formats::export::clue_list::listed_clues;
use crate::formats::export::report::{any_light, left_out, left_out_of_clues};
use crate::formats::export::{self, Exportable, Feature, Format, Notice, TableContents, Written};
use crate::kinds::Info;

impl Exportable for Crossword {
    fn formats(&self) -> &'static [Format] {
        &[Format::Ipuz, Format::Puz, Format::Xd, Format::Text]
    }

    fn text_lines(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            self.grid.rows().map(|row| row.iter().map(symbol).collect()).collect();
        if self.has_clues() {
            for clues in listed_clues(self).chunk_by(|a, b| a.name.axis == b.name.axis) {
                lines.extend([String::new(), clues[0].name.axis.to_string()]);
                lines.extend(clues.iter().map(|clue| {
                    format!("{}. {}", clue.name.number, clue.with_enumeration()).trim_end().into()
                }));
            }
        }
        lines
    }

    fn write(&self, format: Format) -> Written {
        match format {
            Format::Ipuz => Ok((export::ipuz::crossword(self), Vec::new())),
            _ if self.own_slots.is_some() => write_renumbered(self, format),
            Format::Text => Ok((export::text(self).into_bytes(), lost_in_text(self))),
            #[cfg(feature = "documents")]
            Format::Puz => export::puz::write(self),
            #[cfg(not(feature = "documents"))]
            Format::Puz => Err(export::Error::NotBuiltIn(format)),
            Format::Xd => export::xd::write(self),
        }
    }

    fn table_contents(&self) -> TableContents {
        let cells = self.grid.map(|cell| cell.light().map(|it| it.solution.clone()));
        let clues = listed_clues(self).into_iter().filter(|clue| !clue.text.is_empty());
        let lines = clues.map(|clue| format!("{}. {}", clue.name, clue.with_enumeration()));
        (cells.rows().map(<[_]>::to_vec).collect(), lines.collect())
    }
}

fn write_renumbered(crossword: &Crossword, format: Format) -> Written {
    let mut standard = crossword.clone();
    standard.renumber(&crossword.slots());
    let usual: BTreeSet<_> = standard.slots().iter().map(|slot| slot.segment).collect();
    let (bytes, mut notices) = standard.write(format)?;
    notices.push(Notice::Renumbered(format));
    let lost = crossword.slots().into_iter().filter(|slot| !usual.contains(&slot.segment));
    notices.extend(lost.map(|slot| Notice::ClueWithoutSlot(slot.name)));
    Ok((bytes, notices))
}

fn symbol(cell: &Cell) -> &str {
    cell.light().map_or("#", |light| light.solution.graphemes(true).next().unwrap_or("."))
}

fn lost_in_text(crossword: &Crossword) -> Vec<Notice> {
    let has_breaks = |clue: &Clue| {
        !clue.continued.is_empty() || clue.enumeration.contains(|c: char| !c.is_ascii_digit())
    };
    let features = [
        (Feature::Info, crossword.info != Info::default()),
        (Feature::Bars, crossword.has_bars()),
        (Feature::Circles, any_light(crossword, |light| light.circled)),
        (Feature::GivenLetters, any_light(crossword, |light| light.given)),
        (Feature::Rebus, any_light(crossword, |at| at.solution.graphemes(true).count() > 1)),
        (Feature::OmittedCells, crossword.grid.cells().contains(&Cell::Omitted)),
        (Feature::WordBreaks, !crossword.has_clues() && crossword.clues.iter().any(has_breaks)),
    ];
    [left_out(Format::Text, &features), left_out_of_clues(Format::Text, crossword)].concat()
}
