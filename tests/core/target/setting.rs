//! What a new Target guarantees.

use std::collections::BTreeSet;

use gridwright::engines::target::{Difficulty, Tier, daily, from_word, make, solve};
use gridwright::kinds::target::{Rules, Target, Variant};
use gridwright::lexicon::dictionary::Dictionary;

use super::{DICTIONARY, samples, unmatched};

/// Returns the words that it takes to be excellent.
fn check_is_fair(target: Target) -> usize {
    let everything = solve(
        &DICTIONARY,
        &target,
        Rules { shortest: 3, plurals: true, american: true, ..Rules::TARGET },
    );
    let full: Vec<_> = everything.answers.iter().filter(|it| it.word.len() == 9).collect();
    assert!(matches!(full[..], [only] if only.tier() == Tier::Common), "{full:?}");
    assert!(everything.answers.iter().all(|it| !it.is_offensive), "{full:?}");
    assert!(target.text() != full[0].word && target.centre() == Target::MIDDLE);
    let solution = solve(&DICTIONARY, &target, Rules::TARGET);
    assert_eq!(solution.full().count(), 1);
    solution.targets().excellent
}

#[test]
fn a_new_target_is_fair_and_harder_ones_ask_for_more() {
    let [easy, medium, hard] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|level| {
            BTreeSet::from_iter((0..20).map(|seed| {
                check_is_fair(make(&DICTIONARY, Variant::Target, level, seed).unwrap())
            }))
        });
    assert!(easy.last() < medium.first() && medium.last() < hard.first());
    assert_eq!(make(&Dictionary::default(), Variant::Target, Difficulty::Easy, 1), None);
}

#[test]
fn each_day_has_its_own_fair_puzzle() {
    let month = || (20_000..20_030).map(|day| daily(&DICTIONARY, Variant::Target, day).unwrap());
    let grids: Vec<_> = month().inspect(|&it| assert!(check_is_fair(it) > 0)).collect();
    assert_eq!(grids.iter().map(Target::text).collect::<BTreeSet<_>>().len(), 30);
    // Everyone has the same puzzle on a day, whichever release they have.
    assert_eq!([grids[1].text(), grids[2].text()], ["ONCNITEIP", "EEEXRTPCD"]);
    assert!(month().eq(grids));
}

#[test]
fn an_own_word_is_jumbled_round_a_centre_with_no_rude_answer() {
    let is_rude = |it: &Target| {
        solve(&DICTIONARY, it, Rules::TARGET).answers.iter().any(|it| it.is_offensive)
    };
    let mut words_with_a_choice = 0;
    for word in samples() {
        let made = from_word(&DICTIONARY, Variant::Target, &word, 1);
        assert!(made.text() != word.text() && unmatched(&made.text(), &word.text()) == 0);
        let rude_centres =
            (0..9).filter_map(|it| Target::new(word.letters(), it)).filter(is_rude).count();
        assert_eq!(is_rude(&made), rude_centres == 9, "{}", word.text());
        words_with_a_choice += usize::from((1..9).contains(&rude_centres));
    }
    assert!(words_with_a_choice > 0);
}
