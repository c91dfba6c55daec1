//! A scramble in a link. Letters have spaces between them, since one may be several characters.

use serde::{Deserialize, Serialize};

use super::{Answer, Phrase, PhraseCell, Scramble, Scrambled};
use crate::kinds::Puzzle;
use crate::kinds::link::Linked;
use crate::kinds::link::parts::{WireInfo, info, wire_info};
use crate::text::{Language, Letter, spell};

/// The scrambled parts, and then the article, the clue, the first letter, the answer as it is
/// written and its letters. Any of those may be empty.
type WireWord = (Vec<String>, [String; 5]);
/// A letter that is given, or else an empty one with the word and place of a circle.
type WireCell = (String, usize, usize);

/// The language's code, the words, and the final phrase as it is written and as cells.
#[derive(Serialize, Deserialize)]
pub struct Link(WireInfo, String, Vec<WireWord>, String, Vec<Vec<WireCell>>);

fn spaced(letters: &[Letter]) -> String {
    Vec::from_iter(letters.iter().map(Letter::as_str)).join(" ")
}

fn unspaced(text: &str) -> Vec<Letter> {
    text.split_whitespace().map(Letter::of_cell).collect()
}

impl Linked for Scramble {
    type Link = Link;

    fn link(&self) -> Link {
        let word = |Scrambled { parts, article, clue, first, answer }| {
            let (written, letters) =
                answer.map(|it: Answer| (it.written, spaced(&it.letters))).unwrap_or_default();
            let parts = parts.iter().map(|part| spaced(part)).collect();
            (parts, [article, clue, spell(&first), written, letters])
        };
        let cell = |cell: &PhraseCell| match *cell {
            PhraseCell::Given(ref letter) => (letter.to_string(), 0, 0),
            PhraseCell::Circled(word, at) => (String::new(), word, at),
        };
        Link(
            wire_info(&self.info),
            self.language.code().into(),
            self.words.iter().cloned().map(word).collect(),
            self.phrase.written.clone(),
            self.phrase.parts.iter().map(|part| part.iter().map(cell).collect()).collect(),
        )
    }

    fn from_link(Link(about, language, words, written, cells): Link) -> Option<Puzzle> {
        let word = |(parts, [article, clue, first, written, letters]): WireWord| Scrambled {
            parts: parts.iter().map(|part| unspaced(part)).collect(),
            article,
            clue,
            first: unspaced(&first).pop(),
            answer: (!letters.is_empty()).then(|| Answer { written, letters: unspaced(&letters) }),
        };
        let cell = |(letter, word, at): WireCell| {
            unspaced(&letter).pop().map_or(PhraseCell::Circled(word, at), PhraseCell::Given)
        };
        let parts = cells.into_iter().map(|part| part.into_iter().map(cell).collect()).collect();
        Some(Puzzle::Scramble(Self {
            info: info(about),
            language: Language::of_code(&language).unwrap_or_default(),
            words: words.into_iter().map(word).collect(),
            phrase: Phrase { written, parts },
        }))
    }
}
