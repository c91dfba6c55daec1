//! Tests of Target, on the built-in dictionary.

mod corpus;
mod cousins;
mod setting;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwright::engines::target::{
    Solution, Tier, judge, likely_slips, next_to_hint, solve, tally,
};
use gridwright::job;
use gridwright::job::TargetOptions;
use gridwright::kinds::target::{Rules, Target};
use gridwright::lexicon::dictionary::{Dictionary, OwnWords};
use gridwright::lexicon::rulings::Rulings;

use crate::support::project_file;

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| {
    Dictionary::from_front_coded(&project_file("static/words/dictionary.txt")).unwrap()
});
static RULINGS: LazyLock<Rulings> =
    LazyLock::new(|| Rulings::from_front_coded(&project_file("static/words/rulings.txt")));

const ALL_RULES: [Rules; 3] = [
    Rules::TARGET,
    Rules { plurals: true, ..Rules::TARGET },
    Rules { shortest: 3, american: true, ..Rules::TARGET },
];

fn target(letters: &str, centre: char) -> Target {
    Target::new(letters.as_bytes(), letters.find(centre).unwrap()).unwrap()
}

fn words(solution: &Solution) -> Vec<&str> {
    solution.answers.iter().map(|answer| answer.word.as_str()).collect()
}

/// Grids from all through the dictionary, with the centre in each cell in turn.
fn samples() -> impl Iterator<Item = Target> {
    let full = DICTIONARY.words().map(|word| word.text.as_bytes()).filter(|word| word.len() == 9);
    full.step_by(3_000).zip((0..9).cycle()).map(|(word, centre)| Target::new(word, centre).unwrap())
}

/// How many of the word's letters find no partner among `letters`.
fn unmatched(word: &str, letters: &str) -> usize {
    let mut rest = letters.as_bytes().to_vec();
    let mut take = |letter| rest.iter().position(|&it| it == letter).map(|at| rest.swap_remove(at));
    word.bytes().filter(|&letter| take(letter).is_none()).count()
}

fn table(name: &str) -> Vec<Vec<String>> {
    let text = project_file(&format!("tests/core/target/{name}.tsv")).to_uppercase();
    let rows = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    rows.map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
fn the_solver_and_the_judge_agree_with_brute_force() {
    for (target, rules) in samples().zip(ALL_RULES.into_iter().cycle()) {
        let (letters, centre) = (target.text(), char::from(target.centre_letter()));
        let expected = DICTIONARY.words().filter(|word| {
            word.text.contains(centre)
                && word.text.len() >= rules.shortest
                && (rules.plurals || !word.traits.is_s_form)
                && (rules.american || !word.traits.is_american)
                && unmatched(word.text, &letters) == 0
        });
        let expected: Vec<_> = expected.map(|word| word.text).collect();
        assert_eq!(words(&solve(&DICTIONARY, &target, rules)), expected);
        let is_accepted = |word: &&str| judge(&DICTIONARY, &RULINGS, &target, rules, word).is_ok();
        let accepted = DICTIONARY.words().map(|word| word.text).filter(is_accepted);
        assert_eq!(accepted.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn each_refusal_gives_its_reason() {
    let mut own = OwnWords::default();
    own.strike("COAST");
    own.add("TRAPCO");
    let dictionary = DICTIONARY.corrected(&own);
    let ruling = |letters, word: &str| {
        let target = target(letters, letters.chars().next().unwrap());
        judge(&dictionary, &RULINGS, &target, Rules::TARGET, word).map_err(|it| it.to_string())
    };
    assert_eq!(ruling("APRICOTSL", "TRAPCO"), Ok(()));
    for (letters, word, reason) in [
        ("APRICOTSL", "CAT'S", "is not a plain word"),
        ("APRICOTSL", "CAT", "is too short: a word needs four letters or more"),
        ("APRICOTSL", "CAKE", "has K, which is not in the grid"),
        ("APRICOTSL", "TACT", "uses T twice, but the grid has only one"),
        ("APRICOTSL", "CROP", "does not use the centre letter, A"),
        ("APRICOTSL", "CATS", "is a plural of CAT"),
        ("APRICOTSL", "CAIRO", "is a name"),
        ("APRICOTSL", "COAST", "is a word that you struck out"),
        ("APRICOTSL", "ATRICS", "is not in the dictionary"),
        ("WOLVESCOR", "WOLVES", "is a plural of WOLF"),
        ("SOLVEWCOR", "SOLVES", "uses S twice"),
        ("BRINGSXYZ", "BRINGS", "is a form of the verb BRING"),
        ("COLORXYZW", "COLOR", "is an American spelling"),
        ("BLVDXYZWQ", "BLVD", "is an abbreviation"),
    ] {
        let ruling = ruling(letters, word);
        assert!(ruling.as_ref().is_err_and(|it| it.starts_with(reason)), "{word}: {ruling:?}");
    }
}

/// The figures of docs/words.md come from this test, run with `--nocapture`.
#[test]
fn the_answers_agree_with_the_newspapers() {
    let [mut printed, mut in_main, mut in_any, mut ours] = [0; 4];
    for row in table("newspapers") {
        let target = target(&row[0], row[1].parse().unwrap());
        let solution = solve(&DICTIONARY, &target, Rules::TARGET);
        let theirs: BTreeSet<_> = row[3].split(' ').collect();
        printed += theirs.len();
        in_any += theirs.iter().filter(|word| solution.get(word).is_some()).count();
        in_main += solution.main().filter(|it| theirs.contains(it.word.as_str())).count();
        ours += solution.main().count();
    }
    println!("Of {printed} printed, {in_main} are among our {ours} main answers; {in_any} in all.");
    assert!(100 * in_main >= 94 * printed && 100 * in_any >= 98 * printed);
    assert!(100 * in_main >= 78 * ours);
}

#[test]
fn words_that_end_in_s_agree_with_the_labels() {
    let rows = table("s-endings");
    let counts = |word| DICTIONARY.get(word).is_some_and(|it| !it.traits.is_s_form);
    let differing: Vec<_> =
        rows.iter().filter(|row| counts(&row[0]) != (row[1] == "KEEP")).collect();
    println!("Of {} verdicts, these differ: {differing:?}", rows.len());
    assert!(differing.len() <= 3);
}

#[test]
fn the_ratings_are_shares_of_the_common_answers() {
    let report = job::target("RICUHERNA", &TargetOptions::default()).unwrap();
    assert_eq!(report.full, ["HURRICANE", "RAUNCHIER"]);
    let counts = report.targets;
    assert_eq!((counts.good, counts.very_good, counts.excellent), (15, 22, 30));
}

#[test]
fn a_mistyped_letter_is_suggested() {
    let slip = likely_slips(&DICTIONARY, &target("PATHOLOGU", 'A'), Rules::TARGET)[0];
    assert_eq!((slip.cell, slip.typed, slip.meant), (8, 'U', 'Y'));
    let report = job::target("PATHOLOGU", &TargetOptions::default()).unwrap();
    assert_eq!(report.notices, ["No word uses all nine letters. Should the U be Y?"]);
    assert!(report.words.contains(&"GOAT".into()));
    assert_eq!(likely_slips(&DICTIONARY, &target("QQQQZZZZX", 'X'), Rules::TARGET), []);
}

#[test]
fn a_correction_leaves_the_centre_alone_if_it_can() {
    let doubled = Target::new(b"RICHHERNA", Target::MIDDLE).unwrap();
    let slips = likely_slips(&DICTIONARY, &doubled, Rules::TARGET);
    let slip = slips.iter().find(|slip| (slip.typed, slip.meant) == ('H', 'U')).unwrap();
    assert_eq!(slip.cell, 3);
    let report = job::target("ATHOULOGP", &TargetOptions::default()).unwrap();
    assert_eq!(report.notices, ["No word uses all nine letters. Should the centre U be Y?"]);
}

#[test]
fn hints_count_what_is_left_and_start_with_a_common_word() {
    let solution = solve(&DICTIONARY, &target("RICUHERNA", 'H'), Rules::TARGET);
    let left = |found: &[String]| tally(&solution, found).by_initial[&'H'][&9];
    assert_eq!((left(&[]), left(&["HURRICANE".into()])), (1, 0));
    let hinted = next_to_hint(solution.answers.iter(), |word| word == "CHAIR").unwrap();
    assert_eq!(hinted.word, "CHAIR");
    assert_eq!(next_to_hint(solution.in_tier(Tier::Obscure), |_| true), None);
}

#[test]
fn own_words_replace_or_correct_the_dictionary() {
    let answers = |list: &str| {
        let mut options = TargetOptions::default();
        options.words = Some(list.into());
        job::target("RICUHERNA", &options).unwrap().words
    };
    assert_eq!(answers("chair\nhurn\nzebra"), ["CHAIR", "HURN"]);
    let corrected = answers("# Gridwright words, version 1\n+HURN\n-CHAIR\n");
    let has = |word: &str| corrected.contains(&word.into());
    assert!(has("HURN") && has("HURRICANE") && !has("CHAIR"));
}
