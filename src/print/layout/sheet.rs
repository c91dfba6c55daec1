//! What each kind of puzzle, and its key, puts on paper.

use std::collections::BTreeMap;

use super::crossword_figure::{CrosswordFigure, Shown};
use super::figure::Figure;
use super::list::{Item, List, Marker, Section};
use super::word_search_figure::WordSearchFigure;
use super::wrap::{NO_BREAK_SPACE, printable};
use crate::formats::export::clue_list::{ListedClue, has_clues, listed_clues};
use crate::grid::Slot;
use crate::print::fill_in::{fill_in_starter, is_filled};
use crate::puzzle::{Crossword, HiddenWord, Info, Puzzle, WordSearch};
use crate::text::{Accents, letters};

/// Across and Down, side by side.
const CLUE_COLUMNS: usize = 2;
/// Single words look lost in wider columns.
const BANK_COLUMNS: usize = 4;

pub struct Sheet<'a> {
    pub info: &'a Info,
    /// The title of a puzzle that has none.
    pub kind: &'static str,
    pub is_key: bool,
    /// What the solver is to do, where the puzzle does not make it plain.
    pub instruction: &'static str,
    pub figure: Box<dyn Figure + 'a>,
    pub list: List,
}

impl<'a> Sheet<'a> {
    pub fn puzzle(puzzle: &'a Puzzle) -> Self {
        match puzzle {
            Puzzle::Crossword(crossword) => Self::crossword(crossword, false),
            Puzzle::WordSearch(search) => Self::word_search(search, false),
        }
    }

    /// `None` for a crossword whose solution is not complete.
    pub fn key(puzzle: &'a Puzzle) -> Option<Self> {
        match puzzle {
            Puzzle::Crossword(crossword) => {
                is_filled(crossword).then(|| Self::crossword(crossword, true))
            }
            Puzzle::WordSearch(search) => Some(Self::word_search(search, true)),
        }
    }

    fn crossword(crossword: &'a Crossword, is_key: bool) -> Self {
        let starter = fill_in_starter(crossword);
        let shown = if is_key { Shown::Solution } else { Shown::Given(starter) };
        let (instruction, list) = match starter {
            _ if is_key => ("", bank(Vec::new())),
            Some(starter) => (
                "Fit each word into the grid. One is already in place.",
                bank(answers_by_length(crossword, starter)),
            ),
            None => ("", List { sections: clues(crossword), preferred_columns: CLUE_COLUMNS }),
        };
        Self {
            info: &crossword.info,
            kind: if starter.is_some() { "Fill-in puzzle" } else { "Crossword" },
            is_key,
            instruction,
            figure: Box::new(CrosswordFigure::new(crossword, shown, starter.is_none())),
            list,
        }
    }

    fn word_search(search: &'a WordSearch, is_key: bool) -> Self {
        let item = |marker, word: &HiddenWord| Item::new(marker, printable(&word.entry.word));
        let (instruction, section) = if is_key {
            let absent = search.words.iter().filter(|word| word.places.is_empty());
            ("", alphabetical("Not in the grid", absent.map(|word| item(Marker::None, word))))
        } else {
            let items = search.words.iter().map(|word| item(Marker::Box { ticked: false }, word));
            ("Find each word in the grid.", alphabetical("", items))
        };
        Self {
            info: &search.info,
            kind: "Word search",
            is_key,
            instruction,
            figure: Box::new(WordSearchFigure { search, is_key }),
            list: bank(vec![section]),
        }
    }
}

fn bank(sections: Vec<Section>) -> List {
    List { sections, preferred_columns: BANK_COLUMNS }
}

fn alphabetical(heading: &str, items: impl IntoIterator<Item = Item>) -> Section {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_by_cached_key(|item| letters(&item.text, Accents::Ignore));
    Section { heading: heading.to_owned(), items }
}

fn clues(crossword: &Crossword) -> Vec<Section> {
    if !has_clues(crossword) {
        return Vec::new();
    }
    let section = |clues: &[ListedClue]| Section {
        heading: clues[0].name.axis.to_string(),
        items: clues.iter().map(clue).collect(),
    };
    listed_clues(crossword).chunk_by(|a, b| a.name.axis == b.name.axis).map(section).collect()
}

fn clue(clue: &ListedClue) -> Item {
    let marker = Marker::Number(clue.name.number);
    let (text, enumeration) = (printable(&clue.text), printable(&clue.enumeration));
    if text.is_empty() {
        Item { marker, text: enumeration, after_blank: true }
    } else {
        Item::new(marker, format!("{text}{NO_BREAK_SPACE}{enumeration}").trim_end().to_owned())
    }
}

fn answers_by_length(crossword: &Crossword, starter: Slot) -> Vec<Section> {
    // The answer of a linked clue spans several slots, each of which is a word of the bank.
    let as_written: BTreeMap<_, _> = crossword
        .clues
        .iter()
        .filter(|clue| clue.continued.is_empty() && !clue.answer.is_empty())
        .map(|clue| (clue.slot, &clue.answer))
        .collect();
    let mut by_length: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for slot in crossword.slots() {
        let in_grid = crossword.solution_of(slot.segment).unwrap_or_default();
        let answer = printable(as_written.get(&slot.name).copied().unwrap_or(&in_grid));
        let marker = Marker::Box { ticked: slot == starter };
        by_length.entry(slot.segment.len).or_default().push(Item::new(marker, answer));
    }
    let section = |(length, items)| alphabetical(&format!("{length} letters"), items);
    by_length.into_iter().map(section).collect()
}
