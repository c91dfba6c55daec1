//! A failure names its cause, and the slot to mark.

use gridwright::engines::Engine;
use gridwright::engines::fill::Options;

use super::{filler, finished, list};

#[test]
fn simple_causes_are_found_without_a_step() {
    let open = "/...../...../...../.....";
    for (entries, grid, message, slot) in [
        ("HEART EMBER", &*format!("QZX..{open}"), "No word fits 1 Across (QZX..).", "1 Across"),
        ("HEART EMBER", ".../.../...", "The list has no three-letter words.", "1 Across"),
        ("CAT;20", "...", "The list has no three-letter words scoring 50 or more.", "1 Across"),
        (
            "CAT DOG;20",
            "C../###/D..",
            "No word scoring 50 or more fits 2 Across (D..).",
            "2 Across",
        ),
        ("CAT", "Ж..", "No word fits 1 Across (Ж..).", "1 Across"),
        (
            "CAT",
            "OX#OX",
            "1 Across and 2 Across are both OX, and no entry may appear twice.",
            "2 Across",
        ),
        (
            "CAT",
            "...#...",
            "The grid needs 2 different three-letter words, but the list has only 1 such word.",
            "1 Across",
        ),
    ] {
        let filler = filler(&list(entries), grid, &Options::default(), 1);
        let proof = filler.impossible().unwrap();
        assert!(filler.is_finished());
        assert_eq!(proof.to_string(), message);
        assert_eq!(proof.slot().unwrap().name.to_string(), slot);
    }
}

#[test]
fn a_search_names_the_corner_that_cannot_be_filled() {
    let list = list("AB CD AC BD ABC DEF GHI JKL MNO PQR");
    let filler = finished(filler(&list, "..#.../..#.../###...", &Options::default(), 1));
    let slot = filler.impossible().unwrap().slot().unwrap();
    assert_eq!(slot.segment.len, 3);
    assert_eq!(filler.progress().trouble, Some(slot));
    assert_eq!(filler.best(), None);
}
