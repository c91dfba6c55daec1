//! One entry of a codeword: numbers that stand for different letters, and the letters known so far.

use std::fmt;

use super::QueryError;
use super::query::{ANY_LETTER, hyphens_in, symbols};
use crate::limits::WORD_LETTERS;

const NUMBERS: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    /// From 1.
    Number(usize),
    Letter(u8),
    Blank,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    cells: Vec<Cell>,
    /// The letters whose numbers are known, which no other number can stand for.
    taken: Vec<u8>,
}

impl Code {
    /// Reads cells such as `1 2 3 3 2 4 S`. A pair such as `2=E` gives a number its letter. Pairs
    /// at the end are not cells, so they can tell of numbers elsewhere in the grid.
    pub fn read(text: &str) -> Result<Self, QueryError> {
        let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let is_gap = |c: char| c.is_whitespace() || ",;/\"“”".contains(c);
        let mut parts: Vec<_> = text.split(is_gap).filter(|part| !part.is_empty()).collect();
        let last_cell = parts.iter().rposition(|part| !part.contains('='));
        let pairs = parts.split_off(last_cell.ok_or(QueryError::Empty)? + 1);
        let (mut cells, mut known) = (Vec::new(), Vec::new());
        for &part in &parts {
            match part.contains('=') {
                true => cells.push(Cell::Number(read_pair(part, &mut known)?)),
                false => cells.extend(read_cells(part, parts.len() == 1)?),
            }
        }
        for pair in pairs {
            read_pair(pair, &mut known)?;
        }
        if cells.len() > WORD_LETTERS {
            return Err(QueryError::TooLong);
        }
        let mut taken: Vec<_> = known.iter().map(|&(_, letter)| letter).collect();
        for cell in &mut cells {
            let pair = known.iter().find(|&&(number, _)| *cell == Cell::Number(number));
            *cell = pair.map_or(*cell, |&(_, letter)| Cell::Letter(letter));
            if let Cell::Letter(letter) = *cell {
                taken.push(letter);
            }
        }
        Ok(Self { cells, taken })
    }

    pub(super) fn fits(&self, key: &str) -> bool {
        if key.len() != self.cells.len() {
            return false;
        }
        let mut letters = [None; NUMBERS + 1];
        let suits = |(cell, letter): (&Cell, u8)| match *cell {
            Cell::Blank => true,
            Cell::Letter(given) => given == letter,
            Cell::Number(number) if letters[number].is_some() => letters[number] == Some(letter),
            Cell::Number(number) => {
                let is_free = !self.taken.contains(&letter) && !letters.contains(&Some(letter));
                letters[number] = Some(letter);
                is_free
            }
        };
        self.cells.iter().zip(key.bytes()).all(suits)
    }

    pub(super) fn gives_letter(&self, at: usize) -> bool {
        matches!(self.cells.get(at), Some(Cell::Letter(_)))
    }
}

fn read_number(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|number| (1..=NUMBERS).contains(number))
}

/// Gives the number. Its letter may not have been typed yet.
fn read_pair(pair: &str, known: &mut Vec<(usize, u8)>) -> Result<usize, QueryError> {
    let refusal = || QueryError::NotACode(pair.into());
    let (left, right) = pair.split_once('=').ok_or_else(refusal)?;
    let either_way = read_number(left).zip(Some(right)).or(read_number(right).zip(Some(left)));
    let (number, letter) = either_way.ok_or_else(refusal)?;
    match symbols(letter, true).map_err(|_| refusal())?[..] {
        [] | [ANY_LETTER] => {}
        [letter @ b'A'..=b'Z'] => {
            if known.iter().any(|&(other, its)| (other == number) != (its == letter)) {
                return Err(QueryError::CodesClash(pair.to_uppercase()));
            }
            known.push((number, letter));
        }
        _ => return Err(refusal()),
    }
    Ok(number)
}

/// A part with no spaces: `12`, `S`, `1-2-3`, or if it `is_all` that there is, `123324S`.
fn read_cells(part: &str, is_all: bool) -> Result<Vec<Cell>, QueryError> {
    let refusal = || QueryError::NotACode(part.into());
    let is_joint = |c: char| c == '.' || hyphens_in(c) == 1;
    let pieces: Vec<_> = part.split(is_joint).filter(|piece| !piece.is_empty()).collect();
    if pieces != [part] && part.contains(|c: char| c.is_ascii_digit()) {
        let cells = pieces.into_iter().map(|piece| read_cells(piece, false));
        return Ok(cells.collect::<Result<Vec<_>, _>>()?.concat());
    }
    let (mut cells, mut rest) = (Vec::new(), part);
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let piece;
        (piece, rest) =
            rest.split_at(if digits == 0 || is_all { first.len_utf8() } else { digits });
        if digits > 0 {
            cells.push(Cell::Number(read_number(piece).ok_or_else(refusal)?));
            continue;
        }
        for symbol in symbols(piece, true).map_err(|_| refusal())? {
            cells.push(match symbol {
                ANY_LETTER => Cell::Blank,
                b'A'..=b'Z' => Cell::Letter(symbol),
                _ => return Err(refusal()),
            });
        }
    }
    Ok(cells)
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = |cell: &Cell| match *cell {
            Cell::Number(number) => number.to_string(),
            Cell::Letter(letter) => char::from(letter).into(),
            Cell::Blank => "?".into(),
        };
        formatter.write_str(&self.cells.iter().map(text).collect::<Vec<_>>().join(" "))?;
        let elsewhere = self.taken.iter().filter(|&&it| !self.cells.contains(&Cell::Letter(it)));
        let elsewhere: Vec<_> = elsewhere.map(|&it| text(&Cell::Letter(it))).collect();
        match elsewhere.is_empty() {
            true => Ok(()),
            false => write!(formatter, ", with no {}", elsewhere.join(" or ")),
        }
    }
}
