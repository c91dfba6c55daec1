//! One restart of the search: fill a frame, anneal, and squeeze the frame whenever all words are in.

use std::sync::Arc;

use rand::RngExt;

use super::anneal::{Annealer, STEP_WORK};
use super::board::Board;
use super::geometry::{Rect, Span};
use super::holds::{lay_holds, lay_pinned_layout, set_loners_apart, strip_to_backbone};
use super::list::List;
use super::rank::Record;
use super::scoring::Scoring;
use crate::engines::Random;
use crate::grid::{Axis, Size};

/// An attempt's length. A short list is better served by a fresh start than by a longer search.
const STEPS_PER_WORD: usize = 20;
/// Cells for each 100 letters in the first frame: about the least that a long search achieves.
const FIRST_FRAME_PERCENT: usize = 180;
/// With this many cells for each placed letter, a word that is still out does not lack room.
const AMPLE_CELLS: usize = 3;
/// The part of an attempt after which it stops squeezing and looks for crossings.
const SQUEEZE_PERCENT: usize = 80;
/// Steps for joining the pieces that an edit leaves, before the smaller ones are placed afresh.
const MENDING_STEPS: usize = 60;
/// With more words than this missing, moving kept words would not get them all in.
const FEW_MISSING: usize = 3;

/// One move in so many is a squeeze, when one is due. The rest find crossings meanwhile.
const SQUEEZE_ODDS: u32 = 8;
/// One move in so many, and one more for each word, is a slide, which costs more on a big board.
const SLIDE_ODDS: usize = 10;
/// Urgency is updated after so many moves, and as many more as a quarter of the words.
const PRESS_MOVES: usize = 4;

// Temperatures, in points. A crowded board cools from hot towards cold. No deadline is known, so
// it is half-way there after `COOLING_STEPS` and never freezes.
const HOT: f32 = 400.0;
const COLD: f32 = 150.0;
const COOLING_STEPS: f32 = 250.0;
/// Steady, since urgency keeps the search moving.
const ROOMY_TEMPERATURE: f32 = 250.0;
/// High, because pins that lie apart are joined by trying many ways, not by keeping crossings.
const JOINING_TEMPERATURE: f32 = 800.0;
/// Low enough that kept words seldom wander.
const EDITING_TEMPERATURE: f32 = 80.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Greedy, with the frame growing until the joinable words are in.
    Fill,
    /// Greedy, with the frame growing until the islands are in.
    Islands,
    /// Annealing, with the frame growing while words are missing.
    Gather,
    /// Annealing, with the frame shrinking whenever no word of the best layout is missing.
    Squeeze,
    /// Annealing in the frame of the best layout, for crossings.
    Polish,
}

pub struct Attempt {
    annealer: Annealer,
    stage: Stage,
    steps: usize,
    length: usize,
    number: u64,
    moves: usize,
    pub record: Record,
}

impl Attempt {
    pub fn new(list: Arc<List>, number: u64, random: Random) -> Self {
        let mut board = Board::new(list.clone());
        lay_holds(&mut board);
        // Attempts alternate between two starts, as neither suits every set of holds.
        if list.pinned_layout.is_some() && !list.editing {
            lay_pinned_layout(&mut board);
            set_loners_apart(&mut board);
            if number.is_multiple_of(2) || board.placed().len() < list.goal {
                strip_to_backbone(&mut board);
            }
        } else if list.editing || number % 2 == 1 {
            set_loners_apart(&mut board);
        }
        let frame = first_frame(&board);
        let mut annealer = Annealer::new(board, frame, random);
        annealer.start_fill();
        let length = list.goal.max(1) * STEPS_PER_WORD;
        Self {
            annealer,
            stage: Stage::Fill,
            steps: 0,
            length,
            number,
            moves: 0,
            record: Record::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.steps >= self.length
    }

    pub fn is_annealing(&self) -> bool {
        !matches!(self.stage, Stage::Fill | Stage::Islands)
    }

    /// One step. The whole search ends after `steps_left` more, if that is known.
    pub fn step(&mut self, steps_left: Option<usize>) {
        self.annealer.work = 0;
        if self.is_annealing() {
            self.plan(steps_left);
        }
        if self.is_annealing() {
            self.anneal();
        } else {
            self.fill();
        }
        if self.annealer.is_sound() {
            self.record.consider(&self.annealer.board);
        } else {
            self.record.consider(&self.annealer.sound_board());
        }
        self.steps += 1;
    }

    fn fill(&mut self) {
        while self.stage == Stage::Fill && self.annealer.resume_fill() {
            let board = &self.annealer.board;
            let missing = board.list.joinable.iter().any(|&word| board.place(word).is_none());
            if missing && self.grow() {
                self.annealer.start_fill();
            } else {
                self.stage = Stage::Islands;
            }
        }
        while self.stage == Stage::Islands && self.annealer.resume_islands() {
            let board = &self.annealer.board;
            if board.placed().len() == board.list.goal || !self.grow() {
                self.stage = Stage::Gather;
            }
        }
    }

    /// Moves on to the next stage when it is due.
    fn plan(&mut self, steps_left: Option<usize>) {
        let end = steps_left.map_or(self.length, |left| self.length.min(self.steps + left));
        let annealer = &mut self.annealer;
        let list = annealer.board.list.clone();
        if !annealer.is_sound() {
            let patience = if list.editing { MENDING_STEPS.min(end / 2) } else { end / 2 };
            if self.steps >= patience {
                let board = annealer.sound_board();
                annealer.continue_from(board, annealer.frame);
                annealer.start_fill();
                self.stage = Stage::Fill;
            } else {
                self.grow();
            }
            return;
        }
        let rank = self.record.rank;
        let missing = list.goal - rank.words;
        if list.editing {
            let nearly = (1..=FEW_MISSING).contains(&missing);
            annealer.scoring.loosen(if nearly { self.number } else { 0 });
        }
        if self.stage == Stage::Gather {
            let all_in = missing == 0 && rank.joined == list.joinable.len();
            let roomy = annealer.frame.size().area() > AMPLE_CELLS * annealer.board.tally().letters;
            // A squeezed frame holds few layouts, so a new one is looked for first.
            let is_new = rank.likeness.0.words == 0;
            if !list.editing && (all_in && is_new || (all_in || roomy) && 2 * self.steps >= end) {
                self.stage = Stage::Squeeze;
                annealer.scoring = Scoring::new(&list, false);
            } else if !all_in || !list.editing && !roomy {
                self.grow();
            }
        } else if self.stage == Stage::Squeeze && 100 * self.steps >= SQUEEZE_PERCENT * end {
            let board = Board::with_stands(list, &self.record.stands);
            let frame = board.bounds().unwrap_or(annealer.frame);
            annealer.continue_from(board, frame);
            self.stage = Stage::Polish;
        }
    }

    fn anneal(&mut self) {
        let temperature = self.temperature();
        let annealer = &mut self.annealer;
        while annealer.work < STEP_WORK {
            self.moves += 1;
            let (board, best) = (&annealer.board, self.record.rank);
            let words = board.placed().len();
            if self.moves.is_multiple_of(board.list.items.len() / 4 + PRESS_MOVES) {
                annealer.scoring.press(board);
                annealer.work += board.list.items.len();
            }
            let matches_best = words >= best.words && board.joined() >= best.joined;
            let kept = if self.stage == Stage::Squeeze
                && matches_best
                && annealer.random.random_ratio(1, SQUEEZE_ODDS)
            {
                annealer.try_squeeze()
            } else if annealer.random.random_range(0..words + SLIDE_ODDS) == 0 {
                annealer.try_slide(temperature)
            } else {
                annealer.try_window(temperature)
            };
            if kept && annealer.is_sound() {
                annealer.work += self.record.consider(&annealer.board);
            }
        }
    }

    fn temperature(&self) -> f32 {
        let list = &self.annealer.board.list;
        if list.editing {
            return EDITING_TEMPERATURE;
        }
        if !self.annealer.is_sound() {
            JOINING_TEMPERATURE
        } else if self.annealer.scoring.is_crowded() {
            let age = self.steps as f32 / COOLING_STEPS;
            COLD + (HOT - COLD) / (1.0 + age * age)
        } else {
            ROOMY_TEMPERATURE
        }
    }

    /// Adds a line to each side of the frame where a word could stick out past it, if it may.
    fn grow(&mut self) -> bool {
        let Annealer { board, frame, work, .. } = &mut self.annealer;
        *work += board.placed().len();
        let before = *frame;
        let reach = board.bounds().unwrap_or(before).padded(board.list.longest_wanted());
        for axis in Axis::BOTH {
            for (back, forward) in [(0, 1), (1, 0)] {
                let (Span { start, end }, reach) = (frame.along(axis), reach.along(axis));
                let grown = frame.with(axis, Span { start: start - back, end: end + forward });
                let useful = if forward == 1 { end < reach.end } else { start > reach.start };
                if useful && board.list.allows(grown) {
                    *frame = grown;
                }
            }
        }
        *frame != before
    }
}

/// The held words' bounds when editing, or else a guess at a square that holds every word.
fn first_frame(board: &Board) -> Rect {
    let list = &board.list;
    let side =
        (list.wanted_letters() * FIRST_FRAME_PERCENT / 100).isqrt().max(list.longest_wanted());
    let largest = list.largest_size();
    let guess = Size { rows: side.min(largest.rows), cols: side.min(largest.cols) };
    board.bounds().unwrap_or(Rect::centred(guess))
}
