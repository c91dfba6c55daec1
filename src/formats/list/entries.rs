//! From the uses of a table's rows to its entries: cleaning, checking, and merging those that repeat.

use std::collections::{BTreeMap, HashMap};

use super::apply::{Use, clue_in_brackets, split_at_bracket};
use super::cuts::DASHES;
use super::messages::excerpt;
use super::plan::Plan;
use super::prose::{
    has_letters, is_all_capitals, is_article, most, starts_with_capital, tokens, weight,
};
use super::table::{Row, Table};
use super::{Error, Notice, Overrides, Problem, Separator, Trim, WordList};
use crate::limits::{CLUE_CHARACTERS, PUZZLE_WORDS, WORD_LETTERS};
use crate::text::{Entry, Language, Letter, Spelling, is_among, is_right_to_left, unicode};

/// Lines, or words before merging, at which reading stops: a full list with each clue on a line of
/// its own, and room for headings.
pub(super) const MOST_LISTED: usize = 2 * PUZZLE_WORDS + 100;
/// Stands between the clues of a word that was listed twice.
const CLUE_JOINER: &str = " / ";
/// What vocabulary lists put after a noun.
const GENDERS: &str = "m f n m. f. n. nm nf mf m/f pl. mpl fpl";

/// What keeps an entry out of a puzzle, if anything does.
pub fn problem_with(entry: &Entry, spelling: impl Into<Spelling>) -> Option<Problem> {
    // Spares splitting a pasted book into letters.
    if is_too_long(&entry.word) {
        return Some(Problem::WordTooLong);
    }
    match entry.letters(spelling).len() {
        0 => Some(Problem::NoLetters),
        length if length > WORD_LETTERS => Some(Problem::WordTooLong),
        _ if is_too_long(&entry.clue) => Some(Problem::ClueTooLong),
        _ => is_right_to_left(&entry.word).then_some(Problem::RightToLeft),
    }
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(CLUE_CHARACTERS).is_some()
}

/// Text as typed, but composed, on one line and singly spaced.
fn tidy(text: &str) -> String {
    unicode::nfc(&Vec::from_iter(text.split_whitespace()).join(" "))
}

pub(super) fn gather(
    table: &Table,
    plan: &Plan,
    uses: &[Use],
    chosen: &Overrides,
) -> Result<WordList, Error> {
    let mut list =
        WordList { reading: plan.reading(), notices: table.notices.clone(), ..WordList::default() };
    let (mut typed, mut tallies) = (Vec::new(), Tallies::default());
    for (place, (row, used)) in table.rows.iter().zip(uses).enumerate() {
        let line = row.number;
        match used {
            Use::Title => {
                list.title = title_of(row)?;
                list.notices.push(Notice::Title { line, text: excerpt(&list.title) });
            }
            Use::Header | Use::Heading => list.notices.push(row.heading_notice()),
            Use::Taken { is_wrapped: true } => list.notices.push(Notice::Joined {
                line: table.rows[place - 1].number,
                last_line: row.last_number,
            }),
            _ => {}
        }
        if let Use::Pairs { unused, .. } = used {
            unused.iter().for_each(|(column, text)| tallies.count(Err(*column), line, text));
        }
        typed.extend(used.entries().iter().map(|entry| (line, cleaned(entry, line, &mut tallies))));
        if typed.len() > MOST_LISTED {
            return Err(Error::TooManyWords);
        }
    }
    let told = || {
        Language::of_words(typed.iter().map(|(_, entry)| entry.word.as_str()), Language::local())
    };
    list.language = chosen.language.unwrap_or_else(told);
    let spelling = chosen.spelling(Some(list.language));
    for (line, entry) in
        typed.iter().filter(|(_, it)| spelling.in_grid(&it.word).len() < it.word.len())
    {
        tallies.count(Ok(Trim::Article), *line, &entry.word);
    }
    merge(typed, spelling, &mut list)?;
    list.notices.extend(tallies.0.into_values());
    list.notices
        .extend(tight_dash_notice(&table.rows, plan).filter(|_| chosen.separator.is_none()));
    list.notices.sort_by_key(Notice::line);
    Ok(list)
}

/// A notice for each way in which words were trimmed, and for each column that was not used.
#[derive(Default)]
struct Tallies(BTreeMap<Result<u8, usize>, Notice>);

impl Tallies {
    fn count(&mut self, trim_or_column: Result<Trim, usize>, line: usize, text: &str) {
        let first = || match trim_or_column {
            Ok(how) => Notice::Trimmed { line, text: excerpt(text), count: 0, how },
            Err(_) => Notice::UnusedColumn { line, text: excerpt(text), count: 0 },
        };
        let notice = self.0.entry(trim_or_column.map(|how| how as u8)).or_insert_with(first);
        if let Notice::Trimmed { count, .. } | Notice::UnusedColumn { count, .. } = notice {
            *count += 1;
        }
    }
}

fn title_of(row: &Row) -> Result<String, Error> {
    let text = row.bare();
    let named = text.split_once(':').filter(|(label, _)| is_among(label, "title"));
    let title = tidy(named.map_or(&*text, |(_, title)| title).trim_end_matches(':'));
    if is_too_long(&title) { Err(Error::TitleTooLong) } else { Ok(title) }
}

/// With nothing in its word that should stay out of the grid, and no enumeration to be printed twice.
fn cleaned(typed: &Entry, line: usize, tallies: &mut Tallies) -> Entry {
    let word = typed.word.trim_end_matches(':');
    // The full stop of "Jr." or "D.C." is its own.
    let unstopped = word.strip_suffix('.').filter(|it| !it.contains(['.', ' ']) && it.len() > 2);
    let mut entry = Entry::new(tidy(unstopped.unwrap_or(word)), tidy(&typed.clue));
    if problem_with(&entry, Spelling::USUAL).is_some() {
        return entry;
    }
    let written = entry.word.clone();
    if let Some((word, remark)) = split_at_bracket(&written).filter(|(_, it)| it.ends_with(')')) {
        let is_alone = entry.clue.is_empty();
        entry = Entry::new(
            word,
            if is_alone {
                clue_in_brackets(word, remark).into()
            } else {
                format!("{remark} {}", entry.clue)
            },
        );
        tallies.count(Ok(Trim::Remark), line, &written);
    }
    match first_form(&entry) {
        Some(word) => {
            entry.word = word;
            tallies.count(Ok(Trim::Alternatives), line, &written);
        }
        None if entry.word.contains(", ") && !entry.clue.is_empty() => {
            tallies.count(Ok(Trim::Joined), line, &written)
        }
        None => {}
    }
    let lengths = entry.enumeration();
    if let Some((clue, own)) = entry.clue.rsplit_once(" (")
        && own.replace(' ', "").strip_suffix(')') == Some(&lengths)
    {
        entry.clue.truncate(clue.len());
    }
    entry
}

/// The word alone, of "groß, riesig", "Hund, der", "actor/actriz", "ami(e)", "Haus [n]" or "mesa f.".
fn first_form(Entry { word, clue }: &Entry) -> Option<String> {
    let mut outside = String::new();
    let mut rest = word.as_str();
    while let Some((before, after)) = rest.split_once(['(', '[', '{']) {
        let Some((_, after)) = after.split_once([')', ']', '}']) else { break };
        (outside, rest) = (outside + before, after);
    }
    outside += rest;
    // As in "el/la estudiante".
    if let Some((_, noun)) = outside.split_once('/').filter(|(first, _)| is_article(first)) {
        outside = noun.into();
    }
    let is_other = |(first, other): &(&str, &str)| {
        let (other, is_small) = (other.trim(), |text: &str| !starts_with_capital(text));
        let is_grammar = other.starts_with(DASHES)
            || other.split([' ', ',']).next().is_some_and(is_article) && tokens(other) <= 2;
        is_grammar
            || is_small(first) && (is_small(other) || weight(first) < tokens(first))
            || !is_small(other) && clue.contains(',') && !other.contains('.')
    };
    let at_slash = outside.split_once('/').filter(|(first, other)| {
        first.trim().chars().count() > 2 && !is_all_capitals(word) && has_letters(other)
    });
    let at_comma = || outside.split_once([',', ';']).filter(|it| !clue.is_empty() && is_other(it));
    let at_gender = || {
        outside
            .rsplit_once(' ')
            .filter(|(_, last)| GENDERS.split(' ').any(|it| it == *last) && !clue.is_empty())
    };
    let first = tidy(at_slash.or_else(at_comma).or_else(at_gender).map_or(&*outside, |it| it.0));
    (first != *word && has_letters(&first)).then_some(first)
}

/// Takes each entry that can be used, and says why any other is not one of its own.
fn merge(typed: Vec<(usize, Entry)>, spelling: Spelling, list: &mut WordList) -> Result<(), Error> {
    // The index and line of the entry that has these letters.
    let mut seen: HashMap<Vec<Letter>, (usize, usize)> = HashMap::new();
    let (mut right_to_left, mut refusal) = (0, Error::Empty);
    for (line, entry) in typed {
        if let Some(problem) = problem_with(&entry, spelling) {
            let text = excerpt(&format!("{} {}", entry.word, entry.clue));
            right_to_left += usize::from(problem == Problem::RightToLeft);
            if matches!(problem, Problem::WordTooLong | Problem::ClueTooLong) {
                refusal = Error::OverLimit { line, text: text.clone(), problem };
            }
            list.notices.push(Notice::Skipped { line, text, problem });
            continue;
        }
        let (index, first_line) =
            *seen.entry(entry.letters(spelling)).or_insert((list.entries.len(), line));
        match list.entries.get_mut(index) {
            Some(first) => {
                let spare_clue = merge_clue(&mut first.clue, entry.clue);
                list.notices.push(Notice::Repeat {
                    line,
                    word: entry.word,
                    first_line,
                    spare_clue,
                });
            }
            None if index == PUZZLE_WORDS => return Err(Error::TooManyWords),
            None => list.entries.push(entry),
        }
    }
    match (list.entries.len(), right_to_left) {
        (0, 0) => Err(refusal),
        (kept, right_to_left) if right_to_left >= kept => Err(Error::RightToLeft),
        _ => Ok(()),
    }
}

/// "cat-a furry pet" cannot be told from "well-fed house cat", so the user is asked to look.
fn tight_dash_notice(rows: &[Row], plan: &Plan) -> Option<Notice> {
    let has_dash = |row: &Row| {
        let first = row.text.split_whitespace().next().unwrap_or_default();
        first.trim_matches(DASHES).contains(DASHES)
    };
    // As in "perro-dog", on every line.
    let is_habit = rows.len() > 2 && rows.iter().skip(plan.body()).all(has_dash);
    let is_doubtful = |row: &&Row| has_dash(row) && (is_habit || tokens(&row.text) > 2);
    let is_unparted =
        matches!(plan.separator, Separator::NoClues | Separator::SpacedWords | Separator::Space);
    let applies = is_unparted && rows.len() > 1 && most(rows, |row| is_doubtful(&row));
    rows.iter()
        .find(is_doubtful)
        .filter(|_| applies)
        .map(|row| Notice::TightDash { line: row.number })
}

/// Adds `other` to `clue`, or hands it back if the two would pass the limit.
fn merge_clue(clue: &mut String, other: String) -> Option<String> {
    if other.is_empty() || *clue == other || clue.split(CLUE_JOINER).any(|part| part == other) {
        return None;
    }
    let both = if clue.is_empty() { other.clone() } else { format!("{clue}{CLUE_JOINER}{other}") };
    if is_too_long(&both) {
        return Some(other);
    }
    *clue = both;
    None
}
