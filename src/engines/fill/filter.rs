//! The filter that is typed over a slot's candidates.

use crate::text::{Letter, Spelling, letters};

#[derive(PartialEq)]
pub enum Sign {
    Letter(Letter),
    AnyLetter,
    AnyLetters,
}

/// `None` if it would let every word through.
pub fn read(text: &str) -> Option<Vec<Sign>> {
    // As a dictionary writes an ending or a beginning.
    let text = &text.trim().replace('-', "*");
    let is_wild = |c| matches!(c, '?' | '.' | '_' | '·' | '*');
    let mut signs = Vec::new();
    for part in text.split_inclusive(is_wild) {
        signs.extend(letters(part, Spelling::USUAL).into_iter().map(Sign::Letter));
        signs.extend(part.ends_with(is_wild).then_some(if part.ends_with('*') {
            Sign::AnyLetters
        } else {
            Sign::AnyLetter
        }));
    }
    if !text.contains(is_wild) {
        signs.insert(0, Sign::AnyLetters);
        signs.push(Sign::AnyLetters);
    }
    signs.iter().any(|sign| *sign != Sign::AnyLetters).then_some(signs)
}

pub fn passes(filter: &[Sign], word: &[&Letter]) -> bool {
    // A bit for each number of the word's letters that the signs so far could have matched.
    let reached = filter.iter().fold(1_u64, |reached, sign| match sign {
        Sign::AnyLetters => reached | reached.wrapping_neg(),
        Sign::AnyLetter => reached << 1,
        Sign::Letter(wanted) => {
            let places = word.iter().rev().fold(0, |bits, it| bits << 1 | u64::from(*it == wanted));
            (reached & places) << 1
        }
    });
    reached >> word.len() & 1 == 1
}
