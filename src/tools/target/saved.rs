//! What the Target tool saves: the grid in hand, the progress on each puzzle, and the user's words.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::formats::target_letters::{LettersError, read_target};
use crate::kinds::target::{Rules, Target, TargetPuzzle, Targets, Variant, thumbnail};
use crate::lexicon::dictionary::{Dictionary, OwnWords, is_plain_word};
use crate::session::collections::{Cover, Listed};
use crate::session::merge;
use crate::session::records::Saved;
use crate::text::counted;

/// The grid as it stands, finished or not. While a wheel or a polygon is typed, it has an empty
/// cell after its last letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TargetGrid {
    pub cells: Vec<Option<char>>,
    pub centre: usize,
    /// The cells that a shuffle leaves alone.
    pub pinned: Vec<bool>,
    pub rules: Rules,
    pub shows_answers: bool,
}

impl Default for TargetGrid {
    fn default() -> Self {
        Self::empty(Rules::TARGET)
    }
}

impl TargetGrid {
    /// The cells that a cousin starts with.
    pub(super) const FIRST_CELLS: usize = 7;

    pub fn empty(rules: Rules) -> Self {
        let size = if rules.variant == Variant::Target { Target::CELLS } else { Self::FIRST_CELLS };
        let (cells, pinned) = (vec![None; size], vec![false; size]);
        Self { cells, centre: rules.variant.hub(), pinned, rules, shows_answers: false }
    }

    pub fn of(target: &Target, rules: Rules) -> Self {
        let cells = target.text().chars().map(Some).collect();
        let most = Rules::longest_shortest(target.size());
        let rules =
            Rules { shortest: rules.shortest.clamp(*Rules::SHORTEST.start(), most), ..rules };
        let pinned = vec![false; target.size()];
        Self { cells, centre: target.centre(), pinned, rules, shows_answers: false }
    }

    pub fn of_puzzle(puzzle: &TargetPuzzle) -> Option<Self> {
        let &TargetPuzzle { variant, shortest, plurals, .. } = puzzle;
        Some(Self::of(&puzzle.target()?, Rules { shortest, plurals, ..Rules::of(variant) }))
    }

    /// This puzzle with other letters, as another variant, or with another centre or pins.
    pub fn mended(
        &self,
        typed: &str,
        variant: Variant,
        centre: usize,
        pinned: &[bool],
    ) -> Result<Self, LettersError> {
        let mut grid =
            Self::of(&read_target(typed, variant, None)?, self.rules.for_variant(variant));
        grid.pinned.iter_mut().zip(pinned).for_each(|(pin, &is_on)| *pin = is_on);
        if centre < grid.cells.len() {
            grid.centre = centre;
        }
        if variant == Variant::Target && self.rules.variant != variant {
            grid.cells.swap(grid.centre, Target::MIDDLE);
            grid.pinned.swap(grid.centre, Target::MIDDLE);
            grid.centre = Target::MIDDLE;
        }
        Ok(grid)
    }

    pub fn text(&self) -> String {
        self.cells.iter().flatten().collect()
    }

    /// The letters so far, unless there is an empty cell among them.
    pub fn without_gaps(&self) -> Option<String> {
        let mut rest = self.cells.iter().skip_while(|cell| cell.is_some());
        rest.all(Option::is_none).then(|| self.text())
    }

    pub fn target(&self) -> Option<Target> {
        let letters = self.text();
        let is_whole =
            letters.len() == self.cells.len() && self.rules.variant.takes(letters.as_bytes());
        Target::new(letters.as_bytes(), self.centre).filter(|_| is_whole)
    }

    pub(super) fn resize(&mut self, size: usize) {
        self.cells.resize(size, None);
        self.pinned.resize(size, false);
    }
}

impl Saved for TargetGrid {
    const COLLECTION: &str = "target-board";

    fn merged(&self, _: &Self, _: &Self) -> Option<Self> {
        Some(self.clone())
    }

    fn is_sound(&self) -> bool {
        let size = self.cells.len();
        self.rules.variant.sizes().contains(&size)
            && self.centre < size
            && self.pinned.len() == size
    }
}

/// The progress on one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Game {
    /// The letters as they are drawn: a square's centre is fifth, and any other's first.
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
    /// With none, it is a Target that is played by the rules in force.
    pub rules: Option<Rules>,
    /// Whether it was made here or taken from a link, so that no newspaper has its letters.
    pub is_made: bool,
}

impl Game {
    /// The same for every arrangement of the letters. Each variant has its own game of them.
    pub fn id_of(target: &Target, variant: Variant) -> String {
        let mut letters = target.letters().to_vec();
        letters.sort();
        letters.extend([b'-', target.centre_letter()]);
        let id = String::from_utf8_lossy(&letters);
        if variant == Variant::Target { id.into() } else { format!("{id}-{}", variant.name()) }
    }

    pub fn of(target: &Target, rules: Rules) -> Self {
        let letters = rules.variant.arranged(target.letters(), target.centre());
        Self {
            letters: String::from_utf8_lossy(&letters).into(),
            rules: Some(rules),
            ..Self::default()
        }
    }

    pub fn variant(&self) -> Variant {
        self.rules.unwrap_or_default().variant
    }

    pub fn target(&self) -> Option<Target> {
        let (letters, variant) = (self.letters.as_bytes(), self.variant());
        Target::new(letters, variant.hub()).filter(|_| variant.takes(letters))
    }

    /// By its own rules, or else by those `in_force`.
    pub fn grid(&self, in_force: Rules) -> Option<TargetGrid> {
        let rules = self.rules.unwrap_or(in_force.for_variant(Variant::Target));
        Some(TargetGrid::of(&self.target()?, rules))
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
            kind: format!("{}, {} found", self.variant().name(), counted(self.found.len(), "word")),
            contents: self.found.join(" "),
            thumbnail: thumbnail(self.variant(), &self.letters),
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
