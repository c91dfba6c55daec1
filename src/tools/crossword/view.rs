//! What follows from a crossword's work: the puzzle, its numbers and where each word went.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Work;
use crate::engines::freeform::LeftOut;
use crate::grid::{Axis, Position, Segment, Slot};
use crate::kinds::Puzzle;
use crate::kinds::crossword::Crossword;
use crate::session::word_table::Survey;

#[derive(Debug, Default)]
pub struct View {
    pub survey: Rc<Survey>,
    pub puzzle: Option<Rc<Puzzle>>,
    /// Rows, with where each is or why it is not.
    pub placed: Vec<(usize, Segment)>,
    pub left_out: Vec<(usize, LeftOut)>,
    /// Whether the layout is for other words or another board.
    pub is_stale: bool,
    /// In reading order. A layout that is replaced before it is shown never needs them.
    slots: OnceCell<Vec<Slot>>,
}

impl View {
    pub(super) fn of(work: &Work, survey: Rc<Survey>) -> Self {
        let words = &survey.usable;
        let known: Vec<_> = (words.iter())
            .filter_map(|word| Some((word.row, *work.layout.places.get(&word.key)?)))
            .collect();
        let placed: Vec<_> =
            known.iter().filter_map(|&(row, place)| Some((row, place.ok()?))).collect();
        let puzzle = || {
            let Work { table, layout, .. } = work;
            let entries: Vec<_> = placed.iter().map(|&(row, _)| work.entry(row)).collect();
            let entries = entries.iter().zip(placed.iter().map(|&(_, place)| place));
            let info = work.credits.titled(&table.title);
            let mut crossword =
                Crossword::from_placements(info, layout.size, entries, table.spelling());
            work.drafts.mark(&mut crossword);
            crossword
        };
        let has_same_words = known.len() == words.len() && words.len() == work.layout.places.len();
        Self {
            puzzle: (!placed.is_empty()).then(|| Rc::new(Puzzle::Crossword(puzzle()))),
            left_out: known.iter().filter_map(|&(row, place)| Some((row, place.err()?))).collect(),
            is_stale: !words.is_empty() && (!has_same_words || work.layout.asked != work.size),
            placed,
            survey,
            slots: OnceCell::new(),
        }
    }

    pub fn number_at(&self, cell: Position) -> Option<usize> {
        self.slots_from(cell).next().map(|slot| slot.name.number)
    }

    /// The number and the row of each word along an axis, in order.
    pub fn clues(&self, axis: Axis) -> Vec<(usize, usize)> {
        let numbered = |&(row, place): &(usize, Segment)| {
            let slot = self.slots_from(place.start).find(|slot| slot.segment == place)?;
            Some((slot.name.number, row))
        };
        let on_axis = self.placed.iter().filter(|(_, place)| place.direction == axis.direction());
        let mut clues: Vec<_> = on_axis.filter_map(numbered).collect();
        clues.sort_by_key(|&(number, _)| number);
        clues
    }

    fn slots_from(&self, cell: Position) -> impl Iterator<Item = &Slot> {
        let slots = self.slots.get_or_init(|| match self.puzzle.as_deref() {
            Some(Puzzle::Crossword(crossword)) => crossword.slots(),
            _ => Vec::new(),
        });
        let first = slots.partition_point(|slot| slot.segment.start < cell);
        slots[first..].iter().take_while(move |slot| slot.segment.start == cell)
    }
}
