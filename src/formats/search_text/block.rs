//! Which lines are the grid.
//!
//! A title, a mistyped row and a word to find can look alike. The text is cut into *blocks* of
//! lines that could be rows of one grid, and the most grid-like block wins. Where a line could be a
//! row or a word, it is a word if the rows above it spell it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::lead_in::opens_a_list;
use super::lines::{Case, Line, Spacing};
use super::{Error, Notice};
use crate::formats::typed::excerpt;
use crate::grid::{Direction, Grid, Position};
use crate::limits::{SEARCH_SIDE, WORD_LETTERS};
use crate::text::Letter;

/// A mistyped row is taken to be out by one letter, or by this fraction of the width.
const SLIP_DIVISOR: usize = 4;
/// The most mistyped rows in succession that good rows either side will vouch for.
const RAGGED_RUN: usize = 3;
/// Two lines of this many letters after a gap are more likely rows than words of equal length.
const WIDE: usize = 8;
/// Even one line of this many letters is.
const VERY_WIDE: usize = 15;
/// Lines in groups are usually words, so it takes this many of one width to make a grid.
const FEWEST_GROUPED_ROWS: usize = 3;
/// Any grid spells shorter words by chance.
const SHORTEST_TELLING_WORD: usize = 3;
/// How much more grid-like a later block must be to win, since lists follow their grids.
const LEAD_TO_WIN: usize = 3;
/// The worth of a sure sign of a grid: a second row, or spaces between letters.
const SURE_SIGN: usize = LEAD_TO_WIN + 1;

pub struct Block<'a> {
    /// All the lines of the text.
    lines: &'a [Line<'a>],
    range: Range<usize>,
    rows_by_width: BTreeMap<usize, usize>,
    /// The commonest width.
    width: usize,
}

impl<'a> Block<'a> {
    pub fn choose(lines: &'a [Line<'a>]) -> Option<Self> {
        let mut best: Option<Self> = None;
        let mut start = 0;
        while start < lines.len() {
            let block = Self::starting_at(lines, start);
            let likeness = block.likeness();
            start = if likeness == 0 { start + 1 } else { block.range.end };
            let is_its_list = |above: &Self| {
                let spelled = above
                    .rows()
                    .iter()
                    .take(2 * RAGGED_RUN)
                    .filter(|row| block.spells(&row.letters));
                likeness > above.likeness()
                    && 2 * spelled.count() > above.range.len().min(2 * RAGGED_RUN)
            };
            if best.as_ref().is_some_and(|best| best.width < block.width && is_its_list(best)) {
                best = Some(block);
            } else if likeness > LEAD_TO_WIN * best.as_ref().map_or(0, Self::likeness) {
                let mut opening = block.rows().iter().take(RAGGED_RUN);
                // One line spells only itself, and is then a word to find above its grid.
                if best.as_ref().is_some_and(|best| {
                    best.range.len() > 1 && opening.any(|row| best.spells(&row.letters))
                }) {
                    break;
                }
                best = Some(block);
            }
        }
        best
    }

    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub fn grid(&self) -> Result<Grid<Letter>, Error> {
        let rows = self.rows();
        if rows.len() > SEARCH_SIDE || self.width > SEARCH_SIDE {
            return Err(Error::GridTooLarge);
        }
        // Symbols in the same places in every row are only decoration, as in C-A-T.
        let is_decorated = rows.iter().all(|row| row.symbols().next().is_some())
            && rows.iter().all(|row| row.symbols().zip(rows[0].symbols()).all(|(a, b)| a == b));
        for (row, text) in (1..).zip(rows) {
            let line = text.number;
            if let Some((_, symbol)) = text.symbols().next().filter(|_| !is_decorated) {
                return Err(Error::NotALetter { line, row, symbol });
            }
            let is_one_cell = text.spacing == Spacing::Spaced || text.width() != self.width;
            if is_one_cell && text.text.contains(['ß', 'ẞ']) {
                return Err(Error::SharpS { line, row });
            }
            if text.width() != self.width {
                return Err(Error::Ragged { line, row, length: text.width(), usual: self.width });
            }
        }
        Grid::from_rows(rows.iter().map(|row| row.letters.clone()).collect()).ok_or(Error::NoGrid)
    }

    /// The close calls: lines that touch the grid and look like rows, and gaps inside it.
    pub fn notices(&self) -> Vec<Notice> {
        let first = self.first();
        let above = self.lines[..self.range.start].last().filter(|line| {
            (first.gap <= self.usual_gap() || line.width() == self.width)
                && !line.is_column_labels()
        });
        let below = self.lines.get(self.range.end).filter(|line| {
            line.gap <= self.usual_gap() && !self.holds_words_of(line) && !opens_a_list(line.text)
        });
        let looks_like_a_row = |line: &&Line| {
            line.spacing == first.spacing
                || (line.spacing != Spacing::Prose && self.is_near(line.width()))
        };
        let doubtful = above.into_iter().chain(below).filter(looks_like_a_row);
        let mut notices: Vec<_> = doubtful
            .map(|line| Notice::NotARow { line: line.number, text: excerpt(line.text) })
            .collect();
        let least_gap = self.rows()[1..].iter().map(|row| row.gap).min();
        let after_gap = self.rows()[1..].iter().find(|row| Some(row.gap) > least_gap);
        notices.extend(after_gap.map(|row| Notice::GapInGrid { line: row.number }));
        notices.extend(first.is_labelled().then_some(Notice::RowLabels));
        notices
    }

    fn starting_at(lines: &'a [Line<'a>], start: usize) -> Self {
        let width = lines[start].width();
        let rows_by_width = BTreeMap::from([(width, 1)]);
        let mut block = Self { lines, range: start..start + 1, rows_by_width, width };
        while block.first().spacing != Spacing::Prose
            && block.range.len() <= SEARCH_SIDE
            && let Some(line) = lines.get(block.range.end).filter(|line| block.takes(line))
        {
            block.range.end += 1;
            *block.rows_by_width.entry(line.width()).or_default() += 1;
            if block.rows_by_width[&line.width()] > block.rows_by_width[&block.width] {
                block.width = line.width();
            }
        }
        block
    }

    /// Whether the next line is another row, good or mistyped.
    fn takes(&self, line: &Line) -> bool {
        let first = self.first();
        let following = &self.lines[self.range.end + 1..];
        let is_second = self.range.len() == 1;
        let is_exact = line.width() == self.width;
        let is_alike = self.is_alike(line);
        let is_double_spaced = is_second
            && following.first().is_some_and(|next| {
                next.gap == line.gap && self.is_alike(next) && self.is_near(next.width())
            });
        let is_after_gap = line.gap > self.usual_gap() && !is_double_spaced;

        if is_alike && first.spacing == Spacing::Spaced {
            return !is_after_gap || is_exact || (!is_second && self.is_near(line.width()));
        }
        if is_after_gap {
            let has_twin = following.first().is_some_and(|next| next.width() == self.width);
            let is_wide = self.width >= VERY_WIDE || (self.width >= WIDE && has_twin && !is_second);
            let is_like_a_row = is_alike && is_exact && line.case == first.case;
            return is_like_a_row && is_wide && !self.holds_words_of(line);
        }
        if is_alike && is_exact {
            let is_under_title = self.is_title_of(line)
                && following.first().is_none_or(|next| next.case == Case::Upper);
            let is_word = || line.case != first.case && self.holds_words_of(line);
            return !is_under_title && !is_word();
        }
        let resumes = following
            .iter()
            .take(RAGGED_RUN)
            .take_while(|next| next.gap <= line.gap)
            .any(|next| self.is_alike(next) && next.width() == self.width);
        let is_slip = is_alike && line.case == first.case && self.is_near(line.width());
        let is_respaced = is_exact
            && !is_second
            && line.spacing != Spacing::Prose
            && line.is_labelled() == first.is_labelled();
        let could_be_row = (resumes && !self.is_title_of(line)) || is_slip || is_respaced;
        could_be_row && !opens_a_list(line.text) && !self.holds_words_of(line)
    }

    /// Whether the block so far is one line that is plainly not of the next line's kind.
    fn is_title_of(&self, line: &Line) -> bool {
        self.range.len() == 1 && self.first().is_capitalised() && line.case == Case::Upper
    }

    /// Grows with the largest square of the block, which a long list of short words cannot match.
    fn likeness(&self) -> usize {
        let rows = self.range.len();
        let shape = if rows == 1 { 1 } else { SURE_SIGN * self.width * rows.min(self.width) };
        match self.first().spacing {
            Spacing::Spaced => SURE_SIGN * shape,
            Spacing::Solid => shape,
            Spacing::Grouped if self.rows_by_width[&self.width] >= FEWEST_GROUPED_ROWS => shape,
            Spacing::Grouped | Spacing::Prose => 0,
        }
    }

    fn rows(&self) -> &'a [Line<'a>] {
        &self.lines[self.range()]
    }

    fn first(&self) -> &'a Line<'a> {
        &self.lines[self.range.start]
    }

    /// More than nought when the text has a blank line after every row.
    fn usual_gap(&self) -> usize {
        self.rows().iter().skip(1).take(2).map(|row| row.gap).min().unwrap_or(0)
    }

    fn is_alike(&self, line: &Line) -> bool {
        line.spacing == self.first().spacing && line.is_labelled() == self.first().is_labelled()
    }

    fn is_near(&self, width: usize) -> bool {
        width.abs_diff(self.width) <= (self.width / SLIP_DIVISOR).max(1)
    }

    /// Whether a line is words to find, and not a title that has one of them in it.
    pub fn holds_most_words_of(&self, line: &Line) -> bool {
        let found = line.parts().filter(|word| self.spells(word)).count();
        let is_list = line.text.contains([',', ';', '\t']) || !line.is_capitalised();
        is_list && 2 * found > line.parts().count()
    }

    fn holds_words_of(&self, line: &Line) -> bool {
        let longest = line.parts().min_by_key(|part| Reverse(part.len()));
        self.spells(&line.letters) || longest.is_some_and(|word| self.spells(&word))
    }

    /// The solver cannot be asked, as the rows may be ragged.
    fn spells(&self, word: &[Letter]) -> bool {
        let rows = self.rows();
        let reads_from = |start: Position, direction| {
            word.iter().enumerate().all(|(step, letter)| {
                let at = start.toward(direction, step);
                at.and_then(|at| rows.get(at.row)?.letters.get(at.col)) == Some(letter)
            })
        };
        let mut starts = rows.iter().enumerate().flat_map(|(row, line)| {
            let cols = (0..line.width()).filter(|&col| line.letters[col] == word[0]);
            cols.map(move |col| Position::new(row, col))
        });
        (SHORTEST_TELLING_WORD..=WORD_LETTERS).contains(&word.len())
            && starts.any(|start| Direction::ALL.into_iter().any(|way| reads_from(start, way)))
    }
}
