//! The freeform builder. Every layout that a test sees has been through the validator.

mod bridges;
mod holds;
mod layouts;
mod left_out;
mod properties;
mod rerolls;

use gridwright::engines::freeform::{Builder, Hold, Layout, Problem, Word};
use gridwright::grid::{Direction, Segment, Size};
use gridwright::text::{Accents, letters, spell};

use crate::support::{advance, sample_words};
use crate::validate::freeform::{Placed, check};

fn word(text: &str) -> Word {
    Word::new(letters(text, Accents::Keep))
}

fn problem(words: &str, side: Option<usize>) -> Problem {
    let words = words.split_whitespace().map(word).collect();
    Problem { words, size: side.map(Size::square), avoid: Vec::new() }
}

fn sample(name: &str, side: Option<usize>) -> Problem {
    let words = sample_words(name).iter().map(|text| word(text)).collect();
    Problem { words, ..problem("", side) }
}

fn validate(problem: &Problem, layout: &Layout) -> Result<usize, String> {
    let placed = problem.words.iter().zip(&layout.places).filter_map(|(word, place)| {
        place.ok().map(|Segment { start, direction, len }| {
            assert_eq!(len, word.letters.len());
            assert!(matches!(direction, Direction::E | Direction::S));
            Placed {
                word: spell(&word.letters),
                row: start.row,
                col: start.col,
                down: direction == Direction::S,
                may_be_apart: word.apart,
            }
        })
    });
    check(layout.size.rows, layout.size.cols, &placed.collect::<Vec<_>>())
}

#[track_caller]
fn checked(problem: &Problem, layout: Layout) -> Layout {
    assert_eq!(layout.places.len(), problem.words.len());
    assert_eq!(validate(problem, &layout), Ok(layout.crossings), "{problem:?}\n{layout:?}");
    layout
}

#[track_caller]
fn build(problem: &Problem, seed: u64, steps: usize) -> Layout {
    let mut builder = Builder::new(problem, seed);
    advance(&mut builder, steps);
    checked(problem, builder.best())
}

/// The first layout that has every word, which must come within `steps`.
#[track_caller]
fn complete(problem: &Problem, seed: u64, steps: usize) -> Layout {
    let mut builder = Builder::new(problem, seed);
    for _ in 0..steps {
        advance(&mut builder, 1);
        if placed(&builder.best()) == problem.words.len() {
            return checked(problem, builder.best());
        }
    }
    panic!("only {} of {} words are in", placed(&builder.best()), problem.words.len());
}

fn placed(layout: &Layout) -> usize {
    layout.places.iter().flatten().count()
}

fn segments(layout: &Layout) -> Vec<Option<Segment>> {
    layout.places.iter().map(|place| place.ok()).collect()
}

/// The problem with each placed word kept where it is.
fn keeping(problem: &Problem, layout: &Layout) -> Problem {
    let mut problem = problem.clone();
    for (word, place) in problem.words.iter_mut().zip(&layout.places) {
        word.hold = place.ok().map(Hold::Kept);
    }
    problem
}

/// The most words that lie as they did before, relative to one another.
fn unmoved(before: &[Option<Segment>], after: &[Option<Segment>]) -> usize {
    let shift = |(before, after): (&Option<Segment>, &Option<Segment>)| {
        let (old, new) = before.zip(*after).filter(|(old, new)| old.direction == new.direction)?;
        Some((new.start.row.wrapping_sub(old.start.row), new.start.col.wrapping_sub(old.start.col)))
    };
    let shifts: Vec<_> = before.iter().zip(after).filter_map(shift).collect();
    let count = |shift| shifts.iter().filter(|&other| other == shift).count();
    shifts.iter().map(count).max().unwrap_or(0)
}
