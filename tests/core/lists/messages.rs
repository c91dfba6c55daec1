//! What the reader says of the lines that it does not take, and of the lists that it refuses.

use gridwright::formats::list::{Overrides, read};
use gridwright::limits::{CLUE_CHARACTERS, PUZZLE_WORDS, WORD_LETTERS};

use super::check;

fn numbered_words(count: usize, between: &str) -> String {
    (0..count).map(|number| format!("w{number}x")).collect::<Vec<_>>().join(between)
}

#[test]
fn every_line_left_out_has_a_notice() {
    let cases: [(&str, &[&str]); 14] = [
        (
            &format!("cat\n{}", "a".repeat(WORD_LETTERS + 1)),
            &["on line 2 was left out. The word is longer"],
        ),
        (
            "groß, riesig;big\nHaus;house\nschnell, rasch;fast",
            &["for 2 words such as “groß, riesig” on line 1"],
        ),
        ("el perro;dog\nla casa;house", &["article stays out of the grid, for 2 words"]),
        ("Q: Purrs\nA: cat\nQ: Barks\nQ: Lays\nA: hen", &["“Barks” on line 3 was left out."]),
        ("cat\tA pet\n\n,,\ndog\tBarks", &[]),
        (
            "Pets\r\n\r\nWord,Clue\r\ncat,A pet",
            &[
                "Line 1 (“Pets”) was read as the title.",
                "Line 3 (“Word,Clue”) was read as a heading",
            ],
        ),
        ("ice cream\ncat\nIce-Cream", &["“Ice-Cream” on line 3 repeats a word on line 1"]),
        ("cat\n???\ndog", &["“???” on line 2 was left out. The word has no letters."]),
        ("cat,A pet\n,It barks\nhen,Lays eggs", &["“It barks” on line 2 was left out."]),
        ("cat\nשלום\ndog", &["right-to-left layout is not supported"]),
        (
            "Word,Clue,Notes\ncat,A pet,\ndog,Barks,easy",
            &["heading", "column with “easy” on line 3"],
        ),
        ("cat,\"A\npet\"\ndog,Barks\ncat,", &["Lines 1 to 2 were read as one", "“cat” on line 4"]),
        ("perro-dog\ngato-cat\ncasa-house", &["only with spaces round it"]),
        ("cat-a small furry pet\ndog—it barks at you", &["only with spaces round it"]),
    ];
    for (text, expected) in cases {
        let list = read(text, &Overrides::default()).unwrap();
        let notices: Vec<_> = list.notices.iter().map(ToString::to_string).collect();
        let agree = notices.iter().zip(expected).all(|(notice, part)| notice.contains(part));
        assert!(agree && notices.len() == expected.len(), "{text:?}: {notices:?}");
    }
}

#[test]
fn repeats_keep_every_clue() {
    check(
        Overrides::default(),
        &[
            ("bat\tIt flies\nBAT\tIt hits\nbat\tIt flies", "bat=It flies / It hits"),
            ("Straße\t\nSTRASSE\tstreet", "Straße=street"),
        ],
    );
}

#[test]
fn refusals_name_their_cause() {
    for (text, cause) in [
        (String::new(), "empty"),
        (" \n,,\n---".into(), "empty"),
        ("Word,Clue".into(), "empty"),
        ("שלום\nספר".into(), "right-to-left"),
        ("Word,Clue\nكتاب,book\nقلم,pen".into(), "right-to-left"),
        (format!("\n{}", "a".repeat(WORD_LETTERS + 1)), "Line 2"),
        (format!("cat\t{}", "a".repeat(CLUE_CHARACTERS + 1)), "limit of 2000 characters"),
        (format!("# {}\ncat", "a".repeat(CLUE_CHARACTERS + 1)), "title is longer"),
        (numbered_words(PUZZLE_WORDS + 1, "\n"), "limit of 5000 words"),
        (numbered_words(PUZZLE_WORDS + 1, ", "), "limit of 5000 words"),
        (numbered_words(100_000, "\n"), "limit of 5000 words"),
    ] {
        let error = read(&text, &Overrides::default()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_list_at_the_limits_is_read() {
    let count = |text: &str| read(text, &Overrides::default()).unwrap().entries.len();
    assert_eq!(count(&numbered_words(PUZZLE_WORDS, "\n")), PUZZLE_WORDS);
    assert_eq!(count(&numbered_words(PUZZLE_WORDS, ",")), PUZZLE_WORDS);
    assert_eq!(count(&format!("{}\t{}", "é".repeat(WORD_LETTERS), "é".repeat(CLUE_CHARACTERS))), 1);
}
