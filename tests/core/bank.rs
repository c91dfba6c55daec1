//! The rules of the word bank and the topics that a program can check.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwright::lexicon::bank::{Bank, Region, key_of, words_of};
use gridwright::lexicon::offensive::OffensiveWords;
use gridwright::lexicon::topics;
use gridwright::text::{Entry, spell};

use crate::support::project_file;

const LONGEST_CLUE: usize = 70;

pub static BANK: LazyLock<Bank> =
    LazyLock::new(|| Bank::new(project_file("static/words/bank.txt")));

fn are_related(one: &str, other: &str) -> bool {
    let family = BANK.family(one);
    BANK.family(other).iter().any(|key| family.contains(key))
}

fn faults(written: &str, clues: &[&str]) -> Vec<String> {
    let key = key_of(written);
    let is_entry = (3..=15).contains(&key.len()) && key.bytes().all(|it| it.is_ascii_uppercase());
    let mut faults = Vec::from_iter((!is_entry).then_some("is not 3 to 15 letters".to_owned()));
    faults.extend(clues.is_empty().then_some("has no clue".into()));
    for (index, clue) in clues.iter().enumerate() {
        let words: Vec<_> = words_of(clue).collect();
        let mut runs = (1..=words.len()).flat_map(|length| words.windows(length));
        let checks = [
            (clue.is_empty() || clue.chars().count() > LONGEST_CLUE, "is empty or too long"),
            (
                ["child:", "family:", "region:", "use:"].iter().any(|it| clue.contains(it)),
                "is a bad field",
            ),
            (clue.replace("___", "").contains('_'), "has a blank that is not ___"),
            (!clue.matches('"').count().is_multiple_of(2), "has an open quotation"),
            (clues[..index].contains(clue), "is there twice"),
            (runs.any(|run| run.concat() == key), "holds its answer"),
            (words.iter().any(|word| are_related(written, word)), "holds a word of its family"),
        ];
        let broken = checks.into_iter().filter(|(is_broken, _)| *is_broken);
        faults.extend(broken.map(|(_, fault)| format!("has a clue that {fault}: {clue}")));
    }
    faults.into_iter().map(|fault| format!("{written} {fault}")).collect()
}

#[test]
fn the_rules_catch_a_bad_line() {
    assert_eq!(faults("eater", &["Restaurant patron"]), [""; 0]);
    for clue in ["One who ate", "Big e-ater", "Or __", "region: Wales", "\"Yum", ""] {
        assert_ne!(faults("eater", &[clue]), [""; 0], "{clue}");
    }
    assert_eq!(faults("B4", &[]).len(), 2);
}

#[test]
fn every_entry_is_in_order_and_keeps_the_rules() {
    let keys: Vec<_> = BANK.entries().map(|entry| entry.key()).collect();
    let misplaced: Vec<_> = keys.windows(2).filter(|pair| pair[0] >= pair[1]).collect();
    assert_eq!(misplaced, [&[""; 2]; 0], "out of order, or there twice");
    let faults = BANK.entries().flat_map(|entry| {
        [
            faults(entry.written, &entry.clues),
            faults(entry.written, &[entry.child_clue.unwrap_or(entry.clues[0])]),
        ]
        .concat()
    });
    assert_eq!(faults.collect::<BTreeSet<_>>(), BTreeSet::new());
    let offensive = OffensiveWords::parse(&project_file("static/words/offensive.txt"));
    let rude: Vec<_> =
        offensive.words().iter().map(spell).filter(|it| BANK.find(it).is_some()).collect();
    assert_eq!(rude, [""; 0]);
}

#[test]
fn the_bank_is_as_large_as_the_manual_says() {
    assert!(BANK.entries().count() >= 35_000);
    assert!(BANK.entries().filter(|entry| entry.clues.len() > 1).count() >= 3_000);
    assert!(BANK.entries().filter(|entry| entry.child_clue.is_some()).count() >= 3_000);
}

#[test]
fn entries_know_their_form_region_and_family() {
    let entry = |key| BANK.find(key).unwrap();
    assert_eq!(Entry::new(entry("ATEASE").written, "").enumeration(), "2,4");
    assert_eq!(["TSHIRT", "OSLO"].map(|key| entry(key).written), ["T-shirt", "Oslo"]);
    let regions = ["COLOUR", "LORRY", "COLOR", "CAT"].map(|key| entry(key).region);
    let [british, american] = [Region::British, Region::American].map(Some);
    assert_eq!(regions, [british, british, american, None]);
    assert_eq!(["EELTANK", "LEGVEIN", ""].map(|key| BANK.find(key)), [None, None, None]);
    for pair in ["EAT EATER", "ATE EATS", "EDITION EDITORIAL", "EXTREME EXTREMELY", "ATEASE EASE"] {
        assert!(pair.split_once(' ').is_some_and(|(a, b)| are_related(a, b)), "{pair}");
    }
    for pair in ["CON CONCRETE", "TEN BEATEN", "RED STIRRED", "ATEASE ATLAST"] {
        assert!(pair.split_once(' ').is_some_and(|(a, b)| !are_related(a, b)), "{pair}");
    }
}

#[test]
fn every_topic_is_a_full_list_that_keeps_the_rules() {
    let text = project_file("static/words/topics.txt");
    let topics = topics::read(&text);
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).count();
    assert_eq!(topics.iter().map(|topic| 1 + topic.entries.len()).sum::<usize>(), lines);
    assert!(topics.len() >= 100 && topics.is_sorted_by_key(|topic| topic.name.to_lowercase()));
    let mut all_faults = Vec::new();
    for topic in &topics {
        let keys: BTreeSet<_> = topic.entries.iter().map(|entry| key_of(&entry.word)).collect();
        assert_eq!(keys.len(), topic.entries.len(), "{} has a word twice", topic.name);
        assert!((40..=80).contains(&keys.len()), "{} has {} words", topic.name, keys.len());
        all_faults.extend(topic.entries.iter().flat_map(|it| faults(&it.word, &[&it.clue])));
    }
    assert_eq!(all_faults, [""; 0]);
}

#[test]
fn a_topic_is_found_by_its_name_first_and_gives_fresh_handfuls() {
    let topics = topics::read(&project_file("static/words/topics.txt"));
    let best = |query| topics::search(&topics, query).first().map(|topic| topic.name.as_str());
    assert_eq!(
        [" GARDEN", "gardens", "soccer", "space"].map(best),
        ["Gardening", "Gardening", "Football (soccer)", "Space"].map(Some)
    );
    assert_eq!((best("zzz"), topics::search(&topics, "").len()), (None, topics.len()));
    let [one, other] = [1, 2].map(|seed| topics[0].handful(seed));
    assert!(one.len() == topics::HANDFUL && one != other);
}
