//! How much memory an ODS file asks for.
//!
//! calamine lays out each ODS sheet as a full rectangle on opening the file, and a few bytes of
//! "repeat this row" can ask for gigabytes. So the tags are added up first, with calamine's own
//! XML parser, since another might be made to see different ones.

use std::num::Saturating;

use calamine::Data;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

type Count = Saturating<u64>;

const TABLE: &str = "table:table";
const ROW: &str = "table:table-row";
const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];
const CELL_BYTES: Count = Saturating(size_of::<Data>() as u64);

/// The bytes that the sheets of `content.xml` take once every repeat is written out, or `None` if
/// it is damaged.
pub(super) fn expanded_bytes(content: &str) -> Option<u64> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let [mut row, mut column, mut height, mut width] = [Count::default(); 4];
    let [mut row_repeats, mut bytes] = [Count::default(); 2];
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) if tag.name().0 == ROW => {
                row_repeats = count(&tag, "table:number-rows-repeated")?;
                (row, column) = (row + row_repeats, Saturating(0));
            }
            Event::Start(tag) if CELLS.contains(&tag.name().0) => {
                let repeats = count(&tag, "table:number-columns-repeated")?;
                let text = value_bytes(&tag)? + text_bytes(&mut reader)?;
                column += repeats;
                if text.0 > 0 {
                    (height, width) = (row, width.max(column));
                    bytes += text * repeats * row_repeats;
                }
            }
            Event::End(tag) if tag.name().0 == TABLE => {
                bytes += height * width * CELL_BYTES;
                [row, height, width] = Default::default();
            }
            Event::Eof => return Some((bytes + height * width * CELL_BYTES).0),
            _ => {}
        }
    }
}

/// Of the attributes that give a cell a value. Even an empty one counts for something.
fn value_bytes(cell: &BytesStart) -> Option<Count> {
    let mut bytes = Saturating(0);
    for attribute in cell.attributes().with_checks(false) {
        let attribute = attribute.ok()?;
        if attribute.key.0.contains("value") || attribute.key.0 == "table:formula" {
            bytes += attribute.value.len() as u64 + 1;
        }
    }
    Some(bytes)
}

/// Reads to the end of a cell. No spreadsheet puts a cell inside another, and calamine would lose
/// its place if one did.
fn text_bytes(reader: &mut Reader<&[u8]>) -> Option<Count> {
    let mut bytes = Saturating(0);
    loop {
        bytes += match reader.read_event().ok()? {
            Event::End(tag) if CELLS.contains(&tag.name().0) => return Some(bytes),
            Event::Start(tag) if CELLS.contains(&tag.name().0) => return None,
            Event::Start(tag) => count(&tag, "text:c")?,
            Event::End(_) => Saturating(0),
            Event::Eof => return None,
            text => Saturating(text.len() as u64),
        };
    }
}

/// At least 1, since a row that is repeated no times is read all the same.
fn count(tag: &BytesStart, name: &str) -> Option<Count> {
    let given = tag.try_get_attribute(name).ok()?;
    Some(Saturating(given.map_or(Ok(1), |it| it.value.parse()).ok()?.max(1)))
}
