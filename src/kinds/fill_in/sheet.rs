//! The sheet of a fill-in puzzle. It has no key, since a crossword is one only without its answers.

use super::FillIn;
use crate::kinds::Kind;
use crate::kinds::crossword::figure::CrosswordFigure;
use crate::kinds::crossword::sheet::given_cells;
use crate::print::Options;
use crate::print::layout::list::{Item, Marker};
use crate::print::layout::sheet::{Printable, Sheet, bank, by_length};
use crate::print::layout::wrap::printable;
use crate::text::spells;

pub const INSTRUCTION: &str = "Fit each word into the grid. One is already in place.";

impl Printable for FillIn {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        let (crossword, given) = (&self.crossword, given_cells(&self.crossword));
        let slots = crossword.slots().into_iter().map(|slot| slot.segment);
        let placed: Vec<_> = (slots.filter(|slot| slot.positions().all(|at| given.contains(&at))))
            .filter_map(|slot| crossword.solution_of(slot))
            .collect();
        let item = |(length, word): &(usize, String)| {
            let marker = Marker::Box { ticked: placed.iter().any(|it| spells(word, it)) };
            (*length, Item::new(marker, printable(&options.cased(word))))
        };
        let list = bank(by_length(self.bank.0.iter().map(item), options));
        let figure = CrosswordFigure::new(crossword, |at| given.contains(&at), false, options);
        let sheet = Sheet::new(&crossword.info, Self::NAME, Box::new(figure), list);
        Sheet { instruction: INSTRUCTION, ..sheet }
    }

    fn key<'a>(&'a self, _: &'a Options) -> Option<Sheet<'a>> {
        None
    }
}
