//! Many words matched at once, forwards and backwards, by one Aho-Corasick automaton.

use aho_corasick::Anchored;
use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::contiguous::NFA;

use crate::text::{Alphabet, Letter};

/// A letter's number in an alphabet.
pub type Code = usize;

/// The codes of a word. It has none unless the alphabet has all its letters.
pub fn encode(alphabet: &Alphabet, word: &[Letter]) -> Vec<Code> {
    word.iter().map(|letter| alphabet.code(letter)).collect::<Option<_>>().unwrap_or_default()
}

/// The alphabet of some words, and their codes in it.
pub fn encode_all(words: &[Vec<Letter>]) -> (Alphabet, Vec<Vec<Code>>) {
    let alphabet = Alphabet::of(words.iter().flatten());
    let codes = words.iter().map(|word| encode(&alphabet, word)).collect();
    (alphabet, codes)
}

/// A word met in a line. `first` and `last` count along the line, whichever way the word reads.
#[derive(Clone, Copy)]
pub struct Match {
    pub word: usize,
    pub first: usize,
    pub last: usize,
    pub is_backwards: bool,
}

struct Pattern {
    word: usize,
    len: usize,
    is_backwards: bool,
}

pub struct Matcher {
    automaton: NFA,
    patterns: Vec<Pattern>,
}

impl Matcher {
    /// A palindrome is only matched forwards, and an empty word never.
    pub fn new(words: &[Vec<Code>]) -> Self {
        let mut patterns = Vec::new();
        let mut spellings: Vec<Vec<u8>> = Vec::new();
        for (word, codes) in words.iter().enumerate().filter(|(_, codes)| !codes.is_empty()) {
            patterns.push(Pattern { word, len: codes.len(), is_backwards: false });
            spellings.push(codes.iter().copied().flat_map(bytes).collect());
            if !codes.iter().eq(codes.iter().rev()) {
                patterns.push(Pattern { word, len: codes.len(), is_backwards: true });
                spellings.push(codes.iter().rev().copied().flat_map(bytes).collect());
            }
        }
        let automaton = NFA::builder().prefilter(false).build(spellings);
        Self { automaton: automaton.expect("a puzzle's words need under 2^31 states"), patterns }
    }

    /// Shows `visit` every match in a line, until it fails. No word runs through a `None`.
    pub fn scan<E>(
        &self,
        line: impl Iterator<Item = Option<Code>>,
        mut visit: impl FnMut(Match) -> Result<(), E>,
    ) -> Result<(), E> {
        let automaton = &self.automaton;
        let start = automaton.start_state(Anchored::No).expect("an NFA has both start states");
        let mut state = start;
        for (last, code) in line.enumerate() {
            let advance = |state, byte| automaton.next_state(Anchored::No, state, byte);
            state = code.map_or(start, |code| bytes(code).fold(state, advance));
            if automaton.is_match(state) {
                for index in 0..automaton.match_len(state) {
                    let pattern = automaton.match_pattern(state, index).as_usize();
                    let Pattern { word, len, is_backwards } = self.patterns[pattern];
                    visit(Match { word, first: last + 1 - len, last, is_backwards })?;
                }
            }
        }
        Ok(())
    }
}

/// One byte for a small code and four for a large one. As in UTF-8, a first byte is unlike any
/// later one, so no match starts in the middle of a letter.
fn bytes(code: Code) -> impl Iterator<Item = u8> {
    let six_bits = |shift: u32| (code >> shift) as u8 & 0x3F;
    let long = [0xC0 | six_bits(18), 0x80 | six_bits(12), 0x80 | six_bits(6), 0x80 | six_bits(0)];
    if code < 0x80 { [code as u8; 4].into_iter().take(1) } else { long.into_iter().take(4) }
}
