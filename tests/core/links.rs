//! Tests of share links.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridwright::grid::Position;
use gridwright::job;
use gridwright::job::BuildOptions;
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::link::{Error, read, write};
use gridwright::kinds::target::{TargetPuzzle, Variant};
use gridwright::kinds::{Info, Puzzle};
use gridwright::limits::LINK_BYTES;
use gridwright::print::QrCode;
use gridwright::text::Letter;

use crate::export::puzzles::{arctic, clued, clued_search, every_feature, small_target};
use crate::readers::checks::packing::linked;
use crate::support::project_file;

/// Links that people hold. They must open as these puzzles in every release.
fn frozen() -> [(&'static str, Puzzle); 3] {
    [
        (
            "1.TY3LCsIwEEV_pYzgxhTSF4gvUHBXVNwUTENpY7GB2paYrsQPEleu3Slu_SYnouDASe5kTpgjCBgwBqODUL\
             LRkxi66b4ZAoFN_bjgdT9bLnUDTGOn58TV6wqcMHCp06emcJD4CRZNEswd-svGWuHLEgmRKbJGZsj8r4--vX\
             HC5838Y8zhKCihpbCKttK5wmFAfDybukyVleWp-pi2S2wP5YXcFdrKpNqi4xHPLI5C4JxUbVny0xu41F4F",
            Puzzle::Crossword(every_feature()),
        ),
        (
            "1.LYwrDoAwDIavslRX8FI4QOEQuKZikKEQZCuKcDKwuxfdQtqk6fc_LgjQEsHkJADCv4wEg-nMrE-vNz4JEa\
             xWlIxijtN79RMVmKZmTpH42iU3EJVYYZO5Cpvdg0Pxp2O-P15WLWE",
            Puzzle::WordSearch(clued_search()),
        ),
        (
            "1.NcyxCoQwEEXRXwmvfiy7rjZ2QYTYWARShSlERizEQqcT_900wi0v54KhzRngmxBx6FLo4-jBXLMWLtN2Kp\
             FOdbaqm3W3Q92mZnp8yvRrWFX8f4UZXfBDLFBIsTh-7CFyP5g0Lm8",
            Puzzle::Target(small_target()),
        ),
    ]
}

/// All that the holder of a link can learn from it, in capitals.
fn unpacked(puzzle: &Puzzle) -> String {
    let bytes = URL_SAFE_NO_PAD.decode(&write(puzzle).unwrap()[2..]).unwrap();
    let json = miniz_oxide::inflate::decompress_to_vec(&bytes[..bytes.len() - 4]).unwrap();
    String::from_utf8(json).unwrap().to_uppercase()
}

#[test]
fn links_of_version_1_still_open() {
    for (link, puzzle) in frozen() {
        assert_eq!(read(link), Ok(puzzle));
    }
}

#[test]
fn links_of_the_cousins_of_a_target_still_open() {
    for (link, variant, letters, plurals) in [
        (
            "1.q1YqUbKKjlZS0oGhWB0ljyBP51DXID_HYCWdaAMdEx3DWJ2SotJUHaXQ4lSFkoxUheTU\
             vJKiVIWc1JKS1CI9oCpDUx0jIx1jg1idaCVnD0fPIKBRHqFBQIMc_VyVYmNrAU2oKgo",
            Variant::Wheel,
            "HRICUERNAS",
            true,
        ),
        (
            "1.q1YqUbKKjlZS0oGhWB0ljyBP51DXID9HJZ1oAx0THaNYnbTEnOJUHaXQ4lSFkoxUheTU\
             vJKiVIWc1JKS1CI9oDJDUx0jIx1jg1idaCVnD0fPIKBRHqFBQIMc_VyVYmNrAUP8KgI",
            Variant::Polygon,
            "HRICUERNA",
            false,
        ),
        (
            "1.q1YqUbKKjlZS0oGhWB0ljyBP51BXPyWdaAMdEx3jWJ2SotJUHaXQ4lSFkoxUheTUvJKi\
             VIWc1JKS1CI9oCpDUx0jIx1jg1idaCVnD0fPIKA5HqFBQFMc_VyVYmNrAbI6KBs",
            Variant::Bee,
            "HRICUEN",
            true,
        ),
    ] {
        let letters = letters.chars().collect();
        let puzzle = TargetPuzzle { variant, letters, centre: 0, plurals, ..small_target() };
        assert_eq!(read(link), Ok(Puzzle::Target(puzzle)));
    }
}

#[test]
fn every_kind_of_puzzle_comes_back_whole() {
    let own_slots = Some(arctic().slots().split_off(1));
    let renumbered = Puzzle::Crossword(Crossword { own_slots, ..arctic() });
    for puzzle in frozen().map(|(_, puzzle)| puzzle).into_iter().chain([renumbered]) {
        for puzzle in [puzzle.without_answers(), puzzle] {
            let link = write(&puzzle).unwrap();
            assert!(link.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it)));
            assert_eq!(read(&format!("{link}).")), Ok(puzzle));
        }
    }
}

#[test]
fn odd_parts_do_not_spoil_a_link() {
    let lowest = r#"{"c":[["","","",""],["00"],[],[[[-2147483648],"","",""]],null]}"#;
    let puzzle = read(&linked(lowest)).unwrap();
    assert_eq!(read(&write(&puzzle).unwrap()), Ok(puzzle));

    let mut spaced = clued_search();
    spaced.grid[Position::new(0, 0)] = Letter::of_cell("C ");
    let link = write(&Puzzle::WordSearch(spaced)).unwrap();
    assert_eq!(read(&link), Ok(Puzzle::WordSearch(clued_search())));
}

#[test]
fn a_damaged_link_never_shows_another_puzzle() {
    for (link, puzzle) in frozen() {
        for at in 0..link.len() {
            let (before, after) = (&link[..at], &link[at + 1..]);
            assert_eq!(read(before), Err(Error::Damaged), "cut at {at}");
            let others = ('0'..='9').chain('A'..='Z').chain('a'..='z').chain("-_.% é".chars());
            for other in others.map(String::from).chain([String::new()]) {
                let opened = read(&format!("{before}{other}{after}"));
                assert!(opened.ok().is_none_or(|it| it == puzzle), "{other:?} at {at}");
            }
        }
    }
}

#[test]
fn a_link_whose_parts_disagree_is_damaged() {
    let search = |rows: &str, place: &str| {
        read(&linked(format!(
            r#"{{"s":[["","","",""],{rows},[["a","",[{place}]]],[false,false]]}}"#
        )))
    };
    assert!(search(r#"["A B"]"#, "[0,0,0,2]").is_ok());
    for (rows, place) in [
        (r#"["A B"]"#, "[0,0,0,3]"),
        (r#"["A B"]"#, "[0,0,8,2]"),
        (r#"["A B"]"#, "[0,1,4,9223372036854775807]"),
        (r#"["A B","C"]"#, "[0,0,0,2]"),
        ("[]", ""),
        (&"[".repeat(100_000), ""),
    ] {
        assert_eq!(search(rows, place), Err(Error::Damaged));
    }
}

#[test]
fn newer_and_oversized_links_are_refused_by_name() {
    assert_eq!(read("2.AAAA"), Err(Error::Newer));
    let info = Info { notes: "a".repeat(LINK_BYTES), ..Info::default() };
    assert_eq!(write(&Puzzle::Crossword(Crossword { info, ..arctic() })), Err(Error::TooLarge));
}

#[test]
fn a_link_without_answers_holds_none() {
    for (puzzle, secrets) in [
        (Puzzle::Crossword(arctic()), &["POLAR", "OWL", "EEL", "\"P\"", "\"W\""][..]),
        (Puzzle::WordSearch(clued_search()), &["CAT", "[0,0,0,3]", "[1,2,4,3]"]),
        (Puzzle::Target(small_target()), &["HURRICANE", "CHAIR"]),
    ] {
        let (full, withheld) = (unpacked(&puzzle), unpacked(&puzzle.without_answers()));
        for secret in secrets {
            assert!(full.contains(secret) && !withheld.contains(secret), "{secret}: {withheld}");
        }
    }
}

#[test]
fn a_fill_in_without_answers_keeps_its_bank_and_first_word() {
    let fill_in = Puzzle::Crossword(clued(arctic(), |_| String::new()));
    let Ok(Puzzle::FillIn(shared)) = read(&write(&fill_in.without_answers()).unwrap()) else {
        unreachable!()
    };
    let shared = shared.with_bank_in_notes();
    assert_eq!(shared.pattern().lines(), ["POLARBEAR", "#.####.##", "#.####.##"]);
    assert!(shared.info.notes.contains("3 letters: EEL, OWL\n9 letters: polar bear"));
}

#[test]
fn a_crossword_of_twenty_words_fits_a_qr_code() {
    let list = project_file("benches/inputs/lists/elements.txt");
    let mut options = BuildOptions::default();
    options.effort.steps = Some(50);
    let report = job::build(&list, &options, &|| 0.0).unwrap();
    assert_eq!(report.placed.len(), 20);
    let modules = |puzzle: &Puzzle| {
        let link =
            format!("https://puzzles.example.org/gridwright/#/play/{}", write(puzzle).unwrap());
        QrCode::of_link(&link).unwrap().modules.size().rows
    };
    // 125 modules print 53 mm wide.
    assert!(modules(&report.puzzle.without_answers()) < modules(&report.puzzle).min(125));
}
