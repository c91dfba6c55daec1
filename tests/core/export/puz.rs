//! Tests of writing .puz files.

use gridwright::formats::export;
use gridwright::formats::export::{Error, Format, Notice};
use gridwright::grid::Position;
use gridwright::kinds::Puzzle;
use gridwright::kinds::crossword::Crossword;

use super::fancy;
use super::puzzles::{clued, crossword, light};

const VERSION: std::ops::Range<usize> = 0x18..0x1C;
const SOLUTION_STATE: usize = 0x32;
const GRIDS: usize = 0x34;

fn puz(crossword: Crossword) -> Result<(Vec<u8>, Vec<Notice>), Error> {
    export::write(&Puzzle::Crossword(crossword), Format::Puz)
}

fn contains(file: &[u8], part: &[u8]) -> bool {
    file.windows(part.len()).any(|window| window == part)
}

/// The expected bytes are those that puzpy 0.7.0 writes for the same puzzle.
#[test]
fn a_file_matches_an_independent_writer_byte_for_byte() {
    let (file, notices) = puz(fancy()).unwrap();
    let expected: &[u8] = b"\
        \x81\xDBACROSS&DOWN\0\0NI/\x17\x10\x0F\xFC}\x801.3\0\0\0\0\0\0\0\0\0\0\0\0\0\
        \0\0\0\0\x03\x02\x04\0\x01\0\0\0AB.CD.--.C-.Tom & <Jerry>\0\0\0Clue 0\0Clue \
        2\0Clue 3\0Clue 1\0\0GRBS\x06\0\0\x10\0\x01\0\0\0\0\0RTBL\x07\0|\xA0 0:BEE;\
        \0GEXT\x06\0\x14\0\x80\0\0@\0\0\0";
    assert_eq!(file.escape_ascii().to_string(), expected.escape_ascii().to_string());
    assert_eq!(notices, [Notice::OmittedCellsAsBlocks]);
}

#[test]
fn western_text_stays_in_version_1() {
    let (file, notices) = puz(clued(crossword(&["AÑO"]), |_| "“Year”".into())).unwrap();
    assert_eq!(&file[VERSION], b"1.3\0");
    assert_eq!(&file[GRIDS..], b"A\xD1O---\0\0\0\x93Year\x94 (3)\0\0");
    assert_eq!(notices, []);
}

#[test]
fn other_text_takes_version_2_and_the_rebus_table() {
    let (file, notices) = puz(clued(crossword(&["ДA"]), |_| "α".into())).unwrap();
    assert_eq!(&file[VERSION], b"2.0\0");
    assert!(file[GRIDS..].starts_with("XA--\0\0\0α (2)\0\0GRBS".as_bytes()));
    assert!(contains(&file, " 0:Д;".as_bytes()));
    assert_eq!(notices, [Notice::LettersAsRebus]);
}

#[test]
fn an_empty_cell_is_a_dash_and_only_a_grid_without_answers_has_no_solution() {
    for (row, grids, state, notice) in
        [("A.", b"A---", 0, Notice::BlanksInSolution), ("..", b"----", 2, Notice::NoSolution)]
    {
        let (file, notices) = puz(crossword(&[row])).unwrap();
        assert!(file[GRIDS..].starts_with(grids));
        assert_eq!((file[SOLUTION_STATE], notices), (state, vec![notice]));
    }
}

#[test]
fn what_does_not_fit_is_refused() {
    let format = Format::Puz;
    assert_eq!(puz(crossword(&["A".repeat(256)])), Err(Error::TooLarge { format, limit: 255 }));
    let ideographs: String = ('一'..).take(101).collect();
    let position = Position::new(0, 100);
    assert_eq!(puz(crossword(&[ideographs])), Err(Error::Cell { format, position }));
    let mut barred = fancy();
    light(&mut barred, 0, 0).bar_below = true;
    assert_eq!(puz(barred), Err(Error::Bars(format)));
}
