//! Tells a puzzle from other things that have rows and columns of marks.

use std::rc::Rc;

use super::frame::length;
use super::lattice::WAVERING;
use super::likelihoods::add;
use super::sheet::{Sheet, Sight};
use super::window::Window;

/// No figure is mistaken for one of these. They are over a third of a real grid.
const UNLIKE_FIGURES: &str = "CFHKMNPRUVWXY";

/// How many equally common letters would give as many pairs of like cells.
fn variety(sights: &[Rc<Sight>]) -> f32 {
    let mut tallies = Vec::new();
    sights.iter().for_each(|sight| add(&mut tallies, sight.likelihoods.guesses(0.5)[0].0, 1.0));
    sights.len().pow(2) as f32 / tallies.iter().map(|(_, it)| it * (it - 1.0)).sum::<f32>()
}

fn share(sights: &[Rc<Sight>], is_so: fn(&Sight) -> bool) -> f32 {
    sights.iter().filter(|sight| is_so(sight)).count() as f32 / sights.len() as f32
}

/// Whether cells are nearly all letters, and of more kinds than a table of figures could pass for.
pub fn are_letters(sights: &[Rc<Sight>], least_share: f32) -> bool {
    let letters: f32 = sights.iter().map(|sight| sight.likelihoods.of_any_letter()).sum();
    letters > least_share * sights.len() as f32
        && variety(sights) > 6.0
        && share(sights, |sight| UNLIKE_FIGURES.contains(sight.likelihoods.guesses(0.5)[0].0)) > 0.1
}

/// All that is asked of a grid that the user vouches for: it is not text, and not one mark repeated.
pub fn could_be_puzzle(sheet: &Sheet, window: Window, raggedness: f32) -> bool {
    let sights: Vec<_> = window.sites().filter_map(|site| sheet.sight(site)).collect();
    let is_wavering = sheet.lattice.roughness()[0] > WAVERING;
    let has_spaces = share(&sights, |sight| sight.is_faint) > 0.03;
    let is_text = (is_close_set(sheet, window) && has_spaces)
        || (is_wavering && (sheet.width > 0.7 || raggedness > 0.3));
    !is_text && variety(&sights) > 2.5
}

/// Whether the rows are set as closely as lines of text.
fn is_close_set(sheet: &Sheet, window: Window) -> bool {
    let cell = sheet.lattice.frame(window.middle());
    sheet.width > 0.6 && cell.is_none_or(|cell| length(cell.across) < 0.72 * length(cell.down))
}

/// Text keeps to no columns, or else has spaces in it.
pub fn is_text(sheet: &Sheet) -> bool {
    let Some(bounds) = sheet.lattice.bounds() else { return true };
    let middle = Window::round(bounds.middle(), (bounds.shorter_side() as i32 / 4).min(4));
    (sheet.width > 0.75 && sheet.lattice.roughness()[0] > 1.4 * WAVERING)
        || (is_close_set(sheet, bounds)
            && middle.sites().filter(|&site| sheet.is_blank_at(site)).count() * 12
                > middle.size().area())
}

/// Small grids, and those that are set as closely as text, arise by chance and must be cleaner.
pub fn is_puzzle(sheet: &Sheet, window: Window, raggedness: f32) -> bool {
    let sights: Vec<_> = window.sites().filter_map(|site| sheet.sight(site)).collect();
    let share = |is_so| share(&sights, is_so);
    let is_close_set = is_close_set(sheet, window);
    // The grain of the paper between words can pass for faint letters.
    let most_faint = if is_close_set { 0.02 } else { 0.4 };
    let is_suspect = is_close_set || window.shorter_side() < 7;
    let is_wavering = sheet.lattice.roughness()[0] > WAVERING;
    let (most_blank, most_ragged) =
        if is_suspect { (0.01, 0.21) } else { (0.08, if is_wavering { 0.3 } else { 0.5 }) };
    let least_regular = match window.shorter_side() {
        0..4 => return false,
        4 if window.size().longer_side() > 4 || raggedness > 0.0 => return false,
        4 => 0.9,
        _ => 0.4,
    };
    are_letters(&sights, if is_wavering && sheet.width > 0.7 { 0.92 } else { 0.8 })
        && share(|sight| sight.is_regular) >= least_regular
        && share(|sight| sight.is_blank) <= most_blank
        && share(|sight| sight.is_faint) <= most_faint
        && sights.len() * 10 >= window.size().area() * 9
        && raggedness <= most_ragged
}
