//! Word scrambles and matching puzzles: their rules, links, files and solving.

use std::collections::BTreeSet;

use gridwright::formats::export::{self, Format};
use gridwright::kinds::link::{Error, read, write};
use gridwright::kinds::matching::{Matching, MatchingSpec, label};
use gridwright::kinds::scramble::solving::{Attempt, Progress};
use gridwright::kinds::scramble::{PhraseCell, Scramble, ScrambleOptions, ScrambleSpec};
use gridwright::kinds::{Info, Puzzle};
use gridwright::lexicon::offensive::OffensiveWords;
use gridwright::text::{Entry, Language, Spelling, spell};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use crate::readers::checks::packing::linked;
use crate::support::seeded_cases;

/// From "word: clue", with commas between.
pub fn entries(list: &str) -> Vec<Entry> {
    let entry =
        |it: &str| it.split_once(": ").map_or(Entry::new(it, ""), |(a, b)| Entry::new(a, b));
    list.split(", ").map(entry).collect()
}

fn spec(list: &str, language: Language, phrase: &str) -> ScrambleSpec {
    ScrambleSpec {
        info: Info::titled("Test"),
        entries: entries(list),
        spelling: Spelling { language: Some(language), ..Spelling::default() },
        options: ScrambleOptions { phrase: phrase.into(), ..ScrambleOptions::default() },
    }
}

pub fn scramble(list: &str, phrase: &str) -> Scramble {
    spec(list, Language::English, phrase).make(&OffensiveWords::default(), 1).0
}

pub fn matching(list: &str) -> Matching {
    MatchingSpec { entries: entries(list), ..MatchingSpec::default() }.make(1).unwrap().0
}

fn orders(letters: &str) -> BTreeSet<String> {
    let starting_with = |(at, first): (usize, char)| {
        let rest = [&letters[..at], &letters[at + 1..]].concat();
        orders(&rest).into_iter().map(move |rest| format!("{first}{rest}"))
    };
    match letters {
        "" => [String::new()].into(),
        _ => letters.char_indices().flat_map(starting_with).collect(),
    }
}

proptest! {
    #![proptest_config(seeded_cases(150))]

    #[test]
    fn a_word_is_scrambled_fairly_if_any_order_is_fair(
        words in btree_set("[ABC]{1,5}", 1..12),
        rude in vec("[ABC]{2,3}", 0..5),
        seed: u64,
    ) {
        let list = Vec::from_iter(words.iter().cloned()).join(", ");
        let offensive = OffensiveWords::parse(&rude.join("\n"));
        let (puzzle, notices) = spec(&list, Language::English, "").make(&offensive, seed);
        let is_fair = |it: &String| !words.contains(it) && !rude.iter().any(|bad| it.contains(bad));
        for word in &words {
            let fair: Vec<_> = orders(word).into_iter().filter(is_fair).collect();
            match puzzle.words.iter().find(|it| it.answer.as_ref().unwrap().written == *word) {
                Some(made) => prop_assert!(fair.contains(&made.shown()), "{word}"),
                None => {
                    prop_assert_eq!(fair, Vec::<String>::new());
                    let start = format!("{word} is left out");
                    prop_assert!(notices.iter().any(|it| it.starts_with(&start)));
                }
            }
        }
    }

    #[test]
    fn no_word_stands_opposite_its_clue(clues in vec("[abAc]", 1..9), seed: u64) {
        let entry = |(at, clue)| Entry::new(format!("w{at}"), clue);
        let entries: Vec<_> = clues.iter().enumerate().map(entry).collect();
        let different: BTreeSet<_> = clues.iter().map(|it| it.to_lowercase()).collect();
        let made = MatchingSpec { entries: entries.clone(), ..MatchingSpec::default() }.make(seed);
        prop_assert_eq!(made.is_ok(), different.len() > 1);
        let Ok((puzzle, _)) = made else { return Ok(()) };
        prop_assert_eq!((puzzle.words.len(), puzzle.clues.len()), (clues.len(), different.len()));
        for Entry { word, clue } in entries {
            let row = puzzle.words.iter().position(|it| *it == word).unwrap();
            prop_assert!(puzzle.clues[puzzle.answers[row]].eq_ignore_ascii_case(&clue));
            prop_assert!(puzzle.clues.get(row).is_none_or(|it| !it.eq_ignore_ascii_case(&clue)));
        }
    }
}

#[test]
fn a_scramble_keeps_word_breaks_articles_and_whole_letters() {
    let only = |list, language| {
        let (mut puzzle, _) = spec(list, language, "").make(&OffensiveWords::default(), 3);
        puzzle.words.remove(0)
    };
    let bear = only("X-ray bear", Language::English);
    let sorted = |part: &Vec<_>| spell(BTreeSet::from_iter(part));
    assert_eq!(Vec::from_iter(bear.parts.iter().map(sorted)), ["X", "ARY", "ABER"]);
    let boy = only("el niño", Language::Spanish);
    assert_eq!((&*boy.article, &*sorted(&boy.parts[0])), ("el", "INOÑ"));
    assert_eq!(only("het ijs", Language::Dutch).shown(), "het SIJ");
}

#[test]
fn an_accent_disguises_neither_a_rude_word_nor_the_word_itself() {
    let left_out = |list, rude| {
        spec(list, Language::French, "").make(&OffensiveWords::parse(rude), 1).0.words.is_empty()
    };
    assert!(left_out("éb", "BE") && left_out("ée", "") && !left_out("éb", ""));
}

#[test]
fn circles_spell_the_phrase_and_what_is_lacking_is_named() {
    let mut spec = spec("otter, heron, listen, silent", Language::English, "to the zoo, sir");
    let (puzzle, notices) = spec.make(&OffensiveWords::default(), 1);
    let letter = |cell: &PhraseCell| match *cell {
        PhraseCell::Given(ref letter) => letter.to_string().to_lowercase(),
        PhraseCell::Circled(word, at) => {
            puzzle.words[word].answer.as_ref().unwrap().letters[at].to_string()
        }
    };
    // LISTEN and SILENT may change places, so only the I that they share can be circled.
    assert_eq!(String::from_iter(puzzle.phrase.cells().map(letter)), "TOTHEzOosIR");
    assert_eq!(puzzle.phrase.circles().len(), 8);
    assert!(notices[0].starts_with("The words lack O, S, Z, so"), "{notices:?}");

    spec.options = ScrambleOptions { first_letters: true, phrase: "h".into(), clues: true };
    let (puzzle, notices) = spec.make(&OffensiveWords::default(), 1);
    assert!(puzzle.phrase.parts.is_empty() && notices[0].ends_with("The words lack H."));
}

fn typed(puzzle: &Scramble, entries: &[&str]) -> Progress {
    let entry = |(word, keys): (_, &&str)| {
        let mut attempt = Attempt::of(word, "");
        keys.chars().for_each(|key| attempt.press(&key.to_string()));
        attempt.saved()
    };
    Progress::of(puzzle, &Vec::from_iter(puzzle.words.iter().zip(entries).map(entry)))
}

#[test]
fn anagrams_are_accepted_either_way_unless_a_clue_tells_them_apart() {
    let (bare, clued) =
        (scramble("listen, silent", ""), scramble("listen: Hear, silent: Mute", ""));
    assert_eq!(typed(&bare, &["silent", "listen"]).verdicts, [Some(true); 2]);
    assert_eq!(typed(&bare, &["silent", "silent"]).verdicts, [Some(true), Some(false)]);
    assert_eq!(typed(&bare, &["silent", "l"]).aims[1], 0);
    assert_eq!(typed(&clued, &["silent", "list"]).verdicts, [Some(false), None]);
    assert_eq!(bare.key_lines(), ["listen / silent", "silent / listen"]);
    assert_eq!(clued.key_lines(), ["listen", "silent"]);
}

#[test]
fn plain_keys_type_accents_and_ij_and_a_hint_mends_a_slip() {
    let dutch = spec("prijzig, ijzig, café, juli", Language::Dutch, "");
    let (puzzle, _) = dutch.make(&OffensiveWords::default(), 1);
    assert_eq!(typed(&puzzle, &["prijzig", "ijzig", "cafe", "ju?li"]).solved(), 4);

    let mut attempt = typed(&puzzle, &["pz"]).attempts.remove(0);
    attempt.hint(&puzzle.words[0].answer.as_ref().unwrap().letters);
    assert_eq!(spell(&attempt.letters()), "PR");
    assert_eq!(Attempt::of(&puzzle.words[0], "0 0 99 x 1").entry, [0, 1]);
}

#[test]
fn pairing_moves_a_clue_unless_clues_are_shared() {
    let (plain, shared) = (matching("a: 1, b: 2, c: 3"), matching("a: 1, b: 1, c: 3"));
    let saved = ["1".to_owned()];
    assert_eq!(plain.pair(&saved, 1, 1), [(0, String::new()), (1, "1".into())]);
    assert_eq!(shared.pair(&saved, 1, 1), [(1, "1".into())]);
    assert_eq!(plain.pair(&saved, 0, 1), [(0, String::new())]);
    assert_eq!(plain.verdicts(&plain.choices(&saved)), None);
    assert_eq!([0, 25, 26, 27, 702].map(label), ["A", "Z", "AA", "AB", "AAA"]);
}

/// What links of version 1 hold. They must open in every release.
const SCRAMBLE: &str = include_str!("readers/samples/link/scramble.json");
const MATCHING: &str = include_str!("readers/samples/link/matching.json");

#[test]
fn links_of_version_1_open_and_hold_no_answer_that_is_withheld() {
    for (json, sheet, key) in [
        (
            SCRAMBLE,
            "Pets\n\n1. el TOGA   G _ (1) _   cat\n\nFinal phrase: (1) U\n",
            "\nAnswers:\n1. el gato\nFinal phrase: ¡Tu!\n",
        ),
        (
            MATCHING,
            "Pets\n\n1. chat\n2. chien\n\nA. dog\nB. cat\n",
            "\nAnswers:\n1. chat: B\n2. chien: A\n",
        ),
    ] {
        let puzzle = read(&linked(json)).unwrap();
        let withheld = puzzle.without_answers();
        assert_eq!(
            [export::text(&puzzle), export::text(&withheld)],
            [&[sheet, key].concat(), sheet]
        );
        assert!(export::write(&puzzle, Format::Ipuz).is_err() && !withheld.has_answers());
        let stored = serde_json::to_string(&withheld).unwrap();
        assert!(["gato", "Tu", r#""A","T""#, "[1,0]"].iter().all(|it| !stored.contains(it)));
        for puzzle in [puzzle, withheld] {
            assert_eq!(read(&write(&puzzle).unwrap()), Ok(puzzle));
        }
    }
    assert_eq!(read(&linked(MATCHING)).as_ref().map(Puzzle::language), Ok(Language::French));
}

#[test]
fn a_link_whose_parts_disagree_is_damaged() {
    for (json, part, damaged) in [
        (SCRAMBLE, "G A T O", "G A T A"),
        (SCRAMBLE, r#""G","#, r#""T","#),
        (SCRAMBLE, r#"["",0,2]"#, r#"["",0,4]"#),
        (SCRAMBLE, r#"["",0,2]"#, r#"["",1,0]"#),
        (SCRAMBLE, r#"["T O G A"]"#, r#"["T O G A",""]"#),
        (MATCHING, "[1,0]", "[1,2]"),
        (MATCHING, "[1,0]", "[1]"),
        (MATCHING, r#""cat""#, r#""cat","cow""#),
    ] {
        assert_eq!(read(&linked(json.replace(part, damaged))), Err(Error::Damaged), "{damaged}");
    }
}
