//! Whatever the size of a puzzle, all of it is printed once, legibly and inside the margins.

use gridwright::grid::{Direction, Position};
use gridwright::kinds::crossword::{Cell, Crossword};
use gridwright::kinds::{Info, Puzzle};
use gridwright::print;
use gridwright::print::{Options, Page, Paper};
use proptest::prelude::*;

use super::reading::{
    Word, cell_letters, content, elements, misplaced_word, number, path_bounds, pdf_words,
};
use crate::export::puzzles::{arctic, clued, crossword, word_search};
use crate::support::{project_file, seeded_cases};

/// A grid of three-letter across words, in bands of `across` with a row of blocks between them.
fn bands(rows: usize, across: usize) -> Crossword {
    let row = |index| if index % 2 == 0 { "ABC#" } else { "####" }.repeat(across);
    crossword(&(0..rows).map(row).collect::<Vec<_>>())
}

/// A clue of `length` characters or so, whose first and last words are its alone.
fn traceable_clue(index: usize, length: usize) -> String {
    let middle: String = "with some words in between ".chars().cycle().take(length).collect();
    format!("from{index} {middle} to{index}")
}

fn worksheet(puzzle: Puzzle, paper: Paper) -> Vec<Page> {
    print::lay_out(&puzzle, &Options { paper, key: false, ..Options::default() })
}

/// The words of the pages, having checked that each is in a proper place.
fn well_placed_words(pages: &[Page], paper: Paper) -> Vec<String> {
    let words = pdf_words(pages);
    assert_eq!(words.len(), pages.len());
    for page in &words {
        assert_eq!(misplaced_word(page, paper), None);
    }
    words.into_iter().flatten().map(|word| word.text).collect()
}

/// Returns how many pages the crossword took.
fn check_clues_of_length(grid: Crossword, length: usize, paper: Paper) -> usize {
    let count = grid.clues.len();
    let pages = worksheet(Puzzle::Crossword(clued(grid, |n| traceable_clue(n, length))), paper);
    let words = well_placed_words(&pages, paper);
    for expected in (0..count).flat_map(|index| [format!("from{index}"), format!("to{index}")]) {
        assert_eq!(words.iter().filter(|word| **word == expected).count(), 1, "{expected}");
    }

    // The grid's border is the last path of the first page, and no clue may stray inside it.
    let svg = print::svg(&pages[0]);
    let [left, top, right, bottom] = path_bounds(elements(&svg, "path").last().unwrap());
    let (width, height) = paper.size();
    assert!(left.min(top).min(width - right).min(height - bottom) > 34.0);
    for word in &pdf_words(&pages[..1])[0] {
        let [l, t, r, b] = word.bounds;
        let inside = l < right && left < r && t < bottom && top < b;
        assert!(!inside || word.text.parse::<usize>().is_ok(), "{} is on the grid", word.text);
    }
    let file = print::svg_file(&pages);
    let mut clue_lines = elements(&file, "text").filter(|text| content(text).starts_with("from"));
    assert!(clue_lines.all(|line| number(line, "font-size") >= 8.0));
    pages.len()
}

#[test]
fn a_slot_that_starts_outside_the_cells_in_use_does_not_stop_the_page() {
    let mut crossword = bands(1, 1);
    crossword.own_slots = Some(crossword.slots());
    crossword.grid[Position::default()] = Cell::Omitted;
    assert_eq!(worksheet(Puzzle::Crossword(crossword), Paper::A4).len(), 1);
}

#[test]
fn the_check_of_places_can_fail() {
    let word = |left| Word { text: "cat".into(), bounds: [left, 100.0, left + 20.0, 112.0] };
    assert_eq!(misplaced_word(&[word(50.0), word(75.0)], Paper::A4), None);
    assert!(misplaced_word(&[word(50.0), word(60.0)], Paper::A4).is_some());
    assert!(misplaced_word(&[word(550.0)], Paper::A4).is_some());
}

#[test]
fn a_daily_crossword_takes_one_page() {
    let pattern = project_file("benches/inputs/grids/american-01.txt");
    let rows: Vec<_> = pattern.lines().collect();
    for paper in [Paper::A4, Paper::Letter] {
        assert_eq!(check_clues_of_length(crossword(&rows), 14, paper), 1);
    }
}

#[test]
fn fifty_clues_of_120_characters_take_one_sheet() {
    for paper in [Paper::A4, Paper::Letter] {
        assert_eq!(check_clues_of_length(bands(19, 5), 108, paper), 2);
    }
}

#[test]
fn the_longest_clues_run_across_columns() {
    assert!(check_clues_of_length(bands(5, 3), 1_988, Paper::A4) > 2);
}

#[test]
fn unbroken_words_and_the_longest_titles_are_printed_in_full() {
    let [title, author, copyright, notes] = ["Ж", "Ю", "Щ", "Ы"].map(|c| c.repeat(2_000));
    let info = Info { title, author, copyright, notes };
    let puzzle = Crossword { info, ..clued(arctic(), |_| "Ф".repeat(2_000)) };
    let text =
        well_placed_words(&worksheet(Puzzle::Crossword(puzzle), Paper::Letter), Paper::Letter);
    let text = text.concat();
    assert_eq!(text.matches('Ф').count(), 6_000);
    for letter in ['Ж', 'Ю', 'Щ', 'Ы'] {
        assert!(text.matches(letter).count() > 2_000, "{letter}");
    }
}

#[test]
fn text_in_other_fonts_is_wrapped_to_its_column() {
    let pages = worksheet(Puzzle::Crossword(clued(arctic(), |_| "猫".repeat(200))), Paper::A4);
    let file = print::svg_file(&pages);
    assert_eq!(file.matches('猫').count(), 600);
    for line in elements(&file, "text").filter(|line| line.contains('猫')) {
        let width = line.matches('猫').count() as f32 * number(line, "font-size");
        assert!(number(line, "x") + width < 561.0, "{line}");
    }
}

#[test]
fn the_largest_word_search_keeps_its_grid_whole_and_lists_every_word() {
    let words: Vec<_> = (0..5_000).map(|index| format!("word{index:04}")).collect();
    let places: Vec<_> = words.iter().map(|word| (word.as_str(), 0, 0, Direction::SE)).collect();
    let search = word_search(&vec!["Q".repeat(100); 100], &places);
    let pages = print::lay_out(&Puzzle::WordSearch(search), &Options::default());
    assert_eq!(cell_letters(&pages[0]).len(), 10_000);
    assert_eq!(cell_letters(pages.last().unwrap()).len(), 10_000);
    let file = print::svg_file(&pages);
    let listed = elements(&file, "text").map(content).filter(|text| text.starts_with("word"));
    assert_eq!(listed.collect::<Vec<_>>(), words);
}

#[test]
fn the_largest_crossword_lists_every_clue() {
    let grid = clued(bands(100, 25), |index| format!("clue{index}"));
    let file = print::svg_file(&worksheet(Puzzle::Crossword(grid), Paper::A4));
    let listed = elements(&file, "text").map(content).filter(|text| text.starts_with("clue"));
    assert!(listed.eq((0..1_250).map(|index| format!("clue{index} (3)"))));
    assert!(file.contains("Across, continued"));
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn any_shape_of_grid_and_length_of_clue_fits(
        rows in 1..40_usize,
        across in 1..8_usize,
        length in 0..90_usize,
        paper in prop_oneof![Just(Paper::A4), Just(Paper::Letter)],
    ) {
        check_clues_of_length(bands(rows, across), length, paper);
    }
}
