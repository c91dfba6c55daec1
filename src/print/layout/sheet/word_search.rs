//! The sheets of a word search.

use super::{CLUE_COLUMNS, Sheet, alphabetical, bank};
use crate::print::layout::list::{Item, List, Marker, Section};
use crate::print::layout::word_search_figure::WordSearchFigure;
use crate::print::layout::wrap::printable;
use crate::print::{Options, SearchList};
use crate::puzzle::{HiddenWord, WordSearch};

pub fn worksheet<'a>(search: &'a WordSearch, options: &'a Options) -> Sheet<'a> {
    let (clued, named): (Vec<_>, _) = search.words.iter().partition(|it| is_clued(it, options));
    let boxed = named.into_iter().map(|word| item(Marker::Box { ticked: false }, word, options));
    let (instruction, list) = if options.search_list == SearchList::Nothing {
        ("Find as many words as you can in the grid.", bank(Vec::new()))
    } else if clued.is_empty() {
        ("Find each word in the grid.", bank(vec![alphabetical("", boxed)]))
    } else {
        let clue = |(number, word): (usize, &HiddenWord)| {
            Item::clue(number, &word.entry.clue, &format!("({})", word.entry.enumeration()))
        };
        let clues = Section { heading: String::new(), items: (1..).zip(clued).map(clue).collect() };
        let sections = vec![clues, alphabetical("Also find", boxed)];
        let list = List { sections, preferred_columns: CLUE_COLUMNS };
        ("Solve each clue, then find its answer in the grid.", list)
    };
    Sheet { instruction, ..sheet(search, options, false, list) }
}

/// It lists whatever the worksheet kept back, and the words that the grid lacks.
pub fn key<'a>(search: &'a WordSearch, options: &'a Options) -> Sheet<'a> {
    let plain = |word| item(Marker::None, word, options);
    let words = search.words.iter();
    let kept_back = if options.search_list == SearchList::Nothing {
        alphabetical("", words.clone().filter(|word| !word.places.is_empty()).map(plain))
    } else {
        let clued = (1..).zip(words.clone().filter(|word| is_clued(word, options)));
        let items = clued.map(|(number, word)| item(Marker::Number(number), word, options));
        Section { heading: String::new(), items: items.collect() }
    };
    let absent = words.filter(|word| word.places.is_empty()).map(plain);
    sheet(search, options, true, bank(vec![kept_back, alphabetical("Not in the grid", absent)]))
}

fn sheet<'a>(search: &'a WordSearch, options: &'a Options, is_key: bool, list: List) -> Sheet<'a> {
    let figure = Box::new(WordSearchFigure { search, options, is_key });
    Sheet { info: &search.info, kind: "Word search", is_key, instruction: "", figure, list }
}

fn is_clued(word: &HiddenWord, options: &Options) -> bool {
    options.search_list == SearchList::Clues && !printable(&word.entry.clue).is_empty()
}

fn item(marker: Marker, word: &HiddenWord, options: &Options) -> Item {
    Item::new(marker, printable(&options.cased(&word.entry.word)))
}
