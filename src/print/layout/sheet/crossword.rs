//! The sheets of a crossword, and of the fill-in puzzle that one with no clues becomes.

use std::collections::BTreeSet;

use super::{CLUE_COLUMNS, Sheet, alphabetical, bank, by_length};
use crate::formats::export::clue_list::{ListedClue, listed_clues};
use crate::grid::{Position, Slot};
use crate::print::layout::crossword_figure::CrosswordFigure;
use crate::print::layout::list::{Item, List, Marker, Section};
use crate::print::layout::wrap::printable;
use crate::print::{Options, given_letters};
use crate::puzzle::{Crossword, Info, StartedFillIn, fill_in_starter};
use crate::text::{Accents, letters};

const FILL_IN: &str = "Fill-in puzzle";
const FILL_IN_INSTRUCTION: &str = "Fit each word into the grid. One is already in place.";

pub fn worksheet<'a>(crossword: &'a Crossword, options: &'a Options) -> Sheet<'a> {
    if let Some(started) = StartedFillIn::of(crossword) {
        return started_fill_in(crossword, started, options);
    }
    let starter = starter(crossword, options);
    let mut given = given_cells(crossword);
    given.extend(starter.iter().flat_map(|slot| slot.segment.positions()));
    // These options are offered only for a filled grid, and may have been left on since.
    if crossword.is_filled() {
        given_letters::top_up(crossword, &mut given, options.given_percent);
    }
    let (instruction, list) = match starter {
        Some(_) => (FILL_IN_INSTRUCTION, bank(by_length(answers(crossword, starter, options)))),
        None => ("", clues(crossword, options)),
    };
    let figure =
        CrosswordFigure::new(crossword, |at| given.contains(&at), starter.is_none(), options);
    Sheet { instruction, ..Sheet::new(&crossword.info, kind(starter), Box::new(figure), list) }
}

/// A fill-in puzzle that came without its answers has its word bank in its notes.
fn started_fill_in<'a>(
    crossword: &'a Crossword,
    started: StartedFillIn,
    options: &'a Options,
) -> Sheet<'a> {
    let given = given_cells(crossword);
    let slots = crossword.slots().into_iter().map(|slot| slot.segment);
    let placed: Vec<_> = (slots.filter(|slot| slot.positions().all(|at| given.contains(&at))))
        .filter_map(|slot| Some(letters(&crossword.solution_of(slot)?, Accents::Ignore)))
        .collect();
    let item = |(length, word): (usize, String)| {
        let marker = Marker::Box { ticked: placed.contains(&letters(&word, Accents::Ignore)) };
        (length, Item::new(marker, printable(&options.cased(&word))))
    };
    let list = bank(by_length(started.words.into_iter().map(item)));
    let figure = CrosswordFigure::new(crossword, |at| given.contains(&at), false, options);
    let info = Info { notes: started.own_notes.into(), ..crossword.info.clone() };
    Sheet { instruction: FILL_IN_INSTRUCTION, ..Sheet::new(&info, FILL_IN, Box::new(figure), list) }
}

fn given_cells(crossword: &Crossword) -> BTreeSet<Position> {
    crossword.lights().filter(|(_, light)| light.given).map(|(position, _)| position).collect()
}

pub fn key<'a>(crossword: &'a Crossword, options: &'a Options) -> Option<Sheet<'a>> {
    let starter = starter(crossword, options);
    crossword.is_filled().then(|| {
        let figure = CrosswordFigure::new(crossword, |_| true, starter.is_none(), options);
        let sheet = Sheet::new(&crossword.info, kind(starter), Box::new(figure), bank(Vec::new()));
        Sheet { is_key: true, ..sheet }
    })
}

fn starter(crossword: &Crossword, options: &Options) -> Option<Slot> {
    fill_in_starter(crossword).filter(|_| options.fill_in)
}

fn kind(starter: Option<Slot>) -> &'static str {
    if starter.is_some() { FILL_IN } else { "Crossword" }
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
        let words = answers(crossword, None, options).into_iter().map(|(_, item)| item);
        list.sections.push(alphabetical("Word bank", words));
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
