//! The `read` command.

use std::process::Command;

use image::ImageFormat;
use serde_json::{Value, json};

use super::{Outcome, finish, report, start};
use crate::picture::scenes::{LATTICE, LETTERS, SEARCH_SHEET, WORDS, encoded, ruled};

fn read(flags: &str, file: &[u8]) -> Outcome {
    finish(start(&format!("read - {flags}"), &[]), file)
}

#[test]
fn what_is_read_can_be_solved_or_filled() {
    let search = read("", &encoded(&SEARCH_SHEET, ImageFormat::Jpeg));
    let solved = report("search -", &search.out, 0);
    assert_eq!(solved["grid"], json!(LETTERS.lines().collect::<Vec<_>>()));
    let words = solved["words"].as_array().unwrap();
    assert_eq!(words.len(), WORDS.len());
    assert!(words.iter().all(|word| word["finds"] != json!([])));

    let pattern = read("", &encoded(&ruled(LATTICE), ImageFormat::WebP));
    assert_eq!(pattern.out, format!("{LATTICE}\n"));
    assert_eq!(
        report("fill - --polish 0 --seed 1 --steps 99999", &pattern.out, 0)["status"],
        "filled"
    );
}

#[test]
fn doubts_count_from_0_in_json_and_from_1_for_people() {
    let file = encoded(&ruled(&LATTICE.replacen('.', "#", 1)), ImageFormat::Png);
    let outcome =
        read("--json --kind Crossword --size 11 --corners -5,-5,420,40,410,410,40,410", &file);
    let report: Value = serde_json::from_str(&outcome.out).expect(&outcome.err);
    assert_eq!([&report["kind"], &report["words"]], [&json!("crossword"), &json!([])]);
    assert_eq!(report["doubtful"], json!([{"row": 0, "col": 0}, {"row": 10, "col": 10}]));
    assert!(
        outcome.err.starts_with("The block at row 1, column 1 is doubtful."),
        "{}",
        outcome.err
    );
}

#[test]
fn bad_input_is_named() {
    let file = encoded(&ruled(LATTICE), ImageFormat::Png);
    for (flags, said) in [
        ("--kind search", "Standard input shows no grid"),
        ("--corners 1,2,3", "give eight numbers"),
        ("--corners 0,0,99,99,99,0,0,99", "clockwise"),
        ("--size 51x9", "2 to 50 cells"),
    ] {
        let Outcome { status, out, err } = read(flags, &file);
        assert!(status == Some(2) && out.is_empty() && err.contains(said), "{flags}: {err}");
    }
}

#[test]
fn the_size_is_checked_before_any_memory_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = encoded(&ruled(LATTICE), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|it| it == b"\xFF\xC0").unwrap();
    // Being cut off is found next, so a picture that is refused for that is within the limit.
    file.truncate(file.len() - 2);
    for (width, height, said) in [
        (8192_u16, 6144_u16, "cut off"),
        (8000, 6500, "cut off"),
        (8000, 6501, "big.jpg has 8000 × 6501 pixels, which is over the limit of 52 megapixels"),
        (65_000, 65_000, "over the limit"),
    ] {
        file[frame + 5..][..4]
            .copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());
        std::fs::write(folder.path().join("big.jpg"), &file).unwrap();
        let script =
            ["-c", "ulimit -d 40000; \"$0\" read big.jpg", env!("CARGO_BIN_EXE_gridwright")];
        let output = Command::new("sh").args(script).current_dir(&folder).output().unwrap();
        let err = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && err.contains(said), "{err}");
    }
}
