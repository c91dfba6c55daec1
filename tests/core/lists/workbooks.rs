//! XLSX and ODS files, built here byte by byte.

use crate::support::archive;

/// A workbook of named sheets, whose cells are given as ("B2", "text") in row order.
pub fn xlsx(sheets: &[(&str, &[(&str, &str)])]) -> Vec<u8> {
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
pub fn ods(rows: &[(u32, u32, &[&str])]) -> Vec<u8> {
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
    ods_of(&rows.iter().map(row).collect::<String>())
}

/// A sheet whose rows are given as XML.
pub fn ods_of(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name='List'>{rows}</table:table>\
         </office:document-content>"
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}
