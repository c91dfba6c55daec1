//! The lines of the text that have letters, and what each looks like.

use unicode_normalization::char::is_combining_mark;

use super::Error;
use crate::formats::table;
use crate::limits::{FILE_BYTES, PUZZLE_WORDS, SEARCH_SIDE, WORD_LETTERS};
use crate::text::{Accents, Letter, letters};

/// Twice the largest puzzle, so that one a little too large is told which limit it passed.
const MOST_LETTERS: usize = 2 * (SEARCH_SIDE * SEARCH_SIDE + PUZZLE_WORDS * WORD_LETTERS);
const OUTSIDE: char = '#';
/// Even a small circle has so many rows that fall short of its width.
const FEWEST_SHAPED_ROWS: usize = 4;
/// A shorter count could be chance.
const FEWEST_LABELS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// `C A T S`, or with commas, tabs or bars.
    Spaced,
    /// `CATS`
    Solid,
    /// `CATSX DOGSX`: a row in groups, or a line of words.
    Grouped,
    /// A sentence, a heading or a list with commas.
    Prose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    /// Also a script that has no case.
    Upper,
    Lower,
    Mixed,
}

#[derive(Clone)]
pub struct Line<'a> {
    /// Counted from 1, over all the lines of the text.
    pub number: usize,
    pub text: &'a str,
    /// The text after the line's number, if it is one of several numbered lines.
    pub unlabelled: &'a str,
    pub letters: Vec<Letter>,
    pub spacing: Spacing,
    pub case: Case,
    /// The lines without letters just above. The rules of a table are not a gap between its rows.
    pub gap: usize,
}

pub fn split_lines(text: &str) -> Result<Vec<Line<'_>>, Error> {
    if text.len() > FILE_BYTES || text.matches(char::is_alphanumeric).nth(MOST_LETTERS).is_some() {
        return Err(Error::TextTooLarge);
    }
    let mut lines = Vec::new();
    let (mut blanks, mut rules) = (0, 0);
    for row @ table::Line { number, text, .. } in table::lines(text) {
        if text.contains(char::is_alphanumeric) {
            let mut line = Line::new(number, text, text);
            line.gap = blanks + if line.spacing == Spacing::Spaced { 0 } else { rules };
            lines.push(line);
            (blanks, rules) = (0, 0);
        } else if row.is_blank() && !text.contains('|') {
            blanks += 1;
        } else {
            rules += 1;
        }
    }
    keep_shape(&mut lines);
    set_labels_aside(&mut lines);
    set_row_letters_aside(&mut lines);
    Ok(lines)
}

/// Takes each `#` among single letters as a cell outside a shape, if several rows have them and
/// they are not the same in all. Otherwise one is a slip, or a border.
fn keep_shape(lines: &mut [Line]) {
    let rows: Vec<_> = lines.iter().map(|line| shaped_row(line.text)).collect();
    let outside = |row: &[Letter]| row.iter().filter(|it| **it == Letter::OUTSIDE).count();
    let counts: Vec<_> = rows.iter().flatten().map(|(row, _)| outside(row)).collect();
    if counts.len() >= FEWEST_SHAPED_ROWS && counts.iter().any(|&count| count != counts[0]) {
        for (line, row) in lines.iter_mut().zip(rows) {
            if let Some(row) = row {
                (line.letters, line.spacing) = row;
            }
        }
    }
}

/// The cells of a line that has `#` and letters, either all run together or all apart.
fn shaped_row(text: &str) -> Option<(Vec<Letter>, Spacing)> {
    let is_cell = |c| c == OUTSIDE || is_part_of_a_letter(c);
    (text.contains(OUTSIDE) && text.chars().all(|c| is_cell(c) || is_separator(c))).then_some(())?;
    let cells = |piece: &str| {
        let runs: Vec<_> = piece.split(OUTSIDE).map(|run| letters(run, Accents::Keep)).collect();
        runs.join(&Letter::OUTSIDE)
    };
    let pieces: Vec<_> = text.split(is_separator).filter(|piece| !piece.is_empty()).collect();
    if let [solid] = pieces[..] {
        return Some((cells(solid), Spacing::Solid));
    }
    let cell = |piece: &str| match &cells(piece)[..] {
        [only] => Some(only.clone()),
        _ => piece.eq_ignore_ascii_case("ij").then(|| Letter::of_cell("IJ")),
    };
    Some((pieces.into_iter().map(cell).collect::<Option<_>>()?, Spacing::Spaced))
}

/// A worksheet's name line, the address or copyright in its footer, or the command line's last line.
pub fn is_furniture(text: &str) -> bool {
    table::is_form_line(text)
        || table::is_footer(text)
        || text.contains(": __")
        || text.contains("To repeat: --seed")
}

/// Takes row numbers off the lines that count upwards, and marks column numbers as no row.
fn set_labels_aside(lines: &mut [Line]) {
    let labels: Vec<_> = lines.iter().map(|line| label(line.text)).collect();
    let counts_on = |at: usize| match labels.get(at..at + 2) {
        Some(&[Some((first, _)), Some((second, _))]) => first + 1 == second,
        _ => false,
    };
    for at in 0..lines.len() {
        let has_letters = |line: &Line| line.text.contains(char::is_alphabetic);
        let heads_letters = !has_letters(&lines[at]) && lines.get(at + 1).is_some_and(has_letters);
        let line = &mut lines[at];
        if let Some((_, rest)) = labels[at]
            && !line.letters.contains(&Letter::OUTSIDE)
            && (counts_on(at) || at.checked_sub(1).is_some_and(counts_on))
        {
            *line = Line { gap: line.gap, ..Line::new(line.number, line.text, rest) };
        } else if heads_letters && line.is_column_labels() {
            line.spacing = Spacing::Prose;
        }
    }
}

/// Under column numbers, rows that are one too wide and start with A, B, C are labelled so.
fn set_row_letters_aside(lines: &mut [Line]) {
    let Some(top) = lines.iter().position(Line::is_column_labels) else { return };
    let width = parts(lines[top].text).count();
    let is_labelled = |(line, label): &(&Line, char)| {
        line.spacing == Spacing::Spaced
            && line.width() == width + 1
            && line.text.trim_start_matches(is_separator).starts_with(*label)
    };
    let rows = lines[top + 1..].iter().zip('A'..='Z').take_while(is_labelled).count();
    for line in lines[top + 1..].iter_mut().take(rows).filter(|_| rows >= FEWEST_LABELS) {
        let rest = &line.text.trim_start_matches(is_separator)[1..];
        *line = Line { gap: line.gap, ..Line::new(line.number, line.text, rest) };
    }
}

/// The number that starts a line of letters, and the rest of the line.
fn label(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(is_separator);
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.strip_prefix(['.', ')', ':']).or(rest.strip_prefix(is_separator))?;
    let number: u16 = digits.parse().ok()?;
    rest.contains(char::is_alphabetic).then_some((number.into(), rest))
}

/// What may stand between cells: spaces, a table's punctuation, and the brackets of program code.
fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (table::is_padding(c)
            || "'[]{}“”‘’｜¦\u{200C}\u{200D}".contains(c)
            || matches!(c, '\u{2500}'..='\u{257F}'))
}

pub fn is_part_of_a_letter(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str, unlabelled: &'a str) -> Self {
        let has_lower = unlabelled.contains(|c: char| c.is_lowercase() && c != 'ß');
        let case = match (unlabelled.contains(char::is_uppercase), has_lower) {
            (_, false) => Case::Upper,
            (false, true) => Case::Lower,
            (true, true) => Case::Mixed,
        };
        let is_dutch_row = parts(unlabelled).nth(1).is_some()
            && parts(unlabelled).all(|it| it.chars().count() == 1 || it.eq_ignore_ascii_case("ij"));
        let (mut all, mut count, mut singles) = (Vec::new(), 0, 0);
        for part in parts(unlabelled) {
            // In a Dutch grid, IJ among single letters is one cell.
            let part_letters = match part {
                "IJ" | "ij" if is_dutch_row => vec![Letter::of_cell("IJ")],
                _ => letters(part, Accents::Keep),
            };
            count += 1;
            singles += usize::from(part_letters.len() == 1 || part == "ß");
            all.extend(part_letters);
        }
        // A row may have lost a few of its spaces, but "A to Z" is no row.
        let is_spaced = singles == count || (2 * singles > count && case != Case::Mixed);
        let spacing = match count {
            2.. if is_spaced => Spacing::Spaced,
            _ if unlabelled.contains([':', '：']) => Spacing::Prose,
            1 => Spacing::Solid,
            _ if case == Case::Mixed || unlabelled.contains([',', ';']) => Spacing::Prose,
            _ => Spacing::Grouped,
        };
        Self { number, text, unlabelled, letters: all, spacing, case, gap: 0 }
    }

    pub fn width(&self) -> usize {
        self.letters.len()
    }

    /// Whether only the first letter is a capital.
    pub fn is_capitalised(&self) -> bool {
        let mut rest = self.unlabelled.chars().filter(|c| c.is_alphabetic()).skip(1);
        self.case == Case::Mixed && !rest.any(char::is_uppercase)
    }

    pub fn is_labelled(&self) -> bool {
        self.unlabelled.len() < self.text.len()
    }

    /// The stretches between separators, as letters.
    pub fn parts(&self) -> impl Iterator<Item = Vec<Letter>> {
        parts(self.unlabelled).map(|part| letters(part, Accents::Keep))
    }

    /// Whether the line counts 1 2 3, 0 1 2 or A B C.
    pub fn is_column_labels(&self) -> bool {
        let labels: Vec<_> = parts(self.text).collect();
        let counts_from =
            |first: usize| labels.iter().zip(first..).all(|(l, n)| l.parse() == Ok(n));
        let is_alphabet = labels.iter().zip('A'..='Z').all(|(l, c)| l.parse() == Ok(c));
        labels.len() >= FEWEST_LABELS && (counts_from(0) || counts_from(1) || is_alphabet)
    }

    /// Whatever is neither a letter nor a separator, with the number of letters before it.
    pub fn symbols(&self) -> impl Iterator<Item = (usize, char)> {
        let (mut before, is_shaped) = (0, self.letters.contains(&Letter::OUTSIDE));
        self.unlabelled.chars().filter(move |&c| !is_shaped || c != OUTSIDE).filter_map(move |c| {
            before += usize::from(c.is_alphanumeric());
            (!is_part_of_a_letter(c) && !is_separator(c)).then_some((before, c))
        })
    }
}

pub fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|part| part.contains(char::is_alphanumeric))
}
