//! Crossword patterns.

use gridwright::engines::picture::{Grey, Guidance, PatternReading, Wanted, read_pattern};
use gridwright::grid::Size;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::scenes::{
    CELL, LATTICE, LOPSIDED, MARGIN, SEARCH_SHEET, corners_of, crossword_sheet, photographed,
    ruled, sheet, side_by_side,
};
use crate::support::project_file;

fn signs(reading: &PatternReading) -> String {
    let signs = reading.blocks.map(|&is_block| if is_block { '#' } else { '.' });
    signs.rows().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

fn guided(picture: &Grey, guidance: &Guidance) -> Option<String> {
    read_pattern(picture, guidance).as_ref().map(signs)
}

fn pattern(picture: &Grey) -> Option<String> {
    guided(picture, &Guidance::default())
}

#[test]
fn the_numbers_tell_which_way_up_a_photograph_is() {
    let page = crossword_sheet(LOPSIDED, &[]);
    for degrees in [4.0, 80.0, 137.0, 185.0, 290.0] {
        assert_eq!(pattern(&photographed(&page, degrees)).as_deref(), Some(LOPSIDED), "{degrees}");
    }
}

#[test]
fn grey_blocks_are_read_in_shadow() {
    let page = crossword_sheet(LATTICE, &["--ink-saver"]);
    assert_eq!(pattern(&photographed(&page, 97.0)).as_deref(), Some(LATTICE));
}

#[test]
fn the_smallest_and_largest_grids_are_read() {
    let large: Vec<_> = (0..25)
        .map(|row| {
            let is_block =
                |col: usize| row % 2 == 1 && col % 2 == 1 || row % 4 == 0 && col == 5 + row / 2;
            (0..25).map(|col| if is_block(col) { '#' } else { '.' }).collect::<String>()
        })
        .collect();
    for rows in ["#....\n.....\n.....\n.....\n...##", &["....."; 5].join("\n"), &large.join("\n")] {
        assert_eq!(pattern(&crossword_sheet(rows, &[])).as_deref(), Some(rows));
    }
}

#[test]
fn dark_mode_is_read() {
    let page = crossword_sheet(LOPSIDED, &[]);
    let dark = Grey::from_fn(page.width, page.height, |x, y| 220 - page.at(x, y) / 4 * 3);
    assert_eq!(pattern(&dark).as_deref(), Some(LOPSIDED));
}

#[test]
fn pen_strokes_and_highlights_are_no_blocks() {
    let page = ruled(&LATTICE.replacen(".......", "+++++++", 1));
    let written = Grey::from_fn(page.width, page.height, |x, y| {
        let [u, v] = [x, y].map(|at| (at + CELL - MARGIN % CELL) % CELL);
        // A Z that touches the line on its right, in two rows out of three.
        let is_stroke =
            (7..27).contains(&v) && u > 6 && (!(9..25).contains(&v) || (u + v).abs_diff(34) < 2);
        let is_in_grid = [x, y].iter().all(|at| (MARGIN..MARGIN + 11 * CELL).contains(at));
        if is_stroke && is_in_grid && (y - MARGIN) / CELL % 3 < 2 { 40 } else { page.at(x, y) }
    });
    assert_eq!(pattern(&photographed(&written, -8.0)).as_deref(), Some(LATTICE));
}

#[test]
fn a_screenshot_may_end_at_the_cells() {
    let page = ruled(LATTICE);
    let cropped = Grey::from_fn(11 * CELL - 2, page.height, |x, y| page.at(x + MARGIN + 2, y));
    assert_eq!(pattern(&cropped).as_deref(), Some(LATTICE));
}

#[test]
fn the_corners_start_at_the_first_cell() {
    let reading = read_pattern(&ruled(LOPSIDED), &Guidance::default()).unwrap();
    for ([x, y], [true_x, true_y]) in reading.corners.into_iter().zip(corners_of(11, 9)) {
        assert!((x - true_x).abs() < 2.0 && (y - true_y).abs() < 2.0, "{:?}", reading.corners);
    }
    assert_eq!(reading.doubtful, []);
}

#[test]
fn a_lone_break_in_the_symmetry_is_doubtful() {
    let blotted = LATTICE.replacen('.', "#", 1);
    let reading = read_pattern(&ruled(&blotted), &Guidance::default()).unwrap();
    assert_eq!(signs(&reading), blotted);
    let doubtful: Vec<_> = reading.doubtful.iter().map(|at| (at.row, at.col)).collect();
    assert_eq!(doubtful, [(0, 0), (10, 10)]);
}

#[test]
fn other_grids_and_pages_are_no_crosswords() {
    let drawn = |sign: fn(usize, usize) -> bool, dark: char| {
        let row = |y| (0..9).map(|x| if sign(x, y) { dark } else { '.' }).collect::<String>();
        ruled(&(0..9).map(row).collect::<Vec<_>>().join("\n"))
    };
    let mut random = Pcg32::seed_from_u64(1);
    let list = project_file("benches/inputs/lists/planets.txt");
    for (name, page) in [
        ("squared paper", drawn(|_, _| false, '#')),
        ("sudoku", drawn(|x, y| (x / 3 + y / 3) % 2 == 1, '+')),
        ("chessboard", drawn(|x, y| (x + y) % 2 == 1, '#')),
        ("table", drawn(|x, y| x == 0 || y == 0, '+')),
        ("striped table", drawn(|_, y| y % 2 == 1, '+')),
        ("word search", SEARCH_SHEET.clone()),
        ("scramble", sheet("scramble", &list, &["--seed", "1"])),
        ("noise", Grey::from_fn(300, 300, |_, _| random.random())),
    ] {
        assert_eq!(pattern(&page), None, "{name}");
        assert_eq!(pattern(&photographed(&page, 10.0)), None, "{name}, photographed");
    }
}

#[test]
fn corners_choose_between_two_grids() {
    let both = side_by_side(&ruled(LOPSIDED), &ruled(LATTICE));
    assert_eq!(pattern(&both).as_deref(), Some(LATTICE));
    let [a, b, c, d] = corners_of(11, 9).map(|[x, y]| [x + 7.0, y - 6.0]);
    for corners in [[a, b, c, d], [c, d, a, b], [d, c, b, a]] {
        let guidance = Guidance { corners: Some(corners), ..Guidance::default() };
        assert_eq!(guided(&both, &guidance).as_deref(), Some(LOPSIDED));
    }
}

#[test]
fn a_size_brings_back_a_row_of_blocks() {
    let rows = format!("{LATTICE}\n###########");
    let guidance = Guidance { size: Some(Size { rows: 12, cols: 11 }), ..Guidance::default() };
    assert_eq!(pattern(&ruled(&rows)).as_deref(), Some(LATTICE));
    assert_eq!(guided(&ruled(&rows), &guidance), Some(rows));
}

#[test]
fn corners_and_a_size_read_a_grid_whose_lines_are_lost() {
    let page = ruled(LOPSIDED);
    let middle = |at: usize| (at + CELL - MARGIN % CELL) / CELL * CELL;
    let unruled =
        Grey::from_fn(page.width - CELL, page.height - CELL, |x, y| page.at(middle(x), middle(y)));
    assert_eq!(pattern(&unruled), None);
    let guidance = Guidance {
        wanted: Some(Wanted::Crossword),
        corners: Some(corners_of(11, 9)),
        size: Some(Size { rows: 9, cols: 11 }),
    };
    assert_eq!(guided(&unruled, &guidance).as_deref(), Some(LOPSIDED));
}

#[test]
fn senseless_guidance_and_slivers_give_nothing() {
    let page = ruled(LATTICE);
    let [a, b, c, d] = corners_of(11, 11);
    let scaled = |by: f32| [a, b, c, d].map(|corner| corner.map(|at| at * by));
    let wanted = Some(Wanted::Crossword);
    for corners in
        [[a, c, b, d], [a; 4], scaled(f32::NAN), scaled(-1.0), scaled(1e15), scaled(1e-3)]
    {
        for size in [None, Some(Size::square(11))] {
            assert_eq!(guided(&page, &Guidance { wanted, corners: Some(corners), size }), None);
        }
    }
    for side in [0, 1, 51, usize::MAX] {
        let (corners, size) = (Some([a, b, c, d]), Some(Size::square(side)));
        assert_eq!(guided(&page, &Guidance { wanted, corners, size }), None);
    }
    for (width, height) in [(1, 1), (1, 900), (900, 2), (24, 24)] {
        assert_eq!(pattern(&Grey::from_fn(width, height, |x, y| (x * y) as u8)), None);
    }
}
