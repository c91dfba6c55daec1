//! A scramble as text, and as a table.

use super::{PhraseCell, Scramble, Scrambled};
use crate::formats::export::{self, Exportable, Format, TableContents, Written, one_line};
use crate::kinds::Kind;

impl Scramble {
    /// A blank for each letter, with its number if it is circled, or the letter if it is given.
    fn blanks(&self) -> (Vec<String>, String) {
        let circles = self.phrase.circles();
        let blank = |place| circles.get(&place).map_or("_".into(), |number| format!("({number})"));
        let broken = |lengths: Vec<usize>, cells: &mut dyn Iterator<Item = String>| {
            let part = |length| Vec::from_iter((&mut *cells).take(length)).join(" ");
            Vec::from_iter(lengths.into_iter().map(part)).join(" / ")
        };
        let of_word = |(index, word): (usize, &Scrambled)| {
            let given = |at| word.first.as_ref().filter(|_| at == 0).map(ToString::to_string);
            let mut cells = (0..).map(|at| given(at).unwrap_or_else(|| blank((index, at))));
            broken(word.lengths(), &mut cells)
        };
        let mut phrase = self.phrase.cells().map(|cell| match *cell {
            PhraseCell::Given(ref letter) => letter.to_string(),
            PhraseCell::Circled(word, at) => blank((word, at)),
        });
        let words = self.words.iter().enumerate().map(of_word).collect();
        (words, broken(self.phrase.lengths(), &mut phrase))
    }

    fn worksheet_lines(&self) -> Vec<String> {
        let (blanks, phrase) = self.blanks();
        let line = |(number, (word, blanks)): (usize, (&Scrambled, String))| {
            let (shown, clue) = (one_line(&word.shown()), one_line(&word.clue));
            format!("{number}. {shown}   {blanks}   {clue}").trim_end().to_owned()
        };
        let mut lines: Vec<_> = (1..).zip(self.words.iter().zip(blanks)).map(line).collect();
        if !phrase.is_empty() {
            lines.extend([String::new(), format!("Final phrase: {phrase}")]);
        }
        lines
    }
}

impl Exportable for Scramble {
    fn formats(&self) -> &'static [Format] {
        &[Format::Text]
    }

    fn text_lines(&self) -> Vec<String> {
        let mut key: Vec<_> =
            (1..).zip(self.key_lines()).map(|(number, it)| format!("{number}. {it}")).collect();
        let phrase = Some(&self.phrase.written).filter(|it| !it.is_empty());
        key.extend(phrase.map(|phrase| format!("Final phrase: {phrase}")));
        let key = self.has_answers().then_some(key);
        export::worksheet_text(&self.info, self.worksheet_lines(), key)
    }

    fn write(&self, format: Format) -> Written {
        export::only_as_text(self, format)
    }

    fn table_contents(&self) -> TableContents {
        let (blanks, phrase) = self.blanks();
        let row = |(number, (word, blanks)): (usize, (&Scrambled, String))| {
            [number.to_string(), word.shown(), blanks, word.clue.clone()].map(Some).to_vec()
        };
        let phrase = (!phrase.is_empty()).then(|| format!("Final phrase: {phrase}"));
        ((1..).zip(self.words.iter().zip(blanks)).map(row).collect(), Vec::from_iter(phrase))
    }
}
