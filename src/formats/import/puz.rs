//! Reading the binary .puz format. Its layout is described beside the writer.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::Error;
use super::bounds::{check_cell, checked_size};
use super::transcript::Transcript;
use crate::formats::export::puz::checksum;
use crate::grid::Grid;
use crate::kinds::crossword::{Cell, Light};
use crate::kinds::{Info, Puzzle};

pub const FORMAT: &str = ".puz";
const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const CHECKSUM_BYTES: usize = 2;
const HEADER_BYTES: usize = 0x34;
const VERSION: usize = 0x18;
const WIDTH: usize = 0x2C;
const CLUE_COUNT: usize = 0x2E;
const PUZZLE_TYPE: usize = 0x30;
const SOLUTION_STATE: usize = 0x32;
const DIAGRAMLESS: u16 = 0x0401;
const SCRAMBLED: u16 = 4;
const SECTION_NAME_BYTES: usize = 4;
/// The rebus cells, their letters, and the circles and given letters.
const NEEDED_SECTIONS: [&[u8]; 3] = [b"GRBS", b"RTBL", b"GEXT"];
/// What programs write for a letter that is not known.
const UNKNOWN: [u8; 2] = [b'-', b'?'];
const GIVEN_FLAG: u8 = 0x40;
const CIRCLED_FLAG: u8 = 0x80;

/// Where the puzzle starts, since real files have preambles.
pub fn start(bytes: &[u8]) -> Option<usize> {
    bytes.windows(MAGIC.len()).position(|window| window == MAGIC)?.checked_sub(CHECKSUM_BYTES)
}

struct Cursor<'a> {
    rest: &'a [u8],
    encoding: &'static Encoding,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.rest.split_off(..count).ok_or_else(|| Error::cut_off(FORMAT))
    }

    fn string(&mut self) -> Result<String, Error> {
        let length = self.rest.iter().take_while(|&&byte| byte != 0).count();
        let bytes = self.take(length + 1)?;
        Ok(self.decode(&bytes[..length]))
    }

    fn decode(&self, bytes: &[u8]) -> String {
        // Version 1 files often hold UTF-8, which Windows-1252 is all but never by chance.
        let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { self.encoding };
        encoding.decode_without_bom_handling(bytes).0.trim().to_owned()
    }

    /// The extra sections by name. Whatever trails them is not part of the puzzle.
    fn sections(&mut self) -> Result<BTreeMap<&'a [u8], &'a [u8]>, Error> {
        let mut sections = BTreeMap::new();
        while let Some(start) = self.rest.chunks(SECTION_NAME_BYTES).next() {
            let is_needed = NEEDED_SECTIONS.iter().any(|name| name.starts_with(start));
            match self.section() {
                Ok((name, data)) => drop(sections.insert(name, data)),
                Err(error) if is_needed => return Err(error),
                Err(_) => break,
            }
        }
        let has_rebuses =
            sections.get(&b"GRBS"[..]).is_some_and(|it| it.iter().any(|&key| key > 0));
        if has_rebuses && !sections.contains_key(&b"RTBL"[..]) {
            return Err(Error::cut_off(FORMAT));
        }
        Ok(sections)
    }

    fn section(&mut self) -> Result<(&'a [u8], &'a [u8]), Error> {
        let (name, length_and_checksum) = (self.take(SECTION_NAME_BYTES)?, self.take(4)?);
        let data = self.take(number(length_and_checksum, 0).into())?;
        self.rest.split_off_first();
        Ok((name, data))
    }
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

pub fn read(bytes: &[u8]) -> Result<(Puzzle, Vec<String>), Error> {
    let encoding = if bytes.get(VERSION) >= Some(&b'2') { UTF_8 } else { WINDOWS_1252 };
    let mut cursor = Cursor { rest: bytes, encoding };
    let header = cursor.take(HEADER_BYTES)?;
    let size = checked_size(FORMAT, header[WIDTH + 1].into(), header[WIDTH].into())?;
    let solution = cursor.take(size.area())?;
    let shown = cursor.take(size.area())?;
    if number(header, PUZZLE_TYPE) == DIAGRAMLESS {
        return Err(Error::Unsupported("diagramless".into()));
    }
    let strings = cursor.rest;
    let [title, author, copyright] = [cursor.string()?, cursor.string()?, cursor.string()?];
    let texts = (0..number(header, CLUE_COUNT)).map(|_| cursor.string());
    let texts = texts.collect::<Result<Vec<_>, _>>()?;
    let is_intact = has_right_checksum(header, [solution, shown], strings);
    // Old files end without notes.
    let notes = cursor.string().or_else(|cut| is_intact.then(String::new).ok_or(cut))?;
    let notes = notes.replace("\r\n", "\n");
    let sections = cursor.sections()?;
    let layer = |name: &[u8], index| sections.get(name).and_then(|it| it.get(index)).copied();
    let table = cursor.decode(sections.get(&b"RTBL"[..]).copied().unwrap_or_default());
    let rebuses: BTreeMap<u8, _> = (table.split(';').filter_map(|entry| entry.split_once(':')))
        .filter_map(|(key, text)| Some((key.trim().parse().ok()?, text)))
        .collect();
    rebuses.values().copied().try_for_each(check_cell)?;

    let state = number(header, SOLUTION_STATE);
    let grid = Grid::from_fn(size, |position| {
        let index = size.index_of(position);
        if matches!(solution[index], b'.' | b':') {
            return Cell::Block;
        }
        let flags = layer(b"GEXT", index).unwrap_or(0);
        let rebus = layer(b"GRBS", index).and_then(|key| rebuses.get(&key.checked_sub(1)?));
        let letter = WINDOWS_1252.decode_without_bom_handling(&solution[index..=index]).0;
        let given = flags & GIVEN_FLAG != 0 && shown[index] == solution[index];
        let is_known =
            (state == 0 || given) && (rebus.is_some() || !UNKNOWN.contains(&solution[index]));
        let solution =
            if is_known { rebus.map_or(&*letter, |it| it).trim() } else { "" }.to_owned();
        Cell::Light(Light {
            solution,
            given,
            circled: flags & CIRCLED_FLAG != 0,
            ..Light::default()
        })
    });
    let mut transcript = Transcript::new(Info { title, author, copyright, notes }, grid);
    let slots = transcript.crossword.slots();
    if slots.len() != texts.len() {
        let what = format!("it has {} clues for {} entries", texts.len(), slots.len());
        return Err(Error::damaged(FORMAT, what));
    }
    for (slot, text) in slots.iter().zip(texts) {
        transcript.add_clue(slot.name.axis, &[slot.name], text);
    }
    if state == 0
        && transcript.crossword.lights().all(|(_, light)| light.solution.is_empty())
        && solution.contains(&b'?')
    {
        transcript.note("The file has no solution, so the puzzle opens without one.");
    }
    if state == SCRAMBLED {
        transcript.note("The solution is locked, so the puzzle opens without it.");
    }
    if !is_intact {
        transcript.note(
            "The file's checksum is wrong, so it may be damaged. Check its letters and clues.",
        );
    }
    if shown.iter().any(u8::is_ascii_alphanumeric)
        && !transcript.crossword.lights().any(|it| it.1.given)
    {
        transcript.note("A solver's letters in the file were left out.");
    }
    transcript.finish_lines()
}

/// Some programs write wrong checksums into sound files, so a mismatch is no reason to refuse one.
fn has_right_checksum(header: &[u8], grids: [&[u8]; 2], strings: &[u8]) -> bool {
    let mut checked = [&header[WIDTH..], grids[0], grids[1]].concat();
    let mut strings = strings.split_inclusive(|&byte| byte == 0);
    let is_filled = |string: &&[u8]| string.len() > 1;
    checked.extend(strings.by_ref().take(3).filter(is_filled).flatten());
    let clues = strings.by_ref().take(number(header, CLUE_COUNT).into());
    checked.extend(clues.flatten().filter(|&&byte| byte != 0));
    // The notes count only from version 1.3.
    let without_notes = checksum(&checked);
    checked.extend(strings.next().filter(is_filled).unwrap_or_default());
    [without_notes, checksum(&checked)].contains(&number(header, 0))
}
