//! Lets the listed words and the grid put each other right, and records each change.

use super::entries::{Entry, tidy};
use super::matching::Step;
use super::signs::letter_number;
use crate::engines::picture::{Cell, Correction, ListedWord, SearchReading};
use crate::grid::{Grid, Position};

/// A word with less evidence than this may be where it is by chance, so it settles no cell.
const LEAST_EVIDENCE: f32 = 0.0;
/// A printed letter that is less clear than this settles no cell.
const LEAST_CLARITY: f32 = 2.5;

/// A listed word says that a cell holds a letter.
struct Claim {
    at: Position,
    letter: usize,
    word: String,
    is_firm: bool,
}

pub fn apply(listed: &[Entry], search: &mut SearchReading) {
    let (mut words, mut claims) = (Vec::<ListedWord>::new(), Vec::new());
    let mut disputed = Vec::new();
    for entry in listed {
        let read = entry.text();
        let mut text = read.clone();
        match &entry.placement {
            Some(placement) if placement.clashes.is_empty() => {
                text = spelled(entry, &placement.steps, &search.cells);
                for step in &placement.steps {
                    let &Step::Pair { sign, at, letter } = step else { continue };
                    let sign = &entry.signs[sign];
                    let is_firm = placement.evidence > LEAST_EVIDENCE
                        && letter_number(sign.character) == Some(letter)
                        && sign.clarity() >= LEAST_CLARITY;
                    claims.push(Claim { at, letter, word: text.clone(), is_firm });
                }
            }
            // A misprint, or a misreading that looked certain. Only the user can tell.
            Some(placement) => {
                disputed.extend(placement.clashes.iter().filter_map(|step| match *step {
                    Step::Pair { at, .. } => Some(at),
                    Step::Missed(_) | Step::Extra(_) => None,
                }))
            }
            None => {}
        }
        if words.iter().all(|word| word.text != text) {
            words.push(ListedWord { first_read: (text != read).then_some(read), text });
        }
    }
    search.words = words;
    for at in search.cells.size().positions() {
        let claims: Vec<_> = claims.iter().filter(|claim| claim.at == at).collect();
        search.corrections.extend(settle(&mut search.cells[at], &claims));
    }
    for at in disputed {
        search.cells[at].is_doubtful = true;
    }
}

/// The entry as its run of the grid spells it, with the print's accents, spaces and hyphens.
fn spelled(entry: &Entry, steps: &[Step], cells: &Grid<Cell>) -> String {
    tidy(steps.iter().filter_map(|step| match *step {
        Step::Pair { sign, at, letter } => {
            let (printed, held) = (entry.signs[sign].character, form_in(&cells[at], letter));
            let agrees = letter_number(printed) == Some(letter);
            // Grids often leave accents out, but never add them.
            Some(if agrees && (held.is_ascii() || cells[at].is_doubtful) { printed } else { held })
        }
        Step::Missed(at) => Some(cells[at].letter()),
        Step::Extra(sign) => Some(entry.signs[sign].character).filter(|it| !it.is_alphabetic()),
    }))
}

/// The letter, with the accent that the cell is likeliest to have.
fn form_in(cell: &Cell, letter: usize) -> char {
    let mut guesses = cell.guesses.iter().map(|guess| guess.0);
    guesses
        .find(|&guess| letter_number(guess) == Some(letter))
        .unwrap_or(char::from(b'A' + letter as u8))
}

/// Confirms a doubtful cell or puts it right, if the words through it agree.
fn settle(cell: &mut Cell, claims: &[&Claim]) -> Option<Correction> {
    let first = claims.first().filter(|_| cell.is_doubtful)?;
    if claims.iter().any(|claim| claim.letter != first.letter) {
        return None;
    }
    let (first_read, letter) = (cell.letter(), form_in(cell, first.letter));
    // The list cannot say whether the grid keeps an accent.
    let rival =
        cell.guesses.iter().find(|it| it.0 != letter && letter_number(it.0) == Some(first.letter));
    cell.is_doubtful =
        rival.is_some_and(|it| it.1 > 0.1) || !claims.iter().any(|claim| claim.is_firm);
    if letter == first_read {
        return None;
    }
    let place = cell.guesses.iter().position(|guess| guess.0 == letter);
    let guess = place.map_or((letter, 0.0), |place| cell.guesses.remove(place));
    cell.guesses.insert(0, guess);
    Some(Correction { at: first.at, first_read, word: first.word.clone() })
}
