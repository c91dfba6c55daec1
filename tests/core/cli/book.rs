//! The `book` command.

use std::process::Command;

use super::{PLANETS, SEARCH, report, run};

#[test]
fn book_binds_given_and_new_puzzles_and_its_seed_repeats_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf").display().to_string();
    let command =
        format!("book - {PLANETS} --count 2 --kinds word-search,fillin --seed 3 -o {path}");
    let text = || {
        let text = Command::new("pdftotext").args([&path, "-"]).output().unwrap().stdout;
        String::from_utf8(text).unwrap()
    };
    let book = report(&format!("{command} --title Skyward"), SEARCH, 0);
    let first = text();
    let pages: Vec<_> = first.split_terminator('\u{c}').collect();
    assert_eq!(
        (book["output"].as_str(), book["pages"].as_u64()),
        (Some(&*path), Some(pages.len() as u64))
    );
    assert!(pages[0].contains("Skyward"));
    let puzzles = book["puzzles"].as_array().unwrap();
    assert_eq!(puzzles.len(), 3);
    for puzzle in puzzles {
        let page = pages[puzzle["page"].as_u64().unwrap() as usize - 1];
        assert!(page.contains(puzzle["title"].as_str().unwrap()), "{puzzle}");
    }
    let folded = report(&format!("{command} --folded"), SEARCH, 0);
    assert_eq!(folded["pages"], text().matches('\u{c}').count());
    report(&format!("{command} --title Skyward"), SEARCH, 0);
    assert_eq!(text(), first);
}

#[test]
fn book_refuses_what_it_cannot_make_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, name, reason) in [
        ("--count 251", "a.pdf", "at most 250"),
        ("--count 0", "a.pdf", "1 or more"),
        ("--kinds sudoku", "a.pdf", "Choose from: search,"),
        ("--topic zzzz", "a.pdf", "no topic called"),
        ("--count 1", "a.puz", ".pdf or .svg"),
    ] {
        let outcome = run(&format!("book {flags} -o {}", folder.path().join(name).display()), "");
        assert!(outcome.status == Some(2) && outcome.err.contains(reason), "{}", outcome.err);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
