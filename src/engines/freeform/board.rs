//! The words on the canvas, the rule for where another may go, and undo.

use std::sync::Arc;

use super::geometry::{Cells, LINES, Place, Rect, cell, each, widened};
use super::index::{Block, set_of, toggle};
use super::item::{Code, Item, WordId};
use super::list::List;
use crate::grid::Axis;

/// How a word stands on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stand {
    pub place: Place,
    /// Nothing may cross or touch an island, even at a corner.
    pub island: bool,
}

/// A word put on the board, or lifted from it.
#[derive(Clone, Copy)]
pub struct Change {
    pub word: WordId,
    pub stand: Stand,
    pub put: bool,
}

/// Counts of what is on the board.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub letters: usize,
    pub crossings: usize,
    pub islands: usize,
    pub must_haves: usize,
    pub pinned_at_home: usize,
    pub kept_at_home: usize,
}

#[derive(Clone, Copy, Default)]
struct Line {
    /// Cells of the joined words that lie along the line.
    own: Cells,
    /// Cells of the joined words that pass through it.
    crossing: Cells,
    islands: Cells,
}

/// What a word along a line may use.
#[derive(Clone, Copy)]
pub struct Opening {
    /// The anchors, and the empty cells with no letter to either side.
    pub passable: Cells,
    /// Letters that are not yet crossed.
    pub anchors: Cells,
}

impl Opening {
    /// Whether a place in the line is all passable, with no letter against either end.
    pub fn admits(self, place: Place) -> bool {
        let cells = place.span().cells();
        cells & !self.passable == 0 && widened(cells) & !cells & self.anchors == 0
    }
}

/// What was last written in a cell. It means something only where a [`Line`] has the cell's bit.
#[derive(Clone, Copy, Default)]
struct Square {
    code: Code,
    /// By axis.
    words: [u32; 2],
}

#[derive(Clone)]
pub struct Board {
    pub list: Arc<List>,
    lines: Vec<[Line; 2]>,
    squares: Vec<Square>,
    stands: Vec<Option<Stand>>,
    placed: Vec<WordId>,
    /// Each placed word's index in `placed`.
    ranks: Vec<usize>,
    unplaced: Vec<Block>,
    tally: Tally,
    changes: Vec<Change>,
}

impl Board {
    pub fn new(list: Arc<List>) -> Self {
        let words = list.items.len();
        Self {
            list,
            lines: vec![Default::default(); LINES],
            squares: vec![Square::default(); LINES * LINES],
            stands: vec![None; words],
            placed: Vec::new(),
            ranks: vec![0; words],
            unplaced: set_of(0..words, words),
            tally: Tally::default(),
            changes: Vec::new(),
        }
    }

    pub fn with_stands(list: Arc<List>, stands: &[Option<Stand>]) -> Self {
        let mut board = Self::new(list);
        for (word, &stand) in stands.iter().enumerate() {
            if let Some(stand) = stand {
                board.apply(Change { word, stand, put: true });
            }
        }
        board
    }

    pub fn item(&self, word: WordId) -> &Item {
        &self.list.items[word]
    }

    pub fn stands(&self) -> &[Option<Stand>] {
        &self.stands
    }

    pub fn place(&self, word: WordId) -> Option<Place> {
        self.stands[word].map(|stand| stand.place)
    }

    pub fn placed(&self) -> &[WordId] {
        &self.placed
    }

    pub fn unplaced(&self) -> &[Block] {
        &self.unplaced
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// How many words are placed and not islands.
    pub fn joined(&self) -> usize {
        self.placed.len() - self.tally.islands
    }

    pub fn is_joined(&self, word: WordId) -> bool {
        self.stands[word].is_some_and(|stand| !stand.island)
    }

    /// Whether the word is pinned and in its place, and so not to be lifted.
    pub fn is_fixed(&self, word: WordId) -> bool {
        self.item(word).pinned && self.item(word).home == self.place(word)
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.bounds_of(&self.placed)
    }

    pub fn bounds_of(&self, words: &[WordId]) -> Option<Rect> {
        words.iter().filter_map(|&word| self.place(word)).map(Place::rect).reduce(Rect::union)
    }

    pub fn code_at(&self, axis: Axis, line: usize, at: usize) -> Code {
        self.squares[square(axis, line, at)].code
    }

    /// The word that lies along a line at one of its occupied cells.
    pub fn word_at(&self, axis: Axis, line: usize, at: usize) -> WordId {
        self.squares[square(axis, line, at)].words[axis as usize] as WordId
    }

    /// The cells of a line that hold a word lying along it, or any island.
    pub fn occupied(&self, axis: Axis, line: usize) -> Cells {
        self.line(axis, line).own | self.line(axis, line).islands
    }

    /// The cells of a place that joined words pass through.
    pub fn crossed(&self, place: Place) -> Cells {
        self.line(place.axis, place.line()).crossing & place.span().cells()
    }

    /// The words that pass through a place.
    pub fn crossers(&self, place: Place) -> impl Iterator<Item = WordId> {
        each(self.crossed(place))
            .map(move |at| self.word_at(place.axis.crossing(), at, place.line()))
    }

    /// The first cell of each pair of neighbouring letters that no word along the line explains.
    pub fn touches(&self, axis: Axis, line: usize) -> Cells {
        let anchors = self.line(axis, line).crossing & !self.line(axis, line).own;
        anchors & anchors >> 1
    }

    pub fn opening(&self, axis: Axis, line: usize) -> Opening {
        let Line { own, crossing, .. } = *self.line(axis, line);
        let beside = self.letters(axis, line - 1) | self.letters(axis, line + 1);
        let barred = widened(own) | self.moat(axis, line);
        Opening { passable: (crossing | !beside) & !barred, anchors: crossing & !own }
    }

    /// The cells of a line that touch no letter, even at a corner.
    pub fn open_water(&self, axis: Axis, line: usize) -> Cells {
        let near = (line - 1..=line + 1).fold(0, |near, line| near | self.letters(axis, line));
        !widened(near) & !self.moat(axis, line)
    }

    /// Whether the letters may be written at a place, whether or not they would cross anything.
    pub fn fits(&self, codes: &[Code], place: Place) -> bool {
        self.opening(place.axis, place.line()).admits(place) && self.agrees(codes, place)
    }

    /// Like [`Self::fits`], but the word may lie against the side of a parallel one, as it can
    /// in a finished layout, where a third word runs through the two letters that touch.
    pub fn fits_alongside(&self, codes: &[Code], place: Place) -> bool {
        let (axis, line, cells) = (place.axis, place.line(), place.span().cells());
        let Line { own, crossing, .. } = *self.line(axis, line);
        let ends = self.line(axis, line - 1).crossing | self.line(axis, line + 1).crossing;
        cells & (own | ends & !crossing | self.moat(axis, line)) == 0
            && widened(cells) & !cells & (own | crossing) == 0
            && self.agrees(codes, place)
    }

    pub fn fits_apart(&self, place: Place) -> bool {
        place.span().cells() & !self.open_water(place.axis, place.line()) == 0
    }

    /// Whether the letters match all that they would cross.
    pub fn agrees(&self, codes: &[Code], place: Place) -> bool {
        each(self.crossed(place))
            .all(|at| self.code_at(place.axis, place.line(), at) == codes[at - place.span().start])
    }

    pub fn put(&mut self, word: WordId, place: Place) {
        self.record(Change { word, stand: Stand { place, island: false }, put: true });
    }

    pub fn put_apart(&mut self, word: WordId, place: Place) {
        self.record(Change { word, stand: Stand { place, island: true }, put: true });
    }

    pub fn lift(&mut self, word: WordId) {
        if let Some(stand) = self.stands[word] {
            self.record(Change { word, stand, put: false });
        }
    }

    /// What has happened since the last commit.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn commit(&mut self) {
        self.changes.clear();
    }

    pub fn undo(&mut self) {
        while let Some(change) = self.changes.pop() {
            self.apply(Change { put: !change.put, ..change });
        }
    }

    fn record(&mut self, change: Change) {
        self.changes.push(change);
        self.apply(change);
    }

    fn apply(&mut self, change: Change) {
        let Change { word, stand, put } = change;
        self.count(change);
        self.toggle_cells(stand);
        toggle(&mut self.unplaced, word);
        self.stands[word] = put.then_some(stand);
        if put {
            self.write(word, stand);
            self.ranks[word] = self.placed.len();
            self.placed.push(word);
        } else {
            let rank = self.ranks[word];
            self.ranks[self.placed[self.placed.len() - 1]] = rank;
            self.placed.swap_remove(rank);
        }
    }

    fn count(&mut self, Change { word, stand, put }: Change) {
        let crossings = self.crossed(stand.place).count_ones() as usize;
        let (item, tally) = (&self.list.items[word], &mut self.tally);
        let at_home = item.home == Some(stand.place);
        let add = |count: &mut usize, amount: usize| {
            *count = if put { *count + amount } else { *count - amount };
        };
        add(&mut tally.letters, item.codes.len());
        add(&mut tally.crossings, crossings);
        add(&mut tally.islands, stand.island.into());
        add(&mut tally.must_haves, item.must_have.into());
        add(&mut tally.pinned_at_home, (at_home && item.pinned).into());
        add(&mut tally.kept_at_home, (at_home && !item.pinned).into());
    }

    fn toggle_cells(&mut self, Stand { place, island }: Stand) {
        let (along, through) = (place.axis as usize, place.axis.crossing() as usize);
        let (cells, line) = (place.span().cells(), cell(place.line()));
        let crossed_lines = self.lines[place.span().range()].iter_mut();
        if island {
            crossed_lines.for_each(|crossed| crossed[through].islands ^= line);
            self.lines[place.line()][along].islands ^= cells;
        } else {
            crossed_lines.for_each(|crossed| crossed[through].crossing ^= line);
            self.lines[place.line()][along].own ^= cells;
        }
    }

    fn write(&mut self, word: WordId, Stand { place, island }: Stand) {
        for (at, &code) in place.span().range().zip(&self.list.items[word].codes) {
            let square = &mut self.squares[square(place.axis, place.line(), at)];
            square.code = code;
            square.words[place.axis as usize] = word as u32;
            if island {
                square.words = [word as u32; 2];
            }
        }
    }

    fn line(&self, axis: Axis, line: usize) -> &Line {
        &self.lines[line][axis as usize]
    }

    fn letters(&self, axis: Axis, line: usize) -> Cells {
        self.line(axis, line).own | self.line(axis, line).crossing
    }

    /// The cells of a line that are in or next to an island.
    fn moat(&self, axis: Axis, line: usize) -> Cells {
        if self.tally.islands == 0 {
            return 0;
        }
        widened((line - 1..=line + 1).fold(0, |near, line| near | self.line(axis, line).islands))
    }
}

fn square(axis: Axis, line: usize, at: usize) -> usize {
    match axis {
        Axis::Across => line * LINES + at,
        Axis::Down => at * LINES + line,
    }
}
