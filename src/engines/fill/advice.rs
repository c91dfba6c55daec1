//! The words that could go in one slot, each checked by filling the rest of the grid round it.
//! Where the grid has a fill already, the check is the least change to it that takes the word.

use std::cmp::Reverse;
use std::rc::Rc;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Options;
use super::review::propagated;
use super::trials::{Outlook, Trial, Trials};
use super::typed::typed_entries;
use crate::engines::{Engine, seeded};
use crate::grid::{Pattern, Segment, Square};
use crate::lexicon::scored::ScoredList;
use crate::text::Letter;

/// Candidates shown from the start, and the number that fill at which no more are brought in.
const SHOWN: usize = 24;
/// In a slot with filled letters, so many of those shown are the words most like what is there.
/// They disturb the grid far less than the highest-scoring ones do.
const ALIKE: usize = SHOWN / 2;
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
    /// `pattern` has the letters that cannot change, and `options.keep` the grid as it stands.
    pub fn new(list: Rc<ScoredList>, pattern: &Pattern, slot: Segment, options: &Options) -> Self {
        let (min_score, shown) = (options.min_score, options.keep.as_ref().unwrap_or(pattern));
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
        let overwritten = |word| {
            let letters = slot.positions().zip(list.letters(word));
            letters.filter(|&(at, new)| shown[at].letter().is_some_and(|old| old != new)).count()
        };
        words.sort_by_cached_key(|&word| {
            (is_ruled_out(word), Reverse(list.score(word)), overwritten(word))
        });
        let mut alike: Vec<_> = words.iter().copied().filter(|&it| overwritten(it) > 0).collect();
        alike.sort_by_cached_key(|&word| (is_ruled_out(word), overwritten(word)));
        alike.truncate(ALIKE);
        words.retain(|word| !alike.contains(word));
        words.splice(..0, alike);
        let trial = |&word: &_| {
            let letters: Vec<_> = list.letters(word).cloned().collect();
            let changes =
                slot.positions().zip(letters.iter().cloned().map(Square::Letter)).collect();
            Trial::new((letters, list.score(word)), changes, min_score)
        };
        let trials = words.iter().take(MOST_CANDIDATES).map(trial).collect();
        // A filled entry that has since been banned, say, is no reason to change it for this word.
        let mut standing =
            options.standing.clone().unwrap_or_else(|| typed_entries(pattern, |_| false));
        let slots = pattern.slots().into_iter().map(|slot| slot.segment);
        standing.extend(slots.filter(|&slot| pattern.word_along(slot).is_none()));
        let options = Options { standing: Some(standing), ..options.clone() };
        let trials = Trials::new(list, pattern.clone(), &options, trials, SHOWN);
        Self { matches: words.len(), trials }
    }

    /// Those most like the slot's filled letters, and then by falling score, with those that the
    /// crossings rule out at the end. Of many dead ends, only the first are given.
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
