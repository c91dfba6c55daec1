//! A class set as it is kept with its puzzle, so that keys printed later match the sheets.
//!
//! Only the layouts are kept. Titles and clues come from the puzzle as it is now.

use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Size};
use crate::job::recipe::{Placing, Recipe};
use crate::job::worker::Order;
use crate::limits::{BOARD_SIDE, CLASS_SET};
use crate::puzzle::Puzzle;
use crate::sorting::OrderBy;
use crate::text::{counted, spell};

/// The puzzle on screen, as the start of a set: just the words that are in it, in alphabetical
/// order so that a set outlasts a sorting of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Original {
    recipe: Recipe,
    placing: Placing,
}

/// Whatever a set's layouts depend on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Basis {
    words: Vec<String>,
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
    layouts: Vec<Placing>,
    /// Whether a search for more layouts came to nothing.
    has_run_out: bool,
}

impl Original {
    pub fn new(mut recipe: Recipe, mut placing: Placing) -> Self {
        let (words, places) = (recipe.words(), placing.places());
        let mut kept: Vec<_> = (0..words.len()).filter(|&word| places[word].is_some()).collect();
        kept.order_by(|&word| &words[word]);
        fn keep<T: Clone>(items: &mut Vec<T>, kept: &[usize]) {
            *items = kept.iter().map(|&index| items[index].clone()).collect();
        }
        match &mut recipe {
            Recipe::Crossword(recipe) => {
                keep(&mut recipe.entries, &kept);
                keep(&mut recipe.problem.words, &kept);
            }
            Recipe::Search(recipe) => {
                keep(&mut recipe.entries, &kept);
                keep(&mut recipe.problem.words, &kept);
                if matches!(&placing, Placing::Search(hiding) if hiding.message.is_err()) {
                    recipe.problem.message.clear();
                }
            }
        }
        match &mut placing {
            Placing::Crossword(layout) => keep(&mut layout.places, &kept),
            Placing::Search(hiding) => keep(&mut hiding.places, &kept),
        }
        Self { recipe, placing }
    }

    fn basis(&self) -> Basis {
        let words = self.recipe.words();
        match &self.recipe {
            Recipe::Crossword(it) => Basis { words, size: it.problem.size, ..Basis::default() },
            Recipe::Search(it) => Basis {
                words,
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
        !self.layouts.is_empty() && self.basis != original.basis()
    }

    fn layouts_of(&self, original: &Original) -> &[Placing] {
        if self.is_outdated(original) { &[] } else { &self.layouts }
    }

    /// The search for the layouts that are still missing, if any are.
    pub fn order(&self, original: &Original, seed: u64) -> Option<Order> {
        let (count, made) = (self.wanted()?, self.layouts_of(original));
        let made = match made {
            [] => vec![original.placing.clone()],
            _ if made.len() >= count || self.has_run_out => return None,
            _ => made.to_vec(),
        };
        Some(Order::ClassSet { recipe: original.recipe.clone(), made, count, seed })
    }

    /// With the result of that search.
    pub fn completed(&self, original: &Original, layouts: Vec<Placing>) -> Self {
        let has_run_out = self.count.is_some_and(|count| layouts.len() < count);
        Self { count: self.count, basis: original.basis(), layouts, has_run_out }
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
        let count = self.wanted().filter(|_| self.order(original, 0).is_none())?;
        self.layouts.iter().take(count).map(|placing| original.recipe.puzzle(placing)).collect()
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
