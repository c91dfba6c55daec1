//! The places at which a line could be parted.

use std::ops::Range;

use super::Separator;
use super::prose::{has_letters, is_short};
use crate::formats::table::{DELIMITERS, quoted_length};

pub(super) const DASHES: [char; 7] = ['-', '‐', '‒', '–', '—', '−', '→'];

#[derive(Clone, Debug)]
pub(super) struct Cut {
    pub range: Range<usize>,
    /// `NoClues` is a bullet between words.
    pub kind: Separator,
    /// Whether it may be only punctuation: a comma before a space, or a dash with no space round it.
    pub is_doubtful: bool,
}

impl Separator {
    /// Whether prose and rows of words have it too.
    pub(super) fn is_weak(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon | Self::NoClues)
    }
}

/// The cuts outside quoted fields and round brackets. `mark` is one that this list has on each line.
pub(super) fn find(line: &str, mark: Option<&str>) -> Vec<Cut> {
    let (mut cuts, mut resume, mut field) = (Vec::<Cut>::new(), 0, 0);
    for (at, c) in line.char_indices().filter(|(_, c)| !c.is_ascii_alphanumeric()) {
        let (before, after) = line.split_at(at);
        if at < resume {
            continue;
        } else if c == '"' && before[field..].trim_start().is_empty() {
            resume = at + quoted_length(after).unwrap_or(0);
        } else if c == '(' {
            let next = after[1..].match_indices(['(', ')', '\t']).next();
            resume = at + next.filter(|it| it.1 == ")").map_or(0, |(length, _)| length + 1);
        } else if let Some((kind, length, is_doubtful)) = cut_at(&before[field..], after, mark) {
            cuts.push(Cut { range: at..at + length, kind, is_doubtful });
            resume = at + length;
            field = if is_doubtful && kind == Separator::Dash { field } else { resume };
        }
    }
    // Beside a dash, a slash stands between alternatives.
    let is_slash = |cut: &Cut| &line[cut.range.clone()] == "/";
    if cuts.iter().any(|it| it.kind == Separator::Dash && !it.is_doubtful && !is_slash(it)) {
        cuts.retain(|it| !is_slash(it));
    }
    cuts
}

/// The kind, length and doubtfulness of a cut at the start of `after`, where `before` is its field so far.
fn cut_at(before: &str, after: &str, mark: Option<&str>) -> Option<(Separator, usize, bool)> {
    let first = after.chars().next()?;
    let (width, next) = (first.len_utf8(), &after[first.len_utf8()..]);
    let run = |of: &[char]| after.len() - after.trim_start_matches(of).len();
    let is_digit = |c: char| c.is_ascii_digit();
    let is_prose = next.starts_with(' ') && !next.trim_start().starts_with('"');
    Some(match first {
        _ if mark.is_some_and(|mark| after.starts_with(mark)) => {
            (Separator::Dash, mark?.len(), false)
        }
        '\t' => (Separator::Tab, 1, false),
        '|' => (Separator::Bar, 1, false),
        ',' | '，' | '、' => (Separator::Comma, width, is_prose),
        ';' | '；' => (Separator::Semicolon, width, is_prose),
        '•' | '·' if first == '•' || next.starts_with(' ') => {
            (Separator::NoClues, width, false)
        }
        '=' if !before.trim().is_empty() => (Separator::Equals, run(&['=', '>']), false),
        ':' | '：'
            if !(before.ends_with(is_digit) && next.starts_with(is_digit)
                || next.starts_with("//")) =>
        {
            let length = run(&[':', '：']);
            (Separator::Colon, length + usize::from(after[length..].starts_with("- ")), false)
        }
        '/' if before.ends_with(' ') && next.starts_with(' ') => (Separator::Dash, 1, false),
        _ if DASHES.contains(&first) && has_letters(before) => {
            let length = run(&DASHES) + usize::from(after[run(&DASHES)..].starts_with('>'));
            let is_spaced = before.ends_with(' ')
                || after[length..].chars().next().is_none_or(char::is_whitespace);
            (Separator::Dash, length, !is_spaced)
        }
        ' ' if has_letters(before) => {
            let (length, rest) = (run(&[' ']), after.trim_start_matches(' '));
            let is_padding = rest.starts_with(|c| {
                DELIMITERS.contains(&c) || DASHES.contains(&c) || ":=".contains(c)
            });
            let is_gap = length > 1 || changes_script(before, rest);
            (is_gap && !is_padding && !rest.is_empty()).then_some((
                Separator::Space,
                length,
                false,
            ))?
        }
        _ => return None,
    })
}

/// As between "кошка" and "cat". A letter or two, as in "витамин C", belong to their word.
fn changes_script(before: &str, after: &str) -> bool {
    let is_latin = |c: char| c < '\u{370}' || ('\u{1E00}'..='\u{1EFF}').contains(&c);
    let script = |token: &str| {
        let letters = || token.chars().filter(|c| c.is_alphabetic());
        let is_latin = letters().next().map(is_latin)?;
        (letters().count() > if is_latin { 2 } else { usize::from(token.len() < 3) })
            .then_some(is_latin)
    };
    let [one, other] = [before.rsplit(' ').next(), after.split(' ').next()].map(|it| script(it?));
    one.zip(other).is_some_and(|(one, other)| one != other)
}

/// The first run of marks in a line that is neither a usual separator nor part of a word.
pub(super) fn odd_mark(line: &str) -> Option<&str> {
    let is_mark = |c: char| {
        !c.is_alphanumeric()
            && !c.is_whitespace()
            && !"\"'’“”()[]{}<*".contains(c)
            && !DELIMITERS.contains(&c)
    };
    let (start, _) =
        line.trim_start().char_indices().skip(1).find(|&(_, c)| is_mark(c) && c.len_utf8() != 2)?;
    let rest = &line.trim_start()[start..];
    let (mark, after) = rest.split_at(rest.find(|c| !is_mark(c))?);
    let is_usual = ["-", "‐", ".", "?", "!", "&", "+", "/", "-.", ".-"].contains(&mark)
        || mark.starts_with([':', '：', '='])
        || mark.contains("__");
    // A slash parts alternatives, unless nothing else stands before a clue.
    let is_before_clue =
        mark == "/" && !is_short(after) && find(line, None).iter().all(|it| it.is_doubtful);
    (!is_usual && has_letters(after) || is_before_clue).then_some(mark)
}

/// The stretches of a line between some of its cuts, the empty ones too. There is always one.
pub(super) fn between<'a>(line: &str, cuts: impl Iterator<Item = &'a Cut>) -> Vec<Range<usize>> {
    let mut start = 0;
    let mut spans: Vec<_> =
        cuts.map(|cut| std::mem::replace(&mut start, cut.range.end)..cut.range.start).collect();
    spans.push(start..line.len());
    spans
}
