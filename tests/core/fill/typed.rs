//! An entry that only its crossings spell was not typed, and has to be listed.

use gridwright::engines::fill::{Adviser, Options, Outlook, Remedy, RemedyFinder};
use gridwright::grid::Symmetry;
use gridwright::kinds::crossword::checks::Style;
use gridwright::text::spell;

use super::{drawn, fill, filler, finished, list};
use crate::validate::fill::{Scores, check};

/// Its three across entries spell ADG down.
const STACKED: &str = "ABC/DEF/GHI/#..";

fn remedies(entries: &str, grid: &str) -> Vec<(Remedy, String)> {
    let (options, rules) = (Options::default(), (Style::British, Symmetry::None));
    let finder = finished(RemedyFinder::new(list(entries), &drawn(grid), &options, rules, None));
    finder.remedies().into_iter().map(|(remedy, fill)| (remedy, fill.lines().join("/"))).collect()
}

#[test]
fn a_fill_is_refused_until_what_the_crossings_spell_is_allowed() {
    let words = "BEHX CFIY XY";
    for (more, floor) in [("", ""), (" ADG;20", " scoring 50 or more")] {
        let filler = filler(&list(&format!("{words}{more}")), STACKED, &Options::default(), 1);
        assert_eq!(
            filler.impossible().unwrap().to_string(),
            format!(
                "The entries that cross 1 Down spell ADG there, which is not a listed word{floor}. \
                 Change one of them, or make ADG a preferred word."
            )
        );
    }
    let preferring = Options { preferred: vec!["adg".into()], ..Options::default() };
    assert_eq!(fill(words, STACKED, &preferring).grid.lines()[3], "#XY");
    assert_eq!(fill(&format!("{words} ADG"), STACKED, &Options::default()).grid.lines()[3], "#XY");
}

#[test]
#[should_panic(expected = "ADG was not typed")]
fn the_validator_knows_such_an_entry() {
    let scores: Scores = ["BEHX", "CFIY", "XY"].map(|word| (word.into(), 50)).into();
    check(&drawn(STACKED).lines(), &drawn("ABC/DEF/GHI/#XY").lines(), &scores, 50);
}

#[test]
fn unlisted_entries_stand_in_a_finished_part_of_the_grid() {
    assert_eq!(fill("GHX CFX", "ABC/DEF/GH.", &Options::default()).grid.lines()[2], "GHX");
}

#[test]
fn a_candidate_is_a_dead_end_if_it_completes_a_crossing_that_is_no_word() {
    let pattern = drawn("C../##O/##E");
    let (list, slot) = (list("CAB CAT TOE"), pattern.slots()[0].segment);
    let adviser = finished(Adviser::new(list, &pattern, slot, "", &Options::default()));
    let candidates = adviser.candidates().into_iter().map(|it| (spell(&it.letters), it.outlook));
    assert_eq!(
        candidates.collect::<Vec<_>>(),
        [("CAT".into(), Outlook::Fills(drawn("CAT/##O/##E"))), ("CAB".into(), Outlook::DeadEnd)]
    );
}

#[test]
fn a_remedy_makes_no_unlisted_entry_and_can_take_one_away() {
    assert_eq!(remedies("DOG", "QZX."), []);
    assert_eq!(remedies("QZX", "QZX.")[0].1, "QZX#");
    let found = remedies("ADZ BEZX CFZY XY ZZZ", STACKED);
    assert!(matches!(&found[..], [(Remedy::Remove { letters, .. }, _)] if letters == "GHI"));
    assert_eq!(found[0].1, "ABC/DEF/ZZZ/#XY");
}
