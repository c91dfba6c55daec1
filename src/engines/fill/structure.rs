//! A pattern in the terms that the search uses, and the proofs that need no search.
//!
//! A slot is *open* if it has a cell to fill, or is complete but was not typed as an entry. Any
//! other stays as it is.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::Impossible;
use super::ids::{CellId, Mask, SlotId};
use super::problem::FillProblem;
use crate::grid::{Grid, Pattern, Slot, Square};
use crate::lexicon::scored::{ScoredList, WordId};
use crate::limits::FILL_SIDE;

/// Lifting one entry to the wanted score is worth more than a hole's other entries could lose.
const WANTED_BONUS: u32 = 200;

/// Where a slot passes through a cell.
#[derive(Clone, Copy)]
pub struct Seat {
    pub slot: SlotId,
    pub position: u8,
}

/// Everything about one job that never changes.
#[derive(Clone)]
pub struct Structure {
    pub list: Rc<ScoredList>,
    pub min_score: u8,
    wanted_score: u8,
    pub slots: Vec<Slot>,
    pub open: Vec<SlotId>,
    /// By slot.
    pub cells: Vec<Vec<CellId>>,
    /// By slot, its typed entry if that is listed.
    pub typed_words: Vec<Option<WordId>>,
    /// By open slot, the highest score of a word that has its typed letters.
    pub ceilings: Vec<u8>,
    /// By cell, the open slots across and down.
    pub seats: Vec<[Option<Seat>; 2]>,
    /// By cell, the letters that the pattern allows.
    pub masks: Vec<Mask>,
    /// By cell, the letter to try first, if there is an earlier fill to keep to.
    pub hints: Vec<Mask>,
}

impl Structure {
    pub fn new(problem: &FillProblem) -> Result<Self, Impossible> {
        let pattern = &problem.pattern;
        let size = pattern.size();
        if size.longer_side() > FILL_SIDE {
            return Err(Impossible::TooLarge);
        }
        let (list, slots) = (problem.usable_words(), problem.options.slots(pattern));
        let letters = list.alphabet().letters().iter().enumerate();
        let rebuses = letters.filter(|(_, letter)| letter.is_rebus());
        let empty_mask = rebuses.fold(Mask::MAX, |mask, (code, _)| mask ^ 1 << code);
        let mask = |square: &Square| match square {
            Square::Empty => empty_mask,
            Square::Letter(letter) => list.alphabet().code(letter).map_or(0, |code| 1 << code),
            Square::Block => 0,
        };
        let hint = |at| {
            let square = problem.options.keep.as_ref().and_then(|keep| keep.get(at));
            square.filter(|it| it.letter().is_some()).map_or(0, mask)
        };
        let mut structure = Self {
            min_score: problem.options.min_score,
            wanted_score: problem.options.wanted_score.unwrap_or(0),
            open: Vec::new(),
            cells: Vec::new(),
            typed_words: vec![None; slots.len()],
            ceilings: vec![0; slots.len()],
            seats: vec![[None; 2]; size.area()],
            masks: pattern.cells().iter().map(mask).collect(),
            hints: size.positions().map(hint).collect(),
            slots,
            list,
        };
        for slot in &structure.slots {
            let cells = slot.segment.positions().map(|at| CellId::new(size.index_of(at)));
            structure.cells.push(cells.collect());
        }
        for (at, letter) in
            problem.options.unlike.iter().filter(|(at, _)| problem.to_fill.get(*at) == Some(&true))
        {
            let code = structure.list.alphabet().code(letter);
            structure.masks[size.index_of(*at)] &= !code.map_or(0, |code| 1 << code);
        }
        structure.read_typed_letters(problem)?;
        structure.check_supply()?;
        structure.take_seats();
        Ok(structure)
    }

    /// The same job with only words of the wanted score, unless that changes or allows nothing.
    pub fn at_wanted_score(&self) -> Option<Self> {
        let min_score = Some(self.wanted_score).filter(|&wanted| wanted > self.min_score)?;
        self.open.iter().all(|&slot| self.ceilings[slot] >= min_score).then_some(())?;
        Some(Self { min_score, ..self.clone() })
            .filter(|structure| structure.check_supply().is_ok())
    }

    /// What a word with this score adds to the total that polish raises.
    #[inline]
    pub fn merit(&self, score: u8) -> u32 {
        u32::from(score) + if score >= self.wanted_score { WANTED_BONUS } else { 0 }
    }

    /// The open slots through a cell.
    #[inline]
    pub fn seats(&self, cell: CellId) -> impl Iterator<Item = Seat> + use<> {
        self.seats[cell].into_iter().flatten()
    }

    #[inline]
    pub fn length(&self, slot: SlotId) -> usize {
        self.cells[slot].len()
    }

    fn read_typed_letters(&mut self, problem: &FillProblem) -> Result<(), Impossible> {
        let pattern = &problem.pattern;
        let (standing, mut typed_entries) = (problem.standing(), BTreeMap::new());
        for (index, &slot) in self.slots.iter().enumerate() {
            let squares = || slot.segment.positions().map(|position| &pattern[position]);
            let shown = || squares().map(Square::symbol).collect::<String>();
            let letters: Vec<_> = squares().map(Square::letter).collect();
            let best = self.list.best_match(&letters);
            let is_complete = letters.iter().all(Option::is_some);
            if is_complete {
                if let Some(first) = typed_entries.insert(letters, slot) {
                    return Err(Impossible::TypedTwice { first, second: slot, word: shown() });
                }
                if standing.contains(&slot.segment) {
                    self.typed_words[index] = best;
                    continue;
                }
            } else if !slot.segment.positions().any(|position| problem.to_fill[position]) {
                continue;
            } else if self.list.bucket(letters.len()).count_from(self.min_score) == 0 {
                return Err(Impossible::NoWordsOfLength { slot, floor: self.floor(slot) });
            }
            match best.map(|word| self.list.score(word)) {
                Some(score) if score >= self.min_score => self.ceilings[index] = score,
                too_low => {
                    let floor = too_low.map(|_| self.min_score);
                    return Err(match is_complete {
                        true => Impossible::SpeltByCrossings { slot, word: shown(), floor },
                        false => Impossible::NoWordFits { slot, letters: shown(), floor },
                    });
                }
            }
            self.open.push(SlotId::new(index));
        }
        Ok(())
    }

    fn take_seats(&mut self) {
        for &slot in &self.open {
            for (position, &cell) in (0..).zip(&self.cells[slot]) {
                self.seats[cell][self.slots[slot].name.axis as usize] =
                    Some(Seat { slot, position });
            }
        }
        // A cell in no slot may hold anything. Digits sort first, but would look like a mistake.
        let letters = self.list.alphabet().letters();
        let any = letters.iter().position(|letter| !letter.as_str().starts_with(char::is_numeric));
        for (mask, seats) in self.masks.iter_mut().zip(&self.seats) {
            if matches!(seats, [None, None]) && !letters.is_empty() {
                *mask = 1 << any.unwrap_or(0);
            }
        }
    }

    /// A search would try every way to put ten words in eleven slots before it gave up.
    fn check_supply(&self) -> Result<(), Impossible> {
        let mut demand = [0; FILL_SIDE + 1];
        self.open.iter().for_each(|&slot| demand[self.length(slot)] += 1);
        for slot in self.open.iter().map(|&slot| self.slots[slot]) {
            let needed = demand[slot.segment.len];
            let listed = self.list.bucket(slot.segment.len).count_from(self.min_score);
            if listed < needed {
                let floor = self.floor(slot);
                return Err(Impossible::TooFewWords { slot, needed, listed, floor });
            }
        }
        Ok(())
    }

    /// The lowest score, if it keeps out any word of the slot's length.
    fn floor(&self, slot: Slot) -> Option<u8> {
        let bucket = self.list.bucket(slot.segment.len);
        (bucket.count_from(self.min_score) < bucket.count_from(0)).then_some(self.min_score)
    }
}

impl FillProblem {
    /// The pattern with a letter in each cell to fill that has just one left.
    pub fn written(&self, structure: &Structure, masks: &[Mask]) -> Pattern {
        let letters = structure.list.alphabet().letters();
        Grid::from_fn(self.pattern.size(), |at| {
            let mask = masks[self.pattern.size().index_of(at)];
            if self.to_fill[at] && mask.is_power_of_two() {
                Square::Letter(letters[mask.trailing_zeros() as usize].clone())
            } else {
                self.pattern[at].clone()
            }
        })
    }

    /// As [`Self::written`], without the entries that a search in mid-step has yet to reject.
    pub fn attempt(&self, structure: &Structure, masks: &[Mask]) -> Pattern {
        let mut grid = self.written(structure, masks);
        let mut seen: BTreeSet<_> =
            structure.slots.iter().filter_map(|it| self.pattern.word_along(it.segment)).collect();
        for segment in structure.open.iter().map(|&slot| structure.slots[slot].segment) {
            let Some(word) = grid.word_along(segment) else { continue };
            if structure.list.score_of(&word) < Some(structure.min_score) || !seen.insert(word) {
                let filled = segment.positions().filter(|&at| self.to_fill[at]);
                filled.for_each(|at| grid[at] = Square::Empty);
            }
        }
        grid
    }
}
