//! Puzzles drawn in ASCII, for the tests of printing and of file writing.

use gridwright::grid::{Axis, Direction, Grid, Position, Segment, SlotName};
use gridwright::kinds::Info;
use gridwright::kinds::crossword::{Cell, Clue, Crossword, Light};
use gridwright::kinds::target::{TargetPuzzle, Targets, Variant};
use gridwright::kinds::word_search::{HiddenWord, WordSearch};
use gridwright::text::{Accents, Entry, letters};

/// A crossword with no clues written. `#` is a block, `_` is omitted and `.` is unknown.
pub fn crossword(rows: &[impl AsRef<str>]) -> Crossword {
    let cell = |symbol| match symbol {
        '#' => Cell::Block,
        '_' => Cell::Omitted,
        '.' => Cell::Light(Light::default()),
        letter => Cell::Light(Light { solution: letter.into(), ..Light::default() }),
    };
    let rows = rows.iter().map(|row| row.as_ref().chars().map(cell).collect()).collect();
    let grid = Grid::from_rows(rows).unwrap();
    let mut crossword = Crossword::unclued(Info::default(), grid);
    for slot in crossword.slots() {
        crossword.clues.push(Clue {
            answer: crossword.solution_of(slot.segment).unwrap_or_default(),
            enumeration: slot.segment.len.to_string(),
            ..Clue::blank(slot.name)
        });
    }
    crossword.clues.sort_by_key(|clue| clue.slot);
    crossword
}

pub fn clued(mut crossword: Crossword, text: impl Fn(usize) -> String) -> Crossword {
    for (index, clue) in crossword.clues.iter_mut().enumerate() {
        clue.text = text(index);
    }
    crossword
}

/// POLARBEAR (1 Across), crossed by OWL (2 Down) and EEL (3 Down).
pub fn arctic() -> Crossword {
    let texts = ["Arctic hunter", "Night bird", "Long fish"];
    let grid = crossword(&["POLARBEAR", "_W____E__", "_L____L__"]);
    let mut arctic = clued(grid, |index| texts[index].to_owned());
    arctic.clues[0].answer = "polar bear".to_owned();
    arctic.clues[0].enumeration = "5,4".to_owned();
    arctic
}

/// `arctic` with OWL and EEL as one clue.
pub fn linked() -> Crossword {
    let mut linked = arctic();
    linked.clues.pop();
    linked.clues[1].continued = vec![SlotName { axis: Axis::Down, number: 3 }];
    linked.clues[1].enumeration = "3,3".to_owned();
    linked
}

pub fn light(crossword: &mut Crossword, row: usize, col: usize) -> &mut Light {
    match &mut crossword.grid[Position::new(row, col)] {
        Cell::Light(light) => light,
        other => panic!("{other:?} is not a light"),
    }
}

/// Each word comes with its row, column and direction.
pub fn word_search(
    rows: &[impl AsRef<str>],
    words: &[(&str, usize, usize, Direction)],
) -> WordSearch {
    let rows = rows.iter().map(|row| letters(row.as_ref(), Accents::Keep)).collect();
    let hidden = |&(word, row, col, direction): &(&str, _, _, _)| {
        let len = letters(word, Accents::Keep).len();
        let places = vec![Segment { start: Position::new(row, col), direction, len }];
        HiddenWord { entry: Entry::new(word, ""), places }
    };
    let (grid, words) = (Grid::from_rows(rows).unwrap(), words.iter().map(hidden).collect());
    WordSearch::new(Info::default(), grid, words)
}

/// `linked` with every mark that a cell can have, and text that could be taken for markup.
pub fn every_feature() -> Crossword {
    let [title, author, copyright, notes] =
        ["<script>\"&amp;", "Zoë", "© 2025", "=1+1\nα"].map(String::from);
    let mut crossword = Crossword { info: Info { title, author, copyright, notes }, ..linked() };
    crossword.grid[Position::new(2, 0)] = Cell::Block;
    light(&mut crossword, 0, 0).circled = true;
    light(&mut crossword, 0, 2).given = true;
    light(&mut crossword, 0, 3).bar_below = true;
    light(&mut crossword, 1, 1).bar_right = true;
    light(&mut crossword, 2, 6).solution = "LŻ".into();
    crossword
}

/// CAT has a clue, and ŻAB has none.
pub fn clued_search() -> WordSearch {
    let words = [("cat", 0, 0, Direction::E), ("żab", 1, 2, Direction::W)];
    let mut search = word_search(&["CAT", "BAŻ"], &words);
    search.words[0].entry.clue = "It purrs".into();
    WordSearch { info: Info::titled("Pets"), by_clues: true, ..search }
}

pub fn small_target() -> TargetPuzzle {
    TargetPuzzle {
        info: Info::default(),
        variant: Variant::Target,
        letters: "RICUHERNA".chars().collect(),
        centre: 4,
        shortest: 4,
        plurals: false,
        rules: "Use the centre letter.".into(),
        targets: Targets { good: 15, very_good: 22, excellent: 30 },
        answers: vec!["CHAIR".into(), "HURRICANE".into()],
        unlisted: Vec::new(),
    }
}
