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

#[test]
fn words_may_stand_above_beside_or_among_a_worksheets_other_lines() {
    let grid = "CATQ/OQQQ/WHEN";
    for (text, title, words) in [
        ("CAT,HEN,FOX\nC,A,T,Q\nO,Q,Q,Q\nW,H,E,N", "", "cat, hen, fox"),
        ("CAT\nC,A,T,Q\nO,Q,Q,Q\nW,H,E,N", "", "cat"),
        ("Farm\ncat cow\n\nC A T Q\nO Q Q Q\nW H E N", "Farm", "cat, cow"),
        ("C A T Q  1. CAT\nO Q Q Q  2. COW\nW H E N  3. HEN", "", "cat, cow, hen"),
        ("C A T Q\nO Q Q Q\nW H E N\n\ncat - gato\ncow - vaca", "", "cat, cow"),
        ("C A T Q\nO Q Q Q\nW H E N\n\ngato: cat\nvaca: cow", "", "cat, cow"),
        ("C A T Q\nO Q Q Q\nW H E N\n\ncat (1,1,E)\ncow (1,1,S)\nPage 1 of 1", "", "cat, cow"),
        ("C A T Q\nO Q Q Q\nW H E N\n\nMots à trouver\ncat\n\nC A T +\nO + + +", "", "cat"),
        ("Cat\nC A T Q\nO Q Q Q\nW H E N", "Cat", ""),
        ("C,A,T,Q,,cat\nO,Q,Q,Q,,sea cow\nW,H,E,N,,", "", "cat, sea cow"),
        ("  1 2 3 4\nA C A T Q\nB O Q Q Q\nC W H E N\n\ncat, hen", "", "cat, hen"),
        ("C A T Q<br>O Q Q Q<br>W H E N<p><b>cat</b>, hen</p>", "", "cat, hen"),
        ("\u{1B}[31mC A T\u{1B}[0m Q\nO Q Q Q\nW H E N\n\ncat", "", "cat"),
        ("cat\tC\tA\tT\tQ\ncow\tO\tQ\tQ\tQ\n\tW\tH\tE\tN", "", "cat, cow"),
        (
            "Name: _____  Date: _____\nFarm\nC A T Q\nO Q Q Q\nW H E N\n\ncat (3)\nhen (3)\n\nwww.example.org/a",
            "Farm",
            "cat, hen",
        ),
    ] {
        assert_eq!(brief(text), format!("[{title}] {grid}: {words}"), "{text}");
    }
}

#[test]
fn words_may_stand_above_or_beside_rows_that_run_together() {
    for text in [
        "CATSQZ   cats\nSEACOW   seacow\nDOGQXZ   dog\nQNEHVV\nÉMUQQK",
        "cats\nseacow\ndog\n\nCATSQZ\nSEACOW\nDOGQXZ\nQNEHVV\nÉMUQQK",
    ] {
        assert_eq!(brief(text), format!("[] {}: cats, seacow, dog", ROWS.join("/")));
    }
    let spreadsheet = "A\tB\tC\t\tcat\nD\tE\tF\t\tParis, Texas\nG\tH\tI";
    assert_eq!(read(spreadsheet).unwrap().words[1].word, "Paris, Texas");
}

#[test]
fn a_word_is_found_as_its_grid_spells_it() {
    for (text, expected) in [
        ("E L E V E\nQ Q Q Q Q\n\nélève", &["ELEVE"][..]),
        ("A Ñ O\nQ Q Q\n\naño, ano", &["AÑO", "not ANO"]),
        ("Η Λ Ι Ο Σ\nΓ Α Τ Α Β\n\nήλιος, η γάτα", &["ΗΛΙΟΣ", "ΓΑΤΑ"]),
        ("S O L A\nL U N A\nM A R Q\n\n1. la luna  2. la mar\n3. el sol", &["LUNA", "MAR", "SOL"]),
        ("D İ L K\nK A P I\n\ndil, kapı", &["DİL", "KAPI"]),
        ("B IJ L T\nW IJ N K\n\nbijl, wijn", &["BIJL", "WIJN"]),
    ] {
        let words = gridwright::job::search(text, "").unwrap().words;
        let found = words
            .iter()
            .map(|it| format!("{}{}", if it.finds.is_empty() { "not " } else { "" }, it.word));
        assert_eq!(Vec::from_iter(found), expected);
    }
}
