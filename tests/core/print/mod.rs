//! Tests of printing. They read the pages back as a PDF viewer or a browser would.

mod booklet;
mod fitting;
mod large_print;
mod options;
mod reading;
mod withheld;
mod worksheets;

use gridwright::grid::Direction;
use gridwright::kinds::crossword::{Crossword, manuscript};
use gridwright::kinds::{Info, Puzzle};
use gridwright::print;
use gridwright::print::{Error, Options, Page, Paper};

use self::reading::{attribute, cell_letters, content, elements, number, path_bounds, pdf_text};
use crate::export::puzzles::{arctic, clued, crossword, light, linked, word_search};

fn pages(crossword: Crossword) -> Vec<Page> {
    print::lay_out(&Puzzle::Crossword(crossword), &Options::default())
}

fn path_count(page: &Page) -> usize {
    elements(&print::svg(page), "path").count()
}

#[test]
fn a_crossword_has_its_clues_on_one_page_and_its_answers_on_the_next() {
    let info = Info { author: "Class 4".into(), ..Info::titled("Cold places") };
    let pages = pages(Crossword { info, ..arctic() });
    assert_eq!(
        pdf_text(&pages)[0],
        "Cold places by Class 4 Name Date Across 1 Arctic hunter (5,4) \
         Down 2 Night bird (3) 3 Long fish (3) 1 2 3"
    );
    assert_eq!(pages.iter().map(cell_letters).collect::<Vec<_>>(), ["", "POLARBEARWELL"]);
}

#[test]
fn options_choose_the_paper_and_leave_out_the_key() {
    let options = Options { paper: Paper::Letter, key: false, ..Options::default() };
    let pages = print::lay_out(&Puzzle::Crossword(arctic()), &options);
    assert_eq!(pages.len(), 1);
    assert_eq!(attribute(&print::svg(&pages[0]), "viewBox"), Some("0 0 612 792"));
}

#[test]
fn a_crossword_without_clues_is_a_fill_in() {
    let fill_in = clued(arctic(), |_| " ".into());
    assert_eq!(
        gridwright::kinds::fill_in::fill_in_starter(&fill_in).unwrap().name.to_string(),
        "1 Across"
    );
    let pages = pages(fill_in);
    let text = &pdf_text(&pages)[0];
    assert!(text.contains("3 letters EEL OWL 9 letters polar bear"), "{text}");
    assert!(!text.contains(['1', '2']), "{text}");
    assert_eq!(cell_letters(&pages[0]), "POLARBEAR");
}

#[test]
fn the_starter_is_the_word_that_crosses_most() {
    let grid = crossword(&["CAT", "H_O", "E_E", "E__", "S__", "E__"]);
    assert_eq!(
        gridwright::kinds::fill_in::fill_in_starter(&grid).unwrap().name.to_string(),
        "1 Across"
    );
    assert_eq!(gridwright::kinds::fill_in::fill_in_starter(&arctic()), None);
    assert_eq!(gridwright::kinds::fill_in::fill_in_starter(&crossword(&["CA."])), None);
}

#[test]
fn a_missing_clue_gets_a_ruled_blank() {
    let mut gapped = arctic();
    gapped.clues[1].text.clear();
    let gapped = pages(gapped);
    assert!(pdf_text(&gapped)[0].contains("Down 2 (3) 3 Long fish (3)"));
    assert_eq!(path_count(&gapped[0]), path_count(&pages(arctic())[0]) + 1);
}

#[test]
fn an_unfilled_grid_is_empty_and_numbered_with_no_key() {
    let pages = pages(crossword(&["AB...", ".#.#.", ".....", ".#.#.", "....."]));
    assert_eq!(pdf_text(&pages), ["Crossword Name Date 1 2 3 4 5"]);
}

#[test]
fn linked_clues_refer_to_each_other() {
    let text = &pdf_text(&pages(linked()))[0];
    assert!(text.contains("2 & 3 Down: Night bird (3,3) 3 See 2 Down"), "{text}");
}

#[test]
fn given_letters_rebuses_circles_and_bars_are_drawn() {
    let mut fancy = arctic();
    light(&mut fancy, 0, 2).given = true;
    light(&mut fancy, 0, 3).solution = "ANTEATER".into();
    light(&mut fancy, 0, 4).circled = true;
    light(&mut fancy, 0, 5).bar_below = true;
    let fancy = pages(fancy);
    assert_eq!(fancy.iter().map(cell_letters).collect::<Vec<_>>(), ["L", "POLANTEATERRBEARWELL"]);
    assert_eq!(path_count(&fancy[0]), path_count(&pages(arctic())[0]) + 2);
}

#[test]
fn bare_paper_round_the_grid_is_cropped() {
    let padded = crossword(&["______", "__CAT_", "____O_", "______"]);
    assert_eq!(pages(padded), pages(crossword(&["CAT", "__O"])));
}

#[test]
fn only_a_gap_that_looks_like_a_light_is_tinted() {
    let tinted = |rows: &[&str]| print::svg(&pages(crossword(rows))[0]).contains("#cdcdcd");
    assert!(tinted(&["CAT", "O_O", "WAY"]));
    assert!(tinted(&["CATS", "O__E", "WAVE"]));
    assert!(!tinted(&["CAT", "O_O", "W_Y"]));
}

#[test]
fn a_word_search_key_outlines_each_word_on_its_own_cells() {
    let words = [("sun", 0), ("flower", 3), ("sunflower", 0), ("low", 4)];
    let places = words.map(|(word, col)| (word, 0, col, Direction::E));
    let search = word_search(&["SUNFLOWERQ", "QQQQQQQQQQ"], &places);
    let pages = print::lay_out(&Puzzle::WordSearch(search), &Options::default());
    assert!(pdf_text(&pages)[0].contains("flower low sun sunflower"));
    assert!(!print::svg(&pages[0]).contains("#8c8c8c"));

    let key = print::svg(&pages[1]);
    let letters: Vec<_> = elements(&key, "text").filter(|text| content(text).len() == 1).collect();
    for letter in &letters {
        assert_eq!(attribute(letter, "fill").is_some(), content(letter) == "Q");
    }
    let curves = elements(&key, "path").filter(|path| path.contains('C'));
    let outlines: Vec<_> = curves.map(path_bounds).collect();
    let enclosed = |&[left, top, right, bottom]: &[f32; 4]| -> String {
        let inside = letters.iter().filter(|letter| {
            (left..right).contains(&number(letter, "x"))
                && (top..bottom).contains(&number(letter, "y"))
        });
        inside.map(|letter| content(letter)).collect()
    };
    assert_eq!(
        outlines.iter().map(enclosed).collect::<Vec<_>>(),
        ["SUN", "FLOWER", "SUNFLOWER", "LOW"]
    );
    for (outer, inner) in [(2, 0), (2, 1), (2, 3), (1, 3)] {
        assert!(outlines[inner][1] - outlines[outer][1] > 2.0, "{outer} and {inner} run together");
    }
}

#[test]
fn cyrillic_polish_and_decomposed_text_reach_the_pdf() {
    let texts = ["żółw i źrebię", "Ловит мышей", "nin\u{303}o"];
    let pages = pages(clued(crossword(&["КОШКА", "О___Ż"]), |index| texts[index].into()));
    let text = &pdf_text(&pages)[0];
    assert!(text.contains("1 żółw i źrebię (5) Down 1 Ловит мышей (2) 2 niño (2)"), "{text}");
    assert_eq!(cell_letters(&pages[1]), "КОШКАОŻ");
}

#[test]
fn text_that_a_pdf_would_spoil_is_refused_but_reaches_the_svg() {
    for text in ["שלום", "كتاب", "बिल्ली", "แมว", "猫", "🐈"] {
        let pages = pages(clued(arctic(), |_| text.into()));
        let error = print::pdf(&pages).unwrap_err();
        assert!(matches!(error, Error::UnsupportedText { .. }));
        assert!(error.to_string().contains(text) && error.to_string().contains("browser's Print"));
        let svg = print::svg(&pages[0]);
        assert_eq!(svg.matches(text).count(), 3);
        assert_eq!(svg.contains("direction=\"rtl\""), ["שלום", "كتاب"].contains(&text));
    }
}

#[test]
fn markup_and_control_characters_stay_harmless() {
    let awkward = "<script>\"&\0\u{1B}\u{202E}\u{FFFF}=1+1";
    let mut puzzle = clued(arctic(), |_| awkward.into());
    puzzle.info = Info::titled(awkward);
    light(&mut puzzle, 0, 0).solution = "<\u{7}".into();
    let pages = pages(puzzle);
    let file = print::svg_file(&pages);
    assert!(file.contains(">&lt;script&gt;&quot;&amp; =1+1<"));
    for unwanted in ["<script", "<style", " id=", "\0", "\u{7}", "\u{1B}", "\u{202E}", "\u{FFFF}"] {
        assert!(!file.contains(unwanted), "{unwanted:?}");
    }
    assert!(pdf_text(&pages)[0].starts_with("<script>\"& =1+1"));
}

#[test]
fn an_svg_file_stacks_its_pages() {
    let options = Options { paper: Paper::Letter, ..Options::default() };
    let file = print::svg_file(&print::lay_out(&Puzzle::Crossword(arctic()), &options));
    assert_eq!(attribute(&file, "viewBox"), Some("0 0 612 1584"));
    let shifts: Vec<_> = elements(&file, "g").filter_map(|g| attribute(g, "transform")).collect();
    assert_eq!(shifts, ["translate(0 0)", "translate(0 792)"]);
}

#[test]
fn a_manuscript_has_the_solution_and_then_each_clue_beside_its_answer() {
    let mut crossword = arctic();
    crossword.info.author = "A. Setter".into();
    crossword.clues[0].text = "A clue that runs on and on, ".repeat(8);
    let pages =
        manuscript::lay_out(&crossword, "1 High Street\n\nsetter@example.org", Paper::Letter);
    let [first, second] = &pdf_text(&pages)[..] else { panic!("{} pages", pages.len()) };
    assert!(first.contains("A. Setter 1 High Street setter@example.org"), "{first}");
    assert!(second.starts_with("Across") && second.ends_with("2 of 2"), "{second}");

    let words = reading::pdf_words(&pages);
    assert!(words.iter().all(|page| reading::misplaced_word(page, Paper::Letter).is_none()));
    let left_edges = crossword.slots().into_iter().map(|slot| {
        let answer = crossword.solution_of(slot.segment).unwrap();
        words[1].iter().find(|word| word.text == answer).unwrap().bounds[0] as i32
    });
    let left_edges = std::collections::BTreeSet::from_iter(left_edges);
    assert!(left_edges.len() == 1 && left_edges.first() > Some(&400), "{left_edges:?}");
}

#[test]
fn headings_follow_the_language_and_the_users_own_wording() {
    let wording = [("Verticales".to_owned(), "Hacia abajo".to_owned())].into();
    let options =
        Options { language: gridwright::text::Language::Spanish, wording, ..Options::default() };
    let [sheet, key] = &pdf_text(&print::lay_out(&Puzzle::Crossword(arctic()), &options))[..]
    else {
        panic!()
    };
    assert!(
        ["Nombre", "Fecha", "Horizontales", "Hacia abajo"].iter().all(|it| sheet.contains(it)),
        "{sheet}"
    );
    assert!(!sheet.contains("Across") && key.contains("Soluciones"));
    let holes = |phrase: &str| phrase.matches("{}").count();
    assert!(print::PHRASES.iter().all(|row| row.iter().all(|it| holes(it) == holes(row[0]))));
    let turkish =
        Options { language: gridwright::text::Language::Turkish, lower_case: true, ..options };
    assert_eq!(turkish.cased("ILIK İNEK"), "ılık inek");
}
