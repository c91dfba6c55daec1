//! Works every letter of the alphabet into a filled grid.
//!
//! A *try* plants the rarest missing letter where some word has it, and has the filler mend the
//! grid round that, keeping to the old letters where it can. The list's words stay, and so does one
//! cell of each scarce letter. If tries keep failing, some of the list's words may go.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::engines::fill::{Filler, Options};
use crate::engines::{Engine, Random};
use crate::grid::{Pattern, Position, Segment, Square};
use crate::lexicon::scored::ScoredList;
use crate::text::{Accents, Letter, letters};

/// The hardest go in first, while the grid is freest.
const RAREST_FIRST: &str = "QJZXVKWFYBHGMPUDCLONTRISAE";
/// A letter that is in no more cells than this could easily be lost.
const SCARCE: usize = 2;
/// A lattice that can be mended is mended almost at once.
const STEPS_PER_TRY: usize = 8;
/// Left to choose, the filler has EXAMINE in every third grid, so the first tries plant a whole word.
const WHOLE_WORD_TRIES: usize = 10;
/// After each so many tries without a gain, one more of the list's words may go.
const TRIES_PER_RELEASE: usize = 40;
const MOST_TRIES: usize = 400;

pub struct Pangram {
    list: Rc<ScoredList>,
    wanted: BTreeSet<Vec<Letter>>,
    grid: Pattern,
    /// Rarest first.
    missing: Vec<Letter>,
    /// Tries since the last gain.
    fruitless: usize,
}

impl Pangram {
    pub fn new(list: Rc<ScoredList>, grid: Pattern, wanted: BTreeSet<Vec<Letter>>) -> Self {
        Self { list, wanted, missing: missing_from(&grid), grid, fruitless: 0 }
    }

    pub fn finished(&self) -> Option<&Pattern> {
        self.missing.is_empty().then_some(&self.grid)
    }

    pub fn words_placed(&self) -> usize {
        self.wanted_slots(&self.grid).len()
    }

    pub fn is_hopeless(&self) -> bool {
        self.fruitless > MOST_TRIES
    }

    /// Makes one try.
    pub fn advance(&mut self, random: &mut Random) {
        self.fruitless += 1;
        let Some(grid) = self.mended(random) else { return };
        let missing = missing_from(&grid);
        let is_gain = missing.len() < self.missing.len();
        // Trading the rarest letter for another is a step forward, unless it costs a word.
        let is_trade = missing.len() == self.missing.len()
            && self.wanted_slots(&grid).len() >= self.wanted_slots(&self.grid).len();
        if is_gain || is_trade {
            (self.grid, self.missing) = (grid, missing);
        }
        if is_gain {
            self.fruitless = 0;
        }
    }

    fn wanted_slots(&self, grid: &Pattern) -> Vec<Segment> {
        let is_wanted =
            |&it: &Segment| grid.word_along(it).is_some_and(|it| self.wanted.contains(&it));
        grid.slots().into_iter().map(|slot| slot.segment).filter(is_wanted).collect()
    }

    fn mended(&self, random: &mut Random) -> Option<Pattern> {
        let letter = self.missing.first()?;
        let mut kept = self.wanted_slots(&self.grid);
        kept.shuffle(random);
        kept.truncate(kept.len().saturating_sub(self.fruitless / TRIES_PER_RELEASE));
        let mut pattern = self.emptied(&kept, random);
        let planted = self.word_with(letter, &pattern, random)?;
        let is_whole = self.fruitless <= WHOLE_WORD_TRIES;
        for (at, planted) in planted.into_iter().filter(|(_, it)| is_whole || *it == letter) {
            pattern[at] = Square::Letter(planted.clone());
        }
        let (standing, keep) = (Some(kept), Some(self.grid.clone()));
        let options = Options { polish: false, standing, keep, ..Options::default() };
        let mut filler = Filler::new(Rc::clone(&self.list), &pattern, &options, random.random());
        (0..STEPS_PER_TRY).for_each(|_| filler.step());
        filler.filled_grid()
    }

    /// The grid with only the `kept` entries, and one cell of each scarce letter.
    fn emptied(&self, kept: &[Segment], random: &mut Random) -> Pattern {
        let mut stays: BTreeSet<_> = kept.iter().flat_map(|it| it.positions()).collect();
        for letter in letters(RAREST_FIRST, Accents::Keep) {
            let cells = self.grid.iter().filter(|(_, it)| it.letter() == Some(&letter));
            let cells: Vec<_> = cells.map(|(at, _)| at).collect();
            if cells.len() <= SCARCE && !cells.iter().any(|at| stays.contains(at)) {
                stays.extend(cells.choose(random));
            }
        }
        Pattern::from_fn(self.grid.size(), |at| match &self.grid[at] {
            Square::Letter(_) if !stays.contains(&at) => Square::Empty,
            square => square.clone(),
        })
    }

    /// The cells and letters of a random word that has the letter and fits a random slot.
    fn word_with(
        &self,
        letter: &Letter,
        pattern: &Pattern,
        random: &mut Random,
    ) -> Option<Vec<(Position, &Letter)>> {
        let mut slots = pattern.slots();
        slots.shuffle(random);
        slots.into_iter().find_map(|slot| {
            let known: Vec<_> = slot.segment.positions().map(|at| pattern[at].letter()).collect();
            let has_letter = |&word: &_| self.list.letters(word).any(|it| it == letter);
            let words: Vec<_> = self.list.matches(&known, 0).filter(has_letter).collect();
            Some(slot.segment.positions().zip(self.list.letters(*words.choose(random)?)).collect())
        })
    }
}

fn missing_from(grid: &Pattern) -> Vec<Letter> {
    let present: BTreeSet<_> = grid.cells().iter().filter_map(Square::letter).collect();
    let mut missing = letters(RAREST_FIRST, Accents::Keep);
    missing.retain(|letter| !present.contains(letter));
    missing
}
