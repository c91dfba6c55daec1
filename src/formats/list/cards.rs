//! Lists that say on each line what it is: "Question: What purrs?", and then "Answer: cat".

use super::entries::Entries;
use super::fields::unquote;
use super::headings::{bare, title_text};
use super::labels::{Role, role};
use super::lines::{Line, sample};
use super::messages::excerpt;
use super::prose::most;
use super::rows::with_clue;
use super::{Error, Notice, Overrides, Reading, Separator};

/// One line of a card.
struct Side {
    /// In lower case, and without a number.
    label: String,
    is_clue: bool,
    text: String,
}

impl Side {
    fn of(line: &Line) -> Option<Self> {
        let line = unquote(bare(&line.text));
        let (label, text) = line.split_once([':', '：', '.', '\t'])?;
        let label = label.trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit()).to_lowercase();
        let is_clue = match (label.as_str(), role(&label)) {
            ("q", _) | (_, Some(Role::Clue)) => true,
            ("a", _) | (_, Some(Role::Word)) => false,
            _ => return None,
        };
        Some(Self { label, is_clue, text: text.into() })
    }
}

/// How the lines are to be read, if they are cards.
pub(super) fn reading(lines: &[Line], chosen: &Overrides) -> Option<Reading> {
    let sides: Vec<_> = sample(lines).iter().filter_map(Side::of).collect();
    let first = sides.first()?;
    let other = sides.iter().find(|side| side.is_clue != first.is_clue)?;
    // In a list about puzzles, "clue" and "answer" are words, but then each comes only once.
    let recurs = |side: &Side| sides.iter().filter(|it| it.label == side.label).count() > 1;
    let are_cards = chosen.separator.is_none_or(|separator| separator == Separator::NextLine)
        && recurs(first)
        && recurs(other)
        && most(sample(lines), |line| Side::of(line).is_some());
    are_cards.then(|| Reading {
        separator: Separator::NextLine,
        clue_first: chosen.clue_first.unwrap_or(first.is_clue),
        header: false,
        title: chosen.title != Some(false) && Side::of(&lines[0]).is_none(),
    })
}

/// Adds the cards to `entries`, and returns the title. The labels and not the order of the lines
/// pair the sides, so that one which is missing does not shift all the rest.
pub(super) fn read(
    lines: &[Line],
    reading: Reading,
    entries: &mut Entries,
    notices: &mut Vec<Notice>,
) -> Result<String, Error> {
    let mut title = String::new();
    let mut sides = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match Side::of(line) {
            Some(side) => sides.push((line.number, side)),
            None if index == 0 && reading.title => {
                title = title_text(&line.text);
                notices.push(Notice::Title { line: line.number, text: excerpt(&title) });
            }
            None => notices.push(line.heading_notice()),
        }
    }
    let front_is_clue = sides.first().is_some_and(|(_, side)| side.is_clue);
    let is_front = |(_, side): &(usize, Side)| side.is_clue == front_is_clue;
    for card in sides.chunk_by(|one, next| is_front(one) && !is_front(next)) {
        let [front, back] = [true, false].map(|wanted| {
            card.iter().find(|side| is_front(side) == wanted).map_or("", |(_, side)| &side.text)
        });
        let (word, clue) = if reading.clue_first { (back, front) } else { (front, back) };
        notices.extend(entries.add(card[0].0, &with_clue(word, clue))?);
    }
    Ok(title)
}
