//! A list with its settings: all that it takes to make one puzzle, or a class set of them.

use serde::{Deserialize, Serialize};

use crate::engine::Engine;
use crate::freeform::{self, Builder, Layout};
use crate::grid::Segment;
use crate::job::run::Search;
use crate::lexicon::offensive::OffensiveWords;
use crate::puzzle::{Crossword, HiddenWord, Info, Puzzle, WordSearch};
use crate::text::{Accents, Entry};
use crate::wordsearch::{self, Hider, Hiding, ProblemError};

/// The most steps for one layout of a class set: about a second.
const STEPS_PER_LAYOUT: usize = 1_000;
/// The steps that a crossword of a set gets for compactness once its words are in.
const TIDYING_STEPS: usize = 60;

/// The entries are in the order of the problem's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrosswordRecipe {
    pub info: Info,
    pub entries: Vec<Entry>,
    pub accents: Accents,
    pub problem: freeform::Problem,
}

impl CrosswordRecipe {
    pub fn puzzle(&self, layout: &Layout) -> Crossword {
        let placed = self.entries.iter().zip(&layout.places);
        let placed = placed.filter_map(|(entry, place)| Some((entry, place.ok()?)));
        Crossword::from_placements(self.info.clone(), layout.size, placed, self.accents)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchRecipe {
    pub info: Info,
    pub entries: Vec<Entry>,
    pub problem: wordsearch::Problem,
    pub lower_case: bool,
    pub by_clues: bool,
}

impl SearchRecipe {
    pub fn puzzle(&self, hiding: &Hiding) -> WordSearch {
        let word = |(entry, place): (&Entry, &Result<Segment, _>)| {
            Some(HiddenWord { entry: entry.clone(), places: vec![place.ok()?] })
        };
        let mut info = self.info.clone();
        if hiding.message.as_ref().is_ok_and(|cells| !cells.is_empty()) {
            let letters = self.problem.message.len();
            info.notes = format!("The first {letters} unused letters spell a hidden message.");
        }
        WordSearch {
            info,
            grid: hiding.grid.clone(),
            words: self.entries.iter().zip(&hiding.places).filter_map(word).collect(),
            lower_case: self.lower_case,
            by_clues: self.by_clues,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recipe {
    Crossword(CrosswordRecipe),
    Search(SearchRecipe),
}

enum Maker {
    Builder { builder: Box<Builder>, tidying_steps: usize },
    Hider(Box<Hider>),
}

/// Different layouts of one list, made one after another.
pub struct ClassSet {
    recipe: Recipe,
    offensive: OffensiveWords,
    seed: u64,
    wanted: usize,
    maker: Maker,
    steps: usize,
    pub puzzles: Vec<Puzzle>,
}

impl ClassSet {
    pub fn new(
        recipe: Recipe,
        offensive: OffensiveWords,
        wanted: usize,
        seed: u64,
    ) -> Result<Self, ProblemError> {
        let maker = Maker::new(&recipe, &offensive, seed)?;
        Ok(Self { recipe, offensive, seed, wanted, maker, steps: 0, puzzles: Vec::new() })
    }
}

impl Maker {
    fn new(recipe: &Recipe, offensive: &OffensiveWords, seed: u64) -> Result<Self, ProblemError> {
        Ok(match recipe {
            Recipe::Crossword(recipe) => Self::Builder {
                builder: Box::new(Builder::new(&recipe.problem, seed)),
                tidying_steps: 0,
            },
            Recipe::Search(it) => Self::Hider(Box::new(Hider::new(&it.problem, offensive, seed)?)),
        })
    }

    /// Takes a step, and says whether the layout is good enough.
    fn step(&mut self) -> bool {
        match self {
            Self::Builder { builder, tidying_steps } => {
                builder.step();
                *tidying_steps += usize::from(builder.has_every_word());
                builder.is_finished() || *tidying_steps >= TIDYING_STEPS
            }
            Self::Hider(hider) => {
                hider.step();
                hider.is_finished()
            }
        }
    }
}

impl Engine for ClassSet {
    fn step(&mut self) {
        self.steps += 1;
        if self.is_finished() || !self.maker.step() && self.steps < STEPS_PER_LAYOUT {
            return;
        }
        match (&mut self.recipe, &self.maker) {
            (Recipe::Crossword(recipe), Maker::Builder { builder, .. }) => {
                let layout = builder.best();
                self.puzzles.push(Puzzle::Crossword(recipe.puzzle(&layout)));
                recipe.problem.avoid.push(layout.places.iter().map(|place| place.ok()).collect());
            }
            (Recipe::Search(recipe), Maker::Hider(hider)) => {
                self.puzzles.push(Puzzle::WordSearch(recipe.puzzle(&hider.best())));
            }
            _ => unreachable!("the maker was made from the recipe"),
        }
        (self.seed, self.steps) = (self.seed.wrapping_add(1), 0);
        let next = Maker::new(&self.recipe, &self.offensive, self.seed);
        self.maker = next.expect("the same problem was accepted before");
    }

    fn is_finished(&self) -> bool {
        self.puzzles.len() >= self.wanted
    }
}

impl Search for ClassSet {}
