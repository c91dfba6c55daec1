//! The word bank: entries fit to print, each with its clues.
//!
//! It is text in order of *key*, an entry's letters in capitals, and is searched where it lies.
//! A line is `as written | clue | … | child: clue | family: root, root | region: British |
//! use: seldom`, of which only the first two fields are always there.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::text::{Accents, letters, spell};

/// Words that two phrases may share without anyone minding.
const SMALL_WORDS: [&str; 46] = [
    "A", "ALL", "AM", "AN", "AND", "ARE", "AS", "AT", "BE", "BY", "DO", "DOWN", "FOR", "FROM",
    "HE", "I", "IF", "IN", "INTO", "IS", "IT", "ITS", "ME", "MY", "NO", "NOT", "OF", "OFF", "ON",
    "ONE", "ONES", "OR", "OUT", "OVER", "SO", "THAT", "THE", "THIS", "TO", "UP", "US", "WAS", "WE",
    "WITH", "YOU", "YOUR",
];

/// Whose spelling, or whose word, an entry is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Region {
    /// COLOUR and LORRY.
    British,
    /// COLOR and DIAPER.
    #[default]
    American,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BankEntry<'a> {
    /// With its capitals, spaces and hyphens, which give its enumeration.
    pub written: &'a str,
    /// Best first.
    pub clues: Vec<&'a str>,
    pub child_clue: Option<&'a str>,
    /// The words that it is made from, where its written form does not show them.
    pub roots: Vec<&'a str>,
    pub region: Option<Region>,
    /// Whether it is fit to print but dull, so that a filler should prefer others.
    pub is_seldom_used: bool,
}

#[derive(Debug, Default)]
pub struct Bank {
    text: String,
    /// The keys, end to end.
    keys: String,
    /// Each entry's part of `keys` and of `text`.
    places: Vec<(Range<usize>, Range<usize>)>,
}

pub fn key_of(written: &str) -> String {
    if written.is_ascii() {
        let letters = written.chars().filter(char::is_ascii_alphanumeric);
        return letters.map(|letter| letter.to_ascii_uppercase()).collect();
    }
    spell(&letters(written, Accents::Ignore))
}

/// The keys of the words of a phrase or a clue, without their possessive endings.
pub fn words_of(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'');
    let words = words.map(|word| key_of(word.strip_suffix("'s").unwrap_or(word)));
    words.filter(|word| !word.is_empty())
}

/// The keys of a phrase's words, without those that two entries may share.
pub fn main_words(phrase: &str) -> impl Iterator<Item = String> {
    words_of(phrase).filter(|word| !is_small(word))
}

pub fn is_small(key: &str) -> bool {
    key.len() < 2 || SMALL_WORDS.contains(&key)
}

impl<'a> BankEntry<'a> {
    fn parse(line: &'a str) -> Self {
        let mut fields = line.split('|').map(str::trim);
        let mut entry = Self { written: fields.next().unwrap_or_default(), ..Self::default() };
        for field in fields {
            match field.split_once(": ") {
                Some(("child", clue)) => entry.child_clue = Some(clue),
                Some(("family", roots)) => entry.roots = roots.split(',').map(str::trim).collect(),
                Some(("region", "British")) => entry.region = Some(Region::British),
                Some(("region", "American")) => entry.region = Some(Region::American),
                Some(("use", "seldom")) => entry.is_seldom_used = true,
                _ => entry.clues.push(field),
            }
        }
        entry
    }

    pub fn is_phrase(&self) -> bool {
        !self.written.chars().all(char::is_alphanumeric)
    }

    pub fn key(&self) -> String {
        key_of(self.written)
    }
}

impl Bank {
    pub fn new(text: String) -> Self {
        let (mut keys, mut places, mut start) = (String::new(), Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            if !line.starts_with('#') && !line.trim().is_empty() {
                let key_start = keys.len();
                keys.push_str(&key_of(line.split('|').next().unwrap_or_default()));
                places.push((key_start..keys.len(), start..start + line.len()));
            }
            start += line.len();
        }
        Self { text, keys, places }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.places.iter().map(|(key, _)| &self.keys[key.clone()])
    }

    pub fn entries(&self) -> impl Iterator<Item = BankEntry<'_>> {
        self.places.iter().map(|(_, line)| BankEntry::parse(&self.text[line.clone()]))
    }

    fn line(&self, key: &str) -> Option<&str> {
        let key_at = |(key, _): &(Range<usize>, _)| &self.keys.as_bytes()[key.clone()];
        let place = self.places.binary_search_by_key(&key.as_bytes(), key_at).ok()?;
        Some(&self.text[self.places[place].1.clone()])
    }

    pub fn find(&self, key: &str) -> Option<BankEntry<'_>> {
        self.line(key).map(BankEntry::parse)
    }

    /// The keys that stand for the family of a word or phrase, which need not be in the bank: its
    /// own, its main words', and their roots'. Two entries are related if they share one.
    pub fn family(&self, written: &str) -> Vec<String> {
        let unlisted = || BankEntry { written, ..BankEntry::default() };
        self.family_of(&self.find(&key_of(written)).unwrap_or_else(unlisted))
    }

    pub fn family_of(&self, entry: &BankEntry) -> Vec<String> {
        let mut family = vec![entry.key()];
        let add = |family: &mut Vec<String>, key: String| {
            if !is_small(&key) && !family.contains(&key) {
                family.push(key);
            }
        };
        let roots = entry.roots.iter().copied().map(key_of);
        let words = entry.is_phrase().then(|| words_of(entry.written)).into_iter().flatten();
        words.chain(roots).for_each(|key| add(&mut family, key));
        let mut next = 1;
        while let Some(key) = family.get(next) {
            // The fill list asks this of every entry, so the rest of the line is not parsed.
            let field = self.line(key).and_then(|line| line.split_once("| family: "));
            let roots = field.and_then(|(_, rest)| rest.split('|').next()).unwrap_or_default();
            roots.split(',').for_each(|root| add(&mut family, key_of(root)));
            next += 1;
        }
        family
    }
}
