//! The words that could go in one slot, each checked by filling the rest of the grid round it.
//! Where the grid has a fill already, the check is the least change to it that takes the word.

use std::cmp::Reverse;
use std::rc::Rc;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::ids::is_fixed;
use super::propagate::Network;
use super::review::propagated;
use super::trials::{Outlook, Trial, Trials};
use super::{Options, filter};
use crate::engines::{Engine, seeded};
use crate::grid::{Pattern, Segment, Square, count_slots};
use crate::lexicon::scored::{ScoredList, WordId};
use crate::text::Letter;

/// Candidates shown from the start, and the number that fill at which no more are brought in.
const SHOWN: usize = 24;
/// In a slot with filled letters, the words that keep them are followed by so many that nearly do.
/// They disturb the grid far less than the highest-scoring ones do.
const ALIKE: usize = SHOWN / 2;
/// Dead ends are replaced by further candidates, up to this many in all.
const MOST_CANDIDATES: usize = 8_000;
/// The dead ends that are reported. Thousands would tell the constructor no more.
const MOST_DEAD_ENDS: usize = 60;
/// Room is compared in whole numbers, of which so many make a doubling.
const ROOM_PRECISION: f32 = 16.0;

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
    /// The words must contain `filter`, or match it whole if it has `?` for a letter or `*` for any.
    pub fn new(
        list: Rc<ScoredList>,
        pattern: &Pattern,
        slot: Segment,
        filter: &str,
        options: &Options,
    ) -> Self {
        let (min_score, shown) = (options.min_score, options.keep.as_ref().unwrap_or(pattern));
        let letters: Vec<_> = slot.positions().map(|at| pattern[at].letter()).collect();
        let adds_no_rebus = |&word: &_| {
            list.letters(word).zip(&letters).all(|(new, old)| old.is_some() || !new.is_rebus())
        };
        let mut words: Vec<_> = list.matches(&letters, min_score).filter(adds_no_rebus).collect();
        if let Some(filter) = filter::read(filter) {
            words.retain(|&word| filter::passes(&filter, &Vec::from_iter(list.letters(word))));
        }
        // Thousands may tie, and the first of them would all start with A.
        words.shuffle(&mut seeded(0));
        // Words that the crossings already rule out go last, or they would crowd out the others.
        let network = propagated(&list, pattern, options).ok();
        let room = |word| network.as_ref().map_or(Some(0), |it| room_left(it, pattern, slot, word));
        let is_checked = count_slots(pattern.size(), &options.slots(pattern)).map(|&it| it > 1);
        // A whole entry is there to be replaced, so only its crossings' letters count as in the way.
        let is_whole = shown.word_along(slot).is_some();
        let overwritten = |word| {
            let letters = slot.positions().zip(list.letters(word));
            let counted = letters.filter(|&(at, _)| is_checked[at] || !is_whole);
            counted.filter(|&(at, new)| shown[at].letter().is_some_and(|old| old != new)).count()
        };
        words.sort_by_cached_key(|&word| {
            let room = room(word);
            (
                room.is_none(),
                overwritten(word) > 0,
                Reverse(list.score(word)),
                overwritten(word),
                Reverse(room),
            )
        });
        let fitting = words.partition_point(|&word| room(word).is_some() && overwritten(word) == 0);
        let mut alike = words[fitting..].to_vec();
        alike.sort_by_cached_key(|&word| {
            (room(word).is_none(), Some(list.score(word)) < options.wanted_score, overwritten(word))
        });
        alike.truncate(ALIKE);
        words.retain(|word| !alike.contains(word));
        words.splice(fitting..fitting, alike);
        let trial = |&word: &_| {
            let letters: Vec<_> = list.letters(word).cloned().collect();
            let changes =
                slot.positions().zip(letters.iter().cloned().map(Square::Letter)).collect();
            Trial::new((letters, list.score(word)), changes, min_score)
        };
        let trials = words.iter().take(MOST_CANDIDATES).map(trial).collect();
        // A filled entry that has since been banned, say, is no reason to change it for this word.
        let mut standing = options.typed(pattern);
        let slots = options.slots(pattern).into_iter().map(|slot| slot.segment);
        standing.extend(slots.filter(|&slot| pattern.word_along(slot).is_none()));
        let options = Options { standing: Some(standing), ..options.clone() };
        let trials = Trials::new(list, pattern.clone(), &options, trials, SHOWN);
        Self { matches: words.len(), trials }
    }

    /// Those that keep the letters in the grid, then those most like them, then the rest. Each group
    /// is by falling score and then by the room left to the crossings, with any that those rule out
    /// at the end. Of many dead ends, only the first are given.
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

/// The number of words that a word leaves to the crossing slots, as a sum of logarithms.
/// `None` if it leaves one of them none.
fn room_left(network: &Network, pattern: &Pattern, slot: Segment, word: WordId) -> Option<i32> {
    let structure = &network.structure;
    let mut room = 0.0;
    for (at, &code) in slot.positions().zip(structure.list.codes(word)) {
        let cell = pattern.size().index_of(at);
        if network.masks[cell] >> code & 1 == 0 {
            return None;
        }
        let seats = structure.seats[cell].iter().flatten();
        let mut crossing = seats.filter(|seat| structure.slots[seat.slot].segment != slot);
        if let Some(seat) = crossing.next().filter(|_| !is_fixed(network.masks[cell])) {
            let weight = network.domains.tally(seat.slot, seat.position.into())[usize::from(code)];
            room += libm::log2f(weight.max(1) as f32);
        }
    }
    Some((ROOM_PRECISION * room) as i32)
}

impl Engine for Adviser {
    fn step(&mut self) {
        self.trials.step();
    }

    fn is_finished(&self) -> bool {
        self.trials.is_finished()
    }
}
