//! How many words go in, on how small a board, and when the search stops.

use gridwright::engines::Engine;

use super::*;

#[test]
fn classroom_lists_fit_their_tight_boards() {
    let boards = [
        ("planets", 10),
        ("elements", 16),
        ("german", 15),
        ("countries", 18),
        ("biology", 20),
        ("states", 27),
        ("animals", 23),
    ];
    for (name, side) in boards {
        assert_eq!(complete(&sample(name, Some(side)), 1, 2_000).size, Size::square(side));
    }
}

#[test]
fn a_crowded_board_takes_far_more_words_than_a_greedy_fill() {
    let problem = sample("common-a", Some(30));
    assert!(placed(&build(&problem, 1, 3)) >= 105);
    assert!(placed(&build(&problem, 1, 400)) >= 128);
}

#[test]
fn with_no_size_the_board_is_small_and_the_search_finishes() {
    let problem = sample("countries", None);
    let mut builder = Builder::new(&problem, 1);
    advance(&mut builder, 400);
    assert!(builder.is_finished());
    let layout = checked(&problem, builder.best());
    assert_eq!(placed(&layout), 30);
    assert!(layout.size.longer_side() <= 19, "{}", layout.size);

    let counts = (builder.attempts(), builder.improvements());
    builder.step();
    assert_eq!((builder.best(), (builder.attempts(), builder.improvements())), (layout, counts));
}

#[test]
fn a_chain_is_placed_from_any_order() {
    for words in ["AF BD CB FC", "BD AF FC CB", "FC CB BD AF", "CB AF BD FC"] {
        complete(&problem(words, None), 0, 20);
    }
}

#[test]
fn improvements_count_every_change_of_the_best_layout() {
    let mut builder = Builder::new(&sample("elements", None), 2);
    for _ in 0..60 {
        let (layout, improvements) = (builder.best(), builder.improvements());
        builder.step();
        assert_eq!(builder.best() != layout, builder.improvements() != improvements);
        assert!(placed(&builder.best()) >= placed(&layout));
    }
    assert!(builder.improvements() > 2);
}

#[test]
fn attempts_go_on_while_a_word_is_missing() {
    let mut builder = Builder::new(&problem("AB AC AD", None), 0);
    advance(&mut builder, 150);
    assert!(!builder.is_finished());
    assert!(builder.attempts() >= 2);
}

#[test]
fn nothing_to_arrange_finishes_at_once() {
    for (words, side, expected) in [("", None, 0), ("cat", None, 1), ("cat", Some(0), 0)] {
        let problem = problem(words, side);
        let mut builder = Builder::new(&problem, 0);
        builder.step();
        assert!(builder.is_finished());
        assert_eq!(placed(&checked(&problem, builder.best())), expected);
    }
}

#[test]
fn the_longest_words_fit_the_largest_board() {
    let words = ["A", "B", "C"].map(|letter| format!("E{}E", letter.repeat(98))).join(" ");
    for side in [None, Some(100), Some(usize::MAX)] {
        assert_eq!(complete(&problem(&words, side), 0, 200).size, Size::square(100));
    }
}

#[test]
fn a_narrow_board_is_used_along_its_length() {
    for (rows, cols) in [(5, 40), (40, 5)] {
        let size = Some(Size { rows, cols });
        complete(&Problem { size, ..problem("crocodile cat emu eel owl ocelot", None) }, 0, 200);
    }
}

#[test]
fn thousands_of_words_fill_the_largest_board_in_a_few_steps() {
    let stems = sample_words("common-a");
    let endings = ["", "s", "ed", "er", "ing", "ly", "al", "y", "est", "ion"];
    let words =
        stems.iter().flat_map(|stem| endings.map(|ending| word(&format!("{stem}{ending}"))));
    let problem = Problem { words: words.collect(), ..problem("", Some(100)) };
    assert!(placed(&build(&problem, 0, 1)) > 0);
    assert!(placed(&build(&problem, 0, 50)) > 900);
}

#[test]
fn an_alphabet_of_hundreds_of_letters_crosses_only_equal_ones() {
    let letter = |at: u32| char::from_u32(0x4E00 + at % 300).unwrap();
    let words: Vec<String> =
        (0..150).map(|at| [2 * at, 2 * at + 1, 2 * at + 2].map(letter).iter().collect()).collect();
    assert!(placed(&build(&problem(&words.join(" "), None), 0, 20)) > 20);
}
