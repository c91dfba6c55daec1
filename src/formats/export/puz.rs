//! The binary .puz format of Across Lite.
//!
//! A header with checksums is followed by the solution and the solver's grid at one byte a cell,
//! then strings that end in NUL, then extra sections. Numbers are not stored: there is one clue for
//! each slot, by number, across first.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_segmentation::UnicodeSegmentation;

use super::clue_list::listed_clues;
use super::report::{any_light, left_out_of_clues};
use super::{Error, Format, Notice, one_line};
use crate::kinds::Info;
use crate::kinds::crossword::{Cell, Crossword};

const BLOCK: u8 = b'.';
/// An unknown letter. Some programs ignore `NO_SOLUTION`, and would take any letter for an answer.
const BLANK: u8 = b'-';
/// Stands in the solution for a letter that only the rebus table can hold.
const STAND_IN: u8 = b'X';
/// A rebus key has two digits.
const REBUS_KEYS: u8 = 100;
const ORDINARY_PUZZLE: u16 = 1;
const NO_SOLUTION: u16 = 2;
const GIVEN_FLAG: u8 = 0x40;
const CIRCLED_FLAG: u8 = 0x80;

pub fn write(crossword: &Crossword) -> Result<(Vec<u8>, Vec<Notice>), Error> {
    if crossword.has_bars() {
        return Err(Error::Bars(Format::Puz));
    }
    let size = crossword.grid.size();
    let (Ok(width), Ok(height)) = (u8::try_from(size.cols), u8::try_from(size.rows)) else {
        return Err(Error::TooLarge { format: Format::Puz, limit: u8::MAX.into() });
    };
    let mut notices = Vec::new();
    let clues = clues(crossword, &mut notices);
    let encoding = narrowest_encoding(crossword, &clues);
    let cells = Cells::of(crossword, encoding)?;
    let (strings, checked_strings) = strings(&crossword.info, &clues, encoding);
    let has_blanks = any_light(crossword, |light| light.solution.is_empty());
    let has_answers = any_light(crossword, |light| !light.given && !light.solution.is_empty());
    let unsolved = has_blanks && !has_answers;

    let mut dimensions = vec![width, height];
    // Slots take two cells or more and a gap, so 255 × 255 cells hold fewer than 65,536 of them.
    for field in [clues.len() as u16, ORDINARY_PUZZLE, if unsolved { NO_SOLUTION } else { 0 }] {
        dimensions.extend(field.to_le_bytes());
    }
    let mut file = header([&dimensions, &cells.solution, &cells.shown, &checked_strings], encoding);
    for part in [&dimensions, &cells.solution, &cells.shown, &strings] {
        file.extend(part);
    }
    cells.append_sections(&mut file, encoding);

    let remarks = [
        (Notice::OmittedCellsAsBlocks, crossword.grid.cells().contains(&Cell::Omitted)),
        (Notice::LettersAsRebus, cells.rebus_table.iter().any(|s| s.graphemes(true).count() == 1)),
        (Notice::NoSolution, unsolved),
        (Notice::BlanksInSolution, has_blanks && has_answers),
    ];
    notices.extend(remarks.into_iter().filter_map(|(notice, applies)| applies.then_some(notice)));
    notices.extend(left_out_of_clues(Format::Puz, crossword));
    Ok((file, notices))
}

fn clues(crossword: &Crossword, notices: &mut Vec<Notice>) -> Vec<String> {
    let mut by_number: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for clue in listed_clues(crossword) {
        if clue.segment.is_some() {
            let texts = by_number.entry((clue.name.number, clue.name.axis)).or_default();
            texts.push(clue.for_file());
        } else {
            notices.push(Notice::ClueWithoutSlot(clue.name));
        }
    }
    by_number.into_values().map(|texts| texts.join(" / ")).collect()
}

/// Many programs read only version 1, so version 2 is kept for text that needs it.
fn narrowest_encoding(crossword: &Crossword, clues: &[String]) -> &'static Encoding {
    let Info { title, author, copyright, notes } = &crossword.info;
    let unmappable = |text: &String| {
        let (bytes, _, is_lossy) = WINDOWS_1252.encode(text);
        // Version 1 files often hold UTF-8, so whatever looks like that is read as that.
        is_lossy || !bytes.is_ascii() && str::from_utf8(&bytes).is_ok()
    };
    let needs_unicode = [title, author, copyright, notes].into_iter().chain(clues).any(unmappable)
        || any_light(crossword, |light| unmappable(&light.solution));
    if needs_unicode { UTF_8 } else { WINDOWS_1252 }
}

/// The strings as they are stored, and as the checksums see them.
fn strings(info: &Info, clues: &[String], encoding: &'static Encoding) -> (Vec<u8>, Vec<u8>) {
    let (mut stored, mut checked) = (Vec::new(), Vec::new());
    let mut add = |text: &str, nul_is_checked: bool| {
        let bytes = encoding.encode(text).0;
        stored.extend(bytes.iter().chain(&[0]));
        checked.extend(bytes.iter());
        if nul_is_checked && !text.is_empty() {
            checked.push(0);
        }
    };
    for text in [&info.title, &info.author, &info.copyright] {
        add(&one_line(text), true);
    }
    for clue in clues {
        add(clue, false);
    }
    add(&info.notes.replace('\0', " "), true);
    (stored, checked)
}

/// Everything before the dimensions. `parts` are those, the two grids and the strings.
fn header(parts: [&[u8]; 4], encoding: &'static Encoding) -> Vec<u8> {
    const RESERVED_BYTES: usize = 16;
    let sums = parts.map(checksum);
    let (low, high) = (sums.map(|sum| sum.to_le_bytes()[0]), sums.map(|sum| sum.to_le_bytes()[1]));
    let mut header = checksum(&parts.concat()).to_le_bytes().to_vec();
    header.extend(b"ACROSS&DOWN\0");
    header.extend(sums[0].to_le_bytes());
    header.extend(low.iter().chain(&high).zip(b"ICHEATED").map(|(sum, mask)| sum ^ mask));
    header.extend(if encoding == UTF_8 { b"2.0\0" } else { b"1.3\0" });
    header.extend([0; RESERVED_BYTES]);
    header
}

pub(in crate::formats) fn checksum(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |sum: u16, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

/// The grid in layers of one byte a cell.
struct Cells<'a> {
    solution: Vec<u8>,
    /// What the solver starts with.
    shown: Vec<u8>,
    flags: Vec<u8>,
    /// A place in `rebus_table` counted from 1, or 0 in an ordinary cell.
    rebus: Vec<u8>,
    rebus_table: Vec<&'a str>,
}

impl<'a> Cells<'a> {
    fn of(crossword: &'a Crossword, encoding: &'static Encoding) -> Result<Self, Error> {
        let area = crossword.grid.size().area();
        let mut cells = Self {
            solution: vec![BLOCK; area],
            shown: vec![BLOCK; area],
            flags: vec![0; area],
            rebus: vec![0; area],
            rebus_table: Vec::new(),
        };
        for (index, (position, cell)) in crossword.grid.iter().enumerate() {
            let Some(light) = cell.light() else { continue };
            let solution = light.solution.as_str();
            let first = solution.chars().next().filter(|c| c.is_alphanumeric());
            let byte = first.and_then(|letter| one_byte(letter, encoding));
            if solution.chars().count() > usize::from(byte.is_some()) {
                cells.rebus[index] = cells
                    .rebus_number(solution)
                    .ok_or(Error::Cell { format: Format::Puz, position })?;
            }
            let given = light.given && !solution.is_empty();
            cells.solution[index] =
                if solution.is_empty() { BLANK } else { byte.unwrap_or(STAND_IN) };
            cells.shown[index] = if given { cells.solution[index] } else { BLANK };
            cells.flags[index] =
                u8::from(given) * GIVEN_FLAG + u8::from(light.circled) * CIRCLED_FLAG;
        }
        Ok(cells)
    }

    /// `None` if the table is full or cannot hold `solution`.
    fn rebus_number(&mut self, solution: &'a str) -> Option<u8> {
        const LONGEST_BYTES: usize = 600; // Keeps a full table within a section's 16-bit length.
        if solution.len() > LONGEST_BYTES || solution.contains([':', ';', '\0']) {
            return None;
        }
        if !self.rebus_table.contains(&solution) {
            self.rebus_table.push(solution);
        }
        let mut numbered = (1..=REBUS_KEYS).zip(&self.rebus_table);
        numbered.find(|(_, listed)| **listed == solution).map(|(number, _)| number)
    }

    fn append_sections(&self, file: &mut Vec<u8>, encoding: &'static Encoding) {
        if !self.rebus_table.is_empty() {
            let entries = self.rebus_table.iter().enumerate();
            let table: String = entries.map(|(key, text)| format!("{key:2}:{text};")).collect();
            append_section(file, b"GRBS", &self.rebus);
            append_section(file, b"RTBL", &encoding.encode(&table).0);
        }
        if self.flags.iter().any(|&flags| flags != 0) {
            append_section(file, b"GEXT", &self.flags);
        }
    }
}

fn one_byte(letter: char, encoding: &'static Encoding) -> Option<u8> {
    match *encoding.encode(&letter.to_string()).0 {
        [byte] => Some(byte),
        _ => None,
    }
}

fn append_section(file: &mut Vec<u8>, name: &[u8; 4], data: &[u8]) {
    file.extend(name);
    file.extend((data.len() as u16).to_le_bytes());
    file.extend(checksum(data).to_le_bytes());
    file.extend(data);
    file.push(0);
}
