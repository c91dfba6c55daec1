//! A class set as it is kept with its puzzle, so that keys printed later match the sheets.
//!
//! Only the layouts are kept. Titles and clues come from the puzzle as it is now.

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Size};
use crate::job::spec::{Placing, Spec};
use crate::job::worker::Request;
use crate::kinds::Puzzle;
use crate::limits::{BOARD_SIDE, CLASS_SET};
use crate::text::{counted, spell};

/// The puzzle on screen, as the start of a set: just the words that are in it, in alphabetical
/// order so that a set outlasts a sorting of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Original {
    /// With the words that were left out too.
    whole: Spec,
    spec: Spec,
    placing: Placing,
}

/// Whatever a set's layouts depend on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Basis {
    /// Those on the sheets, and those of the whole list.
    words: Vec<String>,
    listed: Vec<String>,
    size: Option<Size>,
    directions: Vec<Direction>,
    message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassSet {
    /// How many sheets to print. `None` for the puzzle alone, which leaves the set as it is.
    pub count: Option<usize>,
    basis: Basis,
    #[serde(with = "crate::session::stored_form")]
    layouts: Vec<Placing>,
    /// Whether a search for more layouts came to nothing.
    has_run_out: bool,
}

fn keep<T: Clone>(items: &mut Vec<T>, kept: &[usize]) {
    *items = kept.iter().map(|&index| items[index].clone()).collect();
}

/// The spec with only some of its words, by their indices.
fn narrowed(mut spec: Spec, kept: &[usize]) -> Spec {
    match &mut spec {
        Spec::Crossword(spec) => {
            keep(&mut spec.entries, kept);
            keep(&mut spec.problem.words, kept);
        }
        Spec::Search(spec) => {
            keep(&mut spec.entries, kept);
            keep(&mut spec.problem.words, kept);
        }
    }
    spec
}

impl Original {
    pub fn new(mut whole: Spec, mut placing: Placing) -> Self {
        let (words, places) = (whole.words(), placing.places());
        let mut kept: Vec<_> = (0..words.len()).filter(|&word| places[word].is_some()).collect();
        kept.sort_by_key(|&word| &words[word]);
        if let (Spec::Search(spec), Placing::Search(hiding)) = (&mut whole, &placing)
            && hiding.message.is_err()
        {
            spec.problem.message.clear();
        }
        match &mut placing {
            Placing::Crossword(layout) => keep(&mut layout.places, &kept),
            Placing::Search(hiding) => keep(&mut hiding.places, &kept),
        }
        Self { spec: narrowed(whole.clone(), &kept), whole, placing }
    }

    fn basis(&self) -> Basis {
        let (words, mut listed) = (self.spec.words(), self.whole.words());
        listed.sort();
        match &self.spec {
            Spec::Crossword(it) => {
                Basis { words, listed, size: it.problem.size, ..Basis::default() }
            }
            Spec::Search(it) => Basis {
                words,
                listed,
                size: it.problem.size,
                directions: it.problem.directions.clone(),
                message: spell(&it.problem.message),
            },
        }
    }
}

impl ClassSet {
    fn wanted(&self) -> Option<usize> {
        self.count.filter(|&count| count > 1)
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted().is_some()
    }

    /// Whether it was made for other words or another grid, and so is about to be replaced.
    pub fn is_outdated(&self, original: &Original) -> bool {
        let (old, new) = (&self.basis, original.basis());
        // A reroll may leave out other words of the same list.
        let has_same_words = old.words == new.words || old.listed == new.listed;
        let has_same_grid =
            (old.size, &old.directions, &old.message) == (new.size, &new.directions, &new.message);
        !(self.layouts.is_empty() || has_same_words && has_same_grid)
    }

    /// With the words that its sheets have.
    fn spec_of(&self, original: &Original) -> Spec {
        let words = original.whole.words();
        let place = |word| words.iter().position(|it| it == word);
        let kept: Option<Vec<_>> = self.basis.words.iter().map(place).collect();
        match kept.filter(|_| !self.layouts_of(original).is_empty()) {
            Some(kept) => narrowed(original.whole.clone(), &kept),
            None => original.spec.clone(),
        }
    }

    fn layouts_of(&self, original: &Original) -> &[Placing] {
        if self.is_outdated(original) { &[] } else { &self.layouts }
    }

    /// The search for the layouts that are still missing, if any are.
    pub fn request(&self, original: &Original, seed: u64) -> Option<Request> {
        let (count, made) = (self.wanted()?, self.layouts_of(original));
        let made = match made {
            [] => vec![original.placing.clone()],
            _ if made.len() >= count || self.has_run_out => return None,
            _ => made.to_vec(),
        };
        Some(Request::ClassSet { spec: self.spec_of(original), made, count, seed })
    }

    /// With the result of that search.
    pub fn completed(&self, original: &Original, layouts: Vec<Placing>) -> Self {
        let has_run_out = self.count.is_some_and(|count| layouts.len() < count);
        let basis = Basis { words: self.spec_of(original).words(), ..original.basis() };
        Self { count: self.count, basis, layouts, has_run_out }
    }

    pub fn with_count(&self, count: Option<usize>) -> Self {
        Self { count, ..self.clone() }
    }

    /// With its layouts still to be made.
    pub fn afresh(&self) -> Self {
        Self { count: self.count, ..Self::default() }
    }

    /// The sheets, if a set is wanted and has been made.
    pub fn puzzles(&self, original: &Original) -> Option<Vec<Puzzle>> {
        let count = self.wanted().filter(|_| self.request(original, 0).is_none())?;
        let spec = self.spec_of(original);
        self.layouts.iter().take(count).map(|placing| spec.puzzle(placing)).collect()
    }

    /// What to say of a set that has fewer sheets than were asked for.
    pub fn shortfall(&self) -> Option<String> {
        let count =
            self.wanted().filter(|&count| self.has_run_out && self.layouts.len() < count)?;
        let fix = match self.basis.size {
            Some(_) => "A larger grid would allow more.",
            None => "More words would allow more.",
        };
        let found = counted(self.layouts.len(), "different layout");
        Some(format!("Only {found} of these words could be found, not {count}. {fix}"))
    }

    pub fn is_sound(&self) -> bool {
        let is_sound = |placing: &Placing| {
            let (size, places) = (placing.size(), placing.places());
            size.longer_side() <= BOARD_SIDE
                && places.len() == self.basis.words.len()
                && places.iter().all(|place| place.is_some_and(|it| it.lies_within(size)))
        };
        self.count <= Some(CLASS_SET) && self.layouts.iter().all(is_sound)
    }
}
