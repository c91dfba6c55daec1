//! Damaged files get an error or a notice.

use gridwright::formats::export::Format;
use gridwright::formats::import::{open, open_puzzle, open_text};

use super::{JPZ, unbarred, written};
use crate::support::archive;

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    open_puzzle("file", bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_puz_file_that_is_cut_off_or_altered_is_never_misread() {
    let file = written(&unbarred(), Format::Puz);
    let (whole, _) = open_puzzle("file", &file).unwrap();
    let clues_end = file.windows(11).position(|it| it == b"See 2 Down\0").unwrap() + 10;
    for length in 14..=clues_end {
        assert!(refusal(&file[..length]).contains("cut off"), "{length}");
    }
    let mut altered = file.clone();
    altered[0x34] = b'S';
    let (opened, notices) = open_puzzle("file", &altered).unwrap();
    assert!(opened != whole && notices[0].contains("checksum"), "{notices:?}");
}

#[test]
fn a_file_cut_off_anywhere_is_refused_by_name() {
    let mut puzzle = unbarred();
    // Nothing shows that a file has lost the whole of an optional last section.
    puzzle.info.notes = "One line".into();
    let own =
        [Format::Ipuz, Format::Puz, Format::Xd].map(|it| (it.extension(), written(&puzzle, it)));
    let others = [("jpz", JPZ.into()), ("jpz", archive(&[("puzzle.xml", JPZ)]))];
    for (extension, file) in own.into_iter().chain(others) {
        let name = format!("Sunday.{extension}");
        let whole = open(&name, &file);
        for length in 0..file.len() {
            let (left, lost) = file.split_at(length);
            let is_between_sections = [&b"GRBS"[..], b"GEXT"]
                .iter()
                .any(|section| lost.strip_prefix(b"\0").unwrap_or(lost).starts_with(section));
            match open(&name, left) {
                Err(error) => assert!(error.to_string().starts_with(&name), "{length}: {error}"),
                Ok((_, notices)) if notices.concat().contains("may be cut off") => {
                    let is_whole_line = left.ends_with(b"\n") || lost.starts_with(b"\n");
                    assert!(extension == "xd" && is_whole_line, "{name} at {length}")
                }
                opened => assert!(opened == whole || is_between_sections, "{name} at {length}"),
            }
        }
    }
}

#[test]
fn an_xd_grid_with_no_clues_needs_no_last_line_end() {
    let file = "Title: Pets\n\n\nCAT\nO#A\nWEB\n";
    assert_eq!(open("a.xd", file.trim_end().as_bytes()), open("a.xd", file.as_bytes()));
    assert!(open("a.xd", file.as_bytes()).is_ok());
    assert!(open("a.xd", &file.as_bytes()[..file.len() - 2]).is_err());
}

#[test]
fn a_cut_off_ipuz_is_known_without_its_name_in_any_order_of_keys() {
    let file = written(&unbarred(), Format::Ipuz);
    let sorted = serde_json::from_slice::<serde_json::Value>(&file).unwrap().to_string();
    for file in [&file, sorted.as_bytes()] {
        for length in 24..file.len() - 1 {
            let error = open_text("words.txt", &file[..length]).unwrap_err().to_string();
            assert!(error.contains(".ipuz file is damaged"), "{length}: {error}");
        }
    }
}

#[test]
fn a_whole_puzzle_is_no_word_list() {
    let error = open_text("Sunday.xd", &written(&unbarred(), Format::Xd)).unwrap_err();
    assert!(error.to_string().starts_with("Sunday.xd is a puzzle file"));
}
