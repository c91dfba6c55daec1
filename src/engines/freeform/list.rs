//! A problem as the search sees it: words in a fixed order, with numbers for letters.

use std::cmp::Reverse;

use super::geometry::{CANVAS, Place, Rect};
use super::homes::Homes;
use super::index::Index;
use super::item::{Code, Item, WordId};
use super::{Hold, Problem};
use crate::grid::{Segment, Size};
use crate::limits::BOARD_SIDE;
use crate::text::Alphabet;

/// A single letter is no entry.
pub const SHORTEST_WORD: usize = 2;
/// Letters to 100 cells beyond which a list will not fit. The densest layouts hold about 65.
const CROWDED_PERCENT: usize = 74;

pub struct List {
    /// Shortest first, and in an order that owes nothing to the order in the problem.
    pub items: Vec<Item>,
    pub index: Index,
    pub alphabet: Alphabet,
    /// Every word of the problem, in the problem's order.
    pub spellings: Vec<Vec<Code>>,
    pub given_size: Option<Size>,
    /// The given board, when holds tie it to one part of the canvas.
    pub fixed_board: Option<Rect>,
    /// The layouts to differ from, by id.
    pub avoid: Vec<Vec<Option<Segment>>>,
    /// The earlier layout that the pins were taken from, if it is known.
    pub pinned_layout: Option<Vec<Option<Place>>>,
    pub joinable: Vec<WordId>,
    pub apart: Vec<WordId>,
    /// The most words that a layout could have: the joinable ones, and the rest that may be apart.
    pub goal: usize,
    /// Whether any word is kept, so that an earlier layout is being edited.
    pub editing: bool,
}

impl List {
    pub fn new(problem: &Problem) -> Self {
        let words = &problem.words;
        let alphabet = Alphabet::of(words.iter().flat_map(|word| &word.letters));
        let code = |letter| alphabet.code(letter).map(|code| code as Code);
        let spellings: Vec<Vec<_>> =
            words.iter().map(|word| word.letters.iter().filter_map(code).collect()).collect();
        let given_size = problem
            .size
            .map(|size| Size { rows: size.rows.min(BOARD_SIDE), cols: size.cols.min(BOARD_SIDE) });
        let largest = given_size.unwrap_or(Size::square(BOARD_SIDE));
        let homes = Homes::new(problem, largest);

        let fits =
            |len| (SHORTEST_WORD..=largest.longer_side()).contains(&len) && largest.area() > 0;
        let mut items: Vec<_> = (words.iter().zip(&spellings).enumerate())
            .filter(|(_, (_, codes))| fits(codes.len()))
            .map(|(source, (word, codes))| {
                let home = word.hold.and_then(|hold| homes.place(hold.segment(), codes.len()));
                Item {
                    source,
                    codes: codes.clone(),
                    must_have: word.must_have,
                    apart: word.apart,
                    home,
                    pinned: home.is_some() && matches!(word.hold, Some(Hold::Pinned(_))),
                    joinable: false,
                }
            })
            .collect();
        items.sort_by_cached_key(|item| {
            let Item { codes, must_have, apart, home, pinned, .. } = item;
            (codes.len(), codes.clone(), *must_have, *apart, *home, *pinned)
        });
        let joinable = largest_group(&items, alphabet.letters().len());
        joinable.iter().for_each(|&word| items[word].joinable = true);

        let by_id = |layout: &Vec<Option<Segment>>| {
            items.iter().map(|item| layout.get(item.source).copied().flatten()).collect()
        };
        let avoid: Vec<Vec<_>> = problem.avoid.iter().map(by_id).collect();
        let is_held = items.iter().any(|item| item.home.is_some());
        Self {
            index: Index::new(&items),
            fixed_board: given_size.filter(|_| is_held).map(Rect::centred),
            pinned_layout: homes.pinned_layout(&items, &avoid),
            apart: (0..items.len()).filter(|&word| items[word].apart).collect(),
            goal: items.iter().filter(|item| item.joinable || item.apart).count(),
            editing: items.iter().any(|item| item.home.is_some() && !item.pinned),
            items,
            alphabet,
            spellings,
            given_size,
            avoid,
            joinable,
        }
    }

    pub fn largest_size(&self) -> Size {
        self.given_size.unwrap_or(Size::square(BOARD_SIDE))
    }

    /// Whether a layout may cover this much of the canvas.
    pub fn allows(&self, rect: Rect) -> bool {
        let (size, largest) = (rect.size(), self.largest_size());
        size.rows <= largest.rows
            && size.cols <= largest.cols
            && self.fixed_board.unwrap_or(CANVAS).contains(rect)
    }

    /// Whether a word that a reroll should move would lie as before, beside the pins.
    pub fn is_stale(&self, word: WordId, place: Place) -> bool {
        let earlier = self.pinned_layout.as_ref().filter(|_| !self.editing);
        earlier.is_some_and(|places| places[word] == Some(place) && !self.items[word].pinned)
    }

    /// The words that count towards the goal, shortest first.
    pub fn wanted(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.items.iter().filter(|item| item.joinable || item.apart)
    }

    pub fn wanted_letters(&self) -> usize {
        self.wanted().map(|item| item.codes.len()).sum()
    }

    /// Whether there are clearly more words than the board can hold.
    pub fn is_crowded(&self) -> bool {
        100 * self.wanted_letters() > CROWDED_PERCENT * self.largest_size().area()
    }

    pub fn longest_wanted(&self) -> usize {
        self.wanted().next_back().map_or(0, |item| item.codes.len())
    }
}

/// Of the groups that shared letters link, the one with most to lose by being left out.
fn largest_group(items: &[Item], letters: usize) -> Vec<WordId> {
    let mut words_with = vec![Vec::new(); letters];
    for (word, item) in items.iter().enumerate() {
        item.codes.iter().for_each(|&code| words_with[code as usize].push(word));
    }
    let mut grouped = vec![false; items.len()];
    let mut groups = Vec::new();
    for founder in 0..items.len() {
        let mut group = Vec::new();
        let mut reached = vec![founder];
        while let Some(word) = reached.pop() {
            if !std::mem::replace(&mut grouped[word], true) {
                group.push(word);
                for &code in &items[word].codes {
                    reached.append(&mut words_with[code as usize]);
                }
            }
        }
        group.sort_unstable();
        groups.push(group);
    }
    let stake = |group: &Vec<WordId>| {
        let count = |test: fn(&Item) -> bool| group.iter().filter(|&&at| test(&items[at])).count();
        Reverse([
            count(|item| !item.apart && item.pinned),
            count(|item| !item.apart && item.must_have),
            count(|item| !item.apart),
            group.len(),
            count(|item| item.home.is_some()),
            group.iter().map(|&word| items[word].codes.len()).sum(),
        ])
    };
    groups.into_iter().min_by_key(stake).unwrap_or_default()
}
