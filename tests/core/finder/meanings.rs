//! The search by meaning. How often it is right is for the benchmarks to say.

use gridwright::engines::finder::{Finder, Query, Search, Shape};
use gridwright::lexicon::bank::key_of;
use gridwright::lexicon::dictionary::OwnWords;

use super::{BUILT_IN, finder, tiny_sources, written};
use crate::bank::BANK;
use crate::support::project_file;

fn by_meaning(finder: &Finder, meaning: &str, pattern: &str) -> Vec<String> {
    let shape = Shape::new(pattern, &[], &finder.vocabulary).unwrap();
    written(finder, &Query::new(Search::Any, shape).meaning(meaning).unwrap())
}

#[test]
fn clues_definitions_synonyms_and_kinds_are_all_searched() {
    let tiny = finder(&tiny_sources(), "", &OwnWords::default());
    for (meaning, pattern, first) in [
        ("SHIP of the desert", "?????", "CAMEL"),
        ("dromedary", "?????", "CAMEL"),
        ("ruminant", "?????S", "CAMELS"),
        ("A fertile tract.", "?????", "OASIS"),
        ("a fertile tract", "????", "SAND"),
    ] {
        assert_eq!(by_meaning(&tiny, meaning, pattern)[0], first, "{meaning}");
    }
    assert_eq!(by_meaning(&tiny, "desert", "???"), [""; 0]);
    assert_eq!(by_meaning(&tiny, "desert", "D???"), ["DART"], "DRAT is offensive");
    assert_eq!(tiny.find(&Query::default().meaning("the desert zzz").unwrap()).unknown, ["ZZZ"]);
}

#[test]
fn a_meaning_orders_what_fits_and_loses_none_of_it() {
    let mut ranked = by_meaning(&BUILT_IN, "desert animal", "?AME?");
    assert_eq!(ranked[0], "CAMEL");
    let shape = Shape::new("?AME?", &[], &BUILT_IN.vocabulary).unwrap();
    let mut fitting = written(&BUILT_IN, &Query::new(Search::Any, shape));
    ranked.sort();
    fitting.sort();
    assert_eq!(ranked, fitting);
}

#[test]
fn the_benchmark_has_none_of_the_banks_clues() {
    let clues = project_file("benches/inputs/quick-clues.tsv");
    assert_eq!(clues.lines().count(), 100);
    for (answer, clue) in clues.lines().map(|line| line.split_once('\t').unwrap()) {
        let entry = BANK.find(&key_of(answer)).unwrap_or_default();
        let mut known = entry.clues.iter().chain(&entry.child_clue);
        assert!(known.all(|known| key_of(known) != key_of(clue)), "{answer}: {clue}");
    }
}
