//! Whatever the kind, the output and the options, nothing that is withheld leaves the app.

use gridwright::formats::export;
use gridwright::formats::export::Format;
use gridwright::grid::Direction;
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::target::TargetPuzzle;
use gridwright::kinds::word_search::WordSearch;
use gridwright::kinds::{Puzzle, link};
use gridwright::print;
use gridwright::print::{Options, Paper};
use gridwright::session::handout::{Handout, promise, warnings};

use super::reading::{cell_letters, pdf_text};
use crate::export::puzzles::{arctic, clued, crossword, light, small_target, word_search};

/// A puzzle, another that differs only in its answers, and text that would give the first away.
type Case = (Puzzle, Puzzle, &'static [&'static str]);

fn cases() -> Vec<Case> {
    let grid = |rows: &[&str]| Puzzle::Crossword(clued(crossword(rows), |at| format!("No. {at}")));
    let fill_in = |rows: &[&str]| Puzzle::Crossword(crossword(rows));
    let search = |(row, message): (usize, &str), by_clues| {
        let rows = ["OTTERQZXJK", "OTTERVWQZX"];
        let mut search = word_search(&rows, &[("otter", row, 0, Direction::E)]);
        search.words[0].entry.clue = "River hunter".into();
        search.set_message(message);
        Puzzle::WordSearch(WordSearch { by_clues, ..search })
    };
    let searches = |by_clues| [(0, "Qz xjk"), (1, "Ot ter")].map(|it| search(it, by_clues));
    let ([listed, other_listed], [by_clues, other_by_clues]) = (searches(false), searches(true));
    let other_target = TargetPuzzle { answers: vec!["URCHIN".into()], ..small_target() };
    vec![
        (
            grid(&["WALRUS", "O____K", "K____I"]),
            grid(&["BADGER", "U____U", "S____G"]),
            &["walrus", "wok", "ski"],
        ),
        (
            grid(&["WALRUS", "O____K", "K____."]),
            grid(&["BADGER", "U____U", "S____."]),
            &["walrus", "wok"],
        ),
        (fill_in(&["SASH_", "K_E__", "I_A__"]), fill_in(&["SASH_", "E_K__", "A_I__"]), &[]),
        (listed, other_listed, &["qz xjk"]),
        (by_clues, other_by_clues, &["qz xjk", "\"otter\"", ">otter<"]),
        (Puzzle::Target(small_target()), Puzzle::Target(other_target), &["chair", "hurricane"]),
    ]
}

fn every_option() -> impl Iterator<Item = Options> {
    (0..1 << 11).map(|bits: usize| {
        let is_on = |bit: usize| bits >> bit & 1 == 1;
        Options {
            paper: if is_on(0) { Paper::Letter } else { Paper::A4 },
            key: is_on(1),
            name_and_date: is_on(2),
            word_bank: is_on(3),
            fill_in: is_on(4),
            key_filler: is_on(5),
            lower_case: is_on(6),
            large_print: is_on(7),
            ink_saver: is_on(8),
            given_percent: [0, 10, 25, 50][bits >> 9],
            qr_codes: Vec::new(),
            ..Options::default()
        }
    })
}

fn assert_hides(secrets: &[&str], bytes: &[u8], output: &str) {
    let text = String::from_utf8_lossy(bytes).to_lowercase();
    for secret in secrets {
        assert!(!text.contains(secret), "{secret} is in {output}: {text}");
    }
}

#[test]
fn a_handout_without_answers_does_not_depend_on_them() {
    for (one, other, _) in cases() {
        assert_ne!(one, other);
        for options in every_option() {
            assert_eq!(Handout::new(&one, true, &options), Handout::new(&other, true, &options));
        }
    }
}

#[test]
fn no_sheet_shows_an_answer_with_any_options() {
    for (puzzle, _, secrets) in cases() {
        let mut different = Vec::new();
        for options in every_option() {
            let sheet = Handout::new(&puzzle, true, &options).worksheet;
            assert_eq!(sheet, Handout::new(&puzzle, false, &options).worksheet);
            let pages = print::lay_out_set(&sheet.puzzles, &sheet.options);
            assert_eq!(pages.len(), 1);
            if !different.contains(&pages[0]) {
                different.extend(pages);
            }
        }
        assert_hides(secrets, print::svg_file(&different).as_bytes(), "the SVG");
        assert_hides(secrets, pdf_text(&different).concat().as_bytes(), "the PDF");
        if let Puzzle::Crossword(crossword) = &puzzle {
            let shown = if crossword.has_clues() { "" } else { "SASH" };
            assert!(different.iter().all(|page| cell_letters(page).to_uppercase() == shown));
        }
    }
}

#[test]
fn no_link_file_or_table_holds_a_withheld_answer() {
    for (puzzle, _, secrets) in cases() {
        let shared = Handout::new(&puzzle, true, &Options::default()).puzzle;
        let opened = link::read(&link::write(&shared).unwrap()).unwrap();
        assert_hides(secrets, &serde_json::to_vec(&opened).unwrap(), "the link");
        assert_hides(secrets, export::table(&shared).html.as_bytes(), "the table");
        let formats = [Format::Ipuz, Format::Puz, Format::Xd, Format::Text];
        let files: Vec<_> = formats.iter().flat_map(|&it| export::write(&shared, it)).collect();
        assert!(!files.is_empty());
        files.iter().for_each(|(bytes, _)| assert_hides(secrets, bytes, "a file"));
    }
}

#[test]
fn a_fill_in_without_answers_prints_as_it_does_with_them() {
    let mut fill_in = clued(arctic(), |_| String::new());
    (fill_in.clues[1].answer, fill_in.info.notes) = ("o, wl".into(), "Have fun.".into());
    let (whole, options) = (Puzzle::Crossword(fill_in), Options::default());
    assert_eq!(
        print::lay_out(&whole.without_answers(), &options),
        print::lay_out(&whole, &options)[..1]
    );
}

#[test]
fn the_promise_fits_the_puzzle() {
    let promises: Vec<_> = cases().iter().map(|(it, ..)| promise(it, true).unwrap()).collect();
    let starts =
        ["The answers are not", "The answers are not", "With no clues", "The words are still"];
    assert!(promises.iter().zip(starts).all(|(promise, start)| promise.starts_with(start)));
    assert_eq!(promise(&Puzzle::Crossword(arctic()).without_answers(), true), None);
}

#[test]
fn unfinished_clues_are_warned_of() {
    let mut gapped: Crossword = arctic();
    gapped.clues[1].text.clear();
    light(&mut gapped, 0, 0).solution.clear();
    assert_eq!(
        warnings(&Puzzle::Crossword(gapped), 2),
        ["No clue yet for 2 Down.", "Still a draft from the dictionary: 2 clues."]
    );
    let search = Puzzle::WordSearch(crate::export::puzzles::clued_search());
    assert_eq!(warnings(&search, 0), ["No clue yet, so listed as words: żab."]);
}

#[test]
fn a_hidden_message_has_blanks_on_the_sheet_and_is_spelt_and_shaded_in_the_key() {
    let plain = word_search(&["HICATG", "OQQQQQ"], &[("cat", 0, 2, Direction::E)]);
    let mut search = plain.clone();
    search.set_message("Hi, go!");
    let options = Options { key_filler: false, ..Options::default() };
    let [plain, pages] =
        [plain, search.clone()].map(|it| print::lay_out(&Puzzle::WordSearch(it), &options));
    let text = pdf_text(&pages);
    assert!(text[0].contains("Hidden message") && !text[0].contains("Hi,"), "{text:?}");
    assert_eq!(super::path_count(&pages[0]), super::path_count(&plain[0]) + 4);
    assert!(text[1].contains("Hidden message, in the shaded cells Hi, go!"), "{text:?}");
    assert_eq!(cell_letters(&pages[1]), "HICATGO");
    assert_eq!(print::svg(&pages[1]).matches("#cdcdcd").count(), 4);

    let shared = link::read(&link::write(&Puzzle::WordSearch(search.clone())).unwrap());
    assert_eq!(shared, Ok(Puzzle::WordSearch(search.clone())));
    search.message.clear();
    assert_eq!((search.take_message(), search.info.notes), ("HIGO".into(), String::new()));
}
