//! A word scramble, and its final phrase.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::kinds::Info;
use crate::limits::WORD_LETTERS;
use crate::text::{Language, Letter, spell};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scramble {
    pub info: Info,
    pub language: Language,
    pub words: Vec<Scrambled>,
    pub phrase: Phrase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scrambled {
    /// The mixed letters of each word of the answer.
    pub parts: Vec<Vec<Letter>>,
    /// What stands unscrambled before them. It and the clue may be empty.
    pub article: String,
    pub clue: String,
    /// The answer's first letter, if that is given.
    pub first: Option<Letter>,
    /// `None` if it is withheld.
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// As the list had it.
    pub written: String,
    pub letters: Vec<Letter>,
}

/// It has no parts if there is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    /// Empty if it is withheld.
    pub written: String,
    pub parts: Vec<Vec<PhraseCell>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PhraseCell {
    /// A letter that the words could not supply.
    Given(Letter),
    /// A word, and a place in its answer.
    Circled(usize, usize),
}

/// The number of each circle, by its word and its place there.
pub type Circles = HashMap<(usize, usize), usize>;

impl Phrase {
    pub fn cells(&self) -> impl Iterator<Item = &PhraseCell> {
        self.parts.iter().flatten()
    }

    pub fn lengths(&self) -> Vec<usize> {
        self.parts.iter().map(Vec::len).collect()
    }

    /// They count from 1 along the phrase.
    pub fn circles(&self) -> Circles {
        self.cells().filter_map(PhraseCell::circle).zip(1..).collect()
    }
}

impl PhraseCell {
    pub fn circle(&self) -> Option<(usize, usize)> {
        match *self {
            Self::Given(_) => None,
            Self::Circled(word, at) => Some((word, at)),
        }
    }
}

impl Scrambled {
    pub fn length(&self) -> usize {
        self.parts.iter().map(Vec::len).sum()
    }

    pub fn lengths(&self) -> Vec<usize> {
        self.parts.iter().map(Vec::len).collect()
    }

    /// As in "el RAZOCÓN".
    pub fn shown(&self) -> String {
        let parts = Vec::from_iter(self.parts.iter().map(spell)).join(" ");
        format!("{} {parts}", self.article).trim_start().into()
    }

    pub(super) fn is_sound(&self) -> bool {
        let letters = sorted(&self.parts.concat());
        let is_its_own = |answer: &Answer| {
            sorted(&answer.letters) == letters
                && self.first.iter().all(|first| answer.letters.first() == Some(first))
        };
        (1..=WORD_LETTERS).contains(&letters.len())
            && self.parts.iter().all(|part| !part.is_empty())
            && self.first.iter().all(|first| letters.contains(first))
            && self.answer.iter().all(is_its_own)
    }
}

fn sorted(letters: &[Letter]) -> Vec<Letter> {
    let mut letters = letters.to_vec();
    letters.sort();
    letters
}

impl Scramble {
    /// The words in groups that nothing on the sheet tells apart, such as LISTEN and SILENT with no
    /// clues. Any answer of a group will do for any of its words. Most groups have one word.
    pub fn twins(&self) -> Vec<Vec<usize>> {
        let (mut groups, mut known) = (Vec::<Vec<usize>>::new(), HashMap::new());
        for (index, word) in self.words.iter().enumerate() {
            let letters: Vec<_> = word.parts.iter().map(|part| spell(&sorted(part))).collect();
            let (letters, first) = (letters.join(" "), spell(&word.first));
            let looks = [&letters, &word.article, &word.clue, &first].map(String::as_str);
            let group = *known.entry(looks.join("\n").to_lowercase()).or_insert(groups.len());
            groups.resize(groups.len().max(group + 1), Vec::new());
            groups[group].push(index);
        }
        groups
    }

    /// By word, its answer as it is written, and after it those of its first few twins.
    pub fn key_lines(&self) -> Vec<String> {
        const MOST_TWINS: usize = 5;
        let written = |word: usize| Some(self.words[word].answer.as_ref()?.written.as_str());
        let mut lines = vec![String::new(); self.words.len()];
        for group in self.twins() {
            for &word in &group {
                let others = group.iter().copied().filter(|&it| it != word).take(MOST_TWINS);
                let answers = std::iter::once(word).chain(others).filter_map(written);
                lines[word] = Vec::from_iter(answers).join(" / ");
            }
        }
        lines
    }
}
