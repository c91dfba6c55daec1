//! What each choice in the print dialog does to the pages.

use gridwright::job::documents::{Answer, Edition, Output, Request, serve};
use gridwright::kinds::Puzzle;
use gridwright::kinds::target::Rules;
use gridwright::print;
use gridwright::print::{Options, Page, Paper, QrCode};

use super::reading::{
    cell_letters, content, elements, misplaced_word, number, pdf_text, pdf_words,
};
use crate::export::puzzles::{arctic, clued_search, crossword, every_feature, small_target};

const LINK: &str = "https://puzzles.example.org/#/play/1.";

fn pages_with(puzzle: Puzzle, choose: impl FnOnce(&mut Options)) -> Vec<Page> {
    let mut options = Options::default();
    choose(&mut options);
    print::lay_out(&puzzle, &options)
}

fn every_kind() -> Vec<Puzzle> {
    vec![
        Puzzle::Crossword(every_feature()),
        Puzzle::WordSearch(clued_search()),
        Puzzle::Target(small_target()),
    ]
}

#[test]
fn a_class_set_has_numbered_worksheets_and_then_their_keys() {
    let pages = print::lay_out_set(&vec![Puzzle::Crossword(arctic()); 3], &Options::default());
    let texts = pdf_text(&pages);
    assert_eq!(texts.len(), 6);
    for (index, text) in texts.iter().enumerate() {
        let next = if index < 3 { "Name" } else { "Answers" };
        assert!(text.starts_with(&format!("Crossword No. {} {next}", index % 3 + 1)), "{text}");
    }
}

#[test]
fn no_choice_puts_words_on_each_other_or_in_the_margin() {
    let code = QrCode::of_link(&format!("{LINK}{}", "aB3-".repeat(150))).unwrap();
    for (paper, large_print) in [(Paper::A4, true), (Paper::Letter, true), (Paper::Letter, false)] {
        let qr_codes = vec![code.clone(); 3];
        let options =
            Options { paper, large_print, qr_codes, word_bank: true, ..Options::default() };
        let pages = print::lay_out_set(&every_kind(), &options);
        for page in pdf_words(&pages) {
            assert_eq!(misplaced_word(&page, paper), None);
        }
    }
}

#[test]
fn a_qr_code_goes_on_the_worksheet_unless_its_link_is_too_long() {
    let pages = |link: String| {
        let edition = Edition {
            puzzles: vec![Puzzle::Crossword(arctic())],
            options: Options::default(),
            links: vec![link],
        };
        let (Ok((Answer::Pages(pages), notices)), _) = serve(&Request::Pages(edition), &[]) else {
            panic!()
        };
        (pages.iter().map(|page| page.contains("Scan to play")).collect::<Vec<_>>(), notices.len())
    };
    assert_eq!(pages(LINK.into()), (vec![true, false], 0));
    assert_eq!(pages(LINK.repeat(100)), (vec![false, false], 1));
}

#[test]
fn a_picture_carries_its_fonts_and_a_pdf_names_what_it_cannot_set() {
    let mut puzzle = arctic();
    puzzle.info.title = "猫".into();
    let edition = Edition {
        puzzles: vec![Puzzle::Crossword(puzzle)],
        options: Options::default(),
        links: vec![],
    };
    let svg = String::from_utf8(serve(&Request::Picture(edition.clone()), &[]).1).unwrap();
    assert!(roxmltree::Document::parse(&svg).is_ok() && svg.matches("@font-face").count() == 4);
    assert!(serve(&Request::Save(edition, Output::Pdf), &[]).0.unwrap_err().contains('猫'));
}

#[test]
fn large_print_has_clues_of_16_points_or_more() {
    let svg = print::svg(&pages_with(Puzzle::Crossword(arctic()), |it| it.large_print = true)[0]);
    let clue = elements(&svg, "text").find(|text| content(text).starts_with("Night")).unwrap();
    assert!(number(clue, "font-size") >= 16.0);
}

#[test]
fn some_letters_can_be_given_but_never_a_whole_word() {
    let given = |percent| {
        cell_letters(&pages_with(Puzzle::Crossword(arctic()), |it| it.given_percent = percent)[0])
            .len()
    };
    assert_eq!([given(0), given(30)], [0, 4]);
    assert!((10..13).contains(&given(100)));
}

#[test]
fn a_word_bank_follows_the_clues() {
    let pages = pages_with(Puzzle::Crossword(arctic()), |it| it.word_bank = true);
    assert!(pdf_text(&pages)[0].contains("Word bank EEL OWL polar bear"));
}

#[test]
fn the_ink_saver_leaves_nothing_solid_black() {
    for puzzle in [Puzzle::Crossword(crossword(&["A#", "BC"])), Puzzle::Target(small_target())] {
        let has_black = |is_saving| {
            let svg = print::svg(&pages_with(puzzle.clone(), |it| it.ink_saver = is_saving)[0]);
            svg.contains("fill=\"#000000\"")
        };
        assert!(has_black(false) && !has_black(true));
    }
}

#[test]
fn a_word_search_can_have_clues_small_letters_and_a_bare_key() {
    let mut search = clued_search();
    let pages = pages_with(Puzzle::WordSearch(search.clone()), |_| ());
    assert!(pdf_text(&pages)[0].contains("1 It purrs (3) Also find żab"));
    search.words.pop();
    search.lower_case = true;
    let pages = pages_with(Puzzle::WordSearch(search), |it| it.key_filler = false);
    assert_eq!(pages.iter().map(cell_letters).collect::<Vec<_>>(), ["catbaż", "cat"]);
}

#[test]
fn a_target_has_its_ratings_and_only_its_key_has_answers() {
    let texts = pdf_text(&pages_with(Puzzle::Target(small_target()), |_| ()));
    assert!(texts[0].contains("Good 15 Very good 22 Excellent 30") && !texts[0].contains("CHAIR"));
    assert!(texts[1].contains("9 letters HURRICANE 5 letters CHAIR"));
}

#[test]
fn lines_to_write_on_never_take_a_second_page() {
    let mut target = small_target();
    (target.rules, target.targets.excellent) = (Rules::TARGET.in_sentences(), 200);
    for large_print in [false, true] {
        let options =
            Options { paper: Paper::Letter, key: false, large_print, ..Options::default() };
        assert_eq!(print::lay_out(&Puzzle::Target(target.clone()), &options).len(), 1);
    }
}

#[test]
fn the_paper_follows_the_locale() {
    let papers = ["en-US", "fr_CA.UTF-8", "en-AU", "ca", ""].map(Paper::of_locale);
    assert_eq!(papers, [Paper::Letter, Paper::Letter, Paper::A4, Paper::A4, Paper::A4]);
}

#[test]
fn an_early_readers_sheet_has_their_typeface_and_names_keep_their_capitals() {
    let east = gridwright::grid::Direction::E;
    let rows = ["PARIS", "CATXX"].map(String::from);
    let search =
        crate::export::puzzles::word_search(&rows, &[("Paris", 0, 0, east), ("CAT", 1, 0, east)]);
    let pages = pages_with(Puzzle::WordSearch(search), |it| it.lower_case = true);
    assert!(pdf_text(&pages)[0].contains("cat Paris"));
    assert!(elements(&print::svg(&pages[0]), "text").all(|it| it.contains("Didact Gothic")));
}

#[test]
fn a_short_list_is_set_large_and_a_symbol_comes_from_the_spare_face() {
    let pages = pages_with(
        Puzzle::Crossword(crate::export::puzzles::clued(arctic(), |_| "Song ♪ here".into())),
        |_| (),
    );
    assert!(pdf_text(&pages)[0].contains("Song ♪ here"));
    let svg = print::svg(&pages[0]);
    assert!(
        super::reading::number(
            elements(&svg, "text").find(|it| it.contains("Song")).unwrap(),
            "font-size"
        ) >= 14.0
    );
}

#[test]
fn words_are_listed_by_what_is_in_the_grid_and_missing_articles_are_mentioned() {
    let east = gridwright::grid::Direction::E;
    let text = |rows: [&str; 3]| {
        let words = [("el perro", 0, 0, east), ("la abeja", 1, 0, east), ("gato", 2, 0, east)];
        let search = Puzzle::WordSearch(crate::export::puzzles::word_search(&rows, &words));
        pdf_text(&pages_with(search.without_answers(), |_| ())).remove(0)
    };
    let bare = text(["PERROXX", "ABEJAXX", "GATOXXX"]);
    assert!(bare.contains("grid, without its article. la abeja gato el perro"), "{bare}");
    let whole = text(["ELPERRO", "LAABEJA", "GATOXXX"]);
    assert!(whole.contains("in the grid. el perro gato la abeja"), "{whole}");

    let mut grid = crate::export::puzzles::clued(crossword(&["OSO", "###", "AVE"]), |_| "?".into());
    (grid.clues[0].answer, grid.clues[1].answer) = ("el oso".into(), "un ave".into());
    let pages = pages_with(Puzzle::Crossword(grid), |it| it.word_bank = true);
    assert!(pdf_text(&pages)[0].contains("Word bank un ave el oso"));
}
