//! Trying to fill many grids side by side, so that the easy ones are not held up by the hard.
//!
//! Each undecided trial gets a fresh search in turn, and every round allows more steps.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Options;
use super::refit::Refit;
use crate::engines::Engine;
use crate::grid::{Pattern, Position, Square};
use crate::lexicon::scored::ScoredList;

/// The steps that a trial may take in each round. The first fills an ordinary 15 × 15.
const ROUNDS: [u32; 3] = [120, 800, 5_000];
/// A trial may spend this share of its steps before it lets more of an earlier fill change.
const WIDENINGS_PER_TURN: u32 = 5;
/// A trial that ran out of steps was costly, so this many count as one fill towards enough.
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
    options: Options,
    pub trials: Vec<Trial<T>>,
    /// The trials that have had a turn.
    pub reached: usize,
    /// Those of them whose outlook is known, and those that filled.
    pub verdicts: usize,
    fills: usize,
    /// Once so many have filled, or several times as many are in doubt, no further trial is started.
    enough: usize,
    turn: usize,
    round: usize,
    search: Option<Search>,
}

/// One turn of one trial.
struct Search {
    refit: Refit,
    steps_left: u32,
}

impl<T> Trials<T> {
    /// Of the options, only the bars, the region, the standing entries and the fill to keep to are used.
    pub fn new(
        list: Rc<ScoredList>,
        pattern: Pattern,
        options: &Options,
        trials: Vec<Trial<T>>,
        enough: usize,
    ) -> Self {
        // Settled before any change is made, since an entry that a change completes was not typed.
        let standing = Some(options.typed(&pattern));
        let keep = options.keep.clone().or_else(|| Some(pattern.clone()));
        Self {
            options: Options {
                standing,
                keep,
                region: options.region.clone(),
                ..options.of_grid()
            },
            list,
            pattern,
            trials,
            reached: 0,
            verdicts: 0,
            fills: 0,
            enough,
            turn: 0,
            round: 0,
            search: None,
        }
    }

    /// The trials that filled, each with its fill.
    pub fn filled(&self) -> impl Iterator<Item = (&T, &Pattern)> {
        self.trials.iter().filter_map(|trial| match &trial.outlook {
            Outlook::Fills(fill) => Some((&trial.label, fill)),
            Outlook::Unknown | Outlook::DeadEnd => None,
        })
    }

    /// `None` at the end of a round.
    fn next_search(&mut self) -> Option<Search> {
        let in_doubt = self.reached - self.verdicts;
        let wants_more = self.fills.max(in_doubt / DOUBTS_PER_FILL) < self.enough;
        let end = if wants_more { self.trials.len() } else { self.reached };
        let next = (self.turn..end).find(|&at| self.trials[at].outlook == Outlook::Unknown);
        let Some(turn) = next else {
            (self.turn, self.round) = (0, self.round + 1);
            return None;
        };
        (self.turn, self.reached) = (turn, self.reached.max(turn + 1));
        let Trial { changes, min_score, .. } = &self.trials[turn];
        let pattern = &changed(&self.pattern, changes);
        let mut options = Options { min_score: *min_score, ..self.options.clone() };
        // Letters that a change takes out are not to be kept.
        for (position, _) in changes.iter().filter(|(_, square)| *square == Square::Empty) {
            options.keep.iter_mut().for_each(|keep| keep[*position] = Square::Empty);
        }
        let (seed, steps) = ((self.round * self.trials.len() + turn) as u64, ROUNDS[self.round]);
        let patience = steps / WIDENINGS_PER_TURN;
        let refit = Refit::new(Rc::clone(&self.list), pattern, &options, patience, seed);
        Some(Search { refit, steps_left: steps })
    }
}

impl<T> Engine for Trials<T> {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        let Some(mut search) = self.search.take().or_else(|| self.next_search()) else { return };
        search.refit.step();
        // A trial that has a fill soon ends by itself.
        search.steps_left -= u32::from(search.refit.best().is_none());
        if search.refit.is_finished() {
            let fill = search.refit.best().cloned().map(Outlook::Fills);
            self.verdicts += 1;
            self.fills += usize::from(fill.is_some());
            self.trials[self.turn].outlook = fill.unwrap_or(Outlook::DeadEnd);
        } else if search.steps_left > 0 {
            self.search = Some(search);
            return;
        }
        self.turn += 1;
    }

    fn is_finished(&self) -> bool {
        self.round == ROUNDS.len()
    }
}
