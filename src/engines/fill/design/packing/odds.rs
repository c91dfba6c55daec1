//! How hard a layout looks to fill, from the number of fills that chance would give each part.
//!
//! That number is the product of how many words fit each slot, and of the chance that they agree at
//! each empty crossing. In bits it is a sum, and a slot's *surplus* is its own part of that sum.
//! A slot can borrow from those that it crosses, so surpluses are pooled at the crossings. What the
//! slots are still short of is the *strain*.

use std::rc::Rc;

use super::choices::{Choices, FREE, NO_ROW};
use super::layout::{Layout, Span};
use crate::grid::Axis;
use crate::lexicon::scored::{ScoredList, ones};
use crate::limits::FILL_SIDE;

/// In place of a letter's code.
const BLOCK: u8 = FREE - 1;
const UNSEEN: u8 = FREE - 2;

/// Each of two slots pays about half of a crossing's toll. A little less suits long entries, which
/// can borrow from further off than one pooling reaches.
const TOLL_SHARE: f32 = 0.475;

/// What one cell has to do with its slots. The arrays are by axis.
#[derive(Clone, Copy, Default)]
struct Seat {
    /// Each slot's number, which comes of its axis and first cell.
    slots: [u16; 2],
    /// The row of shares, if the cell is empty and in a slot.
    rows: [u32; 2],
    /// The bits that the two slots lose by having to agree here.
    toll: f32,
}

/// What is known of one layout. That of the next is worked out only in the lines that differ.
#[derive(Default)]
struct Reckoning {
    /// By cell, a letter's code, `FREE` or `BLOCK`.
    codes: Vec<u8>,
    seats: Vec<Seat>,
    /// By slot number, the bits of the words that fit.
    bits: Vec<f32>,
}

#[derive(Clone, Copy, Default)]
struct Account {
    surplus: f32,
    crossings: f32,
    pooled: f32,
}

/// A slot that no word fits. `None` stands for two that cannot agree.
pub struct DeadSlot(pub Option<Span>);

pub struct Odds {
    list: Rc<ScoredList>,
    choices: Choices,
    /// The surplus, in bits, under which a slot is strained.
    margin: f32,
    current: Reckoning,
    trial: Reckoning,
    /// By slot number. They are all zero between trials.
    accounts: Vec<Account>,
    /// The empty cells of the trial that are in two slots.
    crossings: Vec<usize>,
}

impl Odds {
    pub fn new(list: Rc<ScoredList>, min_score: u8, margin: f32) -> Self {
        let choices = Choices::new(Rc::clone(&list), min_score);
        let (current, trial, accounts, crossings) = Default::default();
        Self { list, choices, margin, current, trial, accounts, crossings }
    }

    /// The strain of a layout, worked out afresh. Later trials are compared with this one.
    pub fn start_from(&mut self, layout: &Layout) -> Result<f32, DeadSlot> {
        self.choices.forget_if_full();
        let area = layout.side * layout.side;
        self.accounts.resize(2 * area, Account::default());
        self.current = Reckoning {
            codes: vec![UNSEEN; area],
            seats: vec![Seat::default(); area],
            bits: vec![0.0; 2 * area],
        };
        self.try_out(layout).inspect(|_| self.accept())
    }

    /// The strain of a layout.
    pub fn try_out(&mut self, layout: &Layout) -> Result<f32, DeadSlot> {
        let side = layout.side;
        self.write_codes(layout);
        self.trial.seats.clone_from(&self.current.seats);
        self.trial.bits.clone_from(&self.current.bits);
        let mut changed = [0_u64; 2];
        let rows = self.trial.codes.chunks(side).zip(self.current.codes.chunks(side));
        for (row, (new, old)) in rows.enumerate() {
            let cells = new.iter().zip(old).rev();
            let differing = cells.fold(0, |bits, (new, old)| bits << 1 | u64::from(new != old));
            changed = [changed[0] | u64::from(differing != 0) << row, changed[1] | differing];
        }
        for axis in Axis::BOTH {
            for line in ones(changed[axis as usize]).filter(|&line| layout.has_entries(line)) {
                self.reckon_line(layout, axis, line)?;
            }
        }
        self.crossings.clear();
        for (cell, (new, old)) in self.trial.seats.iter_mut().zip(&self.current.seats).enumerate() {
            if new.rows[0] != NO_ROW && new.rows[1] != NO_ROW {
                if new.rows != old.rows {
                    let agreement = Some(self.choices.agreement(new.rows)).filter(|&it| it > 0.0);
                    new.toll = -libm::log2f(agreement.ok_or(DeadSlot(None))?);
                }
                self.crossings.push(cell);
            }
        }
        Ok(self.strain())
    }

    /// Compares later trials with the last one.
    pub fn accept(&mut self) {
        std::mem::swap(&mut self.current, &mut self.trial);
    }

    fn write_codes(&mut self, layout: &Layout) {
        let (codes, side) = (&mut self.trial.codes, layout.side);
        codes.clear();
        codes.resize(side * side, FREE);
        for (row, &blocks) in layout.lines(Axis::Across).iter().enumerate() {
            ones(blocks).for_each(|col| codes[row * side + col] = BLOCK);
        }
        for &(word, span) in &layout.placed {
            for (at, &code) in span.positions().zip(self.list.codes(word)) {
                codes[at.row * side + at.col] = code;
            }
        }
    }

    fn reckon_line(&mut self, layout: &Layout, axis: Axis, line: usize) -> Result<(), DeadSlot> {
        let (side, trial) = (layout.side, &mut self.trial);
        let (first, stride) = if axis == Axis::Across { (line * side, 1) } else { (line, side) };
        let cell = |at| first + at * stride;
        let mut codes = [FREE; FILL_SIDE];
        for (at, code) in codes[..side].iter_mut().enumerate() {
            *code = trial.codes[cell(at)];
            trial.seats[cell(at)].rows[axis as usize] = NO_ROW;
        }
        for run in layout.runs(axis, line) {
            let codes = &codes[run.start..run.end()];
            let fitting = self.choices.fitting(codes).ok_or(DeadSlot(Some(run)))?;
            let slot = 2 * cell(run.start) + axis as usize;
            trial.bits[slot] = fitting.bits;
            let free = (run.start..).zip(codes).filter(|(_, code)| **code == FREE);
            for (row, (at, _)) in (fitting.first_row..).zip(free) {
                let seat = &mut trial.seats[cell(at)];
                (seat.slots[axis as usize], seat.rows[axis as usize]) = (slot as u16, row);
            }
        }
        Ok(())
    }

    fn strain(&mut self) -> f32 {
        let Self { trial, accounts, crossings, margin, .. } = self;
        let seats = || crossings.iter().map(|&cell| &trial.seats[cell]);
        for seat in seats() {
            for slot in seat.slots.map(usize::from) {
                accounts[slot].surplus -= TOLL_SHARE * seat.toll;
                accounts[slot].crossings += 1.0;
            }
        }
        for slots in seats().map(|seat| seat.slots.map(usize::from)) {
            let part = |slot: usize| {
                (trial.bits[slot] + accounts[slot].surplus) / accounts[slot].crossings
            };
            let pooled = (part(slots[0]) + part(slots[1])) / 2.0;
            slots.into_iter().for_each(|slot| accounts[slot].pooled += pooled);
        }
        let crossed = accounts.iter_mut().filter(|account| account.crossings > 0.0);
        let shortfalls = crossed.map(|account| (*margin - std::mem::take(account).pooled).max(0.0));
        shortfalls.map(|bits| bits * bits).sum()
    }
}
