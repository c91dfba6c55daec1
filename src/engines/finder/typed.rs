//! Telling apart what is typed in the one box: a pattern, lengths, required letters and words.
//!
//! The marks for a blank are also punctuation. They are taken for that where a clue would have
//! them: "Hard-working", "St. Paul's city", "Desert animal?".

use super::query::{blanks_in, hyphens_in};
use super::shape::{has_true_hyphens, lengths_in};
use super::{Shape, Vocabulary};
use crate::lexicon::bank::key_of;

/// A number at the end is a length, even without brackets, up to this.
const LONGEST_BARE_LENGTH: usize = 25;
/// "St." and "Mrs." are abbreviations, but "came." is a pattern.
const LONGEST_ABBREVIATION: usize = 3;

#[derive(Debug, Default)]
pub struct Typed {
    /// Everything but the enumeration.
    pub text: String,
    pub lengths: Vec<usize>,
    /// The letters after any `+`.
    pub required: String,
    /// The rest, cut at its spaces. Letters that were spaced out are together again.
    pub tokens: Vec<String>,
    /// Which of the tokens make a pattern.
    pattern: std::ops::Range<usize>,
    /// Whether the pattern is all that there is, and could as well be a word with punctuation.
    pub is_doubtful: bool,
}

fn is_blank(character: char) -> bool {
    blanks_in(character) + hyphens_in(character) > 0 || character == '*'
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

impl Typed {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Self {
        let (text, lengths) = without_enumeration(text);
        let spaced = text.replace('+', " +").replace("+ ", "+");
        let pieces = spaced.split(|c: char| c.is_whitespace() || ",/;:\"“”".contains(c));
        let pieces = pieces.map(|piece| piece.trim_matches(['\'', '‘', '’', '\u{FEFF}']));
        let (required, pieces): (Vec<_>, Vec<_>) =
            pieces.filter(|piece| !piece.is_empty()).partition(|piece| piece.starts_with('+'));
        let (required, tokens) = (required.concat().replace('+', ""), closed_up(&pieces));
        let mut typed = Self { text, lengths, required, tokens, ..Self::default() };
        typed.find_pattern(vocabulary);
        typed
    }

    fn find_pattern(&mut self, vocabulary: &Vocabulary) {
        let tokens = &self.tokens;
        if let [only] = &tokens[..] {
            let is_hyphenated_entry = !only.contains(|c| blanks_in(c) > 0 || c == '*')
                && has_true_hyphens(only, vocabulary);
            if is_made_of_blanks_and_letters(only) && !is_hyphenated_entry {
                (self.pattern, self.is_doubtful) = (0..1, is_prose(only, false, vocabulary));
            }
            return;
        }
        let marks: Vec<_> = (tokens.iter().enumerate())
            .map(|(at, it)| is_made_of_blanks_and_letters(it) && !is_prose(it, at == 0, vocabulary))
            .collect();
        let total = self.lengths.iter().copied().reduce(usize::saturating_add);
        let (mut start, mut runs) = (0, Vec::new());
        for run in marks.chunk_by(|a, b| a == b) {
            let range = start..start + run.len();
            start = range.end;
            let text = tokens[range.clone()].concat();
            // As in "___ keepers (7)", and a dash or a question mark that stands alone.
            let is_gap = text.bytes().all(|it| it == b'_') && range.len() < tokens.len();
            let is_punctuation = text.chars().count() == 1 && !text.contains(['…', '*']);
            if run[0] && !is_punctuation && !(is_gap && total.is_some_and(|it| it != text.len())) {
                runs.push((is_gap, range));
            }
        }
        let best = runs.into_iter().min_by_key(|(is_gap, _)| *is_gap);
        self.pattern = best.map(|(_, range)| range).unwrap_or_default();
    }

    pub fn pattern(&self) -> &[String] {
        &self.tokens[self.pattern.clone()]
    }

    /// The tokens that are not the pattern.
    pub fn words(&self) -> Vec<&str> {
        let (before, after) =
            (&self.tokens[..self.pattern.start], &self.tokens[self.pattern.end..]);
        before.iter().chain(after).map(String::as_str).collect()
    }

    /// Whether it is numbers, with nothing else but single letters and blanks.
    pub fn is_code(&self) -> bool {
        let parts = || self.text.split(|c: char| !c.is_alphanumeric());
        let is_word = |part: &str| !has_digit(part) && part.chars().count() > 2;
        let digits = self.text.bytes().filter(u8::is_ascii_digit).count();
        let numbers = parts().filter(|part| has_digit(part)).count();
        let letters = self.text.chars().filter(|c| c.is_alphabetic()).count();
        !parts().any(is_word) && (numbers > 1 || digits > 1 && digits >= letters)
    }
}

fn without_enumeration(text: &str) -> (String, Vec<usize>) {
    let (text, lengths) = Shape::split_enumeration(text.trim());
    let (rest, last) = text.rsplit_once(char::is_whitespace).unwrap_or(("", &text));
    let bare = lengths_in(last).filter(|bare| {
        // More numbers than two, with nothing else, are a codeword's.
        (1..=if rest.is_empty() { 2 } else { usize::MAX }).contains(&bare.len())
            && bare.iter().all(|length| (1..=LONGEST_BARE_LENGTH).contains(length))
    });
    match bare.filter(|_| lengths.is_empty() && !has_digit(rest)) {
        Some(bare) => (rest.into(), bare),
        None => (text, lengths),
    }
}

/// Joins "c _ t" and "l i s t e n", but leaves "??? ?????" and "????? a desert animal".
fn closed_up(pieces: &[&str]) -> Vec<String> {
    let is_single = |piece: &&str| piece.chars().count() == 1;
    let is_cell = |piece: &&str| {
        piece.chars().all(is_blank) || is_single(piece) && piece.chars().all(char::is_alphabetic)
    };
    let mut tokens = Vec::new();
    for run in pieces.chunk_by(|a, b| is_cell(a) && is_cell(b)) {
        let singles = run.iter().copied().filter(is_single).count();
        if singles >= 2 && (run.len() > 2 || run.len() == pieces.len()) {
            tokens.push(run.concat());
        } else {
            tokens.extend(run.iter().map(|&piece| piece.into()));
        }
    }
    tokens
}

fn is_made_of_blanks_and_letters(token: &str) -> bool {
    token.contains(is_blank) && !has_digit(token) && !token.contains(['(', ')', '!', '&'])
}

/// Whether its blanks are more likely the punctuation of a clue.
fn is_prose(token: &str, is_first: bool, vocabulary: &Vocabulary) -> bool {
    let stem = token.trim_end_matches(|c| blanks_in(c) > 0);
    let (ending, length) = (&token[stem.len()..], stem.chars().count());
    let is_initial = |part: &str| part.chars().count() == 1 && !part.contains(is_blank);
    if ending == "." && stem.contains('.') {
        return stem.split('.').all(is_initial) && (length == 3 || !is_first && length == 5);
    }
    let is_word = |part: &str| {
        let possessive = part.strip_suffix("'s").or(part.strip_suffix("’s"));
        vocabulary.is_word(&key_of(possessive.unwrap_or(part)))
    };
    let is_compound = || {
        let parts = || stem.split(|c| hyphens_in(c) == 1);
        let is_one_word = !stem.contains(|c| hyphens_in(c) > 0);
        parts().all(|part| is_word(part) && (is_one_word || part.len() > 1))
            || !is_one_word && has_true_hyphens(stem, vocabulary)
    };
    let is_plain = length > 0 && !stem.contains(|c| blanks_in(c) > 0 || c == '*' || c == '—');
    is_plain
        && match ending {
            "." if length <= LONGEST_ABBREVIATION && stem.starts_with(char::is_uppercase) => {
                stem.chars().skip(1).all(char::is_lowercase) && length > 1
            }
            "" => is_compound(),
            "?" | "." | "…" | "..." => !is_first && length > 1 && is_compound(),
            _ => false,
        }
}
