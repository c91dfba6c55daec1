//! The `words` command.

use serde_json::json;

use super::{report, run, strings};

#[test]
fn names_and_phrases_are_listed_apart() {
    let found = report("words --pattern L?NDON", "", 0);
    assert_eq!((&found["words"], &found["phrases"][0]), (&json!([]), &json!("LONDON")));
    let found = report("words --anagram dormitory --multi", "", 0);
    assert_eq!(found["words"], json!(["DORMITORY"]));
    assert!(strings(&found["phrases"])[..3].contains(&"DIRTY ROOM"));
}

#[test]
fn a_meaning_ranks_what_fits() {
    let found = report("words --pattern -A-E- --meaning desert,animal(5)", "", 0);
    assert_eq!([&found["words"][0], &found["ranked"][0]], ["CAMEL"; 2]);
}

#[test]
fn hidden_words_say_which_way_they_run() {
    let found = report("words --hidden became-less-tar --words -", "camel\nrats\nless\ndog", 0);
    assert_eq!(found["words"], json!(["CAMEL", "RATS"]));
    assert_eq!(found["backwards"], json!(["RATS"]));
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    for flags in ["", "--multi --pattern C?T", "--anagram A --hidden B", "--anagram A --require A"]
    {
        assert_eq!(run(&format!("words {flags}"), "").status, Some(2), "{flags}");
    }
}

#[test]
fn the_built_in_long_words_are_found_and_can_be_added_to_and_struck() {
    let both = ["CONVERSATION", "CONSERVATION"];
    assert_eq!(report("words --anagram conversation", "", 0)["words"], json!(both));
    for (changes, expected) in [
        ("-CONSERVATION", &both[..1]),
        ("+CONVERSATION", &both[..]),
        ("+CONVERSATINO", &[both[0], both[1], "CONVERSATINO"][..]),
    ] {
        let own = format!("# Gridwright words, version 1\n{changes}\n");
        let found = report("words --anagram conversation --words -", &own, 0);
        assert_eq!(strings(&found["words"]), expected, "{changes}");
    }
}
