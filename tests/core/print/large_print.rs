//! Large print on loose sheets, measured in the pages and in the PDF.

use gridwright::job::documents::{Edition, Output, save};
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::{Info, Puzzle};
use gridwright::print::{self, Options, Page, Paper, QrCode};
use gridwright::text::Language;

use super::booklet::{lattice, search};
use super::reading::{pdf_text, smallest_type_in_pdf};
use crate::export::puzzles::{clued_search, small_target};

fn large(paper: Paper) -> Options {
    Options { paper, large_print: true, ..Options::default() }
}

#[test]
fn everything_is_16_points_or_more() {
    let info = Info { copyright: "© Us".into(), author: "Ada".into(), ..Info::default() };
    let mut with_message = search(22);
    with_message.set_message("mow");
    let puzzles = [
        Puzzle::Crossword(Crossword { info, ..lattice(15, "of a usual length") }),
        Puzzle::WordSearch(with_message),
        Puzzle::WordSearch(clued_search()),
        Puzzle::Target(small_target()),
    ];
    for (paper, language) in [(Paper::A4, Language::French), (Paper::Letter, Language::German)] {
        let qr_codes = vec![QrCode::of_link("https://example.org/").unwrap()];
        let options = Options { language, qr_codes, given_percent: 30, ..large(paper) };
        let pages = print::lay_out_set(&puzzles, &options);
        assert!(pages.iter().all(|page| page.smallest_type() >= 16.0));
        assert!(smallest_type_in_pdf(&pages) > 15.98);
        assert!(!pdf_text(&pages).concat().contains("unused letters"));
    }
    assert!(smallest_type_in_pdf(&print::lay_out_set(&puzzles[..1], &Options::default())) < 8.0);
}

#[test]
fn an_11_by_11_has_its_clues_on_its_own_page() {
    let crossword = lattice(11, "of usual length");
    assert!(crossword.clues.len() >= 20, "{}", crossword.clues.len());
    for paper in [Paper::A4, Paper::Letter] {
        let options = Options { key: false, ..large(paper) };
        let (pages, notices) =
            print::lay_out_with_notices(std::slice::from_ref(&crossword), &options);
        assert_eq!((pages.len(), notices.len()), (1, 0));
        assert_eq!(pdf_text(&pages)[0].matches("clue").count(), crossword.clues.len());
    }
}

#[test]
fn clues_that_need_a_second_page_are_all_there_and_the_user_is_told() {
    let crossword = lattice(13, "which goes on for a line or two");
    let (pages, notices) =
        print::lay_out_with_notices(std::slice::from_ref(&crossword), &large(Paper::A4));
    let clues: Vec<_> = pdf_text(&pages).iter().map(|it| it.matches("clue").count()).collect();
    assert_eq!(clues, [0, crossword.clues.len(), 0]);
    assert!(matches!(&notices[..], [notice] if notice.contains("side by side")));
}

#[test]
fn a_grid_that_cannot_reach_16_points_says_what_it_reaches() {
    let puzzles = vec![Puzzle::WordSearch(search(40))];
    let pages = print::lay_out_set(&puzzles, &large(Paper::A4));
    let smallest = pages.iter().map(Page::smallest_type).fold(16.0, f32::min);
    let edition = Edition { puzzles, options: large(Paper::A4), links: Vec::new() };
    let (_, notices) = save(&edition, Output::Pdf).unwrap();
    assert!(notices[0].contains(&format!("smallest type is {}", smallest.floor())), "{notices:?}");
}
