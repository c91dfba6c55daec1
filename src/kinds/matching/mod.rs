//! Matching: words in one column, and their clues or translations out of order in another.

mod files;
mod model;
#[cfg(feature = "app")]
pub mod play;
#[cfg(feature = "documents")]
mod sheet;
mod spec;

pub use model::{Matching, label};
pub use spec::MatchingSpec;

use super::link::Linked;
use super::link::parts::{WireInfo, info, wire_info};
use super::{Info, Kind, NOTHING_TO_CHECK, PrintChoices, Puzzle, Thumbnail};
use crate::grid::Size;
use crate::limits::PUZZLE_WORDS;
use crate::text::{Entry, Language};

/// For `Thumbnail::drawn`.
pub const PICTURE: &str = "a   B/ #   /B # C/   # /C   a";

impl Kind for Matching {
    const NAME: &str = "Matching";

    fn info(&self) -> &Info {
        &self.info
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.info
    }

    fn size(&self) -> Size {
        Size { rows: self.words.len(), cols: 2 }
    }

    fn is_sound(&self) -> bool {
        let words = self.words.len();
        words <= PUZZLE_WORDS
            && (2..=words).contains(&self.clues.len())
            && [0, words].contains(&self.answers.len())
            && self.answers.iter().all(|&clue| clue < self.clues.len())
    }

    fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    fn without_answers(&self) -> Puzzle {
        Puzzle::Matching(Self { answers: Vec::new(), ..self.clone() })
    }

    fn promise(&self) -> Option<&'static str> {
        self.has_answers().then_some(NOTHING_TO_CHECK)
    }

    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn thumbnail(&self) -> Thumbnail {
        Thumbnail::drawn(PICTURE)
    }

    fn print_choices(&self) -> PrintChoices {
        PrintChoices::default()
    }

    fn likeness(&self) -> String {
        let answers = self.answers.iter().map(|&clue| label(clue));
        Vec::from_iter(self.words.iter().cloned().chain(answers)).join("\n")
    }

    /// A clue that several words share has no one answer.
    fn clues_mut(&mut self) -> Vec<(&str, &mut String)> {
        let Self { words, clues, answers, .. } = self;
        let answer = |clue: usize| {
            let mut its = words.iter().zip(&*answers).filter(|it| *it.1 == clue);
            its.next().filter(|_| its.next().is_none()).map_or("", |it| it.0.as_str())
        };
        clues.iter_mut().enumerate().map(|(at, clue)| (answer(at), clue)).collect()
    }

    fn language(&self) -> Language {
        self.language
    }

    fn entries(&self) -> Vec<Entry> {
        let clue = |word: usize| self.clues.get(*self.answers.get(word)?);
        let entry = |(at, word)| Entry::new(word, clue(at).cloned().unwrap_or_default());
        self.words.iter().enumerate().map(entry).collect()
    }
}

impl Linked for Matching {
    /// The language's code, the words, the clues and the answers.
    type Link = (WireInfo, String, Vec<String>, Vec<String>, Vec<usize>);

    fn link(&self) -> Self::Link {
        let Self { info, language, words, clues, answers } = self.clone();
        (wire_info(&info), language.code().into(), words, clues, answers)
    }

    fn from_link((about, language, words, clues, answers): Self::Link) -> Option<Puzzle> {
        let language = Language::of_code(&language).unwrap_or_default();
        Some(Puzzle::Matching(Self { info: info(about), language, words, clues, answers }))
    }
}
