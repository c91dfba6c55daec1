//! Every word, name and phrase that the finder knows, gathered from all the lists.

use std::collections::HashMap;
use std::ops::Index;

use smol_str::SmolStr;

use crate::lexicon::bank::{Bank, key_of};
use crate::lexicon::dictionary::{COMMON_LEVEL, Dictionary, MAIN_LEVEL, OwnWords, is_plain_word};
use crate::lexicon::front_coding::{DamagedList, for_each_word};
use crate::lexicon::meanings::Meanings;
use crate::lexicon::scored::Listing;
use crate::lexicon::thesaurus;
use crate::lexicon::topics::Topic;

/// Too short to be answers, but parts of phrases and clues.
const SHORT_WORDS: [&str; 28] = [
    "A", "I", "AH", "AM", "AN", "AS", "AT", "BE", "BY", "DO", "GO", "HE", "IF", "IN", "IS", "IT",
    "ME", "MY", "NO", "OF", "OH", "ON", "OR", "OX", "SO", "TO", "UP", "WE",
];
const SHORTEST_ANSWER: usize = 3;

// Ranks are on the scale of the dictionary's levels.
const SHORT_WORD_RANK: u8 = 20;
const BANK_RANK: u8 = 40;
/// Within a level, the bank's words are the better known, and an S-form is less so than its base.
const RANK_STEP: u8 = 3;
const TOPIC_RANK: u8 = 50;
const THESAURUS_RANK: u8 = 60;
/// Pairs of a lowest score in the wide list and its rank. Below these it is mostly noise.
const WIDE_RANKS: [(u8, u8); 3] = [(50, 62), (45, 75), (40, 85)];

pub type Id = u32;

#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub dictionaries: [&'a Dictionary; 2],
    pub bank: &'a Bank,
    pub topics: &'a [Topic],
    /// The text of the thesaurus, and of the filler's wide list.
    pub thesaurus: &'a str,
    pub wide_list: &'a str,
    pub meanings: &'a Meanings,
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Its letters, in capitals.
    pub key: SmolStr,
    /// Lower for a commoner one.
    pub rank: u8,
    /// If the dictionary has it.
    pub level: Option<u8>,
    /// Whether it is usually written with a capital, a space or a hyphen.
    pub is_name_or_phrase: bool,
    pub is_offensive: bool,
    /// Whether only the wide list has it, which does not say where its words end.
    pub is_bare: bool,
    /// Bit n is set if a word ends after n letters, in some way of writing it.
    pub(super) breaks: u32,
    /// Those of the breaks that are hyphens.
    hyphens: u32,
    /// The entry that it is an inflection of, or else itself.
    pub(super) base: Id,
    /// Whether it may be an answer. The others are known only as words of clues.
    is_listed: bool,
    /// Whether it may be one word of an anagram of several.
    pub(super) is_everyday: bool,
}

#[derive(Default)]
pub struct Vocabulary {
    entries: Vec<Entry>,
    /// Of all but the bare entries, which are most.
    ids: HashMap<SmolStr, Id>,
}

impl Entry {
    pub fn is_common(&self) -> bool {
        self.rank <= COMMON_LEVEL
    }

    pub fn is_obscure(&self) -> bool {
        self.rank > MAIN_LEVEL
    }

    pub(super) fn is_phrase(&self) -> bool {
        self.is_name_or_phrase && self.breaks != 0
    }

    /// With these breaks if there are any, and otherwise as it is usually written.
    pub(super) fn written(&self, breaks: u128) -> String {
        let usual = if self.is_name_or_phrase { self.breaks } else { 0 };
        let breaks = if breaks == 0 { usual.into() } else { breaks };
        let mut written = String::new();
        for (at, letter) in self.key.char_indices() {
            if breaks >> at & 1 == 1 {
                written.push(if u128::from(self.hyphens) >> at & 1 == 1 { '-' } else { ' ' });
            }
            written.push(letter);
        }
        written
    }
}

/// Where a text has spaces or hyphens between its letters, and where it has hyphens.
pub(super) fn breaks_of(written: &str) -> (u32, u32) {
    let (mut breaks, mut hyphens, mut letters) = (0, 0, 0);
    for character in written.trim_matches([' ', '-']).chars() {
        let here = 1u32.checked_shl(letters).unwrap_or(0);
        match character {
            ' ' => breaks |= here,
            '-' => (breaks, hyphens) = (breaks | here, hyphens | here),
            _ => letters += u32::from(character.is_alphabetic()),
        }
    }
    (breaks, hyphens)
}

impl Vocabulary {
    /// A dictionary of the user's, of a word a line, takes the place of every built-in answer.
    pub fn new(
        sources: &Sources,
        own_dictionary: &str,
        corrections: &OwnWords,
    ) -> Result<Self, DamagedList> {
        let mut vocabulary = Self::default();
        vocabulary.add_built_in(sources);
        if !own_dictionary.is_empty() {
            vocabulary.entries.iter_mut().for_each(|entry| entry.is_listed = false);
        }
        let own = own_dictionary.lines().map(|word| (word, COMMON_LEVEL));
        for (word, level) in own.chain(corrections.added().map(|word| (word, MAIN_LEVEL))) {
            let Some(entry) = vocabulary.add(word, level) else { continue };
            entry.level = Some(entry.level.map_or(level, |known| known.min(level)));
            (entry.is_listed, entry.is_everyday) = (true, !entry.is_offensive);
        }
        vocabulary.add_wide_list(sources.wide_list, own_dictionary.is_empty())?;
        for word in corrections.struck() {
            let is_it = |entry: &Entry| entry.key == word;
            let id = vocabulary.id(word).map(|id| id as usize);
            if let Some(id) = id.or_else(|| vocabulary.entries.iter().position(is_it)) {
                let entry = &mut vocabulary.entries[id];
                (entry.is_listed, entry.is_everyday) = (false, false);
            }
        }
        Ok(vocabulary)
    }

    fn add_built_in(&mut self, sources: &Sources) {
        for word in sources.dictionaries.iter().flat_map(|dictionary| dictionary.words()) {
            let rank = word.traits.level + if word.traits.is_s_form { RANK_STEP } else { 0 };
            // A step must not take a word out of its tier.
            let top = [COMMON_LEVEL, MAIN_LEVEL].into_iter().find(|&top| word.traits.level <= top);
            let Some(entry) = self.add(word.text, rank.min(top.unwrap_or(rank))) else { continue };
            (entry.level, entry.is_offensive) = (Some(word.traits.level), word.traits.is_offensive);
        }
        for word in SHORT_WORDS {
            self.add(word, SHORT_WORD_RANK).into_iter().for_each(|it| it.is_everyday = true);
        }
        for entry in sources.bank.entries() {
            let added = self.add_written(entry.written, BANK_RANK, true);
            added.into_iter().for_each(|it| it.rank = it.rank.saturating_sub(RANK_STEP));
        }
        for entry in sources.topics.iter().flat_map(|topic| &topic.entries) {
            self.add_written(&entry.word, TOPIC_RANK, false);
        }
        for member in thesaurus::groups(sources.thesaurus).flat_map(|group| group.members()) {
            self.add_written(member, THESAURUS_RANK, false);
        }
    }

    fn add(&mut self, key: &str, rank: u8) -> Option<&mut Entry> {
        is_plain_word(key).then_some(())?;
        let id = *self.ids.entry(key.into()).or_insert(self.entries.len() as Id);
        if id as usize == self.entries.len() {
            let is_listed = key.len() >= SHORTEST_ANSWER;
            self.entries.push(Entry {
                key: key.into(),
                rank,
                base: id,
                is_listed,
                ..Entry::default()
            });
        }
        let entry = &mut self.entries[id as usize];
        entry.rank = entry.rank.min(rank);
        Some(entry)
    }

    /// Unless `is_usual`, it yields to a known word: "go at" does not make a phrase of GOAT.
    fn add_written(&mut self, written: &str, rank: u8, is_usual: bool) -> Option<&mut Entry> {
        let key = key_of(written);
        let is_usual = is_usual || self.get(&key).is_none_or(Entry::is_obscure);
        let entry = self.add(&key, rank)?;
        let (breaks, hyphens) = breaks_of(written);
        if is_usual {
            entry.is_name_or_phrase = breaks != 0 || written.contains(char::is_uppercase);
        }
        if is_usual || entry.breaks == 0 && !entry.is_name_or_phrase {
            (entry.breaks, entry.hyphens) = (breaks, hyphens);
        }
        Some(entry)
    }

    /// It gives the bases of inflections. It has nothing distasteful, so it also vouches for words.
    fn add_wide_list(&mut self, text: &str, adds_answers: bool) -> Result<(), DamagedList> {
        for_each_word(text, |word, fields| {
            let Listing { score, base, .. } = Listing::parse(word, fields)?;
            let base = base.and_then(|base| self.id(&base));
            let rank = WIDE_RANKS.iter().find(|(lowest, _)| score >= *lowest);
            if let Some(id) = self.id(word) {
                let entry = &mut self.entries[id as usize];
                let is_common = entry.level.is_some_and(|level| level <= COMMON_LEVEL);
                entry.is_everyday |= is_common && entry.is_listed && !entry.is_offensive;
                entry.base = base.unwrap_or(id);
            } else if let Some(&(_, rank)) = rank.filter(|_| adds_answers) {
                self.entries.push(Entry {
                    key: word.into(),
                    rank,
                    base: base.unwrap_or(self.entries.len() as Id),
                    is_listed: word.len() >= SHORTEST_ANSWER,
                    is_bare: true,
                    ..Entry::default()
                });
            }
            Some(())
        })
    }

    pub(super) fn id(&self, key: &str) -> Option<Id> {
        self.ids.get(key).copied()
    }

    pub(super) fn get(&self, key: &str) -> Option<&Entry> {
        self.id(key).map(|id| &self[id])
    }

    pub(super) fn listed_id(&self, key: &str) -> Option<Id> {
        self.id(key).filter(|&id| self[id].is_listed)
    }

    /// Whether a phrase might well have this as one of its words.
    pub(super) fn is_word(&self, key: &str) -> bool {
        let is_long_enough = key.len() >= SHORTEST_ANSWER;
        let is_familiar = |it: &Entry| is_long_enough && !it.is_obscure() && !it.is_phrase();
        self.get(key).is_some_and(|it| it.is_everyday || is_familiar(it))
    }

    /// The ids below this are of the entries that are not bare.
    pub(super) fn named_count(&self) -> usize {
        self.ids.len()
    }

    pub(super) fn named(&self) -> impl Iterator<Item = (Id, &Entry)> {
        (0..).zip(&self.entries[..self.named_count()])
    }

    /// Every possible answer.
    pub fn listed(&self) -> impl Iterator<Item = (Id, &Entry)> {
        (0..).zip(&self.entries).filter(|(_, entry)| entry.is_listed)
    }
}

impl Index<Id> for Vocabulary {
    type Output = Entry;

    fn index(&self, id: Id) -> &Entry {
        &self.entries[id as usize]
    }
}
