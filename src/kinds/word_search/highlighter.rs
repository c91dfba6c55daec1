//! Which words of a word search are outlined, and a solver's attempts to find them.

use std::collections::HashSet;

use super::{HiddenWord, WordSearch};
use crate::grid::{Direction, Position, Segment, lanes};
use crate::text::{spell, spells};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlighter {
    /// The words that stand out from the others.
    pub picked: HashSet<usize>,
    /// While answers are hidden, the words given away, and those whose first letter is.
    pub revealed: HashSet<usize>,
    pub initials: HashSet<usize>,
    /// The first end of the word being marked.
    pub anchor: Option<Position>,
    pub cursor: Position,
    /// What came of the last attempt or tap, for the solver to read or hear.
    pub remark: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub segment: Segment,
    /// The word, which gives the outline its colour. `None` for a line that nothing can check.
    pub word: Option<usize>,
    pub lane: usize,
}

/// The word that a line spells, from either end.
pub fn word_along(search: &WordSearch, line: Segment) -> Option<usize> {
    line.positions().all(|at| search.is_inside(at)).then_some(())?;
    let spelt = |line: Segment| spell(line.positions().filter_map(|at| search.grid.get(at)));
    let readings = [spelt(line), spelt(line.reversed())];
    let is_at =
        |word: &HiddenWord| word.places.iter().any(|&it| it == line || it == line.reversed());
    let reads = |reading: &String| {
        let is_it = |word: &HiddenWord| spells(&word.entry.word, reading);
        search.words.iter().position(is_it)
    };
    search.words.iter().position(is_at).or_else(|| readings.iter().find_map(reads))
}

pub fn ticked(search: &WordSearch, found: &[Segment]) -> HashSet<usize> {
    found.iter().filter_map(|&line| word_along(search, line)).collect()
}

/// Where a drag that came from `start` to `end` was meant to stop: at the end of a word that is
/// within a cell of there, or else at the nearest cell that is in line with the start.
pub fn snapped(search: &WordSearch, start: Position, end: Position, seeks_word: bool) -> Position {
    /// A shorter word could be found by any twitch of a finger.
    const SHORTEST_SOUGHT: usize = 3;
    let reach = start.row.abs_diff(end.row).max(start.col.abs_diff(end.col));
    let miss = |at: Position| at.row.abs_diff(end.row).pow(2) + at.col.abs_diff(end.col).pow(2);
    let is_word = |at: Position| {
        let line = Segment::between(start, at).filter(|it| at == end || it.len >= SHORTEST_SOUGHT);
        seeks_word && miss(at) <= 2 && line.is_some_and(|line| word_along(search, line).is_some())
    };
    let in_line = Direction::ALL.into_iter().flat_map(|direction| {
        let cells = (0..=reach + 1).map_while(move |distance| start.toward(direction, distance));
        cells.take_while(|&at| search.is_inside(at))
    });
    in_line.min_by_key(|&at| (!is_word(at), miss(at))).unwrap_or(end)
}

impl Highlighter {
    /// The places of the words that `is_shown` accepts, and the solver's own lines.
    pub fn outlines(
        &self,
        search: &WordSearch,
        found: &[Segment],
        is_shown: impl Fn(usize) -> bool,
    ) -> Vec<Outline> {
        let is_outlined = |word| is_shown(word) || self.revealed.contains(&word);
        let shown = search.words.iter().enumerate().filter(|&(word, _)| is_outlined(word));
        let places =
            shown.flat_map(|(word, it)| it.places.iter().map(move |&place| (place, Some(word))));
        let found = found.iter().map(|&line| (line, word_along(search, line)));
        let found = found.filter(|(line, word)| {
            line.lies_within(search.grid.size()) && !word.is_some_and(is_outlined)
        });
        let (segments, words): (Vec<_>, Vec<_>) = places.chain(found).unzip();
        let laned = segments.iter().zip(words).zip(lanes(search.grid.size(), &segments));
        laned.map(|((&segment, word), lane)| Outline { segment, word, lane }).collect()
    }

    /// Picks a word out, or puts it back if it is the only one picked.
    pub fn pick_word(&mut self, search: &WordSearch, word: usize, is_hidden: bool) {
        let alone = HashSet::from([word]);
        self.picked = if self.picked == alone { HashSet::new() } else { alone };
        let place = search.words.get(word).and_then(|word| word.places.first());
        if let Some(place) = place.filter(|_| !is_hidden) {
            self.cursor = place.start;
        }
        self.remark.clear();
    }

    /// Picks out the words through a cell.
    pub fn pick_cell(&mut self, search: &WordSearch, position: Position) {
        let passes = |word: &HiddenWord| word.places.iter().any(|place| place.covers(position));
        let through = || search.words.iter().enumerate().filter(|(_, word)| passes(word));
        self.picked = through().map(|(index, _)| index).collect();
        let names: Vec<_> = through().map(|(_, word)| word.entry.word.as_str()).collect();
        self.remark = match names[..] {
            [] => "No word goes through this cell.".into(),
            _ => format!("Through this cell: {}.", names.join(", ")),
        };
        self.cursor = position;
    }

    /// Marks one end of a word. At the second, returns the lines found if they have changed.
    pub fn mark(
        &mut self,
        search: &WordSearch,
        found: &[Segment],
        end: Position,
    ) -> Option<Vec<Segment>> {
        self.cursor = end;
        let Some(start) = self.anchor.take() else {
            (self.anchor, self.remark) = (Some(end), "Now the other end of the word.".into());
            return None;
        };
        let Some(line) = Segment::between(start, end) else {
            self.remark = "A word runs in a straight line.".into();
            return None;
        };
        if !line.positions().all(|at| search.is_inside(at)) {
            self.remark = "A word stays inside the shape.".into();
            return None;
        }
        let word = word_along(search, line).map(|word| &search.words[word].entry.word);
        let spelt = spell(line.positions().filter_map(|at| search.grid.get(at)));
        let others: Vec<_> =
            found.iter().copied().filter(|&it| it != line && it != line.reversed()).collect();
        let has_secret_words = search.words.iter().any(|word| word.entry.word.is_empty());
        let (remark, lines) = match word {
            Some(word) => (format!("Found {word}."), Some([&others[..], &[line]].concat())),
            None if line.len == 1 => (String::new(), None),
            None if others.len() < found.len() => (format!("Unmarked {spelt}."), Some(others)),
            None if has_secret_words => {
                (format!("Marked {spelt}."), Some([found, &[line]].concat()))
            }
            None => (format!("{spelt} is not on the list."), None),
        };
        self.remark = remark;
        lines
    }
}
