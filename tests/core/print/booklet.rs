//! Booklets, read back as a solver would: by following the page numbers that are printed in them.

use gridwright::grid::Direction;
use gridwright::kinds::crossword::Crossword;
use gridwright::kinds::word_search::WordSearch;
use gridwright::kinds::{Info, Puzzle};
use gridwright::print::booklet::{self, Booklet, Options};
use gridwright::print::{self, Page, Paper};
use gridwright::text::Language;

use super::reading::{misplaced_within, pdf_text, pdf_words, smallest_type_in_pdf};
use crate::export::puzzles::{arctic, clued, crossword, small_target, word_search};
use crate::worksheets::{matching, scramble};

/// A British lattice with a word in every other row and column, each broken by a block.
pub fn lattice(side: usize, clue: &str) -> Crossword {
    let cell = |row: usize, col: usize| {
        let is_break = (row.is_multiple_of(2) && col == 3 + row % 4 * 2)
            || (col.is_multiple_of(2) && row == 7 - col % 4 * 2);
        if is_break || (row % 2 == 1 && col % 2 == 1) { '#' } else { 'W' }
    };
    let rows: Vec<String> =
        (0..side).map(|row| (0..side).map(|col| cell(row, col)).collect()).collect();
    clued(crossword(&rows), |index| format!("clue{index} {clue}"))
}

pub fn search(side: usize) -> WordSearch {
    let words = [("MOW", 0, 0, Direction::E), ("WOM", 1, 2, Direction::W)];
    word_search(&vec!["MOW".chars().cycle().take(side).collect::<String>(); side], &words)
}

/// Small and large puzzles of each kind. Each is titled with its index, as in "Title3x".
fn mixed() -> Vec<Puzzle> {
    let info = |index: usize| Info::titled(format!("Title{index}x"));
    let long = "of about the usual length";
    vec![
        Puzzle::Crossword(Crossword { info: info(0), ..arctic() }),
        Puzzle::WordSearch(WordSearch { info: info(1), ..search(8) }),
        Puzzle::Crossword(Crossword { info: info(2), ..lattice(11, long) }),
        Puzzle::WordSearch(WordSearch { info: info(3), ..search(13) }),
        Puzzle::Crossword(Crossword { info: info(4), ..lattice(11, long) }),
        Puzzle::Target(gridwright::kinds::target::TargetPuzzle { info: info(5), ..small_target() }),
        Puzzle::Crossword(Crossword { info: info(6), ..arctic() }).without_answers(),
    ]
}

fn laid_out(puzzles: &[Puzzle], options: &Options) -> Booklet {
    let entries: Vec<_> = puzzles.iter().map(|it| (it, print::Options::default())).collect();
    booklet::lay_out(options, &entries, |_| ())
}

fn pages(booklet: &Booklet) -> Vec<Page> {
    booklet.pages.iter().map(|it| it.page.clone()).collect()
}

fn every_format() -> impl Iterator<Item = Options> {
    (0..8).map(|bits| Options {
        paper: if bits & 1 == 0 { Paper::A4 } else { Paper::Letter },
        large_print: bits & 2 != 0,
        folded: bits & 4 != 0,
        ..Options::default()
    })
}

/// The first number after `marker`.
fn number_after(text: &str, marker: &str) -> Option<usize> {
    text.split_once(marker)?.1.split(' ').find_map(|word| word.parse().ok())
}

#[test]
fn every_printed_page_number_leads_to_the_right_page_in_every_format() {
    for options in every_format() {
        let booklet = laid_out(&mixed(), &options);
        let texts = pdf_text(&pages(&booklet));
        let contents = texts.iter().find(|text| text.starts_with("Contents")).unwrap();
        for (index, number) in booklet.numbers.iter().enumerate() {
            let heading = format!("{number} Title{index}x");
            let page = number_after(contents, &heading).unwrap();
            let (_, puzzle) = texts[page - 1].split_once(&heading).unwrap();
            assert!(puzzle.ends_with(&format!(" {page}")), "{puzzle}");
            assert!(booklet.pages[page - 1].puzzles.contains(&index));
            assert!(!booklet.pages[page - 2].puzzles.contains(&index));

            let own = puzzle.split("Title").next().unwrap();
            let answer = number_after(own, "Answer on page");
            assert_eq!(answer.is_some(), index != 6, "{options:?} {own}");
            if let Some(page) = answer {
                assert!(texts[page - 1].contains("Answers") && texts[page - 1].contains(&heading));
                assert!(booklet.pages[page - 1].answers.contains(&index));
            }
        }
        let first_answers = texts.iter().position(|text| text.starts_with("Answers")).unwrap();
        assert_eq!(number_after(contents, "Answers"), Some(first_answers + 1));
        assert!(texts[first_answers..].concat().contains("HURRICANE"));
        assert!(!texts[..first_answers].concat().contains("HURRICANE"));
        assert_eq!(booklet.notices, [""; 0], "{options:?}");
    }
}

#[test]
fn no_word_is_in_a_margin_or_on_another_even_with_long_titles() {
    let long = "Donaudampfschifffahrtsgesellschaft and other long words ".repeat(9);
    let info =
        Info { title: long.clone(), author: long.clone(), notes: long.clone(), ..Info::default() };
    let mut puzzles = mixed();
    puzzles.push(Puzzle::Crossword(Crossword { info, ..arctic() }));
    for options in every_format() {
        let [title, subtitle, author] = [(); 3].map(|()| long.clone());
        let options = Options { title, subtitle, author, language: Language::German, ..options };
        let pages = pages(&laid_out(&puzzles, &options));
        for (number, words) in (1..).zip(pdf_words(&pages)) {
            // 8 mm, since a folded page has narrower margins.
            let misplaced = misplaced_within(&words, pages[0].size, 23.0);
            assert_eq!(misplaced, None, "page {number} {:?}", (options.large_print, pages[0].size));
        }
    }
}

#[test]
fn large_print_is_16_points_throughout_and_clues_face_their_grid() {
    for options in every_format().filter(|it| it.large_print) {
        let booklet = laid_out(&mixed(), &options);
        assert!(booklet.pages.iter().all(|it| it.page.smallest_type() >= 16.0), "{options:?}");
        assert!(smallest_type_in_pdf(&booklet.sides()) > 15.98, "{options:?}");
        let texts = pdf_text(&pages(&booklet));
        for index in [2, 4] {
            let own = (1..=texts.len()).filter(|it| booklet.pages[it - 1].puzzles.contains(&index));
            let own: Vec<_> = own.collect();
            let faces = matches!(own[..], [left, right] if left % 2 == 0 && right == left + 1);
            assert!(faces || (own.len() == 1 && !options.folded), "{own:?} {options:?}");
            let clues = own.iter().map(|page| texts[page - 1].matches("clue").count());
            assert_eq!(clues.sum::<usize>(), lattice(11, "").clues.len());
        }
    }
}

#[test]
fn what_large_print_cannot_do_is_said() {
    let puzzles = [
        Puzzle::WordSearch(search(8)),
        Puzzle::WordSearch(search(30)),
        Puzzle::Crossword(lattice(11, &"word ".repeat(30))),
    ];
    let options = Options { large_print: true, folded: true, ..Options::default() };
    let Booklet { notices, numbers, .. } = laid_out(&puzzles, &options);
    let [small, overleaf] = &notices[..] else { panic!("{notices:?}") };
    assert!(small.contains(&format!("large print in puzzle {}:", numbers[1])), "{small}");
    assert!(overleaf.contains(&format!("cannot hold puzzle {},", numbers[2])), "{overleaf}");
    assert!(small.contains("unfolded"));
}

#[test]
fn small_puzzles_and_answers_share_pages_and_stay_legible() {
    let booklet = laid_out(&vec![Puzzle::WordSearch(search(12)); 9], &Options::default());
    let counts: Vec<_> =
        booklet.pages.iter().map(|it| (it.puzzles.len(), it.answers.len())).collect();
    assert_eq!(counts, [(0, 0), (0, 0), (2, 0), (2, 0), (2, 0), (2, 0), (1, 0), (0, 9)]);
    assert!(booklet.pages.iter().all(|it| it.page.smallest_type() >= 7.0));
}

#[test]
fn folded_sheets_read_in_order_once_they_are_folded() {
    for count in 1..6 {
        let options = Options { folded: true, ..Options::default() };
        let booklet = laid_out(&mixed()[1..=count], &options);
        let (sides, (width, height)) = (booklet.sides(), Paper::A4.size());
        assert!(sides.len() % 2 == 0 && sides.iter().all(|side| side.size == (height, width)));

        assert!(sides.len() <= 4 || booklet.pages.last().unwrap().answers.is_empty());

        // Fold the pile: each sheet, from the innermost out, wraps round those inside it.
        let mut read = Vec::new();
        for sheet in pdf_words(&sides).chunks(2).rev() {
            let half = |side: usize, is_left: bool| {
                let words =
                    sheet[side].iter().filter(|it| (it.bounds[0] < height / 2.0) == is_left);
                let mut words: Vec<_> = words.flat_map(|it| it.text.chars()).collect();
                words.sort_unstable();
                words
            };
            read.splice(0..0, [half(0, false), half(1, true)]);
            read.extend([half(1, false), half(0, true)]);
        }
        let sorted = |text: String| {
            let mut letters: Vec<_> = text.replace(' ', "").chars().collect();
            letters.sort_unstable();
            letters
        };
        assert_eq!(read, pdf_text(&pages(&booklet)).into_iter().map(sorted).collect::<Vec<_>>());
    }
}

#[test]
fn without_answers_none_is_printed_or_promised() {
    let options = Options { answers: false, ..Options::default() };
    let booklet = laid_out(&mixed(), &options);
    let stripped: Vec<_> = mixed().iter().map(Puzzle::without_answers).collect();
    assert_eq!(booklet, laid_out(&stripped, &Options::default()));
    assert!(!pdf_text(&pages(&booklet)).concat().contains("Answer"));
}

#[test]
fn a_booklet_speaks_its_language_and_each_puzzle_its_own() {
    let puzzle = Puzzle::Crossword(arctic());
    let french = print::Options { language: Language::French, ..Default::default() };
    let options =
        Options { language: Language::German, author: "Ada".into(), ..Options::default() };
    let texts = pdf_text(&pages(&booklet::lay_out(&options, &[(&puzzle, french)], |_| ())));
    let expected =
        ["1 Rätsel von Ada", "Inhalt 1 Mots croisés 3", "Lösung auf Seite 4", "Lösungen"];
    assert_eq!(texts.len(), expected.len());
    assert!(texts.iter().zip(expected).all(|(text, it)| text.contains(it)), "{texts:?}");
}

#[test]
fn a_long_booklet_reports_progress_and_has_one_copy_of_each_font() {
    let puzzle = Puzzle::WordSearch(search(4));
    let (entries, mut reports) = (vec![(&puzzle, print::Options::default()); 90], Vec::new());
    let booklet = booklet::lay_out(&Options::default(), &entries, |done| reports.push(done));
    assert!(reports.into_iter().eq(1..=90));
    let contents = pdf_text(&pages(&booklet)[1..4]).join(" ");
    assert_eq!(contents.matches("Word search").count(), 90);
    assert_eq!(number_after(&contents, "1 Word search"), Some(5));

    let pdf = booklet.pdf().unwrap();
    assert_eq!(pdf, laid_out(&vec![puzzle; 90], &Options::default()).pdf().unwrap());
    let pdf = String::from_utf8_lossy(&pdf);
    assert_eq!(pdf.matches("/FontFile2").count(), 2);
    assert!(pdf.contains("(90. Word search)"));
}

#[test]
fn answers_too_long_for_a_page_run_on_and_an_empty_booklet_is_a_cover() {
    let mut target = small_target();
    target.answers = (0..400).map(|index| format!("WORD{index}Z")).collect();
    let options = Options { large_print: true, folded: true, ..Options::default() };
    let pages = pages(&laid_out(&[Puzzle::Target(target)], &options));
    assert_eq!(pdf_text(&pages).concat().to_uppercase().matches("WORD").count(), 400);
    assert!(pdf_words(&pages).iter().all(|it| misplaced_within(it, pages[0].size, 23.0).is_none()));
    assert_eq!(laid_out(&[], &Options::default()).pages.len(), 1);
}

#[test]
fn sheets_with_no_grid_and_codewords_fit_every_format() {
    let list = "otter: River mammal, heron: Tall wading bird, kingfisher: Blue flash by the water";
    let puzzles = [
        Puzzle::Scramble(scramble(list, "Hot")),
        Puzzle::Matching(matching(list)),
        Puzzle::Codeword(crate::codeword::sample()),
        Puzzle::Target(small_target()),
        Puzzle::Matching(matching(list)),
    ];
    for options in every_format() {
        let booklet = laid_out(&puzzles, &options);
        let pages = pages(&booklet);
        for words in pdf_words(&pages) {
            assert_eq!(misplaced_within(&words, pages[0].size, 23.0), None, "{options:?}");
        }
        assert!(pdf_text(&pages).concat().contains("1 otter, 2 heron, 3 kingfisher"));
        if options.large_print {
            assert!(smallest_type_in_pdf(&pages) > 15.98, "{options:?}");
        } else if !options.folded {
            let shares: Vec<_> = booklet.pages[2..5].iter().map(|it| &it.puzzles[..]).collect();
            assert_eq!(shares, [&[0, 1][..], &[2], &[3, 4]]);
        }
    }
}

#[test]
fn the_widest_grids_in_large_print_are_as_the_manual_says() {
    let widest = [(19, 26), (20, 27), (14, 18), (13, 17)];
    for (options, (crossword, word_search)) in
        every_format().filter(|it| it.large_print).zip(widest)
    {
        let is_small = |puzzle| {
            let options = Options { answers: false, ..options.clone() };
            laid_out(&[puzzle], &options).notices.iter().any(|it| it.contains("smallest type"))
        };
        let crosswords = [0, 1].map(|more| Puzzle::Crossword(lattice(crossword + more, "")));
        let searches = [0, 1].map(|more| Puzzle::WordSearch(search(word_search + more)));
        assert_eq!(
            [crosswords.map(is_small), searches.map(is_small)],
            [[false, true]; 2],
            "{options:?}"
        );
    }
}

#[test]
fn a_list_that_just_outruns_its_page_is_shared_evenly_with_the_next() {
    let list: Vec<_> = ('a'..='g').map(|it| format!("otter{it}: Clue")).collect();
    let options = Options { large_print: true, folded: true, ..Options::default() };
    let booklet = laid_out(&[Puzzle::Scramble(scramble(&list.join(", "), ""))], &options);
    let counts = pdf_text(&pages(&booklet)).into_iter().map(|it| it.matches("Clue").count());
    assert_eq!(counts.filter(|&count| count > 0).collect::<Vec<_>>(), [4, 3]);
}
