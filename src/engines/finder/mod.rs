//! The word finder: words, names and phrases by their letters, their shape and their meaning.
//!
//! A [`Query`] has a [`Search`] that picks entries, a [`Shape`] that they must have, and perhaps a
//! meaning that puts them in order. [`understand`] makes one from whatever is typed in one box.

mod code;
mod hidden;
mod links;
mod meaning;
mod query;
mod readings;
mod several;
mod shape;
mod spoken;
mod typed;
mod vocabulary;

use std::cmp::Reverse;

pub use code::Code;
pub use query::{Query, QueryError, Rack, Search};
pub use readings::{Understanding, understand};
pub use shape::Shape;
pub use vocabulary::{Entry, Id, Sources, Vocabulary};

use self::links::Links;
use self::meaning::Meaning;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    Entry(Id),
    /// Hidden in a text from right to left.
    Backwards(Id),
    /// Words that make an anagram together.
    Words(Vec<Id>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    /// Best first.
    pub list: Vec<Match>,
    /// Whether there were too many anagrams of several words to try them all.
    pub is_cut_short: bool,
    /// The words of the meaning that played no part, because nothing is known of them.
    pub unknown: Vec<String>,
}

pub struct Finder {
    pub vocabulary: Vocabulary,
    links: Option<Links>,
}

impl Match {
    pub fn ids(&self) -> &[Id] {
        match self {
            Self::Entry(id) | Self::Backwards(id) => std::slice::from_ref(id),
            Self::Words(ids) => ids,
        }
    }
}

impl Finder {
    pub fn new(vocabulary: Vocabulary) -> Self {
        Self { vocabulary, links: None }
    }

    /// Must come before a search by meaning. It takes longer than all the rest, and is done once.
    pub fn index_meanings(&mut self, sources: &Sources) {
        self.links.get_or_insert_with(|| Links::new(&self.vocabulary, sources));
    }

    /// Commonest first, except that words within letters or hidden in a text go by length, and
    /// that a meaning puts its nearest first.
    pub fn find(&self, Query { search, shape, meaning }: &Query) -> Matches {
        let vocabulary = &self.vocabulary;
        let meaning = meaning.as_ref().map(|text| {
            let links = self.links.as_ref().expect("meanings are indexed before they are searched");
            Meaning::new(text, vocabulary, links)
        });
        let is_narrow = *search != Search::Any || shape.has_letters();
        let list = match search {
            Search::Any => {
                let filter = meaning.as_ref().filter(|_| !is_narrow);
                self.entries(shape, |it| filter.is_none_or(|meaning| meaning.reaches(it)))
            }
            Search::Anagram { rack, .. } => {
                self.entries(shape, |it| it.key.len() == rack.size() && rack.can_spell(&it.key))
            }
            Search::Within { rack, required } => {
                let mut list = self
                    .entries(shape, |it| rack.can_spell(&it.key) && required.is_used_by(&it.key));
                list.sort_by_key(|it| {
                    let entry = &vocabulary[it.ids()[0]];
                    (entry.is_obscure() || entry.is_offensive, Reverse(entry.key.len()))
                });
                list
            }
            Search::Codeword(code) => self.entries(shape, |it| code.fits(&it.key)),
            Search::Hidden(text) => hidden::find(vocabulary, text, shape),
        };
        let mut found = Matches { list, ..Matches::default() };
        if let Search::Anagram { rack, several: true } = search {
            several::add(vocabulary, rack, shape, &mut found);
        }
        if let Some(meaning) = meaning {
            meaning.rank(&mut found, shape, is_narrow);
        }
        found
    }

    fn entries(&self, shape: &Shape, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Match> {
        let mut ids: Vec<_> = (self.vocabulary.listed())
            .filter(|(_, entry)| shape.fits(&entry.key) && is_wanted(entry))
            .filter(|(_, entry)| shape.suits_breaks(entry, &self.vocabulary))
            .map(|(id, entry)| (entry.is_offensive, shape.lateness(entry), id))
            .collect();
        ids.sort_unstable();
        ids.into_iter().map(|(.., id)| Match::Entry(id)).collect()
    }

    /// In capitals, with the spaces and hyphens that are known or that the shape gives.
    pub fn written(&self, found: &Match, shape: &Shape) -> String {
        let written = |&id: &Id| self.vocabulary[id].written(shape.breaks());
        match found {
            Match::Entry(id) | Match::Backwards(id) => written(id),
            Match::Words(ids) => self.keys(ids).join(" "),
        }
    }

    pub fn keys(&self, ids: &[Id]) -> Vec<&str> {
        ids.iter().map(|&id| self.vocabulary[id].key.as_str()).collect()
    }
}
