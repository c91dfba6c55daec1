//! A list's rows, cut once from the lines of its table, and refused early if there are too many.

use std::borrow::Cow;
use std::ops::Range;

use super::cuts::{self, Cut, DASHES};
use super::entries::MOST_LISTED;
use super::labels::{self, Role};
use super::messages::excerpt;
use super::prose::{has_letters, is_short, most};
use super::{Error, Notice, Overrides, Problem, Separator, markers};
use crate::formats::table::{self, DELIMITERS, Line, is_invisible, is_padding, markup, unquote};
use crate::limits::{FILE_BYTES, PUZZLE_WORDS, WORD_LETTERS};

/// Room for the longest list of the longest words on one line.
const LINE_BYTES: usize = PUZZLE_WORDS * WORD_LETTERS * char::MAX.len_utf8();
/// Scoring gains nothing from more rows, or more bytes, than these.
const SAMPLE_ROWS: usize = 48;
const SAMPLE_BYTES: usize = 16 * 1024;

/// What a row had in front of it, or under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mark {
    #[default]
    None,
    /// A bullet or number.
    Item,
    /// Markdown's `#`.
    Heading,
    /// The rule under the first row of a Markdown table, or a deck's `#columns:`.
    Header,
}

/// A line that has letters, without its marker. A quoted field may carry it on to `last_number`.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub number: usize,
    pub last_number: usize,
    pub text: String,
    pub cuts: Vec<Cut>,
    pub mark: Mark,
    /// Whether a blank line or an underline follows.
    pub has_gap_below: bool,
    /// As a definition is under its word.
    pub is_indented: bool,
}

#[derive(Default)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    /// Of the lines that no reading could use.
    pub notices: Vec<Notice>,
    /// The columns that a deck of flash cards says are its own.
    pub reserved: Vec<usize>,
}

impl Row {
    /// Its text without the empty fields that a spreadsheet pads it with.
    pub fn bare(&self) -> Cow<'_, str> {
        unquote(self.text.trim_matches(|c| c == ' ' || DELIMITERS.contains(&c)))
    }

    pub fn cell(&self, span: &Range<usize>) -> Cow<'_, str> {
        unquote(&self.text[span.clone()])
    }

    /// The cuts that have text on both sides, without the dashes inside words.
    pub fn inner_cuts(&self) -> impl DoubleEndedIterator<Item = &Cut> {
        let is_filled = |c: char| !c.is_whitespace() && !DELIMITERS.contains(&c);
        let filled = self.text.find(is_filled).zip(self.text.rfind(is_filled)).unwrap_or_default();
        let inner = self
            .cuts
            .iter()
            .filter(move |it| filled.0 < it.range.start && it.range.end <= filled.1);
        inner.filter(|cut| !(cut.kind == Separator::Dash && cut.is_doubtful))
    }

    /// The kind of cut at which it would be parted, were it alone.
    pub fn own_kind(&self) -> Option<Separator> {
        let tab = self.inner_cuts().find(|cut| cut.kind == Separator::Tab);
        Some(tab.or(self.inner_cuts().next())?.kind)
    }

    /// Its cells by its own kind of cut, the empty ones too.
    pub fn own_cells(&self) -> Vec<Cow<'_, str>> {
        let kind = self.own_kind();
        let cuts = self.cuts.iter().filter(|cut| {
            Some(cut.kind) == kind && !(cut.kind == Separator::Dash && cut.is_doubtful)
        });
        match kind {
            Some(_) => cuts::between(&self.text, cuts).iter().map(|span| self.cell(span)).collect(),
            None => vec![self.bare()],
        }
    }

    pub fn first_cell(&self) -> Cow<'_, str> {
        self.own_cells().into_iter().find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    pub fn heading_notice(&self) -> Notice {
        Notice::Heading { line: self.number, text: excerpt(&self.text) }
    }

    fn with_text(&self, text: &str) -> Self {
        Self { text: text.into(), cuts: cuts::find(text, None), ..*self }
    }
}

impl Table {
    pub fn cut(text: &str, chosen: &Overrides) -> Result<Self, Error> {
        if text.len() > FILE_BYTES {
            return Err(Error::TooLarge);
        }
        let mut table = Self::default();
        let json = (text.len() <= LINE_BYTES).then(|| table::from_json(text)).flatten();
        let is_html = table.take_lines(json.as_deref().unwrap_or(text))?;
        // One clue may well be about a tag.
        let tagged: Vec<_> = table.rows.iter().filter(|row| markup::has_tags(&row.text)).collect();
        let is_html = is_html || !matches!(tagged[..], [only] if !only.text.starts_with('<'));
        for row in &mut table.rows {
            row.text = markup::without_markdown(&if is_html {
                markup::plain_line(&row.text)
            } else {
                std::mem::take(&mut row.text)
            });
        }
        markers::strip(&mut table.rows, chosen);
        // A number may have had a line to itself.
        table.rows.retain(|row| !row.text.is_empty());
        table.find_cuts(chosen);
        table.unpack(chosen);
        Ok(table)
    }

    /// The first rows and, if those are bare words, a few later ones that are not.
    pub fn sample(&self) -> Vec<&Row> {
        let mut bytes = 0;
        let has_room = |row: &&Row| {
            bytes += row.text.len();
            bytes - row.text.len() < SAMPLE_BYTES
        };
        // An odd list stays odd, which tells a title above words and clues that take turns.
        let mut sample: Vec<_> =
            self.rows.iter().take(SAMPLE_ROWS + self.rows.len() % 2).take_while(has_room).collect();
        if sample.iter().skip(1).all(|row| row.own_kind().is_none()) {
            let later = self.rows[sample.len()..]
                .iter()
                .filter(|row| row.own_kind().is_some() && row.text.len() < SAMPLE_BYTES);
            sample.extend(later.take(2));
        }
        sample
    }

    /// Says whether the text declares itself to be HTML.
    fn take_lines(&mut self, text: &str) -> Result<bool, Error> {
        let mut is_html = false;
        for line @ Line { number, last_number, text: raw } in table::lines(text) {
            if line.is_blank() {
                self.rows.last_mut().into_iter().for_each(|above| above.has_gap_below = true);
                continue;
            } else if raw.len() > LINE_BYTES {
                return Err(Error::LineTooLong { line: number });
            } else if self.rows.len() + self.notices.len() >= MOST_LISTED
                || raw.trim_end_matches(is_padding).matches(DELIMITERS).count()
                    > table::MOST_COLUMNS
            {
                return Err(Error::TooManyWords);
            }
            self.notices.extend(
                (last_number > number)
                    .then_some(Notice::Joined { line: number, last_line: last_number }),
            );
            let is_indented = raw.starts_with([' ', '\t']) || raw.starts_with(": ");
            let text = clean(raw.strip_prefix(": ").unwrap_or(raw));
            let row = Row { number, last_number, text, is_indented, ..Row::default() };
            let setting = row.text.strip_prefix('#').and_then(|it| it.split_once(':'));
            match setting {
                Some(("columns", names)) => {
                    self.rows.push(Row { mark: Mark::Header, ..row.with_text(names) })
                }
                Some((key, value))
                    if ["separator", "html", "deck", "notetype", "tags"].contains(&key)
                        || key.ends_with(" column") =>
                {
                    is_html |= (key, value.trim()) == ("html", "true");
                    self.reserved.extend(
                        value.trim().parse::<usize>().ok().and_then(|it| it.checked_sub(1)),
                    );
                    self.notices.push(row.heading_notice());
                }
                _ if !has_letters(&row.text) => self.take_letterless(&row),
                _ if table::is_form_line(&row.text)
                    || table::is_footer(&row.text) && cuts::find(&row.text, None).is_empty()
                    || row.text.starts_with("// ")
                    || is_comment(&row.text) =>
                {
                    self.notices.push(row.heading_notice())
                }
                _ => self.rows.push(row),
            }
        }
        Ok(is_html)
    }

    /// A rule says something of the line above it. Only that of a Markdown table needs no notice.
    fn take_letterless(&mut self, row: &Row) {
        let is_rule = row.text.chars().all(|c| "-=_|: ".contains(c));
        if let Some(above) = self.rows.last_mut().filter(|_| is_rule) {
            if row.text.contains('|') && above.text.contains('|') {
                return above.mark = Mark::Header;
            }
            above.has_gap_below = true;
        }
        self.notices.push(Notice::Skipped {
            line: row.number,
            text: excerpt(&row.text),
            problem: Problem::NoLetters,
        });
    }

    fn find_cuts(&mut self, chosen: &Overrides) {
        let top = &self.rows[..self.rows.len().min(SAMPLE_ROWS)];
        let has = |mark: &&str| {
            4 * top.iter().filter(|row| row.text.contains(mark)).count() >= 3 * top.len().max(2)
        };
        let mark =
            top.iter().filter_map(|row| cuts::odd_mark(&row.text)).find(has).map(String::from);
        // A word processor lines up the dashes of "cat - It purrs" with a tab.
        let dash = |text: &str| {
            text.strip_prefix(DASHES)
                .filter(|it| it.starts_with([' ', '\t']))
                .map(|it| text.len() - it.len() + 1)
        };
        let dashes_follow_tabs =
            most(top, |row| row.text.split_once('\t').and_then(|it| dash(it.1)).is_some());
        let has_cells = |row: &Row| row.bare().contains('\t');
        let is_table = most(top, has_cells)
            && chosen.separator.is_none_or(|it| it == Separator::Tab || !it.has_clues());
        for row in &mut self.rows {
            row.cuts = cuts::find(&row.text, mark.as_deref());
            // The cells of a spreadsheet are known, and are never cut further.
            if is_table && has_cells(row) {
                row.cuts.retain(|cut| cut.kind == Separator::Tab);
            }
            if let Some(tab) =
                row.cuts.iter_mut().find(|cut| dashes_follow_tabs && cut.kind == Separator::Tab)
            {
                tab.range.end += dash(&row.text[tab.range.end..]).unwrap_or(0);
                let tab = tab.range.clone();
                row.cuts.retain(|cut| cut.range == tab || !tab.contains(&cut.range.start));
            }
        }
    }

    /// Undoes the ways in which a list gets packed up on its way from another program.
    fn unpack(&mut self, chosen: &Overrides) {
        if chosen.title != Some(false) {
            self.break_after_lead_in();
        }
        if chosen.separator.is_some_and(|it| !it.has_clues()) {
            return;
        }
        // A spreadsheet that had word and clue in one cell quotes the whole row. A lone
        // "Washington, D.C." has its quotes to keep it whole.
        let inside = |row: &Row| {
            (table::quoted_length(&row.text) == Some(row.text.len()))
                .then(|| row.with_text(&row.bare()))
        };
        let is_usual =
            most(&self.rows, |row| inside(row).is_some_and(|it| it.own_kind().is_some()));
        for row in &mut self.rows {
            if let Some(inside) = inside(row)
                .filter(|it| it.own_kind().is_some_and(|kind| is_usual || kind != Separator::Comma))
            {
                *row = inside;
            }
        }
        // As in "cat: It purrs; dog: It barks", or a deck's "cat,It purrs;dog,It barks;owl,It hoots".
        let [only] = &self.rows[..] else { return };
        let pairs = [Separator::Semicolon, Separator::Comma].into_iter().find_map(|kind| {
            let spans = cuts::between(&only.text, only.inner_cuts().filter(|cut| cut.kind == kind));
            let rows: Vec<_> = spans.iter().map(|span| only.with_text(&only.cell(span))).collect();
            let is_pair = |row: &Row| match row.own_kind() {
                Some(Separator::Colon | Separator::Dash | Separator::Equals) => true,
                Some(Separator::Comma | Separator::Tab) => {
                    rows.len() > 2 && row.inner_cuts().filter(|it| !it.is_doubtful).count() == 1
                }
                _ => false,
            };
            (rows.len() > 1 && rows.iter().all(is_pair)).then_some(rows)
        });
        self.rows = pairs.unwrap_or(std::mem::take(&mut self.rows));
    }

    /// Makes two rows of "Spelling words: cat, dog, fox".
    fn break_after_lead_in(&mut self) {
        let Some((first, others)) = self.rows.split_first() else { return };
        let Some((lead_in, rest)) = first.text.split_once(':') else { return };
        let below = first.with_text(rest);
        let words = below.own_cells();
        let is_list = words.len() > 2
            && words.iter().all(|word| is_short(word))
            && !others.iter().any(|row| row.text.contains(':'));
        let is_named = labels::names_a_list(lead_in) || labels::role(lead_in) == Some(Role::Word);
        if is_list && (is_named || others.is_empty() && is_short(lead_in)) {
            let heading = Row { mark: Mark::Heading, ..first.with_text(lead_in) };
            self.rows.splice(..1, [heading, below]);
        }
    }
}

/// As in "; Woodland list", which is no row with an empty first cell, since that has no space.
fn is_comment(text: &str) -> bool {
    text.strip_prefix(';').is_some_and(|rest| {
        rest.trim_start_matches(';').starts_with(' ') && !rest.trim_start_matches(';').contains(';')
    })
}

/// Leaves one kind of space, and no more than one empty field at the end.
fn clean(raw: &str) -> String {
    let plain = |c: char| if c.is_whitespace() && c != '\t' { ' ' } else { c };
    let mut text: String =
        markup::without_colours(raw).chars().filter(|&c| !is_invisible(c)).map(plain).collect();
    let filled = text.trim_end_matches(|c| c == ' ' || DELIMITERS.contains(&c)).len();
    let kept = text[filled..].match_indices(DELIMITERS).next();
    text.truncate(filled + kept.map_or(0, |(at, delimiter)| at + delimiter.len()));
    text
}
