//! Saved records and backups. `backup-1.json` is frozen: it holds a version 1 record of each kind.

use gridwright::session::backup;
use gridwright::session::backup::Records;
use gridwright::session::play::Played;
use gridwright::session::records::{
    ListText, Reconciled, Saved, Stored, adopt, decode, encode, plan_save, reconcile,
};
use gridwright::session::settings::Settings;
use gridwright::session::sharing::{file_name, public_address};
use gridwright::tools::fill::FillWords;
use gridwright::tools::target::{Game, TargetGrid, TargetWords};
use gridwright::tools::{crossword, fill, make_search, solve_search};
use serde_json::Value;

fn frozen() -> Records {
    backup::read(include_str!("backup-1.json")).unwrap()
}

/// Whether `new` has everything that `old` has. It may have more keys.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

fn opened_whole<W: Saved>() -> W {
    let (_, text) =
        frozen().into_iter().find(|(key, _)| key.split('/').next() == Some(W::COLLECTION)).unwrap();
    let record = decode::<W>(&text).unwrap_or_else(|| panic!("{} does not open", W::COLLECTION));
    let [old, new] =
        [text, encode(&record.value, record.saved_at)].map(|it| serde_json::from_str(&it).unwrap());
    assert!(W::VERSION > 1 || keeps(&old, &new), "{old}\n{new}");
    record.value
}

#[test]
fn every_record_of_version_1_opens_whole() {
    assert_eq!(opened_whole::<crossword::Work>().layout.segments().count(), 12);
    assert_eq!(opened_whole::<make_search::Work>().message, "woof");
    assert_eq!(opened_whole::<solve_search::Work>().found.len(), 1);
    assert_eq!(opened_whole::<fill::Work>().crossword.clues[0].text, "Mouser");
    assert_eq!(opened_whole::<Game>().found, ["CHAIR", "HURN"]);
    assert_eq!(opened_whole::<Played>().revealed.len(), 1);
    assert_eq!(opened_whole::<TargetGrid>().target().unwrap().text(), "RICUHERNA");
    assert_eq!(opened_whole::<TargetWords>().corrections.added().next(), Some("HURN"));
    assert_eq!(opened_whole::<FillWords>().scores["CAT"], None);
    assert!(opened_whole::<ListText>().0.starts_with("ZORBLAT"));
    assert!(opened_whole::<Settings>().print.unwrap().large_print);
}

#[test]
fn every_record_of_the_second_sample_opens_whole() {
    fn check<W: Saved>(records: &mut Records) {
        let is_its_own =
            |key: &String, _: &mut String| key.split('/').next() == Some(W::COLLECTION);
        for (key, text) in records.extract_if(.., is_its_own) {
            let record = decode::<W>(&text).unwrap_or_else(|| panic!("{key} does not open"));
            let [old, new] = [text, encode(&record.value, record.saved_at)]
                .map(|it| serde_json::from_str(&it).unwrap());
            assert!(keeps(&old, &new), "{old}\n{new}");
        }
    }
    let records = &mut backup::read(include_str!("backup-2.json")).unwrap();
    assert_eq!(records.len(), 10);
    check::<crossword::Work>(records);
    check::<make_search::Work>(records);
    check::<fill::Work>(records);
    check::<fill::FillForm>(records);
    check::<gridwright::lexicon::clues::OwnClues>(records);
    check::<Game>(records);
    check::<TargetGrid>(records);
    check::<TargetWords>(records);
    check::<Settings>(records);
    let is_fill_in = |text: &String| {
        let payload = decode::<Played>(text).unwrap().value.payload;
        gridwright::kinds::link::read(&payload).unwrap().kind() == "Fill-in puzzle"
    };
    assert!(records.values().any(is_fill_in));
    check::<Played>(records);
    assert!(records.is_empty(), "{records:?}");
}

#[test]
fn settings_of_version_1_keep_every_choice_and_the_maker_gets_its_route() {
    let text = frozen().remove("settings/only").unwrap();
    let mut old: Value = serde_json::from_str(&text).unwrap();
    old["value"].as_object_mut().unwrap().remove("is_making_search");
    old["value"].as_object_mut().unwrap().remove("tool");
    assert!(keeps(&old["value"], &serde_json::to_value(opened_whole::<Settings>()).unwrap()));

    let tool_of = |is_making: bool| {
        let value = serde_json::json!({ "tool": "#/search", "is_making_search": is_making });
        let record = serde_json::json!({ "version": 1, "saved_at": 1, "value": value });
        decode::<Settings>(&record.to_string()).unwrap().value.tool
    };
    assert_eq!([true, false].map(tool_of), ["#/make-search", "#/search"]);
}

#[test]
fn a_save_never_destroys_what_another_tab_wrote() {
    let titled = |title: &str| {
        let mut work = opened_whole::<crossword::Work>();
        work.table_mut().title = title.into();
        work
    };
    let (seen, theirs, ours) =
        (encode(&titled("seen"), 1), encode(&titled("theirs"), 2), titled("ours"));
    let written = encode(&ours, 3);
    let saving_over = |stored: &str| reconcile(&ours, Some(&seen), Some(stored), 3);
    assert_eq!(saving_over(&seen), Reconciled::Write(written.clone(), None));
    assert_eq!(saving_over(&theirs), Reconciled::Fork(written.clone()));
    assert_eq!(saving_over(r#"{"version":2}"#), Reconciled::SetAside(written));

    let game = |found: &[&str]| Game {
        found: found.iter().map(|it| it.to_string()).collect(),
        ..opened_whole()
    };
    let both = game(&["ACHE", "RICH"]);
    let outcome = reconcile(&game(&["RICH"]), None, Some(&encode(&game(&["ACHE"]), 2)), 3);
    assert_eq!(outcome, Reconciled::Write(encode(&both, 3), Some(both)));
}

/// What a tab has after saving `ours`, when both tabs had `base` and the other saved `theirs`.
fn after_saving<W: Saved>(base: &W, ours: &W, theirs: &W) -> W {
    let (base, stored) = (encode(base, 1), encode(theirs, 2));
    let plan = plan_save(("id", ours), Some(&base), Some(&stored), 3, "spare");
    let open = match plan.news {
        Some(Stored::Adopted { value, .. }) => adopt(ours, *value),
        _ => ours.clone(),
    };
    let stored = plan.writes.last().map_or(&stored, |(_, text)| text);
    assert!(decode::<W>(stored).unwrap().value == open);
    open
}

#[test]
fn what_one_tab_removes_does_not_come_back_from_another() {
    let base = opened_whole::<FillWords>();
    assert!(!base.lists.is_empty() && !base.scores.is_empty());
    let (cleared, mut ours) = (FillWords::default(), base.clone());
    assert_eq!(after_saving(&base, &ours, &cleared), cleared);
    ours.scores.insert("DOG".into(), Some(70));
    let both = FillWords { scores: [("DOG".into(), Some(70))].into(), ..FillWords::default() };
    assert_eq!(after_saving(&base, &ours, &cleared), both);
    assert_eq!(after_saving(&base, &cleared, &ours), both);

    let base = TargetWords { dictionary: "CHAIR".into(), ..opened_whole() };
    let (mut ours, mut both) = (base.clone(), TargetWords::default());
    [&mut ours, &mut both].into_iter().for_each(|words| words.corrections.strike("RICH"));
    assert_eq!(after_saving(&base, &ours, &TargetWords::default()), both);

    let played = |letters: [&str; 3]| Played {
        letters: letters.map(String::from).into(),
        ..Played::default()
    };
    let [base, ours, theirs] = [["C", "X", ""], ["C", "X", "T"], ["C", "", ""]].map(played);
    assert_eq!(after_saving(&base, &ours, &theirs), played(["C", "", "T"]));
}

#[test]
fn a_stale_tab_keeps_the_choice_to_withhold_answers() {
    let base = Settings::default();
    let ours = Settings { tool: "#/fill".into(), ..base.clone() };
    let both = after_saving(&base, &ours, &Settings { withholds_answers: true, ..base.clone() });
    assert_eq!(both, Settings { withholds_answers: true, ..ours });
}

#[test]
fn only_a_change_brings_back_a_puzzle_that_another_tab_deleted() {
    let mut work = opened_whole::<crossword::Work>();
    let base = encode(&work, 1);
    assert_eq!(reconcile(&work, Some(&base), None, 2), Reconciled::Keep(None));
    work.table_mut().title = "Changed".into();
    assert_eq!(reconcile(&work, Some(&base), None, 2), Reconciled::Write(encode(&work, 2), None));
}

#[test]
fn restoring_keeps_both_versions_once() {
    let mut device = frozen();
    device.values_mut().for_each(|text| *text = text.replace("Hill of sand", "Newer clue"));
    let (writes, summary) = backup::restore(&device, frozen(), &gridwright::tools::collections());
    assert!(
        summary.ends_with("Changed since the backup: 1. Both versions were kept."),
        "{summary}"
    );
    assert!(writes.keys().all(|key| !device.contains_key(key)));
    assert!(writes.values().any(|text| text.contains("Hill of sand")));
    device.extend(writes);
    assert_eq!(
        backup::restore(&device, frozen(), &gridwright::tools::collections()).0,
        Records::new()
    );
}

#[test]
fn what_is_not_a_backup_or_does_not_add_up_is_refused() {
    assert_eq!(backup::read("cat,dog"), Err(backup::Error::NotABackup));
    let later = r#"{"format":"gridwright-backup","version":2,"records":[]}"#;
    assert_eq!(backup::read(later), Err(backup::Error::Newer));
    assert!(backup::is_one(later) && !backup::is_one("cat\ndog"));
    let grid = encode(&opened_whole::<fill::Work>(), 1);
    assert!(decode::<fill::Work>(&grid.replacen(r#""rows":3"#, r#""rows":4"#, 1)).is_none());
}

#[test]
fn only_an_address_that_others_can_open_is_public() {
    for local in [
        "",
        "file:///a/b.html",
        "http://localhost:8080/",
        "http://127.0.0.1/",
        "http://[::1]:80/",
        "javascript:x",
    ] {
        assert_eq!(public_address(local), None, "{local}");
    }
    assert_eq!(
        public_address(" puzzles.example/a/#/build").as_deref(),
        Some("https://puzzles.example/a/")
    );
    assert_eq!(file_name("../Café <1>", "pdf"), "Café-1.pdf");
    let long = "Year four spellings for the third week of the autumn term word search with answers";
    let kept = "Year-four-spellings-for-the-third-we-word-search-with-answers.pdf";
    assert_eq!(file_name(long, "pdf"), kept);
}
