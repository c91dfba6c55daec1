//! The words that could go in one slot, each checked by filling the rest of the grid round it.

use std::cmp::Reverse;
use std::rc::Rc;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::review::propagated;
use super::trials::{Outlook, Trial, Trials};
use crate::engine::{Engine, seeded};
use crate::grid::Segment;
use crate::lexicon::scored::ScoredList;
use crate::puzzle::{Pattern, Square};
use crate::text::Letter;

/// Candidates shown from the start, and the number that fill at which no more are brought in.
const SHOWN: usize = 24;
/// Dead ends are replaced by further candidates, up to this many in all.
const MOST_CANDIDATES: usize = 8_000;
/// The dead ends that are reported. Thousands would tell the constructor no more.
const MOST_DEAD_ENDS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub letters: Vec<Letter>,
    pub score: u8,
    pub outlook: Outlook,
}

pub struct Adviser {
    trials: Trials<(Vec<Letter>, u8)>,
    matches: usize,
}

impl Adviser {
    pub fn new(list: Rc<ScoredList>, pattern: &Pattern, slot: Segment, min_score: u8) -> Self {
        let letters: Vec<_> = slot.positions().map(|at| pattern[at].letter()).collect();
        let adds_no_rebus = |&word: &_| {
            list.letters(word).zip(&letters).all(|(new, old)| old.is_some() || !new.is_rebus())
        };
        let mut words: Vec<_> = list.matches(&letters, min_score).filter(adds_no_rebus).collect();
        // Thousands may share the top score, and the first of them would all start with A.
        words.shuffle(&mut seeded(0));
        // Words that the crossings already rule out go last, or they would crowd out the others.
        let masks = propagated(&list, pattern, min_score).ok().map(|network| network.masks);
        let is_ruled_out = |word| {
            let cells = slot.positions().map(|at| pattern.size().index_of(at));
            let mut letters = cells.zip(list.codes(word));
            masks
                .as_ref()
                .is_some_and(|masks| letters.any(|(cell, code)| masks[cell] >> code & 1 == 0))
        };
        words.sort_by_cached_key(|&word| (is_ruled_out(word), Reverse(list.score(word))));
        let trial = |&word: &_| {
            let letters: Vec<_> = list.letters(word).cloned().collect();
            let changes =
                slot.positions().zip(letters.iter().cloned().map(Square::Letter)).collect();
            Trial::new((letters, list.score(word)), changes, min_score)
        };
        let trials = words.iter().take(MOST_CANDIDATES).map(trial).collect();
        Self { matches: words.len(), trials: Trials::new(list, pattern.clone(), trials, SHOWN) }
    }

    /// By falling score, with those that the crossings rule out at the end. Of many dead
    /// ends, only the first are given.
    pub fn candidates(&self) -> Vec<Candidate> {
        let shown = self.trials.trials.iter().take(self.trials.reached.max(SHOWN));
        let mut dead_ends = 0;
        shown
            .filter(|trial| {
                dead_ends += usize::from(trial.outlook == Outlook::DeadEnd);
                trial.outlook != Outlook::DeadEnd || dead_ends <= MOST_DEAD_ENDS
            })
            .map(|Trial { label: (letters, score), outlook, .. }| Candidate {
                letters: letters.clone(),
                score: *score,
                outlook: outlook.clone(),
            })
            .collect()
    }

    /// How many words of the list fit the slot's own letters.
    pub fn matches(&self) -> usize {
        self.matches
    }

    /// A count that changes whenever a candidate's outlook does.
    pub fn verdicts(&self) -> u64 {
        self.trials.verdicts as u64
    }
}

impl Engine for Adviser {
    fn step(&mut self) {
        self.trials.step();
    }

    fn is_finished(&self) -> bool {
        self.trials.is_finished()
    }
}
