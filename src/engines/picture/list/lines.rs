//! Finds lines of print, by chaining pieces of ink from left to right.

use super::median;
use super::page::{Area, Page};
use crate::engines::picture::Grey;
use crate::engines::picture::components::{Component, components};
use crate::engines::picture::filters::{self, Mask};

/// No lower line can be read, in pixels.
const LEAST_HEIGHT: f32 = 5.0;
/// Ink with less than this share of the darkness of the grid's is grain, or shows through the paper.
const FAINTEST: f32 = 0.3;
/// A line runs on across a gap of this many times its height.
const WIDEST_GAP: f32 = 2.0;
const MOST_LINES: usize = 600;

/// Letters, parts of letters, or several that touch, from left to right.
pub struct Line {
    pub pieces: Vec<Component>,
    pub area: Area,
}

impl Line {
    /// The height of an ordinary piece. Wide ones count for more, as specks should not.
    pub fn letter_height(&self) -> f32 {
        let heights = self.pieces.iter().flat_map(|it| (0..it.width()).map(|_| it.height() as f32));
        median(heights).unwrap_or_default()
    }

    /// A scrap of a rule or of a drawing may have been taken for a letter.
    fn drop_scraps(&mut self) {
        let letter = self.letter_height();
        let areas: Vec<_> = self.pieces.iter().map(area_of).collect();
        let gaps: Vec<_> = areas.windows(2).map(|pair| pair[0].gaps(pair[1])[0]).collect();
        let wide_gap = 0.3 * letter + median(gaps.iter().copied()).unwrap_or_default();
        let mut are_scraps = areas.iter().enumerate().map(|(index, area)| {
            let beside = &gaps[index.saturating_sub(1)..gaps.len().min(index + 1)];
            let is_thin = area.width() < 0.45 * letter;
            let is_alone = beside.iter().all(|&gap| gap > wide_gap);
            let is_huge = area.height() > 2.2 * letter && (is_thin || is_alone || beside.len() < 2);
            is_huge || is_alone && is_thin && area.height() > 1.2 * letter
        });
        self.pieces.retain(|_| are_scraps.next() == Some(false));
        self.area = self.pieces.iter().map(area_of).reduce(Area::with).unwrap_or(self.area);
    }

    /// Round the last few pieces, so that a line may slope.
    fn end(&self) -> Area {
        self.pieces.iter().rev().take(3).map(area_of).reduce(Area::with).unwrap_or(self.area)
    }
}

/// The lines outside the grid, nearest first.
pub fn find(page: &Page) -> Vec<Line> {
    let radius = (page.cell * 0.35) as usize;
    let darkness = filters::darkness(&filters::blur(&page.flat, 1), radius);
    let mut ink = filters::ink(&darkness, radius, 0.44);
    ink.pixels.iter_mut().zip(&page.shown).for_each(|(is_ink, is_shown)| *is_ink &= is_shown);
    erase_rules(&mut ink, &filters::ink(&darkness, radius, 0.2), page.cell);
    let mut pieces = components(&ink, 6);
    pieces.retain(|piece| (LEAST_HEIGHT / 2.0..2.0 * page.cell).contains(&(piece.height() as f32)));
    let (in_grid, mut pieces): (Vec<_>, _) = pieces
        .into_iter()
        .partition(|piece| page.grid.gaps(Area::at(piece.centre())).iter().all(|&gap| gap <= 0.0));
    let faintest = FAINTEST * strength(&in_grid, &darkness);
    pieces.retain(|piece| strength(std::slice::from_ref(piece), &darkness) >= 0.7 * faintest);
    let mut lines = chain(pieces);
    lines.iter_mut().for_each(Line::drop_scraps);
    lines.retain(|line| {
        let height = line.letter_height();
        height >= LEAST_HEIGHT && !is_streak(line) && strength(&line.pieces, &darkness) >= faintest
    });
    let distance = |line: &Line| page.grid.gaps(line.area).into_iter().fold(0.0, f32::max);
    lines.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
    lines.truncate(MOST_LINES);
    lines
}

/// Takes out the upright rules between columns. They are whole only among the `faint` ink.
fn erase_rules(ink: &mut Mask, faint: &Mask, cell: f32) {
    let is_rule = |piece: &Component| {
        let (height, thickness) =
            (piece.height() as f32, piece.area as f32 / piece.height() as f32);
        height > 1.5 * cell && thickness < 0.2 * cell && piece.runs.len() as f32 <= 1.3 * height
    };
    for run in components(faint, cell as usize).into_iter().filter(is_rule).flat_map(|it| it.runs) {
        ink.pixels[run.y * ink.width..][run.left..run.right].fill(false);
    }
}

/// How dark the ink of an ordinary piece is.
fn strength(pieces: &[Component], darkness: &Grey) -> f32 {
    let darkest = |piece: &Component| {
        piece.runs.iter().map(|run| darkness.at(run.left.midpoint(run.right), run.y)).max()
    };
    median(pieces.iter().filter_map(darkest).map(f32::from)).unwrap_or_default()
}

fn chain(mut pieces: Vec<Component>) -> Vec<Line> {
    pieces.sort_by_key(|piece| piece.left);
    let mut finished = Vec::new();
    let mut open: Vec<(Line, Area)> = Vec::new();
    for piece in pieces {
        let area = area_of(&piece);
        let is_past = |end: Area| area.left - end.right > 2.0 * WIDEST_GAP * end.height();
        finished.extend(open.extract_if(.., |(_, end)| is_past(*end)).map(|(line, _)| line));
        let fitting = open.iter_mut().filter_map(|it| Some((fit(it, area)?, it)));
        if let Some((_, (line, end))) = fitting.max_by(|one, other| one.0.total_cmp(&other.0)) {
            line.pieces.push(piece);
            line.area = line.area.with(area);
            *end = line.end();
        } else {
            open.push((Line { pieces: vec![piece], area }, area));
        }
    }
    finished.extend(open.into_iter().map(|(line, _)| line));
    finished
}

/// How well a piece would carry on a line, if it could.
fn fit((line, end): &(Line, Area), piece: Area) -> Option<f32> {
    let [gap, apart] = end.gaps(piece);
    let (lower, higher) = (end.height().min(piece.height()), end.height().max(piece.height()));
    // A comma may follow letters, but letters do not follow a rule.
    let least = if line.pieces.len() == 1 { 0.45 } else { 0.3 };
    let is_in_proportion = (least..2.1).contains(&(piece.height() / end.height()));
    let reach = if higher > 2.0 * lower { lower } else { WIDEST_GAP * higher.min(1.6 * lower) };
    (is_in_proportion && -apart > 0.55 * lower && gap < reach)
        .then(|| (-apart - 0.3 * gap.max(0.0)) / higher)
}

/// Print crosses its line's rows many times, unlike the grain of a table or the edge of a page.
fn is_streak(line: &Line) -> bool {
    let runs: usize = line.pieces.iter().map(|piece| piece.runs.len()).sum();
    (runs as f32) < 1.7 * line.letter_height() || (runs as f32) < 0.35 * line.area.width()
}

fn area_of(piece: &Component) -> Area {
    let [left, top, right, bottom] =
        [piece.left, piece.top, piece.right, piece.bottom].map(|edge| edge as f32 - 0.5);
    Area { left, top, right, bottom }
}
