//! What a puzzle, or its key, puts on paper.

use std::collections::BTreeMap;

use super::figure::Figure;
use super::list::{Item, List, Section};
use crate::kinds::Info;
use crate::print::Options;
use crate::text::{Accents, Language, letters};

/// Across and Down, side by side.
pub const CLUE_COLUMNS: usize = 2;
/// Single words look lost in wider columns.
pub const BANK_COLUMNS: usize = 4;

pub struct Sheet<'a> {
    pub info: Info,
    /// The title of a puzzle that has none.
    pub kind: &'static str,
    pub is_key: bool,
    /// What the solver is to do, where the puzzle does not make it plain.
    pub instruction: &'a str,
    pub figure: Box<dyn Figure + 'a>,
    pub list: List,
    /// The letters in each word of a message that the solver is to write out.
    pub blanks: Vec<usize>,
    /// Whether the list starts with mere lines to write on, which are not worth a second page.
    pub has_spare_lines: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(info: &Info, kind: &'static str, figure: Box<dyn Figure + 'a>, list: List) -> Self {
        let (info, blanks) = (info.clone(), Vec::new());
        Self {
            info,
            kind,
            is_key: false,
            instruction: "",
            figure,
            list,
            blanks,
            has_spare_lines: false,
        }
    }

    /// Puts the headings of its list in the language of the page.
    pub(crate) fn translate(&mut self, options: &Options) {
        self.list.sections.iter_mut().for_each(|it| it.heading = options.say(&it.heading, &[]));
    }

    /// Returns whether there was one left.
    pub(super) fn drop_spare_line(&mut self) -> bool {
        self.list.sections.first_mut().and_then(|section| section.items.pop()).is_some()
    }
}

pub trait Printable {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a>;

    /// `None` if the answers are not all known.
    fn key<'a>(&'a self, options: &'a Options) -> Option<Sheet<'a>>;

    /// Whether it is set in lower case, whatever the options say.
    fn is_lower_case(&self) -> bool {
        false
    }
}

pub fn bank(sections: Vec<Section>) -> List {
    List { sections, preferred_columns: BANK_COLUMNS }
}

pub fn alphabetical(heading: &str, items: impl IntoIterator<Item = Item>) -> Section {
    alphabetical_by(heading, items.into_iter().map(|item| (item.text.clone(), item)))
}

/// Sorted by the word that goes with each item: "el perro" by "perro".
pub fn alphabetical_by(heading: &str, items: impl IntoIterator<Item = (String, Item)>) -> Section {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_by_cached_key(|(word, _)| letters(word, Accents::Ignore));
    Section { heading: heading.to_owned(), items: items.into_iter().map(|it| it.1).collect() }
}

/// A word that takes so many cells, with the part of it that is in them.
pub fn with_word_in_grid((cells, item): (usize, Item)) -> (String, Item) {
    let count = |word: &str| letters(word, Accents::Keep).len();
    let forms = Language::ALL.into_iter().map(|language| language.without_article(&item.text));
    let nearest =
        std::iter::once(&*item.text).chain(forms).min_by_key(|it| count(it).abs_diff(cells));
    (nearest.unwrap_or_default().to_owned(), item)
}

/// A section for each length of word, shortest first.
pub fn by_length(
    words: impl IntoIterator<Item = (usize, Item)>,
    options: &Options,
) -> Vec<Section> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (length, item) in words {
        groups.entry(length).or_default().push(with_word_in_grid((length, item)));
    }
    let section = |(length, items): (usize, _)| {
        alphabetical_by(
            &options.say(if length == 1 { "{} letter" } else { "{} letters" }, &[&length]),
            items,
        )
    };
    groups.into_iter().map(section).collect()
}
