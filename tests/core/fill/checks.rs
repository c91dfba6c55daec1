//! What an editor would object to in a grid.

use gridwright::kinds::Info;
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::crossword::checks::{Style, flaws};

use super::drawn;

/// Each message, with the number of cells that it marks.
fn objections(grid: &str, style: Style) -> Vec<(String, usize)> {
    let flaws = flaws(&Crossword::from_pattern(Info::default(), &drawn(grid)), style);
    flaws.into_iter().map(|flaw| (flaw.message, flaw.cells.len())).collect()
}

#[test]
fn unchecked_cells_are_judged_by_the_style() {
    let lattice = "...../.#.#./...../.#.#./.....";
    assert_eq!(objections(lattice, Style::British), []);
    assert_eq!(objections(lattice, Style::American), [("12 unchecked cells.".into(), 12)]);
    assert_eq!(
        objections("..../.##./....", Style::British),
        [("Too many unchecked cells: 1 Across, 3 Across.".into(), 8)]
    );
}

#[test]
fn short_entries_pieces_and_repeats_are_marked() {
    let american = |grid| objections(grid, Style::American);
    assert_eq!(american("#.../..../..../...#"), []);
    assert_eq!(american("#../.../..."), [("Only two letters: 1 Across, 3 Down.".into(), 4)]);
    assert_eq!(american("...#..../...#..../...#...."), [("The grid is in 2 pieces.".into(), 9)]);
    assert_eq!(american("CAT/A../T.."), [("CAT is repeated: 1 Across, 1 Down.".into(), 6)]);
}
