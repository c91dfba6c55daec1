//! The word finder, against matchers that try everything.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwright::engines::target::{Query, QueryError, QueryKind, find_words};
use gridwright::job;
use gridwright::lexicon::dictionary::Dictionary;
use proptest::prelude::*;

use super::{DICTIONARY, unmatched};
use crate::support::seeded_cases;

/// Words of a few letters, so that random queries often match.
static SMALL: LazyLock<Dictionary> = LazyLock::new(|| {
    let words = DICTIONARY.words().map(|word| word.text);
    DICTIONARY.replaced_by(words.filter(|word| word.chars().all(|it| "AERST".contains(it))))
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

fn found(kind: QueryKind, text: &str) -> BTreeSet<String> {
    let answers = find_words(&[&SMALL], &Query::read(kind, text).unwrap());
    answers.iter().map(|answer| answer.word.to_string()).collect()
}

fn passing(test: impl Fn(&str) -> bool) -> BTreeSet<String> {
    SMALL.words().filter(|word| test(word.text)).map(|word| word.text.into()).collect()
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn patterns_match(pattern in "[AEST?*]{1,6}") {
        let expected = passing(|word| fits(pattern.as_bytes(), word.as_bytes()));
        prop_assert_eq!(found(QueryKind::Pattern, &pattern.to_lowercase()), expected);
    }

    #[test]
    fn letters_and_blanks_match(rack in "[AERST?]{1,8}") {
        let mut expected = passing(|word| unmatched(word, &rack) <= rack.matches('?').count());
        prop_assert_eq!(&found(QueryKind::Within, &rack), &expected);
        expected.retain(|word| word.len() == rack.len());
        prop_assert_eq!(found(QueryKind::Anagram, &rack), expected);
    }
}

#[test]
fn words_too_long_for_a_target_are_found() {
    let [main, ..] = job::words(QueryKind::Anagram, "conversation", None).unwrap();
    assert_eq!(main, ["CONSERVATION", "CONVERSATION"]);
}

#[test]
fn long_words_can_be_added_and_struck() {
    for (changes, expected) in [
        ("-CONSERVATION", &["CONVERSATION"][..]),
        ("+CONVERSATION", &["CONSERVATION", "CONVERSATION"]),
        ("+CONVERSATINO", &["CONSERVATION", "CONVERSATION", "CONVERSATINO"]),
    ] {
        let own = format!("# Gridwright words, version 1\n{changes}\n");
        let [main, ..] = job::words(QueryKind::Anagram, "conversation", Some(&own)).unwrap();
        assert_eq!(main, expected);
    }
}

#[test]
fn bad_queries_are_refused_by_cause() {
    for (text, error) in [
        (" ", QueryError::Empty),
        ("C4T", QueryError::NotALetter('4')),
        ("C*T", QueryError::RunOutsidePattern),
        (&"A".repeat(101), QueryError::TooLong),
    ] {
        assert_eq!(Query::read(QueryKind::Anagram, text), Err(error));
    }
}
