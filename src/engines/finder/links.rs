//! Which words have to do with which: a graph that links each entry to the words of its clues and
//! definitions, to its synonyms, and to what it is a kind of.
//!
//! Its nodes are *terms*: entries that are not inflections. ATE and EATS are both the term EAT.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Id, Sources, Vocabulary};
use crate::lexicon::bank::key_of;
use crate::lexicon::thesaurus;

/// Words of a clue that say nothing of its answer, in alphabetical order.
const EMPTY_WORDS: [&str; 40] = [
    "A",
    "AN",
    "AND",
    "ANY",
    "ARE",
    "AS",
    "AT",
    "BE",
    "BEING",
    "BY",
    "EG",
    "ESPECIALLY",
    "FOR",
    "FROM",
    "HAVING",
    "IN",
    "IS",
    "IT",
    "ITS",
    "KIND",
    "MAYBE",
    "OF",
    "ON",
    "ONE",
    "OR",
    "PERHAPS",
    "SAY",
    "SOME",
    "SOMEONE",
    "SOMETHING",
    "SORT",
    "THAT",
    "THE",
    "TO",
    "TYPE",
    "USUALLY",
    "VERY",
    "WHICH",
    "WHO",
    "WITH",
];
const PHRASE_WORDS: usize = 4;

// How strongly each source links. A weight is shared among the terms, by the root of their number.
const CLUE_WEIGHT: f32 = 1.0;
const DEFINITION_WEIGHT: f32 = 0.7;
const RELATIVE_WEIGHT: f32 = 0.5;

pub struct Links {
    /// Term n's neighbours are `neighbours[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    neighbours: Vec<(Id, f32)>,
    /// The weight of all of each term's links.
    pub totals: Vec<f32>,
    /// The fingerprint of each clue and definition, with its answer.
    pub answers: Vec<(u64, Id)>,
}

/// A clue, cut into words. One serves for many clues, since there are 200,000 to read.
#[derive(Default)]
pub struct Clue {
    /// The words' keys, end to end.
    letters: String,
    ends: Vec<usize>,
    pub terms: Vec<Id>,
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '\'' | '’' | '\u{300}'..='\u{36F}')
}

fn is_empty_word(key: &str) -> bool {
    EMPTY_WORDS.binary_search(&key).is_ok()
}

impl Clue {
    pub fn of(text: &str, vocabulary: &Vocabulary) -> Self {
        let mut clue = Self::default();
        clue.read(text, vocabulary);
        clue
    }

    fn read(&mut self, text: &str, vocabulary: &Vocabulary) {
        self.letters.clear();
        self.ends.clear();
        self.terms.clear();
        for word in text.split(|c| !is_in_word(c)) {
            let possessive = ["'s", "’s", "'S", "’S"].iter().find_map(|it| word.strip_suffix(it));
            self.letters += &key_of(possessive.unwrap_or(word));
            if self.letters.len() > self.ends.last().map_or(0, |&end| end) {
                self.ends.push(self.letters.len());
            }
        }
        let count = self.ends.len();
        for first in 0..count {
            let start = first.checked_sub(1).map_or(0, |before| self.ends[before]);
            let is_empty = is_empty_word(&self.letters[start..self.ends[first]]);
            for last in first..count.min(first + PHRASE_WORDS) {
                // "At once" is a term as a whole clue, and "very" is as well.
                if is_empty && last - first + 1 < count {
                    continue;
                }
                let entry = vocabulary.get(&self.letters[start..self.ends[last]]);
                let term = entry.filter(|it| first == last || it.breaks != 0).map(|it| it.base);
                self.terms.extend(term.filter(|term| !self.terms.contains(term)));
            }
        }
    }

    /// Those that could say something of an answer.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let spans = [0].iter().chain(&self.ends).zip(&self.ends);
        spans.map(|(&start, &end)| &self.letters[start..end]).filter(|key| !is_empty_word(key))
    }

    /// The same for two clues that differ only in capitals and punctuation.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.letters.hash(&mut hasher);
        hasher.finish()
    }
}

struct Gatherer<'a> {
    vocabulary: &'a Vocabulary,
    clue: Clue,
    links: Vec<(Id, Id, f32)>,
    answers: Vec<(u64, Id)>,
}

impl Gatherer<'_> {
    fn link(links: &mut Vec<(Id, Id, f32)>, term: Id, others: &[Id], weight: f32) {
        let others = || others.iter().filter(|&&other| other != term);
        let weight = weight / (others().count() as f32).sqrt();
        links.extend(others().map(|&other| (term, other, weight)));
    }

    fn add_clue(&mut self, key: &str, text: &str, weight: f32) {
        let Some(id) = self.vocabulary.id(key) else { return };
        self.clue.read(text, self.vocabulary);
        self.answers.push((self.clue.fingerprint(), id));
        Self::link(&mut self.links, self.vocabulary[id].base, &self.clue.terms, weight);
    }

    fn terms<'w>(&self, written: impl Iterator<Item = &'w str>) -> Vec<Id> {
        written.filter_map(|it| Some(self.vocabulary.get(&key_of(it))?.base)).collect()
    }

    fn add_all(&mut self, sources: &Sources) {
        for (key, entry) in sources.bank.keys().zip(sources.bank.entries()) {
            for clue in entry.clues.iter().chain(&entry.child_clue) {
                self.add_clue(key, clue, CLUE_WEIGHT);
            }
            let roots = self.terms(entry.roots.into_iter());
            if let Some(entry) = self.vocabulary.get(key) {
                Self::link(&mut self.links, entry.base, &roots, RELATIVE_WEIGHT);
            }
        }
        for topic in sources.topics {
            for entry in &topic.entries {
                let clue = format!("{}, {}", entry.clue, topic.name);
                self.add_clue(&key_of(&entry.word), &clue, CLUE_WEIGHT);
            }
        }
        for (key, definition) in sources.meanings.definitions() {
            self.add_clue(key, definition, DEFINITION_WEIGHT);
        }
        let mut above: Vec<Vec<Id>> = Vec::new();
        for group in thesaurus::groups(sources.thesaurus) {
            let members = self.terms(group.members());
            above.truncate(group.depth);
            for &member in &members {
                for relatives in above.last().into_iter().chain([&members]) {
                    Self::link(&mut self.links, member, relatives, RELATIVE_WEIGHT);
                }
            }
            above.push(members);
        }
    }
}

impl Links {
    pub fn new(vocabulary: &Vocabulary, sources: &Sources) -> Self {
        let (clue, links, answers) = Default::default();
        let mut gatherer = Gatherer { vocabulary, clue, links, answers };
        gatherer.add_all(sources);
        let Gatherer { links, answers, .. } = gatherer;
        let both_ways =
            || links.iter().flat_map(|&(a, b, weight)| [(a, b, weight), (b, a, weight)]);

        // A counting sort: each start is first its term's end, and moves back as links are placed.
        let mut starts = vec![0; vocabulary.named_count() + 1];
        both_ways().for_each(|(from, ..)| starts[from as usize] += 1);
        (1..starts.len()).for_each(|term| starts[term] += starts[term - 1]);
        let mut neighbours = vec![(0, 0.0); 2 * links.len()];
        let mut totals = vec![0.0; vocabulary.named_count()];
        for (from, to, weight) in both_ways() {
            starts[from as usize] -= 1;
            neighbours[starts[from as usize] as usize] = (to, weight);
            totals[from as usize] += weight;
        }
        Self { starts, neighbours, totals, answers }
    }

    pub fn neighbours(&self, term: Id) -> &[(Id, f32)] {
        let [start, end] = [term, term + 1].map(|term| self.starts[term as usize] as usize);
        &self.neighbours[start..end]
    }
}
