//! A solver's progress on a scramble. A word's *tiles* are its scrambled letters, and its *entry* is
//! the tiles that have been placed, in order.

use super::{PhraseCell, Scramble, Scrambled};
use crate::text::{Accents, Letter, letters, spell};

/// What a solver can do to a word.
#[derive(Clone, Debug)]
pub enum Step {
    Place(usize),
    Key(String),
    TakeBack,
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub tiles: Vec<Letter>,
    pub entry: Vec<usize>,
    /// How many letters at its start were given.
    given: usize,
}

impl Attempt {
    /// From what [`Self::saved`] gave. Whatever makes no sense in that is dropped.
    pub fn of(word: &Scrambled, saved: &str) -> Self {
        let given = usize::from(word.first.is_some());
        let mut attempt = Self { tiles: word.parts.concat(), entry: Vec::new(), given };
        word.first.iter().for_each(|first| attempt.place_first(|tile| tile == first));
        saved.split(' ').filter_map(|it| it.parse().ok()).for_each(|tile| attempt.place(tile));
        attempt
    }

    pub fn saved(&self) -> String {
        Vec::from_iter(self.entry.iter().skip(self.given).map(usize::to_string)).join(" ")
    }

    pub fn letters(&self) -> Vec<Letter> {
        self.entry.iter().map(|&tile| self.tiles[tile].clone()).collect()
    }

    pub fn is_full(&self) -> bool {
        self.entry.len() == self.tiles.len()
    }

    pub fn place(&mut self, tile: usize) {
        if tile < self.tiles.len() && !self.entry.contains(&tile) {
            self.entry.push(tile);
        }
    }

    fn place_first(&mut self, test: impl Fn(&Letter) -> bool) {
        let is_wanted = |tile: &usize| !self.entry.contains(tile) && test(&self.tiles[*tile]);
        let tile = (0..self.tiles.len()).find(is_wanted);
        self.entry.extend(tile);
    }

    /// A key places its own letter, or failing that one with an accent, or the Dutch IJ.
    pub fn press(&mut self, key: &str) {
        let plain = |text: &str| spell(&letters(text, Accents::Ignore));
        let (before, exact) = (self.entry.len(), spell(&letters(key, Accents::Keep)));
        let follows = |tile: &str| self.letters().last().is_some_and(|it| it.as_str() == tile);
        if exact == "J" && follows("IJ") {
            return;
        }
        if exact == "J" && follows("I") && self.entry.len() > self.given {
            let single = self.entry.pop();
            self.place_first(|tile| tile.as_str() == "IJ");
            if self.entry.len() == before {
                return;
            }
            self.entry.extend(single);
        }
        self.place_first(|tile| tile.as_str() == exact);
        if self.entry.len() == before && !exact.is_empty() {
            self.place_first(|tile| plain(tile.as_str()).starts_with(&plain(key)));
        }
    }

    pub fn take_back(&mut self) {
        self.entry.truncate(self.entry.len().saturating_sub(1).max(self.given));
    }

    /// Keeps what agrees with an answer, and places its next letter.
    pub fn hint(&mut self, answer: &[Letter]) {
        let right = self.letters().iter().zip(answer).take_while(|(ours, it)| ours == it).count();
        self.entry.truncate(right);
        self.place_first(|tile| answer.get(right) == Some(tile));
    }
}

pub struct Progress {
    pub attempts: Vec<Attempt>,
    /// By word, whether it is right, once it is full and if there are answers to tell by.
    pub verdicts: Vec<Option<bool>>,
    /// By word, the word whose answer a hint should lead to: itself, or a twin.
    pub aims: Vec<usize>,
}

impl Progress {
    pub fn of(puzzle: &Scramble, saved: &[String]) -> Self {
        let attempt =
            |(index, word)| Attempt::of(word, saved.get(index).map_or("", String::as_str));
        let attempts: Vec<_> = puzzle.words.iter().enumerate().map(attempt).collect();
        let answer = |word: usize| puzzle.words[word].answer.as_ref().map(|it| &it.letters);
        let (mut verdicts, mut aims) = (vec![None; attempts.len()], vec![0; attempts.len()]);
        for group in puzzle.twins() {
            // Each answer of a group counts once.
            let mut unclaimed = group.clone();
            for &word in group.iter().filter(|&&it| attempts[it].is_full() && answer(it).is_some())
            {
                let entered = attempts[word].letters();
                let claim = unclaimed.iter().position(|&it| answer(it) == Some(&entered));
                verdicts[word] = Some(claim.map(|it| unclaimed.remove(it)).is_some());
            }
            for &word in &group {
                let is_own = unclaimed.is_empty() || unclaimed.contains(&word);
                aims[word] = if is_own { word } else { unclaimed[0] };
            }
        }
        Self { attempts, verdicts, aims }
    }

    /// The word, and what to save for it after a step.
    pub fn after(&self, puzzle: &Scramble, word: usize, step: &Step) -> Option<(usize, String)> {
        let mut attempt = self.attempts.get(word)?.clone();
        match step {
            Step::Place(tile) => attempt.place(*tile),
            Step::Key(key) => attempt.press(key),
            Step::TakeBack => attempt.take_back(),
            Step::Hint => attempt.hint(&puzzle.words[self.aims[word]].answer.as_ref()?.letters),
        }
        Some((word, attempt.saved()))
    }

    pub fn solved(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Some(true)).count()
    }

    /// What stands in a cell of the final phrase so far.
    pub fn letter_of<'a>(&'a self, cell: &'a PhraseCell) -> Option<&'a Letter> {
        match *cell {
            PhraseCell::Given(ref letter) => Some(letter),
            PhraseCell::Circled(word, at) => {
                let Attempt { tiles, entry, .. } = &self.attempts[word];
                entry.get(at).map(|&tile| &tiles[tile])
            }
        }
    }
}
