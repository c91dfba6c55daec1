//! How much memory an ODS file asks for.
//!
//! calamine lays out each ODS sheet as a full rectangle on opening the file, and a few bytes of
//! "repeat this row" can ask for gigabytes. So the tags are added up first.

use calamine::Data;

/// The bytes that the sheets of `content.xml` take once every repeat is written out.
pub(super) fn expanded_bytes(content: &str) -> u64 {
    let (mut row, mut column) = (0_u64, 0_u64);
    let (mut height, mut width) = (0_u64, 0_u64);
    let (mut row_repeats, mut cell_repeats) = (0, 0);
    let (mut cells, mut text) = (0_u64, 0_u64);
    for piece in content.split('<') {
        let name = piece.split(|c: char| c.is_whitespace() || c == '>').next();
        match name.unwrap_or_default() {
            "table:table-row" => {
                row_repeats = count(piece, "table:number-rows-repeated");
                (row, column) = (row + row_repeats, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                cell_repeats = count(piece, "table:number-columns-repeated");
                column += cell_repeats;
                if ["office:", "table:formula"].iter().any(|value| piece.contains(value)) {
                    (height, width) = (row, width.max(column));
                    let values = attribute(piece, "office:string-value").len()
                        + attribute(piece, "table:formula").len();
                    text = text.saturating_add(repeated(values as u64, row_repeats, cell_repeats));
                }
            }
            "/table:table" => {
                cells = cells.saturating_add(height.saturating_mul(width));
                (row, height, width, cell_repeats) = (0, 0, 0, 0);
            }
            name => {
                let spaces = if name == "text:s" { count(piece, "text:c") } else { 0 };
                let written = piece.split_once('>').map_or(0, |(_, after)| after.trim().len());
                let bytes = repeated(spaces + written as u64, row_repeats, cell_repeats);
                text = text.saturating_add(bytes);
            }
        }
    }
    cells.saturating_mul(size_of::<Data>() as u64).saturating_add(text)
}

fn repeated(bytes: u64, rows: u64, columns: u64) -> u64 {
    bytes.saturating_mul(rows).saturating_mul(columns)
}

fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    tag.split_once(name).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1)).unwrap_or_default()
}

fn count(tag: &str, name: &str) -> u64 {
    match attribute(tag, name) {
        "" => 1,
        digits => digits.parse().unwrap_or(u32::MAX).into(),
    }
}
