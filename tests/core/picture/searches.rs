//! Word searches, and telling the kinds apart.

use gridwright::engines::picture::Grey;
use gridwright::job::{self, PictureKind, ReadOptions, ReadReport};
use image::ImageFormat;

use super::scenes::{
    LATTICE, LETTERS, SEARCH_SHEET, WORDS, crossword_sheet, encoded, photographed, ruled, sheet,
};
use crate::support::project_file;

fn read(picture: &Grey, options: &ReadOptions) -> Result<ReadReport, job::Error> {
    job::read(&encoded(picture, ImageFormat::Png), options)
}

#[test]
fn a_photographed_word_search_gives_its_grid_and_list() {
    for degrees in [6.0, 100.0, 200.0] {
        let report = read(&photographed(&SEARCH_SHEET, degrees), &ReadOptions::default()).unwrap();
        assert_eq!((report.kind, report.grid.join("\n")), (PictureKind::Search, LETTERS.into()));
        let mut words = report.words;
        words.sort();
        assert_eq!(words, WORDS, "{degrees}");
    }
}

#[test]
fn a_crossword_is_not_taken_for_a_word_search() {
    let picture = photographed(&crossword_sheet(LATTICE, &[]), 12.0);
    let report = read(&picture, &ReadOptions::default()).unwrap();
    assert_eq!((report.kind, report.grid.join("\n")), (PictureKind::Crossword, LATTICE.into()));
    let mut options = ReadOptions::default();
    options.kind = Some(PictureKind::Search);
    assert!(read(&picture, &options).is_err());
}

#[test]
fn a_page_with_no_puzzle_says_so() {
    let list = project_file("benches/inputs/lists/planets.txt");
    let blank = Grey::from_fn(200, 200, |_, _| 255);
    let squared = ruled(&LATTICE.replace('#', "."));
    for page in [blank, squared, sheet("scramble", &list, &["--seed", "1"])] {
        let error = read(&page, &ReadOptions::default()).unwrap_err().to_string();
        assert!(error.starts_with("The picture shows no grid"), "{error}");
    }
}
