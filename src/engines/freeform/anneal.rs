//! One move of the search, and the rule that accepts or undoes it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::Board;
use super::geometry::{Rect, Span};
use super::islands::{put_first_word, put_islands};
use super::pieces::{Faults, Walker};
use super::refill::{Refill, Survey};
use super::ruin::Ruin;
use super::scoring::{Points, Scoring, WORD};
use crate::engines::{Random, tolerance};
use crate::grid::Axis;

/// The work in one step, in tests of a block of words: about a millisecond.
pub const STEP_WORK: usize = 150_000;
// The cost of a move, of putting or lifting a word, and of walking to one.
const MOVE_WORK: usize = 60;
const CHANGE_WORK: usize = 14;
const VISIT_WORK: usize = 5;

/// The cost of a fault: enough that a few words are given up to mend one.
const FAULT: Points = 3 * WORD;
/// The cost of each cell between two pieces, which draws them towards each other.
const DISTANCE: Points = WORD / 4;

/// The longest side of a window. Larger holes are seldom refilled as well as they were.
const WINDOW_SIDE: usize = 4;
/// How far from a word a window's middle may be, so that windows also cover gaps.
const WINDOW_REACH: usize = 1;
/// A piece of up to so many words is lifted when it is cut off, as it is easier placed afresh.
const CRUMB: usize = 3;
/// A squeeze cuts a whole side, so it also lifts pieces of up to one word in this many.
const SQUEEZE_CRUMB_SHARE: usize = 16;
/// The cells that an average move surveys beyond its hole. A lifted word may fit far away, but
/// only a small frame can be searched whole on every move.
const SURVEY_CELLS: usize = 40;

pub struct Annealer {
    pub board: Board,
    /// The part of the canvas that words may use.
    pub frame: Rect,
    pub scoring: Scoring,
    pub random: Random,
    /// Work done in this step.
    pub work: usize,
    faults: Faults,
    walker: Walker,
    ruin: Ruin,
    refill: Refill,
}

impl Annealer {
    pub fn new(mut board: Board, frame: Rect, random: Random) -> Self {
        board.commit();
        let mut walker = Walker::new(board.list.items.len());
        Self {
            scoring: Scoring::new(&board.list, board.list.is_crowded()),
            faults: walker.faults(&board),
            board,
            frame,
            random,
            work: 0,
            walker,
            ruin: Ruin::default(),
            refill: Refill::default(),
        }
    }

    pub fn is_sound(&self) -> bool {
        self.faults.count == 0
    }

    /// The board without the words that keep it from being sound.
    pub fn sound_board(&mut self) -> Board {
        let mut board = self.board.clone();
        self.walker.make_sound(&mut board);
        board.commit();
        board
    }

    /// Carries on from another board, which must be sound.
    pub fn continue_from(&mut self, board: Board, frame: Rect) {
        (self.board, self.frame, self.faults) = (board, frame, Faults::default());
    }

    /// Starts to fill the whole frame, which may take several steps.
    pub fn start_fill(&mut self) {
        if self.board.joined() == 0 {
            put_first_word(&mut self.board, self.frame, &mut self.random);
        }
        self.refill.start(self.frame, self.frame);
    }

    /// Goes on with the fill for the rest of the step, and says whether it is done.
    pub fn resume_fill(&mut self) -> bool {
        let done = self.resume_refill(self.frame, STEP_WORK);
        self.keep();
        done
    }

    /// Sets words apart for the rest of the step, and says whether that is done.
    pub fn resume_islands(&mut self) -> bool {
        let done = put_islands(&mut self.board, self.frame, &mut self.work, STEP_WORK);
        self.keep();
        done
    }

    /// Ruins and refills a small window near a random word. Says whether the result was kept.
    pub fn try_window(&mut self, temperature: f32) -> bool {
        let stray = self.faults.strays.choose(&mut self.random).filter(|_| self.random.random());
        let word = stray.or_else(|| self.board.placed().choose(&mut self.random));
        let near = word.and_then(|&word| self.board.place(word)).map_or(self.frame, |at| at.rect());
        let near = near.padded(WINDOW_REACH);
        let window = Rect::from_fn(|axis| {
            let len = self.random.random_range(1..=WINDOW_SIDE);
            let middle = self.random.random_range(near.along(axis).range());
            Span::new(middle.saturating_sub(len / 2), len)
        });
        let tolerance = tolerance(temperature, &mut self.random) as Points;
        self.try_move(window.padded(0), self.frame, CRUMB, tolerance)
    }

    /// Slides the frame by a cell, which is the same as sliding the layout the other way.
    pub fn try_slide(&mut self, temperature: f32) -> bool {
        let axis = Axis::BOTH[usize::from(self.random.random::<bool>())];
        let Span { start, end } = self.frame.along(axis);
        let (slid, lost) =
            if self.random.random() { (start + 1, start) } else { (start - 1, end - 1) };
        let frame = self.frame.with(axis, Span::new(slid, end - start));
        let tolerance = tolerance(temperature, &mut self.random) as Points;
        self.board.list.allows(frame)
            && self.try_move(self.frame.with(axis, Span::new(lost, 1)), frame, CRUMB, tolerance)
    }

    /// Takes a line off one side of the layout, whatever words that costs, if it stays sound.
    pub fn try_squeeze(&mut self) -> bool {
        let Some(bounds) = self.board.bounds() else { return false };
        self.work += self.board.placed().len();
        let longest =
            self.board.placed().iter().max().map_or(0, |&word| self.board.item(word).codes.len());
        let mut cuts = Vec::new();
        for axis in Axis::BOTH {
            let Span { start, end } = bounds.along(axis);
            for (rest, lost) in [(start + 1, start), (start, end - 1)] {
                let frame = bounds.with(axis, Span::new(rest, end - start - 1));
                if frame.size().area() > 0
                    && frame.size().longer_side() >= longest
                    && self.holds_pins(frame)
                {
                    cuts.push((frame, bounds.with(axis, Span::new(lost, 1))));
                }
            }
        }
        let least = cuts.iter().map(|(frame, _)| frame.sprawl()).min();
        cuts.retain(|(frame, _)| Some(frame.sprawl()) == least);
        let Some(&(frame, window)) = cuts.choose(&mut self.random) else { return false };
        let crumb = CRUMB + self.board.joined() / SQUEEZE_CRUMB_SHARE;
        self.try_move(window, frame, crumb, Points::MAX / 2)
    }

    fn holds_pins(&self, frame: Rect) -> bool {
        let board = &self.board;
        board.tally().pinned_at_home == 0
            || (board.placed().iter().filter(|&&word| board.is_fixed(word)))
                .all(|&word| board.place(word).is_some_and(|place| frame.contains(place.rect())))
    }

    /// Clears `window` and refills within `frame`, which becomes the frame if the move is kept.
    fn try_move(&mut self, window: Rect, frame: Rect, crumb: usize, tolerance: Points) -> bool {
        self.work += MOVE_WORK;
        if frame != self.frame && !self.holds_pins(frame) {
            return false;
        }
        let crossings = self.board.tally().crossings;
        self.ruin.clear(&mut self.board, &mut self.walker, window, crumb);
        let lifted = self.board.changes().iter().map(|change| change.stand.place.rect());
        let hole = lifted.fold(window, Rect::union).padded(1);
        let everywhere = frame != self.frame
            || self.board.list.editing
            || self.board.joined() == 0
            || self.random.random_range(0..frame.size().area()) < SURVEY_CELLS;
        if self.board.joined() == 0 {
            put_first_word(&mut self.board, frame, &mut self.random);
        }
        if self.board.list.editing {
            self.scoring.vary_homing(&mut self.random);
        }
        let limit = self.work + STEP_WORK;
        self.refill.start(if everywhere { frame } else { hole }, frame);
        self.resume_refill(frame, limit);
        put_islands(&mut self.board, frame, &mut self.work, limit);

        let accepted = self.accepts(self.scoring.gain(&self.board, crossings) + tolerance);
        self.work += CHANGE_WORK * self.board.changes().len() * if accepted { 1 } else { 2 };
        self.work += VISIT_WORK * std::mem::take(&mut self.walker.work);
        if accepted {
            self.frame = frame;
            self.board.commit();
        } else {
            self.board.undo();
        }
        accepted
    }

    /// The acceptance rule. `margin` is the move's gain plus its tolerance. A sound board must
    /// stay sound; an unsound one may not get more faults, and is rewarded for fewer.
    fn accepts(&mut self, margin: Points) -> bool {
        if self.is_sound() && !self.ruin.pins_touch {
            return margin >= 0 && self.walker.connects(&self.board, &self.ruin.shore);
        }
        let cost =
            |faults: &Faults| faults.count as Points * FAULT + faults.distance as Points * DISTANCE;
        let faults = self.count_faults();
        let accepted =
            faults.count <= self.faults.count && margin + cost(&self.faults) >= cost(&faults);
        if accepted {
            self.faults = faults;
        }
        accepted
    }

    fn count_faults(&mut self) -> Faults {
        self.work += VISIT_WORK * (self.board.placed().len() + self.frame.sprawl());
        self.walker.faults(&self.board)
    }

    fn resume_refill(&mut self, frame: Rect, limit: usize) -> bool {
        let Self { scoring, random, work, .. } = self;
        self.refill.resume(&mut self.board, &mut Survey { frame, scoring, random, work }, limit)
    }

    /// Commits words that were only added, which can mend faults but not make them.
    fn keep(&mut self) {
        self.work += CHANGE_WORK * self.board.changes().len();
        self.board.commit();
        if !self.is_sound() {
            self.faults = self.count_faults();
        }
    }
}
