//! From a board to the caller's [`Layout`], with the reason for each word that is left out.

use super::anchors::{Anchor, crossing_places};
use super::board::Board;
use super::geometry::{CANVAS, Rect, Span};
use super::islands::berth;
use super::item::{Code, Item};
use super::list::SHORTEST_WORD;
use super::{Layout, LeftOut};
use crate::grid::{Position, Size};

pub fn report(board: &Board) -> Layout {
    let list = &board.list;
    let bounds = board.bounds().unwrap_or(Rect::centred(Size::default()));
    let size = list.given_size.unwrap_or(bounds.size());
    let full_board = list.fixed_board.unwrap_or_else(|| around(bounds, list.largest_size()));
    // The board may overhang the canvas, so its corner is found from the layout's.
    let corner = list.fixed_board.unwrap_or(bounds).corner();
    let margin = match list.fixed_board {
        Some(_) => Position::default(),
        None => Position::new(
            (size.rows - bounds.size().rows) / 2,
            (size.cols - bounds.size().cols) / 2,
        ),
    };

    let unfit = |codes: &Vec<Code>| {
        if codes.len() < SHORTEST_WORD { LeftOut::TooShort } else { LeftOut::TooLong }
    };
    let mut places: Vec<_> = list.spellings.iter().map(|codes| Err(unfit(codes))).collect();
    let mut reasons = None;
    for (word, item) in list.items.iter().enumerate() {
        places[item.source] = match board.place(word) {
            Some(place) => {
                let mut segment = place.segment(corner);
                segment.start.row += margin.row;
                segment.start.col += margin.col;
                Ok(segment)
            }
            None => {
                let reasons = reasons.get_or_insert_with(|| Reasons::new(board, full_board));
                Err(reasons.explain(item))
            }
        };
    }
    Layout { size, places, crossings: board.tally().crossings }
}

/// As much as is on the canvas of a board with `bounds` in its middle.
fn around(bounds: Rect, size: Size) -> Rect {
    let board = Rect::from_fn(|axis| {
        let (span, len) = (bounds.along(axis), Rect::centred(size).along(axis).len());
        let spare = len - span.len();
        Span { start: span.start.saturating_sub(spare / 2), end: span.end + spare.div_ceil(2) }
    });
    board.padded(0)
}

struct Reasons<'a> {
    board: &'a Board,
    /// By letter, how many words of the problem have it.
    words_with: Vec<usize>,
    /// By letter, whether a joined word has it.
    on_board: Vec<bool>,
    /// As they would be if the board had no edge.
    anchors: Vec<Vec<Anchor>>,
    /// The most letters that could stand clear of all others.
    longest_berth: usize,
}

impl<'a> Reasons<'a> {
    fn new(board: &'a Board, full_board: Rect) -> Self {
        let letters = board.list.alphabet.letters().len();
        let (mut words_with, mut last_word) = (vec![0; letters], vec![None; letters]);
        for (word, codes) in board.list.spellings.iter().enumerate() {
            for &code in codes {
                let is_new = last_word[code as usize].replace(word) != Some(word);
                words_with[code as usize] += usize::from(is_new);
            }
        }
        let mut on_board = vec![false; letters];
        for &word in board.placed().iter().filter(|&&word| board.is_joined(word)) {
            board.item(word).codes.iter().for_each(|&code| on_board[code as usize] = true);
        }
        let lengths: Vec<_> = (1..=board.list.index.longest()).collect();
        let longest_berth =
            lengths.partition_point(|&len| berth(board, full_board, full_board, len).is_some());
        Self {
            board,
            words_with,
            on_board,
            anchors: Anchor::by_letter(board, CANVAS),
            longest_berth,
        }
    }

    fn explain(&self, item: &Item) -> LeftOut {
        let codes = &item.codes;
        let lacks_room = codes.len() > self.longest_berth;
        if item.apart {
            LeftOut::NoRoom
        } else if codes.iter().all(|&code| self.words_with[code as usize] == 1) {
            LeftOut::NoSharedLetter
        } else if item.joinable && lacks_room {
            LeftOut::NoRoom
        } else if !codes.iter().any(|&code| self.on_board[code as usize]) {
            LeftOut::SeparateGroup
        } else if lacks_room || crossing_places(self.board, &self.anchors, codes).next().is_some() {
            LeftOut::NoRoom
        } else {
            LeftOut::NoCrossing
        }
    }
}
