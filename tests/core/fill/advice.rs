//! Candidates for a slot, remedies for a grid that will not fill, and the review of a grid.

use gridwright::engines::fill::{Adviser, Options, Outlook, Remedy, RemedyFinder, review};
use gridwright::grid::{Position, Symmetry};
use gridwright::kinds::crossword::checks::Style;
use gridwright::text::spell;

use super::{drawn, finished, list};

fn remedies(entries: &str, grid: &str) -> Vec<(Remedy, String)> {
    let rules = (Style::British, Symmetry::Rotational);
    let finder =
        finished(RemedyFinder::new(list(entries), &drawn(grid), &Options::default(), rules, None));
    finder.remedies().into_iter().map(|(remedy, fill)| (remedy, fill.lines().join("/"))).collect()
}

#[test]
fn candidates_come_with_their_fills_and_plain_dead_ends_come_last() {
    let pattern = drawn("C../##./##.");
    let list = list("CAB;90 CAT;70 COW;20 TOE;50 DOG;99");
    let adviser =
        finished(Adviser::new(list, &pattern, pattern.slots()[0].segment, "", &Options::default()));
    let candidates = adviser.candidates().into_iter().map(|it| (spell(&it.letters), it.outlook));
    assert_eq!(
        candidates.collect::<Vec<_>>(),
        [("CAT".into(), Outlook::Fills(drawn("CAT/##O/##E"))), ("CAB".into(), Outlook::DeadEnd)]
    );
    assert_eq!((adviser.matches(), adviser.verdicts()), (2, 2));
}

#[test]
fn the_adviser_stops_once_enough_candidates_fill() {
    let words: Vec<_> = ('A'..='Z').map(|last| format!("CA{last}")).collect();
    let pattern = drawn("C..");
    let slot = pattern.slots()[0].segment;
    let adviser =
        finished(Adviser::new(list(&words.join(" ")), &pattern, slot, "", &Options::default()));
    assert_eq!((adviser.matches(), adviser.verdicts(), adviser.candidates().len()), (26, 24, 24));
}

#[test]
fn the_mildest_lower_floor_that_works_is_offered() {
    let found = remedies("CAT;45 TOE;40 TEA;10", "C../##./##.");
    assert_eq!(found, [(Remedy::LowerFloor(40), "CAT/##O/##E".into())]);
}

#[test]
fn only_the_entry_that_is_in_the_way_is_offered_for_removal() {
    let found = remedies("CAT TOE", "CAB#DOG/##.####/##.####");
    assert!(matches!(&found[..], [(Remedy::Remove { letters, .. }, _)] if letters == "CAB"));
    assert_eq!(found[0].1, "CAT#DOG/##O####/##E####");
}

#[test]
fn a_pair_of_blocks_is_offered_only_if_it_leaves_the_grid_sound() {
    let ends = vec![Position::new(0, 0), Position::new(0, 4)];
    assert_eq!(remedies("CAT", "....."), [(Remedy::AddBlocks(ends), "#CAT#".into())]);
    assert_eq!(remedies("OX AX", "....."), []);
}

#[test]
fn a_review_names_shared_roots_tight_cells_and_dead_ends() {
    let text = "0AGE;60\n1PE;60\n0ATE;60;3EAT\n0EAT;60\n0ICE;60\n3AGE;70";
    let list = super::coded_list(text, "ice age | Long cold spell");
    let found = review(&list, &drawn("ICE#ICEAGE#EAT#ATE#A.."), &Options::default());
    let roots: Vec<_> = found.shared_roots.iter().map(|flaw| &flaw.message).collect();
    assert_eq!(roots, ["ICE and ICEAGE share a root.", "EAT and ATE share a root."]);
    assert_eq!(found.entries[1].score, Some(85));
    assert_eq!(found.tight, [(Position::new(0, 20), 1), (Position::new(0, 21), 1)]);
    assert_eq!(found.dead_end, None);
    assert!(review(&list, &drawn("Q.."), &Options::default()).dead_end.is_some());
}

#[test]
fn an_ending_that_spells_a_word_is_no_shared_root() {
    let list = super::coded_list("0RED;60\n0STIR;60\n4RED;60;3", "");
    assert_eq!(review(&list, &drawn("RED#STIRRED"), &Options::default()).shared_roots, []);
    assert_eq!(review(&list, &drawn("STIR#STIRRED"), &Options::default()).shared_roots.len(), 1);
}
