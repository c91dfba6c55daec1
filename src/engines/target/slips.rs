//! The typing slip that most likely left a puzzle without a word of all its letters.

use crate::kinds::target::{Rules, Target, Variant};
use crate::lexicon::dictionary::{Dictionary, LetterCounts, LetterSet, MAIN_LEVEL};

const KEYBOARD: [&[u8]; 3] = [b"QWERTYUIOP", b"ASDFGHJKL", b"ZXCVBNM"];
const LOOKALIKES: [&[u8]; 7] = [b"OQCGD", b"EF", b"ILT", b"PRB", b"UVY", b"MNHW", b"KX"];
/// A slip of the finger or eye is believed over a word that is this many levels commoner.
const NEARNESS_LEVELS: u8 = 30;
const MOST_SLIPS: usize = 3;

/// A change of one letter that gives the grid a word of all its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub cell: usize,
    pub typed: char,
    pub meant: char,
}

/// Likeliest first.
pub fn likely_slips(dictionary: &Dictionary, target: &Target, rules: Rules) -> Vec<Slip> {
    let typed = target.letters();
    let mut slips = Vec::new();
    // Changing either of two like letters gives the same word, but a new centre is another puzzle.
    let to_change = |letter| {
        let cells = (0..typed.len()).filter(|&cell| typed[cell] == letter);
        cells.max_by_key(|&cell| cell != target.centre())
    };
    for cell in (0..typed.len()).filter(|&cell| to_change(typed[cell]) == Some(cell)) {
        for meant in (b'A'..=b'Z').filter(|&meant| meant != typed[cell]) {
            let mut letters = typed.to_vec();
            letters[cell] = meant;
            if !rules.variant.takes(&letters) {
                continue;
            }
            let counts = LetterCounts::of(&letters);
            let levels = dictionary
                .spelt_with(LetterSet::of(&letters))
                .filter(|word| {
                    rules.variant == Variant::Bee
                        || word.text.len() == typed.len() && counts.can_spell(word.text)
                })
                .filter(|&word| rules.allow(word))
                .map(|word| word.traits.level);
            if let Some(level) = levels.min().filter(|&level| level <= MAIN_LEVEL) {
                let doubt = level + NEARNESS_LEVELS * u8::from(!are_near(typed[cell], meant));
                slips.push((doubt, Slip { cell, typed: typed[cell].into(), meant: meant.into() }));
            }
        }
    }
    slips.sort_by_key(|&(doubt, _)| doubt);
    slips.into_iter().take(MOST_SLIPS).map(|(_, slip)| slip).collect()
}

fn are_near(a: u8, b: u8) -> bool {
    let key = |letter| {
        let mut rows = KEYBOARD.iter().enumerate();
        rows.find_map(|(row, keys)| Some((row, keys.iter().position(|&key| key == letter)?)))
    };
    let touch = key(a).zip(key(b)).map(|(a, b)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) <= 1);
    touch == Some(true) || LOOKALIKES.iter().any(|group| group.contains(&a) && group.contains(&b))
}
