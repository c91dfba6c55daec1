//! Typing and tapping in the grid.

use super::FillTool;
use super::work::set_solution;
use crate::grid::cursor::Cursor;
use crate::grid::{Axis, Direction, Grid, Pattern, Position, Size, SlotName, Square};
use crate::kinds::crossword::{Cell, Light};
use crate::text::{Accents, Spelling, letters, spell};

/// What a tap on a cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tap {
    #[default]
    Type,
    Block,
    Bar,
    Circle,
    Select,
}

#[derive(Clone, Debug)]
pub enum Edit {
    SetTap(Tap),
    Tap(Position),
    Select {
        from: Position,
        to: Position,
    },
    Move(Direction),
    /// As `Move`, extending the selection.
    Stretch(Direction),
    Turn,
    NextSlot {
        backwards: bool,
    },
    GoTo(SlotName),
    Deselect,
    /// Letters, with `.` or `#` for a block, `*` for a circle, and `|` or `_` for a bar.
    Type(String),
    Rebus(String),
    Backspace,
    Delete,
    Resize(Size),
    /// Makes the filler's letters in the selection, or everywhere, as fixed as typed ones.
    Accept,
    ClearFill,
}

#[derive(Clone, Debug, Default)]
pub struct EditorState {
    pub cursor: Cursor,
    /// The far corner of the selection.
    pub anchor: Option<Position>,
    pub tap: Tap,
}

impl FillTool {
    /// The rectangle between the anchor and the cursor, if there is an anchor.
    pub fn is_selected(&self, position: Position) -> bool {
        let between = |a: usize, b: usize, at| (a.min(b)..=a.max(b)).contains(&at);
        let Position { row, col } = self.editor.cursor.position;
        self.editor.anchor.is_some_and(|it| {
            between(it.row, row, position.row) && between(it.col, col, position.col)
        })
    }

    /// Whether Fill, Accept and Clear apply to a cell.
    pub(super) fn is_in_scope(&self, position: Position) -> bool {
        self.editor.anchor.is_none() || self.is_selected(position)
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let size = self.session.work.crossword.grid.size();
        let here = self.editor.cursor.position;
        if !size.contains(here) {
            return;
        }
        if !matches!(
            edit,
            Edit::Tap(_)
                | Edit::Select { .. }
                | Edit::Stretch(_)
                | Edit::Accept
                | Edit::ClearFill
                | Edit::Delete
        ) {
            self.editor.anchor = None;
        }
        match edit {
            Edit::SetTap(tap) => self.editor.tap = tap,
            Edit::Tap(position) if size.contains(position) => self.tap_cell(position),
            Edit::Select { from, to } if size.contains(from) && size.contains(to) => {
                (self.editor.anchor, self.editor.cursor.position) = (Some(from), to);
            }
            Edit::Deselect => self.editor.tap = Tap::Type,
            Edit::Tap(_) | Edit::Select { .. } => {}
            Edit::Move(direction) => self.step(direction),
            Edit::Stretch(direction) => {
                self.editor.anchor.get_or_insert(here);
                self.step(direction);
            }
            Edit::Turn => self.editor.cursor = self.editor.cursor.tapped(here),
            Edit::NextSlot { backwards } => {
                let next = self.editor.cursor.slots_from(&self.view.slots, backwards);
                self.editor.cursor = next.first().map_or(self.editor.cursor, Cursor::at_start_of);
            }
            Edit::GoTo(name) => {
                let slot = self.view.slots.iter().find(|slot| slot.name == name);
                self.editor.cursor = slot.map_or(self.editor.cursor, Cursor::at_start_of);
            }
            Edit::Type(text) => self.type_text(&text),
            Edit::Rebus(text) => self.write(&[here], &spell(&letters(&text, Accents::Keep))),
            Edit::Backspace => self.backspace(),
            Edit::Delete => {
                let cells: Vec<_> =
                    size.positions().filter(|&at| at == here || self.is_selected(at)).collect();
                self.write(&cells, "");
            }
            Edit::Resize(new) => {
                self.change(|grid| {
                    *grid =
                        Grid::from_fn(new, |at| grid.get(at).cloned().unwrap_or(Cell::solved("")))
                });
            }
            Edit::Accept => {
                let outside =
                    self.session.work.filled.iter().copied().filter(|&at| !self.is_in_scope(at));
                let outside = outside.collect();
                let work = self.session.edit();
                let accepted = &work.filled - &outside;
                work.filled = outside;
                let slots = self.view.slots.iter().map(|slot| slot.segment);
                work.claim_entries(
                    slots.filter(|it| it.positions().any(|at| accepted.contains(&at))),
                );
                self.interrupt();
            }
            Edit::ClearFill => {
                let cleared = self.session.work.typed(|at| self.is_in_scope(at));
                self.session.edit().take_fill(&cleared);
                self.interrupt();
            }
        }
    }

    fn step(&mut self, direction: Direction) {
        self.editor.cursor =
            self.editor.cursor.moved(direction, self.session.work.crossword.grid.size(), |_| true);
    }

    fn tap_cell(&mut self, position: Position) {
        let here = self.editor.cursor.position;
        let is_second_corner = self.editor.tap == Tap::Select && self.editor.anchor == Some(here);
        self.editor.anchor = (self.editor.tap == Tap::Select).then_some(if is_second_corner {
            here
        } else {
            position
        });
        match self.editor.tap {
            Tap::Type => {
                return self.editor.cursor =
                    self.editor.cursor.tapped(position).aligned(&self.view.slots);
            }
            Tap::Block => self.toggle_block(position),
            Tap::Bar => self.cycle_bars(position),
            Tap::Circle => self.toggle_circle(position),
            Tap::Select => {}
        }
        self.editor.cursor.position = position;
    }

    fn type_text(&mut self, text: &str) {
        match text {
            " " => {
                return self.editor.cursor = self.editor.cursor.tapped(self.editor.cursor.position);
            }
            "*" => return self.toggle_circle(self.editor.cursor.position),
            "|" => return self.toggle_bars(self.editor.cursor.position, &[Axis::Across]),
            "_" => return self.toggle_bars(self.editor.cursor.position, &[Axis::Down]),
            "." | "#" => {
                self.toggle_block(self.editor.cursor.position);
                return self.step(self.editor.cursor.axis.direction());
            }
            _ => {}
        }
        for letter in letters(text, Spelling::USUAL) {
            let here = self.editor.cursor.position;
            if self.session.work.crossword.grid[here].light().is_none() {
                self.toggle_block(here);
            }
            self.write(&[here], letter.as_str());
            let along = self.slot().filter(|slot| slot.name.axis == self.editor.cursor.axis);
            self.session.amend().claim_entries(along.map(|slot| slot.segment));
            // Typing stops at the entry's end, so that one letter too many does not take a block away.
            let crossword = &self.session.work.crossword;
            let next = here.toward(self.editor.cursor.axis.direction(), 1);
            self.editor.cursor.position =
                next.filter(|&at| crossword.runs_on(here, at)).unwrap_or(here);
        }
    }

    fn backspace(&mut self) {
        let cell = |tool: &Self| {
            tool.session.work.crossword.grid[tool.editor.cursor.position].light().cloned()
        };
        match cell(self) {
            None => self.toggle_block(self.editor.cursor.position),
            Some(light) if light.solution.is_empty() => {
                self.step(self.editor.cursor.axis.direction().reversed());
                if cell(self).is_some_and(|light| !light.solution.is_empty()) {
                    self.write(&[self.editor.cursor.position], "");
                }
            }
            Some(_) => self.write(&[self.editor.cursor.position], ""),
        }
    }

    fn write(&mut self, cells: &[Position], solution: &str) {
        self.change(|grid| cells.iter().for_each(|&at| set_solution(grid, at, solution)));
        self.mark_as_typed(cells);
    }

    pub(super) fn mark_as_typed(&mut self, cells: &[Position]) {
        let filled = &mut self.session.amend().filled;
        for at in cells {
            filled.remove(at);
        }
    }

    fn toggle_block(&mut self, position: Position) {
        let work = &self.session.work;
        let becomes_block = work.crossword.grid[position].light().is_some();
        let cells = work.symmetry.partners(position, work.crossword.grid.size());
        self.change(|grid| {
            let new = if becomes_block { Cell::Block } else { Cell::Light(Light::default()) };
            for at in cells {
                // A partner that is already so keeps its letter.
                if grid[at].light().is_some() == becomes_block {
                    grid[at] = new.clone();
                }
            }
        });
    }

    /// Taps lead from no bar to one on the right, one below, both and none again.
    fn cycle_bars(&mut self, position: Position) {
        let grid = &self.session.work.crossword.grid;
        let has_right = grid[position].light().is_some_and(|light| light.bar_right);
        let is_last_column = position.col + 1 == grid.size().cols;
        self.toggle_bars(
            position,
            if has_right || is_last_column { &Axis::BOTH } else { &[Axis::Across] },
        );
    }

    /// Sets or clears the bars after a cell, with their symmetrical partners.
    fn toggle_bars(&mut self, position: Position, axes: &[Axis]) {
        let work = &self.session.work;
        let (size, old) = (work.crossword.grid.size(), work.crossword.bars());
        let mut changes = Vec::new();
        for bar in axes.iter().map(|&axis| (position, axis)) {
            let pair = work.symmetry.partner_bar(bar, size).into_iter().flat_map(|it| [bar, it]);
            changes.extend(pair.map(|it| (it, !old.contains(&bar))));
        }
        self.change(|grid| {
            for ((at, axis), is_on) in changes {
                if let Some(Light { bar_right, bar_below, .. }) = grid[at].light_mut() {
                    *[bar_right, bar_below][axis as usize] = is_on;
                }
            }
        });
    }

    fn toggle_circle(&mut self, position: Position) {
        self.change(|grid| {
            grid[position].light_mut().into_iter().for_each(|it| it.circled ^= true)
        });
    }

    /// Makes the typed letters and the blocks those of `pattern`, in the given cells.
    pub(super) fn impose(&mut self, pattern: &Pattern, cells: &[Position]) {
        self.change(|grid| {
            for &at in cells {
                match &pattern[at] {
                    Square::Block => grid[at] = Cell::Block,
                    Square::Empty => set_solution(grid, at, ""),
                    Square::Letter(letter) => set_solution(grid, at, letter.as_str()),
                }
            }
        });
        self.mark_as_typed(cells);
    }

    fn change(&mut self, change: impl FnOnce(&mut Grid<Cell>)) {
        self.session.edit().change_grid(change);
        self.interrupt();
    }
}
