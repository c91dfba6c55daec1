//! Letters for the cells that no word uses.
//!
//! They are drawn from the list's own letters, as often as it has them, so that the answers do not
//! stand out. Where each of those would make a stray (any letter beside the word AB, in a list of
//! AB and BB), a *spare* letter of the same script is used. Last comes the *inert* letter, which
//! is in no listed or offensive word, so filling never fails and never backtracks.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;

use super::board::{Board, Cell};
use super::problem::Problem;
use super::strays::{Strays, without_accents};
use crate::engines::Random;
use crate::engines::word_search::matcher::{Code, encode};
use crate::lexicon::offensive::OffensiveWords;
use crate::text::{Accents, Alphabet, Letter, letters};

/// Fewer different letters than this make wallpaper, so the spare letters are mixed in.
const FEWEST_LETTERS: usize = 5;
/// Draws by frequency before the letters are tried in turn. Nearly every cell takes its first.
const DRAWS: usize = 6;
/// Letters of the list tried in turn: all of any true alphabet, yet a bound for Chinese.
const MOST_TRIED: usize = 64;

/// The everyday letters of scripts that Unicode mixes with rare ones.
const SCRIPTS: [&str; 4] =
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ", DIGITS];
const DIGITS: &str = "0123456789";
/// In any other script, the spare letters are this many characters either side of a listed one.
const NEIGHBOURS: u32 = 12;

pub struct Filler {
    /// Letters to draw from, each repeated to give it its weight.
    bag: Vec<Code>,
    listed: Vec<Code>,
    spare: Vec<Code>,
    inert: Code,
}

impl Filler {
    /// Also gives the alphabet of every letter that the grid may hold.
    pub fn new(problem: &Problem, offensive: &OffensiveWords) -> (Self, Alphabet) {
        let Problem { words, message, .. } = problem;
        let listed = Alphabet::of(words.iter().flatten());
        // Digits sort first, so the last letter is the one that tells the script.
        let mut spare = listed.letters().last().map(script_of).unwrap_or_default();
        spare.retain(|letter| listed.code(letter).is_none());
        let inert = inert_letter(&listed, &spare, offensive);
        let others = spare.iter().chain(message).chain([&inert]);
        let alphabet = Alphabet::of(listed.letters().iter().chain(others));

        let mut bag: Vec<_> = words.iter().flat_map(|word| encode(&alphabet, word)).collect();
        let (listed, spare) = (encode(&alphabet, listed.letters()), encode(&alphabet, &spare));
        if listed.len() < FEWEST_LETTERS {
            // Half and half, so that the list's letters are still common enough to hide among.
            bag = bag.repeat(spare.len().div_ceil(bag.len()).max(1));
            bag.extend(spare.repeat(bag.len() / spare.len().max(1)));
        }
        let inert = encode(&alphabet, &[inert])[0];
        (Self { bag, listed, spare, inert }, alphabet)
    }

    pub fn fill(&self, board: &mut Board, strays: &Strays, random: &mut Random) {
        for position in board.size().positions() {
            let index = board.index(position);
            if board.cell(index) != Cell::Empty {
                continue;
            }
            let mut settles = |&code: &Code| {
                board.write_filler(index, code);
                !strays.any_through(board, index)
            };
            let is_settled = (0..DRAWS).filter_map(|_| self.bag.choose(random)).any(&mut settles)
                || self.listed.sample(random, MOST_TRIED).any(&mut settles)
                || self.spare.sample(random, MOST_TRIED).any(&mut settles);
            if !is_settled {
                board.write_filler(index, self.inert);
            }
        }
    }
}

fn script_of(letter: &Letter) -> Vec<Letter> {
    let base = without_accents([letter]).first().and_then(|base| base.as_str().chars().next());
    let base = base.unwrap_or('A');
    if let Some(script) = SCRIPTS.iter().find(|script| script.contains(base)) {
        return letters(script, Accents::Keep);
    }
    let near = u32::from(base).saturating_sub(NEIGHBOURS)..=u32::from(base) + NEIGHBOURS;
    // Unicode counts some vowel signs as letters, though they only cling to the letter before.
    let stands_alone = |c: &char| letters(&format!("A{c}"), Accents::Keep).len() == 2;
    let near = near.filter_map(char::from_u32).filter(|c| c.is_alphabetic()).filter(stands_alone);
    near.flat_map(|c| letters(&c.to_string(), Accents::Keep)).collect()
}

/// A spare letter if one will do, or else a digit. Should a list use even those, a nought takes
/// as many enclosing circles as it needs to be new.
fn inert_letter(listed: &Alphabet, spare: &[Letter], offensive: &OffensiveWords) -> Letter {
    let rude: BTreeSet<_> = offensive.words().iter().flat_map(without_accents).collect();
    let circled = |circles| letters(&format!("0{}", "\u{20DD}".repeat(circles)), Accents::Keep);
    let mut candidates =
        spare.iter().cloned().chain(letters(DIGITS, Accents::Keep)).chain((1..).flat_map(circled));
    let is_inert = |letter: &Letter| {
        listed.code(letter).is_none() && !without_accents([letter]).iter().any(|l| rude.contains(l))
    };
    candidates.find(is_inert).expect("the candidates never run out")
}
