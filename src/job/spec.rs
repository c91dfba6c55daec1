//! A list with its settings: all that it takes to make one puzzle, or a class set of them.

use serde::{Deserialize, Serialize};

use crate::engines::fill::codeword::{self, Coded, Unfit};
use crate::engines::freeform::Layout;
use crate::engines::word_search::Hiding;
use crate::engines::{freeform, word_search};
use crate::grid::{Segment, Size};
use crate::kinds::codeword::Codeword;
use crate::kinds::crossword::Crossword;
use crate::kinds::word_search::{HiddenWord, WordSearch};
use crate::kinds::{Info, Puzzle};
use crate::text::{Entry, Spelling, spell};

/// The entries are in the order of the problem's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrosswordSpec {
    pub info: Info,
    pub entries: Vec<Entry>,
    pub spelling: Spelling,
    pub problem: freeform::Problem,
}

impl CrosswordSpec {
    pub fn puzzle(&self, layout: &Layout) -> Crossword {
        let placed = self.entries.iter().zip(&layout.places);
        let placed = placed.filter_map(|(entry, place)| Some((entry, place.ok()?)));
        Crossword::from_placements(self.info.clone(), layout.size, placed, self.spelling)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchSpec {
    pub info: Info,
    pub entries: Vec<Entry>,
    pub problem: word_search::Problem,
    /// The problem's message as it was written, with its spaces and punctuation.
    pub message: String,
    pub lower_case: bool,
    pub by_clues: bool,
}

impl SearchSpec {
    pub fn puzzle(&self, hiding: &Hiding) -> WordSearch {
        let word = |(entry, place): (&Entry, &Result<Segment, _>)| {
            Some(HiddenWord { entry: entry.clone(), places: vec![place.ok()?] })
        };
        let words = self.entries.iter().zip(&hiding.places).filter_map(word).collect();
        let mut search = WordSearch {
            lower_case: self.lower_case,
            by_clues: self.by_clues,
            ..WordSearch::new(self.info.clone(), hiding.grid.clone(), words)
        };
        if hiding.message.as_ref().is_ok_and(|cells| !cells.is_empty()) {
            search.set_message(&self.message);
        }
        search
    }
}

impl Coded {
    /// The puzzle, with the needed letters given, and common ones until there are `starters`.
    pub fn puzzle(&self, info: Info, starters: usize) -> Codeword {
        Codeword::new(info, &self.grid, &self.key, &self.needed).with_starters(starters)
    }
}

/// Each of a list's words that a codeword lacks, with the reason.
pub fn left_out_of_codeword(codeword: &Codeword, words: &[String]) -> Vec<(String, Unfit)> {
    let entries = codeword.words();
    let reason = |word: &String| match codeword::spelt(word, codeword.codes.size().cols) {
        Ok(letters) if entries.contains(&spell(&letters)) => None,
        Ok(_) => Some(Unfit::NoRoom),
        Err(unfit) => Some(unfit),
    };
    words.iter().filter_map(|word| Some((word.clone(), reason(word)?))).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Spec {
    Crossword(CrosswordSpec),
    Search(SearchSpec),
}

/// Where a spec's words went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Placing {
    Crossword(Layout),
    Search(Hiding),
}

impl Placing {
    /// By word, its place if it has one.
    pub fn places(&self) -> Vec<Option<Segment>> {
        match self {
            Self::Crossword(layout) => layout.places.iter().map(|place| place.ok()).collect(),
            Self::Search(hiding) => hiding.places.iter().map(|place| place.ok()).collect(),
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Crossword(layout) => layout.size,
            Self::Search(hiding) => hiding.grid.size(),
        }
    }
}

impl Spec {
    /// `None` if the placing is of another kind of puzzle.
    pub fn puzzle(&self, placing: &Placing) -> Option<Puzzle> {
        match (self, placing) {
            (Self::Crossword(it), Placing::Crossword(at)) => Some(Puzzle::Crossword(it.puzzle(at))),
            (Self::Search(it), Placing::Search(at)) => Some(Puzzle::WordSearch(it.puzzle(at))),
            (Self::Crossword(_), Placing::Search(_)) | (Self::Search(_), Placing::Crossword(_)) => {
                None
            }
        }
    }

    pub fn words(&self) -> Vec<String> {
        match self {
            Self::Crossword(it) => it.problem.words.iter().map(|it| spell(&it.letters)).collect(),
            Self::Search(it) => it.problem.words.iter().map(spell).collect(),
        }
    }
}
