//! Codewords: the maker against a solver that shares no code with it, and the kind's ways out.

use std::collections::{BTreeMap, BTreeSet};

use gridwright::engines::fill::codeword::{Coded, Error, Maker, Problem, Unfit, Words};
use gridwright::formats::export;
use gridwright::kinds::codeword::Codeword;
use gridwright::kinds::{Info, Kind, Puzzle, link};
use gridwright::lexicon::bank::Bank;
use gridwright::print::page::Shape;
use gridwright::print::{self, Options, Paper};

use crate::bank::BANK;
use crate::readers::checks::packing::linked;
use crate::support::{advance, project_file, sample_words};
use crate::validate::codeword::{entries, solutions};
use crate::validate::pattern;

const FROZEN: &str = "tests/core/readers/samples/link/codeword.json";

/// An 11 × 11 with three letters given, from a link that must always open.
pub fn sample() -> Codeword {
    match link::read(&linked(project_file(FROZEN).as_bytes())) {
        Ok(Puzzle::Codeword(codeword)) => codeword,
        other => panic!("{other:?}"),
    }
}

fn make(words: &Words, side: usize, listed: &[String], seed: u64) -> Coded {
    let mut maker = Maker::new(words, &Problem { side, words: listed.to_vec() }, seed).unwrap();
    advance(&mut maker, 50_000);
    maker.coded().expect("it is finished").clone()
}

/// Panics unless it is a lattice of plain or listed words, with every letter, whose needed letters
/// leave one solution and are each needed.
fn check(coded: &Coded, bank: &Bank, listed: &[&str]) {
    let (rows, codeword) = (coded.grid.lines(), coded.puzzle(Info::default(), 0));
    pattern::check(&rows, true);
    assert_eq!(BTreeSet::from_iter(rows.concat().chars()).len(), 27, "{rows:#?}");
    let codes: Vec<_> = codeword.codes.rows().map(Vec::from).collect();
    let letter = |code: u8| coded.key[usize::from(code) - 1] as u8;
    let mut seen = BTreeSet::new();
    for entry in entries(&codes) {
        let word: String = entry.into_iter().map(letter).map(char::from).collect();
        let is_plain = bank.find(&word).is_some_and(|it| it.written == word.to_lowercase());
        assert!(is_plain || listed.contains(&&*word), "{word}");
        assert!(seen.insert(word));
    }
    let words = Vec::from_iter(BTreeSet::from_iter(bank.keys().chain(listed.iter().copied())));
    let given: Vec<_> = codeword.given.iter().map(|&code| (code, letter(code))).collect();
    let keys = solutions(&codes, &[], &words);
    let left_by = |given: &[(u8, u8)]| {
        let agrees = |key: &&[u8; 27]| given.iter().all(|&(code, it)| key[usize::from(code)] == it);
        Vec::from_iter(keys.iter().filter(agrees).map(|key| String::from_utf8_lossy(&key[1..])))
    };
    assert_eq!(left_by(&given), [String::from_iter(&coded.key)], "{rows:#?}");
    for withheld in 0..given.len() {
        let others = [&given[..withheld], &given[withheld + 1..]].concat();
        assert!(left_by(&others).len() > 1, "{rows:#?} does not need {:?}", given[withheld]);
    }
}

#[test]
fn a_codeword_has_every_letter_and_one_solution_with_no_needless_letter_given() {
    let words = Words::of_bank(&BANK);
    let made = [11, 13, 15].map(|side| make(&words, side, &[], 1));
    made.iter().for_each(|coded| check(coded, &BANK, &[]));
    assert_eq!(make(&words, 13, &[], 1), made[1]);
    assert_ne!(make(&words, 13, &[], 2).grid, made[1].grid);

    let planets: Vec<_> = sample_words("planets").iter().map(|it| it.to_uppercase()).collect();
    let listed = [&planets[..3], &["XYZZY".into()]].concat();
    let coded = make(&words, 13, &listed, 1);
    check(&coded, &BANK, &Vec::from_iter(listed.iter().map(String::as_str)));
    let entries = coded.puzzle(Info::default(), 0).words();
    assert!(listed.iter().all(|word| entries.contains(word)), "{entries:?}");

    let refusal =
        |side, word: &str| Maker::new(&words, &Problem { side, words: vec![word.into()] }, 1).err();
    assert_eq!(refusal(12, "cat"), Some(Error::BadSide(12)));
    assert_eq!(refusal(13, "кошка"), Some(Error::NoWords("кошка".into(), Unfit::OtherLetters)));
}

/// With this seed, the first grid has to give up a word for its rare letters.
#[test]
fn a_short_list_goes_in_whole() {
    let listed = ["OTTER", "HERON", "KINGFISHER"].map(String::from);
    let entries = make(&Words::of_bank(&BANK), 13, &listed, 4).puzzle(Info::default(), 0).words();
    assert!(listed.iter().all(|word| entries.contains(word)), "{entries:?}");
}

/// The real bank seldom allows a second solution, so this one also has each word with its rare
/// letters changed round. Those are in capitals, which keeps them out of the grid.
#[test]
fn just_enough_letters_are_given_to_rule_out_every_other_solution() {
    let text = project_file("static/words/bank.txt");
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let mut lines: BTreeMap<_, _> =
        BANK.keys().map(String::from).zip(lines.map(String::from)).collect();
    for changed in ["ZJQX", "JZXQ", "ZJXQ", "QXJZ"] {
        let change =
            |letter| "JZQX".find(letter).map_or(letter, |at| changed.as_bytes()[at].into());
        for key in BANK.keys().filter(|key| key.contains(['J', 'Z', 'Q', 'X'])) {
            let twin: String = key.chars().map(change).collect();
            lines.entry(twin.clone()).or_insert(format!("{twin} | Twin"));
        }
    }
    let bank = Bank::new(Vec::from_iter(lines.into_values()).join("\n"));
    let words = Words::of_bank(&bank);
    for seed in 0..3 {
        let coded = make(&words, 13, &[], seed);
        assert_eq!(coded.needed.len(), 2);
        check(&coded, &bank, &[]);
    }
}

#[test]
fn an_easier_start_only_adds_letters_and_has_a_vowel() {
    let bare = Codeword { given: Vec::new(), ..sample() };
    let [few, more, all] = [2, 6, 99].map(|count| bare.clone().with_starters(count));
    assert_eq!([few.given.len(), more.given.len(), all.given.len()], [2, 6, 26]);
    assert!(more.given.starts_with(&few.given) && all.is_sound());
    assert!(few.given_letters().iter().any(|it| "AEIOU".contains(*it)));
    assert!(few.given.iter().all(|&code| few.cells_with(code) > 1));
}

#[test]
fn nothing_that_goes_out_without_answers_depends_on_them() {
    let (codeword, mut other) = (sample(), sample());
    let secret: Vec<_> = (0..26).filter(|&it| !other.given.contains(&(it as u8 + 1))).collect();
    secret.windows(2).for_each(|pair| other.key.swap(pair[0], pair[1]));
    let options = Options { key: false, ..Options::default() };
    let ways_out = |codeword: &Codeword| {
        let (whole, withheld) = (Puzzle::Codeword(codeword.clone()), codeword.without_answers());
        let payload = link::write(&withheld).unwrap();
        assert_eq!(link::read(&link::write(&whole).unwrap()).as_ref(), Ok(&whole));
        assert_eq!(link::read(&payload).as_ref(), Ok(&withheld));
        assert_eq!(print::lay_out(&withheld, &Options::default()).len(), 1);
        let pages = print::lay_out(&whole, &options);
        (payload, export::text(&withheld), export::table(&whole), whole.thumbnail(), pages)
    };
    assert_eq!(ways_out(&codeword), ways_out(&other));
    assert_ne!(export::text(&codeword), export::text(&other));
}

#[test]
fn a_link_whose_parts_disagree_is_refused() {
    let link = |rows: &str, key: &str, given: &str| {
        let json = format!(r#"{{"k":[["","","",""],{rows},"{key:.<26}",{given}]}}"#);
        link::read(&linked(json.as_bytes())).is_ok()
    };
    assert!(link(r#"["12q"]"#, "AB", "[1]"));
    for (rows, key, given) in [
        (r#"["12r"]"#, "AB", "[1]"),
        (r#"["000"]"#, "AB", "[1]"),
        (r#"["12q"]"#, "AA", "[1]"),
        (r#"["12q"]"#, "A<", "[1]"),
        (r#"["12q"]"#, "AB", "[0]"),
        (r#"["12q"]"#, "AB", "[3]"),
    ] {
        assert!(!link(rows, key, given), "{rows} {key} {given}");
    }
}

#[test]
fn large_print_has_every_number_and_letter_at_16_points_on_one_page() {
    for (side, paper) in
        [11, 13, 15].into_iter().flat_map(|it| [(it, Paper::A4), (it, Paper::Letter)])
    {
        let size = gridwright::grid::Size::square(side);
        let codes = gridwright::grid::Grid::from_fn(size, |at| (size.index_of(at) % 26 + 1) as u8);
        let options = Options { paper, large_print: true, ..Options::default() };
        let pages = print::lay_out(&Codeword { codes, ..sample() }, &options);
        let sizes = |page: usize| -> Vec<_> {
            let short = pages[page].shapes.iter().filter_map(|shape| match shape {
                Shape::Text { text, style, .. } if text.len() <= 2 => Some(style.size),
                _ => None,
            });
            short.collect()
        };
        assert_eq!(pages.len(), 2);
        for sizes in [sizes(0), sizes(1)] {
            assert!(sizes.len() >= side * side + 52);
            assert!(sizes.iter().all(|&size| size >= 16.0), "{side} {paper:?} {sizes:?}");
        }
    }
}
