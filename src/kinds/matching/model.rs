//! A matching puzzle, and a solver's choices in one.

use serde::{Deserialize, Serialize};

use crate::kinds::Info;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matching {
    pub info: Info,
    pub language: Language,
    pub words: Vec<String>,
    /// One that several words share is here once, so there may be fewer than the words.
    pub clues: Vec<String>,
    /// By word, its clue. Empty if they are withheld.
    pub answers: Vec<usize>,
}

/// What a clue is called: A to Z, and then AA, AB and so on.
pub fn label(clue: usize) -> String {
    const LETTERS: usize = 26;
    let last = char::from(b'A' + (clue % LETTERS) as u8);
    format!("{}{last}", (clue / LETTERS).checked_sub(1).map(label).unwrap_or_default())
}

impl Matching {
    pub fn shares_clues(&self) -> bool {
        self.clues.len() < self.words.len()
    }

    /// By word, the clue that a solver has chosen, from their saved answers.
    pub fn choices(&self, saved: &[String]) -> Vec<Option<usize>> {
        let choice =
            |word: usize| saved.get(word)?.parse().ok().filter(|&it| it < self.clues.len());
        (0..self.words.len()).map(choice).collect()
    }

    /// The answers to save when a solver pairs a word with a clue. Pairing them again parts them,
    /// and a clue leaves its last word unless clues are shared.
    pub fn pair(&self, saved: &[String], word: usize, clue: usize) -> Vec<(usize, String)> {
        let choices = self.choices(saved);
        if choices[word] == Some(clue) {
            return vec![(word, String::new())];
        }
        let holder = choices.iter().position(|&it| it == Some(clue));
        let parted = holder.filter(|_| !self.shares_clues()).map(|other| (other, String::new()));
        parted.into_iter().chain([(word, clue.to_string())]).collect()
    }

    /// By word, whether its choice is right. `None` until all are made, so that guessing tells nothing.
    pub fn verdicts(&self, choices: &[Option<usize>]) -> Option<Vec<bool>> {
        let verdicts = choices.iter().zip(&self.answers).map(|(&it, &answer)| Some(it? == answer));
        verdicts.collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
    }
}
