//! Word searches in the forms that people paste.

use gridwright::formats::search_text::read;
use gridwright::text::spell;
use proptest::prelude::*;

use crate::support::seeded_cases;

const ROWS: [&str; 5] = ["CATSQZ", "SEACOW", "DOGQXZ", "QNEHVV", "ÉMUQQK"];

/// What was read, as `[title] ROW/ROW: word, word`, or the error.
fn brief(text: &str) -> String {
    let pasted = match read(text) {
        Ok(pasted) => pasted,
        Err(error) => return error.to_string(),
    };
    let rows: Vec<_> = pasted.grid.rows().map(spell).collect();
    let words: Vec<_> = pasted.words.iter().map(|it| it.word.to_lowercase()).collect();
    format!("[{}] {}: {}", pasted.title, rows.join("/"), words.join(", "))
}

#[test]
fn a_puzzle_is_the_same_in_every_form() {
    let lists = [
        ("\nFind the words: cat dog hen", "cat, dog, hen"),
        ("Find the words:\nCAT DOG HEN", "cat, dog, hen"),
        ("\nWord bank\ncat\nsea cow\ndog", "cat, sea cow, dog"),
        ("\ncat, sea cow, dog", "cat, sea cow, dog"),
        ("\n1. Cat\n2. Sea cow\n3. Dog", "cat, sea cow, dog"),
        ("CAT\nDOG\nHEN", "cat, dog, hen"),
        ("", ""),
    ];
    for between in ["", " ", "  ", ",", ", ", "\t", "|", " | ", ";"] {
        let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
        let upper = ROWS.map(row).join("\n");
        for grid in [upper.to_lowercase(), upper] {
            for (top, title) in [("", ""), ("On the farm\n", "On the farm"), ("PETS\n\n", "PETS")] {
                for (list, words) in lists {
                    let text = format!("{top}{grid}\n{list}");
                    let expected = format!("[{title}] {}: {words}", ROWS.join("/"));
                    assert_eq!(brief(&text), expected, "{text:?}");
                    assert_eq!(brief(&text.replace('\n', "\r\n")), expected, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn errors_name_the_row_and_the_cause() {
    for (text, message) in [
        ("", "no grid"),
        ("A B C\nD E\nF G H", "Row 2 has 2 letters, but the other rows have 3."),
        ("My puzzle\nABCDE\nFGHIJK\nLMNOP\nQRSTU", "Row 2 has 6 letters"),
        ("A B C\nD ? F\nG H I", "Row 2 has “?”"),
        (&format!("{}\n", "A".repeat(501)).repeat(3), "limit of 500 × 500"),
        (&format!("A B\nC D\nWords: {}", "E".repeat(101)), "limit of 100 letters"),
    ] {
        assert!(brief(text).contains(message), "{}", brief(text));
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn any_text_gives_a_grid_or_an_error(text in "(A|b|ß|1|2\\. |e\u{301}| |\t|,|:|\\||\n|\n|words){0,60}") {
        if let Ok(pasted) = read(&text) {
            prop_assert!(pasted.grid.cells().iter().all(|letter| !letter.as_str().is_empty()));
        }
    }
}
