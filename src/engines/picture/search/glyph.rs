//! Finds the letter in a cell, among rules, neighbours and a solver's pen strokes.

use super::cut::{dark_on_light, on_white};
use super::frame::{Frame, Pyramid, quantile};
use crate::engines::picture::components::{Component, components};
use crate::engines::picture::filters::Mask;
use crate::engines::picture::{Grey, Point};

/// A cell is straightened to this many pixels a side, and a margin is added.
const CELL: f32 = 36.0;
const SIDE: usize = 44;
const MIDDLE: f32 = (SIDE - 1) as f32 / 2.0;

/// No stroke of a letter is wider than twice this.
const STROKE_RADIUS: usize = 9;

/// Shares of the way from paper to ink, and whether to cut the ink at the cell's edges. The first keeps
/// hairlines, and the others part a letter from what touches it.
const ATTEMPTS: [(f32, bool); 4] = [(0.28, false), (0.5, false), (0.7, false), (0.5, true)];

/// The box round a letter, in cells from the cell's centre.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub centre: Point,
    pub width: f32,
    pub height: f32,
    /// Other ink is close beside it, as in a word.
    pub is_crowded: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Contents {
    pub glyph: Option<Glyph>,
    /// How much of the paper's light the ink lacks, from 0 to 1.
    pub contrast: f32,
}

/// The glyph is the first that `is_likely` accepts.
pub fn look(
    pyramid: &Pyramid,
    cell: &Frame,
    is_light_on_dark: bool,
    is_likely: impl Fn(&Glyph) -> bool,
) -> Contents {
    let patch =
        dark_on_light(pyramid.window(&cell.scaled([1.0 / CELL; 2]), SIDE), is_light_on_dark);
    let patch = on_white(&patch, STROKE_RADIUS);
    let (paper, ink) = (lightness(&patch, 0.4, 0.75), lightness(&patch, 0.25, 0.01));
    let contrast = (paper - ink) / paper.max(1.0);
    let glyph = ATTEMPTS.iter().take_while(|_| paper - ink > 6.0).find_map(|&(share, is_cut)| {
        let limit = (paper - share * (paper - ink)) as u8;
        let is_cut_off = |at: usize| is_cut && ((at % SIDE) as f32 - MIDDLE).abs() > CELL / 2.0;
        let pixels = patch
            .pixels
            .iter()
            .enumerate()
            .map(|(at, &pixel)| pixel < limit && !is_cut_off(at))
            .collect();
        glyph_in(&without_rules(Mask { width: SIDE, height: SIDE, pixels })).filter(&is_likely)
    });
    Contents { glyph, contrast }
}

/// Most of a cell is paper, so ink draws the mean away from the median. This is by how much it is
/// lighter.
pub fn lift(pyramid: &Pyramid, cell: &Frame) -> f32 {
    let patch = pyramid.window(&cell.scaled([0.8 / 20.0; 2]), 20);
    let pixels = || patch.pixels.iter().map(|&pixel| f32::from(pixel));
    pixels().sum::<f32>() / patch.pixels.len() as f32 - quantile(pixels(), 0.5)
}

/// A quantile of the pixels within `reach` cells of the middle.
fn lightness(patch: &Grey, reach: f32, share: f32) -> f32 {
    let span = (MIDDLE - reach * CELL) as usize + 1..=(MIDDLE + reach * CELL) as usize;
    let rows = span.clone().map(|y| &patch.pixels[y * SIDE..][span.clone()]);
    let mut counts = [0; 256];
    rows.flatten().for_each(|&pixel| counts[usize::from(pixel)] += 1);
    let (rank, mut below) = ((share * counts.iter().sum::<u32>() as f32) as u32, 0);
    let is_darker = |count: &&u32| {
        below += **count;
        below <= rank
    };
    counts.iter().take_while(is_darker).count() as f32
}

/// A rule runs from edge to edge, away from the middle. It may be a pixel out of true.
fn without_rules(mask: Mask) -> Mask {
    let mut cleared = mask.clone();
    for (along, aside) in [(1, SIDE), (SIDE, 1)] {
        for line in (0..SIDE).filter(|&line| (line as f32 - MIDDLE).abs() > 0.27 * CELL) {
            let is_ink =
                |line: usize, at: usize| mask.pixels[line.min(SIDE - 1) * aside + at * along];
            let is_near_ink =
                |at| is_ink(line, at) || is_ink(line + 1, at) || is_ink(line.saturating_sub(1), at);
            if (0..SIDE).all(is_near_ink) {
                (0..SIDE).for_each(|at| cleared.pixels[line * aside + at * along] = false);
            }
        }
    }
    cleared
}

/// Left, top, right and bottom.
type Bounds = [usize; 4];

fn bounds(piece: &Component) -> Bounds {
    [piece.left, piece.top, piece.right, piece.bottom]
}

fn gap(one: Bounds, other: Bounds) -> usize {
    let along =
        |axis: usize| one[axis].max(other[axis]).saturating_sub(one[axis + 2].min(other[axis + 2]));
    along(0).max(along(1))
}

fn union(one: Bounds, other: Bounds) -> Bounds {
    [one[0].min(other[0]), one[1].min(other[1]), one[2].max(other[2]), one[3].max(other[3])]
}

/// A piece is part of a letter if it is its dot or accent, or if it is near and balances it in the cell.
fn belongs(letter: Bounds, piece: Bounds) -> bool {
    let reach = (letter[2] - letter[0]).max(letter[3] - letter[1]);
    let lopsidedness = |[left, top, right, bottom]: Bounds| {
        (left + right).abs_diff(SIDE) + (top + bottom).abs_diff(SIDE)
    };
    let is_above = piece[3] <= letter[1] && piece[0] + 2 >= letter[0] && piece[2] <= letter[2] + 2;
    let is_balanced = lopsidedness(union(letter, piece)) <= lopsidedness(letter) + 2;
    gap(letter, piece) * 100 <= reach * 40 && (is_above || is_balanced)
}

fn glyph_in(mask: &Mask) -> Option<Glyph> {
    let all = components(mask, 2);
    let offset = |piece: &Component| {
        let [x, y] = piece.centre();
        (x - MIDDLE).abs().max((y - MIDDLE).abs()) / CELL
    };
    let is_inside =
        |it: &Component| it.left > 0 && it.top > 0 && it.right < SIDE && it.bottom < SIDE;
    // A box or a ring round the letter.
    let is_surround = |outer: &Component| {
        outer.width().min(outer.height()) as f32 > 0.7 * CELL
            && all.iter().any(|inner| {
                (inner.left > outer.left && inner.right < outer.right)
                    && (inner.top > outer.top && inner.bottom < outer.bottom)
                    && inner.height().max(inner.width()) as f32 > 0.28 * CELL
            })
    };
    let mut pieces: Vec<&Component> =
        all.iter().filter(|it| is_inside(it) && offset(it) < 0.42 && !is_surround(it)).collect();
    let main = *pieces.iter().filter(|it| offset(it) < 0.3).max_by_key(|it| it.area)?;
    pieces.retain(|piece| piece.area * 16 >= main.area);
    let mut letter = bounds(main);
    while let Some(index) = pieces.iter().position(|piece| belongs(letter, bounds(piece))) {
        letter = union(letter, bounds(pieces.swap_remove(index)));
    }
    let [left, top, right, bottom] = letter;
    let ink_in = |columns: std::ops::Range<usize>| {
        columns.map(|x| (top..bottom).filter(|&y| mask.at(x, y)).count()).sum::<usize>()
    };
    let (first, last) = ((MIDDLE - 0.38 * CELL) as usize + 1, (MIDDLE + 0.38 * CELL) as usize + 1);
    let centre =
        [left + right, top + bottom].map(|twice| ((twice - 1) as f32 / 2.0 - MIDDLE) / CELL);
    let (width, height) = ((right - left) as f32 / CELL, (bottom - top) as f32 / CELL);
    let is_crowded = (ink_in(first..left) + ink_in(right..last)) * 4 > ink_in(left..right);
    (width.max(height) > 0.13).then_some(Glyph { centre, width, height, is_crowded })
}
