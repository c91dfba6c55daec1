//! Smooths a picture, and tells ink from paper in uneven light.

use super::Grey;

/// Light changes slowly across a page, so it is judged in squares of this many pixels a side.
const PATCH: usize = 4;

/// Anything fainter than this, out of 255, is the grain of the paper or print from its other side.
const FAINTEST_INK: u8 = 20;

/// Which pixels are ink, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<bool>,
}

impl Mask {
    pub fn at(&self, x: usize, y: usize) -> bool {
        self.pixels[y * self.width + x]
    }
}

pub fn invert(picture: &Grey) -> Grey {
    Grey { pixels: picture.pixels.iter().map(|pixel| 255 - pixel).collect(), ..*picture }
}

/// Each pass weighs neighbours 1, 2, 1. Together they are a Gaussian blur of variance `passes / 2`.
pub fn blur(picture: &Grey, passes: usize) -> Grey {
    let mix = |before: u8, here: u8, after: u8| {
        ((u16::from(before) + 2 * u16::from(here) + u16::from(after) + 2) / 4) as u8
    };
    (0..passes).fold(picture.clone(), |picture, _| mix_neighbours(&picture, 1, mix))
}

/// The greatest value within `radius` across and down.
pub fn dilate(picture: &Grey, radius: usize) -> Grey {
    spread(picture, radius, u8::max)
}

/// The least value within `radius` across and down.
pub fn erode(picture: &Grey, radius: usize) -> Grey {
    spread(picture, radius, u8::min)
}

/// Wipes out dark marks that are no wider than twice `radius`.
pub fn close(picture: &Grey, radius: usize) -> Grey {
    erode(&dilate(picture, radius), radius)
}

/// The mean of each square of `factor` pixels a side.
pub fn shrink(picture: &Grey, factor: usize) -> Grey {
    let (width, height) = (picture.width.div_ceil(factor), picture.height.div_ceil(factor));
    let mut pixels = Vec::with_capacity(width * height);
    for band in picture.pixels.chunks(picture.width * factor) {
        let mut sums = vec![(0, 0); width];
        for row in band.chunks(picture.width) {
            for ((sum, count), part) in sums.iter_mut().zip(row.chunks(factor)) {
                *sum += part.iter().map(|&pixel| usize::from(pixel)).sum::<usize>();
                *count += part.len();
            }
        }
        pixels.extend(sums.iter().map(|(sum, count)| (sum / count) as u8));
    }
    Grey { width, height, pixels }
}

/// How much of the paper's light each pixel lacks, from 0 to 255. A dark area that is wider than
/// twice `radius` counts as paper in shadow.
pub fn darkness(picture: &Grey, radius: usize) -> Grey {
    let paper = close(&patch_maxima(picture), radius.div_ceil(PATCH));
    // Black paper is taken as dark grey, or its noise would be ink.
    let gains: Vec<u32> = (0..256).map(|paper: u32| (255 << 8) / paper.max(96)).collect();
    let pixels = against_patches(picture, &paper, |pixel, paper| {
        ((u32::from(paper.saturating_sub(pixel)) * gains[usize::from(paper)]) >> 8) as u8
    });
    Grey { pixels, ..*picture }
}

/// The pixels of a [`darkness`] that have over `share` of the most within `radius`.
pub fn ink(darkness: &Grey, radius: usize, share: f32) -> Mask {
    let mut limits = dilate(&patch_maxima(darkness), radius.div_ceil(PATCH));
    for limit in &mut limits.pixels {
        *limit = ((f32::from(*limit) * share) as u8).max(FAINTEST_INK);
    }
    let pixels = against_patches(darkness, &limits, |pixel, limit| pixel > limit);
    Mask { width: darkness.width, height: darkness.height, pixels }
}

fn patch_maxima(picture: &Grey) -> Grey {
    let (width, height) = (picture.width.div_ceil(PATCH), picture.height.div_ceil(PATCH));
    let mut pixels = vec![0; width * height];
    for (y, row) in picture.pixels.chunks(picture.width).enumerate() {
        for (most, part) in pixels[y / PATCH * width..].iter_mut().zip(row.chunks(PATCH)) {
            *most = part.iter().copied().fold(*most, u8::max);
        }
    }
    Grey { width, height, pixels }
}

/// Compares each pixel with the value of its patch.
fn against_patches<T>(picture: &Grey, patches: &Grey, compare: impl Fn(u8, u8) -> T) -> Vec<T> {
    let mut results = Vec::with_capacity(picture.pixels.len());
    for (y, row) in picture.pixels.chunks(picture.width).enumerate() {
        let patches = &patches.pixels[y / PATCH * patches.width..];
        results.extend(row.iter().enumerate().map(|(x, &it)| compare(it, patches[x / PATCH])));
    }
    results
}

/// Each step nearly triples the reach.
fn spread(picture: &Grey, radius: usize, pick: impl Fn(u8, u8) -> u8) -> Grey {
    let (mut picture, mut reach) = (picture.clone(), 0);
    while reach < radius {
        let step = (2 * reach + 1).min(radius - reach);
        picture = mix_neighbours(&picture, step, |a, b, c| pick(pick(a, b), c));
        reach += step;
    }
    picture
}

/// Mixes each pixel with the two that are `step` above and below it, and then with those to its
/// left and right. Beyond an edge, a pixel is the edge's.
fn mix_neighbours(picture: &Grey, step: usize, mix: impl Fn(u8, u8, u8) -> u8) -> Grey {
    let Grey { width, height, .. } = *picture;
    let row = |y: usize| &picture.pixels[y.min(height - 1) * width..][..width];
    let mut pixels = Vec::with_capacity(width * height);
    let mut line = vec![0; width + 2 * step];
    for y in 0..height {
        let columns = row(y.saturating_sub(step)).iter().zip(row(y)).zip(row(y + step));
        for (mixed, ((&above, &here), &below)) in line[step..].iter_mut().zip(columns) {
            *mixed = mix(above, here, below);
        }
        let (first, last) = (line[step], line[step + width - 1]);
        line[..step].fill(first);
        line[step + width..].fill(last);
        let threes = line.iter().zip(&line[step..]).zip(&line[2 * step..]);
        pixels.extend(threes.map(|((&left, &here), &right)| mix(left, here, right)));
    }
    Grey { width, height, pixels }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dilation_agrees_with_brute_force() {
        let picture = Grey::from_fn(23, 17, |x, y| ((x * x * 31 + y * 57 + x * y * 7) % 251) as u8);
        for radius in [0, 1, 2, 5, 14, 40] {
            let expected = Grey::from_fn(23, 17, |x, y| {
                let near = |at: &usize| x.abs_diff(at % 23).max(y.abs_diff(at / 23)) <= radius;
                (0..23 * 17).filter(near).map(|at| picture.pixels[at]).max().unwrap()
            });
            assert_eq!(dilate(&picture, radius), expected, "radius {radius}");
        }
    }

    #[test]
    fn ink_is_found_in_light_and_in_shadow() {
        let is_stroke = |x: usize| x % 20 == 9;
        let page = Grey::from_fn(200, 9, |x, _| (250 - x as u8) / if is_stroke(x) { 2 } else { 1 });
        let found = ink(&darkness(&page, 4), 4, 0.5);
        assert!((0..200).all(|x| found.at(x, 4) == is_stroke(x)));
    }
}
