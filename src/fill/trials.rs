//! Trying to fill many grids side by side, so that the easy ones are not held up by the hard.
//!
//! Each undecided trial gets a fresh search in turn, and every round allows more steps.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Filler, Options};
use crate::engine::Engine;
use crate::grid::Position;
use crate::lexicon::scored::ScoredList;
use crate::puzzle::{Pattern, Square};

/// The steps that a trial may take in each round. The first fills an ordinary 15 × 15.
const ROUNDS: [u32; 3] = [120, 800, 5_000];
const DOUBTS_PER_FILL: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    #[default]
    Unknown,
    /// The fill that was found.
    Fills(Pattern),
    /// Proved to have no fill.
    DeadEnd,
}

pub fn changed(pattern: &Pattern, changes: &[(Position, Square)]) -> Pattern {
    let mut pattern = pattern.clone();
    changes.iter().for_each(|(position, square)| pattern[*position] = square.clone());
    pattern
}

pub struct Trial<T> {
    pub label: T,
    pub outlook: Outlook,
    /// How its grid differs from the one that all the trials start from.
    changes: Vec<(Position, Square)>,
    min_score: u8,
}

impl<T> Trial<T> {
    pub fn new(label: T, changes: Vec<(Position, Square)>, min_score: u8) -> Self {
        Self { label, outlook: Outlook::Unknown, changes, min_score }
    }
}

pub struct Trials<T> {
    list: Rc<ScoredList>,
    pattern: Pattern,
    pub trials: Vec<Trial<T>>,
    /// The trials that have had a turn.
    pub reached: usize,
    /// Grows whenever an outlook changes.
    pub verdicts: u64,
    /// Once so many have filled, or several times as many are in doubt, no further trial is started.
    enough: usize,
    turn: usize,
    round: usize,
    search: Option<(Filler, u32)>,
}

impl<T> Trials<T> {
    pub fn new(
        list: Rc<ScoredList>,
        pattern: Pattern,
        trials: Vec<Trial<T>>,
        enough: usize,
    ) -> Self {
        Self {
            list,
            pattern,
            trials,
            reached: 0,
            verdicts: 0,
            enough,
            turn: 0,
            round: 0,
            search: None,
        }
    }

    pub fn filled(&self) -> impl Iterator<Item = &Trial<T>> {
        self.trials.iter().filter(|trial| matches!(trial.outlook, Outlook::Fills(_)))
    }

    fn next_search(&mut self) -> Option<(Filler, u32)> {
        let in_doubt =
            self.trials[..self.reached].iter().filter(|it| it.outlook == Outlook::Unknown);
        let wants_more =
            self.filled().count().max(in_doubt.count() / DOUBTS_PER_FILL) < self.enough;
        let end = if wants_more { self.trials.len() } else { self.reached };
        let next = (self.turn..end).find(|&at| self.trials[at].outlook == Outlook::Unknown);
        let Some(turn) = next else {
            (self.turn, self.round) = (0, self.round + 1);
            return None;
        };
        (self.turn, self.reached) = (turn, self.reached.max(turn + 1));
        let Trial { changes, min_score, .. } = &self.trials[turn];
        let pattern = &changed(&self.pattern, changes);
        let options = Options { min_score: *min_score, polish: false, ..Options::default() };
        let seed = (self.round * self.trials.len() + turn) as u64;
        Some((Filler::new(Rc::clone(&self.list), pattern, &options, seed), ROUNDS[self.round]))
    }
}

impl<T> Engine for Trials<T> {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        let Some((mut filler, steps)) = self.search.take().or_else(|| self.next_search()) else {
            return;
        };
        filler.step();
        if filler.is_finished() {
            let fill = filler.best().map(|fill| Outlook::Fills(fill.grid));
            self.trials[self.turn].outlook = fill.unwrap_or(Outlook::DeadEnd);
            self.verdicts += 1;
        } else if steps > 1 {
            self.search = Some((filler, steps - 1));
            return;
        }
        self.turn += 1;
    }

    fn is_finished(&self) -> bool {
        self.round == ROUNDS.len()
    }
}
