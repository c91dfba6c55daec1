//! The sheets of a word search.

use super::figure::WordSearchFigure;
use super::model::{MESSAGE_HINT, message_hint};
use super::{HiddenWord, WordSearch};
use crate::engines::word_search::find_entries;
use crate::kinds::Kind;
use crate::print::Options;
use crate::print::layout::list::{Item, List, Marker, Section};
use crate::print::layout::sheet::{
    BANK_COLUMNS, CLUE_COLUMNS, Printable, Sheet, alphabetical, alphabetical_by, bank,
};
use crate::print::layout::wrap::printable;
use crate::text::{Accents, Language, letters, spell};

impl Printable for WordSearch {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        let (clued, named): (Vec<_>, _) = self.words.iter().partition(|it| self.is_clued(it));
        let bare = without_articles(self, &named);
        let lacks_articles = bare.iter().any(Option::is_some);
        let boxed = named.into_iter().zip(bare).map(|(word, bare)| {
            let item = item(Marker::Box { ticked: false }, word, options);
            (bare.unwrap_or_else(|| item.text.clone()), item)
        });
        let (instruction, list) = if self.words.is_empty() {
            ("Find as many words as you can in the grid.", bank(Vec::new()))
        } else if clued.is_empty() {
            let instruction = match lacks_articles {
                true => "Find each word in the grid, without its article.",
                false => "Find each word in the grid.",
            };
            (instruction, bank(vec![alphabetical_by("", boxed)]))
        } else {
            let clue = |(number, word): (usize, &HiddenWord)| {
                Item::clue(number, &word.clue_with_enumeration(), "")
            };
            let clues =
                Section { heading: String::new(), items: (1..).zip(clued).map(clue).collect() };
            let sections = vec![clues, alphabetical_by("Also find", boxed)];
            let list = List { sections, preferred_columns: CLUE_COLUMNS };
            let instruction = match lacks_articles {
                true => "Solve each clue, then find its answer in the grid. Articles are left out.",
                false => "Solve each clue, then find its answer in the grid.",
            };
            (instruction, list)
        };
        let (mut sheet, blanks) = (sheet(self, options, false, list), self.message_lengths());
        // The notes tell of the message in English.
        let count: usize = blanks.iter().sum();
        let hint = options.say(MESSAGE_HINT, &[&count]);
        sheet.info.notes = sheet.info.notes.replace(&message_hint(count), &hint);
        Sheet { instruction, blanks, ..sheet }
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

/// For each word that is in the grid without its article, what is there.
///
/// The grid is searched, since a puzzle without its answers does not say where the words are.
fn without_articles(search: &WordSearch, words: &[&HiddenWord]) -> Vec<Option<String>> {
    let has_article = |&index: &usize| {
        let word = &words[index].entry.word;
        Language::without_any_article(word) != word
    };
    let indices: Vec<_> = (0..words.len()).filter(has_article).collect();
    let entries: Vec<_> = indices.iter().map(|&index| words[index].entry.clone()).collect();
    let (spellings, _) = find_entries(&search.grid, &entries).unwrap_or_default();
    let plain = |word: &str| spell(&letters(word, Accents::Ignore));
    let mut bare = vec![None; words.len()];
    for (index, cells) in indices.into_iter().zip(spellings) {
        bare[index] = Some(spell(&cells)).filter(|it| plain(it) != plain(&words[index].entry.word));
    }
    bare
}

fn sheet<'a>(search: &'a WordSearch, options: &'a Options, is_key: bool, list: List) -> Sheet<'a> {
    let figure = Box::new(WordSearchFigure { search, options, is_key });
    Sheet { is_key, ..Sheet::new(&search.info, "Word search", figure, list) }
}

fn item(marker: Marker, word: &HiddenWord, options: &Options) -> Item {
    Item::new(marker, printable(&options.cased(&word.entry.word)))
}
