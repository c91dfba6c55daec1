//! Playing a shared puzzle, of any kind.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::collections::{Cover, Listed};
use super::merge;
use super::records::{Saved, Stored, adopt, id_of_seed};
use crate::formats::export::Exportable;
use crate::grid::{Position, Segment};
pub use crate::kinds::crossword::solver::{Move, Scope, Solver};
use crate::kinds::scramble::solving::{Progress, Step};
use crate::kinds::target::offer;
use crate::kinds::{Puzzle, link};

/// A shared puzzle with the progress made on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Played {
    /// The puzzle, as in its link.
    pub payload: String,
    /// What My puzzles calls it, if not its title.
    pub name: String,
    /// A crossword's entries by cell in reading order, or another kind's answers by item. Empty until
    /// there is one.
    pub letters: Vec<String>,
    pub revealed: Vec<Position>,
    /// Whether a check has found a wrong letter.
    pub was_corrected: bool,
    /// The cells whose entries are in pencil.
    pub pencilled: Vec<Position>,
    /// The words marked in a word search.
    pub lines: Vec<Segment>,
    /// Its clues that came without answers, and have been ticked off.
    pub ticked: Vec<usize>,
    /// The words found in a Target.
    pub words: Vec<String>,
    /// How long it has been on screen, unfinished.
    pub seconds: u32,
}

impl Played {
    /// FNV-1a, which unlike the standard hasher is the same in every release.
    pub fn id_of(payload: &str) -> String {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        id_of_seed(payload.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
    }

    /// Takes what is now given for some items, each after its number.
    fn answer(&mut self, answers: impl IntoIterator<Item = (usize, String)>) {
        for (item, answer) in answers {
            self.letters.resize(self.letters.len().max(item + 1), String::new());
            self.letters[item] = answer;
        }
        while self.letters.pop_if(|last| last.is_empty()).is_some() {}
    }

    fn of(payload: String) -> Self {
        Self { payload, ..Self::default() }
    }
}

impl Saved for Played {
    const COLLECTION: &str = "play";
    const IS_LIVE: bool = true;

    fn is_blank(&self) -> bool {
        self.letters.is_empty()
            && self.lines.is_empty()
            && self.ticked.is_empty()
            && self.words.is_empty()
    }

    fn merged(&self, base: &Self, other: &Self) -> Option<Self> {
        let letter = |index: usize| {
            let [base, ours, theirs] =
                [base, self, other].map(|it| it.letters.get(index).cloned().unwrap_or_default());
            merge::value(&base, &ours, &theirs)
        };
        let mut letters: Vec<_> =
            (0..self.letters.len().max(other.letters.len())).map(letter).collect();
        if letters.iter().all(String::is_empty) {
            letters.clear();
        }
        Some(Self {
            letters,
            revealed: merge::set(&base.revealed, &self.revealed, &other.revealed),
            lines: merge::set(&base.lines, &self.lines, &other.lines),
            words: merge::set(&base.words, &self.words, &other.words),
            pencilled: merge::set(&base.pencilled, &self.pencilled, &other.pencilled),
            was_corrected: merge::value(
                &base.was_corrected,
                &self.was_corrected,
                &other.was_corrected,
            ),
            ticked: merge::set(&base.ticked, &self.ticked, &other.ticked),
            seconds: if self.is_blank() {
                merge::value(&base.seconds, &self.seconds, &other.seconds)
            } else {
                self.seconds.max(other.seconds)
            },
            ..other.clone()
        })
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Move(Move),
    Lines(Vec<Segment>),
    TickOff(usize),
    Word(String),
    /// In one word of a scramble.
    Tile(usize, Step),
    /// A word and a clue of a matching puzzle.
    Pair(usize, usize),
    /// So many more seconds have passed.
    Time(u32),
    StartAgain,
    Stored(Stored<Played>),
}

#[derive(Clone, Debug)]
pub struct Player {
    /// As it was shared.
    pub puzzle: Rc<Puzzle>,
    pub played: Rc<Played>,
    /// Only for a puzzle that is written into a crossword's grid.
    pub solver: Option<Solver>,
    /// The ruling on a Target's last word.
    pub remark: String,
    /// Whether the solver has done anything since it was opened.
    pub has_moved: bool,
}

impl Player {
    pub fn open(payload: &str) -> Result<Self, link::Error> {
        let puzzle = link::read(payload)?;
        Ok(Self {
            solver: Solver::new(&puzzle),
            puzzle: Rc::new(puzzle),
            played: Rc::new(Played::of(payload.into())),
            remark: String::new(),
            has_moved: false,
        })
    }

    pub fn apply(&mut self, action: Action) {
        let mut played = (*self.played).clone();
        self.has_moved |= !matches!(action, Action::Stored(_) | Action::Time(_));
        match (action, &*self.puzzle) {
            (Action::Move(step), _) => {
                self.solver.iter_mut().for_each(|it| it.apply(&step, &mut played))
            }
            (Action::Tile(word, step), Puzzle::Scramble(scramble)) => {
                played.answer(Progress::of(scramble, &played.letters).after(scramble, word, &step))
            }
            (Action::Pair(word, clue), Puzzle::Matching(matching)) => {
                played.answer(matching.pair(&played.letters, word, clue))
            }
            (Action::Lines(lines), _) => played.lines = lines,
            (Action::TickOff(word), _) => match played.ticked.iter().position(|&it| it == word) {
                Some(place) => drop(played.ticked.remove(place)),
                None => played.ticked.push(word),
            },
            (Action::Time(seconds), _) => played.seconds = played.seconds.saturating_add(seconds),
            (Action::Word(word), Puzzle::Target(target)) => {
                self.remark = offer(target, &word, &mut played.words)
            }
            (Action::StartAgain, _) => {
                played = Played { name: played.name, ..Played::of(played.payload) };
                self.solver.iter_mut().for_each(|solver| solver.wrong.clear());
                self.remark.clear();
            }
            (Action::Stored(Stored::Adopted { value, .. }), _)
                if value.to.payload == played.payload =>
            {
                played = adopt(&played, *value);
            }
            (Action::Word(_) | Action::Tile(..) | Action::Pair(..) | Action::Stored(_), _) => {}
        }
        if played != *self.played {
            self.played = Rc::new(played);
        }
    }
}

impl Listed for Played {
    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn cover(&self) -> Cover {
        let Ok(puzzle) = link::read(&self.payload) else {
            return Cover { name: "Shared puzzle".into(), ..Cover::default() };
        };
        let (kind, thumbnail) = (format!("{}, being played", puzzle.kind()), puzzle.thumbnail());
        Cover {
            name: puzzle.name().into(),
            kind,
            contents: puzzle.without_answers().table_contents().1.join(" "),
            thumbnail,
        }
    }
}
