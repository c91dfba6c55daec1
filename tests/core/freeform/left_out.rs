//! Words that are left out, and what the user can ask for them.

use gridwright::engines::freeform::LeftOut;

use super::*;

fn reasons(problem: &Problem) -> Vec<(String, LeftOut)> {
    let places = problem.words.iter().zip(build(problem, 0, 60).places);
    places.filter_map(|(word, place)| Some((spell(&word.letters), place.err()?))).collect()
}

#[test]
fn hen_shares_no_letter_with_the_spelling_list() {
    assert_eq!(reasons(&sample("spelling", None))[0], ("HEN".into(), LeftOut::NoSharedLetter));
}

#[test]
fn each_reason_is_given_when_it_applies() {
    let cases = [
        ("cat tap a", None, vec![LeftOut::TooShort]),
        ("cat tap catapult", Some(5), vec![LeftOut::TooLong]),
        ("año ano nn ññ", Some(1), vec![LeftOut::TooLong; 4]),
        ("ano ant ññ", None, vec![LeftOut::NoSharedLetter]),
        ("cat tap pat dog god", None, vec![LeftOut::SeparateGroup; 2]),
        ("abc ade afg", None, vec![LeftOut::NoCrossing]),
        ("abc cde efg ghi", Some(3), vec![LeftOut::NoRoom; 2]),
    ];
    for (words, side, expected) in cases {
        let found: Vec<_> =
            reasons(&problem(words, side)).into_iter().map(|(_, why)| why).collect();
        assert_eq!(found, expected, "{words}");
    }
}

#[test]
fn words_that_cannot_join_may_stand_apart() {
    let mut problem = sample("spelling", None);
    let layout = build(&problem, 0, 60);
    for (word, place) in problem.words.iter_mut().zip(&layout.places) {
        word.apart = place.is_err();
    }
    complete(&problem, 0, 60);
    let edited = complete(&keeping(&problem, &layout), 0, 60);
    assert_eq!(unmoved(&segments(&layout), &segments(&edited)), placed(&layout));
}

#[test]
fn a_word_that_may_stand_apart_is_joined_if_it_can_be() {
    let mut problem = problem("cat tap pig", None);
    problem.words.iter_mut().for_each(|word| word.apart = true);
    assert_eq!(build(&problem, 0, 60).crossings, 2);
}

#[test]
fn must_haves_go_in_before_shorter_words() {
    let mut problem = sample("states", Some(15));
    let is_long = |word: &Word| word.letters.len() >= 12;
    problem.words.iter_mut().for_each(|word| word.must_have = is_long(word));
    let layout = build(&problem, 0, 60);
    assert!(placed(&layout) < 50);
    assert!(
        problem.words.iter().zip(&layout.places).all(|(word, at)| at.is_ok() || !is_long(word))
    );
}

#[test]
fn a_must_have_outweighs_a_larger_group() {
    let mut problem = problem("cat tap pat dog", None);
    problem.words[3].must_have = true;
    assert!(build(&problem, 0, 10).places[3].is_ok());
}
