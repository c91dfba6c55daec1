//! Random changes to a layout.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::super::problem::Constraints;
use super::layout::{Layout, Span};
use crate::engines::Random;
use crate::grid::Axis;
use crate::lexicon::scored::{ScoredList, WordId};

/// A move draws up to so many words, to find one that would displace no more than one other.
const DRAWS: usize = 8;

/// The words to place.
pub struct Words {
    pub list: Rc<ScoredList>,
    /// In order of length.
    all: Vec<WordId>,
    pub theme: Vec<WordId>,
}

impl Words {
    pub fn new(list: Rc<ScoredList>, constraints: &Constraints) -> Self {
        let find = |words: &[Vec<_>]| Vec::from_iter(words.iter().filter_map(|it| list.find(it)));
        let theme = find(&constraints.theme);
        let mut all = [find(&constraints.others), theme.clone()].concat();
        all.sort_by_key(|word| word.length());
        Self { list, all, theme }
    }

    fn of_length(&self, length: usize) -> &[WordId] {
        let first_of = |length| self.all.partition_point(|word| word.length() < length);
        &self.all[first_of(length)..first_of(length + 1)]
    }
}

fn below(count: usize, random: &mut Random) -> usize {
    random.random_range(0..count as u32) as usize
}

/// Puts a word in a slot, makes a slot for a word, moves blocks or takes a word out.
/// `None` if the draw came to nothing.
pub fn change(layout: &mut Layout, words: &Words, random: &mut Random) -> Option<()> {
    let axis = if random.random() { Axis::Across } else { Axis::Down };
    let mut lines = std::iter::repeat_with(|| below(layout.side, random));
    let line = lines.find(|&line| layout.has_entries(line))?;
    let cell = Span { axis, line, start: below(layout.side, random), len: 1 };
    let slot = layout.runs(axis, line).find(|run| run.end() > cell.start);
    let (before, list) = (layout.placed.len(), &*words.list);
    let has_room = |&(word, span): &_| layout.displaced(word, span, list) <= 1;
    let (word, span) = match below(100, random) {
        ..18 => {
            let (slot, alike) = (slot?, words.of_length(slot?.len));
            (0..DRAWS.min(alike.len()))
                .filter_map(|_| Some((*alike.choose(random)?, slot)))
                .find(has_room)?
        }
        18..72 => {
            let draw = |_| {
                let word = *words.all.choose(random)?;
                Some((word, span_near(slot?, word.length(), layout.side, random)?))
            };
            let (word, span) = (0..DRAWS).filter_map(draw).find(has_room)?;
            make_room(layout, span)?;
            (word, span)
        }
        72..94 => {
            change_blocks(layout, cell, random);
            return Some(());
        }
        _ => {
            layout.placed.swap_remove(below(Some(before).filter(|&it| it > 0)?, random));
            return Some(());
        }
    };
    // In a theme, entries of one family are often the point.
    if !words.theme.contains(&word) {
        list.relatives(word).for_each(|relative| layout.placed.retain(|it| it.0 != relative));
    }
    layout.place(word, span, list);
    (layout.placed.len() >= before).then_some(())
}

/// Puts a block somewhere in a slot.
pub fn split(layout: &mut Layout, slot: Span, random: &mut Random) {
    layout.set(slot.on_line(slot.start + below(slot.len, random)), true);
    layout.tidy();
}

/// A span in the same line, which most often shares an end with `near`.
fn span_near(near: Span, len: usize, side: usize, random: &mut Random) -> Option<Span> {
    let start = match below(5, random) {
        0 | 1 => near.start,
        2 | 3 => near.end().checked_sub(len)?,
        _ => below(side - len + 1, random),
    };
    Some(Span { start, len, ..near }).filter(|span| span.end() <= side)
}

/// Moves the blocks so that the span is a slot, if it can be.
fn make_room(layout: &mut Layout, span: Span) -> Option<()> {
    span.positions().for_each(|at| layout.set(at, false));
    for end in [span.start.wrapping_sub(1), span.end()] {
        if end < layout.side {
            layout.set(span.on_line(end), true);
        }
    }
    layout.tidy();
    layout.is_slot(span).then_some(())
}

/// Adds a block, or takes away a few in a row and perhaps adds one nearby.
fn change_blocks(layout: &mut Layout, cell: Span, random: &mut Random) {
    let at = cell.on_line(cell.start);
    if layout.is_block(at) {
        let len = (1 + below(3, random)).min(layout.side - cell.start);
        Span { len, ..cell }.positions().for_each(|at| layout.set(at, false));
        let nearby = (cell.start + below(5, random)).wrapping_sub(2);
        if nearby < layout.side && nearby != cell.start {
            layout.set(cell.on_line(nearby), true);
        }
    } else {
        layout.set(at, true);
    }
    layout.tidy();
}
