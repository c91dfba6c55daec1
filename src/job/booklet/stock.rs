//! A subject's words, and dealing them so that each comes up about as often as any other.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;

use super::{Source, Taken};
use crate::engines::Random;
use crate::lexicon::clues::{ClueSource, Level, Source as ClueOrigin};
use crate::text::{Entry, Language, Spelling, spell};

/// No recipe can do much with fewer words, or with shorter ones.
const FEWEST_WORDS: usize = 2;
const SHORTEST_WORD: usize = 2;

/// What a puzzle does with the words that it is dealt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Bare,
    Clued,
    /// It takes the few that suit it, and gives them clues.
    Offered,
    /// It takes only short ones, which the others would otherwise have used up.
    Scrambled,
}

/// The words that a puzzle wants.
#[derive(Clone, Copy)]
pub struct Hand {
    pub usage: Use,
    pub count: usize,
    /// A list of the user's that has no more words than this goes in whole.
    pub most: usize,
    /// In letters. A word of the user's may have more, unless the print is large.
    pub longest: usize,
}

struct Word {
    /// With the subject's clue, or else the bank's first.
    entry: Entry,
    letters: String,
    length: usize,
    /// By [`Use`].
    deals: [usize; 4],
}

pub struct Stock {
    pub title: String,
    pub source: Source,
    pub spelling: Spelling,
    pub is_english: bool,
    words: Vec<Word>,
}

/// The bank's clues for a word, with a child's last.
pub fn bank_clues(clues: &ClueSource, word: &str) -> Vec<String> {
    let mut offers = clues.offers(word, Level::Child);
    offers.sort_by_key(|offer| offer.source == ClueOrigin::Child);
    offers.into_iter().map(|offer| offer.text).collect()
}

impl Stock {
    pub fn new(
        (title, source): (&str, Source),
        entries: &[Entry],
        spelling: Spelling,
        clues: &ClueSource,
        taken: &Taken,
    ) -> Self {
        let is_english = matches!(source, Source::Topic(_))
            || spelling.language.is_none_or(|it| it == Language::English)
                && clues.is_english(entries.iter().map(|entry| entry.word.as_str()));
        let word = |entry: &Entry| {
            let mut offers = if is_english { bank_clues(clues, &entry.word) } else { Vec::new() };
            if !entry.clue.trim().is_empty() {
                offers.insert(0, entry.clue.clone());
            }
            let cells = entry.letters(spelling);
            Word {
                deals: [0, offers.iter().map(|clue| taken.uses_of(clue)).sum(), 0, 0],
                entry: Entry::new(&entry.word, offers.into_iter().next().unwrap_or_default()),
                letters: spell(&cells),
                length: cells.len(),
            }
        };
        let mut seen = BTreeSet::new();
        let words = entries.iter().map(word);
        let words =
            words.filter(|it| it.length >= SHORTEST_WORD && seen.insert(it.letters.clone()));
        Self { title: title.into(), source, spelling, is_english, words: words.collect() }
    }

    pub fn is_own(&self) -> bool {
        matches!(self.source, Source::List(_))
    }

    /// Why it cannot give this hand, as the end of a sentence.
    pub fn obstacle(&self, hand: Hand) -> Option<&'static str> {
        let fitting = || self.words.iter().filter(|word| word.length <= hand.longest);
        match hand.usage {
            _ if self.words.len() < FEWEST_WORDS => Some("it needs two words or more"),
            _ if fitting().count() < FEWEST_WORDS => Some("its words are too long"),
            Use::Offered if !self.is_english => Some("its words are not English"),
            usage if fitting().filter(|word| word.suits(usage)).count() < FEWEST_WORDS => {
                Some("its words have no clues")
            }
            Use::Bare | Use::Clued | Use::Offered | Use::Scrambled => None,
        }
    }

    /// The words that have come up least, at random among equals.
    pub fn deal(&mut self, hand: Hand, random: &mut Random) -> Vec<Entry> {
        let (is_own, usage) = (self.is_own(), hand.usage as usize);
        let suits = |word: &&mut Word| word.length <= hand.longest && word.suits(hand.usage);
        let mut words: Vec<_> = self.words.iter_mut().filter(suits).collect();
        words.shuffle(random);
        words.sort_by_key(|word| {
            (word.deals[usage], word.deals[Use::Bare as usize] + word.deals[Use::Clued as usize])
        });
        let count = if is_own && words.len() <= hand.most { words.len() } else { hand.count };
        let mut dealt: Vec<&mut Word> = Vec::new();
        for word in words {
            // TEA beside TEAPOT is found twice in a search, and is a gift in a crossword.
            let nests = |other: &&mut Word| {
                other.letters.contains(&word.letters) || word.letters.contains(&other.letters)
            };
            if dealt.len() < count && (is_own || !dealt.iter().any(nests)) {
                word.deals[usage] += 1;
                dealt.push(word);
            }
        }
        dealt.into_iter().map(|word| word.entry.clone()).collect()
    }
}

impl Word {
    fn suits(&self, usage: Use) -> bool {
        matches!(usage, Use::Bare | Use::Scrambled) || !self.entry.clue.is_empty()
    }
}
