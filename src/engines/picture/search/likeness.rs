//! A grid is set in one face, so the cells that are read surely show what its letters look like. That
//! tells apart letters which the classifier confuses in this face, and finds one under a pen's stroke.

use super::cut::{MARGIN, even_square};
use super::frame::quantile;
use super::sheet::{Sheet, Sight};
use crate::engines::picture::Point;
use crate::engines::picture::filters::blur;
use crate::engines::picture::letters::SIDE;

const SQUARE: usize = SIDE + 2 * MARGIN;

/// A specimen is the mean of up to this many cells.
const EXAMPLES: usize = 6;

/// Stray ink is commoner than missing ink, so it counts for less.
const STRAY_INK: f32 = 0.75;

/// How much say the specimens have against the classifier.
const POWER: i32 = 8;

/// Ink from 0 to about 1, in a square.
pub struct Print(Vec<f32>);

impl Print {
    pub fn of(sheet: &Sheet, sight: &Sight) -> Self {
        let square = blur(&even_square(&sheet.reader.pyramid, &sight.frame, sight.is_inverted), 1);
        let is_central =
            |at: &usize| [at % SQUARE, at / SQUARE].iter().all(|at| at.abs_diff(SQUARE / 2) < 8);
        let central =
            (0..SQUARE * SQUARE).filter(is_central).map(|at| f32::from(square.pixels[at]));
        let (ink, paper) = (
            quantile(central, 0.04),
            quantile(square.pixels.iter().map(|&it| f32::from(it)), 0.75),
        );
        Self(
            square
                .pixels
                .iter()
                .map(|&it| ((paper - f32::from(it)) / (paper - ink + 4.0)).clamp(0.0, 1.1))
                .collect(),
        )
    }
}

pub struct Specimens {
    prints: Vec<(char, Print)>,
    /// How many pixels are left out at the sides and at the top and bottom, to stay within the cell.
    borders: [usize; 2],
    /// Between a sure cell and its letter's specimen.
    usual_distance: f32,
}

/// How a cell compares with a letter's specimen, where they fit best.
#[derive(Clone, Copy)]
pub struct Fit {
    pub distance: f32,
    /// Where the letter is, in pixels from the middle of the cut.
    pub shift: Point,
}

impl Specimens {
    /// The cells come with their letters, the surest first.
    pub fn new<'a>(sheet: &Sheet, sure: impl Iterator<Item = (char, &'a Sight)>) -> Self {
        let mut examples: Vec<(char, Vec<Print>)> = Vec::new();
        for (letter, sight) in sure {
            match examples.iter_mut().find(|(other, _)| *other == letter) {
                Some((_, prints)) if prints.len() == EXAMPLES => {}
                Some((_, prints)) => prints.push(Print::of(sheet, sight)),
                None => examples.push((letter, vec![Print::of(sheet, sight)])),
            }
        }
        let mean = |prints: &[Print]| {
            let pixel =
                |at: usize| prints.iter().map(|it| it.0[at]).sum::<f32>() / prints.len() as f32;
            Print((0..SQUARE * SQUARE).map(pixel).collect())
        };
        let prints = examples.iter().map(|(letter, prints)| (*letter, mean(prints))).collect();
        let borders = sheet.pixel.map(|pixel| SQUARE / 2 - ((0.42 / pixel) as usize).clamp(6, 10));
        let mut specimens = Self { prints, borders, usual_distance: 0.0 };
        let several = examples.iter().filter(|(_, prints)| prints.len() > 1);
        let distances =
            several.map(|(_, prints)| specimens.fit(&prints[0], &mean(&prints[1..]), 1).distance);
        specimens.usual_distance = quantile(distances, 0.6).max(0.3);
        specimens
    }

    /// The fit to each letter that has a specimen, moved by up to `reach` pixels.
    pub fn fits(&self, print: &Print, reach: usize) -> Vec<(char, Fit)> {
        self.prints
            .iter()
            .map(|(letter, specimen)| (*letter, self.fit(print, specimen, reach)))
            .collect()
    }

    pub fn is_poor(&self, fit: Fit) -> bool {
        fit.distance > 2.5 * self.usual_distance
    }

    /// Weighs the classifier's guesses by how well each fits.
    pub fn weigh(&self, guesses: &mut [(char, f32)], fits: &[(char, Fit)]) {
        let nearest = fits.iter().map(|(_, fit)| fit.distance).fold(f32::MAX, f32::min);
        // A letter with no specimen is the likelier, the worse that all the others fit.
        let usual = 1.5 * self.usual_distance;
        let unknown = if fits.is_empty() {
            usual
        } else {
            (usual * nearest.max(usual)).sqrt().max(0.8 * nearest)
        };
        for (letter, likelihood) in guesses.iter_mut() {
            let distance = fits
                .iter()
                .find(|(other, _)| other == letter)
                .map_or(unknown, |(_, fit)| fit.distance);
            let ratio = (unknown + self.usual_distance) / (distance + self.usual_distance);
            *likelihood *= ratio.powi(POWER);
        }
        let total =
            guesses.iter().map(|(_, likelihood)| likelihood).sum::<f32>().max(f32::MIN_POSITIVE);
        guesses.iter_mut().for_each(|(_, likelihood)| *likelihood /= total);
        guesses.sort_by(|one, other| other.1.total_cmp(&one.1));
    }

    fn fit(&self, print: &Print, specimen: &Print, reach: usize) -> Fit {
        let [left, top] = self.borders;
        let distance = |x: usize, y: usize| {
            let rows = (top..SQUARE - top).map(|row| {
                let seen = &print.0[(row + y - reach) * SQUARE + left + x - reach..];
                let expected = &specimen.0[row * SQUARE + left..][..SQUARE - 2 * left];
                let excesses = expected.iter().zip(seen).map(|(expected, seen)| seen - expected);
                excesses
                    .map(|excess| excess * excess * if excess > 0.0 { STRAY_INK } else { 1.0 })
                    .sum::<f32>()
            });
            Fit { distance: rows.sum(), shift: [x, y].map(|at| at as f32 - reach as f32) }
        };
        let fits = (0..=2 * reach).flat_map(|y| (0..=2 * reach).map(move |x| distance(x, y)));
        fits.fold(
            distance(reach, reach),
            |best, fit| if fit.distance < best.distance { fit } else { best },
        )
    }
}
