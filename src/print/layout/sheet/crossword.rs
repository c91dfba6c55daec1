//! The sheets of a crossword, and of the fill-in puzzle that one with no clues becomes.

use std::collections::BTreeSet;

use super::{CLUE_COLUMNS, Sheet, alphabetical, bank, by_length};
use crate::formats::export::clue_list::{ListedClue, listed_clues};
use crate::grid::Slot;
use crate::print::layout::crossword_figure::CrosswordFigure;
use crate::print::layout::list::{Item, List, Marker, Section};
use crate::print::layout::wrap::printable;
use crate::print::{Options, given_letters};
use crate::puzzle::{Crossword, fill_in_starter};

pub fn worksheet<'a>(crossword: &'a Crossword, options: &'a Options) -> Sheet<'a> {
    let starter = starter(crossword, options);
    let marked = crossword.lights().filter(|(_, light)| light.given);
    let mut given: BTreeSet<_> = marked.map(|(position, _)| position).collect();
    given.extend(starter.iter().flat_map(|slot| slot.segment.positions()));
    given_letters::top_up(crossword, &mut given, options.given_percent);
    let (instruction, list) = match starter {
        Some(_) => (
            "Fit each word into the grid. One is already in place.",
            bank(by_length(answers(crossword, starter, options))),
        ),
        None => ("", clues(crossword, options)),
    };
    let figure =
        CrosswordFigure::new(crossword, |at| given.contains(&at), starter.is_none(), options);
    Sheet {
        info: &crossword.info,
        kind: kind(starter),
        is_key: false,
        instruction,
        figure: Box::new(figure),
        list,
    }
}

pub fn key<'a>(crossword: &'a Crossword, options: &'a Options) -> Option<Sheet<'a>> {
    let starter = starter(crossword, options);
    crossword.is_filled().then(|| Sheet {
        info: &crossword.info,
        kind: kind(starter),
        is_key: true,
        instruction: "",
        figure: Box::new(CrosswordFigure::new(crossword, |_| true, starter.is_none(), options)),
        list: bank(Vec::new()),
    })
}

fn starter(crossword: &Crossword, options: &Options) -> Option<Slot> {
    fill_in_starter(crossword).filter(|_| options.fill_in)
}

fn kind(starter: Option<Slot>) -> &'static str {
    if starter.is_some() { "Fill-in puzzle" } else { "Crossword" }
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
    if options.word_bank {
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
