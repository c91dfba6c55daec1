//! Tests of writing puzzle files.

mod puz;
pub mod puzzles;
mod table;

use gridwright::formats::export::{Error, Feature, Format, Notice};
use gridwright::formats::{export, search_text};
use gridwright::grid::Direction;
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::{Info, Puzzle};
use serde_json::{Value, json};

use self::puzzles::{arctic, clued, clued_search, crossword, light, linked, word_search};

fn written(puzzle: Puzzle, format: Format) -> (String, Vec<Notice>) {
    let (bytes, notices) = export::write(&puzzle, format).unwrap();
    (String::from_utf8(bytes).unwrap(), notices)
}

fn ipuz(puzzle: Puzzle) -> Value {
    serde_json::from_str(&written(puzzle, Format::Ipuz).0).unwrap()
}

fn pets() -> Puzzle {
    let words = [("cat", 0, 0, Direction::E), ("a, b", 1, 1, Direction::W)];
    Puzzle::WordSearch(word_search(&["CAT", "BAŻ"], &words))
}

/// With a circle, a rebus and a given letter.
fn fancy() -> Crossword {
    let mut fancy = clued(crossword(&["AB#", "CD_"]), |index| format!("Clue {index}"));
    fancy.clues.iter_mut().for_each(|clue| (clue.answer, clue.enumeration) = Default::default());
    fancy.info = Info::titled("Tom & <Jerry>");
    light(&mut fancy, 0, 0).circled = true;
    light(&mut fancy, 0, 1).solution = "BEE".into();
    light(&mut fancy, 1, 0).given = true;
    fancy
}

#[test]
fn formats_are_known_by_their_extensions() {
    assert_eq!(Format::from_extension("IPUZ"), Some(Format::Ipuz));
    assert_eq!(Format::from_extension("txt"), Some(Format::Text));
    assert_eq!(Format::from_extension("pdf"), None);
}

#[test]
fn text_has_the_solution_and_any_clues() {
    let expected = "POLARBEAR\n#W####E##\n#L####L##\n\nAcross\n1. Arctic hunter (5,4)\n\n\
                    Down\n2. Night bird (3)\n3. Long fish (3)\n";
    let notices = vec![Notice::LeftOut(Format::Text, Feature::OmittedCells)];
    assert_eq!(written(Puzzle::Crossword(arctic()), Format::Text), (expected.into(), notices));
    assert_eq!(export::text(&Puzzle::Crossword(crossword(&["A.", "#."]))), "A.\n#.\n");
}

#[test]
fn text_says_what_it_leaves_out() {
    let (text, notices) = written(Puzzle::Crossword(fancy()), Format::Text);
    assert!(text.starts_with("AB#\nCD#\n"));
    let lost = [
        Feature::Info,
        Feature::Circles,
        Feature::GivenLetters,
        Feature::Rebus,
        Feature::OmittedCells,
    ];
    assert_eq!(notices, lost.map(|feature| Notice::LeftOut(Format::Text, feature)));
    assert_eq!(notices[1].to_string(), "The .txt file leaves out the circles.");
}

#[test]
fn a_clue_stays_on_one_line_with_one_enumeration() {
    let puzzle = clued(crossword(&["CAT"]), |_| "Two\r\nlines\u{1B} (3)".into());
    assert_eq!(export::text(&Puzzle::Crossword(puzzle)), "CAT\n\nAcross\n1. Two lines (3)\n");
}

#[test]
fn a_word_search_as_text_can_be_pasted_back() {
    let text = export::text(&pets());
    assert_eq!(text, "C A T\nB A Ż\n\nFind the words:\ncat, a b\n");
    assert!(search_text::read(&text).is_ok());
}

#[test]
fn ipuz_holds_every_kind_of_cell() {
    let mut barred = fancy();
    light(&mut barred, 1, 1).bar_right = true;
    light(&mut barred, 1, 1).solution.clear();
    let file = ipuz(Puzzle::Crossword(barred));
    assert_eq!(file["title"], "Tom &amp; &lt;Jerry&gt;");
    assert_eq!(file["dimensions"], json!({"width": 3, "height": 2}));
    assert_eq!(
        file["puzzle"],
        json!([
            [{"cell": 1, "style": {"shapebg": "circle"}}, 2, "#"],
            [{"cell": 3, "value": "C"}, {"cell": 0, "style": {"barred": "R"}}, null],
        ])
    );
    assert_eq!(file["solution"], json!([["A", "BEE", "#"], ["C", 0, null]]));
    assert_eq!(ipuz(Puzzle::Crossword(crossword(&[".."]))).get("solution"), None);
}

#[test]
fn ipuz_keeps_answers_as_written_and_links() {
    let clues = &ipuz(Puzzle::Crossword(linked()))["clues"];
    assert_eq!(
        clues["Across"],
        json!([{"number": 1, "clue": "Arctic hunter", "answer": "polar bear", "enumeration": "5,4"}])
    );
    assert_eq!(clues["Down"][0]["continued"], json!([{"direction": "Down", "number": 3}]));
}

#[test]
fn ipuz_shows_instructions_and_a_word_bank_at_once_and_escapes_no_quotation_mark() {
    let mut fill_in = clued(arctic(), |_| String::new());
    fill_in.info.notes = "Say \"brr\" & don't slip".into();
    let intro = "Say \"brr\" &amp; don't slip<br/>Fit each word into the grid.<br/>\
                 3 letters: EEL, OWL<br/>9 letters: polar bear";
    let fill_in = Puzzle::Crossword(fill_in);
    for file in [ipuz(fill_in.without_answers()), ipuz(fill_in)] {
        assert_eq!((&file["intro"], file.get("notes")), (&json!(intro), None));
    }
    let quoted = ipuz(Puzzle::Crossword(clued(arctic(), |_| "\"Brr\"".into())));
    assert_eq!(quoted["clues"]["Across"][0]["clue"], "\"Brr\"");
    assert_eq!(ipuz(Puzzle::Crossword(crossword(&["AT", "N#"]))).get("intro"), None);
    let search = ipuz(Puzzle::WordSearch(clued_search()).without_answers());
    assert_eq!(search["intro"], "It purrs (3)");
    assert_eq!(search["solution"], json!({"żab": {"cells": []}}));
}

#[test]
fn ipuz_maps_the_words_of_a_word_search_to_their_cells() {
    let file = ipuz(pets());
    assert_eq!(file["kind"], json!(["http://ipuz.org/wordsearch#1"]));
    assert_eq!(file["puzzle"], json!([["C", "A", "T"], ["B", "A", "Ż"]]));
    assert_eq!(file["solution"]["a, b"], json!({"cells": [[2, 2], [1, 2]]}));
}

#[test]
fn xd_marks_circles_and_rebuses() {
    let expected = "Title: Tom & <Jerry>\nSpecial: circle\nRebus: 1=BEE\n\n\na1#\nCD_\n\n\n\
                    A1. Clue 0 ~ ABEE\nA3. Clue 1 ~ CD\n\nD1. Clue 2 ~ AC\nD2. Clue 3 ~ BEED\n";
    let notices = vec![Notice::LeftOut(Format::Xd, Feature::GivenLetters)];
    assert_eq!(written(Puzzle::Crossword(fancy()), Format::Xd), (expected.into(), notices));
}

#[test]
fn xd_spells_out_links_and_word_breaks() {
    let (text, _) = written(Puzzle::Crossword(linked()), Format::Xd);
    assert!(text.ends_with(
        "A1. Arctic hunter (5,4) ~ POLARBEAR\n\n\
         D2. & 3 Down: Night bird (3,3) ~ OWL\nD3. See 2 Down ~ EEL\n"
    ));
}

#[test]
fn a_format_refuses_a_puzzle_that_it_would_spoil() {
    assert_eq!(export::write(&pets(), Format::Puz), Err(Error::CrosswordsOnly(Format::Puz)));
    assert_eq!(export::write(&pets(), Format::Xd), Err(Error::CrosswordsOnly(Format::Xd)));
    let mut barred = arctic();
    light(&mut barred, 0, 4).bar_right = true;
    assert_eq!(export::write(&Puzzle::Crossword(barred), Format::Xd), Err(Error::Bars(Format::Xd)));
}
