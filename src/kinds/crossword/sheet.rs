//! The sheets of a crossword, and of the fill-in puzzle that one with no clues becomes.

use std::collections::BTreeSet;

use super::figure::CrosswordFigure;
use super::{Crossword, given_letters};
use crate::formats::export::clue_list::{ListedClue, listed_clues};
use crate::grid::{Position, Slot};
use crate::kinds::Kind;
use crate::kinds::fill_in::{self, FillIn, fill_in_starter};
use crate::print::Options;
use crate::print::layout::list::{Item, List, Marker, Section};
use crate::print::layout::sheet::{
    CLUE_COLUMNS, Printable, Sheet, alphabetical_by, bank, by_length, with_word_in_grid,
};
use crate::print::layout::wrap::printable;

impl Printable for Crossword {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        let starter = starter(self, options);
        let mut given = given_cells(self);
        given.extend(starter.iter().flat_map(|slot| slot.segment.positions()));
        // These options are offered only for a filled grid, and may have been left on since.
        if self.is_filled() {
            given_letters::top_up(self, &mut given, options.given_percent);
        }
        let (instruction, list) = match starter {
            Some(_) => (
                fill_in::sheet::INSTRUCTION,
                bank(by_length(answers(self, starter, options), options)),
            ),
            None if lacks_articles(self, options) => {
                ("Write each answer without its article.", clues(self, options))
            }
            None => ("", clues(self, options)),
        };
        let figure =
            CrosswordFigure::new(self, |at| given.contains(&at), starter.is_none(), options);
        Sheet { instruction, ..Sheet::new(&self.info, kind(starter), Box::new(figure), list) }
    }

    fn key<'a>(&'a self, options: &'a Options) -> Option<Sheet<'a>> {
        let starter = starter(self, options);
        self.is_filled().then(|| {
            // Numbers would be too small to read in a small key, and crowd the letters in a large.
            let numbered = starter.is_none() && !options.small_key && !options.large_print;
            let figure = CrosswordFigure::new(self, |_| true, numbered, options);
            let sheet = Sheet::new(&self.info, kind(starter), Box::new(figure), bank(Vec::new()));
            Sheet { is_key: true, ..sheet }
        })
    }
}

pub fn given_cells(crossword: &Crossword) -> BTreeSet<Position> {
    crossword.lights().filter(|(_, light)| light.given).map(|(position, _)| position).collect()
}

fn lacks_articles(crossword: &Crossword, options: &Options) -> bool {
    let mut words = answers(crossword, None, options).into_iter().map(with_word_in_grid);
    words.any(|(in_grid, item)| in_grid != item.text)
}

fn starter(crossword: &Crossword, options: &Options) -> Option<Slot> {
    fill_in_starter(crossword).filter(|_| options.fill_in)
}

fn kind(starter: Option<Slot>) -> &'static str {
    if starter.is_some() { FillIn::NAME } else { Crossword::NAME }
}

/// An unfilled grid with no clues is printed bare, for a constructor to work on.
fn clues(crossword: &Crossword, options: &Options) -> List {
    let mut list = List { sections: Vec::new(), preferred_columns: CLUE_COLUMNS };
    if crossword.has_clues() || crossword.is_filled() {
        let section = |clues: &[ListedClue]| Section {
            heading: clues[0].name.axis.to_string(),
            items: clues.iter().map(clue).collect(),
        };
        let clues = listed_clues(crossword);
        list.sections.extend(clues.chunk_by(|a, b| a.name.axis == b.name.axis).map(section));
    }
    if options.word_bank && crossword.is_filled() {
        let words = answers(crossword, None, options).into_iter().map(with_word_in_grid);
        list.sections.push(alphabetical_by("Word bank", words));
        list.preferred_columns += 1;
    }
    list
}

fn clue(clue: &ListedClue) -> Item {
    Item::clue(clue.name.number, &clue.text, &clue.enumeration)
}

/// Each answer that is known, with its length in cells and a box that is ticked for the starter.
fn answers(crossword: &Crossword, starter: Option<Slot>, options: &Options) -> Vec<(usize, Item)> {
    let item = |(slot, answer): (Slot, String)| {
        let marker = Marker::Box { ticked: Some(slot) == starter };
        (slot.segment.len, Item::new(marker, printable(&options.cased(&answer))))
    };
    crossword.written_answers().into_iter().map(item).collect()
}
