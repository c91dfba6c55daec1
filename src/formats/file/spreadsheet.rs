//! XLSX and ODS workbooks as tab-separated text.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use csv::QuoteStyle;
use zip::ZipArchive;

use super::{Error, Kind, Notice, ods_extent};
use crate::limits::{FILE_BYTES, SEARCH_SIDE};

type Source<'a> = Cursor<&'a [u8]>;

/// The filled cells of a sheet, by row and then by column.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// An [`Error`] that has yet to be given the file's name.
enum Failure {
    UnpacksTooLarge,
    TooSpreadOut,
    NotText(Kind),
    Unreadable,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(_: E) -> Self {
        Self::Unreadable
    }
}

/// The first sheet that has cells. Hidden sheets come last.
pub(super) fn to_text(name: &str, bytes: &[u8]) -> Result<(String, Vec<Notice>), Error> {
    read_archive(Cursor::new(bytes)).map_err(|failure| {
        let name = name.into();
        match failure {
            Failure::UnpacksTooLarge => Error::UnpacksTooLarge { name },
            Failure::TooSpreadOut => Error::TooSpreadOut { name },
            Failure::NotText(kind) => Error::NotText { name, kind },
            Failure::Unreadable => Error::Unreadable { name },
        }
    })
}

fn read_archive(source: Source) -> Result<(String, Vec<Notice>), Failure> {
    let mut archive = ZipArchive::new(source.clone())?;
    check_unpacked_size(&mut archive)?;
    let media_type = member(&mut archive, "mimetype").unwrap_or_default();
    if media_type.contains("opendocument.spreadsheet") {
        let bytes = ods_extent::expanded_bytes(&member(&mut archive, "content.xml")?);
        if bytes.ok_or(Failure::Unreadable)? > FILE_BYTES as u64 {
            return Err(Failure::TooSpreadOut);
        }
        first_sheet(Ods::new(source)?, ods_cells)
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        first_sheet(Xlsx::new(source)?, xlsx_cells)
    } else if media_type.contains("opendocument.text")
        || archive.index_for_name("word/document.xml").is_some()
    {
        Err(Failure::NotText(Kind::Document))
    } else {
        Err(Failure::NotText(Kind::Archive))
    }
}

/// The sizes that an archive declares may be false, so its members are unpacked and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Source>) -> Result<(), Failure> {
    let mut room = FILE_BYTES as u64;
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index)?.take(room + 1), &mut io::sink())?;
        room = room.checked_sub(size).ok_or(Failure::UnpacksTooLarge)?;
    }
    Ok(())
}

fn member(archive: &mut ZipArchive<Source>, path: &str) -> Result<String, Failure> {
    Ok(io::read_to_string(archive.by_name(path)?)?)
}

fn first_sheet<'a, Book: Reader<Source<'a>>>(
    mut book: Book,
    cells_of: fn(&mut Book, &str) -> Result<Cells, Failure>,
) -> Result<(String, Vec<Notice>), Failure> {
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let mut first = None;
    let mut unread = Vec::new();
    for sheet in sheets {
        let cells = cells_of(&mut book, &sheet.name)?;
        match first {
            _ if cells.is_empty() => {}
            None => first = Some((sheet.name, tab_separated(&cells)?)),
            Some(_) => unread.push(sheet.name),
        }
    }
    let (read, text) = first.unwrap_or_default();
    let notice = (!unread.is_empty()).then_some(Notice::OtherSheets { read, unread });
    Ok((text, notice.into_iter().collect()))
}

/// Cell by cell, because a whole range takes memory for the empty cells too.
fn xlsx_cells(book: &mut Xlsx<Source>, sheet: &str) -> Result<Cells, Failure> {
    let mut reader = book.worksheet_cells_reader(sheet)?;
    let mut cells = Cells::new();
    // Any number of cells may share one long string.
    let mut room = FILE_BYTES;
    while let Some(cell) = reader.next_cell()? {
        if let Some(text) = shown(&DataRef::clone(cell.get_value()).into()) {
            room = room.checked_sub(text.len()).ok_or(Failure::UnpacksTooLarge)?;
            let (row, column) = cell.get_position();
            cells.entry(row).or_default().insert(column, text);
        }
    }
    Ok(cells)
}

fn ods_cells(book: &mut Ods<Source>, sheet: &str) -> Result<Cells, Failure> {
    let range = book.worksheet_range(sheet)?;
    let (top, left) = range.start().unwrap_or_default();
    let mut cells = Cells::new();
    for (row, column, value) in range.used_cells() {
        if let Some(text) = shown(value) {
            cells.entry(top + row as u32).or_default().insert(left + column as u32, text);
        }
    }
    Ok(cells)
}

/// What a cell shows, unless it is blank.
fn shown(value: &Data) -> Option<String> {
    let text = match value {
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        // The readers take any tab for the end of a cell.
        other => other.to_string().replace('\t', " "),
    };
    (!text.trim().is_empty()).then_some(text)
}

/// Row N is line N, so that messages name the right row. Empty columns at the left are dropped.
fn tab_separated(cells: &Cells) -> Result<String, Failure> {
    let columns = || cells.values().flat_map(BTreeMap::keys).copied();
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    let (top, bottom) = (cells.keys().min().unwrap_or(&0), cells.keys().max().unwrap_or(&0));
    // The blank cells of a grid matter, so whatever may be one is written as a full rectangle.
    let may_be_grid = ((right - left).max(bottom - top) as usize) < SEARCH_SIDE;
    let mut text = Vec::new();
    for number in 0..=*bottom {
        let row = cells.get(&number);
        let last_filled = row.and_then(|row| row.keys().next_back().copied());
        let last = if may_be_grid && number >= *top { Some(right) } else { last_filled };
        if text.len() as u64 + u64::from(last.map_or(0, |last| last - left)) > FILE_BYTES as u64 {
            return Err(Failure::TooSpreadOut);
        }
        match last.filter(|&last| row.is_some() || last > left) {
            Some(last) => {
                let field =
                    |column| row.and_then(|row| row.get(&column)).map_or("", String::as_str);
                // In a single column there is no tab to show that "Washington, D.C." is one cell.
                let is_lone_phrase = left == right && field(left).contains(", ");
                let style = if is_lone_phrase { QuoteStyle::Always } else { QuoteStyle::Necessary };
                let mut writer = csv::WriterBuilder::new()
                    .delimiter(b'\t')
                    .quote_style(style)
                    .from_writer(&mut text);
                writer.write_record((left..=last).map(field))?;
                writer.flush()?;
            }
            None => text.push(b'\n'),
        }
    }
    Ok(String::from_utf8(text)?)
}
