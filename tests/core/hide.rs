//! Tests of the word-search maker.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwright::engines::word_search::{Difficulty, Hider, Hiding, LeftOut, Problem, ProblemError};
use gridwright::formats::export::{self, Format};
use gridwright::formats::import;
use gridwright::grid::{Direction, Position, Segment, Shape, Size};
use gridwright::job;
use gridwright::job::HideOptions;
use gridwright::kinds::word_search::highlighter::word_along;
use gridwright::kinds::{Puzzle, link};
use gridwright::lexicon::offensive::OffensiveWords;
use gridwright::text::{Accents, Letter, letters, spell};
use gridwright::tools::make_search::Work;
use proptest::prelude::*;

use crate::find::cells;
use crate::support::{advance, project_file, sample_words, seeded_cases};
use crate::validate::word_search::{Cells, Letters};

static OFFENSIVE: LazyLock<OffensiveWords> =
    LazyLock::new(|| OffensiveWords::parse(&project_file("static/words/offensive.txt")));
static BANNED: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| OFFENSIVE.words().iter().map(spell).collect());

fn problem(words: &[impl AsRef<str>]) -> Problem {
    let words = words.iter().map(|word| letters(word.as_ref(), Accents::Keep)).collect();
    Problem { words, ..Problem::default() }
}

fn hidden(problem: &Problem, offensive: &OffensiveWords, seed: u64, steps: usize) -> Hiding {
    let mut hider = Hider::new(problem, offensive, seed).unwrap();
    advance(&mut hider, steps);
    hider.best()
}

fn read_back(problem: &Problem, hiding: &Hiding) -> (Letters, Vec<(String, Cells)>) {
    let places = problem.words.iter().zip(&hiding.places);
    let placed = places.filter_map(|(word, place)| Some((spell(word), cells(&place.ok()?))));
    (Letters::new(&hiding.grid.rows().map(spell).collect::<Vec<_>>()), placed.collect())
}

/// A puzzle that has passed the validator, and has every word.
#[track_caller]
fn complete(problem: &Problem, seed: u64) -> Hiding {
    let hiding = hidden(problem, &OFFENSIVE, seed, 5_000);
    let (grid, placed) = read_back(problem, &hiding);
    assert_eq!(grid.check(&placed, &BANNED), Ok(()), "seed {seed}");
    assert_eq!(placed.len(), problem.words.len(), "seed {seed}");
    hiding
}

#[test]
fn a_thousand_puzzles_have_each_word_once_and_no_rude_word() {
    let planets = problem(&sample_words("planets"));
    let grids: BTreeSet<_> =
        (0..1_000).map(|seed| spell(complete(&planets, seed).grid.cells())).collect();
    assert_eq!(grids.len(), 1_000);
}

#[test]
fn rude_words_do_arise_without_the_list() {
    let planets = problem(&sample_words("planets"));
    assert!((0..100).any(|seed| {
        let (grid, placed) =
            read_back(&planets, &hidden(&planets, &OffensiveWords::default(), seed, 100));
        grid.check(&placed, &BANNED).is_err()
    }));
}

#[test]
fn awkward_words_are_all_kept() {
    for words in [
        &["rain", "rainbow", "bow", "cloud"][..],
        &["stop", "pots", "top", "spot"],
        &["level", "noon", "ox", "X-ray", "a"],
        &["class", "Essex", "cocktail"],
    ] {
        for seed in 0..30 {
            complete(&problem(words), seed);
        }
    }
}

#[test]
fn nesting_gets_a_notice() {
    let report = job::hide("rain\nrainbow\nbow\ncloud", &HideOptions::default(), &|| 0.0).unwrap();
    assert_eq!(
        report.notices,
        ["RAIN", "BOW"]
            .map(|it| format!("{it} has a place of its own, but it can also be read in RAINBOW."))
    );
}

#[test]
fn filler_is_in_the_alphabet_of_the_list() {
    let filler = |words: &[&str]| spell(complete(&problem(words), 1).grid.cells());
    assert!(filler(&["кошка", "собака"]).chars().all(|it| ('Ё'..='Я').contains(&it)));
    let polish = filler(&["żółw", "źrebię"]);
    assert!(polish.chars().all(|it| it.is_ascii_uppercase() || "ĄĆĘŁŃÓŚŹŻ".contains(it)));
    assert!(polish.chars().filter(|it| !it.is_ascii()).count() > 10, "{polish}");
}

#[test]
fn words_run_only_in_the_chosen_directions_and_use_them_all() {
    for difficulty in Difficulty::ALL {
        let (directions, overlap) = (difficulty.directions().to_vec(), difficulty.overlap());
        let animals = Problem { directions, overlap, ..problem(&sample_words("animals")) };
        let places = complete(&animals, 1).places;
        let used: BTreeSet<_> = places.iter().flatten().map(|place| place.direction).collect();
        assert_eq!(used, BTreeSet::from_iter(animals.directions));
    }
}

#[test]
fn the_first_unused_cells_spell_the_message() {
    let message = letters("Hello, class! Well done", Accents::Keep);
    let planets = Problem { message, ..problem(&sample_words("planets")) };
    for seed in 0..30 {
        let (grid, placed) = read_back(&planets, &complete(&planets, seed));
        assert!(grid.unused(&placed).starts_with("HELLOCLASSWELLDONE"), "seed {seed}");
    }
}

#[test]
fn tight_boards_take_every_word() {
    for (list, side) in [("elements", 12), ("countries", 14), ("animals", 17)] {
        complete(&Problem { size: Some(Size::square(side)), ..problem(&sample_words(list)) }, 1);
    }
}

#[test]
fn what_cannot_fit_is_named_with_its_reason() {
    let words = ["elephant", "abc", "def", "ghi", "jkl", "ABC"];
    let small = Problem { size: Some(Size::square(3)), ..problem(&words) };
    let left_out = hidden(&small, &OFFENSIVE, 1, 200).places.into_iter().filter_map(Result::err);
    assert_eq!(
        left_out.collect::<Vec<_>>(),
        [LeftOut::TooLong, LeftOut::NoRoom, LeftOut::Repeated]
    );
    let refusal = |problem| Hider::new(&problem, &OFFENSIVE, 1).err();
    assert_eq!(refusal(problem(&["?"])), Some(ProblemError::NoWords));
    assert_eq!(refusal(Problem { directions: vec![], ..small }), Some(ProblemError::NoDirections));
}

#[test]
fn a_shape_is_full_of_letters_and_keeps_every_guarantee() {
    let message = letters("Hello, class! Well done", Accents::Keep);
    for (shape, difficulty) in
        Shape::ALL.into_iter().flat_map(|it| Difficulty::ALL.map(|level| (it, level)))
    {
        let words = [sample_words("planets"), vec!["supercalifragilistic".into()]].concat();
        let words = &words[..words.len() - usize::from(difficulty != Difficulty::Easy)];
        let (directions, overlap) = (difficulty.directions().to_vec(), difficulty.overlap());
        let shaped = Problem {
            shape: Some(shape),
            directions,
            overlap,
            message: message.clone(),
            ..problem(words)
        };
        for seed in 0..3 {
            let hiding = complete(&shaped, seed);
            assert_eq!(
                hiding.grid.map(|it| *it != Letter::OUTSIDE),
                shape.mask(hiding.grid.size())
            );
            assert!(
                hiding.places.iter().flatten().all(|it| shaped.directions.contains(&it.direction))
            );
            let (grid, placed) = read_back(&shaped, &hiding);
            assert!(grid.unused(&placed).replace('#', "").starts_with("HELLOCLASSWELLDONE"));
        }
    }
}

#[test]
fn a_shape_has_less_room_than_its_square_and_says_so() {
    let star = |side, words: &[&str]| Problem {
        size: Some(Size::square(side)),
        shape: Some(Shape::Star),
        ..problem(words)
    };
    let refusal = |problem| Hider::new(&problem, &OFFENSIVE, 1).err().unwrap().to_string();
    assert!(
        refusal(star(8, &["cat"]))
            .contains("At 8 × 8 a star would not look like one. Make each side 11")
    );
    let message = letters(&"a".repeat(100), Accents::Keep);
    assert!(
        refusal(Problem { message, ..star(11, &["cat"]) })
            .starts_with("The hidden message has 100 letters")
    );
    let downwards =
        Problem { directions: vec![Direction::S], ..star(11, &["abcdefghijk", "abcdefghijkl"]) };
    let places = hidden(&downwards, &OFFENSIVE, 1, 10).places;
    assert_eq!(places, [Err(LeftOut::TooLongForDirections), Err(LeftOut::TooLong)]);
}

#[test]
fn a_shape_is_read_back_from_text_files_and_links() {
    for shape in Shape::ALL {
        let mut options = HideOptions::default();
        (options.shape, options.message) = (Some(shape.to_string()), "well done".into());
        let made = job::hide(&sample_words("planets").join("\n"), &options, &|| 0.0).unwrap();
        let words = Vec::from_iter(made.placed.iter().map(|it| it.word.as_str())).join(", ");
        for text in [
            export::text(&made.puzzle),
            format!("# Planets\n\n{}\n\n{words}", made.grid.join("\n")),
        ] {
            let solved = job::search(&text, "").unwrap();
            assert_eq!((&solved.grid, &solved.notices[..]), (&made.grid, &[][..]), "{text}");
            let finds = solved.words.iter().map(|it| &it.finds[..]);
            assert!(finds.eq(made.placed.iter().map(|it| std::slice::from_ref(&it.place))));
            assert!(solved.left_over.starts_with("WELLDONE") && !solved.left_over.contains('#'));
        }
        let opened = [Format::Ipuz, Format::Text].map(|format| {
            let (bytes, _) = export::write(&made.puzzle, format).unwrap();
            import::open_puzzle("shaped", &bytes).unwrap().0
        });
        let linked = link::read(&link::write(&made.puzzle).unwrap()).unwrap();
        for puzzle in opened.into_iter().chain([linked]) {
            let Puzzle::WordSearch(search) = &puzzle else { panic!("{puzzle:?}") };
            assert_eq!(Work::of_search(search).unwrap().shape, Some(shape));
            assert_eq!(puzzle.thumbnail().lights, Vec::from_iter(search.cells()));
        }
    }
}

#[test]
fn no_word_or_near_miss_crosses_a_gap_in_a_shape() {
    let solved = job::search("#CA#TS#\nQQQQQQQ\n#QQQQQ#\n##QQQ##\n###Q###", "cats\ncarts").unwrap();
    assert!(solved.words.iter().all(|it| it.finds.is_empty() && it.nearest.is_none()));
    let Puzzle::WordSearch(search) = solved.puzzle else { unreachable!() };
    let across = Segment::between(Position::new(0, 1), Position::new(0, 5)).unwrap();
    assert_eq!((search.grid.size().cols, word_along(&search, across)), (7, None));
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    /// Two letters make strays all but unavoidable, and the search is stopped at any point.
    #[test]
    fn any_list_gives_a_valid_puzzle_at_any_step(
        words in prop::collection::vec("[AS]{1,5}", 1..8),
        (rows, cols) in (1..9_usize, 1..9_usize),
        steps in 0..4_usize,
        seed: u64,
    ) {
        let problem = Problem { size: Some(Size { rows, cols }), ..problem(&words) };
        let (grid, placed) = read_back(&problem, &hidden(&problem, &OFFENSIVE, seed, steps));
        prop_assert_eq!(grid.check(&placed, &BANNED), Ok(()));
    }
}
