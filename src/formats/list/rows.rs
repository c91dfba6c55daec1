//! From the lines of a list to its entries.

use std::collections::HashSet;

use super::entries::Entries;
use super::fields::{
    DASHES, Field, Splitter, VISIBLE, filled, own_fields, own_separator, split, split_at_bracket,
    split_at_loose_dash, unquote,
};
use super::lines::{Line, Mark, sample};
use super::messages::excerpt;
use super::prose::{
    is_all_capitals, is_short, most, split_at_question, starts_with_capital, tokens,
};
use super::words::words;
use super::{Error, Notice, Separator, columns};
use crate::text::Entry;

/// Where a list keeps its words and clues.
pub(super) struct Layout {
    splitter: Splitter,
    /// The two columns in use, left then right.
    columns: [usize; 2],
    /// How far to the right they stand again, in a table set out in several parts.
    repeats: Vec<usize>,
    /// Whether other fields are columns to leave out. If not, they are part of the clue.
    is_table: bool,
    /// Separators that a few lines use in place of the list's own.
    strays: Vec<Separator>,
    is_clue_first: bool,
}

impl Layout {
    pub fn new(
        lines: &[Line],
        header: Option<&str>,
        separator: Separator,
        clue_first: Option<bool>,
    ) -> Self {
        let texts: Vec<_> = sample(lines).iter().map(|line| line.text.as_str()).collect();
        let splitter = Splitter::suited_to(&texts, separator);
        let rows: Vec<_> = texts.iter().map(|text| split(text, splitter)).collect();
        let labels = header.map(own_fields).unwrap_or_default();
        let votes: Vec<_> = texts.iter().map(|text| own_separator(text)).collect();
        let is_stray = |&other: &Separator| {
            other != Separator::Space && !most(&votes, |&vote| vote == Some(other))
        };
        let is_table = is_table(&rows, &labels, splitter);
        let indent =
            rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
        let columns = if is_table { columns::choose(&rows, &labels) } else { [indent, indent + 1] };
        let mut layout = Self {
            splitter,
            columns,
            repeats: match header {
                None if is_table => columns::lookalikes(&rows, columns),
                _ => columns::repeats(&labels, columns),
            },
            is_table,
            strays: VISIBLE.into_iter().filter(is_stray).collect(),
            is_clue_first: false,
        };
        let by_labels = columns::order_by_labels(layout.columns.map(|index| labels.get(index)));
        layout.is_clue_first = separator.has_clues()
            && clue_first.or(by_labels).unwrap_or_else(|| layout.looks_clue_first(&texts));
        layout
    }

    pub fn is_clue_first(&self) -> bool {
        self.is_clue_first
    }

    pub fn read(
        &self,
        lines: Vec<Line>,
        entries: &mut Entries,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Error> {
        let separator = self.splitter.separator;
        if separator == Separator::NextLine {
            for pair in lines.chunks(2) {
                let mut sides: Vec<_> = pair.iter().map(|line| unquote(&line.text)).collect();
                let word = sides.remove(if self.is_clue_first { pair.len() - 1 } else { 0 });
                let entry = with_clue(&word, &sides.concat());
                notices.extend(entries.add(pair[0].number, &entry)?);
            }
            return Ok(());
        }
        let mut noted_columns = HashSet::from(self.columns);
        noted_columns
            .extend(self.repeats.iter().flat_map(|shift| self.columns.map(|it| it + shift)));
        for line in join_wrapped(lines, separator) {
            let Line { number, last_number, .. } = line;
            if last_number > number {
                notices.push(Notice::Joined { line: number, last_line: last_number });
            }
            if self.is_table {
                for (index, field) in split(&line.text, self.splitter).iter().enumerate() {
                    let is_alone = field.span.len() == line.text.len();
                    if is_filled(field) && !is_alone && noted_columns.insert(index) {
                        let text = excerpt(&field.text);
                        notices.push(Notice::UnusedColumn { line: number, text });
                    }
                }
            }
            for entry in self.entries_of(&line.text) {
                notices.extend(entries.add(number, &entry)?);
            }
        }
        Ok(())
    }

    fn looks_clue_first(&self, lines: &[&str]) -> bool {
        let pairs: Vec<_> = match self.splitter.separator {
            Separator::Space if !most(lines, |line| line.trim().contains("  ")) => {
                return most(lines, |line| split_at_question(line).is_some());
            }
            Separator::Brackets => {
                let sides = lines.iter().filter_map(|line| split_at_bracket(line));
                let pairs: Vec<_> = sides
                    .map(|(left, right)| (left.into(), String::from(unbracket(right))))
                    .collect();
                // In lower case, a short bracket is a remark such as "(noun)".
                if !most(&pairs, |(_, right)| is_all_capitals(right)) {
                    return false;
                }
                pairs
            }
            Separator::NextLine => {
                lines.chunks_exact(2).map(|two| (two[0].into(), two[1].into())).collect()
            }
            _ => lines.iter().filter_map(|line| self.ends(line)).collect(),
        };
        columns::looks_clue_first(&pairs)
    }

    /// The two fields of a line, either of which may be its word.
    fn ends(&self, line: &str) -> Option<(String, String)> {
        let mut fields = split(line, self.splitter);
        if self.is_table {
            fields = self.columns.iter().filter_map(|&index| fields.get(index).cloned()).collect();
        }
        fields.retain(is_filled);
        let [first, .., last] = &fields[..] else { return None };
        Some((first.text.to_string(), last.text.to_string()))
    }

    fn entries_of(&self, line: &str) -> Vec<Entry> {
        let separator = self.splitter.separator;
        if !separator.has_clues() {
            return words(line, separator);
        }
        let fields = split(line, self.splitter);
        let [left, right] = self.columns;
        let (word_column, clue_column) =
            if self.is_clue_first { (right, left) } else { (left, right) };
        let cell = |index: usize| fields.get(index).map_or("", |field| &field.text);
        if fields.len() == 1 {
            return self.stray_entries(line);
        }
        let lacks_word = fields.iter().filter(|field| is_filled(field)).count() == 1
            && !cell(clue_column).is_empty();
        if self.is_table || lacks_word {
            let is_blank = cell(word_column).is_empty() && cell(clue_column).is_empty();
            let beside = self
                .repeats
                .iter()
                .map(|shift| (cell(word_column + shift), cell(clue_column + shift)));
            let mut pairs: Vec<_> = beside.filter(|&pair| pair != ("", "")).collect();
            if !is_blank || pairs.is_empty() {
                pairs.insert(
                    0,
                    (cell(word_column), if is_blank { line } else { cell(clue_column) }),
                );
            }
            return pairs.into_iter().map(|(word, clue)| with_clue(word, clue)).collect();
        }
        let (word, clue) = self.sides(line, self.splitter);
        // In a list with commas, "Neptune - windy, blue" has one too, but in its clue.
        let has_nearer_separator = matches!(separator, Separator::Comma | Separator::Semicolon)
            && !line.trim_start().starts_with('"')
            && own_separator(&word)
                .is_some_and(|own| own != Separator::Comma && self.strays.contains(&own));
        if has_nearer_separator { self.stray_entries(line) } else { vec![with_clue(&word, &clue)] }
    }

    /// The entries of a line that does not use the list's separator.
    fn stray_entries(&self, line: &str) -> Vec<Entry> {
        let separator = self.splitter.separator;
        // The list's own separator is a stray when it alone has a space after it.
        let own = own_separator(line).filter(|own| self.strays.contains(own) || *own == separator);
        let is_prose =
            |own| separator == Separator::Space && tokens(&filled(line, own)[0].text) > 1;
        let (word, clue) = match own {
            Some(own) if !is_prose(own) => {
                let fields = filled(line, own);
                let is_run = matches!(own, Separator::Comma | Separator::Semicolon)
                    && fields.len() > 2
                    && most(&fields[1..], |field| tokens(&field.text) == 1)
                    && fields.iter().all(|field| is_short(&field.text));
                if is_run {
                    return words(line, Separator::NoClues);
                }
                self.sides(line, own.into())
            }
            _ => self.sides_by_spaces(&unquote(line)),
        };
        vec![with_clue(&word, &clue)]
    }

    /// The word, which is the field at one end, and the clue, which is the rest of the line.
    fn sides(&self, line: &str, splitter: Splitter) -> (String, String) {
        let fields = filled(line, splitter);
        let parted = if self.is_clue_first { fields.split_last() } else { fields.split_first() };
        let Some((word, rest)) = parted else { return Default::default() };
        let clue = match rest {
            [] => "",
            [only] => &only.text,
            [first, .., last] => &line[first.span.start..last.span.end],
        };
        (word.text.to_string(), clue.into())
    }

    fn sides_by_spaces(&self, line: &str) -> (String, String) {
        let sides = match (self.splitter.separator, self.is_clue_first) {
            (Separator::Space, false) => line
                .split_once(' ')
                .map(|(word, clue)| (word.trim_end_matches(DASHES), clue.trim_start_matches("/ "))),
            (Separator::Space, true) => {
                split_at_question(line).or(line.rsplit_once(' ')).map(|(clue, word)| (word, clue))
            }
            (Separator::Dash, is_clue_first) => split_at_loose_dash(line, self.splitter.is_tight)
                .map(|(left, right)| if is_clue_first { (right, left) } else { (left, right) }),
            (Separator::Brackets, false) => {
                split_at_bracket(line).map(|(word, clue)| (word, unbracket(clue)))
            }
            (Separator::Brackets, true) => line
                .rsplit_once(" (")
                .and_then(|(clue, word)| Some((word.strip_suffix(')')?, clue))),
            _ => None,
        };
        let (word, clue) = sides.unwrap_or((line, ""));
        (word.into(), clue.into())
    }
}

fn is_filled(field: &Field) -> bool {
    !field.text.is_empty()
}

/// Whether a third field is a column of its own, rather than more of a clue.
fn is_table(rows: &[Vec<Field>], labels: &[Field], splitter: Splitter) -> bool {
    let is_wide = |row: &[Field]| row.iter().filter(|field| is_filled(field)).count() > 2;
    let has_wide_row = rows.iter().any(|row| is_wide(row));
    match splitter.separator {
        Separator::Tab | Separator::Bar => is_wide(labels) || has_wide_row,
        Separator::Comma | Separator::Semicolon => {
            is_wide(labels)
                || (splitter.is_tight && has_wide_row && most(rows, |row| row.len() > 2))
        }
        Separator::Space => most(rows, |row| is_wide(row)),
        _ => false,
    }
}

fn unbracket(text: &str) -> &str {
    let inner = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    inner.filter(|inner| !inner.contains(')')).unwrap_or(text)
}

/// An entry, with a remark such as the "(v.)" of "run (v.)" moved to the clue to keep it out of the
/// grid, and without an enumeration that would be printed twice.
pub(super) fn with_clue(word: &str, clue: &str) -> Entry {
    let word = word.trim_end_matches(':');
    let mut entry = match split_at_bracket(word).filter(|(_, remark)| remark.ends_with(')')) {
        Some((word, remark)) if clue.is_empty() => Entry::new(word, unbracket(remark)),
        Some((word, remark)) => Entry::new(word, format!("{remark} {}", clue.trim())),
        None => Entry::new(word, clue),
    };
    if let Some((clue, lengths)) = entry.clue.trim_end().rsplit_once(" (")
        && lengths.replace(' ', "").strip_suffix(')') == Some(&entry.enumeration())
    {
        entry.clue.truncate(clue.len());
    }
    entry
}

/// Mends the clues of a numbered list that ran on to a second line, as they do in a PDF.
fn join_wrapped(lines: Vec<Line>, separator: Separator) -> Vec<Line> {
    if !separator.has_clues() || !most(&lines, |line| line.mark == Mark::Item) {
        return lines;
    }
    let mut joined: Vec<Line> = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let runs_on = line.mark == Mark::None
            && !starts_with_capital(&line.text)
            && own_separator(&line.text)
                .is_none_or(|own| own == Separator::Comma && own != separator)
            && (lines.peek().is_some() || !is_short(&line.text));
        match joined.last_mut().filter(|above| runs_on && above.mark == Mark::Item) {
            Some(above) if !above.has_gap_below => {
                above.text.extend([" ", line.text.trim()]);
                above.last_number = line.last_number;
            }
            _ => joined.push(line),
        }
    }
    joined
}
