//! A wrong guess takes one override to correct.

use gridwright::formats::list::{Overrides, Reading, Separator, read};
use gridwright::text::Accents;

use super::check;

#[test]
fn the_separator_can_be_chosen() {
    for (separator, text, expected) in [
        (Separator::NoClues, "cat, dog\nfox, hen", "cat ¦ dog ¦ fox ¦ hen"),
        (Separator::NoClues, "great white shark", "great white shark"),
        (Separator::SpacedWords, "cat dog\nfox hen", "cat ¦ dog ¦ fox ¦ hen"),
        (
            Separator::Comma,
            "big, large, huge\nwee, small, tiny",
            "big=large, huge ¦ wee=small, tiny",
        ),
        (Separator::Comma, "1,uno\n2,dos\n3,tres", "uno=1 ¦ dos=2 ¦ tres=3"),
        (
            Separator::Colon,
            "Paris, Texas: a town\nRome, Ohio: a city",
            "Paris, Texas=a town ¦ Rome, Ohio=a city",
        ),
        (Separator::Space, "perro dog\ngato cat", "perro=dog ¦ gato=cat"),
        (Separator::Dash, "perro-dog\ngato—a well-fed cat", "perro=dog ¦ gato=a well-fed cat"),
        (Separator::Dash, "perro - dog\nX-ray", "perro=dog ¦ X-ray"),
        (Separator::NextLine, "perro\ndog\ngato\ncat", "perro=dog ¦ gato=cat"),
    ] {
        check(
            Overrides { separator: Some(separator), ..Overrides::default() },
            &[(text, expected)],
        );
    }
}

#[test]
fn the_columns_can_be_swapped() {
    let order = |is_first| Overrides { clue_first: Some(is_first), ..Overrides::default() };
    check(
        order(true),
        &[
            ("dog,perro\ncat,gato", "perro=dog ¦ gato=cat"),
            ("Word,Clue\ndog,perro", "perro=dog"),
            ("1 - uno\n2 - dos\n3 - tres", "uno=1 ¦ dos=2 ¦ tres=3"),
        ],
    );
    check(
        order(false),
        &[(
            "great white shark,fish\nbird of prey,hawk",
            "great white shark=fish ¦ bird of prey=hawk",
        )],
    );
}

#[test]
fn the_header_and_title_can_be_claimed_or_denied() {
    let header = |has| Overrides { header: Some(has), ..Overrides::default() };
    let title = |has| Overrides { title: Some(has), ..Overrides::default() };
    check(header(true), &[("Young,Adult\nCub,Bear\nFoal,Horse", "Cub=Bear ¦ Foal=Horse")]);
    check(
        header(false),
        &[("Word,Clue\nCub,Bear", "Word=Clue ¦ Cub=Bear"), ("Word\ncat", "Word ¦ cat")],
    );
    check(title(true), &[("Pets\nCat\nDog", "[Pets] Cat ¦ Dog")]);
    check(
        title(false),
        &[
            ("Mars\n\nmoon\nstar", "Mars ¦ moon ¦ star"),
            ("Niagara Falls\nriver\nmist", "Niagara Falls ¦ river ¦ mist"),
        ],
    );
}

#[test]
fn accents_decide_what_repeats() {
    let text = "año\nan\u{303}o\nano";
    check(Overrides::default(), &[(text, "año ¦ ano")]);
    check(Overrides { accents: Accents::Ignore, ..Overrides::default() }, &[(text, "año")]);
}

#[test]
fn the_reading_says_what_was_guessed() {
    let list = read("Pets\nClue;Word\nIt purrs;cat", &Overrides::default()).unwrap();
    let expected =
        Reading { separator: Separator::Semicolon, clue_first: true, header: true, title: true };
    assert_eq!(list.reading, expected);
}

#[test]
fn a_close_second_reading_is_offered_with_its_flag_and_a_distant_one_is_not() {
    let list = read("cat, dog", &Overrides::default()).unwrap();
    assert_eq!(
        list.remarks(),
        ["The list was read as CAT, DOG. To read it as CAT (dog), use --separator comma."]
    );
    assert_eq!(read("cat: It purrs\ndog: It barks", &Overrides::default()).unwrap().rival, None);
}

#[test]
fn a_first_word_with_the_only_capital_is_offered_as_the_title() {
    let text = "Weather\nrain\nsnow\nwind\nhail\nfog";
    assert_eq!(
        read(text, &Overrides::default()).unwrap().remarks(),
        ["The list was read as WEATHER, RAIN, SNOW. To read it as RAIN, SNOW, WIND, use \
          --separator no-clues --title-line=true."]
    );
}
