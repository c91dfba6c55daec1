//! What the Target tool saves: the grid in hand, the progress on each puzzle, and the user's words.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::kinds::target::{Rules, Target, TargetPuzzle, Targets, thumbnail};
use crate::lexicon::dictionary::{Dictionary, OwnWords, is_plain_word};
use crate::session::collections::{Cover, Listed};
use crate::session::merge;
use crate::session::records::Saved;
use crate::text::counted;

/// The grid as it stands, finished or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TargetGrid {
    pub cells: [Option<char>; Target::CELLS],
    pub centre: usize,
    /// The cells that a shuffle leaves alone.
    pub pinned: [bool; Target::CELLS],
    pub rules: Rules,
    pub shows_answers: bool,
}

impl Default for TargetGrid {
    fn default() -> Self {
        let (cells, pinned, rules) = Default::default();
        Self { cells, centre: Target::MIDDLE, pinned, rules, shows_answers: false }
    }
}

impl TargetGrid {
    pub fn of(target: &Target, rules: Rules) -> Self {
        let cells = target.letters().map(|letter| Some(letter.into()));
        Self { cells, centre: target.centre(), rules, ..Self::default() }
    }

    pub fn of_puzzle(puzzle: &TargetPuzzle) -> Option<Self> {
        let shortest = puzzle.shortest.clamp(*Rules::SHORTEST.start(), *Rules::SHORTEST.end());
        Some(Self::of(
            &puzzle.target()?,
            Rules { shortest, plurals: puzzle.plurals, ..Rules::TARGET },
        ))
    }

    pub fn target(&self) -> Option<Target> {
        Target::new(
            self.cells.map(|cell| cell.and_then(|it| it.try_into().ok()).unwrap_or(0)),
            self.centre,
        )
    }
}

impl Saved for TargetGrid {
    const COLLECTION: &str = "target-board";

    fn merged(&self, _: &Self, _: &Self) -> Option<Self> {
        Some(self.clone())
    }

    fn is_sound(&self) -> bool {
        self.centre < Target::CELLS
    }
}

/// The progress on one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Game {
    /// The nine letters, with the centre letter fifth.
    pub letters: String,
    /// What My puzzles calls it, if not its letters.
    pub name: String,
    /// In the order that they were found.
    pub found: Vec<String>,
    pub shows_counts: bool,
    /// Each word that has been hinted at, and how many of its letters are shown.
    pub hints: BTreeMap<String, usize>,
    /// The figures that the newspaper prints.
    pub paper: Option<Targets>,
    /// With none, it is played by the rules in force.
    pub rules: Option<Rules>,
    /// Whether it was made here or taken from a link, so that no newspaper has its letters.
    pub is_made: bool,
}

impl Game {
    /// The same for every arrangement of the letters.
    pub fn id_of(target: &Target) -> String {
        let mut letters = target.letters().to_vec();
        letters.sort();
        letters.into_iter().chain([b'-', target.centre_letter()]).map(char::from).collect()
    }

    pub fn of(target: &Target) -> Self {
        let mut letters = target.letters();
        letters.swap(target.centre(), Target::MIDDLE);
        Self { letters: letters.into_iter().map(char::from).collect(), ..Self::default() }
    }

    pub fn target(&self) -> Option<Target> {
        Target::new(self.letters.as_bytes().try_into().ok()?, Target::MIDDLE)
    }
}

impl Saved for Game {
    const COLLECTION: &str = "target";
    const IS_LIVE: bool = true;

    fn is_blank(&self) -> bool {
        *self == Self { letters: self.letters.clone(), rules: self.rules, ..Self::default() }
    }

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        let mut both = other.clone();
        both.found = merge::set(&base.found, &self.found, &other.found);
        both.shows_counts |= self.shows_counts;
        both.is_made |= self.is_made;
        both.paper = merge::value(&base.paper, &self.paper, &other.paper);
        // The rules that words were found by come before those that a game merely opened with.
        if !self.found.is_empty() || other.rules.is_none() {
            both.rules = self.rules.or(other.rules);
        }
        for (word, &shown) in &self.hints {
            let letters = both.hints.entry(word.clone()).or_default();
            *letters = shown.max(*letters);
        }
        Some(both)
    }

    fn is_sound(&self) -> bool {
        self.target().is_some() && self.hints.keys().all(|word| is_plain_word(word))
    }
}

impl Listed for Game {
    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn cover(&self) -> Cover {
        Cover {
            name: self.letters.clone(),
            kind: format!("Target, {} found", counted(self.found.len(), "word")),
            contents: self.found.join(" "),
            thumbnail: thumbnail(self.letters.chars()),
        }
    }
}

/// The user's changes to the dictionary.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TargetWords {
    pub corrections: OwnWords,
    /// A word a line, in place of the built-in dictionary. Empty for none.
    pub dictionary: String,
    pub dictionary_name: String,
    /// Whether that dictionary is kept, but not in use.
    pub is_set_aside: bool,
}

impl TargetWords {
    /// Whether a dictionary of the user's is in use.
    pub fn has_dictionary(&self) -> bool {
        !self.dictionary.is_empty() && !self.is_set_aside
    }

    pub fn applied_to(&self, built_in: &Rc<Dictionary>) -> Rc<Dictionary> {
        let dictionary = if self.is_set_aside { "" } else { &self.dictionary };
        match self.is_blank() {
            true => Rc::clone(built_in),
            false => Rc::new(built_in.personalised(dictionary, &self.corrections)),
        }
    }
}

impl Saved for TargetWords {
    const COLLECTION: &str = "target-words";
    const IS_LIVE: bool = true;

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        let mut both = if self.dictionary == base.dictionary { other } else { self }.clone();
        both.is_set_aside =
            merge::value(&base.is_set_aside, &self.is_set_aside, &other.is_set_aside);
        let [base, ours, theirs] = [base, self, other].map(|words| {
            let added = words.corrections.added().map(|word| (word, true));
            added.chain(words.corrections.struck().map(|word| (word, false))).collect()
        });
        both.corrections = OwnWords::default();
        for (word, is_added) in merge::map(&base, &ours, &theirs) {
            if is_added { both.corrections.add(word) } else { both.corrections.strike(word) }
        }
        Some(both)
    }
}
