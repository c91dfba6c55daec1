//! What the word list has to say about a grid as it stands, without any search.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::problem::FillProblem;
use super::propagate::{Network, Propagation};
use super::structure::Structure;
use super::{FilledEntry, Impossible, Options};
use crate::grid::{Pattern, Position, Slot, Square};
use crate::kinds::crossword::checks::Flaw;
use crate::lexicon::scored::ScoredList;
use crate::text::{Letter, spell};

/// A cell is tight when a slot through it has this many words left, or fewer.
const TIGHT: u32 = 25;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Those with all their letters.
    pub entries: Vec<FilledEntry>,
    pub shared_roots: Vec<Flaw>,
    /// Empty cells, each with the fewest words that a slot through it has left.
    pub tight: Vec<(Position, u32)>,
    pub dead_end: Option<Impossible>,
}

/// Of the options, only the lowest score and the bars are used.
pub fn review(list: &Rc<ScoredList>, pattern: &Pattern, options: &Options) -> Review {
    let word = |slot: Slot| Some((slot, pattern.word_along(slot.segment)?));
    let words: Vec<_> = options.slots(pattern).into_iter().filter_map(word).collect();
    let entry = |(slot, word): &(Slot, Vec<Letter>)| FilledEntry {
        slot: *slot,
        word: spell(word),
        score: list.score_of(word),
        preferred: false,
    };
    let (tight, dead_end) = match propagated(list, pattern, options) {
        Ok(network) => (tight_cells(pattern, &network), None),
        Err(proof) => (Vec::new(), Some(proof)),
    };
    Review {
        entries: words.iter().map(entry).collect(),
        shared_roots: shared_roots(list, &words),
        tight,
        dead_end,
    }
}

/// What follows from the typed letters alone.
pub(super) fn propagated(
    list: &Rc<ScoredList>,
    pattern: &Pattern,
    options: &Options,
) -> Result<Network, Impossible> {
    // An unlisted entry is named among the entries, and must not hide the tight cells.
    let standing = Some(options.slots(pattern).iter().map(|slot| slot.segment).collect());
    let options = Options { standing, ..options.of_grid() };
    let problem = FillProblem::new(Rc::clone(list), pattern, &options);
    let structure = Rc::new(Structure::new(&problem)?);
    let (slots, masks) = (structure.open.clone(), structure.masks.clone());
    let mut network = Network::new(Rc::clone(&structure), slots, masks, &structure.typed_words);
    loop {
        match network.propagate_next() {
            Propagation::Continuing => {}
            Propagation::Settled => return Ok(network),
            Propagation::Failed(slot) => {
                return Err(Impossible::Exhausted { slot: structure.slots[slot] });
            }
        }
    }
}

fn tight_cells(pattern: &Pattern, network: &Network) -> Vec<(Position, u32)> {
    let cells =
        pattern.iter().zip(&network.structure.seats).filter(|((_, it), _)| **it == Square::Empty);
    let tight = cells.filter_map(|((position, _), seats)| {
        let sizes = seats.iter().flatten().map(|seat| network.domains.get(seat.slot).size);
        Some((position, sizes.min().filter(|&words| words <= TIGHT)?))
    });
    tight.collect()
}

/// The pairs that the filler would keep apart.
fn shared_roots(list: &ScoredList, words: &[(Slot, Vec<Letter>)]) -> Vec<Flaw> {
    let listed: Vec<_> =
        words.iter().filter_map(|(slot, word)| Some((*slot, word, list.find(word)?))).collect();
    let mut flaws = Vec::new();
    for (index, &(slot, word, id)) in listed.iter().enumerate() {
        let relatives: Vec<_> = list.relatives(id).filter(|&other| other != id).collect();
        for &(other_slot, other, _) in listed[index..].iter().filter(|it| relatives.contains(&it.2))
        {
            let message = format!("{} and {} share a root.", spell(word), spell(other));
            flaws.push(Flaw::in_slots(message, &[slot, other_slot]));
        }
    }
    flaws
}
