//! Small inputs that ask for gigabytes, or for the whole stack.

use gridwright::kinds::link;
use gridwright::limits::{FILE_BYTES, LINK_BYTES};
use gridwright::session::backup;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};

use super::{BUILD, CONVERT, assert_refused, capped, rows, run, xd};
use crate::lists::workbooks::{ods, ods_of, xlsx};
use crate::readers::checks::packing::{linked, sealed, zipped};
use crate::support::archive;

const DEEP: usize = 1_000_000;
const BOMB_MEGABYTES: usize = 3 * 1024;
const SMALLEST_JPZ: &str =
    "<rectangular-puzzle><crossword><grid width='2' height='2'/></crossword></rectangular-puzzle>";

/// Gigabytes of spaces, deflated. A flushed block stands alone, so one can be repeated.
fn deflated_spaces() -> Vec<u8> {
    const LAST_BLOCK: [u8; 2] = [3, 0];
    const PROBES: u32 = 128;
    let mut block = Vec::new();
    let spaces = vec![b' '; 1 << 20];
    compress_to_output(&mut CompressorOxide::new(PROBES), &spaces, TDEFLFlush::Full, |bytes| {
        block.extend_from_slice(bytes);
        true
    });
    [block.repeat(BOMB_MEGABYTES), LAST_BLOCK.into()].concat()
}

/// An archive of `members`, the last of which unpacks to gigabytes and says that it has `declared`.
fn zip_bomb(members: &str, declared: u32) -> Vec<u8> {
    const DEFLATED: [u8; 2] = [8, 0];
    let bomb = deflated_spaces();
    // It is stored as it is, and then both of its headers are made to say otherwise.
    let mut file = zipped(&format!("{members}\n{}", "?".repeat(bomb.len())));
    let [local, central] = [b"PK\x03\x04", b"PK\x01\x02"]
        .map(|signature| file.windows(4).rposition(|it| it == signature).unwrap());
    for method in [local + 8, central + 10] {
        file[method..][..2].copy_from_slice(&DEFLATED);
        file[method + 14..][..4].copy_from_slice(&declared.to_le_bytes());
    }
    let start = file.windows(16).position(|it| it == [b'?'; 16]).unwrap();
    file[start..][..bomb.len()].copy_from_slice(&bomb);
    file
}

/// For the readers that the command line lacks: runs the test `name` again, under the caps.
fn under_caps(name: &str, test: fn()) {
    const SIGN: &str = "GRIDWRIGHT_TEST_IS_CAPPED";
    if std::env::var_os(SIGN).is_some() {
        return test();
    }
    let mut again = capped(std::env::current_exe().unwrap());
    let output = again.args(["--exact", &format!("limits::bombs::{name}")]).env(SIGN, "1").output();
    let output = output.unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"), "{output:?}");
}

#[test]
fn a_zip_that_unpacks_to_gigabytes() {
    for (words, members) in [
        (CONVERT, "@@ puzzle.xml"),
        (BUILD, "@@ xl/workbook.xml\n@@ xl/sharedStrings.xml"),
        (BUILD, "@@ mimetype\napplication/vnd.oasis.opendocument.spreadsheet\n@@ content.xml"),
    ] {
        let honest = (BOMB_MEGABYTES << 20) as u32;
        assert_refused(&run(words, zip_bomb(members, honest)), "more than the limit of 64 MB");
        assert_refused(&run(words, zip_bomb(members, 100)), "damaged");
    }
}

#[test]
fn a_zip_that_unpacks_to_the_limit() {
    let padded = |size: usize| {
        archive(&[("puzzle.xml", SMALLEST_JPZ.to_owned() + &" ".repeat(size - SMALLEST_JPZ.len()))])
    };
    let output = run(CONVERT, padded(FILE_BYTES));
    assert!(output.status.success(), "{output:?}");
    assert_refused(&run(CONVERT, padded(FILE_BYTES + 1)), "more than the limit of 64 MB");
}

#[test]
fn a_link() {
    under_caps("a_link", || {
        let padded = |size: usize| {
            let mut json = br#"{"s":[["","","",""],["A B"],[],[false,false]]}"#.to_vec();
            json.resize(size, b' ');
            link::read(&linked(&json)).map(|puzzle| puzzle.kind())
        };
        assert_eq!(padded(LINK_BYTES), Ok("Word search"));
        assert_eq!(padded(LINK_BYTES + 1), Err(link::Error::TooLarge));
        assert_eq!(link::read(&sealed(deflated_spaces())), Err(link::Error::TooLarge));
        assert!(link::Error::TooLarge.to_string().contains("limit of 1 MB"));
    });
}

#[test]
fn deep_nesting_in_a_link_or_backup() {
    under_caps("deep_nesting_in_a_link_or_backup", || {
        let nest = "[".repeat(DEEP);
        let json = format!(r#"{{"s":{nest}"#);
        assert_eq!(link::read(&linked(json.as_bytes())), Err(link::Error::Damaged));
        let json = format!(r#"{{"format":"gridwright-backup","version":1,"records":{nest}"#);
        assert_eq!(backup::read(&json), Err(backup::Error::NotABackup));
    });
}

#[test]
fn deep_nesting_in_a_file() {
    let json = format!(r#"{{"version":"http://ipuz.org/v2","puzzle":{}"#, "[".repeat(DEEP));
    assert_refused(&run(CONVERT, json), ".ipuz file is damaged");
    for opening in
        ["<a>", "<a b='/>'>", "<a>/>", "<a><!--</a>-->", "<a><![CDATA[</a>]]>", "<a><?b </a>?>"]
    {
        let xml = format!("<rectangular-puzzle>{}", opening.repeat(DEEP));
        assert_refused(&run(CONVERT, xml), "nested too deeply");
    }
    let nest = "<a>".repeat(DEEP);
    assert_refused(&run(BUILD, ods_of(&nest)), "damaged");
    assert_refused(&run(BUILD, xlsx(&[("List", &[("A1", &format!("{nest}<"))])])), "damaged");
}

#[test]
fn entities_that_expand() {
    let entity =
        |level: usize| format!("<!ENTITY e{level} '{}'>", format!("&e{};", level - 1).repeat(10));
    let laughs =
        format!("<!DOCTYPE a [<!ENTITY e0 'ha'>{}]>", (1..10).map(entity).collect::<String>());
    let jpz = laughs.clone() + &SMALLEST_JPZ.replace("<crossword>", "&e9;<crossword>");
    assert_refused(&run(CONVERT, jpz), ".jpz file is damaged");
    assert_refused(&run(BUILD, ods(&[(1, 1, &[&format!("{laughs}&e9;")])])), "damaged");
    assert_refused(&run(BUILD, xlsx(&[("List", &[("A1", &format!("{laughs}&e9;"))])])), "damaged");
}

#[test]
fn a_cell_in_the_far_corner() {
    let book = xlsx(&[("List", &[("A1", "cat"), ("A2", "act"), ("XFD1048576", "tack")])]);
    let output = run("build input --steps 5", book);
    assert!(String::from_utf8_lossy(&output.stdout).contains("3 of 3 words"), "{output:?}");
    let sheet = ods(&[(1, 1, &["cat"]), (1_048_574, 1, &[]), (1, 16_383, &["hen"])]);
    assert_refused(&run(BUILD, sheet), "limit of 64 MB");
}

#[test]
fn cells_that_repeat() {
    const ROWS: &str = "table:number-rows-repeated";
    const WIDE: &str = "table:number-columns-repeated='16384'";
    let row = |of_row: &str, of_cell: &str, inside: &str| {
        format!(
            "<table:table-row {of_row}><table:table-cell {WIDE} {of_cell}>{inside}</table:table-cell></table:table-row>"
        )
    };
    let (many, number) = (format!("{ROWS}='5000'"), "office:value='1'");
    for rows in [
        row(&many, number, ""),
        row(&format!("note=\"{ROWS}='1'\" {many}"), number, ""),
        row(&format!("{ROWS}='0'"), number, "").repeat(5_000),
        (row("", number, "") + "<!-- </table:table> -->").repeat(5_000),
        row("", &format!("office:date-value='{}'", "9".repeat(100_000)), ""),
        row("", "office:value-type='string'", "<text:s text:c='32000'/>"),
    ] {
        assert_refused(&run(BUILD, ods_of(&rows)), "limit of 64 MB");
    }
    let nested = row(
        "",
        "office:value-type='string'",
        &format!("<table:table-cell>{}</table:table-cell>", "a".repeat(100_000)),
    );
    assert_refused(&run(BUILD, ods_of(&nested)), "damaged");
}

#[test]
fn parts_of_a_puzzle_that_repeat() {
    let rebus = format!("Rebus: 1={}", "A".repeat(1 << 20));
    assert_refused(&run(CONVERT, xd(&rebus, &rows("1", 100, 100), "Aa")), "limit of 100 letters");
    let json = format!(
        r#"{{"version":"http://ipuz.org/v2","puzzle":[{}]}}"#,
        r#"{"":0},"#.repeat(2 * DEEP)
    );
    assert_refused(&run(CONVERT, json), "more parts than any puzzle");
}
