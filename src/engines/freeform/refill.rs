//! The second half of a move: adding words greedily, with noise, until no more fit.
//!
//! A run is a stretch of a line that a word could lie in. Each run with an anchor offers the best
//! word that it finds, and the best offer is taken. Offers are not withdrawn when the board
//! changes: one that has gone stale is noticed when its turn comes, and its run is searched again.

use std::collections::BinaryHeap;

use rand::Rng;

use super::board::Board;
use super::geometry::{Cells, Place, Rect, Span, before, each, first};
use super::index::{BLOCK_WORDS, Block};
use super::item::WordId;
use super::scoring::{Points, Scoring};
use crate::engines::Random;
use crate::grid::Axis;

// The cost of each kind of work, in tests of a block of words.
const LINE_WORK: usize = 3;
const RUN_WORK: usize = 6;
const CHOICE_WORK: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    appeal: Points,
    word: WordId,
    place: Place,
    run: Place,
}

#[derive(Default)]
pub struct Refill {
    /// Parts of lines whose runs are still to be searched.
    unsearched: Vec<Place>,
    offers: BinaryHeap<Offer>,
}

/// What a search for offers reads, and the work that it does.
pub struct Survey<'a> {
    pub frame: Rect,
    pub scoring: &'a Scoring,
    pub random: &'a mut Random,
    pub work: &'a mut usize,
}

impl Refill {
    /// Forgets any unfinished refill, and starts one on the runs that pass through `area`.
    pub fn start(&mut self, area: Rect, frame: Rect) {
        self.offers.clear();
        self.unsearched.clear();
        for axis in Axis::BOTH {
            let (lines, open) = (area.lines(axis), frame.lines(axis));
            let lines = lines.start.max(open.start)..lines.end.min(open.end);
            self.unsearched.extend(lines.map(|line| Place::new(axis, line, area.along(axis))));
        }
    }

    /// Adds words until none fits, which it reports, or until the work done reaches `limit`.
    pub fn resume(&mut self, board: &mut Board, survey: &mut Survey, limit: usize) -> bool {
        while *survey.work < limit {
            if board.placed().len() == board.list.goal {
                return true;
            }
            if let Some(part) = self.unsearched.pop() {
                self.search(board, survey, part);
                continue;
            }
            let Some(Offer { word, place, run, .. }) = self.offers.pop() else { return true };
            self.unsearched.push(run);
            if board.place(word).is_none() && board.fits(&board.item(word).codes, place) {
                let new_anchors = place.span().cells() & !board.crossed(place);
                let through =
                    |at| Place::new(place.axis.crossing(), at, Span::new(place.line(), 1));
                self.unsearched.extend(each(new_anchors).map(through));
                board.put(word, place);
            }
        }
        false
    }

    fn search(&mut self, board: &Board, survey: &mut Survey, part: Place) {
        *survey.work += LINE_WORK;
        let (axis, line) = (part.axis, part.line());
        let opening = board.opening(axis, line);
        let passable = opening.passable & survey.frame.along(axis).cells();
        let reach = part.span().stretched_over(passable).cells();
        let mut anchors = opening.anchors & reach & passable & (passable << 1 | passable >> 1);
        while anchors != 0 {
            let span = Span::new(first(anchors), 1).stretched_over(passable);
            let run = Place::new(axis, line, span);
            self.offers.extend(survey.best_offer(board, run, anchors & before(span.end)));
            anchors &= !before(span.end);
        }
    }
}

impl Survey<'_> {
    /// Tries each start in a run. The words that have the first anchor's letter at the right
    /// offset either end before the next anchor, or must have its letter too, and so on.
    fn best_offer(&mut self, board: &Board, run: Place, mut anchors: Cells) -> Option<Offer> {
        *self.work += RUN_WORK;
        let (index, span) = (&board.list.index, run.span());
        let code_at = |at| board.code_at(run.axis, run.line(), at);
        let mut best = None;
        let mut earliest = span.start;
        while anchors != 0 {
            let (anchor, code) = (first(anchors), code_at(first(anchors)));
            anchors &= anchors - 1;
            for start in earliest.max((anchor + 1).saturating_sub(index.longest()))..=anchor {
                let room = (span.end - start).min(index.longest());
                for block in index.blocks_of(anchor - start + 1..room + 1) {
                    *self.work += 1;
                    let mut words = board.unplaced()[block]
                        & index.with_letter(anchor - start, code, block)
                        & index.shorter_than(room + 1, block);
                    let (mut later, mut crossings) = (anchors, 1);
                    while words != 0 {
                        let offset = first(later) - start;
                        let mut ending = words;
                        if offset <= room {
                            ending &= index.shorter_than(offset, block);
                        }
                        if ending != 0 {
                            let choice = Choice { run, start, crossings, block, words: ending };
                            best = best.max(self.choose(board, choice));
                        }
                        if offset >= room {
                            break;
                        }
                        words &= index.with_letter(offset, code_at(start + offset), block);
                        later &= later - 1;
                        crossings += 1;
                    }
                }
            }
            earliest = anchor + 2;
        }
        best
    }

    /// One of the words at random, as scoring them all would be slow on a long list.
    fn choose(&mut self, board: &Board, choice: Choice) -> Option<Offer> {
        let Choice { run, start, crossings, block, words } = choice;
        let chance = self.random.next_u32();
        let turn = chance % Block::BITS;
        let must_have = board.list.index.must_have(block);
        for words in [words & must_have, words & !must_have] {
            let mut turned = words.rotate_right(turn);
            while turned != 0 {
                *self.work += CHOICE_WORK;
                let word =
                    block * BLOCK_WORDS + ((turned.trailing_zeros() + turn) % Block::BITS) as usize;
                let item = board.item(word);
                let place = Place::new(run.axis, run.line(), Span::new(start, item.codes.len()));
                if board.list.index.is_exact() || board.agrees(&item.codes, place) {
                    let at_home = item.home == Some(place);
                    let appeal =
                        self.scoring.appeal(word, crossings, at_home, (chance >> 16) as u16);
                    return Some(Offer { appeal, word, place, run });
                }
                turned &= turned - 1;
            }
        }
        None
    }
}

/// Words of one block that could start in the same cell of a run and make as many crossings.
struct Choice {
    run: Place,
    start: usize,
    crossings: Points,
    block: usize,
    words: Block,
}
