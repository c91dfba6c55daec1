//! Each limit from both sides. Every run has a cap on memory and on processor time, so that a
//! refusal which comes too late is a failure.
#![cfg(target_os = "linux")]

mod bombs;

use std::ffi::OsStr;
use std::process::{Command, Output, Stdio};

use gridwright::limits::{
    BOARD_SIDE, CLUE_CHARACTERS, DICTIONARY_ENTRIES, FILE_BYTES, FILL_ALPHABET, FILL_SIDE,
    PUZZLE_WORDS, SEARCH_SIDE, WORD_LETTERS,
};
use serde_json::json;

/// Of address space. The program itself, with a buffer for the largest file, takes about half.
const MEGABYTES: usize = 512;
/// Several times what an unoptimised build needs for the slowest of these.
const PROCESSOR_SECONDS: usize = 30;

fn capped(program: impl AsRef<OsStr>) -> Command {
    let caps = format!("ulimit -v {} && ulimit -t {PROCESSOR_SECONDS}", MEGABYTES * 1024);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{caps} && exec \"$0\" \"$@\"")]).arg(program);
    // glibc would set aside 64 MB of addresses for each thread.
    shell.env("MALLOC_ARENA_MAX", "1").env_remove("RUST_BACKTRACE");
    shell
}

/// Runs the command line in a folder where the file `input` holds `bytes`.
fn run(words: &str, bytes: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), bytes).unwrap();
    std::fs::write(folder.path().join("grid"), "...\n...\n...").unwrap();
    let mut command = capped(env!("CARGO_BIN_EXE_gridwright"));
    command.args(words.split(' ')).current_dir(&folder).output().unwrap()
}

#[track_caller]
fn assert_refused(output: &Output, message: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && said.contains(message), "{}: {said}", output.status);
}

/// `input` makes an input of a given size, which is to be taken at `limit` and refused above it.
#[track_caller]
fn check(words: &str, limit: usize, message: &str, input: impl Fn(usize) -> String) {
    let at = run(&words.replace("SIZE", &limit.to_string()), input(limit));
    let said = String::from_utf8_lossy(&at.stderr);
    // 1 is a search that was begun, and gave no fill.
    assert!(matches!(at.status.code(), Some(0 | 1)), "{words}: {}: {said}", at.status);
    assert_refused(
        &run(&words.replace("SIZE", &(limit + 1).to_string()), input(limit + 1)),
        message,
    );
}

const BUILD: &str = "build input --steps 0";
const HIDE: &str = "hide input --steps 0";
const CONVERT: &str = "convert input output.ipuz";
const FILL: &str = "fill input --steps 0";
const FILL_FROM: &str = "fill grid --words input --steps 0";
const TARGET_FROM: &str = "target RICUHERNA --words input";

fn rows(cell: &str, width: usize, height: usize) -> String {
    (cell.repeat(width) + "\n").repeat(height)
}

fn words(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("w{number}x")).collect()
}

fn ipuz_search(title: &str, grid: [usize; 2], words: &[String]) -> String {
    let puzzle = vec![vec!["A"; grid[0]]; grid[1]];
    json!({"kind": ["http://ipuz.org/wordsearch"], "title": title, "puzzle": puzzle, "solution": words})
        .to_string()
}

fn xd(headers: &str, grid: &str, clue: &str) -> String {
    format!("Author: Zoë\n{headers}\n\n\n{grid}\n\n\nA1. {clue} ~ AA\n")
}

#[test]
fn a_file() {
    check(TARGET_FROM, FILE_BYTES, "limit of 64 MB", |size| {
        "chair".to_owned() + &" ".repeat(size - 5)
    });
}

#[test]
fn input_without_end() {
    for words in ["build -", "hide -", "search -", "fill -", "target -", "convert - output.pdf"] {
        let mut yes = Command::new("yes").stdout(Stdio::piped()).spawn().unwrap();
        let output = capped(env!("CARGO_BIN_EXE_gridwright"))
            .args(words.split(' '))
            .stdin(yes.stdout.take().unwrap())
            .output();
        assert_refused(&output.unwrap(), "limit of 64 MB");
        yes.wait().unwrap();
    }
}

#[test]
fn entries_in_a_dictionary_or_scored_list() {
    for words in [TARGET_FROM, FILL_FROM] {
        check(words, DICTIONARY_ENTRIES, "2 million entries", |count| "AB\n".repeat(count));
    }
}

#[test]
fn words_for_one_puzzle() {
    let message = "limit of 5000 words";
    check(BUILD, PUZZLE_WORDS, message, |count| words(count).join("\n"));
    check(HIDE, PUZZLE_WORDS, message, |count| words(count).join(", "));
    check("search input", PUZZLE_WORDS, message, |count| {
        format!("A B\nC D\nWords: {}", words(count).join(", "))
    });
    check(CONVERT, PUZZLE_WORDS, message, |count| ipuz_search("", [2, 2], &words(count)));
}

#[test]
fn letters_in_a_word() {
    let message = "limit of 100 letters";
    let word = |length| "é".repeat(length);
    check(BUILD, WORD_LETTERS, message, word);
    check("search input", WORD_LETTERS, message, |it| format!("A B\nC D\nWords: {}", word(it)));
    check(CONVERT, WORD_LETTERS, message, |it| ipuz_search("", [2, 2], &[word(it)]));
    check(CONVERT, WORD_LETTERS, message, |it| xd(&format!("Rebus: 1={}", word(it)), "A1", "Aa"));
}

#[test]
fn characters_in_a_clue_or_title() {
    let message = "limit of 2000 characters";
    let text = |length| "é".repeat(length);
    check(BUILD, CLUE_CHARACTERS, message, |it| format!("cat\t{}", text(it)));
    check(BUILD, CLUE_CHARACTERS, message, |it| format!("# {}\ncat", text(it)));
    check("search input", CLUE_CHARACTERS, message, |it| format!("{}\n\nA B\nC D", text(it)));
    check(CONVERT, CLUE_CHARACTERS, message, |it| xd("", "AA", &text(it)));
    check(CONVERT, CLUE_CHARACTERS, message, |it| xd(&format!("Title: {}", text(it)), "AA", "Aa"));
    check(CONVERT, CLUE_CHARACTERS, message, |it| ipuz_search(&text(it), [2, 2], &[]));
    let titled = |length| run(&format!("{BUILD} --title {}", text(length)), "cat");
    assert!(titled(CLUE_CHARACTERS).status.success());
    assert_refused(&titled(CLUE_CHARACTERS + 1), message);
}

#[test]
fn a_word_search_to_solve() {
    let message = "limit of 500 × 500";
    let pasted = |width, height| rows("A ", width, height) + "Words: cat";
    check("search input", SEARCH_SIDE, message, |side| pasted(side, SEARCH_SIDE));
    check("search input", SEARCH_SIDE, message, |side| pasted(3, side));
    check(CONVERT, SEARCH_SIDE, message, |side| ipuz_search("", [side, 3], &[]));
}

#[test]
fn a_board() {
    for words in [BUILD, HIDE] {
        for size in ["SIZEx100", "100xSIZE"] {
            check(&format!("{words} --size {size}"), BOARD_SIDE, "1 to 100", |_| "cat".into());
        }
    }
}

#[test]
fn an_opened_crossword() {
    let message = "limit of 100 × 100";
    check(CONVERT, BOARD_SIDE, message, |side| xd("", &rows("A", side, BOARD_SIDE), "Aa"));
    check(CONVERT, BOARD_SIDE, message, |side| {
        let (size, puzzle) = (json!({"width": 2, "height": side}), vec![[0, 0]; side]);
        json!({"kind": ["http://ipuz.org/crossword"], "dimensions": size, "puzzle": puzzle})
            .to_string()
    });
    check(CONVERT, BOARD_SIDE, message, |side| {
        format!(
            "<rectangular-puzzle><crossword><grid width='{side}' height='2'/></crossword></rectangular-puzzle>"
        )
    });
    let huge = "<rectangular-puzzle><crossword><grid width='2000000000' height='2000000000'/>";
    assert_refused(&run(CONVERT, format!("{huge}</crossword></rectangular-puzzle>")), message);
    check(CONVERT, BOARD_SIDE, "more than 100 cells", |side| rows(".", side, BOARD_SIDE));
    check(CONVERT, BOARD_SIDE, "more than 100 rows", |side| rows(".", 3, side));
}

#[test]
fn a_grid_to_fill() {
    check(FILL, FILL_SIDE, "more than 50 cells", |side| rows(".", side, FILL_SIDE));
    check(FILL, FILL_SIDE, "more than 50 rows", |side| rows(".", 3, side));
    check(FILL_FROM, FILL_ALPHABET, "more than 64 different letters", |count| {
        ('一'..).take(count).map(|letter| format!("{letter}{letter}\n")).collect()
    });
}
