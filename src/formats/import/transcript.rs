//! A crossword as a file gives it, and its clues' way from the file's numbers to slots.

use std::collections::BTreeMap;

use super::bounds::{check_cell, check_text};
use super::{Error, clue_lines};
use crate::grid::{Axis, Direction, Grid, Position, Segment, Slot, SlotName};
use crate::kinds::crossword::{Cell, Clue, Crossword};
use crate::kinds::fill_in::FillIn;
use crate::kinds::{Info, Puzzle};
use crate::text::counted;

pub const FORMATTING_LOST: &str = "Italics, bold and other formatting were left out of the text.";
pub const SHADING_LOST: &str = "Shaded cells are shown with circles.";

pub struct Transcript {
    pub crossword: Crossword,
    /// Where the file prints each number. Empty if it leaves the numbering to its reader.
    pub numbers: BTreeMap<usize, Position>,
    notices: Vec<String>,
    /// The clues that belong to no entry, by the list that they were in.
    unnumbered: BTreeMap<Axis, Vec<String>>,
}

impl Transcript {
    pub fn new(info: Info, grid: Grid<Cell>) -> Self {
        let crossword = Crossword::unclued(info, grid);
        Self {
            crossword,
            numbers: BTreeMap::new(),
            notices: Vec::new(),
            unnumbered: BTreeMap::new(),
        }
    }

    /// Each clue costs a walk over the grid, so a file may not have them without end.
    pub fn check_clue_count(&self, format: &'static str, more: usize) -> Result<(), Error> {
        let has_room = self.crossword.clues.len() + more <= 2 * self.crossword.grid.size().area();
        has_room
            .then_some(())
            .ok_or_else(|| Error::damaged(format, "it has more clues than its grid has room for"))
    }

    pub fn note(&mut self, notice: &str) {
        if !self.notices.iter().any(|earlier| earlier == notice) {
            self.notices.push(notice.into());
        }
    }

    /// Takes the label of a cell as its number, if it is one that a link can carry.
    pub fn add_label(&mut self, position: Position, label: &str) {
        if let Ok(number @ 1..) = label.parse::<u16>() {
            self.numbers.insert(number.into(), position);
        }
    }

    /// Puts a bar on one side of a cell. The model keeps it with the cell above or to the left.
    pub fn add_bar(&mut self, position: Position, side: Direction) {
        let neighbour =
            position.toward(side, 1).filter(|&it| self.crossword.grid.size().contains(it));
        let owner = neighbour.map(|neighbour| neighbour.min(position));
        if let Some(light) = owner.and_then(|owner| self.crossword.grid[owner].light_mut()) {
            light.bar_right |= matches!(side, Direction::E | Direction::W);
            light.bar_below |= matches!(side, Direction::S | Direction::N);
        }
    }

    /// For a format that has one line of text for all that there is to a clue.
    pub fn finish_lines(mut self) -> Result<(Puzzle, Vec<String>), Error> {
        clue_lines::take_apart(&mut self.crossword);
        self.finish()
    }

    pub fn finish(mut self) -> Result<(Puzzle, Vec<String>), Error> {
        check_text(&self.crossword.info.title)?;
        self.crossword.clues.iter().try_for_each(|clue| check_text(&clue.text))?;
        self.crossword.lights().try_for_each(|(_, light)| check_cell(&light.solution))?;
        let usual = self.crossword.slots();
        let own = self.own_slots();
        if own.iter().any(|slot| !usual.contains(slot)) {
            self.crossword.own_slots = Some(own);
        }
        let slots: BTreeMap<_, _> =
            self.crossword.slots().iter().map(|it| (it.name, *it)).collect();
        let mut clues = std::mem::take(&mut self.crossword.clues);
        let strays: Vec<_> = clues.extract_if(.., |it| !slots.contains_key(&it.slot)).collect();
        if let Some(first) = strays.first() {
            let others = match strays.len() - 1 {
                0 => String::new(),
                count => format!(", with {} like it", counted(count, "other")),
            };
            self.note(&format!(
                "The grid has no {}, so its clue was left out{others}.",
                first.slot
            ));
        }
        for clue in &mut clues {
            clue.continued.retain(|name| slots.contains_key(name));
        }
        clues.sort_by_key(|clue| clue.slot);
        self.crossword.clues = clues;
        self.keep_unnumbered()?;
        Ok((FillIn::recognise(self.crossword), self.notices))
    }

    /// Where to put them is the solver's task, so they go in the notes, and each entry that is left
    /// without a clue points there. With no clues at all, its sheet would list the answers.
    fn keep_unnumbered(&mut self) -> Result<(), Error> {
        let count = self.unnumbered.values().map(Vec::len).sum();
        for (axis, texts) in std::mem::take(&mut self.unnumbered) {
            texts.iter().try_for_each(|text| check_text(text))?;
            let Crossword { info, clues, .. } = &mut self.crossword;
            info.notes = format!("{}\n{axis}, in no set order: {}", info.notes, texts.join(" • "))
                .trim()
                .into();
            let clued: Vec<_> = clues.iter().flat_map(Clue::slots).collect();
            let slots = self.crossword.slots().into_iter().map(|slot| slot.name);
            let pointer =
                |name| Clue { text: "One of the clues in the notes".into(), ..Clue::blank(name) };
            self.crossword
                .clues
                .extend(slots.filter(|it| it.axis == axis && !clued.contains(it)).map(pointer));
        }
        if count > 0 {
            self.crossword.clues.sort_by_key(|clue| clue.slot);
            self.note(&format!(
                "The notes have {} with no number in the grid.",
                counted(count, "clue")
            ));
        }
        Ok(())
    }

    /// The slots that the clues name, by the file's own numbers.
    fn own_slots(&self) -> Vec<Slot> {
        let names = self.crossword.clues.iter().flat_map(Clue::slots);
        let mut slots: Vec<_> = names.filter_map(|name| self.clued_slot(name)).collect();
        slots.sort_by_key(|slot| (slot.name.number, slot.name.axis));
        slots.dedup();
        slots
    }

    /// The run of cells from a number of the file's.
    pub fn slot(&self, name: SlotName) -> Option<Slot> {
        let (start, direction) = (*self.numbers.get(&name.number)?, name.axis.direction());
        let next =
            |&at: &Position| at.toward(direction, 1).filter(|&to| self.crossword.runs_on(at, to));
        let len = std::iter::successors(Some(start), next).count();
        (len > 1).then_some(Slot { name, segment: Segment { start, direction, len } })
    }

    /// As `slot`, or a numbered cell that has a block on either side, as Spanish papers clue them.
    fn clued_slot(&self, name: SlotName) -> Option<Slot> {
        let (start, direction) = (*self.numbers.get(&name.number)?, name.axis.direction());
        let before = start.toward(direction.reversed(), 1);
        let is_alone = self.crossword.grid[start].light().is_some()
            && !before.is_some_and(|it| self.crossword.runs_on(it, start));
        self.slot(name)
            .or(is_alone.then_some(Slot { name, segment: Segment { start, direction, len: 1 } }))
    }

    /// The slots of a label such as "5" or "5/3/1A". A bare later number runs the way that it can.
    pub fn slots_of_label(&self, label: &str, axis: Axis) -> Vec<SlotName> {
        let parts = label.split([',', '/', '&']).enumerate();
        let name = |(index, part): (usize, &str)| {
            let part = part.trim().to_ascii_lowercase();
            let (digits, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
            let number = digits.parse().ok()?;
            let axis = match rest.trim_start_matches([' ', '-']).bytes().next() {
                _ if index == 0 => axis,
                Some(b'a') => Axis::Across,
                Some(b'd') => Axis::Down,
                _ if self.slot(SlotName { axis, number }).is_some() => axis,
                _ => axis.crossing(),
            };
            Some(SlotName { axis, number })
        };
        parts.filter_map(name).collect()
    }

    /// Adds a clue for `slots`, or with none keeps it for the notes, under its list's `axis`.
    pub fn add_clue(&mut self, axis: Axis, slots: &[SlotName], text: String) -> Option<&mut Clue> {
        let Some((&first, rest)) = slots.split_first() else {
            self.unnumbered.entry(axis).or_default().push(text);
            return None;
        };
        self.crossword.clues.push(Clue { continued: rest.to_vec(), text, ..Clue::blank(first) });
        self.crossword.clues.last_mut()
    }
}
