//! The solver: one pass along each row, column and diagonal, however many words there are.

use serde::{Deserialize, Serialize};

use super::matcher::{Match, Matcher, encode_all};
use crate::grid::{Direction, Grid, Position, Segment, Size};
use crate::text::Letter;

/// One direction of each line through a cell, all running forwards in reading order.
pub(super) const AXES: [Direction; 4] = [Direction::E, Direction::SE, Direction::S, Direction::SW];

/// Places in one answer, which keeps it to tens of megabytes. It is one for each cell and
/// direction of the largest grid; a grid of As could otherwise give a hundred times as many.
const MOST_PLACES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error(
    "The words appear in more than {} million places, which is too many to list. \
     Take out the shortest words, or use a smaller grid.",
    MOST_PLACES / 1_000_000
)]
pub struct TooManyPlaces;

/// Every place of each word, in reading order of first letters and then clockwise from east.
///
/// A palindrome counts once for each place, read from its earlier end; a single letter reads east.
pub fn find(
    grid: &Grid<Letter>,
    words: &[Vec<Letter>],
) -> Result<Vec<Vec<Segment>>, TooManyPlaces> {
    let (alphabet, words) = encode_all(words);
    let matcher = Matcher::new(&words);
    let codes = grid.map(|letter| alphabet.code(letter));
    let mut places = vec![Vec::new(); words.len()];
    let mut room = MOST_PLACES;
    for direction in AXES {
        for line in lines(grid.size(), direction) {
            matcher.scan(line.iter().map(|&position| codes[position]), |found| {
                let Match { word, first, last, is_backwards } = found;
                let len = last - first + 1;
                if len > 1 || direction == Direction::E {
                    room = room.checked_sub(1).ok_or(TooManyPlaces)?;
                    places[word].push(if is_backwards {
                        Segment { start: line[last], direction: direction.reversed(), len }
                    } else {
                        Segment { start: line[first], direction, len }
                    });
                }
                Ok(())
            })?;
        }
    }
    places.iter_mut().for_each(|places| places.sort_unstable());
    Ok(places)
}

/// The letters that none of the places covers, in reading order: a puzzle's hidden message.
pub fn left_over(grid: &Grid<Letter>, places: impl IntoIterator<Item = Segment>) -> Vec<Letter> {
    let mut is_used = grid.map(|_| false);
    let covered = places.into_iter().flat_map(Segment::positions);
    covered.filter(|&at| grid.size().contains(at)).for_each(|at| is_used[at] = true);
    let unused = grid.iter().filter(|&(at, letter)| !is_used[at] && *letter != Letter::OUTSIDE);
    unused.map(|(_, letter)| letter.clone()).collect()
}

/// The lines that run in one direction from edge to edge.
pub(super) fn lines(size: Size, direction: Direction) -> impl Iterator<Item = Vec<Position>> {
    let next = move |from: Position, way| from.toward(way, 1).filter(|&to| size.contains(to));
    size.positions().filter(move |&start| next(start, direction.reversed()).is_none()).map(
        move |start| std::iter::successors(Some(start), |&from| next(from, direction)).collect(),
    )
}
