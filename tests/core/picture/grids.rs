//! Finding a word search's grid on awkward pages, which are pasted up from the letters of a sheet.

use std::sync::LazyLock;

use gridwright::engines::picture::{self, Grey, Guidance, Models, Reading, SearchReading};
use gridwright::grid::Size;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::scenes::{LETTERS, SEARCH_SHEET, photographed, side_by_side};

const SMALL: &str = "QUICKB\nROWNFX\nJMPSVE\nLAZYDG\nTHERMU";
const PITCH: usize = 26;

static MODELS: LazyLock<Models> = LazyLock::new(|| {
    Models::from_bytes(include_bytes!("../../../static/pictures/models.bin")).unwrap()
});

static SHEET: LazyLock<SearchReading> =
    LazyLock::new(|| read(&SEARCH_SHEET, &Guidance::default()).unwrap());

fn read(page: &Grey, guidance: &Guidance) -> Option<SearchReading> {
    match picture::read(page, &MODELS, guidance)? {
        Reading::Search(search) => Some(search),
        Reading::Crossword(_) => panic!("a crossword was read"),
    }
}

fn guided(page: &Grey, guidance: &Guidance) -> Option<String> {
    let letters = read(page, guidance)?.cells.map(|cell| cell.letter());
    Some(letters.rows().map(String::from_iter).collect::<Vec<_>>().join("\n"))
}

fn letters(page: &Grey) -> Option<String> {
    guided(page, &Guidance::default())
}

/// Letters `across` pixels apart, in rows [`PITCH`] apart, with a margin of one cell.
fn typed(text: &str, across: usize) -> Grey {
    let cells = SHEET.cells.cells();
    let scale = (cells[1].centre[0] - cells[0].centre[0]) / PITCH as f32;
    let rows: Vec<_> = text.lines().collect();
    let cols = rows.iter().map(|row| row.len()).max().unwrap();
    Grey::from_fn((cols + 2) * across, (rows.len() + 2) * PITCH, |x, y| {
        let row = rows.get((y / PITCH).wrapping_sub(1));
        let letter = row.and_then(|row| row.chars().nth((x / across).wrapping_sub(1)));
        let index = LETTERS.lines().flat_map(str::chars).position(|it| Some(it) == letter);
        let [dx, dy] =
            [(x, across), (y, PITCH)].map(|(at, pitch)| (at % pitch) as f32 - pitch as f32 / 2.0);
        match index.map(|index| cells[index].centre) {
            Some([x, y]) if dx.abs().max(dy.abs()) < 11.0 => {
                SEARCH_SHEET.sample([x + scale * dx, y + scale * dy]) as u8
            }
            _ => 255,
        }
    })
}

fn retouched(page: &Grey, pixel: impl Fn(usize, usize, u8) -> u8) -> Grey {
    Grey::from_fn(page.width, page.height, |x, y| pixel(x, y, page.at(x, y)))
}

#[test]
fn a_list_beside_the_grid_is_no_part_of_it() {
    let list = typed("\n\nMERCURY\nVENUS\nEARTH\nJUPITER\nSATURN\nURANUS", 18);
    let page = side_by_side(&typed(LETTERS, PITCH), &list);
    assert_eq!(letters(&photographed(&page, 190.0)).as_deref(), Some(LETTERS));
}

#[test]
fn a_row_of_labels_is_no_part_of_the_grid() {
    assert_eq!(letters(&typed(&format!("ABCDEFGHIJ\n{LETTERS}"), PITCH)).as_deref(), Some(LETTERS));
}

#[test]
fn a_steep_slant_loses_no_row() {
    let page = typed(LETTERS, PITCH);
    let slanted = Grey::from_fn(700, 560, |x, y| {
        let depth = 1.0 + y as f32 / 600.0;
        page.sample([156.0 + (x as f32 - 350.0) / depth, 1.1 * y as f32 / depth]) as u8
    });
    assert_eq!(letters(&slanted).as_deref(), Some(LETTERS));
}

#[test]
fn light_letters_are_read_on_a_dark_page_and_in_highlights() {
    let page = typed(LETTERS, PITCH);
    let dark = retouched(&page, |_, _, pixel| 255 - pixel);
    let is_highlighted = |x, y| y / PITCH == 3 && (1..6).contains(&(x / PITCH));
    let highlighted =
        retouched(&page, |x, y, it| if is_highlighted(x, y) { 255 - it / 5 * 4 } else { it });
    for page in [dark, highlighted] {
        assert_eq!(letters(&page).as_deref(), Some(LETTERS));
    }
}

#[test]
fn a_struck_out_row_stays_and_a_blotted_cell_is_doubtful() {
    let page = retouched(&typed(LETTERS, PITCH), |x, y, pixel| match (x / PITCH, y / PITCH) {
        (1..=10, 1) if y % PITCH == 12 => pixel.min(90),
        (4, 6) => 255,
        _ => pixel,
    });
    let cells = read(&page, &Guidance::default()).unwrap().cells;
    assert_eq!(cells.size(), Size::square(10));
    for ((at, cell), letter) in cells.iter().zip(LETTERS.lines().flat_map(str::chars)) {
        assert!(
            cell.is_doubtful || (cell.letter() == letter && (at.row, at.col) != (5, 3)),
            "{at}"
        );
        assert!(!cell.is_doubtful || [0, 5].contains(&at.row), "{at}");
    }
}

#[test]
fn a_column_of_typewritten_words_is_no_grid() {
    let words = "MERCURY\nVENUS\nEARTH\nJUPITER\nSATURN\nURANUS\nCOMET\nNEPTUNE\nPLUTO\nGALAXY";
    for across in [17, PITCH] {
        assert_eq!(letters(&photographed(&typed(words, across), 3.0)), None, "{across}");
    }
}

#[test]
fn corners_choose_the_smaller_of_two_grids() {
    let both = side_by_side(&typed(SMALL, PITCH), &typed(LETTERS, PITCH));
    assert_eq!(letters(&both).as_deref(), Some(LETTERS));
    let [a, b, c, d] = [[20.0, 22.0], [190.0, 18.0], [186.0, 160.0], [24.0, 164.0]];
    for (corners, size) in [([a, b, c, d], None), ([b, c, d, a], Some(Size { rows: 5, cols: 6 }))] {
        let guidance = Guidance { corners: Some(corners), size, wanted: None };
        assert_eq!(guided(&both, &guidance).as_deref(), Some(SMALL));
    }
}

#[test]
fn a_size_rescues_a_grid_that_is_too_thin_to_trust() {
    let thin = "MERCURYQLT\nBWOHKDSJAE\nVENUSPZUGN";
    assert_eq!(letters(&typed(thin, PITCH)), None);
    let guidance = Guidance { size: Some(Size { rows: 3, cols: 10 }), ..Guidance::default() };
    assert_eq!(guided(&typed(thin, PITCH), &guidance).as_deref(), Some(thin));
}

#[test]
fn no_guidance_makes_a_grid_of_nothing() {
    let mut random = Pcg32::seed_from_u64(1);
    let noise = Grey::from_fn(150, 150, |_, _| random.random());
    let square = [[0.0, 0.0], [140.0, 0.0], [140.0, 140.0], [0.0, 140.0]];
    for page in [noise, Grey::from_fn(1, 1, |_, _| 0), Grey::from_fn(150, 2, |x, _| x as u8)] {
        for (scale, side) in [(1.0, 5), (1.0, usize::MAX), (1e30, 5), (f32::NAN, 5)] {
            let corners = Some(square.map(|corner| corner.map(|at| at * scale)));
            let guidance = Guidance { corners, size: Some(Size::square(side)), wanted: None };
            assert_eq!(guided(&page, &guidance), None);
        }
    }
}
