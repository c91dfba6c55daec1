//! Typed entries, regions, banned and preferred words, and other alphabets.

use gridwright::engines::fill::Options;
use gridwright::grid::Position;

use super::{fill, filler, finished, list};

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(ToString::to_string).collect()
}

#[test]
fn a_typed_entry_stays_though_no_list_has_it() {
    let fill = fill("ZOO TEA", "ZORBLAT/.#####./.#####.", &Options::default());
    assert_eq!(fill.grid.lines(), ["ZORBLAT", "O#####E", "O#####A"]);
    assert_eq!((&*fill.entries[0].word, fill.entries[0].score), ("ZORBLAT", None));
    assert_eq!(fill.mean_score(), Some(50.0));
}

#[test]
fn nothing_outside_the_region_changes_or_has_to_be_possible() {
    let region = Some(vec![
        Position::new(0, 0),
        Position::new(0, 1),
        Position::new(0, 2),
        Position::new(9, 9),
    ]);
    let fill = fill(
        "CAT;60 DOG GOAL",
        "...#Q./##.###/##.#.#/##.###",
        &Options { region, ..Options::default() },
    );
    assert_eq!(fill.grid.lines(), ["DOG#Q.", "##.###", "##.#.#", "##.###"]);
    assert_eq!(fill.entries.len(), 1);
}

#[test]
fn a_banned_word_is_not_put_in_but_stays_if_typed() {
    let options = Options {
        banned: words(&["cat", "E-mu"]),
        preferred: words(&["CAT"]),
        ..Options::default()
    };
    assert_eq!(fill("CAT;90 DOG EMU;90", "EMU#...", &options).grid.lines(), ["EMU#DOG"]);
}

#[test]
fn preferred_words_are_marked_and_the_rest_listed() {
    let preferred = words(&["dog", "Ñu 2", "polar bear", "a"]);
    let fill =
        fill("CAT;90 COW;80 DOG;10", "...#...#...", &Options { preferred, ..Options::default() });
    let mut entries: Vec<_> =
        fill.entries.iter().map(|e| (&*e.word, e.score, e.preferred)).collect();
    entries.sort_unstable();
    assert_eq!(entries, [("CAT", Some(90), false), ("DOG", Some(10), true), ("ÑU2", None, true)]);
    assert_eq!(fill.unused_preferred, ["polar bear", "a"]);
}

#[test]
fn polish_gives_up_points_to_remove_an_entry_under_the_old_floor() {
    let entries = "AB;100 BCD;45 EF;50 FGH;50";
    let lowered = Options { min_score: 40, ..Options::default() };
    assert_eq!(fill(entries, "../#./#.", &lowered).grid.lines()[0], "AB");
    let wanted = Options { wanted_score: Some(50), ..lowered };
    assert_eq!(fill(entries, "../#./#.", &wanted).grid.lines()[0], "EF");
}

#[test]
fn words_under_the_wanted_score_come_in_only_when_the_others_cannot_fill() {
    let options = Options { wanted_score: Some(60), polish: false, ..Options::default() };
    let first_row = |entries| fill(entries, "../#./#.", &options).grid.lines().remove(0);
    assert_eq!(first_row("AB;100 BCD;59 EF;60 FGH;60"), "EF");
    assert_eq!(first_row("AB;100 BCD;59 EF;60 XYZ;60"), "AB");
}

#[test]
fn a_compound_keeps_out_both_its_parts_which_do_not_keep_out_each_other() {
    let list = super::coded_list("0AGE;60\n0ICE;60", "ice age | Long cold spell");
    let fills = |grid| finished(filler(&list, grid, &Options::default(), 1)).has_fill();
    assert_eq!(["...#...", "......#I..", "A..#......"].map(fills), [true, false, false]);
}

#[test]
fn two_forms_of_a_word_never_meet() {
    let text = "0ATE;70;3EAT\n0EAT;70\n3S;70;1\n0OATS;50";
    let list = super::coded_list(text, "");
    let amended =
        Options { banned: words(&["ATE"]), preferred: words(&["EATS"]), ..Options::default() };
    for options in [Options::default(), amended] {
        for grid in ["...#....", "EAT#...."] {
            let fill = finished(filler(&list, grid, &options, 1)).best().unwrap();
            assert_eq!(fill.entries[1].word, "OATS");
        }
    }
    assert!(finished(filler(&list, "...#...", &Options::default(), 1)).impossible().is_some());
}

#[test]
fn other_alphabets_work_and_a_lone_cell_gets_a_letter() {
    let filler = finished(filler(&list("кот ток"), "К../##./.#.", &Options::default(), 1));
    assert_eq!(filler.best().unwrap().grid.lines(), ["КОТ", "##О", "К#К"]);
}
