//! The wheel, the polygon and the bee.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gridwright::engines::target::{Difficulty, Tier, judge, likely_slips, make, solve};
use gridwright::job::{self, TargetOptions};
use gridwright::kinds::target::Variant::{Bee, Polygon, Wheel};
use gridwright::kinds::target::{Rules, Variant};
use gridwright::lexicon::dictionary::{Dictionary, OwnWords};

use super::{DICTIONARY, RULINGS, target, unmatched, words};
use crate::support::project_file;

static EVERY_LENGTH: LazyLock<Dictionary> = LazyLock::new(|| {
    let long = Dictionary::from_front_coded(&project_file("static/words/long-words.txt"));
    DICTIONARY.joined(&long.unwrap())
});

/// Each word's level and flags, read without the dictionary's own reader.
fn fields() -> BTreeMap<String, String> {
    let text =
        ["dictionary", "long-words"].map(|it| project_file(&format!("static/words/{it}.txt")));
    let mut word = String::new();
    let lines = text.iter().flat_map(|it| it.lines()).filter(|line| !line.starts_with('#'));
    let read = |line: &str| {
        let (ending, field) = line[1..].split_once(';').unwrap();
        word.truncate(usize::from(line.as_bytes()[0] - b'0'));
        word.push_str(ending);
        (word.clone(), field.to_owned())
    };
    lines.map(read).collect()
}

fn report(letters: &str, rules: &str) -> Result<job::TargetReport, String> {
    let mut options = TargetOptions::default();
    options.rules = Some(rules.into());
    job::target(letters, &options).map_err(|error| error.to_string())
}

#[test]
fn the_solver_and_the_judge_agree_with_brute_force() {
    let fields = fields();
    let rings =
        ["GARDEN", "PLANETS", "FASTENER", "COLOURING", "TRAMPOLINE", "CONSIDERATE", "RELATIONSHIP"];
    let bees = ["LBGINRU", "OCLURED", "SENTIAL", "IONTARL"];
    for (variant, barred, puzzles) in
        [(Wheel, "a", &rings[..]), (Polygon, "aspvlct", &rings), (Bee, "b", &bees)]
    {
        for (turn, letters) in puzzles.iter().enumerate() {
            let centre = letters.chars().nth(turn % 6).unwrap();
            let near =
                fields.iter().filter(|(word, _)| word.chars().all(|it| letters.contains(it)));
            let counts = |&(word, field): &(&String, &String)| {
                word.len() >= 4
                    && word.contains(centre)
                    && !field.contains(|flag| barred.contains(flag))
                    && (variant == Bee || unmatched(word, letters) == 0)
            };
            let near: Vec<_> = near.collect();
            let expected =
                Vec::from_iter(near.iter().copied().filter(counts).map(|it| it.0.as_str()));
            let (target, rules) = (target(letters, centre), Rules::of(variant));
            let solution = solve(&EVERY_LENGTH, &target, rules);
            assert_eq!(words(&solution), expected, "{variant:?} {letters}");
            assert!(expected.len() > 10);

            let is_accepted = |word: &&str| {
                judge(&EVERY_LENGTH, &Default::default(), &target, rules, word).is_ok()
            };
            assert_eq!(
                Vec::from_iter(near.iter().map(|it| it.0.as_str()).filter(is_accepted)),
                expected
            );
            for answer in &solution.answers {
                assert_eq!(answer.is_full(), unmatched(letters, &answer.word) == 0, "{answer:?}");
            }
        }
    }
}

/// The ruling on a word, in a puzzle of its own letters and a few more.
fn ruling(variant: Variant, word: &str) -> String {
    let mut letters = variant.letters_for(word.as_bytes());
    letters.extend(b"QXZJ".iter().take(7usize.saturating_sub(letters.len())));
    let target = target(std::str::from_utf8(&letters).unwrap(), letters[0].into());
    let ruling = judge(&EVERY_LENGTH, &RULINGS, &target, Rules::of(variant), word);
    ruling.err().map(|refusal| refusal.to_string()).unwrap_or_default()
}

#[test]
fn a_polygon_takes_headwords_and_says_what_any_other_word_is() {
    for (words, reason) in [
        ("BUILDING FOUND LOVELY HOLY CORNER FOREST TEACHER MORNING WICKED FAMILY REPLY", ""),
        ("ROSE WOUND THOUGHT SEED COMMA DATA NEWS HONEST COOLER INTERESTING FRIENDLY", ""),
        ("CATS", "is a plural of CAT"),
        ("MICE TEETH WOMEN CHILDREN CACTI GENTLEMEN", "is a plural"),
        (
            "WALKED RUNNING EATEN WENT TAUGHT SUNG WERE TEXTED UNDERSTOOD CONSIDERED",
            "is a conjugated verb",
        ),
        ("QUICKLY HAPPILY GENTLY TRULY BEAUTIFULLY", "is an adverb that ends in LY"),
        ("TALLER HAPPIER BIGGER WORSE", "is a comparative"),
        ("TALLEST HAPPIEST LATEST WORST FRIENDLIEST", "is a superlative"),
        ("COLOR", "is an American spelling"),
    ] {
        for word in words.split(' ') {
            assert_eq!(ruling(Polygon, word), reason, "{word}");
            assert_eq!(ruling(Wheel, word).is_empty(), word != "COLOR", "{word}");
        }
    }
}

#[test]
fn a_bee_reuses_letters_spells_as_america_does_and_scores_in_points() {
    for word in ["COLOR", "CENTER", "CATS", "BANANA", "INATTENTION"] {
        assert_eq!(ruling(Bee, word), "", "{word}");
    }
    for word in ["COLOUR", "CENTRE", "REALISE", "TRAVELLED", "KERB"] {
        assert_eq!(ruling(Bee, word), "is not an American spelling", "{word}");
    }
    assert_eq!(
        ["PAIL", "PLAIN", "PELICAN", "APPLIANCE", "PENICILLIN"].map(|it| Bee.points(it)),
        [1, 5, 14, 16, 10]
    );

    let mut options = TargetOptions::default();
    options.rules = Some("bee".into());
    options.words = Some("pail\nplain\npelican\npenicillin\nplace\nzinc".into());
    let report = job::target("IACELNP", &options).unwrap();
    assert_eq!(
        (report.centre, report.points, &*report.full),
        ('I', Some(30), &["PELICAN".to_owned()][..])
    );
    assert_eq!(
        (report.targets.good, report.targets.very_good, report.targets.excellent),
        (15, 22, 30)
    );
}

#[test]
fn an_added_word_is_a_main_answer_under_any_rules() {
    let mut own = OwnWords::default();
    ["COLOUR", "CURLED"].iter().for_each(|word| own.add(word));
    let dictionary = DICTIONARY.corrected(&own);
    for (variant, word) in [(Bee, "COLOUR"), (Polygon, "CURLED")] {
        let solution = solve(&dictionary, &target("COLURED", 'C'), Rules::of(variant));
        assert!(solution.main().any(|it| it.word == word), "{word}");
    }
}

#[test]
fn the_first_letter_is_the_centre_unless_there_are_nine() {
    let centre = |letters, rules| report(letters, rules).map(|it| it.centre);
    assert_eq!(centre("harbour", "polygon"), Ok('H'));
    assert_eq!(centre("RICUHERNA", "Wheel"), Ok('H'));
    assert_eq!(report("relationship", "wheel").unwrap().full, ["RELATIONSHIP"]);
    for (letters, rules, message) in [
        ("ABCDE", "wheel", "A Wheel has 6 to 12 letters, not 5."),
        ("ABCDEFGHIJKLM", "polygon", "A Polygon has 6 to 12 letters, not 13."),
        ("HARBOUR", "bee", "A Bee has seven different letters, but R is there twice."),
        (
            "ABCDEFGH",
            "target",
            "A Target has nine letters, not 8. For 8 letters, choose the rules wheel or polygon.",
        ),
    ] {
        assert_eq!(centre(letters, rules), Err(message.into()));
    }
}

#[test]
fn a_mistyped_letter_is_suggested_in_any_shape() {
    for (variant, letters, meant) in
        [(Polygon, "HARBIUR", ('I', 'O')), (Bee, "QUIXKLY", ('X', 'C'))]
    {
        let slip = likely_slips(&EVERY_LENGTH, &target(letters, 'U'), Rules::of(variant))[0];
        assert_eq!((slip.typed, slip.meant), meant);
    }
}

#[test]
fn a_new_cousin_is_clean_has_a_common_full_word_and_keeps_to_its_level() {
    use Difficulty::{Easy, Hard, Medium};
    for (variant, sizes) in [(Wheel, [9; 3]), (Polygon, [7, 8, 9]), (Bee, [7; 3])] {
        for ((level, counts), size) in
            [(Easy, 12..=22), (Medium, 23..=36), (Hard, 37..=60)].into_iter().zip(sizes)
        {
            let made = make(&EVERY_LENGTH, variant, level, 3).unwrap();
            let solution = solve(&EVERY_LENGTH, &made, Rules::of(variant));
            assert!(made.size() == size && variant.takes(made.letters()), "{made:?}");
            assert!(counts.contains(&solution.in_tier(Tier::Common).count()));
            assert!(solution.full().any(|it| it.tier() == Tier::Common));
            assert!(variant == Bee || solution.full().count() == 1);
            assert!(solution.answers.iter().all(|it| !it.is_offensive));
        }
    }
}
