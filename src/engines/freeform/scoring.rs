//! What the search wants: the worth of a word on the board, and the appeal of a place for one.
//!
//! Worth decides whether a move is kept. Appeal only orders the words within a refill.

use std::ops::Range;

use rand::RngExt;

use super::board::{Board, Change};
use super::item::WordId;
use super::list::List;
use crate::engines::Random;

pub type Points = i32;

pub const WORD: Points = 1000;
/// More than all the words that one move can bring in.
const MUST_HAVE: Points = 8 * WORD;
/// A crossing shares a cell, and so leaves room for later words.
const CROSSING: Points = 500;
/// Set apart, a word is better than missing and worse than joined.
const ISLAND: Points = -WORD / 2;
/// For a kept word at home: a few may move to let one word in.
const LOYALTY: Points = 300;
/// The appeal of a kept word's home: from less than any other place's to more than most.
const HOMING: Range<Points> = -WORD..4 * WORD;
/// For a word that a reroll round pins leaves where it was.
const STALE: Points = -600;
/// The random part of an appeal, which makes each refill of a hole different.
const NOISE: Points = 1000;
/// Lengths further than this from the mean count as no further, so that no word is worthless.
const LENGTH_SPREAD: Points = 8;

/// What a missing word gains at each [`Scoring::press`], until it displaces easier words.
const URGENCY: Points = 30;
/// The thousandths of its urgency that a word loses at each press, which bounds it.
const URGENCY_DECAY: Points = 30;

/// The weights that depend on whether every word can be expected to fit.
struct Weights {
    worth_per_letter: Points,
    appeal_per_letter: Points,
}

/// Long words are the hardest to fit, so they go first.
const ROOMY: Weights = Weights { worth_per_letter: 60, appeal_per_letter: 150 };
/// Short words make the highest count.
const CROWDED: Weights = Weights { worth_per_letter: -50, appeal_per_letter: -300 };

pub struct Scoring {
    worths: Vec<Points>,
    appeals: Vec<Points>,
    urgencies: Vec<Points>,
    crowded: bool,
    crossing: Points,
    loyalty: Points,
    /// The appeal of a word's own home.
    homing: Points,
}

impl Scoring {
    pub fn new(list: &List, crowded: bool) -> Self {
        let weights = if crowded { CROWDED } else { ROOMY };
        let mean = (list.wanted_letters() / list.goal.max(1)) as Points;
        let by_word = |base: Points, per_letter: Points| {
            let points = list.items.iter().map(|item| {
                let extra =
                    (item.codes.len() as Points - mean).clamp(-LENGTH_SPREAD, LENGTH_SPREAD);
                base + MUST_HAVE * Points::from(item.must_have) + extra * per_letter
            });
            points.collect()
        };
        Self {
            worths: by_word(WORD, weights.worth_per_letter),
            appeals: by_word(0, weights.appeal_per_letter),
            urgencies: vec![0; list.items.len()],
            crowded,
            // An edit is no reason to move words for the sake of a crossing.
            crossing: if list.editing { 0 } else { CROSSING },
            loyalty: LOYALTY,
            homing: MUST_HAVE,
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.crowded
    }

    /// Halves the pull of home so many times, for when the kept words leave no way in.
    pub fn loosen(&mut self, times: u64) {
        self.loyalty = LOYALTY >> times.min(LOYALTY.ilog2().into());
    }

    /// Raises the worth of the missing words, so that the same awkward ones are not always out.
    pub fn press(&mut self, board: &Board) {
        if self.crowded {
            return;
        }
        for (word, urgency) in self.urgencies.iter_mut().enumerate() {
            *urgency = *urgency * (1000 - URGENCY_DECAY) / 1000;
            if board.place(word).is_none() {
                *urgency += URGENCY;
            }
        }
    }

    /// Lets some refills send words straight home, and others try them elsewhere first.
    pub fn vary_homing(&mut self, random: &mut Random) {
        self.homing = random.random_range(HOMING);
    }

    pub fn appeal(&self, word: WordId, crossings: Points, at_home: bool, chance: u16) -> Points {
        self.appeals[word]
            + self.urgencies[word]
            + crossings * WORD
            + Points::from(at_home) * self.homing
            + ((Points::from(chance) * NOISE) >> u16::BITS)
    }

    /// What the board has gained since its last commit.
    pub fn gain(&self, board: &Board, crossings_before: usize) -> Points {
        let gain = |&Change { word, stand, put }: &Change| {
            let item = board.item(word);
            let home = if item.pinned { MUST_HAVE } else { self.loyalty };
            let worth = self.worths[word]
                + self.urgencies[word]
                + ISLAND * Points::from(stand.island)
                + STALE * Points::from(board.list.is_stale(word, stand.place))
                + home * Points::from(item.home == Some(stand.place));
            if put { worth } else { -worth }
        };
        let crossings = board.tally().crossings as Points - crossings_before as Points;
        board.changes().iter().map(gain).sum::<Points>() + crossings * self.crossing
    }
}
