//! Sheets that have no grid.

use gridwright::kinds::Puzzle;
use gridwright::print::{self, LARGE_TYPE, Options, Page};
use gridwright::text::Language;

use super::reading::{misplaced_word, pdf_text, pdf_words};
use crate::worksheets::{matching, scramble};

#[test]
fn a_scramble_has_its_answers_only_in_the_key() {
    let puzzle = Puzzle::Scramble(scramble("otter: River mammal, heron: Wader", "Hot"));
    let options = Options { language: Language::Spanish, ..Options::default() };
    let pages = pdf_text(&print::lay_out(&puzzle, &options));
    assert!(pages[0].contains("Ordena las letras") && pages[0].contains("River mammal"));
    assert!(!pages[0].replace(' ', "").to_lowercase().contains("otter"));
    assert_eq!(pages[1..], ["Test Soluciones 1 otter 2 heron Frase final Hot"]);
}

#[test]
fn long_lists_words_and_clues_run_on_in_large_print_and_lose_nothing() {
    let mut list: Vec<_> =
        (10..40).map(|it| format!("word{it}: Clue{it} of a few words")).collect();
    list.push(format!("{}: {}", "abcdefghij".repeat(10), "A very long clue. ".repeat(100)));
    let list = list.join(", ");
    for puzzle in [Puzzle::Scramble(scramble(&list, "word jig")), Puzzle::Matching(matching(&list))]
    {
        let options = Options { large_print: true, key: false, ..Options::default() };
        let pages = print::lay_out(&puzzle, &options);
        assert!(pages.iter().map(Page::smallest_type).all(|size| size >= LARGE_TYPE));
        for words in pdf_words(&pages) {
            assert_eq!(misplaced_word(&words, options.paper), None);
        }
        let text = pdf_text(&pages).join(" ");
        assert!((10..40).all(|it| text.contains(&format!("Clue{it}"))));
        assert_eq!(text.matches("very").count(), 100);
    }
}
