//! The words to find.
//!
//! Lines, commas and the like cut the list into *items*. What is left to decide is whether a space
//! inside an item joins a phrase or parts two words.

use std::collections::BTreeSet;

use super::lead_in::lead_in;
use super::lines::{Line, is_furniture, is_part_of_a_letter};
use super::{Error, Notice};
use crate::engines::word_search::{find, find_entries};
use crate::formats::list::{self, Overrides};
use crate::formats::table;
use crate::formats::typed::excerpt;
use crate::grid::Grid;
use crate::limits::{PUZZLE_WORDS, WORD_LETTERS};
use crate::text::{Accents, Entry, Language, Letter, letters, unicode};

const DELIMITERS: [char; 11] = [',', ';', '\t', '|', '/', '•', '∙', '，', '、', '；', '،'];
/// Lines with this many words on average are a list that was wrapped, not phrases.
const WORDS_IN_WRAPPED_LINE: usize = 3;
/// Items with spaces that are looked up in the grid: enough to tell how the list is written.
const PHRASES_SAMPLED: usize = 50;

struct Item {
    line: usize,
    words: Vec<String>,
}

pub fn read(lines: &[Line], grid: &Grid<Letter>) -> Result<(Vec<Entry>, Vec<Notice>), Error> {
    let mut notices = Vec::new();
    // As the rows of a solution are, where it follows the words.
    let is_row = |line: &&Line| {
        let cells = || line.unlabelled.split_whitespace();
        let width = grid.size().cols;
        width > 1 && cells().count() == width && cells().all(|cell| cell.chars().count() == 1)
    };
    let (rows, lines): (Vec<_>, Vec<_>) = lines.iter().partition(is_row);
    notices.extend(rows.first().map(|it| Notice::OtherRows { line: it.number, count: rows.len() }));
    if let Some(words) = without_clues(&lines, grid) {
        notices.push(Notice::Clues { count: words.len() });
        return Ok((words, notices));
    }
    let items = items(&lines, &mut notices);
    let has_phrases =
        grid_shows_phrases(&items, grid).unwrap_or_else(|| layout_shows_phrases(&items));

    let mut entries = Vec::new();
    let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
    for Item { line, words } in items {
        for phrase in words.chunks(if has_phrases { words.len() } else { 1 }) {
            let word = unicode::nfc(phrase.join(" ").trim_matches(|c| !is_part_of_a_letter(c)));
            let spelling = letters(&word, Accents::Keep);
            if spelling.len() > WORD_LETTERS {
                return Err(Error::WordTooLong { line, text: excerpt(&word) });
            }
            if spelling.is_empty() {
                continue;
            }
            if seen.insert(spelling.clone()) {
                entries.push(Entry::new(word, ""));
            } else if repeated.insert(spelling) {
                notices.push(Notice::Repeated { word });
            }
            if entries.len() > PUZZLE_WORDS {
                return Err(Error::TooManyWords);
            }
        }
    }
    Ok((entries, notices))
}

/// The words of a list that has a clue or translation beside each, if the grid has them and not those.
fn without_clues(lines: &[&Line], grid: &Grid<Letter>) -> Option<Vec<Entry>> {
    let read = |lines: &[&Line]| {
        let text = Vec::from_iter(lines.iter().map(|line| line.unlabelled)).join("\n");
        list::read(&text, &Overrides::default()).ok().map(|list| list.entries)
    };
    let top = &lines[..lines.len().min(PHRASES_SAMPLED)];
    if top.len() < 2 || top.iter().all(|line| line.unlabelled.chars().all(is_part_of_a_letter)) {
        return None;
    }
    let mut sample = read(top)?;
    sample.retain(|entry| !entry.clue.is_empty());
    sample.truncate(PHRASES_SAMPLED);
    let sides = |entry: &Entry| [&entry.word, &entry.clue].map(|it| Entry::new(excerpt(it), ""));
    let both: Vec<_> = sample.iter().flat_map(sides).collect();
    let (_, places) = (sample.len() > 1).then(|| find_entries(grid, &both).ok())??;
    let found = |side: usize| places.chunks(2).filter(|it| !it[side].is_empty()).count();
    let is_only =
        |side: &usize| 2 * found(*side) > sample.len() && 4 * found(1 - side) < sample.len();
    let side = (0..2).find(is_only)?;
    // The rest of a line of several words is no clue.
    let has_several = |entry: &Entry| {
        entry.clue.split(DELIMITERS).count() > 1
            && entry
                .clue
                .split(DELIMITERS)
                .all(|it| !it.trim().contains(' ') && it.contains(char::is_alphabetic))
    };
    let word = |entry: Entry| {
        Entry::new(if side == 0 || entry.clue.is_empty() { entry.word } else { entry.clue }, "")
    };
    (!sample.iter().all(has_several)).then(|| Some(read(lines)?.into_iter().map(word).collect()))?
}

fn items(lines: &[&Line], notices: &mut Vec<Notice>) -> Vec<Item> {
    let is_delimited = lines
        .iter()
        .any(|line| line.unlabelled.trim_matches(|c| !is_part_of_a_letter(c)).contains(DELIMITERS));
    let mut items = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if is_furniture(line.text) {
            notices.push(Notice::Heading { line: line.number, text: excerpt(line.text) });
            continue;
        }
        let mut text = line.unlabelled;
        if let Some(lead_in) = lead_in(text, index == 0, lines.len() == 1) {
            text = lead_in.rest;
            if !lead_in.is_certain {
                notices.push(Notice::Heading { line: line.number, text: excerpt(lead_in.text) });
            }
        }
        let has_letters = text.contains(char::is_alphabetic);
        for cell in cells(text, line.text.contains(['\t', '"']), is_delimited) {
            let words: Vec<_> = cell.split_whitespace().map(String::from).collect();
            let between_marks = words.split(|word| is_mark(word, has_letters));
            let worded = between_marks.filter(|words| words.concat().contains(is_part_of_a_letter));
            items.extend(worded.map(|words| Item { line: line.number, words: words.to_vec() }));
        }
    }
    if let [_, .., last] = &mut items[..]
        && matches!(&last.words[..], [first, _, ..] if first == "and")
    {
        last.words.remove(0);
    }
    items
}

fn cells(text: &str, is_table: bool, is_delimited: bool) -> Vec<String> {
    // In a table, "Washington, D.C." is one word, but a cell on its own may be the whole list.
    let mut cells = if text.contains(['\t', '"']) { table::cells(text) } else { vec![text.into()] };
    cells.retain(|cell| cell.contains(char::is_alphabetic));
    let is_name = |cell: &String| matches!(cell.split(", ").collect::<Vec<_>>()[..], [_, rest] if rest.starts_with(char::is_uppercase) && (rest.contains('.') || rest.contains(char::is_lowercase)));
    if is_table && (cells.len() > 1 || cells.first().is_some_and(is_name)) {
        return cells;
    }
    // Without commas, a wide space parts the columns of a word bank.
    let gap = if is_delimited { "\t" } else { "  " };
    text.split(DELIMITERS).flat_map(|cell| cell.split(gap)).map(String::from).collect()
}

/// A bullet, a tick box, or among words a number such as "2." or "(5)".
fn is_mark(word: &str, is_among_words: bool) -> bool {
    let digits = word.strip_suffix(['.', ')']).map(|word| word.trim_start_matches('('));
    let is_number = digits.is_some_and(|digits| digits.parse::<u16>().is_ok());
    (is_number && is_among_words) || (!word.contains(is_part_of_a_letter) && word != "&")
}

/// Whether more items are in the grid whole than in pieces. `None` if the grid does not tell.
fn grid_shows_phrases(items: &[Item], grid: &Grid<Letter>) -> Option<bool> {
    // A list on one line with only spaces is words, even if two of them happen to adjoin.
    if items.len() == 1 {
        return None;
    }
    let spaced = items.iter().filter(|item| item.words.len() > 1).take(PHRASES_SAMPLED);
    // A grid has "el sol" as SOL, and EL only by chance.
    let hidden = |item: &Item| Language::without_any_article(&item.words.join(" ")).to_owned();
    let spellings: Vec<_> = spaced
        .flat_map(|item| [hidden(item), item.words[0].clone(), item.words[1].clone()])
        .map(|text| Some(letters(&text, Accents::Keep)).filter(|it| it.len() <= WORD_LETTERS))
        .map(Option::unwrap_or_default)
        .collect();
    if spellings.is_empty() {
        return None;
    }
    let (mut whole, mut in_pieces) = (0, 0);
    for places in find(grid, &spellings).ok()?.chunks(3) {
        if !places[0].is_empty() {
            whole += 1;
        } else if !places[1].is_empty() && !places[2].is_empty() {
            in_pieces += 1;
        }
    }
    (whole != in_pieces).then_some(whole > in_pieces)
}

fn layout_shows_phrases(items: &[Item]) -> bool {
    let shares_a_line = items.windows(2).any(|pair| pair[0].line == pair[1].line);
    let words: usize = items.iter().map(|item| item.words.len()).sum();
    shares_a_line || (items.len() > 1 && words < WORDS_IN_WRAPPED_LINE * items.len())
}
