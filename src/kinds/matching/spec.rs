//! From a list to a matching puzzle, in which no word stands opposite its own clue.

use std::collections::HashMap;

use rand::seq::SliceRandom;

use super::Matching;
use crate::engines::seeded;
use crate::formats::export::one_line;
use crate::kinds::{Info, some_of};
use crate::text::{Entry, Language};

const TOO_FEW: &str = "Matching needs at least two words with different clues or translations.";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchingSpec {
    pub info: Info,
    pub entries: Vec<Entry>,
    pub language: Language,
}

impl MatchingSpec {
    /// The puzzle with notices of whatever was left out, or why there can be none.
    pub fn make(&self, seed: u64) -> Result<(Matching, Vec<String>), String> {
        let puzzle = self.puzzle(&self.order(seed)).ok_or(TOO_FEW)?;
        Ok((puzzle, Vec::from_iter(self.left_out())))
    }

    pub fn left_out(&self) -> Option<String> {
        let unclued = self.entries.iter().filter(|entry| entry.clue.trim().is_empty());
        let words = some_of(unclued.map(|entry| entry.word.clone()).collect())?;
        Some(format!("Left out, for lack of a clue or translation: {words}."))
    }

    /// The puzzle with its clues in the order of the list.
    fn unshuffled(&self) -> Matching {
        let (mut words, mut clues, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = HashMap::new();
        for Entry { word, clue } in self.entries.iter().filter(|it| !it.clue.trim().is_empty()) {
            let answer = *known.entry(one_line(clue).to_lowercase()).or_insert(clues.len());
            clues.extend((answer == clues.len()).then(|| clue.trim().to_owned()));
            words.push(word.clone());
            answers.push(answer);
        }
        // If every word that has a clue opposite it shared one, that clue could stand nowhere.
        if let Some(other) = answers.iter().position(|&it| it != 0).filter(|&it| it >= clues.len())
        {
            words.swap(1, other);
            answers.swap(1, other);
        }
        Matching { info: self.info.clone(), language: self.language, words, clues, answers }
    }

    /// By row, which of the list's different clues stands there.
    pub fn order(&self, seed: u64) -> Vec<usize> {
        let Matching { clues, answers, .. } = self.unshuffled();
        let (mut order, mut random) = (Vec::from_iter(0..clues.len()), seeded(seed));
        let mut rows = order.clone();
        order.shuffle(&mut random);
        rows.shuffle(&mut random);
        for row in 0..order.len() {
            // Changing places with the row of any other answer mends this one, and spoils neither.
            if order[row] == answers[row]
                && let Some(place) = rows.iter().position(|&other| answers[other] != answers[row])
            {
                order.swap(row, rows[place]);
                rows.rotate_left(place + 1);
            }
        }
        order
    }

    /// `None` unless `order` is a fair one for these entries.
    pub fn puzzle(&self, order: &[usize]) -> Option<Matching> {
        let puzzle = self.unshuffled();
        let mut rows = vec![None; puzzle.clues.len()];
        for (row, &clue) in order.iter().enumerate() {
            rows.get_mut(clue)?.replace(row).is_none().then_some(())?;
        }
        let answers: Vec<_> = puzzle.answers.iter().map(|&it| rows[it]).collect::<Option<_>>()?;
        let is_fair = order.len() > 1 && answers.iter().enumerate().all(|(row, &it)| row != it);
        let clues = order.iter().map(|&clue| puzzle.clues[clue].clone()).collect();
        is_fair.then_some(Matching { clues, answers, ..puzzle })
    }
}
