//! Splitting a line into fields.
//!
//! Quoting is that of CSV. The csv crate is not used because lists are also typed by hand, where a
//! stray quote must not swallow the lines after it, and a separator may be several characters long.

use std::borrow::Cow;
use std::ops::Range;

use super::Separator;
use super::prose::{has_letters, is_short, most};

/// The characters that part the columns of a table, or words on one line.
pub(super) const DELIMITERS: [char; 7] = ['\t', ',', ';', '|', '，', '；', '、'];
pub(super) const DASHES: [char; 7] = ['-', '‐', '‒', '–', '—', '−', '→'];

/// The separators that can be seen on a line. Of two that do equally well, the earlier wins.
pub(super) const VISIBLE: [Separator; 8] = [
    Separator::Tab,
    Separator::Bar,
    Separator::Equals,
    Separator::Dash,
    Separator::Colon,
    Separator::Semicolon,
    Separator::Comma,
    Separator::Space,
];

#[derive(Clone, Debug)]
pub(super) struct Field<'a> {
    /// Trimmed and unquoted.
    pub text: Cow<'a, str>,
    /// Where it lies in its line.
    pub span: Range<usize>,
}

/// A separator, and how the list uses it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Splitter {
    pub separator: Separator,
    /// Programs put no space after a comma, so in their lists one with a space is part of a clue.
    /// A list with dashes is tight if none of them has spaces round it.
    pub is_tight: bool,
}

impl From<Separator> for Splitter {
    fn from(separator: Separator) -> Self {
        Self { separator, is_tight: false }
    }
}

impl Splitter {
    pub fn suited_to(lines: &[&str], separator: Separator) -> Self {
        let tight = Self { separator, is_tight: true };
        let with_separator = lines.iter().filter(|line| splits(line, separator));
        let is_tight = match separator {
            Separator::Comma | Separator::Semicolon => {
                most(with_separator, |line| filled(line, tight).len() > 1)
            }
            Separator::Dash => with_separator.count() == 0,
            _ => false,
        };
        Self { separator, is_tight }
    }

    /// The length of the separator at the start of `after`, if there is one.
    fn length_between(self, before: &str, after: &str) -> Option<usize> {
        let first = after.chars().next()?;
        let next = &after[first.len_utf8()..];
        let run = |of: &[char]| after.len() - after.trim_start_matches(of).len();
        let is_digit = |c: char| c.is_ascii_digit();
        match (self.separator, first) {
            (Separator::Comma, ',' | '，' | '、') | (Separator::Semicolon, ';' | '；') => {
                let is_prose = next.starts_with(' ') && !next.trim_start().starts_with('"');
                (!(self.is_tight && is_prose)).then_some(first.len_utf8())
            }
            (Separator::Tab, '\t') | (Separator::Bar, '|') => Some(1),
            (Separator::Colon, ':' | '：') => {
                let is_time = before.ends_with(is_digit) && next.starts_with(is_digit);
                let dash = usize::from(next.starts_with("- "));
                (!is_time && !next.starts_with("//")).then(|| run(&[':', '：']) + dash)
            }
            (Separator::Equals, '=') => Some(run(&['=', '>'])),
            (Separator::Dash, ' ') if next.starts_with(DASHES) => {
                let rest = next.trim_start_matches(DASHES).trim_start_matches('>');
                (rest.is_empty() || rest.starts_with(' ')).then_some(after.len() - rest.len())
            }
            (Separator::Space, ' ') if next.starts_with(' ') && !before.is_empty() => {
                Some(run(&[' ']))
            }
            (Separator::NoClues, _) if DELIMITERS.contains(&first) || "•·".contains(first) => {
                Some(first.len_utf8())
            }
            _ => None,
        }
    }

    /// The first separator of `text` that is not inside opening quotes, or inside brackets.
    fn find(self, text: &str) -> Option<Range<usize>> {
        let indent = text.len() - text.trim_start_matches(' ').len();
        let mut hidden_until = quoted_length(&text[indent..]).map_or(0, |length| indent + length);
        for (at, c) in text.char_indices() {
            if at < hidden_until {
                continue;
            }
            if c == '(' {
                let end = text[at + 1..].match_indices(['(', ')', '\t']).next();
                if let Some((length, ")")) = end {
                    hidden_until = at + length + 1;
                }
            } else if !c.is_ascii_alphanumeric()
                && let Some(length) = self.length_between(&text[..at], &text[at..])
            {
                return Some(at..at + length);
            }
        }
        None
    }
}

/// The length of the quoted text at the start of `text`, with its quotes, if it is properly closed.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        // A tab is far likelier to follow a stray quote than to be part of a field.
        rest = rest[rest.find(['"', '\t'])?..].strip_prefix('"')?;
        match rest.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None if rest.starts_with(char::is_alphanumeric) => return None,
            None => return Some(text.len() - rest.len()),
        }
    }
}

pub(super) fn unquote(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if quoted_length(text) == Some(text.len()) {
        text[1..text.len() - 1].trim().replace("\"\"", "\"").into()
    } else {
        text.into()
    }
}

/// Where each field lies, the empty ones too. There is always one.
pub(super) fn spans(line: &str, splitter: Splitter) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let found = splitter.find(&line[start..]);
        next = found.as_ref().map(|found| start + found.end);
        Some(start..found.map_or(line.len(), |found| start + found.start))
    })
}

pub(super) fn split(line: &str, splitter: impl Into<Splitter>) -> Vec<Field<'_>> {
    let field = |span: Range<usize>| Field { text: unquote(&line[span.clone()]), span };
    spans(line, splitter.into()).map(field).collect()
}

/// The fields that are not empty.
pub(super) fn filled(line: &str, splitter: impl Into<Splitter>) -> Vec<Field<'_>> {
    let mut fields = split(line, splitter);
    fields.retain(|field| !field.text.is_empty());
    fields
}

pub(super) fn splits(line: &str, separator: Separator) -> bool {
    filled(line, separator).len() > 1
}

/// The separator that a line would be split at, were it alone: a tab, or else the one that cuts
/// off a word at the start, or else the one that cuts off a word at the end.
pub(super) fn own_separator(line: &str) -> Option<Separator> {
    let mut found = Vec::new();
    for separator in VISIBLE {
        if let [first, second, ..] = &filled(line, separator)[..] {
            if separator == Separator::Tab {
                return Some(separator);
            }
            let is_mark = |c| DELIMITERS.contains(&c) || DASHES.contains(&c) || ":=".contains(c);
            let pads_another = first.text.ends_with(is_mark) || second.text.starts_with(is_mark);
            if separator != Separator::Space || !pads_another {
                found.push((separator, first.span.end, is_short(&first.text)));
            }
        }
    }
    let &(earliest, _, cuts_off_word) = found.iter().min_by_key(|&&(_, end, _)| end)?;
    let last_word = |&(separator, ..): &(Separator, usize, bool)| {
        let last = filled(line, separator).pop()?;
        is_short(&last.text).then_some((last.span.start, separator))
    };
    let latest = || found.iter().filter_map(last_word).max_by_key(|&(start, _)| start);
    Some(if cuts_off_word { earliest } else { latest().map_or(earliest, |(_, latest)| latest) })
}

/// The fields of a line by its own separator.
pub(super) fn own_fields(line: &str) -> Vec<Field<'_>> {
    split(line, own_separator(line).unwrap_or(Separator::Tab))
}

/// The text either side of the first dash that has a space on one side, or of any if `is_tight`.
pub(super) fn split_at_loose_dash(text: &str, is_tight: bool) -> Option<(&str, &str)> {
    let sides =
        text.match_indices(DASHES).map(|(at, dash)| (&text[..at], &text[at + dash.len()..]));
    let mut sides = sides.filter(|(before, after)| has_letters(before) && has_letters(after));
    let spaced =
        sides.clone().find(|(before, after)| before.ends_with(' ') || after.starts_with(' '));
    spaced.or(sides.next().filter(|_| is_tight))
}

/// "cat (a pet)" as "cat" and "(a pet)".
pub(super) fn split_at_bracket(text: &str) -> Option<(&str, &str)> {
    let (before, after) = text.split_at(text.find(" (")?);
    (has_letters(before) && after.contains(')')).then(|| (before.trim(), after.trim()))
}
