//! The one source of clues: the user's own, then the bank's, then drafts from the dictionary.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::bank::{Bank, key_of, words_of};
use super::meanings::Meanings;
use crate::text::{Accents, Entry, letters, spell};

/// The clues that are remembered for one answer.
const MOST_REMEMBERED: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Adult,
    Child,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Own,
    /// The bank's clue for a child, when one is wanted.
    Child,
    Bank,
    /// A definition, which somebody should read before it is printed.
    Dictionary,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub text: String,
    pub source: Source,
}

/// Clues that the user has written, newest first, by the letters of their answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnClues(pub BTreeMap<String, Vec<String>>);

impl OwnClues {
    fn answer(word: &str) -> String {
        spell(&letters(word, Accents::Keep))
    }

    /// Makes a word's clues the newest, unless that is empty, and then the earlier ones.
    pub fn set(&mut self, word: &str, newest: &str, earlier: &[String]) {
        let newest = Some(newest.trim().to_owned()).filter(|clue| !clue.is_empty());
        let earlier = earlier.iter().filter(|&clue| Some(clue) != newest.as_ref()).cloned();
        let clues: Vec<_> = newest.iter().cloned().chain(earlier).take(MOST_REMEMBERED).collect();
        match clues.is_empty() {
            true => self.0.remove(&Self::answer(word)),
            false => self.0.insert(Self::answer(word), clues),
        };
    }

    pub fn of(&self, word: &str) -> &[String] {
        self.0.get(&Self::answer(word)).map_or(&[], Vec::as_slice)
    }
}

#[derive(Debug, Default)]
pub struct ClueSource {
    pub bank: Bank,
    pub meanings: Meanings,
}

impl ClueSource {
    /// The bank's clues for an English word, or failing that the dictionary's.
    pub fn offers(&self, word: &str, level: Level) -> Vec<Offer> {
        let offer = |source| move |text: &str| Offer { text: text.into(), source };
        let key = key_of(word);
        let Some(entry) = self.bank.find(&key) else {
            let drafts = self.meanings.drafts(&key);
            return drafts.iter().map(String::as_str).map(offer(Source::Dictionary)).collect();
        };
        let child = entry.child_clue.filter(|_| level == Level::Child).map(offer(Source::Child));
        child.into_iter().chain(entry.clues.into_iter().map(offer(Source::Bank))).collect()
    }

    /// A meaning that does not show the word.
    pub fn hint(&self, word: &str) -> Option<String> {
        let clue = self.bank.find(word).and_then(|entry| Some((*entry.clues.first()?).into()));
        clue.or_else(|| self.meanings.hint(word))
    }

    /// The answer with its spaces and hyphens, if the bank knows it.
    pub fn written(&self, answer: &str) -> Option<&str> {
        let written = self.bank.find(&key_of(answer))?.written;
        (letters(written, Accents::Ignore) == letters(answer, Accents::Keep)).then_some(written)
    }

    /// Whether more than two thirds of the words are English. Other languages have many words that
    /// look it, such as the PAIN and CHAT of French, whose English clues would be nonsense.
    pub fn is_english<'a>(&self, words: impl Iterator<Item = &'a str>) -> bool {
        let is_known = |word: &str| {
            let key = key_of(word);
            let entry = self.bank.find(&key);
            match word.is_ascii() {
                true => entry.is_some() || !self.meanings.senses(&key).is_empty(),
                false => entry.is_some_and(|it| it.written.to_lowercase() == word.to_lowercase()),
            }
        };
        let is_english = |word: &str| {
            let word = word.replace('’', "'");
            is_known(&word) || word.split([' ', '-']).all(is_known)
        };
        let verdicts: Vec<_> = words.map(is_english).collect();
        3 * verdicts.iter().filter(|&&is_english| is_english).count() > 2 * verdicts.len()
    }
}

/// Choosing clues for the answers of one puzzle.
pub struct Chooser<'a> {
    source: &'a ClueSource,
    own: &'a OwnClues,
    level: Level,
    is_english: bool,
    answers: HashSet<String>,
    used: HashSet<String>,
    /// Varies the choice between puzzles, and is the same each time for one.
    turn: usize,
}

impl<'a> Chooser<'a> {
    /// `entries` are all of the puzzle's, with the clues that it has already.
    pub fn new(source: &'a ClueSource, own: &'a OwnClues, level: Level, entries: &[Entry]) -> Self {
        let answers: HashSet<_> = entries.iter().map(|entry| key_of(&entry.word)).collect();
        Self {
            is_english: source.is_english(entries.iter().map(|entry| entry.word.as_str())),
            used: entries.iter().map(|entry| entry.clue.clone()).collect(),
            turn: answers.iter().flat_map(|answer| answer.bytes()).map(usize::from).sum(),
            answers,
            source,
            own,
            level,
        }
    }

    /// For a grid that was filled from the bank, whatever language its other words are in.
    pub fn in_english(self) -> Self {
        Self { is_english: true, ..self }
    }

    pub fn is_english(&self) -> bool {
        self.is_english
    }

    /// Every clue for a word, the user's own first.
    pub fn offers(&self, word: &str) -> Vec<Offer> {
        let own =
            self.own.of(word).iter().map(|text| Offer { text: text.clone(), source: Source::Own });
        let mut offers: Vec<_> = own.collect();
        for offer in
            self.is_english.then(|| self.source.offers(word, self.level)).into_iter().flatten()
        {
            if offers.iter().all(|earlier| earlier.text != offer.text) {
                offers.push(offer);
            }
        }
        offers
    }

    /// The best clue for a word. It repeats no other clue and holds no answer, where there is a choice.
    pub fn choose(&mut self, word: &str) -> Option<Offer> {
        let offers = self.offers(word);
        let count = offers.len();
        let rank = |(place, offer): &(usize, Offer)| {
            let place =
                if offer.source == Source::Bank { (place + self.turn) % count } else { *place };
            let flaws = (self.used.contains(&offer.text), self.answers_in(&offer.text));
            // The user's words, and a child's level, count for more than an answer in the clue.
            (offer.source, flaws, place)
        };
        let (_, offer) = offers.into_iter().enumerate().min_by_key(rank)?;
        self.used.insert(offer.text.clone());
        Some(offer)
    }

    /// Whether to use a built-in topic's clue for a word: not if it holds an answer and another does not.
    pub fn prefers(&self, word: &str, topical: &str) -> bool {
        let is_clean =
            |offer: &Offer| offer.source != Source::Dictionary && self.answers_in(&offer.text) == 0;
        self.answers_in(topical) == 0 || !self.offers(word).iter().any(is_clean)
    }

    /// How many answers stand in a clue, as a word or as a few together.
    pub fn answers_in(&self, clue: &str) -> usize {
        let words: Vec<_> = words_of(clue).collect();
        let runs = (1..=words.len()).flat_map(|length| words.windows(length));
        runs.filter(|run| self.answers.contains(&run.concat())).count()
    }
}
