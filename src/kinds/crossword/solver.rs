//! Solving a crossword, as in a newspaper's app.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use super::{Cell, Clue, Crossword, Light};
use crate::grid::cursor::Cursor;
use crate::grid::{Direction, Grid, Position, Slot, SlotName};
use crate::kinds::Puzzle;
use crate::kinds::fill_in::{FillIn, WordBank};
use crate::session::play::Played;
use crate::text::{Accents, counted, letters, spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Letter,
    Word,
    All,
}

#[derive(Clone, Debug)]
pub enum Move {
    Tap(Position),
    Arrow(Direction),
    NextClue {
        backwards: bool,
    },
    GoTo(SlotName),
    Type(String),
    Backspace,
    /// Whether typing adds to the cell, for a rebus.
    SeveralLetters(bool),
    Pencil(bool),
    Check(Scope),
    Reveal(Scope),
}

#[derive(Clone, Debug)]
pub struct Solver {
    pub crossword: Rc<Crossword>,
    /// Empty unless it is a fill-in puzzle.
    pub bank: Rc<WordBank>,
    /// Only in a codeword, where the cells of one code always have the same entry.
    pub codes: Option<Rc<Grid<u8>>>,
    pub slots: Rc<Vec<Slot>>,
    pub cursor: Cursor,
    /// The cells that a check found wrong, until they are changed.
    pub wrong: HashSet<Position>,
    pub takes_several: bool,
    pub is_pencil: bool,
    pub remark: String,
    /// Whether the letters being typed have filled an empty cell, and so are not a correction.
    has_filled_a_gap: bool,
    /// A grid with no accent in it has left them out of its words.
    accents: Accents,
}

impl Solver {
    /// `None` unless the puzzle is solved by writing letters in a crossword's grid.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let plain = |it: &Crossword| FillIn { crossword: it.clone(), bank: WordBank::default() };
        let mut codes = None;
        let FillIn { crossword, bank } = match puzzle {
            Puzzle::Codeword(it) => {
                codes = Some(Rc::new(it.codes.clone()));
                plain(&it.crossword())
            }
            Puzzle::Crossword(it) => FillIn::of(it).unwrap_or_else(|| plain(it)),
            Puzzle::FillIn(it) => it.clone(),
            _ => return None,
        };
        let slots = crossword.slots();
        let first = slots.iter().min_by_key(|slot| slot.name);
        let is_bare = |it: &str| letters(it, Accents::Keep) == letters(it, Accents::Ignore);
        let has_accents = crossword.lights().any(|(_, light)| !is_bare(&light.solution));
        Some(Self {
            bank: Rc::new(bank),
            codes,
            accents: if has_accents { Accents::Keep } else { Accents::Ignore },
            cursor: first.map(Cursor::at_start_of).unwrap_or_default(),
            crossword: Rc::new(crossword),
            slots: Rc::new(slots),
            wrong: HashSet::new(),
            takes_several: false,
            is_pencil: false,
            remark: String::new(),
            has_filled_a_gap: false,
        })
    }

    fn light(&self, position: Position) -> Option<&Light> {
        self.crossword.grid.get(position).and_then(Cell::light)
    }

    /// The cell, and any others that must have the same entry.
    pub fn twins(&self, position: Position) -> Vec<Position> {
        let Some(codes) = &self.codes else { return vec![position] };
        codes.iter().filter(|(_, code)| **code == codes[position]).map(|(at, _)| at).collect()
    }

    /// What stands in a cell.
    pub fn entry<'a>(&'a self, played: &'a Played, position: Position) -> &'a str {
        match self.light(position) {
            Some(light) if light.given => &light.solution,
            Some(_) => played
                .letters
                .get(self.crossword.grid.size().index_of(position))
                .map_or("", |it| it),
            None => "",
        }
    }

    /// By custom, the first letter of a rebus is right too.
    fn is_right(&self, played: &Played, position: Position) -> bool {
        let entry = self.entry(played, position);
        let solution =
            self.light(position).map(|light| light.solution.to_uppercase()).unwrap_or_default();
        let (typed, wanted) = (letters(entry, self.accents), letters(&solution, self.accents));
        let is_spelt = !typed.is_empty() && spell(&typed) == solution;
        entry == solution
            || is_spelt
            || wanted.first().is_some_and(|first| typed == [first.clone()])
    }

    pub fn is_full(&self, played: &Played) -> bool {
        self.crossword.lights().all(|(position, _)| !self.entry(played, position).is_empty())
    }

    pub fn is_solved(&self, played: &Played) -> bool {
        self.crossword.is_filled()
            && self.crossword.lights().all(|(at, _)| self.is_right(played, at))
    }

    pub fn slot(&self) -> Option<Slot> {
        self.cursor.slot(&self.slots)
    }

    fn slot_named(&self, name: SlotName) -> Option<Slot> {
        self.slots.iter().copied().find(|slot| slot.name == name)
    }

    /// The clue that the current slot is part of.
    pub fn clue(&self) -> Option<&Clue> {
        let name = self.slot()?.name;
        let clues = self.crossword.clues.iter().filter(|clue| clue.slots().any(|it| it == name));
        clues.min_by_key(|clue| clue.continued.is_empty())
    }

    /// The slots of the current clue, in the order of its answer.
    fn linked_slots(&self) -> Vec<Slot> {
        let named = |name| self.slot_named(name);
        self.clue()
            .map_or(self.slot().into_iter().collect(), |it| it.slots().filter_map(named).collect())
    }

    pub fn word_cells(&self) -> Vec<Position> {
        self.linked_slots().iter().flat_map(|slot| slot.segment.positions()).collect()
    }

    /// The solution's letters that a keyboard may lack.
    pub fn special_letters(&self) -> Vec<String> {
        let solutions =
            self.crossword.lights().flat_map(|(_, it)| letters(&it.solution, Accents::Keep));
        let mut special: Vec<_> =
            solutions.map(|it| it.to_string()).filter(|it| !it.is_ascii()).collect();
        special.sort();
        special.dedup();
        special
    }

    pub fn apply(&mut self, step: &Move, played: &mut Played) {
        self.remark.clear();
        self.has_filled_a_gap &= matches!(step, Move::Type(_));
        match *step {
            Move::Tap(position) if self.light(position).is_some() => {
                self.go(self.cursor.tapped(position))
            }
            Move::Tap(_) => {}
            Move::Arrow(direction) => self.arrow(direction),
            Move::NextClue { backwards } => {
                if let Some(slot) = self.cursor.slots_from(&self.slots, backwards).first() {
                    self.enter(slot);
                }
            }
            Move::GoTo(name) => {
                if let Some(slot) = self.slot_named(name) {
                    self.enter(&slot);
                }
            }
            Move::Type(ref text) if text == " " => {
                self.go(self.cursor.tapped(self.cursor.position))
            }
            Move::Type(ref text) => self.type_text(text, played),
            Move::Backspace => {
                if self.entry(played, self.cursor.position).is_empty() || self.is_locked(played) {
                    self.advance(true);
                }
                self.write(played, String::new());
            }
            Move::SeveralLetters(is_on) => self.takes_several = is_on,
            Move::Pencil(is_on) => self.is_pencil = is_on,
            Move::Check(scope) => self.check(scope, played),
            Move::Reveal(scope) => self.reveal(scope, played),
        }
    }

    fn go(&mut self, cursor: Cursor) {
        self.takes_several &= cursor.position == self.cursor.position;
        self.cursor = cursor.aligned(&self.slots);
    }

    /// Goes to a slot's first cell, so that its answer can be typed whole whatever is already there.
    fn enter(&mut self, slot: &Slot) {
        self.go(Cursor::at_start_of(slot));
    }

    /// An arrow across the direction of typing first turns it, if there is a slot that way.
    fn arrow(&mut self, direction: Direction) {
        let turned = self.cursor.tapped(self.cursor.position);
        let is_across = [direction, direction.reversed()].contains(&turned.axis.direction());
        let cursor = if is_across { turned } else { self.cursor };
        if is_across && turned.aligned(&self.slots) == turned {
            return self.go(turned);
        }
        self.go(cursor.moved(direction, self.crossword.grid.size(), |at| self.light(at).is_some()));
    }

    /// Moves one cell along the current answer, and says whether there was one.
    fn advance(&mut self, backwards: bool) -> bool {
        let cursors = |slot: Slot| {
            slot.segment.positions().map(move |position| Cursor { position, axis: slot.name.axis })
        };
        let mut cells: Vec<_> = self.linked_slots().into_iter().flat_map(cursors).collect();
        if backwards {
            cells.reverse();
        }
        let next = cells.into_iter().skip_while(|&cursor| cursor != self.cursor).nth(1);
        next.inspect(|&next| self.go(next)).is_some()
    }

    fn type_text(&mut self, text: &str, played: &mut Played) {
        let mut typed: Vec<_> =
            letters(text, Accents::Keep).iter().map(ToString::to_string).collect();
        if typed.is_empty() && self.crossword.lights().any(|(_, light)| light.solution == text) {
            typed.push(text.into());
        }
        if self.codes.is_some() {
            return self.type_codes(text, played);
        }
        for letter in typed {
            if self.takes_several {
                self.write(played, self.entry(played, self.cursor.position).to_owned() + &letter);
                continue;
            }
            let was_empty = self.entry(played, self.cursor.position).is_empty();
            self.write(played, letter);
            let was_unfinished = was_empty || std::mem::take(&mut self.has_filled_a_gap);
            let has_gap =
                |slot: &Slot| slot.segment.positions().any(|at| self.entry(played, at).is_empty());
            let unfinished =
                self.linked_slots().into_iter().chain(self.cursor.slots_from(&self.slots, false));
            let next = unfinished.into_iter().find(has_gap).filter(|_| was_unfinished);
            if self.advance(false) {
                self.has_filled_a_gap = was_unfinished;
            } else if let Some(slot) = next {
                self.enter(&slot);
            }
        }
    }

    /// A codeword is not solved in order, so the cursor stays in its word.
    fn type_codes(&mut self, text: &str, played: &mut Played) {
        let typed = spell(&letters(text, Accents::Ignore));
        for letter in typed.chars().filter(char::is_ascii_uppercase) {
            self.write(played, letter.into());
            self.advance(false);
        }
    }

    fn is_locked(&self, played: &Played) -> bool {
        let here = self.cursor.position;
        self.light(here).is_none_or(|light| light.given) || played.revealed.contains(&here)
    }

    fn write(&mut self, played: &mut Played, entry: String) {
        if !self.is_locked(played) {
            let is_pencilled = self.is_pencil && !entry.is_empty();
            for position in self.twins(self.cursor.position) {
                self.set(played, position, entry.clone());
                played.pencilled.extend(is_pencilled.then_some(position));
            }
        }
    }

    fn set(&mut self, played: &mut Played, position: Position, entry: String) {
        let size = self.crossword.grid.size();
        played.letters.resize(size.area(), String::new());
        played.letters[size.index_of(position)] = entry;
        played.pencilled.retain(|&at| at != position);
        self.wrong.remove(&position);
    }

    /// The cells in scope whose solution is known and is not what stands there.
    fn mistaken(&self, scope: Scope, played: &Played) -> Vec<Position> {
        let mut cells = match scope {
            Scope::Letter => vec![self.cursor.position],
            Scope::Word => self.word_cells(),
            Scope::All => self.crossword.grid.size().positions().collect(),
        };
        cells = Vec::from_iter(BTreeSet::from_iter(cells.iter().flat_map(|&at| self.twins(at))));
        cells.retain(|&at| {
            self.light(at).is_some_and(|it| !it.solution.is_empty()) && !self.is_right(played, at)
        });
        cells
    }

    fn check(&mut self, scope: Scope, played: &mut Played) {
        let mut wrong = self.mistaken(scope, played);
        wrong.retain(|&at| !self.entry(played, at).is_empty());
        self.remark = match wrong.iter().filter(|&&at| self.twins(at)[0] == at).count() {
            0 => "No mistakes there.".into(),
            count => format!("{} struck through.", counted(count, "wrong letter")),
        };
        played.was_corrected |= !wrong.is_empty();
        self.wrong.extend(wrong);
    }

    fn reveal(&mut self, scope: Scope, played: &mut Played) {
        for position in self.mistaken(scope, played) {
            let solution = self.light(position).map(|light| light.solution.to_uppercase());
            self.set(played, position, solution.unwrap_or_default());
            played.revealed.push(position);
        }
    }
}
