//! A fill-in puzzle in other programs' files, which have only their notes to hold its bank.

use super::{FillIn, WordBank};
use crate::formats::export::{Exportable, Format, TableContents, Written};
use crate::kinds::Puzzle;
use crate::kinds::crossword::Crossword;
use crate::text::{Accents, letters};

const INSTRUCTION: &str = "Fit each word into the grid.";

fn label(length: usize) -> String {
    format!("{length} letters: ")
}

impl WordBank {
    /// The words of one length, if there are any.
    pub fn line(&self, length: usize) -> Option<String> {
        let words = self.0.iter().filter(|word| word.0 == length).map(|(_, word)| word.as_str());
        let words: Vec<_> = words.collect();
        (!words.is_empty()).then(|| label(length) + &words.join(", "))
    }

    /// Some notes, followed by the bank if it has any words.
    pub fn after(&self, notes: &str) -> String {
        if self.0.is_empty() {
            return notes.into();
        }
        let lines = self.0.chunk_by(|a, b| a.0 == b.0).filter_map(|words| self.line(words[0].0));
        format!("{notes}\n{INSTRUCTION}\n{}", Vec::from_iter(lines).join("\n")).trim().into()
    }

    /// Undoes [`Self::after`].
    fn take_from(notes: &str) -> Option<(&str, Self)> {
        let (own_notes, bank) = notes.rsplit_once(INSTRUCTION)?;
        let mut words: Vec<(usize, String)> = Vec::new();
        for line in bank.trim().lines() {
            let length = line.split(' ').next()?.parse().ok()?;
            for piece in line.strip_prefix(&label(length))?.split(", ") {
                // A word may have a comma of its own.
                match words.last_mut().filter(|(len, it)| letters(it, Accents::Keep).len() < *len) {
                    Some((_, word)) => *word += &format!(", {piece}"),
                    None => words.push((length, piece.into())),
                }
            }
        }
        (!words.is_empty()).then_some((own_notes.trim_end(), Self(words)))
    }
}

impl FillIn {
    pub fn with_bank_in_notes(&self) -> Crossword {
        let mut crossword = self.crossword.clone();
        crossword.info.notes = self.bank.after(&crossword.info.notes);
        crossword
    }

    /// A crossword from a file or an older link, as a fill-in puzzle if its notes make it one.
    pub fn recognise(mut crossword: Crossword) -> Puzzle {
        let (notes, is_unsolved) =
            (crossword.info.notes.clone(), !crossword.has_clues() && !crossword.is_filled());
        let Some((own_notes, bank)) = WordBank::take_from(&notes).filter(|_| is_unsolved) else {
            return Puzzle::Crossword(crossword);
        };
        crossword.info.notes = own_notes.into();
        Puzzle::FillIn(Self { crossword, bank })
    }
}

impl Exportable for FillIn {
    fn formats(&self) -> &'static [Format] {
        self.crossword.formats()
    }

    fn text_lines(&self) -> Vec<String> {
        self.crossword.text_lines()
    }

    fn write(&self, format: Format) -> Written {
        self.with_bank_in_notes().write(format)
    }

    fn table_contents(&self) -> TableContents {
        self.crossword.table_contents()
    }
}
