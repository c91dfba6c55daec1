//! Reads a list to fill grids from: lines of `WORD` or `WORD;SCORE`.
//!
//! A comma or tab may stand for the semicolon, fields may be quoted, and whatever follows the score
//! is a comment. Lines are taken one by one, because real lists are merged from several sources.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::list::NamedColumns;
use super::typed::excerpt;
use super::{table, typed};
use crate::lexicon::scored::{Builder, ScoredList, TOP_SCORE, TooManyLetters};
use crate::limits::{DICTIONARY_ENTRIES, FILE_BYTES, FILL_ALPHABET, FILL_SIDE};
use crate::text::{counted, is_right_to_left};

/// The score of a word that is given none: an entry nobody minds.
const PLAIN_SCORE: u8 = 50;
const SEPARATORS: [char; 3] = [';', '\t', ','];
const HEADINGS: [&str; 6] = ["word", "words", "entry", "entries", "answer", "answers"];
/// If this many first lines all end in a space and a number, those are scores. In any other list
/// they belong to the entry, as in APOLLO 13.
const SAMPLE_LINES: usize = 20;

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    #[error("The list has no words of 2 to {FILL_SIDE} letters. Put one word on each line.")]
    Empty,
    #[error("This is not text. A word list has one WORD or WORD;SCORE on each line.")]
    NotText,
    #[error("The list is larger than {} MB, which is the limit.", FILE_BYTES >> 20)]
    TooLarge,
    #[error("The list has more than {} million entries, which is the limit.", DICTIONARY_ENTRIES / 1_000_000)]
    TooManyEntries,
    #[error(
        "By line {line} the list has more than {FILL_ALPHABET} different letters, which is the limit."
    )]
    TooManyLetters { line: usize },
}

/// Some lines that were all treated in one way: how many, and the first of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    pub count: usize,
    pub first: usize,
    pub text: String,
}

impl std::fmt::Display for Lines {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "line {} (“{}”)", self.first, self.text)?;
        match self.count {
            0 | 1 => Ok(()),
            count => write!(formatter, " and {}", counted(count - 1, "other line")),
        }
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    #[error("Headings and comments were skipped: {0}.")]
    Headings(Lines),
    #[error("An entry needs 2 to {FILL_SIDE} letters, so the list leaves out {0}.")]
    WrongLength(Lines),
    #[error("No score could be read on {0}, so {PLAIN_SCORE} was used.")]
    UnreadableScore(Lines),
    #[error("Scores run from 0 to {TOP_SCORE}, so the nearest of those was used on {0}.")]
    ScoreOutOfRange(Lines),
    #[error("The list had {}. Each word keeps its highest score.", counted(*.0, "repeat"))]
    Repeats(usize),
    #[error("Right-to-left layout is not supported, so these words will run from left to right.")]
    RightToLeft,
}

#[derive(Clone, Copy, PartialEq)]
enum Score {
    Missing,
    Unreadable,
    Given(f64),
}

pub fn read(text: &str) -> Result<(ScoredList, Vec<Notice>), Error> {
    if text.len() > FILE_BYTES {
        return Err(Error::TooLarge);
    }
    if text.contains('\0') {
        return Err(Error::NotText);
    }
    let text = &*typed::without_hunspell_flags(text);
    let entry_lines = || lines(text).filter(|(_, line)| !is_comment(line));
    let spaced = entry_lines().take(SAMPLE_LINES).skip(1).map(|(_, line)| spaced_score(line));
    let scores_follow_spaces = spaced.map(|fields| fields.is_some()).min() == Some(true);
    // Where the word comes first, the usual reading does as well, and allows for merged lists.
    let header = NamedColumns::find(entry_lines().map(|(_, line)| line))
        .filter(|(_, columns)| columns.word > 0);
    let read_line = |line| {
        if let Some((_, columns)) = &header {
            return named_fields(line, columns);
        }
        let spaced = scores_follow_spaces.then(|| spaced_score(line)).flatten();
        let (word, score) = spaced.unwrap_or_else(|| fields(line));
        (word.into(), score)
    };
    let last_heading = match header {
        Some((place, _)) => entry_lines().nth(place).map(|(number, _)| number),
        None => heading_line(entry_lines().map(|(number, line)| (number, read_line(line)))),
    };

    let mut builder = Builder::new();
    let [mut headings, mut wrong_length, mut unreadable, mut out_of_range] = [const { None }; 4];
    let mut entries = 0;
    let mut codes = Vec::new();
    for (number, line) in lines(text) {
        if is_comment(line) || Some(number) <= last_heading {
            note(&mut headings, number, line);
            continue;
        }
        let (word, score) = read_line(line);
        codes.clear();
        let too_many = |TooManyLetters| Error::TooManyLetters { line: number };
        builder.encode(&word, &mut codes).map_err(too_many)?;
        let given =
            if let Score::Given(given) = score { given.round() } else { PLAIN_SCORE.into() };
        let in_range = given.clamp(0.0, TOP_SCORE.into());
        if !builder.add(&codes, in_range as u8) {
            note(&mut wrong_length, number, line);
            continue;
        }
        if score == Score::Unreadable {
            note(&mut unreadable, number, line);
        } else if in_range != given {
            note(&mut out_of_range, number, line);
        }
        entries += 1;
        if entries > DICTIONARY_ENTRIES {
            return Err(Error::TooManyEntries);
        }
    }
    if entries == 0 {
        return Err(Error::Empty);
    }

    let list = builder.build();
    let repeats = entries - list.count_from(0);
    let right_to_left = list.alphabet().letters().iter().any(|l| is_right_to_left(l.as_str()));
    let notices = [
        headings.map(Notice::Headings),
        wrong_length.map(Notice::WrongLength),
        unreadable.map(Notice::UnreadableScore),
        out_of_range.map(Notice::ScoreOutOfRange),
        (repeats > 0).then_some(Notice::Repeats(repeats)),
        right_to_left.then_some(Notice::RightToLeft),
    ];
    Ok((list, notices.into_iter().flatten().collect()))
}

/// The lines that are not blank, with their numbers. A spreadsheet's blank row is all separators.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let filled = table::lines(text).filter(|line| !line.is_blank());
    filled.map(|line| (line.number, line.text.trim_end_matches(is_gap)))
}

/// Whether text that is no grid has scores in it, or more lines than any grid.
pub fn looks_like_one(text: &str) -> bool {
    has_scores(text) || text.lines().nth(FILL_SIDE).is_some() && !text.contains("..")
}

pub fn has_scores(text: &str) -> bool {
    let is_number = |cell: &str| {
        let cell = score_field(cell);
        let is_word = |c: char| c.is_alphabetic() && !"eE".contains(c);
        cell.starts_with(char::is_numeric) && !cell.contains(is_word)
    };
    text.lines()
        .take(FILL_SIDE)
        .any(|line| line.trim_start_matches(is_gap).split(SEPARATORS).skip(1).any(is_number))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

/// `#METOO;50` is an entry.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_gap);
    line.starts_with("//") || line.starts_with('#') && !matches!(fields(line).1, Score::Given(_))
}

/// The number of the first line, if it is a title or a row of column names.
fn heading_line<'a>(
    mut lines: impl Iterator<Item = (usize, (Cow<'a, str>, Score))>,
) -> Option<usize> {
    let (number, (word, score)) = lines.next()?;
    let (next_number, (next_word, next_score)) = lines.next()?;
    let next_is_scored = matches!(next_score, Score::Given(_));
    let is_name = HEADINGS.iter().any(|name| word.trim().eq_ignore_ascii_case(name));
    let is_heading = match score {
        Score::Given(_) => false,
        Score::Unreadable => next_is_scored || is_name,
        Score::Missing => {
            let stands_apart =
                next_is_scored || next_number > number + 1 && !next_word.contains(' ');
            let is_capitalised =
                word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
            word.ends_with(':') || word.contains(' ') && stands_apart || is_name && is_capitalised
        }
    };
    is_heading.then_some(number)
}

/// A line's word and score. A comma with a space after it belongs to the phrase, unless a score
/// follows.
fn fields(line: &str) -> (&str, Score) {
    let line = line.trim_start_matches(is_gap);
    let from = table::quoted_length(line).unwrap_or(0);
    let mut word = None;
    for (at, separator) in line[from..].match_indices(SEPARATORS) {
        let (before, after) = (&line[..from + at], &line[from + at + 1..]);
        if let Some(score) = number(&score_field(after)) {
            return (word.unwrap_or(before), Score::Given(score));
        }
        let is_in_phrase =
            separator == "," && (after.starts_with(' ') || after.starts_with(char::is_numeric));
        if word.is_none() && !is_in_phrase {
            word = Some(before);
        }
    }
    word.map_or((line, Score::Missing), |word| (word, Score::Unreadable))
}

fn named_fields<'a>(line: &str, columns: &NamedColumns) -> (Cow<'a, str>, Score) {
    let given = columns.score.map(|score| columns.cell(line, score)).filter(|it| !it.is_empty());
    let score =
        given.map_or(Score::Missing, |it| number(&it).map_or(Score::Unreadable, Score::Given));
    (columns.cell(line, columns.word).into(), score)
}

/// The first field, apart from a comment in brackets or after `#` or `//`.
fn score_field(text: &str) -> Cow<'_, str> {
    table::unquote(&text[..text.find([';', '\t', ',', '#', '/', '(']).unwrap_or(text.len())])
}

fn number(text: &str) -> Option<f64> {
    // Rust also reads the words INFINITY and NAN as numbers.
    text.parse().ok().filter(|_| text.contains(char::is_numeric))
}

fn spaced_score(line: &str) -> Option<(&str, Score)> {
    let line = line.trim_start_matches(is_gap);
    let (word, score) = line.rsplit_once(' ').filter(|_| !line.contains(SEPARATORS))?;
    Some((word, Score::Given(number(score)?)))
}

fn note(lines: &mut Option<Lines>, number: usize, line: &str) {
    let first = || Lines { count: 0, first: number, text: excerpt(line) };
    lines.get_or_insert_with(first).count += 1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Accents, letters};

    fn score(list: &ScoredList, word: &str) -> Option<u8> {
        list.score_of(&letters(word, Accents::Keep))
    }

    #[test]
    fn a_list_is_told_from_a_faulty_grid() {
        for list in ["CAT;50", "cat,50", "Word\tScore\ncat\t50", &"CAT\n".repeat(51)] {
            assert!(looks_like_one(list), "{list}");
        }
        assert!(looks_like_one("CAT;50 // a pet") && looks_like_one("CAT,6.0E+01"));
        for grid in ["CAT\n.#", "C,A,T\n.,#", &"C..\n".repeat(51)] {
            assert!(!looks_like_one(grid), "{grid}");
        }
    }

    #[test]
    fn a_list_is_read_however_it_was_saved() {
        for text in [
            "CAT;60\nOHMY;50\nÉTÉ;35",
            "\u{FEFF}cat;60\r\nOh, my!\r\n\r\ne\u{301}te\u{301};35\r\n",
            "cat,60\roh, my,50\r,,\rété, 35",
            "Word\tScore\ncat\t60\ta pet; small\noh my\t\t\nété\t34.6",
            "\"Word\",\"Score\"\n\"cat\",\"60\"\n\"oh,\"\"my\"\"\",50\n\"été\",35,\"summer, 2\"",
            "My best words\nCAT;60;a pet\nOHMY;50 // dated\nÉTÉ ; 35 ;",
            "# merged\nCAT;20\nCAT;60\nOH-MY;\nÉTÉ;35\ncat;40",
            "```csv\nCAT,6.0E+01\nOHMY,50\nÉTÉ,35\n```",
            "score,word\n60,cat\n,\"oh, my\"\n35,été",
            "Best words\n,Entry,Length,Score\n0,cat,3,60\n1,oh my,4\n2,été,3,35",
            "CAT,60,\"A pet\nthat purrs\"\nOHMY\nÉTÉ,35",
            "cat 60\noh my 50\nété 35",
            "CAT;a pet;60\nOHMY\nÉTÉ;35",
        ] {
            let (list, _) = read(text).unwrap();
            let scores = ["CAT", "OHMY", "ÉTÉ"].map(|word| score(&list, word));
            assert_eq!(scores, [Some(60), Some(50), Some(35)], "{text:?}");
            assert_eq!(list.count_from(0), 3, "{text:?}");
        }
    }

    #[test]
    fn entries_are_not_mistaken_for_headings_comments_or_scores() {
        let words = ["WORD", "Apollo 13", "#metoo;50", "10,000 steps;50", "polar bear"];
        let (list, notices) = read(&words.join("\n")).unwrap();
        for word in ["WORD", "APOLLO13", "METOO", "10000STEPS", "POLARBEAR"] {
            assert_eq!(score(&list, word), Some(50), "{word}");
        }
        assert_eq!(notices, []);
    }

    #[test]
    fn nothing_is_dropped_or_changed_in_silence() {
        let (list, notices) =
            read("word;score\nCAT;60\nA;50\n??\nDOG;nan\nEMU;250\ncat;9").unwrap();
        assert_eq!(["CAT", "DOG", "EMU"].map(|word| score(&list, word)), [60, 50, 100].map(Some));
        assert_eq!(
            notices.iter().map(Notice::to_string).collect::<Vec<_>>(),
            [
                "Headings and comments were skipped: line 1 (“word;score”).",
                "An entry needs 2 to 50 letters, so the list leaves out line 3 (“A;50”) and 1 other line.",
                "No score could be read on line 5 (“DOG;nan”), so 50 was used.",
                "Scores run from 0 to 100, so the nearest of those was used on line 6 (“EMU;250”).",
                "The list had 1 repeat. Each word keeps its highest score.",
            ]
        );
        assert_eq!(read("שלום").unwrap().1, [Notice::RightToLeft]);
    }

    #[test]
    fn what_cannot_be_a_list_is_refused() {
        let pairs = |count| ('一'..).take(count).map(|c| format!("{c}{c}\n")).collect::<String>();
        assert!(read(&pairs(64)).is_ok());
        assert_eq!(read(&pairs(65)).err(), Some(Error::TooManyLetters { line: 65 }));
        assert_eq!(read("\n ;\nA\n").err(), Some(Error::Empty));
        assert_eq!(read("PK\u{3}\0").err(), Some(Error::NotText));
    }
}
