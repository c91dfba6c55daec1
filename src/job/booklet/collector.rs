//! Gathering puzzles into a booklet, so that none repeats, nor a clue or a title.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Brief, Made, Origin, Round, Source, Subject};
use crate::kinds::{Puzzle, some_of};
use crate::lexicon::bank::key_of;
use crate::text::counted;

/// Orders in a row that bring nothing new, after which there is taken to be nothing more to make.
const PATIENCE: usize = 8;

/// What a booklet has already.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Taken {
    likenesses: BTreeSet<String>,
    titles: BTreeSet<String>,
    /// How often each is used.
    clues: BTreeMap<String, usize>,
}

impl Taken {
    pub fn of<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Self {
        let mut taken = Self::default();
        puzzles.into_iter().for_each(|puzzle| taken.add(&mut puzzle.clone(), &[]));
        taken
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.likenesses.contains(&puzzle.likeness())
    }

    pub(super) fn has_title_from(&self, subject: &str) -> bool {
        self.titles.iter().any(|title| title.starts_with(subject))
    }

    pub(super) fn uses_of(&self, clue: &str) -> usize {
        self.clues.get(clue).copied().unwrap_or(0)
    }

    /// Takes a puzzle in. Each clue that has `choices` becomes the least used of them.
    pub fn add(&mut self, puzzle: &mut Puzzle, choices: &[Vec<String>]) {
        self.likenesses.insert(puzzle.likeness());
        self.titles.insert(puzzle.info().title.clone());
        for (at, (_, clue)) in puzzle.clues_mut().into_iter().enumerate() {
            let best = choices.get(at).into_iter().flatten().min_by_key(|it| self.uses_of(it));
            best.inspect(|best| clue.clone_from(best));
            *self.clues.entry(clue.clone()).or_default() += 1;
        }
    }

    /// For a puzzle that is about to be replaced.
    pub fn free_clues_of(&mut self, puzzle: &Puzzle) {
        for (_, clue) in puzzle.clone().clues_mut() {
            self.clues.entry(clue.clone()).and_modify(|uses| *uses = uses.saturating_sub(1));
        }
    }
}

#[derive(Clone, Debug)]
pub struct Collector {
    brief: Brief,
    taken: Taken,
    /// Those that the booklet had before.
    titles: BTreeSet<String>,
    rounds: usize,
    /// By place, the turn of each puzzle that is missing.
    missing: BTreeMap<usize, usize>,
    next_turn: usize,
    /// The puzzles of the round in hand, by their turns.
    arrived: BTreeMap<usize, Made>,
    fruitless_orders: usize,
    /// By place.
    puzzles: BTreeMap<usize, (Puzzle, Origin)>,
}

impl Collector {
    pub fn new(brief: Brief, taken: Taken) -> Self {
        let first = taken.likenesses.len();
        Self {
            missing: (0..brief.count).zip(first..).collect(),
            next_turn: first + brief.count,
            titles: taken.titles.clone(),
            rounds: 0,
            arrived: BTreeMap::new(),
            fruitless_orders: 0,
            puzzles: BTreeMap::new(),
            brief,
            taken,
        }
    }

    /// How many puzzles there are so far, and how many are wanted.
    pub fn progress(&self) -> (usize, usize) {
        (self.puzzles.len() + self.arrived.len(), self.brief.count)
    }

    /// `None` once the booklet is whole, or cannot grow.
    pub fn next_round(&self) -> Option<Round> {
        (!self.missing.is_empty() && self.fruitless_orders < PATIENCE).then(|| Round {
            brief: self.brief.clone(),
            number: self.rounds,
            turns: self.missing.values().copied().collect(),
            taken: self.taken.clone(),
            share: (0, 1),
        })
    }

    pub fn hear(&mut self, made: Vec<Made>) {
        made.into_iter().for_each(|made| drop(self.arrived.insert(made.turn, made)));
    }

    /// Takes the puzzles of the round in hand, which has either run to its end or been stopped.
    pub fn end_round(&mut self, is_finished: bool) {
        self.rounds += 1;
        self.fruitless_orders += if is_finished { self.missing.len() } else { 0 };
        for (place, turn) in std::mem::take(&mut self.missing) {
            match self.arrived.remove(&turn) {
                // Its maker could not know of the other, and will next time.
                Some(made) if self.taken.has(&made.puzzle) => {
                    self.missing.insert(place, turn);
                }
                Some(Made { mut puzzle, origin, clues, .. }) => {
                    self.taken.add(&mut puzzle, &clues);
                    self.puzzles.insert(place, (puzzle, origin));
                    self.fruitless_orders = 0;
                }
                None => {
                    self.missing.insert(place, self.next_turn);
                    self.next_turn += 1;
                }
            }
        }
    }

    /// In order, with a number after any title that another has.
    pub fn into_puzzles(mut self) -> Vec<(Puzzle, Origin)> {
        for (puzzle, _) in self.puzzles.values_mut() {
            let title = &mut puzzle.info_mut().title;
            let (plain, mut number) = (title.clone(), 1);
            while !self.titles.insert(title.clone()) {
                number += 1;
                *title = format!("{plain} {number}");
            }
        }
        self.puzzles.into_values().collect()
    }

    /// What the booklet lacks of what was asked for.
    pub fn notices(&self) -> Vec<String> {
        let (made, wanted) = (self.puzzles.len(), self.brief.count);
        let shortfall = (made < wanted).then(|| match self.fruitless_orders < PATIENCE {
            true => format!("Stopped after {made} of {}.", counted(wanted, "puzzle")),
            false => format!(
                "These words made only {}, not {wanted}. More words or more kinds would allow more.",
                counted(made, "different puzzle")
            ),
        });
        let used: BTreeSet<_> = (self.puzzles.values().flat_map(|(puzzle, _)| puzzle.entries()))
            .map(|entry| key_of(&entry.word))
            .collect();
        let listed = self.brief.subjects.iter().flat_map(|subject| match subject {
            Subject::List { entries, .. } => &entries[..],
            Subject::Topic(_) => &[],
        });
        let unused =
            listed.map(|entry| entry.word.clone()).filter(|it| !used.contains(&key_of(it)));
        let unused = some_of(unused.collect()).filter(|_| made > 0);
        let unused = unused.map(|words| format!("In none of the new puzzles: {words}."));
        let idle_topics = self.brief.subjects.iter().filter_map(|subject| {
            let Subject::Topic(name) = subject else { return None };
            let source = Some(Source::Topic(name.clone()));
            self.puzzles.values().all(|(_, origin)| origin.source != source).then(|| name.clone())
        });
        let idle = some_of(idle_topics.collect()).filter(|_| made > 0);
        let idle = idle.map(|topics| format!("None of the new puzzles is on: {topics}."));
        shortfall.into_iter().chain(unused).chain(idle).collect()
    }
}
