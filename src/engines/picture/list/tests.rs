//! The rules that follow the models. In these grids and lists a capital is clear, and a small letter
//! is doubtful.

use super::page::Area;
use super::signs::{CLEAR, Sign, Word, letter_number};
use super::*;
use crate::engines::picture::{Cell, Correction};
use crate::grid::{Grid, Position};

const GRID: &str = "MONKEYQJ RABBITVE WHALEXZL POLARQJG OTTERVXA ICECREAM QZEBRAJV THEQXJZV";

fn sign(written: char) -> Sign {
    let character = written.to_uppercase().next().unwrap();
    let doubt = if written.is_lowercase() { 2.0 } else { CLEAR };
    let own = letter_number(character);
    let instead = std::array::from_fn(|letter| if Some(letter) == own { 0.0 } else { doubt });
    let spurious = if written.is_alphabetic() { doubt } else { 0.0 };
    Sign { character, instead, before: [doubt; 26], after: [CLEAR; 26], spurious }
}

/// Each character of the page is 10 pixels wide and high, and its lines are 15 apart.
fn lines_of(page: &str) -> Vec<Vec<Word>> {
    let line = |(row, text): (usize, &str)| {
        let (top, mut right) = (15.0 * row as f32, -10.0);
        let words = text.split(' ').map(|word| {
            let left = right + 10.0;
            right = left + 10.0 * word.chars().count() as f32;
            Word {
                signs: word.trim_end_matches('|').chars().map(sign).collect(),
                area: Area { left, top, right, bottom: top + 10.0 },
                is_cut_short: word.ends_with('|'),
                is_clipped: false,
            }
        });
        words.filter(|word| !word.signs.is_empty()).collect()
    };
    page.lines().enumerate().map(line).collect()
}

fn read(grid: &str, page: &str) -> SearchReading {
    let cell = |written: char| Cell {
        centre: [0.0; 2],
        guesses: vec![(written.to_ascii_uppercase(), 0.6), ('K', 0.3)],
        is_doubtful: written.is_lowercase(),
    };
    let cells =
        Grid::from_rows(grid.split(' ').map(|row| row.chars().map(cell).collect()).collect());
    let (cells, corners) = (cells.unwrap(), [[0.0; 2]; 4]);
    let mut search = SearchReading { cells, corners, words: Vec::new(), corrections: Vec::new() };
    let entries = entries::of_lines(&lines_of(page), &Matcher::new(&search.cells));
    corrections::apply(&layout::list_among(entries), &mut search);
    search
}

/// A word that was put right is followed by how it was first read.
fn words(search: &SearchReading) -> String {
    let shown = search.words.iter().map(|word| match &word.first_read {
        Some(first_read) => format!("{} ({first_read})", word.text),
        None => word.text.clone(),
    });
    shown.collect::<Vec<_>>().join(", ")
}

fn grid(search: &SearchReading) -> String {
    let written = |cell: &Cell| match cell.is_doubtful {
        true => cell.letter().to_ascii_lowercase(),
        false => cell.letter(),
    };
    search
        .cells
        .rows()
        .map(|row| row.iter().map(written).collect())
        .collect::<Vec<String>>()
        .join(" ")
}

#[test]
fn the_grid_puts_unclear_print_right() {
    let search = read(GRID, "MONhEY\nRABiT\nWHAiLE\nZÉBRA");
    assert_eq!(words(&search), "MONKEY (MONHEY), RABBIT (RABIT), WHALE (WHAILE), ZÉBRA");
    assert_eq!((grid(&search).as_str(), search.corrections.len()), (GRID, 0));
}

#[test]
fn clear_print_corrects_or_confirms_doubtful_cells() {
    let misread = GRID.replace("MONKEYQ", "MONrEyq").replace("RABB", "RAeB");
    let search = read(&misread, "MONKEY\nRABBIT\nWHALE");
    assert_eq!(words(&search), "MONKEY, RABBIT, WHALE");
    assert_eq!(grid(&search), GRID.replace("MONKEYQ", "MONKEYq"));
    let correction = |row, col, first_read, word: &str| Correction {
        at: Position::new(row, col),
        first_read,
        word: word.into(),
    };
    assert_eq!(
        search.corrections,
        [correction(0, 3, 'R', "MONKEY"), correction(1, 2, 'E', "RABBIT")]
    );
}

#[test]
fn a_misprint_changes_neither_but_marks_the_cell() {
    let search = read(&GRID.replace("MONKEY", "MONREY"), "MONKEY\nRABBIT\nWHALE");
    assert_eq!(words(&search), "MONKEY, RABBIT, WHALE");
    assert_eq!((grid(&search), search.corrections.len()), (GRID.replace("MONKEY", "MONrEY"), 0));
}

#[test]
fn unclear_print_confirms_nothing() {
    let unsure = GRID.replace("MONKEY", "MOnKEY");
    assert_eq!(grid(&read(&unsure, "MOnKEY\nRABBIT\nWHALE")), unsure);
}

#[test]
fn words_that_disagree_leave_their_cell_alone() {
    let crossed = "PLaNET QJNVXZ VXGQJZ ZQEJXV JVLZQX XZSQVJ";
    let search = read(crossed, "PLANET\nENGELS");
    assert_eq!((words(&search).as_str(), grid(&search).as_str()), ("PLANET, ENGELS", crossed));
    assert_eq!(search.corrections, []);
}

#[test]
fn a_short_word_is_not_forced_into_the_grid() {
    assert_eq!(words(&read(GRID, "MONKEY\nRABBIT\nTHY\nWHALE")), "MONKEY, RABBIT, THY, WHALE");
}

#[test]
fn the_list_is_told_from_the_rest_of_the_page() {
    let page = "CIRCLE THE WORDS IN THE GRID

WORD LIST
• MONKEY     • ICE CREAM    OTT|
• GIRAFFE    • POLAR BEAR
• RABBIT     • ZEBRA
• WHALE      • PENGUIN


PUBLISHER";
    let expected = "MONKEY, GIRAFFE, RABBIT, WHALE, ICE CREAM, POLAR BEAR, ZEBRA, PENGUIN";
    assert_eq!(words(&read(GRID, page)), expected);
}

#[test]
fn words_may_run_on() {
    let expected = "RABBIT, MONKEY, LION, ICE CREAM, WHALE, ZEBRA, OTTER";
    assert_eq!(words(&read(GRID, "RABBIT MONKEY LION ICE CREAM\nWHALE ZEBRA OTTER")), expected);
    assert_eq!(
        words(&read(GRID, "RABBIT, MONKEY, LION, ICE CREAM,\nWHALE, ZEBRA, OTTER.")),
        expected
    );
}

#[test]
fn a_title_is_no_list() {
    assert_eq!(words(&read(GRID, "MONKEY\nFIND THE HIDDEN WORDS\nTHE")), "");
}
