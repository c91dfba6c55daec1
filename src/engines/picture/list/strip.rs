//! Cuts a line out of the page, level and at the size that the model knows.

use std::ops::Range;

use super::lines::Line;
use super::median;
use super::page::{Area, Page};

pub const HEIGHT: usize = 24;
/// Clean paper at each end, in columns.
const MARGIN: usize = 4;

pub struct Strip {
    /// Lightness, in reading order.
    pub pixels: Vec<f32>,
    /// Where each column came from, across the page.
    pub columns: Vec<f32>,
    gaps: Vec<Gap>,
    /// The line's middle is `middle + slope * x` down the page.
    middle: f32,
    slope: f32,
    height: f32,
    /// Whether the picture ends at its left, at its right, or just above or below it.
    pub is_cut_at_left: bool,
    pub is_cut_at_right: bool,
    pub is_clipped: bool,
}

/// The paper between two pieces.
pub struct Gap {
    pub left: f32,
    pub right: f32,
    /// How much wider than the line's usual gap it is, in letter heights.
    pub excess: f32,
}

impl Strip {
    /// `zoom` enlarges it across and down.
    pub fn cut(page: &Page, line: &Line, slope: f32, zoom: [f32; 2]) -> Self {
        let letter = line.letter_height();
        let (top, bottom) = extent(line, slope);
        let (middle, height) = (top.midpoint(bottom), bottom - top);
        let [step, row_step] = zoom.map(|zoom| (height / 16.5).max(letter / 13.5) / zoom);
        let (gaps, usual_gap) = gaps(line, letter);

        // Spaced-out letters are closed up.
        let spare = if usual_gap > 0.3 * letter { usual_gap - 0.2 * letter } else { 0.0 };
        let (mut x, mut ahead) = (line.area.left - 2.0 * step, gaps.iter().peekable());
        let mut columns = vec![x; MARGIN];
        while x < line.area.right + 2.5 * step {
            columns.push(x);
            x += step;
            if let Some(gap) = ahead.next_if(|gap| x > gap.left + 0.1 * letter) {
                x += spare.min(gap.right - gap.left - 0.2 * letter).max(0.0);
            }
        }
        let inked = MARGIN..columns.len();
        columns.resize((columns.len() + MARGIN).next_multiple_of(4), x);

        let spread = if step > 1.4 { step / 4.0 } else { 0.0 };
        let rows =
            (0..HEIGHT).map(|row| middle + (row as f32 + 0.5 - HEIGHT as f32 / 2.0) * row_step);
        let mut pixels: Vec<_> = rows
            .flat_map(|y| columns.iter().map(move |&x| (x, y + slope * x)))
            .map(|(x, y)| {
                let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
                let shades = corners.map(|[a, b]| page.sample([x + a * spread, y + b * spread]));
                shades.iter().sum::<f32>() / 4.0
            })
            .collect();
        clear_margins(&mut pixels, columns.len(), inked);

        let hides = |x: f32, y: f32| !page.shows([x, y + slope * x]);
        let Area { left, right, .. } = line.area;
        Self {
            is_cut_at_left: hides(left - 0.2 * letter, middle),
            is_cut_at_right: hides(right + 0.2 * letter, middle),
            is_clipped: [left, right]
                .iter()
                .any(|&x| hides(x, top - 1.0) || hides(x, bottom + 1.0)),
            pixels,
            columns,
            gaps,
            middle,
            slope,
            height,
        }
    }

    /// Between two places across the page.
    pub fn widest_gap(&self, left: f32, right: f32) -> Option<&Gap> {
        let between =
            self.gaps.iter().filter(|gap| (left..right).contains(&gap.left.midpoint(gap.right)));
        between.max_by(|one, other| one.excess.total_cmp(&other.excess))
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    /// The part of the line between two places across the page.
    pub fn area(&self, left: f32, right: f32) -> Area {
        let top = self.middle + self.slope * left.midpoint(right) - self.height / 2.0;
        Area { left, top, right, bottom: top + self.height }
    }
}

/// A rule beside the line would be read as an I.
fn clear_margins(pixels: &mut [f32], width: usize, inked: Range<usize>) {
    for (margin, end) in [(0..inked.start, inked.start), (inked.end..width, inked.end - 1)] {
        let shades = pixels[end..].iter().step_by(width).copied();
        let middling = median(shades.clone()).unwrap_or_default();
        let paper = median(shades.filter(|&shade| shade >= middling)).unwrap_or_default();
        pixels.chunks_mut(width).for_each(|row| row[margin.clone()].fill(paper));
    }
}

/// The top and bottom of the ink, where the line would meet the page's left edge.
fn extent(line: &Line, slope: f32) -> (f32, f32) {
    let outline = line.pieces.iter().flat_map(|piece| piece.outline());
    outline
        .map(|[x, y]| y - slope * x)
        .fold((f32::MAX, f32::MIN), |(top, bottom), y| (top.min(y - 0.5), bottom.max(y + 0.5)))
}

/// The gaps, and the width of a usual one.
fn gaps(line: &Line, letter: f32) -> (Vec<Gap>, f32) {
    let (mut reached, mut spans) = (line.pieces[0].right, Vec::new());
    for piece in &line.pieces[1..] {
        spans.push((reached as f32 - 0.5, piece.left.max(reached) as f32 - 0.5));
        reached = reached.max(piece.right);
    }
    // Where letters touch, most of the gaps that are left are spaces.
    let letters = line.pieces.iter().map(|piece| (piece.width() as f32 / letter).max(1.0));
    let touching = (letters.sum::<f32>() as usize).saturating_sub(line.pieces.len());
    let widths = spans.iter().map(|(left, right)| right - left);
    let usual = median(widths.chain((0..=touching).map(|_| 0.0))).unwrap_or_default();
    let gap = |(left, right)| Gap { left, right, excess: (right - left - usual) / letter };
    (spans.into_iter().map(gap).collect(), usual)
}
