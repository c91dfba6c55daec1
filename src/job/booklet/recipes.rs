//! How each kind of puzzle is made for a booklet: its size, its words and its search.

use std::rc::Rc;
use std::task::Poll;

use rand::seq::IndexedRandom;

use super::plan::Order;
use super::stock::{Hand, Stock, Use, bank_clues};
use super::{Brief, Materials, Recipe, fill_ins};
use crate::engines::fill::{DesignProblem, Designer, codeword};
use crate::engines::freeform::{self, Builder};
use crate::engines::word_search::{self, Difficulty, Hider};
use crate::engines::{Engine, seeded, target};
use crate::grid::{Shape, Size};
use crate::job::spec::{CrosswordSpec, SearchSpec};
use crate::kinds::codeword::Codeword;
use crate::kinds::crossword::Crossword;
use crate::kinds::crossword::checks::Style;
use crate::kinds::fill_in::FillIn;
use crate::kinds::matching::{Matching, MatchingSpec};
use crate::kinds::scramble::{Scramble, ScrambleOptions, ScrambleSpec};
use crate::kinds::target::{Rules, Variant};
use crate::kinds::word_search::WordSearch;
use crate::kinds::{Info, Kind, Puzzle};
use crate::lexicon::bank::key_of;
use crate::lexicon::scored::BANK_SCORE;
use crate::text::Entry;

/// A step is about a millisecond. More would gain little on grids of this size.
const FREEFORM_STEPS: usize = 120;
/// These searches end by themselves, nearly always long before.
const SEARCH_STEPS: usize = 2_000;
const CODEWORD_STEPS: usize = 10_000;
/// A newspaper grid gains another word of its subject only now and then after this.
const NEWSPAPER_STEPS: usize = 900;
/// The words that a newspaper grid chooses from. About a third go in.
const NEWSPAPER_WORDS: usize = 26;
/// The longest word of the user's that a page of ordinary print has a grid for.
const LONGEST_OWN_WORD: usize = 22;
/// The same in large print, on a whole sheet and on half of one.
const LONGEST_LARGE_WORD: usize = 19;
const LONGEST_FOLDED_WORD: usize = 13;
/// The shapes that hold enough words in a grid that large print has room for.
const PLUMP_SHAPES: [Shape; 2] = [Shape::Circle, Shape::Heart];
const LARGE_SHAPE_SIDE: usize = 13;

/// Takes a step each time that it is called, until it has its puzzle or has failed.
pub type Task = Box<dyn FnMut() -> Poll<Option<Puzzle>>>;

/// How large a puzzle is.
#[derive(Clone, Copy)]
struct Scale {
    /// Where the words decide the size, it is the most letters in one.
    side: usize,
    words: usize,
}

impl Recipe {
    /// What a title calls it, as a printed phrase.
    pub(super) const fn noun(self) -> &'static str {
        match self {
            Self::WordSearch | Self::Shaped => WordSearch::NAME,
            Self::Crossword | Self::Newspaper => Crossword::NAME,
            Self::Target | Self::Wheel | Self::Polygon | Self::Bee => self.label(),
            Self::FillIn => FillIn::NAME,
            Self::Scramble => Scramble::NAME,
            Self::Matching => Matching::NAME,
            Self::Codeword => Codeword::NAME,
        }
    }

    /// What follows the subject in an English title, where one subject has several puzzles.
    pub(super) const fn nickname(self) -> &'static str {
        match self {
            Self::WordSearch => "hunt",
            Self::Shaped => "hide-and-seek",
            Self::Crossword => "teaser",
            Self::Newspaper => "challenge",
            Self::FillIn => "jigsaw",
            Self::Scramble => "jumble",
            Self::Matching => "pairs",
            Self::Target | Self::Wheel | Self::Polygon | Self::Bee | Self::Codeword => "",
        }
    }

    /// What it does with a subject's words, if it takes any.
    const fn usage(self) -> Option<Use> {
        match self {
            Self::WordSearch | Self::Shaped | Self::FillIn => Some(Use::Bare),
            Self::Scramble => Some(Use::Scrambled),
            Self::Crossword | Self::Matching => Some(Use::Clued),
            Self::Newspaper => Some(Use::Offered),
            Self::Target | Self::Wheel | Self::Polygon | Self::Bee | Self::Codeword => None,
        }
    }

    pub const fn has_subject(self) -> bool {
        self.usage().is_some()
    }

    fn scale(self, brief: &Brief) -> Scale {
        // The side and the words for easy, medium and hard: in ordinary print, and then in large.
        let [ordinary, large] = match self {
            Self::WordSearch => [[(12, 14), (14, 18), (15, 22)], [(10, 10), (11, 12), (12, 14)]],
            Self::Shaped => [[(9, 10), (10, 13), (11, 16)], [(8, 8), (9, 10), (9, 12)]],
            Self::Crossword => [[(13, 14), (14, 17), (15, 20)], [(12, 11), (13, 12), (13, 14)]],
            Self::FillIn => [[(13, 15), (14, 19), (15, 23)], [(12, 12), (13, 14), (13, 16)]],
            Self::Newspaper => {
                [[11, 13, 13], [9, 11, 11]].map(|sides| sides.map(|side| (side, NEWSPAPER_WORDS)))
            }
            // A codeword's words are the letters that it gives.
            Self::Codeword => [[(11, 6), (13, 4), (13, 2)], [(11, 6), (11, 4), (11, 2)]],
            Self::Scramble => [[(6, 10), (8, 12), (10, 14)], [(6, 7), (8, 8), (9, 8)]],
            Self::Matching => [[(15, 8), (15, 10), (15, 14)], [(12, 6), (12, 7), (12, 8)]],
            Self::Target | Self::Wheel | Self::Polygon | Self::Bee => [[(0, 0); 3]; 2],
        };
        let scales = if brief.is_large_print { large } else { ordinary };
        let (side, words) = scales[brief.difficulty as usize];
        Scale { side, words }
    }

    pub(super) fn hand(self, brief: &Brief, stock: &Stock) -> Option<Hand> {
        let (usage, Scale { side, words }) = (self.usage()?, self.scale(brief));
        let (most, longest) = match brief.is_large_print {
            _ if !stock.is_own() || usage == Use::Offered => (words, side),
            true if brief.is_folded => (words, LONGEST_FOLDED_WORD),
            true => (words, LONGEST_LARGE_WORD),
            false => (words * 3 / 2, LONGEST_OWN_WORD),
        };
        Some(Hand { usage, count: words, most, longest })
    }
}

/// `None` if the order cannot be carried out at all.
pub fn task(order: &Order, brief: &Brief, materials: &Materials, attempt: u64) -> Option<Task> {
    let (recipe, seed) = (order.origin.recipe, order.seed.wrapping_add(attempt));
    // Every long search of a few words ends at the same layout, which a later attempt must avoid.
    let effort = (seed, FREEFORM_STEPS >> (2 * attempt));
    let scale @ Scale { side, .. } = recipe.scale(brief);
    match recipe {
        Recipe::WordSearch | Recipe::Shaped => word_search(order, side, brief, materials, seed),
        Recipe::Crossword => Some(freeform(order, side, brief, effort, Some)),
        Recipe::FillIn => Some(freeform(order, side, brief, effort, fill_ins::of)),
        Recipe::Newspaper => newspaper(order, side, materials, seed),
        Recipe::Codeword => codeword(scale, materials, seed),
        Recipe::Scramble => Some(at_once(scramble(order, brief, materials, seed))),
        Recipe::Matching => Some(at_once(matching(order, seed))),
        Recipe::Target => Some(at_once(target(Variant::Target, brief, materials, seed))),
        Recipe::Wheel => Some(at_once(target(Variant::Wheel, brief, materials, seed))),
        Recipe::Polygon => Some(at_once(target(Variant::Polygon, brief, materials, seed))),
        Recipe::Bee => Some(at_once(target(Variant::Bee, brief, materials, seed))),
    }
}

/// Runs an engine until it finishes or has had `steps`.
fn budgeted<E: Engine + 'static>(
    mut engine: E,
    mut steps: usize,
    finish: impl Fn(&E) -> Option<Puzzle> + 'static,
) -> Task {
    Box::new(move || {
        if steps == 0 || engine.is_finished() {
            return Poll::Ready(finish(&engine));
        }
        steps -= 1;
        engine.step();
        Poll::Pending
    })
}

/// For a puzzle that takes no search.
fn at_once(mut puzzle: Option<Puzzle>) -> Task {
    Box::new(move || Poll::Ready(puzzle.take()))
}

fn longest_word(order: &Order) -> usize {
    order.entries.iter().map(|entry| entry.letters(order.spelling).len()).max().unwrap_or(0)
}

fn word_search(
    order: &Order,
    side: usize,
    brief: &Brief,
    materials: &Materials,
    seed: u64,
) -> Option<Task> {
    let words: Vec<_> = order.entries.iter().map(|entry| entry.letters(order.spelling)).collect();
    // Any fuller, and the user's words would not all go in.
    let roomy = (words.iter().map(Vec::len).sum::<usize>() * 3 / 2).isqrt() + 1;
    let roomy = if order.is_own() && !brief.is_large_print { roomy } else { 0 };
    let shapes = if brief.is_large_print { &PLUMP_SHAPES[..] } else { &Shape::ALL };
    let shape = shapes.choose(&mut seeded(seed)).filter(|_| order.origin.recipe == Recipe::Shaped);
    let side = match shape {
        Some(_) => brief.is_large_print.then_some(LARGE_SHAPE_SIDE),
        None => Some(side.max(roomy)),
    };
    let problem = word_search::Problem {
        words,
        shape: shape.copied(),
        size: side.map(|side| Size::square(side.max(longest_word(order)))),
        directions: brief.difficulty.directions().to_vec(),
        overlap: brief.difficulty.overlap(),
        ..Default::default()
    };
    let hider = Hider::new(&problem, &materials.offensive, seed).ok()?;
    let spec = SearchSpec {
        info: Info::default(),
        entries: order.entries.clone(),
        problem,
        message: String::new(),
        lower_case: false,
        by_clues: false,
    };
    Some(budgeted(hider, SEARCH_STEPS, move |hider| {
        let search = spec.puzzle(&hider.best());
        (search.words.len() > 1).then_some(Puzzle::WordSearch(search))
    }))
}

fn freeform(
    order: &Order,
    side: usize,
    brief: &Brief,
    (seed, tidy_steps): (u64, usize),
    finish: fn(Crossword) -> Option<Crossword>,
) -> Task {
    let word = |entry: &Entry| freeform::Word::new(entry.letters(order.spelling));
    // The user's words all go in, on whatever board that takes.
    let is_bounded = !order.is_own() || brief.is_large_print;
    let size = is_bounded.then(|| Size::square(side.max(longest_word(order))));
    let words = order.entries.iter().map(word).collect();
    let spec = CrosswordSpec {
        info: Info::default(),
        entries: order.entries.clone(),
        spelling: order.spelling,
        problem: freeform::Problem { words, size, avoid: Vec::new() },
    };
    let (mut builder, mut steps) = (Builder::new(&spec.problem, seed), 0);
    Box::new(move || {
        builder.step();
        steps += 1;
        let enough = if builder.has_every_word() { tidy_steps } else { FREEFORM_STEPS };
        if steps < enough && !builder.is_finished() {
            return Poll::Pending;
        }
        let crossword = Some(spec.puzzle(&builder.best())).filter(|it| it.clues.len() > 1);
        Poll::Ready(crossword.and_then(finish).map(Puzzle::Crossword))
    })
}

/// A British lattice, which holds more of a subject's words than a fully checked grid, in fewer clues.
fn newspaper(order: &Order, side: usize, materials: &Materials, seed: u64) -> Option<Task> {
    let problem = DesignProblem {
        words: order.entries.iter().map(|entry| entry.word.clone()).collect(),
        are_words_own: order.is_own(),
        min_score: BANK_SCORE,
        wanted_score: Some(BANK_SCORE),
        polish: true,
        ..DesignProblem::pattern(side, Style::British)
    };
    let designer = Designer::new(materials.fill_list.clone()?, &problem, seed).ok()?;
    let (entries, clues) = (order.entries.clone(), Rc::clone(&materials.clues));
    Some(budgeted(designer, NEWSPAPER_STEPS, move |designer| {
        let grid = &designer.drafts().first()?.fill.grid;
        let mut crossword = Crossword::from_pattern(Info::default(), grid);
        for clue in &mut crossword.clues {
            let given = entries.iter().find(|it| key_of(&it.word) == key_of(&clue.answer));
            let banked = || {
                let first = bank_clues(&clues, &clue.answer).into_iter().next()?;
                Some(Entry::new(clues.written(&clue.answer)?, first))
            };
            let entry = given.cloned().or_else(banked)?;
            (clue.enumeration, clue.text) = (entry.enumeration(), entry.clue);
        }
        Some(Puzzle::Crossword(crossword))
    }))
}

fn codeword(scale: Scale, materials: &Materials, seed: u64) -> Option<Task> {
    let problem = codeword::Problem { side: scale.side, words: Vec::new() };
    let maker = codeword::Maker::new(materials.codeword_words.as_ref()?, &problem, seed).ok()?;
    Some(budgeted(maker, CODEWORD_STEPS, move |maker| {
        Some(Puzzle::Codeword(maker.coded()?.puzzle(Info::default(), scale.words)))
    }))
}

/// Its title is the only clue.
fn scramble(order: &Order, brief: &Brief, materials: &Materials, seed: u64) -> Option<Puzzle> {
    let first_letters = brief.difficulty != Difficulty::Hard;
    let spec = ScrambleSpec {
        entries: order.entries.clone(),
        spelling: order.spelling,
        options: ScrambleOptions { clues: false, first_letters, ..ScrambleOptions::default() },
        ..ScrambleSpec::default()
    };
    let (scramble, _) = spec.make(&materials.offensive, seed);
    (scramble.words.len() > 1).then_some(Puzzle::Scramble(scramble))
}

fn matching(order: &Order, seed: u64) -> Option<Puzzle> {
    let language = order.spelling.language.unwrap_or_default();
    let spec = MatchingSpec { entries: order.entries.clone(), language, info: Info::default() };
    spec.make(seed).ok().map(|(matching, _)| Puzzle::Matching(matching))
}

fn target(variant: Variant, brief: &Brief, materials: &Materials, seed: u64) -> Option<Puzzle> {
    use target::Difficulty::{Easy, Hard, Medium};
    let difficulty = [Easy, Medium, Hard][brief.difficulty as usize];
    let letters = target::make(&materials.dictionary, variant, difficulty, seed)?;
    let rules = Rules::of(variant);
    let solution = target::solve(&materials.dictionary, &letters, rules);
    Some(Puzzle::Target(solution.puzzle(&letters, rules)))
}
