//! Makes a codeword: a lattice that has every letter, with a *code* from 1 to 26 in place of each.
//!
//! The designer gives a filled lattice, `pangram` works the missing letters into it, and `proof`
//! finds the letters without which the bank would allow a second solution.

mod pangram;
mod proof;
mod words;

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use thiserror::Error;
pub use words::{Unfit, Words, spelt};

use self::pangram::Pangram;
use self::proof::Proof;
use super::{DesignProblem, Designer};
use crate::engines::{Engine, Random, seeded};
use crate::grid::Pattern;
use crate::kinds::crossword::checks::Style;
use crate::limits::CODEWORD_SIDES;
use crate::text::{Letter, spell};

/// The usual side in a newspaper.
pub const USUAL_SIDE: usize = 13;
/// A lattice has two entries for each cell of its side, and up to so many pairs more.
const SPARE_PAIRS: u32 = 2;
/// The designer's steps for each cell when there is a list: one round of its packing.
const PACKING_STEPS_PER_CELL: usize = 28;
/// A list of no more words than this is expected whole, and gets more grids if one lacks a word.
const SHORT_LIST: usize = 6;
const GRIDS_FOR_SHORT_LIST: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub side: usize,
    /// As many of these as will go in are worked into the grid.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Error {
    #[error("A codeword's side must be 11, 13 or 15, not {0}.")]
    BadSide(usize),
    #[error("None of the list's words can go in a codeword. “{0}” {1}.")]
    NoWords(String, Unfit),
}

/// A finished grid with its codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coded {
    pub grid: Pattern,
    /// The alphabet, in the order of its codes.
    pub key: Vec<char>,
    /// With these letters given there is one solution, and with any of them withheld there are more.
    pub needed: Vec<char>,
}

enum Stage {
    Designing(Box<Designer>, usize),
    Completing(Box<Pangram>),
    Proving(Box<Proof>),
    Done(Coded),
}

pub struct Maker {
    words: Words,
    design: DesignProblem,
    wanted: BTreeSet<Vec<Letter>>,
    random: Random,
    stage: Stage,
    /// The grids so far that have every letter, each with how many of the list's words it has.
    pangrams: Vec<(usize, Pattern)>,
}

impl Maker {
    pub fn new(words: &Words, problem: &Problem, seed: u64) -> Result<Self, Error> {
        let side = problem.side;
        if !CODEWORD_SIDES.contains(&side) {
            return Err(Error::BadSide(side));
        }
        let wanted: BTreeSet<_> = problem.words.iter().flat_map(|it| spelt(it, side)).collect();
        if let Some(first) = problem.words.first().filter(|_| wanted.is_empty())
            && let Err(reason) = spelt(first, side)
        {
            return Err(Error::NoWords(first.clone(), reason));
        }
        let design = DesignProblem {
            words: wanted.iter().map(spell).collect(),
            are_words_own: true,
            ..DesignProblem::pattern(side, Style::British)
        };
        let (words, mut random) = (words.allowing(&wanted), seeded(seed));
        let stage = Self::designing(&words, &design, &mut random);
        Ok(Self { words, design, wanted, random, stage, pangrams: Vec::new() })
    }

    /// The codeword, once it is finished.
    pub fn coded(&self) -> Option<&Coded> {
        let Stage::Done(coded) = &self.stage else { return None };
        Some(coded)
    }

    fn designing(words: &Words, design: &DesignProblem, random: &mut Random) -> Stage {
        // Few patterns are best for any one number of entries, so that number varies. A list is
        // best served by the most.
        let spare_pairs = if design.words.is_empty() {
            random.random_range(0..=SPARE_PAIRS)
        } else {
            SPARE_PAIRS
        };
        let design = DesignProblem {
            most_words: Some(2 * (design.side + spare_pairs as usize)),
            ..design.clone()
        };
        let designer = Designer::new(Rc::clone(&words.plain), &design, random.random());
        let designer = designer.expect("the side and the words have been checked");
        Stage::Designing(Box::new(designer), PACKING_STEPS_PER_CELL * design.side.pow(2))
    }

    /// The next stage, if this step ends the one in hand.
    fn advance(&mut self) -> Option<Stage> {
        let Self { words, design, wanted, random, stage, pangrams } = self;
        match stage {
            Stage::Designing(designer, steps) => {
                designer.step();
                *steps = steps.saturating_sub(1);
                let is_over = *steps == 0 || designer.is_finished();
                let grid = designer.drafts().first().filter(|_| is_over)?.fill.grid.clone();
                let pangram = Pangram::new(Rc::clone(&words.plain), grid, wanted.clone());
                Some(Stage::Completing(Box::new(pangram)))
            }
            Stage::Completing(pangram) => {
                pangram.advance(random);
                if pangram.is_hopeless() {
                    return Some(Self::designing(words, design, random));
                }
                let (grid, placed) = (pangram.finished()?.clone(), pangram.words_placed());
                pangrams.push((placed, grid));
                let is_wanting = placed < wanted.len() && wanted.len() <= SHORT_LIST;
                if is_wanting && pangrams.len() < GRIDS_FOR_SHORT_LIST {
                    return Some(Self::designing(words, design, random));
                }
                let (_, best) = pangrams.iter().max_by_key(|(placed, _)| *placed)?;
                Some(Stage::Proving(Box::new(Proof::new(Rc::clone(&words.all), best.clone()))))
            }
            Stage::Proving(proof) => {
                let needed = proof.advance()?;
                let mut key: Vec<_> = ('A'..='Z').collect();
                key.shuffle(random);
                Some(Stage::Done(Coded { grid: proof.grid.clone(), key, needed }))
            }
            Stage::Done(_) => None,
        }
    }
}

impl Engine for Maker {
    fn step(&mut self) {
        if let Some(next) = self.advance() {
            self.stage = next;
        }
    }

    fn is_finished(&self) -> bool {
        self.coded().is_some()
    }
}
