//! Lists laid over one another, with the user's scores, bans and rebus cells.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use gridwright::engines::fill::{Filler, Options};
use gridwright::grid::{Position, Square};
use gridwright::lexicon::scored::{Layers, ScoredList};
use gridwright::text::{Accents, Letter, letters};

use super::{drawn, filler, finished, list};

fn merged(
    lists: &[&ScoredList],
    scores: &[(&str, Option<u8>)],
    rebus: Option<Letter>,
) -> Rc<ScoredList> {
    let scores: BTreeMap<_, _> = scores.iter().map(|&(word, score)| (word.into(), score)).collect();
    let rebuses = BTreeSet::from_iter(rebus);
    Rc::new(Layers { lists: lists.to_vec(), scores: &scores, rebuses: &rebuses }.merge().unwrap())
}

#[test]
fn own_scores_come_before_an_earlier_list_and_that_before_a_later() {
    let (own, base) = (list("CAT;10 DOG;20 ÑU;30 EMU"), list("CAT;90 DOG;90 HEN;70 EMU"));
    let scores = [("DOG", Some(5)), ("EMU", None), ("YAK", Some(200))];
    let list = merged(&[&own, &base], &scores, None);
    let found = ["CAT", "DOG", "ÑU", "HEN", "EMU", "YAK"]
        .map(|word| list.score_of(&letters(word, Accents::Keep)));
    assert_eq!(found, [Some(10), Some(5), Some(30), Some(70), None, Some(100)]);
}

#[test]
fn forms_of_a_word_stay_apart_after_a_merge_that_bans_one() {
    let base = super::coded_list("0ATE;70;3EAT\n0EAT;70\n3S;70;1\n0OATS;50", "");
    let list = merged(&[&list("ÉTÉ;0"), &base], &[("EAT", None)], None);
    let fill = finished(filler(&list, "...#....", &Options::default(), 1)).best().unwrap();
    assert_eq!(fill.grid.lines(), ["ATE#OATS"]);
}

#[test]
fn a_rebus_cell_is_filled_through_and_never_put_in_an_empty_cell() {
    let rebus = Letter::of_cell("CAT");
    let list = merged(&[&list("SCATTER;60 CATCH;60 DUCAT;90 DOG;50")], &[], Some(rebus.clone()));
    let mut pattern = drawn(".....#.../#.#######/#.#######");
    pattern[Position::new(0, 1)] = Square::Letter(rebus);
    let fill = finished(Filler::new(list, &pattern, &Options::default(), 1)).best().unwrap();
    let words: Vec<_> = fill.entries.iter().map(|entry| &entry.word).collect();
    assert_eq!(words, ["SCATTER", "CATCH", "DOG"]);
}
