//! Tests of "Copy as table".

use gridwright::formats::export::table;
use gridwright::kinds::Puzzle;

use super::puzzles::{arctic, clued, clued_search, light, small_target};

#[test]
fn a_grid_pastes_at_one_letter_a_cell() {
    let copied = table(&Puzzle::Crossword(arctic()));
    let rows: Vec<Vec<_>> =
        copied.tab_separated.lines().map(|it| it.split('\t').collect()).collect();
    assert_eq!(rows[0], ["P", "O", "L", "A", "R", "B", "E", "A", "R"]);
    assert_eq!(rows[1], ["", "W", "", "", "", "", "E", "", ""]);
    assert_eq!(rows[4], ["1 Across. Arctic hunter (5,4)"]);
    assert_eq!((copied.html.matches("<tr>").count(), copied.html.matches("<td").count()), (3, 27));
    let target = table(&Puzzle::Target(small_target()));
    assert!(target.tab_separated.starts_with("R\tI\tC\nU\tH\tE\nR\tN\tA\n"));
}

#[test]
fn no_cell_becomes_a_formula_or_markup() {
    for text in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "a\t=1", "a\n=1", "\"=1\"", "<script>"] {
        let mut crossword = clued(arctic(), |_| text.into());
        light(&mut crossword, 0, 0).solution = text.into();
        let mut search = clued_search();
        search.words[0].entry.clue = text.into();
        search.words[1].entry.word = text.into();
        for puzzle in [Puzzle::Crossword(crossword), Puzzle::WordSearch(search)] {
            let copied = table(&puzzle);
            let cells = copied.tab_separated.split(['\t', '\n']).chain(copied.html.split('>'));
            for cell in cells {
                assert!(!cell.trim_start().starts_with(['=', '+', '-', '@', '"']), "{cell}");
            }
            assert!(!copied.html.contains("<script"));
        }
    }
}
