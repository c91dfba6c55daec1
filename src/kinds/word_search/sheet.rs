//! The sheets of a word search.

use super::figure::WordSearchFigure;
use super::{HiddenWord, WordSearch};
use crate::kinds::Kind;
use crate::print::Options;
use crate::print::layout::list::{Item, List, Marker, Section};
use crate::print::layout::sheet::{
    BANK_COLUMNS, CLUE_COLUMNS, Printable, Sheet, alphabetical, bank,
};
use crate::print::layout::wrap::printable;

impl Printable for WordSearch {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        let (clued, named): (Vec<_>, _) = self.words.iter().partition(|it| self.is_clued(it));
        let boxed =
            named.into_iter().map(|word| item(Marker::Box { ticked: false }, word, options));
        let (instruction, list) = if self.words.is_empty() {
            ("Find as many words as you can in the grid.", bank(Vec::new()))
        } else if clued.is_empty() {
            ("Find each word in the grid.", bank(vec![alphabetical("", boxed)]))
        } else {
            let clue = |(number, word): (usize, &HiddenWord)| {
                Item::clue(number, &word.clue_with_enumeration(), "")
            };
            let clues =
                Section { heading: String::new(), items: (1..).zip(clued).map(clue).collect() };
            let sections = vec![clues, alphabetical("Also find", boxed)];
            let list = List { sections, preferred_columns: CLUE_COLUMNS };
            ("Solve each clue, then find its answer in the grid.", list)
        };
        Sheet { instruction, blanks: self.message_lengths(), ..sheet(self, options, false, list) }
    }

    /// It lists whatever the worksheet kept back, and the words that the grid lacks.
    fn key<'a>(&'a self, options: &'a Options) -> Option<Sheet<'a>> {
        let plain = |word| item(Marker::None, word, options);
        let words = self.words.iter();
        let clued = (1..).zip(words.clone().filter(|word| self.is_clued(word)));
        let items = clued.map(|(number, word)| item(Marker::Number(number), word, options));
        let kept_back = Section { heading: String::new(), items: items.collect() };
        let absent = words.filter(|word| word.places.is_empty()).map(plain);
        let message = Some(printable(&self.message)).filter(|message| !message.is_empty());
        let columns = if message.is_some() { CLUE_COLUMNS } else { BANK_COLUMNS };
        let message = Section {
            heading: "Hidden message, in the shaded cells".into(),
            items: message.map(|message| Item::new(Marker::None, message)).into_iter().collect(),
        };
        let sections = vec![message, kept_back, alphabetical("Not in the grid", absent)];
        let list = List { sections, preferred_columns: columns };
        self.has_answers().then(|| sheet(self, options, true, list))
    }

    fn is_lower_case(&self) -> bool {
        self.lower_case
    }
}

fn sheet<'a>(search: &'a WordSearch, options: &'a Options, is_key: bool, list: List) -> Sheet<'a> {
    let figure = Box::new(WordSearchFigure { search, options, is_key });
    Sheet { is_key, ..Sheet::new(&search.info, "Word search", figure, list) }
}

fn item(marker: Marker, word: &HiddenWord, options: &Options) -> Item {
    Item::new(marker, printable(&options.cased(&word.entry.word)))
}
