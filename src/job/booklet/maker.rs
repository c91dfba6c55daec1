//! One worker's share of a round: its orders, carried out one after another.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::plan::{self, Order};
use super::recipes::{self, Task};
use super::stock::bank_clues;
use super::{Brief, Origin, Recipe, Subject, Taken, within_limit};
use crate::engines::Engine;
use crate::engines::fill::codeword;
use crate::job::run::Search;
use crate::job::worker::Supply;
use crate::kinds::Puzzle;
use crate::lexicon::clues::{Chooser, ClueSource, Level, OwnClues};
use crate::lexicon::dictionary::Dictionary;
use crate::lexicon::offensive::OffensiveWords;
use crate::lexicon::scored::ScoredList;
use crate::lexicon::topics::Topic;
use crate::text::Entry;

/// Seeds that an order is tried with, before it is left to a later round.
const ATTEMPTS: u64 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub brief: Brief,
    /// Counted from 0.
    pub number: usize,
    /// One for each order. The recipes take turns, so it decides which that has.
    pub turns: Vec<usize>,
    pub taken: Taken,
    /// The worker that this is for, counted from 0, and how many there are.
    pub share: (usize, usize),
}

/// The word lists that puzzles are made from. Those that a round has no need of may be empty.
pub struct Materials {
    pub clues: Rc<ClueSource>,
    pub topics: Rc<[Topic]>,
    pub dictionary: Rc<Dictionary>,
    pub offensive: OffensiveWords,
    pub fill_list: Option<Rc<ScoredList>>,
    pub codeword_words: Option<codeword::Words>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Made {
    pub turn: usize,
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// For each of the puzzle's clues, all that could stand there, best first.
    pub clues: Vec<Vec<String>>,
}

impl Round {
    /// Whether a word list that only this recipe needs is worth loading.
    pub fn may_use(&self, recipe: Recipe) -> bool {
        let chosen = &self.brief.recipes;
        chosen.contains(&recipe) || chosen.is_empty() && Recipe::MIX.contains(&recipe)
    }

    pub fn supplies(&self) -> Vec<Supply> {
        let is_topic = |subject: &Subject| matches!(subject, Subject::Topic(_));
        let has_topics = self.brief.subjects.is_empty() || self.brief.subjects.iter().any(is_topic);
        let spelling = [Recipe::Target, Recipe::Wheel, Recipe::Polygon, Recipe::Bee];
        let optional = [
            (Supply::Topics, has_topics),
            (Supply::Dictionary, spelling.into_iter().any(|it| self.may_use(it))),
            (Supply::LongWords, self.may_use(Recipe::Bee)),
            (Supply::FillList, self.may_use(Recipe::Newspaper)),
        ];
        let needed = optional.into_iter().filter(|it| it.1).map(|it| it.0);
        needed.chain([Supply::Bank, Supply::Offensive]).collect()
    }
}

pub struct Maker {
    round: Round,
    materials: Materials,
    /// The first is in hand.
    orders: VecDeque<Order>,
    task: Option<Task>,
    attempts: u64,
    unreported: RefCell<Vec<Made>>,
}

impl Maker {
    pub fn new(round: Round, materials: Materials) -> Result<Self, String> {
        within_limit(round.turns.len())?;
        let mut orders = plan::orders(&round, &materials)?;
        // Each worker gets its part of every recipe, since some take far longer than others.
        orders.sort_by_key(|order| order.origin.recipe);
        let (worker, workers) = round.share;
        let mut orders: Vec<_> = orders.into_iter().skip(worker).step_by(workers.max(1)).collect();
        orders.sort_by_key(|order| order.turn);
        let (orders, unreported) = (orders.into(), RefCell::default());
        Ok(Self { round, materials, orders, task: None, attempts: 0, unreported })
    }

    /// The puzzles that have been made since this was last called.
    pub fn take_news(&self) -> Vec<Made> {
        self.unreported.take()
    }

    pub fn orders_left(&self) -> usize {
        self.orders.len()
    }

    fn made(&self, order: &Order, mut puzzle: Puzzle) -> Made {
        puzzle.info_mut().title.clone_from(&order.title);
        let clued = puzzle.clues_mut().into_iter();
        let entries: Vec<_> = clued.map(|(answer, clue)| Entry::new(answer, &*clue)).collect();
        let (source, none) = (&*self.materials.clues, OwnClues::default());
        let chooser = Chooser::new(source, &none, Level::Adult, &entries);
        let choices = |Entry { word, clue }: &Entry| {
            let others = if order.is_english { bank_clues(source, word) } else { Vec::new() };
            let mut clues = vec![clue.clone()];
            clues.extend(others.into_iter().filter(|other| other != clue));
            // The user's clue comes first whatever it holds.
            clues[usize::from(order.is_own())..].sort_by_key(|it| chooser.answers_in(it) > 0);
            clues
        };
        let clues = entries.iter().map(choices).collect();
        Made { turn: order.turn, puzzle, origin: order.origin.clone(), clues }
    }
}

impl Engine for Maker {
    fn step(&mut self) {
        let Some(order) = self.orders.front() else { return };
        if self.task.is_none() {
            self.task = recipes::task(order, &self.round.brief, &self.materials, self.attempts);
        }
        let Poll::Ready(puzzle) = self.task.as_mut().map_or(Poll::Ready(None), |task| task())
        else {
            return;
        };
        let puzzle = puzzle.filter(|puzzle| !self.round.taken.has(puzzle));
        let made = puzzle.map(|puzzle| self.made(order, puzzle));
        (self.task, self.attempts) = (None, self.attempts + 1);
        if made.is_some() || self.attempts == ATTEMPTS {
            self.unreported.get_mut().extend(made);
            self.orders.pop_front();
            self.attempts = 0;
        }
    }

    fn is_finished(&self) -> bool {
        self.orders.is_empty()
    }
}

impl Search for Maker {}
