//! Freeform crosswords: each word in turn, longest first, crosses one already placed.

mod problem;

use std::collections::BTreeMap;

pub use problem::{Bridge, Hold, Layout, LeftOut, Problem, Word};
use rand::seq::SliceRandom;

use crate::engine::{Engine, Random, seeded};
use crate::grid::{Axis, Position, Segment, Size};
use crate::text::{Accents, Letter, letters};

const ATTEMPTS: u64 = 50;

pub struct Builder {
    problem: Problem,
    random: Random,
    best: Layout,
    attempts: u64,
    improvements: u64,
}

impl Builder {
    pub fn new(problem: &Problem, seed: u64) -> Self {
        let (problem, random) = (problem.clone(), seeded(seed));
        Self { problem, random, best: Layout::default(), attempts: 0, improvements: 0 }
    }

    pub fn best(&self) -> Layout {
        self.best.clone()
    }

    pub fn attempts(&self) -> u64 {
        self.attempts
    }

    pub fn improvements(&self) -> u64 {
        self.improvements
    }
}

impl Engine for Builder {
    fn step(&mut self) {
        if self.is_finished() {
            return;
        }
        let words = &self.problem.words;
        let size = self.problem.size.unwrap_or(Size::square(20));
        let places = vec![Err(LeftOut::NoCrossing); words.len()];
        let mut layout = Layout { size, places, crossings: 0 };
        let mut order: Vec<_> = (0..words.len()).collect();
        order.shuffle(&mut self.random);
        order.iter().for_each(|&word| add(words, &mut layout, word));
        let placed = |layout: &Layout| layout.places.iter().flatten().count();
        if self.attempts == 0 || placed(&layout) > placed(&self.best) {
            self.best = layout;
            self.improvements += 1;
        }
        self.attempts += 1;
    }

    fn is_finished(&self) -> bool {
        self.attempts >= ATTEMPTS
    }
}

fn add(words: &[Word], layout: &mut Layout, word: usize) {
    let mut cells: BTreeMap<Position, (&Letter, Axis)> = BTreeMap::new();
    for (word, place) in words.iter().zip(&layout.places) {
        let Ok(place) = place else { continue };
        let axis = Axis::BOTH[usize::from(place.direction == Axis::Down.direction())];
        cells.extend(place.positions().zip(word.letters.iter().map(|letter| (letter, axis))));
    }
    let (letters, size) = (&words[word].letters, layout.size);
    let empty = |at: Option<Position>| at.is_none_or(|at| !cells.contains_key(&at));
    for start in size.positions() {
        for (axis, other) in [(Axis::Across, Axis::Down), (Axis::Down, Axis::Across)] {
            let (direction, side) = (axis.direction(), other.direction());
            let place = Segment { start, direction, len: letters.len() };
            let fits = |(at, letter): (Position, &Letter)| match cells.get(&at) {
                Some(&cell) => cell == (letter, other),
                None => empty(at.toward(side, 1)) && empty(at.toward(side.reversed(), 1)),
            };
            let crossings = place.positions().filter(|at| cells.contains_key(at)).count();
            if (crossings > 0 || cells.is_empty())
                && place.len > crossings.max(1)
                && place.lies_within(size)
                && empty(start.toward(direction.reversed(), 1))
                && empty(start.toward(direction, place.len))
                && place.positions().zip(letters).all(fits)
            {
                layout.places[word] = Ok(place);
                layout.crossings += crossings;
                return;
            }
        }
    }
}

/// The first `limit` candidates that join the left-out word `stranded` to the layout.
pub fn bridge<'a>(
    problem: &Problem,
    layout: &Layout,
    stranded: usize,
    candidates: impl Iterator<Item = &'a str>,
    limit: usize,
) -> Vec<Bridge> {
    let attempt = |candidate: &str| {
        let word = Word::new(letters(candidate, Accents::Keep));
        if problem.words.iter().any(|listed| listed.letters == word.letters) {
            return None;
        }
        let words = [problem.words.as_slice(), &[word]].concat();
        let mut layout = layout.clone();
        layout.places.push(Err(LeftOut::NoCrossing));
        add(&words, &mut layout, words.len() - 1);
        add(&words, &mut layout, stranded);
        layout.places[stranded].is_ok().then(|| Bridge { word: candidate.into(), layout })
    };
    candidates.filter_map(attempt).take(limit).collect()
}
