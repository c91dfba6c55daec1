//! The searches by letters, against matchers that try everything.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwright::engines::finder::{Code, Finder, Match, Query, QueryError, Search, Shape};
use gridwright::lexicon::bank::Bank;
use gridwright::lexicon::dictionary::OwnWords;
use proptest::prelude::*;

use super::{LISTS, Lists, finder, tiny_sources, written};
use crate::support::seeded_cases;

/// Words of a few letters, so that random queries often match.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let words = LISTS.dictionaries[0].words().map(|word| word.text);
    words.filter(|word| word.chars().all(|it| "AERST".contains(it))).collect()
});

static SMALL: LazyLock<Finder> = LazyLock::new(|| {
    finder(&Lists::default().sources(&Bank::default()), &WORDS.join("\n"), &OwnWords::default())
});

fn fits(pattern: &[u8], word: &[u8]) -> bool {
    match (pattern, word) {
        ([b'*', rest @ ..], _) => (0..=word.len()).any(|taken| fits(rest, &word[taken..])),
        ([sign, rest @ ..], [letter, tail @ ..]) => {
            [b'?', *letter].contains(sign) && fits(rest, tail)
        }
        _ => pattern.is_empty() && word.is_empty(),
    }
}

/// What is left of `letters` when the word's are taken, and how many of those were not there.
fn take(word: &str, letters: &str) -> (String, usize) {
    let mut rest = letters.to_owned();
    let mut take = |letter| rest.find(letter).map(|at| rest.remove(at));
    let missing = word.chars().filter(|&letter| take(letter).is_none()).count();
    (rest, missing)
}

fn query(search: Search, pattern: &str) -> Query {
    let (pattern, lengths) = Shape::split_enumeration(pattern);
    Query::new(search, Shape::new(&pattern, &lengths, &SMALL.vocabulary).unwrap())
}

fn found(search: Search, pattern: &str) -> BTreeSet<String> {
    let list = written(&SMALL, &query(search, pattern));
    let set = BTreeSet::from_iter(list.clone());
    assert_eq!(set.len(), list.len(), "an answer is repeated");
    set
}

fn passing(test: impl Fn(&str) -> bool) -> BTreeSet<String> {
    WORDS.iter().filter(|word| test(word)).map(|&word| word.into()).collect()
}

/// Every way to use all the letters in so many words, in every order.
fn phrases(letters: &str, count: usize) -> Vec<Vec<&'static str>> {
    if count == 0 {
        return Vec::from_iter(letters.is_empty().then(Vec::new));
    }
    let usable = WORDS.iter().chain(&["A", "AS", "AT"]).filter(|it| it.len() <= letters.len());
    let starts = usable.map(|&word| (word, take(word, letters))).filter(|(_, it)| it.1 == 0);
    let ways = |(word, (rest, _)): (&'static str, (String, usize))| {
        phrases(&rest, count - 1).into_iter().map(move |rest| [vec![word], rest].concat())
    };
    starts.flat_map(ways).collect()
}

fn unordered<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let mut words = Vec::from_iter(words);
    words.sort();
    words.join(" ")
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn patterns_match(pattern in "[AEST?*]{1,6}") {
        let expected = passing(|word| fits(pattern.as_bytes(), word.as_bytes()));
        prop_assert_eq!(found(Search::Any, &pattern.to_lowercase()), expected);
    }

    #[test]
    fn letters_and_blanks_match(rack in "[AERST?]{1,8}", pattern in "([AS?]{0,2}\\*)?") {
        let mut expected = passing(|word| {
            take(word, &rack).1 <= rack.matches('?').count()
                && (pattern.is_empty() || fits(pattern.as_bytes(), word.as_bytes()))
        });
        prop_assert_eq!(&found(Search::within(&rack, "").unwrap(), &pattern), &expected);
        let required = rack.replace('?', "").chars().take(2).collect::<String>();
        let using = expected.iter().filter(|word| take(&required, word).1 == 0).cloned().collect();
        prop_assert_eq!(found(Search::within(&rack, &required).unwrap(), &pattern), using);
        expected.retain(|word| word.len() == rack.len());
        prop_assert_eq!(found(Search::anagram(&rack, false).unwrap(), &pattern), expected);
    }

    #[test]
    fn codes_match(cells in "[1-4]{1,3}[1-4ST?]{2,3}", elsewhere in "[AE]?") {
        let pair = if elsewhere.is_empty() { String::new() } else { format!("26={elsewhere}") };
        let text = cells.chars().map(|cell| format!("{cell} ")).collect::<String>() + &pair;
        let expected = passing(|word| {
            let pairs = || cells.chars().zip(word.chars()).filter(|&(cell, _)| cell != '?');
            word.len() == cells.len() && pairs().all(|(cell, letter)| {
                pairs().all(|(other, its)| (cell == other) == (letter == its))
                    && if cell.is_numeric() { !elsewhere.contains(letter) } else { cell == letter }
            })
        });
        prop_assert_eq!(found(Search::Codeword(Code::read(&text).unwrap()), ""), expected);
    }

    #[test]
    fn hidden_words_match(text in "([AERST]{1,5},? ){1,4}") {
        let words: Vec<_> = text.split([' ', ',']).collect();
        let (letters, reversed) = (words.concat(), words.concat().chars().rev().collect::<String>());
        let is_forwards = |word: &str| {
            let wholes = words.iter().filter(|&&it| it == word).count();
            (0..letters.len()).filter(|&at| letters[at..].starts_with(word)).count() > wholes
        };
        let is_backwards = |word: &str| reversed.contains(word) && !word.chars().rev().eq(word.chars());
        let search = Search::hidden(&text).unwrap();
        prop_assert_eq!(found(search.clone(), ""), passing(|it| is_forwards(it) || is_backwards(it)));
        for it in SMALL.find(&query(search, "")).list {
            let word = SMALL.keys(it.ids())[0];
            let is_marked = matches!(it, Match::Backwards(_));
            prop_assert_eq!(if is_marked { is_backwards(word) } else { is_forwards(word) }, true);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(25))]

    #[test]
    fn anagrams_of_several_words_match(letters in "AE[AE][RST]{3}[AERST]{0,2}", start in "[AST?]") {
        let several = |pattern: &str| {
            let found = found(Search::anagram(&letters, true).unwrap(), pattern);
            Vec::from_iter(found.into_iter().filter(|it| it.contains(' ')))
        };
        let sets = |found: &[String]| {
            let sets = BTreeSet::from_iter(found.iter().map(|it| unordered(it.split(' '))));
            assert_eq!(sets.len(), found.len(), "the same words come twice");
            sets
        };
        let usual = [phrases(&letters, 2), phrases(&letters, 3)].concat();
        let expected = |test: &dyn Fn(&[&str]) -> bool| {
            BTreeSet::from_iter(usual.iter().filter(|it| test(it)).map(|it| unordered(it.clone())))
        };
        let all = expected(&|_| true);
        prop_assume!(!all.is_empty());
        prop_assert_eq!(sets(&several("")), all);

        let pattern = format!("{start}*T");
        let is_fitting = |words: &[&str]| fits(pattern.as_bytes(), words.concat().as_bytes());
        let fitting = several(&pattern);
        prop_assert!(fitting.iter().all(|it| is_fitting(&Vec::from_iter(it.split(' ')))));
        let short = Vec::from_iter(fitting.into_iter().filter(|it| it.split(' ').count() <= 3));
        prop_assert_eq!(sets(&short), expected(&is_fitting));

        let by_lengths = several(&format!("(3,{})", letters.len() - 3));
        prop_assert!(by_lengths.iter().all(|it| it.find(' ') == Some(3)));
        prop_assert_eq!(sets(&by_lengths), expected(&|it| it.len() == 2 && it[0].len() == 3));
    }
}

#[test]
fn an_enumeration_goes_by_where_words_end() {
    let tiny = finder(&tiny_sources(), "", &OwnWords::default());
    for (pattern, expected) in [
        ("(3,5)", &["ICE CREAM"][..]),
        ("(5,3)", &[]),
        ("(1,3)", &["X-RAY"]),
        ("(3,3)", &[]),
        ("(3,4)", &["HOT MEAL"]),
        ("(4,3)", &[]),
        ("(2,2)", &["GO AT"]),
        ("?OA?", &["GOAT"]),
        ("?R?? (4)", &["X-RAY", "DRAT"]),
        ("??A? (4)", &["MEAL", "GOAT", "X-RAY", "DRAT"]),
    ] {
        assert_eq!(written(&tiny, &query(Search::Any, pattern)), expected, "{pattern}");
    }
}

#[test]
fn words_of_any_length_can_be_added_and_struck() {
    let found = |added: &str, struck: &str, letters: &str| {
        let mut own = OwnWords::default();
        own.add(added);
        own.strike(struck);
        let query = query(Search::anagram(letters, true).unwrap(), "");
        written(&finder(&tiny_sources(), "", &own), &query)
    };
    let both = ["CONVERSATION", "CONSERVATION"];
    assert_eq!(found("", "", "conversation"), both);
    assert_eq!(found("", "CONSERVATION", "conversation"), both[..1]);
    assert_eq!(found("CONVERSATION", "", "conversation"), both);
    assert_eq!(found("CONVERSATINO", "", "conversation"), [both[0], both[1], "CONVERSATINO"]);
    assert_eq!(found("", "", "malehot"), ["HOT MEAL"]);
    assert_eq!(found("LOAM", "HOTMEAL", "malehot"), ["MEAL HOT"]);
    assert_eq!(found("", "HOT", "hotate"), ["AT HE TO"]);
    assert_eq!(found("", "ICECREAM", "icecream"), [""; 0]);
}

#[test]
fn a_dictionary_of_the_users_is_all_that_there_is() {
    let own = finder(&tiny_sources(), "CAMEL\nZEBU\n", &OwnWords::default());
    assert_eq!(written(&own, &query(Search::Any, "*")), ["CAMEL", "ZEBU"]);
    assert_eq!(written(&own, &Query::default().meaning("desert").unwrap()), ["CAMEL"]);
}

#[test]
fn bad_queries_are_refused_by_cause() {
    for (text, error) in [
        (" ", QueryError::Empty),
        ("C4T", QueryError::NotALetter('4')),
        ("C*T", QueryError::RunOutsidePattern),
        (&"A".repeat(101), QueryError::TooLong),
    ] {
        assert_eq!(Search::anagram(text, false), Err(error));
    }
    assert_eq!(Search::anagram("CA?", true), Err(QueryError::NotForSeveral));
    assert!(matches!(Search::within("CAT", "TT"), Err(QueryError::RequiredIsMissing(_))));
    assert_eq!(Code::read("1 27 3"), Err(QueryError::NotACode("27".into())));
    assert_eq!(Code::read("1 2 1=a 2=a"), Err(QueryError::CodesClash("2=A".into())));
}
