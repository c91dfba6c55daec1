//! Text files and spreadsheets.

use gridwright::formats::file::{Error, Kind, Notice, to_text};
use gridwright::formats::list::Overrides;
use proptest::prelude::*;

use super::brief;
use super::workbooks::{ods, xlsx};
use crate::support::{archive, seeded_cases};

fn list_in(bytes: &[u8]) -> String {
    brief(&to_text("list", bytes).unwrap().0, &Overrides::default())
}

#[test]
fn text_is_read_in_the_usual_encodings() {
    let spanish = "niño\tboy\r\nmañana\ttomorrow\r\nárbol\ttree\r\n";
    let marked = format!("\u{FEFF}{spanish}");
    for bytes in [
        spanish.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(spanish).0.into(),
    ] {
        assert_eq!(list_in(&bytes), "niño=boy ¦ mañana=tomorrow ¦ árbol=tree");
    }
    assert_eq!(list_in(b"\x1B[31mcat\x1B[0m\ndog"), "cat ¦ dog");
    let russian = encoding_rs::WINDOWS_1251.encode("кошка\rсобака\rлошадь").0;
    assert_eq!(list_in(&russian), "кошка ¦ собака ¦ лошадь");
}

#[test]
fn damaged_text_gets_a_notice() {
    let (_, notices) = to_text("list", b"\xEF\xBB\xBFcat\nni\xF1o").unwrap();
    assert_eq!(notices, [Notice::DamagedCharacters { line: 2 }]);
}

#[test]
fn spreadsheets_read_like_text() {
    let expected = "[Books] Emma=Says \"no\", twice ¦ 1984=By Orwell";
    let cells = [
        ("B2", "Books"),
        ("B4", "Clue"),
        ("C4", "Word"),
        ("B5", "Says \"no\",\ntwice"),
        ("C5", "Emma"),
        ("B7", "By Orwell"),
        ("C7", "1984"),
    ];
    assert_eq!(list_in(&xlsx(&[("Empty", &[]), ("List", &cells)])), expected);
    let sheet = ods(&[
        (1, 1, &["Books"]),
        (1, 1, &["Word", "Clue"]),
        (1, 1, &["Emma", "Says \"no\", twice"]),
        (1, 1, &["1984", "By Orwell"]),
        // LibreOffice pads a formatted sheet out to its full size like this.
        (1_048_572, 16_384, &[]),
    ]);
    assert_eq!(list_in(&sheet), expected);
}

#[test]
fn unread_sheets_are_named() {
    let book = xlsx(&[("Autumn", &[("A1", "leaf")]), ("Spring", &[("A1", "bud")])]);
    let notice = Notice::OtherSheets { read: "Autumn".into(), unread: vec!["Spring".into()] };
    assert_eq!(to_text("list", &book), Ok(("leaf\n".into(), vec![notice])));
}

#[test]
fn other_files_are_refused_by_kind() {
    for (bytes, kind) in [
        (b"\x89PNG\r\n".to_vec(), Kind::Picture),
        (b"%PDF-1.7".to_vec(), Kind::Pdf),
        (b"{\\rtf1 cat}".to_vec(), Kind::Document),
        (archive(&[("word/document.xml", "cat")]), Kind::Document),
        (b"\xD0\xCF\x11\xE0".to_vec(), Kind::OldOffice),
        (archive(&[("list.txt", "cat")]), Kind::Archive),
        ((0..=255).collect(), Kind::Binary),
    ] {
        assert_eq!(to_text("list", &bytes), Err(Error::NotText { name: "list".into(), kind }));
    }
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn a_damaged_workbook_is_never_misread(place: prop::sample::Index, byte: u8) {
        let mut book = xlsx(&[("List", &[("A1", "cat")])]);
        *place.get_mut(&mut book) = byte;
        if let Ok((text, _)) = to_text("list", &book) {
            prop_assert_eq!(text, "cat\n");
        }
    }
}

#[test]
fn a_guessed_encoding_is_named_and_a_sheets_cell_stays_one_word() {
    let (_, notices) =
        to_text("list", &encoding_rs::WINDOWS_1251.encode("кошка\rсобака\rлошадь").0).unwrap();
    assert_eq!(notices, [Notice::GuessedEncoding { name: "windows-1251".into() }]);
    let cells = [("A1", "Paris"), ("A2", "Portland, Oregon"), ("A3", "Rome")];
    assert_eq!(list_in(&xlsx(&[("List", &cells)])), "Paris ¦ Portland, Oregon ¦ Rome");
}
