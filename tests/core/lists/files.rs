//! Text files and spreadsheets, built here byte by byte.

use gridwright::formats::file::{Error, Kind, Notice, to_text};
use gridwright::formats::list::Overrides;
use gridwright::limits::FILE_BYTES;
use proptest::prelude::*;

use super::brief;
use crate::support::{archive, seeded_cases};

fn list_in(bytes: &[u8]) -> String {
    brief(&to_text("list", bytes).unwrap().0, &Overrides::default())
}

/// A workbook of named sheets, whose cells are given as ("B2", "text") in row order.
fn xlsx(sheets: &[(&str, &[(&str, &str)])]) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let cell = |(place, text): &(&str, &str)| {
        let row = place.trim_start_matches(char::is_alphabetic);
        match text.parse::<f64>() {
            Ok(_) => format!("<row r='{row}'><c r='{place}'><v>{text}</v></c></row>"),
            Err(_) => format!(
                "<row r='{row}'><c r='{place}' t='inlineStr'><is><t>{text}</t></is></c></row>"
            ),
        }
    };
    let link = |id: &str, kind: &str, target: &str| {
        format!("<Relationship Id='{id}' Type='{SCHEMA}/{kind}' Target='{target}'/>")
    };
    let (mut members, mut names, mut links) = (Vec::new(), String::new(), String::new());
    for (name, cells) in sheets {
        let rows: String = cells.iter().map(cell).collect();
        let path = format!("worksheets/{name}.xml");
        names += &format!("<sheet name='{name}' r:id='{name}'/>");
        links += &link(name, "worksheet", &path);
        members.push((
            format!("xl/{path}"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root = link("book", "officeDocument", "xl/workbook.xml");
    members.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        (
            "xl/workbook.xml".into(),
            format!("<workbook xmlns:r='{SCHEMA}'><sheets>{names}</sheets></workbook>"),
        ),
    ]);
    archive(&members)
}

/// A sheet of rows, each repeated some times, with some empty cells before its texts.
fn ods(rows: &[(u32, u32, &[&str])]) -> Vec<u8> {
    let cell = |text: &&str| {
        format!(
            "<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |(repeats, indent, texts): &(u32, u32, &[&str])| {
        format!(
            "<table:table-row table:number-rows-repeated='{repeats}'>\
             <table:table-cell table:number-columns-repeated='{indent}'/>{}</table:table-row>",
            texts.iter().map(cell).collect::<String>()
        )
    };
    let content = format!(
        "<office:document-content><table:table table:name='List'>{}</table:table>\
         </office:document-content>",
        rows.iter().map(row).collect::<String>()
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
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
fn a_cell_in_the_far_corner_is_read_or_refused_by_name() {
    let book = xlsx(&[("List", &[("A1", "cat"), ("A2", "dog"), ("XFD1048576", "hen")])]);
    assert_eq!(list_in(&book), "cat ¦ dog ¦ hen");
    let sheet = ods(&[(1, 1, &["cat"]), (1_048_574, 1, &[]), (1, 16_383, &["hen"])]);
    assert_eq!(to_text("list", &sheet), Err(Error::TooSpreadOut { name: "list".into() }));
}

#[test]
fn files_past_the_limit_are_refused() {
    let name = || "list".to_string();
    let bytes = vec![b'a'; FILE_BYTES + 1];
    assert_eq!(to_text("list", &bytes), Err(Error::TooLarge { name: name() }));
    let packed = archive(&[("xl/workbook.xml", bytes)]);
    assert_eq!(to_text("list", &packed), Err(Error::UnpacksTooLarge { name: name() }));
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
