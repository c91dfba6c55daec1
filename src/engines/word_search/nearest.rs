//! The nearest match for a word that is not in the grid.
//!
//! Every line is read both ways, and from each cell the word is compared until it has cost more
//! than the best match so far. That is a pass for each word, so ask only for the words on show.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::matcher::{Code, encode};
use crate::grid::{Direction, Grid, Position, Segment};
use crate::text::{Alphabet, Letter, in_words};

/// The cost of a wrong letter.
const WRONG: usize = 2;
/// The cost of a letter dropped, added or swapped with the next: between one wrong and two.
const SHIFTED: usize = 3;
/// A word may have a wrong letter for each this many of its own. More would match by chance.
const LETTERS_PER_SLIP: usize = 3;
/// More wrong letters than this are not a typing slip.
const MOST_SLIPS: usize = 3;
/// A shorter word is one shift away from something in any grid.
const SHORTEST_SHIFTED: usize = 4;
/// The code of a cell whose letter is not in the word.
const FOREIGN: Code = Code::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nearest {
    pub place: Segment,
    /// What the grid has there: the word, if it is the word that is wrong.
    pub spelling: Vec<Letter>,
    pub slip: Slip,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// The only slip that can be mended in the grid as well as in the word.
    Differs(Vec<Difference>),
    /// The word lacks the letter in this cell.
    WordLacks { position: Position, letter: Letter },
    /// The word has a letter too many, at this index.
    WordAdds { index: usize, letter: Letter },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    pub position: Position,
    pub in_grid: Letter,
    pub in_word: Letter,
}

/// As in "one letter differs, row 4, column 7".
impl fmt::Display for Nearest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.slip {
            Slip::Differs(differences) => {
                let cells: Vec<_> = differences.iter().map(|it| it.position.to_string()).collect();
                let count = match cells.len() {
                    1 => "one letter differs".into(),
                    count => format!("{} letters differ", in_words(count)),
                };
                write!(formatter, "{count}, {}", cells.join(" and "))
            }
            Slip::WordLacks { position, letter } => {
                write!(formatter, "the grid has an extra {letter}, {position}")
            }
            Slip::WordAdds { letter, .. } => {
                write!(formatter, "the grid has one {letter} fewer, from {}", self.place.start)
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Comparison {
    cost: usize,
    /// Cells matched: one more or fewer than the word has letters, if a letter was dropped or added.
    len: usize,
    /// Letters that agree before the first slip.
    agreed: usize,
}

/// The place that is the fewest typing slips from the word, or of those the first in reading order.
///
/// `None` if nothing is close, or if the word is in the grid as it is.
pub fn nearest(grid: &Grid<Letter>, word: &[Letter]) -> Option<Nearest> {
    let alphabet = Alphabet::of(word);
    let wanted = encode(&alphabet, word);
    let codes = grid.map(|letter| alphabet.code(letter).unwrap_or(FOREIGN));
    let mut limit = match word.len() {
        ..LETTERS_PER_SLIP => return None,
        LETTERS_PER_SLIP..SHORTEST_SHIFTED => WRONG,
        len => (WRONG * (len / LETTERS_PER_SLIP).min(MOST_SLIPS)).max(SHIFTED),
    };
    let inside = grid.map(|letter| *letter != Letter::OUTSIDE);
    let mut best: Option<(Segment, Comparison)> = None;
    for direction in Direction::ALL {
        for run in inside.runs(direction) {
            let line: Vec<_> = run.positions().collect();
            let cells: Vec<_> = line.iter().map(|&position| codes[position]).collect();
            for (offset, &start) in line.iter().enumerate() {
                let Some(found) = compare(&wanted, &cells[offset..], limit) else { continue };
                let place = Segment { start, direction, len: found.len };
                if best.is_none_or(|(other, _)| (found.cost, place) < (limit, other)) {
                    (best, limit) = (Some((place, found)), found.cost);
                }
            }
        }
    }
    let (place, found) = best.filter(|(_, found)| found.cost > 0)?;
    Some(describe(grid, word, place, found.agreed))
}

/// The cheapest way to read the word from the start of `cells`, if one costs no more than `limit`.
fn compare(word: &[Code], cells: &[Code], limit: usize) -> Option<Comparison> {
    let len = word.len();
    let agreed = word.iter().zip(cells).take_while(|(a, b)| a == b).count();
    let (word, cells) = (&word[agreed..], &cells[agreed..]);
    let wrong = word.iter().zip(cells).filter(|(a, b)| a != b).take(limit / WRONG + 1).count();
    let in_place = (cells.len() >= word.len()).then_some((WRONG * wrong, len));
    let follows = |cells: &[Code], word: &[Code]| {
        cells.len() >= word.len() && word.iter().zip(cells).all(|(a, b)| a == b)
    };
    let shifted_len = match (word, cells) {
        _ if limit < SHIFTED => None,
        ([a, b, word @ ..], [c, d, cells @ ..]) if (a, b) == (d, c) && follows(cells, word) => {
            Some(len)
        }
        ([_, word @ ..], _) if follows(cells, word) => Some(len - 1),
        (_, [_, cells @ ..]) if follows(cells, word) => Some(len + 1),
        _ => None,
    };
    let (cost, len) = in_place.into_iter().chain(shifted_len.map(|len| (SHIFTED, len))).min()?;
    (cost <= limit).then_some(Comparison { cost, len, agreed })
}

fn describe(grid: &Grid<Letter>, word: &[Letter], place: Segment, agreed: usize) -> Nearest {
    let positions: Vec<_> = place.positions().collect();
    let spelling: Vec<_> = positions.iter().map(|&position| grid[position].clone()).collect();
    let slip = if place.len > word.len() {
        Slip::WordLacks { position: positions[agreed], letter: spelling[agreed].clone() }
    } else if place.len < word.len() {
        Slip::WordAdds { index: agreed, letter: word[agreed].clone() }
    } else {
        let difference = |at: usize| Difference {
            position: positions[at],
            in_grid: spelling[at].clone(),
            in_word: word[at].clone(),
        };
        let wrong = (0..word.len()).filter(|&at| spelling[at] != word[at]);
        Slip::Differs(wrong.map(difference).collect())
    };
    Nearest { place, spelling, slip }
}
