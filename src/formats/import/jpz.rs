//! Reading Crossword Compiler's XML, plain or zipped. Namespaces are often wrong, and are ignored.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use quick_xml::events::Event;
use roxmltree::{Document, Node, ParsingOptions};

use super::bounds::checked_size;
use super::transcript::{FORMATTING_LOST, SHADING_LOST, Transcript};
use super::{Error, file};
use crate::formats::signature::is_jpz;
use crate::grid::{Axis, Direction, Grid, Position, Size, SlotName};
use crate::kinds::crossword::{Cell, Light};
use crate::kinds::{Info, Puzzle};
use crate::limits::FILE_BYTES;

pub const FORMAT: &str = ".jpz";
/// Far more than the largest grid needs, and few enough to keep in memory.
const MOST_NODES: u32 = 500_000;
/// The parser recurses for each level, so deeper nesting is refused before it starts.
const DEEPEST: usize = 64;

/// The XML in a zip archive that holds nothing else.
pub fn unzipped(name: &str, bytes: &[u8]) -> Result<Option<Vec<u8>>, Error> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).ok();
    let Some(mut archive) = archive else { return Ok(None) };
    // macOS adds a folder of its own to each archive.
    let is_file = |&index: &usize| {
        archive
            .name_for_index(index)
            .and_then(Result::ok)
            .is_some_and(|it| !it.starts_with("__MACOSX/") && !it.ends_with('/'))
    };
    let [only] = Vec::from_iter((0..archive.len()).filter(is_file))[..] else { return Ok(None) };
    let Ok(member) = archive.by_index(only) else { return Ok(None) };
    let mut xml = Vec::new();
    let outcome = member.take(FILE_BYTES as u64 + 1).read_to_end(&mut xml);
    if xml.len() > FILE_BYTES {
        return Err(file::Error::UnpacksTooLarge { name: name.into() }.into());
    }
    Ok((outcome.is_ok() && is_jpz(&String::from_utf8_lossy(&xml))).then_some(xml))
}

fn named<'a>(parent: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    parent.descendants().filter(move |node| node.tag_name().name() == name)
}

fn text_of(node: Node) -> String {
    let pieces = node.descendants().filter(Node::is_text).filter_map(|node| node.text());
    pieces.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn check_depth(xml: &str) -> Result<(), Error> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut depth = 0;
    while depth <= DEEPEST {
        match reader.read_event().map_err(|error| Error::damaged(FORMAT, error))? {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
    Err(Error::damaged(FORMAT, "its elements are nested too deeply"))
}

pub fn read(text: &str) -> Result<(Puzzle, Vec<String>), Error> {
    check_depth(text)?;
    // Crossword Compiler writes this entity without declaring it.
    let xml = text.trim_start().replace("&nbsp;", " ");
    let options =
        ParsingOptions { allow_dtd: false, nodes_limit: MOST_NODES, ..Default::default() };
    let document =
        Document::parse_with_options(&xml, options).map_err(|it| Error::damaged(FORMAT, it))?;
    let root = document.root();
    let grid =
        named(root, "grid").next().ok_or_else(|| Error::damaged(FORMAT, "it has no grid"))?;
    let kind = grid.parent_element().map_or("", |parent| parent.tag_name().name());
    if kind != "crossword" {
        return Err(Error::Unsupported(kind.into()));
    }
    let side = |name| grid.attribute(name).and_then(|side| side.parse().ok()).unwrap_or(0);
    let size = checked_size(FORMAT, side("height"), side("width"))?;
    let about =
        |name| named(root, "metadata").flat_map(|it| named(it, name)).map(text_of).collect();
    let instructions = named(root, "instructions").map(text_of);
    let notes = instructions.chain([about("description")]).collect::<Vec<String>>().join("\n");
    let (title, author, copyright) = (about("title"), about("creator"), about("copyright"));
    let info = Info { title, author, copyright, notes: notes.trim().into() };

    let mut transcript = Transcript::new(info, Grid::from_fn(size, |_| Cell::Omitted));
    let cells = || named(grid, "cell").filter_map(|it| Some((positions(it, size).next()?, it)));
    cells().for_each(|(position, node)| read_cell(&mut transcript, position, node));
    for (position, node) in cells() {
        let sides = [("top", Direction::N), ("right", Direction::E), ("bottom", Direction::S)];
        for (name, side) in sides.into_iter().chain([("left", Direction::W)]) {
            if node.attribute(format!("{name}-bar").as_str()) == Some("true") {
                transcript.add_bar(position, side);
            }
        }
    }
    read_clues(&mut transcript, root)?;
    transcript.finish()
}

fn read_cell(transcript: &mut Transcript, position: Position, node: Node) {
    transcript.add_label(position, node.attribute("number").unwrap_or_default());
    transcript.crossword.grid[position] = match node.attribute("type") {
        Some("void") => Cell::Omitted,
        Some("block" | "clue") => Cell::Block,
        _ => {
            let colour = node.attribute("background-color");
            let is_shaded = colour.is_some_and(|colour| !colour.eq_ignore_ascii_case("#ffffff"));
            if is_shaded {
                transcript.note(SHADING_LOST);
            }
            Cell::Light(Light {
                solution: node.attribute("solution").unwrap_or_default().to_uppercase(),
                given: node.attribute("hint") == Some("true"),
                circled: is_shaded || node.has_attribute("background-shape"),
                ..Light::default()
            })
        }
    };
}

/// The cells that an element's `x` and `y` name. Either may be a range, counted from 1.
fn positions(node: Node, size: Size) -> impl Iterator<Item = Position> + use<> {
    let range = |name, limit: usize| {
        let text = node.attribute(name).unwrap_or_default();
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let [first, last] = [first, last].map(|end| end.trim().parse().unwrap_or(0));
        first.max(1) - 1..last.min(limit)
    };
    let cols = range("x", size.cols);
    range("y", size.rows).flat_map(move |row| cols.clone().map(move |col| Position { row, col }))
}

fn read_clues(transcript: &mut Transcript, root: Node) -> Result<(), Error> {
    if transcript.numbers.is_empty() {
        transcript.numbers =
            transcript.crossword.numbers().into_iter().map(|(at, n)| (n, at)).collect();
    }
    let numbers: BTreeMap<_, _> = transcript.numbers.iter().map(|(&n, &at)| (at, n)).collect();
    let words: BTreeMap<_, _> = named(root, "word").map(|it| (it.attribute("id"), it)).collect();
    let size = transcript.crossword.grid.size();
    transcript.check_clue_count(FORMAT, named(root, "clue").count())?;
    for clue in named(root, "clue").filter(|clue| !clue.has_attribute("is-link")) {
        let parts = words.get(&clue.attribute("word")).into_iter().flat_map(Node::descendants);
        let cells: Vec<_> =
            parts.flat_map(|part| positions(part, size)).take(size.area()).collect();
        let mut slots = Vec::new();
        let is_across = matches!(cells[..], [start, next, ..] if start.row == next.row);
        // The clues of a list that is marked as fake are tied to words only for show.
        let is_for_show = clue.parent().is_some_and(|list| list.attribute("fake") == Some("true"));
        let mut rest = if is_for_show { &[] } else { &cells[..] };
        while let [start, next, ..] = *rest {
            let leads_on = |axis: &Axis| start.toward(axis.direction(), 1) == Some(next);
            let axis = Axis::BOTH.into_iter().find(leads_on);
            let axis = axis.ok_or_else(|| Error::Unsupported("diagonal".into()))?;
            let name = numbers.get(&start).map(|&number| SlotName { axis, number });
            let Some(slot) = name.and_then(|name| transcript.slot(name)) else { break };
            slots.push(slot.name);
            rest = rest.get(slot.segment.len..).unwrap_or_default();
        }
        if clue.descendants().skip(1).any(|it| it.is_element() && it.tag_name().name() != "span") {
            transcript.note(FORMATTING_LOST);
        }
        if let Some(added) = transcript.add_clue(
            if is_across { Axis::Across } else { Axis::Down },
            &slots,
            text_of(clue),
        ) {
            added.enumeration = clue.attribute("format").unwrap_or_default().into();
        }
    }
    Ok(())
}
