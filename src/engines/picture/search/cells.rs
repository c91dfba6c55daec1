//! Settles each cell's letter, and which are doubtful.

use super::cut::{clear_round, even_cut};
use super::likelihoods::{Likelihoods, without_accents};
use super::likeness::{Print, Specimens};
use super::sheet::{Sheet, Sight};
use super::window::Window;
use crate::engines::picture::Cell;
use crate::grid::Grid;

const GUESSES_KEPT: usize = 4;

/// A cell that is this sure is a specimen of its letter, and needs no second look.
const SURE: f32 = 0.97;

/// A cell that is less sure than this in the end is marked.
const DOUBTFUL: f32 = 0.95;

/// So is one whose letter the classifier alone finds less likely than this.
const LEAST_SUPPORT: f32 = 0.7;

/// Only this many of the least sure cells are classified again, and only this many compared with
/// specimens.
const SECOND_LOOKS: usize = 50;
const COMPARISONS: usize = 300;

struct Verdict {
    guesses: Vec<(char, f32)>,
    sureness: f32,
}

impl Verdict {
    fn new(guesses: Vec<(char, f32)>, likelihoods: &Likelihoods, lower_case: f32) -> Self {
        Self {
            sureness: guesses[0].1 * (likelihoods.of_fitting_letter(lower_case) / 0.45).min(1.0),
            guesses,
        }
    }
}

pub fn read_cells(sheet: &Sheet, window: Window) -> Option<Grid<Cell>> {
    let sights: Vec<_> = window.sites().map(|site| sheet.sight(site)).collect();
    let lower_case =
        Likelihoods::lower_case_share(sights.iter().flatten().map(|it| &it.likelihoods));
    let at_first_sight = |it: &Likelihoods| Verdict::new(it.guesses(lower_case), it, lower_case);
    let mut verdicts: Vec<Verdict> = sights
        .iter()
        .map(|sight| {
            at_first_sight(sight.as_ref().map_or(&Likelihoods::none(), |it| &it.likelihoods))
        })
        .collect();
    let mut printed: Vec<(usize, &Sight)> = sights
        .iter()
        .enumerate()
        .filter_map(|(at, sight)| Some((at, sight.as_deref().filter(|it| !it.is_blank)?)))
        .collect();
    printed.sort_by(|one, other| verdicts[one.0].sureness.total_cmp(&verdicts[other.0].sureness));
    let (sure, unsure): (Vec<_>, Vec<_>) = printed
        .into_iter()
        .partition(|&(at, sight)| sight.is_regular && verdicts[at].sureness > SURE);
    let specimens = Specimens::new(
        sheet,
        sure.iter().rev().map(|&(at, sight)| (verdicts[at].guesses[0].0, sight)),
    );
    for (rank, (at, sight)) in unsure.into_iter().take(COMPARISONS).enumerate() {
        let fits = specimens.fits(&Print::of(sheet, sight), if sight.is_regular { 1 } else { 3 });
        let nearest = fits
            .iter()
            .map(|(_, fit)| fit)
            .min_by(|one, other| one.distance.total_cmp(&other.distance));
        let shift = nearest.filter(|_| !sight.is_regular).map_or([0.0; 2], |fit| fit.shift);
        let likelihoods = if rank < SECOND_LOOKS && verdicts[at].sureness <= SURE {
            look_again(sheet, sight, shift)
        } else {
            sight.likelihoods.clone()
        };
        let mut guesses = likelihoods.guesses(lower_case);
        if !sight.is_regular {
            guesses = without_accents(guesses);
        }
        let unweighed = guesses.clone();
        specimens.weigh(&mut guesses, &fits);
        let letter = guesses[0].0;
        let is_odd = fits.iter().any(|&(other, fit)| other == letter && specimens.is_poor(fit));
        let enough = if is_odd { SURE } else { LEAST_SUPPORT };
        let is_supported = unweighed.iter().any(|&(other, it)| other == letter && it > enough);
        verdicts[at] = Verdict::new(guesses, &likelihoods, lower_case);
        if !is_supported {
            verdicts[at].sureness = 0.0;
        }
    }
    let cells = window.sites().zip(&sights).zip(verdicts).map(|((site, sight), verdict)| {
        let frame =
            sight.as_ref().map(|sight| sight.frame).or_else(|| sheet.lattice.frame(site))?;
        let Verdict { mut guesses, sureness } = verdict;
        guesses.truncate(GUESSES_KEPT);
        Some(Cell { centre: frame.centre, guesses, is_doubtful: sureness < DOUBTFUL })
    });
    Grid::from_cells(window.size(), cells.collect::<Option<_>>()?)
}

/// Classifies a cell in even light, a little larger and smaller, and with what is round it wiped away.
fn look_again(sheet: &Sheet, sight: &Sight, shift: [f32; 2]) -> Likelihoods {
    let typical = [1.3 * sheet.width / sheet.pixel[0], 1.15 * sheet.height / sheet.pixel[1]];
    let sides = [0, 1].map(|axis| sight.sides.map_or(0.0, |sides| sides[axis]).max(typical[axis]));
    let mut views = vec![sight.likelihoods.clone()];
    views.extend([(1.0, true), (1.1, false), (0.9, true)].map(|(scale, is_wiped)| {
        let frame = sight.frame.moved(shift).scaled([scale; 2]);
        let mut cut = even_cut(&sheet.reader.pyramid, &frame, sight.is_inverted);
        if is_wiped {
            clear_round(&mut cut, sides.map(|side| side / scale + 2.0));
        }
        sheet.reader.classify(&cut)
    }));
    Likelihoods::mean(&views)
}
