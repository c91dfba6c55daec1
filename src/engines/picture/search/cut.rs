//! The small square pictures of single letters that the classifier reads.

use super::frame::{Frame, Pyramid, quantile};
use crate::engines::picture::Grey;
use crate::engines::picture::filters::{close, invert};
use crate::engines::picture::letters::SIDE;

pub type Cut = [f32; SIDE * SIDE];

/// No stroke of a letter in a cut is wider than twice this.
const STROKE_RADIUS: usize = 5;

/// A pixel of the cut is a step of the frame.
pub fn cut(pyramid: &Pyramid, frame: &Frame, is_inverted: bool) -> Cut {
    let window = dark_on_light(pyramid.window(frame, SIDE), is_inverted);
    std::array::from_fn(|at| f32::from(window.pixels[at]))
}

/// A cut without the edges of shadows and highlights.
pub fn even_cut(pyramid: &Pyramid, frame: &Frame, is_inverted: bool) -> Cut {
    let window = even_square(pyramid, frame, is_inverted);
    std::array::from_fn(|at| f32::from(window.at(at % SIDE + MARGIN, at / SIDE + MARGIN)))
}

/// How much further than a cut an [`even_square`] reaches.
pub const MARGIN: usize = 3;

pub fn even_square(pyramid: &Pyramid, frame: &Frame, is_inverted: bool) -> Grey {
    let window = dark_on_light(pyramid.window(frame, SIDE + 2 * MARGIN), is_inverted);
    on_white(&window, STROKE_RADIUS)
}

pub fn dark_on_light(picture: Grey, is_inverted: bool) -> Grey {
    if is_inverted { invert(&picture) } else { picture }
}

/// Whitens whatever is wider than twice `radius`.
pub fn on_white(picture: &Grey, radius: usize) -> Grey {
    let paper = close(picture, radius);
    let lightened =
        |(&pixel, &paper): (&u8, &u8)| 255.0 * (f32::from(pixel) + 8.0) / (f32::from(paper) + 8.0);
    Grey {
        pixels: picture
            .pixels
            .iter()
            .zip(&paper.pixels)
            .map(|pair| lightened(pair) as u8)
            .collect(),
        ..*picture
    }
}

/// Whether a pixel of a cut is within `margin` of a box in the middle.
fn is_within(at: usize, sides: [f32; 2], margin: f32) -> bool {
    let offsets = [at % SIDE, at / SIDE].map(|at| (at as f32 - (SIDE - 1) as f32 / 2.0).abs());
    (0..2).all(|axis| offsets[axis] < sides[axis] / 2.0 + margin)
}

/// Whether there is paper all round a box in the middle. The hole in a bold O has none at its corners.
pub fn is_ringed(cut: &Cut, sides: [f32; 2]) -> bool {
    let inside = || (0..cut.len()).filter(|&at| is_within(at, sides, 2.5));
    let [ink, paper] = [0.03, 0.9].map(|share| quantile(inside().map(|at| cut[at]), share));
    let ring = inside().filter(|&at| !is_within(at, sides, 1.0));
    quantile(ring.map(|at| cut[at]), 0.1) > ink + 0.6 * (paper - ink)
}

/// Makes paper of all that is outside a box in the middle.
pub fn clear_round(cut: &mut Cut, sides: [f32; 2]) {
    let is_inside = |at: &usize| is_within(*at, sides, 1.0);
    let paper = quantile((0..cut.len()).filter(is_inside).map(|at| cut[at]), 0.85);
    (0..cut.len()).filter(|at| !is_inside(at)).for_each(|at| cut[at] = paper);
}
